//! How each part of the board is drawn. Lines are whole pixels wide, and round where they meet.

use kit::prelude::*;

use super::layout::Layout;
use super::mark::Mark;
use super::rules::Position;

/// An edge's pixels made `reach` wider on each side.
fn widened(rect: Rect, reach: i32) -> Rect {
    if rect.w > rect.h { rect.padded(0, -reach) } else { rect.padded(-reach, 0) }
}

pub fn draw_disc(canvas: &mut Canvas, area: Rect, colour: Colour) {
    draw_sprite(canvas, area, colour, |canvas, area| canvas.disc(area.middle(), area.w as f32 / 2.0, colour));
}

/// An edge, `reach` pixels wide on each side of its own.
pub fn draw_edge(canvas: &mut Canvas, layout: Layout, edge: usize, reach: i32, colour: Colour) {
    if let Some(rect) = layout.straight(edge) {
        return canvas.fill(widened(rect, reach), colour);
    }
    let [a, b] = layout.ends(edge);
    let area = a.union(b).inset(-reach - 1);
    let ends = [a, b].map(|end| end.moved(-area.x, -area.y));
    draw_sprite(canvas, area, (ends, colour), |canvas, _| {
        canvas.line(&ends.map(Rect::middle), (2 * reach + 1) as f32, colour);
    });
}

/// What shows the edge under the pointer.
pub fn draw_halo(canvas: &mut Canvas, layout: Layout, edge: usize, colour: Colour) {
    match layout.straight(edge).filter(|_| layout.graph.is_square()) {
        Some(rect) => canvas.rounded(widened(rect, layout.tile / 7), layout.tile as f32 / 7.0, colour),
        None => canvas.line(&layout.ends(edge).map(Rect::middle), (layout.tile / 7 * 2 + 1) as f32, colour),
    }
}

pub fn cross_out(canvas: &mut Canvas, middle: Rect, tile: i32, colour: Colour) {
    draw_sprite(canvas, middle.inset(-(tile / 8).max(2)), (colour, tile), |canvas, area| {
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
            draw_disc(canvas, area.inset(if number < 10 { area.w / 7 } else { -area.w / 14 }), theme.error);
            (Font::bold, theme.surface)
        }
    };
    canvas.centred_text(&number.to_string(), area.middle(), font(area.w as f32 * 0.54), ink);
}

/// The faces inside a finished loop: those that cannot be reached from outside without crossing it.
fn inner_faces(position: &Position) -> Vec<usize> {
    let graph = position.graph();
    let mut sides = UnionFind::new(graph.rings.len());
    for face in graph.faces() {
        for edge in graph.around(face).filter(|&edge| position.marks[edge] != Mark::Line) {
            sides.join(face, graph.beyond(face, edge));
        }
    }
    graph.faces().filter(|&face| !sides.together(face, graph.outside())).collect()
}

pub fn shade_inside(position: &Position, layout: Layout, theme: &Theme, canvas: &mut Canvas) {
    let colour = theme.surface.mix(theme.accent, 0.14);
    for face in inner_faces(position) {
        let dots = layout.graph.neighbours(face).map(|dot| layout.dot(dot));
        let area = dots.clone().reduce(Rect::union).unwrap_or_default();
        if layout.graph.is_square() {
            canvas.fill(area, colour);
            continue;
        }
        let (area, count) = (area.inset(-1), layout.graph.rings[face].length());
        let dots: Vec<Rect> = dots.map(|dot| dot.moved(-area.x, -area.y)).collect();
        draw_sprite(canvas, area, (&dots, colour), |canvas, _| {
            let outline: Vec<Spot> = dots.iter().cycle().take(count + 1).map(|dot| dot.middle()).collect();
            canvas.polygon(&outline, colour);
            // This hides the seams between neighbours.
            canvas.line(&outline, 2.0, colour);
        });
    }
}

/// A loop that closes too soon is drawn as a double line.
pub fn draw_lines(position: &Position, early: &[usize], layout: Layout, theme: &Theme, canvas: &mut Canvas) {
    let reach = (layout.tile + 12) / 26;
    let mut stroke = |edge: usize, reach: i32, colour| {
        draw_edge(canvas, layout, edge, reach, colour);
        layout.ends(edge).into_iter().for_each(|dot| draw_disc(canvas, dot.inset(-reach), colour));
    };
    position.lines().for_each(|edge| stroke(edge, reach, theme.accent));
    early.iter().for_each(|&edge| stroke(edge, reach + 1, theme.error));
    early.iter().for_each(|&edge| stroke(edge, reach / 3, theme.surface));
}
