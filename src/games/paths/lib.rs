//! Puzzles of lines, loops and regions.
//!
//! This library offers no Rust API: anything here may change.

mod bridges;
mod loopy;
mod net;
mod slant;
mod walk;

pub use bridges::Bridges;
pub use loopy::Loopy;
pub use net::Net;
pub use slant::Slant;
