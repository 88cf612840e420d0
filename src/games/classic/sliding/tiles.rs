//! The tiles on a graph, and which of their arrangements can be solved.
//!
//! Tile `n` belongs in cell `n - 1`, and the spaces are 0 and -1. Every way of the gap to the last cells leaves the
//! tiles in an order that some round trip from there could undo or none could, so any one way decides.

use std::sync::Arc;

use kit::prelude::*;

use super::geometry::Orders;
use super::graph::{Graph, Slide};
use crate::common::is_odd;

#[derive(Clone)]
pub struct Tiles {
    pub graph: Arc<Graph>,
    pub cells: Vec<i16>,
    pub gap: usize,
}

impl PartialEq for Tiles {
    fn eq(&self, other: &Self) -> bool {
        self.cells == other.cells
    }
}

impl Tiles {
    pub fn solved(graph: Arc<Graph>) -> Self {
        let cells = (1..=graph.tiles() as i16).chain(1 - graph.geometry.spaces as i16..=0).collect();
        Self { cells, gap: graph.last_gap(), graph }
    }

    /// The numbers are those of the solved board, in any order. Nothing if the spaces do not touch.
    pub fn new(graph: Arc<Graph>, numbers: &[i32]) -> Option<Self> {
        let is_space = |&number: &i32| number <= 0;
        let gap = graph.gaps.binary_search(&[numbers.iter().position(is_space)?, numbers.iter().rposition(is_space)?]);
        Some(Self { cells: numbers.iter().map(|&number| number as i16).collect(), gap: gap.ok()?, graph })
    }

    pub fn name(&self, cell: usize) -> TargetId {
        self.graph.geometry.cells[cell].name()
    }

    pub fn is_home(&self, cell: usize) -> bool {
        self.cells[cell] == cell as i16 + 1
    }

    pub fn is_solved(&self) -> bool {
        (0..self.graph.tiles()).all(|cell| self.is_home(cell))
    }

    /// The cell of the tile that belongs in `home`.
    pub fn bound_for(&self, home: usize) -> usize {
        self.cells.iter().position(|&tile| tile == home as i16 + 1).unwrap_or(home)
    }

    pub fn make(&mut self, slide: Slide) {
        self.cells.swap(slide.from, slide.to);
        self.gap = slide.gap;
    }

    fn with_gap_at(&self, gap: usize) -> Option<Self> {
        let mut moved = self.clone();
        self.graph.way(self.gap, gap)?.into_iter().for_each(|slide| moved.make(slide));
        Some(moved)
    }

    /// Why no moves lead to the solved board, if none do.
    pub fn obstacle(&self) -> Option<String> {
        let Some(moved) = self.with_gap_at(self.graph.last_gap()) else {
            return Some("no tile touches both spaces, so none can move".to_owned());
        };
        let (geometry, tiles) = (&self.graph.geometry, &moved.cells[..self.graph.tiles()]);
        let home = |cell: usize| tiles[cell] as usize - 1;
        let class = |cell: usize| geometry.cells[cell].class;
        if let Some(cell) = (0..tiles.len()).find(|&cell| class(cell) != class(home(cell))) {
            let (row, column) = geometry.cells[home(cell)].label;
            let why = geometry.confinement;
            return Some(format!("tile {} can never reach r{}c{}, since {why}", tiles[cell], row + 1, column + 1));
        }
        let why = match geometry.orders {
            Orders::Even if is_odd(tiles) => "its order has the wrong parity, as if two tiles had been exchanged",
            Orders::Ring(ring) if !(0..5).any(|by| (0..5).all(|at| home(ring[at]) == ring[(at + by) % 5])) => {
                "five tiles can only go round the centre, and they are in the wrong order"
            }
            _ => return None,
        };
        Some(why.to_owned())
    }

    /// Any solvable arrangement, each as likely as any other.
    pub fn random(graph: Arc<Graph>, random: &mut Random) -> Self {
        let (mut tiles, count) = (Self::solved(graph.clone()), graph.tiles());
        let class = |cell: usize| graph.geometry.cells[cell].class;
        if let Orders::Ring(ring) = graph.geometry.orders {
            let by = random.below(5);
            (0..5).for_each(|at| tiles.cells[ring[at]] = ring[(at + by) % 5] as i16 + 1);
        } else {
            let mut last_choice = (0, 0);
            for cell in 0..count {
                let alike: Vec<usize> = (cell..count).filter(|&other| class(other) == class(cell)).collect();
                tiles.cells.swap(cell, alike[random.below(alike.len())]);
                last_choice = alike.get(1).map_or(last_choice, |&other| (cell, other));
            }
            if matches!(graph.geometry.orders, Orders::Even) && is_odd(&tiles.cells[..count]) {
                tiles.cells.swap(last_choice.0, last_choice.1);
            }
        }
        tiles.with_gap_at(random.below(graph.gaps.len())).unwrap_or(tiles)
    }
}
