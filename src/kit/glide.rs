//! Numbered pieces that glide to their new cells after a move.

use engine::{Time, Wake};
use paint::Spot;

use super::Grid;

/// In cells; a glide with less than this to go is over.
const AT_REST: f32 = 0.004;

/// How far right and down of its cell each piece, by number, is still drawn, in cells.
#[derive(Clone, Default)]
pub struct Glide(Vec<Spot>);

impl Glide {
    pub fn lag(&self, piece: u16) -> Spot {
        self.0.get(usize::from(piece)).copied().unwrap_or_default()
    }

    /// Adds to a piece's lag, and returns the sum.
    pub fn delay(&mut self, piece: u16, (right, down): Spot) -> &mut Spot {
        self.0.resize(self.0.len().max(usize::from(piece) + 1), (0.0, 0.0));
        let lag = &mut self.0[usize::from(piece)];
        *lag = (lag.0 + right, lag.1 + down);
        lag
    }

    /// In `easing` seconds a piece covers about two thirds of what is left of its way.
    pub fn advance(&mut self, time: Time, easing: f32) -> Wake {
        let left = (-time.seconds / easing).exp();
        self.0.iter_mut().for_each(|lag| *lag = (lag.0 * left, lag.1 * left));
        if self.0.iter().all(|lag| lag.0.abs().max(lag.1.abs()) < AT_REST) {
            self.0.clear();
        }
        Wake::while_moving(!self.0.is_empty())
    }
}

/// Each piece that has moved, and how far right and down of its cell it was. Pieces are numbered from 0, one to a cell.
pub fn displacements(grid: Grid, before: &[u16], after: &[u16]) -> impl Iterator<Item = (u16, Spot)> {
    let changed: Vec<usize> = (0..grid.area()).filter(|&cell| before[cell] != after[cell]).collect();
    let mut was_at = vec![0; grid.area()];
    changed.iter().for_each(|&cell| was_at[usize::from(before[cell])] = cell as u16);
    changed.into_iter().map(move |cell| {
        let ((x, y), (old_x, old_y)) = (grid.place(cell), grid.place(was_at[usize::from(after[cell])].into()));
        (after[cell], (old_x as f32 - x as f32, old_y as f32 - y as f32))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_piece_starts_where_it_was_drawn_and_comes_to_rest() {
        let mut glide = Glide::default();
        for (before, after) in [([1, 2, 3, 0], [1, 2, 0, 3]), ([1, 2, 0, 3], [0, 2, 1, 3])] {
            for (piece, way) in displacements(Grid::square(2), &before, &after) {
                glide.delay(piece, way);
            }
        }
        assert_eq!([0, 1, 2, 3].map(|piece| glide.lag(piece)), [(1.0, 1.0), (0.0, -1.0), (0.0, 0.0), (-1.0, 0.0)]);
        assert_eq!(glide.advance(Time::passing(0.04), 0.04), Wake::NextFrame);
        assert!((glide.lag(1).1 + 0.368).abs() < 0.001);
        assert_eq!(glide.advance(Time::passing(f32::INFINITY), 0.04), Wake::Never);
        assert_eq!(glide.lag(1), (0.0, 0.0));
    }
}
