//! Keen on the screen.

use super::rules::Cages;
use crate::cage::regions;
use crate::prelude::*;

impl Look for Cages {
    fn draw(position: &Position<Self>, painter: Painter, canvas: &mut Canvas) {
        let (tiling, painter) = (position.entries.tiling(painter.tile), painter.with_labels());
        painter.walled_grid(canvas, tiling, &regions(tiling.grid, &position.clues.all), |_| painter.theme.surface);
        for cell in 0..tiling.grid.area() {
            painter.content(canvas, cell, tiling.interior(cell));
        }
        for (clue, cage) in position.clues.all.iter().enumerate() {
            let room = tiling.within_walls(cage.cells[0]).inset(painter.tile / 24);
            painter.label(canvas, clue, &cage.label(), room, None);
        }
    }
}
