//! The next step on a player's board. Pencil marks count as candidates, so hints can build on earlier ones.

use super::ladder::{Ground, Ladder, Rung, try_rung};
use super::sheet::Stop;
use super::wording::{self, narrowing};
use super::{Move, Position, Sheet, Telling};
use crate::bits::{count, lowest, ones};
use crate::entry::Entry;
use crate::prelude::*;

/// How many deductions of one rung are looked through for one that fills a cell.
const MOST_LOOKS: usize = 32;

/// The player's digits, without and with the pencil marks.
pub struct Sheets<'a> {
    plain: Sheet<'a>,
    pub(super) marked: Sheet<'a>,
}

impl<C: Ladder> Deductions for Position<C> {
    type Sheet<'a> = Sheets<'a>;
    /// A rung, its level, and whether it reads the pencil marks.
    type Rule = (Rung<C::Rung>, usize, bool);

    /// A single is the easiest step to see whatever the game's levels say, above all one that needs no marks.
    fn ladder() -> impl IntoIterator<Item = Technique<Self::Rule>> {
        let singles = [Rung::BlockSingles, Rung::LineSingles, Rung::CellSingles].map(|rung| rung.at(0));
        let reading =
            |marks| move |Technique { name, level, rule }| Technique { name, level, rule: (rule, level, marks) };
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

    fn explain(&self, sheets: &mut Sheets, (rung, level, marks): Self::Rule, job: &Job) -> Fallible<Finding<Move>> {
        let before = if marks { &sheets.marked } else { &sheets.plain };
        let Some((after, telling)) = self.first_deduction(before, rung) else { return Ok(Finding::Nothing) };
        let is_unmarked = |cell: usize| self.entries.marks[cell] == 0;
        let strikes_unmade_marks = filled(before, &after).len() < changed(before, &after).len()
            && changed(before, &after).into_iter().any(is_unmarked);
        let placing = if strikes_unmade_marks { self.placing(before, level + 1, job)? } else { None };
        Ok(Finding::Step(placing.unwrap_or_else(|| self.step(before, &after, telling))))
    }
}

/// The cells that a deduction filled or, if there are none, those that it narrowed.
fn changed(before: &Sheet, after: &Sheet) -> Vec<usize> {
    let cells = 0..before.digits.len();
    match before.digits == after.digits {
        true => cells.filter(|&cell| before.candidates[cell] != after.candidates[cell]).collect(),
        false => cells.filter(|&cell| before.digits[cell] != after.digits[cell]).collect(),
    }
}

/// Those of the changed cells that are left with one digit.
fn filled(before: &Sheet, after: &Sheet) -> Vec<usize> {
    changed(before, after).into_iter().filter(|&cell| count(after.options(cell)) == 1).collect()
}

impl<C: Ladder> Position<C> {
    fn first_deduction<'a>(&self, before: &Sheet<'a>, rung: Rung<C::Rung>) -> Option<(Sheet<'a>, Telling)> {
        let mut after = before.clone();
        match try_rung(&*self.clues, rung, &mut after) {
            Err(Stop::Explained(Ground::Common(reason))) => Some((after, wording::tell(&reason, before))),
            Err(Stop::Explained(Ground::Clue(reason))) => Some((after, self.clues.tell(&reason, before))),
            Ok(()) | Err(Stop::Broken(_)) => None,
        }
    }

    /// The easiest deduction up to that level that fills a cell.
    fn placing(&self, before: &Sheet, level: usize, job: &Job) -> Fallible<Option<Hint<Move>>> {
        for &Technique { name, rule, .. } in C::RUNGS.iter().filter(|technique| technique.level <= level) {
            // A rung gives its next deduction only on top of those before, which the player has not seen. So that one
            // must rest on no cell that they changed, and only a clue's support is known to name all that it rests on.
            let (mut known, mut unseen) = (before.clone(), Vec::new());
            for _ in 0..if matches!(rule, Rung::Clue(_)) { MOST_LOOKS } else { 1 } {
                job.check()?;
                let Some((after, telling)) = self.first_deduction(&known, rule) else { break };
                let differing = self.entries.grid.differing(&known.candidates, &after.candidates);
                let stands_alone = !telling.support.iter().chain(&differing).any(|name| unseen.contains(name));
                if stands_alone && let Some(hint) = self.filling(before, &known, &after, telling) {
                    return Ok(Some(hint.by(name)));
                }
                unseen.extend(differing);
                known = after;
            }
        }
        Ok(None)
    }

