//! Slant as text: parameters, descriptions, moves, the board and its broken rules.

use std::sync::Arc;

use base::error::Fallible;
use base::words::{counted, quoted};
use engine::{Form, Report};
use kit::phrases::{all_of, joined};
use kit::runs::{List, Numerals};
use kit::{Grid, Scanner};

use super::ladder::Level;
use super::rules::{ClueStatus, Clues, Lattice, Position, Slash};

pub const SIDES: std::ops::RangeInclusive<usize> = 2..=100;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Params {
    pub grid: Grid,
    pub level: Level,
}

impl Params {
    pub fn parse(text: &str) -> Fallible<Self> {
        let mut scanner = Scanner::new(text);
        let grid = scanner.grid(SIDES)?;
        let level = Level::ALL[scanner.difficulty("eh")?.unwrap_or(0)];
        scanner.end_of_params("8x8de")?;
        Ok(Self { grid, level })
    }

    pub fn text(self, form: Form) -> String {
        let level = if form == Form::Short { "" } else { ["de", "dh"][self.level as usize] };
        format!("{}x{}{level}", self.grid.width, self.grid.height)
    }
}

pub fn start(grid: Grid, description: &str) -> Fallible<Position> {
    let lattice = Lattice::new(grid);
    let list = List { numerals: Numerals::Single, range: 0..=4, length: lattice.points.area(), noun: "grid points" };
    let numbers = list.read(description)?.into_iter().map(|number| number.map(|number| number as u8)).collect();
    Ok(Position { clues: Arc::new(Clues { lattice, numbers }), cells: vec![None; grid.area()] })
}

pub fn entry(grid: Grid, cell: usize, slash: Option<Slash>) -> String {
    format!("{}{}", slash.map_or('C', Slash::sign), grid.notation(cell))
}

pub fn solving_move(grid: Grid, filling: &[Option<Slash>]) -> String {
    format!("S;{}", joined(filling.iter().enumerate().map(|(cell, &slash)| entry(grid, cell, slash)), ";"))
}

fn read_entry(grid: Grid, text: &str) -> Option<(usize, Option<Slash>)> {
    let mut scanner = Scanner::new(text);
    let slash = match scanner.character()? {
        'C' => None,
        sign => Some(Slash::BOTH.into_iter().find(|slash| slash.sign() == sign)?),
    };
    grid.read_cell(&mut scanner).filter(|_| scanner.is_done()).map(|cell| (cell, slash))
}

pub fn apply(position: &mut Position, notation: &str) -> Fallible<()> {
    let grid = position.lattice().cells;
    for part in notation.strip_suffix(';').unwrap_or(notation).split(';').filter(|&part| part != "S") {
        let (cell, slash) = read_entry(grid, part).ok_or_else(|| {
            let (part, right, bottom) = (quoted(part), grid.width - 1, grid.height - 1);
            format!("{part} is not a move: write \\x,y or /x,y or Cx,y with x from 0 to {right}, y from 0 to {bottom}")
        })?;
        position.cells[cell] = slash;
    }
    Ok(())
}

pub fn text(position: &Position) -> String {
    let Lattice { cells, points, .. } = position.lattice();
    let mut cell_rows = position.cells.chunks(cells.width);
    let mut text = String::new();
    for numbers in position.clues.numbers.chunks(points.width) {
        text += &joined(numbers.iter().map(|number| number.map_or('+', |number| char::from(b'0' + number))), "-");
        text.push('\n');
        if let Some(row) = cell_rows.next() {
            text.extend(row.iter().flat_map(|slash| ['|', slash.map_or(' ', Slash::sign)]));
            text += "|\n";
        }
    }
    text
}

fn clue_error(position: &Position, point: usize, number: u8, status: ClueStatus) -> Option<String> {
    let lattice = position.lattice();
    let cells_with = |wanted: fn(Slash) -> Slash| {
        let spokes = lattice.spokes(point).filter(|&(cell, slash)| position.cells[cell] == Some(wanted(slash)));
        lattice.cells.names(spokes.map(|(cell, _)| cell))
    };
    let fault = match status {
        ClueStatus::Open | ClueStatus::Met => return None,
        ClueStatus::TooMany => {
            let touching = cells_with(|slash| slash);
            format!("has {}, from {}", counted(touching.len(), "line"), all_of(touching))
        }
        ClueStatus::TooFew => match cells_with(Slash::other) {
            away if away.is_empty() => "has too few cells round it".to_owned(),
            away => format!("cannot get enough lines with {} turned away", all_of(away)),
        },
    };
    Some(format!("the {number} at {} {fault}", lattice.point_name(point)))
}

pub fn report(position: &Position) -> Report {
    let lattice = position.lattice();
    let clues = position.statuses().filter_map(|(point, number, status)| clue_error(position, point, number, status));
    let loops = lattice.loops(&position.cells).into_iter();
    let loops = loops.map(|cells| format!("{} form a loop", all_of(lattice.cells.names(cells))));
    Report {
        cells: joined(position.cells.iter().map(|slash| slash.map_or('.', Slash::sign)), ","),
        marks: String::new(),
        errors: clues.chain(loops).collect(),
    }
}
