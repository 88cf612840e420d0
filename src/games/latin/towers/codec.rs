//! Towers as text: parameters, descriptions, moves and the board.

use std::ops::RangeInclusive;

use base::error::{Fallible, error};
use base::words::quoted;
use engine::Form;
use kit::entry::{Entries, symbol};
use kit::latin::Position;
use kit::phrases::joined;
use kit::runs::{self, List, Numerals};
use kit::{Levels, Scanner};

use super::rules::{LARGEST, Skyline};

pub const SIZES: RangeInclusive<usize> = 3..=LARGEST;
pub const LEVELS: Levels = Levels { letters: "ehxu", names: &["Easy", "Hard", "Extreme", "Unreasonable"] };

#[derive(Clone, Copy, Debug)]
pub struct Params {
    pub size: usize,
    pub level: usize,
}

impl Params {
    pub fn parse(text: &str) -> Fallible<Self> {
        let mut scanner = Scanner::new(text);
        let (size, level) = (scanner.size(SIZES, "5de")?, scanner.difficulty(LEVELS.letters)?.unwrap_or(0));
        scanner.end_of_params("5de").map(|()| Self { size, level })
    }

    pub fn text(self, form: Form) -> String {
        if form == Form::Short { self.size.to_string() } else { format!("{}{}", self.size, LEVELS.code(self.level)) }
    }
}

pub fn description(skyline: &Skyline, givens: &[u8]) -> String {
    let field = |&count: &u8| if count == 0 { String::new() } else { count.to_string() };
    let clues = joined(skyline.counts[..4 * skyline.size()].iter().map(field), "/");
    if givens.iter().all(|&given| given == 0) { clues } else { format!("{clues},{}", runs::write_digits(givens)) }
}

pub fn start(size: usize, description: &str) -> Fallible<Position<Skyline>> {
    let (clues, givens) = description.split_once(',').map_or((description, None), |(a, b)| (a, Some(b)));
    let (mut skyline, fields) = (Skyline::bare(size), clues.split('/').count());
    if fields != 4 * size {
        return Err(error!("a board of size {size} has {} clue fields joined by /, not {fields}", 4 * size));
    }
    for (clue, field) in clues.split('/').enumerate().filter(|(_, field)| !field.is_empty()) {
        let count = field.parse().ok().filter(|&count: &u8| (1..=size).contains(&count.into()));
        let refusal =
            || format!("the clue {} is {}, not a number from 1 to {size}", skyline.target(clue), quoted(field));
        skyline.counts[clue] = count.ok_or_else(refusal)?;
    }
    let list = List { numerals: Numerals::Decimal, range: 1..=size, length: size * size, noun: "cells" };
    let givens = givens.map(|text| list.read(text)).transpose()?.unwrap_or_default();
    Ok(Position::new(skyline, Entries::new(size, &givens, Numerals::Single)))
}

/// The move that greys a clue out, or brings it back.
pub fn dimming(skyline: &Skyline, clue: usize) -> String {
    let (x, y) = skyline.place(clue);
    format!("D{x},{y}")
}

pub fn apply(position: &mut Position<Skyline>, notation: &str) -> Fallible<()> {
    if !notation.starts_with('D') {
        return position.entries.apply(notation);
    }
    let clue = position.clues.given().find(|&clue| dimming(&position.clues, clue) == notation);
    let refusal = || {
        error!(
            "{} names no clue: write Dx,y with the place of one, just off the grid; the top row is at y = -1",
            quoted(notation)
        )
    };
    position.toggle_dimmed(clue.ok_or_else(refusal)?);
    Ok(())
}

pub fn text(Position { clues, entries, .. }: &Position<Skyline>) -> String {
    let size = clues.size();
    let clue = |side: usize, index: usize| match clues.count(side * size + index) {
        0 => ' ',
        count => symbol(count),
    };
    let edge = |side| format!("   {}\n", joined((0..size).map(|column| clue(side, column)), " "));
    let row = |row| {
        let cells = joined((0..size).map(|column| entries.sign(row * size + column, ' ')), " ");
        format!("{}  {cells}  {}\n", clue(2, row), clue(3, row))
    };
    format!("{}\n{}\n{}", edge(0), (0..size).map(row).collect::<String>(), edge(1))
}
