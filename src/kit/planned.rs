//! The solver of every game of moves: a search gives a line of play, which hints follow while the player stays on it.

use std::marker::PhantomData;
use std::sync::{Arc, Mutex, PoisonError};

use base::error::Fallible;
use engine::{Checker, Hint, Job, Position, Sketch, Solution, Solver};

pub trait Planner: Position + PartialEq {
    /// What a plan achieves.
    type Aim: Send;

    /// The next moves from an unsolved position.
    fn plan(&self, job: &Job) -> Fallible<(Vec<Self::Move>, Self::Aim)>;

    /// The hint for the moves that are left of a plan. Unless it has a sketch, its first move is the ghost.
    fn explain(&self, moves: &[Self::Move], aim: &Self::Aim) -> Fallible<Hint<Self::Move>>;

    /// What Solve plays. A game whose plans stop short of the end says so here.
    fn solution(&self, job: &Job) -> Fallible<Vec<Self::Move>> {
        follow(self, job, |moves, _| Ok(moves.to_vec()))
    }

    /// Needed where a search from the next position may not find the rest of the same plan, as hints could then go in
    /// circles.
    fn memory(&self) -> Option<&Memory<Self, Self::Aim>> {
        None
    }

    /// With a memory: this position with an empty one, and equal to all others from which the same moves lead on.
    fn canonical(&self) -> Self {
        self.clone()
    }
}

pub struct Planned<P>(PhantomData<P>);

impl<P: Planner> Solver<P> for Planned<P> {
    fn solve(position: &P, job: &Job) -> Fallible<Solution<P::Move>> {
        Ok(Solution { moves: position.solution(job)?, remark: None })
    }

    fn hint(position: &P, job: &Job) -> Fallible<Hint<P::Move>> {
        let hint = follow(position, job, |moves, aim| Ok(position.explain(moves, aim)?.by("Plan")))?;
        let Some(first) = hint.moves.first().filter(|_| hint.sketch.is_none()).cloned() else { return Ok(hint) };
        let mut after = position.clone();
        after.apply(&first)?;
        Ok(hint.sketched(Sketch { also: after.touched(position), ..Sketch::of(vec![first]) }))
    }

    /// No move is a mistake, so only the board can be at fault, and then the plan's refusal says why.
    fn checker(position: &P, job: &Job) -> Fallible<Option<Checker<P>>> {
        if !position.is_solved() {
            follow(position, job, |_, _| Ok(()))?;
        }
        let remark = "No move can spoil this board, and it can be solved.";
        Ok(Some(Checker { mistakes: Box::new(|_| Vec::new()), remark }))
    }
}

/// A plan, of which the moves before `made` led to `reached`.
struct Line<P: Position, Aim> {
    moves: Vec<P::Move>,
    aim: Aim,
    made: usize,
    reached: P,
}

impl<P: Planner> Line<P, P::Aim> {
    /// How many of the moves lead to a position, if it lies ahead and before the end.
    fn find(&self, wanted: &P) -> Option<usize> {
        let mut walker = self.reached.clone();
        for made in self.made..self.moves.len() {
            if walker.canonical() == *wanted {
                return Some(made);
            }
            walker.apply(&self.moves[made]).ok()?;
        }
        None
    }
}

/// Gives `read` what is left of the last plan, if the position lies on it, or else a new one.
fn follow<P: Planner, T>(
    position: &P,
    job: &Job,
    read: impl FnOnce(&[P::Move], &P::Aim) -> Fallible<T>,
) -> Fallible<T> {
    let Some(Memory(memory)) = position.memory() else {
        return position.plan(job).and_then(|(moves, aim)| read(&moves, &aim));
    };
    let (held, reached) = (|| memory.lock().unwrap_or_else(PoisonError::into_inner), position.canonical());
    if let Some(line) = held().as_mut()
        && let Some(made) = line.find(&reached)
    {
        (line.made, line.reached) = (made, reached);
        return read(&line.moves[made..], &line.aim);
    }
    let (moves, aim) = position.plan(job)?;
    let told = read(&moves, &aim);
    *held() = Some(Line { moves, aim, made: 0, reached });
    told
}

/// The last plan, shared by all the positions of one game. It is no part of any of them, so all compare equal.
#[derive(Clone)]
pub struct Memory<P: Position, Aim = ()>(Arc<Mutex<Option<Line<P, Aim>>>>);

impl<P: Position, Aim> Default for Memory<P, Aim> {
    fn default() -> Self {
        Self(Arc::default())
    }
}

impl<P: Position, Aim> PartialEq for Memory<P, Aim> {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

#[cfg(test)]
mod tests {
    use engine::TargetId;

    use super::*;

    /// A number to bring down to 0. A plan's aim is the number that it was made at.
    #[derive(Clone, PartialEq)]
    struct Countdown(u32, Memory<Self, u32>);

    impl Position for Countdown {
        type Move = u32;

        fn apply(&mut self, step: &u32) -> Fallible<()> {
            self.0 -= step;
            Ok(())
        }

        fn is_solved(&self) -> bool {
            self.0 == 0
        }

        fn touched(&self, _: &Self) -> Vec<TargetId> {
            Vec::new()
        }
    }

    impl Planner for Countdown {
        type Aim = u32;

        fn plan(&self, _: &Job) -> Fallible<(Vec<u32>, u32)> {
            Ok((vec![2; self.0 as usize / 2].into_iter().chain((self.0 % 2 == 1).then_some(1)).collect(), self.0))
        }

        fn explain(&self, moves: &[u32], aim: &u32) -> Fallible<Hint<u32>> {
            Ok(Hint::new(format!("{} left from {aim}", moves.len()), Vec::new(), moves[..1].to_vec()))
        }

        fn memory(&self) -> Option<&Memory<Self, Self::Aim>> {
            Some(&self.1)
        }

        fn canonical(&self) -> Self {
            Self(self.0, Memory::default())
        }
    }

    #[test]
    fn hints_keep_to_a_plan_until_the_player_leaves_it() {
        let (mut position, job) = (Countdown(10, Memory::default()), Job::default());
        let mut after = |step| {
            position.apply(&step).unwrap();
            Planned::hint(&position, &job).unwrap().text
        };
        let expected = ["5 left from 10", "5 left from 10", "3 left from 10", "3 left from 5", "2 left from 5"];
        assert_eq!([0, 0, 4, 1, 2].map(&mut after), expected);
        assert_eq!(Planned::solve(&position, &job).unwrap().moves, [2, 1]);
    }
}
