//! The puzzle as a graph that the space walks over.
//!
//! Seen from a turning block of columns, its own tiles stand still. So name each cell by the place that it had in its
//! block at the start. The space can then step to any cell of a neighbouring column in another block, after a turn,
//! or along its own row within the inner block. A solution is one walk, and the turns follow from it.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use crate::common;
use crate::mlink::rules::{Board, Move, Params};

/// How far down each block has been turned, kept at its first column.
#[derive(Clone)]
pub struct Drums {
    params: Params,
    turned: Vec<usize>,
}

impl Drums {
    fn new(params: Params) -> Self {
        Self { params, turned: vec![0; params.tiles] }
    }

    fn block(&self, cell: usize) -> usize {
        self.params.block(cell % self.params.tiles).start
    }

    fn row(&self, cell: usize) -> usize {
        (cell / self.params.tiles + self.turned[self.block(cell)]) % self.params.faces
    }

    /// The block to turn before the space steps between two cells, and how far down.
    fn alignment(&self, from: usize, to: usize) -> (usize, usize) {
        let Params { tiles, faces, .. } = self.params;
        // An end column has no other neighbour to disturb. Otherwise the way ahead is left as it is.
        let (moved, fixed) = if [0, tiles - 1].contains(&(to % tiles)) { (to, from) } else { (from, to) };
        (self.block(moved), (self.row(fixed) + faces - self.row(moved)) % faces)
    }

    fn turns(&self, rows: usize) -> usize {
        rows.min(self.params.faces - rows)
    }

    /// The turns that a step needs first.
    pub fn cost(&self, from: usize, to: usize) -> usize {
        self.turns(self.alignment(from, to).1)
    }

    pub fn align(&mut self, from: usize, to: usize) {
        let (block, rows) = self.alignment(from, to);
        drop(self.turn(block, rows));
    }

    fn turn(&mut self, column: usize, rows: usize) -> impl Iterator<Item = Move> + use<> {
        self.turned[column] = (self.turned[column] + rows) % self.params.faces;
        std::iter::repeat_n(Move::Turn { column, down: 2 * rows <= self.params.faces }, self.turns(rows))
    }
}

pub fn is_odd(cells: &[u16], goal: &[u16]) -> bool {
    let place = |tile: &u16| goal.iter().position(|wanted| wanted == tile).unwrap_or(0);
    let places: Vec<usize> = cells.iter().map(place).collect();
    common::is_odd(&places)
}

pub struct Tour {
    pub params: Params,
    pub cells: Vec<u16>,
    pub space: usize,
    /// Cells that the space must keep out of.
    pub locked: Vec<bool>,
    /// The cells that the space has been in, without the steps that it took straight back.
    walk: Vec<usize>,
    /// How often each column's cells have been renamed one row on. Only the end ones ever are.
    twists: Vec<usize>,
    /// Only an estimate, for choosing among routes: a step that is taken back leaves its turn here.
    drums: Drums,
}

impl Tour {
    pub fn new(board: &Board) -> Self {
        let (params, cells, space) = (board.params, board.cells.clone(), board.space());
        let locked = vec![false; cells.len()];
        Self {
            params,
            cells,
            space,
            locked,
            walk: vec![space],
            twists: vec![0; params.tiles],
            drums: Drums::new(params),
        }
    }

    pub fn column(&self, cell: usize) -> usize {
        cell % self.params.tiles
    }

    /// As they stand, by the cells' present names.
    pub fn drums(&self) -> Drums {
        let faces = self.params.faces;
        let turned = self.drums.turned.iter().zip(&self.twists).map(|(turned, twist)| (turned + faces - twist) % faces);
        Drums { params: self.params, turned: turned.collect() }
    }

    pub fn neighbours(&self, cell: usize) -> impl Iterator<Item = usize> {
        let Params { tiles, faces, .. } = self.params;
        let (row, column) = (cell / tiles, cell % tiles);
        let beside = [column.wrapping_sub(1), column + 1].into_iter().filter(move |&other| other < tiles);
        let cells = beside.flat_map(move |other| {
            let rows = if self.params.block(column).contains(&other) { row..row + 1 } else { 0..faces };
            rows.map(move |row| row * tiles + other)
        });
        cells.filter(|&cell| !self.locked[cell])
    }

    fn first_name(&self, cell: usize) -> usize {
        let count = self.cells.len();
        (cell + count - self.twists[self.column(cell)] * self.params.tiles) % count
    }

