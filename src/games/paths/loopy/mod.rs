//! Loopy on the square grid: one loop along the edges, counted in the cells.

mod codec;
mod draw;
mod generate;
mod hint;
mod ladder;
mod lattice;
mod rules;
mod sheet;
mod solve;
#[cfg(test)]
mod tests;
mod view;
mod wording;

use base::config::Settings;
use base::error::Fallible;
use engine::{
    About, Cursor, Dial, Form, Game, Hint, Input, InputContext, Job, Random, Report, Scene, Scoring, Solution, Target,
    Tool,
};
use kit::{Graded, Grid};
use paint::{Canvas, Size};

use self::codec::{LEVELS, Params, SIDES};
use self::ladder::Level;
use self::lattice::Lattice;
use self::rules::Position;
use self::sheet::Sheet;
use self::view::View;

const NOTATION: &str =
    "Cells are named by row and column from the top left: r1c1, r1c2, and so on. Edges are what you click:
h2-3 is the top edge of r2c3 and v2-3 its left edge, so h3-3 is its bottom edge and v2-4 its right edge.
The dot p2-3 is its top left corner.

state.txt has a line for each row of dots and, between them, a line for each row of cells.
Dots are spaces. An edge is - or | for a line, x for a cross, or a space. A cell is its number or a space.
In this board the 3 at r1c1 has lines on h1-1 and v1-1, and h1-3 is crossed beside the 0 at r1c3:

 -   x
|3   0

In the status, cells lists every edge row by row (h1-1, h1-2, ..., v1-1, v1-2, ..., h2-1, ...),
with . for an unknown one. errors names each number that can no longer be met, each dot with a branch
or a dead end, and each loop that has closed too soon.

click h2-3      draws a line on an unknown edge, and clears any other
click h2-3 R    crosses an unknown edge, and clears any other
move 0y3y7n     sets edges outright, and they are undone together

A move is an edge's number and y for a line, n for a cross or u for unknown. Edges are numbered from 0
as they are first met, taking the cells row by row and each cell's top, right, bottom and left edge.";

pub struct Loopy;

impl Game for Loopy {
    type Params = Params;
    type State = Position;
    type View = View;

    const ABOUT: About = About {
        name: "loopy",
        title: "Loopy",
        summary: "Join the dots into one loop that fits the numbers",
        goal: "Draw one closed loop along the edges between the dots. It never branches or touches itself. A number \
               says exactly how many of its cell's four edges are on the loop. Crosses are only notes, for edges that \
               you have ruled out.",
        controls: &[
            ("Left click", "draws a line on an edge, or clears the edge"),
            ("Right click", "crosses an edge, or clears it"),
            ("Middle click", "clears an edge"),
            ("Arrows", "show the cursor and move it from dot to dot"),
            ("Shift+arrow", "moves, and draws or clears a line on the way"),
            ("Ctrl+arrow", "crosses or clears the edge on that side of the cursor"),
        ],
        notation: NOTATION,
        sample: ("4x4t0:a232aa1a1aa2a221", &["0y3y1y5y7y8y12y15y13y4n9n"]),
        tile: 32,
        scoring: Scoring::Time,
        settings: &[],
        board_settings: &[],
        legacy: None,
    };
    const TOOLS: &[Tool] = &[Self::GRADE];

    fn opening(_: &Settings) -> String {
        "10x10t0de".to_owned()
    }

    fn presets() -> Vec<String> {
        ["7x7t0de", "10x10t0de", "7x7t0dn", "10x10t0dn", "7x7t0dh", "10x10t0dh"].map(String::from).into()
    }

    fn parse_params(text: &str) -> Fallible<Params> {
        Params::parse(text)
    }

    fn params_text(params: &Params, form: Form) -> String {
        params.text(form)
    }

    fn describe(&Params { grid, level }: &Params) -> String {
        format!("{}x{} {level:?}", grid.width, grid.height)
    }

    fn inherit(params: &mut Params, earlier: &Params) {
        params.level = earlier.level;
    }

    fn dials(&Params { grid, level }: &Params) -> Vec<Dial> {
        let sized = |side: usize, grid| (side.to_string(), Params { grid, level }.text(Form::Full));
        vec![
            Dial::new("Width", SIDES, grid.width, |&width| sized(width, Grid { width, ..grid })),
            Dial::new("Height", SIDES, grid.height, |&height| sized(height, Grid { height, ..grid })),
            LEVELS.dial(level as usize, |level| Params { grid, level: Level::ALL[level] }.text(Form::Full)),
        ]
    }

    fn generate(params: &mut Params, random: &mut Random, job: &Job) -> Fallible<String> {
        let sheet = generate::generate(Lattice::new(params.grid), params.level, random, job)?;
        sheet
            .as_ref()
            .map(codec::description)
            .ok_or_else(|| LEVELS.none_found(params.level as usize, generate::MOST_TRIES))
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
        Ok(answer.solution(codec::solving_move(&position.clues, &answer.filling)))
    }

    fn hint(position: &Position, job: &Job) -> Fallible<Hint> {
        hint::hint(position, job)
    }

    fn input(position: &Position, view: &mut View, input: &Input, context: &mut InputContext) -> bool {
        view::input(position, view, input, context)
    }

    fn size(position: &Position, tile: i32) -> Size {
        view::tiling(position.lattice(), tile).canvas(1)
    }

    fn targets(position: &Position, _: &View, tile: i32) -> Vec<Target> {
        view::targets(position.lattice(), tile)
    }

    fn cursor(position: &Position, view: &View) -> Option<Cursor> {
        view.cursor(position.lattice()).map(|dot| Cursor { target: position.lattice().name(dot), pencil: false })
    }

    fn touched(before: &Position, after: &Position) -> Vec<String> {
        after.lattice().names(after.lattice().edges().filter(|&edge| before.marks[edge] != after.marks[edge]))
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

impl Graded for Loopy {
    fn grade(position: &Position) -> &'static str {
        let finishes = |&level: &Level| Sheet::of_clues(position).climb(level) == Ok(true);
        let level = [Level::Easy, Level::Normal, Level::Tricky, Level::Thorough].iter().position(finishes);
        level.map_or("Beyond Hard", |level| LEVELS.names[level])
    }
}
