//! Loopy under the hand: its geometry and input.

use engine::{Button, Input, InputContext, Keystroke, Shape, Target};
use kit::{Direction, Tiling};
use paint::{Point, Rect};

use super::lattice::{Lattice, Mark};
use super::rules::Position;

/// A click is placed in twentieths of a cell, as in Tatham's program, so that near-ties fall the same way.
const STEPS: i32 = 20;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct View {
    /// The cursor's dot, in half cells from the top left one.
    cursor: (usize, usize),
    shown: bool,
    pub hover: Option<usize>,
}

impl View {
    pub fn cursor(&self, lattice: Lattice) -> Option<usize> {
        self.shown.then(|| lattice.site(self.cursor.0, self.cursor.1))
    }
}

pub fn tiling(lattice: Lattice, tile: i32) -> Tiling {
    Tiling { grid: lattice.cells, border: tile / 2, tile }
}

/// The pixels of a site: a dot's one, those of the row or column between an edge's dots, or those inside a cell.
pub fn pixels(lattice: Lattice, site: usize, tile: i32) -> Rect {
    let (x, y) = lattice.place(site);
    let corner = tiling(lattice, tile).tile_at(x as i32 / 2, y as i32 / 2);
    let length = |at: usize| if at % 2 == 1 { tile - 1 } else { 1 };
    Rect::new(corner.x + x as i32 % 2, corner.y + y as i32 % 2, length(x), length(y))
}

/// An edge's box is the part of it where a click cannot mean another edge.
pub fn targets(lattice: Lattice, tile: i32) -> Vec<Target> {
    let target = |site, rect| Target::new(lattice.name(site), rect);
    let edge = |edge| {
        let rect = pixels(lattice, edge, tile);
        let grown = |along: i32, across: i32| match lattice.is_in_a_row_of_dots(edge) {
            true => Rect::new(rect.x + along, rect.y - across, rect.w - 2 * along, rect.h + 2 * across),
            false => Rect::new(rect.x - across, rect.y + along, rect.w + 2 * across, rect.h - 2 * along),
        };
        Target { shape: Shape::Face(grown(tile / 16, tile / 5)), ..target(edge, grown(tile / 4, tile / 6)) }
    };
    let face = |face| Target { clickable: false, ..target(face, pixels(lattice, face, tile).inset(tile / 8)) };
    let dot = |dot| Target {
        clickable: false,
        shape: Shape::Round,
        ..target(dot, pixels(lattice, dot, tile).inset(-(tile / 4)))
    };
    lattice.edges().map(edge).chain(lattice.faces().map(face)).chain(lattice.dots().map(dot)).collect()
}

/// The nearest edge that the point lies beside, within half a cell; of two as near, the lower numbered.
fn edge_at(lattice: Lattice, at: Point, tile: i32) -> Option<usize> {
    let [x, y] = [at.x, at.y].map(|pixel| i64::from(pixel - tile / 2) * i64::from(STEPS) / i64::from(tile));
    let steps = i64::from(STEPS);
    let within = |at: i64, side: usize| at.div_euclid(steps).clamp(0, side as i64 - 1);
    let (column, row) = (within(x, lattice.cells.width), within(y, lattice.cells.height));
    let (across, down) = (x - column * steps, y - row * steps);
    let edges = lattice.around(lattice.site(2 * column as usize + 1, 2 * row as usize + 1));
    // A cell's top and left edges were numbered with its neighbours, if it has any.
    let order = if column > 0 { [0, 3, 1, 2] } else { [0, 1, 2, 3] };
    let order = if column > 0 && row == 0 { [3, 0, 1, 2] } else { order };
    let offsets = [(across, down), (down, steps - across), (across, steps - down), (down, across)];
    let beside = order.into_iter().filter(|&side| (1..steps).contains(&offsets[side].0));
    let nearest = beside.min_by_key(|&side| offsets[side].1.abs());
    nearest.filter(|&side| 2 * offsets[side].1.abs() <= steps).map(|side| edges[side])
}

/// Gives an unknown edge the mark, and makes any other unknown.
fn toggle(position: &Position, edge: usize, mark: Mark, context: &mut InputContext) {
    let mark = if position.marks[edge] == Mark::Unknown { mark } else { Mark::Unknown };
    context.play(position.clues.entry(edge, mark));
}

fn key(position: &Position, view: &mut View, stroke: Keystroke, context: &mut InputContext) -> bool {
    let Some(direction) = Direction::of_arrow(stroke.key) else { return false };
    let lattice = position.lattice();
    let dot = lattice.site(view.cursor.0, view.cursor.1);
    let edge = lattice.around(dot)[direction as usize];
    view.shown = true;
    match lattice.holds(edge) {
        true if stroke.held.ctrl => toggle(position, edge, Mark::Cross, context),
        true => {
            if stroke.held.shift {
                toggle(position, edge, Mark::Line, context);
            }
            view.cursor = lattice.place(2 * edge - dot);
        }
        false => {}
    }
    true
}

pub fn input(position: &Position, view: &mut View, input: &Input, context: &mut InputContext) -> bool {
    let (button, at) = match *input {
        Input::Key(stroke) => return key(position, view, stroke, context),
        Input::Motion(at) => {
            let is_on_board = tiling(position.lattice(), context.tile).canvas(1).rect().contains(at);
            let hover = is_on_board.then(|| edge_at(position.lattice(), at, context.tile)).flatten();
            return std::mem::replace(&mut view.hover, hover) != hover;
        }
        Input::Press { button, at, .. } => (button, at),
        _ => return false,
    };
    let Some(edge) = edge_at(position.lattice(), at, context.tile) else { return false };
    let mark = match button {
        Button::Left => Mark::Line,
        Button::Middle => Mark::Unknown,
        Button::Right => Mark::Cross,
    };
    view.shown = false;
    toggle(position, edge, mark, context);
    true
}
