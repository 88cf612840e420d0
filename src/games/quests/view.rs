//! The board as the engine sees it.

use std::sync::Arc;

use kit::prelude::*;

use super::action::Action;
use super::check::Verdict;
use super::editor::Editor;
use super::input::Handler;
use super::rules::{Move, Position};
use super::screen::{self, Frame};
use super::view_state::View;

impl engine::View<Position> for View {
    fn size(_: &Position, tile: i32) -> Size {
        Frame::new(tile).board.size()
    }

    fn targets(&self, position: &Position, tile: i32) -> Vec<Target> {
        self.settled(position, tile).layout(position, tile).targets.iter().map(|(_, target)| target.clone()).collect()
    }

    fn arrangement(&self) -> Option<usize> {
        None
    }

    fn target(&self, position: &Position, tile: i32, name: &str) -> Option<Target> {
        let layout = self.settled(position, tile).layout(position, tile);
        layout.targets.iter().find(|(spelt, _)| spelt == name).map(|(_, target)| target.clone())
    }

    fn cursor(&self, position: &Position) -> Option<Cursor> {
        let focus = self.in_list.focus.as_ref().or(self.on_page.focus.as_ref());
        Some(Cursor::at(focus.unwrap_or(&Action::Field(self.active)).target(position)))
    }

    fn input(&mut self, position: &Position, input: &Input, context: &mut InputContext<Move>) -> bool {
        self.settle(position, context.tile);
        let (frame, layout) = (Frame::new(context.tile), self.layout(position, context.tile));
        let mut handler = Handler { position, view: self, context, frame, layout: &layout };
        match input {
            Input::Key(stroke) => handler.key(*stroke),
            Input::Text(_) | Input::Paste(_) => handler.write(input),
            _ => handler.pointer(input),
        }
    }

    /// The fields follow the history, except that only Solve overwrites what has been typed and not yet checked.
    fn follow(&mut self, before: &Position, after: &Position) {
        self.meet(before);
        if before.attempt().map(Arc::as_ptr) == after.attempt().map(Arc::as_ptr) {
            return;
        }
        self.stepper.take_if(|stepper| stepper.case.is_some());
        let drafts = self.drafts();
        let is_spare = drafts == before.answers() || drafts == after.answers() || drafts.iter().all(String::is_empty);
        if !is_spare && !after.attempt().is_some_and(|attempt| attempt.is_given) {
            return;
        }
        for (index, editor) in self.editors.iter_mut().enumerate().take(drafts.len()) {
            editor.follow(after.answers().get(index).map_or("", String::as_str));
        }
        let (result, field) = match after.verdict() {
            Some(&Verdict::Flawed { input, .. }) => (Action::Field(input + 1), input),
            Some(Verdict::Judged { cases, .. }) => {
                (Action::Case(cases.iter().position(|case| !case.passed).unwrap_or(0)), self.active)
            }
            None => return,
        };
        if self.on_page.focus == Some(Action::Field(self.active)) && self.active < drafts.len() {
            self.focus_on_field(field);
        }
        self.to_reveal = vec![Action::Erase, result, Action::Field(field)];
    }

    fn draw(&self, position: &Position, &Scene { tile, theme, .. }: &Scene, canvas: &mut Canvas) {
        if tile < screen::LEAST_LEGIBLE_TILE {
            return screen::emblem(tile, theme, canvas);
        }
        screen::draw(position, &self.settled(position, tile), tile, theme, canvas);
    }

    /// The fields as a JSON list, if they hold anything besides the answer that was last checked.
    fn save(&self, position: &Position) -> Option<String> {
        let texts: Vec<&str> = self.editors.iter().map(|editor| editor.field.text()).collect();
        let checked = position.answers().iter().map(String::as_str).chain(std::iter::repeat(""));
        let differs = texts.iter().zip(checked).any(|(text, checked)| text.trim() != checked);
        differs.then(|| serde_json::Value::from(texts).to_string())
    }

    fn restore(position: &Position, saved_view: &str) -> Option<Self> {
        let (texts, mut view): (Vec<String>, _) = (serde_json::from_str(saved_view).ok()?, Self::default());
        view.meet(position);
        view.editors.iter_mut().zip(texts).for_each(|(editor, text)| *editor = Editor::new(&text));
        Some(view)
    }
}
