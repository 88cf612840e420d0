//! Following a wrong guess until a rule breaks.

use base::error::Fallible;
use engine::Job;

use super::{Depth, Suppositions};

/// How long the way to a broken rule was, and that way; nothing if no rule broke.
pub type Refuted<S> = Option<(usize, <S as Suppositions>::Refutation)>;

impl Depth {
    /// The rule that breaks, if any. `attempt` deduces what follows from a guess, and offers a further one.
    pub fn follow<G, F>(
        self,
        mut guess: G,
        job: &Job,
        mut attempt: impl FnMut(G) -> Result<Option<G>, F>,
    ) -> Fallible<Option<F>> {
        loop {
            job.check()?;
            match attempt(guess) {
                Ok(Some(further)) if self == Self::Guessing => guess = further,
                outcome => return Ok(outcome.err()),
            }
        }
    }
}
