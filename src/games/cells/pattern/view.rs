//! Pattern's geometry and input. A drag changes nothing until its button is released.

use engine::{Button, Input, InputContext, Key, Keystroke, Target};
use kit::Direction;
use paint::{Point, Rect, Size};

use super::codec::{block, painting};
use super::rules::{Position, Shade};

#[derive(Clone, Copy)]
pub struct Drag {
    button: Button,
    pub from: usize,
    pub to: usize,
    pub shade: Option<Shade>,
}

#[derive(Clone, Default)]
pub struct View {
    pub cursor: usize,
    pub shown: bool,
    pub drag: Option<Drag>,
    /// The cell under the pointer, whose clues are lit.
    pub hover: Option<usize>,
}

#[derive(Clone, Copy)]
pub struct Layout {
    pub tile: i32,
    columns: i32,
    /// All the cells together.
    pub field: Rect,
}

impl Layout {
    pub fn new(position: &Position, tile: i32) -> Self {
        let (columns, rows) = (position.grid().width as i32, position.grid().height as i32);
        let origin = |cells: i32| 3 * tile / 4 + tile / 2 + (cells / 5 + 2) * tile;
        Self { tile, columns, field: Rect::new(origin(columns), origin(rows), columns * tile, rows * tile) }
    }

    pub fn size(self) -> Size {
        Size::new(self.field.right() + 3 * self.tile / 4, self.field.bottom() + 3 * self.tile / 4)
    }

    pub fn cell(self, cell: usize) -> Rect {
        let (x, y) = (cell as i32 % self.columns, cell as i32 / self.columns);
        Rect::new(self.field.x + x * self.tile, self.field.y + y * self.tile, self.tile, self.tile)
    }

    /// The strip that holds a line's clue.
    pub fn clue(self, line: usize) -> Rect {
        let (Self { tile, columns, field }, line) = (self, line as i32);
        let (margin, gap) = (tile / 2, tile / 8);
        if line < columns {
            Rect::new(field.x + line * tile, margin, tile, field.y - gap - margin)
        } else {
            Rect::new(margin, field.y + (line - columns) * tile, field.x - gap - margin, tile)
        }
    }

    /// The column and row of a pixel. As in Tatham's game they round towards zero, so the tile before the grid
    /// belongs to its first line.
    fn place_at(self, at: Point) -> (i32, i32) {
        ((at.x - self.field.x) / self.tile, (at.y - self.field.y) / self.tile)
    }
}

pub fn targets(position: &Position, tile: i32) -> Vec<Target> {
    let (layout, picture) = (Layout::new(position, tile), &position.picture);
    let cells = (0..picture.grid.area()).map(|cell| Target::new(picture.grid.name(cell), layout.cell(cell)));
    let clue = |line| Target { clickable: false, ..Target::new(picture.target(line), layout.clue(line)) };
    cells.chain((0..picture.lines.len()).map(clue)).collect()
}

fn paint(position: &Position, from: usize, to: usize, shade: Option<Shade>, context: &mut InputContext) {
    if block(position.grid(), from, to).any(|cell| !position.is_given(cell) && position.picture.get(cell) != shade) {
        context.play(painting(position.grid(), from, to, shade));
    }
}

fn key(position: &Position, view: &mut View, stroke: Keystroke, context: &mut InputContext) -> bool {
    let from = view.cursor;
    if let Some(direction) = Direction::of_arrow(stroke.key) {
        view.cursor = position.grid().step(from, direction).unwrap_or(from);
        match (stroke.held.ctrl, stroke.held.shift) {
            (false, false) => {}
            (true, true) => paint(position, from, view.cursor, None, context),
            (filled, _) => paint(position, from, view.cursor, Some(Shade::of(filled)), context),
        }
    } else if !matches!(stroke.key, Key::Enter | Key::Char(' ')) {
        return false;
    } else if view.shown {
        let forwards = stroke.key == Key::Enter;
        let next = match position.picture.get(from) {
            None => Some(Shade::of(forwards)),
            Some(shade) => (shade == Shade::of(forwards)).then_some(Shade::of(!forwards)),
        };
        paint(position, from, from, next, context);
    }
    (view.shown, view.hover) = (true, None);
    true
}

/// Filling and blanking keep to the row or the column along which the pointer has gone further.
fn drag_end(position: &Position, drag: Drag, (mut x, mut y): (i32, i32)) -> usize {
    let grid = position.grid();
    let (from_x, from_y) = grid.place(drag.from);
    match (drag.shade, x.abs_diff(from_x as i32) > y.abs_diff(from_y as i32)) {
        (Some(_), true) => y = from_y as i32,
        (Some(_), false) => x = from_x as i32,
        (None, _) => {}
    }
    (y.max(0) as usize).min(grid.height - 1) * grid.width + (x.max(0) as usize).min(grid.width - 1)
}

pub fn input(position: &Position, view: &mut View, input: &Input, context: &mut InputContext) -> bool {
    let layout = Layout::new(position, context.tile);
    let cell_at = |at| {
        let (x, y) = layout.place_at(at);
        position.grid().cell(x.try_into().ok()?, y.try_into().ok()?)
    };
    match (input, view.drag) {
        (&Input::Press { button, at, held, .. }, _) => {
            let Some(cell) = cell_at(at) else { return false };
            let shade = (button != Button::Middle && !held.shift).then(|| Shade::of(button == Button::Left));
            (view.drag, view.shown) = (Some(Drag { button, from: cell, to: cell, shade }), false);
            true
        }
        (&Input::Motion(at), Some(drag)) => {
            let to = drag_end(position, drag, layout.place_at(at));
            (view.drag, view.hover) = (Some(Drag { to, ..drag }), Some(to));
            to != drag.to
        }
        (&Input::Motion(at), None) => std::mem::replace(&mut view.hover, cell_at(at)) != view.hover,
        (&Input::Release { button, .. }, Some(drag)) if button == drag.button => {
            view.drag = None;
            paint(position, drag.from, drag.to, drag.shade, context);
            true
        }
        (Input::Key(Keystroke { key: Key::Escape, .. }), Some(_)) => view.drag.take().is_some(),
        (&Input::Key(stroke), _) => key(position, view, stroke, context),
        _ => false,
    }
}
