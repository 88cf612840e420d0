//! New boards: a random square with every clue, less as many givens and then clues as the level can spare.

use base::error::Fallible;
use engine::{Job, Random};
use kit::latin::{Clues, Sheet, advance, finishes, needs, random_square};
use kit::{Thinning, thin};

use super::codec::{LEVELS, Params, description};
use super::rules::Skyline;

const MOST_TRIES: usize = 20_000;
const HARD: usize = 1;

#[derive(Clone, Copy)]
enum Fact {
    Given { cell: usize, height: u8 },
    Edge { clue: usize, count: u8 },
}

#[derive(Clone)]
struct Draft<'a> {
    skyline: Skyline,
    sheet: Sheet<'a>,
    level: usize,
}

impl Thinning for Draft<'_> {
    type Clue = Fact;

    fn enter(&mut self, fact: &Fact) {
        match *fact {
            Fact::Given { cell, height } => self.sheet.reveal(cell, height),
            Fact::Edge { clue, count } => self.skyline.counts[clue] = count,
        }
    }

    fn advance(&mut self, _: &Job) -> Fallible<bool> {
        Ok(advance(&self.skyline, &mut self.sheet, self.level))
    }

    fn finish(mut self, job: &Job) -> Fallible<bool> {
        Ok(self.level > Skyline::QUICK && finishes(&self.skyline, &mut self.sheet, self.level, job)?)
    }
}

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
            facts.extend(square.iter().enumerate().map(|(cell, &height)| Fact::Given { cell, height }));
            random.shuffle(&mut facts);
        }
        let first_edge = facts.len();
        for clue in 0..4 * size {
            let count = bare.in_view(clue, &square).count() as u8;
            if level >= HARD { facts.push(Fact::Edge { clue, count }) } else { skyline.counts[clue] = count }
        }
        random.shuffle(&mut facts[first_edge..]);
        let mut givens = vec![0; square.len()];
        for &fact in thin(Draft { skyline: skyline.clone(), sheet: Sheet::blank(&bare.shape), level }, &facts, job)? {
            match fact {
                Fact::Given { cell, height } => givens[cell] = height,
                Fact::Edge { clue, count } => skyline.counts[clue] = count,
            }
        }
        if needs(&skyline, &givens, level, job)? {
            return Ok(description(&skyline, &givens));
        }
    }
    Err(LEVELS.none_found(level, MOST_TRIES))
}
