//! All that a window shows, and where its input goes: to a dialog, the chooser, the panel or the board.

mod performing;
mod reading;
mod talking;

use std::time::Duration;

use base::config::common;
use engine::{Button, Input, Key, Keystroke};
use paint::widgets::{Attention, Caret, Controls, TextField};
use paint::{Canvas, Point, Size};
use session::{Brought, Clip, Command, Outcome, Room, Session, Shortcut, shortcut};

pub use self::reading::Parts;
use super::actions::{Action, Purpose, Ui, WindowRequest};
use super::camera::Camera;
use super::chooser::Chooser;
use super::dialogs::{Dialog, Modal, Permission, Reply};
use super::editor::Editor;
use super::input_method::Composition;
use super::layout::Layout;
use super::talk::Composer;
use super::{card, panel};

/// Between two frames of a job's progress bar.
const PROGRESS_FRAME: Duration = Duration::from_millis(50);

#[derive(Default)]
pub struct Screen {
    pub(super) layout: Layout,
    pub(super) modal: Option<Modal>,
    /// Of the panel or the chooser. While it has no focus, the keys are the board's.
    pub(super) attention: Attention<Action>,
    pub(super) requests: Vec<WindowRequest>,
    pub(super) timer_flipped: bool,
    pub(super) camera: Camera,
    pub(super) editor: Editor,
    pub(super) composition: Composition,
    controls: Controls<Action>,
    chooser: Chooser,
    composer: Composer,
    /// The buttons that went down on the board, whose release is the board's wherever it happens.
    held_on_board: Vec<Button>,
    pointer: Option<Point>,
    puzzle: Option<&'static str>,
    deals: u64,
    /// The controls may no longer be where the last pass left them.
    stale: bool,
    /// The last frame is out of date.
    pub dirty: bool,
}

impl Screen {
    pub fn new(layout: Layout, session: &Session) -> Self {
        let mut screen = Self { layout, deals: session.games.deals(), stale: true, dirty: true, ..Self::default() };
        screen.editor = Editor::new();
        screen.camera.keep_up(layout, session);
        screen.switch_puzzle(session);
        screen
    }

    /// For a window of a fixed size that is not on any display.
    pub fn sized(session: &mut Session, window: Size, scale: f32) -> Self {
        let layout = Layout::for_session(session, window, scale);
        session.set_room(Room { size: layout.room(), scale, growth: None });
        Self::new(layout, session)
    }

    pub fn touch(&mut self) {
        (self.stale, self.dirty) = (true, true);
    }

    fn switch_puzzle(&mut self, session: &Session) {
        let before = std::mem::replace(&mut self.puzzle, session.games.about().map(|about| about.name));
        // What the person is typing to a companion must not spill into the puzzle that it has opened.
        let is_typing = before.is_some() && self.is_typing();
        self.modal.take_if(|modal| !modal.is_conversation(session));
        self.attention = Attention::default();
        self.attention.focus = is_typing.then_some(Action::Field);
        if self.puzzle.is_none() {
            self.editor.is_open = false;
            self.chooser = Chooser::new(session, before);
            self.touch();
            self.refresh(session);
            self.attention.focus_on(self.chooser.first_choice(before), &self.controls);
        }
    }

    /// Follows whatever has happened to the session and the window, whoever did it.
    pub fn keep_up(&mut self, layout: Layout, session: &mut Session) {
        if std::mem::replace(&mut self.layout, layout) != layout {
            self.attention
                .focus
                .take_if(|it| *it != Action::Field && layout.is_compact() && session.games.board().is_some());
            self.touch();
        }
        if self.camera.keep_up(layout, session) | self.editor.keep_up(session) {
            self.touch();
        }
        if session.games.about().map(|about| about.name) != self.puzzle {
            self.switch_puzzle(session);
        }
        if self.puzzle.is_none() && self.chooser.catch_up(&mut self.attention) {
            self.touch();
        }
        session.messages.lit = card::lit_name(&self.attention);
        if let Some(consent) = session.messages.question.take() {
            self.open_dialog(Permission(consent), session);
            self.touch();
        }
        if std::mem::take(&mut session.messages.wants_level_file) {
            self.ask_for_file(Purpose::SaveLevel, session);
            self.touch();
        }
        if std::mem::replace(&mut self.deals, session.games.deals()) != self.deals && session.games.board().is_some() {
            // A new board has a new view, which has not yet heard where the pointer is.
            self.held_on_board.clear();
            self.pointer.filter(|_| self.modal.is_none()).map(|at| self.camera.deliver(Input::Motion(at), session));
        }
    }

