//! Simon Tatham's games of moves.
//!
//! This library offers no Rust API: anything here may change.

mod fifteen;

use engine::{AnyGame, Erased};

pub static FIFTEEN: &dyn AnyGame = Erased::<fifteen::Fifteen>::GAME;
