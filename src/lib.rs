//! The list of games, the command line and the installer.
//!
//! This library offers no Rust API: anything here may change.

pub mod cli;
pub mod games;