    pub fn take_requests(&mut self, session: &mut Session) -> Vec<WindowRequest> {
        self.requests.extend(session.messages.clip.take().map(|clip| match clip {
            Clip::Copy(text) => WindowRequest::Copy(text),
            Clip::Paste => WindowRequest::Paste,
        }));
        std::mem::take(&mut self.requests)
    }

    fn shows_time(&self, session: &Session) -> bool {
        session.viewport.settings().flag(&common::TIMER) != self.timer_flipped
    }

    /// How soon the picture changes by itself.
    pub fn next_change(&self, session: &Session) -> Option<Duration> {
        if session.activity.job().is_some() {
            return Some(PROGRESS_FRAME);
        }
        let ticking =
            session.games.clock_runs() && self.shows_time(session) && self.layout.room() != self.layout.window;
        let elapsed = session.games.stats().filter(|_| ticking)?.elapsed;
        Some(Duration::from_secs(elapsed.as_secs() + 1) - elapsed)
    }

    pub fn draw(&mut self, session: &Session, canvas: &mut Canvas) {
        // The board and the panel lay their own grounds, and a large window is costly to fill twice.
        let (board, mut bare) = (session.size(), self.layout.window.rect());
        let panel = self.layout.panel(board);
        (bare.w, bare.h) = if panel.x > 0 { (panel.x, bare.h) } else { (panel.w, panel.y) };
        let shown = bare;
        let mut beside = bare.cut_top(board.h);
        beside.cut_left(board.w);
        [bare, beside].into_iter().for_each(|rect| canvas.fill(rect, session.viewport.theme().background));
        Caret::take();
        if session.games.is_paused() {
            session.draw_pause(shown, self.layout.scale, canvas);
        } else {
            self.camera.draw(session, canvas);
        }
        let on_board = Caret::take().filter(|_| self.modal.is_none());
        self.pass(session, canvas);
        let caret = Caret::take().or_else(|| Some(self.caret_in_window(on_board?, session)));
        self.composition.draw(caret, &self.layout, session.viewport.theme(), canvas);
        self.dirty = false;
    }

    fn pass(&mut self, session: &Session, canvas: &mut Canvas) {
        let (room, panes) = (self.layout.room().rect(), self.camera.panes(session));
        let middle = panes.map_or(room.centre().y, |panes| panes.axes[1].on_board(room.centre().y));
        let sight = crate::notices::Sight { room, middle };
        let mut ui =
            Ui::new(canvas, self.layout.window.rect(), session.viewport.theme(), self.layout.scale, &self.attention);
        match session.games.board() {
            Some(_) => panel::draw(&mut ui, session, &self.layout, sight, &self.composer, self.shows_time(session)),
            None => self.chooser.draw(&mut ui, session, &self.layout),
        }
        self.controls = ui.finish();
        if self.editor.is_open {
            self.editor.draw(session, self.layout.editor(), self.layout.scale, canvas);
        }
        if let Some(modal) = &mut self.modal {
            // A field under it takes no typing.
            Caret::take();
            modal.draw(session, &self.layout, canvas);
        }
        self.stale = false;
    }

    /// Input can outrun the frames, and must still find the controls where they now are.
    fn refresh(&mut self, session: &Session) {
        if self.stale {
            self.pass(session, &mut Canvas::blind());
        }
    }

    #[cfg(test)]
    pub(super) fn controls(&mut self, session: &Session) -> &Controls<Action> {
        self.pass(session, &mut Canvas::blind());
        self.modal.as_ref().map_or(&self.controls, Modal::controls)
    }

