//! Net on the screen: its geometry, input, motion and drawing.

use engine::Shape;
use kit::network::{Piece, draw_walls};
use kit::prelude::*;

use super::rules::{Action, Arms, DOWN, LEFT, Move, Position, RIGHT, UP, opposite, wrapped};

const BORDER: i32 = 16;
const EASING_SECONDS: f32 = 0.035;

#[derive(Clone, Default)]
pub struct View {
    /// These two start in the middle.
    cursor: Option<usize>,
    source: Option<usize>,
    shown: bool,
    /// The cell that is drawn at the top left.
    origin: usize,
    jumbles: u32,
    /// How many quarter turns each tile is drawn behind its place; empty at rest.
    lag: Vec<f32>,
}

impl View {
    fn cursor_cell(&self, grid: Grid) -> usize {
        self.cursor.unwrap_or(grid.middle())
    }

    fn source(&self, grid: Grid) -> usize {
        self.source.unwrap_or(grid.middle())
    }

    /// Tatham's `UI` record.
    pub fn record(&self, grid: Grid) -> String {
        format!("O{};C{}", grid.notation(self.origin), grid.notation(self.source(grid)))
    }

    /// The tiles with all their grid lines.
    pub fn covered(&self, position: &Position, tile: i32) -> Rect {
        <Self as engine::View<_>>::size(position, tile).rect().inset(BORDER)
    }
}

/// Each tile ends in a grid line, which takes no clicks.
#[derive(Clone, Copy)]
struct Layout {
    tiling: Tiling,
    line: i32,
    origin: (usize, usize),
}

impl Layout {
    fn new(position: &Position, view: &View, tile: i32) -> Self {
        let (grid, line) = (position.plan.grid, (tile + 47) / 48);
        Self { tiling: Tiling { grid, border: BORDER + line, tile }, line, origin: grid.place(view.origin) }
    }

    fn rect(self, cell: usize) -> Rect {
        let (grid, (x, y)) = (self.tiling.grid, self.tiling.grid.place(cell));
        let (x, y) = ((x + grid.width - self.origin.0) % grid.width, (y + grid.height - self.origin.1) % grid.height);
        self.tiling.tile_at(x as i32, y as i32)
    }

    /// What lies between a tile's grid lines.
    fn face(self, cell: usize) -> Rect {
        let rect = self.rect(cell);
        Rect { w: rect.w - self.line, h: rect.h - self.line, ..rect }
    }

    fn cell_at(self, at: Point) -> Option<usize> {
        let grid = self.tiling.grid;
        let (x, y) = grid.place(self.tiling.cell_at(at)?);
        let cell = grid.cell((x + self.origin.0) % grid.width, (y + self.origin.1) % grid.height)?;
        self.face(cell).contains(at).then_some(cell)
    }
}

fn act(position: &Position, cell: usize, action: Action, context: &mut InputContext<Move>) {
    if action == Action::ToggleLock || !position.locked[cell] {
        context.play((cell, action));
    }
}

fn jumble(position: &Position, view: &mut View) -> Move {
    view.jumbles = view.jumbles.wrapping_add(1);
    let mut random = Random::new(&format!("{} [{}]", view.jumbles, joined(&position.tiles, ", ")));
    let free = (0..position.tiles.len()).filter(|&cell| !position.locked[cell]);
    let turns = free.filter_map(|cell| Some((cell, Action::turning(random.below(4) as u8)?)));
    Parts { tag: Some("J"), parts: turns.collect() }
}

fn key(position: &Position, view: &mut View, stroke: Keystroke, context: &mut InputContext<Move>) -> bool {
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
            (view.cursor, view.shown) = (Some(step(view.cursor_cell(grid))), true);
        }
        return true;
    }
    let action = match (stroke.key, stroke.letter()) {
        (Key::Enter, _) | (_, Some('a')) => Action::Anticlockwise,
        (_, Some('f')) => Action::HalfTurn,
        (_, Some('d')) => Action::Clockwise,
        (_, Some('s' | ' ')) => Action::ToggleLock,
        (_, Some('j')) => {
            context.play(jumble(position, view));
            return true;
        }
        _ => return false,
    };
    view.shown = true;
    act(position, view.cursor_cell(grid), action, context);
    true
}

