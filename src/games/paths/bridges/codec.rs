//! Bridges as text: parameters, descriptions, moves, the board and its broken rules.

use std::ops::RangeInclusive;

use base::error::{Fallible, error};
use base::words::{counted, quoted};
use engine::{Form, Report};
use kit::phrases::{all_of, joined};
use kit::{Grid, Scanner, runs};

use super::ladder::LEVELS;
use super::rules::{Chart, Fault, Limits, Position};

pub const SIDES: RangeInclusive<usize> = 3..=100;
pub const ISLAND_PERCENTS: RangeInclusive<usize> = 1..=30;
pub const EXPANSIONS: RangeInclusive<usize> = 0..=100;
pub const MOST_BRIDGES: RangeInclusive<usize> = 1..=4;

/// The numbers from 1, as descriptions give them.
const NUMERALS: &str = "123456789ABCDEFG";

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Params {
    pub grid: Grid,
    pub limits: Limits,
    pub island_percent: usize,
    /// How often in a hundred a new bridge reaches as far as it can.
    pub expansion: usize,
    pub level: usize,
}

impl Params {
    pub fn parse(text: &str) -> Fallible<Self> {
        let mut scanner = Scanner::new(text);
        let grid = scanner.grid(SIDES)?;
        let island_percent = scanner.option('i', ISLAND_PERCENTS, "the percentage of islands")?.unwrap_or(30);
        let expansion = scanner.option('e', EXPANSIONS, "the expansion")?.unwrap_or(10);
        let most = scanner.option('m', MOST_BRIDGES, "the most bridges between two islands")?.unwrap_or(2) as u8;
        let limits = Limits { most, loops: !scanner.eat('L') };
        let level = scanner.difficulty(LEVELS.letters)?.unwrap_or(0);
        scanner.end_of_params("7x7i30e10m2d0")?;
        Ok(Self { grid, limits, island_percent, expansion, level })
    }

    pub fn text(self, form: Form) -> String {
        let size = self.grid.text();
        let limits = format!("m{}{}", self.limits.most, if self.limits.loops { "" } else { "L" });
        match form {
            Form::Short => size + &limits,
            _ => format!("{size}i{}e{}{limits}{}", self.island_percent, self.expansion, LEVELS.code(self.level)),
        }
    }
}

pub fn start(params: &Params, description: &str) -> Fallible<Position> {
    let number = |sign| NUMERALS.find(sign).map(|index| index as u8 + 1);
    let cells = runs::read_signs(description, params.grid.area(), number)?;
    let chart = Chart::new(params.grid, params.limits, (0..cells.len()).filter(|&cell| cells[cell].is_some()));
    if chart.islands.len() < 2 {
        return Err(error!("the description needs at least two islands"));
    }
    if let Some(span) = (0..chart.spans.len()).find(|&span| chart.water(span).next().is_none()) {
        return Err(error!("the islands at {} touch", all_of(chart.spans[span].ends.map(|end| chart.name(end)))));
    }
    Ok(Position::new(chart, &cells.into_iter().flatten().collect::<Vec<u8>>()))
}

fn on_grid<T: Clone>(chart: &Chart, water: T, island: impl Fn(usize) -> T) -> Vec<T> {
    let mut cells = vec![water; chart.grid.area()];
    chart.islands.iter().enumerate().for_each(|(index, one)| cells[one.cell] = island(index));
    cells
}

pub fn description(chart: &Chart, numbers: &[u8]) -> String {
    runs::write_signs(on_grid(chart, None, |island| NUMERALS.chars().nth(usize::from(numbers[island]) - 1)))
}

fn places(chart: &Chart, span: usize, from: usize) -> String {
    [from, chart.far_end(span, from)].map(|end| chart.grid.notation(chart.islands[end].cell)).join(",")
}

pub fn building(chart: &Chart, span: usize, from: usize, count: u8) -> String {
    format!("L{},{count}", places(chart, span, from))
}

pub fn barring(chart: &Chart, span: usize, from: usize) -> String {
    format!("N{}", places(chart, span, from))
}

pub fn locking(chart: &Chart, island: usize) -> String {
    format!("M{}", chart.grid.notation(chart.islands[island].cell))
}

/// The moves that give a span that many bridges, and take away a mark that says otherwise.
pub fn setting(position: &Position, span: usize, count: u8) -> impl Iterator<Item = String> + use<> {
    let (chart, from) = (&position.chart, position.chart.spans[span].ends[0]);
    let unbar = (count > 0 && position.barred[span]).then(|| barring(chart, span, from));
    unbar.into_iter().chain((count != position.bridges[span]).then(|| building(chart, span, from, count)))
}

