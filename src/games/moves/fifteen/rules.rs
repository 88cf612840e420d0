//! The tray of tiles. Tile `n` is at home in cell `n - 1`, and the gap in the last cell.

use engine::Position;
use kit::prelude::*;

pub const UNSOLVABLE: &str = "this board has no solution: however it is played, two tiles end up exchanged";

#[derive(Clone, Copy)]
pub enum Move {
    /// Slides the tile in that cell, and any between it and the gap. The gap ends up in that cell.
    Slide(usize),
    /// Puts every tile in its home at once.
    Solve,
}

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

    /// The length of the highest tile's number.
    pub fn digits(&self) -> usize {
        (self.tiles.len() - 1).to_string().len()
    }

    pub fn is_home(&self, cell: usize) -> bool {
        usize::from(self.tiles[cell]) == cell + 1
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
}

impl Position for Tray {
    type Move = Move;

    fn apply(&mut self, step: &Move) -> Fallible<()> {
        match *step {
            Move::Slide(cell) if !self.can_slide(cell) => {
                let (cell, gap) = (self.grid.name(cell), self.grid.name(self.gap));
                return Err(error!("{cell} holds no tile in line with the gap at {gap}"));
            }
            Move::Slide(cell) => {
                for next in self.run(cell) {
                    self.tiles.swap(self.gap, next);
                    self.gap = next;
                }
            }
            Move::Solve => *self = Self::in_order(self.grid),
        }
        Ok(())
    }

    fn is_solved(&self) -> bool {
        (0..self.tiles.len() - 1).all(|cell| self.is_home(cell))
    }

    fn broken_rules(&self) -> Vec<Text> {
        if self.is_solvable() { Vec::new() } else { vec![UNSOLVABLE.into()] }
    }

    fn touched(&self, before: &Self) -> Vec<TargetId> {
        self.grid.differing(&before.tiles, &self.tiles)
    }
}
