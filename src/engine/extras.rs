//! The hooks that few games use. A game names those that it has, and takes the rest from `Extras::NONE`.

use base::config::{Setting, Settings};
use base::error::Fallible;
use paint::{Canvas, Colour, Image, Rect, Theme};

use super::{
    Claim, Codec, Content, Export, Importer, Legacy, Origin, Progress, PuzzLinkReader, PuzzLinks, RestoreCalls,
    ScriptCalls, TargetId, Text, Tool,
};

pub type SlowCheck = Box<dyn FnOnce() + Send>;

type AsLevel<P> = fn(&P, &str) -> Fallible<String>;
type Consequences<P, M> = fn(before: &P, after: &P, &Settings) -> Vec<M>;
type Shorthand<P, M> = fn(&P, text: &str) -> Option<Fallible<Vec<M>>>;
type PresetPicture = fn(params: &str, &mut Canvas, Rect, ink: Colour);
type DraftWith<P> = fn(&P, draft: &str, &TargetId, value: &str) -> Option<Fallible<String>>;
type Earned<P> = fn(&P, &Progress) -> Vec<(String, String)>;

pub struct Extras<P: Codec, V> {
    pub tools: &'static [Tool],
    /// Its own functions for scripts.
    pub calls: Option<ScriptCalls<P>>,
    /// The files of an older program.
    pub legacy: Option<&'static Legacy>,
    /// How it reads the user's own levels. Its `Params::parse` then takes any level's name.
    pub content: Option<Content>,
    /// Another program's files or texts, which become ordinary boards.
    pub importer: Option<Importer>,
    /// The board in that form, if it can be.
    pub export: fn(&P) -> Option<Export>,
    pub puzz_links: Option<PuzzLinks<P>>,
    /// A rule that its namesakes elsewhere lack, to follow a comma. It may be why a brought board has no solution.
    pub stricter: Option<&'static str>,
    /// The text of a file of levels that is made from the board, with that title.
    pub as_level: Option<AsLevel<P>>,
    /// Nothing unless the level came from a user's file.
    pub origin: fn(&P) -> Option<Origin>,
    /// How it waits for the first move before it makes a board. The generator then serves only `--generate`.
    pub deferral: Option<Deferral<P::Params, P>>,
    /// How it takes values that are no move by themselves.
    pub drafting: Option<Drafting<P, V>>,
    /// Corrects the parameters where the starting position knows better.
    pub amend: fn(&mut P::Params, &P),
    /// For a game whose solution is ordinary moves: the setting for the milliseconds between them.
    pub pace: Option<Setting>,
    /// Tatham's program shows a clock for it, and so wants the time in a save.
    pub timed: bool,
    /// Its description tells what the player must find out, such as where the mines are.
    pub has_secret: bool,
    /// Whether a notation asks the game to do the player's work, which `-noassist` refuses. Unless a game says
    /// otherwise, those are Tatham's `S...` for Solve and `H` for a hint.
    pub is_help: fn(&str) -> bool,
    /// Its own count of moves, where that is not the number of steps in the history.
    pub counter: Option<fn(&P) -> usize>,
    /// The moves that a typed one stands for, if it is short for others. The history holds those, as one undo step.
    pub shorthand: Shorthand<P, P::Move>,
    /// Refuses in play a move that a save may hold. It sees the notation, as it may also refuse what cannot be read.
    pub objection: fn(&P, &str) -> Fallible<()>,
    /// Moves that follow from one just made in play, and are undone with it.
    pub consequences: Consequences<P, P::Move>,
    /// More of those, for a player who has comforts.
    pub comforts: fn(before: &P, after: &P) -> Vec<P::Move>,
    /// What a board that looks finished still lacks. It is told with the broken rules.
    pub remainder: fn(&P) -> Option<Text>,
    /// Its broken rules are goals that the board lists and that are yet to be met, and no mistakes.
    pub lists_goals: bool,
    /// Draws a preset, for the list of them.
    pub preset_picture: Option<PresetPicture>,
    /// The entries of its progress to set, now that a move has led here, whoever made it.
    pub earned: Earned<P>,
    /// Shows a position the progress so far, for its text and targets. What a move does must not depend on it.
    pub recall: fn(&mut P, &Progress),
    /// Where `is_solved` is slow and keeps its findings in the position: that work, if it is still to be done.
    /// The person plays on while it runs, so the view must not wait for it.
    pub slow_check: fn(&P) -> Option<SlowCheck>,
    /// Tells each view that the slow check is done.
    pub checked: fn(&mut V, &P),
    /// Tells each view of a move that is made anew, and not by redo or by loading.
    pub played: fn(&mut V, before: &P, after: &P),
    /// The `UI` record of a view that is as it began, where Tatham's program writes one even then.
    pub untouched_view: fn(&P) -> Option<String>,
    /// A part of the board, at a tile size, that the view paints solidly. It gets no background.
    pub covered: fn(&V, &P, i32) -> Rect,
    /// Where, at a tile size, the strips cross that stay in sight down the left and along the top of a panned board.
    /// A deep one is cut short on its outer side; `Canvas::area` says where.
    pub headings: fn(&P, i32) -> Rect,
    /// It draws its rows' numbers, so a hint adds none.
    pub numbers_rows: bool,
    /// A small square picture of a candidate that a hint strikes, where no `Sketch` can show it as a pencil mark.
    pub token: fn(&P, &Claim, side: i32, &Theme) -> Option<Image>,
    pub steering: Steering,
}

