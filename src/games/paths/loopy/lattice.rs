//! Dots, edges and cells on one grid of sites at half a cell's spacing.
//!
//! A dot has an even column and row, a cell odd ones, and an edge one of each. Every dot and cell thus has its four
//! edges as neighbours. Two rings of unused sites lie round the board, so that no step needs a check.

use kit::prelude::*;

const MARGIN: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lattice {
    pub cells: Grid,
    pub stride: usize,
}

impl Lattice {
    pub fn new(cells: Grid) -> Self {
        Self { cells, stride: 2 * cells.width + 1 + 2 * MARGIN }
    }

    pub fn site_count(self) -> usize {
        self.stride * (2 * self.cells.height + 1 + 2 * MARGIN)
    }

    /// The site that many half cells from the top left dot.
    pub fn site(self, x: usize, y: usize) -> usize {
        (y + MARGIN) * self.stride + x + MARGIN
    }

    pub fn place(self, site: usize) -> (usize, usize) {
        ((site % self.stride).wrapping_sub(MARGIN), (site / self.stride).wrapping_sub(MARGIN))
    }

    pub fn holds(self, site: usize) -> bool {
        let (x, y) = self.place(site);
        x <= 2 * self.cells.width && y <= 2 * self.cells.height
    }

    /// The board's sites, row by row, whose column and row are odd or even as `wanted` likes.
    fn sites(self, wanted: fn(usize, usize) -> bool) -> impl Iterator<Item = usize> {
        let Grid { width, height } = self.cells;
        let row = move |y| (0..=2 * width).filter(move |x| wanted(x % 2, y % 2)).map(move |x| self.site(x, y));
        (0..=2 * height).flat_map(row)
    }

    pub fn dots(self) -> impl Iterator<Item = usize> {
        self.sites(|x, y| x + y == 0)
    }

    pub fn edges(self) -> impl Iterator<Item = usize> {
        self.sites(|x, y| x + y == 1)
    }

    pub fn faces(self) -> impl Iterator<Item = usize> {
        self.sites(|x, y| x + y == 2)
    }

    pub fn is_in_a_row_of_dots(self, site: usize) -> bool {
        (site / self.stride).is_multiple_of(2)
    }

    /// Clockwise from above.
    pub fn around(self, site: usize) -> [usize; 4] {
        [site - self.stride, site + 1, site + self.stride, site - 1]
    }

    /// The two dots that an edge joins.
    pub fn ends(self, edge: usize) -> [usize; 2] {
        let step = if self.is_in_a_row_of_dots(edge) { 1 } else { self.stride };
        [edge - step, edge + step]
    }

    /// The edge between two dots, if they are neighbours.
    pub fn between(self, a: usize, b: usize) -> Option<usize> {
        [2, 2 * self.stride].contains(&a.abs_diff(b)).then_some((a + b) / 2)
    }

    /// Corner `k` of a site lies between its edges `k` and `k + 1`. A cell shares it with this dot, and a dot with
    /// this cell, for which it is corner `k + 2`.
    pub fn across(self, site: usize, corner: usize) -> usize {
        let edges = self.around(site);
        edges[corner] + edges[(corner + 1) % 4] - site
    }

    /// The edges as moves number them: in the order met, going clockwise from the top round each cell in turn.
    pub fn numbered_edges(self) -> Vec<usize> {
        let mut met = vec![false; self.site_count()];
        let edges = self.faces().flat_map(|face| self.around(face));
        edges.filter(|&edge| !std::mem::replace(&mut met[edge], true)).collect()
    }

    /// As the board's text shows an edge that is not unknown.
    pub fn sign(self, edge: usize, mark: Mark) -> Option<char> {
        [None, Some(if self.is_in_a_row_of_dots(edge) { '-' } else { '|' }), Some('x')][mark as usize]
    }

    pub fn name(self, site: usize) -> TargetId {
        let (x, y) = self.place(site);
        match (x % 2, y % 2) {
            (1, 1) => TargetId::Cell(y / 2, x / 2),
            (1, _) => TargetId::Site('h', y / 2, x / 2),
            (_, 1) => TargetId::Site('v', y / 2, x / 2),
            _ => TargetId::Site('p', y / 2, x / 2),
        }
    }

    pub fn names(self, sites: impl IntoIterator<Item = usize>) -> Vec<TargetId> {
        sites.into_iter().map(|site| self.name(site)).collect()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Hash)]
pub enum Mark {
    #[default]
    Unknown,
    Line,
    Cross,
}

impl Mark {
    pub const ALL: [Self; 3] = [Self::Unknown, Self::Line, Self::Cross];

    pub fn of(is_line: bool) -> Self {
        if is_line { Self::Line } else { Self::Cross }
    }

    /// As in moves.
    pub fn letter(self) -> char {
        ['u', 'y', 'n'][self as usize]
    }

    pub fn other(self) -> Self {
        Self::of(self != Self::Line)
    }
}
