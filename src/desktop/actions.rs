//! What the controls and the shortcuts set off.

use base::config::common;
use engine::Player;
use session::{Command, Document, Session, Shortcut, Tone, shortcuts};

use super::dialogs::{Boards, Branches, FileName, Help, Kept, Menu, Modal, Purpose, Records, Scripts};
use super::screen::Screen;
use super::sizing::Zoom;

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
    /// Turns the dial of that number up or down.
    Turn(usize, bool),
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

impl Screen {
    pub(super) fn perform(&mut self, action: Action, session: &mut Session) {
        match action {
            Action::Do(shortcut) if session.games.board().is_some() || applies(shortcut, session) => {
                self.follow(shortcut, session)
            }
            Action::Run(command) => drop(session.act(command)),
            Action::Menu => self.modal = Some(Modal::new(Menu { with_panel: self.layout.is_compact() })),
            _ => {}
        }
    }

    fn follow(&mut self, shortcut: Shortcut, session: &mut Session) {
        match shortcut {
            Shortcut::Save => self.ask_for_file(Purpose::Save, session),
            Shortcut::Open => self.ask_for_file(Purpose::Open, session),
            Shortcut::Boards => self.modal = Some(Modal::new(Boards::new(session))),
            Shortcut::Branches => self.modal = Some(Modal::new(Branches::new(session))),
            Shortcut::Kept => match session.try_to(Command::Games) {
                Ok(_) => self.modal = Some(Modal::new(Kept)),
                Err(why) => session.messages.tell(Tone::Trouble, why),
            },
            Shortcut::Records => self.modal = Some(Modal::new(Records)),
            Shortcut::Script if session.activity.is_script() => drop(session.act(Command::Stop)),
            Shortcut::Script => self.modal = Some(Modal::new(Scripts::new(session))),
            Shortcut::Help => self.modal = Some(Modal::new(Help)),
            Shortcut::CopyId => {
                self.copy(session.games.board().map(|board| board.id()).unwrap_or_default(), "game ID", session)
            }
            Shortcut::CopyText => self.copy(session.document(Document::State), "board", session),
            Shortcut::Paste => self.requests.push(WindowRequest::Paste),
            Shortcut::ZoomIn => self.requests.push(WindowRequest::Zoom(Zoom::In)),
            Shortcut::ZoomOut => self.requests.push(WindowRequest::Zoom(Zoom::Out)),
            Shortcut::ZoomReset => self.requests.push(WindowRequest::Zoom(Zoom::Reset)),
            Shortcut::Timer => self.timer_flipped = !self.timer_flipped,
            Shortcut::Games => drop(session.act(Command::Chooser)),
            Shortcut::Focus if self.layout.is_compact() => self.perform(Action::Menu, session),
            Shortcut::Focus if self.attention.focus.take().is_some() => {}
            Shortcut::Focus => self.attention.focus = Some(Action::Do(Shortcut::New)),
            _ => drop(session.command_of(shortcut).map(|command| session.act(command))),
        }
    }

    fn copy(&mut self, text: String, what: &str, session: &mut Session) {
        session.messages.tell(Tone::Plain, &format!("Copied the {what}"));
        self.requests.push(WindowRequest::Copy(text));
    }

    fn ask_for_file(&mut self, purpose: Purpose, session: &Session) {
        match session.viewport.settings().flag(&common::FILE_DIALOG) {
            true => self.requests.push(WindowRequest::Pick(purpose)),
            false => self.ask_for_typed_name(purpose, session),
        }
    }

    pub fn ask_for_typed_name(&mut self, purpose: Purpose, session: &Session) {
        self.modal = Some(Modal::new(FileName::new(purpose, session)));
    }
}
