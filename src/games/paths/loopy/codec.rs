//! Loopy as text: descriptions, moves and the board.

use std::sync::Arc;

use kit::prelude::*;

use super::lattice::{Lattice, Mark};
use super::params::Params;
use super::rules::{Clues, Move, Position};

impl Codec for Position {
    type Params = Params;

    fn start(&Params { grid, .. }: &Params, description: &str) -> Fallible<Self> {
        let list = List { numerals: Numerals::Single, range: 0..=4, length: grid.area(), noun: "cells" };
        let (lattice, numbers) = (Lattice::new(grid), list.read(description)?);
        let numbers = lattice.faces().zip(numbers).filter_map(|(face, number)| Some((face, number? as u8))).collect();
        let edges = lattice.numbered_edges();
        let (mut marks, mut edge_numbers) = (vec![Mark::Cross; lattice.site_count()], vec![0; lattice.site_count()]);
        for (number, &edge) in edges.iter().enumerate() {
            (marks[edge], edge_numbers[edge]) = (Mark::Unknown, number);
        }
        Ok(Self { clues: Arc::new(Clues { lattice, numbers, edges, edge_numbers }), marks })
    }

    fn read_move(&self, notation: &str) -> Fallible<Move> {
        let (mut scanner, edges) = (Scanner::new(notation), &self.clues.edges);
        let mut step = Parts { tag: scanner.eat('S').then_some("S"), parts: Vec::new() };
        while step.parts.is_empty() || !scanner.is_done() {
            let rest = scanner.rest();
            let edge = scanner.number().and_then(|number| edges.get(number).copied());
            let mark = Mark::ALL.into_iter().find(|mark| scanner.eat(mark.letter()));
            step.parts.push(edge.zip(mark).ok_or_else(|| {
                error!("{} is not a move: write an edge from 0 to {} and then y, n or u", quoted(rest), edges.len() - 1)
            })?);
        }
        Ok(step)
    }

    fn write_move(&self, step: &Move) -> String {
        let entry = |&(edge, mark): &(usize, Mark)| format!("{}{}", self.clues.edge_numbers[edge], mark.letter());
        step.tag.map(str::to_owned).into_iter().chain(step.parts.iter().map(entry)).collect()
    }

    fn text(&self) -> String {
        let lattice = self.lattice();
        let mut signs = vec![' '; lattice.site_count()];
        lattice.edges().for_each(|edge| signs[edge] = lattice.sign(edge, self.marks[edge]).unwrap_or(' '));
        self.clues.numbers.iter().for_each(|&(face, number)| signs[face] = char::from(b'0' + number));
        let row = |y| signs[lattice.site(0, y)..=lattice.site(2 * lattice.cells.width, y)].iter().chain(&['\n']);
        (0..=2 * lattice.cells.height).flat_map(row).collect()
    }

    fn cells(&self) -> String {
        joined(self.lattice().edges().map(|edge| self.lattice().sign(edge, self.marks[edge]).unwrap_or('.')), ",")
    }
}
