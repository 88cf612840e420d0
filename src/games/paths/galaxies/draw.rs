//! Where the parts of the board lie, and how dots and arrows are drawn.

use kit::edges::EdgeTiling;
use kit::prelude::*;

use super::rules::Position;
use super::sky::Dot;

pub fn layout(position: &Position, tile: i32) -> EdgeTiling<'_> {
    EdgeTiling::new(position.edges(), tile, tile)
}

pub fn dot_area(layout: EdgeTiling, dot: Dot) -> Rect {
    layout.site((dot.x, dot.y)).inset(-(layout.tiling.tile / 4))
}

/// A dot is a ring round a star, which goes out when its region is finished. A black one is solid.
fn draw_dot(canvas: &mut Canvas, area: Rect, dot: Dot, is_finished: bool, theme: &Theme) {
    let rim = if is_finished { theme.muted.mix(theme.surface, 0.25) } else { theme.ink };
    let (body, star) = if dot.is_black { (theme.ink, theme.surface) } else { (theme.surface, theme.ink) };
    draw_sprite(canvas, area, (rim, body, star, is_finished), |canvas, area| {
        let ((x, y), radius) = (area.middle(), area.w as f32 / 2.0);
        canvas.disc((x, y), radius, rim);
        canvas.disc((x, y), radius - (radius / if is_finished { 8.0 } else { 5.0 }).max(1.0), body);
        let (far, near) = (radius * 0.62, radius * 0.17);
        let half = [(0.0, -far), (near, -near), (far, 0.0), (near, near)];
        let outline = [1.0, -1.0].map(|turn: f32| half.map(|(dx, dy): Spot| (x + turn * dx, y + turn * dy)));
        if !is_finished {
            canvas.polygon(outline.as_flattened(), star);
        }
    });
}

/// An arrow in a square, which points along `way`. One that is cut off from its dot is on a solid disc.
pub fn draw_arrow(canvas: &mut Canvas, area: Rect, way: Spot, is_cut_off: bool, theme: &Theme) {
    let degrees = way.1.atan2(way.0).to_degrees().round() as i32;
    let colour = if is_cut_off { theme.surface } else { theme.accent };
    draw_sprite(canvas, area, (degrees, colour, theme.error), |canvas, area| {
        let ((x, y), side, (sin, cos)) = (area.middle(), area.w as f32, (degrees as f32).to_radians().sin_cos());
        let at = |along: f32, across: f32| {
            (x + side * (along * cos - across * sin), y + side * (along * sin + across * cos))
        };
        if is_cut_off {
            canvas.disc((x, y), side * 0.33, theme.error);
        }
        canvas.line(&[at(-0.19, 0.0), at(0.08, 0.0)], (side / 20.0).max(1.0), colour);
        canvas.polygon(&[at(0.23, 0.0), at(0.02, 0.12), at(0.02, -0.12)], colour);
    });
}

pub fn way(from: Rect, to: Rect) -> Spot {
    (to.middle().0 - from.middle().0, to.middle().1 - from.middle().1)
}

pub fn draw_board(canvas: &mut Canvas, position: &Position, scene: &Scene) {
    let (layout, sky, survey, theme) = (layout(position, scene.tile), &position.sky, position.survey(), scene.theme);
    let (grid, show_errors) = (layout.edges.grid, scene.settings.flag(&SHOW_ERRORS));
    let is_finished = |cell| show_errors && survey.is_finished(cell);
    layout.draw_ground(canvas, survey, scene, |_| true);
    // The regions of black dots make a picture.
    for &dot in sky.dots.iter().filter(|&&dot| dot.is_black && is_finished(dot.home(grid))) {
        for &cell in &survey.regions.cells[survey.regions.of[dot.home(grid)]] {
            canvas.fill(layout.tiling.rect(cell), theme.surface.mix(theme.ink, 0.6));
        }
    }
    for cell in (0..grid.area()).filter(|&cell| !is_finished(cell)) {
        let Some(dot) = position.arrows[cell] else { continue };
        let area = layout.tiling.interior(cell);
        draw_arrow(
            canvas,
            area,
            way(area, dot_area(layout, sky.dots[dot])),
            show_errors && position.is_cut_off(cell),
            theme,
        );
    }
    layout.draw_lines(canvas, &survey.strays, scene, |edge| position.lines[edge]);
    for &dot in &sky.dots {
        draw_dot(canvas, dot_area(layout, dot), dot, is_finished(dot.home(grid)), theme);
    }
}
