//! The moves of Missing Link and the Barrel, and their records in a save.

use kit::prelude::*;

/// Each names the way that the pieces go. A shift turns every column at once, and is not counted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DrumMove {
    Slide { right: bool },
    Turn { column: usize, down: bool },
    Shift { down: bool },
}

impl DrumMove {
    pub const COLUMNS: &[&str] = &["dir", "tile", "shift"];

    /// A slide or a shift ignores the tile.
    pub fn read(fields: &[i32]) -> Fallible<Self> {
        let (direction, tile, shift) = (fields[0], fields[1], fields[2]);
        let down = direction == 2;
        match (direction, shift) {
            (1 | 3, 0 | 1) => Ok(Self::Slide { right: direction == 1 }),
            (0 | 2, 1) => Ok(Self::Shift { down }),
            (0 | 2, 0) => match usize::try_from(tile) {
                Ok(column) => Ok(Self::Turn { column, down }),
                Err(_) => Err(error!("there is no column {tile} to turn")),
            },
            (_, 0 | 1) => Err(error!("the direction {direction} is not 0 (up), 1 (right), 2 (down) or 3 (left)")),
            _ => Err(error!("the shift {shift} is neither 0 nor 1")),
        }
    }

    pub fn record(self) -> Vec<i32> {
        match self {
            Self::Slide { right } => vec![if right { 1 } else { 3 }, 0, 0],
            Self::Turn { column, down } => vec![if down { 2 } else { 0 }, column as i32, 0],
            Self::Shift { down } => vec![if down { 2 } else { 0 }, 0, 1],
        }
    }

    pub fn counts(self) -> bool {
        !matches!(self, Self::Shift { .. })
    }
}
