//! A beam search: after each jump it keeps the positions whose pegs lie closest together and nearest the middle.
//!
//! A beam that fails is followed by a wider one, to which the holes where pegs were stranded look worse. One that never
//! had to drop a position has tried every line of play, and so proves a loss.

use kit::prelude::*;

use super::rows::{self, ROWS, Rows, STRIDE, lines, site};
use super::rules::Jump;

/// Budgets, in jumps looked at. A small generated board is won within the smaller.
pub const THOROUGH: usize = 9_000_000;
pub const GLANCE: usize = 1_000_000;

// What two pegs side by side and corner to corner are worth, and what a peg with no neighbour costs.
const BESIDE: i32 = 64;
const DIAGONAL: i32 = 32;
const ALONE: i32 = 160;
/// What a peg costs one step from the middle. It grows as the distance to the power of 1.5.
const AFAR: usize = 16;

#[derive(Debug, PartialEq)]
pub enum Outcome {
    Won(Vec<Jump>),
    Lost,
    GaveUp,
}

/// A position, as a jump from one that is in the beam.
#[derive(Clone, Copy, Default)]
struct Offer {
    cost: i32,
    parent: u32,
    line: [u16; 3],
    hash: u64,
}

struct Search<'a> {
    holes: &'a Rows,
    /// By site: what a peg there costs, and its part in a position's hash.
    costs: Vec<i32>,
    keys: Vec<u64>,
    budget: usize,
}

pub fn search(grid: Grid, holes: &Rows, pegs: &Rows, budget: usize, job: &Job) -> Fallible<Outcome> {
    let last_holes = holes.sites().filter(|&site| colours([site]) == colours(pegs.sites()));
    let middle = site(grid, grid.middle());
    let apart = |site: usize| (site / STRIDE).abs_diff(middle / STRIDE) + (site % STRIDE).abs_diff(middle % STRIDE);
    let Some(last) = last_holes.min_by_key(|&site| apart(site)) else { return Ok(Outcome::Lost) };
    let mut random = Random::new("pegs");
    let keys = (0..(grid.height + 2) * STRIDE).map(|_| random.bits()).collect();
    let mut search = Search { holes, costs: costs(holes, if holes.has(middle) { middle } else { last }), keys, budget };
    let mut width = 3;
    loop {
        match search.beam(grid, pegs, width, job)? {
            Outcome::GaveUp if search.budget > 0 => width += width * 2 / 3,
            outcome => return Ok(outcome),
        }
    }
}

/// Colour the diagonals of either slope with three colours in turn. A jump changes the count of pegs on each by one,
/// so it never changes which counts have the same parity.
fn colours(sites: impl IntoIterator<Item = usize>) -> usize {
    let code = |diagonal: usize| diagonal % 3 + 1;
    let both = |site: usize| code(site / STRIDE + site % STRIDE) << 2 | code(2 * (site / STRIDE) + site % STRIDE);
    sites.into_iter().fold(0, |sum, site| sum ^ both(site))
}

fn costs(holes: &Rows, middle: usize) -> Vec<i32> {
    let (mut costs, mut unseen, mut queue) = (vec![0; ROWS * STRIDE], *holes, vec![(middle, 0_usize)]);
    unseen.flip(middle);
    for next in 0.. {
        let Some(&(site, steps)) = queue.get(next) else { break };
        costs[site] = (AFAR * AFAR * steps.pow(3)).isqrt() as i32;
        for neighbour in [site - 1, site + 1, site - STRIDE, site + STRIDE] {
            if unseen.has(neighbour) {
                unseen.flip(neighbour);
                queue.push((neighbour, steps + 1));
            }
        }
    }
    costs
}

/// The pegs within three cells of a site, as a byte for each row. They hold all that a jump over it changes.
#[inline]
fn pegs_round(Rows(pegs): &Rows, site: usize) -> u64 {
    let row =
        |y: usize| pegs.get((site / STRIDE + y).wrapping_sub(3)).map_or(0, |row| row << 3 >> (site % STRIDE) & 127);
    (0..7).fold(0, |near, y| near | u64::from(row(y)) << (8 * y))
}

