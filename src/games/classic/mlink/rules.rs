//! The board and its moves.
//!
//! Cells count from 0 in reading order. At home, cell `i` holds tile `i + 1` and the last cell is the space,
//! tile 0. Each row of the home position is one chain, so the last chain is a tile short.

use std::ops::Range;

use engine::Position;
use kit::prelude::*;

pub use crate::common::DrumMove as Move;

pub const MOST_TILES: usize = 64;
pub const MOST_FACES: usize = 8;
pub const SPACE: u16 = 0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Params {
    /// Columns.
    pub tiles: usize,
    /// Rows.
    pub faces: usize,
    /// The inner columns turn as one.
    pub middle: bool,
    /// The tiles must end in the order of their numbers.
    pub orient: bool,
    /// A solved board may be moved.
    pub practice: bool,
}

/// What is drawn on a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Piece {
    LeftEnd,
    Middle,
    RightEnd,
    /// A chain of one tile.
    Whole,
}

#[derive(Clone, PartialEq)]
pub struct Board {
    pub params: Params,
    pub cells: Vec<u16>,
    /// Turns down less turns up. With two faces nothing else tells an animation which way a column went.
    pub spin: i64,
    pub memory: Memory<Self>,
}

impl Params {
    pub fn grid(&self) -> Grid {
        Grid { width: self.tiles, height: self.faces }
    }

    pub fn cells(&self) -> usize {
        self.tiles * self.faces
    }

    /// The columns that turn when this one does.
    pub fn block(&self, column: usize) -> Range<usize> {
        let inner = 1..self.tiles.max(1) - 1;
        if self.middle && inner.contains(&column) { inner } else { column..column + 1 }
    }

    /// Each set of columns that turn together, from the left.
    pub fn blocks(&self) -> impl Iterator<Item = Range<usize>> {
        (0..self.tiles).filter(|&column| self.block(column).start == column).map(|column| self.block(column))
    }

    pub fn chain(&self, tile: u16) -> usize {
        (usize::from(tile) - 1) / self.tiles
    }

    /// Which face's colour the tile has. Face 0 is always the short chain.
    pub fn face(&self, tile: u16) -> usize {
        (self.chain(tile) + 1) % self.faces
    }

    /// The first of the tiles that could take this one's place: without orient, a chain's middle pieces are alike.
    pub fn kind(&self, tile: u16) -> u16 {
        let is_twin = !self.orient && tile != SPACE && self.piece(tile) == Piece::Middle;
        if is_twin { (self.chain(tile) * self.tiles + 2) as u16 } else { tile }
    }

    pub fn piece(&self, tile: u16) -> Piece {
        let tile = usize::from(tile);
        match ((tile - 1) % self.tiles == 0, tile % self.tiles == 0 || tile == self.cells() - 1) {
            (true, true) => Piece::Whole,
            (true, false) => Piece::LeftEnd,
            (false, true) => Piece::RightEnd,
            (false, false) => Piece::Middle,
        }
    }
}

impl Board {
    pub fn new(params: Params, cells: Vec<u16>) -> Self {
        Self { params, cells, spin: 0, memory: Memory::default() }
    }

    pub fn home(params: Params) -> Self {
        Self::new(params, (1..params.cells() as u16).chain([SPACE]).collect())
    }

    pub fn space(&self) -> usize {
        self.cells.iter().position(|&tile| tile == SPACE).unwrap_or(0)
    }

    /// The cell whose tile would slide that way.
    pub fn slider(&self, right: bool) -> Option<usize> {
        let space = self.space();
        let column = space % self.params.tiles;
        if right { (column > 0).then(|| space - 1) } else { (column + 1 < self.params.tiles).then(|| space + 1) }
    }

    /// The slides that bring the space to a column.
    pub fn slides_to(&self, column: usize) -> impl Iterator<Item = Move> + use<> {
        let from = self.space() % self.params.tiles;
        std::iter::repeat_n(Move::Slide { right: column < from }, from.abs_diff(column))
    }

    fn turn(&mut self, columns: Range<usize>, down: bool) {
        let Params { tiles, faces, .. } = self.params;
        for column in columns {
            for step in 1..faces {
                let row = if down { faces - step } else { step };
                self.cells.swap(row * tiles + column, (row - 1) * tiles + column);
            }
        }
        self.spin += if down { 1 } else { -1 };
    }

    /// Whether the row holds one whole chain, in order if `orient` asks for that.
    fn row_is_whole(&self, row: usize) -> bool {
        let params = &self.params;
        let links = match &self.cells[row * params.tiles..][..params.tiles] {
            [SPACE, links @ ..] if !params.orient => links,
            [links @ .., SPACE] | links => links,
        };
        let (Some(&first), Some(&last)) = (links.first(), links.last()) else { return true };
        links.iter().all(|&tile| tile != SPACE && params.chain(tile) == params.chain(first))
            && matches!(params.piece(first), Piece::LeftEnd | Piece::Whole)
            && matches!(params.piece(last), Piece::RightEnd | Piece::Whole)
            && (links.len() == params.tiles || params.chain(first) == params.faces - 1)
            && (!params.orient || links.is_sorted())
    }
}

