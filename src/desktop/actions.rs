//! What the controls and the shortcuts set off.

use super::dialogs::{Boards, FileName, Help, Menu, Modal, Purpose, Records, Scripts};
use super::screen::Screen;
use super::sizing::Zoom;
use crate::config::common;
use crate::table::{Command, Document, Shortcut, Table, Tone, shortcuts};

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

pub type Ui<'a> = crate::widgets::Ui<'a, Action>;

/// What only a real window can do.
#[derive(Clone, Debug, PartialEq)]
pub enum Wish {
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
pub fn applies(shortcut: Shortcut, table: &Table) -> bool {
    if table.board().is_none() {
        return matches!(shortcut, Shortcut::Open | Shortcut::Help | Shortcut::Stop | Shortcut::Quit);
    }
    match shortcut {
        Shortcut::Redo => table.can_redo(),
        Shortcut::Hint | Shortcut::Solve => !table.is_solved(),
        Shortcut::Revert => table.standing().is_some_and(|standing| standing.checkpoint.is_some()),
        Shortcut::Stop => table.job().is_some() || table.playback().is_some(),
        _ => true,
    }
}

impl Screen {
    pub(super) fn perform(&mut self, action: Action, table: &mut Table) {
        match action {
            Action::Do(shortcut) if table.board().is_some() || applies(shortcut, table) => self.follow(shortcut, table),
            Action::Run(command) => drop(table.act(command)),
            Action::Menu => self.modal = Some(Modal::new(Menu { with_panel: self.layout.is_compact() })),
            _ => {}
        }
    }

    fn follow(&mut self, shortcut: Shortcut, table: &mut Table) {
        match shortcut {
            Shortcut::Save => self.ask_for_file(Purpose::Save, table),
            Shortcut::Open => self.ask_for_file(Purpose::Open, table),
            Shortcut::Boards => self.modal = Some(Modal::new(Boards::new(table))),
            Shortcut::Records => self.modal = Some(Modal::new(Records)),
            Shortcut::Script if table.runs_script() => drop(table.act(Command::Stop)),
            Shortcut::Script => self.modal = Some(Modal::new(Scripts::new(table))),
            Shortcut::Help => self.modal = Some(Modal::new(Help)),
            Shortcut::CopyId => self.copy(table.board().map(|board| board.id()).unwrap_or_default(), "game ID", table),
            Shortcut::CopyText => self.copy(table.document(Document::State), "board", table),
            Shortcut::Paste => self.wishes.push(Wish::Paste),
            Shortcut::ZoomIn => self.wishes.push(Wish::Zoom(Zoom::In)),
            Shortcut::ZoomOut => self.wishes.push(Wish::Zoom(Zoom::Out)),
            Shortcut::ZoomReset => self.wishes.push(Wish::Zoom(Zoom::Reset)),
            Shortcut::Timer => self.timer_flipped = !self.timer_flipped,
            Shortcut::Games => drop(table.act(Command::Chooser)),
            Shortcut::Focus if self.layout.is_compact() => self.perform(Action::Menu, table),
            Shortcut::Focus if self.attention.focus.take().is_some() => {}
            Shortcut::Focus => self.attention.focus = Some(Action::Do(Shortcut::New)),
            _ => drop(table.command_of(shortcut).map(|command| table.act(command))),
        }
    }

    fn copy(&mut self, text: String, what: &str, table: &mut Table) {
        table.tell(Tone::Plain, &format!("Copied the {what}"));
        self.wishes.push(Wish::Copy(text));
    }

    fn ask_for_file(&mut self, purpose: Purpose, table: &Table) {
        match table.settings().flag(&common::FILE_DIALOG) {
            true => self.wishes.push(Wish::Pick(purpose)),
            false => self.ask_for_typed_name(purpose, table),
        }
    }

    pub fn ask_for_typed_name(&mut self, purpose: Purpose, table: &Table) {
        self.modal = Some(Modal::new(FileName::new(purpose, table)));
    }
}