/// Bridges come down before others go up, since Tatham's program cannot hold two that cross.
pub fn solving_move(position: &Position, solution: &[u8]) -> String {
    let (empty, built): (Vec<usize>, Vec<usize>) = (0..solution.len()).partition(|&span| solution[span] == 0);
    let moves = empty.into_iter().chain(built).flat_map(|span| setting(position, span, solution[span]));
    joined(std::iter::once("S".to_owned()).chain(moves), ";")
}

fn apply_part(position: &mut Position, text: &str) -> Fallible<()> {
    let (chart, mut scanner) = (&position.chart, Scanner::new(text));
    let letter = scanner.character();
    let numbers: Option<Vec<usize>> = scanner.rest().split(',').take(6).map(|number| number.parse().ok()).collect();
    let island = |x: usize, y: usize| {
        let island = chart.grid.cell(x, y).and_then(|cell| chart.island_at(cell));
        island.ok_or_else(|| error!("there is no island at {x},{y}, counting columns and rows from 0"))
    };
    let span = |from: usize, to: usize| {
        let span = chart.spans_of(from).find(|&span| chart.far_end(span, from) == to);
        span.ok_or_else(|| error!("{} and {} do not face each other", chart.name(from), chart.name(to)))
    };
    match (letter, numbers.as_deref()) {
        (Some('M'), Some(&[x, y])) => position.locked[island(x, y)?] ^= true,
        (Some('N'), Some(&[x, y, to_x, to_y])) => position.barred[span(island(x, y)?, island(to_x, to_y)?)?] ^= true,
        (Some('L'), Some(&[x, y, to_x, to_y, count])) if count <= chart.limits.most.into() => {
            position.bridges[span(island(x, y)?, island(to_x, to_y)?)?] = count as u8;
        }
        _ => return Err(error!("write Lx1,y1,x2,y2,n with n from 0 to {}, Nx1,y1,x2,y2 or Mx,y", chart.limits.most)),
    }
    Ok(())
}

pub fn apply(position: &mut Position, notation: &str) -> Fallible<()> {
    for part in notation.strip_suffix(';').unwrap_or(notation).split(';').filter(|&part| part != "S") {
        apply_part(position, part).map_err(|why| why.at(format!("{} is not a move", quoted(part))))?;
    }
    Ok(())
}

/// As Tatham's, in which the characters after `9` stand for 10 to 16.
pub fn text(position: &Position) -> String {
    let chart = &position.chart;
    let mut cells = on_grid(chart, '.', |island| char::from(b'0' + position.numbers[island]));
    for (span, &count) in position.bridges.iter().enumerate().filter(|&(_, &count)| count > 0) {
        let signs = if chart.spans[span].across { ['-', '='] } else { ['|', '"'] };
        chart.water(span).for_each(|cell| cells[cell] = signs[usize::from(count > 1)]);
    }
    cells.chunks(chart.grid.width).flat_map(|row| row.iter().chain(&['\n'])).collect()
}

fn fault_text(position: &Position, fault: Fault) -> String {
    let chart = &position.chart;
    let clue = |island: usize| format!("the {} at {}", position.numbers[island], chart.name(island));
    let spans = |spans: &[usize]| all_of(spans.iter().map(|&span| chart.span_name(span)));
    let has = |island| counted(chart.total(&position.bridges, island).into(), "bridge");
    match fault {
        Fault::TooMany(island) => format!("{} has {}", clue(island), has(island)),
        Fault::TooFew(island) if position.locked[island] => format!("{} is locked with {}", clue(island), has(island)),
        Fault::TooFew(island) => format!("{} has no room for enough bridges", clue(island)),
        Fault::CutOff(group) => {
            format!("{} are cut off from the rest", all_of(group.iter().map(|&one| chart.name(one))))
        }
        Fault::Loop(round) => format!("{} form a loop", spans(&round)),
        Fault::Crossing(pair) => format!("{} cross", spans(&pair)),
    }
}

pub fn report(position: &Position) -> Report {
    let chart = &position.chart;
    let spans = (0..chart.spans.len()).filter(|&span| position.bridges[span] > 0 || position.barred[span]);
    let spans = spans.map(|span| format!("{}={}", chart.span_name(span), position.bridges[span]));
    let locks = (0..chart.islands.len()).filter(|&one| position.locked[one]).map(|one| chart.name(one) + "=locked");
    Report {
        cells: joined(on_grid(chart, 0, |island| position.numbers[island]), ","),
        marks: joined(spans.chain(locks), " "),
        errors: position.faults().into_iter().map(|fault| fault_text(position, fault)).collect(),
    }
}
