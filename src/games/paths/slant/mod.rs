//! Slant: a diagonal in every cell, counted at the grid points, with no loop.

mod codec;
mod generate;
mod hint;
mod ladder;
mod rules;
mod solve;
#[cfg(test)]
mod tests;
mod view;

use base::config::Settings;
use base::error::Fallible;
use engine::{
    About, Cursor, Dial, Form, Game, Hint, Input, InputContext, Job, Random, Report, Scene, Scoring, Solution, Target,
    Tool,
};
use kit::{Graded, Grid};
use paint::{Canvas, Size};

use self::codec::{Params, SIDES};
use self::ladder::{Level, Solver};
use self::rules::Position;
use self::view::View;

const NOTATION: &str = r"Cells are named by row and column from the top left: r1c1, r1c2, and so on.
Grid points are named likewise: p2-3 is the top left corner of r2c3.
A \ joins a cell's top left and bottom right corners, and a / the other two.

state.txt has a line for each row of points and, between them, a line for each row of cells.
A point is its number, or + if it has none. A cell stands between two | and is \, / or a space.
In this board the 1 is p1-1. Only r1c1 can touch it, so r1c1 is \. The 0 is p2-3:

1-+-+
|\| |
+-+-0
| | |
+-+-+

In the status, cells lists every cell row by row, with . for an empty one: \,.,.,. here.
errors names each number that can no longer be met, and the cells of each loop.

click r2c2      steps that cell through \, / and empty
click r2c2 R    steps it through /, \ and empty
move /1,1       sets it outright

A move is \x,y or /x,y, or Cx,y to clear. x is the column and y the row, both counted from 0.
Several can be joined by ; and are then undone together: move \1,0;/1,1";

pub struct Slant;

impl Game for Slant {
    type Params = Params;
    type State = Position;
    type View = View;

    const ABOUT: About = About {
        name: "slant",
        title: "Slant",
        summary: "Draw a diagonal in every cell, without a loop",
        goal: "Draw one diagonal in every cell. A number on a grid point says exactly how many diagonals touch that \
               point; any number may touch a point without one. The diagonals must never form a closed loop.",
        controls: &[
            ("Left click", "steps a cell through \\, / and empty"),
            ("Right click", "steps a cell through /, \\ and empty"),
            ("Arrows", "show and move the cursor"),
            ("Enter, Space", "act as a left and a right click at the cursor"),
            ("\\ or /", "draws that diagonal at the cursor"),
            ("Backspace", "clears the cell at the cursor"),
        ],
        notation: NOTATION,
        sample: ("4x4:a0a2e1a2a3a03d0a0a", &["\\0,0;/1,0;/2,0;\\0,1;\\1,1;\\2,1;\\0,2;\\1,2;/0,3"]),
        tile: 32,
        scoring: Scoring::Time,
        settings: &[],
        board_settings: &[],
        legacy: None,
    };
    const TOOLS: &[Tool] = &[Self::GRADE];

    fn opening(_: &Settings) -> String {
        "8x8de".to_owned()
    }

    fn presets() -> Vec<String> {
        ["5x5de", "5x5dh", "8x8de", "8x8dh", "12x10de", "12x10dh"].map(String::from).into()
    }

    fn parse_params(text: &str) -> Fallible<Params> {
        Params::parse(text)
    }

    fn params_text(params: &Params, form: Form) -> String {
        params.text(form)
    }

    fn describe(params: &Params) -> String {
        format!("{} {:?}", params.text(Form::Short), params.level)
    }

    fn inherit(params: &mut Params, earlier: &Params) {
        params.level = earlier.level;
    }

    fn dials(&Params { grid, level }: &Params) -> Vec<Dial> {
        let choice = |name: String, grid, level| (name, Params { grid, level }.text(Form::Full));
        vec![
            Dial::new("Width", SIDES, grid.width, |&width| choice(width.to_string(), Grid { width, ..grid }, level)),
            Dial::new("Height", SIDES, grid.height, |&height| {
                choice(height.to_string(), Grid { height, ..grid }, level)
            }),
            Dial::new("Difficulty", Level::ALL, level, |&level| choice(format!("{level:?}"), grid, level)),
        ]
    }

    fn generate(params: &mut Params, random: &mut Random, job: &Job) -> Fallible<String> {
        generate::generate(*params, random, job)
    }

    fn start(params: &Params, description: &str) -> Fallible<Position> {
        codec::start(params.grid, description)
    }

    fn apply(position: &mut Position, notation: &str) -> Fallible<()> {
        codec::apply(position, notation)
    }

    fn solved(position: &Position) -> bool {
        position.is_solved()
    }

    fn solve(position: &Position, job: &Job) -> Fallible<Solution> {
        let answer = solve::answer(position, job)?;
        Ok(answer.solution(codec::solving_move(position.lattice().cells, &answer.filling)))
    }

    fn hint(position: &Position, job: &Job) -> Fallible<Hint> {
        hint::hint(position, job)
    }

    fn input(position: &Position, view: &mut View, input: &Input, context: &mut InputContext) -> bool {
        view::input(position, view, input, context)
    }

    fn size(position: &Position, tile: i32) -> Size {
        view::size(position, tile)
    }

    fn targets(position: &Position, _: &View, tile: i32) -> Vec<Target> {
        view::targets(position, tile)
    }

    fn cursor(position: &Position, view: &View) -> Option<Cursor> {
        view.shown.then(|| Cursor { target: position.lattice().cells.name(view.cursor), pencil: false })
    }

    fn touched(before: &Position, after: &Position) -> Vec<String> {
        after.lattice().cells.names((0..after.cells.len()).filter(|&cell| before.cells[cell] != after.cells[cell]))
    }

    fn draw(position: &Position, view: &View, scene: &Scene, canvas: &mut Canvas) {
        view::draw(position, view, scene, canvas);
    }

    fn text(position: &Position) -> String {
        codec::text(position)
    }

    fn report(position: &Position) -> Report {
        codec::report(position)
    }
}

impl Graded for Slant {
    fn grade(position: &Self::State) -> &'static str {
        let finishes =
            |level| matches!(Solver::new(position.lattice(), &position.clues.numbers).climb(level), Ok(true));
        ["Easy", "Hard", "Beyond Hard"][Level::ALL.into_iter().take_while(|&level| !finishes(level)).count()]
    }
}
