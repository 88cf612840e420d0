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

    /// The cell that is drawn at a point.
    fn cell_at(position: &Position<Self>, at: Point, tile: i32) -> Option<usize> {
        position.entries.tiling(tile).cell_at(at)
    }

    /// A click as the original takes it. With comforts, only those beside the cells come here.
    fn click(position: &Position<Self>, pen: &mut Pen, button: Button, at: Point, context: &mut Context) -> bool {
        let cell = Self::cell_at(position, at, context.tile);
        cell.is_some_and(|cell| pen.click(&position.entries, cell, button))
    }

    fn key(position: &Position<Self>, pen: &mut Pen, stroke: Keystroke, context: &mut Context) -> bool {
        pen.key(&position.entries, stroke, context)
    }

    fn draw(position: &Position<Self>, painter: Painter, canvas: &mut Canvas);
}

/// Marks the legal candidates of the selected cells if there are several, or else of all.
fn fill_marks<C: Look>(position: &Position<C>, pen: &Pen, context: &mut Context) {
    let is_meant = |&cell: &usize| pen.selection.others.is_empty() || pen.is_selected(cell);
    let moves = position.candidates((0..position.entries.grid.area()).filter(is_meant));
    if moves.is_empty() {
        context.note("The marks are up to date");
    }
    context.play_all(moves);
}

fn input_with_comforts<C: Look>(position: &Position<C>, pen: &mut Pen, input: &Input, context: &mut Context) -> bool {
    let (entries, tile) = (&position.entries, context.tile);
    let cell_at = |at| C::size(position, tile).rect().contains(at).then(|| C::cell_at(position, at, tile)).flatten();
    match *input {
        Input::Press { button: Button::Middle, .. } => return false,
        Input::Press { button, at, held, double } => match cell_at(at) {
            Some(cell) => pen.press(cell, at, button, held, double),
            None => return C::click(position, pen, button, at, context) || pen.let_go(),
        },
        Input::Motion(at) => return pen.pass(at, tile, cell_at),
        Input::Release { button, .. } => return pen.release(entries, button, context),
        Input::Key(stroke)
            if stroke.letter() == Some('m') && (stroke.held.shift || entries.digit_of(stroke).is_none()) =>
        {
            fill_marks(position, pen, context);
        }
        // A game may give both Shift and Ctrl with an arrow to its clues. Here Shift selects.
        Input::Key(stroke) if stroke.held.shift && Direction::of_arrow(stroke.key).is_some() => {
            return pen.key(entries, stroke, context);
        }
        Input::Key(stroke) => return C::key(position, pen, stroke, context),
        _ => return false,
    }
    true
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

    fn pad(&self, position: &Position<C>) -> Vec<PadKey> {
        let (entries, spent, in_hand) = (&position.entries, position.spent(), self.in_hand());
        let key =
            |label: &str, key, lit| PadKey { label: label.into(), stroke: Keystroke::plain(key), lit, spent: false };
        let signs = (1..=entries.size()).map(|digit| entries.symbols.of(digit));
        let digits = (1..).zip(signs.clone()).map(|(digit, sign): (usize, char)| PadKey {
            spent: spent >> digit & 1 == 1,
            ..key(&sign.to_string(), Key::Char(sign), in_hand == Some(digit))
        });
        let mut fill = key("Fill marks", Key::Char('M'), false);
        fill.stroke.held.shift = true;
        let pencil = self.is_pencil();
        let tools = [key("Erase", Key::Backspace, in_hand == Some(0)), key("Pencil", Key::Enter, pencil), fill];
        // On the largest boards M is a digit while the cursor shows.
        let marks_key_works = !self.shown || !signs.clone().any(|sign| sign.eq_ignore_ascii_case(&'m'));
        digits.chain(tools.into_iter().take(2 + usize::from(marks_key_works))).collect()
    }

    fn input(&mut self, position: &Position<C>, input: &Input, context: &mut Context) -> bool {
        if context.comforts {
            return input_with_comforts(position, self, input, context);
        }
        self.selection = Default::default();
        match *input {
            Input::Press { button, at, .. } => C::click(position, self, button, at, context),
            Input::Key(stroke) => C::key(position, self, stroke, context),
            _ => false,
        }
    }

    /// Puts a mouse's pencil away when its cell has been filled under it, and the digit in hand at the end.
    fn follow(&mut self, _: &Position<C>, after: &Position<C>) {
        self.shown &= !self.pencil || self.keyboard || after.entries.digits[self.cell] == 0;
        self.selection.digit.take_if(|_| after.is_solved());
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
