//! The list of games. No other module names one.

use crate::engine::Puzzle;

pub const ALL: &[&dyn Puzzle] = &[];
