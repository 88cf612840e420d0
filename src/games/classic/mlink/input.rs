//! The mouse and the keys, as xmlink's manual has them.

use std::iter;

use engine::{Button, Input, InputContext, Key, Keystroke, Modifiers, PadKey, Request};
use paint::Point;

use super::rules::{Board, MOST_FACES, MOST_TILES, Move, Params};
use super::view::{Drag, Layout, View};

pub const LOCKED: &str = "Randomize to start";
/// The share of a tile that the pointer must travel before a press looks like a drag.
const SLACK: f32 = 0.08;

/// Each is an undo step of its own, as in xmlink. A run stops where it solves the puzzle.
fn play(board: &Board, moves: impl Iterator<Item = Move>, context: &mut InputContext) {
    let mut ahead = board.clone();
    for (index, step) in moves.enumerate() {
        if ahead.is_locked() && !step.is_shift() {
            if index == 0 {
                context.note(LOCKED);
            }
            return;
        }
        if ahead.make(step).is_err() {
            return context.note("Blocked");
        }
        context.play(step.to_string());
    }
}

fn spin(column: usize, down: bool, whole: bool) -> Move {
    if whole { Move::Shift { down } } else { Move::Turn { column, down } }
}

/// Any change of size or mode starts from the home position.
fn reshape(params: Params, context: &mut InputContext) {
    if !(1..=MOST_TILES).contains(&params.tiles) {
        context.note(&format!("There can be 1 to {MOST_TILES} tiles in a row"));
    } else if !(1..=MOST_FACES).contains(&params.faces) {
        context.note(&format!("There can be 1 to {MOST_FACES} faces"));
    } else {
        context.ask(Request::Open(params.home_id()));
    }
}

pub fn handle(board: &Board, view: &mut View, input: &Input, context: &mut InputContext) -> bool {
    let (params, layout) = (board.params, Layout::new(&board.params, context.tile));
    let column_before = view.column;
    if let Input::Press { at, .. } | Input::Motion(at) | Input::Wheel { at, .. } = input
        && view.drag.is_none()
    {
        view.column = layout.column_near(*at).unwrap_or(view.column);
    }
    match *input {
        Input::Press { button: Button::Left, at, held, .. } => {
            let columns = |column| if held.shift { 0..params.tiles } else { params.block(column) };
            let grab = |(row, column)| Drag { row, column, from: at, columns: columns(column), pull: 0.0 };
            view.drag = layout.cell_at(at).map(grab);
        }
        Input::Press { button: Button::Right, double: false, .. } if board.counter > 0 && !board.solved() => {
            context.note("Double-click to randomize");
        }
        // The first click of a double one has already dealt this board.
        Input::Press { button: Button::Right, double: true, .. } if board.counter == 0 && !board.solved() => {}
        Input::Press { button: Button::Right, .. } => context.ask(Request::New),
        Input::Press { button: Button::Middle, .. } => {
            reshape(Params { practice: !params.practice, ..params }, context)
        }
        Input::Motion(at) => {
            let Some(drag) = &mut view.drag else { return view.column != column_before };
            let pull = (at.y - drag.from.y) as f32 / layout.tile as f32;
            let may_move = layout.field.contains(at) && (!board.is_locked() || drag.columns.len() == params.tiles);
            drag.pull = if may_move && pull.abs() > SLACK { pull } else { 0.0 };
        }
        Input::Release { button: Button::Left, at, held } => {
            let Some(drag) = view.let_go(board) else { return false };
            release(board, &drag, at, held, context);
            view.column = layout.column_near(at).unwrap_or(view.column);
        }
        Input::Wheel { up, held, .. } => play(board, iter::once(spin(view.column, !up, held.shift)), context),
        Input::Key(stroke) => return key(board, view, stroke, context),
        Input::Release { .. } | Input::Text(_) | Input::Paste(_) => return false,
    }
    true
}

fn release(board: &Board, drag: &Drag, at: Point, held: Modifiers, context: &mut InputContext) {
    let Params { tiles, faces, .. } = board.params;
    let Some((row, _)) = Layout::new(&board.params, context.tile).cell_at(at) else { return };
    let up = (drag.row + faces - row) % faces;
    if up > 0 {
        let (down, steps) = if up <= faces / 2 { (false, up) } else { (true, faces - up) };
        play(board, iter::repeat_n(spin(drag.column, down, held.shift), steps), context);
    } else if row == board.space() / tiles {
        play(board, board.slides_to(drag.column), context);
    } else if board.is_locked() {
        context.note(LOCKED);
    }
}

fn key(board: &Board, view: &mut View, Keystroke { key, held }: Keystroke, context: &mut InputContext) -> bool {
    let params = board.params;
    let key = match key {
        Key::Char('8') if held.keypad => Key::Up,
        Key::Char('2') if held.keypad => Key::Down,
        Key::Char('4') if held.keypad => Key::Left,
        Key::Char('6') if held.keypad => Key::Right,
        Key::Char(letter) => Key::Char(letter.to_ascii_lowercase()),
        key => key,
    };
    match (key, held.ctrl) {
        (Key::Right, true) => reshape(Params { tiles: params.tiles + 1, ..params }, context),
        (Key::Left, true) => reshape(Params { tiles: params.tiles - 1, ..params }, context),
        (Key::Down, true) => reshape(Params { faces: params.faces + 1, ..params }, context),
        (Key::Up, true) => reshape(Params { faces: params.faces - 1, ..params }, context),
        (Key::Char('c'), true) if !held.shift => context.ask(Request::Quit),
        (_, true) => return false,
        (Key::Left | Key::Right, _) => play(board, iter::once(Move::Slide { right: key == Key::Right }), context),
        (Key::Up | Key::Down, _) => {
            play(board, iter::once(spin(view.column, key == Key::Down, held.shift || held.caps_lock)), context);
        }
        (Key::Tab, _) if held.shift => {
            view.column = (params.block(view.column).start + params.tiles - 1) % params.tiles
        }
        (Key::Tab, _) => view.column = params.block(view.column).end % params.tiles,
        (Key::Char(digit @ '0'..='9'), _) if !held.keypad => {
            let column = (digit as usize - '0' as usize + 9) % 10;
            view.column = if column < params.tiles { column } else { view.column };
        }
        (Key::Char('r' | 'z'), _) => context.ask(Request::New),
        (Key::Char('u'), _) => context.ask(Request::Undo),
        (Key::Char('e'), _) => context.ask(Request::Redo),
        (Key::Char('s'), _) => context.ask(Request::Solve),
        (Key::Char('g'), _) => context.ask(Request::QuickLoad),
        (Key::Char('w'), _) => context.ask(Request::QuickSave),
        (Key::Char('q'), _) => context.ask(Request::Quit),
        (Key::Char('c'), _) => reshape(params, context),
        (Key::Char('o'), _) => reshape(Params { orient: !params.orient, ..params }, context),
        (Key::Char('m'), _) => reshape(Params { middle: !params.middle, ..params }, context),
        (Key::Char('p'), _) => reshape(Params { practice: !params.practice, ..params }, context),
        _ => return false,
    }
    true
}

pub fn pad(params: &Params) -> Vec<PadKey> {
    let modes = [("Middle", 'm', params.middle), ("Orient", 'o', params.orient), ("Practice", 'p', params.practice)];
    modes
        .map(|(label, key, lit)| PadKey { label: label.to_owned(), stroke: Keystroke::plain(Key::Char(key)), lit })
        .into()
}
