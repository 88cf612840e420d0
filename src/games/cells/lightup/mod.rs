//! Light Up: place lamps until every white cell is lit.

mod codec;
mod generate;
mod hint;
mod ladder;
mod rules;
#[cfg(test)]
mod tests;
mod view;

use base::config::Settings;
use base::error::Fallible;
use engine::{
    About, Cursor, Dial, Form, Game, Hint, Input, InputContext, Job, Random, Report, Scene, Scoring, Solution, Target,
    Tool,
};
use kit::Graded;
use paint::{Canvas, Size};

use self::codec::{BLACK_PERCENTS, Params, SIDES, Symmetry};
use self::ladder::{LEVELS, Solver};
use self::rules::Position;
use self::view::View;

const NOTATION: &str = "Cells are named by row and column from the top left: r1c1, r1c2, and so on.

In state.txt each cell stands between two |. It is # for a wall, a digit for a numbered wall, L for a lamp,
x for a mark that no lamp goes there (lit or not), . for a lit cell and a space for a dark one.
In this board the lamp at r1c1 meets the 1 at r1c2 and lights r2c1, and r2c2 is marked:

+-+-+-+
|L|1| |
+-+-+-+
|.|x| |
+-+-+-+

In the status, cells lists the same signs row by row, with _ for a dark cell: L,1,_,.,x,_ here.
errors names lamps that light each other, and each number that can no longer be met.

click r2c3      places or removes a lamp, unless the cell is marked
click r2c3 R    places or removes a mark, unless the cell holds a lamp
move L2,1       places or removes a lamp, replacing any mark

A move is Lx,y for a lamp or Ix,y for a mark. x is the column and y the row, both counted from 0.
Several can be joined by ; and are then undone together: move I2,0;L2,1";

pub struct LightUp;

impl Game for LightUp {
    type Params = Params;
    type State = Position;
    type View = View;

    const ABOUT: About = About {
        name: "lightup",
        title: "Light Up",
        summary: "Place lamps until every cell is lit",
        goal: "Place lamps so that every cell but the black walls is lit. A lamp lights its row and its column as \
               far as the nearest walls, and must not light another lamp. A number on a wall says exactly how many \
               of the four cells beside it hold a lamp.",
        controls: &[
            ("Left click", "places or removes a lamp"),
            ("Right click", "marks a cell as having no lamp, or unmarks it"),
            ("Arrows", "show and move the cursor"),
            ("Enter", "places or removes a lamp at the cursor"),
            ("Space or I", "marks or unmarks the cell at the cursor"),
        ],
        notation: NOTATION,
        sample: ("5x5:0aBa0eBc2eBa1aB", &["L3,2;L4,3;I1,0;I0,1"]),
        tile: 32,
        scoring: Scoring::Time,
        settings: &[],
        board_settings: &[],
        legacy: None,
    };
    const TOOLS: &[Tool] = &[Self::GRADE];

    fn opening(_: &Settings) -> String {
        "7x7b20s4d0".to_owned()
    }

    fn presets() -> Vec<String> {
        let kinds = ["7x7b20s4", "10x10b20s2", "14x14b20s2"].into_iter();
        kinds.flat_map(|kind| (0..3).map(move |level| format!("{kind}{}", LEVELS.code(level)))).collect()
    }

    fn parse_params(text: &str) -> Fallible<Params> {
        Params::parse(text)
    }

    fn params_text(params: &Params, form: Form) -> String {
        params.text(form)
    }

    fn describe(params: &Params) -> String {
        format!("{} {}", params.text(Form::Short), LEVELS.names[params.level].to_lowercase())
    }

    fn inherit(params: &mut Params, earlier: &Params) {
        *params = Params { grid: params.grid, symmetry: earlier.symmetry.fitted_to(params.grid), ..*earlier };
    }

    fn dials(&params: &Params) -> Vec<Dial> {
        let text = |params: Params| params.text(Form::Full);
        let resized = |grid| text(Params { grid, symmetry: params.symmetry.fitted_to(grid), ..params });
        let mut dials = params.grid.dials(SIDES, resized);
        dials.extend([
            Dial::new("Walls", BLACK_PERCENTS, params.black_percent, |&black_percent| {
                (format!("{black_percent}%"), text(Params { black_percent, ..params }))
            }),
            Dial::new("Symmetry", Symmetry::ALL, params.symmetry, |&symmetry| {
                (symmetry.name().to_owned(), text(Params { symmetry, ..params }))
            }),
            LEVELS.dial(params.level, |level| text(Params { level, ..params })),
        ]);
        dials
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
        let answer = ladder::answer(position, job)?;
        Ok(answer.solution(codec::solving_move(position, &answer.filling)))
    }

    fn hint(position: &Position, job: &Job) -> Fallible<Hint> {
        hint::hint(position, job)
    }

    fn input(position: &Position, view: &mut View, input: &Input, context: &mut InputContext) -> bool {
        view::input(position, view, input, context)
    }

    fn changed(view: &mut View, before: &Position, after: &Position) {
        view.shown &= !after.is_solved() || before.is_solved();
    }

    fn size(position: &Position, tile: i32) -> Size {
        view::tiling(position, tile).canvas(0)
    }

    fn targets(position: &Position, _: &View, tile: i32) -> Vec<Target> {
        view::tiling(position, tile).targets()
    }

    fn cursor(position: &Position, view: &View) -> Option<Cursor> {
        view.shown.then(|| Cursor { target: position.plan().grid.name(view.cursor), pencil: false })
    }

    fn touched(before: &Position, after: &Position) -> Vec<String> {
        let plan = after.plan();
        plan.grid.names(plan.whites().filter(|&cell| before.entries()[cell] != after.entries()[cell]))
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

impl Graded for LightUp {
    fn grade(position: &Position) -> &'static str {
        let solver = Solver::new(position.plan(), &position.clues.numbers);
        let level = (0..LEVELS.names.len()).find(|&level| solver.clone().finishes(level));
        level.map_or("Beyond Hard", |level| LEVELS.names[level])
    }
}
