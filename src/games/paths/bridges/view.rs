//! The geometry and input of Bridges.

use engine::{Button, Input, InputContext, Key, Keystroke, Request, Shape, Target};
use kit::{Direction, Tiling};
use paint::{Point, Rect};

use super::codec::{barring, building, locking};
use super::rules::{Chart, Position};

/// A bridge or a mark that is being drawn out from an island.
#[derive(Clone, Copy)]
pub struct Drag {
    pub island: usize,
    pub barring: bool,
    /// The span that a release would change.
    pub aim: Option<usize>,
    /// It has left its island, so a release is no longer a click.
    moved: bool,
}

#[derive(Clone, Default)]
pub struct View {
    /// An island.
    pub cursor: usize,
    pub shown: bool,
    /// The next arrow builds, or if this holds true, bars.
    pub armed: Option<bool>,
    pub drag: Option<Drag>,
    /// Spans that can still take a bridge are traced.
    pub guides: bool,
}

pub fn tiling(chart: &Chart, tile: i32) -> Tiling {
    Tiling { grid: chart.grid, border: tile / 2, tile }
}

/// The water of a span, `breadth` pixels wide.
pub fn span_rect(chart: &Chart, span: usize, tile: i32, breadth: i32) -> Rect {
    let [first, last] = chart.spans[span].ends.map(|end| tiling(chart, tile).rect(chart.islands[end].cell));
    let margin = (tile - breadth) / 2;
    if chart.spans[span].across {
        Rect::new(first.right(), first.y + margin, last.x - first.right(), breadth)
    } else {
        Rect::new(first.x + margin, first.bottom(), breadth, last.y - first.bottom())
    }
}

/// Water is listed too, since a drag may end on it.
pub fn targets(chart: &Chart, tile: i32) -> Vec<Target> {
    let mut targets = tiling(chart, tile).targets();
    // Marks stand clear of an island's own rim.
    for island in &chart.islands {
        targets[island.cell].shape = Shape::Face(targets[island.cell].rect.inset(-(tile / 8)));
    }
    let span = |span| Target {
        clickable: false,
        ..Target::new(chart.span_name(span), span_rect(chart, span, tile, tile - tile / 8 * 2))
    };
    targets.extend((0..chart.spans.len()).map(span));
    targets
}

/// The span that way from an island, if the player may change it.
fn aim(position: &Position, island: usize, direction: Direction, barring: bool) -> Option<usize> {
    let span = position.chart.islands[island].spans[direction as usize]?;
    let allowed =
        if barring { position.bridges[span] == 0 && !position.is_frozen(span) } else { position.is_open(span) };
    allowed.then_some(span)
}

/// One more bridge, or none after the most.
pub fn next_count(position: &Position, span: usize) -> u8 {
    (position.bridges[span] + 1) % (position.chart.limits.most + 1)
}

fn reach(position: &Position, island: usize, direction: Direction, bar: bool, context: &mut InputContext) {
    let chart = &position.chart;
    if let Some(span) = aim(position, island, direction, bar) {
        context.play(if bar {
            barring(chart, span, island)
        } else {
            building(chart, span, island, next_count(position, span))
        });
    }
}

/// Each other island, and how far it lies to the right and below.
fn offsets(chart: &Chart, from: usize) -> impl Iterator<Item = (usize, i32, i32)> {
    let place = |island: usize| chart.grid.place(chart.islands[island].cell);
    let (x, y) = place(from);
    let others = (0..chart.islands.len()).filter(move |&island| island != from);
    others.map(move |island| (island, place(island).0 as i32 - x as i32, place(island).1 as i32 - y as i32))
}

/// The island most nearly in line, within 45 degrees. Opposite arrows break ties opposite ways, so that one undoes
/// the other.
fn next_island(chart: &Chart, from: usize, direction: Direction) -> Option<usize> {
    let bearings = offsets(chart, from).map(|(island, dx, dy)| {
        let (ahead, aside) = [(-dy, -dx), (dx, dy), (dy, dx), (-dx, -dy)][direction as usize];
        (aside.abs(), ahead, aside, island)
    });
    bearings.filter(|&(off_line, ahead, ..)| off_line <= ahead).min().map(|(.., island)| island)
}

