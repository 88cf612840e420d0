//! The next step on a player's board. Pencil marks count as candidates, so hints can build on earlier ones.

use base::error::Fallible;
use engine::{Hint, Job};

use super::ladder::{Ground, climb, try_rung};
use super::search::narrowest;
use super::sheet::Stop;
use super::wording::{self, narrowing};
use super::{Clues, Fault, Position, Rung, Sheet, Telling};
use crate::Answer;
use crate::bits::{count, lowest, ones};
use crate::phrases::{all_of, deep_trial, some_of, trial};

/// How many wrong digits are tried in the search for a short trial.
const MOST_TRIALS: usize = 120;

/// How a wrong digit came to grief.
struct Refutation {
    forced: Vec<(usize, usize)>,
    steps: usize,
    fault: Fault,
}

impl<C: Clues> Position<C> {
    pub fn hint(&self, job: &Job) -> Fallible<Hint> {
        let (entries, answer) = (&self.entries, self.answer(job)?);
        let cells = 0..entries.digits.len();
        let wrong = cells.clone().filter(|&cell| ![0, answer.filling[cell]].contains(&entries.digits[cell]));
        let (focus, moves): (Vec<_>, Vec<_>) =
            wrong.map(|cell| (entries.grid.name(cell), entries.set(cell, 0))).unzip();
        let Some(mut plain) = Sheet::with(self.clues.shape(), &entries.digits).ok().filter(|_| focus.is_empty()) else {
            return Ok(Hint { text: answer.correction(&focus), focus, support: Vec::new(), moves });
        };
        plain.explaining = true;
        let mut marked = plain.clone();
        cells
            .clone()
            .filter(|&cell| entries.marks[cell] != 0)
            .for_each(|cell| marked.strike(cell, !entries.marks[cell]));
        let misleading: Vec<usize> =
            cells.filter(|&cell| marked.options(cell) >> answer.filling[cell] & 1 == 0).collect();
        if !misleading.is_empty() {
            return Ok(self.restore_marks(&misleading, &plain));
        }
        let singles = [Rung::BlockSingles, Rung::LineSingles, Rung::CellSingles];
        let ladder = C::TIERS.iter().copied().flatten().map(|&rung| (&marked, rung));
        for (before, rung) in
            [&plain, &marked].into_iter().flat_map(|sheet| singles.map(|rung| (sheet, rung))).chain(ladder)
        {
            job.check()?;
            let mut after = before.clone();
            if let Err(Stop::Explained(ground)) = try_rung(&*self.clues, rung, &mut after) {
                let telling = match ground {
                    Ground::Common(reason) => wording::tell(&reason, before),
                    Ground::Clue(reason) => self.clues.tell(&reason, before),
                };
                return Ok(self.step(before, &after, telling));
            }
        }
        self.by_trial(&marked, &answer, job)
    }

    fn spoken(&self, digit: usize) -> String {
        self.entries.symbols.spoken(digit)
    }

    fn restore_marks(&self, cells: &[usize], plain: &Sheet) -> Hint {
        let (entries, focus) = (&self.entries, self.entries.grid.names(cells.iter().copied()));
        let text = format!(
            "The pencil marks of {} leave out a digit that is still possible, so put back all that no entry rules out.",
            some_of(focus.iter().cloned())
        );
        let moves = cells.iter().flat_map(|&cell| entries.remark(cell, plain.candidates[cell])).collect();
        Hint { text, focus, support: Vec::new(), moves }
    }

    /// The hint that leads from one sheet to the other. Cells narrowed to one digit each are simply filled.
    fn step(&self, before: &Sheet, after: &Sheet, Telling { words, mut support }: Telling) -> Hint {
        let (entries, cells) = (&self.entries, 0..before.digits.len());
        let mut changed: Vec<usize> = cells.clone().filter(|&cell| before.digits[cell] != after.digits[cell]).collect();
        if changed.is_empty() {
            changed.extend(cells.filter(|&cell| before.candidates[cell] != after.candidates[cell]));
        }
        let focus = entries.grid.names(changed.iter().copied());
        let (conclusion, moves) = if changed.iter().all(|&cell| count(after.options(cell)) == 1) {
            let digits = changed.iter().map(|&cell| lowest(after.options(cell)));
            let demands =
                focus.iter().zip(digits.clone()).map(|(name, digit)| format!("{name} must be {}", self.spoken(digit)));
            (all_of(demands), changed.iter().zip(digits).map(|(&cell, digit)| entries.set(cell, digit)).collect())
        } else {
            let change =
                |&cell: &usize| (cell, before.candidates[cell] ^ after.candidates[cell], after.candidates[cell]);
            let moves = changed.iter().flat_map(|&cell| entries.remark(cell, after.candidates[cell])).collect();
            (narrowing(before.shape, &changed.iter().map(change).collect::<Vec<_>>()), moves)
        };
        support.retain(|name| !focus.contains(name));
        support.sort_unstable();
        support.dedup();
        Hint { text: format!("{conclusion}: {words}."), focus, support, moves }
    }

