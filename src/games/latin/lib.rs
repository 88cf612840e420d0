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

pub use keen::Keen;
pub use solo::Solo;
pub use towers::Towers;
pub use unequal::Unequal;
