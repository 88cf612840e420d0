//! Where the parts of the board lie, and how each is drawn.

use kit::prelude::*;

use super::rules::{Archipelago, Position};

pub fn tiling(chart: &Archipelago, tile: i32) -> Tiling {
    Tiling { grid: chart.grid, border: tile / 2, tile }
}

/// The water of a span, `breadth` pixels wide.
pub fn span_rect(chart: &Archipelago, span: usize, tile: i32, breadth: i32) -> Rect {
    let [first, last] = chart.spans[span].ends.map(|end| tiling(chart, tile).rect(chart.islands[end].cell));
    let margin = (tile - breadth) / 2;
    if chart.spans[span].across {
        Rect::new(first.right(), first.y + margin, last.x - first.right(), breadth)
    } else {
        Rect::new(first.x + margin, first.bottom(), breadth, last.y - first.bottom())
    }
}

/// A stripe of a span from the middle of one island to the other's, `offset` from its middle line.
pub fn stripe(chart: &Archipelago, span: usize, tile: i32, breadth: i32, offset: i32) -> Rect {
    let water = span_rect(chart, span, tile, breadth);
    if chart.spans[span].across {
        water.padded(-tile / 2, 0).moved(0, offset)
    } else {
        water.padded(0, -tile / 2).moved(offset, 0)
    }
}

fn dashes(canvas: &mut Canvas, mut rect: Rect, dash: i32, gap: i32, colour: Colour) {
    let cut = if rect.w > rect.h { Rect::cut_left } else { Rect::cut_top };
    while rect.w > 0 && rect.h > 0 {
        canvas.fill(cut(&mut rect, dash), colour);
        cut(&mut rect, gap);
    }
}

/// Bridges that break a rule are themselves broken.
pub fn draw_bridges(
    canvas: &mut Canvas,
    chart: &Archipelago,
    span: usize,
    tile: i32,
    count: i32,
    broken: bool,
    ink: Colour,
) {
    let breadth = ((tile + 4) / if count > 2 { 16 } else { 12 }).max(1);
    let pitch = breadth + (if count > 2 { tile / 11 } else { tile / 7 }).max(1);
    for index in 0..count {
        let rect = stripe(chart, span, tile, breadth, index * pitch - (count - 1) * pitch / 2);
        if broken { dashes(canvas, rect, 3 * breadth, breadth, ink) } else { canvas.fill(rect, ink) }
    }
}

/// The cross stands near an end, on a dotted line, so that it is plain which of two crossing spans it bars.
pub fn draw_bar(canvas: &mut Canvas, chart: &Archipelago, span: usize, tile: i32, colour: Colour) {
    let (dot, size, water) = ((tile / 24).max(1), tile as f32, span_rect(chart, span, tile, tile));
    dashes(canvas, stripe(chart, span, tile, dot, 0), dot, 2 * dot, colour.faded(0.5));
    let (x, y) = water.middle();
    let spot =
        if chart.spans[span].across { (water.x as f32 + size * 0.2, y) } else { (x, water.y as f32 + size * 0.2) };
    canvas.cross(spot, size * 0.11, (size * 0.06).max(1.2), colour);
}

/// So many bridges, lying as the span does. That it cannot have none is shown by the ghost of a bridge.
pub fn token(_: &Position, claim: &Claim, side: i32, theme: &Theme) -> Option<Image> {
    let TargetId::Span([(row, _), (other_row, _)]) = claim.target else { return None };
    let count: i32 = claim.value.parse().ok().filter(|&count| count > 0)?;
    let (breadth, inset) = ((side / if count > 2 { 12 } else { 8 }).max(1), side / 8);
    Some(Image::drawn(Size::new(side, side), |canvas| {
        let pitch = (3 * breadth).min(side / (count + 1)).max(2);
        for index in 0..count {
            let (start, length) = ((side - breadth - (count - 1) * pitch) / 2 + index * pitch, side - 2 * inset);
            let (across, down) = (Rect::new(inset, start, length, breadth), Rect::new(start, inset, breadth, length));
            canvas.fill(if row == other_row { across } else { down }, theme.ink);
        }
    }))
}

pub fn draw_island(canvas: &mut Canvas, area: Rect, number: u8, bold: bool, [ground, rim, ink]: [Colour; 3]) {
    draw_sprite(canvas, area, (number, bold, ground, rim, ink), |canvas, area| {
        let (middle, radius) = (area.middle(), area.w as f32 / 2.0 - 0.5);
        canvas.disc(middle, radius, rim);
        canvas.disc(middle, radius - (radius / if bold { 8.0 } else { 12.0 }).max(1.0), ground);
        let (font, size) = (if bold { Font::bold } else { Font::regular }, if number > 9 { 0.95 } else { 1.2 });
        canvas.centred_text(&number.to_string(), middle, font(radius * size), ink);
    });
}

/// Dots in open water lead the eye along rows and columns.
pub fn draw_sea(position: &Position, tile: i32, theme: &Theme, canvas: &mut Canvas) {
    let chart = &position.chart;
    let (tiling, dot) = (tiling(chart, tile), (tile / 16).max(1));
    let sea = if theme.surface.is_dark() { theme.background } else { theme.surface }
        .mix(theme.accent, if theme.mono { 0.0 } else { 0.08 });
    canvas.rounded(tiling.bounds().inset(-tile / 4), tile as f32 / 3.0, sea);
    let mut open = vec![true; chart.grid.area()];
    let built = (0..chart.spans.len()).filter(|&span| position.bridges[span] > 0);
    built.flat_map(|span| chart.water(span)).for_each(|cell| open[cell] = false);
    for cell in (0..open.len()).filter(|&cell| open[cell]) {
        let spot = tiling.rect(cell).inset((tile - dot) / 2);
        canvas.fill(Rect { w: dot, h: dot, ..spot }, sea.mix(theme.ink, 0.22));
    }
}
