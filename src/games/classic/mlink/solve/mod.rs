//! Solving: a search that aims at the fewest moves where the board is small or nearly solved, and otherwise a method
//! that always works.

mod construct;
mod estimate;
mod plan;
mod search;
#[cfg(test)]
mod tests;
mod tour;
mod words;

pub use self::plan::Memory;
pub use self::words::hint;
use base::error::{Error, Fallible};
use engine::Job;

use super::rules::{Board, Move};

const STUCK: &str = "the solver lost its way";
const WRONG_ORDER: &str = "this position cannot be solved: with one face the tiles can never change their order";

/// The moves up to the first solved position, after which the game would refuse any more.
fn until_solved(mut board: Board, mut moves: Vec<Move>) -> Option<Vec<Move>> {
    let last = moves.iter().position(|&step| board.make(step).is_ok() && board.solved())?;
    moves.truncate(last + 1);
    Some(moves)
}

/// For an unsolved board.
fn solve(board: &Board, job: &Job) -> Fallible<Vec<Move>> {
    if board.params.faces == 1 {
        let ends = [0, board.params.tiles - 1].map(|end| until_solved(board.clone(), board.slides_to(end).collect()));
        return ends.into_iter().flatten().min_by_key(Vec::len).ok_or_else(|| Error::new(WRONG_ORDER));
    }
    let built = until_solved(board.clone(), construct::solve(board, job)?).ok_or(STUCK)?;
    Ok(search::solve(board, built.len(), job)?.unwrap_or(built))
}
