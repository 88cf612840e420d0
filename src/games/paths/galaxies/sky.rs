//! The dots, and the pairs of cells that each could have on an empty board.

use std::ops::Range;
use std::sync::Arc;

use kit::edges::Edges;
use kit::prelude::*;

/// Its column and row are in half steps.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Dot {
    pub x: usize,
    pub y: usize,
    pub is_black: bool,
}

impl Dot {
    /// The cell that a half turn about the dot makes of another.
    #[inline]
    pub fn mirror(self, grid: Grid, cell: usize) -> Option<usize> {
        let (x, y) = grid.place(cell);
        grid.cell(self.x.wrapping_sub(x + 1), self.y.wrapping_sub(y + 1))
    }

    /// The one, two or four cells that it lies on.
    pub fn cells(self, grid: Grid) -> impl Iterator<Item = usize> {
        let span = |at: usize| (at - 1) / 2..at / 2 + 1;
        span(self.y).flat_map(move |y| span(self.x).map(move |x| y * grid.width + x))
    }

    /// The last of those cells, which stands for the dot.
    pub fn home(self, grid: Grid) -> usize {
        self.y / 2 * grid.width + self.x / 2
    }

    pub fn is_in_a_cell(self) -> bool {
        self.x % 2 == 1 && self.y % 2 == 1
    }
}

/// A cell and its mirror image, which a dot has together or not at all.
#[derive(Clone, Copy)]
pub struct Pair {
    pub dot: usize,
    pub cells: [usize; 2],
    /// The dot's pair that holds the first cell's neighbour, in each direction.
    pub next: [Option<u32>; 4],
}

pub struct Sky {
    pub edges: Arc<Edges>,
    pub dots: Vec<Dot>,
    /// The dot that lies on each cell.
    pub touching: Vec<Option<usize>>,
    /// Dot by dot, from the dot outwards.
    pub pairs: Vec<Pair>,
    /// Where each dot's pairs begin.
    dot_starts: Vec<usize>,
    /// The pairs that hold each cell.
    by_cell: Lists,
}

impl Sky {
    pub fn new(edges: Arc<Edges>, dots: Vec<Dot>) -> Fallible<Self> {
        let (grid, mut touching) = (edges.grid, vec![None; edges.grid.area()]);
        for (index, dot) in dots.iter().enumerate() {
            if let Some(cell) = dot.cells(grid).find(|&cell| touching[cell].replace(index).is_some()) {
                return Err(error!("two dots lie on {}", grid.name(cell)));
            }
        }
        let (pairs, dot_starts) = (Vec::with_capacity(2 * grid.area()), vec![0]);
        let mut sky = Self { edges, dots, touching, pairs, dot_starts, by_cell: Lists::default() };
        let mut latest = vec![None; grid.area()];
        (0..sky.dots.len()).for_each(|dot| sky.spread(dot, &mut latest));
        sky.index_cells();
        Ok(sky)
    }

    /// Adds a dot's pairs. `latest` is the last pair of any dot to hold each cell.
    fn spread(&mut self, dot: usize, latest: &mut [Option<u32>]) {
        let (grid, centre, start) = (self.edges.grid, self.dots[dot], self.pairs.len());
        let mut pair_of = |pairs: &mut Vec<Pair>, cell: usize| {
            let is_free = |cell: usize| self.touching[cell].is_none_or(|other| other == dot);
            if latest[cell].is_none_or(|pair| (pair as usize) < start) {
                let mirror = is_free(cell).then(|| centre.mirror(grid, cell))?.filter(|&mirror| is_free(mirror))?;
                [latest[cell], latest[mirror]] = [Some(pairs.len() as u32); 2];
                pairs.push(Pair { dot, cells: [cell, mirror], next: [None; 4] });
            }
            latest[cell]
        };
        pair_of(&mut self.pairs, centre.home(grid));
        let mut index = start;
        while let Some(&Pair { cells: [cell, _], .. }) = self.pairs.get(index) {
            let next = Direction::ALL.map(|side| pair_of(&mut self.pairs, self.edges.side(cell, side)?.1));
            self.pairs[index].next = next;
            index += 1;
        }
        self.dot_starts.push(index);
    }

    fn index_cells(&mut self) {
        let cells = |&Pair { cells, .. }: &Pair| cells.into_iter().take(if cells[0] == cells[1] { 1 } else { 2 });
        let held = self.pairs.iter().enumerate().flat_map(|(index, pair)| cells(pair).map(move |cell| (cell, index)));
        self.by_cell = Lists::new(self.touching.len(), held);
    }

    #[inline]
    pub fn pairs_of(&self, dot: usize) -> Range<usize> {
        self.dot_starts[dot]..self.dot_starts[dot + 1]
    }

    #[inline]
    pub fn pairs_at(&self, cell: usize) -> impl Iterator<Item = usize> {
        self.by_cell[cell].iter().copied()
    }

    pub fn pair(&self, cell: usize, dot: usize) -> Option<usize> {
        self.pairs_at(cell).find(|&pair| self.pairs[pair].dot == dot)
    }

    /// Whether the dot lies on that pair's cells.
    pub fn is_core(&self, pair: usize) -> bool {
        self.touching[self.pairs[pair].cells[0]].is_some()
    }

    pub fn dot_at(&self, x: usize, y: usize) -> Option<usize> {
        self.touching[self.edges.grid.cell(x / 2, y / 2)?].filter(|&dot| (self.dots[dot].x, self.dots[dot].y) == (x, y))
    }

    /// Whether a line on the edge would touch a dot.
    pub fn is_on_a_dot(&self, edge: usize) -> bool {
        let [first, second] = self.edges.cells(edge).map(|cell| self.touching[cell]);
        first.is_some() && first == second
    }
}

pub fn dot_name(dot: usize) -> TargetId {
    TargetId::Numbered("dot", dot)
}
