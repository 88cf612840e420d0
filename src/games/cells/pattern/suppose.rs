//! Trying the wrong shade, where single lines stall.

use kit::phrases::{deep_trial, free_choice, trial};
use kit::prelude::*;

use super::rules::{Move, Picture, Position, Shade, Stroke};
use super::solve::Sheet;

/// A cell, and whether it is filled.
type Choice = (usize, bool);

impl Suppositions for Position {
    type Guess = Choice;
    /// The cells forced on the way, and the line that fails.
    type Refutation = (Vec<Choice>, usize);

    const MOST_TRIALS: usize = 400;

    fn wrong_guesses(&self, _: &mut Self::Sheet<'_>, filling: &Picture) -> Vec<Choice> {
        self.picture.open_cells().map(|cell| (cell, filling.get(cell) == Some(Shade::Blank))).collect()
    }

    fn refute(
        &self,
        _: &Self::Sheet<'_>,
        (cell, filled): Choice,
        depth: Depth,
        job: &Job,
    ) -> Fallible<Option<(usize, Self::Refutation)>> {
        let (mut sheet, mut forced) = (Sheet::new(&self.clues.runs, self.picture.clone()), Vec::new());
        sheet.assume(cell, filled);
        loop {
            job.check()?;
            if let Err(line) = sheet.deduce(|cell, filled| forced.push((cell, filled))) {
                return Ok(Some((forced.len(), (forced, line))));
            }
            let Some(open) = sheet.question().filter(|_| depth == Depth::Guessing) else { return Ok(None) };
            sheet.assume(open, true);
        }
    }

    fn tell(&self, _: &Self::Sheet<'_>, _: &Picture, guess: Choice, outcome: Trial<Self::Refutation>) -> Hint<Move> {
        let (grid, (cell, filled)) = (self.grid(), guess);
        let (name, wrong, right) = (grid.name(cell), Shade::of(filled), Shade::of(!filled));
        let hint = |text| Hint::new(text, grid.names([cell]), vec![Move::Paint(Stroke::at(cell, Some(right)))]);
        let (why, forced, line) = match outcome {
            Trial::Short((forced, line)) => {
                let entry = |&(cell, filled): &Choice| text!("{} {}", grid.name(cell), Shade::of(filled).word());
                (trial(forced.iter().map(entry), self.clues.unmet(line)), forced, line)
            }
            Trial::Deep((_, line)) => (deep_trial(self.clues.unmet(line)), Vec::new(), line),
            Trial::Searched | Trial::Free => return hint(free_choice(name, right.word())),
        };
        let support = forced.iter().map(|&(cell, _)| grid.name(cell)).chain([self.picture.target(line)]).collect();
        let claim = |(cell, filled)| Claim::new(grid.name(cell), Shade::of(filled).sign());
        let steps = [guess].into_iter().chain(forced).map(claim);
        hint(text!("{name} cannot be {}: {why}.", wrong.word())).resting_on(support).supposing(steps)
    }
}
