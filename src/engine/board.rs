//! A game in progress, behind one interface for all games. Here a move is its notation.

use std::sync::Arc;

use base::config::Settings;
use base::error::Fallible;
use paint::{Canvas, Image, Input, Rect, Size, Theme};

use super::{
    Author, Calls, Caption, Check, Claim, Cursor, Export, Form, Hint, History, Holding, InputContext, Job, Origin,
    PadKey, PlayStats, Player, Progress, Scene, SlowCheck, Solution, Solutions, StepKind, Target, TargetId, Text, Time,
    Transcript, Wake, Work,
};

/// The game's part of the status.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Report {
    pub cells: String,
    pub marks: String,
    pub errors: Vec<Text>,
}

pub trait Board: BoardIdentity + BoardHistory + BoardRules + BoardText + BoardView + Send {
    fn duplicate(&self) -> Box<dyn Board>;
}

/// Which board it is, and what is stored of it.
pub trait BoardIdentity {
    fn id(&self) -> String;
    fn params(&self, form: Form) -> String;
    fn describe(&self) -> String;
    fn caption(&self) -> &Caption;
    fn set_caption(&mut self, caption: Caption);
    /// The forms in which other programs would take it.
    fn exports(&self) -> Vec<Export>;
    fn transcript(&self, stats: &PlayStats) -> Transcript;
    fn saved_view(&self) -> Option<String>;
    fn description(&self) -> &str;
    /// Nothing unless its level came from a user's file.
    fn origin(&self) -> Option<Origin>;
    /// Nothing in a game that makes no levels.
    fn as_level(&self, title: &str) -> Option<Fallible<String>>;
    fn earned(&self, progress: &Progress) -> Vec<(String, String)>;
    fn recall(&mut self, progress: &Progress);
}

/// Making moves, and going to and fro among them.
pub trait BoardHistory {
    /// Makes the moves as one undo step, or none of them.
    fn play(&mut self, by: Author, kind: StepKind, moves: &[String], settings: &Settings) -> Fallible<()>;
    /// Puts the moves ahead in the history, each a step of its own, to be redone.
    fn lay_out(&mut self, by: Author, moves: &[String], settings: &Settings) -> Fallible<()>;
    fn history(&self) -> &History;
    fn history_mut(&mut self) -> &mut History;
    /// Goes to the position after the step of that number, in the line or in a branch.
    fn go_to(&mut self, number: usize, job: &Job) -> Fallible<()>;
    /// How many steps that would replay.
    fn distance_to(&self, number: usize) -> usize;
    /// Takes back the step just made, and leaves no trace of it.
    fn retract(&mut self);
}

/// What the rules and the solver say of the present position.
pub trait BoardRules {
    fn calls(&self) -> Option<Box<dyn Calls>>;
    fn solver(&self) -> Work<Solution>;
    fn hinter(&self) -> Work<Hint>;
    /// It comes back with nothing in a game where no move is a mistake.
    fn checker(&self) -> Work<Option<Check>>;
    /// See `Solver::count`.
    fn solution_counter(&self) -> Work<Solutions>;
    /// See `Solver::grade`.
    fn grade(&self) -> Option<&'static str>;
    /// See `Solver::techniques`.
    fn techniques(&self) -> Vec<&'static str>;
    fn slow_check(&self) -> Option<SlowCheck>;
    /// As `solved`, and brings the views up to date with what that found.
    fn judge(&mut self) -> bool;
    fn solved(&self) -> bool;
    fn lost(&self) -> bool;
    /// What a board that looks finished still lacks. The report has it after the broken rules.
    fn remainder(&self) -> Option<Text>;
    fn moves(&self) -> usize;
    /// As `moves`, but as the person counts them: what they did at one stroke is one.
    fn strokes(&self) -> usize;
}

/// The present position in words and in its targets' names.
pub trait BoardText {
    fn text(&self) -> String;
    fn labelled(&self) -> String;
    /// As in the report, without the cost of its errors.
    fn cells(&self) -> String;
    fn report(&self) -> Report;
    fn holding(&self, target: &TargetId) -> Option<Holding>;
    /// See `Labelled::spoken`.
    fn spoken(&self, target: &TargetId) -> Option<String>;
    /// The moves that make the target hold the value: none if it does already.
    fn moves_to_set(&self, target: &TargetId, value: &str) -> Fallible<Vec<String>>;
    /// Commands that would repeat the moves just made, in targets' names where the game allows.
    fn retold(&self, moves: &[String]) -> Vec<String>;
    /// Commands, each of which would change the board.
    fn actions(&self) -> Vec<String>;
    /// The targets that the last change touched.
    fn touched(&self) -> Vec<TargetId>;
}

/// Each player's view.
pub trait BoardView {
    fn input(&mut self, player: Player, input: &Input, context: &mut InputContext) -> bool;
    fn cursor(&self, player: Player) -> Option<Cursor>;
    /// See `View::drafted`. It is the person's.
    fn drafted(&self, target: &TargetId) -> Option<String>;
    /// Nothing in a game without `Drafting`.
    fn draft(&self, player: Player) -> Option<String>;
    /// The draft before anyone has changed it.
    fn fresh_draft(&self) -> Option<String>;
    /// See `Drafting::with`.
    fn draft_with(&self, target: &TargetId, value: &str) -> Option<Fallible<String>>;
    /// Into both views.
    fn put_draft(&mut self, draft: &str);
    fn pad(&self) -> Vec<PadKey>;
    fn size(&self, tile: i32) -> Size;
    /// See `Extras::headings`.
    fn headings(&self, tile: i32) -> Rect;
    /// See `Extras::numbers_rows`.
    fn numbers_rows(&self) -> bool;
    fn targets(&self, player: Player, tile: i32) -> Vec<Target>;
    /// The person's targets, listed only once for all that draws a frame.
    fn shown_targets(&self, tile: i32) -> Arc<[Target]>;
    /// See `Extras::token`.
    fn token(&self, claim: &Claim, side: i32, theme: &Theme) -> Option<Image>;
    /// Where one of `targets` is, if that is known without listing them again. Its shape may be out of date.
    fn target(&mut self, player: Player, tile: i32, name: &str) -> Option<Target>;
    /// Lets time pass in the person's view, and says when it next wants to run.
    fn advance(&mut self, time: Time) -> Wake;
    /// See `View::configure`.
    fn configure(&mut self, settings: &Settings);
    /// See `View::draw_hint`.
    fn draw_hint(&self, first: &str, scene: &Scene, canvas: &mut Canvas);
    /// With `at_rest`, as it will look once every motion has ended.
    fn draw(&self, scene: &Scene, at_rest: bool, canvas: &mut Canvas);

    /// The largest tile size at which the board fits, and at least 1.
    fn largest_tile(&self, room: Size) -> i32 {
        let (mut fits, mut too_large) = (1, 2049);
        while too_large - fits > 1 {
            let middle = (fits + too_large) / 2;
            let size = self.size(middle);
            if size.w <= room.w && size.h <= room.h { fits = middle } else { too_large = middle }
        }
        fits
    }
}
