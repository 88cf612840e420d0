//! Bulges and interior loops too long for a table, for a whole row at once.

use super::lanes::{Lanes, NEVER, WIDEST};
use crate::energy::{Energy, Face, LONGEST_LOOP, asymmetry, bulge_length, interior_length};
use crate::shape::{LEAST_SPAN, LONGEST_STRAND};

/// How many rows a loop can reach over.
const RING: usize = LONGEST_LOOP + 2;
/// Room before column 0, so that a vector may reach back past it.
const MARGIN: usize = RING + WIDEST;
/// Fixed, so that the inner loop needs neither multiplications nor bounds checks. Unused columns are never touched.
/// An odd number of cache lines spreads the rows over the cache.
const STRIDE: usize = (((MARGIN + LONGEST_STRAND) / WIDEST) | 1) * WIDEST;

/// The kinds of long loop. Each adds its own energy for the pair at either end.
const BULGE: usize = 0;
const ONE_BY_N: usize = 1;
const INTERIOR: usize = 2;

/// By the number of unpaired bases: the cost of each kind, and the asymmetry with two of them on one side.
const COSTS: [[Energy; 4]; LONGEST_LOOP + 1] = {
    let mut costs = [[NEVER; 4]; LONGEST_LOOP + 1];
    let mut size = 4;
    while size <= LONGEST_LOOP {
        // 2x2 and 2x3 loops have energies of their own.
        let interior = if size > 5 { interior_length(size) } else { NEVER };
        costs[size] = [bulge_length(size), interior_length(size) + asymmetry(size - 2), interior, asymmetry(size - 4)];
        size += 1;
    }
    costs
};

pub struct LongLoops {
    /// For each of the latest rows and each kind: a pair's energy plus what it adds as the inner end of a loop.
    inner: Vec<Energy>,
    /// For each count of unpaired bases: the best inner end and asymmetry with at least two of them on each side.
    /// One row on and one column back, two fewer bases reach the same inner pairs with the same asymmetry, so only
    /// the two most lopsided loops are new (Lyngsø, Zuker and Pedersen, 1999).
    by_size: Vec<Energy>,
    /// For each kind, this row's best loops, short of what the closing pair adds.
    best: Vec<Energy>,
}

impl Default for LongLoops {
    fn default() -> Self {
        let rows = |count: usize| vec![0; (count + 1) * STRIDE];
        Self { inner: rows(3 * RING), by_size: rows(RING), best: rows(3) }
    }
}

#[inline(always)]
fn start(row: usize, kind: usize) -> usize {
    (row % RING * 3 + kind) * STRIDE
}

impl LongLoops {
    pub fn prepare(&mut self, length: usize) {
        let rows = self.by_size.chunks_mut(STRIDE).chain(self.best.chunks_mut(STRIDE));
        rows.for_each(|row| row[..MARGIN + length].fill(NEVER));
    }

    /// Finds the best loops that begin in row `i`, once all later rows have been entered.
    #[inline(always)]
    pub fn find<V: Lanes>(&mut self, i: usize, length: usize) {
        // From the last column down, and the largest size down, so that `by_size` can be updated in place.
        let mut end = length;
        while end > i + LEAST_SPAN + 5 {
            let most = (end - 1 - i - LEAST_SPAN - 2).min(LONGEST_LOOP);
            let column = MARGIN + end - V::COUNT;
            let inner = &self.inner[column - RING..][..3 * RING * STRIDE];
            let by_size = &mut self.by_size[column - 1..][..RING * STRIDE];
            let at = |kind: usize, five: usize, three: usize| start(i + 1 + five, kind) + RING - 1 - three;
            let three = V::load(inner, at(BULGE, 0, 3)).least(V::load(inner, at(BULGE, 3, 0)));
            let mut best = [three.plus(V::splat(bulge_length(3))), V::splat(NEVER), V::splat(NEVER)];
            for size in (4..most + 1).rev() {
                // A kind's number is also the number of unpaired bases on its short side.
                for kind in [BULGE, ONE_BY_N, INTERIOR] {
                    let (one_way, other_way) = (at(kind, kind, size - kind), at(kind, size - kind, kind));
                    let mut loops = V::load(inner, one_way).least(V::load(inner, other_way));
                    if kind == INTERIOR {
                        loops = loops.plus(V::splat(COSTS[size][3])).least(V::load(by_size, (size - 2) * STRIDE));
                        loops.store(by_size, size * STRIDE + 1);
                    }
                    best[kind] = best[kind].least(loops.plus(V::splat(COSTS[size][kind])));
                }
            }
            for kind in [BULGE, ONE_BY_N, INTERIOR] {
                best[kind].store(&mut self.best, kind * STRIDE + column);
            }
            end = end.saturating_sub(V::COUNT);
        }
    }

    /// The best long loop that the pair in column `j` of the present row closes.
    #[inline(always)]
    pub fn closed_by(&self, j: usize, outer: &Face) -> Energy {
        let best = &self.best[MARGIN + j..][..3 * STRIDE];
        (best[BULGE * STRIDE] + outer.bare)
            .min(best[ONE_BY_N * STRIDE] + outer.one_by_n)
            .min(best[INTERIOR * STRIDE] + outer.interior)
    }

    #[inline(always)]
    pub fn begin_row(&mut self, i: usize, length: usize) {
        for kind in [BULGE, ONE_BY_N, INTERIOR] {
            self.inner[start(i, kind)..][i..MARGIN + length].fill(NEVER);
        }
    }

    #[inline(always)]
    pub fn enter(&mut self, i: usize, j: usize, closed: Energy, face: &Face) {
        let inner = &mut self.inner[start(i, 0) + MARGIN + j..][..3 * STRIDE];
        inner[BULGE * STRIDE] = closed + face.bare;
        inner[ONE_BY_N * STRIDE] = closed + face.one_by_n;
        inner[INTERIOR * STRIDE] = closed + face.interior;
    }
}
