//! The trait that a puzzle implements.
//!
//! A game is pure. Parameters and a seed give a description; a description gives a state; input gives a move;
//! a state and a move give a state. It owns no window, file, clock or thread.

use std::time::Duration;

use base::config::{Scope, Setting, Settings};
use base::error::Fallible;
use paint::{Canvas, Rect, Size, Theme};

use super::{
    Calls, Content, Cursor, Deferral, Input, InputContext, Job, Keystroke, Legacy, Origin, Progress, Random, Target,
    Tool,
};

pub trait Game: 'static {
    /// A kind of board: its size, variant and difficulty.
    type Params: Clone + Send;
    /// A position. It is cloned for every move, so keep what never changes behind an `Arc`.
    type State: Clone + Send;
    /// One player's cursor, drag, typing and animation. It is not history, and only what `save` gives is kept.
    type View: Clone + Default + Send;

    const ABOUT: About;
    const TOOLS: &'static [Tool] = &[];

    /// How it reads the user's own levels. Such a game's `parse_params` takes any level's name, `generate` refuses
    /// one that is not bundled, and `origin` answers for the rest.
    const CONTENT: Option<Content> = None;

    /// For a game whose solution is ordinary moves, one a line: the setting for the milliseconds between them.
    const PACE: Option<Setting> = None;

    /// How it waits for the first move before it makes a board. `generate` then serves only `--generate`.
    const DEFERRAL: Option<Deferral<Self::Params, Self::State>> = None;

    /// Tatham's program shows a clock for it, and so wants the time in a save.
    const TIMED: bool = false;

    /// The PARAMS or ID to start on when the user names none.
    fn opening(settings: &Settings) -> String;

    /// The full PARAMS of each preset.
    fn presets() -> Vec<String>;

    /// Reads either form, and refuses what is impossible or too large with the limit named.
    fn parse_params(text: &str) -> Fallible<Self::Params>;

    fn params_text(params: &Self::Params, form: Form) -> String;

    /// A title such as "8x8 Easy".
    fn describe(params: &Self::Params) -> String;

    /// Takes over what the short form leaves out, so that entering an ID keeps the difficulty for the next board.
    fn inherit(_params: &mut Self::Params, _earlier: &Self::Params) {}

    /// The controls of the dialog for a custom board.
    fn dials(_params: &Self::Params) -> Vec<Dial> {
        Vec::new()
    }

    /// A new board's description. It may settle `params` on what it really made, such as a capped difficulty.
    fn generate(params: &mut Self::Params, random: &mut Random, job: &Job) -> Fallible<String>;

    fn start(params: &Self::Params, description: &str) -> Fallible<Self::State>;

    /// Corrects the parameters where the description knows better.
    fn amend(_params: &mut Self::Params, _start: &Self::State) {}

    /// Nothing unless the level came from a user's file.
    fn origin(_state: &Self::State) -> Option<Origin> {
        None
    }

    /// Makes a move. After an error the state is thrown away, so it may be left half changed.
    fn apply(state: &mut Self::State, notation: &str) -> Fallible<()>;

    fn solved(state: &Self::State) -> bool;

    /// Whether play has ended badly. The clock stops, and the game sets no record even if that is undone.
    fn lost(_state: &Self::State) -> bool {
        false
    }

    /// For a game whose `solved` is slow and keeps its findings in the state: that work, if it is still to be done.
    /// The person plays on while it runs, so `input`, `targets` and `draw` must not wait for it.
    fn slow_check(_state: &Self::State) -> Option<SlowCheck> {
        None
    }

    /// Tells each view that the state's slow check is done.
    fn checked(_view: &mut Self::View, _state: &Self::State) {}

    /// The game's own count of moves, where that is not the number of steps in the history.
    fn counter(_state: &Self::State) -> Option<usize> {
        None
    }

    /// Called only on an unsolved board. A long search can show its best so far with `Job::offer`.
    fn solve(state: &Self::State, job: &Job) -> Fallible<Solution>;

    /// Called only on an unsolved board.
    fn hint(state: &Self::State, job: &Job) -> Fallible<Hint>;

    /// Its own functions for scripts.
    fn calls(_state: &Self::State) -> Option<Box<dyn Calls>> {
        None
    }

    /// Turns input into requests and changes of view. False leaves the input to the common shortcuts
    /// and means that nothing needs drawing again.
    fn input(state: &Self::State, view: &mut Self::View, input: &Input, context: &mut InputContext) -> bool;

    /// Why a move that `apply` would take from a save may not be made in play just now.
    fn objection(_state: &Self::State, _notation: &str) -> Option<String> {
        None
    }

    /// Moves that follow from one just made in play, and are undone with it.
    fn consequences(_before: &Self::State, _after: &Self::State, _settings: &Settings) -> Vec<String> {
        Vec::new()
    }

    /// The entries of its progress to set, now that a move has led here, whoever made it.
    fn earned(_state: &Self::State, _progress: &Progress) -> Vec<(String, String)> {
        Vec::new()
    }

    /// Shows a position the progress so far, for its text and targets. What `apply` does must not depend on it.
    fn recall(_state: &mut Self::State, _progress: &Progress) {}

    /// Tells each view that the board has changed, whoever changed it.
    fn changed(_view: &mut Self::View, _before: &Self::State, _after: &Self::State) {}

    /// What a save keeps of a view, in Tatham's `UI` record; nothing if that is as it began.
    fn save(_state: &Self::State, _view: &Self::View) -> Option<String> {
        None
    }

    /// A view as that record left it. As in his programs, a record that makes no sense is passed over.
    fn resume(_state: &Self::State, _saved_view: &str) -> Option<Self::View> {
        None
    }

    /// Lets time pass in a view; true while it still moves. Infinite `seconds` bring it to rest.
    fn tick(_view: &mut Self::View, _seconds: f32) -> bool {
        false
    }

    /// How often `beat` is wanted, for a view in which something runs by itself. Unlike `tick`, it costs no frames
    /// in between and does not count as animation.
    fn tempo(_view: &Self::View) -> Option<Duration> {
        None
    }

    /// Called for the person's view alone, and only in a window.
    fn beat(_state: &Self::State, _view: &mut Self::View) {}

    /// The board's size in pixels. It must not shrink as `tile` grows.
    fn size(state: &Self::State, tile: i32) -> Size;

    fn targets(state: &Self::State, view: &Self::View, tile: i32) -> Vec<Target>;

    /// A number that is the same while `targets` keep their places, so that they are listed only once. Nothing if any
    /// input may move them.
    fn arrangement(_view: &Self::View) -> Option<usize> {
        Some(0)
    }

    /// Without an arrangement: one of `targets`, if it can be found without listing them all.
    fn target(_state: &Self::State, _view: &Self::View, _tile: i32, _name: &str) -> Option<Target> {
        None
    }

    fn cursor(state: &Self::State, view: &Self::View) -> Option<Cursor>;

    /// The names of the targets that differ between two positions.
    fn touched(before: &Self::State, after: &Self::State) -> Vec<String>;

    /// Keys to offer as buttons, so that the mouse alone can play.
    fn pad(_state: &Self::State, _view: &Self::View) -> Vec<PadKey> {
        Vec::new()
    }

    /// A part of the board that `draw` paints solidly. It gets no background, which counts in a large window.
    fn covered(_state: &Self::State, _view: &Self::View, _tile: i32) -> Rect {
        Rect::default()
    }

    /// Draws the board and the person's view, on a canvas already filled with the theme's background.
    /// Hints, the companion's marks and the sign of victory are drawn over it from the targets.
    fn draw(state: &Self::State, view: &Self::View, scene: &Scene, canvas: &mut Canvas);

    /// The board as text, with LF after every line.
    fn text(state: &Self::State) -> String;

    fn report(state: &Self::State) -> Report;
}

