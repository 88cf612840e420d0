//! Every tile must be wired to the middle one, whose row and column never slide. A tile's label is its arms.

use std::sync::Arc;

use kit::network::{self, Arms};
use kit::prelude::*;

use super::target::{obstacle, target};
use crate::sliding::{Rack, Slide};
use crate::sorting::{Plan, Tile};

#[derive(Clone)]
pub enum Move {
    Slide(Slide),
    /// Lays every tile afresh, as the original's Solve does.
    Solve(Vec<Arms>),
}

impl From<Slide> for Move {
    fn from(slide: Slide) -> Self {
        Self::Slide(slide)
    }
}

pub fn tiles_of(arms: &[Arms]) -> Vec<Tile> {
    arms.iter().map(|&arms| Tile::from(arms) * 4).collect()
}

pub fn arms_of(tiles: &[Tile]) -> Vec<Arms> {
    tiles.iter().map(|tile| (tile / 4) as Arms).collect()
}

pub fn powered(board: &network::Plan, tiles: &[Tile]) -> Vec<bool> {
    board.powered(&arms_of(tiles), board.grid.middle())
}

fn is_network(board: &network::Plan, tiles: &[Tile]) -> bool {
    !powered(board, tiles).contains(&false)
}

#[derive(Clone)]
pub struct Position {
    pub board: Arc<network::Plan>,
    pub rack: Rack,
    pub memory: Memory<Self, Plan>,
}

impl PartialEq for Position {
    fn eq(&self, other: &Self) -> bool {
        self.rack == other.rack
    }
}

impl engine::Position for Position {
    type Move = Move;

    fn apply(&mut self, step: &Move) -> Fallible<()> {
        match step {
            Move::Slide(slide) => self.rack.slide(*slide),
            Move::Solve(arms) => self.rack.tiles = tiles_of(arms),
        }
        Ok(())
    }

    fn is_solved(&self) -> bool {
        is_network(&self.board, &self.rack.tiles)
    }

    fn broken_rules(&self) -> Vec<Text> {
        obstacle(&self.board, &arms_of(&self.rack.tiles)).into_iter().collect()
    }

    fn touched(&self, before: &Self) -> Vec<TargetId> {
        self.rack.touched(&before.rack)
    }
}

impl Planner for Position {
    type Aim = Plan;

    fn plan(&self, job: &Job) -> Fallible<(Vec<Move>, Plan)> {
        let (Rack { sorter, tiles, .. }, wins) = (&self.rack, |tiles: &[Tile]| is_network(&self.board, tiles));
        // The tiles may form many networks, and the one that is aimed at need not be the nearest.
        let mut plan = match sorter.nearest_win(tiles, wins, job)? {
            Some(plan) => plan,
            None => {
                let goal = target(&self.board, &arms_of(tiles), &|goal| sorter.may_reach(tiles, &tiles_of(goal)), job)?;
                sorter.plan(tiles, &tiles_of(&goal), job)?
            }
        };
        let (mut rack, mut moves) = (self.rack.clone(), Vec::new());
        for slide in plan.turns.iter().map(|&turn| self.rack.slide_of(turn)) {
            rack.slide(slide);
            moves.push(slide.into());
            if wins(&rack.tiles) {
                break;
            }
        }
        plan.cut(moves.len());
        Ok((moves, plan))
    }

    fn explain(&self, moves: &[Move], plan: &Plan) -> Fallible<Hint<Move>> {
        self.rack.hint(plan, moves, |cell| {
            let shape = match self.rack.tiles[cell] / 4 {
                5 | 10 => "straight",
                arms => ["blank", "end", "bend", "fork", "cross"][arms.count_ones() as usize],
            };
            format!("the {shape}")
        })
    }

    fn memory(&self) -> Option<&Memory<Self, Plan>> {
        Some(&self.memory)
    }

    fn canonical(&self) -> Self {
        Self { memory: Memory::default(), ..self.clone() }
    }
}
