//! Net as text: descriptions, moves and the board.

use std::sync::Arc;

use kit::prelude::*;

use super::params::Params;
use super::rules::{Action, Arms, DOWN, LEFT, Move, Plan, Position, RIGHT, UP, has};

const GLYPHS: [char; 16] = ['.', '╶', '╵', '└', '╴', '─', '┘', '┴', '╷', '┌', '│', '├', '┐', '┬', '┤', '┼'];
const MOVES: CellMoves<Action> = CellMoves {
    signs: &[
        ('A', Action::Anticlockwise),
        ('C', Action::Clockwise),
        ('F', Action::HalfTurn),
        ('L', Action::ToggleLock),
    ],
    forms: "A, C, F or L and x,y",
};

/// `barriers` holds only right and lower sides.
pub fn description(tiles: &[Arms], barriers: &[Arms]) -> String {
    let tile = |(&arms, &walls): (&Arms, &Arms)| {
        [char::from_digit(arms.into(), 16), has(walls, RIGHT).then_some('v'), has(walls, DOWN).then_some('h')]
    };
    tiles.iter().zip(barriers).flat_map(tile).flatten().collect()
}

impl Codec for Position {
    type Params = Params;

    fn start(params: &Params, description: &str) -> Fallible<Self> {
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
                    let (character, wanted) = (quoted(&character.to_string()), "a hex digit or a v or h after one");
                    return Err(error!("character {} of the description, {character}, is not {wanted}", index + 1));
                }
            }
        }
        if tiles.len() < area {
            return Err(error!("the description covers only {} of the board's {area} tiles", tiles.len()));
        }
        Ok(Self { plan: Arc::new(plan), tiles, turns: vec![0; area], locked: vec![false; area] })
    }

    fn read_move(&self, notation: &str) -> Fallible<Move> {
        Parts::read(notation, &["S", "J"], |part| MOVES.read(self.plan.grid, part))
    }

    fn write_move(&self, step: &Move) -> String {
        MOVES.write(self.plan.grid, step)
    }

    fn text(&self) -> String {
        let Plan { grid, walls, .. } = &*self.plan;
        let row = |y: usize| y * grid.width..(y + 1) * grid.width;
        let rule = |y: usize, side: usize| {
            row(y).map(|cell| if has(walls[cell], side) { "+---" } else { "+   " }).collect::<String>() + "+\n"
        };
        let wall = |cell: usize, side: usize| if has(walls[cell], side) { '|' } else { ' ' };
        let mut text = rule(0, UP);
        for y in 0..grid.height {
            text.push(wall(row(y).start, LEFT));
            for cell in row(y) {
                let [before, after] = if self.locked[cell] { ['[', ']'] } else { [' ', ' '] };
                text.extend([before, GLYPHS[usize::from(self.tiles[cell])], after, wall(cell, RIGHT)]);
            }
            text.push('\n');
            text += &rule(y, DOWN);
        }
        text
    }

    fn cells(&self) -> String {
        joined(&self.tiles, ",")
    }

    fn marks(&self) -> String {
        joined(self.locked_cells().map(|cell| format!("{}=locked", self.plan.grid.name(cell))), " ")
    }
}
