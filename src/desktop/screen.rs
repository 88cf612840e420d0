//! All that a window shows, and where its input goes: to a dialog, the chooser, the panel or the board.

use std::time::Duration;

use super::actions::{Action, Ui, Wish};
use super::chooser::Chooser;
use super::dialogs::{Modal, Reply};
use super::layout::Layout;
use super::panel;
use crate::config::common;
use crate::engine::{Button, Input, Key, Keystroke};
use crate::paint::{Canvas, Point, Size};
use crate::table::{Clip, Command, Outcome, Room, Shortcut, Table, shortcut};
use crate::widgets::{Attention, Controls};

/// Between two frames of a job's progress bar.
const PROGRESS_FRAME: Duration = Duration::from_millis(50);

pub struct Screen {
    pub(super) layout: Layout,
    pub(super) modal: Option<Modal>,
    /// Of the panel or the chooser. While it has no focus, the keys are the board's.
    pub(super) attention: Attention<Action>,
    pub(super) wishes: Vec<Wish>,
    pub(super) timer_flipped: bool,
    controls: Controls<Action>,
    chooser: Chooser,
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
    pub fn new(layout: Layout, table: &Table) -> Self {
        let mut screen = Self {
            layout,
            modal: None,
            attention: Attention::default(),
            wishes: Vec::new(),
            timer_flipped: false,
            controls: Controls::default(),
            chooser: Chooser::default(),
            held_on_board: Vec::new(),
            pointer: None,
            puzzle: None,
            deals: table.deals(),
            stale: true,
            dirty: true,
        };
        screen.switch_puzzle(table);
        screen
    }

    /// For a window of a fixed size that is not on any display.
    pub fn sized(table: &mut Table, window: Size, scale: f32) -> Self {
        let layout = Layout::for_table(table, window, scale);
        table.set_room(Room { size: layout.room(), scale: None });
        Self::new(layout, table)
    }

    pub fn touch(&mut self) {
        (self.stale, self.dirty) = (true, true);
    }

    fn switch_puzzle(&mut self, table: &Table) {
        let before = std::mem::replace(&mut self.puzzle, table.about().map(|about| about.name));
        (self.modal, self.attention) = (None, Attention::default());
        if self.puzzle.is_none() {
            self.chooser = Chooser::new(table);
            self.touch();
            self.refresh(table);
            self.attention.focus_on(Chooser::first_choice(table, before), &self.controls);
        }
    }

    /// Follows whatever has happened to the table and the window, whoever did it.
    pub fn keep_up(&mut self, layout: Layout, table: &mut Table) {
        if std::mem::replace(&mut self.layout, layout) != layout {
            self.attention.focus.take_if(|_| layout.is_compact() && table.board().is_some());
            self.touch();
        }
        if table.about().map(|about| about.name) != self.puzzle {
            self.switch_puzzle(table);
        }
        if std::mem::replace(&mut self.deals, table.deals()) != self.deals && table.board().is_some() {
            // A new board has a new view, which has not yet heard where the pointer is.
            self.held_on_board.clear();
            self.pointer.filter(|_| self.modal.is_none()).map(|at| table.act(Command::Input(Input::Motion(at))));
        }
    }

    pub fn take_wishes(&mut self, table: &mut Table) -> Vec<Wish> {
        self.wishes.extend(table.take_clip().map(|clip| match clip {
            Clip::Copy(text) => Wish::Copy(text),
            Clip::Paste => Wish::Paste,
        }));
        std::mem::take(&mut self.wishes)
    }

    fn shows_time(&self, table: &Table) -> bool {
        table.settings().flag(&common::TIMER) != self.timer_flipped
    }

    /// How soon the picture changes by itself.
    pub fn next_change(&self, table: &Table) -> Option<Duration> {
        if table.job().is_some() {
            return Some(PROGRESS_FRAME);
        }
        let ticking = table.clock_runs() && self.shows_time(table) && self.layout.room() != self.layout.window;
        let elapsed = table.standing().filter(|_| ticking)?.elapsed;
        Some(Duration::from_secs(elapsed.as_secs() + 1) - elapsed)
    }

    pub fn draw(&mut self, table: &Table, canvas: &mut Canvas) {
        // The board and the panel lay their own grounds, and a large window is costly to fill twice.
        let (board, mut bare) = (table.size(), self.layout.window.rect());
        let panel = self.layout.panel(board);
        (bare.w, bare.h) = if panel.x > 0 { (panel.x, bare.h) } else { (bare.w, panel.y) };
        let mut beside = bare.cut_top(board.h);
        beside.cut_left(board.w);
        [bare, beside].into_iter().for_each(|rect| canvas.fill(rect, table.theme().background));
        table.draw(false, canvas);
        self.chooser.prepare(table, &self.layout);
        self.pass(table, canvas);
        self.dirty = false;
    }

    fn pass(&mut self, table: &Table, canvas: &mut Canvas) {
        let mut ui = Ui::new(canvas, self.layout.window.rect(), table.theme(), self.layout.scale, &self.attention);
        match table.board() {
            Some(_) => panel::draw(&mut ui, table, &self.layout, self.shows_time(table)),
            None => self.chooser.draw(&mut ui, table, &self.layout),
        }
        self.controls = ui.finish();
        self.modal.iter_mut().for_each(|modal| modal.draw(table, &self.layout, canvas));
        self.stale = false;
    }

