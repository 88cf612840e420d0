//! The links between neighbouring cells, each a question: does the line run here?

use std::ops::Range;

use kit::edges::Edges;
pub use kit::network::{DOWN, LEFT, RIGHT, SIDE_NAMES, UP, opposite};
use kit::prelude::*;

/// A cell's sides, in the order of Tatham's direction bits.
const WAYS: [Direction; 4] = [Direction::Right, Direction::Up, Direction::Left, Direction::Down];

/// A bit for each side.
pub type Sides = u8;
pub const ACROSS: Sides = 1 << LEFT | 1 << RIGHT;
pub const UPRIGHT: Sides = 1 << UP | 1 << DOWN;
pub const ALL_SIDES: Sides = ACROSS | UPRIGHT;

/// For each question: a line, a cross or nothing. It may be the player's or the solver's.
pub type Marks = [Option<bool>];

/// A table in one word, as not every processor can count bits.
#[inline]
pub fn count(sides: Sides) -> usize {
    (0x4332_3221_3221_2110_u64 >> (4 * sides) & 7) as usize
}

#[inline]
pub fn each_side(sides: Sides) -> impl Iterator<Item = usize> + Clone {
    ones(sides.into())
}

/// A link has the number of the edge that it crosses, counted on from `first`.
///
/// Two questions follow the links and stand for the sides on the border, so that no cell is a special case:
/// the wall, which never has a line, and the gate, which always has one.
#[derive(Clone)]
pub struct Links {
    pub grid: Grid,
    /// The questions before it are the cells, if a game asks about those.
    first: usize,
    around: Vec<[u16; 4]>,
    /// The left or upper cell comes first.
    ends: Vec<[u16; 2]>,
}

impl Links {
    pub fn new(grid: Grid, first: usize) -> Self {
        let edges = Edges::new(grid);
        let question = |cell, way| (first + edges.side(cell, way).map_or(edges.count(), |(edge, _)| edge)) as u16;
        let around = (0..grid.area()).map(|cell| WAYS.map(|way| question(cell, way))).collect();
        let ends = edges.all().map(|edge| edges.cells(edge).map(|cell| cell as u16)).collect();
        Self { grid, first, around, ends }
    }

    /// Lets the line through the border at each of those cells and sides.
    pub fn with_gates(mut self, gates: [(usize, usize); 2]) -> Self {
        let gate = self.all().end as u16 + 1;
        gates.into_iter().for_each(|(cell, side)| self.around[cell][side] = gate);
        self
    }

    #[inline]
    pub fn all(&self) -> Range<usize> {
        self.first..self.first + self.ends.len()
    }

    pub fn questions(&self) -> usize {
        self.all().end + 2
    }

    /// The answers for the wall and the gate.
    pub fn border(&self) -> [(usize, bool); 2] {
        [(self.all().end, false), (self.all().end + 1, true)]
    }

    pub fn unmarked(&self) -> Vec<Option<bool>> {
        let mut marks = vec![None; self.questions()];
        self.border().into_iter().for_each(|(question, answer)| marks[question] = Some(answer));
        marks
    }

    /// The question on that side of a cell.
    #[inline]
    pub fn at(&self, cell: usize, side: usize) -> usize {
        self.around[cell][side].into()
    }

    #[inline]
    pub fn on(&self, cell: usize, sides: Sides) -> impl Iterator<Item = usize> + Clone {
        each_side(sides).map(move |side| self.at(cell, side))
    }

    /// The neighbour on that side, unless it is the border.
    #[inline]
    pub fn next(&self, cell: usize, side: usize) -> Option<usize> {
        self.ends.get(self.at(cell, side) - self.first).map(|&[a, b]| usize::from(a ^ b) ^ cell)
    }

    pub fn side_towards(&self, cell: usize, other: usize) -> Option<usize> {
        (0..4).find(|&side| self.next(cell, side) == Some(other))
    }

    #[inline]
    pub fn ends(&self, link: usize) -> [usize; 2] {
        self.ends[link - self.first].map(usize::from)
    }

    /// A link as a cell and one of its sides.
    pub fn place(&self, link: usize) -> (usize, usize) {
        let [cell, _] = self.ends(link);
        (cell, if self.at(cell, RIGHT) == link { RIGHT } else { DOWN })
    }

    #[inline]
    pub fn sides(&self, marks: &Marks, cell: usize, mark: Option<bool>) -> Sides {
        let [a, b, c, d] = self.around[cell];
        let bit = |link: u16| Sides::from(marks[usize::from(link)] == mark);
        bit(a) | bit(b) << 1 | bit(c) << 2 | bit(d) << 3
    }

    #[inline]
    pub fn lines(&self, marks: &Marks, cell: usize) -> Sides {
        self.sides(marks, cell, Some(true))
    }

    /// The cells of each loop that the lines close.
    pub fn loops(&self, marks: &Marks) -> Vec<Vec<usize>> {
        let drawn = self.all().filter(|&link| marks[link] == Some(true));
        let drawn: Vec<(usize, usize)> = drawn.map(|link| self.ends(link).into()).collect();
        let cells = |looped: Vec<usize>| {
            let mut cells: Vec<usize> = looped.into_iter().flat_map(|at| <[usize; 2]>::from(drawn[at])).collect();
            cells.sort_unstable();
            cells.dedup();
            cells
        };
        loops(self.grid.area(), &drawn).into_iter().map(cells).collect()
    }
}
