//! Puzzles of marked cells.
//!
//! This library offers no Rust API: anything here may change.

mod lightup;
mod mines;
mod pattern;

pub use lightup::LightUp;
pub use mines::Mines;
pub use pattern::Pattern;
