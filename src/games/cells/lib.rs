//! Puzzles of marked cells.
//!
//! This library offers no Rust API: anything here may change.

mod lightup;
mod mines;
mod pattern;

use engine::{AnyGame, Erased};

pub static LIGHT_UP: &dyn AnyGame = Erased::<lightup::LightUp>::GAME;
pub static MINES: &dyn AnyGame = Erased::<mines::Mines>::GAME;
pub static PATTERN: &dyn AnyGame = Erased::<pattern::Pattern>::GAME;
