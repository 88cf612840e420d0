//! Pattern: a nonogram. Fill cells so that every row and column shows the runs of its clue.

mod codec;
mod draw;
mod generate;
mod hint;
mod line;
mod rules;
mod solve;
#[cfg(test)]
mod tests;
mod view;

use base::config::Settings;
use base::error::Fallible;
use engine::{
    About, Cursor, Dial, Form, Game, Hint, Input, InputContext, Job, Random, Report, Scene, Scoring, Solution, Target,
};
use kit::Grid;
use kit::phrases::joined;
use paint::{Canvas, Size};

use self::codec::SIDES;
use self::rules::Position;
use self::view::{Layout, View};

const NOTATION: &str = "Cells are named by row and column from the top left: r1c1, r1c2, and so on.
The clues can be pointed at, as row1, column1 and so on.

state.txt has each column's runs above it, to be read downwards, and each row's to its left.
A cell stands between two | and is ## if filled, .. if blank, and spaces if undecided:

     2     1
   +--+--+--+
1 1|##|..|  |
   +--+--+--+
  1|  |  |  |
   +--+--+--+

In the status, cells lists every cell row by row as #, . or ? for undecided: #,.,?,?,?,? here.
errors names each line whose clue no longer fits.

click r1c3          fills that cell; add R to make it blank, or M to make it undecided
drag L r1c1 r2c1    fills a stretch of a row or column; R blanks one, and M clears a rectangle
move F0,0,1,2       does the same outright

A move is F to fill, E to blank or U to undecide, and then a rectangle x,y,w,h: its left column and
top row, both counted from 0, its width and its height. Given cells stay as they are.
Write one move to a command.";

pub struct Pattern;

impl Game for Pattern {
    type Params = Grid;
    type State = Position;
    type View = View;

    const ABOUT: About = About {
        name: "pattern",
        title: "Pattern",
        summary: "Fill in a picture from the lengths of its runs",
        goal: "Make every cell either filled or blank. The numbers beside a row or above a column are the lengths of \
               its runs of filled cells, in order, with at least one blank between every two runs. The board is \
               solved when every clue is met and no cell is left undecided.",
        controls: &[
            ("Left click or drag", "fills a cell, or a stretch of a line"),
            ("Right click or drag", "makes them blank"),
            ("Middle or Shift+drag", "makes a rectangle undecided again"),
            ("Arrows", "show and move the cursor"),
            ("Enter, Space", "step its cell through filled, blank and undecided, or back"),
            ("Ctrl+arrow", "fills the cells that the cursor moves over"),
            ("Shift+arrow", "makes them blank; with Ctrl too, undecided"),
            ("Esc", "abandons a drag"),
        ],
        notation: NOTATION,
        sample: (
            "7x7:3/5/6/6/6/5/3/2.2/7/7/7/5/3/1",
            &["E0,0,7,7", "F1,0,2,1", "F4,0,2,1", "F0,1,7,3", "F1,4,5,1", "F2,5,3,1", "F3,6,1,1", "U4,5,3,2"],
        ),
        tile: 24,
        scoring: Scoring::Time,
        settings: &[],
        board_settings: &[],
        legacy: None,
    };

    fn opening(_: &Settings) -> String {
        "15x15".to_owned()
    }

    fn presets() -> Vec<String> {
        ["10x10", "15x15", "20x20", "25x25", "30x30"].map(String::from).into()
    }

    fn parse_params(text: &str) -> Fallible<Grid> {
        Grid::parse(text, SIDES, "15x15")
    }

    fn params_text(grid: &Grid, _: Form) -> String {
        grid.text()
    }

    fn describe(grid: &Grid) -> String {
        grid.text()
    }

    fn dials(grid: &Grid) -> Vec<Dial> {
        grid.dials(SIDES, Grid::text)
    }

    fn generate(grid: &mut Grid, random: &mut Random, job: &Job) -> Fallible<String> {
        generate::generate(*grid, random, job)
    }

    fn start(grid: &Grid, description: &str) -> Fallible<Position> {
        codec::start(*grid, description)
    }

    fn apply(position: &mut Position, notation: &str) -> Fallible<()> {
        codec::apply(position, notation)
    }

    fn solved(position: &Position) -> bool {
        position.is_solved()
    }

    fn solve(position: &Position, job: &Job) -> Fallible<Solution> {
        let answer = solve::answer(position, job)?;
        Ok(answer.solution(codec::solving_move(&answer.filling)))
    }

    fn hint(position: &Position, job: &Job) -> Fallible<Hint> {
        hint::hint(position, job)
    }

    fn input(position: &Position, view: &mut View, input: &Input, context: &mut InputContext) -> bool {
        view::input(position, view, input, context)
    }

    fn size(position: &Position, tile: i32) -> Size {
        Layout::new(position, tile).size()
    }

    fn targets(position: &Position, _: &View, tile: i32) -> Vec<Target> {
        view::targets(position, tile)
    }

    fn cursor(position: &Position, view: &View) -> Option<Cursor> {
        view.shown.then(|| Cursor { target: position.grid().name(view.cursor), pencil: false })
    }

    fn touched(before: &Position, after: &Position) -> Vec<String> {
        after.grid().names((0..after.grid().area()).filter(|&cell| before.picture.get(cell) != after.picture.get(cell)))
    }

    fn draw(position: &Position, view: &View, scene: &Scene, canvas: &mut Canvas) {
        draw::draw(position, view, scene, canvas);
    }

    fn text(position: &Position) -> String {
        codec::text(position)
    }

    fn report(position: &Position) -> Report {
        let cells = joined(position.picture.shades().map(|shade| codec::sign(shade, '?')), ",");
        Report { cells, marks: String::new(), errors: position.errors() }
    }
}
