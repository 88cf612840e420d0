//! Where the cells and the clues lie.

use paint::{Point, Rect};

use super::rules::Position;

#[derive(Clone, Copy)]
pub struct Layout {
    pub tile: i32,
    columns: i32,
    /// All the cells together.
    pub field: Rect,
}

impl Layout {
    pub fn new(position: &Position, tile: i32) -> Self {
        let (columns, rows) = (position.grid().width as i32, position.grid().height as i32);
        let origin = |cells: i32| 3 * tile / 4 + tile / 2 + (cells / 5 + 2) * tile;
        Self { tile, columns, field: Rect::new(origin(columns), origin(rows), columns * tile, rows * tile) }
    }

    pub fn cell(self, cell: usize) -> Rect {
        let (x, y) = (cell as i32 % self.columns, cell as i32 / self.columns);
        Rect::new(self.field.x + x * self.tile, self.field.y + y * self.tile, self.tile, self.tile)
    }

    /// The strip that holds a line's clue.
    pub fn clue(self, line: usize) -> Rect {
        let (Self { tile, columns, field }, line) = (self, line as i32);
        let (margin, gap) = (tile / 2, tile / 8);
        if line < columns {
            Rect::new(field.x + line * tile, margin, tile, field.y - gap - margin)
        } else {
            Rect::new(margin, field.y + (line - columns) * tile, field.x - gap - margin, tile)
        }
    }

    /// The column and row of a pixel. As in Tatham's game they round towards zero, so the tile before the grid
    /// belongs to its first line.
    pub fn place_at(self, at: Point) -> (i32, i32) {
        ((at.x - self.field.x) / self.tile, (at.y - self.field.y) / self.tile)
    }
}
