//! Positions and moves as text.

use std::fmt::Write;

use kit::prelude::*;

use super::rules::{Board, LOCKED, Move, Params, Piece, SPACE};

const ZERO: &str = "zero";

impl Codec for Board {
    type Params = Params;

    fn start(params: &Params, description: &str) -> Fallible<Self> {
        let (grid, count) = (params.grid(), description.split(',').count());
        if count != grid.area() {
            return Err(error!("a {} board has {} cells, but the ID gives {count}", grid.text(), grid.area()));
        }
        let mut cells = Vec::new();
        for (place, word) in (1..).zip(description.split(',')) {
            place_tile(&mut cells, word, params).map_err(|why| why.at(format!("cell {place} of the ID")))?;
        }
        Ok(Self::new(*params, cells))
    }

    fn read_move(&self, notation: &str) -> Fallible<Move> {
        let mut words = notation.split_whitespace();
        match [words.next(), words.next(), words.next(), words.next()] {
            [Some(direction), Some(tile), Some(shift), None] => Move::from_words([direction, tile, shift]),
            _ if notation == ZERO && self.params.practice => Ok(Move::Zero),
            _ => Err(error!("{} is not a move; write DIRECTION TILE SHIFT, such as 0 2 0", quoted(notation))),
        }
    }

    fn write_move(&self, step: &Move) -> String {
        step.numbers().map_or_else(|| ZERO.to_owned(), |[direction, tile, shift]| format!("{direction} {tile} {shift}"))
    }

    /// A labelled grid. A tile is its number, its chain's letter and its piece: `5B(`.
    fn text(&self) -> String {
        let params = &self.params;
        let middle = if params.middle { "inner columns turn together" } else { "every column turns alone" };
        let orient = if params.orient { "on" } else { "off" };
        let mut text = format!("{}x{}, {middle}, orient {orient}\n  ", params.tiles, params.faces);
        text.extend((1..=params.tiles).map(|column| format!("{:>6}", format!("c{column}"))));
        for (row, tiles) in (1..).zip(self.cells.chunks(params.tiles)) {
            let _ = write!(text, "\nr{row}");
            text.extend(tiles.iter().map(|&tile| format!("{:>6}", tile_text(params, tile))));
        }
        text + "\n"
    }

    fn cells(&self) -> String {
        joined(&self.cells, ",")
    }
}

/// A save may hold slides and turns of a locked board, but play may not make them.
pub fn refuse_when_locked(board: &Board, notation: &str) -> Fallible<()> {
    let refused = board.is_locked() && board.read_move(notation).is_ok_and(|step| !step.is_shift());
    if refused { Err(error!("{LOCKED}: the board is solved and practice is off")) } else { Ok(()) }
}

/// Checks one tile of a position against those before it, and adds it.
pub fn place_tile(cells: &mut Vec<u16>, word: &str, params: &Params) -> Fallible<()> {
    let tile = word.parse().ok().filter(|&tile: &u16| usize::from(tile) < params.cells());
    let tile = tile.ok_or_else(|| error!("{} is not a tile number from 0 to {}", quoted(word), params.cells() - 1))?;
    if cells.contains(&tile) {
        return Err(error!("tile {tile} appears twice"));
    }
    cells.push(tile);
    Ok(())
}

fn tile_text(params: &Params, tile: u16) -> String {
    if tile == SPACE {
        return ".".to_owned();
    }
    let piece = match params.piece(tile) {
        Piece::LeftEnd => '(',
        Piece::Middle => '=',
        Piece::RightEnd => ')',
        Piece::Whole => 'o',
    };
    format!("{tile}{}{piece}", char::from(b'A' + params.chain(tile) as u8))
}

impl Move {
    /// From the three numbers of a save's line. A slide or a shift ignores the tile.
    pub fn from_words([direction, tile, shift]: [&str; 3]) -> Fallible<Self> {
        let tile: i64 = tile.parse().map_err(|_| error!("the tile {} is not a whole number", quoted(tile)))?;
        let down = direction == "2";
        match (direction, shift) {
            ("1" | "3", "0" | "1") => Ok(Self::Slide { right: direction == "1" }),
            ("0" | "2", "1") => Ok(Self::Shift { down }),
            ("0" | "2", "0") => match usize::try_from(tile) {
                Ok(column) => Ok(Self::Turn { column, down }),
                Err(_) => Err(error!("there is no column {tile} to turn")),
            },
            (_, "0" | "1") => {
                Err(error!("the direction {} is not 0 (up), 1 (right), 2 (down) or 3 (left)", quoted(direction)))
            }
            _ => Err(error!("the shift {} is neither 0 nor 1", quoted(shift))),
        }
    }

    /// The direction, tile and shift of the classic layout, if that has such a move.
    pub fn numbers(self) -> Option<[usize; 3]> {
        match self {
            Self::Slide { right } => Some([if right { 1 } else { 3 }, 0, 0]),
            Self::Turn { column, down } => Some([if down { 2 } else { 0 }, column, 0]),
            Self::Shift { down } => Some([if down { 2 } else { 0 }, 0, 1]),
            Self::Zero => None,
        }
    }
}
