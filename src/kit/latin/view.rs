//! A position on the screen, played with a pen.

use base::config::common::SHOW_ERRORS;
use engine::{PadKey, View};

use super::{Ladder, Move, Position};
use crate::entry::{Painter, Pen};
use crate::prelude::*;

pub type Context<'a> = InputContext<'a, Move>;

/// A game's geometry and drawing. The defaults suit a plain grid whose clues cannot be clicked.
pub trait Look: Ladder {
    fn size(position: &Position<Self>, tile: i32) -> Size {
        position.entries.tiling(tile).canvas(0)
    }

    fn targets(position: &Position<Self>, tile: i32) -> Vec<Target> {
        position.entries.tiling(tile).targets()
    }

    fn click(position: &Position<Self>, pen: &mut Pen, button: Button, at: Point, context: &mut Context) -> bool {
        let cell = position.entries.tiling(context.tile).cell_at(at);
        cell.is_some_and(|cell| pen.click(&position.entries, cell, button))
    }

    fn key(position: &Position<Self>, pen: &mut Pen, stroke: Keystroke, context: &mut Context) -> bool {
        pen.key(&position.entries, stroke, context)
    }

    fn draw(position: &Position<Self>, painter: Painter, canvas: &mut Canvas);
}

impl<C: Look> View<Position<C>> for Pen {
    fn size(position: &Position<C>, tile: i32) -> Size {
        C::size(position, tile)
    }

    fn targets(&self, position: &Position<C>, tile: i32) -> Vec<Target> {
        C::targets(position, tile)
    }

    fn cursor(&self, position: &Position<C>) -> Option<Cursor> {
        self.shown.then(|| Cursor { target: position.entries.grid.name(self.cell), pencil: self.pencil })
    }

    fn pad(&self, Position { entries, .. }: &Position<C>) -> Vec<PadKey> {
        let key = |label: String, key, lit| PadKey { label, stroke: Keystroke::plain(key), lit };
        let signs = (1..=entries.size()).map(|digit| entries.symbols.of(digit));
        let digits = signs.clone().map(|sign| key(sign.to_string(), Key::Char(sign), false));
        let tools = [
            key("Erase".to_owned(), Key::Backspace, false),
            key("Pencil".to_owned(), Key::Enter, self.shown && self.pencil),
            key("All marks".to_owned(), Key::Char('m'), false),
        ];
        // On the largest boards M is a digit while the cursor shows.
        let marks_key_works = !self.shown || !signs.clone().any(|sign| sign.eq_ignore_ascii_case(&'m'));
        digits.chain(tools.into_iter().take(2 + usize::from(marks_key_works))).collect()
    }

    fn input(&mut self, position: &Position<C>, input: &Input, context: &mut Context) -> bool {
        match *input {
            Input::Press { button, at, .. } => C::click(position, self, button, at, context),
            Input::Key(stroke) => C::key(position, self, stroke, context),
            _ => false,
        }
    }

    /// Puts a mouse's pencil away when its cell has been filled under it.
    fn follow(&mut self, _: &Position<C>, after: &Position<C>) {
        self.shown &= !self.pencil || self.keyboard || after.entries.digits[self.cell] == 0;
    }

    fn draw(&self, position: &Position<C>, scene: &Scene, canvas: &mut Canvas) {
        let (mut clashing, mut broken) = (vec![false; position.entries.grid.area()], Vec::new());
        if scene.settings.flag(&SHOW_ERRORS) {
            position.repeats().flat_map(|(_, cells)| cells).for_each(|cell| clashing[cell] = true);
            broken = position.clues.broken(&position.entries.digits);
        }
        C::draw(position, Painter::new(&position.entries, self, scene, clashing, broken), canvas);
    }
}
