//! The clues and the player's cells. Lines are numbered as in a description: the columns, and then the rows.

use std::sync::{Arc, OnceLock};

use kit::prelude::*;

use super::line::{Cells, Fitter, Known, first, runs_of, stretches};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shade {
    Filled,
    Blank,
}

impl Shade {
    pub fn of(filled: bool) -> Self {
        if filled { Self::Filled } else { Self::Blank }
    }

    pub fn word(self) -> &'static str {
        if self == Self::Filled { "filled" } else { "blank" }
    }

    pub fn sign(self) -> char {
        if self == Self::Filled { '#' } else { '.' }
    }
}

/// Gives a shade, or none, to the rectangle with two cells at opposite corners.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stroke {
    pub from: usize,
    pub to: usize,
    pub shade: Option<Shade>,
}

impl Stroke {
    pub fn at(cell: usize, shade: Option<Shade>) -> Self {
        Self { from: cell, to: cell, shade }
    }

    /// Its left column, top row, width and height.
    pub fn bounds(self, grid: Grid) -> [usize; 4] {
        let ((ax, ay), (bx, by)) = (grid.place(self.from), grid.place(self.to));
        [ax.min(bx), ay.min(by), ax.abs_diff(bx) + 1, ay.abs_diff(by) + 1]
    }

    pub fn cells(self, grid: Grid) -> impl Iterator<Item = usize> {
        let [left, top, width, height] = self.bounds(grid);
        (top..top + height).flat_map(move |y| (left..left + width).map(move |x| y * grid.width + x))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Move {
    Paint(Stroke),
    /// Whether each cell is filled.
    Solve(Vec<bool>),
}

/// What is known of every cell, held twice so that rows and columns both read as bits.
#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    pub grid: Grid,
    pub lines: Vec<Known>,
}

impl Picture {
    pub fn undecided(grid: Grid) -> Self {
        Self { grid, lines: vec![Known::default(); grid.width + grid.height] }
    }

    pub fn is_column(&self, line: usize) -> bool {
        line < self.grid.width
    }

    pub fn length(&self, line: usize) -> usize {
        if self.is_column(line) { self.grid.height } else { self.grid.width }
    }

    /// The line that crosses this one at a place along it, and the place along that one.
    pub fn crossing(&self, line: usize, index: usize) -> (usize, usize) {
        if self.is_column(line) { (self.grid.width + index, line) } else { (index, line - self.grid.width) }
    }

    pub fn cell(&self, line: usize, index: usize) -> usize {
        let width = self.grid.width;
        if self.is_column(line) { index * width + line } else { (line - width) * width + index }
    }

    /// "row" or "column", and which of those it is, from 0.
    pub fn label(&self, line: usize) -> (&'static str, usize) {
        if self.is_column(line) { ("column", line) } else { ("row", line - self.grid.width) }
    }

    pub fn name(&self, line: usize) -> String {
        let (kind, index) = self.label(line);
        format!("{kind} {}", index + 1)
    }

    /// Its clue.
    pub fn target(&self, line: usize) -> TargetId {
        let (kind, index) = self.label(line);
        TargetId::Numbered(kind, index)
    }

    /// Such as "r1c2 to r1c5 and r1c9".
    pub fn spans(&self, line: usize, cells: Cells) -> Text {
        let name = |index| self.grid.name(self.cell(line, index));
        some_of(stretches(cells).flat_map(|(from, to)| match to - from {
            0 | 1 => (from..=to).map(name).map(Text::of).collect(),
            _ => vec![text!("{} to {}", name(from), name(to))],
        }))
    }

    pub fn get(&self, cell: usize) -> Option<Shade> {
        let (x, y) = self.grid.place(cell);
        (self.lines[x].decided() >> y & 1 == 1).then(|| Shade::of(self.lines[x].filled >> y & 1 == 1))
    }

    pub fn set(&mut self, cell: usize, shade: Option<Shade>) {
        let (x, y) = self.grid.place(cell);
        for (line, index) in [(x, y), (self.grid.width + y, x)] {
            let Known { filled, blank } = &mut self.lines[line];
            for (cells, own) in [(filled, Shade::Filled), (blank, Shade::Blank)] {
                *cells = *cells & !(1 << index) | Cells::from(shade == Some(own)) << index;
            }
        }
    }

    pub fn shades(&self) -> impl Iterator<Item = Option<Shade>> {
        (0..self.grid.area()).map(|cell| self.get(cell))
    }

    /// A line's cells that are still undecided.
    pub fn open(&self, line: usize) -> Cells {
        first(self.length(line)) & !self.lines[line].decided()
    }

