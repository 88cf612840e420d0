//! Cube on the screen: its geometry, input and motion.

use engine::Shape;
use kit::prelude::*;

use super::drawing::{RISE, draw_cell, draw_solid, draw_tally};
use super::floor::Floor;
use super::rules::Position;
use crate::compass::{Heading, draw_arrowhead};
use crate::passage::Passage;

const ROLL_SECONDS: f32 = 0.2;

#[derive(Clone, Default)]
pub struct View {
    /// Where the person's pointer is, in tiles, and the roll that was last shown for it.
    pointer: Option<Spot>,
    offered: Option<Direction>,
    roll: Passage<Roll>,
}

#[derive(Clone)]
struct Roll {
    from: Position,
    edge: usize,
    is_undone: bool,
}

/// In edges, as is the floor's size.
fn margin(floor: Floor) -> f32 {
    [0.5, 0.3, 0.5, 0.8][floor.kind as usize]
}

fn extent(floor: Floor) -> Spot {
    let Grid { width, height } = floor.grid();
    if floor.has_squares() { (width as f32, height as f32) } else { (height as f32, height as f32 * RISE) }
}

/// A cell's middle, rounded as Tatham's program does.
fn pixel(floor: Floor, cell: usize, tile: i32) -> Point {
    let ((x, y), pixels) = (floor.grid().place(cell), |edges: f32| (edges * tile as f32) as i32);
    if floor.has_squares() {
        return Point::new((x as i32 + 1) * tile, (y as i32 + 1) * tile);
    }
    let (half, depth) = (extent(floor).0 / 2.0, if floor.points_down(cell) { 1.0 / 3.0 } else { 2.0 / 3.0 });
    let (across, down) = (pixels((x + 1) as f32 / 2.0 - half), pixels((y as f32 + depth) * RISE));
    Point::new(across + pixels(margin(floor) + half), down + pixels(margin(floor)))
}

/// The roll over the edge that lies towards a pixel, if there is a cell beyond it.
fn towards(position: &Position, at: Point, tile: i32) -> Option<Direction> {
    let (floor, from) = (position.floor, pixel(position.floor, position.cell, tile));
    let (right, down) = (f64::from(at.x) - f64::from(from.x), f64::from(at.y) - f64::from(from.y));
    let is_upright = if floor.has_squares() {
        down.abs() >= right.abs()
    } else {
        (down < 0.0) == floor.points_down(position.cell) && 3.0 * down * down > right * right
    };
    let direction = match is_upright {
        true if down < 0.0 => Direction::Up,
        true => Direction::Down,
        false if right < 0.0 => Direction::Left,
        false => Direction::Right,
    };
    (at != from && floor.roll(position.cell, direction).is_some()).then_some(direction)
}

/// A diagonal means nothing to a cube. On a triangle it crosses the level edge if it goes that way at all.
fn of_heading(position: &Position, heading: Heading) -> Option<Direction> {
    let (right, down) = heading.step();
    let upright = if down < 0 { Direction::Up } else { Direction::Down };
    match (right, down) {
        (0, _) | (_, 0) => Some(Direction::ALL[usize::from(heading.0 / 2)]),
        _ if position.floor.has_squares() => None,
        _ if (down < 0) == position.floor.points_down(position.cell) => Some(upright),
        _ => Some(if right < 0 { Direction::Left } else { Direction::Right }),
    }
}

/// The edge of the one roll that leads from one position to the other.
fn edge_between(from: &Position, to: &Position) -> Option<usize> {
    Direction::ALL.into_iter().find_map(|direction| {
        let mut rolled = from.clone();
        let (edge, _) = from.floor.roll(from.cell, direction)?;
        (rolled.apply(&direction).is_ok() && rolled == *to).then_some(edge)
    })
}

impl View {
    fn offer(&self, position: &Position, tile: i32) -> Option<Direction> {
        let (x, y) = self.pointer?;
        towards(position, Point::new((x * tile as f32).round() as i32, (y * tile as f32).round() as i32), tile)
    }
}

