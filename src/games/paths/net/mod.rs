//! Net: turn the tiles until they form one network.

mod codec;
mod draw;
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
};
use paint::{Canvas, Rect, Size};

use self::codec::{Params, SIDES};
use self::rules::Position;
use self::view::{Layout, View};

const NOTATION: &str = "Tiles are named by row and column from the top left: r1c1, r1c2, and so on.

state.txt draws each tile as one character that points the way its wires do:
╶ ╵ ╴ ╷ are ends, ─ │ straights, └ ┘ ┐ ┌ bends, ┴ ┤ ┬ ├ forks, ┼ a cross and . a blank.
A locked tile stands in [ ]. Walls are | and ---, and + is a corner. Where the border has no wall, wires wrap round.
In this board r1c1 is locked, pointing right and down, and there is a wall between r2c1 and r2c2:

+---+---+
|[┌]  ┘ |
+   +   +
| ╵ | ╴ |
+---+---+

In the status, cells gives each tile, row by row, as the sum of its arms: right 1, up 2, left 4, down 8.
That is 9,6,2,4 here. marks lists the locked tiles. errors names the tiles of each loop, and each locked tile that
points at a wall or at a locked tile that does not point back. Hints build on locked tiles alone.

click r1c2      turns that tile anticlockwise
click r1c2 R    turns it clockwise
click r1c2 M    locks or unlocks it; clicks and keys do not turn a locked tile
move F1,0       gives it a half turn

A move is Ax,y (anticlockwise), Cx,y (clockwise), Fx,y (half turn) or Lx,y (lock or unlock).
x is the column and y the row, both counted from 0.
Several can be joined by ; and are then undone together: move A1,0;L1,0";

pub struct Net;

impl Game for Net {
    type Params = Params;
    type State = Position;
    type View = View;

    const ABOUT: About = About {
        name: "net",
        title: "Net",
        summary: "Turn the tiles until they form one network",
        goal: "Turn the tiles until their wires join into one network, with no loop and no loose end. No wire may \
               cross a wall. On a wrapping board, a wire that leaves one edge comes in at the opposite one. Tiles \
               that are wired to the square source light up.",
        controls: &[
            ("Left click", "turns a tile anticlockwise"),
            ("Right click", "turns a tile clockwise"),
            ("Middle click, Shift+click", "locks or unlocks a tile"),
            ("Arrows", "show and move the cursor"),
            ("A or Enter, D, F", "turn its tile anticlockwise, clockwise or halfway"),
            ("S or Space", "locks or unlocks its tile"),
            ("Ctrl+arrows", "move the source"),
            ("Shift+arrows", "scroll a wrapping board"),
            ("J", "jumbles the tiles that are not locked"),
        ],
        notation: NOTATION,
        sample: ("4x4:89186b178e7e6648", &["F2,0;C0,1;F1,1;A3,1;F1,2;F2,2;C0,3"]),
        tile: 32,
        scoring: Scoring::Time,
        settings: &[],
        board_settings: &[],
        legacy: None,
    };

    fn opening(_: &Settings) -> String {
        "5x5".to_owned()
    }

    fn presets() -> Vec<String> {
        let sizes = ["5x5", "7x7", "9x9", "11x11", "13x11"];
        ["", "w"].into_iter().flat_map(|wraps| sizes.map(|size| format!("{size}{wraps}"))).collect()
    }

    fn parse_params(text: &str) -> Fallible<Params> {
        Params::parse(text)
    }

    fn params_text(params: &Params, form: Form) -> String {
        params.text(form)
    }

    fn describe(params: &Params) -> String {
        let traits = [(params.wraps, " wrapping"), (params.barriers > 0.0, " walled"), (!params.unique, " ambiguous")];
        let traits: String = traits.into_iter().filter_map(|(holds, word)| holds.then_some(word)).collect();
        format!("{}x{}{traits}", params.grid.width, params.grid.height)
    }

    fn inherit(params: &mut Params, earlier: &Params) {
        (params.barriers, params.unique) = (earlier.barriers, earlier.unique);
    }

    fn dials(&params: &Params) -> Vec<Dial> {
        let text = |params: Params| params.text(Form::Full);
        let walled =
            |&percent: &u8| (format!("{percent}%"), text(Params { barriers: f32::from(percent) / 100.0, ..params }));
        let mut dials = params.grid.dials(SIDES, |grid| text(Params { grid, ..params }));
        dials.extend([
            Dial::switch("Wrapping", params.wraps, |wraps| text(Params { wraps, ..params })),
            Dial::new("Walls", (0..=100).step_by(5), (params.barriers * 20.0).round() as u8 * 5, walled),
            Dial::switch("One solution", params.unique, |unique| text(Params { unique, ..params })),
        ]);
        dials
    }

    fn generate(params: &mut Params, random: &mut Random, job: &Job) -> Fallible<String> {
        generate::generate(*params, random, job)
    }

    fn start(params: &Params, description: &str) -> Fallible<Position> {
        codec::start(params, description)
    }

    fn apply(position: &mut Position, notation: &str) -> Fallible<()> {
        codec::apply(position, notation)
    }

    fn solved(position: &Position) -> bool {
        position.plan.is_solved(&position.tiles)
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
        view.follow(before, after);
    }

    fn save(position: &Position, view: &View) -> Option<String> {
        view.save(position.plan.grid)
    }

    fn resume(position: &Position, saved_view: &str) -> Option<View> {
        View::resume(position, saved_view)
    }

    fn tick(view: &mut View, seconds: f32) -> bool {
        view.tick(seconds)
    }

    fn size(position: &Position, tile: i32) -> Size {
        Layout::new(position, &View::default(), tile).size()
    }

    fn targets(position: &Position, view: &View, tile: i32) -> Vec<Target> {
        Layout::new(position, view, tile).targets()
    }

    fn arrangement(view: &View) -> Option<usize> {
        Some(view.origin)
    }

    fn cursor(position: &Position, view: &View) -> Option<Cursor> {
        let grid = position.plan.grid;
        view.shown.then(|| Cursor { target: grid.name(view.cursor(grid)), pencil: false })
    }

    fn touched(before: &Position, after: &Position) -> Vec<String> {
        let differs =
            |&cell: &usize| before.turns[cell] != after.turns[cell] || before.locked[cell] != after.locked[cell];
        after.plan.grid.names((0..after.tiles.len()).filter(differs))
    }

    fn covered(position: &Position, view: &View, tile: i32) -> Rect {
        Layout::new(position, view, tile).bounds()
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
