//! Random jigsaw blocks: a regular cut, after neighbouring blocks have traded many cells.

use kit::prelude::*;

/// Trades offered for each cell of the board.
const OFFERS: usize = 12;

struct Cut {
    neighbours: Vec<Vec<usize>>,
    block_of: Vec<usize>,
    blocks: Vec<Vec<usize>>,
}

impl Cut {
    /// Bands of rows, each walked up and down from the left, with a new block after every `size` cells.
    fn banded(grid: Grid) -> Self {
        let (size, bands) = (grid.width, grid.width.isqrt());
        let walk = (0..bands).flat_map(|band| {
            let (top, bottom) = (band * size / bands, (band + 1) * size / bands);
            let row = move |column: usize, step| if column.is_multiple_of(2) { top + step } else { bottom - 1 - step };
            (0..size).flat_map(move |column| (0..bottom - top).map(move |step| row(column, step) * size + column))
        });
        let blocks: Vec<Vec<usize>> = walk.collect::<Vec<_>>().chunks(size).map(<[usize]>::to_vec).collect();
        let mut block_of = vec![0; grid.area()];
        for (block, cells) in blocks.iter().enumerate() {
            cells.iter().for_each(|&cell| block_of[cell] = block);
        }
        Self { neighbours: (0..grid.area()).map(|cell| grid.neighbours(cell).collect()).collect(), block_of, blocks }
    }

    /// How many of the cell's neighbours are in the block.
    fn contacts(&self, cell: usize, block: usize) -> usize {
        self.neighbours[cell].iter().filter(|&&other| self.block_of[other] == block).count()
    }

    /// Whether the cell reaches a whole block's worth of its own block.
    fn is_whole(&self, start: usize) -> bool {
        let (mut reached, mut next) = (Vec::with_capacity(self.blocks.len()), 0);
        reached.push(start);
        while let Some(&cell) = reached.get(next) {
            for &other in &self.neighbours[cell] {
                if self.block_of[other] == self.block_of[start] && !reached.contains(&other) {
                    reached.push(other);
                }
            }
            next += 1;
        }
        reached.len() == self.blocks.len()
    }

    fn offer_trade(&mut self, random: &mut Random) {
        let given = random.below(self.block_of.len());
        let beside = self.neighbours[given][random.below(self.neighbours[given].len())];
        let (ours, theirs) = (self.block_of[given], self.block_of[beside]);
        if ours == theirs {
            return;
        }
        let (before, first) = (self.blocks[theirs].len(), random.below(self.blocks.len()));
        let mut slots = (first..before).chain(0..first);
        let Some(slot) = slots.find(|&slot| self.contacts(self.blocks[theirs][slot], ours) > 0) else { return };
        let taken = self.blocks[theirs][slot];
        let held = self.contacts(given, ours) + self.contacts(taken, theirs);
        self.block_of.swap(given, taken);
        // Straggling blocks are hard to read and seldom have a filling, least of all large ones,
        // so lost contacts lower the chance.
        let lost = held.saturating_sub(self.contacts(given, theirs) + self.contacts(taken, ours));
        if random.below(1 + lost * (1 + self.blocks.len() / 12)) == 0 && self.is_whole(given) && self.is_whole(taken) {
            self.blocks[theirs][slot] = given;
            self.blocks[ours].iter_mut().filter(|cell| **cell == given).for_each(|cell| *cell = taken);
        } else {
            self.block_of.swap(given, taken);
        }
    }
}

pub fn random_blocks(size: usize, random: &mut Random) -> Regions {
    let grid = Grid::square(size);
    let mut cut = Cut::banded(grid);
    (0..OFFERS * grid.area()).for_each(|_| cut.offer_trade(random));
    let transposed = random.below(2) == 0;
    Regions::labelled(grid, |cell| cut.block_of[if transposed { cell % size * size + cell / size } else { cell }])
}
