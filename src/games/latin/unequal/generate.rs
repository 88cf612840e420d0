//! New boards: a random square with every clue, less as many givens and signs as the level can spare.

use super::codec::description;
use super::params::{EASY, EXTREME, LEVELS, Params};
use super::rules::{Link, Relation, Signs};
use crate::prelude::*;

const MOST_TRIES: usize = 5_000;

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
        let links = bare.shape.pairs().map(|(first, second)| {
            let relation = relations[usize::from(!relations[0].holds(square[first], square[second]))];
            Link { first, second, relation }
        });
        let mut facts: Vec<_> = (0..square.len()).map(Fact::Given).collect();
        random.shuffle(&mut facts);
        if adjacent {
            signs.links.extend(links);
        } else if level > 0 {
            // Givens go first, but for a few that take their chance among the signs.
            facts.extend(links.map(Fact::Clue));
            random.shuffle(&mut facts[size * size - size / 2..]);
        }
        let (signs, givens) = thin_board(&signs, |signs, link| signs.links.push(link), &facts, &square, level, job)?;
        if needs(&*signs, &mut Sheet::showing(&bare.shape, &givens), level, job)? {
            return Ok(description(&signs, &givens));
        }
    }
    Err(LEVELS.none_found(level, MOST_TRIES))
}
