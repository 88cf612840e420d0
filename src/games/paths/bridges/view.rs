//! Bridges on the screen: its targets, input and frames.

use engine::Shape;
use kit::prelude::*;

use super::draw::{draw_bar, draw_bridges, draw_island, draw_sea, span_rect, stripe, tiling};
use super::rules::{Archipelago, Change, Fault, Move, Position, Way};
use super::water::{clicked, next_count, span_at};

/// A bridge or a mark that is being drawn out from an island.
#[derive(Clone, Copy)]
struct Drag {
    island: usize,
    barring: bool,
    /// The span that a release would change.
    aim: Option<usize>,
    /// It has left its island, so a release is no longer a click.
    moved: bool,
}

#[derive(Clone, Default)]
pub struct View {
    /// An island.
    cursor: usize,
    shown: bool,
    /// The next arrow builds, or if this holds true, bars.
    armed: Option<bool>,
    drag: Option<Drag>,
    /// Spans that can still take a bridge are traced.
    guides: bool,
    /// The span that a click would change.
    hover: Option<usize>,
}

/// The span that way from an island, if the player may change it.
fn aim(position: &Position, island: usize, direction: Direction, barring: bool) -> Option<usize> {
    let span = position.chart.islands[island].spans[direction as usize]?;
    let allowed =
        if barring { position.bridges[span] == 0 && !position.is_frozen(span) } else { position.is_open(span) };
    allowed.then_some(span)
}

fn reach(position: &Position, from: usize, direction: Direction, barring: bool, context: &mut InputContext<Move>) {
    if let Some(span) = aim(position, from, direction, barring) {
        let way = Way { span, from };
        context.play(if barring { Change::ToggleBar(way) } else { Change::Build(way, next_count(position, span)) });
    }
}

/// Each other island, and how far it lies to the right and below.
fn offsets(chart: &Archipelago, from: usize) -> impl Iterator<Item = (usize, i32, i32)> {
    let place = |island: usize| chart.grid.place(chart.islands[island].cell);
    let (x, y) = place(from);
    let others = (0..chart.islands.len()).filter(move |&island| island != from);
    others.map(move |island| (island, place(island).0 as i32 - x as i32, place(island).1 as i32 - y as i32))
}

