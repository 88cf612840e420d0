//! A board's size and difficulty.

use kit::prelude::*;

use super::ladder::Level;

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

impl engine::Params for Params {
    const DEFAULT: &str = "10x10t0de";
    const PRESETS: &[&str] = &["7x7t0de", "10x10t0de", "7x7t0dn", "10x10t0dn", "7x7t0dh", "10x10t0dh"];
    const FIELDS: &[Field<Self>] = &[
        Field::number("Width", 3..=100, |it| it.grid.width, |it, width| it.grid.width = width),
        Field::number("Height", 3..=100, |it| it.grid.height, |it, height| it.grid.height = height),
        Field::choice("Difficulty", LEVELS.names, |it| it.level as usize, |it, level| it.level = Level::ALL[level]),
    ];

    fn parse(text: &str) -> Fallible<Self> {
        let mut scanner = Scanner::new(text);
        // Another grid is named as such, whatever its size.
        let grid = Grid::read(&mut scanner, Self::FIELDS);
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

    fn text(&self, form: Form) -> String {
        let level = if form == Form::Short { String::new() } else { LEVELS.code(self.level as usize) };
        format!("{}t0{level}", self.grid.text())
    }

    fn title(&self) -> String {
        format!("{} {}", self.grid.text(), LEVELS.names[self.level as usize])
    }

    fn inherit(&mut self, earlier: &Self) {
        self.level = earlier.level;
    }
}
