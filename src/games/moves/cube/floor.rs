//! The cells that a solid rolls on. Triangles lie in a grid too, half an edge to a column, whose corners are unused.

use std::ops::Range;

use kit::prelude::*;

use super::solid::Kind;

/// Squares lie `first` by `second`. Triangles fill a hexagon whose sides have those lengths in turn, from the top.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Floor {
    pub kind: Kind,
    pub first: usize,
    pub second: usize,
}

impl Floor {
    pub fn has_squares(self) -> bool {
        self.kind == Kind::Cube
    }

    pub fn grid(self) -> Grid {
        let rows = self.first + self.second;
        match self.kind {
            Kind::Cube => Grid { width: self.first, height: self.second },
            _ => Grid { width: (2 * rows).saturating_sub(1), height: rows },
        }
    }

    /// The columns that a row uses.
    fn columns(self, y: usize) -> Range<usize> {
        let unused = if self.has_squares() { 0 } else { (2 * y + 1).abs_diff(2 * self.second) / 2 };
        unused..self.grid().width - unused
    }

    pub fn has(self, cell: usize) -> bool {
        let (x, y) = self.grid().place(cell);
        self.columns(y).contains(&x)
    }

    pub fn cells(self) -> impl Iterator<Item = usize> {
        let Grid { width, height } = self.grid();
        (0..height).flat_map(move |y| self.columns(y).map(move |x| y * width + x))
    }

    /// As a description numbers them: in each row, the triangles that point down come first.
    pub fn numbered(self) -> Vec<usize> {
        let (grid, mut cells) = (self.grid(), Vec::with_capacity(self.grid().area()));
        for (y, parity) in (0..grid.height).flat_map(|y| [(y, 0), (y, 1)]) {
            let is_due = |x: &usize| parity == if self.has_squares() { 0 } else { (x + y + self.second) % 2 };
            cells.extend(self.columns(y).filter(is_due).map(|x| y * grid.width + x));
        }
        cells
    }

    /// It changes with every roll.
    pub fn parity(self, cell: usize) -> usize {
        let (x, y) = self.grid().place(cell);
        (x + y + self.second) % 2
    }

    pub fn points_down(self, cell: usize) -> bool {
        !self.has_squares() && self.parity(cell) == 0
    }

    /// The ways out of a cell, or of any that points the same way, in the order of the solid's edges.
    pub fn ways(self, points_down: bool) -> &'static [Direction] {
        use Direction::{Down, Left, Right, Up};
        match (self.has_squares(), points_down) {
            (true, _) => &[Down, Left, Up, Right],
            (false, false) => &[Down, Left, Right],
            (false, true) => &[Up, Right, Left],
        }
    }

    /// The edge that a roll goes over, and the cell on which it lands.
    pub fn roll(self, cell: usize, direction: Direction) -> Option<(usize, usize)> {
        let edge = self.ways(self.points_down(cell)).iter().position(|&way| way == direction)?;
        Some((edge, self.grid().step(cell, direction).filter(|&next| self.has(next))?))
    }

    /// The cells in groups that no paint can leave. A tetrahedron has one face for each cell however it gets there,
    /// and an octahedron four faces for the triangles that point up and four for the others.
    pub fn groups(self) -> Vec<Vec<usize>> {
        if matches!(self.kind, Kind::Cube | Kind::Icosahedron) {
            return vec![self.cells().collect()];
        }
        let (grid, count) = (self.grid(), if self.kind == Kind::Tetrahedron { 4 } else { 2 });
        let mut groups: Vec<Vec<usize>> = (0..count).map(|_| Vec::with_capacity(grid.area() / 2 + 1)).collect();
        for y in 0..grid.height {
            for x in self.columns(y) {
                // The four faces take turns along a row, and a roll over a level edge skips one.
                let face = (x + (y + (x + self.second) % 2) / 2 * 2) % 4;
                groups[if count == 4 { face } else { (x + y + self.second) % 2 }].push(y * grid.width + x);
            }
        }
        groups
    }
}
