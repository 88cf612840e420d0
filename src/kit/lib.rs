//! What puzzles share: grids, the pieces of Tatham's IDs, clue removal, Latin-square deductions and number entry.
//!
//! This library offers no Rust API: anything here may change.

mod answer;
pub mod bits;
mod clue;
pub mod entry;
mod grading;
mod grid;
mod guessing;
pub mod latin;
mod levels;
mod loops;
pub mod phrases;
mod regions;
pub mod runs;
mod scanner;
mod thinning;
pub mod trials;
mod union_find;

pub use answer::{Answer, Tally};
pub use clue::ClueStatus;
pub use grading::Graded;
pub use grid::{Direction, Grid, Tiling};
pub use guessing::Guessing;
pub use levels::Levels;
pub use loops::loops;
pub use regions::{Regions, Spelling};
pub use scanner::Scanner;
pub use thinning::{Thinning, thin};
pub use union_find::UnionFind;
