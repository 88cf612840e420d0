//! Guessing, where the ladder stalls.

use base::error::Fallible;
use engine::Job;

use super::Sheet;
use super::ladder::{Ladder, climb};
use crate::Tally;
use crate::bits::{Digits, count, lowest};

/// The effort allowed for solving a board: a few seconds.
pub const SOLVE_EFFORT: usize = 1_000_000_000;
/// The effort allowed for proving that a new board can spare a clue.
pub const PROOF_EFFORT: usize = 1_000_000;

/// A digit that has just two places in some house, and the first of them.
fn two_places(sheet: &Sheet) -> Option<(usize, Digits)> {
    (0..sheet.shape.houses).find_map(|house| {
        let (cells, mut once, mut twice, mut thrice) = (sheet.shape.cells(house), 0, 0, 0);
        for candidates in cells.iter().map(|&cell| sheet.candidates[cell]) {
            thrice |= twice & candidates;
            twice |= once & candidates;
            once |= candidates;
        }
        let digits = Some(twice & !thrice).filter(|&digits| digits != 0)?;
        cells.iter().map(|&cell| (cell, sheet.candidates[cell] & digits)).find(|&(_, digits)| digits != 0)
    })
}

/// The cell at which a guess leaves the fewest alternatives, and the digits to guess from.
pub fn narrowest(sheet: &Sheet) -> Option<(usize, Digits)> {
    let open = sheet.candidates.iter().copied().enumerate().filter(|&(_, candidates)| candidates != 0);
    let two_digits = open.clone().find(|&(_, candidates)| count(candidates) <= 2);
    two_digits.or_else(|| two_places(sheet)).or_else(|| open.min_by_key(|&(_, candidates)| count(candidates)))
}

struct Search<'a, C> {
    clues: &'a C,
    job: &'a Job,
    effort_left: usize,
    tally: Tally<Vec<u8>>,
}

impl<C: Ladder> Search<'_, C> {
    fn explore(&mut self, mut sheet: Sheet) -> Fallible<()> {
        while !self.tally.is_over() {
            self.job.check()?;
            let sound = climb(self.clues, &mut sheet, C::QUICK).is_ok();
            self.effort_left = self.effort_left.saturating_sub(std::mem::take(&mut sheet.effort));
            self.tally.cut_short = self.effort_left == 0;
            let Some((cell, digits)) = sound.then(|| narrowest(&sheet)).flatten() else {
                if sound && sheet.is_full() && self.clues.broken(&sheet.digits).is_empty() {
                    self.tally.record(sheet.digits);
                }
                break;
            };
            let digit = lowest(digits);
            let mut guess = sheet.clone();
            if guess.place(cell, digit).is_ok() {
                self.explore(guess)?;
            }
            sheet.strike(cell, 1 << digit);
        }
        Ok(())
    }
}

pub fn search<C: Ladder>(clues: &C, sheet: Sheet, effort: usize, job: &Job) -> Fallible<Tally<Vec<u8>>> {
    let mut search = Search { clues, job, effort_left: effort, tally: Tally::default() };
    search.explore(sheet)?;
    Ok(search.tally)
}