/// What a peg at that bit of such a square is worth for the pegs round it.
#[inline]
fn company(near: u64, bit: usize) -> i32 {
    const ACROSS: [i32; 8] = [0, BESIDE, 0, BESIDE, BESIDE, 2 * BESIDE, BESIDE, 2 * BESIDE];
    const NEXT_ROW: [i32; 8] = {
        let (one, two) = (DIAGONAL, 2 * DIAGONAL);
        [0, one, BESIDE, BESIDE + one, one, two, BESIDE + one, BESIDE + two]
    };
    let three = |middle: usize| (near >> (middle - 1) & 7) as usize;
    NEXT_ROW[three(bit - 8)] + ACROSS[three(bit)] + NEXT_ROW[three(bit + 8)]
}

/// How many pegs of such a square have no neighbour. Those on its rim are alike before a jump and after.
#[inline]
fn alone(near: u64) -> i32 {
    (near & !(near << 1 | near >> 1 | near << 8 | near >> 8)).count_ones() as i32
}

impl Search<'_> {
    fn beam(&mut self, grid: Grid, start: &Rows, width: usize, job: &Job) -> Fallible<Outcome> {
        // `kept` has every position that was ever in the beam, whose own positions are the last of them.
        let (mut beam, mut next, mut kept) = (vec![*start], Vec::new(), vec![Offer::default()]);
        let (mut offers, mut seen, mut is_whole) = (Vec::new(), vec![0; (16 * width).next_power_of_two()], true);
        for _ in 1..start.count() {
            let first = kept.len() - beam.len();
            for (index, pegs) in beam.iter().enumerate() {
                job.check()?;
                if self.budget == 0 {
                    return Ok(Outcome::GaveUp);
                }
                self.offer(pegs, first + index, kept[first + index], &mut seen, &mut offers);
            }
            if offers.is_empty() {
                self.blame(&beam);
                return Ok(if is_whole { Outcome::Lost } else { Outcome::GaveUp });
            }
            if offers.len() > width {
                // The order is total and the survivors are sorted, so no version of the library chooses otherwise.
                offers.select_nth_unstable_by_key(width, |offer| (offer.cost, offer.hash, offer.parent));
                offers.truncate(width);
                offers.sort_unstable_by_key(|offer| (offer.hash, offer.parent));
                is_whole = false;
            }
            next.clear();
            for offer in &offers {
                let mut pegs = beam[offer.parent as usize - first];
                offer.line.into_iter().for_each(|site| pegs.flip(site.into()));
                next.push(pegs);
            }
            kept.append(&mut offers);
            std::mem::swap(&mut beam, &mut next);
        }
        let (mut jumps, mut number) = (Vec::new(), kept.len() - 1);
        while number > 0 {
            let [to, _, from] = kept[number].line.map(|site| rows::cell(grid, site.into()));
            jumps.push(Jump { from, to });
            number = kept[number].parent as usize;
        }
        jumps.reverse();
        Ok(Outcome::Won(jumps))
    }

    /// `seen` forgets a hash when another takes its place, which only lets a position in twice.
    fn offer(&mut self, pegs: &Rows, number: usize, parent: Offer, seen: &mut [u64], offers: &mut Vec<Offer>) {
        lines([&self.holes.without(pegs), pegs, pegs], |line @ [to, over, from]| {
            self.budget = self.budget.saturating_sub(1);
            let hash = parent.hash ^ self.keys[to] ^ self.keys[over] ^ self.keys[from];
            if std::mem::replace(&mut seen[hash as usize & (seen.len() - 1)], hash) == hash {
                return;
            }
            let (before, middle) = (pegs_round(pegs, over), 3 * 8 + 3);
            let step = if to.abs_diff(over) == 1 { 1 } else { 8 };
            let [left, landing] =
                if to < over { [middle + step, middle - step] } else { [middle - step, middle + step] };
            let (lifted, taken) = (before ^ 1 << left, before ^ 1 << left ^ 1 << middle);
            let mut cost = parent.cost + self.costs[to] - self.costs[over] - self.costs[from];
            cost += company(before, left) + company(lifted, middle) - company(taken, landing);
            cost += ALONE * (alone(taken ^ 1 << landing) - alone(before));
            offers.push(Offer { cost, parent: number as u32, line: line.map(|site| site as u16), hash });
        });
    }

    fn blame(&mut self, stranded: &[Rows]) {
        let mut counts = vec![0; self.keys.len()];
        stranded.iter().flat_map(Rows::sites).for_each(|site| counts[site] += AFAR);
        self.costs.iter_mut().zip(counts).for_each(|(cost, count)| *cost += (count / stranded.len()) as i32);
    }
}
