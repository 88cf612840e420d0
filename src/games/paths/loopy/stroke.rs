//! A drag along edges. It does to each what a click would do to the first.

use kit::prelude::*;

use super::draw::tiling;
use super::lattice::{Lattice, Mark};
use super::rules::{Move, Position};

#[derive(Clone)]
pub struct Stroke {
    trail: Trail,
    /// The edge that a mere click would take. A drag from near a dot may well set off along another.
    nearest: Option<usize>,
}

/// What a click makes of an edge: an unknown one gets the button's mark, and any other is cleared.
pub fn clicked(old: Mark, button: Button) -> Mark {
    match (old, button) {
        (Mark::Unknown, Button::Left) => Mark::Line,
        (Mark::Unknown, Button::Right) => Mark::Cross,
        _ => Mark::Unknown,
    }
}

/// The edge whose middle is at a point. Dots and the middles of cells keep a wavering hand off the side roads.
fn edge_passed(lattice: Lattice, at: Point, tile: i32) -> Option<usize> {
    let border = tiling(lattice, tile).border;
    let half_cells = |pixel: i32, cells: usize| {
        let tenths = ((i64::from(pixel) - i64::from(border)) * 10).div_euclid(tile.into()) + 3;
        usize::try_from(tenths).ok().map(|at| at / 10 * 2 + usize::from(at % 10 >= 6)).filter(|&at| at <= 2 * cells)
    };
    let (x, y) = (half_cells(at.x, lattice.cells.width)?, half_cells(at.y, lattice.cells.height)?);
    (x % 2 != y % 2).then(|| lattice.site(x, y))
}

impl Stroke {
    pub fn new(lattice: Lattice, button: Button, at: Point, tile: i32, nearest: Option<usize>) -> Self {
        Self { trail: Trail::new(button, at, nearest.filter(|_| edge_passed(lattice, at, tile) == nearest)), nearest }
    }

    pub fn button(&self) -> Button {
        self.trail.button
    }

    /// Going back over the last edges takes them out again. True if the edges have changed.
    pub fn extend(&mut self, lattice: Lattice, to: Point, tile: i32) -> bool {
        let before = self.trail.places.clone();
        for edge in self.trail.way_to(to, tile).filter_map(|at| edge_passed(lattice, at, tile)) {
            match self.trail.places[..] {
                [.., earlier, _] if earlier == edge => drop(self.trail.places.pop()),
                _ => self.trail.add(edge),
            }
        }
        self.trail.places != before
    }

    /// Edges unlike the first stay as they are, so that a line is not drawn over crosses.
    pub fn changes(&self, Position { marks, .. }: &Position) -> Option<Move> {
        let edges = if self.trail.places.is_empty() { self.nearest.as_slice() } else { &self.trail.places[..] };
        let old = marks[*edges.first()?];
        let new = clicked(old, self.button());
        let changed = |&&edge: &&usize| marks[edge] != new && (marks[edge] == old || self.button() == Button::Middle);
        Some(edges.iter().filter(changed).map(|&edge| (edge, new)).collect::<Move>()).filter(|it| !it.parts.is_empty())
    }
}
