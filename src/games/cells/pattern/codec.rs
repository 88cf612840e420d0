//! Pattern as text: descriptions, moves and the board.

use std::sync::{Arc, OnceLock};

use kit::prelude::*;

use super::params::Params;
use super::rules::{Clues, Move, Picture, Position, Shade, Stroke};

const STROKES: [(char, Option<Shade>); 3] = [('F', Some(Shade::Filled)), ('E', Some(Shade::Blank)), ('U', None)];

pub fn description(runs: &[Vec<usize>]) -> String {
    joined(runs.iter().map(|runs| joined(runs, ".")), "/")
}

fn read_clue(picture: &Picture, line: usize, field: &str) -> Fallible<Vec<usize>> {
    let (name, length) = (picture.name(line), picture.length(line));
    let number = |part: &str| {
        let mut scanner = Scanner::new(part);
        scanner.number().filter(|&run| run > 0 && scanner.is_done())
    };
    let runs = if field.is_empty() { Some(Vec::new()) } else { field.split('.').map(number).collect() };
    let runs =
        runs.ok_or_else(|| error!("the clue of {name} is {}, not numbers from 1 up joined by dots", quoted(field)))?;
    if runs.iter().map(|&run| run.min(length + 1) + 1).sum::<usize>() > length + 1 {
        return Err(error!("the clue {} does not fit in the {} of {name}", quoted(field), counted(length, "cell")));
    }
    Ok(runs)
}

/// A letter passes over 0 to 24 cells and gives the next, filled if it is a capital; `z` only passes over 25.
/// The last letter may stand for the place just past the grid.
fn read_givens(picture: &mut Picture, text: &str) -> Fallible<()> {
    let (area, mut cell) = (picture.grid.area(), 0);
    for letter in text.chars() {
        if !letter.is_ascii_alphabetic() {
            return Err(error!("{} has no place among the given cells", quoted(&letter.to_string())));
        }
        let skip = letter.to_ascii_lowercase() as usize - 'a' as usize;
        cell += skip;
        if cell > area {
            return Err(error!("the given cells run past the board's {}", counted(area, "cell")));
        }
        if skip < 25 && cell < area {
            picture.set(cell, Some(Shade::of(letter.is_ascii_uppercase())));
            cell += 1;
        }
    }
    if cell < area {
        return Err(error!("the given cells cover only {cell} of the board's {}", counted(area, "cell")));
    }
    Ok(())
}

fn read_stroke(grid: Grid, notation: &str) -> Option<Stroke> {
    let mut scanner = Scanner::new(notation);
    let (_, shade) = STROKES.into_iter().find(|&(letter, _)| scanner.eat(letter))?;
    let corner = grid.read_cell(&mut scanner)?;
    let (x, y) = grid.place(corner);
    let mut last = |from: usize| from.checked_add(scanner.next_number()?.checked_sub(1)?);
    let opposite = grid.cell(last(x)?, last(y)?)?;
    scanner.is_done().then_some(Stroke { from: corner, to: opposite, shade })
}

impl Codec for Position {
    type Params = Params;

    fn start(&Params { grid, .. }: &Params, description: &str) -> Fallible<Self> {
        let (clues, givens) = description.split_once(',').map_or((description, None), |(a, b)| (a, Some(b)));
        let (mut picture, fields) = (Picture::undecided(grid), clues.split('/').count());
        if fields != picture.lines.len() {
            return Err(error!("a board of this size has {} clues joined by /, not {fields}", picture.lines.len()));
        }
        let clue = |(line, field)| read_clue(&picture, line, field);
        let runs = clues.split('/').enumerate().map(clue).collect::<Fallible<_>>()?;
        givens.map(|text| read_givens(&mut picture, text)).transpose()?;
        Ok(Self { clues: Arc::new(Clues { runs, givens: picture.clone(), solutions: OnceLock::new() }), picture })
    }

    fn read_move(&self, notation: &str) -> Fallible<Move> {
        let grid = self.grid();
        match notation.strip_prefix('S') {
            Some(digits) if digits.len() == grid.area() && digits.bytes().all(|digit| b"01".contains(&digit)) => {
                Ok(Move::Solve(digits.bytes().map(|digit| digit == b'1').collect()))
            }
            Some(_) => Err(error!("a solving move must list {}, each 0 or 1", counted(grid.area(), "digit"))),
            None => read_stroke(grid, notation).map(Move::Paint).ok_or_else(|| {
                let form = format!("F, E or U and then x,y,w,h, a rectangle within the {} cells", grid.text());
                error!("{} is not a move: write {form}", quoted(notation))
            }),
        }
    }

    fn write_move(&self, step: &Move) -> String {
        match step {
            Move::Paint(stroke) => {
                let (letter, _) = STROKES[stroke.shade.map_or(2, |shade| shade as usize)];
                format!("{letter}{}", joined(stroke.bounds(self.grid()), ","))
            }
            Move::Solve(filled) => format!("S{}", joined(filled.iter().copied().map(u8::from), "")),
        }
    }

    fn text(&self) -> String {
        let grid = self.grid();
        let (columns, rows) = self.clues.runs.split_at(grid.width);
        let rows: Vec<String> = rows.iter().map(|runs| joined(runs, " ")).collect();
        let margin = rows.iter().map(String::len).max().unwrap_or(0);
        let depth = columns.iter().map(Vec::len).max().unwrap_or(0);
        let width = columns.iter().flatten().map(|run| run.to_string().len()).fold(2, usize::max);
        let mut text = String::new();
        for height in (1..=depth).rev() {
            let number = |runs: &Vec<usize>| {
                runs.len().checked_sub(height).map_or(String::new(), |index| runs[index].to_string())
            };
            let numbers = columns.iter().map(|runs| format!("{:>width$}", number(runs)));
            text += &format!("{:margin$} {} \n", "", joined(numbers, " "));
        }
        let rule = format!("{:margin$}+{}\n", "", format!("{}+", "-".repeat(width)).repeat(grid.width));
        for (y, clue) in rows.iter().enumerate() {
            let cell = |x| self.picture.get(y * grid.width + x).map_or(' ', Shade::sign).to_string().repeat(width);
            text += &format!("{rule}{clue:>margin$}|{}|\n", joined((0..grid.width).map(cell), "|"));
        }
        text + &rule
    }

    fn cells(&self) -> String {
        joined(self.picture.shades().map(|shade| shade.map_or('?', Shade::sign)), ",")
    }
}
