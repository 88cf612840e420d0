//! What puzzles share: grids, the pieces of Tatham's IDs, the removal of clues, and the words of hints.

mod answer;
mod grid;
pub mod phrases;
pub mod runs;
mod scanner;
mod thinning;
#[cfg(test)]
pub mod trials;
mod union_find;

pub use answer::{Answer, Tally};
pub use grid::{Direction, Grid, Tiling};
pub use scanner::Scanner;
pub use thinning::{Thinning, thin};
pub use union_find::UnionFind;
