//! Puzzles on a Latin square.
//!
//! This library offers no Rust API: anything here may change.

mod cage;
mod keen;
mod prelude;
mod solo;
mod towers;
#[cfg(test)]
mod trials;
mod unequal;

use engine::{AnyGame, Erased};

pub static KEEN: &dyn AnyGame = Erased::<keen::Keen>::GAME;
pub static SOLO: &dyn AnyGame = Erased::<solo::Solo>::GAME;
pub static TOWERS: &dyn AnyGame = Erased::<towers::Towers>::GAME;
pub static UNEQUAL: &dyn AnyGame = Erased::<unequal::Unequal>::GAME;
