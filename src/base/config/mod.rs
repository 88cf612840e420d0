//! Options and resources as declared data, and the layers that give them their values.

mod choices;
pub mod common;
mod geometry;
mod layer;
mod pattern;
mod resources;
mod rgb;
mod setting;
mod settings;

pub use geometry::{Geometry, Offset};
pub use layer::Layer;
pub use resources::{Resources, Standing};
pub use rgb::Rgb;
pub use setting::{Kind, Scope, Setting};
pub use settings::Settings;
