//! Puzzles on a Latin square: one ladder of deductions that grades boards, proves them unique and words hints.
//!
//! A game implements `Clues`: its houses, its ladder, and the rungs that its own clues add.

mod chains;
mod fill;
mod hint;
mod ladder;
mod matching;
mod position;
mod search;
mod shape;
mod sheet;
mod singles;
mod subsets;
mod wording;

pub use fill::random_square;
pub use ladder::{Clues, Rung, Telling, advance, climb, finishes, is_beyond, needs, thin_givens};
pub use position::Position;
pub use shape::Shape;
pub use sheet::{Climb, Fault, Sheet};