/// How much of zooming and panning a game leaves to the window.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Steering {
    Window,
    /// The wheel plays the game.
    OwnWheel,
    /// It zooms or scrolls inside its board, which the window always shows whole.
    Own,
}

/// Those of the extras that need no position.
pub struct ErasedExtras {
    pub tools: &'static [Tool],
    pub restore_calls: Option<RestoreCalls>,
    pub legacy: Option<&'static Legacy>,
    pub content: Option<Content>,
    pub importer: Option<Importer>,
    pub puzz_links: Option<PuzzLinkReader>,
    pub stricter: Option<&'static str>,
    pub lists_goals: bool,
    pub preset_picture: Option<PresetPicture>,
    pub pace: Option<Setting>,
    pub steering: Steering,
    pub has_secret: bool,
    pub is_help: fn(&str) -> bool,
}

impl<P: Codec, V> Extras<P, V> {
    pub const NONE: Self = Self {
        tools: &[],
        calls: None,
        legacy: None,
        content: None,
        importer: None,
        export: |_| None,
        puzz_links: None,
        stricter: None,
        as_level: None,
        origin: |_| None,
        deferral: None,
        drafting: None,
        amend: |_, _| {},
        pace: None,
        timed: false,
        has_secret: false,
        is_help: |notation| notation.split(';').map(str::trim).any(|part| part.starts_with('S') || part == "H"),
        counter: None,
        shorthand: |_, _| None,
        objection: |_, _| Ok(()),
        consequences: |_, _, _| Vec::new(),
        comforts: |_, _| Vec::new(),
        remainder: |_| None,
        lists_goals: false,
        preset_picture: None,
        earned: |_, _| Vec::new(),
        recall: |_, _| {},
        slow_check: |_| None,
        checked: |_, _| {},
        played: |_, _, _| {},
        untouched_view: |_| None,
        covered: |_, _, _| Rect::default(),
        headings: |_, _| Rect::default(),
        numbers_rows: false,
        token: |_, _, _, _| None,
        steering: Steering::Window,
    };
}

/// A move that is put together first, as a text that both players' views share.
pub struct Drafting<P, V> {
    pub get: fn(&V, &P) -> String,
    pub put: fn(&mut V, &P, draft: &str),
    /// The draft after `set`. Nothing for a target that is no part of it.
    pub with: DraftWith<P>,
    /// `Labelled::board`, with the draft.
    pub board: fn(&P, draft: &str) -> String,
}

/// Boards that are made only at the first move, so that it cannot go wrong.
///
/// Until then the ID is `PARAMS#SEED`. That move replaces it with a description that includes the move. The board
/// then stays as it was made, even if the move is undone, and a restart goes back to just after it.
pub struct Deferral<Params, State> {
    /// The description of a board that is yet to be made from that seed.
    pub promise: fn(&Params, &str) -> String,
    pub stage: fn(&State) -> Stage,
    /// Takes the first move back out of a made board's starting position, and describes what is left.
    pub unplay: fn(&mut State) -> String,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Stage {
    Promised { seed: String },
    Made { description: String },
}
