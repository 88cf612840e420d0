//! Bridges in its targets' names.

use kit::phrases::headed;
use kit::prelude::*;

use super::rules::{Change, Move, Position};

const LEGEND: &str = "\
A number is an island, in [ ] if locked, and . is water. - and | are one bridge, = and \" two or more.
Each island's line lists its spans with their bridges; x is a note that a span has none.
set r1c1-r1c3 2 gives a span two bridges. Its name has the left or upper island first.";

impl Position {
    fn span_value(&self, span: usize) -> String {
        if self.is_barred(span) { "x".to_owned() } else { self.bridges[span].to_string() }
    }

    fn island_line(&self, island: usize) -> String {
        let chart = &self.chart;
        let (name, number, total) = (chart.name(island), self.numbers[island], chart.total(&self.bridges, island));
        let spans = chart.spans_of(island).map(|span| format!("{}={}", chart.span_name(span), self.span_value(span)));
        format!("{name} has {total} of {number}: {}\n", joined(spans, " "))
    }

    fn span_holding(&self, span: usize) -> Holding<Move> {
        let (way, now) = (self.chart.way(span), self.bridges[span]);
        let counts = (0..=self.chart.limits.most).map(|count| (count.to_string(), (count, false)));
        Holding::among(counts.chain([("x".to_owned(), (0, true))]), (now, self.is_barred(span)), |(count, barred)| {
            let bar = (barred != self.barred[span]).then_some(Change::ToggleBar(way));
            [bar.into_iter().chain((count != now).then_some(Change::Build(way, count))).collect::<Move>()]
        })
    }
}

impl Labelled for Position {
    fn board(&self) -> String {
        let (chart, spans) = (&self.chart, 0..self.bridges.len());
        let signs = self.signs();
        let picture = Chart::new(chart.grid, |cell| match chart.island_at(cell) {
            Some(island) if self.locked[island] => format!("[{}]", self.numbers[island]),
            Some(island) => self.numbers[island].to_string(),
            None => signs[cell].to_string(),
        });
        let mut notes: String = (0..self.numbers.len()).map(|island| self.island_line(island)).collect();
        for span in spans.filter(|&span| chart.spans[span].across && !chart.spans[span].crossings.is_empty()) {
            let others = chart.spans[span].crossings.iter().map(|&other| chart.span_name(other));
            notes += &headed(&format!("{} crosses", chart.span_name(span)), others);
        }
        let loops = if chart.limits.loops { "allowed" } else { "forbidden" };
        let most = counted(chart.limits.most.into(), "bridge");
        picture.with_legend(&format!("{notes}A span takes at most {most}. Loops are {loops}.\n{LEGEND}"))
    }

    fn holding(&self, target: &TargetId) -> Option<Holding<Move>> {
        let chart = &self.chart;
        if let &TargetId::Span([(y, x), _]) = target {
            let mut spans = chart.spans_of(chart.island_at(chart.grid.cell(x, y)?)?);
            return spans.find(|&span| chart.span_name(span) == *target).map(|span| self.span_holding(span));
        }
        let island = chart.island_at(chart.grid.named(target)?)?;
        let values = [("unlocked", false), ("locked", true)];
        Some(Holding::among(values, self.locked[island], |_| [Change::ToggleLock(island)]))
    }

    fn spoken(&self, target: &TargetId) -> Option<String> {
        let (holding, chart) = (self.holding(target)?, &self.chart);
        let Some(island) = chart.grid.named(target).and_then(|cell| chart.island_at(cell)) else {
            return Some(match holding.value.parse() {
                Ok(0) => "no bridge".to_owned(),
                Ok(count) => counted(count, "bridge"),
                Err(_) => "barred".to_owned(),
            });
        };
        let lock = if self.locked[island] { ", locked" } else { "" };
        Some(format!("island with {} of {}{lock}", chart.total(&self.bridges, island), self.numbers[island]))
    }
}
