//! Bridges as text: descriptions, moves and the board.

use std::sync::Arc;

use kit::prelude::*;

use super::params::Params;
use super::rules::{Archipelago, Change, Move, Position, Way};

/// The numbers from 1, as descriptions give them.
const NUMERALS: &str = "123456789ABCDEFG";

pub fn on_grid<T: Clone>(chart: &Archipelago, water: T, island: impl Fn(usize) -> T) -> Vec<T> {
    let mut cells = vec![water; chart.grid.area()];
    chart.islands.iter().enumerate().for_each(|(index, one)| cells[one.cell] = island(index));
    cells
}

pub fn description(chart: &Archipelago, numbers: &[u8]) -> String {
    runs::write_signs(on_grid(chart, None, |island| NUMERALS.chars().nth(usize::from(numbers[island]) - 1)))
}

fn read_change(chart: &Archipelago, text: &str) -> Fallible<Change> {
    let mut scanner = Scanner::new(text);
    let letter = scanner.character();
    let numbers: Option<Vec<usize>> = scanner.rest().split(',').take(6).map(|number| number.parse().ok()).collect();
    let island = |x: usize, y: usize| {
        let cell = chart.grid.cell(x, y).ok_or_else(|| error!("write {}", chart.grid.ranges()))?;
        chart.island_at(cell).ok_or_else(|| error!("there is no island at {}", chart.grid.name(cell)))
    };
    let way = |from: usize, to: usize| {
        let way = chart.spans_of(from).find(|&span| chart.far_end(span, from) == to).map(|span| Way { span, from });
        way.ok_or_else(|| error!("{} and {} do not face each other", chart.name(from), chart.name(to)))
    };
    match (letter, numbers.as_deref()) {
        (Some('M'), Some(&[x, y])) => Ok(Change::ToggleLock(island(x, y)?)),
        (Some('N'), Some(&[x, y, to_x, to_y])) => Ok(Change::ToggleBar(way(island(x, y)?, island(to_x, to_y)?)?)),
        (Some('L'), Some(&[x, y, to_x, to_y, count])) if count <= chart.limits.most.into() => {
            Ok(Change::Build(way(island(x, y)?, island(to_x, to_y)?)?, count as u8))
        }
        _ => Err(error!("write Lx1,y1,x2,y2,n with n from 0 to {}, Nx1,y1,x2,y2 or Mx,y", chart.limits.most)),
    }
}

impl Position {
    /// Each cell as in Tatham's text, in which the characters after `9` stand for 10 to 16.
    pub fn signs(&self) -> Vec<char> {
        let chart = &self.chart;
        let mut cells = on_grid(chart, '.', |island| char::from(b'0' + self.numbers[island]));
        for (span, &count) in self.bridges.iter().enumerate().filter(|&(_, &count)| count > 0) {
            let signs = if chart.spans[span].across { ['-', '='] } else { ['|', '"'] };
            chart.water(span).for_each(|cell| cells[cell] = signs[usize::from(count > 1)]);
        }
        cells
    }
}

impl Codec for Position {
    type Params = Params;

    fn start(params: &Params, description: &str) -> Fallible<Self> {
        let number = |sign| NUMERALS.find(sign).map(|index| index as u8 + 1);
        let cells = runs::read_signs(description, params.grid.area(), number)?;
        let chart =
            Archipelago::new(params.grid, params.limits, (0..cells.len()).filter(|&cell| cells[cell].is_some()));
        if chart.islands.len() < 2 {
            return Err(error!("the description needs at least two islands"));
        }
        if let Some(span) = (0..chart.spans.len()).find(|&span| chart.water(span).next().is_none()) {
            return Err(error!("the islands at {} touch", all_of(chart.spans[span].ends.map(|end| chart.name(end)))));
        }
        let (bridges, barred) = (vec![0; chart.spans.len()], vec![false; chart.spans.len()]);
        let locked = vec![false; chart.islands.len()];
        Ok(Self { chart: Arc::new(chart), numbers: cells.into_iter().flatten().collect(), bridges, barred, locked })
    }

    fn read_move(&self, notation: &str) -> Fallible<Move> {
        Parts::read(notation, &["S"], |part| {
            read_change(&self.chart, part).map_err(|why| why.at(format!("{} is not a move", quoted(part))))
        })
    }

    fn write_move(&self, step: &Move) -> String {
        let place = |island: usize| self.chart.grid.notation(self.chart.islands[island].cell);
        let places = |Way { span, from }| [from, self.chart.far_end(span, from)].map(place).join(",");
        step.write(|&change| match change {
            Change::Build(way, count) => format!("L{},{count}", places(way)),
            Change::ToggleBar(way) => format!("N{}", places(way)),
            Change::ToggleLock(island) => format!("M{}", place(island)),
        })
    }

    fn text(&self) -> String {
        self.signs().chunks(self.chart.grid.width).flat_map(|row| row.iter().chain(&['\n'])).collect()
    }

    fn cells(&self) -> String {
        joined(on_grid(&self.chart, 0, |island| self.numbers[island]), ",")
    }

    fn marks(&self) -> String {
        let spans = (0..self.bridges.len()).filter(|&span| self.bridges[span] > 0 || self.barred[span]);
        let spans = spans.map(|span| format!("{}={}", self.chart.span_name(span), self.bridges[span]));
        joined(spans.chain(self.locked_islands().map(|island| format!("{}=locked", self.chart.name(island)))), " ")
    }
}
