//! Fifteen on the screen: its geometry, input and drawing.

use kit::prelude::*;
use kit::tiles::{colours, number_font};

use super::plan::plan;
use super::rules::{Move, Tray, UNSOLVABLE};
use crate::numbered::{draw_tile, draw_well};

const EASING_SECONDS: f32 = 0.04;

#[derive(Clone, Default)]
pub struct View {
    glide: Glide,
    /// The cell under the pointer.
    hover: Option<usize>,
}

impl engine::View<Tray> for View {
    fn size(tray: &Tray, tile: i32) -> Size {
        tiling(tray, tile).canvas(0)
    }

    fn targets(&self, tray: &Tray, tile: i32) -> Vec<Target> {
        tiling(tray, tile).targets()
    }

    fn input(&mut self, tray: &Tray, input: &Input, context: &mut InputContext<Move>) -> bool {
        let tiling = tiling(tray, context.tile);
        match *input {
            Input::Press { button: Button::Left, at, .. } => {
                let cell = tiling.cell_at(at).filter(|&cell| tray.can_slide(cell));
                cell.map(|cell| context.play(Move::Slide(cell))).is_some()
            }
            Input::Motion(at) => std::mem::replace(&mut self.hover, tiling.cell_at(at)) != self.hover,
            Input::Key(stroke) => key(tray, stroke, context),
            _ => false,
        }
    }

    fn follow(&mut self, before: &Tray, after: &Tray) {
        for (tile, way) in displacements(after.grid, &before.tiles, &after.tiles) {
            self.glide.delay(tile, way);
        }
    }

    fn advance(&mut self, _: &Tray, time: Time) -> Wake {
        self.glide.advance(time, EASING_SECONDS)
    }

    fn draw(&self, tray: &Tray, scene: &Scene, canvas: &mut Canvas) {
        let (tiling, theme, tile) = (tiling(tray, scene.tile), scene.theme, scene.tile);
        draw_well(canvas, tiling, theme);
        let font = number_font(tile, tray.digits());
        let pixels = |cells: f32| (cells * tile as f32).round() as i32;
        let ready: Vec<usize> = self.hover.into_iter().flat_map(|cell| tray.run(cell)).collect();
        for (cell, &number) in tray.tiles.iter().enumerate().filter(|&(_, &number)| number != 0) {
            let (lag_x, lag_y) = self.glide.lag(number);
            let rect = tiling.rect(cell).moved(pixels(lag_x), pixels(lag_y));
            draw_tile(canvas, rect, number, font, colours(tray.is_home(cell), ready.contains(&cell), theme), theme);
        }
    }
}

fn tiling(tray: &Tray, tile: i32) -> Tiling {
    Tiling { grid: tray.grid, border: tile / 2, tile }
}

fn key(tray: &Tray, stroke: Keystroke, context: &mut InputContext<Move>) -> bool {
    if let Some(direction) = Direction::of_arrow(stroke.key) {
        // The tile goes the way of the arrow, so it comes from the gap's other side.
        let behind = tray.grid.step(tray.gap, direction.opposite());
        behind.into_iter().for_each(|cell| context.play(Move::Slide(cell)));
    } else if stroke.letter() != Some('h') {
        return false;
    } else if !tray.is_solvable() {
        context.note(UNSOLVABLE);
    } else if let Some(cell) = plan(tray).and_then(|plan| plan.route.first().copied()) {
        context.assist(Move::Slide(cell));
    }
    true
}
