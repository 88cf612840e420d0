//! Fifteen on the screen: its geometry, input and drawing.

use kit::prelude::*;

use super::plan::plan;
use super::rules::{Move, Tray, UNSOLVABLE};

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
        let dark = theme.background.is_dark();
        let (well, radius) = (tiling.bounds().inset(-tile / 12), tile as f32 / 4.5);
        let floor =
            if dark { theme.background.mix(Colour::BLACK, 0.35) } else { theme.background.mix(theme.line, 0.55) };
        canvas.rounded(well, radius, floor);
        canvas.outline(well, radius, 1.0, theme.line);
        let font = Font::bold(tile as f32 * (1.0 / tray.digits() as f32).min(0.42));
        let pixels = |cells: f32| (cells * tile as f32).round() as i32;
        let ready: Vec<usize> = self.hover.into_iter().flat_map(|cell| tray.run(cell)).collect();
        for (cell, &number) in tray.tiles.iter().enumerate().filter(|&(_, &number)| number != 0) {
            let (lag_x, lag_y) = self.glide.lag(number);
            let rect = tiling.rect(cell).moved(pixels(lag_x), pixels(lag_y));
            let (face, rim, ink) = colours(tray.is_home(cell), ready.contains(&cell), theme);
            draw_piece(canvas, rect, face, rim, rim.mix(Colour::BLACK, if dark { 0.4 } else { 0.22 }));
            canvas.centred_text(&number.to_string(), Rect { h: tile - tile / 20, ..rect }.middle(), font, ink);
        }
    }
}

fn tiling(tray: &Tray, tile: i32) -> Tiling {
    Tiling { grid: tray.grid, border: tile / 2, tile }
}

fn key(tray: &Tray, stroke: Keystroke, context: &mut InputContext<Move>) -> bool {
    if let Some(direction) = Direction::of_arrow(stroke.key) {
        // The tile goes the way of the arrow, so it comes from the gap's other side.
        let behind = tray.grid.step(tray.gap, Direction::ALL[(direction as usize + 2) % 4]);
        behind.into_iter().for_each(|cell| context.play(Move::Slide(cell)));
    } else if stroke.letter() != Some('h') {
        return false;
    } else if !tray.is_solvable() {
        context.note(UNSOLVABLE);
    } else if let Some(cell) = plan(tray).and_then(|plan| plan.route.first().copied()) {
        context.ask(Request::Assist(Move::Slide(cell)));
    }
    true
}

/// A tile stands on a darker edge, which shows below it.
fn draw_piece(canvas: &mut Canvas, rect: Rect, face: Colour, rim: Colour, edge: Colour) {
    let sprite = Image::cached((face, rim, edge), rect.size(), |canvas| {
        let (body, radius) = (rect.size().rect().inset((rect.w / 24).max(1)), rect.w as f32 / 8.0);
        let top = Rect { h: body.h - rect.w / 20, ..body };
        canvas.rounded(body, radius, edge);
        canvas.rounded(top, radius, face);
        canvas.outline(top, radius, (1 + rect.w / 128) as f32, rim);
    });
    canvas.image(&sprite, rect.corner());
}

/// A tile's face, rim and ink. One that is home is tinted, and one that a click would move is rimmed.
fn colours(home: bool, ready: bool, theme: &Theme) -> (Colour, Colour, Colour) {
    let plain = if theme.background.is_dark() { theme.surface.mix(theme.ink, 0.1) } else { theme.surface };
    let (face, ink) = if home { (theme.accent, theme.surface) } else { (plain, theme.ink) };
    let face = face.mix(if home { theme.surface } else { theme.accent }, if ready { 0.12 } else { 0.0 });
    (face, if home || ready { theme.accent } else { theme.line }, ink)
}
