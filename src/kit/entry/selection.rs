//! What the person has in hand besides a cursor: more cells, a mode that lasts, or a digit to click in.

use std::collections::BTreeSet;

use crate::prelude::*;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Selection {
    /// The selected cells other than the cursor's.
    pub others: BTreeSet<usize>,
    /// The mode that was chosen. A right click only borrows the pencil.
    pub pencil: bool,
    /// The digit that a click enters, or 0 for the eraser. No cell is selected meanwhile.
    pub digit: Option<usize>,
    pub trail: Option<Trail>,
    /// The press was on the one selected cell, so unless it becomes a drag it lets that go.
    pub letting_go: bool,
    /// The cell under the pointer, while a digit is in hand.
    pub hover: Option<usize>,
}

impl Selection {
    /// Whether the digit in hand is about to go in this cell.
    pub fn aims_at(&self, cell: usize) -> bool {
        let in_trail = |trail: &Trail| trail.places.contains(&cell);
        self.digit.is_some() && self.trail.as_ref().map_or(self.hover == Some(cell), in_trail)
    }

    /// Whether the digit in hand would go in as a mark.
    pub fn is_marking(&self) -> bool {
        self.pencil || self.trail.as_ref().is_some_and(|trail| trail.button == Button::Right)
    }
}
