//! The last solution found in a game, so that one hint follows from the one before.
//!
//! A search from the next position need not find the rest of the same solution, and hints could then go in circles.

use std::fmt;
use std::sync::{Arc, Mutex, PoisonError};

use base::error::Fallible;
use engine::Job;

use super::search::upright;
use crate::mlink::rules::{Board, Move};

#[derive(Clone)]
struct Plan {
    start: Vec<u16>,
    moves: Arc<[Move]>,
    /// How many of the moves led to `start`.
    made: usize,
}

/// Shared by all the positions of one game. It is no part of any of them, so all compare equal.
#[derive(Clone, Default)]
pub struct Memory(Arc<Mutex<Option<Plan>>>);

impl PartialEq for Memory {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl fmt::Debug for Memory {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("Memory")
    }
}

impl Plan {
    /// The rest of it from a position that lies on it, however the whole drum has been turned.
    fn from(self, board: &Board) -> Option<Self> {
        let (start, mut walker) = (upright(board), Board::new(board.params, self.start));
        let mut later =
            self.moves[self.made..].iter().map(|&step| walker.make(step).is_ok() && upright(&walker) == start);
        let made = self.made + later.position(|reached| reached)? + 1;
        Some(Self { start, made, moves: self.moves })
    }
}

impl Memory {
    /// The moves that solve an unsolved board.
    pub fn solution(&self, board: &Board, job: &Job) -> Fallible<Vec<Move>> {
        let held = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let (start, last) = (upright(board), held().clone());
        let plan = match last.and_then(|plan| if plan.start == start { Some(plan) } else { plan.from(board) }) {
            Some(plan) => plan,
            None => Plan { start, moves: super::solve(board, job)?.into(), made: 0 },
        };
        let moves = plan.moves[plan.made..].to_vec();
        *held() = Some(plan);
        Ok(moves)
    }
}
