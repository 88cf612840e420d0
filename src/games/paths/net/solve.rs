//! Searching for solutions where the ladder stalls. Only locked tiles count as the player's entries.

use kit::prelude::*;

use super::ladder::Sheet;
use super::rules::{Action, Arms, Move, Position};

impl Guessing for Sheet<'_> {
    type Guess = (usize, Arms);

    fn settle(&mut self) -> bool {
        self.climb(|_, _| {}).is_ok()
    }

    fn question(&self) -> Option<Self::Guess> {
        let cell = *self.open.iter().min_by_key(|&&cell| (self.ways[cell].count_ones(), cell))?;
        Some((cell, self.first_way(cell)))
    }

    fn assume(&mut self, (cell, arms): Self::Guess, holds: bool) {
        self.ways[cell] &= if holds { 1 << arms } else { !(1 << arms) };
    }
}

impl Search for Position {
    type Filling = Vec<Arms>;

    const CHECKED: &str = "Only locked tiles are checked.";

    fn solutions(&self, basis: Basis, job: &Job) -> Fallible<Tally<Vec<Arms>>> {
        let sheet = if basis == Basis::Entries { Sheet::with_locks(self) } else { Sheet::new(&self.plan, &self.tiles) };
        let area = self.tiles.len();
        Ok(sheet.search(area, job)?.map(|solved| (0..area).map(|cell| solved.first_way(cell)).collect()))
    }

    fn solving_move(&self, filling: &Vec<Arms>) -> Move {
        Parts::solving(filling.iter().enumerate().flat_map(|(cell, &arms)| self.fixing(cell, arms)))
    }

    fn mistakes(&self, filling: &Vec<Arms>) -> (Vec<TargetId>, Vec<Move>) {
        let wrong = self.locked_cells().filter(|&cell| self.tiles[cell] != filling[cell]);
        wrong.map(|cell| (self.plan.grid.name(cell), (cell, Action::ToggleLock).into())).unzip()
    }

    fn correction(&self, answer: &Answer<Vec<Arms>>) -> Option<Hint<Move>> {
        let (focus, moves) = self.mistakes(&answer.filling);
        let names = some_of(&focus);
        let text = match focus.len() {
            0 => return None,
            _ if !answer.unique => text!("Your locks lead to no solution that can be found. Unlock {names} first."),
            1 => text!("{names} is locked the wrong way, so unlock it first."),
            _ => text!("{names} are locked the wrong way, so unlock them first."),
        };
        Some(Hint::new(text, focus, moves))
    }
}
