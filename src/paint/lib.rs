//! Pixels: a canvas over tiny-skia, text over fontdue, colours, themes and immediate-mode widgets.
//!
//! This library offers no Rust API: anything here may change.

mod boxes;
mod canvas;
mod changes;
mod colour;
mod edges;
mod geometry;
mod image;
mod input;
mod paths;
mod polygon;
mod shrink;
mod subset;
mod text;
mod theme;
mod tracing;
pub mod widgets;

pub use canvas::Canvas;
pub use changes::Frames;
pub use colour::Colour;
pub use edges::{Capsule, RoundedBox};
pub use geometry::{Point, Rect, Size, Spot};
pub use image::Image;
pub use input::{Button, Input, Key, Keystroke, Modifiers};
pub use text::Font;
pub use theme::Theme;
pub use tracing::{Mark, trace};
