//! The ladder of deductions: the common rungs, the clues and rungs that a game adds, and climbing them.

use super::sheet::{Climb, Reason, Sheet, Stop};
use super::{Shape, chains, singles, subsets};
use crate::prelude::*;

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

/// A reason in words, and the targets that it rests on.
pub struct Telling {
    pub words: Text,
    pub support: Vec<TargetId>,
}

/// A board's clues, numbered as the game pleases.
pub trait Clues: Clone + Send + Sync + 'static {
    fn shape(&self) -> &Shape;

    /// The clues that the digits plainly break. On a full board it must miss none.
    fn broken(&self, digits: &[u8]) -> Vec<usize>;

    /// Such as "the sum 7 at r1c1", with the targets that the clue covers.
    fn name(&self, clue: usize) -> Telling;

    /// How the digits break the clue, to follow its name, with the cells concerned.
    fn complaint(&self, clue: usize, digits: &[u8]) -> Text;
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
    sheet.concluded = sheet.changes;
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

/// All that the level deduces from these digits; nothing if that breaks a rule.
pub fn deduced<'a>(clues: &'a impl Ladder, digits: &[u8], level: usize) -> Option<Sheet<'a>> {
    let mut sheet = Sheet::showing(clues.shape(), digits);
    (sheet.digits == digits && climb(clues, &mut sheet, level).is_ok()).then_some(sheet)
}
