//! Searching for solutions, and setting the player's entries against one.

use kit::prelude::*;

use super::ladder::Sheet;
use super::params::LEVELS;
use super::rules::{Entry, Move, Position};

impl Search for Position {
    /// Whether each cell holds a lamp.
    type Filling = Vec<bool>;

    const LEVELS: &[&str] = LEVELS.names;

    fn solutions(&self, basis: Basis, job: &Job) -> Fallible<Tally<Vec<bool>>> {
        let sheet = match basis {
            Basis::Clues => Some(Sheet::new(self.plan(), &self.clues.numbers)),
            Basis::Entries => Sheet::with_entries(self),
        };
        let Some(sheet) = sheet else { return Ok(Tally::default()) };
        Ok(sheet.search(self.entries().len(), job)?.map(|solved| solved.lamps))
    }

    /// Marks that the solution agrees with stay.
    fn solving_move(&self, lamps: &Vec<bool>) -> Move {
        let wrong = (0..lamps.len()).filter(|&cell| lamps[cell] != (self.entries()[cell] == Entry::Lamp));
        Parts::solving(wrong.map(|cell| (cell, Entry::Lamp)))
    }

    fn mistakes(&self, lamps: &Vec<bool>) -> (Vec<TargetId>, Vec<Move>) {
        let entries = self.entries().iter().copied().enumerate();
        let wrong = entries.filter(|&(cell, entry)| entry == if lamps[cell] { Entry::Mark } else { Entry::Lamp });
        wrong.map(|(cell, entry)| (self.plan().grid.name(cell), (cell, entry).into())).unzip()
    }

    fn finishes(&self, level: usize) -> bool {
        Sheet::new(self.plan(), &self.clues.numbers).finishes(level)
    }
}
