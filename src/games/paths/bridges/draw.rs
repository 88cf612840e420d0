//! The look of Bridges. A complete island fades, a locked one is shaded, and a broken one is a solid disc.

use base::config::common::SHOW_ERRORS;
use engine::Scene;
use paint::{Canvas, Colour, Font, Image, Rect, Theme};

use super::rules::{Chart, Fault, Position};
use super::view::{View, next_count, span_rect, tiling};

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

/// A stripe of a span from the middle of one island to the other's, `offset` from its middle line.
fn stripe(chart: &Chart, span: usize, tile: i32, breadth: i32, offset: i32) -> Rect {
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
fn draw_bridges(canvas: &mut Canvas, chart: &Chart, span: usize, tile: i32, count: i32, broken: bool, colour: Colour) {
    let breadth = ((tile + 4) / if count > 2 { 16 } else { 12 }).max(1);
    let pitch = breadth + (if count > 2 { tile / 11 } else { tile / 7 }).max(1);
    for index in 0..count {
        let rect = stripe(chart, span, tile, breadth, index * pitch - (count - 1) * pitch / 2);
        if broken { dashes(canvas, rect, 3 * breadth, breadth, colour) } else { canvas.fill(rect, colour) }
    }
}

/// The cross stands near an end, on a dotted line, so that it is plain which of two crossing spans it bars.
fn draw_bar(canvas: &mut Canvas, chart: &Chart, span: usize, tile: i32, colour: Colour) {
    let (dot, size, water) = ((tile / 24).max(1), tile as f32, span_rect(chart, span, tile, tile));
    dashes(canvas, stripe(chart, span, tile, dot, 0), dot, 2 * dot, colour.faded(0.5));
    let ((x, y), reach) = (water.middle(), size * 0.11);
    let (x, y) =
        if chart.spans[span].across { (water.x as f32 + size * 0.2, y) } else { (x, water.y as f32 + size * 0.2) };
    for slope in [reach, -reach] {
        canvas.line(&[(x - reach, y - slope), (x + reach, y + slope)], (size * 0.06).max(1.2), colour);
    }
}

fn draw_island(canvas: &mut Canvas, area: Rect, number: u8, bold: bool, [ground, rim, ink]: [Colour; 3]) {
    let sprite = Image::cached((number, bold, ground, rim, ink), area.size(), |canvas| {
        let (middle, radius) = (area.size().rect().middle(), area.w as f32 / 2.0 - 0.5);
        canvas.disc(middle, radius, rim);
        canvas.disc(middle, radius - (radius / if bold { 8.0 } else { 12.0 }).max(1.0), ground);
        let (font, size) = (if bold { Font::bold } else { Font::regular }, if number > 9 { 0.95 } else { 1.2 });
        canvas.centred_text(&number.to_string(), middle, font(radius * size), ink);
    });
    canvas.image(&sprite, area.corner());
}

fn draw_spans(position: &Position, view: &View, scene: &Scene, broken: &[bool], canvas: &mut Canvas) {
    let (chart, tile, theme) = (&*position.chart, scene.tile, scene.theme);
    for (span, &broken) in broken.iter().enumerate() {
        let (mut count, mut barred) = (position.bridges[span], position.is_barred(span));
        // A drag shows what its release would leave.
        if let Some(drag) = view.drag.filter(|drag| drag.aim == Some(span)) {
            canvas.fill(stripe(chart, span, tile, tile - tile / 7 * 2, 0), theme.accent.faded(0.16));
            if drag.barring { barred ^= true } else { count = next_count(position, span) }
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

/// Dots in open water lead the eye along rows and columns.
fn draw_sea(position: &Position, tile: i32, theme: &Theme, canvas: &mut Canvas) {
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

pub fn draw(position: &Position, view: &View, scene: &Scene, canvas: &mut Canvas) {
    let (chart, theme, size) = (&*position.chart, scene.theme, scene.tile as f32);
    let show_errors = scene.settings.flag(&SHOW_ERRORS);
    let (broken_islands, broken_spans) = blamed(position, if show_errors { position.faults() } else { Vec::new() });
    draw_sea(position, scene.tile, theme, canvas);
    draw_spans(position, view, scene, &broken_spans, canvas);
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
    if let Some(island) = view.drag.map(|drag| drag.island).or(view.shown.then_some(view.cursor)) {
        let ((x, y), width) = (area(island).middle(), (size * 0.09).max(2.0));
        canvas.circle((x, y), size * 0.56 + width / 2.0, width, theme.accent);
        for (dx, dy) in [(1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0)].into_iter().filter(|_| view.armed.is_some())
        {
            let spot = |out: f32, aside: f32| (x + (dx * out + dy * aside) * size, y + (dy * out + dx * aside) * size);
            canvas.polygon(&[spot(0.95, 0.0), spot(0.72, 0.2), spot(0.72, -0.2)], theme.accent);
        }
    }
}
