//! Number entry: digits and pencil marks, the cursor that enters them, and their look.

mod entries;
mod painter;
mod pen;
mod symbols;

pub use entries::{Entries, Entry};
pub use painter::Painter;
pub use pen::Pen;
pub use symbols::Symbols;

use base::config::{Kind, Setting};

pub const CLEAR_MARKS: Setting =
    Setting::new("clearMarks", Kind::Flag, "placing a digit clears the pencil marks that it rules out");
pub const HIGHLIGHT: Setting =
    Setting::new("highlightDigits", Kind::Flag, "highlights the digits equal to the chosen cell's").by_default("true");

pub const SETTINGS: &[Setting] = &[CLEAR_MARKS, HIGHLIGHT];

/// The controls of number entry, followed by a game's own.
#[macro_export]
macro_rules! controls {
    ($($own:expr),*) => {
        &[
            ("Left click", "chooses a cell for one digit"),
            ("Right click", "chooses a cell for one pencil mark"),
            ("1 to 9", "enters that digit, or toggles that mark"),
            ("Backspace", "erases the chosen cell, as do Space and 0"),
            ("Arrows", "move the cursor, which then stays after an entry"),
            ("Enter", "switches the cursor between digits and pencil marks"),
            ("M", "gives every empty cell all the pencil marks"),
            $($own),*
        ]
    };
}

/// A game's own part of `rules.txt`, followed by what holds for all number entry.
#[macro_export]
macro_rules! notation {
    ($own:literal) => {
        concat!(
            "Cells are named by row and column from the top left: r1c1, r1c2, and so on.\n\n",
            $own,
            "

In the status, cells lists every cell row by row, with 0 for an empty one. marks lists the pencil
marks, as r1c2=13 for a 1 and a 3; they are only notes. errors names each broken rule and its cells.

click r2c3      chooses that cell; the same click again puts the cursor away
key 2           then enters a 2 and puts the cursor away (key 0 erases)
click r2c3 R    chooses it for a pencil mark instead, which the next digit toggles
move R2,1,2     enters a 2 in r2c3 outright

A move is Rx,y,n to enter n (0 erases), Px,y,n to toggle the mark n, or M to give every empty cell
all marks. x is the column and y the row, both counted from 0. Write one move to a command."
        )
    };
}

pub use {controls, notation};
