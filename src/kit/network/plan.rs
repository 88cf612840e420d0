//! A tile's sides are numbered anticlockwise from the right, and its *arms* are a set of sides, a bit for each.

use crate::bits::ones;
use crate::{Grid, loops};

pub type Arms = u8;

pub const RIGHT: usize = 0;
pub const UP: usize = 1;
pub const LEFT: usize = 2;
pub const DOWN: usize = 3;
pub const SIDE_NAMES: [&str; 4] = ["right", "up", "left", "down"];

#[inline]
pub fn opposite(side: usize) -> usize {
    side ^ 2
}

pub fn sides(arms: Arms) -> impl Iterator<Item = usize> + Clone {
    ones(arms.into())
}

/// The ways that the wires point, such as "up left".
pub fn arms_in_words(arms: Arms) -> String {
    let ways = [(UP, "up"), (RIGHT, "right"), (DOWN, "down"), (LEFT, "left")];
    let ways: Vec<&str> = ways.into_iter().filter(|&(side, _)| has(arms, side)).map(|(_, way)| way).collect();
    if ways.is_empty() { "empty".to_owned() } else { ways.join(" ") }
}

pub fn has(arms: Arms, side: usize) -> bool {
    arms >> side & 1 == 1
}

/// After that many quarter turns anticlockwise.
pub fn turned(arms: Arms, quarters: u8) -> Arms {
    (arms * 0x11).rotate_left(quarters.into()) & 15
}

/// The next cell on that side, round the edge of the grid if need be.
pub fn wrapped(grid: Grid, cell: usize, side: usize) -> usize {
    let (x, y) = grid.place(cell);
    let (dx, dy) = [(1, 0), (0, grid.height - 1), (grid.width - 1, 0), (0, 1)][side];
    (y + dy) % grid.height * grid.width + (x + dx) % grid.width
}

/// What lies round each tile.
pub struct Plan {
    pub grid: Grid,
    pub wraps: bool,
    pub next: Vec<[usize; 4]>,
    pub walls: Vec<Arms>,
}

impl Plan {
    pub fn new(grid: Grid, wraps: bool) -> Self {
        let next = (0..grid.area()).map(|cell| [RIGHT, UP, LEFT, DOWN].map(|side| wrapped(grid, cell, side)));
        let mut plan = Self { grid, wraps, next: next.collect(), walls: vec![0; grid.area()] };
        // A tile cannot be its own neighbour.
        if !wraps || grid.height == 1 {
            (0..grid.width).for_each(|x| plan.build_wall(x, UP));
        }
        if !wraps || grid.width == 1 {
            (0..grid.height).for_each(|y| plan.build_wall(y * grid.width, LEFT));
        }
        plan
    }

    pub fn build_wall(&mut self, cell: usize, side: usize) {
        self.walls[cell] |= 1 << side;
        self.walls[self.next[cell][side]] |= 1 << opposite(side);
    }

    /// The arms of a tile that meet a neighbour's.
    pub fn links(&self, tiles: &[Arms], cell: usize) -> Arms {
        let met =
            sides(tiles[cell] & !self.walls[cell]).filter(|&side| has(tiles[self.next[cell][side]], opposite(side)));
        met.fold(0, |links, side| links | 1 << side)
    }

    /// Each loop's links, as a cell and its right or lower side.
    pub fn loops(&self, tiles: &[Arms]) -> Vec<Vec<(usize, usize)>> {
        let onward = |cell| sides(self.links(tiles, cell) & (1 << RIGHT | 1 << DOWN)).map(move |side| (cell, side));
        let links: Vec<_> = (0..tiles.len()).flat_map(onward).collect();
        let edges: Vec<_> = links.iter().map(|&(cell, side)| (cell, self.next[cell][side])).collect();
        loops(tiles.len(), &edges).into_iter().map(|edges| edges.into_iter().map(|e| links[e]).collect()).collect()
    }

    /// Which tiles are wired to `source`.
    pub fn powered(&self, tiles: &[Arms], source: usize) -> Vec<bool> {
        let (mut powered, mut waiting) = (vec![false; tiles.len()], vec![source]);
        while let Some(cell) = waiting.pop() {
            if !std::mem::replace(&mut powered[cell], true) {
                waiting.extend(sides(self.links(tiles, cell)).map(|side| self.next[cell][side]));
            }
        }
        powered
    }

    /// Blank tiles, which only a typed ID has, take no part.
    pub fn is_solved(&self, tiles: &[Arms]) -> bool {
        if (0..tiles.len()).any(|cell| self.links(tiles, cell) != tiles[cell]) {
            return false;
        }
        let powered = self.powered(tiles, tiles.iter().position(|&arms| arms != 0).unwrap_or(0));
        tiles.iter().zip(powered).all(|(&arms, powered)| powered || arms == 0) && self.loops(tiles).is_empty()
    }
}