    /// Follows a digit step by step until a rule breaks. With `guessing` it goes on where the ladder stalls.
    fn refute(
        &self,
        mut sheet: Sheet,
        (cell, digit): (usize, usize),
        guessing: bool,
        job: &Job,
    ) -> Fallible<Option<Refutation>> {
        let (mut forced, mut steps) = (Vec::new(), 0);
        let mut outcome = sheet.place(cell, digit);
        loop {
            job.check()?;
            if let Err(fault) = outcome {
                return Ok(Some(Refutation { forced, steps, fault }));
            }
            let before = sheet.digits.clone();
            outcome = match (climb(&*self.clues, &mut sheet, C::QUICK), narrowest(&sheet)) {
                (Err(Stop::Explained(_)), _) => Ok(()),
                (Err(Stop::Broken(fault)), _) => Err(fault),
                (Ok(()), Some((cell, digits))) if guessing => sheet.place(cell, lowest(digits)),
                (Ok(()), _) => match self.clues.broken(&sheet.digits).first() {
                    Some(&clue) => Err(Fault::Clue(clue)),
                    None => return Ok(None),
                },
            };
            let filled = (0..before.len()).filter(|&cell| before[cell] != sheet.digits[cell]);
            forced.extend(filled.map(|cell| (cell, sheet.digits[cell].into())));
            steps += 1;
        }
    }

    fn by_trial(&self, sheet: &Sheet, answer: &Answer<Vec<u8>>, job: &Job) -> Fallible<Hint> {
        let grid = self.entries.grid;
        let mut open: Vec<usize> = (0..grid.area()).filter(|&cell| sheet.digits[cell] == 0).collect();
        open.sort_by_key(|&cell| count(sheet.candidates[cell]));
        let wrong_digits =
            |&cell: &usize| ones(sheet.candidates[cell] & !(1 << answer.filling[cell])).map(move |d| (cell, d));
        let mut refuted = Vec::new();
        for guess in open.iter().flat_map(wrong_digits).take(MOST_TRIALS) {
            refuted.extend(self.refute(sheet.clone(), guess, false, job)?.map(|refutation| (guess, refutation)));
        }
        let strike = |(cell, digit): (usize, usize), words: String, support| {
            let mut after = sheet.clone();
            after.strike(cell, 1 << digit);
            let words = if count(after.candidates[cell]) == 1 {
                format!("its only other candidate is {}, but {words}", self.spoken(digit))
            } else {
                words
            };
            Ok(self.step(sheet, &after, Telling { words, support }))
        };
        // Striking one of two candidates fills the cell, which is worth a longer trial.
        let length = |((cell, _), found): &((usize, usize), Refutation)| found.steps * count(sheet.candidates[*cell]);
        if let Some((guess, Refutation { forced, fault, .. })) = refuted.into_iter().min_by_key(length) {
            let Telling { words, mut support } = wording::fault(&*self.clues, fault);
            support.extend(grid.names(forced.iter().map(|&(cell, _)| cell)));
            let forced = forced.iter().map(|&(cell, digit)| format!("{} to {}", grid.name(cell), self.spoken(digit)));
            return strike(guess, trial(forced.collect(), &words), support);
        }
        if let Some(guess) = open.iter().flat_map(wrong_digits).next().filter(|_| answer.forced)
            && let Some(Refutation { fault, .. }) = self.refute(sheet.clone(), guess, true, job)?
        {
            let Telling { words, support } = wording::fault(&*self.clues, fault);
            return strike(guess, deep_trial(&words), support);
        }
        let &cell = open.first().ok_or("the board is full")?;
        let (name, digit) = (grid.name(cell), answer.filling[cell].into());
        let (text, moves) = (answer.free_choice(&name, &self.spoken(digit)), vec![self.entries.set(cell, digit)]);
        Ok(Hint { text, focus: vec![name], support: Vec::new(), moves })
    }
}
