//! The barrel on the screen: the mouse, the keys, and one player's cursor, drag and animation.

use std::ops::Range;

use engine::PadKey;
use kit::prelude::*;

use super::draw::{Painter, area, field, size};
use super::rules::{COLUMNS, DRUMS, Drum, GRID, HOME, Move, ROWS};
use crate::common::{EASING_SECONDS, Puzzle, compass, mode_key, shorter};

/// The share of a cell that the pointer must travel before a press looks like a drag.
const SLACK: f32 = 0.08;

#[derive(Clone)]
struct Drag {
    from: Point,
    /// The columns that follow the pointer: all of them, unless a drum is held.
    columns: Range<usize>,
    /// How far down they have been pulled, in rows.
    pull: f32,
}

#[derive(Clone)]
pub struct View {
    /// The column that Up and Down turn.
    column: usize,
    drag: Option<Drag>,
    /// Its pieces are known by their cells at home.
    glide: Glide,
}

impl Default for View {
    fn default() -> Self {
        Self { column: DRUMS.start, drag: None, glide: Glide::default() }
    }
}

fn piece(number: i8) -> u16 {
    HOME.iter().position(|&known| known == number).unwrap_or(0) as u16
}

/// The column and row of a pixel, which may lie outside the cells.
fn place_at(tile: i32, at: Point) -> (i32, i32) {
    ((at.x - field(tile).x).div_euclid(tile), (at.y - field(tile).y).div_euclid(tile))
}

fn spin(columns: &Range<usize>, down: bool) -> Move {
    if columns.len() == COLUMNS { Move::Shift { down } } else { Move::Turn { column: columns.start, down } }
}

/// To another row it turns, and along a row it works the plunger, as does a click beside the drums.
fn release(drum: &Drum, drag: &Drag, at: Point, context: &mut InputContext<Move>) {
    let [(from_x, from_y), (x, y)] = [drag.from, at].map(|at| place_at(context.tile, at));
    if y != from_y {
        let rows = shorter((y - from_y) as f32, ROWS);
        (0..rows.abs() as usize).for_each(|_| context.play(spin(&drag.columns, rows > 0.0)));
    } else if x != from_x {
        context.play(Move::Slide { right: x > from_x });
    } else if !DRUMS.contains(&(x.max(0) as usize)) {
        context.play(drum.plunge());
    }
}

impl View {
    fn delay(&mut self, number: i8, way: Spot) {
        let (_, down) = self.glide.delay(piece(number), way);
        *down = shorter(*down, ROWS);
    }

    /// Ends the drag. Its pieces glide on from where they were let go.
    fn let_go(&mut self, drum: &Drum) -> Option<Drag> {
        let drag = self.drag.take()?;
        for &number in drum.cells.chunks(COLUMNS).flat_map(|row| &row[drag.columns.clone()]) {
            self.delay(number, (0.0, drag.pull));
        }
        Some(drag)
    }

    fn held_columns(&self, drum: &Drum, is_whole: bool) -> Range<usize> {
        if is_whole { 0..COLUMNS } else { drum.params.block(self.column) }
    }

    fn key(&mut self, drum: &Drum, stroke: Keystroke, context: &mut InputContext<Move>) -> bool {
        let (held, block) = (stroke.held, drum.params.block(self.column));
        match (compass(stroke), stroke.key) {
            _ if held.ctrl => return false,
            (Some(way @ (2 | 6)), _) => context.play(Move::Slide { right: way == 2 }),
            (Some(way @ (0 | 4)), _) => {
                context.play(spin(&self.held_columns(drum, held.shift || held.caps_lock), way == 4));
            }
            (_, Key::Char(' ')) => context.play(drum.plunge()),
            (_, Key::Tab) if held.shift => self.column = (block.start + DRUMS.len() - 2) % DRUMS.len() + 1,
            (_, Key::Tab) => self.column = (block.end - 1) % DRUMS.len() + 1,
            (None, Key::Char(digit @ '1'..='4')) => self.column = digit as usize - '0' as usize,
            _ => return false,
        }
        true
    }

    /// Where a cell's piece is drawn; and, if it is leaving at the bottom, where it is arriving at the top.
    fn places(&self, drum: &Drum, cell: usize) -> impl Iterator<Item = Spot> {
        let ((column, row), (right, down)) = (GRID.place(cell), self.glide.lag(piece(drum.cells[cell])));
        let pull = self.drag.as_ref().filter(|drag| drag.columns.contains(&column)).map_or(0.0, |drag| drag.pull);
        let (x, y) = (column as f32 + right, (row as f32 + down + pull).rem_euclid(ROWS as f32));
        [(x, y), (x, y - ROWS as f32)].into_iter().filter(|&(_, y)| y > -1.0)
    }
}

