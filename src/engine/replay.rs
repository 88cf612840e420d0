//! The positions of a history. Only some are kept, and the others are replayed from those.

use base::error::{Error, Fallible};

use crate::history::History;
use crate::job::Job;
use crate::position::Codec;
use crate::tree::{Step, StepKind};

/// Near the present position, every so many are kept. It is a power of two.
const STRIDE: usize = 64;
/// The stride doubles with the distance, and stays under this fraction of it.
const GAPS: usize = 16;

/// Thinning by distance keeps undo quick and a few hundred positions in memory, however long the game.
fn is_worth_keeping(position: usize, present: usize) -> bool {
    let (distance, twos) = (position.abs_diff(present), position.trailing_zeros());
    // Just behind the present they lie ever closer, so that a run of undos replays each step only a few times.
    let is_just_behind = position < present && distance < STRIDE && twos > distance.ilog2();
    is_just_behind || twos >= STRIDE.ilog2() + (distance / (STRIDE * GAPS)).max(1).ilog2()
}

type Snapshots<P> = Vec<(usize, P)>;
/// Says where a step failed, given its index.
type Blame<'a> = &'a dyn Fn(usize, Error) -> Error;

#[derive(Clone)]
pub(crate) struct Replay<P> {
    pub history: History,
    /// The present position. Change it only in ways that no move depends on.
    pub state: P,
    /// Positions of the line, in order, from the start on.
    snapshots: Snapshots<P>,
    /// Where a restart leads.
    restart: P,
}

impl<P: Codec> Replay<P> {
    pub fn new(start: P, restart: P) -> Self {
        Self { history: History::default(), snapshots: vec![(0, start.clone())], state: start, restart }
    }

    /// Takes on a history in place of its empty one, and goes to the end of the line, so that every step is tried.
    pub fn adopt(&mut self, mut history: History, job: &Job, blame: Blame) -> Fallible<()> {
        let (mut state, end) = (self.state.clone(), history.length());
        let snapshots = self.run(&mut state, 0..end, &mut history.steps(), job, blame)?;
        history.go_to(history.number_at(end));
        self.history = history;
        self.arrive(state, 0, snapshots);
        Ok(())
    }

    /// Makes the steps that lead over `span`, and returns the positions on the way that are worth keeping.
    fn run<'a>(
        &self,
        state: &mut P,
        span: std::ops::Range<usize>,
        steps: &mut dyn Iterator<Item = Step<'a>>,
        job: &Job,
        blame: Blame,
    ) -> Fallible<Snapshots<P>> {
        let mut snapshots = Vec::new();
        for (index, step) in span.clone().zip(steps) {
            match step.kind {
                StepKind::Restart => state.clone_from(&self.restart),
                StepKind::Move | StepKind::Solve => state.play(step.notation).map_err(|why| blame(index, why))?,
            }
            if (index + 1).is_multiple_of(STRIDE) {
                job.check()?;
                job.report(index - span.start, span.len());
            }
            snapshots.extend(is_worth_keeping(index + 1, span.end).then(|| (index + 1, state.clone())));
        }
        Ok(snapshots)
    }

    /// The line is as it was up to position `same`. Returns the position that is left.
    fn arrive(&mut self, state: P, same: usize, passed: Snapshots<P>) -> P {
        while self.snapshots.pop_if(|(position, _)| *position > same).is_some() {}
        if !passed.is_empty() {
            for snapshot in passed {
                if let Err(place) = self.snapshots.binary_search_by_key(&snapshot.0, |(position, _)| *position) {
                    self.snapshots.insert(place, snapshot);
                }
            }
            self.snapshots.retain(|(position, _)| is_worth_keeping(*position, self.history.position()));
        }
        std::mem::replace(&mut self.state, state)
    }

    /// Makes all the steps or none. Returns the position before them.
    pub fn extend(&mut self, steps: &[Step]) -> Fallible<P> {
        let (mut state, from) = (self.state.clone(), self.history.position());
        let passed =
            self.run(&mut state, from..from + steps.len(), &mut steps.iter().copied(), &Job::default(), &|_, why| why)?;
        self.history.extend(steps)?;
        Ok(self.arrive(state, from, passed))
    }

    /// The nearest known position at or before that one.
    fn nearest(&self, position: usize) -> (usize, &P) {
        let (kept, state) = &self.snapshots[self.snapshots.partition_point(|(kept, _)| *kept <= position) - 1];
        let present = self.history.position();
        if (*kept..=position).contains(&present) { (present, &self.state) } else { (*kept, state) }
    }

    /// How many steps `go_to` would replay.
    pub fn distance_to(&self, number: usize) -> usize {
        let (fork, way) = self.history.way_to(number);
        fork - self.nearest(fork).0 + way.len()
    }

    /// Goes to the position after a step of the line or of a branch. Returns the position that is left.
    pub fn go_to(&mut self, number: usize, job: &Job) -> Fallible<P> {
        let (fork, way) = self.history.way_to(number);
        let (from, state) = self.nearest(fork);
        let on_line = self.history.steps_from(from).take(fork - from);
        let mut steps = on_line.chain(way.iter().map(|&number| self.history.tree().step(number)));
        let (mut state, blame) = (state.clone(), |index: usize, why: Error| why.at(format!("move {}", index + 1)));
        let passed = self.run(&mut state, from..fork + way.len(), &mut steps, job, &blame)?;
        drop(steps);
        self.history.go_to(number);
        Ok(self.arrive(state, if way.is_empty() { usize::MAX } else { fork }, passed))
    }

    /// See `History::retract`.
    pub fn retract(&mut self) -> Fallible<P> {
        let position = self.history.position().saturating_sub(1);
        let (from, state) = self.nearest(position);
        let mut state = state.clone();
        self.run(&mut state, from..position, &mut self.history.steps_from(from), &Job::default(), &|_, why| why)?;
        self.history.retract();
        Ok(self.arrive(state, position, Vec::new()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_run_of_undos_replays_few_steps_for_each() {
        let (mut kept, mut replayed) = (Vec::from_iter((0..=1000).step_by(STRIDE)), 0);
        for present in (0..1000).rev() {
            let from = kept.iter().copied().filter(|&at| at <= present).max().unwrap();
            replayed += present - from;
            kept.extend(from + 1..=present);
            kept.retain(|&at| is_worth_keeping(at, present));
        }
        assert!(replayed < 4000, "{replayed}");
    }

    #[test]
    fn the_longest_game_keeps_few_positions_and_none_is_far_from_one() {
        for present in [0, 2_500_000, crate::tree::MOST_STEPS] {
            let kept: Vec<usize> =
                (0..=5_000_000).step_by(STRIDE).filter(|&at| is_worth_keeping(at, present)).collect();
            assert!(kept.len() < 450, "{}", kept.len());
            let gap_fits = |pair: &[usize]| pair[1] - pair[0] <= STRIDE.max(pair[0].abs_diff(present) / 8);
            assert!(kept.windows(2).all(gap_fits));
        }
    }
}
