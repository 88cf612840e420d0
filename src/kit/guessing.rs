//! Searching by yes-or-no guesses where a ladder stalls.

use base::error::Fallible;
use engine::Job;

use super::Tally;

pub trait Guessing: Clone {
    type Guess: Copy;

    /// The search gives up when its guesses, times the cells of the board, come to this.
    const MOST_WORK: usize = 50_000_000;

    /// Deduces all that it can; false if a rule breaks.
    fn settle(&mut self) -> bool;

    /// An open question, or nothing if a settled board is solved.
    fn question(&self) -> Option<Self::Guess>;

    fn assume(&mut self, guess: Self::Guess, holds: bool);

    /// Stops at the second solution. A failed guess is taken back by replaying the others, so a deep search keeps
    /// no stack of boards.
    fn search(mut self, cells: usize, job: &Job) -> Fallible<Tally<Self>> {
        let mut tally = Tally::default();
        if !self.settle() {
            return Ok(tally);
        }
        let (mut solver, mut guesses) = (self.clone(), Vec::new());
        for _ in 0..Self::MOST_WORK / cells.max(100) {
            job.check()?;
            if solver.settle() {
                if let Some(guess) = solver.question() {
                    guesses.push((guess, true));
                    solver.assume(guess, true);
                    continue;
                }
                tally.record(solver);
            }
            let Some(last) = guesses.iter().rposition(|&(_, holds)| holds).filter(|_| !tally.several) else {
                return Ok(tally);
            };
            guesses.truncate(last + 1);
            guesses[last].1 = false;
            solver = self.clone();
            guesses.iter().for_each(|&(guess, holds)| solver.assume(guess, holds));
        }
        Ok(Tally { cut_short: true, ..tally })
    }
}
