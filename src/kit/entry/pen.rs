//! One player's cursor. Without comforts it behaves as it does in Tatham's number games.

use super::{Entries, Entry, Selection};
use crate::prelude::*;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pen {
    pub cell: usize,
    pub shown: bool,
    pub pencil: bool,
    /// It stays after an entry: it was last moved by a key, or with comforts.
    pub(crate) keyboard: bool,
    /// The cell whose digit is highlighted everywhere. Unlike the cursor, it can rest on a given.
    pub spotlight: Option<usize>,
    pub(crate) selection: Selection,
}

impl Pen {
    pub fn is_selected(&self, cell: usize) -> bool {
        self.shown && (self.cell == cell || self.selection.others.contains(&cell))
    }

    pub fn click(&mut self, entries: &Entries, cell: usize, button: Button) -> bool {
        if button == Button::Middle {
            return false;
        }
        let pencil = button == Button::Right;
        let refused = if pencil { entries.digits[cell] != 0 } else { entries.is_given(cell) };
        let again = self.shown && self.cell == cell && self.pencil == pencil;
        let put_out = again || refused && self.spotlight == Some(cell);
        (self.shown, self.keyboard, self.spotlight) = (!refused && !again, false, (!put_out).then_some(cell));
        if self.shown {
            (self.cell, self.pencil) = (cell, pencil);
        }
        true
    }

    /// Shows it where it is, as a key does.
    pub fn show(&mut self) {
        (self.shown, self.keyboard, self.spotlight) = (true, true, Some(self.cell));
        self.selection.digit = None;
    }

    fn enter(&mut self, entries: &Entries, digit: usize, context: &mut InputContext<impl From<Entry>>) {
        let (cell, present) = (self.cell, usize::from(entries.digits[self.cell]));
        if entries.is_given(cell) || self.pencil && present != 0 {
            return;
        }
        if self.pencil && digit != 0 {
            context.play(Entry::Mark { cell, digit });
        } else if digit != present || entries.marks[cell] != 0 {
            context.play(Entry::Digit { cell, digit });
        }
        self.shown = self.keyboard;
    }

    pub fn key(&mut self, entries: &Entries, stroke: Keystroke, context: &mut InputContext<impl From<Entry>>) -> bool {
        if context.comforts {
            return self.key_with_comforts(entries, stroke, context);
        }
        if let Some(direction) = Direction::of_arrow(stroke.key) {
            self.cell = entries.grid.step(self.cell, direction).unwrap_or(self.cell);
            self.show();
            return true;
        }
        match entries.digit_of(stroke) {
            Some(digit) if self.shown => self.enter(entries, digit, context),
            _ if stroke.key == Key::Enter && self.shown => (self.pencil, self.keyboard) = (!self.pencil, true),
            _ if stroke.letter() == Some('m') => context.play(Entry::AllMarks),
            _ => return false,
        }
        true
    }
}
