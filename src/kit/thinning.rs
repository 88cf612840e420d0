//! Removing every clue that a board can do without.
//!
//! The result is that of dropping each clue in turn if the rest still solve the board, but the work is shared.
//! More clues never undo a deduction, so what follows from the clues outside a stretch of the list is worked out
//! once for the whole stretch. Halving stretches enters each clue about log n times instead of n.

use base::error::Fallible;
use engine::Job;

/// A solver that takes its clues a few at a time.
pub trait Thinning: Clone {
    type Clue;

    fn enter(&mut self, clue: &Self::Clue);

    /// Deduces what it cheaply can; true if that solves the board.
    fn advance(&mut self, job: &Job) -> Fallible<bool>;

    /// Whether the board can be finished with dearer means, once `advance` has stalled.
    fn finish(self, _job: &Job) -> Fallible<bool> {
        Ok(false)
    }
}

/// The clues that must stay, of a list that solves the board as a whole. Earlier ones are dropped first.
pub fn thin<'a, S: Thinning>(solver: S, clues: &'a [S::Clue], job: &Job) -> Fallible<Vec<&'a S::Clue>> {
    let mut kept = Vec::new();
    thin_stretch(solver, clues, &mut kept, job)?;
    Ok(kept)
}

/// `solver` holds the clues kept so far and all those after the stretch.
fn thin_stretch<'a, S: Thinning>(
    mut solver: S,
    stretch: &'a [S::Clue],
    kept: &mut Vec<&'a S::Clue>,
    job: &Job,
) -> Fallible<()> {
    job.check()?;
    if stretch.is_empty() || solver.advance(job)? {
        return Ok(());
    }
    if let [clue] = stretch {
        if !solver.finish(job)? {
            kept.push(clue);
        }
        return Ok(());
    }
    let (first, second) = stretch.split_at(stretch.len() / 2);
    let (mut with_second, kept_before) = (solver.clone(), kept.len());
    second.iter().for_each(|clue| with_second.enter(clue));
    thin_stretch(with_second, first, kept, job)?;
    kept[kept_before..].iter().for_each(|clue| solver.enter(clue));
    thin_stretch(solver, second, kept, job)
}

#[cfg(test)]
mod tests {
    use engine::Random;

    use super::*;

    /// Solved once its clues cover all eight bits.
    #[derive(Clone)]
    struct Cover(u8);

    impl Thinning for Cover {
        type Clue = u8;

        fn enter(&mut self, clue: &u8) {
            self.0 |= clue;
        }

        fn advance(&mut self, _: &Job) -> Fallible<bool> {
            Ok(self.0 == u8::MAX)
        }
    }

    #[test]
    fn it_keeps_what_dropping_one_at_a_time_keeps() {
        let mut random = Random::new("cover");
        for _ in 0..200 {
            let mut clues: Vec<u8> = (0..20).map(|_| (random.bits() & random.bits()) as u8).collect();
            clues.extend((0..8).map(|bit| 1 << bit));
            random.shuffle(&mut clues);
            let mut expected = Vec::new();
            for (index, clue) in clues.iter().enumerate() {
                if expected.iter().copied().chain(&clues[index + 1..]).fold(0, |all, bits| all | bits) != u8::MAX {
                    expected.push(clue);
                }
            }
            assert_eq!(thin(Cover(0), &clues, &Job::default()).unwrap(), expected);
        }
    }
}
