//! Missing Link and the other xpuzzles.
//!
//! This library offers no Rust API: anything here may change.

mod mlink;

use engine::{AnyGame, Erased};

pub static MISSING_LINK: &dyn AnyGame = Erased::<mlink::MissingLink>::GAME;
