//! A solution's first move as a hint.

use base::words::counted;
use engine::{Hint, cell_name};

use crate::mlink::rules::{Board, Move};

pub fn hint(board: &Board, step: Move, remaining: usize) -> Hint {
    let (tiles, faces) = (board.params.tiles, board.params.faces);
    let (focus, what) = match step {
        Move::Slide { right } => {
            let name = board.slider(right).map(|cell| cell_name(cell / tiles, cell % tiles)).unwrap_or_default();
            let what = format!("Slide {name} {} into the space", if right { "right" } else { "left" });
            (vec![name], what)
        }
        Move::Turn { down, .. } | Move::Shift { down } => {
            let block = if let Move::Turn { column, .. } = step { board.params.block(column) } else { 0..tiles };
            let which = match block.len() {
                1 => format!("column {}", block.end),
                _ => format!("columns {} to {}", block.start + 1, block.end),
            };
            let cells = (0..faces).flat_map(|row| block.clone().map(move |column| cell_name(row, column)));
            let (top, way) = (cell_name(0, block.start), if down { "down" } else { "up" });
            (cells.collect(), format!("Turn {which} (from {top}) {way}"))
        }
    };
    let text = match remaining {
        1 => format!("{what}: that is the last move."),
        _ => format!("{what}: {} remain, with this one.", counted(remaining, "move")),
    };
    Hint { text, focus, support: Vec::new(), moves: vec![step.to_string()] }
}