    /// The hint for what the deduction from `known` to `after` fills on the player's sheet, if anything.
    fn filling(&self, before: &Sheet, known: &Sheet, after: &Sheet, telling: Telling) -> Option<Hint<Move>> {
        let (mut sheet, filled) = (before.clone(), filled(known, after));
        let cells = if filled.is_empty() { changed(known, after) } else { filled.clone() };
        cells.into_iter().for_each(|cell| sheet.strike(cell, !after.options(cell)));
        if filled.is_empty() {
            self.last_place(before, &sheet, telling)
        } else {
            Some(self.step(before, &sheet, telling))
        }
    }

    /// The hint for a digit that striking candidates has left one place in a house.
    fn last_place(&self, before: &Sheet, after: &Sheet, Telling { words, support }: Telling) -> Option<Hint<Move>> {
        let (shape, entries, grid) = (before.shape, &self.entries, self.entries.grid);
        let places = |sheet: &Sheet, house, digit: usize| -> Vec<usize> {
            shape.cells(house).iter().copied().filter(|&cell| sheet.candidates[cell] >> digit & 1 == 1).collect()
        };
        let mut wants =
            (0..shape.houses).flat_map(|house| ones(before.lacking(house)).map(move |digit| (house, digit)));
        let (house, digit) = wants.find(|&(house, digit)| places(after, house, digit).len() == 1)?;
        let (cell, mut lost) = (places(after, house, digit)[0], places(before, house, digit));
        lost.retain(|&other| other != cell);
        let (name, others, spoken) = (grid.name(cell), grid.names(lost.iter().copied()), shape.symbols.spoken(digit));
        let text = text!(
            "{name} must be {spoken}, as no other cell of {} can be. That is ruled out for {}: {words}.",
            shape.name(house),
            some_of(&others)
        );
        let toggle = |&cell: &usize| Move::from(Entry::Mark { cell, digit });
        let (marked, unmarked): (Vec<usize>, Vec<usize>) = lost.iter().partition(|&&cell| entries.marks[cell] != 0);
        let with = |cells: &[usize]| cells.iter().map(toggle).chain([Entry::Digit { cell, digit }.into()]).collect();
        let sketch = Sketch { erasures: lost.iter().map(toggle).collect(), ..Sketch::of(with(&unmarked)) };
        let hint = Hint::new(text, vec![name], with(&marked)).resting_on_others(support).sketched(sketch);
        Some(hint.striking(others.into_iter().map(|other| Claim::new(other, digit))))
    }

    /// The hint that leads from one sheet to the other. Cells narrowed to one digit each are simply filled.
    pub(super) fn step(&self, before: &Sheet, after: &Sheet, Telling { words, support }: Telling) -> Hint<Move> {
        let (entries, grid, changed) = (&self.entries, self.entries.grid, changed(before, after));
        let lost = |cell: usize| before.candidates[cell] ^ after.candidates[cell];
        let (mut struck, mut sketch) = (Vec::new(), None);
        if before.digits == after.digits {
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
            let all = changed.iter().flat_map(|&cell| entries.remark(cell, before.candidates[cell])).collect();
            let erasures = |&cell: &usize| ones(lost(cell)).map(move |digit| Move::from(Entry::Mark { cell, digit }));
            sketch = Some(Sketch { erasures: changed.iter().flat_map(erasures).collect(), ..Sketch::of(all) });
            (narrowing(before.shape, &changes), moves)
        };
        let hint = Hint::new(text!("{conclusion}: {words}."), grid.names(changed), moves);
        Hint { sketch: sketch.map(Box::new), ..hint }.resting_on_others(support).striking(struck)
    }
}