    pub fn step(&mut self, to: usize) {
        let name = self.first_name(to);
        self.drums.align(self.first_name(self.space), name);
        self.cells.swap(self.space, to);
        self.space = to;
        match self.walk[..] {
            [.., before, _] if before == name => drop(self.walk.pop()),
            _ => self.walk.push(name),
        }
    }

    /// Decides that an end column will end one row further down, which is a turn that costs nothing yet.
    pub fn twist(&mut self, column: usize) {
        let Params { tiles, faces, .. } = self.params;
        (1..faces).rev().for_each(|row| self.cells.swap(row * tiles + column, (row - 1) * tiles + column));
        self.space =
            if self.column(self.space) == column { (self.space + tiles) % self.cells.len() } else { self.space };
        self.twists[column] = (self.twists[column] + 1) % faces;
    }

    /// Takes the space round `avoided` to the cheapest cell that is wanted. Returns the cells that it left.
    pub fn route(&mut self, avoided: Option<usize>, wanted: impl Fn(usize) -> bool) -> Option<Vec<usize>> {
        let mut before = vec![usize::MAX; self.cells.len()];
        let mut queue = BinaryHeap::from([Reverse((0, self.space, self.space))]);
        let mut end = loop {
            let Reverse((cost, cell, from)) = queue.pop()?;
            if before[cell] != usize::MAX {
                continue;
            }
            before[cell] = from;
            if wanted(cell) {
                break cell;
            }
            for next in self.neighbours(cell).filter(|&next| before[next] == usize::MAX && Some(next) != avoided) {
                let turns = self.drums.cost(self.first_name(cell), self.first_name(next));
                queue.push(Reverse((cost + 1 + turns, next, cell)));
            }
        };
        let mut way = Vec::new();
        while end != self.space {
            way.push(end);
            end = before[end];
        }
        let left = [self.space].into_iter().chain(way.iter().rev().copied()).take(way.len()).collect();
        way.into_iter().rev().for_each(|next| self.step(next));
        Some(left)
    }

    /// The steps from each open cell to the nearest that is wanted.
    pub fn distances(&self, wanted: impl Fn(usize) -> bool) -> Vec<usize> {
        let mut distances = vec![usize::MAX; self.cells.len()];
        let mut queue: VecDeque<usize> =
            (0..self.cells.len()).filter(|&cell| !self.locked[cell] && wanted(cell)).collect();
        queue.iter().for_each(|&cell| distances[cell] = 0);
        while let Some(cell) = queue.pop_front() {
            for next in self.neighbours(cell) {
                if distances[next] == usize::MAX {
                    distances[next] = distances[cell] + 1;
                    queue.push_back(next);
                }
            }
        }
        distances
    }

    /// Brings a tile down the distances to nought, by taking the space round to its front for each step.
    /// Returns where it ends, and the cells that the space left.
    pub fn carry(&mut self, mut at: usize, distances: &[usize]) -> Option<(usize, Vec<usize>)> {
        let mut left = Vec::new();
        while distances[at] > 0 {
            let ahead: Vec<usize> = self.neighbours(at).filter(|&next| distances[next] < distances[at]).collect();
            left.extend(self.route(Some(at), |cell| ahead.contains(&cell))?);
            left.push(self.space);
            let next = self.space;
            self.step(at);
            at = next;
        }
        Some((at, left))
    }

    /// The walk as moves, ending with the blocks in line.
    pub fn moves(&self) -> Vec<Move> {
        let (mut drums, mut moves, faces) = (Drums::new(self.params), Vec::new(), self.params.faces);
        for pair in self.walk.windows(2) {
            let (block, rows) = drums.alignment(pair[0], pair[1]);
            moves.extend(drums.turn(block, rows));
            moves.push(Move::Slide { right: self.column(pair[1]) < self.column(pair[0]) });
        }
        let lag = |block: usize| faces - drums.turned[block] + self.twists[block];
        let lags: Vec<(usize, usize)> = self.params.blocks().map(|block| (block.start, lag(block.start))).collect();
        let cost = |common: &usize| lags.iter().map(|(_, lag)| drums.turns((lag + common) % faces)).sum::<usize>();
        let common = (0..faces).min_by_key(cost).unwrap_or(0);
        lags.iter().for_each(|&(block, lag)| moves.extend(drums.turn(block, (lag + common) % faces)));
        moves
    }
}
