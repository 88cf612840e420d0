//! The squares near a square.

use kit::Grid;

/// The up to eight squares that touch one, row by row.
pub fn around(grid: Grid, cell: usize) -> impl Iterator<Item = usize> {
    let (x, y) = grid.place(cell);
    let steps = [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)].into_iter();
    steps.filter_map(move |(dx, dy)| grid.cell(x.wrapping_add_signed(dx), y.wrapping_add_signed(dy)))
}
