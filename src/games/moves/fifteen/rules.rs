//! The tray of tiles. Tile `n` is at home in cell `n - 1`, and the gap in the last cell.

use engine::Random;
use kit::Grid;

#[derive(Clone, Debug, PartialEq)]
pub struct Tray {
    pub grid: Grid,
    /// 0 for the gap.
    pub tiles: Vec<u16>,
    pub gap: usize,
}

impl Tray {
    /// `tiles` holds every number below the grid's area once.
    pub fn new(grid: Grid, tiles: Vec<u16>) -> Self {
        Self { grid, gap: tiles.iter().position(|&tile| tile == 0).unwrap_or(0), tiles }
    }

    pub fn in_order(grid: Grid) -> Self {
        Self::new(grid, (1..grid.area() as u16).chain([0]).collect())
    }

    /// Every solvable position but the solved one is equally likely.
    pub fn shuffled(grid: Grid, random: &mut Random) -> Self {
        let mut tray = Self::in_order(grid);
        while tray.is_solved() {
            random.shuffle(&mut tray.tiles);
            tray = Self::new(grid, tray.tiles);
            if !tray.is_solvable() {
                let pair = if tray.gap < 2 { 2 } else { 0 };
                tray.tiles.swap(pair, pair + 1);
            }
        }
        tray
    }

    pub fn is_home(&self, cell: usize) -> bool {
        usize::from(self.tiles[cell]) == cell + 1
    }

    pub fn is_solved(&self) -> bool {
        (0..self.tiles.len() - 1).all(|cell| self.is_home(cell))
    }

    /// The cell of the tile that belongs in `home`.
    pub fn bound_for(&self, home: usize) -> usize {
        self.tiles.iter().position(|&tile| usize::from(tile) == home + 1).unwrap_or(self.gap)
    }

    pub fn distance(&self, a: usize, b: usize) -> usize {
        let ((ax, ay), (bx, by)) = (self.grid.place(a), self.grid.place(b));
        ax.abs_diff(bx) + ay.abs_diff(by)
    }

    /// Each step of the gap is one exchange, so the exchanges that would sort the tray must have the parity of the
    /// gap's way home.
    pub fn is_solvable(&self) -> bool {
        let (area, mut tiles, mut exchanges) = (self.tiles.len(), self.tiles.clone(), 0);
        for cell in 0..area {
            while let home = (usize::from(tiles[cell]) + area - 1) % area
                && home != cell
            {
                tiles.swap(cell, home);
                exchanges += 1;
            }
        }
        (exchanges + self.distance(self.gap, area - 1)).is_multiple_of(2)
    }

    /// Whether the cell holds a tile in the gap's row or column.
    pub fn can_slide(&self, cell: usize) -> bool {
        let ((x, y), (gap_x, gap_y)) = (self.grid.place(cell), self.grid.place(self.gap));
        (x == gap_x) != (y == gap_y)
    }

    /// The cells whose tiles move if that one slides, from the gap outwards.
    pub fn run(&self, cell: usize) -> impl Iterator<Item = usize> + use<> {
        let (gap, count) = (self.gap, if self.can_slide(cell) { self.distance(self.gap, cell) } else { 0 });
        let stride = (cell as isize - gap as isize) / count.max(1) as isize;
        (1..=count as isize).map(move |steps| gap.wrapping_add_signed(steps * stride))
    }

    /// Leaves the gap in that cell.
    pub fn slide(&mut self, cell: usize) {
        for next in self.run(cell) {
            self.tiles.swap(self.gap, next);
            self.gap = next;
        }
    }
}
