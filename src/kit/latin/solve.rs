//! A position's solutions, its level, and the entries and pencil marks that a solution rules out.

use std::sync::OnceLock;

use super::ladder::{Ladder, deduced};
use super::search::{SOLVE_EFFORT, search};
use super::{Move, Position, Sheet, is_beyond};
use crate::entry::Entry;
use crate::prelude::*;

impl<C: Ladder> Search for Position<C> {
    type Filling = Vec<u8>;

    const LEVELS: &'static [&'static str] = C::LEVELS;

    fn solutions(&self, basis: Basis, job: &Job) -> Fallible<Tally<Vec<u8>>> {
        let digits = if basis == Basis::Clues { &self.entries.givens[..] } else { &self.entries.digits };
        let Some(sheet) = deduced(&*self.clues, digits, C::GUESSING) else { return Ok(Tally::default()) };
        search(&*self.clues, sheet, SOLVE_EFFORT, job)
    }

    fn solving_move(&self, filling: &Vec<u8>) -> Move {
        Entry::Solution(filling.clone()).into()
    }

    fn mistakes(&self, filling: &Vec<u8>) -> (Vec<TargetId>, Vec<Move>) {
        let wrong = (0..filling.len()).filter(|&cell| ![0, filling[cell]].contains(&self.entries.digits[cell]));
        wrong.map(|cell| (self.entries.grid.name(cell), Move::Entry(Entry::Digit { cell, digit: 0 }))).unzip()
    }

    fn correction(&self, answer: &Answer<Vec<u8>>) -> Option<Hint<Move>> {
        answer.correction(self.mistakes(&answer.filling)).or_else(|| self.restore_marks(&answer.filling))
    }

    fn finishes(&self, level: usize) -> bool {
        let mut sheet = Sheet::showing(self.clues.shape(), &self.entries.givens);
        level == C::GUESSING || !is_beyond(&*self.clues, &mut sheet, level)
    }

    fn memo(&self) -> Option<&OnceLock<Tally<Vec<u8>>>> {
        Some(&self.from_clues)
    }
}

impl<C: Ladder> Position<C> {
    /// The hint about pencil marks that leave out their cell's digit, if there are any.
    fn restore_marks(&self, filling: &[u8]) -> Option<Hint<Move>> {
        let (entries, plain) = (&self.entries, Sheet::showing(self.clues.shape(), &self.entries.digits));
        let misleads = |&cell: &usize| entries.shown_marks(cell) != 0 && entries.marks[cell] >> filling[cell] & 1 == 0;
        let cells = (0..filling.len()).filter(misleads);
        let focus = entries.grid.names(cells.clone());
        let text = text!(
            "The pencil marks of {} leave out a digit that is still possible, so put back all that no entry rules out.",
            some_of(&focus)
        );
        let moves = cells.flat_map(|cell| entries.remark(cell, plain.candidates[cell])).collect();
        (!focus.is_empty()).then(|| Hint::new(text, focus, moves))
    }
}
