//! The person's input to the conversation: typing, pointing and the buttons beside the field.

use engine::{Button, Input, Key, Keystroke, Player};
use paint::Point;
use paint::widgets::{Edit, TextField};
use session::{Command, Level, Session, Shortcut, Tone, shortcut};

use super::Screen;
use crate::actions::{Action, Talk, WindowRequest};
use crate::dialogs::Conversation;
use crate::panel::field_font;
use crate::panes::Axis;
use crate::talk::send;

impl Screen {
    pub(super) fn is_typing(&self) -> bool {
        self.attention.focus == Some(Action::Field) && self.puzzle.is_some()
    }

    /// Takes the input if it is for the conversation. While the field has the focus, that is every key.
    pub(super) fn offer_to_talk(&mut self, input: &Input, session: &mut Session) -> bool {
        match *input {
            Input::Press { button: Button::Left, at, held, .. }
                if (self.composer.is_aiming || (held.ctrl && held.shift)) && self.point_out(at, session) =>
            {
                true
            }
            Input::Key(Keystroke { key: Key::Escape, .. }) if self.composer.is_aiming => {
                self.composer.is_aiming = false;
                true
            }
            Input::Key(_) | Input::Paste(_) if self.is_typing() => {
                self.type_in(input, session);
                true
            }
            Input::Key(_) | Input::Paste(_) => false,
            _ => {
                let is_used = self.edit(input, session) != Edit::Ignored;
                if is_used {
                    self.attention.focus = Some(Action::Field);
                }
                is_used
            }
        }
    }

    fn edit(&mut self, input: &Input, session: &Session) -> Edit {
        if !matches!(input, Input::Motion(_)) {
            self.refresh(session);
        }
        let Some(rect) = self.controls.place_of(&Action::Field) else { return Edit::Ignored };
        self.composer.field.handle(input, rect, field_font(rect))
    }

    fn type_in(&mut self, input: &Input, session: &mut Session) {
        self.refresh(session);
        // A companion's change of board can leave the panel without room for the field.
        if self.controls.place_of(&Action::Field).is_none() {
            self.open_conversation(session);
            self.offer_to_dialog(input, session);
            return;
        }
        match (self.edit(input, session), input) {
            (Edit::Copied(text) | Edit::Cut(text), _) => self.requests.push(WindowRequest::Copy(text)),
            (Edit::Paste, _) => self.requests.push(WindowRequest::Paste),
            (Edit::Ignored, &Input::Key(stroke)) => match (stroke.key, shortcut(stroke)) {
                (Key::Enter, _) => _ = self.send_draft(session),
                (Key::Tab, _) => _ = self.offer_to_controls(input, session),
                (Key::Escape, _) | (_, Some(Shortcut::Talk | Shortcut::Focus)) => {
                    (self.attention.focus, self.composer.is_wanted) = (None, false);
                }
                (_, Some(it @ (Shortcut::Pass | Shortcut::Conversation | Shortcut::Point | Shortcut::Quit))) => {
                    self.perform(Action::Do(it), session);
                }
                _ => {}
            },
            _ => {}
        }
    }

    /// False if it is refused, and so stays in the field.
    fn send_draft(&mut self, session: &mut Session) -> bool {
        let sent = send(self.composer.field.text(), session);
        match &sent {
            Ok(()) => self.composer.field = TextField::default(),
            Err(why) => session.messages.tell(Tone::Trouble, why),
        }
        sent.is_ok()
    }

    pub(super) fn open_conversation(&mut self, session: &mut Session) {
        let draft = std::mem::take(&mut self.composer.field).text().to_owned();
        self.attention.focus.take_if(|focus| *focus == Action::Field);
        self.open_dialog(Conversation(draft), session);
        self.touch();
        // The draft opens selected, and the next letter would replace it.
        self.offer_to_dialog(&Input::Key(Keystroke::plain(Key::End)), session);
    }

    pub(super) fn begin_typing(&mut self, session: &mut Session) {
        self.composer.is_wanted = true;
        self.touch();
        self.refresh(session);
        match self.controls.place_of(&Action::Field) {
            Some(_) => self.attention.focus = Some(Action::Field),
            None => self.open_conversation(session),
        }
    }

    pub(super) fn talk(&mut self, talk: Talk, session: &mut Session) {
        match talk {
            Talk::Aim => self.composer.is_aiming ^= true,
            Talk::Work => session.messages.conversation.shows_work ^= true,
            Talk::Level(level) => session.set_level(level),
            // Downwards, so that the first click from the default gives no more rights.
            Talk::NextLevel => session.set_level(Level::ALL[(session.level() as usize + 2) % 3]),
            Talk::Pass => {
                self.composer.is_wanted = true;
                if self.send_draft(session) {
                    session.act(Command::Pass);
                }
            }
        }
    }

    /// Points at the smallest target at that pixel of the window. False if the board is not there.
    fn point_out(&mut self, at: Point, session: &mut Session) -> bool {
        self.refresh(session);
        let Some(board) = session.games.board().filter(|_| !session.games.is_paused()) else { return false };
        if !self.is_on_board(at, session) {
            return false;
        }
        let at = self.camera.panes(session).map_or(at, |panes| panes.map(at, Axis::on_board));
        let under = board.targets(Player::Human, session.viewport.tile()).into_iter().filter(|it| it.rect.contains(at));
        if let Some(target) = under.min_by_key(|it| i64::from(it.rect.w) * i64::from(it.rect.h)) {
            self.composer.is_aiming = false;
            session.point_at(&target.name);
        }
        true
    }

    pub(super) fn point_at_cursor(&mut self, session: &mut Session) {
        match session.games.board().and_then(|board| board.cursor(Player::Human)) {
            Some(cursor) => session.point_at(&cursor.target),
            None => {
                self.composer.is_aiming = true;
                let words = "Click what you mean, or move the cursor there first. Or say /point and its name.";
                session.messages.tell(Tone::Plain, words);
            }
        }
    }
}
