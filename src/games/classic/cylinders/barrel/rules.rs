//! The barrel and its moves.
//!
//! Cell `6 * row + column` holds the original's number for what is there. Columns 1 to 4 are the drums, which turn.
//! Three rows reach into the end caps, columns 0 and 5, and the plunger pushes those along together.

use std::ops::Range;

use engine::Position;
use kit::prelude::*;

pub use crate::common::DrumMove as Move;
use crate::cylinders::lesson::Lesson;

pub const COLUMNS: usize = 6;
pub const ROWS: usize = 5;
pub const GRID: Grid = Grid { width: COLUMNS, height: ROWS };
pub const DRUMS: Range<usize> = 1..5;
/// The colour of the three beads that belong in a cap.
pub const BLACK: usize = 5;

/// 1 to 23 are the beads. A negative number is a prong of the plunger, and 24 to 27 are the ends of the closed rows.
pub const HOME: [i8; COLUMNS * ROWS] =
    [-3, 1, 2, 3, 4, 21, 24, 5, 6, 7, 8, 25, -2, 9, 10, 11, 12, 22, 26, 13, 14, 15, 16, 27, -1, 17, 18, 19, 20, 23];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Params {
    /// Columns 1 and 2 turn as one, and so do 3 and 4.
    pub pairs: bool,
    /// The beads must end in the order of their numbers.
    pub orient: bool,
    pub practice: bool,
}

#[derive(Clone, PartialEq)]
pub struct Drum {
    pub params: Params,
    pub cells: [i8; COLUMNS * ROWS],
    pub lesson: Lesson<Self>,
}

/// Nothing for what is not a bead.
pub fn colour(number: i8) -> Option<usize> {
    (1..=23).contains(&number).then(|| (number as usize - 1) / 4)
}

impl Params {
    /// The columns that turn when this one of `DRUMS` does.
    pub fn block(&self, column: usize) -> Range<usize> {
        let first = if self.pairs { column - (column + 1) % 2 } else { column };
        first..first + 1 + usize::from(self.pairs)
    }

    /// Each set of columns that turn together, from the left.
    pub fn blocks(&self) -> impl Iterator<Item = Range<usize>> {
        DRUMS.step_by(1 + usize::from(self.pairs)).map(|column| self.block(column))
    }
}

/// The plunger must be able to go that way.
pub fn make(cells: &mut [i8], params: Params, step: Move) {
    let (columns, down) = match step {
        Move::Slide { right } => {
            let rows = cells.chunks_mut(COLUMNS).filter(|row| row[0] < 0 || row[COLUMNS - 1] < 0);
            return rows.for_each(|row| row.rotate_left(if right { COLUMNS - 1 } else { 1 }));
        }
        Move::Turn { column, down } => (params.block(column), down),
        Move::Shift { down } => (0..COLUMNS, down),
    };
    for column in columns {
        for step in 1..ROWS {
            let row = if down { ROWS - step } else { step };
            cells.swap(row * COLUMNS + column, (row - 1) * COLUMNS + column);
        }
    }
}

impl Drum {
    pub fn new(params: Params, cells: [i8; COLUMNS * ROWS]) -> Self {
        Self { params, cells, lesson: Lesson::default() }
    }

    /// Whether the prongs are in the right cap, so that the plunger's next move is to the right. At home they are not.
    pub fn plunges_right(&self) -> bool {
        self.cells.chunks(COLUMNS).any(|row| row[COLUMNS - 1] < 0)
    }

    /// The one move of the plunger that can be made.
    pub fn plunge(&self) -> Move {
        Move::Slide { right: self.plunges_right() }
    }

    fn row_is_done(&self, row: &[i8]) -> bool {
        let (beads, shade) = (&row[DRUMS], colour(row[1]).unwrap_or(BLACK));
        let has_its_black = shade % 2 == 1 || row[COLUMNS - 1] == 21 + shade as i8 / 2;
        beads.iter().all(|&bead| colour(bead) == Some(shade))
            && (!self.params.orient || (beads.is_sorted() && has_its_black))
    }
}

impl Position for Drum {
    type Move = Move;

    fn apply(&mut self, &step: &Move) -> Fallible<()> {
        if let Move::Slide { right } = step
            && right != self.plunges_right()
        {
            return Err(error!("the plunger can go no farther {}", if right { "right" } else { "left" }));
        }
        make(&mut self.cells, self.params, step);
        Ok(())
    }

    fn is_solved(&self) -> bool {
        self.cells.chunks(COLUMNS).all(|row| self.row_is_done(row))
    }

    fn touched(&self, before: &Self) -> Vec<TargetId> {
        GRID.differing(&before.cells, &self.cells)
    }
}
