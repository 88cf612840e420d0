//! Net's look. A live wire is thick and its ends are filled; a wire that breaks a rule is a double line.

use std::f32::consts::FRAC_PI_2;

use base::config::common::SHOW_ERRORS;
use engine::Scene;
use paint::{Canvas, Colour, Image, Rect};

use super::rules::{Arms, Position, has, opposite, sides};
use super::view::{Layout, View};

const STEPS_IN_A_BEND: usize = 12;

/// All that the drawing of one tile's wires depends on.
#[derive(Clone, Copy, Hash)]
struct Piece {
    arms: Arms,
    faulty: Arms,
    powered: bool,
    source: bool,
    wire: Colour,
    error: Colour,
    ink: Colour,
    paper: Colour,
}

impl Piece {
    /// `area` takes in the grid lines round the tile, so that wires meet across them.
    fn draw(self, canvas: &mut Canvas, area: Rect, lag: f32) {
        let (middle, size) = (area.middle(), area.w as f32);
        // A width as odd or even as the tile's has crisp edges.
        let crisp = |share: f32| (size - 2.0 * (size * (1.0 - share) / 2.0).round()).max(1.0);
        let (thick, width) = (crisp(0.17), crisp(if self.powered { 0.17 } else { 0.09 }));
        let reach = if lag == 0.0 { size / 2.0 } else { (size - width) / 2.0 };
        let towards = |side: usize| {
            let (sine, cosine) = ((side as f32 - lag) * FRAC_PI_2).sin_cos();
            move |(x, y): (f32, f32), by: f32| (x + cosine * by, y - sine * by)
        };
        let bend = (0..4).find(|&side| self.arms == 1 << side | 1 << ((side + 1) % 4)).filter(|_| !self.source);
        // In a bend, each arm curves to meet the other halfway.
        let course = |side: usize| {
            let Some(other) = bend.and(sides(self.arms).find(|&other| other != side)) else {
                return vec![towards(side)(middle, reach), middle];
            };
            let radius = size * 0.3;
            let arc = (0..=STEPS_IN_A_BEND).map(|step| {
                let (sine, cosine) = (step as f32 / STEPS_IN_A_BEND as f32 * FRAC_PI_2 / 2.0).sin_cos();
                towards(other)(towards(side)(middle, radius * (1.0 - sine)), radius * (1.0 - cosine))
            });
            std::iter::once(towards(side)(middle, reach)).chain(arc).collect()
        };
        sides(self.arms & !self.faulty).for_each(|side| canvas.line(&course(side), width, self.wire));
        sides(self.faulty).for_each(|side| canvas.line(&course(side), thick + 2.0, self.error));
        sides(self.faulty).for_each(|side| canvas.line(&course(side), thick * 0.35, self.paper));
        if self.source {
            canvas.rounded(area.inset(area.w * 2 / 9), size * 0.12, self.ink);
            canvas.disc(middle, size * 0.16, self.paper);
            canvas.disc(middle, size * 0.1, self.wire);
        } else if self.arms.is_power_of_two() {
            canvas.disc(middle, size * 0.23, self.wire);
            if !self.powered {
                canvas.disc(middle, size * 0.23 - width * 0.85, self.paper);
            }
        }
    }
}

fn faulty_arms(position: &Position) -> Vec<Arms> {
    let mut faulty: Vec<Arms> = (0..position.tiles.len()).map(|cell| position.loose_ends(cell)).collect();
    for (cell, side) in position.plan.loops(&position.tiles).into_iter().flatten() {
        faulty[cell] |= 1 << side;
        faulty[position.plan.next[cell][side]] |= 1 << opposite(side);
    }
    faulty
}

fn draw_walls(canvas: &mut Canvas, area: Rect, walls: Arms, layout: Layout, colour: Colour) {
    let spread = (layout.tiling.tile / 28).clamp(1, 8);
    for side in (0..4).filter(|&side| has(walls, side)) {
        let cut = [Rect::cut_right, Rect::cut_top, Rect::cut_left, Rect::cut_bottom][side];
        canvas.fill(cut(&mut { area }, layout.line).inset(-spread), colour);
    }
}

/// In the corners of a locked tile, where no wire runs.
fn draw_rivets(canvas: &mut Canvas, face: Rect, colour: Colour) {
    let ((x, y), side) = (face.middle(), face.w as f32);
    for (across, down) in [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)] {
        canvas.disc((x + across * side * 0.36, y + down * side * 0.36), side * 0.045, colour);
    }
}

pub fn draw(position: &Position, view: &View, scene: &Scene, canvas: &mut Canvas) {
    let (layout, theme, plan) = (Layout::new(position, view, scene.tile), scene.theme, &position.plan);
    let (cells, source) = (0..position.tiles.len(), view.source(plan.grid));
    let area = |cell| layout.face(cell).inset(-layout.line);
    let shaded = theme.surface.mix(theme.ink, if theme.surface.is_dark() { 0.16 } else { 0.12 });
    canvas.frame(layout.bounds(), layout.line, theme.line);
    for cell in cells.clone() {
        canvas.fill(layout.face(cell), if position.locked[cell] { shaded } else { theme.surface });
        canvas.fill_around(layout.rect(cell), layout.face(cell), theme.line);
        if position.locked[cell] {
            draw_rivets(canvas, layout.face(cell), theme.muted);
        }
    }
    if view.shown {
        let face = layout.face(view.cursor(plan.grid));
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
        match view.lag.get(cell).filter(|&&lag| lag != 0.0) {
            Some(&lag) => piece.draw(canvas, area, lag),
            None => {
                let sprite = Image::cached(piece, area.size(), |canvas| piece.draw(canvas, area.size().rect(), 0.0));
                canvas.image(&sprite, area.corner());
            }
        }
    }
    cells.for_each(|cell| draw_walls(canvas, area(cell), plan.walls[cell], layout, theme.ink));
}
