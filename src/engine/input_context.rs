//! How a game answers input: by asking for things, never by doing them.

use std::collections::BTreeMap;

use base::config::{Setting, Settings, common};

use super::{Codec, Player, Work};

/// What a game has asked to have kept between runs, such as the levels that are done.
pub type Progress = BTreeMap<String, String>;

/// Outside its game, a move is its notation.
pub enum Request<M = String> {
    /// Moves that form one undo step.
    Play(Vec<M>),
    /// The game is doing the player's work. If that is refused, so are the requests after it.
    Help,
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
    /// Asks the person for a file, to save the board in as a level.
    SaveLevel,
    Quit,
    /// Gives a setting a value, as the dialog would.
    Choose(Setting, String),
    /// Puts text on the clipboard.
    Copy(String),
    /// Asks for the clipboard's text, which arrives as `Input::Paste`.
    Paste,
    /// A named job that owns the board while it runs; its moves form one undo step.
    Work(&'static str, Work<Vec<M>>),
}

impl<M: 'static> Request<M> {
    pub(crate) fn written<P: Codec<Move = M>>(self, position: &P) -> Request {
        if let Self::Play(moves) = &self {
            return Request::Play(moves.iter().map(|step| position.write_move(step)).collect());
        }
        // A job outlives the position that it began with.
        let position = position.clone();
        self.map(move |step| position.write_move(&step))
    }

    /// The same request with its moves in another form.
    pub fn map<N>(self, change: impl Fn(M) -> N + Send + 'static) -> Request<N> {
        match self {
            Self::Play(moves) => Request::Play(moves.into_iter().map(change).collect()),
            Self::Work(name, work) => {
                Request::Work(name, Box::new(move |job| Ok(work(job)?.into_iter().map(change).collect())))
            }
            Self::Note(words) => Request::Note(words),
            Self::Open(id) => Request::Open(id),
            Self::Copy(text) => Request::Copy(text),
            Self::Choose(setting, value) => Request::Choose(setting, value),
            Self::Help => Request::Help,
            Self::New => Request::New,
            Self::Undo => Request::Undo,
            Self::Redo => Request::Redo,
            Self::Solve => Request::Solve,
            Self::Hint => Request::Hint,
            Self::QuickSave => Request::QuickSave,
            Self::QuickLoad => Request::QuickLoad,
            Self::SaveLevel => Request::SaveLevel,
            Self::Quit => Request::Quit,
            Self::Paste => Request::Paste,
        }
    }
}

impl Player {
    /// Comforts are the person's alone, who can decline them. Without them, input does what it does in the original.
    pub fn has_comforts(self, settings: &Settings) -> bool {
        self == Self::Human && !settings.flag(&common::CLASSIC_INPUT)
    }
}

pub struct InputContext<'a, M = String> {
    pub tile: i32,
    /// See `Player::has_comforts`.
    pub comforts: bool,
    /// Whether `Request::Help` will be granted.
    pub may_help: bool,
    pub settings: &'a Settings,
    pub progress: &'a Progress,
    pub requests: Vec<Request<M>>,
}

impl<'a, M> InputContext<'a, M> {
    pub fn new(tile: i32, comforts: bool, settings: &'a Settings, progress: &'a Progress) -> Self {
        Self { tile, comforts, may_help: true, settings, progress, requests: Vec::new() }
    }

    /// The same without its requests, for moves in another form.
    pub fn for_other_moves<N>(&self) -> InputContext<'a, N> {
        InputContext {
            may_help: self.may_help,
            ..InputContext::new(self.tile, self.comforts, self.settings, self.progress)
        }
    }

    pub fn ask(&mut self, request: Request<M>) {
        self.requests.push(request);
    }

    /// Asks for one move as an undo step of its own.
    pub fn play(&mut self, step: impl Into<M>) {
        self.ask(Request::Play(vec![step.into()]));
    }

    /// Asks for the moves as one undo step, if there are any.
    pub fn play_all(&mut self, steps: impl IntoIterator<Item = impl Into<M>>) {
        let steps: Vec<M> = steps.into_iter().map(Into::into).collect();
        if !steps.is_empty() {
            self.ask(Request::Play(steps));
        }
    }

    /// Asks for a move that the game found for the player.
    pub fn assist(&mut self, step: impl Into<M>) {
        self.ask(Request::Help);
        self.play(step);
    }

    pub fn note(&mut self, words: &str) {
        self.ask(Request::Note(words.to_owned()));
    }
}