/// The island most nearly in line, within 45 degrees. Opposite arrows break ties opposite ways, so that one undoes
/// the other.
fn next_island(chart: &Archipelago, from: usize, direction: Direction) -> Option<usize> {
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

fn key(position: &Position, view: &mut View, stroke: Keystroke, context: &mut InputContext<Move>) -> bool {
    let (chart, held) = (&position.chart, stroke.held);
    if let Some(direction) = Direction::of_arrow(stroke.key) {
        (view.shown, view.hover) = (true, None);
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
            context.play(Change::ToggleLock(view.cursor));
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
fn heading(chart: &Archipelago, island: usize, at: Point, tile: i32) -> Option<Direction> {
    let home = tiling(chart, tile).rect(chart.islands[island].cell);
    let (dx, dy) = (at.x.saturating_sub(home.centre().x), at.y.saturating_sub(home.centre().y));
    match (dx.unsigned_abs() < dy.unsigned_abs(), dx < 0, dy < 0) {
        _ if home.contains(at) => None,
        (true, _, up) => Some(if up { Direction::Up } else { Direction::Down }),
        (false, left, _) => Some(if left { Direction::Left } else { Direction::Right }),
    }
}

/// Which islands and which spans break a rule.
fn blamed(position: &Position, faults: Vec<Fault>) -> (Vec<bool>, Vec<bool>) {
    let (mut islands, mut spans) = (vec![false; position.numbers.len()], vec![false; position.bridges.len()]);
    for fault in faults {
        match fault {
            Fault::TooMany(island) | Fault::TooFew(island) => islands[island] = true,
            Fault::CutOff(group) => group.into_iter().for_each(|island| islands[island] = true),
            Fault::Loop(round) => round.into_iter().for_each(|span| spans[span] = true),
            Fault::Crossing(pair) => pair.into_iter().for_each(|span| spans[span] = true),
        }
    }
    (islands, spans)
}

fn draw_spans(position: &Position, view: &View, scene: &Scene, broken: &[bool], canvas: &mut Canvas) {
    let (chart, tile, theme) = (&*position.chart, scene.tile, scene.theme);
    for (span, &broken) in broken.iter().enumerate() {
        let (mut count, mut barred) = (position.bridges[span], position.is_barred(span));
        // A drag shows what its release would leave.
        if let Some(drag) = view.drag.filter(|drag| drag.aim == Some(span)) {
            canvas.fill(stripe(chart, span, tile, tile - tile / 7 * 2, 0), theme.accent.faded(0.16));
            if drag.barring { barred ^= true } else { count = next_count(position, span) }
        } else if view.hover == Some(span) {
            canvas.fill(stripe(chart, span, tile, tile - tile / 4 * 2, 0), theme.accent.faded(0.14));
        } else if view.guides && count == 0 && position.is_open(span) {
            canvas.fill(stripe(chart, span, tile, (tile / 24).max(1), 0), theme.line);
        }
        if barred {
            draw_bar(canvas, chart, span, tile, theme.muted);
        }
        let colour = if position.is_frozen(span) { theme.muted } else { theme.accent };
        draw_bridges(canvas, chart, span, tile, count.into(), broken, if broken { theme.error } else { colour });
    }
}

impl engine::View<Position> for View {
    fn size(position: &Position, tile: i32) -> Size {
        tiling(&position.chart, tile).canvas(0)
    }

    /// Water is listed too, since a drag may end on it.
    fn targets(&self, Position { chart, .. }: &Position, tile: i32) -> Vec<Target> {
        let mut targets = tiling(chart, tile).targets();
        // Marks stand clear of an island's own rim.
        for island in &chart.islands {
            targets[island.cell].shape = Shape::Face(targets[island.cell].rect.inset(-(tile / 8)));
        }
        let water = |span| span_rect(chart, span, tile, tile - tile / 8 * 2);
        let span = |span| Target { clickable: false, ..Target::new(chart.span_name(span), water(span)) };
        targets.extend((0..chart.spans.len()).map(span));
        targets
    }

    fn cursor(&self, position: &Position) -> Option<Cursor> {
        self.shown.then(|| Cursor::at(position.chart.name(self.cursor)))
    }

    fn input(&mut self, position: &Position, input: &Input, context: &mut InputContext<Move>) -> bool {
        let chart = &position.chart;
        let (tile, comforts) = (context.tile, context.comforts);
        let span_at = |at| comforts.then(|| span_at(position, at, tile)).flatten();
        match (input, self.drag) {
            (&Input::Key(stroke), _) => return key(position, self, stroke, context),
            (&Input::Press { button: button @ (Button::Left | Button::Right), at, .. }, _) => {
                let Some(cell) = tiling(chart, context.tile).cell_at(at) else { return false };
                let barring = button == Button::Right;
                self.drag = chart.island_at(cell).map(|island| Drag { island, barring, aim: None, moved: false });
                (self.shown, self.armed, self.hover) = (false, None, span_at(at));
                context.play_all(self.hover.map(|span| clicked(position, span, button)));
            }
            (&Input::Motion(at), None) => return std::mem::replace(&mut self.hover, span_at(at)) != self.hover,
            (&Input::Motion(at), Some(drag)) => {
                let direction = heading(chart, drag.island, at, context.tile);
                let aim = direction.and_then(|direction| aim(position, drag.island, direction, drag.barring));
                self.drag = Some(Drag { aim, moved: drag.moved || direction.is_some(), ..drag });
                return aim != drag.aim;
            }
            (&Input::Release { button: Button::Left | Button::Right, at, .. }, Some(drag)) => {
                self.drag = None;
                match heading(chart, drag.island, at, context.tile) {
                    Some(direction) => reach(position, drag.island, direction, drag.barring, context),
                    None if drag.moved => {}
                    None => context.play(Change::ToggleLock(drag.island)),
                }
            }
            _ => return false,
        }
        true
    }

    /// A complete island fades, a locked one is shaded, and a broken one is a solid disc.
    fn draw(&self, position: &Position, scene: &Scene, canvas: &mut Canvas) {
        let (chart, theme, size) = (&*position.chart, scene.theme, scene.tile as f32);
        let show_errors = scene.settings.flag(&SHOW_ERRORS);
        let (broken_islands, broken_spans) = blamed(position, if show_errors { position.faults() } else { Vec::new() });
        draw_sea(position, scene.tile, theme, canvas);
        draw_spans(position, self, scene, &broken_spans, canvas);
        let area = |island: usize| tiling(chart, scene.tile).rect(chart.islands[island].cell);
        for (island, &number) in position.numbers.iter().enumerate() {
            let ground = theme.surface.mix(theme.ink, if position.locked[island] { 0.16 } else { 0.0 });
            let complete = show_errors && position.missing(island) == 0 && !broken_islands[island];
            let colours = match (broken_islands[island], complete) {
                (true, _) => [theme.error, theme.error, theme.surface],
                (_, true) => [ground, theme.muted.mix(theme.surface, 0.35), theme.muted],
                _ => [ground, theme.ink, theme.ink],
            };
            draw_island(canvas, area(island), number, !complete, colours);
        }
        if let Some(island) = self.drag.map(|drag| drag.island).or(self.shown.then_some(self.cursor)) {
            let ((x, y), width) = (area(island).middle(), (size * 0.09).max(2.0));
            canvas.circle((x, y), size * 0.56 + width / 2.0, width, theme.accent);
            let ways = [(1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0)];
            for (dx, dy) in ways.into_iter().filter(|_| self.armed.is_some()) {
                let spot =
                    |out: f32, aside: f32| (x + (dx * out + dy * aside) * size, y + (dy * out + dx * aside) * size);
                canvas.polygon(&[spot(0.95, 0.0), spot(0.72, 0.2), spot(0.72, -0.2)], theme.accent);
            }
        }
    }
}
