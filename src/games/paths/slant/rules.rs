//! Every cell takes a diagonal; a numbered grid point touches that many of them; they form no loop.
//!
//! Cells and points are each counted row by row. Four things round a cell or a point are listed clockwise
//! from the top left, and a thing's place in such a list is its *slot*.

use std::sync::Arc;

use kit::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Slash {
    Back,
    Forward,
}

impl Slash {
    pub const BOTH: [Self; 2] = [Self::Back, Self::Forward];

    /// The diagonal with which the cell in that slot touches a point.
    pub fn touching(slot: usize) -> Self {
        Self::BOTH[slot % 2]
    }

    pub fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }

    pub fn sign(self) -> char {
        ['\\', '/'][self as usize]
    }
}

/// A cell and what it is to hold.
pub type Entry = (usize, Option<Slash>);
pub type Filling = Vec<Option<Slash>>;

pub fn new_entries(before: &Filling, after: &Filling) -> Vec<(usize, Slash)> {
    (0..before.len()).filter(|&cell| before[cell].is_none()).filter_map(|cell| Some((cell, after[cell]?))).collect()
}

/// How the cells and points of a board meet.
pub struct Lattice {
    pub cells: Grid,
    pub points: Grid,
    pub corners: Vec<[usize; 4]>,
    /// The cells round each point.
    pub around: Vec<[Option<usize>; 4]>,
}

impl Lattice {
    pub fn new(cells: Grid) -> Self {
        let points = Grid { width: cells.width + 1, height: cells.height + 1 };
        let corners_of = |cell| {
            let first = cell + cell / cells.width;
            [first, first + 1, first + points.width + 1, first + points.width]
        };
        let corners: Vec<[usize; 4]> = (0..cells.area()).map(corners_of).collect();
        let mut around = vec![[None; 4]; points.area()];
        for (cell, corners) in corners.iter().enumerate() {
            for (slot, &point) in corners.iter().enumerate() {
                around[point][(slot + 2) % 4] = Some(cell);
            }
        }
        Self { cells, points, corners, around }
    }

    /// The two points that a diagonal joins.
    pub fn ends(&self, cell: usize, slash: Slash) -> (usize, usize) {
        (self.corners[cell][slash as usize], self.corners[cell][slash as usize + 2])
    }

    /// Each cell round a point, with the diagonal that would touch the point.
    pub fn spokes(&self, point: usize) -> impl Iterator<Item = (usize, Slash)> + use<> {
        self.around[point].into_iter().enumerate().filter_map(|(slot, cell)| Some((cell?, Slash::touching(slot))))
    }

    /// The cells whose diagonals touch a point.
    pub fn touching(&self, point: usize, cells: &[Option<Slash>]) -> impl Iterator<Item = usize> {
        self.spokes(point).filter(|&(cell, slash)| cells[cell] == Some(slash)).map(|(cell, _)| cell)
    }

    pub fn is_border(&self, point: usize) -> bool {
        self.around[point].contains(&None)
    }

    /// `p2-3` is the top left corner of `r2c3`.
    pub fn point_name(&self, point: usize) -> TargetId {
        let (x, y) = self.points.place(point);
        TargetId::Site('p', y, x)
    }

    /// The cells whose diagonals lie on a loop, with loops that touch taken together.
    pub fn loops(&self, cells: &[Option<Slash>]) -> Vec<Vec<usize>> {
        let drawn = cells.iter().enumerate().filter_map(|(cell, &slash)| Some((cell, self.ends(cell, slash?))));
        let (cells, edges): (Vec<_>, Vec<_>) = drawn.unzip();
        let cells_of = |edges: Vec<usize>| edges.into_iter().map(|edge| cells[edge]).collect();
        loops(self.points.area(), &edges).into_iter().map(cells_of).collect()
    }
}

pub struct Clues {
    pub lattice: Lattice,
    /// One for each point.
    pub numbers: Vec<Option<u8>>,
}

#[derive(Clone)]
pub struct Position {
    pub clues: Arc<Clues>,
    pub cells: Filling,
}

impl Position {
    pub fn lattice(&self) -> &Lattice {
        &self.clues.lattice
    }

    /// Each numbered point, its number and how it stands.
    pub fn statuses(&self) -> impl Iterator<Item = (usize, u8, ClueStatus)> {
        self.clues.numbers.iter().enumerate().filter_map(|(point, &number)| {
            let wanted = usize::from(number?);
            let lines = self.lattice().touching(point, &self.cells).count();
            let open = self.lattice().spokes(point).filter(|&(cell, _)| self.cells[cell].is_none()).count();
            let status = match open {
                _ if lines > wanted => ClueStatus::TooMany,
                _ if lines + open < wanted => ClueStatus::TooFew,
                0 => ClueStatus::Met,
                _ => ClueStatus::Open,
            };
            Some((point, number?, status))
        })
    }

    fn clue_error(&self, point: usize, number: u8, status: ClueStatus) -> Option<Text> {
        let lattice = self.lattice();
        let cells_with = |wanted: fn(Slash) -> Slash| {
            let spokes = lattice.spokes(point).filter(|&(cell, slash)| self.cells[cell] == Some(wanted(slash)));
            lattice.cells.names(spokes.map(|(cell, _)| cell))
        };
        let fault = match status {
            ClueStatus::Open | ClueStatus::Met => return None,
            ClueStatus::TooMany => {
                let touching = cells_with(|slash| slash);
                text!("has {}, from {}", counted(touching.len(), "line"), all_of(touching))
            }
            ClueStatus::TooFew => match cells_with(Slash::other) {
                away if away.is_empty() => text!("has too few cells round it"),
                away => text!("cannot get enough lines with {} turned away", all_of(away)),
            },
        };
        Some(text!("the {number} at {} {fault}", lattice.point_name(point)))
    }
}

impl engine::Position for Position {
    type Move = Parts<Entry>;

    fn apply(&mut self, step: &Parts<Entry>) -> Fallible<()> {
        step.parts.iter().for_each(|&(cell, slash)| self.cells[cell] = slash);
        Ok(())
    }

    fn is_solved(&self) -> bool {
        !self.cells.contains(&None)
            && self.statuses().all(|(.., status)| status == ClueStatus::Met)
            && self.lattice().loops(&self.cells).is_empty()
    }

    fn broken_rules(&self) -> Vec<Text> {
        let (grid, loops) = (self.lattice().cells, self.lattice().loops(&self.cells));
        let clues = self.statuses().filter_map(|(point, number, status)| self.clue_error(point, number, status));
        clues.chain(loops.into_iter().map(|cells| text!("{} form a loop", all_of(grid.names(cells))))).collect()
    }

    fn touched(&self, before: &Self) -> Vec<TargetId> {
        self.lattice().cells.differing(&before.cells, &self.cells)
    }
}
