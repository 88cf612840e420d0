//! Trying a wrong digit, where the ladder stalls.

use super::hint::Sheets;
use super::ladder::{Ladder, climb};
use super::search::narrowest;
use super::sheet::Stop;
use super::{Fault, Move, Position, Telling, wording};
use crate::bits::{count, lowest, ones};
use crate::entry::Entry;
use crate::phrases::{deep_trial, free_choice, trial};
use crate::prelude::*;

/// A cell and a digit.
type Guess = (usize, usize);
type Refutation = (Vec<Guess>, Fault);

impl<C: Ladder> Suppositions for Position<C> {
    type Guess = Guess;
    type Refutation = Refutation;

    const MOST_TRIALS: usize = 120;

    fn wrong_guesses(&self, Sheets { marked, .. }: &mut Sheets, filling: &Vec<u8>) -> Vec<Guess> {
        let mut cells: Vec<usize> = (0..filling.len()).collect();
        cells.sort_by_key(|&cell| count(marked.candidates[cell]));
        let wrong = |cell: usize| ones(marked.candidates[cell] & !(1 << filling[cell])).map(move |digit| (cell, digit));
        cells.into_iter().flat_map(wrong).collect()
    }

    fn refute(&self, sheets: &Sheets, guess: Guess, depth: Depth, job: &Job) -> Fallible<Option<(usize, Refutation)>> {
        let (mut sheet, mut forced, mut steps) = (sheets.marked.clone(), Vec::new(), 0);
        let mut outcome = sheet.place(guess.0, guess.1);
        loop {
            job.check()?;
            if let Err(fault) = outcome {
                // Striking one of two candidates fills the cell, which is worth a longer trial.
                return Ok(Some((steps * count(sheets.marked.candidates[guess.0]), (forced, fault))));
            }
            let before = sheet.digits.clone();
            outcome = match (climb(&*self.clues, &mut sheet, C::QUICK), narrowest(&sheet)) {
                (Err(Stop::Explained(_)), _) => Ok(()),
                (Err(Stop::Broken(fault)), _) => Err(fault),
                (Ok(()), Some((cell, digits))) if depth == Depth::Guessing => sheet.place(cell, lowest(digits)),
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

    fn tell(&self, sheets: &Sheets, filling: &Vec<u8>, (cell, digit): Guess, outcome: Trial<Refutation>) -> Hint<Move> {
        let (grid, spoken) = (self.entries.grid, |digit| self.entries.symbols.spoken(digit));
        let (forced, fault) = match outcome {
            Trial::Short((forced, fault)) => (Some(forced), fault),
            Trial::Deep((_, fault)) => (None, fault),
            Trial::Searched | Trial::Free => {
                let (name, digit) = (grid.name(cell), filling[cell].into());
                let text = free_choice(&name, spoken(digit));
                return Hint::new(text, vec![name], vec![Entry::Digit { cell, digit }.into()]);
            }
        };
        let Telling { words: fault, mut support } = wording::fault(&*self.clues, fault);
        let told = |&(cell, digit): &Guess| text!("{} to {}", grid.name(cell), spoken(digit));
        let mut words = forced.as_ref().map_or_else(|| deep_trial(&fault), |all| trial(all.iter().map(told), &fault));
        let mut after = sheets.marked.clone();
        after.strike(cell, 1 << digit);
        if count(after.candidates[cell]) == 1 {
            words = text!("its only other candidate is {}, but {words}", spoken(digit));
        }
        let steps = [(cell, digit)].into_iter().chain(forced.into_iter().flatten());
        support.extend(steps.clone().map(|(cell, _)| grid.name(cell)));
        let claims =
            steps.map(|(cell, digit)| (Claim::new(grid.name(cell), digit), Entry::Digit { cell, digit }.into()));
        self.step(&sheets.marked, &after, Telling { words, support }).supposing(claims)
    }
}
