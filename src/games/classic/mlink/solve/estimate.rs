//! How far a position seems from solved. Positions are kinds of tiles, with the space in the top row.

use kit::prelude::*;

use super::steps::Step;
use crate::mlink::rules::{Params, Piece, SPACE};

/// A table this large takes about a tenth of a second to fill.
const LARGEST_TABLE: usize = 700_000;
pub const MOST_CELLS: usize = 25;
const UNSEEN: u8 = u8::MAX;

/// A few tiles that belong together, and the table that says how many moves would bring just them together.
struct Group {
    tiles: Vec<usize>,
    table: usize,
}

/// Each of a group's tiles as its rows below the first, and the least and the greatest column that it may end in.
#[derive(PartialEq)]
struct Shape {
    tiles: Vec<(usize, usize, usize)>,
    /// The space must end in the first tile's row, at an end.
    short: bool,
}

pub struct Tables {
    params: Params,
    groups: Vec<Group>,
    tables: Vec<Vec<u8>>,
}

impl Shape {
    fn is_met(&self, params: &Params, space: usize, cells: &[usize]) -> bool {
        let Params { tiles, faces, orient, .. } = *params;
        let top = cells[0] / tiles;
        let shift = usize::from(self.short && space == 0 && !orient);
        let placed = |(&cell, &(below, least, most)): (&usize, &(usize, usize, usize))| {
            cell / tiles == (top + below) % faces && (least + shift..=most + shift).contains(&(cell % tiles))
        };
        let distinct = (0..cells.len()).all(|index| cells[index] != space && !cells[..index].contains(&cells[index]));
        let space_placed = (space == tiles - 1 || (space == 0 && !orient)) && (top == 0 || !self.short);
        distinct && space_placed && cells.iter().zip(&self.tiles).all(placed)
    }

    /// A breadth-first search back from every arrangement that meets it.
    fn table(&self, params: &Params, steps: &[Vec<Step>]) -> Vec<u8> {
        let (count, size) = (params.cells(), self.tiles.len());
        let unpack = |mut index: usize| {
            let mut cells = [0; 8];
            for cell in cells[..size].iter_mut().rev() {
                (*cell, index) = (index % count, index / count);
            }
            (index, cells)
        };
        let mut table = vec![UNSEEN; params.tiles * count.pow(size as u32)];
        let meets = |&index: &usize| {
            let (space, cells) = unpack(index);
            self.is_met(params, space, &cells[..size])
        };
        let mut queue: Vec<usize> = (0..table.len()).filter(meets).collect();
        queue.iter().for_each(|&index| table[index] = 0);
        let mut done = 0;
        while let Some(&index) = queue.get(done) {
            let (space, cells) = unpack(index);
            for step in &steps[space] {
                let next =
                    cells[..size].iter().fold(step.space, |next, &cell| next * count + usize::from(step.to[cell]));
                if table[next] == UNSEEN {
                    table[next] = table[index].saturating_add(1).min(UNSEEN - 1);
                    queue.push(next);
                }
            }
            done += 1;
        }
        table
    }
}

/// Runs of `size` that overlap as little as covers them all.
fn windows(tiles: Vec<usize>, size: usize) -> Vec<Vec<usize>> {
    let last = tiles.len().saturating_sub(size);
    let starts = (0..last).step_by(size - 1).chain([last]);
    starts.map(|start| tiles[start..tiles.len().min(start + size)].to_vec()).collect()
}

impl Tables {
    pub fn new(params: Params, steps: &[Vec<Step>], job: &Job) -> Fallible<Self> {
        let (Params { tiles, faces, orient, .. }, count) = (params, params.cells());
        let size = (2..=5).rfind(|&size| tiles * count.pow(size) <= LARGEST_TABLE).unwrap_or(2) as usize;
        let chains = (0..faces).map(|row| (row * tiles + 1..count.min((row + 1) * tiles + 1)).collect());
        // With orient, the chains' own order shows in the columns.
        let columns = (0..if orient { tiles } else { 0 }).map(|column| (column + 1..count).step_by(tiles).collect());
        let (mut shapes, mut all) = (Vec::new(), Self { params, groups: Vec::new(), tables: Vec::new() });
        for group in chains.chain(columns).flat_map(|line| windows(line, size)).filter(|group| !group.is_empty()) {
            let chain = params.chain(group[0] as u16);
            let short = chain == faces - 1;
            let place = |&tile: &usize| match ((tile - 1) % tiles, params.piece(tile as u16)) {
                (_, Piece::Middle) if !orient => (0, 1, tiles - 2 - usize::from(short)),
                (column, _) => (params.chain(tile as u16) - chain, column, column),
            };
            let shape = Shape { tiles: group.iter().map(place).collect(), short };
            let table = shapes.iter().position(|known| *known == shape).unwrap_or(shapes.len());
            if table == shapes.len() {
                job.check()?;
                all.tables.push(shape.table(&params, steps));
                shapes.push(shape);
            }
            all.groups.push(Group { tiles: group, table });
        }
        Ok(all)
    }

    /// The sum over the groups. It is no bound, since one move can serve several, but it ranks positions well.
    pub fn estimate(&self, kinds: &[u16]) -> u32 {
        // Tiles of one kind take that kind's numbers in reading order.
        let (mut places, mut seen) = ([0; MOST_CELLS], [0; MOST_CELLS]);
        for (cell, &kind) in kinds.iter().enumerate() {
            let kind = usize::from(kind);
            places[kind + seen[kind]] = cell;
            seen[kind] += 1;
        }
        let (count, space) = (self.params.cells(), places[usize::from(SPACE)]);
        let moves = self.groups.iter().map(|group| {
            let index = group.tiles.iter().fold(space, |index, &tile| index * count + places[tile]);
            u32::from(self.tables[group.table][index])
        });
        moves.sum()
    }
}

/// For boards too large for tables: how many neighbours in a row do not belong side by side.
pub fn breaks(params: &Params, kinds: &[u16]) -> u32 {
    let joined = |pair: &[u16]| {
        pair[0] == SPACE || pair[1] == SPACE || (params.chain(pair[0]) == params.chain(pair[1]) && pair[0] <= pair[1])
    };
    kinds.chunks(params.tiles).flat_map(|row| row.windows(2)).filter(|pair| !joined(pair)).count() as u32
}
