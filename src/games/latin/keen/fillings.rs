//! Every way to fill a cage's open cells from their candidates.

use super::params::LARGEST;
use crate::cage::{Cage, Operation};
use crate::prelude::*;

/// A cage with more open cells, or one that takes more steps, yields no deduction until it is better known.
pub const MOST_OPEN: usize = 10;
const MOST_STEPS: usize = 30_000;

#[derive(Clone, Copy, Default)]
struct Slot {
    candidates: Digits,
    /// Its row and its column, as houses.
    lines: [usize; 2],
    /// The bounds of the sum or product of this open cell and those after it.
    least: u64,
    most: u64,
}

pub struct Fillings<'a> {
    cage: &'a Cage,
    slots: [Slot; MOST_OPEN],
    open: usize,
    /// What the open cells must make; for a difference or quotient, the digit already known.
    rest: Option<u64>,
    cells: [usize; MOST_OPEN],
    /// The filling in hand: each open cell's digit as a set.
    pub chosen: [Digits; MOST_OPEN],
    /// The digits that it puts in each row and column.
    pub in_line: [Digits; 2 * LARGEST],
    pub steps: usize,
}

impl<'a> Fillings<'a> {
    /// Nothing if the cage is full or has too many open cells.
    pub fn new(cage: &'a Cage, sheet: &Sheet) -> Option<Self> {
        let (slots, cells, chosen) = Default::default();
        let mut new = Self { cage, slots, open: 0, rest: Some(cage.target), cells, chosen, in_line: [0; _], steps: 0 };
        for &cell in &cage.cells {
            if sheet.digits[cell] != 0 {
                new.rest = new.rest.and_then(|rest| new.after(rest, sheet.digits[cell].into()));
                continue;
            }
            let (candidates, lines) = (sheet.candidates[cell], sheet.shape.lines(cell));
            *new.slots.get_mut(new.open)? = Slot { candidates, lines, least: 0, most: u64::MAX };
            new.cells[new.open] = cell;
            new.open += 1;
        }
        if !cage.operation.takes_two() {
            let adds = cage.operation == Operation::Sum;
            let join = |so_far: u64, digit: usize| if adds { so_far + digit as u64 } else { so_far * digit as u64 };
            let (mut least, mut most) = (u64::from(!adds), u64::from(!adds));
            for slot in new.slots[..new.open].iter_mut().rev() {
                (least, most) = (join(least, lowest(slot.candidates)), join(most, highest(slot.candidates)));
                (slot.least, slot.most) = (least, most);
            }
        }
        (new.open > 0).then_some(new)
    }

    pub fn open_cells(&self) -> &[usize] {
        &self.cells[..self.open]
    }

    fn after(&self, rest: u64, digit: u64) -> Option<u64> {
        match self.cage.operation {
            Operation::Sum => rest.checked_sub(digit),
            Operation::Product => rest.is_multiple_of(digit).then(|| rest / digit),
            Operation::Difference | Operation::Quotient => Some(digit),
        }
    }

    /// The digits with which the last cell meets the target.
    fn closers(&self, rest: u64) -> Digits {
        let (target, set) = (self.cage.target, |number: u64| if number <= LARGEST as u64 { 1 << number } else { 0 });
        match self.cage.operation {
            Operation::Sum | Operation::Product => set(rest),
            Operation::Difference => set(rest.saturating_add(target)) | set(rest.saturating_sub(target)),
            Operation::Quotient if rest.is_multiple_of(target) => set(rest.saturating_mul(target)) | set(rest / target),
            Operation::Quotient => set(rest.saturating_mul(target)),
        }
    }

    /// Shows `visit` each filling until it answers false. True if it saw them all.
    pub fn each(&mut self, mut visit: impl FnMut(&Self) -> bool) -> bool {
        self.rest.is_none_or(|rest| self.extend(0, rest, &mut visit))
    }

    fn extend(&mut self, index: usize, rest: u64, visit: &mut impl FnMut(&Self) -> bool) -> bool {
        let Slot { candidates, lines: [row, column], least, most } = self.slots[index];
        if !(least..=most).contains(&rest) {
            return true;
        }
        self.steps += 1;
        let is_last = index + 1 == self.open;
        let free = candidates & !(self.in_line[row] | self.in_line[column]);
        ones(if is_last { free & self.closers(rest) } else { free }).all(|digit| {
            self.chosen[index] = 1 << digit;
            self.in_line[row] ^= 1 << digit;
            self.in_line[column] ^= 1 << digit;
            let go_on = if is_last {
                visit(self)
            } else {
                self.after(rest, digit as u64).is_none_or(|rest| self.extend(index + 1, rest, visit))
            };
            self.in_line[row] ^= 1 << digit;
            self.in_line[column] ^= 1 << digit;
            go_on && self.steps < MOST_STEPS
        })
    }
}
