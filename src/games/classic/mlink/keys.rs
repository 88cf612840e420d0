//! The keys, as xmlink's manual has them, and the requests that the mouse shares with them.

use kit::prelude::*;

use super::rules::{Board, LOCKED, MOST_FACES, MOST_TILES, Move, Params};

/// Each is an undo step of its own, as in xmlink. A run stops where it solves the puzzle.
pub fn play(board: &Board, moves: impl IntoIterator<Item = Move>, context: &mut InputContext<Move>) {
    let mut ahead = board.clone();
    for (index, step) in moves.into_iter().enumerate() {
        if ahead.is_locked() && !step.is_shift() {
            if index == 0 {
                context.note(LOCKED);
            }
            return;
        }
        if ahead.apply(&step).is_err() {
            return context.note("Blocked");
        }
        context.play(step);
    }
}

pub fn spin(column: usize, down: bool, whole: bool) -> Move {
    if whole { Move::Shift { down } } else { Move::Turn { column, down } }
}

/// Any change of size or mode starts from the home position.
pub fn reshape(params: Params, context: &mut InputContext<Move>) {
    if !(1..=MOST_TILES).contains(&params.tiles) {
        context.note(&format!("There can be 1 to {MOST_TILES} tiles in a row"));
    } else if !(1..=MOST_FACES).contains(&params.faces) {
        context.note(&format!("There can be 1 to {MOST_FACES} faces"));
    } else {
        context.ask(Request::Open(params.home_id()));
    }
}

/// `cursor` is the column that Up and Down turn.
pub fn key(board: &Board, cursor: &mut usize, stroke: Keystroke, context: &mut InputContext<Move>) -> bool {
    let (params, held) = (board.params, stroke.held);
    let key = match stroke.key {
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
        (Key::Left | Key::Right, _) => play(board, [Move::Slide { right: key == Key::Right }], context),
        (Key::Up | Key::Down, _) => {
            play(board, [spin(*cursor, key == Key::Down, held.shift || held.caps_lock)], context);
        }
        (Key::Tab, _) if held.shift => *cursor = (params.block(*cursor).start + params.tiles - 1) % params.tiles,
        (Key::Tab, _) => *cursor = params.block(*cursor).end % params.tiles,
        (Key::Char(digit @ '0'..='9'), _) if !held.keypad => {
            let column = (digit as usize - '0' as usize + 9) % 10;
            *cursor = if column < params.tiles { column } else { *cursor };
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
