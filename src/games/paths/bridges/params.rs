//! A board's size, limits and difficulty, and how its islands are spread.

use std::ops::RangeInclusive;

use kit::prelude::*;

use super::rules::Limits;

pub const LEVELS: Levels = Levels { letters: "012", names: &["Easy", "Medium", "Hard"] };
pub const EASY: usize = 0;
pub const MEDIUM: usize = 1;
pub const HARD: usize = 2;

const ISLAND_PERCENTS: RangeInclusive<usize> = 1..=30;
const EXPANSIONS: RangeInclusive<usize> = 0..=100;
const MOST_BRIDGES: RangeInclusive<usize> = 1..=4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Params {
    pub grid: Grid,
    pub limits: Limits,
    pub island_percent: usize,
    /// How often in a hundred a new bridge reaches as far as it can.
    pub expansion: usize,
    pub level: usize,
}

impl engine::Params for Params {
    const DEFAULT: &str = "7x7i30e10m2d0";
    const FIELDS: &[Field<Self>] = &[
        Field::number("Width", 3..=100, |it| it.grid.width, |it, width| it.grid.width = width),
        Field::number("Height", 3..=100, |it| it.grid.height, |it, height| it.grid.height = height),
        Field::choice("Difficulty", LEVELS.names, |it| it.level, |it, level| it.level = level),
        Field::number(
            "Bridges a span",
            MOST_BRIDGES,
            |it| it.limits.most.into(),
            |it, most| it.limits.most = most as u8,
        ),
        Field::switch("Loops", |it| it.limits.loops, |it, loops| it.limits.loops = loops),
        Field::percent("Islands", ISLAND_PERCENTS, 1, |it| it.island_percent, |it, share| it.island_percent = share),
        Field::percent("Expansion", EXPANSIONS, 1, |it| it.expansion, |it, expansion| it.expansion = expansion),
    ];

    fn parse(text: &str) -> Fallible<Self> {
        let mut scanner = Scanner::new(text);
        let grid = Grid::read(&mut scanner, Self::FIELDS)?;
        let island_percent = scanner.option('i', ISLAND_PERCENTS, "the percentage of islands")?.unwrap_or(30);
        let expansion = scanner.option('e', EXPANSIONS, "the expansion")?.unwrap_or(10);
        let most = scanner.option('m', MOST_BRIDGES, "the most bridges between two islands")?.unwrap_or(2) as u8;
        let limits = Limits { most, loops: !scanner.eat('L') };
        let level = scanner.difficulty(LEVELS.letters)?.unwrap_or(0);
        scanner.end_of_params("7x7i30e10m2d0")?;
        Ok(Self { grid, limits, island_percent, expansion, level })
    }

    fn text(&self, form: Form) -> String {
        let size = self.grid.text();
        let limits = format!("m{}{}", self.limits.most, if self.limits.loops { "" } else { "L" });
        match form {
            Form::Short => size + &limits,
            _ => format!("{size}i{}e{}{limits}{}", self.island_percent, self.expansion, LEVELS.code(self.level)),
        }
    }

    fn title(&self) -> String {
        let most = if self.limits.most == 2 { String::new() } else { format!(", {} a span", self.limits.most) };
        let loops = if self.limits.loops { "" } else { ", no loops" };
        format!("{} {}{most}{loops}", self.grid.text(), LEVELS.names[self.level])
    }

    fn inherit(&mut self, earlier: &Self) {
        *self = Self { grid: self.grid, limits: self.limits, ..*earlier };
    }

    fn presets() -> Vec<String> {
        let levels = |size| (EASY..=HARD).map(move |level| format!("{size}i30e10m2{}", LEVELS.code(level)));
        ["7x7", "10x10", "15x15"].into_iter().flat_map(levels).collect()
    }
}
