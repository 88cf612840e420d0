//! The next step of the ladder, or of a trial where the ladder stalls.

use kit::prelude::*;

use super::ladder::{Fault, LADDER, Rule, Sheet, Stop};
use super::params::HARD;
use super::rules::{Filling, Position, Slash, new_entries};
use super::wording::Teller;

impl Deductions for Position {
    type Sheet<'a> = Sheet<'a>;
    type Rule = Rule;

    fn ladder() -> impl IntoIterator<Item = Technique<Rule>> {
        LADDER
    }

    fn sheet(&self) -> Fallible<Sheet<'_>> {
        let mut sheet = Sheet::with(&self.clues, &self.cells).ok_or("the diagonals form a loop")?;
        sheet.explaining = true;
        Ok(sheet)
    }

    fn explain(&self, sheet: &mut Sheet, rule: Rule, _: &Job) -> Fallible<Finding<Self::Move>> {
        Ok(match sheet.deduce(rule) {
            Ok(true) => Finding::Unseen,
            Err(Stop::Explained(reason)) => {
                let (mut teller, entries) = (Teller::new(self, &sheet.ties), new_entries(&self.cells, &sheet.cells));
                let reason = teller.reason(reason, &entries);
                Finding::Step(teller.hint(&entries, &reason))
            }
            Ok(false) | Err(Stop::Broken(_)) => Finding::Nothing,
        })
    }
}

type Diagonal = (usize, Slash);

impl Suppositions for Position {
    type Guess = Diagonal;
    type Refutation = (Vec<Diagonal>, Fault);

    const MOST_TRIALS: usize = 200;

    fn wrong_guesses(&self, sheet: &mut Sheet, filling: &Filling) -> Vec<Diagonal> {
        new_entries(&sheet.cells, filling).into_iter().map(|(cell, slash)| (cell, slash.other())).collect()
    }

    fn refute(&self, sheet: &Sheet, guess: Diagonal, depth: Depth, job: &Job) -> Fallible<Refuted<Self>> {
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
                let entry = |&(cell, slash): &Diagonal| text!("{} in {}", slash.sign(), teller.cell(cell));
                (trial(forced.iter().map(entry), fault), forced)
            }
            Trial::Deep((_, fault)) => (deep_trial(teller.fault(fault)), Vec::new()),
            Trial::Searched | Trial::Free => {
                let text = free_choice(grid.name(cell), format_args!("{} here", wrong.other().sign()));
                return Hint { text, ..teller.hint(&step, &text!("")) };
            }
        };
        let claim = |(cell, slash): Diagonal| (Claim::new(grid.name(cell), slash.sign()), (cell, Some(slash)).into());
        let claims = [guess].into_iter().chain(forced).map(claim);
        teller.hint(&step, &text!("a {} fails: {why}", wrong.sign())).supposing(claims)
    }
}
