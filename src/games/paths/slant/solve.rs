//! Searching for solutions where the ladder stalls.

use kit::prelude::*;

use super::ladder::Sheet;
use super::params::{HARD, LEVELS};
use super::rules::{Entry, Filling, Position, Slash};

/// A sheet, until a guess closes a loop on it.
#[derive(Clone)]
struct Guessed<'a>(Option<Sheet<'a>>);

impl Guessing for Guessed<'_> {
    /// That this cell holds a `\`.
    type Guess = usize;

    const MOST_WORK: usize = 150_000_000;

    fn settle(&mut self) -> bool {
        self.0.as_mut().is_some_and(|sheet| sheet.climb(HARD).is_ok())
    }

    fn question(&self) -> Option<usize> {
        self.0.as_ref()?.cells.iter().position(Option::is_none)
    }

    fn assume(&mut self, cell: usize, holds: bool) {
        self.0.take_if(|sheet| sheet.place(cell, if holds { Slash::Back } else { Slash::Forward }).is_err());
    }
}

impl Search for Position {
    type Filling = Filling;

    const LEVELS: &[&str] = LEVELS.names;

    fn solutions(&self, basis: Basis, job: &Job) -> Fallible<Tally<Filling>> {
        let entries = if basis == Basis::Entries { &self.cells[..] } else { &[] };
        let tally = Guessed(Sheet::with(&self.clues, entries)).search(self.cells.len(), job)?;
        Ok(tally.map(|Guessed(solved)| solved.map(|sheet| sheet.cells).unwrap_or_default()))
    }

    fn solving_move(&self, filling: &Filling) -> Parts<Entry> {
        Parts::solving(filling.iter().copied().enumerate())
    }

    fn mistakes(&self, filling: &Filling) -> (Vec<TargetId>, Vec<Parts<Entry>>) {
        let wrong = (0..filling.len()).filter(|&cell| ![None, filling[cell]].contains(&self.cells[cell]));
        wrong.map(|cell| (self.lattice().cells.name(cell), (cell, None).into())).unzip()
    }

    fn finishes(&self, level: usize) -> bool {
        matches!(Sheet::new(self.lattice(), &self.clues.numbers).climb(level), Ok(true))
    }
}
