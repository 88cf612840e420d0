//! Fifteen as text: descriptions, moves and the board.

use std::ops::RangeInclusive;

use base::error::{Fallible, error};
use base::words::quoted;
use kit::phrases::joined;
use kit::{Grid, Scanner};

use super::rules::Tray;

pub const SIDES: RangeInclusive<usize> = 2..=100;
pub const UNSOLVABLE: &str = "this board has no solution: however it is played, two tiles end up exchanged";

pub fn start(grid: Grid, description: &str) -> Fallible<Tray> {
    let (area, count) = (grid.area(), description.split(',').count());
    if count != area {
        return Err(error!("a board of this size has {area} numbers joined by commas, not {count}"));
    }
    let mut seen = vec![false; area];
    let read = |(cell, field): (usize, &str)| {
        let tile = field.parse::<u16>().ok().filter(|&tile| usize::from(tile) < area && !field.starts_with('+'));
        let name = || grid.name(cell);
        let tile =
            tile.ok_or_else(|| error!("{} is {}, not a number from 0 to {}", name(), quoted(field), area - 1))?;
        let repeated = std::mem::replace(&mut seen[usize::from(tile)], true);
        if repeated { Err(error!("{} holds {tile}, which an earlier cell holds too", name())) } else { Ok(tile) }
    };
    Ok(Tray::new(grid, description.split(',').enumerate().map(read).collect::<Fallible<_>>()?))
}

/// The move that leaves the gap in a cell.
pub fn sliding(grid: Grid, cell: usize) -> String {
    format!("M{}", grid.notation(cell))
}

pub fn apply(tray: &mut Tray, notation: &str) -> Fallible<()> {
    let grid = tray.grid;
    if notation == "S" {
        *tray = Tray::in_order(grid);
        return Ok(());
    }
    let mut scanner = Scanner::new(notation);
    let cell = scanner.eat('M').then(|| grid.read_cell(&mut scanner)).flatten().filter(|_| scanner.is_done());
    let cell = cell.ok_or_else(|| {
        let (notation, right, bottom) = (quoted(notation), grid.width - 1, grid.height - 1);
        format!("{notation} is not a move: write Mx,y with x from 0 to {right}, y from 0 to {bottom}")
    })?;
    if !tray.can_slide(cell) {
        return Err(error!("{} holds no tile in line with the gap at {}", grid.name(cell), grid.name(tray.gap)));
    }
    tray.slide(cell);
    Ok(())
}

pub fn text(tray: &Tray) -> String {
    let width = (tray.tiles.len() - 1).to_string().len();
    let field = |&tile: &u16| if tile == 0 { " ".repeat(width) } else { format!("{tile:width$}") };
    tray.tiles.chunks(tray.grid.width).map(|row| joined(row.iter().map(field), " ") + "\n").collect()
}
