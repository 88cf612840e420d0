//! Parameters, positions and moves as text.

use std::fmt::{self, Write};

use base::error::{Fallible, error};
use base::words::quoted;
use engine::Form;

use super::rules::{Board, MOST_FACES, MOST_TILES, Move, Params, Piece, SPACE};

/// The move that zeroes the counter, as reaching the solution does in practice.
pub const ZERO: &str = "zero";

pub fn size(what: &str, text: &str, most: usize) -> Fallible<usize> {
    let size = text.parse().ok().filter(|size| (1..=most).contains(size));
    size.ok_or_else(|| error!("the number of {what} must be from 1 to {most}, not {}", quoted(text)))
}

impl Params {
    /// `TxF`, then any of `i` (independent middles), `o` (orient) and `p` (practice).
    pub fn parse(text: &str) -> Fallible<Self> {
        let lower = text.to_ascii_lowercase();
        let sizes = lower.trim_end_matches(['i', 'o', 'p']);
        let modes = &lower[sizes.len()..];
        let (tiles, faces) = sizes.split_once('x').ok_or_else(|| {
            error!("{} is not a size such as 4x4, with i for independent middles or o for orient", quoted(text))
        })?;
        Ok(Self {
            tiles: size("tiles", tiles, MOST_TILES)?,
            faces: size("faces", faces, MOST_FACES)?,
            middle: !modes.contains('i'),
            orient: modes.contains('o'),
            practice: modes.contains('p'),
        })
    }

    pub fn text(&self, form: Form) -> String {
        // With one inner column or one face the middle mode changes nothing, so both modes share a record.
        let shared = form == Form::Record && (self.tiles < 4 || self.faces == 1);
        let modes = [(!self.middle && !shared, 'i'), (self.orient, 'o'), (self.practice && form != Form::Short, 'p')];
        let modes: String = modes.iter().filter(|(on, _)| *on).map(|(_, letter)| letter).collect();
        format!("{}x{}{modes}", self.tiles, self.faces)
    }

    /// The ID of the home position, with every mode kept.
    pub fn home_id(&self) -> String {
        format!("{}:{}", self.text(Form::Full), Board::home(*self).description())
    }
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

impl Board {
    pub fn parse(params: Params, description: &str) -> Fallible<Self> {
        let count = description.split(',').count();
        if count != params.cells() {
            return Err(error!(
                "a {}x{} board has {} cells, but the ID gives {count}",
                params.tiles,
                params.faces,
                params.cells()
            ));
        }
        let mut cells = Vec::new();
        for (place, word) in (1..).zip(description.split(',')) {
            place_tile(&mut cells, word, &params).map_err(|why| why.at(format!("cell {place} of the ID")))?;
        }
        Ok(Self::new(params, cells))
    }

    pub fn description(&self) -> String {
        self.cells.iter().map(u16::to_string).collect::<Vec<_>>().join(",")
    }

    /// A labelled grid. A tile is its number, its chain's letter and its piece: `5B(`.
    pub fn text(&self) -> String {
        let params = &self.params;
        let middle = if params.middle { "inner columns turn together" } else { "every column turns alone" };
        let orient = if params.orient { "on" } else { "off" };
        let mut text = format!("{}x{}, {middle}, orient {orient}\n  ", params.tiles, params.faces);
        text.extend((1..=params.tiles).map(|column| format!("{:>6}", format!("c{column}"))));
        for (row, tiles) in (1..).zip(self.cells.chunks(params.tiles)) {
            let _ = write!(text, "\nr{row}");
            text.extend(tiles.iter().map(|&tile| format!("{:>6}", self.tile_text(tile))));
        }
        text + "\n"
    }

    fn tile_text(&self, tile: u16) -> String {
        if tile == SPACE {
            return ".".to_owned();
        }
        let piece = match self.params.piece(tile) {
            Piece::LeftEnd => '(',
            Piece::Middle => '=',
            Piece::RightEnd => ')',
            Piece::Whole => 'o',
        };
        format!("{tile}{}{piece}", char::from(b'A' + self.params.chain(tile) as u8))
    }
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

    pub fn parse(notation: &str) -> Fallible<Self> {
        let mut words = notation.split_whitespace();
        match [words.next(), words.next(), words.next(), words.next()] {
            [Some(direction), Some(tile), Some(shift), None] => Self::from_words([direction, tile, shift]),
            _ => Err(error!("{} is not a move; write DIRECTION TILE SHIFT, such as 0 2 0", quoted(notation))),
        }
    }

    /// The three numbers as the classic layout writes them.
    pub fn numbers(self) -> [usize; 3] {
        let tile = if let Self::Turn { column, .. } = self { column } else { 0 };
        [self.direction() as usize, tile, self.is_shift().into()]
    }
}

impl fmt::Display for Move {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let [direction, tile, shift] = self.numbers();
        write!(formatter, "{direction} {tile} {shift}")
    }
}

/// With capitals for the digits above 9.
pub fn in_base(number: u16, base: u32) -> String {
    let base = base.clamp(2, 36);
    let rests = std::iter::successors(Some(u32::from(number)), |rest| Some(rest / base).filter(|&rest| rest > 0));
    let digits: Vec<char> = rests.filter_map(|rest| char::from_digit(rest % base, base)).collect();
    digits.iter().rev().map(char::to_ascii_uppercase).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_written_in_any_base() {
        assert_eq!([in_base(5, 2), in_base(15, 16), in_base(71, 36), in_base(10, 10)], ["101", "F", "1Z", "10"]);
    }

    #[test]
    fn modes_that_play_alike_share_a_record() {
        let key = |text| Params::parse(text).unwrap().text(Form::Record);
        assert_eq!([key("3x4io"), key("5x1i"), key("4x4i")], ["3x4o", "5x1", "4x4i"]);
    }
}