    /// False for a key that nothing had a use for.
    pub fn handle(&mut self, input: Input, session: &mut Session) -> bool {
        self.keep_up(self.layout, session);
        if let Input::Motion(at) | Input::Press { at, .. } = input {
            self.pointer = Some(at);
        }
        let used = match input {
            Input::Release { button, .. } if self.held_on_board.contains(&button) => {
                self.held_on_board.retain(|held| *held != button);
                self.camera.deliver(input, session)
            }
            _ if self.offer_to_editor(&input, session) => true,
            _ if self.camera.take(&input, self.modal.is_none() && self.attention.pressed.is_none(), session) => true,
            Input::Paste(text) if self.is_board_to_open(&text, session) => {
                self.close_dialog(session);
                session.act(Command::Open(text));
                true
            }
            _ if self.modal.is_some() => return self.offer_to_dialog(&input, session),
            _ if session.games.board().is_none() && self.offer_to_chooser(&input, session) => true,
            _ if session.games.board().is_some() && self.offer_to_talk(&input, session) => true,
            Input::Key(stroke) => self.key(stroke, session),
            Input::Paste(text) => self.paste(text, session),
            _ => return self.point(input, session),
        };
        self.touch();
        used
    }

    fn open_dialog(&mut self, dialog: impl Dialog + 'static, session: &Session) {
        self.close_dialog(session);
        self.modal = Some(Modal::new(dialog, session));
    }

    /// The conversation hands back what was not sent.
    fn close_dialog(&mut self, session: &Session) {
        if let Some(draft) = self.modal.take().as_ref().and_then(|modal| modal.unsent(session)) {
            self.composer.field = TextField::new(draft);
        }
    }

    fn offer_to_dialog(&mut self, input: &Input, session: &mut Session) -> bool {
        self.refresh(session);
        let Some(modal) = &mut self.modal else { return false };
        match modal.handle(input, session, &mut self.requests) {
            Reply::Ignored => return false,
            Reply::Stay => {}
            Reply::Close(action) => {
                self.close_dialog(session);
                action.into_iter().for_each(|action| self.perform(action, session));
            }
        }
        self.touch();
        true
    }

    /// Whether a dialog or the editor has the pointer there.
    pub fn is_covered(&self, at: Point) -> bool {
        self.modal.is_some() || (self.editor.is_open && self.layout.editor().contains(at))
    }

    fn offer_to_editor(&mut self, input: &Input, session: &mut Session) -> bool {
        let is_held = !self.held_on_board.is_empty() || self.camera.is_held() || self.attention.pressed.is_some();
        if !self.editor.is_open || self.modal.is_some() || is_held {
            return false;
        }
        self.refresh(session);
        let is_wanted = self.editor.wants(input);
        if is_wanted {
            self.attention.hover = None;
            self.attention.focus.take_if(|_| self.editor.has_keys());
            let action = self.editor.handle(input, session, &mut self.requests);
            action.into_iter().for_each(|action| self.perform(action, session));
        }
        self.dirty |= matches!(input, Input::Press { .. });
        is_wanted
    }

    /// A real window then finds its new size, and shares it out again.
    fn fit_editor(&mut self, session: &mut Session) {
        let Layout { window, scale, .. } = self.layout;
        let layout = Layout::for_session(session, window, scale).with_editor(self.editor.is_open);
        session.set_room(Room { size: layout.room(), scale, growth: None });
        self.keep_up(layout, session);
    }

    fn offer_to_controls(&mut self, input: &Input, session: &mut Session) -> bool {
        self.refresh(session);
        let before = self.attention.clone();
        let action = self.attention.handle(input, &self.controls);
        let changed = action.is_some() || self.attention != before;
        if let Some(action) = action {
            self.perform(action, session);
        }
        if changed {
            self.touch();
        }
        changed
    }

