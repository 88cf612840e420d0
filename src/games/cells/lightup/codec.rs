//! Light Up as text: parameters, descriptions, moves, the board and its broken rules.

use std::ops::RangeInclusive;

use base::error::{Fallible, error};
use base::words::{counted, quoted};
use engine::{Form, Report};
use kit::phrases::{all_of, joined};
use kit::{Grid, Scanner, runs};

use super::ladder::{HARD, LEVELS};
use super::rules::{ClueStatus, Clues, Entry, Plan, Position};

pub const SIDES: RangeInclusive<usize> = 2..=100;
pub const BLACK_PERCENTS: RangeInclusive<usize> = 5..=100;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Symmetry {
    None,
    Mirror,
    HalfTurn,
    TwoMirrors,
    QuarterTurn,
}

impl Symmetry {
    pub const ALL: [Self; 5] = [Self::None, Self::Mirror, Self::HalfTurn, Self::TwoMirrors, Self::QuarterTurn];

    pub fn name(self) -> &'static str {
        ["None", "Mirror", "Half turn", "Two mirrors", "Quarter turn"][self as usize]
    }

    /// A cell and its images, some of which may be the same.
    pub fn images(self, grid: Grid, cell: usize) -> [usize; 4] {
        let (x, y) = grid.place(cell);
        let (far_x, far_y) = (grid.width - 1 - x, grid.height - 1 - y);
        let places = match self {
            Self::None => [(x, y); 4],
            Self::Mirror => [(x, y), (x, y), (x, far_y), (x, far_y)],
            Self::HalfTurn => [(x, y), (x, y), (far_x, far_y), (far_x, far_y)],
            Self::TwoMirrors => [(x, y), (far_x, y), (x, far_y), (far_x, far_y)],
            Self::QuarterTurn => [(x, y), (far_y, x), (far_x, far_y), (y, far_x)],
        };
        places.map(|(x, y)| y * grid.width + x)
    }

    /// Itself if the grid can have it, and otherwise a half turn.
    pub fn fitted_to(self, grid: Grid) -> Self {
        let fits = match self {
            Self::QuarterTurn => grid.width == grid.height && grid.width > 2,
            Self::TwoMirrors => grid.area() > 4,
            _ => true,
        };
        if fits { self } else { Self::HalfTurn }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Params {
    pub grid: Grid,
    pub black_percent: usize,
    pub symmetry: Symmetry,
    pub level: usize,
}

impl Params {
    pub fn parse(text: &str) -> Fallible<Self> {
        let mut scanner = Scanner::new(text);
        let grid = scanner.grid(SIDES)?;
        let black_percent = scanner.option('b', BLACK_PERCENTS, "the percentage of black cells")?.unwrap_or(20);
        let asked = scanner.option('s', 0..=4, "the symmetry")?.map(|index| Symmetry::ALL[index]);
        let symmetry = asked.unwrap_or(Symmetry::QuarterTurn).fitted_to(grid);
        // Tatham's oldest IDs say r for Hard.
        let level = if scanner.eat('r') { HARD } else { scanner.difficulty(LEVELS.letters)?.unwrap_or(0) };
        scanner.end_of_params("7x7b20s4d0")?;
        if asked.is_some_and(|asked| asked != symmetry) {
            return Err(error!("symmetry s3 needs a side of 3 or more, and s4 also needs a square board"));
        }
        Ok(Self { grid, black_percent, symmetry, level })
    }

    pub fn text(self, form: Form) -> String {
        let size = self.grid.text();
        match form {
            Form::Short => size,
            _ => format!("{size}b{}s{}{}", self.black_percent, self.symmetry as usize, LEVELS.code(self.level)),
        }
    }
}

pub fn start(grid: Grid, description: &str) -> Fallible<Position> {
    let wall = |sign| "01234B".find(sign).map(|number| Some(number as u8).filter(|&number| number <= 4));
    let cells = runs::read_signs(description, grid.area(), wall)?;
    let plan = Plan::new(grid, cells.iter().map(Option::is_some).collect());
    Ok(Position::new(Clues { plan, numbers: cells.into_iter().map(Option::flatten).collect() }))
}

fn wall_sign(number: Option<u8>, plain: char) -> char {
    number.map_or(plain, |number| char::from(b'0' + number))
}

pub fn description(plan: &Plan, numbers: &[Option<u8>]) -> String {
    runs::write_signs(plan.walls.iter().zip(numbers).map(|(wall, &number)| wall.then(|| wall_sign(number, 'B'))))
}

pub fn toggling(grid: Grid, cell: usize, entry: Entry) -> String {
    format!("{}{}", if entry == Entry::Lamp { 'L' } else { 'I' }, grid.notation(cell))
}

/// Marks that the solution agrees with stay.
pub fn solving_move(position: &Position, lamps: &[bool]) -> String {
    let wrong = (0..lamps.len()).filter(|&cell| lamps[cell] != (position.entries()[cell] == Entry::Lamp));
    let moves = wrong.map(|cell| toggling(position.plan().grid, cell, Entry::Lamp));
    joined(std::iter::once("S".to_owned()).chain(moves), ";")
}

fn read_part(grid: Grid, text: &str) -> Option<(usize, Entry)> {
    let mut scanner = Scanner::new(text);
    let entry = [Entry::Lamp, Entry::Mark]["LI".find(scanner.character()?)?];
    grid.read_cell(&mut scanner).filter(|_| scanner.is_done()).map(|cell| (cell, entry))
}

pub fn apply(position: &mut Position, notation: &str) -> Fallible<()> {
    let grid = position.plan().grid;
    for part in notation.strip_suffix(';').unwrap_or(notation).split(';').filter(|&part| part != "S") {
        let (cell, entry) = read_part(grid, part).ok_or_else(|| {
            let (part, right, bottom) = (quoted(part), grid.width - 1, grid.height - 1);
            format!("{part} is not a move: write Lx,y or Ix,y with x from 0 to {right}, y from 0 to {bottom}")
        })?;
        if position.plan().walls[cell] {
            return Err(error!("{} is not a move: {} is a wall", quoted(part), grid.name(cell)));
        }
        position.toggle(cell, entry);
    }
    Ok(())
}

fn sign(position: &Position, cell: usize, dark: char) -> char {
    match position.entries()[cell] {
        _ if position.plan().walls[cell] => wall_sign(position.clues.numbers[cell], '#'),
        Entry::Lamp => 'L',
        Entry::Mark => 'x',
        Entry::Empty if position.light(cell) > 0 => '.',
        Entry::Empty => dark,
    }
}

pub fn text(position: &Position) -> String {
    let grid = position.plan().grid;
    let rule = "+-".repeat(grid.width) + "+\n";
    let mut text = rule.clone();
    for y in 0..grid.height {
        text.extend((0..grid.width).flat_map(|x| ['|', sign(position, y * grid.width + x, ' ')]));
        text += "|\n";
        text += &rule;
    }
    text
}

pub fn report(position: &Position) -> Report {
    let (plan, grid) = (position.plan(), position.plan().grid);
    let clashes = position.crowded_runs().map(|run| {
        format!("the lamps at {} light each other", all_of(grid.names(position.lamps_among(plan.run(run)))))
    });
    let clues = position.statuses().filter_map(|(wall, number, status)| {
        let fault = match status {
            ClueStatus::Open | ClueStatus::Met => return None,
            ClueStatus::TooFew => "has too few cells left for its lamps".to_owned(),
            ClueStatus::TooMany => {
                let lamps = grid.names(position.lamps_among(plan.beside(wall)));
                format!("has {}, at {}", counted(lamps.len(), "lamp"), all_of(lamps))
            }
        };
        Some(format!("the {number} at {} {fault}", grid.name(wall)))
    });
    Report {
        cells: joined((0..grid.area()).map(|cell| sign(position, cell, '_')), ","),
        marks: String::new(),
        errors: clashes.chain(clues).collect(),
    }
}