fn faulty_arms(position: &Position) -> Vec<Arms> {
    let mut faulty: Vec<Arms> = (0..position.tiles.len()).map(|cell| position.loose_ends(cell)).collect();
    for (cell, side) in position.plan.loops(&position.tiles).into_iter().flatten() {
        faulty[cell] |= 1 << side;
        faulty[position.plan.next[cell][side]] |= 1 << opposite(side);
    }
    faulty
}

/// In the corners of a locked tile, where no wire runs.
fn draw_rivets(canvas: &mut Canvas, face: Rect, colour: Colour) {
    let ((x, y), side) = (face.middle(), face.w as f32);
    for (across, down) in [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)] {
        canvas.disc((x + across * side * 0.36, y + down * side * 0.36), side * 0.045, colour);
    }
}

/// A tile cannot be turned on paper, so it is shown small in a corner, and the pencil draws it again from the dot in
/// the middle. One that is locked, or part of the solution, is drawn there already.
fn draw_printed(canvas: &mut Canvas, position: &Position, layout: Layout, &Scene { tile, theme, .. }: &Scene) {
    let (&Theme { ink, error, surface: paper, .. }, is_solved) = (theme, position.is_solved());
    let areas = (0..position.tiles.len()).map(|cell| layout.face(cell).inset(-layout.line));
    areas.clone().for_each(|area| canvas.frame(area, layout.line, theme.line));
    for (cell, area) in areas.enumerate() {
        let arms = position.tiles[cell];
        let piece = Piece { arms, faulty: 0, powered: false, source: false, wire: ink, error, ink, paper };
        if is_solved || position.locked[cell] {
            piece.draw(canvas, area, 0.0);
        } else {
            let corner = Rect::new(area.x + tile / 12, area.y + tile / 12, tile * 3 / 10, tile * 3 / 10);
            Piece { powered: true, ..piece }.draw(canvas, corner, 0.0);
            canvas.disc(area.middle(), tile as f32 * 0.035, theme.line);
        }
        draw_walls(canvas, area, position.plan.walls[cell], tile, layout.line, ink);
    }
}

/// A way for a tile to lie.
pub fn token(_: &Position, claim: &Claim, side: i32, theme: &Theme) -> Option<Image> {
    let (arms, size, &Theme { ink, error, surface, .. }) = (claim.value.parse().ok()?, Size::new(side, side), theme);
    let piece = Piece { arms, faulty: 0, powered: true, source: false, wire: ink, error, ink, paper: surface };
    Some(Image::drawn(size, |canvas| piece.draw(canvas, size.rect(), 0.0)))
}

impl engine::View<Position> for View {
    fn size(position: &Position, tile: i32) -> Size {
        let layout = Layout::new(position, &Self::default(), tile);
        layout.tiling.canvas(-layout.line)
    }

    fn targets(&self, position: &Position, tile: i32) -> Vec<Target> {
        let (grid, layout) = (position.plan.grid, Layout::new(position, self, tile));
        let target =
            |cell| Target { shape: Shape::Face(layout.face(cell)), ..Target::new(grid.name(cell), layout.rect(cell)) };
        (0..grid.area()).map(target).collect()
    }

    fn arrangement(&self) -> Option<usize> {
        Some(self.origin)
    }

    fn cursor(&self, position: &Position) -> Option<Cursor> {
        self.shown.then(|| Cursor::at(position.plan.grid.name(self.cursor_cell(position.plan.grid))))
    }

