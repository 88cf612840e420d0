//! Moves that are one sign and then a cell, such as `C2,0`.

use base::error::{Fallible, error};
use base::words::quoted;

use super::{Grid, Parts, Scanner};

pub struct CellMoves<T: 'static> {
    /// Each sign, and what it does to its cell.
    pub signs: &'static [(char, T)],
    /// What a refusal says to write.
    pub forms: &'static str,
}

impl<T: Copy + PartialEq> CellMoves<T> {
    pub fn read(&self, grid: Grid, part: &str) -> Fallible<(usize, T)> {
        let mut scanner = Scanner::new(part);
        let meant = self.signs.iter().find(|&&(sign, _)| scanner.eat(sign)).map(|&(_, meant)| meant);
        let read = grid.read_cell(&mut scanner).filter(|_| scanner.is_done()).zip(meant);
        read.ok_or_else(|| error!("{} is not a move: write {} with {}", quoted(part), self.forms, grid.ranges()))
    }

    pub fn write(&self, grid: Grid, step: &Parts<(usize, T)>) -> String {
        let sign = |meant| self.signs.iter().find(|&&(_, known)| known == meant).map_or('?', |&(sign, _)| sign);
        step.write(|&(cell, meant)| {
            let (x, y) = grid.place(cell);
            format!("{}{x},{y}", sign(meant))
        })
    }
}
