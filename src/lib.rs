//! The inside of the `parlour` and `parlour-mcp` programs. This library offers no Rust API: anything here may change.

pub mod channel;
pub mod cli;
pub mod config;
pub mod desktop;
pub mod engine;
pub mod error;
pub mod files;
pub mod games;
pub mod paint;
pub mod script;
pub mod store;
pub mod table;
pub mod widgets;
pub mod words;
