//! Palisade as text: descriptions, moves and the board.

use std::sync::Arc;

use kit::edges::Edges;
use kit::prelude::*;

use super::params::Params;
use super::rules::{Clues, Flip, GAP, Move, Position, WALL};

/// Solve adds a cell's walls to this character.
const NO_WALLS: u8 = b'@';

fn bits(flip: Flip) -> usize {
    (usize::from(flip.wall) + 16 * usize::from(flip.gap)) << flip.direction as usize
}

/// The same flip from the other side of its edge.
fn reversed(edges: &Edges, flip: Flip) -> Option<Flip> {
    let (_, cell) = edges.side(flip.cell, flip.direction)?;
    Some(Flip { cell, direction: flip.direction.opposite(), ..flip })
}

fn read_flip(grid: Grid, scanner: &mut Scanner) -> Option<Flip> {
    scanner.eat('F').then_some(())?;
    let (cell, given) = (grid.read_cell(scanner)?, scanner.next_number()?);
    let flip = |direction| Flip { cell, direction, wall: given & 15 != 0, gap: given > 15 };
    Direction::ALL.map(flip).into_iter().find(|&flip| given != 0 && bits(flip) == given)
}

fn read_move(edges: &Edges, notation: &str) -> Option<Move> {
    let (mut scanner, mut flips) = (Scanner::new(notation), Vec::new());
    if scanner.eat('S') {
        let cells = scanner.rest().as_bytes();
        let is_whole = cells.len() == edges.grid.area() && cells.iter().all(|cell| cell & !15 == NO_WALLS);
        let is_wall = |edge| cells[edges.cells(edge)[0]] >> edges.onward(edge) as usize & 1 == 1;
        return is_whole.then(|| Move::Solve(edges.all().map(is_wall).collect()));
    }
    while flips.is_empty() || !scanner.is_done() {
        let (first, second) = (read_flip(edges.grid, &mut scanner)?, read_flip(edges.grid, &mut scanner)?);
        flips.push((reversed(edges, first)? == second).then_some(first)?);
    }
    Some(Move::Flips(flips))
}

impl Position {
    pub fn sign(&self, edge: usize) -> char {
        if self.marks[edge] == GAP { 'x' } else { self.edges().sign(edge, self.marks[edge] == WALL) }
    }
}

impl Codec for Position {
    type Params = Params;

    fn start(&Params { grid, size }: &Params, description: &str) -> Fallible<Self> {
        // The last run of empty cells may be left out.
        let length = |sign: u8| if sign.is_ascii_lowercase() { usize::from(sign - b'a') + 1 } else { 1 };
        let missing = grid.area().saturating_sub(description.bytes().map(length).sum());
        let digit = |sign: char| sign.to_digit(5).map(|number| number as u8);
        let numbers = runs::read_signs(&(description.to_owned() + &"a".repeat(missing)), grid.area(), digit)?;
        let clues = Clues { edges: Arc::new(Edges::new(grid)), size, numbers };
        Ok(Self { marks: vec![None; clues.edges.count()], clues: Arc::new(clues), searched: Arc::default() })
    }

    fn read_move(&self, notation: &str) -> Fallible<Move> {
        let (form, ranges) = ("Fx,y,bits for each of the two cells of an edge", self.edges().grid.ranges());
        let refusal = || error!("cannot read the move {}: use {form}, with {ranges}", quoted(notation));
        read_move(self.edges(), notation).ok_or_else(refusal)
    }

    fn write_move(&self, step: &Move) -> String {
        let (edges, grid) = (self.edges(), self.edges().grid);
        match step {
            Move::Flips(flips) => {
                let halves = flips.iter().flat_map(|&flip| [Some(flip), reversed(edges, flip)]).flatten();
                halves.map(|flip| format!("F{},{}", grid.notation(flip.cell), bits(flip))).collect()
            }
            Move::Solve(walls) => {
                let bit =
                    |cell, side| u8::from(edges.side(cell, side).is_none_or(|(edge, _)| walls[edge])) << side as u8;
                let sign = |cell| char::from(NO_WALLS + Direction::ALL.map(|side| bit(cell, side)).iter().sum::<u8>());
                format!("S{}", joined((0..grid.area()).map(sign), ""))
            }
        }
    }

    fn text(&self) -> String {
        let grid = self.edges().grid;
        let site = |x: usize, y: usize| {
            let mark = self.edges().at_half_steps(x, y).map_or(WALL, |edge| self.marks[edge]);
            let sign = |signs: [&str; 3]| signs[mark.map_or(0, |is_wall| 1 + usize::from(is_wall))].to_owned();
            match (x % 2, y % 2) {
                (1, 1) => format!("{:^3}", joined(self.clues.numbers[y / 2 * grid.width + x / 2], "")),
                (1, _) => sign(["   ", " x ", "---"]),
                (_, 1) => sign([" ", "x", "|"]),
                _ => "+".to_owned(),
            }
        };
        (0..=2 * grid.height).map(|y| joined((0..=2 * grid.width).map(|x| site(x, y)), "") + "\n").collect()
    }

    fn cells(&self) -> String {
        joined(self.edges().all().map(|edge| self.sign(edge)), ",")
    }
}
