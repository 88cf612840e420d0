//! A board in play: a game's clues and the player's entries, judged by the rules.

use std::sync::{Arc, OnceLock};

use super::Sheet;
use super::ladder::{Ladder, deduced};
use crate::bits::{Digits, ones};
use crate::entry::{Entries, Entry};
use crate::prelude::*;

#[derive(Clone, Debug, PartialEq)]
pub enum Move {
    Entry(Entry),
    /// Greys a clue out as done, or brings it back.
    Dim(usize),
    /// `H`: makes every deduction of a level, and marks what is left in the other cells.
    Deduce(usize),
}

impl From<Entry> for Move {
    fn from(entry: Entry) -> Self {
        Self::Entry(entry)
    }
}

#[derive(Clone)]
pub struct Position<C> {
    pub clues: Arc<C>,
    pub entries: Entries,
    /// The clues that the player has greyed out as done.
    pub dimmed: Vec<usize>,
    pub(super) from_clues: Arc<OnceLock<Tally<Vec<u8>>>>,
}

impl<C: Ladder> Position<C> {
    pub fn new(clues: C, mut entries: Entries) -> Self {
        entries.symbols = clues.shape().symbols;
        Self { clues: Arc::new(clues), entries, dimmed: Vec::new(), from_clues: Arc::default() }
    }

    /// Each group in which a digit stands more than once, with the cells that hold it.
    pub(super) fn repeats(&self) -> impl Iterator<Item = (usize, Vec<usize>)> {
        let (shape, digits) = (self.clues.shape(), &self.entries.digits);
        (0..shape.groups()).flat_map(move |group| {
            let bits = shape.cells(group).iter().map(|&cell| 1u64 << digits[cell] & !1);
            let (_, twice) = bits.fold((0, 0), |(once, twice), bit| (once | bit, twice | once & bit));
            let holders = move |digit| shape.cells(group).iter().copied().filter(move |&cell| digits[cell] == digit);
            ones(twice).map(move |digit| (group, holders(digit as u8).collect()))
        })
    }

    fn deduce(&mut self, level: usize) {
        let (clues, entries) = (&*self.clues, &mut self.entries);
        // Anything at all follows from a mistake, so then it only marks what the digits leave.
        match deduced(clues, &entries.digits, level) {
            Some(sheet) => (entries.digits, entries.marks) = (sheet.digits, sheet.candidates),
            None => entries.marks = Sheet::showing(clues.shape(), &entries.digits).candidates,
        }
    }

    /// The digits that stand in every row, and nowhere twice in a group.
    pub(super) fn spent(&self) -> Digits {
        let (digits, size) = (&self.entries.digits, self.entries.size());
        let repeated = self.repeats().fold(0, |set: Digits, (_, cells)| set | 1 << digits[cells[0]]);
        let is_full = |&digit: &usize| digits.iter().filter(|&&other| usize::from(other) == digit).count() == size;
        (1..=size).filter(is_full).fold(0, |set: Digits, digit| set | 1 << digit) & !repeated
    }

    /// The moves that mark the empty ones of some cells with the digits that their groups lack. A cell that has marks
    /// only loses some, so that what the player has ruled out stays so.
    pub(super) fn candidates(&self, cells: impl Iterator<Item = usize>) -> Vec<Move> {
        let (shape, entries) = (self.clues.shape(), &self.entries);
        let mut legal = vec![shape.all_digits(); entries.grid.area()];
        for group in (0..shape.groups()).map(|group| shape.cells(group)) {
            let held = group.iter().fold(0, |set: Digits, &cell| set | 1 << entries.digits[cell]);
            group.iter().for_each(|&cell| legal[cell] &= !held);
        }
        let wanted =
            |cell: usize| Some(legal[cell] & entries.marks[cell]).filter(|&kept| kept != 0).unwrap_or(legal[cell]);
        cells.filter(|&cell| entries.digits[cell] == 0).flat_map(|cell| entries.remark(cell, wanted(cell))).collect()
    }

    /// The moves that clear the marks which newly placed digits rule out.
    pub(super) fn tidying(&self, before: &Self) -> Vec<Move> {
        let (entries, cells) = (&self.entries, 0..self.entries.digits.len());
        let placed: Vec<usize> =
            cells.clone().filter(|&cell| entries.digits[cell] != before.entries.digits[cell]).collect();
        let tidy = |cell| {
            let seen = placed.iter().filter(|&&other| self.clues.shape().sees(cell, other));
            entries.remark(cell, seen.fold(entries.marks[cell], |marks, &other| marks & !(1 << entries.digits[other])))
        };
        cells.filter(|&cell| entries.digits[cell] == 0).flat_map(tidy).collect()
    }
}

impl<C: Ladder> engine::Position for Position<C> {
    type Move = Move;

    fn apply(&mut self, step: &Move) -> Fallible<()> {
        match *step {
            Move::Entry(ref entry) => self.entries.apply(entry)?,
            Move::Dim(clue) => match self.dimmed.binary_search(&clue) {
                Ok(index) => drop(self.dimmed.remove(index)),
                Err(index) => self.dimmed.insert(index, clue),
            },
            Move::Deduce(level) => self.deduce(level),
        }
        Ok(())
    }

    fn is_solved(&self) -> bool {
        let digits = &self.entries.digits;
        !digits.contains(&0) && self.repeats().next().is_none() && self.clues.broken(digits).is_empty()
    }

    fn broken_rules(&self) -> Vec<Text> {
        let (clues, digits) = (&self.clues, &self.entries.digits);
        let repeats = self.repeats().map(|(group, cells)| {
            let digit = self.entries.symbols.spoken(digits[cells[0]].into());
            text!("{digit} is repeated in {}: {}", clues.shape().name(group), all_of(self.entries.grid.names(cells)))
        });
        let complaint = |clue| text!("{} {}", clues.name(clue).words, clues.complaint(clue, digits));
        repeats.chain(clues.broken(digits).into_iter().map(complaint)).collect()
    }

    fn touched(&self, before: &Self) -> Vec<TargetId> {
        let either = before.dimmed.iter().chain(&self.dimmed);
        let toggled = either.filter(|clue| before.dimmed.contains(clue) != self.dimmed.contains(clue));
        let clues = toggled.flat_map(|&clue| self.clues.name(clue).support);
        let content = |position: &Self, cell: usize| (position.entries.digits[cell], position.entries.marks[cell]);
        let cells = (0..self.entries.grid.area()).filter(|&cell| content(self, cell) != content(before, cell));
        cells.map(|cell| self.entries.grid.name(cell)).chain(clues).collect()
    }
}
