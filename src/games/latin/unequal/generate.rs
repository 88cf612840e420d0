//! New boards: a random square with every clue, less as many givens and signs as the level can spare.

use base::error::Fallible;
use engine::{Job, Random};
use kit::latin::{Clues, Sheet, advance, finishes, needs, random_square};
use kit::{Thinning, thin};

use super::codec::{EASY, EXTREME, LEVELS, Params, description};
use super::rules::{Link, Relation, Signs};

const MOST_TRIES: usize = 5_000;

#[derive(Clone, Copy)]
enum Fact {
    Given { cell: usize, digit: u8 },
    Sign(Link),
}

#[derive(Clone)]
struct Draft<'a> {
    signs: Signs,
    sheet: Sheet<'a>,
    level: usize,
}

impl Thinning for Draft<'_> {
    type Clue = Fact;

    fn enter(&mut self, fact: &Fact) {
        match *fact {
            Fact::Given { cell, digit } => self.sheet.reveal(cell, digit),
            Fact::Sign(link) => self.signs.links.push(link),
        }
    }

    fn advance(&mut self, _: &Job) -> Fallible<bool> {
        Ok(advance(&self.signs, &mut self.sheet, self.level))
    }

    fn finish(mut self, job: &Job) -> Fallible<bool> {
        Ok(self.level > Signs::QUICK && finishes(&self.signs, &mut self.sheet, self.level, job)?)
    }
}

/// The smallest boards have too few cells for some kinds of reasoning, and take the next level down that exists.
fn attainable(Params { size, adjacent, level }: Params) -> usize {
    match (size, adjacent) {
        (3, false) if level >= EXTREME => EXTREME,
        (3, _) | (4, true) => level.min(EASY),
        _ => level,
    }
}

pub fn generate(params: &mut Params, random: &mut Random, job: &Job) -> Fallible<String> {
    params.level = attainable(*params);
    let Params { size, adjacent, level } = *params;
    let bare = Signs::bare(size, adjacent);
    let relations = if adjacent { [Relation::Next, Relation::Apart] } else { [Relation::Greater, Relation::Less] };
    for _ in 0..MOST_TRIES {
        let (square, mut signs) = (random_square(size, random), bare.clone());
        let links = bare.pairs().map(|(first, second)| {
            let relation = relations[usize::from(!relations[0].holds(square[first], square[second]))];
            Link { first, second, relation }
        });
        let mut facts: Vec<Fact> =
            square.iter().enumerate().map(|(cell, &digit)| Fact::Given { cell, digit }).collect();
        random.shuffle(&mut facts);
        if adjacent {
            signs.links.extend(links);
        } else if level > 0 {
            // Givens go first, but for a few that take their chance among the signs.
            facts.extend(links.map(Fact::Sign));
            random.shuffle(&mut facts[size * size - size / 2..]);
        }
        let mut givens = vec![0; square.len()];
        for &fact in thin(Draft { signs: signs.clone(), sheet: Sheet::blank(&bare.shape), level }, &facts, job)? {
            match fact {
                Fact::Given { cell, digit } => givens[cell] = digit,
                Fact::Sign(link) => signs.links.push(link),
            }
        }
        if needs(&signs, &givens, level, job)? {
            return Ok(description(&signs, &givens));
        }
    }
    Err(LEVELS.none_found(level, MOST_TRIES))
}
