//! Rectangular grids: cells counted row by row from 0, their names, and their pixels.

use base::error::Fallible;
use engine::{Field, Target, TargetId};
use paint::{Canvas, Colour, Key, Point, Rect, Size};

use super::Scanner;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Direction {
    Up,
    Right,
    Down,
    Left,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    pub fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    pub fn of_arrow(key: Key) -> Option<Self> {
        match key {
            Key::Up => Some(Self::Up),
            Key::Right => Some(Self::Right),
            Key::Down => Some(Self::Down),
            Key::Left => Some(Self::Left),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grid {
    pub width: usize,
    pub height: usize,
}

impl Grid {
    pub fn square(size: usize) -> Self {
        Self { width: size, height: size }
    }

    /// The `WxH`, or `N` for a square, with which parameters begin. The first two fields are the width and the height.
    pub fn read<P: Clone>(scanner: &mut Scanner, fields: &[Field<P>]) -> Fallible<Self> {
        let width = scanner.number().unwrap_or(0);
        let height = if scanner.eat('x') { scanner.number().unwrap_or(0) } else { width };
        Field::check(fields, &[width, height]).map(|()| Self { width, height })
    }

    /// Parameters that are nothing more; `example` shows their form.
    pub fn parse<P: Clone>(text: &str, fields: &[Field<P>], example: &str) -> Fallible<Self> {
        let mut scanner = Scanner::new(text);
        let grid = Self::read(&mut scanner, fields);
        scanner.end_of_params(example).and(grid)
    }

    /// As in parameters: `WxH`.
    pub fn text(self) -> String {
        format!("{}x{}", self.width, self.height)
    }

    #[inline]
    pub fn area(self) -> usize {
        self.width * self.height
    }

    /// A cell's column and row.
    #[inline]
    pub fn place(self, cell: usize) -> (usize, usize) {
        (cell % self.width, cell / self.width)
    }

    #[inline]
    pub fn cell(self, x: usize, y: usize) -> Option<usize> {
        (x < self.width && y < self.height).then(|| y * self.width + x)
    }

    #[inline]
    pub fn step(self, cell: usize, direction: Direction) -> Option<usize> {
        let (x, y) = self.place(cell);
        match direction {
            Direction::Up => self.cell(x, y.wrapping_sub(1)),
            Direction::Right => self.cell(x + 1, y),
            Direction::Down => self.cell(x, y + 1),
            Direction::Left => self.cell(x.wrapping_sub(1), y),
        }
    }

    #[inline]
    pub fn neighbours(self, cell: usize) -> impl Iterator<Item = usize> {
        Direction::ALL.into_iter().filter_map(move |direction| self.step(cell, direction))
    }

    pub fn name(self, cell: usize) -> TargetId {
        TargetId::Cell(cell / self.width, cell % self.width)
    }

    /// The cell of that name.
    pub fn named(self, target: &TargetId) -> Option<usize> {
        if let &TargetId::Cell(y, x) = target { self.cell(x, y) } else { None }
    }

    pub fn names(self, cells: impl IntoIterator<Item = usize>) -> Vec<TargetId> {
        cells.into_iter().map(|cell| self.name(cell)).collect()
    }

    /// The cells whose contents differ.
    pub fn differing<T: PartialEq>(self, before: &[T], after: &[T]) -> Vec<TargetId> {
        self.names((0..self.area()).filter(|&cell| before[cell] != after[cell]))
    }

    /// A cell as moves give it: `x,y`.
    pub fn notation(self, cell: usize) -> String {
        format!("{},{}", cell % self.width, cell / self.width)
    }

    /// Reads `x,y`; nothing if that is malformed or off the grid.
    pub fn read_cell(self, scanner: &mut Scanner) -> Option<usize> {
        self.cell(scanner.number()?, scanner.next_number()?)
    }
}

/// A grid laid out in square tiles, `border` pixels from the top and the left.
#[derive(Clone, Copy, Debug)]
pub struct Tiling {
    pub grid: Grid,
    pub border: i32,
    pub tile: i32,
}

impl Tiling {
    /// The tile at a column and row, which may lie outside the grid.
    pub fn tile_at(self, x: i32, y: i32) -> Rect {
        Rect::new(self.border + x * self.tile, self.border + y * self.tile, self.tile, self.tile)
    }

    pub fn rect(self, cell: usize) -> Rect {
        let (x, y) = self.grid.place(cell);
        self.tile_at(x as i32, y as i32)
    }

    pub fn bounds(self) -> Rect {
        Rect::new(self.border, self.border, self.grid.width as i32 * self.tile, self.grid.height as i32 * self.tile)
    }

    /// The size of a board with the same border on every side, and `extra` pixels more.
    pub fn canvas(self, extra: i32) -> Size {
        Size::new(self.bounds().right() + self.border + extra, self.bounds().bottom() + self.border + extra)
    }

    /// The column and row of a pixel, which may lie outside the grid.
    pub fn place_at(self, at: Point) -> (i32, i32) {
        ((at.x - self.border).div_euclid(self.tile), (at.y - self.border).div_euclid(self.tile))
    }

    pub fn cell_at(self, at: Point) -> Option<usize> {
        let (x, y) = self.place_at(at);
        self.grid.cell(x.try_into().ok()?, y.try_into().ok()?)
    }

    pub fn targets(self) -> Vec<Target> {
        (0..self.grid.area()).map(|cell| Target::new(self.grid.name(cell), self.rect(cell))).collect()
    }

    /// The width of the thin lines between cells.
    pub fn hairline(self) -> i32 {
        1 + self.tile / 128
    }

    /// The width of the heavy lines round a block or cage: as much more on each side of a thin line.
    pub fn wall(self) -> i32 {
        self.hairline() + 2 * ((self.tile + 24) / 56)
    }

    /// What lies between a cell's thin lines.
    pub fn interior(self, cell: usize) -> Rect {
        let (line, rect) = (self.hairline(), self.rect(cell));
        Rect::new(rect.x + line - line / 2, rect.y + line - line / 2, rect.w - line, rect.h - line)
    }

    /// What lies between a cell's heavy lines, if it has them on every side.
    pub fn within_walls(self, cell: usize) -> Rect {
        self.interior(cell).inset((self.wall() - self.hairline()) / 2)
    }

    /// Thin lines along the first pixels of every column and row, and after the last.
    pub fn draw_lines(self, canvas: &mut Canvas, colour: Colour) {
        let (width, before) = (self.hairline(), self.hairline() / 2);
        let bounds = self.bounds().moved(-before, -before);
        for x in 0..=self.grid.width as i32 {
            canvas.fill(Rect::new(bounds.x + x * self.tile, bounds.y, width, bounds.h + width), colour);
        }
        for y in 0..=self.grid.height as i32 {
            canvas.fill(Rect::new(bounds.x, bounds.y + y * self.tile, bounds.w + width, width), colour);
        }
    }
}
