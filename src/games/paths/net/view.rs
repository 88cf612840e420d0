//! Net's geometry, input and motion.

use engine::{Button, Input, InputContext, Key, Keystroke, Random, Shape, Target};
use kit::phrases::joined;
use kit::{Direction, Grid, Scanner, Tiling};
use paint::{Point, Rect, Size};

use super::codec::{locking, turning};
use super::rules::{DOWN, LEFT, Position, RIGHT, UP, wrapped};

const BORDER: i32 = 16;
const EASING_SECONDS: f32 = 0.035;

#[derive(Clone, Default)]
pub struct View {
    /// These two start in the middle.
    cursor: Option<usize>,
    source: Option<usize>,
    pub shown: bool,
    /// The cell that is drawn at the top left.
    pub origin: usize,
    jumbles: u32,
    /// How many quarter turns each tile is drawn behind its place; empty at rest.
    pub lag: Vec<f32>,
}

fn middle(grid: Grid) -> usize {
    grid.height / 2 * grid.width + grid.width / 2
}

impl View {
    pub fn cursor(&self, grid: Grid) -> usize {
        self.cursor.unwrap_or(middle(grid))
    }

    pub fn source(&self, grid: Grid) -> usize {
        self.source.unwrap_or(middle(grid))
    }

    pub fn save(&self, grid: Grid) -> Option<String> {
        let (origin, source) = (self.origin, self.source(grid));
        (origin != 0 || source != middle(grid))
            .then(|| format!("O{};C{}", grid.notation(origin), grid.notation(source)))
    }

    pub fn resume(position: &Position, saved_view: &str) -> Option<Self> {
        let (origin, source) = saved_view.strip_prefix('O')?.split_once(";C")?;
        let [origin, source] = [origin, source].map(|text| position.plan.grid.read_cell(&mut Scanner::new(text)));
        Some(Self { origin: origin.filter(|_| position.plan.wraps).unwrap_or(0), source, ..Self::default() })
    }

    pub fn follow(&mut self, before: &Position, after: &Position) {
        self.lag.resize(after.turns.len(), 0.0);
        for ((lag, before), after) in self.lag.iter_mut().zip(&before.turns).zip(&after.turns) {
            *lag = (*lag + [0.0, 1.0, 2.0, -1.0][usize::from(after.wrapping_sub(*before) % 4)]).clamp(-3.0, 3.0);
        }
    }

    pub fn tick(&mut self, seconds: f32) -> bool {
        let left = (-seconds / EASING_SECONDS).exp();
        self.lag.iter_mut().for_each(|lag| *lag = if (*lag * left).abs() < 0.01 { 0.0 } else { *lag * left });
        if self.lag.iter().all(|&lag| lag == 0.0) {
            self.lag.clear();
        }
        !self.lag.is_empty()
    }
}

/// Each tile ends in a grid line, which takes no clicks.
#[derive(Clone, Copy)]
pub struct Layout {
    pub tiling: Tiling,
    pub line: i32,
    origin: (usize, usize),
}

impl Layout {
    pub fn new(position: &Position, view: &View, tile: i32) -> Self {
        let (grid, line) = (position.plan.grid, (tile + 47) / 48);
        Self { tiling: Tiling { grid, border: BORDER + line, tile }, line, origin: grid.place(view.origin) }
    }

    pub fn size(self) -> Size {
        self.tiling.canvas(-self.line)
    }

    /// The tiles with all their grid lines.
    pub fn bounds(self) -> Rect {
        self.size().rect().inset(BORDER)
    }

    pub fn rect(self, cell: usize) -> Rect {
        let (grid, (x, y)) = (self.tiling.grid, self.tiling.grid.place(cell));
        let (x, y) = ((x + grid.width - self.origin.0) % grid.width, (y + grid.height - self.origin.1) % grid.height);
        self.tiling.tile_at(x as i32, y as i32)
    }

    /// What lies between a tile's grid lines.
    pub fn face(self, cell: usize) -> Rect {
        let rect = self.rect(cell);
        Rect { w: rect.w - self.line, h: rect.h - self.line, ..rect }
    }

    fn cell_at(self, at: Point) -> Option<usize> {
        let grid = self.tiling.grid;
        let (x, y) = grid.place(self.tiling.cell_at(at)?);
        let cell = grid.cell((x + self.origin.0) % grid.width, (y + self.origin.1) % grid.height)?;
        self.face(cell).contains(at).then_some(cell)
    }

    pub fn targets(self) -> Vec<Target> {
        let grid = self.tiling.grid;
        let target =
            |cell| Target { shape: Shape::Face(self.face(cell)), ..Target::new(grid.name(cell), self.rect(cell)) };
        (0..grid.area()).map(target).collect()
    }
}

/// Turns a tile by `quarters`, or with none toggles its lock.
fn act(position: &Position, cell: usize, quarters: u8, context: &mut InputContext) {
    let grid = position.plan.grid;
    match turning(grid, cell, quarters) {
        Some(_) if position.locked[cell] => {}
        Some(notation) => context.play(notation),
        None => context.play(locking(grid, cell)),
    }
}

fn jumble(position: &Position, view: &mut View) -> String {
    view.jumbles = view.jumbles.wrapping_add(1);
    let (grid, mut random) = (position.plan.grid, Random::new(&format!("{} {:?}", view.jumbles, position.tiles)));
    let free = (0..grid.area()).filter(|&cell| !position.locked[cell]);
    let turns = free.filter_map(|cell| turning(grid, cell, random.below(4) as u8));
    joined(std::iter::once("J".to_owned()).chain(turns), ";")
}

fn key(position: &Position, view: &mut View, stroke: Keystroke, context: &mut InputContext) -> bool {
    let (grid, held) = (position.plan.grid, stroke.held);
    if let Some(direction) = Direction::of_arrow(stroke.key) {
        let step = |cell| wrapped(grid, cell, [UP, RIGHT, DOWN, LEFT][direction as usize]);
        if held.shift && !position.plan.wraps {
            return false;
        }
        if held.shift {
            view.origin = step(view.origin);
        }
        if held.ctrl {
            view.source = Some(step(view.source(grid)));
        }
        if !held.shift && !held.ctrl {
            (view.cursor, view.shown) = (Some(step(view.cursor(grid))), true);
        }
        return true;
    }
    let quarters = match (stroke.key, stroke.letter()) {
        (Key::Enter, _) | (_, Some('a')) => 1,
        (_, Some('f')) => 2,
        (_, Some('d')) => 3,
        (_, Some('s' | ' ')) => 0,
        (_, Some('j')) => {
            context.play(jumble(position, view));
            return true;
        }
        _ => return false,
    };
    view.shown = true;
    act(position, view.cursor(grid), quarters, context);
    true
}

pub fn input(position: &Position, view: &mut View, input: &Input, context: &mut InputContext) -> bool {
    let (at, quarters) = match *input {
        Input::Key(stroke) => return key(position, view, stroke, context),
        Input::Press { button, at, held, .. } if button == Button::Middle || held.shift => (at, 0),
        Input::Press { button, at, .. } => (at, if button == Button::Left { 1 } else { 3 }),
        _ => return false,
    };
    view.shown = false;
    if let Some(cell) = Layout::new(position, view, context.tile).cell_at(at) {
        act(position, cell, quarters, context);
    }
    true
}
