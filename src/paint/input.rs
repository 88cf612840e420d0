//! What a player can do to a board, whether by hand or through the channel.

use crate::Point;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Left,
    Middle,
    Right,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Modifiers {
    pub shift: bool,
    pub ctrl: bool,
    pub caps_lock: bool,
    /// The key is on the numeric keypad.
    pub keypad: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// A letter (in the case typed), digit, sign or space.
    Char(char),
    Up,
    Down,
    Left,
    Right,
    Home,
    End,
    PageUp,
    PageDown,
    Backspace,
    Delete,
    Enter,
    Tab,
    Escape,
    Function(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Keystroke {
    pub key: Key,
    pub held: Modifiers,
}

impl Keystroke {
    pub fn plain(key: Key) -> Self {
        Self { key, held: Modifiers::default() }
    }

    /// Its character in lower case, unless Ctrl is held.
    pub fn letter(self) -> Option<char> {
        match self.key {
            Key::Char(character) if !self.held.ctrl => Some(character.to_ascii_lowercase()),
            _ => None,
        }
    }
}

/// Points are game pixels. A press is always on the board; a motion or release may be anywhere.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    /// With `double`, the second press of a double click.
    Press { button: Button, at: Point, held: Modifiers, double: bool },
    /// The pointer moved, with or without a button down.
    Motion(Point),
    /// A button came up.
    Release { button: Button, at: Point, held: Modifiers },
    /// One notch of the wheel.
    Wheel { up: bool, at: Point, held: Modifiers },
    /// A key went down, or repeats.
    Key(Keystroke),
    /// Replaces the text of the focused field.
    Text(String),
    /// The clipboard's text. If the game has no use for it, it is taken for a game ID.
    Paste(String),
}