    pub fn open_cells(&self) -> impl Iterator<Item = usize> {
        let rows = self.grid.width..self.lines.len();
        rows.flat_map(move |row| wide_ones(self.open(row)).map(move |index| self.cell(row, index)))
    }

    /// The runs of every line.
    pub fn runs(&self) -> Vec<Vec<usize>> {
        self.lines.iter().map(|line| runs_of(line.filled)).collect()
    }
}

pub struct Clues {
    pub runs: Vec<Vec<usize>>,
    pub givens: Picture,
    /// What the clues alone allow, kept so that a run of hints searches once.
    pub solutions: OnceLock<Tally<Picture>>,
}

impl Clues {
    /// A line's clue in a sentence: "its run of 3", "its runs 2 1".
    pub fn spoken(&self, line: usize) -> String {
        match &self.runs[line][..] {
            [] => "its empty clue".to_owned(),
            [run] => format!("its run of {run}"),
            runs => format!("its runs {}", joined(runs, " ")),
        }
    }

    pub fn unmet(&self, line: usize) -> String {
        format!("{} cannot meet {}", self.givens.name(line), self.spoken(line))
    }
}

#[derive(Clone)]
pub struct Position {
    pub clues: Arc<Clues>,
    /// With the givens.
    pub picture: Picture,
}

impl Position {
    pub fn grid(&self) -> Grid {
        self.picture.grid
    }

    pub fn is_given(&self, cell: usize) -> bool {
        self.clues.givens.get(cell).is_some()
    }

    pub fn fit(&self, line: usize, fitter: &mut Fitter) -> Option<Known> {
        fitter.fit(&self.clues.runs[line], self.picture.length(line), self.picture.lines[line])
    }

    fn has_every_run(&self) -> bool {
        self.picture.lines.iter().zip(&self.clues.runs).all(|(line, runs)| runs_of(line.filled) == *runs)
    }

    /// The cells that are left to blank once every run is drawn.
    pub fn remainder(&self) -> Option<Text> {
        let open = self.has_every_run().then(|| self.grid().names(self.picture.open_cells()))?;
        (!open.is_empty()).then(|| text!("every run is drawn, but {} must still be made blank", some_of(&open)))
    }

    /// Given cells stay as they are.
    pub fn paint(&mut self, stroke: Stroke) {
        let Self { clues, picture } = self;
        let cells = stroke.cells(picture.grid).filter(|&cell| clues.givens.get(cell).is_none());
        cells.for_each(|cell| picture.set(cell, stroke.shade));
    }
}

/// Blanks what is undecided once every run is drawn, unless the move was to reopen a solved board.
pub fn finishing(before: &Position, after: &Position) -> Vec<Move> {
    if !after.has_every_run() || before.is_solved() {
        return Vec::new();
    }
    let picture = &after.picture;
    let blanks = |row| {
        let stroke = move |(from, to)| Stroke {
            from: picture.cell(row, from),
            to: picture.cell(row, to),
            shade: Some(Shade::Blank),
        };
        stretches(picture.open(row)).map(stroke)
    };
    (picture.grid.width..picture.lines.len()).flat_map(blanks).map(Move::Paint).collect()
}

impl engine::Position for Position {
    type Move = Move;

    fn apply(&mut self, step: &Move) -> Fallible<()> {
        match step {
            &Move::Paint(stroke) => self.paint(stroke),
            Move::Solve(filled) => {
                for (cell, shade) in filled.iter().map(|&filled| Some(Shade::of(filled))).enumerate() {
                    if self.is_given(cell) && self.picture.get(cell) != shade {
                        return Err(error!("{} is given and cannot be changed", self.grid().name(cell)));
                    }
                    self.picture.set(cell, shade);
                }
            }
        }
        Ok(())
    }

    fn is_solved(&self) -> bool {
        self.picture.open_cells().next().is_none() && self.has_every_run()
    }

    /// Each line in which the clue no longer fits.
    fn broken_rules(&self) -> Vec<Text> {
        let (picture, mut fitter) = (&self.picture, Fitter::default());
        let error = |line: usize| {
            let cells = picture.spans(line, picture.lines[line].decided());
            text!("{} with {cells} as drawn", self.clues.unmet(line))
        };
        (0..picture.lines.len()).filter(|&line| self.fit(line, &mut fitter).is_none()).map(error).collect()
    }

    fn touched(&self, before: &Self) -> Vec<TargetId> {
        self.grid().names((0..self.grid().area()).filter(|&cell| before.picture.get(cell) != self.picture.get(cell)))
    }
}
