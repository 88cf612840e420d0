//! The next step on a player's board. Pencil marks count as candidates, so hints can build on earlier ones.

use super::ladder::{Ground, Ladder, Rung, try_rung};
use super::sheet::Stop;
use super::wording::{self, narrowing};
use super::{Move, Position, Sheet, Telling};
use crate::bits::{count, lowest, ones};
use crate::entry::Entry;
use crate::prelude::*;

/// The player's digits, without and with the pencil marks.
pub struct Sheets<'a> {
    plain: Sheet<'a>,
    pub(super) marked: Sheet<'a>,
}

impl<C: Ladder> Deductions for Position<C> {
    type Sheet<'a> = Sheets<'a>;
    /// A rung, and whether it reads the pencil marks.
    type Rule = (Rung<C::Rung>, bool);

    /// A single is the easiest step to see whatever the game's levels say, above all one that needs no marks.
    fn ladder() -> impl IntoIterator<Item = Technique<Self::Rule>> {
        let singles = [Rung::BlockSingles, Rung::LineSingles, Rung::CellSingles].map(|rung| rung.at(0));
        let reading = |marks| move |Technique { name, level, rule }| Technique { name, level, rule: (rule, marks) };
        let marked = singles.into_iter().chain(C::RUNGS.iter().copied()).map(reading(true));
        singles.into_iter().map(reading(false)).chain(marked)
    }

    fn sheet(&self) -> Fallible<Sheets<'_>> {
        let mut plain = Sheet::showing(self.clues.shape(), &self.entries.digits);
        plain.explaining = true;
        let mut marked = plain.clone();
        for (cell, marks) in self.entries.marks.iter().enumerate().filter(|&(_, &marks)| marks != 0) {
            marked.strike(cell, !marks);
        }
        Ok(Sheets { plain, marked })
    }

    fn explain(&self, sheets: &mut Sheets, (rung, marks): Self::Rule, _: &Job) -> Fallible<Finding<Move>> {
        let before = if marks { &sheets.marked } else { &sheets.plain };
        let mut after = before.clone();
        let telling = match try_rung(&*self.clues, rung, &mut after) {
            Err(Stop::Explained(Ground::Common(reason))) => wording::tell(&reason, before),
            Err(Stop::Explained(Ground::Clue(reason))) => self.clues.tell(&reason, before),
            Ok(()) | Err(Stop::Broken(_)) => return Ok(Finding::Nothing),
        };
        Ok(Finding::Step(self.step(before, &after, telling)))
    }
}

impl<C> Position<C> {
    /// The hint that leads from one sheet to the other. Cells narrowed to one digit each are simply filled.
    pub(super) fn step(&self, before: &Sheet, after: &Sheet, Telling { words, support }: Telling) -> Hint<Move> {
        let (entries, grid, cells) = (&self.entries, self.entries.grid, 0..before.digits.len());
        let lost = |cell: usize| before.candidates[cell] ^ after.candidates[cell];
        let mut changed: Vec<usize> = cells.clone().filter(|&cell| before.digits[cell] != after.digits[cell]).collect();
        let mut struck = Vec::new();
        if changed.is_empty() {
            changed.extend(cells.filter(|&cell| lost(cell) != 0));
            let claims = |&cell: &usize| ones(lost(cell)).map(move |digit| Claim::new(grid.name(cell), digit));
            struck.extend(changed.iter().flat_map(claims));
        }
        let (conclusion, moves) = if changed.iter().all(|&cell| count(after.options(cell)) == 1) {
            let digits = changed.iter().map(|&cell| (cell, lowest(after.options(cell))));
            let demand = |(cell, digit)| text!("{} must be {}", grid.name(cell), entries.symbols.spoken(digit));
            let moves = digits.clone().map(|(cell, digit)| Entry::Digit { cell, digit }.into()).collect();
            (all_of(digits.map(demand)), moves)
        } else {
            let changes: Vec<_> = changed.iter().map(|&cell| (cell, lost(cell), after.candidates[cell])).collect();
            let moves = changes.iter().flat_map(|&(cell, _, left)| entries.remark(cell, left)).collect();
            (narrowing(before.shape, &changes), moves)
        };
        let hint = Hint::new(text!("{conclusion}: {words}."), grid.names(changed), moves);
        hint.resting_on_others(support).striking(struck)
    }
}
