//! Mines under the hand: its geometry and input.

use engine::{Button, Input, InputContext, Key, Keystroke, Request};
use kit::{Direction, Tiling};

use super::codec::Act;
use super::rules::{Field, Position, Square};

#[derive(Clone, Copy, Default, PartialEq)]
pub struct View {
    pub cursor: usize,
    pub shown: bool,
    pub hover: Option<usize>,
    held: bool,
    /// The last press on the field decides this, so that sliding off a number never opens a square by mistake.
    clears: bool,
    /// How often a mine has gone off, and whether the field was ever cleared. Tatham's program shows both.
    deaths: u32,
    completed: bool,
}

impl View {
    pub fn follow(&mut self, before: &Position, after: &Position) {
        self.deaths = self.deaths.saturating_add((after.is_lost() && !before.is_lost()).into());
        self.completed |= after.is_solved();
    }

    pub fn save(&self) -> Option<String> {
        (self.deaths > 0 || self.completed)
            .then(|| format!("D{}{}", self.deaths, if self.completed { "C" } else { "" }))
    }

    pub fn resume(saved_view: &str) -> Option<Self> {
        let deaths = saved_view.strip_prefix('D')?.trim_end_matches('C').parse().ok()?;
        Some(Self { deaths, completed: saved_view.ends_with('C'), ..Self::default() })
    }

    /// What a release will do.
    pub fn pending(&self) -> Option<Act> {
        self.held.then_some(if self.clears { Act::Clear } else { Act::Open })
    }
}

pub fn tiling(position: &Position, tile: i32) -> Tiling {
    Tiling { grid: position.grid, border: tile * 3 / 2, tile }
}

pub fn is_over(position: &Position) -> bool {
    position.is_lost() || position.is_solved()
}

/// What the left button means on a square.
fn main_act(position: &Position, cell: usize) -> Act {
    if position.squares[cell].is_closed() { Act::Open } else { Act::Clear }
}

fn perform(position: &Position, act: Act, cell: usize, context: &mut InputContext) {
    let (square, notation) = (position.squares[cell], act.on(position.grid, &[cell]));
    match (act, &position.field) {
        (Act::Flag, _) if square.is_closed() => context.play(notation),
        (Act::Open, Field::Laid(_)) if square == Square::Covered => context.play(notation),
        (Act::Open, Field::Promised(promise)) if square == Square::Covered => {
            let promise = promise.clone();
            let work = move |job: &_| promise.layout(cell, job).map(|_| vec![notation]);
            context.ask(Request::Work("laying the mines", Box::new(work)));
        }
        (Act::Clear, Field::Laid(layout)) if position.is_met(cell) => {
            // With a wrong flag only the mines open, so that an undo leaves the player knowing little more.
            let hit: Vec<usize> = position.beside(cell, Square::Covered).filter(|&cell| layout.mines[cell]).collect();
            context.play(if hit.is_empty() { notation } else { Act::Open.on(position.grid, &hit) });
        }
        _ => {}
    }
}

fn key(position: &Position, view: &mut View, stroke: Keystroke, context: &mut InputContext) -> bool {
    match (stroke.key, Direction::of_arrow(stroke.key)) {
        _ if stroke.held.ctrl || stroke.held.shift => return false,
        (_, Some(direction)) => view.cursor = position.grid.step(view.cursor, direction).unwrap_or(view.cursor),
        (Key::Enter | Key::Char(' '), _) if !view.shown => {}
        (Key::Enter, _) => perform(position, main_act(position, view.cursor), view.cursor, context),
        (Key::Char(' '), _) => perform(position, Act::Flag, view.cursor, context),
        _ => return false,
    }
    view.shown = true;
    true
}

pub fn input(position: &Position, view: &mut View, input: &Input, context: &mut InputContext) -> bool {
    let (tiling, before) = (tiling(position, context.tile), *view);
    let cell_at = |at| tiling.cell_at(at).filter(|_| !is_over(position));
    match *input {
        Input::Key(stroke) if !is_over(position) => return key(position, view, stroke, context),
        Input::Press { button: Button::Right, at, .. } => {
            cell_at(at).into_iter().for_each(|cell| perform(position, Act::Flag, cell, context));
        }
        Input::Press { button, at, .. } => {
            (view.hover, view.held) = (cell_at(at), true);
            if let Some(cell) = view.hover {
                view.clears = button == Button::Middle || main_act(position, cell) == Act::Clear;
            }
        }
        Input::Motion(at) => view.hover = cell_at(at),
        Input::Release { button: button @ (Button::Left | Button::Middle), at, .. } => {
            let act = view.pending().filter(|&act| act == Act::Clear || button == Button::Left);
            act.zip(cell_at(at)).into_iter().for_each(|(act, cell)| perform(position, act, cell, context));
            view.held = false;
        }
        _ => {}
    }
    view.shown &= !(view.held && view.hover.is_some());
    *view != before || !context.requests.is_empty()
}
