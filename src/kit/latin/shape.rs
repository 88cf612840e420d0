//! The groups of cells within which no digit repeats.

use std::ops::Range;

use crate::Regions;
use crate::bits::{Digits, up_to};
use crate::entry::Symbols;
use crate::prelude::*;

/// A *house* is a group that holds every digit. Groups are numbered rows first, then columns, blocks and
/// diagonals, which are houses, and last any cages, which are not. There are at most 128.
#[derive(Clone, Debug)]
pub struct Shape {
    pub size: usize,
    pub blocks: Range<usize>,
    pub houses: usize,
    /// How hints write its digits.
    pub symbols: Symbols,
    /// For each cell, the set of its groups.
    pub(super) groups_of: Vec<u128>,
    members: Vec<usize>,
    /// Where each group begins in `members`, and where the last ends.
    starts: Vec<usize>,
}

impl Shape {
    pub fn new(size: usize, blocks: Option<&Regions>, diagonals: bool) -> Self {
        let (groups_of, members) = (vec![0; size * size], Vec::with_capacity(4 * size * size));
        let mut shape =
            Self { size, blocks: 0..0, houses: 0, symbols: Symbols::FromOne, groups_of, members, starts: vec![0] };
        let line = |first: usize, step: usize| (0..size).map(move |index| first + index * step);
        (0..size).for_each(|row| shape.add_group(line(row * size, 1)));
        (0..size).for_each(|column| shape.add_group(line(column, size)));
        blocks.iter().flat_map(|blocks| &blocks.cells).for_each(|block| shape.add_group(block.iter().copied()));
        shape.blocks = 2 * size..shape.groups();
        if diagonals {
            shape.add_group(line(0, size + 1));
            shape.add_group(line(size - 1, size - 1));
        }
        shape.houses = shape.groups();
        shape
    }

    /// Replaces any cages that it had.
    pub fn set_cages<'a>(&mut self, cages: impl Iterator<Item = &'a [usize]>) {
        self.starts.truncate(self.houses + 1);
        self.members.truncate(self.houses * self.size);
        self.groups_of.iter_mut().for_each(|groups| *groups &= (1 << self.houses) - 1);
        cages.for_each(|cage| self.add_group(cage.iter().copied()));
    }

    fn add_group(&mut self, cells: impl Iterator<Item = usize>) {
        let group = 1 << self.groups();
        for cell in cells {
            self.groups_of[cell] |= group;
            self.members.push(cell);
        }
        self.starts.push(self.members.len());
    }

    #[inline]
    pub fn grid(&self) -> Grid {
        Grid::square(self.size)
    }

    #[inline]
    pub fn all_digits(&self) -> Digits {
        up_to(self.size)
    }

    #[inline]
    pub fn groups(&self) -> usize {
        self.starts.len() - 1
    }

    #[inline]
    pub fn cells(&self, group: usize) -> &[usize] {
        &self.members[self.starts[group]..self.starts[group + 1]]
    }

    /// A cell's row and column, as houses.
    #[inline]
    pub fn lines(&self, cell: usize) -> [usize; 2] {
        let groups = self.groups_of[cell] as u64;
        [groups, groups & groups.wrapping_sub(1)].map(|groups| groups.trailing_zeros() as usize)
    }

    #[inline]
    pub fn holds(&self, group: usize, cell: usize) -> bool {
        self.groups_of[cell] >> group & 1 == 1
    }

    /// Whether two different cells share a group.
    #[inline]
    pub fn sees(&self, a: usize, b: usize) -> bool {
        a != b && self.groups_of[a] & self.groups_of[b] != 0
    }

    /// Every cell with its neighbour to the right, and then with the one below.
    pub fn pairs(&self) -> impl Iterator<Item = (usize, usize)> + use<> {
        let grid = self.grid();
        let onward = move |cell| grid.neighbours(cell).filter(move |&other| other > cell);
        (0..grid.area()).flat_map(move |cell| onward(cell).map(move |other| (cell, other)))
    }

    pub fn kind(&self, group: usize) -> &'static str {
        let ends =
            [(self.size, "row"), (2 * self.size, "column"), (self.blocks.end, "block"), (self.houses, "diagonal")];
        ends.into_iter().find(|&(end, _)| group < end).map_or("cage", |(_, kind)| kind)
    }

    pub fn name(&self, group: usize) -> Text {
        match (self.kind(group), self.cells(group)[0]) {
            (kind, _) if group < 2 * self.size => text!("{kind} {}", group % self.size + 1),
            ("diagonal", first) => text!("the diagonal from {}", self.grid().name(first)),
            (kind, first) => text!("the {kind} at {}", self.grid().name(first)),
        }
    }
}
