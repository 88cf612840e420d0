//! Keen on the screen.

use super::rules::Cages;
use crate::engine::Scene;
use crate::games::common::entry::{Painter, Pen};
use crate::games::common::latin::Position;
use crate::paint::Canvas;

pub fn draw(position: &Position<Cages>, pen: &Pen, scene: &Scene, canvas: &mut Canvas) {
    let (tiling, painter) = (position.entries.tiling(scene.tile), Painter::new(position, pen, scene).with_labels());
    painter.walled_grid(canvas, tiling, &position.clues.regions(), |_| scene.theme.surface);
    for cell in 0..tiling.grid.area() {
        painter.content(canvas, cell, tiling.interior(cell));
    }
    for (clue, cage) in position.clues.all.iter().enumerate() {
        let room = tiling.within_walls(cage.cells[0]).inset(scene.tile / 24);
        painter.label(canvas, clue, &cage.label(), room, None);
    }
}
