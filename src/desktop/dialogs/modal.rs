//! The card that holds a dialog: its frame, its text field and its input.

use base::error::{Error, Fallible};
use engine::{Button, Input, Key, Keystroke};
use paint::widgets::{Attention, Controls, Edit, Look, TextField};
use paint::{Canvas, Colour, Font, Point, Rect, Size};
use session::{Session, Shortcut, shortcut};

use super::dialog::{Dialog, Question, section};
use super::typing::Typing;
use crate::actions::{Action, Talk, Ui, WindowRequest};
use crate::layout::Layout;
use crate::notices::sentence;

const FIELD_TYPE: f32 = 13.0;

#[derive(Clone, Debug, PartialEq)]
pub enum Reply {
    Ignored,
    Stay,
    /// With what to do once it has gone.
    Close(Option<Action>),
}

/// The dialog that is open.
pub struct Modal {
    dialog: Box<dyn Dialog>,
    field: TextField,
    /// In the entry of the body that has the focus.
    typing: Option<Typing>,
    trouble: Option<String>,
    attention: Attention<Action>,
    controls: Controls<Action>,
    card: Rect,
    scale: f32,
    /// Until the first pass, nobody knows how far to scroll to the first control.
    fresh: bool,
}

impl Modal {
    pub fn new(dialog: impl Dialog + 'static, session: &Session) -> Self {
        let field =
            TextField::selected(&dialog.frame(session).question.map(|question| question.text).unwrap_or_default());
        let (typing, trouble, attention, controls, card) = Default::default();
        Self { dialog: Box::new(dialog), field, typing, trouble, attention, controls, card, scale: 1.0, fresh: true }
    }

    pub fn controls(&self) -> &Controls<Action> {
        &self.controls
    }

    /// Its title, its place and its refusal.
    pub fn summary(&self, session: &Session) -> (String, Rect, Option<String>) {
        (self.dialog.frame(session).title, self.card, self.trouble.clone())
    }

    /// False if there is no such control, or the dialog refuses what was being typed.
    pub fn focus_on(&mut self, action: &Action, session: &mut Session) -> bool {
        let can_move = self.controls.place_of(action).is_some() && self.end_typing(session);
        if can_move {
            self.attention.focus_on(action.clone(), &self.controls);
        }
        self.begin_typing(session);
        can_move
    }

    fn begin_typing(&mut self, session: &Session) {
        if let (None, Some(Action::Entry(index))) = (&self.typing, &self.attention.focus) {
            self.typing = Some(Typing::new(*index, self.dialog.entry(*index, session)));
        }
    }

    pub fn is_conversation(&self, session: &Session) -> bool {
        self.dialog.frame(session).is_conversation
    }

    /// What is typed for a companion and not yet sent.
    pub fn unsent(&self, session: &Session) -> Option<&str> {
        self.is_conversation(session).then(|| self.field.text())
    }

    pub fn takes_boards(&self, session: &Session) -> bool {
        self.dialog.frame(session).takes_boards
    }

    fn foot(&self, question: Option<&Question>, ui: &mut Ui, rest: &mut Rect) {
        if let Some(Question { label, button, .. }) = question {
            rest.cut_top(ui.px(6.0));
            section(ui, rest, label);
            let mut row = rest.cut_top(ui.px(32.0));
            let submit = row.cut_right(ui.px(76.0).min(row.w / 3));
            row.cut_right(ui.px(6.0));
            let focused = ui.control(row, Action::Field, Look::Plain).focused;
            let (font, theme) = (ui.font(FIELD_TYPE), ui.theme);
            self.field.draw(&mut ui.canvas, row, font, focused, "", theme);
            ui.button(submit, button, Action::Submit, Look::Strong);
        }
        if let Some(why) = &self.trouble {
            rest.cut_top(ui.px(8.0));
            ui.paragraph(rest, &sentence(why), ui.font(12.0), ui.theme.error);
        }
    }

