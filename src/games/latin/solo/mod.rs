//! Solo: Sudoku, with any size of block, jigsaw blocks, diagonals and Killer's cages.

mod about;
mod codec;
mod fill;
mod generate;
mod jigsaw;
mod ladder;
mod params;
mod puzz_link;
mod rules;
mod sudoku;
mod sudoku_line;
#[cfg(test)]
mod tests;
mod view;

use kit::prelude::*;
use kit::{entry, latin};

pub struct Solo;

impl Game for Solo {
    type Params = params::Params;
    type Position = latin::Position<rules::Plan>;
    type View = entry::Pen;
    type Solver = Deductive<Self::Position>;

    const ABOUT: About = about::ABOUT;
    const GENERATOR: Generator<Self::Params> = generate::generate;
    const EXTRAS: Extras<Self::Position, Self::View> = Extras {
        importer: Some(sudoku::IMPORTER),
        export: sudoku::export,
        puzz_links: Some(puzz_link::LINKS),
        ..latin::extras(&[])
    };
}
