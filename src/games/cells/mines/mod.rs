//! Mines: open every square that holds no mine, by the numbers alone.

mod bitmap;
mod codec;
mod draw;
mod generate;
mod hint;
mod ladder;
mod params;
mod rules;
mod survey;
#[cfg(test)]
mod tests;
mod view;

use base::config::Settings;
use base::error::Fallible;
use base::words::counted;
use engine::{
    About, Cursor, Deferral, Dial, Form, Game, Hint, Input, InputContext, Job, Random, Report, Scene, Scoring,
    Solution, Target,
};
use paint::{Canvas, Size};

use self::params::Params;
use self::rules::{Field, Position};
use self::view::View;

const NOTATION: &str = "Squares are named by row and column from the top left: r1c1, r1c2, and so on.

state.txt has a line for each row: ? is a covered square, * a flag, 1 to 8 an open square's number,
- an open square with no mine beside it, and ! a mine that went off. Here r1c4 and r2c4 are covered,
and the 1 at r3c3 has its mine, so r2c4 is safe:

--1?
--2?
--1*

In the status, cells lists the same row by row, with 0 for -. The number after n in params is the
number of mines. errors names each number with too many flags, and a mine that went off; undo then
lets you play on. No file tells whether a flag is right.

Until the first square is opened the ID is PARAMS#SEED. That move lays the mines and replaces the ID.

click r2c4      opens a covered square; on a number with that many flags, opens the rest round it
click r3c4 R    plants or removes a flag
move O3,1       opens a square outright, flagged or not

A move is Ox,y to open, Fx,y to plant or remove a flag, or Cx,y to open round a number.
x is the column and y the row, both counted from 0.
Several can be joined by ; and are then undone together: move F3,2;O3,1";

pub struct Mines;

impl Game for Mines {
    type Params = Params;
    type State = Position;
    type View = View;

    const ABOUT: About = About {
        name: "mines",
        title: "Mines",
        summary: "Clear a minefield without ever guessing",
        goal: "Open every square that holds no mine. An open square shows how many of the eight round it hold one. \
               The first square that you open is safe, and from there the numbers and the count of mines always \
               prove another, so you never have to guess. Flags are only notes. If a mine goes off, you can undo.",
        controls: &[
            ("Left click", "opens a square; on a number with that many flags, opens the rest round it"),
            ("Right click", "plants or removes a flag"),
            ("Middle click", "opens round a number, and never a square itself"),
            ("Arrows", "show and move the cursor"),
            ("Enter, Space", "act as a left and a right click at the cursor"),
        ],
        notation: NOTATION,
        sample: ("6x6:0,0,u080043222", &["F4,0;F4,3;F2,4"]),
        tile: 20,
        scoring: Scoring::Time,
        settings: &[],
        board_settings: &[],
        legacy: None,
    };
    const DEFERRAL: Option<Deferral<Params, Position>> =
        Some(Deferral { promise: codec::promise, stage: codec::stage, unplay: codec::unplay });
    const TIMED: bool = true;

    fn opening(_: &Settings) -> String {
        "9x9n10".to_owned()
    }

    fn presets() -> Vec<String> {
        ["9x9n10", "9x9n35", "16x16n40", "16x16n99", "30x16n99", "30x16n170"].map(String::from).into()
    }

    fn parse_params(text: &str) -> Fallible<Params> {
        Params::parse(text)
    }

    fn params_text(params: &Params, form: Form) -> String {
        params.text(form)
    }

    fn describe(params: &Params) -> String {
        let guessing = if params.guessing { ", may need guesses" } else { "" };
        format!("{}, {}{guessing}", params.text(Form::Short), counted(params.mines, "mine"))
    }

    fn inherit(params: &mut Params, earlier: &Params) {
        params.guessing |= earlier.guessing;
    }

    fn dials(params: &Params) -> Vec<Dial> {
        params.dials()
    }

    fn generate(params: &mut Params, random: &mut Random, job: &Job) -> Fallible<String> {
        let first = random.below(params.grid.area());
        Ok(codec::describe(params.grid, &generate::lay_mines(*params, first, random, job)?, Some(first)))
    }

    fn start(params: &Params, description: &str) -> Fallible<Position> {
        codec::start(params.grid, description)
    }

    fn amend(params: &mut Params, start: &Position) {
        *params = match &start.field {
            Field::Promised(promise) => promise.params,
            Field::Laid(_) => Params { mines: start.mine_count, ..*params }.checked().unwrap_or(*params),
        };
    }

    fn apply(position: &mut Position, notation: &str) -> Fallible<()> {
        codec::apply(position, notation)
    }

    fn solved(position: &Position) -> bool {
        position.is_solved()
    }

    fn lost(position: &Position) -> bool {
        position.is_lost()
    }

    fn solve(position: &Position, job: &Job) -> Fallible<Solution> {
        position.prepare(position.centre(), job)?;
        Ok(Solution { notation: "S".to_owned(), remark: None })
    }

    fn hint(position: &Position, job: &Job) -> Fallible<Hint> {
        hint::hint(position, job)
    }

    fn input(position: &Position, view: &mut View, input: &Input, context: &mut InputContext) -> bool {
        view::input(position, view, input, context)
    }

    fn objection(position: &Position, notation: &str) -> Option<String> {
        codec::objection(position, notation)
    }

    fn changed(view: &mut View, before: &Position, after: &Position) {
        view.follow(before, after);
    }

    fn save(_: &Position, view: &View) -> Option<String> {
        view.save()
    }

    fn resume(_: &Position, saved_view: &str) -> Option<View> {
        View::resume(saved_view)
    }

    fn size(position: &Position, tile: i32) -> Size {
        view::tiling(position, tile).canvas(0)
    }

    fn targets(position: &Position, _: &View, tile: i32) -> Vec<Target> {
        view::tiling(position, tile).targets()
    }

    fn cursor(position: &Position, view: &View) -> Option<Cursor> {
        view.shown.then(|| Cursor { target: position.grid.name(view.cursor), pencil: false })
    }

    fn touched(before: &Position, after: &Position) -> Vec<String> {
        after.grid.names((0..after.grid.area()).filter(|&cell| before.squares[cell] != after.squares[cell]))
    }

    fn draw(position: &Position, view: &View, scene: &Scene, canvas: &mut Canvas) {
        draw::draw(position, view, scene, canvas);
    }

    fn text(position: &Position) -> String {
        codec::text(position)
    }

    fn report(position: &Position) -> Report {
        codec::report(position)
    }
}