pub type SlowCheck = Box<dyn FnOnce() + Send>;

/// The fixed facts about a game.
pub struct About {
    /// As typed on the command line.
    pub name: &'static str,
    /// As shown, and as written in saves.
    pub title: &'static str,
    /// One line for the chooser.
    pub summary: &'static str,
    /// The rules in a paragraph or two, for a person.
    pub goal: &'static str,
    /// Each key or mouse action and what it does, the most useful first.
    pub controls: &'static [(&'static str, &'static str)],
    /// The rest of `rules.txt`: targets, commands to play with, move notation, how to read `state.txt` and `cells`.
    pub notation: &'static str,
    /// The ID and moves of the board in the chooser's picture.
    pub sample: (&'static str, &'static [&'static str]),
    /// The preferred tile size.
    pub tile: i32,
    pub scoring: Scoring,
    pub settings: &'static [Setting],
    /// The settings that `opening` reads: giving one as an option asks for another board.
    pub board_settings: &'static [Setting],
    pub legacy: Option<&'static Legacy>,
}

impl About {
    pub fn scope(&self) -> Scope {
        Scope { name: self.name, alias: self.legacy.map(|legacy| legacy.program), settings: self.settings }
    }
}

/// What makes a record.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scoring {
    Time,
    Moves,
    /// Its boards are fixed levels, named by PARAMS alone. Each keeps its own game, and the fewest moves count.
    Levels,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    /// As in a game ID, without what only the generator needs.
    Short,
    Full,
    /// The full form, with differences that should share a record removed.
    Record,
}

/// One parameter and the values that it can take.
#[derive(Clone, Debug)]
pub struct Dial {
    pub label: &'static str,
    /// Each value's name, and the full PARAMS with that value. Those that `parse_params` refuses are passed over.
    pub choices: Vec<(String, String)>,
    pub chosen: usize,
}

impl Dial {
    pub fn new<T: PartialEq>(
        label: &'static str,
        values: impl IntoIterator<Item = T>,
        current: T,
        choice: impl Fn(&T) -> (String, String),
    ) -> Self {
        let values: Vec<T> = values.into_iter().collect();
        let chosen = values.iter().position(|value| *value == current).unwrap_or(0);
        Self { label, choices: values.iter().map(choice).collect(), chosen }
    }

    pub fn switch(label: &'static str, on: bool, params: impl Fn(bool) -> String) -> Self {
        Self::new(label, [false, true], on, |&on| (if on { "On" } else { "Off" }.to_owned(), params(on)))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct PadKey {
    pub label: String,
    pub stroke: Keystroke,
    /// Shown as pressed in, like a mode that is on.
    pub lit: bool,
}

/// What a frame depends on besides the state and the view.
pub struct Scene<'a> {
    pub tile: i32,
    pub theme: &'a Theme,
    pub settings: &'a Settings,
    pub progress: &'a Progress,
}

/// The game's part of the status.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Report {
    pub cells: String,
    pub marks: String,
    /// Each broken rule in words, with its targets.
    pub errors: Vec<String>,
}

/// The next step and its reason.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Hint {
    pub text: String,
    /// The targets that the step changes.
    pub focus: Vec<String>,
    /// The targets that the reason rests on.
    pub support: Vec<String>,
    /// The moves that make the step; they are undone as one.
    pub moves: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Solution {
    /// One move that leaves the board solved, or the best that a search found, if the remark says so.
    /// In a game with a `PACE` it is ordinary moves, one a line.
    pub notation: String,
    /// Something that the player should know, such as that there are other solutions.
    pub remark: Option<String>,
}
