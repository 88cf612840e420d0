//! Fifteen as text: descriptions, moves and the board.

use kit::prelude::*;

use super::params::Params;
use super::rules::{Move, Tray};

impl Codec for Tray {
    type Params = Params;

    fn start(&Params { grid }: &Params, description: &str) -> Fallible<Self> {
        let (area, count) = (grid.area(), description.split(',').count());
        if count != area {
            return Err(error!("a board of this size has {area} numbers joined by commas, not {count}"));
        }
        let (mut tiles, mut seen) = (Vec::with_capacity(area), vec![false; area]);
        for (cell, word) in description.split(',').enumerate() {
            let (name, mut scanner) = (grid.name(cell), Scanner::new(word));
            let Some(tile) = scanner.number().filter(|&tile| tile < area && scanner.is_done()) else {
                return Err(error!("{name} is {}, not a number from 0 to {}", quoted(word), area - 1));
            };
            if std::mem::replace(&mut seen[tile], true) {
                return Err(error!("{name} holds {tile}, which an earlier cell holds too"));
            }
            tiles.push(tile as u16);
        }
        Ok(Self::new(grid, tiles))
    }

    fn read_move(&self, notation: &str) -> Fallible<Move> {
        let mut scanner = Scanner::new(notation);
        let step = match scanner.character() {
            Some('M') => self.grid.read_cell(&mut scanner).map(Move::Slide),
            Some('S') => Some(Move::Solve),
            _ => None,
        };
        step.filter(|_| scanner.is_done()).ok_or_else(|| {
            let (notation, right, bottom) = (quoted(notation), self.grid.width - 1, self.grid.height - 1);
            error!("{notation} is not a move: write Mx,y with x from 0 to {right}, y from 0 to {bottom}")
        })
    }

    fn write_move(&self, step: &Move) -> String {
        match *step {
            Move::Slide(cell) => format!("M{}", self.grid.notation(cell)),
            Move::Solve => "S".to_owned(),
        }
    }

    fn text(&self) -> String {
        let width = self.digits();
        let field = |&tile: &u16| if tile == 0 { " ".repeat(width) } else { format!("{tile:width$}") };
        self.tiles.chunks(self.grid.width).map(|row| joined(row.iter().map(field), " ") + "\n").collect()
    }

    fn cells(&self) -> String {
        joined(&self.tiles, ",")
    }
}
