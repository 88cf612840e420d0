//! What generators share: random squares, grading by how high one must climb, and dropping spare clues.

use std::borrow::Cow;

use super::Sheet;
use super::ladder::{Ladder, climb};
use super::matching::Matching;
use super::search::{PROOF_EFFORT, search};
use crate::bits::{pick, up_to};
use crate::prelude::*;

/// Built a row at a time, which never gets stuck: by Hall's theorem, whole rows can always be given another.
pub fn random_square(size: usize, random: &mut Random) -> Vec<u8> {
    let mut square = vec![0; size * size];
    let mut unused = vec![up_to(size); size];
    let (mut rows, mut columns): (Vec<usize>, Vec<usize>) = (0..size).map(|index| (index, index)).unzip();
    random.shuffle(&mut rows);
    for row in rows {
        random.shuffle(&mut columns);
        if let Some(matching) = Matching::find(&unused, columns.iter().copied(), |digits| pick(digits, random)) {
            for (digit, &column) in matching.owners.iter().enumerate().skip(1).take(size) {
                square[row * size + column] = digit as u8;
                unused[column] &= !(1 << digit);
            }
        }
    }
    square
}

/// Whether the level finishes a board that has a solution, which proves that solution the only one.
pub fn finishes<C: Ladder>(clues: &C, sheet: &mut Sheet, level: usize, job: &Job) -> Fallible<bool> {
    job.check()?;
    if level < C::GUESSING {
        return Ok(climb(clues, sheet, level).is_ok() && sheet.is_full());
    }
    Ok(search(clues, sheet.clone(), PROOF_EFFORT, job)?.is_unique())
}

/// Whether the deductions of a level stall on a board that has a solution. The sheet shows where.
pub fn is_beyond<C: Ladder>(clues: &C, sheet: &mut Sheet, level: usize) -> bool {
    climb(clues, sheet, level).is_ok() && !sheet.is_full()
}

/// Whether the level finishes the board and the one below does not.
pub fn needs<C: Ladder>(clues: &C, sheet: &mut Sheet, level: usize, job: &Job) -> Fallible<bool> {
    Ok((level == 0 || is_beyond(clues, sheet, level - 1)) && finishes(clues, sheet, level, job)?)
}

/// Something that a new board may tell of its solution.
#[derive(Clone, Copy)]
pub enum Fact<'a, T> {
    Given(usize),
    /// Cells that are given together or not at all.
    Givens(&'a [usize]),
    Clue(T),
}

#[derive(Clone)]
struct Draft<'a, C: Clone, T> {
    clues: Cow<'a, C>,
    add: fn(&mut C, T),
    sheet: Sheet<'a>,
    solution: &'a [u8],
    level: usize,
}

impl<'a, C: Ladder, T: Copy> Thinning for Draft<'a, C, T> {
    type Clue = Fact<'a, T>;

    fn enter(&mut self, fact: &Fact<T>) {
        match *fact {
            Fact::Given(cell) => self.sheet.reveal(cell, self.solution[cell]),
            Fact::Givens(cells) => cells.iter().for_each(|&cell| self.sheet.reveal(cell, self.solution[cell])),
            Fact::Clue(clue) => (self.add)(self.clues.to_mut(), clue),
        }
    }

    fn advance(&mut self, _: &Job) -> Fallible<bool> {
        Ok(climb(&*self.clues, &mut self.sheet, self.level.min(C::QUICK)).is_ok() && self.sheet.is_full())
    }

    fn finish(mut self, job: &Job) -> Fallible<bool> {
        Ok(self.level > C::QUICK && finishes(&*self.clues, &mut self.sheet, self.level, job)?)
    }
}

/// The clues and the givens with as few of the facts as the level can do with. Earlier facts are dropped first.
pub fn thin_board<'a, C: Ladder, T: Copy>(
    clues: &'a C,
    add: fn(&mut C, T),
    facts: &[Fact<'a, T>],
    solution: &'a [u8],
    level: usize,
    job: &Job,
) -> Fallible<(Cow<'a, C>, Vec<u8>)> {
    let mut draft = Draft { clues: Cow::Borrowed(clues), add, sheet: Sheet::blank(clues.shape()), solution, level };
    thin(draft.clone(), facts, job)?.into_iter().for_each(|fact| draft.enter(fact));
    Ok((draft.clues, draft.sheet.digits))
}
