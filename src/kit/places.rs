//! Finding one's way about a grid.

use super::Grid;

impl Grid {
    pub fn middle(self) -> usize {
        self.height / 2 * self.width + self.width / 2
    }

    /// The up to eight cells that touch one, row by row.
    #[inline]
    pub fn around(self, cell: usize) -> impl Iterator<Item = usize> {
        let (x, y) = self.place(cell);
        let steps = [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)].into_iter();
        steps.filter_map(move |(dx, dy)| self.cell(x.wrapping_add_signed(dx), y.wrapping_add_signed(dy)))
    }

    /// What a refusal says of `x,y`.
    pub fn ranges(self) -> String {
        format!("x from 0 to {}, y from 0 to {}", self.width - 1, self.height - 1)
    }
}
