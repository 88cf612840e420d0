//! Solo on the screen.

use super::rules::Plan;
use crate::cage::regions;
use crate::prelude::*;

/// How far a cage's outline stands from the thin lines between cells.
fn margin(tiling: Tiling) -> i32 {
    tiling.wall() / 2 + (tiling.tile / 20).max(1)
}

/// Dashes are placed by the board's own pixels, so that they run on evenly from one cell to the next.
fn dashed(canvas: &mut Canvas, line: Rect, dash: i32, colour: Colour) {
    let level = line.w > line.h;
    let (start, end) = if level { (line.x, line.right()) } else { (line.y, line.bottom()) };
    for first in (start - start % (2 * dash)..end).step_by(2 * dash as usize) {
        let (from, to) = (first.max(start), (first + dash + dash / 3).min(end));
        let piece = if level { Rect { x: from, w: to - from, ..line } } else { Rect { y: from, h: to - from, ..line } };
        canvas.fill(piece, colour);
    }
}

fn draw_cages(canvas: &mut Canvas, tiling: Tiling, cages: &Regions, colour: Colour) {
    use Direction::{Down, Left, Right, Up};
    let (margin, width) = (margin(tiling), tiling.hairline());
    for cell in 0..tiling.grid.area() {
        let inner = tiling.interior(cell).inset(margin);
        for side in Direction::ALL.into_iter().filter(|&side| cages.is_walled(cell, side)) {
            // An outline stops at its own corner, meets that of the next cell, or goes on round an inner corner.
            let reach = |towards| match tiling.grid.step(cell, towards).filter(|_| !cages.is_walled(cell, towards)) {
                None => 0,
                Some(next) if cages.is_walled(next, side) => margin + width,
                Some(_) => 2 * (margin + width),
            };
            let (left, right, up, down) = (reach(Left), reach(Right), reach(Up), reach(Down));
            let level = |y| Rect::new(inner.x - left, y, inner.w + left + right, width);
            let upright = |x| Rect::new(x, inner.y - up, width, inner.h + up + down);
            let line = match side {
                Up => level(inner.y),
                Down => level(inner.bottom() - width),
                Left => upright(inner.x),
                Right => upright(inner.right() - width),
            };
            dashed(canvas, line, (tiling.tile / 16).max(2), colour);
        }
    }
}

impl Look for Plan {
    fn size(position: &Position<Self>, tile: i32) -> Size {
        position.entries.tiling(tile).canvas(1)
    }

    fn draw(position: &Position<Self>, painter: Painter, canvas: &mut Canvas) {
        let (plan, theme, tiling) = (&position.clues, painter.theme, position.entries.tiling(painter.tile));
        let killer = plan.params.killer;
        let painter = if killer { painter.with_labels() } else { painter };
        let base = |cell| theme.surface.mix(theme.muted, if plan.on_diagonal(cell) { 0.15 } else { 0.0 });
        painter.walled_grid(canvas, tiling, &plan.blocks, base);
        if killer {
            draw_cages(canvas, tiling, &regions(tiling.grid, &plan.cages), theme.muted);
        }
        for (clue, cage) in plan.cages.iter().enumerate() {
            let (cell, room) = (cage.cells[0], tiling.interior(cage.cells[0]).inset(margin(tiling) - 1));
            painter.label(canvas, clue, &cage.target.to_string(), room, Some(painter.ground(cell, base(cell))));
        }
        for cell in 0..tiling.grid.area() {
            painter.content(canvas, cell, tiling.interior(cell).inset(if killer { tiling.tile / 22 } else { 0 }));
        }
    }
}
