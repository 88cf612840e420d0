//! Missing Link, compatible with David Bagley's xmlink: slide tiles along a row and turn columns round a drum
//! until every chain is whole.

mod classic;
mod codec;
mod draw;
mod input;
mod links;
mod rules;
mod scores;
mod settings;
mod solve;
mod view;

use base::config::{Setting, Settings};
use base::error::Fallible;
use engine::{
    About, Cursor, Dial, Form, Game, Hint, Input, InputContext, Job, Legacy, PadKey, Random, Report, Scene, Scoring,
    Solution, Target, cell_name,
};
use paint::{Canvas, Size};

use self::rules::{Board, MOST_FACES, MOST_TILES, Move, Params};
use self::view::{Layout, View};

pub struct MissingLink;

const GOAL: &str = "\
Each row is a face of a drum, and should show one whole chain: a left end, middle pieces and a right end, all of \
one colour. One chain is a tile short, to leave a space. A tile slides sideways into the space. A column turns up \
or down, and what leaves at the top comes back at the bottom.

With Middle on, the inner columns turn together. With Orient off, the chains may lie in any order and the space \
may be at either end of the short one. With Orient on, the tiles must read in the order of their numbers, starting \
from any row, with the space after the last.

The game opens solved. Randomize it to start, or turn on Practice to move a solved board.";

const NOTATION: &str = "\
Targets are the cells: r1c1 is the top left. Clicking a tile in the space's row slides it, and those between, \
towards the space. Dragging from a cell to one in another row turns that column so far: drag L r2c1 r1c1 turns \
the first column up by one.

A move is DIRECTION TILE SHIFT. DIRECTION is the way the tiles go: 0 up, 1 right, 2 down, 3 left. TILE is the \
column to turn, counted from 0. SHIFT is 1 to turn every column at once, which is not counted as a move.
  move 1 0 0    the tile left of the space slides right
  move 3 0 0    the tile right of the space slides left
  move 0 2 0    the third column turns up (with the other inner ones, if they turn together)
  move 2 0 1    the whole drum turns down
A solved board refuses slides and turns; send new to scramble it.
solve adds its moves to the history one by one, and hint gives the next.

state.txt shows each tile as its number, its chain's letter and its piece: ( is a left end, = a middle piece, \
) a right end, and o a chain of one tile. The space is a dot. A finished row reads like 5B( 6B= 7B= 8B).
In the status, cells is the tile numbers row by row with 0 for the space, and cursor is the top cell of the \
column that key up and key down turn.";

impl Game for MissingLink {
    type Params = Params;
    type State = Board;
    type View = View;

    const ABOUT: About = About {
        name: "mlink",
        title: "Missing Link",
        summary: "Slide and turn the tiles until every chain is whole",
        goal: GOAL,
        controls: &[
            ("Click, ← →", "Slide into the space"),
            ("Drag, ↑ ↓", "Turn a column"),
            ("Tab, 1 to 0", "Choose the column"),
            ("Shift+↑ ↓", "Turn the whole drum"),
            ("R or Z", "Randomize"),
            ("U, E", "Undo, redo"),
            ("S, < >", "Solve; slower, faster"),
            ("W, G", "Write, get mlink.log"),
            ("Ctrl+arrows", "Change the size"),
            ("M, O, P", "Middle, orient, practice"),
            ("C", "Back to the home position"),
            ("Wheel", "Turn the column under the pointer"),
            ("Right click", "Randomize; double once you have moved"),
            ("Middle click", "Practice on or off"),
            ("Keypad 8 2 4 6", "As the arrows"),
            ("Q, Ctrl+C", "Quit"),
        ],
        notation: NOTATION,
        sample: ("4x4:1,2,3,8,5,6,7,12,9,10,11,4,13,14,0,15", &[]),
        tile: 108,
        scoring: Scoring::Moves,
        settings: settings::ALL,
        board_settings: settings::BOARD,
        legacy: Some(&Legacy {
            program: "xmlink",
            quick_save: "mlink.log",
            recognises: classic::recognises,
            read: classic::read,
            write: classic::write,
            score_file: settings::SCORE_FILE,
            read_scores: scores::read,
            title: scores::title,
        }),
    };

    const PACE: Option<Setting> = Some(settings::DELAY);

    fn opening(settings: &Settings) -> String {
        let [tiles, faces] = [settings::TILES, settings::FACES].map(|size| settings.number(&size) as usize);
        let [middle, orient, practice] =
            [settings::MIDDLE, settings::ORIENT, settings::PRACTICE].map(|mode| settings.flag(&mode));
        Params { tiles, faces, middle, orient, practice }.home_id()
    }

    fn presets() -> Vec<String> {
        ["4x4", "3x3", "4x4i", "4x4o", "6x6", "6x6i", "8x8i"].map(str::to_owned).into()
    }

    fn parse_params(text: &str) -> Fallible<Params> {
        Params::parse(text)
    }

