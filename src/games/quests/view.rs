//! What one player sees of a quest: the fields as typed, the focus, the scrolling and the open reduction.

use std::borrow::Cow;
use std::sync::Arc;

use paint::widgets::Attention;

use super::calculus::{Flaw, Trace};
use super::check::Verdict;
use super::editor::Editor;
use super::position::Position;
use super::screen::{self, Layouts};

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// An input's field; the one after the last is the scratch pad.
    Field(usize),
    Check,
    Next,
    Hint,
    Case(usize),
    Insert(String),
    Erase,
    /// An address, and which of the page's pieces of links this is.
    Link(String, usize),
    Step(Stride),
    CloseSteps,
    Quest(usize),
    Chapter(usize),
    /// The introduction to the chapter of the quest in play.
    Introduction,
    /// The first quest of the chapter on show.
    Begin,
    List,
    Bundled,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stride {
    First,
    Back,
    Forward,
    Last,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Page {
    #[default]
    Quest,
    Chapter(usize),
    /// On a board too narrow to show it beside the others.
    List,
}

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

impl Action {
    /// Its name as a target.
    pub fn name(&self, position: &Position) -> String {
        match self {
            Self::Field(index) if *index == position.quest().inputs.len() => "scratch".to_owned(),
            Self::Field(index) => format!("input{}", index + 1),
            Self::Case(index) => format!("case{}", index + 1),
            Self::Quest(index) => format!("quest{}", index + 1),
            Self::Chapter(index) => format!("chapter{}", index + 1),
            Self::Link(_, index) => format!("link{}", index + 1),
            Self::Insert(text) => match text.as_str() {
                "(" => "open".to_owned(),
                ")" => "close".to_owned(),
                "->" => "arrow".to_owned(),
                capital if capital.starts_with(char::is_uppercase) => format!("bird-{}", capital.to_lowercase()),
                word => format!("word-{word}"),
            },
            Self::Step(stride) => format!("{stride:?}").to_lowercase(),
            Self::CloseSteps => "dismiss".to_owned(),
            other => format!("{other:?}").to_lowercase(),
        }
    }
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
    fn meet(&mut self, position: &Position) {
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

    /// The fields as a JSON list, if they hold anything besides the answer that was last checked.
    pub fn save(&self, position: &Position) -> Option<String> {
        let texts: Vec<&str> = self.editors.iter().map(|editor| editor.field.text()).collect();
        let checked = position.answers().iter().map(String::as_str).chain(std::iter::repeat(""));
        let differs = texts.iter().zip(checked).any(|(text, checked)| text.trim() != checked);
        differs.then(|| serde_json::Value::from(texts).to_string())
    }

    pub fn resume(position: &Position, saved_view: &str) -> Option<Self> {
        let (texts, mut view): (Vec<String>, _) = (serde_json::from_str(saved_view).ok()?, Self::default());
        view.meet(position);
        view.editors.iter_mut().zip(texts).for_each(|(editor, text)| *editor = Editor::new(&text));
        Some(view)
    }

    /// Lists a chapter's quests, and scrolls to show as many of them as fit, the one in play among them.
    pub fn unfold(&mut self, chapter: usize, position: &Position, tile: i32) {
        self.unfolded = Some(chapter);
        let (focus, last) = (self.in_list.focus.take(), position.book.chapters[chapter].quests.end.saturating_sub(1));
        for action in [Action::Quest(last), Action::Chapter(chapter), Action::Quest(position.index)] {
            let layout = screen::layout(position, self, tile);
            self.in_list.focus_on(action, &layout.layers.list);
        }
        self.in_list.focus = focus;
    }

    /// Catches up with whatever had to wait for the quest or the tile size.
    pub fn settle(&mut self, position: &Position, tile: i32) {
        self.meet(position);
        if self.unfolded.is_none() {
            self.unfold(position.book.chapter_of(position.index), position, tile);
        }
        let focus = self.on_page.focus.clone();
        for action in std::mem::take(&mut self.to_reveal) {
            let layout = screen::layout(position, self, tile);
            self.on_page.focus_on(action, &layout.layers.page);
        }
        self.on_page.focus = focus;
    }

    pub fn settled(&self, position: &Position, tile: i32) -> Cow<'_, Self> {
        let mut view = Cow::Borrowed(self);
        if self.unfolded.is_none() || !self.to_reveal.is_empty() {
            view.to_mut().settle(position, tile);
        }
        view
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

    /// The fields follow the history, except that only Solve overwrites what has been typed and not yet checked.
    pub fn follow(&mut self, before: &Position, after: &Position) {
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
}
