//! The deductions that most boards need: one number, two numbers that overlap, and the count of mines.
//!
//! The ladder is told only what a player sees, so nothing that it says can give a mine away.

use kit::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Known {
    Nothing,
    Mine,
    Open,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Reason {
    /// This number has all its mines.
    Met(usize),
    /// This number needs all its unknown squares.
    Starved(usize),
    /// `more` needs as many mines more than `fewer` as it has squares of its own.
    Overlap { more: usize, fewer: usize },
    /// No mines are left, or no safe squares.
    Count,
    /// Every way to meet these numbers agrees; if `counting`, every way that leaves the right number for the rest.
    Survey { numbers: Vec<usize>, counting: bool },
}

/// The caller acts on it with `Ladder::open` and `Ladder::mark`.
#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub safe: Vec<usize>,
    pub mines: Vec<usize>,
    pub reason: Reason,
}

/// A set of squares near a number: bit `8 * y + x` of a window that has the number at `MIDDLE`.
type Window = u64;
const MIDDLE: isize = 8 * 3 + 3;

#[derive(Clone, Copy)]
struct Spot {
    known: Known,
    unknown: Window,
    /// Its number, once it is open, less the known mines round it.
    need: i8,
    /// The rungs on whose list it stands.
    listed: [bool; 2],
}

#[derive(Clone)]
pub struct Ladder {
    pub grid: Grid,
    spots: Vec<Spot>,
    /// The numbers that have changed since each of the first two rungs last saw them.
    lists: [Vec<usize>; 2],
    pub unknown: usize,
    pub mines_left: usize,
}

/// Each square within `reach` of a cell, itself too, with its distance in the bits of a window.
fn within(grid: Grid, cell: usize, reach: usize) -> impl Iterator<Item = (usize, isize)> {
    let (x, y) = grid.place(cell);
    let span = move |at: usize, side: usize| at.saturating_sub(reach)..(at + reach + 1).min(side);
    span(y, grid.height).flat_map(move |row| {
        let other = move |column| (row * grid.width + column, (8 * row + column) as isize - (8 * y + x) as isize);
        span(x, grid.width).map(other)
    })
}

impl Ladder {
    pub fn new(grid: Grid, mines: usize) -> Self {
        let spot = |cell| {
            let unknown = within(grid, cell, 1).map(|(_, offset)| 1 << (MIDDLE + offset)).sum();
            Spot { known: Known::Nothing, unknown, need: 0, listed: [false; 2] }
        };
        let spots = (0..grid.area()).map(spot).collect();
        Self { grid, spots, lists: Default::default(), unknown: grid.area(), mines_left: mines }
    }

    pub fn known(&self, cell: usize) -> Known {
        self.spots[cell].known
    }

    pub fn unknown_cells(&self) -> impl Iterator<Item = usize> {
        (0..self.spots.len()).filter(|&cell| self.known(cell) == Known::Nothing)
    }

    pub fn unknown_around(&self, cell: usize) -> impl Iterator<Item = usize> {
        self.grid.around(cell).filter(|&other| self.known(other) == Known::Nothing)
    }

    /// How many more mines a number needs.
    pub fn need(&self, cell: usize) -> usize {
        self.spots[cell].need as usize
    }

    fn is_live(&self, cell: usize) -> bool {
        self.known(cell) == Known::Open && self.spots[cell].unknown != 0
    }

    /// The numbers that touch an unknown square.
    pub fn frontier(&self) -> Vec<usize> {
        (0..self.spots.len()).filter(|&cell| self.is_live(cell)).collect()
    }

    fn wake(&mut self, cell: usize) {
        if self.is_live(cell) {
            for (listed, list) in self.spots[cell].listed.iter_mut().zip(&mut self.lists) {
                if !std::mem::replace(listed, true) {
                    list.push(cell);
                }
            }
        }
    }

    fn settle(&mut self, cell: usize, known: Known) {
        self.spots[cell].known = known;
        self.unknown -= 1;
        for (other, offset) in within(self.grid, cell, 1) {
            self.spots[other].unknown &= !(1 << (MIDDLE - offset));
            self.spots[other].need -= i8::from(known == Known::Mine);
            self.wake(other);
        }
    }

    pub fn open(&mut self, cell: usize, number: u8) {
        self.spots[cell].need += number as i8;
        self.settle(cell, Known::Open);
    }

    pub fn mark(&mut self, cell: usize) {
        self.mines_left -= 1;
        self.settle(cell, Known::Mine);
    }

    /// For the generator: a mine has come to an unknown square or left it, and the numbers round it change.
    pub fn recount(&mut self, cell: usize, change: i8) {
        for other in self.grid.around(cell) {
            if self.known(other) == Known::Open {
                self.spots[other].need += change;
                self.wake(other);
            }
        }
    }

    fn cells(&self, middle: usize, window: Window) -> Vec<usize> {
        let width = self.grid.width;
        ones(window).map(|bit| middle + bit / 8 * width + bit % 8 - 3 * width - 3).collect()
    }

    /// The first deduction from the numbers on a rung's list. Those that give none leave it.
    fn first_listed(&mut self, rung: usize, deduce: impl Fn(&Self, usize) -> Option<Step>) -> Option<Step> {
        while let Some(&cell) = self.lists[rung].last() {
            if let Some(step) = self.is_live(cell).then(|| deduce(self, cell)).flatten() {
                return Some(step);
            }
            self.lists[rung].pop();
            self.spots[cell].listed[rung] = false;
        }
        None
    }

    pub fn single(&mut self) -> Option<Step> {
        self.first_listed(0, |ladder, cell| {
            let Spot { unknown, need, .. } = ladder.spots[cell];
            let (safe, mines, reason) = match need {
                0 => (unknown, 0, Reason::Met(cell)),
                _ if need == unknown.count_ones() as i8 => (0, unknown, Reason::Starved(cell)),
                _ => return None,
            };
            Some(Step { safe: ladder.cells(cell, safe), mines: ladder.cells(cell, mines), reason })
        })
    }

    pub fn overlap(&mut self) -> Option<Step> {
        self.first_listed(1, Self::overlap_at)
    }

    /// The squares that two numbers share count for both, so the difference between them lies in the others.
    fn overlap_at(&self, cell: usize) -> Option<Step> {
        within(self.grid, cell, 2).filter(|&(other, _)| self.is_live(other)).find_map(|(other, offset)| {
            let ours = (cell, self.spots[cell].unknown);
            let theirs = (other, self.spots[other].unknown.rotate_left(offset.rem_euclid(64) as u32));
            [(ours, theirs), (theirs, ours)].into_iter().find_map(|((more, a), (fewer, b))| {
                let (mines, safe) = (a & !b, b & !a);
                let is_tight = self.spots[more].need - self.spots[fewer].need == mines.count_ones() as i8;
                (is_tight && a != b).then(|| Step {
                    safe: self.cells(cell, safe),
                    mines: self.cells(cell, mines),
                    reason: Reason::Overlap { more, fewer },
                })
            })
        })
    }

    pub fn count(&self) -> Option<Step> {
        let all = || self.unknown_cells().collect();
        match self.mines_left {
            _ if self.unknown == 0 => None,
            0 => Some(Step { safe: all(), mines: Vec::new(), reason: Reason::Count }),
            left => (left == self.unknown).then(|| Step { safe: Vec::new(), mines: all(), reason: Reason::Count }),
        }
    }
}
