//! Setting the player's work against a solution.

use base::error::Fallible;

use crate::job::Job;
use crate::position::Codec;
use crate::replay::Replay;
use crate::target::TargetId;

type Mistakes<P> = Box<dyn Fn(&P) -> Vec<TargetId>>;

/// Holds one solution, and finds where any position of the same game disagrees with it.
pub struct Checker<P> {
    pub mistakes: Mistakes<P>,
    /// What the player should know of the verdict, such as that it covers only some entries. It may be empty.
    pub remark: &'static str,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Check {
    pub mistakes: Vec<TargetId>,
    pub remark: &'static str,
    /// Nothing without mistakes.
    pub way_back: Option<WayBack>,
}

/// To the latest position that had no mistake.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WayBack {
    /// The number of the step that leads to it.
    pub number: usize,
    pub undos: usize,
}

impl<P: Codec> Checker<P> {
    pub(crate) fn check(&self, mut replay: Replay<P>, job: &Job) -> Fallible<Check> {
        let (mistakes, mut way_back, mut undos) = ((self.mistakes)(&replay.state), None, 0);
        while !mistakes.is_empty() && way_back.is_none() && replay.history.position() > 0 {
            job.check()?;
            let number = replay.history.number_at(replay.history.before());
            replay.go_to(number, job)?;
            undos += 1;
            way_back = (self.mistakes)(&replay.state).is_empty().then_some(WayBack { number, undos });
        }
        Ok(Check { mistakes, remark: self.remark, way_back })
    }
}
