//! Every move as a permutation of the cells.
//!
//! Turning the whole drum changes nothing that matters, so positions are kept with the space in the top row.

use engine::Position;

use crate::mlink::rules::{Board, Move, Params, SPACE};

/// One move, from a position with the space in a given column.
pub struct Step {
    pub made: Move,
    /// Where each cell's tile goes.
    pub to: Vec<u16>,
    /// The space's new column.
    pub space: usize,
}

/// The same position with the space in the top row.
pub fn upright(board: &Board) -> Vec<u16> {
    let mut cells = board.cells.clone();
    cells.rotate_left(board.space() / board.params.tiles * board.params.tiles);
    cells
}

/// By the space's column.
pub fn all(params: Params) -> Vec<Vec<Step>> {
    let turns = params.blocks().flat_map(|block| [false, true].map(|down| Move::Turn { column: block.start, down }));
    let moves: Vec<Move> = turns.chain([false, true].map(|right| Move::Slide { right })).collect();
    let step = |space: usize, made: Move| {
        // Each tile is numbered one more than its cell.
        let numbered = (0..params.cells()).map(|cell| if cell == space { SPACE } else { cell as u16 + 1 });
        let mut board = Board::new(params, numbered.collect());
        board.apply(&made).ok()?;
        let mut to = vec![0; params.cells()];
        for (cell, tile) in upright(&board).into_iter().enumerate() {
            to[usize::from(tile).checked_sub(1).unwrap_or(space)] = cell as u16;
        }
        Some(Step { made, space: usize::from(to[space]), to })
    };
    (0..params.tiles).map(|space| moves.iter().filter_map(|&made| step(space, made)).collect()).collect()
}
