//! The keys and clicks that every puzzle has, round its own view.
//!
//! The view sees input first, and what it returns false for comes here: U, E, C, Z, S, W, R or G, Q, Ctrl+C, O, P, the
//! keys of `Variant::reshaped`, and the right and middle buttons. The view just asks for moves; those that a locked
//! board or the rules refuse become the original's notes.

use engine::{PadKey, View};
use kit::prelude::*;

use super::counted::{Counted, Move};
use super::puzzle::{Puzzle, home_id};
use super::variant::{Entry, Variant};

#[derive(Clone, Default)]
pub struct Controls<V>(pub V);

/// The keypad's digits and the arrows as a compass: 0 is up, and on clockwise to 7 for up and left.
pub fn compass(stroke: Keystroke) -> Option<usize> {
    match stroke.key {
        Key::Char(digit) if stroke.held.keypad => "89632147".find(digit),
        key => [Key::Up, Key::PageUp, Key::Right, Key::PageDown, Key::Down, Key::End, Key::Left, Key::Home]
            .iter()
            .position(|&known| known == key),
    }
}

/// A button for a key, lit while its mode is on. Orient and Practice are added to a view's own.
pub fn mode_key(label: &str, key: char, lit: bool) -> PadKey {
    PadKey { label: label.to_owned(), stroke: Keystroke::plain(Key::Char(key)), lit, spent: false }
}

/// Any change of size or mode starts from the home position.
fn reshape<P: Puzzle>(params: Fallible<P::Params>) -> Request<P::Move> {
    match params {
        Ok(params) => Request::Open(home_id::<P>(&params)),
        Err(why) => {
            let mut words = why.to_string();
            words.get_mut(..1).map(str::make_ascii_uppercase);
            Request::Note(words)
        }
    }
}

fn toggle<P: Puzzle>(params: &P::Params, mode: Entry) -> Option<Request<P::Move>> {
    params.value(mode.label).map(|_| reshape::<P>(params.toggled(mode.label)))
}

fn key<P: Puzzle>(params: &P::Params, stroke: Keystroke) -> Option<Request<P::Move>> {
    if let Some(params) = params.reshaped(stroke) {
        return Some(reshape::<P>(params));
    }
    let Key::Char(letter) = stroke.key else { return None };
    Some(match (letter.to_ascii_lowercase(), stroke.held.ctrl) {
        ('c', true) if !stroke.held.shift => Request::Quit,
        (_, true) => return None,
        ('z', _) => Request::New,
        ('u', _) => Request::Undo,
        ('e', _) => Request::Redo,
        ('s', _) => Request::Solve,
        ('r' | 'g', _) => Request::QuickLoad,
        ('w', _) => Request::QuickSave,
        ('q', _) => Request::Quit,
        ('c', _) => reshape::<P>(Ok(*params)),
        ('o', _) => toggle::<P>(params, Entry::ORIENT)?,
        ('p', _) => toggle::<P>(params, Entry::PRACTICE)?,
        _ => return None,
    })
}

/// It starts again, and takes a double click to leave a game that is under way.
fn right_click<P: Puzzle>(board: &Counted<P>, double: bool) -> Option<Request<P::Move>> {
    let is_task = P::Params::is_set_task();
    match (board.is_solved(), board.counter > 0, double) {
        (false, true, false) => {
            Some(Request::Note(format!("Double-click to {}", if is_task { "clear" } else { "randomize" })))
        }
        // The first click of a double one has already brought this board.
        (false, false, true) => None,
        _ if is_task => Some(reshape::<P>(Ok(*board.puzzle.params()))),
        _ => Some(Request::New),
    }
}

/// Passes the requests on, up to a move that is refused. A run of moves stops quietly where it solves the puzzle.
fn pass_on<P: Puzzle>(puzzle: &P, requests: Vec<Request<P::Move>>, context: &mut InputContext<Move<P::Move>>) {
    let mut ahead: Option<P> = None;
    for request in requests {
        if let Request::Play(steps) = &request {
            let is_first = ahead.is_none();
            let ahead = ahead.get_or_insert_with(|| puzzle.clone());
            if steps.iter().any(|step| ahead.counts(step)) && ahead.is_locked() {
                return context.requests.extend(is_first.then(|| Request::Note(P::lock_note().to_owned())));
            }
            for step in steps {
                let refusal = ahead.refusal(step);
                if ahead.apply(step).is_err() {
                    return context.note(refusal);
                }
            }
        }
        context.ask(request.map(Move::Record));
    }
}

impl<P: Puzzle, V: View<P>> View<Counted<P>> for Controls<V> {
    fn size(board: &Counted<P>, tile: i32) -> Size {
        V::size(&board.puzzle, tile)
    }

    fn targets(&self, board: &Counted<P>, tile: i32) -> Vec<Target> {
        self.0.targets(&board.puzzle, tile)
    }

    fn arrangement(&self) -> Option<usize> {
        self.0.arrangement()
    }

    fn target(&self, board: &Counted<P>, tile: i32, name: &str) -> Option<Target> {
        self.0.target(&board.puzzle, tile, name)
    }

    fn cursor(&self, board: &Counted<P>) -> Option<Cursor> {
        self.0.cursor(&board.puzzle)
    }

    fn pad(&self, board: &Counted<P>) -> Vec<PadKey> {
        let modes = [("Orient", 'o', Entry::ORIENT), ("Practice", 'p', Entry::PRACTICE)];
        let shared = modes
            .into_iter()
            .filter_map(|(label, key, mode)| Some(mode_key(label, key, board.puzzle.params().value(mode.label)? == 1)));
        let own = self.0.pad(&board.puzzle);
        // A view that offers Esc is taking letters as text.
        let is_typing = own.iter().any(|key| key.stroke.key == Key::Escape);
        own.into_iter().chain(shared.filter(|_| !is_typing)).collect()
    }

    fn input(&mut self, board: &Counted<P>, input: &Input, context: &mut InputContext<Move<P::Move>>) -> bool {
        let (mut own, params) = (context.for_other_moves(), board.puzzle.params());
        let is_used = self.0.input(&board.puzzle, input, &mut own);
        let shared = match *input {
            _ if is_used => None,
            Input::Key(stroke) => key::<P>(params, stroke),
            Input::Press { button: Button::Right, double, .. } => right_click(board, double),
            Input::Press { button: Button::Middle, .. } => toggle::<P>(params, Entry::PRACTICE),
            _ => None,
        };
        let is_used = is_used || shared.is_some();
        own.requests.extend(shared);
        pass_on(&board.puzzle, own.requests, context);
        is_used
    }

    fn configure(&mut self, settings: &Settings) {
        self.0.configure(settings);
    }

    fn draw_hint(&self, board: &Counted<P>, first: &Move<P::Move>, scene: &Scene, canvas: &mut Canvas) {
        if let Move::Record(first) = first {
            self.0.draw_hint(&board.puzzle, first, scene, canvas);
        }
    }

    fn follow(&mut self, before: &Counted<P>, after: &Counted<P>) {
        self.0.follow(&before.puzzle, &after.puzzle);
    }

    fn advance(&mut self, board: &Counted<P>, time: Time) -> Wake {
        self.0.advance(&board.puzzle, time)
    }

    fn draw(&self, board: &Counted<P>, scene: &Scene, canvas: &mut Canvas) {
        self.0.draw(&board.puzzle, scene, canvas);
    }
}
