//! Pixels: a canvas over tiny-skia, text over fontdue, colours and themes.

mod canvas;
mod colour;
mod edges;
mod geometry;
mod image;
mod text;
mod theme;

pub use canvas::{Canvas, Spot};
pub use colour::Colour;
pub use edges::{Capsule, Convex, RoundedBox};
pub use geometry::{Point, Rect, Size};
pub use image::Image;
pub use text::Font;
pub use theme::Theme;
