//! One player's cursor, which behaves as it does in Tatham's number games.

use engine::{Button, Cursor, Input, InputContext, Key, Keystroke, PadKey};

use super::Entries;
use crate::{Direction, Tiling};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pen {
    pub cell: usize,
    pub shown: bool,
    pub pencil: bool,
    /// It was last moved by a key, so it stays after an entry.
    keyboard: bool,
    /// The cell whose digit is highlighted everywhere. Unlike the cursor, it can rest on a given.
    pub spotlight: Option<usize>,
}

impl Pen {
    /// Input on a plain grid of cells.
    pub fn input(&mut self, entries: &Entries, tiling: Tiling, input: &Input, context: &mut InputContext) -> bool {
        match *input {
            Input::Press { button, at, .. } => tiling.cell_at(at).is_some_and(|cell| self.click(entries, cell, button)),
            Input::Key(stroke) => self.key(entries, stroke, context),
            _ => false,
        }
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
    }

    fn enter(&mut self, entries: &Entries, digit: usize, context: &mut InputContext) {
        let (cell, present) = (self.cell, usize::from(entries.digits[self.cell]));
        if entries.is_given(cell) || self.pencil && present != 0 {
            return;
        }
        if self.pencil && digit != 0 {
            context.play(entries.toggle(cell, digit));
        } else if digit != present || entries.marks[cell] != 0 {
            context.play(entries.set(cell, digit));
        }
        self.shown = self.keyboard;
    }

    pub fn key(&mut self, entries: &Entries, stroke: Keystroke, context: &mut InputContext) -> bool {
        if let Some(direction) = Direction::of_arrow(stroke.key) {
            self.cell = entries.grid.step(self.cell, direction).unwrap_or(self.cell);
            self.show();
            return true;
        }
        let digit = match stroke.key {
            Key::Backspace | Key::Delete | Key::Char(' ') => Some(0),
            _ => stroke.letter().and_then(|letter| entries.symbols.read(letter)),
        };
        match digit.filter(|&digit| digit <= entries.size()) {
            Some(digit) if self.shown => self.enter(entries, digit, context),
            _ if stroke.key == Key::Enter && self.shown => (self.pencil, self.keyboard) = (!self.pencil, true),
            _ if stroke.letter() == Some('m') => context.play("M".to_owned()),
            _ => return false,
        }
        true
    }

    /// Puts a mouse's pencil away when its cell has been filled under it.
    pub fn follow(&mut self, entries: &Entries) {
        self.shown &= !self.pencil || self.keyboard || entries.digits[self.cell] == 0;
    }

    pub fn cursor(&self, entries: &Entries) -> Option<Cursor> {
        self.shown.then(|| Cursor { target: entries.grid.name(self.cell), pencil: self.pencil })
    }

    pub fn pad(&self, entries: &Entries) -> Vec<PadKey> {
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
}
