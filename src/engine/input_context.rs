//! How a game answers input: by asking for things, never by doing them.

use std::collections::BTreeMap;

use base::config::Settings;

use super::Work;

/// What a game has asked to have kept between runs, such as the levels that are done.
pub type Progress = BTreeMap<String, String>;

pub enum Request {
    /// Moves that form one undo step.
    Play(Vec<String>),
    /// A move that the game found for the player, which counts as help.
    Assist(String),
    /// A few words for the panel.
    Note(String),
    /// Another board, by PARAMS or ID.
    Open(String),
    New,
    Undo,
    Redo,
    Solve,
    /// The next hint, made at once.
    Hint,
    /// Write and read the one save that has a key of its own.
    QuickSave,
    QuickLoad,
    Quit,
    /// Puts text on the clipboard.
    Copy(String),
    /// Asks for the clipboard's text, which arrives as `Input::Paste`.
    Paste,
    /// A named job that owns the board while it runs; its moves form one undo step.
    Work(&'static str, Work<Vec<String>>),
}

pub struct InputContext<'a> {
    pub tile: i32,
    pub settings: &'a Settings,
    pub progress: &'a Progress,
    pub requests: Vec<Request>,
}

impl InputContext<'_> {
    pub fn ask(&mut self, request: Request) {
        self.requests.push(request);
    }

    /// Asks for one move as an undo step of its own.
    pub fn play(&mut self, notation: String) {
        self.ask(Request::Play(vec![notation]));
    }

    pub fn note(&mut self, words: &str) {
        self.ask(Request::Note(words.to_owned()));
    }
}
