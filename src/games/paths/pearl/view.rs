//! Pearl on the screen: its geometry and input.

use kit::prelude::*;

use super::draw::draw_board;
use super::rules::{Move, Part, Position};
use crate::links::{DOWN, LEFT, RIGHT, Stroke, UP, side_at};

#[derive(Clone, Default)]
pub struct View {
    cursor: GridCursor,
    stroke: Option<Stroke>,
    /// The button that began the stroke, unless a key did.
    button: Option<Button>,
}

/// A tile has an odd size, so that it has a middle pixel.
fn tiling(position: &Position, tile: i32) -> Tiling {
    let tile = (tile - 1) | 1;
    Tiling { grid: position.links().grid, border: tile / 2, tile }
}

/// Nothing on the border, or where the link has the other mark.
fn toggle(position: &Position, (cell, side): (usize, usize), is_line: bool) -> Option<Move> {
    let links = position.links();
    let is_free = links.next(cell, side).is_some() && position.marks[links.at(cell, side)] != Some(!is_line);
    is_free.then(|| position.flip((cell, side), is_line).collect())
}

fn dragged(position: &Position, stroke: &Stroke) -> Option<Move> {
    let changes = stroke.changes(position.links(), &position.marks).into_iter();
    let step: Move = changes.filter_map(|place| toggle(position, place, stroke.mark)).flat_map(|it| it.parts).collect();
    (!step.parts.is_empty()).then_some(step)
}

impl View {
    fn finish(&mut self, position: &Position, context: &mut InputContext<Move>) -> bool {
        let Some(stroke) = self.stroke.take() else { return false };
        let side = side_at(tiling(position, context.tile), stroke.cells[0], stroke.pressed);
        context.play_all(match side {
            _ if stroke.has_left => dragged(position, &stroke),
            Some(side) if self.button.is_some() => toggle(position, (stroke.cells[0], side), stroke.mark),
            _ => None,
        });
        true
    }

    fn lead(&mut self, position: &Position, cell: usize, comforts: bool) {
        match &mut self.stroke {
            Some(stroke) if comforts => stroke.trail(position.links(), &position.marks, cell, |_| true),
            Some(stroke) if stroke.mark => stroke.reach(position.links(), &position.marks, cell),
            _ => {}
        }
    }

    fn arrow(
        &mut self,
        position: &Position,
        Keystroke { key, held }: Keystroke,
        side: usize,
        context: &mut InputContext<Move>,
    ) {
        let grid = position.links().grid;
        if !held.ctrl && !held.shift {
            self.cursor.steer(grid, key);
            self.lead(position, self.cursor.cell, context.comforts);
        } else if !self.stroke.as_ref().is_some_and(|stroke| stroke.has_left) {
            self.stroke = None;
            let Some(step) = toggle(position, (self.cursor.cell, side), held.ctrl) else { return };
            context.play(step);
            if !held.shift {
                self.cursor.steer(grid, key);
            }
        }
    }

    fn key(&mut self, position: &Position, stroke: Keystroke, context: &mut InputContext<Move>) -> bool {
        let side = Direction::of_arrow(stroke.key).map(|direction| [UP, RIGHT, DOWN, LEFT][direction as usize]);
        match (stroke.key, side) {
            (Key::Enter | Key::Char(' '), _) | (_, Some(_)) if !self.cursor.shown => self.cursor.shown = true,
            (_, Some(side)) => self.arrow(position, stroke, side, context),
            (Key::Enter, _) if self.stroke.is_some() => return self.finish(position, context),
            (Key::Enter, _) => {
                (self.stroke, self.button) = (Some(Stroke::new(self.cursor.cell, Point::default(), true)), None);
            }
            (Key::Char(' ') | Key::Escape | Key::Backspace | Key::Delete, _) => return self.stroke.take().is_some(),
            // The person who hopes for a hint should not be handed the whole loop.
            _ if stroke.letter() == Some('h') && context.comforts => context.ask(Request::Hint),
            _ if stroke.letter() == Some('h') => context.assist(Part::Deduce),
            _ => return false,
        }
        true
    }
}

impl engine::View<Position> for View {
    fn size(position: &Position, tile: i32) -> Size {
        tiling(position, tile).canvas(0)
    }

    fn targets(&self, position: &Position, tile: i32) -> Vec<Target> {
        position.links().targets(tiling(position, tile))
    }

    fn cursor(&self, position: &Position) -> Option<Cursor> {
        self.cursor.report(position.links().grid)
    }

    fn input(&mut self, position: &Position, input: &Input, context: &mut InputContext<Move>) -> bool {
        let tiling = tiling(position, context.tile);
        match *input {
            Input::Key(stroke) => return self.key(position, stroke, context),
            Input::Press { button, at, .. } => {
                (self.cursor.shown, self.button) = (false, Some(button));
                self.stroke = tiling.cell_at(at).map(|cell| Stroke::new(cell, at, button == Button::Left));
            }
            Input::Motion(at) if self.button.is_some() => {
                let is_meant = self.stroke.as_ref().is_some_and(|it| !context.comforts || it.is_under_way(tiling, at));
                let Some(cell) = tiling.cell_at(at).filter(|_| is_meant) else { return false };
                self.lead(position, cell, context.comforts);
            }
            Input::Release { button, .. } if self.button == Some(button) => return self.finish(position, context),
            _ => return false,
        }
        true
    }

    fn draw(&self, position: &Position, scene: &Scene, canvas: &mut Canvas) {
        let mut preview = position.clone();
        let step = self.stroke.as_ref().and_then(|stroke| dragged(position, stroke));
        let shown = if step.is_some_and(|step| preview.apply(&step).is_ok()) { &preview } else { position };
        let cursor = self.cursor.shown.then_some((self.cursor.cell, self.stroke.is_some()));
        draw_board(canvas, [position, shown], cursor, tiling(position, scene.tile), scene);
    }
}
