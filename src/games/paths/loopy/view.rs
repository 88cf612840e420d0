//! Loopy on the screen: its targets, input and frames.

use engine::Shape;
use kit::prelude::*;

use super::draw::{cross_out, draw_disc, draw_lines, draw_number, pixels, shade_inside, tiling, widened};
use super::lattice::{Lattice, Mark};
use super::rules::{Move, Position};
use super::stroke::{Stroke, clicked};

/// A click is placed in twentieths of a cell, as in Tatham's program, so that near-ties fall the same way.
const STEPS: i32 = 20;

#[derive(Clone, Default)]
pub struct View {
    /// The cursor's dot, in half cells from the top left one.
    cursor: (usize, usize),
    shown: bool,
    hover: Option<usize>,
    stroke: Option<Stroke>,
}

impl View {
    fn dot(&self, lattice: Lattice) -> usize {
        lattice.site(self.cursor.0, self.cursor.1)
    }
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

fn toggle(position: &Position, edge: usize, button: Button, context: &mut InputContext<Move>) {
    context.play((edge, clicked(position.marks[edge], button)));
}

fn key(position: &Position, view: &mut View, stroke: Keystroke, context: &mut InputContext<Move>) -> bool {
    let Some(direction) = Direction::of_arrow(stroke.key) else { return false };
    let lattice = position.lattice();
    let dot = view.dot(lattice);
    let edge = lattice.around(dot)[direction as usize];
    view.shown = true;
    if lattice.holds(edge) && stroke.held.ctrl {
        toggle(position, edge, Button::Right, context);
    } else if lattice.holds(edge) {
        if stroke.held.shift {
            toggle(position, edge, Button::Left, context);
        }
        view.cursor = lattice.place(2 * edge - dot);
    }
    true
}

impl engine::View<Position> for View {
    fn size(position: &Position, tile: i32) -> Size {
        tiling(position.lattice(), tile).canvas(1)
    }

    /// An edge's box is the part of it where a click cannot mean another edge.
    fn targets(&self, position: &Position, tile: i32) -> Vec<Target> {
        let lattice = position.lattice();
        let target = |site, rect| Target::new(lattice.name(site), rect);
        let edge = |edge| {
            let rect = pixels(lattice, edge, tile);
            let grown = |along: i32, across: i32| match lattice.is_in_a_row_of_dots(edge) {
                true => Rect::new(rect.x + along, rect.y - across, rect.w - 2 * along, rect.h + 2 * across),
                false => Rect::new(rect.x - across, rect.y + along, rect.w + 2 * across, rect.h - 2 * along),
            };
            Target { shape: Shape::Face(grown(tile / 16, tile / 5)), ..target(edge, grown(tile / 4, tile / 6)) }
        };
        let fixed = |site, inset| Target { clickable: false, ..target(site, pixels(lattice, site, tile).inset(inset)) };
        let faces = lattice.faces().map(|face| fixed(face, tile / 8));
        let dots = lattice.dots().map(|dot| Target { shape: Shape::Round, ..fixed(dot, -(tile / 4)) });
        lattice.edges().map(edge).chain(faces).chain(dots).collect()
    }

    fn cursor(&self, position: &Position) -> Option<Cursor> {
        self.shown.then(|| Cursor::at(position.lattice().name(self.dot(position.lattice()))))
    }

    fn input(&mut self, position: &Position, input: &Input, context: &mut InputContext<Move>) -> bool {
        let (lattice, tile) = (position.lattice(), context.tile);
        let edge_at = |at| Self::size(position, tile).rect().contains(at).then(|| edge_at(lattice, at, tile)).flatten();
        match (input, &mut self.stroke) {
            (Input::Key(Keystroke { key: Key::Escape, .. }), Some(_)) => self.stroke = None,
            (&Input::Key(stroke), _) => return key(position, self, stroke, context),
            (&Input::Motion(at), Some(stroke)) => return stroke.extend(lattice, at, tile),
            (&Input::Motion(at), None) => return std::mem::replace(&mut self.hover, edge_at(at)) != self.hover,
            (&Input::Press { button, at, .. }, _) if context.comforts => {
                self.stroke = Some(Stroke::new(lattice, button, at, tile, edge_at(at)));
                (self.shown, self.hover) = (false, None);
            }
            (&Input::Press { button, at, .. }, _) => {
                let Some(edge) = edge_at(at) else { return false };
                self.shown = false;
                toggle(position, edge, button, context);
            }
            (&Input::Release { button, at, .. }, Some(stroke)) if button == stroke.button() => {
                context.play_all(stroke.changes(position));
                (self.stroke, self.hover) = (None, edge_at(at));
            }
            _ => return false,
        }
        true
    }

    fn draw(&self, played: &Position, scene: &Scene, canvas: &mut Canvas) {
        // A drag shows what its release would leave.
        let mut dragged = played.clone();
        let changes = self.stroke.as_ref().and_then(|stroke| stroke.changes(played));
        changes.iter().flat_map(|step| &step.parts).for_each(|&(edge, mark)| dragged.marks[edge] = mark);
        let (position, lattice, theme, tile) = (&dragged, played.lattice(), scene.theme, scene.tile);
        let (show_errors, is_solved) = (scene.settings.flag(&SHOW_ERRORS), changes.is_none() && played.is_solved());
        let pixels = |site| pixels(lattice, site, tile);
        let bounds = tiling(lattice, tile).bounds();
        let paper = Rect { w: bounds.w + 1, h: bounds.h + 1, ..bounds }.inset(-(tile / 4));
        canvas.rounded(paper, tile as f32 / 5.0, theme.surface);
        if is_solved {
            shade_inside(position, scene, canvas);
        }
        if let Some(edge) = self.hover {
            let halo = widened(pixels(edge), tile / 7);
            canvas.rounded(halo, tile as f32 / 7.0, theme.accent.faded(0.22));
        }
        for edge in lattice.edges().filter(|_| !is_solved) {
            match position.marks[edge] {
                Mark::Unknown => canvas.fill(widened(pixels(edge), tile / 128), theme.surface.mix(theme.line, 0.7)),
                Mark::Cross => cross_out(canvas, pixels(edge), tile, theme.muted.mix(theme.surface, 0.2)),
                Mark::Line => {}
            }
        }
        for dot in lattice.dots().filter(|&dot| !is_solved && position.count(dot, Mark::Line) == 0) {
            draw_disc(canvas, pixels(dot).inset(-((tile + 24) / 40)), theme.muted.mix(theme.surface, 0.25));
        }
        let early = if show_errors { position.early_loops().concat() } else { Vec::new() };
        draw_lines(position, &early, scene, canvas);
        for dot in position.broken_dots().filter(|_| show_errors) {
            draw_disc(canvas, pixels(dot).inset(-(tile / 6)), theme.error);
        }
        for &(face, number) in &position.clues.numbers {
            let status = if show_errors { position.status(face, number) } else { ClueStatus::Open };
            draw_number(canvas, pixels(face), number, status, theme);
        }
        if self.shown {
            let dot = self.dot(lattice);
            canvas.disc(pixels(dot).middle(), tile as f32 / 4.0, theme.accent.faded(0.18));
            canvas.circle(pixels(dot).middle(), tile as f32 / 4.0, (tile as f32 / 18.0).max(1.0), theme.accent);
        }
    }
}
