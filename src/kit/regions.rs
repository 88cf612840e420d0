//! A square grid cut into blocks or cages, and Tatham's wall lists that describe such cuts.

use base::error::{Fallible, error};
use base::words::quoted;
use engine::Random;
use paint::{Canvas, Colour, Rect};

use super::{Direction, Grid, Scanner, Tiling, UnionFind};

/// Regions are numbered in the order of their first cells.
#[derive(Clone, Debug, PartialEq)]
pub struct Regions {
    pub grid: Grid,
    /// Each cell's region.
    pub of: Vec<usize>,
    /// Each region's cells, in rising order.
    pub cells: Vec<Vec<usize>>,
}

/// How a game spells its wall lists: `_` is a wall, and `a`, `b`, ... are 1, 2, ... open edges and then a wall.
#[derive(Clone, Copy)]
pub struct Spelling {
    /// The letter, counted from 1, that stands for its open edges without a wall after them.
    pub unwalled: usize,
    /// Three or more equal characters are written once, with their total.
    pub totals: bool,
}

/// The pairs of neighbours in the order of a wall list.
fn edges(size: usize) -> impl Iterator<Item = (usize, usize)> {
    let along = move |line_step: usize, step: usize| {
        let starts = (0..size).flat_map(move |line| (0..size - 1).map(move |index| line * line_step + index * step));
        starts.map(move |cell| (cell, cell + step))
    };
    along(size, 1).chain(along(1, size))
}

impl Spelling {
    /// Whether each edge is a wall. Stops once there are more than `most`.
    fn walls(self, text: &str, most: usize) -> Fallible<Vec<bool>> {
        let (mut scanner, mut walls) = (Scanner::new(text), Vec::new());
        while let Some(character) = scanner.character().filter(|_| walls.len() <= most) {
            let open = match character {
                '_' => 0,
                'a'..='z' => character as usize - 'a' as usize + 1,
                other => return Err(error!("{} has no place in a list of walls", quoted(&other.to_string()))),
            };
            let repeats = if self.totals { scanner.number() } else { None };
            for _ in 0..repeats.unwrap_or(1).clamp(1, most + 1) {
                walls.resize(walls.len() + open, false);
                walls.extend((open != self.unwalled).then_some(true));
            }
        }
        Ok(walls)
    }
}

impl Regions {
    /// Cells with equal labels form a region. Labels are less than the number of cells.
    pub fn labelled(grid: Grid, mut label: impl FnMut(usize) -> usize) -> Self {
        let (mut numbers, mut cells) = (vec![None; grid.area()], Vec::<Vec<usize>>::new());
        let region_of = |cell| {
            let region = *numbers[label(cell)].get_or_insert(cells.len());
            cells.resize_with(cells.len().max(region + 1), Vec::new);
            cells[region].push(cell);
            region
        };
        Self { grid, of: (0..grid.area()).map(region_of).collect(), cells }
    }

    pub fn read(size: usize, text: &str, spelling: Spelling) -> Fallible<Self> {
        let wanted = 2 * size * (size - 1) + 1;
        let mut walls = spelling.walls(text, wanted)?;
        if walls.len() != wanted {
            // Tatham's programs write z for 25 open edges, though they do not read it so.
            let plain = text.replace('y', "z_").replace('z', "y");
            let as_written = Spelling { unwalled: 25, ..spelling }.walls(&plain, wanted)?;
            if as_written.len() != wanted {
                let fault = if walls.len() < wanted { "short" } else { "long" };
                return Err(error!("the list of walls is too {fault} for a grid of {size} by {size}"));
            }
            walls = as_written;
        }
        let mut joined = UnionFind::new(size * size);
        for ((a, b), _) in edges(size).zip(walls).filter(|&(_, wall)| !wall) {
            joined.join(a, b);
        }
        Ok(Self::labelled(Grid::square(size), |cell| joined.root(cell)))
    }

    pub fn write(&self, spelling: Spelling) -> String {
        let (mut characters, mut open) = (Vec::new(), 0);
        for wall in edges(self.grid.width).map(|(a, b)| self.of[a] != self.of[b]).chain([true]) {
            open += u8::from(!wall);
            if wall || usize::from(open) == spelling.unwalled {
                characters.push(if open == 0 { '_' } else { char::from(b'a' + open - 1) });
                open = 0;
            }
        }
        let mut text = String::new();
        for run in characters.chunk_by(char::eq) {
            match run.len() {
                total @ 3.. if spelling.totals => text += &format!("{}{total}", run[0]),
                _ => text.extend(run),
            }
        }
        text
    }

