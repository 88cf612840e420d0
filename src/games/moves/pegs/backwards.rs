//! A game played backwards from one peg, whose end is a board to start from.
//!
//! Searching a large board would take far longer than making it. So its jumps are chosen by a fixed rule, and only the
//! room that they may use is random. In just the holes that it then has, the rule makes the same choices again.

use kit::prelude::*;

use super::rows::{Rows, cell, lines, site};
use super::rules::Jump;

/// The site where a peg lands, the one that it passes and the one that it leaves.
type Line = [usize; 3];

pub fn is_large(grid: Grid) -> bool {
    grid.area() > 81
}

pub struct Backwards {
    pub holes: Rows,
    pub pegs: Rows,
    taken_back: Vec<Line>,
}

impl Backwards {
    /// `choose` is given the jumps that need the fewest new holes, which keeps the board compact and nearly full, and
    /// how many have been taken back.
    pub fn new(grid: Grid, room: &Rows, mut choose: impl FnMut(&[Line], usize) -> Option<Line>) -> Self {
        let (mut pegs, mut choices, mut taken_back) = (Rows::default(), Vec::new(), Vec::new());
        pegs.flip(site(grid, grid.middle()));
        let mut outside = room.without(&pegs);
        loop {
            let empty = room.without(&outside).without(&pegs);
            choices.clear();
            lines([&pegs, &empty, &empty], |line| choices.push(line));
            if choices.is_empty() {
                lines([&pegs, &empty, &outside], |line| choices.push(line));
                lines([&pegs, &outside, &empty], |line| choices.push(line));
            }
            if choices.is_empty() && taken_back.len() < grid.area() / 2 {
                lines([&pegs, &outside, &outside], |line| choices.push(line));
            }
            let Some(line) = choose(&choices, taken_back.len()) else {
                return Self { holes: room.without(&outside), pegs, taken_back };
            };
            line.into_iter().for_each(|site| pegs.flip(site));
            taken_back.push(line);
            outside = outside.without(&pegs);
        }
    }

    /// The rule must never change, or Solve would lose its way through the boards that players have kept.
    pub fn by_rule(grid: Grid, room: &Rows) -> Self {
        let stir = |bits: u64| (bits ^ bits >> 31).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let rank = |[to, _, from]: Line, made: usize| stir(stir((made << 20 | to << 10 | from) as u64));
        Self::new(grid, room, |lines, made| lines.iter().copied().min_by_key(|&line| rank(line, made)))
    }

    /// The game played forwards.
    pub fn jumps(&self, grid: Grid) -> Vec<Jump> {
        let jump = |&[to, _, from]: &Line| Jump { from: cell(grid, from), to: cell(grid, to) };
        self.taken_back.iter().rev().map(jump).collect()
    }
}
