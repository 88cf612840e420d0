//! Net as text: parameters, descriptions, moves, the board and its broken rules.

use std::sync::Arc;

use base::error::{Fallible, error};
use base::words::quoted;
use engine::{Form, Report};
use kit::phrases::{all_of, joined};
use kit::{Grid, Scanner};

use super::rules::{Arms, DOWN, LEFT, Plan, Position, RIGHT, SIDE_NAMES, UP, has, sides, turned};

pub const SIDES: std::ops::RangeInclusive<usize> = 1..=100;

/// The letters of the moves that turn a tile one, two and three quarters anticlockwise.
const TURNS: [char; 3] = ['A', 'F', 'C'];
const GLYPHS: [char; 16] = ['.', '╶', '╵', '└', '╴', '─', '┘', '┴', '╷', '┌', '│', '├', '┐', '┬', '┤', '┼'];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Params {
    pub grid: Grid,
    pub wraps: bool,
    /// The share of the sides without a wire that get a wall.
    pub barriers: f32,
    pub unique: bool,
}

impl Params {
    pub fn parse(text: &str) -> Fallible<Self> {
        let mut scanner = Scanner::new(text);
        let mut params = Self { grid: scanner.grid(SIDES)?, wraps: false, barriers: 0.0, unique: true };
        loop {
            if scanner.eat('w') {
                params.wraps = true;
            } else if scanner.eat('a') {
                params.unique = false;
            } else if scanner.eat('b') {
                let rest = scanner.rest();
                let number = &rest[..rest.find(['w', 'a', 'b']).unwrap_or(rest.len())];
                scanner.eat_word(number);
                let share = number.parse().ok().filter(|share| (0.0..=1.0).contains(share));
                params.barriers = share.ok_or("the barrier probability must be from 0 to 1, as in 5x5b0.25")?;
            } else {
                break;
            }
        }
        scanner.end_of_params("7x7wb0.25")?;
        if params.grid.area() == 1 {
            return Err(error!("a board needs at least two tiles"));
        }
        Ok(params)
    }

    pub fn text(self, form: Form) -> String {
        let mut text = self.grid.text() + if self.wraps { "w" } else { "" };
        if form != Form::Short && self.barriers > 0.0 {
            text += &format!("b{}", self.barriers);
        }
        if form != Form::Short && !self.unique {
            text.push('a');
        }
        text
    }
}

pub fn start(params: &Params, description: &str) -> Fallible<Position> {
    let (mut plan, area) = (Plan::new(params.grid, params.wraps), params.grid.area());
    let mut tiles = Vec::with_capacity(area);
    for (index, character) in description.chars().enumerate() {
        match (character.to_digit(16), character, tiles.len()) {
            (Some(_), _, count) if count == area => {
                return Err(error!("the description covers more than the board's {area} tiles"));
            }
            (Some(arms), ..) => tiles.push(arms as Arms),
            (None, 'v', count @ 1..) => plan.build_wall(count - 1, RIGHT),
            (None, 'h', count @ 1..) => plan.build_wall(count - 1, DOWN),
            _ => {
                let (place, character) = (index + 1, quoted(&character.to_string()));
                return Err(error!(
                    "character {place} of the description, {character}, is not a hex digit or a v or h after one"
                ));
            }
        }
    }
    if tiles.len() < area {
        return Err(error!("the description covers only {} of the board's {area} tiles", tiles.len()));
    }
    Ok(Position { plan: Arc::new(plan), tiles, turns: vec![0; area], locked: vec![false; area] })
}

/// `barriers` holds only right and lower sides.
pub fn description(tiles: &[Arms], barriers: &[Arms]) -> String {
    let tile = |(&arms, &walls): (&Arms, &Arms)| {
        [char::from_digit(arms.into(), 16), has(walls, RIGHT).then_some('v'), has(walls, DOWN).then_some('h')]
    };
    tiles.iter().zip(barriers).flat_map(tile).flatten().collect()
}

/// Nothing for no turn at all.
pub fn turning(grid: Grid, cell: usize, quarters: u8) -> Option<String> {
    Some(format!("{}{}", TURNS[usize::from(quarters.checked_sub(1)?)], grid.notation(cell)))
}

