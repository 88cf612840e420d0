//! Blocks, diagonals and cages. A cage's number is also that of its clue.

use super::params::Params;
use crate::cage::Cage;
use crate::prelude::*;

/// The cells of a Killer board, as bits.
pub type Cells = u128;

pub fn cell_set(cells: &[usize]) -> Cells {
    cells.iter().fold(0, |set, cell| set | 1 << cell)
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
        Telling { words: text!("the {} cage at {}", self.cages[clue].target, support[0]), support }
    }

    fn complaint(&self, clue: usize, digits: &[u8]) -> Text {
        let cage = &self.cages[clue];
        cage.complaint(self.blocks.grid, digits, &joined(cage.entered(digits), "+"))
    }
}
