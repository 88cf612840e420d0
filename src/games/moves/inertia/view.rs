//! Inertia on the screen: its geometry, input and motion.

use kit::prelude::*;

use super::cave::{Cave, Cell};
use super::drawing::{draw_cell, draw_wreck};
use super::rules::{Move, Position};
use crate::compass::{Heading, draw_arrowhead};
use crate::marble::draw_marble;
use crate::passage::Passage;

#[derive(Clone, Default)]
pub struct View {
    /// Tatham's saves hold this count.
    deaths: u32,
    /// The column and row of the person's pointer while its button is down.
    aim: Option<(i32, i32)>,
    slide: Passage<Slide>,
}

#[derive(Clone)]
struct Slide {
    before: Cave,
    path: Vec<usize>,
}

fn tiling(position: &Position, tile: i32) -> Tiling {
    Tiling { grid: position.cave.grid, border: tile, tile }
}

/// The slide towards a column and row, if it can be made.
fn towards(cave: &Cave, (x, y): (i32, i32)) -> Option<Heading> {
    let (ball_x, ball_y) = cave.grid.place(cave.ball);
    Heading::towards(x - ball_x as i32, y - ball_y as i32).filter(|&heading| cave.can_slide(heading))
}

fn key(position: &Position, stroke: Keystroke, context: &mut InputContext<Move>) -> bool {
    let is_plain = !stroke.held.shift && !stroke.held.ctrl;
    if let Some(heading) = Heading::of_key(stroke, context.comforts).filter(|_| is_plain) {
        context.play_all(position.cave.can_slide(heading).then_some(Move::Slide(heading)));
    } else if matches!(stroke.key, Key::Enter | Key::Char(' ')) && position.guide.is_some() && !position.is_solved() {
        match position.guidance() {
            Some(heading) => context.assist(Move::Slide(heading)),
            None => context.ask(Request::Hint),
        }
    } else {
        return false;
    }
    true
}

/// The way that a slide would go. One that ends on a mine ends in a burst.
fn draw_way(canvas: &mut Canvas, cave: &Cave, tiling: Tiling, heading: Heading, colour: Colour, theme: &Theme) {
    let Some(end) = cave.path(cave.ball, heading).last() else { return };
    let (size, (right, down), last) = (tiling.tile as f32, heading.step(), tiling.rect(end));
    let colour = if cave.cells[end] == Cell::Mine { theme.error } else { colour };
    canvas.line(&[tiling.rect(cave.ball).middle(), last.middle()], size * 0.09, colour);
    if cave.cells[end] == Cell::Mine {
        draw_wreck(canvas, last, theme);
    } else {
        let scale = size * 0.24 / (right as f32).hypot(down as f32);
        draw_arrowhead(canvas, last.middle(), (right as f32 * scale, down as f32 * scale), colour);
    }
}

impl View {
    pub fn count_death(&mut self, before: &Position, after: &Position) {
        self.deaths = self.deaths.saturating_add((after.cave.is_wrecked() && !before.cave.is_wrecked()).into());
    }
}

impl engine::View<Position> for View {
    fn size(position: &Position, tile: i32) -> Size {
        tiling(position, tile).canvas(1)
    }

    fn targets(&self, position: &Position, tile: i32) -> Vec<Target> {
        tiling(position, tile).targets()
    }

    fn input(&mut self, position: &Position, input: &Input, context: &mut InputContext<Move>) -> bool {
        let tiling = tiling(position, context.tile);
        match *input {
            Input::Press { button: Button::Left, at, .. } if context.comforts => self.aim = Some(tiling.place_at(at)),
            Input::Motion(at) if self.aim.is_some() => return self.aim.replace(tiling.place_at(at)) != self.aim,
            Input::Key(Keystroke { key: Key::Escape, .. }) => return self.aim.take().is_some(),
            Input::Release { .. } if self.aim.is_none() => return false,
            Input::Press { button: Button::Left, at, .. } | Input::Release { button: Button::Left, at, .. } => {
                self.aim = None;
                context.play_all(towards(&position.cave, tiling.place_at(at)).map(Move::Slide));
            }
            Input::Key(stroke) => return key(position, stroke, context),
            _ => return false,
        }
        true
    }

    fn follow(&mut self, before: &Position, after: &Position) {
        let (is_next, cave) = (after.past.moves() == before.past.moves() + 1, &before.cave);
        let mut paths = Heading::all().map(|heading| cave.path(cave.ball, heading).collect::<Vec<_>>());
        let path = paths.find(|path| is_next && path.last() == Some(&after.cave.ball));
        let seconds = (0.08 + 0.035 * path.as_ref().map_or(0, Vec::len) as f32).min(0.33);
        self.slide = Passage::of(path.map(|path| Slide { before: cave.clone(), path }), seconds);
    }

    fn advance(&mut self, _: &Position, time: Time) -> Wake {
        self.slide.advance(time)
    }

    fn draw(&self, position: &Position, scene: &Scene, canvas: &mut Canvas) {
        let (tiling, theme, cave) = (tiling(position, scene.tile), scene.theme, &position.cave);
        let (rim, colour) =
            (1 + scene.tile / 10, if theme.mono { theme.ink.mix(theme.surface, 0.5) } else { theme.success });
        let wall = theme.surface.mix(theme.muted, 0.5);
        canvas.plate(tiling.bounds().inset(-rim - 1), 2.0 * rim as f32, rim, theme.surface, wall);
        tiling.draw_lines(canvas, theme.surface.mix(theme.line, 0.5));
        for (cell, &content) in cave.cells.iter().enumerate() {
            draw_cell(canvas, tiling.rect(cell), content, theme);
        }
        let mut ball = tiling.rect(cave.ball);
        if let Some((Slide { before, path }, share)) = self.slide.now() {
            let ahead = path.iter().skip((share * path.len() as f32 + 0.4) as usize);
            for &gem in ahead.filter(|&&cell| before.cells[cell] == Cell::Gem) {
                draw_cell(canvas, tiling.rect(gem), Cell::Gem, theme);
            }
            let (from, part) = (tiling.rect(before.ball), |length: i32| (length as f32 * share).round() as i32);
            ball = from.moved(part(ball.x - from.x), part(ball.y - from.y));
        } else if cave.is_wrecked() {
            return draw_wreck(canvas, ball.inset(-scene.tile / 6), theme);
        } else if let Some(heading) = self.aim.and_then(|aim| towards(cave, aim)) {
            draw_way(canvas, cave, tiling, heading, colour, theme);
        } else if let Some(heading) = position.guidance() {
            draw_way(canvas, cave, tiling, heading, theme.hint, theme);
        }
        draw_marble(canvas, ball.inset(scene.tile / 20), colour);
    }

    fn save(&self, _: &Position) -> Option<String> {
        (self.deaths > 0).then(|| format!("D{}", self.deaths))
    }

    fn restore(_: &Position, saved: &str) -> Option<Self> {
        Some(Self { deaths: saved.strip_prefix('D')?.parse().ok()?, ..Self::default() })
    }
}
