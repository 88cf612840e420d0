//! The ladder itself: what a game adds to it, climbing it, and grading boards by how high one must climb.

use base::error::Fallible;
use engine::Job;

use super::chains::{self, Chain};
use super::matching::Locked;
use super::search::{PROOF_EFFORT, search};
use super::{Climb, Shape, Sheet, singles, subsets};
use crate::{Thinning, thin};

#[derive(Clone, Copy, Debug)]
pub enum Rung<R> {
    /// A digit has one place in a block.
    BlockSingles,
    /// A digit has one place in a row, column or diagonal.
    LineSingles,
    /// A cell has one candidate.
    CellSingles,
    Overlaps,
    Subsets,
    Fish,
    Chains,
    Clue(R),
}

/// The reasons of the common rungs.
pub enum Reason {
    OnlyDigit { cell: usize },
    OnlyPlace { house: usize, cell: usize, digit: usize },
    Overlap { house: usize, other: usize, digit: usize },
    Subset { house: usize, set: Locked },
    Fish { digit: usize, set: Locked },
    Chain(Chain),
}

pub enum Ground<R> {
    Common(Reason),
    Clue(R),
}

/// A reason in words, and the targets that it rests on.
pub struct Telling {
    pub words: String,
    pub support: Vec<String>,
}

/// What a game adds to the Latin square. Its clues are numbered as it pleases.
pub trait Clues {
    type Rung: Copy + 'static;
    type Reason;

    /// The rungs that each level adds. The level after the last is guessing.
    const TIERS: &'static [&'static [Rung<Self::Rung>]];
    /// The last level that is cheap enough to climb after every guess.
    const QUICK: usize;

    fn shape(&self) -> &Shape;

    fn deduce(&self, rung: Self::Rung, sheet: &mut Sheet) -> Climb<Self::Reason>;

    /// Words a reason, given the sheet as it was before the deduction.
    fn tell(&self, reason: &Self::Reason, sheet: &Sheet) -> Telling;

    /// The clues that the digits plainly break. On a full board it must miss none.
    fn broken(&self, digits: &[u8]) -> Vec<usize>;

    /// Such as "the sum 7 at r1c1".
    fn name(&self, clue: usize) -> Telling;

    /// How the digits break the clue, to follow its name, with the cells concerned.
    fn complaint(&self, clue: usize, digits: &[u8]) -> String;
}

pub fn try_rung<C: Clues>(clues: &C, rung: Rung<C::Rung>, sheet: &mut Sheet) -> Climb<Ground<C::Reason>> {
    let (blocks, houses) = (sheet.shape.blocks.clone(), sheet.shape.houses);
    sheet.begin_step();
    let climb = match rung {
        Rung::BlockSingles => singles::hidden(sheet, blocks),
        Rung::LineSingles => singles::hidden(sheet, (0..blocks.start).chain(blocks.end..houses)),
        Rung::CellSingles => singles::naked(sheet),
        Rung::Overlaps => singles::overlaps(sheet),
        Rung::Subsets => subsets::subsets(sheet),
        Rung::Fish => subsets::fish(sheet),
        Rung::Chains => chains::chains(sheet),
        Rung::Clue(rung) => return clues.deduce(rung, sheet).map_err(|stop| stop.map(Ground::Clue)),
    };
    sheet.effort += sheet.digits.len();
    climb.map_err(|stop| stop.map(Ground::Common))
}

/// Deduces all that the level allows, going back to the lowest rung after every success.
pub fn climb<C: Clues>(clues: &C, sheet: &mut Sheet, level: usize) -> Climb<Ground<C::Reason>> {
    sheet.level = level.min(C::TIERS.len() - 1);
    'ladder: while !sheet.is_full() {
        let before = sheet.changes;
        for &rung in C::TIERS[..=sheet.level].iter().copied().flatten() {
            try_rung(clues, rung, sheet)?;
            if sheet.changes != before {
                continue 'ladder;
            }
        }
        break;
    }
    Ok(())
}

/// Climbs the level's cheap rungs on a board that has a solution; true if they finish it.
pub fn advance<C: Clues>(clues: &C, sheet: &mut Sheet, level: usize) -> bool {
    climb(clues, sheet, level.min(C::QUICK)).is_ok() && sheet.is_full()
}

/// Whether the level finishes a board that has a solution, which proves that solution the only one.
pub fn finishes<C: Clues>(clues: &C, sheet: &mut Sheet, level: usize, job: &Job) -> Fallible<bool> {
    job.check()?;
    if level < C::TIERS.len() {
        return Ok(climb(clues, sheet, level).is_ok() && sheet.is_full());
    }
    Ok(search(clues, sheet.clone(), PROOF_EFFORT, job)?.is_unique())
}

/// Whether the deductions of a level stall on the board.
pub fn is_beyond<C: Clues>(clues: &C, givens: &[u8], level: usize) -> bool {
    Sheet::with(clues.shape(), givens)
        .is_ok_and(|mut sheet| climb(clues, &mut sheet, level).is_ok() && !sheet.is_full())
}

/// Whether the level finishes the board and the one below does not.
pub fn needs<C: Clues>(clues: &C, givens: &[u8], level: usize, job: &Job) -> Fallible<bool> {
    let Ok(mut sheet) = Sheet::with(clues.shape(), givens) else { return Ok(false) };
    if level > 0 && (climb(clues, &mut sheet, level - 1).is_err() || sheet.is_full()) {
        return Ok(false);
    }
    finishes(clues, &mut sheet, level, job)
}

struct Givens<'a, C> {
    clues: &'a C,
    sheet: Sheet<'a>,
    solution: &'a [u8],
    level: usize,
}

impl<C> Clone for Givens<'_, C> {
    fn clone(&self) -> Self {
        Self { sheet: self.sheet.clone(), ..*self }
    }
}

impl<'a, C: Clues> Thinning for Givens<'a, C> {
    type Clue = &'a [usize];

    fn enter(&mut self, cells: &&[usize]) {
        cells.iter().for_each(|&cell| self.sheet.reveal(cell, self.solution[cell]));
    }

    fn advance(&mut self, _: &Job) -> Fallible<bool> {
        Ok(advance(self.clues, &mut self.sheet, self.level))
    }

    fn finish(mut self, job: &Job) -> Fallible<bool> {
        Ok(self.level > C::QUICK && finishes(self.clues, &mut self.sheet, self.level, job)?)
    }
}

/// As few of the solution's digits as the level can do with. The cells of an orbit stay or go together.
pub fn thin_givens<C: Clues>(
    clues: &C,
    solution: &[u8],
    orbits: &[&[usize]],
    level: usize,
    job: &Job,
) -> Fallible<Vec<u8>> {
    let kept = thin(Givens { clues, sheet: Sheet::blank(clues.shape()), solution, level }, orbits, job)?;
    let mut givens = vec![0; solution.len()];
    kept.into_iter().copied().flatten().for_each(|&cell| givens[cell] = solution[cell]);
    Ok(givens)
}
