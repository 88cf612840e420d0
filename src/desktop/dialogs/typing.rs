//! Typing over a value in a dialog's body. The dialog hears of it only when the focus leaves.

use engine::{Input, Key, Keystroke};
use paint::widgets::{Edit, TextField};
use paint::{Font, Rect};

pub struct Typing {
    /// Of its `Action::Entry`.
    pub index: usize,
    pub field: TextField,
    was: String,
    /// Until then the arrows move the focus, and not the caret.
    begun: bool,
}

impl Typing {
    pub fn new(index: usize, was: String) -> Self {
        Self { index, field: TextField::selected(&was), was, begun: false }
    }

    pub fn is_changed(&self) -> bool {
        self.field.text() != self.was
    }

    pub fn handle(&mut self, input: &Input, rect: Rect, font: Font) -> Edit {
        if !self.begun && matches!(input, Input::Key(Keystroke { key: Key::Left | Key::Right | Key::Char(' '), .. })) {
            return Edit::Ignored;
        }
        let edit = self.field.handle(input, rect, font);
        self.begun |= edit != Edit::Ignored;
        edit
    }
}
