//! Keen on the screen.

use engine::Scene;
use kit::entry::{Painter, Pen};
use kit::latin::Position;
use paint::Canvas;

use super::rules::Cages;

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
