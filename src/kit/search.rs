//! A position's solutions, and how the player's entries stand against one.

use std::sync::OnceLock;

use base::error::Fallible;
use engine::{Hint, Job, Position, TargetId};

use super::{Answer, Tally};

/// What a search takes as given.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Basis {
    Clues,
    /// The player's entries as well.
    Entries,
}

pub trait Search: Position {
    /// A whole solution.
    type Filling: Clone;

    /// The names of the difficulties, easiest first.
    const LEVELS: &'static [&'static str] = &[];

    /// Stops at the second.
    fn solutions(&self, basis: Basis, job: &Job) -> Fallible<Tally<Self::Filling>>;

    fn solving_move(&self, filling: &Self::Filling) -> Self::Move;

    /// The entries that the solution rules out, and the moves that clear them.
    fn mistakes(&self, filling: &Self::Filling) -> (Vec<TargetId>, Vec<Self::Move>);

    /// What the player must put right before deductions can go on.
    fn correction(&self, answer: &Answer<Self::Filling>) -> Option<Hint<Self::Move>> {
        answer.correction(self.mistakes(&answer.filling))
    }

    /// Whether one of `LEVELS` finishes the board from its clues.
    fn finishes(&self, _level: usize) -> bool {
        false
    }

    /// Where all the positions of a game keep what the clues alone allow, so that a run of hints searches once.
    fn memo(&self) -> Option<&OnceLock<Tally<Self::Filling>>> {
        None
    }

    /// The solution that Solve and hints work towards.
    fn answer(&self, job: &Job) -> Fallible<Answer<Self::Filling>> {
        let known = self.memo().and_then(OnceLock::get).cloned();
        let from_clues = known.map_or_else(|| self.solutions(Basis::Clues, job), Ok)?;
        if let Some(memo) = self.memo() {
            memo.get_or_init(|| from_clues.clone());
        }
        Answer::choose(from_clues, || self.solutions(Basis::Entries, job))
    }
}