impl engine::View<Drum> for View {
    fn size(_: &Drum, tile: i32) -> Size {
        size(tile)
    }

    fn targets(&self, _: &Drum, tile: i32) -> Vec<Target> {
        let rect = |(x, y)| area(tile, (x as f32, y as f32), (1.0, 1.0));
        (0..GRID.area()).map(|cell| Target::new(GRID.name(cell), rect(GRID.place(cell)))).collect()
    }

    fn cursor(&self, _: &Drum) -> Option<Cursor> {
        Some(Cursor::at(TargetId::Cell(0, self.column)))
    }

    fn pad(&self, drum: &Drum) -> Vec<PadKey> {
        vec![mode_key("Pairs", 'i', drum.params.pairs)]
    }

    fn input(&mut self, drum: &Drum, input: &Input, context: &mut InputContext<Move>) -> bool {
        let (tile, column_before) = (context.tile, self.column);
        let drum_at = |at| usize::try_from(place_at(tile, at).0).ok().filter(|column| DRUMS.contains(column));
        if let Input::Press { at, .. } | Input::Motion(at) | Input::Wheel { at, .. } = *input
            && self.drag.is_none()
        {
            self.column = drum_at(at).unwrap_or(self.column);
        }
        match *input {
            Input::Press { button: Button::Left, at, held, .. } => {
                let columns = self.held_columns(drum, held.shift || drum_at(at).is_none());
                self.drag =
                    (0..ROWS as i32).contains(&place_at(tile, at).1).then_some(Drag { from: at, columns, pull: 0.0 });
            }
            Input::Motion(at) => {
                let Some(drag) = &mut self.drag else { return self.column != column_before };
                let (across, pull) =
                    ((at.x - drag.from.x) as f32 / tile as f32, (at.y - drag.from.y) as f32 / tile as f32);
                let may_move = size(tile).rect().contains(at) && (!drum.is_locked() || drag.columns.len() == COLUMNS);
                drag.pull = if may_move && pull.abs() > SLACK.max(across.abs() / 2.0) { pull } else { 0.0 };
            }
            Input::Release { button: Button::Left, at, .. } => {
                let Some(drag) = self.let_go(drum) else { return false };
                if size(tile).rect().contains(at) {
                    release(drum, &drag, at, context);
                }
            }
            Input::Wheel { up, held, .. } => context.play(spin(&self.held_columns(drum, held.shift), !up)),
            Input::Key(stroke) => return self.key(drum, stroke, context),
            _ => return false,
        }
        true
    }

    /// The arrow lies between the beads.
    fn draw_hint(&self, drum: &Drum, &first: &Move, scene: &Scene, canvas: &mut Canvas) {
        let (one, other, is_forward) = match first {
            Move::Slide { right } => ((2.0, 2.0), (4.0, 2.0), right),
            Move::Turn { column, down } => {
                let x = drum.params.block(column).start as f32 + 1.0;
                ((x, 1.2), (x, 3.8), down)
            }
            Move::Shift { .. } => return,
        };
        let ends: [Spot; 2] = if is_forward { [one, other] } else { [other, one] };
        let [from, to] = ends.map(|place| area(scene.tile, place, (0.0, 0.0)).middle());
        draw_hint_arrow(from, to, scene, canvas);
    }

    fn follow(&mut self, before: &Drum, after: &Drum) {
        for (piece, (right, down)) in displacements(GRID, &before.cells.map(piece), &after.cells.map(piece)) {
            // A prong's number leaps to the other end, but the plunger goes one cell with the beads.
            let number = HOME[usize::from(piece)];
            self.delay(number, (if number < 0 { shorter(right, COLUMNS) } else { right }, down));
        }
    }

    fn advance(&mut self, _: &Drum, time: Time) -> Wake {
        self.glide.advance(time, EASING_SECONDS)
    }

    fn draw(&self, drum: &Drum, scene: &Scene, canvas: &mut Canvas) {
        let painter = Painter { params: &drum.params, scene };
        let shift = self.glide.lag(piece(HOME[0])).0 - f32::from(u8::from(drum.plunges_right()));
        painter.case(self.column, canvas);
        painter.handles(shift, canvas);
        let mut band = canvas.band(field(scene.tile));
        for cell in (0..GRID.area()).filter(|&cell| drum.cells[cell] < 0) {
            for (_, y) in self.places(drum, cell) {
                painter.sockets(y, &mut band);
                painter.prongs((shift, y), &mut band);
            }
        }
        for (cell, &number) in drum.cells.iter().enumerate() {
            self.places(drum, cell).for_each(|place| painter.bead(number, place, &mut band));
        }
    }
}
