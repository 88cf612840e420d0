//! Names and seeds that differ on every call.

use std::hash::{BuildHasher, RandomState};

/// Fifteen digits from the system's randomness.
pub fn fresh_seed() -> String {
    (100_000_000_000_000 + RandomState::new().hash_one(0) % 900_000_000_000_000).to_string()
}
