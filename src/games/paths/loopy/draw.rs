//! Where the parts of the board lie, and how each is drawn. Lines are whole pixels wide, and round where they meet.

use kit::prelude::*;

use super::lattice::{Lattice, Mark};
use super::rules::Position;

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

/// An edge's pixels made `reach` wider on each side.
pub fn widened(rect: Rect, reach: i32) -> Rect {
    if rect.w > rect.h { rect.padded(0, -reach) } else { rect.padded(-reach, 0) }
}

pub fn draw_disc(canvas: &mut Canvas, area: Rect, colour: Colour) {
    draw_sprite(canvas, area, colour, |canvas, area| canvas.disc(area.middle(), area.w as f32 / 2.0, colour));
}

pub fn cross_out(canvas: &mut Canvas, edge: Rect, tile: i32, colour: Colour) {
    let area = Rect::new(edge.centre().x, edge.centre().y, 1, 1).inset(-(tile / 8).max(2));
    draw_sprite(canvas, area, (colour, tile), |canvas, area| {
        let width = (tile as f32 / 26.0).max(1.0);
        let (near, far) = (width * 1.4, area.w as f32 - width * 1.4);
        canvas.line(&[(near, near), (far, far)], width, colour);
        canvas.line(&[(near, far), (far, near)], width, colour);
    });
}

/// A broken number is a solid disc, and one that is met fades.
pub fn draw_number(canvas: &mut Canvas, area: Rect, number: u8, status: ClueStatus, theme: &Theme) {
    let (font, ink): (fn(f32) -> Font, _) = match status {
        ClueStatus::Open => (Font::bold, theme.ink),
        ClueStatus::Met => (Font::regular, theme.muted),
        ClueStatus::TooMany | ClueStatus::TooFew => {
            draw_disc(canvas, area.inset(area.w / 7), theme.error);
            (Font::bold, theme.surface)
        }
    };
    canvas.centred_text(&number.to_string(), area.middle(), font(area.w as f32 * 0.54), ink);
}

/// The inside of the finished loop: every cell with an odd number of lines to its left.
pub fn shade_inside(position: &Position, scene: &Scene, canvas: &mut Canvas) {
    let lattice = position.lattice();
    let mut inside = false;
    for face in lattice.faces() {
        inside = (inside && lattice.place(face).0 > 1) != (position.marks[face - 1] == Mark::Line);
        if inside {
            canvas.fill(pixels(lattice, face, scene.tile).inset(-1), scene.theme.surface.mix(scene.theme.accent, 0.14));
        }
    }
}

/// A loop that closes too soon is drawn as a double line.
pub fn draw_lines(position: &Position, early: &[usize], scene: &Scene, canvas: &mut Canvas) {
    let (lattice, theme, reach) = (position.lattice(), scene.theme, (scene.tile + 12) / 26);
    let mut stroke = |edge: usize, reach: i32, colour| {
        canvas.fill(widened(pixels(lattice, edge, scene.tile), reach), colour);
        for dot in lattice.ends(edge) {
            draw_disc(canvas, pixels(lattice, dot, scene.tile).inset(-reach), colour);
        }
    };
    position.lines().for_each(|edge| stroke(edge, reach, theme.accent));
    early.iter().for_each(|&edge| stroke(edge, reach + 1, theme.error));
    early.iter().for_each(|&edge| stroke(edge, reach / 3, theme.surface));
}