    pub fn draw(&mut self, session: &Session, layout: &Layout, canvas: &mut Canvas) {
        let frame = self.dialog.frame(session);
        if std::mem::take(&mut self.fresh) {
            self.draw(session, layout, &mut Canvas::blind());
            frame.first.into_iter().for_each(|first| self.attention.focus_on(first, &self.controls));
            if frame.is_conversation {
                self.attention.handle(&Input::Key(Keystroke::plain(Key::End)), &self.controls);
            }
        }
        let (window, theme) = (layout.window.rect(), session.viewport.theme());
        let mut ui = Ui::new(canvas, window, theme, layout.scale, &self.attention);
        ui.canvas.fill(window, Colour::BLACK.faded(0.45));
        let cramped = window.w.min(window.h) < ui.px(400.0);
        let (room, margin) =
            (window.inset(ui.px(if cramped { 4.0 } else { 20.0 })), ui.px(if cramped { 12.0 } else { 18.0 }));
        let (width, head) = (room.w.min(ui.px(frame.width)), ui.px(36.0));
        let body = |ui: &mut Ui, rest: &mut Rect| {
            // Room for the focus ring of the first control and the last.
            rest.cut_top(ui.px(2.0));
            self.dialog.body(ui, session, rest);
            rest.cut_top(ui.px(2.0));
        };
        let foot = ui.measure(width - 2 * margin, |ui, rest| self.foot(frame.question.as_ref(), ui, rest));
        let height = head + ui.measure(width - 2 * margin, body) + foot + 2 * margin;
        let card = room.centred(Size::new(width, height.min(room.h)));
        ui.canvas.plate(card.inset(-1), 10.0 * ui.scale + 1.0, 1, theme.panel, theme.line);

        let mut rest = card.inset(margin);
        let (mut head, mut foot) = (rest.cut_top(head), rest.cut_bottom(foot));
        ui.scrolling(rest, body);
        self.foot(frame.question.as_ref(), &mut ui, &mut foot);
        head.cut_bottom(ui.px(8.0));
        let close = head.cut_right(ui.px(60.0).min(head.w / 2));
        ui.button(close, "Close", Action::Close, Look::Plain);
        head.cut_right(ui.px(6.0));
        ui.label(head, &frame.title, ui.bold(17.0), theme.ink);
        (self.controls, self.card, self.scale) = (ui.finish(), card, layout.scale);
        if let Some((typing, rect)) = self.typing.as_ref().zip(self.typing_place()) {
            typing.field.draw(&mut canvas.band(rest), rect, self.font(), true, "", theme);
        }
    }

    fn question_text(&self, session: &Session) -> String {
        self.dialog.frame(session).question.map(|question| question.text).unwrap_or_default()
    }

    fn font(&self) -> Font {
        Font::regular(FIELD_TYPE * self.scale)
    }

    fn typing_place(&self) -> Option<Rect> {
        self.controls.place_of(&Action::Entry(self.typing.as_ref()?.index))
    }

    fn control_at(&self, at: Point) -> Option<Action> {
        self.controls.shown().find(|(_, rect)| rect.contains(at)).map(|(action, _)| action.clone())
    }

    pub fn handle(&mut self, input: &Input, session: &mut Session, requests: &mut Vec<WindowRequest>) -> Reply {
        let (was_typing, asked) = (self.typing.is_some(), self.question_text(session));
        let reply =
            self.offer_to_entry(input, session, requests).unwrap_or_else(|| self.route(input, session, requests));
        let has_left = was_typing && self.typing.is_none();
        self.begin_typing(session);
        let typing = self.typing.as_ref().filter(|typing| typing.is_changed());
        self.dialog.foresee(typing.map(|typing| (typing.index, typing.field.text())));
        let text = self.question_text(session);
        if text != asked && text != self.field.text() {
            self.field = TextField::selected(&text);
        }
        if has_left && reply == Reply::Ignored { Reply::Stay } else { reply }
    }

    /// Nothing if the input is for the rest of the dialog. Any key or press that the entry has no use for ends the
    /// typing, so that nothing acts on a value other than the one that shows.
    fn offer_to_entry(
        &mut self,
        input: &Input,
        session: &mut Session,
        requests: &mut Vec<WindowRequest>,
    ) -> Option<Reply> {
        if let Input::Press { at, .. } = *input {
            let pressed = self.control_at(at);
            if pressed.is_none() || pressed != self.attention.focus {
                let closes = pressed == Some(Action::Close) || !self.card.contains(at);
                if !self.end_typing(session) && !closes {
                    return Some(Reply::Stay);
                }
                self.attention.focus.take_if(|focus| matches!(focus, Action::Entry(_)));
                self.attention.focus = Some(pressed.filter(|pressed| matches!(pressed, Action::Entry(_)))?);
                return Some(Reply::Stay);
            }
        }
        let (rect, font, typing) = (self.typing_place()?, self.font(), self.typing.as_mut()?);
        let key = match (typing.handle(input, rect, font), input) {
            (Edit::Ignored, Input::Key(stroke)) => stroke.key,
            (Edit::Ignored, _) => return None,
            (edit, _) => return Some(self.edited(edit, requests)),
        };
        if key == Key::Escape {
            return self.typing.take().filter(Typing::is_changed).map(|_| Reply::Stay);
        }
        match (self.end_typing(session), key) {
            (true, Key::Enter) if self.controls.place_of(&Action::Submit).is_some() => {
                Some(self.answer(Action::Submit, session))
            }
            (false, _) | (_, Key::Enter) => Some(Reply::Stay),
            _ => None,
        }
    }

