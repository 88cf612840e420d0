//! The ladder of deductions: the common rungs, those that a game adds, and climbing them.

use super::sheet::{Climb, Reason, Sheet, Stop};
use super::{Clues, Telling, chains, singles, subsets};
use crate::Technique;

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

impl<R: Copy> Rung<R> {
    /// A common rung under its usual name, from that level on.
    pub const fn at(self, level: usize) -> Technique<Self> {
        let name = match self {
            Self::BlockSingles | Self::LineSingles => "Hidden single",
            Self::CellSingles => "Naked single",
            Self::Overlaps => "Locked candidates",
            Self::Subsets => "Subset",
            Self::Fish => "Fish",
            Self::Chains => "Forcing chain",
            Self::Clue(_) => "Clue",
        };
        Technique::new(name, level, self)
    }
}

pub enum Ground<R> {
    Common(Reason),
    Clue(R),
}

/// A game's deductions.
pub trait Ladder: Clues {
    type Rung: Copy + 'static;
    type Reason;

    /// The names of the levels. The last is that of guessing, and has no rungs of its own.
    const LEVELS: &'static [&'static str];
    const GUESSING: usize = Self::LEVELS.len() - 1;
    /// The last level that is cheap enough to climb after every guess.
    const QUICK: usize;
    /// Easiest first.
    const RUNGS: &'static [Technique<Rung<Self::Rung>>];

    fn deduce(&self, rung: Self::Rung, sheet: &mut Sheet) -> Climb<Self::Reason>;

    /// Words a reason, given the sheet as it was before the deduction.
    fn tell(&self, reason: &Self::Reason, sheet: &Sheet) -> Telling;
}

pub fn try_rung<C: Ladder>(clues: &C, rung: Rung<C::Rung>, sheet: &mut Sheet) -> Climb<Ground<C::Reason>> {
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

/// Deduces all that the level allows.
pub fn climb<C: Ladder>(clues: &C, sheet: &mut Sheet, level: usize) -> Climb<Ground<C::Reason>> {
    sheet.level = level;
    crate::climb(C::RUNGS, level, |rung| {
        let before = sheet.changes;
        Ok::<_, Stop<_>>(!sheet.is_full() && try_rung(clues, rung, sheet).map(|()| sheet.changes != before)?)
    })
}