    fn is_on_board(&self, at: Point, session: &Session) -> bool {
        let (board, is_covered) = (session.size(), self.controls.shown().any(|(_, rect)| rect.contains(at)));
        board.rect().contains(at) && !self.layout.panel(board).contains(at) && !is_covered
    }

    fn point(&mut self, input: Input, session: &mut Session) -> bool {
        let on_board = |at: Point| self.is_on_board(at, session);
        let (to_board, to_controls) = match input {
            Input::Press { button, at, .. } if on_board(at) => {
                self.held_on_board.push(button);
                self.attention.focus = None;
                (true, false)
            }
            Input::Wheel { at, .. } if on_board(at) => (true, false),
            Input::Motion(_) => (self.attention.pressed.is_none(), self.held_on_board.is_empty()),
            _ => (false, true),
        };
        let by_controls = to_controls && self.offer_to_controls(&input, session);
        let by_board = to_board && session.games.board().is_some() && self.camera.deliver(input, session);
        self.stale |= by_board;
        by_controls || by_board
    }

    fn key(&mut self, stroke: Keystroke, session: &mut Session) -> bool {
        let found = shortcut(stroke);
        let steers = !stroke.held.ctrl
            && !matches!(stroke.key, Key::Char('!'..) | Key::Function(_) | Key::Escape | Key::Backspace | Key::Delete);
        if self.attention.focus.is_some() && steers {
            self.offer_to_controls(&Input::Key(stroke), session);
            return true;
        }
        let used = match session.games.board() {
            None => false,
            // The board would decline it, and it may be the key that stops the job. A letter may be typing.
            Some(_) if session.activity.job().is_some() && found.is_some() && stroke.letter().is_none() => false,
            Some(_) if stroke.key == Key::Escape && self.attention.focus.take().is_some() => true,
            Some(_) => self.camera.key(stroke, session),
        };
        // Tab leads on from a board that has no use for it, as it does in any other program.
        let found = found.or((stroke == Keystroke::plain(Key::Tab)).then_some(Shortcut::Focus));
        used || found.inspect(|&shortcut| self.perform(Action::Do(shortcut), session)).is_some()
    }

    fn offer_to_chooser(&mut self, input: &Input, session: &mut Session) -> bool {
        self.refresh(session);
        self.chooser.handle(input, session, &mut self.attention, &self.controls, &mut self.requests)
    }

    /// Whether a key that is held down should act again. Undo stops at the first move, not in the game before.
    pub fn takes_repeat(&self, stroke: Keystroke, session: &Session) -> bool {
        let typing = (self.modal.is_some() || self.is_typing() || self.editor.has_keys())
            && !stroke.held.ctrl
            && !matches!(stroke.key, Key::Function(_));
        match shortcut(stroke) {
            Some(Shortcut::Undo) if !typing => {
                session.games.board().is_some_and(|board| board.history().position() > 0)
            }
            None | Some(Shortcut::Redo | Shortcut::Hint | Shortcut::ZoomIn | Shortcut::ZoomOut) => {
                stroke.key != Key::Enter
            }
            Some(_) => typing && stroke.key != Key::Escape,
        }
    }

    /// Whether a pasted text is a board that chooses its game, and so is for no game's own field and no search.
    /// The dialog for a board takes a single line into its field.
    fn is_board_to_open(&self, text: &str, session: &Session) -> bool {
        let is_free = match &self.modal {
            Some(modal) => modal.takes_boards(session) && text.trim().contains('\n'),
            None => !self.is_typing(),
        };
        is_free && Brought::is_meant(session.games.puzzles(), text)
    }

    fn paste(&mut self, text: String, session: &mut Session) -> bool {
        if session.games.board().is_some()
            && session.act(Command::Input(Input::Paste(text.clone()))) == Outcome::NoChange
        {
            session.act(Command::Open(text));
        }
        true
    }

    /// The pointer has left the window.
    pub fn leave(&mut self, session: &mut Session) {
        if self.held_on_board.is_empty() && !self.camera.is_held() {
            self.handle(Input::Motion(Point::new(-1, -1)), session);
            self.pointer = None;
        }
    }
}
