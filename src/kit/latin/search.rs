//! Guessing, where the ladder stalls.

use super::Sheet;
use super::ladder::{Ladder, climb};
use crate::bits::{Digits, count, lowest};
use crate::prelude::*;

/// The effort allowed for solving a board: a few seconds.
pub const SOLVE_EFFORT: usize = 1_000_000_000;
/// The effort allowed for proving that a new board can spare a clue.
pub const PROOF_EFFORT: usize = 1_000_000;

type Found = Tally<Vec<u8>>;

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

fn explore<C: Ladder>(clues: &C, mut sheet: Sheet, effort: &mut usize, tally: &mut Found, job: &Job) -> Fallible<()> {
    while !tally.is_over() {
        job.check()?;
        let sound = climb(clues, &mut sheet, C::QUICK).is_ok();
        *effort = effort.saturating_sub(std::mem::take(&mut sheet.effort));
        tally.cut_short = *effort == 0;
        let Some((cell, digits)) = sound.then(|| narrowest(&sheet)).flatten() else {
            if sound && sheet.is_full() && clues.broken(&sheet.digits).is_empty() {
                tally.record(sheet.digits);
            }
            break;
        };
        let digit = lowest(digits);
        let mut guess = sheet.clone();
        if guess.place(cell, digit).is_ok() {
            explore(clues, guess, effort, tally, job)?;
        }
        sheet.strike(cell, 1 << digit);
    }
    Ok(())
}

pub fn search<C: Ladder>(clues: &C, sheet: Sheet, mut effort: usize, job: &Job) -> Fallible<Found> {
    let mut tally = Tally::default();
    explore(clues, sheet, &mut effort, &mut tally, job).map(|()| tally)
}
