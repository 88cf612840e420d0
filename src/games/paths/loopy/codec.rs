//! Loopy as text: parameters, descriptions, moves, the board and its broken rules.

use std::ops::RangeInclusive;

use base::error::{Fallible, error};
use base::words::{counted, quoted};
use engine::{Form, Report};
use kit::phrases::{all_of, joined, some_of};
use kit::runs::{self, List, Numerals};
use kit::{Grid, Levels, Scanner};

use super::ladder::Level;
use super::lattice::{Lattice, Mark};
use super::rules::{ClueStatus, Clues, Position};
use super::sheet::Sheet;

pub const SIDES: RangeInclusive<usize> = 3..=100;
pub const LEVELS: Levels = Levels { letters: "enth", names: &["Easy", "Normal", "Tricky", "Hard"] };

/// Tatham's other grids, from type 1.
const OTHER_GRIDS: [&str; 15] = [
    "Triangular",
    "Honeycomb",
    "Snub-Square",
    "Cairo",
    "Great-Hexagonal",
    "Octagonal",
    "Kites",
    "Floret",
    "Dodecagonal",
    "Great-Dodecagonal",
    "Penrose (kite/dart)",
    "Penrose (rhombs)",
    "Great-Great-Dodecagonal",
    "Kagome",
    "Compass-Dodecagonal",
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Params {
    pub grid: Grid,
    pub level: Level,
}

impl Params {
    pub fn parse(text: &str) -> Fallible<Self> {
        let mut scanner = Scanner::new(text);
        // Another grid is named as such, whatever its size.
        let grid = scanner.grid(SIDES);
        if scanner.eat('t') {
            let kind = scanner.number().ok_or("t must be followed by the type of grid, which is 0 for squares")?;
            if let Some(other) = kind.checked_sub(1) {
                let name = OTHER_GRIDS.get(other).map_or("an unknown".to_owned(), |name| format!("the {name}"));
                return Err(error!("t{kind} is {name} grid, and only the square grid, t0, is played here"));
            }
        }
        let level = Level::ALL[scanner.difficulty(LEVELS.letters)?.unwrap_or(0)];
        scanner.end_of_params("10x10t0de")?;
        Ok(Self { grid: grid?, level })
    }

    pub fn text(self, form: Form) -> String {
        let level = if form == Form::Short { String::new() } else { LEVELS.code(self.level as usize) };
        format!("{}x{}t0{level}", self.grid.width, self.grid.height)
    }
}

pub fn start(grid: Grid, description: &str) -> Fallible<Position> {
    let lattice = Lattice::new(grid);
    let list = List { numerals: Numerals::Single, range: 0..=4, length: grid.area(), noun: "cells" };
    let numbers = lattice.faces().zip(list.read(description)?).filter_map(|(face, number)| Some((face, number? as u8)));
    Ok(Position::new(Clues::new(lattice, numbers.collect())))
}

pub fn description(sheet: &Sheet) -> String {
    runs::write(sheet.lattice.faces().map(|face| sheet.number(face).map(usize::from)), Numerals::Single)
}

pub fn solving_move(clues: &Clues, marks: &[Mark]) -> String {
    format!("S{}", joined(clues.edges.iter().map(|&edge| clues.entry(edge, marks[edge])), ""))
}

pub fn apply(position: &mut Position, notation: &str) -> Fallible<()> {
    let mut scanner = Scanner::new(notation.strip_prefix('S').unwrap_or(notation));
    loop {
        let (rest, edges) = (scanner.rest(), &position.clues.edges);
        let edge = scanner.number().and_then(|number| edges.get(number));
        let mark = Mark::ALL.into_iter().find(|mark| scanner.eat(mark.letter()));
        let (&edge, mark) = edge.zip(mark).ok_or_else(|| {
            error!("{} is not a move: write an edge from 0 to {} and then y, n or u", quoted(rest), edges.len() - 1)
        })?;
        position.marks[edge] = mark;
        if scanner.is_done() {
            return Ok(());
        }
    }
}

fn sign(position: &Position, edge: usize, unknown: char) -> char {
    match position.marks[edge] {
        Mark::Line if position.lattice().is_in_a_row_of_dots(edge) => '-',
        Mark::Line => '|',
        Mark::Cross => 'x',
        Mark::Unknown => unknown,
    }
}

pub fn text(position: &Position) -> String {
    let lattice = position.lattice();
    let mut signs = vec![' '; lattice.site_count()];
    lattice.edges().for_each(|edge| signs[edge] = sign(position, edge, ' '));
    position.clues.numbers.iter().for_each(|&(face, number)| signs[face] = char::from(b'0' + number));
    let row = |y| signs[lattice.site(0, y)..=lattice.site(2 * lattice.cells.width, y)].iter().chain(&['\n']);
    (0..=2 * lattice.cells.height).flat_map(row).collect()
}

pub fn report(position: &Position) -> Report {
    let lattice = position.lattice();
    let around = |site, mark| all_of(lattice.names(position.around(site, mark)));
    let clues = position.clues.numbers.iter().filter_map(|&(face, number)| {
        let fault = match position.status(face, number) {
            ClueStatus::Open | ClueStatus::Met => return None,
            ClueStatus::TooMany => {
                format!(
                    "has {}, on {}",
                    counted(position.count(face, Mark::Line).into(), "line"),
                    around(face, Mark::Line)
                )
            }
            ClueStatus::TooFew => format!("cannot get enough lines with {} crossed", around(face, Mark::Cross)),
        };
        Some(format!("the {number} at {} {fault}", lattice.name(face)))
    });
    let dots = position.broken_dots().map(|dot| match position.count(dot, Mark::Line) {
        1 => format!("the line {} has no way on from {}", around(dot, Mark::Line), lattice.name(dot)),
        _ => format!("the lines {} branch at {}", around(dot, Mark::Line), lattice.name(dot)),
    });
    let loops = position.early_loops().into_iter();
    let loops = loops.map(|edges| format!("{} close a loop too soon", some_of(lattice.names(edges))));
    Report {
        cells: joined(lattice.edges().map(|edge| sign(position, edge, '.')), ","),
        marks: String::new(),
        errors: clues.chain(dots).chain(loops).collect(),
    }
}
