//! New boards: a random square cut into random cages. Where the ladder stalls, the cages there are cut again.

use super::codec::description;
use super::params::{LEVELS, NORMAL, Params};
use super::rules::Cages;
use crate::cage::{Cage, Operation};
use crate::prelude::*;

const MOST_TRIES: usize = 5_000;
/// How often one square's cages are cut again before another square is tried.
const MOST_RECUTS: usize = 24;
const MOST_CELLS: usize = 6;

struct Dealer {
    params: Params,
    /// For each operation, the results that more than one pair of digits gives.
    ambiguous: [u128; 4],
}

impl Dealer {
    fn new(params: Params) -> Self {
        let last = params.size as u8;
        let ambiguous = Operation::ALL.map(|operation| {
            let pairs = (1..=last).flat_map(|high| (1..high).map(move |low| [low, high]));
            let results = pairs.filter_map(|pair| operation.result(pair.into_iter())).map(|result| 1 << result);
            results.fold((0, 0), |(once, twice), result: u128| (once | result, twice | once & result)).1
        });
        Self { params, ambiguous }
    }

    /// Gives cells the least used operation that does not give their digits away. Lower levels allow that of products.
    fn clued(&self, mut cells: Vec<usize>, square: &[u8], uses: &mut [usize; 4], random: &mut Random) -> Cage {
        cells.sort_unstable();
        let result = |operation: Operation| operation.result(cells.iter().map(|&cell| square[cell]));
        let suits = |&operation: &Operation| match cells.len() {
            2 if operation == Operation::Product && self.params.level <= NORMAL => true,
            2 => result(operation).is_some_and(|result| self.ambiguous[operation as usize] >> result & 1 == 1),
            _ => !operation.takes_two(),
        };
        let operation = if self.params.products_only {
            Operation::Product
        } else {
            let least_used = Operation::ALL.into_iter().filter(suits).min_by_key(|&operation| uses[operation as usize]);
            least_used.unwrap_or_else(|| [Operation::Sum, Operation::Product][random.below(2)])
        };
        uses[operation as usize] += 1;
        Cage { operation, target: result(operation).unwrap_or(0), cells }
    }

    /// Covers the cells that `kept` leaves free with new cages. A kept cage may grow by one that is left over.
    fn deal(&self, kept: Vec<Cage>, square: &[u8], random: &mut Random) -> Option<Vec<Cage>> {
        let clues: Vec<_> = kept.iter().map(|cage| (cage.cells.len(), cage.operation, cage.target)).collect();
        let (grid, lists) = (Grid::square(self.params.size), kept.into_iter().map(|cage| cage.cells).collect());
        let lists = Regions::dominoes(grid, lists, random, |cage, _| cage.len() < MOST_CELLS)?;
        let mut uses = [0; 4];
        let cage = |(index, cells): (usize, Vec<usize>)| match clues.get(index) {
            Some(&(length, operation, target)) if length == cells.len() => {
                uses[operation as usize] += 1;
                Cage { cells, operation, target }
            }
            _ => self.clued(cells, square, &mut uses, random),
        };
        Some(lists.into_iter().enumerate().map(cage).collect())
    }
}

pub fn generate(params: &mut Params, random: &mut Random, job: &Job) -> Fallible<String> {
    if params.size == 3 {
        params.level = params.level.min(NORMAL);
    }
    let (Params { size, level, .. }, dealer) = (*params, Dealer::new(*params));
    let mut cages = Cages { shape: Shape::new(size, None, false), all: Vec::new() };
    for _ in 0..MOST_TRIES {
        let (square, mut kept) = (random_square(size, random), Vec::new());
        for _ in 0..MOST_RECUTS {
            job.check()?;
            let Some(all) = dealer.deal(kept, &square, random) else { break };
            cages.all = all;
            let mut sheet = Sheet::blank(&cages.shape);
            if needs(&cages, &mut sheet, level, job)? {
                return Ok(description(cages));
            }
            // Some settled cages go too: that varies the cut, and lets a board that is too easy grow harder.
            kept = std::mem::take(&mut cages.all);
            kept.retain(|cage| cage.cells.iter().all(|&cell| sheet.digits[cell] != 0) && random.below(8) != 0);
        }
    }
    Err(LEVELS.none_found(level, MOST_TRIES))
}
