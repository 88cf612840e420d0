//! The solver's working sheet: the digits placed so far and the candidates of the other cells.

use super::Shape;
use super::matching::Locked;
use crate::bits::{Digits, wide_ones};

/// Why a sheet cannot be finished. In a `Crowded` house some cells have fewer digits between them than there are
/// cells, and a `Stranded` digit cannot stand once in every row and column.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    NoDigit { cell: usize },
    NoPlace { house: usize, digit: usize },
    Crowded { house: usize },
    Stranded { digit: usize },
    Clue(usize),
}

/// Cells, each with the digit that it is forced to.
pub type Chain = Vec<(usize, usize)>;

/// The reasons of the common rungs.
pub enum Reason {
    OnlyDigit { cell: usize },
    OnlyPlace { house: usize, cell: usize, digit: usize },
    Overlap { house: usize, other: usize, digit: usize },
    Subset { house: usize, set: Locked },
    Fish { digit: usize, set: Locked },
    Chain(Chain),
}

pub enum Stop<R> {
    /// A deduction was made while explaining, for this reason.
    Explained(R),
    Broken(Fault),
}

impl<R> Stop<R> {
    pub(super) fn map<T>(self, wrap: impl FnOnce(R) -> T) -> Stop<T> {
        match self {
            Self::Explained(reason) => Stop::Explained(wrap(reason)),
            Self::Broken(fault) => Stop::Broken(fault),
        }
    }
}

impl<R> From<Fault> for Stop<R> {
    fn from(fault: Fault) -> Self {
        Self::Broken(fault)
    }
}

/// What a rung returns. It makes every deduction that it sees, or while explaining only the first.
pub type Climb<R> = Result<(), Stop<R>>;

#[derive(Clone)]
pub struct Sheet<'a> {
    pub shape: &'a Shape,
    /// 0 for an open cell.
    pub digits: Vec<u8>,
    /// None for a filled cell.
    pub candidates: Vec<Digits>,
    pub explaining: bool,
    /// The level being climbed.
    pub level: usize,
    /// Roughly the cells visited so far; searches are bounded by it.
    pub effort: usize,
    open: usize,
    pub(super) changes: usize,
    /// The digits placed in each group.
    pub(super) placed: Vec<Digits>,
    /// The changes before the deduction that is to be explained.
    pub(super) concluded: usize,
    stamps: Vec<u64>,
}

impl<'a> Sheet<'a> {
    pub fn blank(shape: &'a Shape) -> Self {
        let open = shape.size * shape.size;
        Self {
            shape,
            digits: vec![0; open],
            candidates: vec![shape.all_digits(); open],
            explaining: false,
            level: 0,
            effort: 0,
            open,
            changes: 0,
            placed: vec![0; shape.groups()],
            concluded: 0,
            stamps: Vec::new(),
        }
    }

    /// A sheet with these digits on it, 0 being none. It passes over a digit that clashes with an earlier one.
    pub fn showing(shape: &'a Shape, digits: &[u8]) -> Self {
        let mut sheet = Self::blank(shape);
        digits.iter().enumerate().for_each(|(cell, &digit)| sheet.reveal(cell, digit));
        sheet
    }

    #[inline]
    pub fn is_full(&self) -> bool {
        self.open == 0
    }

    /// The digits that a group does not hold yet.
    #[inline]
    pub fn lacking(&self, group: usize) -> Digits {
        self.shape.all_digits() & !self.placed[group]
    }

    /// A cell's candidates, or its digit if it is filled.
    #[inline]
    pub fn options(&self, cell: usize) -> Digits {
        self.candidates[cell] | (1 << self.digits[cell]) & !1
    }

    #[inline]
    pub fn place(&mut self, cell: usize, digit: usize) -> Result<(), Fault> {
        let bit = 1 << digit;
        if self.candidates[cell] & bit == 0 {
            return Err(Fault::NoDigit { cell });
        }
        (self.digits[cell], self.candidates[cell]) = (digit as u8, 0);
        self.open -= 1;
        self.changes += 1;
        let candidates = &mut self.candidates[..];
        for group in wide_ones(self.shape.groups_of[cell]) {
            self.placed[group] |= bit;
            self.shape.cells(group).iter().for_each(|&peer| candidates[peer] &= !bit);
        }
        Ok(())
    }

    /// Places a digit of the solution, unless it has been deduced already.
    pub(super) fn reveal(&mut self, cell: usize, digit: u8) {
        let _ = self.place(cell, digit.into());
    }

    #[inline]
    pub fn strike(&mut self, cell: usize, digits: Digits) {
        self.changes += usize::from(self.candidates[cell] & digits != 0);
        self.candidates[cell] &= !digits;
    }

    /// Strikes all other digits on the word of a clue, which is broken if that leaves the cell none.
    #[inline]
    pub fn confine(&mut self, cell: usize, digits: Digits, clue: usize) -> Result<(), Fault> {
        if self.options(cell) & digits == 0 {
            return Err(Fault::Clue(clue));
        }
        self.strike(cell, !digits);
        Ok(())
    }

    /// Closes a deduction. If it changed anything and is to be explained, that stops the climb.
    pub fn conclude<R>(&self, reason: impl FnOnce() -> R) -> Climb<R> {
        if self.explaining && self.changes != self.concluded { Err(Stop::Explained(reason())) } else { Ok(()) }
    }

    /// False if the cells are as they were when the same clue's `task` last asked, so that it can be skipped.
    pub fn has_news(&mut self, task: usize, cells: impl IntoIterator<Item = usize>) -> bool {
        self.has_news_in(2 * self.shape.houses + task, cells)
    }

    /// The slots before those of the clues belong to the common rungs, two to a house.
    pub(super) fn has_news_in(&mut self, slot: usize, cells: impl IntoIterator<Item = usize>) -> bool {
        // Candidates only ever go, so their sum falls with every change.
        let stamp = 1 + cells.into_iter().map(|cell| self.candidates[cell]).sum::<u64>();
        if self.stamps.len() <= slot {
            self.stamps.resize(slot + 16, 0);
        }
        std::mem::replace(&mut self.stamps[slot], stamp) != stamp || self.explaining
    }
}
