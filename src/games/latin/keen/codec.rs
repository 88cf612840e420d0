//! Keen as text: parameters, descriptions and the board.

use std::ops::RangeInclusive;

use base::error::{Fallible, error};
use base::words::counted;
use engine::Form;
use kit::entry::Entries;
use kit::latin::{Position, Shape};
use kit::phrases::joined;
use kit::runs::Numerals;
use kit::{Levels, Regions, Scanner, Spelling};

use super::rules::{Cage, Cages, LARGEST, Operation};

pub const SIZES: RangeInclusive<usize> = 3..=LARGEST;
pub const LEVELS: Levels = Levels { letters: "enhxu", names: &["Easy", "Normal", "Hard", "Extreme", "Unreasonable"] };
const WALLS: Spelling = Spelling { unwalled: 25, totals: true };
const MOST_DIGITS: u32 = 18;

#[derive(Clone, Copy, Debug)]
pub struct Params {
    pub size: usize,
    pub level: usize,
    pub products_only: bool,
}

impl Params {
    pub fn parse(text: &str) -> Fallible<Self> {
        let mut scanner = Scanner::new(text);
        let (size, level) = (scanner.size(SIZES, "6dn")?, scanner.difficulty(LEVELS.letters)?.unwrap_or(1));
        let products_only = scanner.eat('m');
        scanner.end_of_params("6dn or 6dnm").map(|()| Self { size, level, products_only })
    }

    pub fn text(self, form: Form) -> String {
        match form {
            Form::Short => self.size.to_string(),
            _ => format!("{}{}{}", self.size, LEVELS.code(self.level), if self.products_only { "m" } else { "" }),
        }
    }
}

pub fn description(mut cages: Cages) -> String {
    cages.all.sort_by_key(|cage| cage.cells[0]);
    let clues = cages.all.iter().map(|cage| format!("{}{}", cage.operation.letter(), cage.target));
    format!("{},{}", cages.regions().write(WALLS), joined(clues, ""))
}

fn read_cage(scanner: &mut Scanner, cells: Vec<usize>) -> Fallible<Cage> {
    let letter = scanner.character().ok_or("has no clue")?;
    let operation = Operation::ALL.into_iter().find(|operation| operation.letter() == letter);
    let operation = operation.ok_or("needs a clue that begins with a, m, s or d")?;
    let target = scanner.number().ok_or("needs a number after its operation")? as u64;
    if target >= 10u64.pow(MOST_DIGITS) {
        return Err(error!("has a number of more than {MOST_DIGITS} digits"));
    }
    if operation.takes_two() && cells.len() != 2 {
        return Err(error!("has {}, but a {} needs two", counted(cells.len(), "cell"), operation.noun()));
    }
    Ok(Cage { cells, operation, target })
}

pub fn start(size: usize, description: &str) -> Fallible<Position<Cages>> {
    let (walls, clues) = description.split_once(',').ok_or("the description needs a comma after its walls")?;
    let (Regions { grid, cells, .. }, mut scanner) = (Regions::read(size, walls, WALLS)?, Scanner::new(clues));
    let cage = |cells: Vec<usize>| {
        let name = grid.name(cells[0]);
        read_cage(&mut scanner, cells).map_err(|fault| error!("the cage at {name} {fault}"))
    };
    let all = cells.into_iter().map(cage).collect::<Fallible<Vec<Cage>>>()?;
    if !scanner.is_done() {
        return Err(error!("the description has more clues than the board's {}", counted(all.len(), "cage")));
    }
    Ok(Position::new(Cages { shape: Shape::new(size, None, false), all }, Entries::new(size, &[], Numerals::Single)))
}

pub fn text(Position { clues, entries, .. }: &Position<Cages>) -> String {
    let size = entries.size();
    let row = |row| joined((0..size).map(|column| entries.sign(row * size + column, '.')), " ") + "\n";
    let cages = clues.all.iter().map(|cage| (format!("{} {}", cage.operation.noun(), cage.target), &cage.cells));
    entries.caged_text((0..size).map(row).collect(), cages)
}
