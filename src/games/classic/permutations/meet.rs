//! A shortest solution, by searching outwards from both ends.

use kit::meeting::{self, Budget, Meeting};
use kit::prelude::*;

use super::moves::{Moves, Word};
use super::orbit::Orbit;
use super::perm::Kinds;

/// Once the memory is full, the last level may still look at this many times as many positions.
const LOOKS_PER_KEPT: usize = 6;

/// The fewest moves that solve these orbits from any of the starts, unless that takes more than about `bytes` of
/// memory. Each start begins with the kinds of these orbits.
pub fn meet(moves: &Moves, orbits: &[Orbit], starts: &[&[Kinds]], bytes: usize, job: &Job) -> Fallible<Option<Word>> {
    let flat = |all: &[Kinds]| orbits.iter().zip(all).flat_map(|(it, kinds)| &kinds[..it.len()]).copied().collect();
    let goal: Vec<u8> = flat(&orbits.iter().map(|orbit| orbit.kinds).collect::<Vec<_>>());
    let (kept, changes) = (bytes / (goal.len() + 40), changes(moves, orbits));
    let make = |position: &[u8], index: usize, next: &mut [u8]| {
        changes[index].1.iter().for_each(|&(from, to)| next[to] = position[from]);
        true
    };
    let (starts, budget) =
        (Vec::from_iter(starts.iter().map(|it| flat(it))), Budget { kept, looks: LOOKS_PER_KEPT * kept });
    let Meeting::Met(ways) = meeting::meet([&starts, &[goal]], changes.len(), make, budget, job)? else {
        return Ok(None);
    };
    let [there, back] = ways.map(|way| Word::from_iter(way.moves.into_iter().map(|index| changes[index].0)));
    Ok(Some(moves.joined(&[&there, &moves.undone(&back)])))
}

/// The moves that change these orbits, each with where it takes which points, all orbits in one row.
fn changes(moves: &Moves, orbits: &[Orbit]) -> Vec<(u8, Vec<(usize, usize)>)> {
    let change = |step: u8| {
        let (mut change, mut first) = (Vec::new(), 0);
        for orbit in orbits {
            let perm = &orbit.moves[usize::from(step)];
            let moved = (0..orbit.len()).filter(|&point| perm.image(point) != point);
            change.extend(moved.map(|point| (first + point, first + perm.image(point))));
            first += orbit.len();
        }
        (step, change)
    };
    moves.all().map(change).filter(|(_, change)| !change.is_empty()).collect()
}
