//! Trying the wrong diagonal, where the ladder stalls.

use kit::phrases::{deep_trial, free_choice, trial};
use kit::prelude::*;

use super::ladder::{Fault, Sheet, Stop};
use super::params::HARD;
use super::rules::{Filling, Position, Slash, new_entries};
use super::wording::Teller;

type Diagonal = (usize, Slash);

impl Suppositions for Position {
    type Guess = Diagonal;
    type Refutation = (Vec<Diagonal>, Fault);

    const MOST_TRIALS: usize = 200;

    fn wrong_guesses(&self, sheet: &mut Sheet, filling: &Filling) -> Vec<Diagonal> {
        new_entries(&sheet.cells, filling).into_iter().map(|(cell, slash)| (cell, slash.other())).collect()
    }

    fn refute(
        &self,
        sheet: &Sheet,
        guess: Diagonal,
        depth: Depth,
        job: &Job,
    ) -> Fallible<Option<(usize, Self::Refutation)>> {
        let (mut sheet, mut forced) = (sheet.clone(), Vec::new());
        let mut outcome = sheet.place(guess.0, guess.1).map(|()| false);
        loop {
            job.check()?;
            let before = sheet.cells.clone();
            outcome = match outcome {
                Err(Stop::Broken(fault)) => return Ok(Some((forced.len(), (forced, fault)))),
                _ => sheet.climb(HARD),
            };
            if outcome.is_ok() {
                let open = sheet.cells.iter().position(Option::is_none).filter(|_| depth == Depth::Guessing);
                let Some(open) = open else { return Ok(None) };
                outcome = sheet.place(open, Slash::Back).map(|()| false);
            }
            forced.extend(new_entries(&before, &sheet.cells));
        }
    }

    fn tell(&self, _: &Sheet, _: &Filling, guess: Diagonal, outcome: Trial<Self::Refutation>) -> Hint<Self::Move> {
        let (grid, mut teller, (cell, wrong)) = (self.lattice().cells, Teller::new(self, &[]), guess);
        let step = [(cell, wrong.other())];
        let (why, forced) = match outcome {
            Trial::Short((forced, fault)) => {
                let fault = teller.fault(fault);
                (
                    trial(
                        forced.iter().map(|&(cell, slash)| text!("{} in {}", slash.sign(), teller.cell(cell))),
                        fault,
                    ),
                    forced,
                )
            }
            Trial::Deep((_, fault)) => (deep_trial(teller.fault(fault)), Vec::new()),
            Trial::Searched | Trial::Free => {
                let text = free_choice(grid.name(cell), format_args!("{} here", wrong.other().sign()));
                return Hint { text, ..teller.hint(&step, &text!("")) };
            }
        };
        let claims = [guess].into_iter().chain(forced).map(|(cell, slash)| Claim::new(grid.name(cell), slash.sign()));
        teller.hint(&step, &text!("a {} fails: {why}", wrong.sign())).supposing(claims)
    }
}
