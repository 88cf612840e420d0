//! Simon Tatham's games of moves.
//!
//! This library offers no Rust API: anything here may change.

mod fifteen;

pub use fifteen::Fifteen;