impl engine::View<Position> for View {
    fn size(position: &Position, tile: i32) -> Size {
        let pixels = |edges: f32| ((edges + 2.0 * margin(position.floor)) * tile as f32) as i32;
        Size::new(pixels(extent(position.floor).0), pixels(extent(position.floor).1))
    }

    fn targets(&self, &Position { floor, .. }: &Position, tile: i32) -> Vec<Target> {
        let (reach, shape) = if floor.has_squares() { (tile / 2, Shape::Box) } else { (tile / 4, Shape::Round) };
        let target = |cell| {
            let at = pixel(floor, cell, tile);
            Target {
                shape: shape.clone(),
                ..Target::new(floor.grid().name(cell), Rect::new(at.x, at.y, 0, 0).inset(-reach.max(1)))
            }
        };
        floor.cells().map(target).collect()
    }

    fn input(&mut self, position: &Position, input: &Input, context: &mut InputContext<Direction>) -> bool {
        let (tile, can_roll) = (context.tile, |&way: &Direction| position.floor.roll(position.cell, way).is_some());
        match *input {
            Input::Press { button: Button::Left, at, .. } => context.play_all(towards(position, at, tile)),
            Input::Motion(at) if context.comforts => {
                let is_inside = Self::size(position, tile).rect().contains(at);
                self.pointer = is_inside.then(|| (at.x as f32 / tile as f32, at.y as f32 / tile as f32));
                let offer = self.offer(position, tile);
                return std::mem::replace(&mut self.offered, offer) != offer;
            }
            Input::Key(stroke) => {
                let Some(heading) = Heading::of_key(stroke, context.comforts) else { return false };
                self.pointer = None;
                context.play_all(of_heading(position, heading).filter(can_roll));
            }
            _ => return false,
        }
        true
    }

    fn follow(&mut self, before: &Position, after: &Position) {
        let roll = |from: &Position, to, is_undone| {
            edge_between(from, to).map(|edge| Roll { from: from.clone(), edge, is_undone })
        };
        self.roll = Passage::of(roll(before, after, false).or_else(|| roll(after, before, true)), ROLL_SECONDS);
        self.offered = None;
    }

    fn advance(&mut self, _: &Position, time: Time) -> Wake {
        self.roll.advance(time)
    }

    fn draw_hint(&self, position: &Position, &first: &Direction, scene: &Scene, canvas: &mut Canvas) {
        let Some((_, next)) = position.floor.roll(position.cell, first) else { return };
        let [from, to] = [position.cell, next].map(|cell| pixel(position.floor, cell, scene.tile));
        let along = |share: f32| {
            (from.x as f32 + (to.x - from.x) as f32 * share, from.y as f32 + (to.y - from.y) as f32 * share)
        };
        draw_hint_arrow(along(0.3), along(1.15), scene, canvas);
    }

    fn draw(&self, position: &Position, scene: &Scene, canvas: &mut Canvas) {
        let (floor, tile) = (position.floor, scene.tile);
        let (shown, tilt) = match self.roll.now() {
            Some((roll, share)) => (&roll.from, Some((roll.edge, if roll.is_undone { 1.0 - share } else { share }))),
            None => (position, None),
        };
        for cell in floor.cells() {
            draw_cell(canvas, floor, cell, pixel(floor, cell, tile), shown.paint[cell], scene);
        }
        draw_tally(canvas, shown, Self::size(position, tile), scene);
        let at = pixel(floor, shown.cell, tile);
        draw_solid(canvas, shown, at, tilt, scene);
        let offer = self.offer(position, tile).filter(|_| tilt.is_none());
        if let Some((_, next)) = offer.and_then(|way| floor.roll(position.cell, way)) {
            let to = pixel(floor, next, tile);
            let (middle, right, down) = ((to.x as f32, to.y as f32), (to.x - at.x) as f32, (to.y - at.y) as f32);
            let scale = tile as f32 * 0.11 / right.hypot(down).max(1.0);
            canvas.disc(middle, tile as f32 * 0.18, scene.theme.surface);
            draw_arrowhead(canvas, middle, (right * scale, down * scale), scene.theme.ink);
        }
    }
}