    fn params_text(params: &Params, form: Form) -> String {
        params.text(form)
    }

    fn describe(params: &Params) -> String {
        match params.text(Form::Full).as_str() {
            "4x4" => "4x4 Classic".to_owned(),
            "6x6i" => "6x6 Babylon Tower".to_owned(),
            _ => {
                let modes = [(!params.middle, "Independent"), (params.orient, "Orient"), (params.practice, "Practice")];
                let modes: Vec<&str> = modes.iter().filter(|(on, _)| *on).map(|&(_, name)| name).collect();
                format!("{}x{} {}", params.tiles, params.faces, modes.join(", ")).trim_end().to_owned()
            }
        }
    }

    fn inherit(params: &mut Params, earlier: &Params) {
        params.practice = earlier.practice;
    }

    fn dials(params: &Params) -> Vec<Dial> {
        let now = Params { practice: false, ..*params };
        let text = |params: Params| params.text(Form::Full);
        vec![
            Dial::new("Tiles", 1..=MOST_TILES, now.tiles, |&tiles| (tiles.to_string(), text(Params { tiles, ..now }))),
            Dial::new("Faces", 1..=MOST_FACES, now.faces, |&faces| (faces.to_string(), text(Params { faces, ..now }))),
            Dial::switch("Middle", now.middle, |middle| text(Params { middle, ..now })),
            Dial::switch("Orient", now.orient, |orient| text(Params { orient, ..now })),
        ]
    }

    fn generate(params: &mut Params, random: &mut Random, _: &Job) -> Fallible<String> {
        params.practice = false;
        Ok(Board::scrambled(*params, random).description())
    }

    fn start(params: &Params, description: &str) -> Fallible<Board> {
        Board::parse(*params, description)
    }

    fn apply(board: &mut Board, notation: &str) -> Fallible<()> {
        if notation == codec::ZERO && board.params.practice {
            board.counter = 0;
            return Ok(());
        }
        board.make(Move::parse(notation)?)
    }

    fn solved(board: &Board) -> bool {
        board.solved()
    }

    fn counter(board: &Board) -> Option<usize> {
        Some(board.counter)
    }

    fn solve(board: &Board, job: &Job) -> Fallible<Solution> {
        let notation = board.memory.solution(board, job)?.iter().map(|step| format!("{step}\n")).collect();
        Ok(Solution { notation, remark: None })
    }

    fn hint(board: &Board, job: &Job) -> Fallible<Hint> {
        let moves = board.memory.solution(board, job)?;
        Ok(solve::hint(board, *moves.first().ok_or("the board is solved")?, moves.len()))
    }

    fn input(board: &Board, view: &mut View, input: &Input, context: &mut InputContext) -> bool {
        input::handle(board, view, input, context)
    }

    fn objection(board: &Board, notation: &str) -> Option<String> {
        let refused = board.is_locked() && Move::parse(notation).is_ok_and(|step| !step.is_shift());
        refused.then(|| format!("{}: the board is solved and practice is off", input::LOCKED))
    }

    fn consequences(before: &Board, after: &Board, _: &Settings) -> Vec<String> {
        let finished = after.params.practice && after.solved() && !before.solved();
        finished.then(|| codec::ZERO.to_owned()).into_iter().collect()
    }

    fn changed(view: &mut View, before: &Board, after: &Board) {
        view.follow(before, after);
    }

    fn tick(view: &mut View, seconds: f32) -> bool {
        view.tick(seconds)
    }

    fn size(board: &Board, tile: i32) -> Size {
        Layout::new(&board.params, tile).size()
    }

    fn targets(board: &Board, _: &View, tile: i32) -> Vec<Target> {
        let (layout, tiles) = (Layout::new(&board.params, tile), board.params.tiles);
        let cells = (0..board.cells.len()).map(|cell| (cell / tiles, cell % tiles));
        cells.map(|(row, column)| Target::new(cell_name(row, column), layout.cell(row, column))).collect()
    }

    fn cursor(_: &Board, view: &View) -> Option<Cursor> {
        Some(Cursor { target: cell_name(0, view.column), pencil: false })
    }

    fn touched(before: &Board, after: &Board) -> Vec<String> {
        let (tiles, cells) = (after.params.tiles, 0..after.cells.len());
        let moved = cells.filter(|&cell| before.cells[cell] != after.cells[cell]);
        moved.map(|cell| cell_name(cell / tiles, cell % tiles)).collect()
    }

    fn pad(board: &Board, _: &View) -> Vec<PadKey> {
        input::pad(&board.params)
    }

    fn draw(board: &Board, view: &View, scene: &Scene, canvas: &mut Canvas) {
        draw::draw(board, view, scene, canvas);
    }

    fn text(board: &Board) -> String {
        board.text()
    }

    fn report(board: &Board) -> Report {
        Report { cells: board.description(), ..Report::default() }
    }
}