pub fn locking(grid: Grid, cell: usize) -> String {
    format!("L{}", grid.notation(cell))
}

/// The shortest turn that gives a tile those arms.
pub fn quarters_to(from: Arms, to: Arms) -> u8 {
    [0, 1, 3, 2].into_iter().find(|&quarters| turned(from, quarters) == to).unwrap_or(0)
}

/// The moves that leave a tile locked with those arms.
pub fn fixing(position: &Position, cell: usize, arms: Arms) -> impl Iterator<Item = String> {
    let grid = position.plan.grid;
    let turn = turning(grid, cell, quarters_to(position.tiles[cell], arms));
    turn.into_iter().chain((!position.locked[cell]).then(|| locking(grid, cell)))
}

pub fn solving_move(position: &Position, solution: &[Arms]) -> String {
    let moves = solution.iter().enumerate().flat_map(|(cell, &arms)| fixing(position, cell, arms));
    joined(std::iter::once("S".to_owned()).chain(moves), ";")
}

/// A cell and its quarter turns, or none for its lock.
fn read_part(grid: Grid, text: &str) -> Option<(usize, Option<u8>)> {
    let mut scanner = Scanner::new(text);
    let quarters = match scanner.character()? {
        'L' => None,
        letter => Some(TURNS.iter().position(|&known| known == letter)? as u8 + 1),
    };
    grid.read_cell(&mut scanner).filter(|_| scanner.is_done()).map(|cell| (cell, quarters))
}

pub fn apply(position: &mut Position, notation: &str) -> Fallible<()> {
    let grid = position.plan.grid;
    for part in notation.strip_suffix(';').unwrap_or(notation).split(';').filter(|part| !["S", "J"].contains(part)) {
        let (cell, quarters) = read_part(grid, part).ok_or_else(|| {
            let (part, right, bottom) = (quoted(part), grid.width - 1, grid.height - 1);
            format!("{part} is not a move: write A, C, F or L and x,y with x from 0 to {right}, y from 0 to {bottom}")
        })?;
        match quarters {
            Some(quarters) => position.turn(cell, quarters),
            None => position.locked[cell] ^= true,
        }
    }
    Ok(())
}

pub fn text(position: &Position) -> String {
    let Plan { grid, walls, .. } = &*position.plan;
    let row = |y: usize| y * grid.width..(y + 1) * grid.width;
    let rule = |y: usize, side: usize| {
        row(y).map(|cell| if has(walls[cell], side) { "+---" } else { "+   " }).collect::<String>() + "+\n"
    };
    let wall = |cell: usize, side: usize| if has(walls[cell], side) { '|' } else { ' ' };
    let mut text = rule(0, UP);
    for y in 0..grid.height {
        text.push(wall(row(y).start, LEFT));
        for cell in row(y) {
            let [before, after] = if position.locked[cell] { ['[', ']'] } else { [' ', ' '] };
            text.extend([before, GLYPHS[usize::from(position.tiles[cell])], after, wall(cell, RIGHT)]);
        }
        text.push('\n');
        text += &rule(y, DOWN);
    }
    text
}

pub fn report(position: &Position) -> Report {
    let (plan, cells) = (&position.plan, 0..position.tiles.len());
    let grid = plan.grid;
    let loose = cells.clone().flat_map(|cell| sides(position.loose_ends(cell)).map(move |side| (cell, side)));
    let loose = loose.map(|(cell, side)| {
        let start = format!("{} is locked pointing {}", grid.name(cell), SIDE_NAMES[side]);
        if has(plan.walls[cell], side) {
            return format!("{start}, at a wall");
        }
        format!("{start}, at {}, which is locked and does not point back", grid.name(plan.next[cell][side]))
    });
    let loops = plan.loops(&position.tiles).into_iter().map(|links| {
        let mut cells: Vec<usize> = links.into_iter().flat_map(|(cell, side)| [cell, plan.next[cell][side]]).collect();
        cells.sort_unstable();
        cells.dedup();
        format!("{} form a loop", all_of(grid.names(cells)))
    });
    Report {
        cells: joined(&position.tiles, ","),
        marks: joined(cells.filter(|&cell| position.locked[cell]).map(|cell| grid.name(cell) + "=locked"), " "),
        errors: loose.chain(loops).collect(),
    }
}
