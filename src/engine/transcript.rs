//! A game written down: what every save format is read into and written from.

use std::time::Duration;

/// The longest history.
pub const MOST_STEPS: usize = 5_000_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StepKind {
    Move,
    Solve,
    Restart,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub kind: StepKind,
    /// Empty for a restart.
    pub notation: Box<str>,
    /// Undone together with the step before it.
    pub joined: bool,
}

impl Step {
    pub fn new(kind: StepKind, notation: impl Into<Box<str>>) -> Self {
        Self { kind, notation: notation.into(), joined: false }
    }
}

/// What is known about a game besides its moves.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PlayStats {
    /// A hint, Solve or the companion had a hand in it.
    pub assisted: bool,
    /// It was dealt at random here, so it can set a record.
    pub dealt: bool,
    /// It has been solved once and counted.
    pub counted: bool,
    pub elapsed: Duration,
    /// The history position to come back to.
    pub checkpoint: Option<usize>,
    /// The variant of a legacy format that it came from.
    pub dialect: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Transcript {
    /// The game's title.
    pub game: String,
    /// In full form.
    pub params: String,
    pub seed: Option<String>,
    pub description: String,
    /// The description without the first move, if that move made the board; the steps then start from this.
    pub unplayed: Option<String>,
    /// See `Game::save` and `Game::TIMED`.
    pub saved_view: Option<String>,
    pub timed: bool,
    pub steps: Vec<Step>,
    /// How many steps are made; the rest can be redone.
    pub position: usize,
    pub stats: PlayStats,
    /// The line of the file on which each step stood, for messages; empty if there was no file.
    pub lines: Vec<u32>,
}