    /// Random cages, most of them dominoes, round those that are `kept`. A cell pairs up three times in four, and
    /// those left over join a neighbouring cage that `admits` them. Nothing if one of them finds no such cage.
    pub fn dominoes(
        grid: Grid,
        kept: Vec<Vec<usize>>,
        random: &mut Random,
        admits: impl Fn(&[usize], usize) -> bool,
    ) -> Option<Vec<Vec<usize>>> {
        let (mut of, mut cages) = (vec![None; grid.area()], kept);
        for (index, cage) in cages.iter().enumerate() {
            cage.iter().for_each(|&cell| of[cell] = Some(index));
        }
        let mut order: Vec<usize> = (0..grid.area()).filter(|&cell| of[cell].is_none()).collect();
        random.shuffle(&mut order);
        let around = |cell, random: &mut Random| {
            let mut directions = Direction::ALL;
            random.shuffle(&mut directions);
            directions.into_iter().filter_map(move |direction| grid.step(cell, direction))
        };
        for &cell in &order {
            if of[cell].is_none()
                && random.below(4) != 0
                && let Some(other) = around(cell, random).find(|&other| of[other].is_none())
            {
                (of[cell], of[other]) = (Some(cages.len()), Some(cages.len()));
                cages.push(vec![cell, other]);
            }
        }
        for &cell in &order {
            if of[cell].is_none() {
                let cage =
                    around(cell, random).filter_map(|other| of[other]).find(|&cage| admits(&cages[cage], cell))?;
                cages[cage].push(cell);
                of[cell] = Some(cage);
            }
        }
        Some(cages)
    }

    /// From lists of cells that cover the grid.
    pub fn listed<'a>(grid: Grid, lists: impl IntoIterator<Item = &'a Vec<usize>>) -> Self {
        let mut labels = vec![0; grid.area()];
        for (index, cells) in lists.into_iter().enumerate() {
            cells.iter().for_each(|&cell| labels[cell] = index);
        }
        Self::labelled(grid, |cell| labels[cell])
    }

    /// Whether a wall or the grid's border lies on that side of the cell.
    pub fn is_walled(&self, cell: usize, direction: Direction) -> bool {
        self.grid.step(cell, direction).is_none_or(|other| self.of[other] != self.of[cell])
    }

    /// Heavy lines round every region, centred on the thin ones.
    pub fn draw_walls(&self, canvas: &mut Canvas, tiling: Tiling, colour: Colour) {
        let (tile, width) = (tiling.tile, tiling.wall());
        for cell in 0..self.grid.area() {
            let Rect { x, y, .. } = tiling.rect(cell).moved(-width / 2, -width / 2);
            let sides = [
                Rect::new(x, y, tile + width, width),
                Rect::new(x + tile, y, width, tile + width),
                Rect::new(x, y + tile, tile + width, width),
                Rect::new(x, y, width, tile + width),
            ];
            for (side, direction) in sides.into_iter().zip(Direction::ALL) {
                if self.is_walled(cell, direction) {
                    canvas.fill(side, colour);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SOLO: Spelling = Spelling { unwalled: 26, totals: false };
    const KEEN: Spelling = Spelling { unwalled: 25, totals: true };

    #[test]
    fn long_runs_are_written_as_the_originals_read_them() {
        let rows = Regions::labelled(Grid::square(6), |cell| cell / 6);
        assert_eq!(rows.write(SOLO), format!("zd{}", "_".repeat(30)));
        assert_eq!(rows.write(KEEN), "ye_30");
        for spelling in [SOLO, KEEN] {
            assert_eq!(Regions::read(6, &rows.write(spelling), spelling).unwrap(), rows);
        }
    }

    #[test]
    fn long_runs_are_also_read_as_the_originals_write_them() {
        let rows = Regions::labelled(Grid::square(6), |cell| cell / 6);
        assert_eq!(Regions::read(6, &format!("ze{}", "_".repeat(30)), SOLO).unwrap(), rows);
        assert_eq!(Regions::read(6, "ze_30", KEEN).unwrap(), rows);
    }

    #[test]
    fn lists_of_the_wrong_length_are_refused() {
        for text in ["", "k", "m", "l_", "_99999999999999999999", "l?"] {
            assert!(Regions::read(3, text, KEEN).is_err(), "{text}");
        }
    }
}