impl Position for Board {
    type Move = Move;

    fn apply(&mut self, &step: &Move) -> Fallible<()> {
        let tiles = self.params.tiles;
        match step {
            Move::Slide { right } => {
                let (side, way) = if right { ("left", "right") } else { ("right", "left") };
                let blocked = || error!("there is no tile {side} of the space to slide {way}");
                let (from, space) = (self.slider(right).ok_or_else(blocked)?, self.space());
                self.cells.swap(from, space);
            }
            Move::Turn { column, .. } if column >= tiles => {
                return Err(error!("there is no column {column} to turn; they run from 0 to {}", tiles - 1));
            }
            Move::Turn { column, down } => self.turn(self.params.block(column), down),
            Move::Shift { down } => self.turn(0..tiles, down),
        }
        Ok(())
    }

    fn is_solved(&self) -> bool {
        let Params { tiles, faces, orient, .. } = self.params;
        let chain = |row: usize| self.params.chain(self.cells[row * tiles]);
        let in_order = || (0..faces).all(|row| chain(row) == (chain(0) + row) % faces);
        tiles == 1 || ((0..faces).all(|row| self.row_is_whole(row)) && (!orient || in_order()))
    }

    fn touched(&self, before: &Self) -> Vec<TargetId> {
        self.params.grid().differing(&before.cells, &self.cells)
    }
}

#[cfg(test)]
mod tests {
    use engine::Random;

    use super::super::generate::scrambled;
    use super::*;

    fn params(tiles: usize, faces: usize, orient: bool) -> Params {
        Params { tiles, faces, middle: true, orient, practice: false }
    }

    fn arrangements(cells: &mut [u16], from: usize, each: &mut impl FnMut(&[u16])) {
        if from == cells.len() {
            each(cells);
        }
        for other in from..cells.len() {
            cells.swap(from, other);
            arrangements(cells, from + 1, each);
            cells.swap(from, other);
        }
    }

    #[test]
    fn the_solved_positions_are_as_many_as_the_rules_say() {
        // Orders of the rows, times the two ends for the space, times the orders of each chain's middle pieces.
        for (tiles, faces, orient, wanted) in
            [(4, 2, false, 2 * 2 * 2), (3, 3, false, 6 * 2), (2, 4, false, 24 * 2), (3, 3, true, 3), (2, 4, true, 4)]
        {
            let (params, mut solved) = (params(tiles, faces, orient), 0);
            let mut count = |cells: &[u16]| solved += usize::from(Board::new(params, cells.to_vec()).is_solved());
            arrangements(&mut Board::home(params).cells, 0, &mut count);
            assert_eq!(solved, wanted, "{params:?}");
        }
    }

    #[test]
    fn the_inner_columns_turn_together_only_with_middle_on() {
        let turned = |middle| {
            let mut board = Board::home(Params { middle, ..params(4, 3, false) });
            board.apply(&Move::Turn { column: 2, down: false }).unwrap();
            board.cells
        };
        assert_eq!(turned(true), [1, 6, 7, 4, 5, 10, 11, 8, 9, 2, 3, 0]);
        assert_eq!(turned(false), [1, 2, 7, 4, 5, 6, 11, 8, 9, 10, 3, 0]);
    }

    #[test]
    fn a_scramble_is_unsolved_wherever_the_size_allows() {
        let mut random = Random::new("scrambles");
        for (tiles, faces, orient) in [(2, 2, false), (3, 1, false), (2, 1, true), (4, 4, false)] {
            assert!((0..50).all(|_| !scrambled(params(tiles, faces, orient), &mut random).unwrap().is_solved()));
        }
        assert!(scrambled(params(2, 1, false), &mut random).unwrap().is_solved());
    }

    #[test]
    fn every_scramble_of_a_board_with_odd_faces_can_be_reached() {
        let params = params(2, 3, true);
        let mut reached = vec![Board::home(params).cells];
        let mut next = 0;
        while let Some(cells) = reached.get(next).cloned() {
            let turns = [0, 1].map(|column| Move::Turn { column, down: true });
            for step in turns.into_iter().chain([true, false].map(|right| Move::Slide { right })) {
                let mut board = Board::new(params, cells.clone());
                if board.apply(&step).is_ok() && !reached.contains(&board.cells) {
                    reached.push(board.cells);
                }
            }
            next += 1;
        }
        assert_eq!(reached.len(), 720 / 2);
        let mut random = Random::new("parity");
        assert!((0..100).all(|_| reached.contains(&scrambled(params, &mut random).unwrap().cells)));
    }
}
