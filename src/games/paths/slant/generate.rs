//! New boards: a random filling, every point numbered, then as many numbers removed as the level allows.

use kit::prelude::*;

use super::ladder::Sheet;
use super::params::{EASY, HARD, Params};
use super::rules::{Lattice, Slash};

/// Only the smallest Hard boards need more than a few.
const MOST_TRIES: usize = 10_000;

#[derive(Clone)]
struct Graded<'a>(Sheet<'a>, usize);

impl Thinning for Graded<'_> {
    type Clue = (usize, u8);

    fn enter(&mut self, &(point, number): &(usize, u8)) {
        self.0.add_clue(point, number);
    }

    fn advance(&mut self, _: &Job) -> Fallible<bool> {
        Ok(matches!(self.0.climb(self.1), Ok(true)))
    }
}

/// The two diagonals of a cell cannot both close a loop, since those loops would have to cross.
fn random_filling(lattice: &Lattice, random: &mut Random) -> Vec<Option<Slash>> {
    let mut sheet = Sheet::new(lattice, &[]);
    let mut order: Vec<usize> = (0..lattice.cells.area()).collect();
    random.shuffle(&mut order);
    for cell in order {
        let slash = Slash::BOTH[random.below(2)];
        let slash = if sheet.would_loop(cell, slash) { slash.other() } else { slash };
        let _ = sheet.place(cell, slash);
    }
    sheet.cells
}

pub fn generate(params: &mut Params, random: &mut Random, job: &Job) -> Fallible<String> {
    let lattice = Lattice::new(params.grid);
    for _ in 0..MOST_TRIES {
        let filling = random_filling(&lattice, random);
        let numbered = |point| (point, lattice.touching(point, &filling).count() as u8);
        let mut clues: Vec<(usize, u8)> = (0..lattice.points.area()).map(numbered).collect();
        random.shuffle(&mut clues);
        if params.level == HARD {
            // Clues that give their cells away at a glance are the first to go.
            clues.sort_by_key(|&(point, number)| number != 0 && usize::from(number) != lattice.spokes(point).count());
        }
        let mut numbers = vec![None; clues.len()];
        for &(point, number) in thin(Graded(Sheet::new(&lattice, &[]), params.level), &clues, job)? {
            numbers[point] = Some(number);
        }
        if params.level == EASY || matches!(Sheet::new(&lattice, &numbers).climb(EASY), Ok(false)) {
            return Ok(runs::write(numbers.into_iter().map(|number| number.map(usize::from)), Numerals::Single));
        }
    }
    Err(error!("no Hard board of this size turned up in {MOST_TRIES} tries; choose a larger one"))
}
