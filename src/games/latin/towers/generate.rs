//! New boards: a random square with every clue, less as many givens and then clues as the level can spare.

use super::codec::description;
use super::params::{HARD, LEVELS, Params};
use super::rules::Skyline;
use crate::prelude::*;

const MOST_TRIES: usize = 20_000;

pub fn generate(params: &mut Params, random: &mut Random, job: &Job) -> Fallible<String> {
    if params.size == 3 {
        params.level = params.level.min(HARD);
    }
    let (Params { size, level }, bare) = (*params, Skyline::bare(params.size));
    for _ in 0..MOST_TRIES {
        let square = random_square(size, random);
        let (mut skyline, mut facts) = (bare.clone(), Vec::new());
        // The smaller Easy boards do without givens.
        if level >= HARD || size > 5 {
            facts.extend((0..square.len()).map(Fact::Given));
            random.shuffle(&mut facts);
        }
        let first_edge = facts.len();
        for clue in 0..4 * size {
            let count = bare.in_view(clue, &square).count() as u8;
            if level >= HARD { facts.push(Fact::Clue((clue, count))) } else { skyline.counts[clue] = count }
        }
        random.shuffle(&mut facts[first_edge..]);
        let add = |skyline: &mut Skyline, (clue, count): (usize, u8)| skyline.counts[clue] = count;
        let (skyline, givens) = thin_board(&skyline, add, &facts, &square, level, job)?;
        if needs(&*skyline, &mut Sheet::showing(&bare.shape, &givens), level, job)? {
            return Ok(description(&skyline, &givens));
        }
    }
    Err(LEVELS.none_found(level, MOST_TRIES))
}
