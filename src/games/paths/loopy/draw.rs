//! Loopy as drawn. Lines are whole pixels wide, and round where they meet.

use base::config::common::SHOW_ERRORS;
use engine::Scene;
use paint::{Canvas, Colour, Font, Image, Rect, Theme};

use super::lattice::Mark;
use super::rules::{ClueStatus, Position};
use super::view::{View, pixels, tiling};

/// An edge's pixels made `reach` wider on each side.
fn widened(rect: Rect, reach: i32) -> Rect {
    if rect.w > rect.h { rect.padded(0, -reach) } else { rect.padded(-reach, 0) }
}

fn draw_disc(canvas: &mut Canvas, area: Rect, colour: Colour) {
    let sprite = Image::cached(colour, area.size(), |canvas| {
        canvas.disc(area.size().rect().middle(), area.w as f32 / 2.0, colour);
    });
    canvas.image(&sprite, area.corner());
}

fn draw_cross(canvas: &mut Canvas, edge: Rect, tile: i32, colour: Colour) {
    let area = Rect::new(edge.centre().x, edge.centre().y, 1, 1).inset(-(tile / 8).max(2));
    let sprite = Image::cached((colour, tile), area.size(), |canvas| {
        let width = (tile as f32 / 26.0).max(1.0);
        let (near, far) = (width * 1.4, area.w as f32 - width * 1.4);
        canvas.line(&[(near, near), (far, far)], width, colour);
        canvas.line(&[(near, far), (far, near)], width, colour);
    });
    canvas.image(&sprite, area.corner());
}

/// A broken number is a solid disc, and one that is met fades.
fn draw_number(canvas: &mut Canvas, area: Rect, number: u8, status: ClueStatus, theme: &Theme) {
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
fn shade_inside(position: &Position, scene: &Scene, canvas: &mut Canvas) {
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
fn draw_lines(position: &Position, early: &[usize], scene: &Scene, canvas: &mut Canvas) {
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

pub fn draw(position: &Position, view: &View, scene: &Scene, canvas: &mut Canvas) {
    let (lattice, theme, tile) = (position.lattice(), scene.theme, scene.tile);
    let (show_errors, is_solved) = (scene.settings.flag(&SHOW_ERRORS), position.is_solved());
    let pixels = |site| pixels(lattice, site, tile);
    let bounds = tiling(lattice, tile).bounds();
    canvas.rounded(
        Rect { w: bounds.w + 1, h: bounds.h + 1, ..bounds }.inset(-(tile / 4)),
        tile as f32 / 5.0,
        theme.surface,
    );
    if is_solved {
        shade_inside(position, scene, canvas);
    }
    if let Some(edge) = view.hover {
        let halo = widened(pixels(edge), tile / 7);
        canvas.rounded(halo, tile as f32 / 7.0, theme.accent.faded(0.22));
    }
    for edge in lattice.edges().filter(|_| !is_solved) {
        match position.marks[edge] {
            Mark::Unknown => canvas.fill(widened(pixels(edge), tile / 128), theme.surface.mix(theme.line, 0.7)),
            Mark::Cross => draw_cross(canvas, pixels(edge), tile, theme.muted.mix(theme.surface, 0.2)),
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
    if let Some(dot) = view.cursor(lattice) {
        canvas.disc(pixels(dot).middle(), tile as f32 / 4.0, theme.accent.faded(0.18));
        canvas.circle(pixels(dot).middle(), tile as f32 / 4.0, (tile as f32 / 18.0).max(1.0), theme.accent);
    }
}
