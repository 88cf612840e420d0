//! A random full grid. Every block is dealt all the digits; then cells whose digit is repeated in a line trade it
//! within their block until none is. Unlike backtracking, this stays quick on the largest boards.

use kit::prelude::*;

use super::rules::Plan;

/// One trade in this many is made even though it adds repeats, which gets the walk out of dead ends.
const RESTLESSNESS: usize = 24;

struct Deal {
    digits: Vec<u8>,
    /// Each cell's row, column and diagonals.
    lines: Vec<([u8; 4], usize)>,
    /// How often each digit stands in each line.
    counts: Vec<[u8; 32]>,
}

impl Deal {
    fn lines(&self, cell: usize) -> impl Iterator<Item = usize> + use<> {
        let (lines, length) = self.lines[cell];
        lines.into_iter().take(length).map(usize::from)
    }

    fn put(&mut self, cell: usize, digit: u8) {
        self.digits[cell] = digit;
        self.lines(cell).for_each(|line| self.counts[line][usize::from(digit)] += 1);
    }

    fn lift(&mut self, cell: usize) -> u8 {
        let digit = self.digits[cell];
        self.lines(cell).for_each(|line| self.counts[line][usize::from(digit)] -= 1);
        digit
    }

    /// How many of the cell's lines hold the digit more than `allowed` times.
    fn clashes(&self, cell: usize, digit: u8, allowed: u8) -> isize {
        self.lines(cell).map(|line| isize::from(self.counts[line][usize::from(digit)] > allowed)).sum()
    }

    /// The repeats that trading with another cell would add, once this one's digit is lifted.
    fn cost(&mut self, cell: usize, other: usize) -> isize {
        let (ours, theirs) = (self.digits[cell], self.lift(other));
        let before = self.clashes(cell, ours, 0) + self.clashes(other, theirs, 0);
        let after = self.clashes(cell, theirs, 0) + self.clashes(other, ours, 0);
        self.put(other, theirs);
        after - before
    }
}

/// Nothing if none turns up soon, as with jigsaw blocks that have none.
pub fn random_filling(plan: &Plan, random: &mut Random, job: &Job) -> Fallible<Option<Vec<u8>>> {
    let (shape, size, area) = (&plan.shape, plan.shape.size, plan.blocks.grid.area());
    let mut deal = Deal { digits: vec![0; area], lines: vec![([0; 4], 0); area], counts: vec![[0; 32]; shape.houses] };
    for line in (0..shape.houses).filter(|house| !shape.blocks.contains(house)) {
        for &cell in shape.cells(line) {
            let (lines, length) = &mut deal.lines[cell];
            lines[*length] = line as u8;
            *length += 1;
        }
    }
    let mut digits: Vec<u8> = (1..=size as u8).collect();
    for block in &plan.blocks.cells {
        random.shuffle(&mut digits);
        block.iter().zip(&digits).for_each(|(&cell, &digit)| deal.put(cell, digit));
    }
    for _ in 0..area * area {
        job.check()?;
        let first = random.below(area);
        let Some(cell) = (first..area).chain(0..first).find(|&cell| deal.clashes(cell, deal.digits[cell], 1) > 0)
        else {
            return Ok(Some(deal.digits));
        };
        let (block, first, ours) = (&plan.blocks.cells[plan.blocks.of[cell]], random.below(size), deal.lift(cell));
        let others = block[first..].iter().chain(&block[..first]).filter(|&&other| other != cell);
        match others.map(|&other| (deal.cost(cell, other), other)).min_by_key(|&(cost, _)| cost) {
            Some((cost, other)) if cost <= 0 || random.below(RESTLESSNESS) == 0 => {
                let theirs = deal.lift(other);
                deal.put(other, ours);
                deal.put(cell, theirs);
            }
            _ => deal.put(cell, ours),
        }
    }
    Ok(None)
}
