//! New boards: regions grown from random dots, and grown afresh round the cells where the ladder stalls.

use std::sync::Arc;

use kit::edges::Edges;
use kit::facts::Logic;
use kit::prelude::*;

use super::codec::describe;
use super::ladder::Unlined;
use super::params::{NORMAL, Params, UNREASONABLE};
use super::sky::{Dot, Sky};

const MOST_TRIES: usize = 20_000;
/// The smallest grids have no Unreasonable board, and get a Normal one after so many tries.
const MOST_UNREASONABLE_TRIES: usize = 3000;
/// With more cells than this left open, a board is seldom unique and dear to search.
const MOST_SEARCHED: usize = 80;

struct Growth<'a> {
    edges: &'a Edges,
    dots: Vec<Dot>,
    owners: Vec<Option<Dot>>,
    frontier: Vec<usize>,
}

impl Growth<'_> {
    fn take(&mut self, cell: usize, dot: Dot) {
        self.owners[cell] = Some(dot);
        self.frontier.extend(self.edges.sides(cell).map(|(_, beyond)| beyond).filter(|&it| self.owners[it].is_none()));
    }

    /// Grows a region, unless the dot's cells are taken or it would have only one.
    fn grow(&mut self, dot: Dot, mut pairs: usize, random: &mut Random) -> bool {
        let grid = self.edges.grid;
        let is_inner = (1..2 * grid.width).contains(&dot.x) && (1..2 * grid.height).contains(&dot.y);
        if !is_inner || dot.cells(grid).any(|cell| self.owners[cell].is_some()) {
            return false;
        }
        self.frontier.clear();
        dot.cells(grid).for_each(|cell| self.take(cell, dot));
        let mut is_single = dot.is_in_a_cell();
        while pairs > 0 && !self.frontier.is_empty() {
            let cell = self.frontier.swap_remove(random.below(self.frontier.len()));
            let is_free = |cell: usize| self.owners[cell].is_none();
            if let Some(mirror) = dot.mirror(grid, cell).filter(|&mirror| is_free(cell) && is_free(mirror)) {
                self.take(cell, dot);
                self.owners[mirror] = Some(dot);
                (pairs, is_single) = (pairs - 1, false);
            }
        }
        !is_single
    }

    fn fill(&mut self, random: &mut Random) {
        let grid = self.edges.grid;
        let mut free: Vec<usize> = (0..grid.area()).filter(|&cell| self.owners[cell].is_none()).collect();
        random.shuffle(&mut free);
        let most_pairs = (9 * grid.area().isqrt() / 4).min(40);
        for cell in free {
            if self.owners[cell].is_some() {
                continue;
            }
            let ((x, y), first, pairs) = (grid.place(cell), random.below(9), 1 + random.below(most_pairs));
            let near = |place: usize| Dot { x: 2 * x + place % 3, y: 2 * y + place / 3 % 3, is_black: false };
            let grown = (0..9).map(|turn| near(first + 4 * turn)).find(|&dot| {
                self.owners[cell] = None;
                self.grow(dot, pairs, random)
            });
            let dot = grown.unwrap_or(near(4));
            self.owners[cell] = Some(dot);
            self.dots.push(dot);
        }
    }

    /// Removes the regions that touch some of the cells.
    fn thin_out(&mut self, cells: &[usize], random: &mut Random) {
        let grid = self.edges.grid;
        let mut is_gone = vec![false; grid.area()];
        for _ in 0..=cells.len() / 8 {
            let around = grid.around(cells[random.below(cells.len())]);
            around.filter_map(|cell| self.owners[cell]).for_each(|dot| is_gone[dot.home(grid)] = true);
        }
        self.dots.retain(|&dot| !is_gone[dot.home(grid)]);
        self.owners.iter_mut().for_each(|owner| *owner = owner.filter(|&dot| !is_gone[dot.home(grid)]));
    }
}

pub fn generate(params: &mut Params, random: &mut Random, job: &Job) -> Fallible<String> {
    let (edges, area) = (Arc::new(Edges::new(params.grid)), params.grid.area());
    let mut growth = Growth { edges: &edges, dots: Vec::new(), owners: vec![None; area], frontier: Vec::new() };
    for tries in 0..MOST_TRIES {
        job.check()?;
        if tries == MOST_UNREASONABLE_TRIES {
            params.level = NORMAL;
        }
        growth.fill(random);
        let logic = Unlined(Sky::new(edges.clone(), growth.dots.clone())?);
        let (sky, mut facts) = (&logic.0, logic.blank());
        // The regions are a solution, so no rule can break.
        let _ = logic.climb(&mut facts, NORMAL);
        let open: Vec<usize> = (0..area).filter(|&cell| sky.pairs_at(cell).any(|it| facts.is_open(it))).collect();
        let is_fit = match params.level {
            UNREASONABLE => (1..=MOST_SEARCHED).contains(&open.len()) && logic.search(facts, job)?.is_unique(),
            _ => open.is_empty(),
        };
        // One dot would leave nothing to do.
        if is_fit && sky.dots.len() > 1 {
            return Ok(describe(params.grid, &sky.dots));
        }
        // Repairs favour small regions, so a board that is too easy is not built on.
        if open.is_empty() {
            growth.dots.clear();
            growth.owners.fill(None);
        } else {
            growth.thin_out(&open, random);
        }
    }
    Err(error!("no board turned up in the limit of {MOST_TRIES} tries; choose another size"))
}
