//! Named places on a board, for clicks, hints and pointing.

use paint::Rect;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Box,
    Round,
    /// A box whose marks go on this rectangle instead: where it is drawn, or where they cover nothing.
    Face(Rect),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Target {
    /// One word in lower case.
    pub name: String,
    pub rect: Rect,
    pub shape: Shape,
    /// Only these are listed in the layout; the others can still be pointed at.
    pub clickable: bool,
}

impl Target {
    pub fn new(name: String, rect: Rect) -> Self {
        Self { name, rect, shape: Shape::Box, clickable: true }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Cursor {
    pub target: String,
    pub pencil: bool,
}

/// `r1c1` for row 0, column 0.
pub fn cell_name(row: usize, column: usize) -> String {
    format!("r{}c{}", row + 1, column + 1)
}
