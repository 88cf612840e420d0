//! A board of cages. A cage's number is also that of its clue.

use crate::cage::Cage;
use crate::prelude::*;

#[derive(Clone)]
pub struct Cages {
    pub shape: Shape,
    pub all: Vec<Cage>,
}

impl Clues for Cages {
    fn shape(&self) -> &Shape {
        &self.shape
    }

    fn broken(&self, digits: &[u8]) -> Vec<usize> {
        (0..self.all.len()).filter(|&clue| self.all[clue].is_broken(digits)).collect()
    }

    fn name(&self, clue: usize) -> Telling {
        let support = self.shape.grid().names(self.all[clue].cells.iter().copied());
        Telling { words: text!("the {} cage at {}", self.all[clue].label(), support[0]), support }
    }

    fn complaint(&self, clue: usize, digits: &[u8]) -> Text {
        let cage = &self.all[clue];
        cage.complaint(self.shape.grid(), digits, &cage.operation.written(cage.entered(digits).collect()))
    }
}
