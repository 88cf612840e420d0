//! The list of games. No other module names one.

pub mod common;
mod mlink;
mod slant;

use crate::engine::{Puzzle, Rules};

pub const ALL: &[&dyn Puzzle] = &[Rules::<mlink::MissingLink>::PUZZLE, Rules::<slant::Slant>::PUZZLE];