fn nearest_with(position: &Position, from: usize, number: u8) -> Option<usize> {
    let alike = offsets(&position.chart, from).filter(|&(island, ..)| position.numbers[island] == number);
    alike.min_by_key(|&(_, dx, dy)| dx * dx + dy * dy).map(|(island, ..)| island)
}

fn key(position: &Position, view: &mut View, stroke: Keystroke, context: &mut InputContext) -> bool {
    let (chart, held) = (&position.chart, stroke.held);
    if let Some(direction) = Direction::of_arrow(stroke.key) {
        view.shown = true;
        if held.ctrl || held.shift {
            view.armed = Some(!held.ctrl);
        }
        match view.armed {
            // An arrow that points off the board is taken for a slip.
            Some(_) if chart.grid.step(chart.islands[view.cursor].cell, direction).is_none() => {}
            Some(barring) => {
                view.armed = None;
                reach(position, view.cursor, direction, barring, context);
            }
            None => view.cursor = next_island(chart, view.cursor, direction).unwrap_or(view.cursor),
        }
        return true;
    }
    let digit = stroke.letter().and_then(|letter| letter.to_digit(16));
    match (stroke.key, stroke.letter(), digit) {
        (_, Some('g'), _) => view.guides ^= true,
        (_, Some('h'), _) => context.ask(Request::Hint),
        (Key::Escape, ..) if view.armed.is_some() || view.drag.is_some() => (view.armed, view.drag) = (None, None),
        (Key::Enter, ..) | (_, Some(' '), _) | (.., Some(_)) if !view.shown => view.shown = true,
        (Key::Enter, ..) if view.armed.is_none() => view.armed = Some(false),
        (Key::Enter, ..) | (_, Some(' '), _) => {
            view.armed = None;
            context.play(locking(chart, view.cursor));
        }
        (.., Some(digit)) => {
            let number = if digit == 0 { 16 } else { digit as u8 };
            view.cursor = nearest_with(position, view.cursor, number).unwrap_or(view.cursor);
        }
        _ => return false,
    }
    true
}

/// The way that the pointer has gone from an island; nothing while it is still on it.
fn heading(chart: &Chart, island: usize, at: Point, tile: i32) -> Option<Direction> {
    let home = tiling(chart, tile).rect(chart.islands[island].cell);
    let (dx, dy) = (at.x.saturating_sub(home.centre().x), at.y.saturating_sub(home.centre().y));
    match (dx.unsigned_abs() < dy.unsigned_abs(), dx < 0, dy < 0) {
        _ if home.contains(at) => None,
        (true, _, up) => Some(if up { Direction::Up } else { Direction::Down }),
        (false, left, _) => Some(if left { Direction::Left } else { Direction::Right }),
    }
}

pub fn input(position: &Position, view: &mut View, input: &Input, context: &mut InputContext) -> bool {
    let chart = &position.chart;
    match (input, view.drag) {
        (&Input::Key(stroke), _) => return key(position, view, stroke, context),
        (&Input::Press { button: button @ (Button::Left | Button::Right), at, .. }, _) => {
            let Some(cell) = tiling(chart, context.tile).cell_at(at) else { return false };
            let barring = button == Button::Right;
            view.drag = chart.island_at(cell).map(|island| Drag { island, barring, aim: None, moved: false });
            (view.shown, view.armed) = (false, None);
        }
        (&Input::Motion(at), Some(drag)) => {
            let direction = heading(chart, drag.island, at, context.tile);
            let aim = direction.and_then(|direction| aim(position, drag.island, direction, drag.barring));
            view.drag = Some(Drag { aim, moved: drag.moved || direction.is_some(), ..drag });
            return aim != drag.aim;
        }
        (&Input::Release { button: Button::Left | Button::Right, at, .. }, Some(drag)) => {
            view.drag = None;
            match heading(chart, drag.island, at, context.tile) {
                Some(direction) => reach(position, drag.island, direction, drag.barring, context),
                None if drag.moved => {}
                None => context.play(locking(chart, drag.island)),
            }
        }
        _ => return false,
    }
    true
}
