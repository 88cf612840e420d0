//! What one player sees of a quest: the fields as typed, the focus, the scrolling and the open reduction.

use std::sync::Arc;

use paint::widgets::Attention;

use super::action::{Action, Page, Stride};
use super::calculus::{Flaw, Trace};
use super::editor::Editor;
use super::layout_cache::Layouts;
use super::rules::Position;

#[derive(Clone)]
pub struct Stepper {
    /// Nothing for the scratch pad.
    pub case: Option<usize>,
    pub heading: String,
    pub trace: Arc<Trace>,
    pub at: usize,
}

#[derive(Clone, Default)]
pub struct View {
    /// One for each input, then the scratch pad's. Empty until the view has met its quest.
    pub editors: Vec<Editor>,
    /// The field that typing and the inventory write into.
    pub active: usize,
    pub page: Page,
    pub on_page: Attention<Action>,
    /// It has a focus only while the keyboard is in the list.
    pub in_list: Attention<Action>,
    /// The chapter whose quests are listed; nothing until the list has been scrolled to the quest in play.
    pub unfolded: Option<usize>,
    pub stepper: Option<Stepper>,
    pub sketches: Vec<Arc<str>>,
    pub scratch_flaw: Option<Flaw>,
    /// Controls to scroll to, in turn, once the tile size is known.
    pub to_reveal: Vec<Action>,
    pub layouts: Layouts,
}

impl Stepper {
    pub fn after(&self, stride: Stride) -> usize {
        let last = self.trace.len() - 1;
        match stride {
            Stride::First => 0,
            Stride::Back => self.at.saturating_sub(1),
            Stride::Forward => last.min(self.at + 1),
            Stride::Last => last,
        }
    }
}

impl View {
    /// Gives a new view its fields.
    pub fn meet(&mut self, position: &Position) {
        if self.editors.is_empty() {
            let answer = |index| position.answers().get(index).map_or("", String::as_str);
            self.editors = (0..=position.quest().inputs.len()).map(|index| Editor::new(answer(index))).collect();
            self.on_page.focus = Some(Action::Field(0));
        }
    }

    /// What is typed for each input.
    pub fn drafts(&self) -> Vec<String> {
        self.editors[..self.editors.len() - 1].iter().map(|editor| editor.field.text().trim().to_owned()).collect()
    }

    pub fn turn_to(&mut self, page: Page) {
        self.page = page;
        self.on_page = Attention::default();
        let focus = if page == Page::Quest { Action::Field(self.active) } else { Action::Begin };
        self.on_page.focus = self.in_list.focus.is_none().then_some(focus);
    }

    pub fn focus_on_field(&mut self, index: usize) {
        (self.active, self.on_page.focus, self.in_list.focus) = (index, Some(Action::Field(index)), None);
    }
}