    fn input(&mut self, position: &Position, input: &Input, context: &mut InputContext<Move>) -> bool {
        let (at, action) = match *input {
            Input::Key(stroke) => return key(position, self, stroke, context),
            Input::Press { button, at, held, .. } if button == Button::Middle || held.shift => (at, Action::ToggleLock),
            Input::Press { button: Button::Left, at, .. } => (at, Action::Anticlockwise),
            Input::Press { at, .. } => (at, Action::Clockwise),
            _ => return false,
        };
        self.shown = false;
        if let Some(cell) = Layout::new(position, self, context.tile).cell_at(at) {
            act(position, cell, action, context);
        }
        true
    }

    fn follow(&mut self, before: &Position, after: &Position) {
        self.lag.resize(after.turns.len(), 0.0);
        for ((lag, before), after) in self.lag.iter_mut().zip(&before.turns).zip(&after.turns) {
            *lag = (*lag + [0.0, 1.0, 2.0, -1.0][usize::from(after.wrapping_sub(*before) % 4)]).clamp(-3.0, 3.0);
        }
    }

    fn advance(&mut self, _: &Position, time: Time) -> Wake {
        let left = (-time.seconds / EASING_SECONDS).exp();
        self.lag.iter_mut().for_each(|lag| *lag = if (*lag * left).abs() < 0.01 { 0.0 } else { *lag * left });
        if self.lag.iter().all(|&lag| lag == 0.0) {
            self.lag.clear();
        }
        Wake::while_moving(!self.lag.is_empty())
    }

    fn draw(&self, position: &Position, scene: &Scene, canvas: &mut Canvas) {
        let (layout, theme, plan) = (Layout::new(position, self, scene.tile), scene.theme, &position.plan);
        if theme.paper {
            return draw_printed(canvas, position, layout, scene);
        }
        let (cells, source) = (0..position.tiles.len(), self.source(plan.grid));
        let area = |cell| layout.face(cell).inset(-layout.line);
        let shaded = theme.surface.mix(theme.ink, if theme.surface.is_dark() { 0.16 } else { 0.12 });
        canvas.frame(self.covered(position, scene.tile), layout.line, theme.line);
        for cell in cells.clone() {
            canvas.fill(layout.face(cell), if position.locked[cell] { shaded } else { theme.surface });
            canvas.fill_around(layout.rect(cell), layout.face(cell), theme.line);
            if position.locked[cell] {
                draw_rivets(canvas, layout.face(cell), theme.muted);
            }
        }
        if self.shown {
            let face = layout.face(self.cursor_cell(plan.grid));
            canvas.fill(face, theme.accent.faded(0.15));
            canvas.frame(face, (scene.tile / 12).max(2), theme.accent);
        }
        let powered = plan.powered(&position.tiles, source);
        let faulty = if scene.settings.flag(&SHOW_ERRORS) { faulty_arms(position) } else { vec![0; cells.len()] };
        for cell in cells.clone() {
            let piece = Piece {
                arms: position.tiles[cell],
                faulty: faulty[cell],
                powered: powered[cell],
                source: cell == source,
                wire: if powered[cell] { theme.accent } else { theme.muted },
                error: theme.error,
                ink: theme.ink,
                paper: theme.surface,
            };
            let area = area(cell);
            match self.lag.get(cell).filter(|&&lag| lag != 0.0) {
                Some(&lag) => piece.draw(canvas, area, lag),
                None => draw_sprite(canvas, area, piece, |canvas, area| piece.draw(canvas, area, 0.0)),
            }
        }
        cells.for_each(|cell| draw_walls(canvas, area(cell), plan.walls[cell], scene.tile, layout.line, theme.ink));
    }

    fn save(&self, position: &Position) -> Option<String> {
        let grid = position.plan.grid;
        (self.origin != 0 || self.source(grid) != grid.middle()).then(|| self.record(grid))
    }

    fn restore(position: &Position, saved: &str) -> Option<Self> {
        let (origin, source) = saved.strip_prefix('O')?.split_once(";C")?;
        let [origin, source] = [origin, source].map(|text| position.plan.grid.read_cell(&mut Scanner::new(text)));
        Some(Self { origin: origin.filter(|_| position.plan.wraps).unwrap_or(0), source, ..Self::default() })
    }
}