    /// False if the dialog refuses what was typed. The entry then shows its value again.
    fn end_typing(&mut self, session: &mut Session) -> bool {
        let Some(Typing { index, field, .. }) = self.typing.take().filter(Typing::is_changed) else { return true };
        let entered = self.dialog.enter(index, field.text(), session);
        self.accepts(&entered)
    }

    /// True unless it is a refusal, which then shows.
    fn accepts<T>(&mut self, result: &Fallible<T>) -> bool {
        self.trouble = result.as_ref().err().map(Error::to_string);
        result.is_ok()
    }

    fn route(&mut self, input: &Input, session: &mut Session, requests: &mut Vec<WindowRequest>) -> Reply {
        match *input {
            Input::Key(Keystroke { key: Key::Escape, .. }) => return Reply::Close(None),
            Input::Press { button: Button::Left, at, .. } if !self.card.contains(at) => return Reply::Close(None),
            Input::Key(stroke) if stroke.held.ctrl && shortcut(stroke) == Some(Shortcut::Quit) => {
                return Reply::Close(Some(Action::Do(Shortcut::Quit)));
            }
            Input::Key(Keystroke { key: Key::Enter, .. }) if self.attention.focus == Some(Action::Field) => {
                return self.answer(Action::Submit, session);
            }
            _ => {}
        }
        let edit = self.edit(input);
        match edit {
            Edit::Ignored => return self.steer(input, session),
            Edit::Changed | Edit::Cut(_) => self.dialog.typed(self.field.text(), session),
            _ => {}
        }
        self.edited(edit, requests)
    }

    fn edited(&mut self, edit: Edit, requests: &mut Vec<WindowRequest>) -> Reply {
        match edit {
            Edit::Ignored | Edit::Moved => return Reply::Stay,
            Edit::Changed => {}
            Edit::Copied(text) | Edit::Cut(text) => requests.push(WindowRequest::Copy(text)),
            Edit::Paste => requests.push(WindowRequest::Paste),
        }
        self.trouble = None;
        Reply::Stay
    }

    fn steer(&mut self, input: &Input, session: &mut Session) -> Reply {
        let before = self.attention.clone();
        match self.attention.handle(input, &self.controls) {
            Some(action) => self.answer(action, session),
            None if self.attention != before => Reply::Stay,
            None => Reply::Ignored,
        }
    }

    /// Typing, pasting and a click in the field all take the focus there.
    fn edit(&mut self, input: &Input) -> Edit {
        let Some(rect) = self.controls.place_of(&Action::Field) else { return Edit::Ignored };
        let steers = matches!(input, Input::Key(Keystroke { key, .. }) if !matches!(key, Key::Char('!'..)));
        if steers && self.attention.focus != Some(Action::Field) {
            return Edit::Ignored;
        }
        let edit = self.field.handle(input, rect, self.font());
        if edit != Edit::Ignored {
            self.attention.focus = Some(Action::Field);
        }
        edit
    }

    fn answer(&mut self, action: Action, session: &mut Session) -> Reply {
        match &action {
            Action::Close => return Reply::Close(None),
            Action::Do(_) | Action::Menu | Action::Edit(_) | Action::AskForFile(_) | Action::Talk(Talk::Aim) => {
                return Reply::Close(Some(action));
            }
            Action::Fill(text) => {
                self.field = TextField::new(text);
                (self.attention.focus, self.attention.hover) = (Some(Action::Field), None);
            }
            // Its button is about to go.
            Action::Reset(Some(_)) if self.attention.focus.as_ref() == Some(&action) => {
                self.attention.focus = self.controls.actions().skip_while(|it| **it != action).nth(1).cloned();
            }
            _ => {}
        }
        let closes = match &action {
            Action::Run(command) => session.try_to(command.clone()).map(|_| true),
            Action::Fill(text) => self.dialog.respond(&action, text, session),
            _ => self.dialog.respond(&action, self.field.text(), session),
        };
        if !self.accepts(&closes) || closes != Ok(true) {
            return Reply::Stay;
        }
        self.field = TextField::default();
        Reply::Close(None)
    }
}
