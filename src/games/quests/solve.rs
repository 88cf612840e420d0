//! Help from the quest's author: first the hint, then the solution.

use kit::prelude::*;

use super::codec::SOLUTION;
use super::rules::{Move, Position};

pub struct FromFile;

impl Solver<Position> for FromFile {
    fn solve(position: &Position, job: &Job) -> Fallible<Solution<Move>> {
        let attempt = position.attempt_of(SOLUTION)?;
        if !attempt.judge(position.quest(), job)?.passed() {
            return Err(error!("the solution in this quest's file does not pass; parlour quests lint says why"));
        }
        Ok(Solution::of(Move::Answer(attempt)))
    }

    fn hint(position: &Position, job: &Job) -> Fallible<Hint<Move>> {
        match (&position.quest().hint, &position.quest().solution) {
            (Some(html), _) if !position.shows_hint => {
                Ok(Hint::new(rich::plain_line(html), Vec::new(), vec![Move::Hint]).by("Author's hint"))
            }
            (Some(_), None) => Err(error!("this quest has no further hint")),
            (None, None) => Err(error!("this quest has no hint")),
            (_, Some(_)) => {
                let moves = Self::solve(position, job)?.moves;
                Ok(Hint::new("The only help left is the solution itself.", Vec::new(), moves).by("Solution"))
            }
        }
    }
}
