//! The board's controls and pages, and the controls' names as targets.

use engine::TargetId;

use super::rules::{Position, case_target, input_target};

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

impl Action {
    pub fn target(&self, position: &Position) -> TargetId {
        TargetId::word(match *self {
            Self::Field(index) if index == position.quest().inputs.len() => "scratch",
            Self::Field(index) => return input_target(index),
            Self::Case(index) => return case_target(index),
            Self::Quest(index) => return TargetId::Numbered("quest", index),
            Self::Chapter(index) => return TargetId::Numbered("chapter", index),
            Self::Link(_, index) => return TargetId::Numbered("link", index),
            Self::Insert(ref text) => match text.as_str() {
                "(" => "open",
                ")" => "close",
                "->" => "arrow",
                name => {
                    let kind = if name.starts_with(char::is_uppercase) { "bird" } else { "word" };
                    return TargetId::word(format!("{kind}-{}", name.to_lowercase()));
                }
            },
            Self::Step(Stride::First) => "first",
            Self::Step(Stride::Back) => "back",
            Self::Step(Stride::Forward) => "forward",
            Self::Step(Stride::Last) => "last",
            Self::CloseSteps => "dismiss",
            Self::Check => "check",
            Self::Next => "next",
            Self::Hint => "hint",
            Self::Erase => "erase",
            Self::Introduction => "introduction",
            Self::Begin => "begin",
            Self::List => "list",
            Self::Bundled => "bundled",
        })
    }
}
