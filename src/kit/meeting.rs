//! A shortest way between positions, by searching outwards from both ends until the searches meet.

use std::collections::HashMap;
use std::hash::{BuildHasher, Hash};

use base::error::Fallible;
use engine::Job;
use foldhash::quality::FixedState;

/// From one of the starts, or one of the goals, to the position where the searches met.
pub struct Way {
    pub end: usize,
    pub moves: Vec<usize>,
}

pub enum Meeting {
    /// The way from a start, and the way from a goal.
    Met([Way; 2]),
    /// One end ran out of new positions.
    Unreachable,
    TooFar,
}

pub struct Budget {
    pub kept: usize,
    /// Once that many positions are kept, the last level goes on until so many have been looked at in all.
    pub looks: usize,
}

/// The positions within some distance of one end, the nearest first. All but the last level are known by their hashes.
struct Side<T> {
    /// Those of the last level, one after another.
    frontier: Vec<T>,
    /// Each position's forerunner and the move from there. An end has its own number, and no move.
    links: Vec<(u32, Option<u16>)>,
    by_hash: HashMap<u64, u32, foldhash::fast::FixedState>,
}

fn hash<T: Hash>(position: &[T]) -> u64 {
    FixedState::default().hash_one(position)
}

impl<T: Copy + Hash> Side<T> {
    fn new(ends: &[Vec<T>]) -> Self {
        let mut side = Self { frontier: Vec::new(), links: Vec::new(), by_hash: HashMap::default() };
        (0..).zip(ends).for_each(|(number, end)| side.add(end, hash(end), (number, None)));
        side
    }

    fn add(&mut self, position: &[T], hash: u64, link: (u32, Option<u16>)) {
        let index = self.links.len() as u32;
        if *self.by_hash.entry(hash).or_insert(index) == index {
            self.links.push(link);
            self.frontier.extend_from_slice(position);
        }
    }

    fn way_to(&self, mut index: u32, last: Option<usize>) -> Way {
        let mut moves = Vec::from_iter(last);
        while let (from, Some(step)) = self.links[index as usize] {
            moves.push(step.into());
            index = from;
        }
        moves.reverse();
        Way { end: self.links[index as usize].0 as usize, moves }
    }
}

/// `make` is given a position, one of so many `moves`, and a copy of the position to make the move on. It may refuse,
/// but whatever it allows can be undone by one move. All positions are equally long.
pub fn meet<T: Copy + Hash>(
    [starts, goals]: [&[Vec<T>]; 2],
    moves: usize,
    make: impl Fn(&[T], usize, &mut [T]) -> bool,
    budget: Budget,
    job: &Job,
) -> Fallible<Meeting> {
    let (mut forward, mut backward) = (Side::new(starts), Side::new(goals));
    for (end, start) in starts.iter().enumerate() {
        if let Some(&met) = backward.by_hash.get(&hash(start)) {
            return Ok(Meeting::Met([Way { end, moves: Vec::new() }, backward.way_to(met, None)]));
        }
    }
    let (mut next, mut looks) = (starts.first().cloned().unwrap_or_default(), 0);
    while !forward.frontier.is_empty() && !backward.frontier.is_empty() {
        let is_forward = forward.frontier.len() < backward.frontier.len();
        let (ours, theirs) = if is_forward { (&mut forward, &backward) } else { (&mut backward, &forward) };
        let is_full = |ours: &Side<T>| ours.links.len() + theirs.links.len() >= budget.kept;
        let frontier = std::mem::take(&mut ours.frontier);
        let first = ours.links.len() - frontier.len() / next.len();
        for (index, position) in (first as u32..).zip(frontier.chunks(next.len())) {
            job.check()?;
            for step in 0..moves {
                next.copy_from_slice(position);
                let Some(hash) = make(position, step, &mut next).then(|| hash(&next)) else { continue };
                if let Some(&met) = theirs.by_hash.get(&hash) {
                    let (one, other) = (ours.way_to(index, Some(step)), theirs.way_to(met, None));
                    return Ok(Meeting::Met(if is_forward { [one, other] } else { [other, one] }));
                } else if !is_full(ours) {
                    ours.add(&next, hash, (index, Some(step as u16)));
                }
            }
            looks += moves;
            if is_full(ours) && looks > budget.looks {
                break;
            }
        }
        if is_full(ours) {
            return Ok(Meeting::TooFar);
        }
    }
    Ok(Meeting::Unreachable)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Move `n` swaps the items at `n` and `n + 1`.
    fn sorted(start: &[u8], goals: &[Vec<u8>], moves: usize, kept: usize) -> Meeting {
        let swap = |_: &[u8], step: usize, row: &mut [u8]| {
            row.swap(step, step + 1);
            true
        };
        meet([&[start.to_vec()], goals], moves, swap, Budget { kept, looks: 0 }, &Job::default()).unwrap()
    }

    #[test]
    fn the_way_to_the_nearest_goal_has_a_swap_for_each_inversion() {
        let goals = [vec![5, 4, 3, 2, 1, 0], vec![0, 1, 2, 3, 4, 5]];
        for (start, inversions) in [([0, 1, 2, 3, 4, 5], 0), ([1, 0, 2, 3, 4, 5], 1), ([3, 0, 2, 5, 1, 4], 6)] {
            let Meeting::Met([there, back]) = sorted(&start, &goals, 5, 1000) else { panic!("{start:?}") };
            let mut row = start;
            there.moves.iter().chain(back.moves.iter().rev()).for_each(|&step| row.swap(step, step + 1));
            assert_eq!((&row[..], back.end, there.moves.len() + back.moves.len()), (&goals[1][..], 1, inversions));
        }
    }

    #[test]
    fn it_tells_no_way_from_a_long_one() {
        let (start, goals) = ([5, 4, 3, 2, 1, 0], [vec![0, 1, 2, 3, 4, 5]]);
        assert!(matches!(sorted(&start, &goals, 4, 1000), Meeting::Unreachable));
        assert!(matches!(sorted(&start, &goals, 5, 100), Meeting::TooFar));
    }
}
