//! A board, its marks, and the rules that they can break.

use std::sync::Arc;

use super::lattice::{Lattice, Mark};
pub use kit::ClueStatus;
use kit::UnionFind;

pub struct Clues {
    pub lattice: Lattice,
    /// Each numbered cell's site and number.
    pub numbers: Vec<(usize, u8)>,
    /// Each edge's site, by its number in moves.
    pub edges: Vec<usize>,
    /// Each edge's number in moves, by its site.
    edge_numbers: Vec<usize>,
}

impl Clues {
    pub fn new(lattice: Lattice, numbers: Vec<(usize, u8)>) -> Self {
        let (edges, mut edge_numbers) = (lattice.numbered_edges(), vec![0; lattice.site_count()]);
        edges.iter().enumerate().for_each(|(number, &edge)| edge_numbers[edge] = number);
        Self { lattice, numbers, edges, edge_numbers }
    }

    /// The move that gives an edge that mark.
    pub fn entry(&self, edge: usize, mark: Mark) -> String {
        format!("{}{}", self.edge_numbers[edge], mark.letter())
    }
}

#[derive(Clone)]
pub struct Position {
    pub clues: Arc<Clues>,
    /// By site. Whatever is not an edge of the board is a cross.
    pub marks: Vec<Mark>,
}

impl Position {
    pub fn new(clues: Clues) -> Self {
        let mut marks = vec![Mark::Cross; clues.lattice.site_count()];
        clues.edges.iter().for_each(|&edge| marks[edge] = Mark::Unknown);
        Self { clues: Arc::new(clues), marks }
    }

    pub fn lattice(&self) -> Lattice {
        self.clues.lattice
    }

    pub fn around(&self, site: usize, mark: Mark) -> impl Iterator<Item = usize> {
        self.lattice().around(site).into_iter().filter(move |&edge| self.marks[edge] == mark)
    }

    pub fn count(&self, site: usize, mark: Mark) -> u8 {
        self.around(site, mark).count() as u8
    }

    pub fn lines(&self) -> impl Iterator<Item = usize> {
        self.clues.edges.iter().copied().filter(|&edge| self.marks[edge] == Mark::Line)
    }

    pub fn status(&self, face: usize, number: u8) -> ClueStatus {
        match self.count(face, Mark::Line) {
            lines if lines > number => ClueStatus::TooMany,
            lines if lines == number => ClueStatus::Met,
            _ if self.count(face, Mark::Cross) + number > 4 => ClueStatus::TooFew,
            _ => ClueStatus::Open,
        }
    }

    /// The dots at which lines branch, or at which one ends among crosses.
    pub fn broken_dots(&self) -> impl Iterator<Item = usize> {
        self.lattice().dots().filter(|&dot| self.count(dot, Mark::Line) > 2 || self.is_dead_end(dot))
    }

    fn is_dead_end(&self, dot: usize) -> bool {
        self.count(dot, Mark::Line) == 1 && self.count(dot, Mark::Unknown) == 0
    }

    /// The lines in groups that hang together, each with whether it is a plain loop.
    fn strands(&self) -> Vec<(Vec<usize>, bool)> {
        let (lattice, mut groups) = (self.lattice(), UnionFind::new(self.marks.len()));
        for (edge, dot) in self.lines().flat_map(|edge| lattice.ends(edge).map(|dot| (edge, dot))) {
            groups.join(edge, dot);
        }
        let mut lines: Vec<(usize, usize)> = self.lines().map(|edge| (groups.root(edge), edge)).collect();
        lines.sort_unstable();
        let strand = |lines: &[(usize, usize)]| {
            let edges: Vec<usize> = lines.iter().map(|&(_, edge)| edge).collect();
            let is_loop = edges.iter().flat_map(|&edge| lattice.ends(edge)).all(|dot| self.count(dot, Mark::Line) == 2);
            (edges, is_loop)
        };
        lines.chunk_by(|a, b| a.0 == b.0).map(strand).collect()
    }

    fn meets_every_number(&self) -> bool {
        self.clues.numbers.iter().all(|&(face, number)| self.count(face, Mark::Line) == number)
    }

    pub fn is_solved(&self) -> bool {
        self.meets_every_number() && matches!(self.strands()[..], [(_, true)])
    }

    /// The loops that are closed although other lines or unmet numbers remain.
    pub fn early_loops(&self) -> Vec<Vec<usize>> {
        let strands = if self.is_solved() { Vec::new() } else { self.strands() };
        strands.into_iter().filter_map(|(edges, is_loop)| is_loop.then_some(edges)).collect()
    }
}
