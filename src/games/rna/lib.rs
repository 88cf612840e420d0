//! RNA design: paint bases so that the strand folds into the target.
//!
//! This library offers no Rust API: anything here may change.

mod calls;
mod catalogue;
mod constraint;
mod design;
mod drawing;
mod energy;
mod fold;
mod level;
mod plan;
mod position;
mod report;
mod shape;
mod solve;
mod strand;
#[cfg(test)]
mod tests;
mod tools;
mod verdict;
mod view;

use base::config::Settings;
use base::error::Fallible;
use engine::{
    About, Calls, Content, Cursor, Form, Game, Hint, Input, InputContext, Job, Origin, Random, Report, Scene, Scoring,
    SlowCheck, Solution, Target, Tool,
};
use paint::{Canvas, Rect, Size};

pub use self::calls::restore_calls;
use self::position::{Position, Source, base_name};
use self::view::{Frame, View};

const NOTATION: &str = "Bases are numbered from 1 as on screen, tails included, and named b1, b2, and so on.
Some puzzles have tails: 5 locked bases before the body and 20 after it, which fold with the rest.

state.txt has a row for the sequence, for the locked and the marked bases (x for yes), and for each
target and its natural fold in dot-bracket notation, followed by the energy in kcal/mol. Those rows
include the tails. The last rows say whether each constraint passes or fails, and its present count:

sequence   GGGAAAAAAACC
target-1   ((((....)))) cannot form
natural-1  ............ 0.00
passes     at most 3 GC pairs: 0

In the status, cells lists the bases without the tails, marks the marked bases, and errors the
misfolded bases and the failing constraints.

move set 3 G                 makes base 3 a G
move set 9 UCCC              sets bases 9 to 12; a locked one is refused
move sequence GGGAAAAAUCCC   sets them all, with or without tails, passing over locked ones
move mark 24                 marks base 24 for scripts, or takes its mark off
click brush-u, click b9      picks a brush of your own, and paints with it
script stabilise             runs a script; also christmas-tree, brute-force and marked-only
solve                        runs the designer, for a minute at most

Several moves can be joined by ; and are then undone together: move set 3 G;set 10 C";

pub struct Rna;

impl Game for Rna {
    /// A puzzle's name.
    type Params = String;
    type State = Position;
    type View = View;

    const ABOUT: About = About {
        name: "rna",
        title: "RNA Design",
        summary: "Paint bases so that the strand folds into the target",
        goal: "Paint each base A, U, G or C so that the strand folds into the target by itself. G pairs with C \
               (strongly), A with U, and G with U (weakly); the natural fold is the one with the least free energy. \
               Every card must show a tick. Square bases are locked, and misfolded ones have a patch behind them.\n\n\
               A switch has two targets for one sequence: the first for the strand alone, and the second for when \
               the molecule FMN binds its loop.",
        controls: &[
            ("Click, drag", "paints bases with the brush; on the background, pans"),
            ("1, 2, 3, 4", "pick the brush A, U, G or C"),
            ("Q, W, E, 5", "pick the pair brush AU, UG or GC, or swap a pair"),
            ("Space", "changes between the target and the natural fold"),
            ("S", "shows a switch's other state"),
            ("Ctrl+click, right click", "marks a base, for scripts"),
            ("Wheel, +, -, 0", "zoom, and fit again; Shift+arrows pan"),
            ("Arrows", "move the cursor along the strand, or across a pair"),
            ("Enter, M", "paint or mark at the cursor"),
            ("Ctrl+C, Ctrl+V", "copy the sequence; paste a sequence or a target"),
            ("Z, Y", "undo and redo"),
            ("]", "opens the next puzzle once this one is solved"),
        ],
        notation: NOTATION,
        sample: ("fork", &["sequence AGCAUCAAGACCGAAAGGUCAAGCUGGAAACAGCAAGAUGCA"]),
        tile: view::POINTS_A_TILE,
        scoring: Scoring::Levels,
        settings: &[],
        board_settings: &[],
        legacy: None,
    };
    const TOOLS: &'static [Tool] = tools::TOOLS;
    const CONTENT: Option<Content> = Some(catalogue::CONTENT);

    fn opening(_: &Settings) -> String {
        "hairpin".to_owned()
    }

    fn presets() -> Vec<String> {
        catalogue::bundled().iter().map(|&(name, _)| name.to_owned()).collect()
    }

    fn parse_params(text: &str) -> Fallible<String> {
        catalogue::parse_name(text)
    }

    fn params_text(name: &String, _: Form) -> String {
        name.clone()
    }

    fn describe(name: &String) -> String {
        catalogue::title(name)
    }

    fn generate(name: &mut String, random: &mut Random, _: &Job) -> Fallible<String> {
        catalogue::generate(name, random)
    }

    fn start(name: &String, description: &str) -> Fallible<Position> {
        catalogue::start(name, description)
    }

    fn origin(position: &Position) -> Option<Origin> {
        let Source::File(name) = &position.fixed.source else { return None };
        Some(Origin {
            title: position.level().title.clone(),
            levels: vec![name.clone()],
            task: position.level().task(),
        })
    }

    fn apply(position: &mut Position, notation: &str) -> Fallible<()> {
        position.apply(notation)
    }

    fn solved(position: &Position) -> bool {
        position.verdict().faults() == 0
    }

    fn slow_check(position: &Position) -> Option<SlowCheck> {
        position.slow_check()
    }

    fn solve(position: &Position, job: &Job) -> Fallible<Solution> {
        solve::solve(position, job)
    }

    fn hint(position: &Position, job: &Job) -> Fallible<Hint> {
        solve::hint(position, job)
    }

    fn calls(position: &Position) -> Option<Box<dyn Calls>> {
        Some(Box::new(calls::PuzzleCalls::new(position)))
    }

    fn input(position: &Position, view: &mut View, input: &Input, context: &mut InputContext) -> bool {
        view::input(position, view, input, context)
    }

    fn changed(view: &mut View, before: &Position, after: &Position) {
        view.changed(before, after);
    }

    fn checked(view: &mut View, position: &Position) {
        view.changed(position, position);
    }

    fn tick(view: &mut View, seconds: f32) -> bool {
        view.tick(seconds)
    }

    fn size(_: &Position, tile: i32) -> Size {
        Frame::new(tile).size()
    }

    fn targets(position: &Position, view: &View, tile: i32) -> Vec<Target> {
        view.targets(position, tile)
    }

    fn target(position: &Position, view: &View, tile: i32, name: &str) -> Option<Target> {
        view.target(position, tile, name)
    }

    fn arrangement(_: &View) -> Option<usize> {
        None
    }

    fn cursor(_: &Position, view: &View) -> Option<Cursor> {
        view.cursor.map(|place| Cursor { target: base_name(place), pencil: false })
    }

    fn touched(before: &Position, after: &Position) -> Vec<String> {
        let differs = |&at: &usize| (before.bases[at], before.marks[at]) != (after.bases[at], after.marks[at]);
        (0..after.bases.len()).filter(differs).map(base_name).collect()
    }

    fn covered(_: &Position, _: &View, tile: i32) -> Rect {
        view::covered(tile)
    }

    fn draw(position: &Position, view: &View, scene: &Scene, canvas: &mut Canvas) {
        view::draw(position, view, scene, canvas);
    }

    fn text(position: &Position) -> String {
        report::text(position)
    }

    fn report(position: &Position) -> Report {
        report::report(position)
    }
}
