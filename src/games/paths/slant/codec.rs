//! Slant as text: descriptions, moves and the board.

use std::sync::Arc;

use kit::prelude::*;

use super::params::Params;
use super::rules::{Clues, Entry, Lattice, Position, Slash};

const MOVES: CellMoves<Option<Slash>> = CellMoves {
    signs: &[('\\', Some(Slash::Back)), ('/', Some(Slash::Forward)), ('C', None)],
    forms: r"\x,y or /x,y or Cx,y",
};

impl Codec for Position {
    type Params = Params;

    fn start(&Params { grid, .. }: &Params, description: &str) -> Fallible<Self> {
        let lattice = Lattice::new(grid);
        let list =
            List { numerals: Numerals::Single, range: 0..=4, length: lattice.points.area(), noun: "grid points" };
        let numbers = list.read(description)?.into_iter().map(|number| number.map(|number| number as u8)).collect();
        Ok(Self { clues: Arc::new(Clues { lattice, numbers }), cells: vec![None; grid.area()] })
    }

    fn read_move(&self, notation: &str) -> Fallible<Parts<Entry>> {
        Parts::read(notation, &["S"], |part| MOVES.read(self.lattice().cells, part))
    }

    fn write_move(&self, step: &Parts<Entry>) -> String {
        MOVES.write(self.lattice().cells, step)
    }

    fn text(&self) -> String {
        let Lattice { cells, points, .. } = self.lattice();
        let mut cell_rows = self.cells.chunks(cells.width);
        let mut text = String::new();
        for numbers in self.clues.numbers.chunks(points.width) {
            text += &joined(numbers.iter().map(|number| number.map_or('+', |number| char::from(b'0' + number))), "-");
            text.push('\n');
            if let Some(row) = cell_rows.next() {
                text.extend(row.iter().flat_map(|slash| ['|', slash.map_or(' ', Slash::sign)]));
                text += "|\n";
            }
        }
        text
    }

    fn cells(&self) -> String {
        joined(self.cells.iter().map(|slash| slash.map_or('.', Slash::sign)), ",")
    }
}
