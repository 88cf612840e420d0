//! The digits and pencil marks on a board, and the moves that change them.

use std::sync::Arc;

use base::error::{Fallible, error};
use base::words::quoted;
use engine::Report;

use super::Symbols;
use crate::bits::{Digits, ones, up_to};
use crate::phrases::joined;
use crate::runs::Numerals;
use crate::{Grid, Scanner, Tiling};

#[derive(Clone, Debug, PartialEq)]
pub struct Entries {
    pub grid: Grid,
    /// 0 where there is none, as in `digits`, which includes them.
    pub givens: Arc<[u8]>,
    pub digits: Vec<u8>,
    pub marks: Vec<Digits>,
    pub symbols: Symbols,
    /// How the solving move lists its digits.
    numerals: Numerals,
}

impl Entries {
    /// `givens` may be short, or empty.
    pub fn new(size: usize, givens: &[Option<usize>], numerals: Numerals) -> Self {
        let grid = Grid::square(size);
        let mut digits: Vec<u8> = givens.iter().map(|given| given.unwrap_or(0) as u8).collect();
        digits.resize(grid.area(), 0);
        let (givens, marks) = (digits.as_slice().into(), vec![0; grid.area()]);
        Self { grid, givens, digits, marks, symbols: Symbols::FromOne, numerals }
    }

    pub fn size(&self) -> usize {
        self.grid.width
    }

    /// The grid with half a tile round it, as most number games have it.
    pub fn tiling(&self, tile: i32) -> Tiling {
        Tiling { grid: self.grid, border: tile / 2, tile }
    }

    pub fn is_given(&self, cell: usize) -> bool {
        self.givens[cell] != 0
    }

    /// The marks that show: a digit hides them.
    pub fn shown_marks(&self, cell: usize) -> Digits {
        if self.digits[cell] == 0 { self.marks[cell] } else { 0 }
    }

    /// The move that enters a digit, or erases with 0.
    pub fn set(&self, cell: usize, digit: usize) -> String {
        format!("R{},{digit}", self.grid.notation(cell))
    }

    pub fn toggle(&self, cell: usize, digit: usize) -> String {
        format!("P{},{digit}", self.grid.notation(cell))
    }

    /// The moves that leave a cell with exactly these marks.
    pub fn remark(&self, cell: usize, marks: Digits) -> impl Iterator<Item = String> {
        ones(self.marks[cell] ^ marks).map(move |digit| self.toggle(cell, digit))
    }

    pub fn solving_move(&self, filling: &[u8]) -> String {
        match self.numerals {
            Numerals::Decimal => format!("S{}", joined(filling, ",")),
            Numerals::Single => format!("S{}", joined(filling.iter().map(|&digit| self.symbols.of(digit.into())), "")),
        }
    }

    fn fill(&mut self, list: &str) -> Fallible<()> {
        let numbers: Vec<Option<u8>> = match self.numerals {
            Numerals::Decimal => list.split(',').map(|number| number.parse().ok()).collect(),
            Numerals::Single => list.chars().map(|sign| self.symbols.read(sign).map(|digit| digit as u8)).collect(),
        };
        let (size, area) = (self.size(), self.grid.area());
        let in_range = |number: Option<u8>| number.filter(|&number| (1..=size).contains(&number.into()));
        let filling = numbers.into_iter().map(in_range).collect::<Option<Vec<u8>>>().filter(|all| all.len() == area);
        let filling = filling.ok_or_else(|| error!("a solving move must list {area} digits from 1 to {size}"))?;
        if let Some(cell) = (0..area).find(|&cell| self.is_given(cell) && self.givens[cell] != filling[cell]) {
            return Err(error!("{} is given and cannot be changed", self.grid.name(cell)));
        }
        self.digits = filling;
        self.marks.fill(0);
        Ok(())
    }

    /// Reads `Rx,y,n` or `Px,y,n` as whether it is a mark, the cell and the digit.
    fn read_entry(&self, notation: &str) -> Option<(bool, usize, usize)> {
        let mut scanner = Scanner::new(notation);
        let kind = scanner.character().filter(|kind| ['R', 'P'].contains(kind))?;
        let (cell, digit) = (self.grid.read_cell(&mut scanner)?, scanner.next_number()?);
        (scanner.is_done() && digit <= self.size()).then_some((kind == 'P' && digit > 0, cell, digit))
    }

    pub fn apply(&mut self, notation: &str) -> Fallible<()> {
        if let Some(list) = notation.strip_prefix('S') {
            return self.fill(list);
        }
        let size = self.size();
        if notation == "M" {
            let empty = self.marks.iter_mut().zip(&self.digits).filter(|&(_, &digit)| digit == 0);
            empty.for_each(|(marks, _)| *marks = up_to(size));
            return Ok(());
        }
        let (is_mark, cell, digit) = self.read_entry(notation).ok_or_else(|| {
            let (notation, last) = (quoted(notation), size - 1);
            format!(
                "{notation} is not a move: write Rx,y,n or Px,y,n or M, with x and y from 0 to {last}, n up to {size}"
            )
        })?;
        if self.is_given(cell) {
            return Err(error!("{} is given and cannot be changed", self.grid.name(cell)));
        }
        if is_mark {
            self.marks[cell] ^= 1 << digit;
        } else {
            (self.digits[cell], self.marks[cell]) = (digit as u8, 0);
        }
        Ok(())
    }

    /// A save may hold a mark under a digit, but in play it would be a move that shows nothing.
    pub fn objection(&self, notation: &str) -> Option<String> {
        let (is_mark, cell, _) = self.read_entry(notation)?;
        let refused = is_mark && self.digits[cell] != 0;
        refused.then(|| format!("{} holds a digit, so it takes no pencil marks", self.grid.name(cell)))
    }

    /// The names of the cells that differ from those of `before`.
    pub fn touched(&self, before: &Self) -> Vec<String> {
        let content = |entries: &Self, cell: usize| (entries.digits[cell], entries.marks[cell]);
        self.grid.names((0..self.grid.area()).filter(|&cell| content(self, cell) != content(before, cell)))
    }

    /// The cell as one character, with `blank` for an empty one.
    pub fn sign(&self, cell: usize, blank: char) -> char {
        if self.digits[cell] == 0 { blank } else { self.symbols.of(self.digits[cell].into()) }
    }

    /// The text of a board with cages: `grid`, an empty line, and a line for each cage's clue and cells.
    pub fn caged_text<'a>(&self, grid: String, cages: impl Iterator<Item = (String, &'a Vec<usize>)>) -> String {
        let line = |(clue, cells): (String, &Vec<usize>)| {
            format!("{clue}: {}\n", self.grid.names(cells.iter().copied()).join(" "))
        };
        grid + "\n" + &cages.map(line).collect::<String>()
    }

    /// The cells and marks of the status.
    pub fn report(&self) -> Report {
        let marked = (0..self.grid.area()).filter(|&cell| self.shown_marks(cell) != 0);
        let signs = |cell: usize| ones(self.marks[cell]).map(|digit| self.symbols.of(digit)).collect::<String>();
        let list = |cell| format!("{}={}", self.grid.name(cell), signs(cell));
        Report { cells: joined(&self.digits, ","), marks: joined(marked.map(list), " "), errors: Vec::new() }
    }
}
