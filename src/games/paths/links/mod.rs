//! What the games share whose line runs from the middle of one cell to the middle of the next.

mod ends;
mod layout;
mod network;
mod stroke;
#[cfg(test)]
pub mod trials;
mod words;

pub use ends::{Ends, Strand};
pub use layout::{draw_cross, link_bar, side_at, token};
pub use network::{
    ACROSS, ALL_SIDES, DOWN, LEFT, Links, Marks, RIGHT, SIDE_NAMES, Sides, UP, UPRIGHT, count, each_side, opposite,
};
pub use stroke::Stroke;
