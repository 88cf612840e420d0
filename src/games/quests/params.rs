//! Which quest is played.

use base::error::Fallible;
use engine::{Form, Params};

use super::bundled;

/// Any text, since the quest may be in a user's file.
#[derive(Clone)]
pub struct QuestId(pub String);

impl Params for QuestId {
    const DEFAULT: &str = bundled::FIRST;

    fn parse(text: &str) -> Fallible<Self> {
        Ok(Self(text.to_owned()))
    }

    fn text(&self, _: Form) -> String {
        self.0.clone()
    }

    fn title(&self) -> String {
        let title = bundled::book().ok().and_then(|book| Some(book.quests[book.find(&self.0)?].title.clone()));
        title.unwrap_or_else(|| self.0.clone())
    }

    fn presets() -> Vec<String> {
        bundled::book().map(|book| book.ids()).unwrap_or_default()
    }
}
