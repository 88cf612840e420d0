//! A board's size, walls and difficulty.

use std::ops::RangeInclusive;

use kit::prelude::*;

pub const LEVELS: Levels = Levels { letters: "012", names: &["Easy", "Tricky", "Hard"] };
pub const EASY: usize = 0;
pub const TRICKY: usize = 1;
pub const HARD: usize = 2;

const BLACK_PERCENTS: RangeInclusive<usize> = 5..=100;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Symmetry {
    None,
    Mirror,
    HalfTurn,
    TwoMirrors,
    QuarterTurn,
}

impl Symmetry {
    const ALL: [Self; 5] = [Self::None, Self::Mirror, Self::HalfTurn, Self::TwoMirrors, Self::QuarterTurn];
    const NAMES: &[&str] = &["None", "Mirror", "Half turn", "Two mirrors", "Quarter turn"];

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
    fn fitted_to(self, grid: Grid) -> Self {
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
    fn resize(&mut self, grid: Grid) {
        (self.grid, self.symmetry) = (grid, self.symmetry.fitted_to(grid));
    }
}

impl engine::Params for Params {
    const DEFAULT: &str = "7x7b20s4d0";
    const FIELDS: &[Field<Self>] = &[
        Field::number("Width", 2..=100, |it| it.grid.width, |it, width| it.resize(Grid { width, ..it.grid })),
        Field::number("Height", 2..=100, |it| it.grid.height, |it, height| it.resize(Grid { height, ..it.grid })),
        Field::percent("Walls", BLACK_PERCENTS, 1, |it| it.black_percent, |it, percent| it.black_percent = percent),
        Field::choice("Symmetry", Symmetry::NAMES, |it| it.symmetry as usize, |it, at| it.symmetry = Symmetry::ALL[at]),
        Field::choice("Difficulty", LEVELS.names, |it| it.level, |it, level| it.level = level),
    ];

    fn presets() -> Vec<String> {
        let kinds = ["7x7b20s4", "10x10b20s2", "14x14b20s2"].into_iter();
        kinds.flat_map(|kind| (EASY..=HARD).map(move |level| format!("{kind}{}", LEVELS.code(level)))).collect()
    }

    fn parse(text: &str) -> Fallible<Self> {
        let mut scanner = Scanner::new(text);
        let grid = Grid::read(&mut scanner, Self::FIELDS)?;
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

    fn text(&self, form: Form) -> String {
        let size = self.grid.text();
        match form {
            Form::Short => size,
            _ => format!("{size}b{}s{}{}", self.black_percent, self.symmetry as usize, LEVELS.code(self.level)),
        }
    }

    fn title(&self) -> String {
        format!("{} {}", self.grid.text(), LEVELS.names[self.level])
    }

    fn inherit(&mut self, earlier: &Self) {
        *self = Self { grid: self.grid, symmetry: earlier.symmetry.fitted_to(self.grid), ..*earlier };
    }
}
