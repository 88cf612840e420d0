//! Options and resources as declared data, and the layers that give them their values.

pub mod common;
mod geometry;
mod pattern;
mod resources;
mod rgb;
mod setting;
mod settings;

pub use geometry::{Geometry, Offset};
pub use resources::{Layer, Resources};
pub use rgb::Rgb;
pub use setting::{Kind, Setting};
pub use settings::{Scope, Settings};
