//! Clicks on the water between two islands.

use kit::prelude::*;

use super::draw::span_rect;
use super::rules::{Change, Position};

/// The span that a click there would change. Of two that cross, it is the one with bridges, or else the nearer.
pub fn span_at(position: &Position, at: Point, tile: i32) -> Option<usize> {
    let chart = &position.chart;
    let water = |span| span_rect(chart, span, tile, tile);
    let aside = |span: usize| {
        let middle = water(span).centre();
        if chart.spans[span].across { at.y.abs_diff(middle.y) } else { at.x.abs_diff(middle.x) }
    };
    let is_live = |&span: &usize| {
        !position.is_frozen(span) && (position.bridges[span] > 0 || !chart.is_crossed(&position.bridges, span))
    };
    let there = (0..chart.spans.len()).filter(|&span| water(span).contains(at));
    there.filter(is_live).min_by_key(|&span| aside(span))
}

/// The left button adds a bridge, and the right takes one away or bars the span. Either lifts a bar.
pub fn clicked(position: &Position, span: usize, button: Button) -> Change {
    let (way, count) = (position.chart.way(span), position.bridges[span]);
    match button {
        _ if position.is_barred(span) => Change::ToggleBar(way),
        Button::Right if count == 0 => Change::ToggleBar(way),
        Button::Right => Change::Build(way, count - 1),
        _ => Change::Build(way, next_count(position, span)),
    }
}

/// One more bridge, or none after the most.
pub fn next_count(position: &Position, span: usize) -> u8 {
    (position.bridges[span] + 1) % (position.chart.limits.most + 1)
}