    /// Input can outrun the frames, and must still find the controls where they now are.
    fn refresh(&mut self, table: &Table) {
        if self.stale {
            self.pass(table, &mut Canvas::blind());
        }
    }

    #[cfg(test)]
    pub(super) fn controls(&mut self, table: &Table) -> &Controls<Action> {
        self.pass(table, &mut Canvas::blind());
        self.modal.as_ref().map_or(&self.controls, Modal::controls)
    }

    /// False for a key that nothing had a use for.
    pub fn handle(&mut self, input: Input, table: &mut Table) -> bool {
        self.keep_up(self.layout, table);
        if let Input::Motion(at) | Input::Press { at, .. } = input {
            self.pointer = Some(at);
        }
        let used = match input {
            Input::Release { button, .. } if self.held_on_board.contains(&button) => {
                self.held_on_board.retain(|held| *held != button);
                table.act(Command::Input(input)) == Outcome::Done
            }
            _ if self.modal.is_some() => return self.offer_to_dialog(&input, table),
            Input::Key(stroke) => self.key(stroke, table),
            Input::Paste(text) => self.paste(text, table),
            _ => return self.point(input, table),
        };
        self.touch();
        used
    }

    fn offer_to_dialog(&mut self, input: &Input, table: &mut Table) -> bool {
        self.refresh(table);
        let Some(modal) = &mut self.modal else { return false };
        let reply = modal.handle(input, table, &mut self.wishes);
        let used = reply != Reply::Ignored;
        match reply {
            Reply::Ignored => return false,
            Reply::Stay => {}
            Reply::Close(action) => {
                self.modal = None;
                action.into_iter().for_each(|action| self.perform(action, table));
            }
        }
        self.touch();
        used
    }

    fn offer_to_controls(&mut self, input: &Input, table: &mut Table) -> bool {
        self.refresh(table);
        let before = self.attention.clone();
        let action = self.attention.handle(input, &self.controls);
        let changed = action.is_some() || self.attention != before;
        if let Some(action) = action {
            self.perform(action, table);
        }
        if changed {
            self.touch();
        }
        changed
    }

    fn point(&mut self, input: Input, table: &mut Table) -> bool {
        let board = table.size();
        let on_board = |at: Point| board.rect().contains(at) && !self.layout.panel(board).contains(at);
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
        let by_controls = to_controls && self.offer_to_controls(&input, table);
        let by_board = to_board && table.board().is_some() && table.act(Command::Input(input)) == Outcome::Done;
        self.stale |= by_board;
        by_controls || by_board
    }

    fn key(&mut self, stroke: Keystroke, table: &mut Table) -> bool {
        let found = shortcut(stroke);
        let steers = !stroke.held.ctrl
            && !matches!(stroke.key, Key::Char('!'..) | Key::Function(_) | Key::Escape | Key::Backspace | Key::Delete);
        if self.attention.focus.is_some() && steers {
            self.offer_to_controls(&Input::Key(stroke), table);
            return true;
        }
        let used = match table.board() {
            None => self.jump(stroke, table),
            // The board would decline it, and it may be the key that stops the job. A letter may be typing.
            Some(_) if table.job().is_some() && found.is_some() && stroke.letter().is_none() => false,
            Some(_) if stroke.key == Key::Escape && self.attention.focus.take().is_some() => true,
            Some(_) => table.act(Command::Input(Input::Key(stroke))) == Outcome::Done,
        };
        used || found.inspect(|&shortcut| self.perform(Action::Do(shortcut), table)).is_some()
    }

    fn jump(&mut self, stroke: Keystroke, table: &Table) -> bool {
        self.refresh(table);
        let next = stroke.letter().and_then(|letter| Chooser::beginning_with(letter, table, &self.attention));
        next.map(|next| self.attention.focus_on(next, &self.controls)).is_some()
    }

    /// Whether a key that is held down should act again. Undo stops at the first move, not in the game before.
    pub fn takes_repeat(&self, stroke: Keystroke, table: &Table) -> bool {
        let typing = self.modal.is_some() && !stroke.held.ctrl && !matches!(stroke.key, Key::Function(_));
        match shortcut(stroke) {
            Some(Shortcut::Undo) if !typing => table.board().is_some_and(|board| board.position() > 0),
            None | Some(Shortcut::Redo | Shortcut::Hint | Shortcut::ZoomIn | Shortcut::ZoomOut) => {
                stroke.key != Key::Enter
            }
            Some(_) => typing && stroke.key != Key::Escape,
        }
    }

    fn paste(&mut self, text: String, table: &mut Table) -> bool {
        if table.board().is_some() && table.act(Command::Input(Input::Paste(text.clone()))) == Outcome::NoChange {
            table.act(Command::Open(text));
        }
        true
    }

    /// The pointer has left the window.
    pub fn leave(&mut self, table: &mut Table) {
        if self.held_on_board.is_empty() {
            self.handle(Input::Motion(Point::new(-1, -1)), table);
            self.pointer = None;
        }
    }
}
