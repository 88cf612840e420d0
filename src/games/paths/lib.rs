//! Puzzles of lines, loops and regions.
//!
//! This library offers no Rust API: anything here may change.

mod bridges;
mod loopy;
mod net;
mod slant;
mod walk;

use engine::{AnyGame, Erased};

pub static BRIDGES: &dyn AnyGame = Erased::<bridges::Bridges>::GAME;
pub static LOOPY: &dyn AnyGame = Erased::<loopy::Loopy>::GAME;
pub static NET: &dyn AnyGame = Erased::<net::Net>::GAME;
pub static SLANT: &dyn AnyGame = Erased::<slant::Slant>::GAME;
