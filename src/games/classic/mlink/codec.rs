//! Positions and moves as text.

use std::fmt::Write;

use kit::prelude::*;

use super::generate::scrambled;
use super::rules::{Board, Move, Params, Piece, SPACE};
use super::settings::VERSION_7;
use crate::common::{Entry, Layout, Numbers, Puzzle, Spacing, Variant};

impl Puzzle for Board {
    type Params = Params;

    const FILE: &str = "mlink.log";
    const COLUMNS: &[&str] = Move::COLUMNS;
    const SPACING: Spacing = Spacing::Columns;
    const LAYOUTS: &[Layout<Self>] = &[
        Layout {
            header: CLASSIC_HEADER,
            params: |values| Params::from_header(&[values, &[0]].concat()),
            ..Layout::CURRENT
        },
        Layout { records: slides_from_cell, dialect: Some(VERSION_7), ..Layout::CURRENT },
    ];

    fn params(&self) -> &Params {
        &self.params
    }

    fn home(params: &Params) -> Self {
        Self::home(*params)
    }

    fn scrambled(params: &Params, random: &mut Random, _: &Job) -> Fallible<Self> {
        scrambled(*params, random)
    }

    fn lines(params: &Params) -> Vec<usize> {
        vec![params.tiles; params.faces]
    }

    fn numbers(&self) -> Vec<i32> {
        self.cells.iter().map(|&tile| tile.into()).collect()
    }

    fn from_numbers(params: &Params, numbers: &Numbers) -> Fallible<Self> {
        numbers.rearrange(&Self::home(*params).numbers())?;
        Ok(Self::new(*params, numbers.iter().map(|&tile| tile as u16).collect()))
    }

    fn read_record(&self, fields: &[i32]) -> Fallible<Move> {
        Move::read(fields)
    }

    fn write_record(&self, step: &Move) -> Vec<i32> {
        step.record()
    }

    fn counts(&self, step: &Move) -> bool {
        step.counts()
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
}

/// The classic layout has no `practice`.
pub const CLASSIC_HEADER: &[Entry] = Params::HEADER.split_at(4).0;

/// In version 7 the cell decides a slide, and one farther off moves the whole run.
fn slides_from_cell(board: &Board, fields: &[i32]) -> Fallible<Vec<Vec<i32>>> {
    let Move::Slide { .. } = board.read_record(fields)? else { return Ok(vec![fields.to_vec()]) };
    let (tiles, space) = (board.params.tiles, board.space());
    match usize::try_from(fields[1]) {
        Ok(cell) if cell / tiles == space / tiles && cell != space => {
            Ok(board.slides_to(cell % tiles).map(|slide| board.write_record(&slide)).collect())
        }
        _ => Err(error!("the tile in cell {} cannot slide into the space, which is cell {space}", fields[1])),
    }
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
