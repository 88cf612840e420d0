//! Blocks, diagonals and cages. A cage's number is also that of its clue.

use kit::Regions;
use kit::latin::{Clues, Shape, Telling};
use kit::prelude::*;

use super::params::Params;

/// The cells of a Killer board, as bits.
pub type Cells = u128;

pub fn cell_set(cells: &[usize]) -> Cells {
    cells.iter().fold(0, |set, cell| set | 1 << cell)
}

#[derive(Clone, Debug)]
pub struct Cage {
    /// In rising order.
    pub cells: Vec<usize>,
    pub set: Cells,
    pub sum: usize,
}

impl Cage {
    pub fn new(mut cells: Vec<usize>, sum: usize) -> Self {
        cells.sort_unstable();
        Self { set: cell_set(&cells), cells, sum }
    }

    /// The digits that have been entered in it.
    fn entered(&self, digits: &[u8]) -> impl Iterator<Item = usize> {
        self.cells.iter().map(|&cell| usize::from(digits[cell])).filter(|&digit| digit != 0)
    }

    /// Whether it is full and wrong, or has already gone past its sum.
    fn is_broken(&self, digits: &[u8]) -> bool {
        let (empty, sum) = (self.cells.len() - self.entered(digits).count(), self.entered(digits).sum::<usize>());
        if empty == 0 { sum != self.sum } else { sum > 0 && sum + empty > self.sum }
    }
}

/// The regular blocks of a board that is no jigsaw.
pub fn rectangles(Params { across, down, .. }: Params) -> Regions {
    let grid = Grid::square(across * down);
    Regions::labelled(grid, |cell| cell / grid.width / across * across + cell % grid.width / down)
}

#[derive(Clone)]
pub struct Plan {
    /// Only its blocks and variants matter here.
    pub params: Params,
    pub blocks: Regions,
    pub shape: Shape,
    pub cages: Vec<Cage>,
    /// Off only to find out whether a board needs the remainders of its houses.
    pub remainders: bool,
}

impl Plan {
    pub fn new(params: Params, blocks: Regions) -> Self {
        let shape = Shape::new(params.size(), Some(&blocks), params.diagonals);
        Self { params, blocks, shape, cages: Vec::new(), remainders: true }
    }

    pub fn set_cages(&mut self, cages: Vec<Cage>) {
        self.shape.set_cages(cages.iter().map(|cage| &cage.cells[..]));
        self.cages = cages;
    }

    pub fn cage_regions(&self) -> Regions {
        Regions::listed(self.blocks.grid, self.cages.iter().map(|cage| &cage.cells))
    }

    /// Whether the cell lies on a diagonal that counts.
    pub fn on_diagonal(&self, cell: usize) -> bool {
        (self.shape.blocks.end..self.shape.houses).any(|diagonal| self.shape.holds(diagonal, cell))
    }
}

impl Clues for Plan {
    fn shape(&self) -> &Shape {
        &self.shape
    }

    fn broken(&self, digits: &[u8]) -> Vec<usize> {
        (0..self.cages.len()).filter(|&clue| self.cages[clue].is_broken(digits)).collect()
    }

    fn name(&self, clue: usize) -> Telling {
        let support = self.blocks.grid.names(self.cages[clue].cells.iter().copied());
        Telling { words: text!("the {} cage at {}", self.cages[clue].sum, support[0]), support }
    }

    fn complaint(&self, clue: usize, digits: &[u8]) -> Text {
        let cage = &self.cages[clue];
        let filled = self.blocks.grid.names(cage.cells.iter().copied().filter(|&cell| digits[cell] != 0));
        let outcome = if filled.len() < cage.cells.len() {
            "is already too much".to_owned()
        } else {
            format!("makes {}", cage.entered(digits).sum::<usize>())
        };
        text!("has {} in {}, which {outcome}", joined(cage.entered(digits), "+"), all_of(filled))
    }
}
