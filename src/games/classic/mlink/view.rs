//! Where things are on the board, and one player's cursor, drag and animation.

use std::ops::Range;

use paint::{Point, Rect, Size};

use super::rules::{Board, Params};

/// The time in which a moving tile covers about two thirds of what is left of its way.
const EASING_SECONDS: f32 = 0.045;

#[derive(Clone, Copy)]
pub struct Layout {
    pub tile: i32,
    /// Round the tiles; the column cursor lives in it.
    pub margin: i32,
    /// All the cells together.
    pub field: Rect,
}

impl Layout {
    pub fn new(params: &Params, tile: i32) -> Self {
        let margin = tile / 3;
        Self { tile, margin, field: Rect::new(margin, margin, params.tiles as i32 * tile, params.faces as i32 * tile) }
    }

    pub fn size(&self) -> Size {
        self.field.inset(-self.margin).size()
    }

    pub fn cell(&self, row: usize, column: usize) -> Rect {
        Rect::new(0, 0, self.tile, self.tile)
            .moved(self.margin + column as i32 * self.tile, self.margin + row as i32 * self.tile)
    }

    pub fn columns(&self, columns: Range<usize>) -> Rect {
        Rect { w: columns.len() as i32 * self.tile, h: self.field.h, ..self.cell(0, columns.start) }
    }

    /// The row and column at a point.
    pub fn cell_at(&self, at: Point) -> Option<(usize, usize)> {
        let index = |pixel: i32| ((pixel - self.margin) / self.tile) as usize;
        self.field.contains(at).then(|| (index(at.y), index(at.x)))
    }

    /// The column nearest to a point on the board or its margin.
    pub fn column_near(&self, at: Point) -> Option<usize> {
        self.size().rect().contains(at).then(|| ((at.x - self.margin).clamp(0, self.field.w - 1) / self.tile) as usize)
    }
}

#[derive(Clone, Debug)]
pub struct Drag {
    pub row: usize,
    pub column: usize,
    pub from: Point,
    /// The columns that follow the pointer.
    pub columns: Range<usize>,
    /// How far down they have been pulled, in rows.
    pub pull: f32,
}

#[derive(Clone, Debug, Default)]
pub struct View {
    /// The column that Up and Down turn.
    pub column: usize,
    pub drag: Option<Drag>,
    /// By tile number: how far right and down of its cell it is still drawn, in cells. Empty at rest.
    lag: Vec<(f32, f32)>,
}

/// The same place on a ring of `faces` rows, by the shorter way round.
fn shorter(rows: f32, faces: usize) -> f32 {
    let ring = faces as f32;
    if rows.abs() > (ring / 2.0).max(1.0) { rows - ring * (rows / ring).round() } else { rows }
}

impl View {
    /// How far from its cell the tile in that column is drawn.
    pub fn offset(&self, tile: u16, column: usize) -> (f32, f32) {
        let (right, down) = self.lag.get(usize::from(tile)).copied().unwrap_or_default();
        let pull = self.drag.as_ref().filter(|drag| drag.columns.contains(&column)).map_or(0.0, |drag| drag.pull);
        (right, down + pull)
    }

    fn delay(&mut self, board: &Board, tile: u16, right: f32, down: f32) {
        self.lag.resize(board.cells.len(), (0.0, 0.0));
        let lag = &mut self.lag[usize::from(tile)];
        *lag = (lag.0 + right, shorter(lag.1 + down, board.params.faces));
    }

    /// Ends the drag. Its tiles glide on from where they were let go.
    pub fn let_go(&mut self, board: &Board) -> Option<Drag> {
        let drag = self.drag.take()?;
        for (cell, &tile) in board.cells.iter().enumerate() {
            if drag.columns.contains(&(cell % board.params.tiles)) {
                self.delay(board, tile, 0.0, drag.pull);
            }
        }
        Some(drag)
    }

    pub fn follow(&mut self, before: &Board, after: &Board) {
        let Params { tiles, faces, .. } = after.params;
        let mut was_at = vec![0; before.cells.len()];
        before.cells.iter().enumerate().for_each(|(cell, &tile)| was_at[usize::from(tile)] = cell);
        for (cell, &tile) in after.cells.iter().enumerate().filter(|&(cell, &tile)| before.cells[cell] != tile) {
            let old = was_at[usize::from(tile)];
            let down = match (old / tiles) as f32 - (cell / tiles) as f32 {
                rows if faces == 2 && rows != 0.0 => {
                    if after.spin > before.spin {
                        -1.0
                    } else {
                        1.0
                    }
                }
                rows => shorter(rows, faces),
            };
            self.delay(after, tile, (old % tiles) as f32 - (cell % tiles) as f32, down);
        }
    }

    pub fn tick(&mut self, seconds: f32) -> bool {
        let left = (-seconds / EASING_SECONDS).exp();
        self.lag.iter_mut().for_each(|(right, down)| (*right, *down) = (*right * left, *down * left));
        if self.lag.iter().all(|(right, down)| right.abs().max(down.abs()) < 0.004) {
            self.lag.clear();
        }
        !self.lag.is_empty()
    }
}

#[cfg(test)]
mod tests {
    use super::super::rules::Move;
    use super::*;

    #[test]
    fn a_turn_starts_a_row_back_even_across_the_seam_and_comes_to_rest() {
        for params in ["4x4", "4x2"] {
            let before = Board::home(Params::parse(params).unwrap());
            let (mut after, mut view) = (before.clone(), View::default());
            after.make(Move::Turn { column: 0, down: true }).unwrap();
            view.follow(&before, &after);
            assert!(after.cells.iter().step_by(4).all(|&tile| view.offset(tile, 0) == (0.0, -1.0)), "{params}");
            assert_eq!(view.offset(2, 1), (0.0, 0.0));
            assert!(view.tick(0.016) && !view.tick(0.3));
        }
    }
}
