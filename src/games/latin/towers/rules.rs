//! The clues round the edge, and when they are broken.
//!
//! With N cells a side, clues are numbered along the top, the bottom, the left and the right, N to each.

use std::sync::Arc;

use super::params::LARGEST;
use crate::prelude::*;

#[derive(Clone)]
pub struct Skyline {
    pub shape: Arc<Shape>,
    /// The towers that each clue sees; 0 where there is no clue.
    pub counts: [u8; 4 * LARGEST],
}

impl Skyline {
    pub fn bare(size: usize) -> Self {
        Self { shape: Arc::new(Shape::new(size, None, false)), counts: [0; 4 * LARGEST] }
    }

    pub fn size(&self) -> usize {
        self.shape.size
    }

    pub fn count(&self, clue: usize) -> usize {
        self.counts[clue].into()
    }

    pub fn given(&self) -> impl Iterator<Item = usize> {
        (0..4 * self.size()).filter(|&clue| self.counts[clue] != 0)
    }

    /// A clue's cells, the nearest first.
    pub fn line(&self, clue: usize) -> impl Iterator<Item = usize> + Clone + use<> {
        let (size, index) = (self.size(), clue % self.size());
        let (first, step) = match clue / size {
            0 => (index, size as isize),
            1 => (size * (size - 1) + index, -(size as isize)),
            2 => (index * size, 1),
            _ => (index * size + size - 1, -1),
        };
        (0..size as isize).map(move |distance| first.wrapping_add_signed(distance * step))
    }

    /// A clue's column and row, one of which is off the grid.
    pub fn place(&self, clue: usize) -> (i32, i32) {
        let (size, index) = (self.size() as i32, (clue % self.size()) as i32);
        [(index, -1), (index, size), (-1, index), (size, index)][clue / self.size()]
    }

    pub fn target(&self, clue: usize) -> TargetId {
        TargetId::Numbered(["top", "bottom", "left", "right"][clue / self.size()], clue % self.size())
    }

    /// The cells in which a clue sees a tower, or may yet see one because they are empty.
    pub fn in_view(&self, clue: usize, digits: &[u8]) -> impl Iterator<Item = usize> {
        let mut tallest = 0;
        self.line(clue).filter(move |&cell| {
            let shows = digits[cell] > tallest || digits[cell] == 0 && usize::from(tallest) < self.size();
            tallest = tallest.max(digits[cell]);
            shows
        })
    }

    /// The towers that a clue is sure to see, and whether the tallest must follow as one more.
    fn surely_seen(&self, clue: usize, digits: &[u8]) -> (Vec<usize>, bool) {
        let seen: Vec<usize> = self.in_view(clue, digits).take_while(|&cell| digits[cell] != 0).collect();
        let more = seen.last().is_none_or(|&cell| usize::from(digits[cell]) < self.size());
        (seen, more)
    }
}

impl Clues for Skyline {
    fn shape(&self) -> &Shape {
        &self.shape
    }

    fn broken(&self, digits: &[u8]) -> Vec<usize> {
        let is_broken = |&clue: &usize| {
            let (seen, more) = self.surely_seen(clue, digits);
            !(seen.len() + usize::from(more)..=self.in_view(clue, digits).count()).contains(&self.count(clue))
        };
        self.given().filter(is_broken).collect()
    }

    fn name(&self, clue: usize) -> Telling {
        let side = ["above", "below", "left of", "right of"][clue / self.size()];
        let line = if clue < 2 * self.size() { "column" } else { "row" };
        let words = text!("the {} {side} {line} {}", self.count(clue), clue % self.size() + 1);
        Telling { words, support: vec![self.target(clue)] }
    }

    fn complaint(&self, clue: usize, digits: &[u8]) -> Text {
        let (seen, more) = self.surely_seen(clue, digits);
        let grid = self.shape.grid();
        let towers = |cells: Vec<usize>| text!("{}, at {}", counted(cells.len(), "tower"), all_of(grid.names(cells)));
        if !more {
            text!("sees {}", towers(seen))
        } else if seen.len() >= self.count(clue) {
            text!("already sees {}, with the {} still to come", towers(seen), self.size())
        } else {
            text!("can see at most {}", towers(self.in_view(clue, digits).collect()))
        }
    }
}
