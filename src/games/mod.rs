//! The list of games. No other module names one.

pub mod common;
mod slant;

use crate::engine::{Puzzle, Rules};

pub const ALL: &[&dyn Puzzle] = &[Rules::<slant::Slant>::PUZZLE];
