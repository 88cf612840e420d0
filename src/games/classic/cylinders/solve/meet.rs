//! A shortest solution, where many positions count as one.

use std::hash::Hash;

use kit::meeting::{self, Budget, Meeting, Way};
use kit::prelude::*;

pub struct Graph<'a, T, M> {
    pub moves: &'a [M],
    /// It may refuse a move, but whatever it allows can be undone by one move.
    pub make: &'a dyn Fn(&mut [T], M) -> bool,
    /// Makes the same of all positions that need not be told apart.
    pub canonical: &'a dyn Fn(&mut [T]),
}

/// The fewest moves from the start to any goal. Nothing if there is no way, or none shows within `kept` positions.
pub fn meet<T: Copy + Eq + Hash, M: Copy>(
    Graph { moves, make, canonical }: Graph<T, M>,
    mut start: Vec<T>,
    goals: Vec<Vec<T>>,
    kept: usize,
    job: &Job,
) -> Fallible<Option<Vec<M>>> {
    let plain = |mut cells: Vec<T>| {
        canonical(&mut cells);
        cells
    };
    let (starts, goals) = ([plain(start.clone())], Vec::from_iter(goals.into_iter().map(plain)));
    let onward = |_: &[T], step: usize, cells: &mut [T]| make(cells, moves[step]).then(|| canonical(cells)).is_some();
    let meeting = meeting::meet([&starts, &goals], moves.len(), onward, Budget { kept, looks: 0 }, job)?;
    let Meeting::Met([there, back]) = meeting else { return Ok(None) };
    // The moves were made on canonical positions, so the real ones are found again from those.
    let after =
        |cells: &[T], step: M| Some(cells.to_vec()).and_then(|mut cells| make(&mut cells, step).then_some(cells));
    let passed = |ends: &[Vec<T>], way: Way| {
        let mut steps = way.moves.into_iter();
        Vec::from_iter(std::iter::successors(Some(ends[way.end].clone()), |it| {
            after(it, moves[steps.next()?]).map(plain)
        }))
    };
    let way = passed(&starts, there).into_iter().skip(1).chain(passed(&goals, back).into_iter().rev().skip(1));
    let step_to = |wanted: Vec<T>| {
        let mut nexts = moves.iter().filter_map(|&step| Some((step, after(&start, step)?)));
        let (step, next) = nexts.find(|(_, next)| plain(next.clone()) == wanted)?;
        start = next;
        Some(step)
    };
    Ok(way.map(step_to).collect())
}
