//! What the controls and the shortcuts set off.

use engine::Player;
use session::{Command, Session, Shortcut, shortcuts};

use super::purpose::Purpose;

/// A control is known by what it does.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Do(Shortcut),
    Run(Command),
    Menu,
    /// The rest belong to the dialog that is open.
    Close,
    Field,
    Submit,
    /// Puts this text in the field.
    Fill(String),
    /// Steps the field of that number up or down.
    Step(usize, bool),
}

pub type Ui<'a> = paint::widgets::Ui<'a, Action>;

/// What only a real window can do.
#[derive(Clone, Debug, PartialEq)]
pub enum WindowRequest {
    Copy(String),
    Paste,
    Pick(Purpose),
    Zoom(Zoom),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Zoom {
    In,
    Out,
    Reset,
}

/// The keys to advertise for a shortcut.
pub fn keys_of(wanted: Shortcut) -> &'static str {
    shortcuts().find(|(shortcut, ..)| *shortcut == wanted).map_or("", |(_, _, keys)| keys[0])
}

/// Whether the shortcut means anything just now.
pub fn applies(shortcut: Shortcut, session: &Session) -> bool {
    let Some(board) = session.games.board() else {
        return matches!(shortcut, Shortcut::Open | Shortcut::Help | Shortcut::Stop | Shortcut::Quit);
    };
    match shortcut {
        Shortcut::Redo => session.games.can_redo(),
        Shortcut::Hint | Shortcut::Solve => !session.games.is_solved(),
        Shortcut::Revert => board.history().checkpoint(Player::Human).is_some(),
        Shortcut::Branches => board.history().has_branches(),
        Shortcut::Stop => session.activity.job().is_some() || session.playback().is_some(),
        _ => true,
    }
}
