//! A text field that can take back its edits and bring back earlier entries.

use std::sync::Arc;

use kit::prelude::*;
use paint::widgets::{Edit, TextField};

const MOST_UNDONE: usize = 100;

#[derive(Clone)]
pub struct Editor {
    pub field: TextField,
    earlier: Vec<Arc<TextField>>,
    later: Vec<Arc<TextField>>,
    /// How many entries back it shows, and what was typed before going back.
    recalled: Option<(usize, String)>,
}

impl Editor {
    pub fn new(text: &str) -> Self {
        Self { field: TextField::new(text), earlier: Vec::new(), later: Vec::new(), recalled: None }
    }

    /// Shows an answer from the game's history, which takes over undo and redo from here.
    pub fn follow(&mut self, answer: &str) {
        let field = if self.field.text() == answer { self.field.clone() } else { TextField::new(answer) };
        *self = Self { field, ..Self::new("") };
    }

    fn edit(&mut self, change: impl FnOnce(&mut TextField) -> Edit) -> Edit {
        let before = self.field.clone();
        let edit = change(&mut self.field);
        if self.field.text() != before.text() {
            self.earlier.drain(..self.earlier.len().saturating_sub(MOST_UNDONE));
            self.earlier.push(Arc::new(before));
            (self.later, self.recalled) = (Vec::new(), None);
        }
        edit
    }

    pub fn handle(&mut self, input: &Input, rect: Rect, font: Font) -> Edit {
        let (from, to) = match input {
            Input::Key(Keystroke { key: Key::Char('z' | 'Z'), held }) if held.ctrl && !held.shift => {
                (&mut self.earlier, &mut self.later)
            }
            Input::Key(Keystroke { key: Key::Char('z' | 'Z' | 'y' | 'Y'), held }) if held.ctrl => {
                (&mut self.later, &mut self.earlier)
            }
            _ => return self.edit(|field| field.handle(input, rect, font)),
        };
        let Some(other) = from.pop() else { return Edit::Ignored };
        to.push(Arc::new(std::mem::replace(&mut self.field, Arc::unwrap_or_clone(other))));
        Edit::Changed
    }

    /// Puts a token at the caret, with a blank on each side where it would run into its neighbour.
    pub fn insert_token(&mut self, token: &str) {
        let (text, selection) = (self.field.text(), self.field.selection());
        let is_word = |sign: char| sign.is_alphanumeric() || sign == '_';
        let is_apart = token.starts_with(is_word) || token == "(";
        let lead = is_apart && text[..selection.start].ends_with(|sign| is_word(sign) || ")+".contains(sign));
        let trail = token.ends_with(is_word) && text[selection.end..].starts_with(is_word);
        let spaced = [if lead { " " } else { "" }, token, if trail { " " } else { "" }].concat();
        self.edit(|field| field.insert(&spaced));
    }

    /// Steps through `entries`, which has the latest last, and then back to what was typed.
    pub fn recall<'a>(&mut self, entries: impl Iterator<Item = &'a str>, backwards: bool) {
        let (depth, draft) = self.recalled.take().unwrap_or_else(|| (0, self.field.text().to_owned()));
        let mut texts: Vec<&str> = entries.filter(|entry| !entry.is_empty()).collect();
        texts.push(&draft);
        texts.dedup();
        let depth = if backwards { depth + 1 } else { depth.saturating_sub(1) }.min(texts.len() - 1);
        self.field = TextField::new(texts[texts.len() - 1 - depth]);
        self.recalled = Some((depth, draft));
    }
}
