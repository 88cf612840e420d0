//! The keyboard's place on a grid. It stays hidden until a key calls for it.

use engine::Cursor;
use paint::Key;

use super::{Direction, Grid};

#[derive(Clone, Copy, Default, PartialEq)]
pub struct GridCursor {
    pub cell: usize,
    pub shown: bool,
}

impl GridCursor {
    /// An arrow shows it and moves it, though not past the edge. False for any other key.
    pub fn steer(&mut self, grid: Grid, key: Key) -> bool {
        let Some(direction) = Direction::of_arrow(key) else { return false };
        *self = Self { cell: grid.step(self.cell, direction).unwrap_or(self.cell), shown: true };
        true
    }

    pub fn report(self, grid: Grid) -> Option<Cursor> {
        self.shown.then(|| Cursor::at(grid.name(self.cell)))
    }
}
