//! Putting tiles in order where every move is a fixed permutation, as in Sixteen, Twiddle and Netslide.
//!
//! A *slot* is a cell and a twist, and a *tile* a label and a twist: four times the one, plus the other in quarter
//! turns anticlockwise. A *turn* is a move by its index, and turn `n ^ 1` undoes turn `n`.

mod cycles;
mod machine;
mod permutation;
mod plan;
mod reach;
mod routes;
mod solver;
mod stages;

pub use machine::Machine;
pub use permutation::{Permutation, Tile, Turn};
pub use plan::{Plan, runs};
pub use solver::{Sorter, UNREACHABLE};
