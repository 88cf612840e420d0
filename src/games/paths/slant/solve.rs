//! Searching for solutions where the ladder stalls.

use base::error::Fallible;
use engine::Job;
use kit::{Answer, Tally};

use super::ladder::{Level, Solver, Stop};
use super::rules::{Position, Slash};

pub type Filling = Vec<Option<Slash>>;

/// The search gives up when its guesses, times the cells of the board, come to this.
const MOST_WORK: usize = 150_000_000;

/// A solver that holds the clues and the position's entries.
pub fn with_entries(position: &Position) -> Result<Solver<'_>, Stop> {
    let mut solver = Solver::new(position.lattice(), &position.clues.numbers);
    for (cell, slash) in position.cells.iter().enumerate().rev() {
        slash.map_or(Ok(()), |slash| solver.place(cell, slash))?;
    }
    Ok(solver)
}

/// A failed guess is taken back by replaying the others, so a deep search keeps no stack of boards.
fn search(mut root: Solver, job: &Job) -> Fallible<Tally<Filling>> {
    let mut tally = Tally::default();
    if root.climb(Level::Hard).is_err() {
        return Ok(tally);
    }
    let (mut solver, mut sound) = (root.clone(), true);
    let mut guesses: Vec<(usize, Slash)> = Vec::new();
    for _ in 0..MOST_WORK / root.cells.len().max(100) {
        job.check()?;
        if sound && solver.climb(Level::Hard).is_ok() {
            if let Some(cell) = solver.cells.iter().position(Option::is_none) {
                guesses.push((cell, Slash::Back));
                sound = solver.place(cell, Slash::Back).is_ok();
                continue;
            }
            tally.record(solver.cells.clone());
        }
        let Some(last) = guesses.iter().rposition(|&(_, slash)| slash == Slash::Back).filter(|_| !tally.several) else {
            return Ok(tally);
        };
        guesses.truncate(last + 1);
        guesses[last].1 = Slash::Forward;
        solver = root.clone();
        sound = guesses.iter().all(|&(cell, slash)| solver.place(cell, slash).is_ok());
    }
    Ok(Tally { cut_short: true, ..tally })
}

pub fn answer(position: &Position, job: &Job) -> Fallible<Answer<Filling>> {
    let from_clues = search(Solver::new(position.lattice(), &position.clues.numbers), job)?;
    Answer::choose(from_clues, || with_entries(position).map_or(Ok(Tally::default()), |solver| search(solver, job)))
}
