//! Fifteen: slide numbered tiles into order.

mod codec;
mod hint;
mod plan;
mod rules;
#[cfg(test)]
mod tests;
mod view;

use base::config::Settings;
use base::error::{Error, Fallible};
use engine::{
    About, Cursor, Dial, Form, Game, Hint, Input, InputContext, Job, Random, Report, Scene, Scoring, Solution, Target,
};
use kit::Grid;
use kit::phrases::joined;
use paint::{Canvas, Size};

use self::codec::{SIDES, UNSOLVABLE};
use self::rules::Tray;
use self::view::View;

const NOTATION: &str = "Cells are named by row and column from the top left: r1c1, r1c2, and so on.
A name belongs to the place, not to the tile that lies there.

state.txt has a line for each row, with the tiles' numbers in columns and spaces for the gap:

1 2 3
4   6
7 5 8

In the status, cells lists every cell row by row, with 0 for the gap: 1,2,3,4,0,6,7,5,8 here.
errors says so if an ID's tiles can never be put in order; a generated board always can.

click r3c2      slides that tile, and any between it and the gap, towards the gap
key up          pushes the tile below the gap up into it
move M1,2       does the same outright

A move is Mx,y: the cell in which the gap ends up, which must be in the gap's row or column.
x is the column and y the row, both counted from 0. Write one move to a command.";

pub struct Fifteen;

impl Game for Fifteen {
    type Params = Grid;
    type State = Tray;
    type View = View;

    const ABOUT: About = About {
        name: "fifteen",
        title: "Fifteen",
        summary: "Slide the numbered tiles into order",
        goal: "Slide tiles into the gap until they read 1, 2, 3 and so on, row by row from the top left, with the gap \
               in the bottom right corner. Sliding several tiles of one row or column at once is one move.",
        controls: &[
            ("Left click", "slides a tile in the gap's row or column, with those between"),
            ("Arrows", "push a tile that way, into the gap"),
            ("H", "makes one step of a solution, which counts as help"),
        ],
        notation: NOTATION,
        sample: ("4x4:1,2,3,4,5,6,11,7,13,9,0,8,10,14,15,12", &[]),
        tile: 48,
        scoring: Scoring::Moves,
        settings: &[],
        board_settings: &[],
        legacy: None,
    };

    fn opening(_: &Settings) -> String {
        "4x4".to_owned()
    }

    fn presets() -> Vec<String> {
        ["4x4", "3x3", "5x5"].map(String::from).into()
    }

    fn parse_params(text: &str) -> Fallible<Grid> {
        Grid::parse(text, SIDES, "4x4")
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

    fn generate(grid: &mut Grid, random: &mut Random, _: &Job) -> Fallible<String> {
        Ok(joined(Tray::shuffled(*grid, random).tiles, ","))
    }

    fn start(grid: &Grid, description: &str) -> Fallible<Tray> {
        codec::start(*grid, description)
    }

    fn apply(tray: &mut Tray, notation: &str) -> Fallible<()> {
        codec::apply(tray, notation)
    }

    fn solved(tray: &Tray) -> bool {
        tray.is_solved()
    }

    fn solve(tray: &Tray, _: &Job) -> Fallible<Solution> {
        tray.is_solvable().then(|| Solution { notation: "S".to_owned(), remark: None }).ok_or(Error::new(UNSOLVABLE))
    }

    fn hint(tray: &Tray, _: &Job) -> Fallible<Hint> {
        hint::hint(tray)
    }

    fn input(tray: &Tray, view: &mut View, input: &Input, context: &mut InputContext) -> bool {
        view::input(tray, view, input, context)
    }

    fn changed(view: &mut View, before: &Tray, after: &Tray) {
        view.follow(before, after);
    }

    fn tick(view: &mut View, seconds: f32) -> bool {
        view.tick(seconds)
    }

    fn size(tray: &Tray, tile: i32) -> Size {
        view::tiling(tray, tile).canvas(0)
    }

    fn targets(tray: &Tray, _: &View, tile: i32) -> Vec<Target> {
        view::tiling(tray, tile).targets()
    }

    fn cursor(_: &Tray, _: &View) -> Option<Cursor> {
        None
    }

    fn touched(before: &Tray, after: &Tray) -> Vec<String> {
        after.grid.names((0..after.tiles.len()).filter(|&cell| before.tiles[cell] != after.tiles[cell]))
    }

    fn draw(tray: &Tray, view: &View, scene: &Scene, canvas: &mut Canvas) {
        view::draw(tray, view, scene, canvas);
    }

    fn text(tray: &Tray) -> String {
        codec::text(tray)
    }

    fn report(tray: &Tray) -> Report {
        let errors = if tray.is_solvable() { Vec::new() } else { vec![UNSOLVABLE.to_owned()] };
        Report { cells: joined(&tray.tiles, ","), marks: String::new(), errors }
    }
}
