//! What each button and shortcut does.

use base::config::common;
use session::{Command, Day, Document, Session, Shortcut, Tone};

use super::Screen;
use crate::actions::{Action, Opened, Purpose, Talk, WindowRequest, Zoom, is_offered};
use crate::dialogs::{
    Boards, Branches, CopyAs, FileName, Help, InWords, Kept, Menu, Print, Records, Scripts, Settings,
};
use crate::panel;

impl Screen {
    pub(crate) fn perform(&mut self, action: Action, session: &mut Session) {
        match action {
            Action::Do(shortcut) if is_offered(shortcut, session) => self.follow(shortcut, session),
            Action::Run(command) => drop(session.act(command)),
            Action::Continue(name) => drop(session.act(Command::Game(name.to_owned()))),
            Action::AskForFile(purpose) => self.ask_for_file(purpose, session),
            Action::Talk(talk) => self.talk(talk, session),
            Action::ListScripts => self.open_dialog(Scripts::new(session, self.editor.unfinished()), session),
            Action::Edit(wanted) => {
                self.editor.open(&wanted).unwrap_or_else(|why| session.messages.tell(Tone::Trouble, why));
                self.fit_editor(session);
            }
            Action::CloseEditor => {
                self.editor.is_open = false;
                self.fit_editor(session);
            }
            Action::Fill(_) => self.chooser.clear(session, &mut self.attention),
            Action::Menu => self.open_dialog(Menu { with_panel: self.layout.is_compact() }, session),
            _ => {}
        }
        // A tooltip must not linger under a dialog.
        self.attention.hover.take_if(|_| self.modal.is_some());
    }

    fn follow(&mut self, shortcut: Shortcut, session: &mut Session) {
        match shortcut {
            Shortcut::Save => self.ask_for_file(Purpose::Save, session),
            Shortcut::Open => self.ask_for_file(Purpose::Open, session),
            Shortcut::Print => match Print::new(session) {
                Ok(dialog) => self.open_dialog(dialog, session),
                Err(why) => session.messages.tell(Tone::Trouble, why),
            },
            Shortcut::Boards => self.open_dialog(Boards::new(session), session),
            Shortcut::Branches => self.open_dialog(Branches::new(session), session),
            Shortcut::Kept => match session.try_to(Command::Games) {
                Ok(_) => self.open_dialog(Kept::default(), session),
                Err(why) => session.messages.tell(Tone::Trouble, why),
            },
            Shortcut::Daily => drop(session.act(Command::Daily(Day::today()))),
            Shortcut::Settings => {
                // The dialog's switch for the timer must tell the truth.
                self.timer_flipped = false;
                self.open_dialog(Settings::new(session), session);
            }
            Shortcut::Talk => self.begin_typing(session),
            Shortcut::Point => self.point_at_cursor(session),
            Shortcut::Pass => self.talk(Talk::Pass, session),
            Shortcut::TakeBack => drop(session.act(Command::TakeBack)),
            Shortcut::Conversation => self.open_conversation(session),
            Shortcut::Records => self.open_dialog(Records, session),
            Shortcut::Script if session.activity.is_script() => drop(session.act(Command::Stop)),
            Shortcut::Script => self.perform(Action::ListScripts, session),
            Shortcut::Help => self.open_dialog(Help, session),
            Shortcut::Read => self.open_dialog(InWords::new(session), session),
            Shortcut::CopyId => {
                self.copy(session.games.board().map(|board| board.id()).unwrap_or_default(), "game ID", session)
            }
            Shortcut::CopyText => self.copy(session.document(Document::State), "board", session),
            Shortcut::CopyAs => self.open_dialog(CopyAs::new(session), session),
            Shortcut::Paste => self.requests.push(WindowRequest::Paste),
            Shortcut::ZoomIn => self.requests.extend(self.camera.zoom(Zoom::In, session)),
            Shortcut::ZoomOut => self.requests.extend(self.camera.zoom(Zoom::Out, session)),
            Shortcut::ZoomReset => self.requests.extend(self.camera.zoom(Zoom::Reset, session)),
            Shortcut::Undo => self.camera.retrace(Command::Undo, session),
            Shortcut::Redo => self.camera.retrace(Command::Redo, session),
            Shortcut::Timer => self.timer_flipped = !self.timer_flipped,
            Shortcut::Pause => drop(session.act(Command::Pause)),
            Shortcut::Games => drop(session.act(Command::Chooser)),
            Shortcut::Focus if self.editor.is_open => self.perform(Action::Edit(Opened::Last), session),
            Shortcut::Focus if self.layout.is_compact() => self.perform(Action::Menu, session),
            Shortcut::Focus if self.attention.focus.take().is_some() => {}
            Shortcut::Focus => self.attention.focus = Some(panel::main_action(session).1),
            _ => drop(session.command_of(shortcut).map(|command| session.act(command))),
        }
    }

    fn copy(&mut self, text: String, what: &str, session: &mut Session) {
        session.messages.tell(Tone::Plain, format!("Copied the {what}"));
        self.requests.push(WindowRequest::Copy(text));
    }

    pub(super) fn ask_for_file(&mut self, purpose: Purpose, session: &Session) {
        match session.viewport.settings().flag(&common::FILE_DIALOG) {
            true => self.requests.push(WindowRequest::Pick(purpose)),
            false => self.ask_for_typed_name(purpose, session),
        }
    }

    pub fn ask_for_typed_name(&mut self, purpose: Purpose, session: &Session) {
        self.open_dialog(FileName::new(purpose, session), session);
    }
}
