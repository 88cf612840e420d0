//! What the games' own tests share.

use base::error::Fallible;
use engine::{Codec, Game, Hint, Job, Params, Position, Random, Solution, Solver, View};

type Move<G> = <<G as Game>::Position as Position>::Move;

pub fn opened<G: Game>(id: &str) -> G::Position {
    let (params, description) = id.split_once(':').unwrap();
    G::Position::start(&G::Params::parse(params).unwrap(), description).unwrap()
}

pub fn played<G: Game>(id: &str, moves: &[&str]) -> G::Position {
    let mut position = opened::<G>(id);
    moves.iter().for_each(|notation| position.play(notation).unwrap());
    position
}

/// The same boards on every run.
pub fn dealt<G: Game>(params: &str, count: usize) -> Vec<G::Position> {
    let (mut random, mut params) = (Random::new(params), G::Params::parse(params).unwrap());
    let deal = |_| {
        let description = G::GENERATOR(&mut params, &mut random, &Job::default()).unwrap();
        G::Position::start(&params, &description).unwrap()
    };
    (0..count).map(deal).collect()
}

pub fn solve<G: Game>(position: &G::Position) -> Fallible<Solution<Move<G>>> {
    G::Solver::solve(position, &Job::default())
}

pub fn hint<G: Game>(position: &G::Position) -> Fallible<Hint<Move<G>>> {
    G::Solver::hint(position, &Job::default())
}

pub fn written<P: Codec>(position: &P, moves: &[P::Move]) -> Vec<String> {
    moves.iter().map(|step| position.write_move(step)).collect()
}

/// Finishes a board by hints alone, none of which may need taking back, and returns their words.
pub fn follow_hints<G: Game>(mut position: G::Position) -> Vec<String> {
    let names: Vec<_> = G::View::default().targets(&position, 32).into_iter().map(|target| target.name).collect();
    let mut texts = Vec::new();
    while !position.is_solved() {
        let Hint { technique, text, focus, support, struck, supposition, moves, sketch } =
            hint::<G>(&position).unwrap();
        let claimed = struck.iter().chain(&supposition).map(|claim| &claim.target);
        assert!(focus.iter().chain(&support).chain(claimed).all(|name| names.contains(name)), "{text}");
        assert!(text.mentions().iter().any(|(_, name)| focus.contains(name)), "{text}");
        assert!(!text.to_lowercase().contains("clear") && !texts.contains(&text.to_string()), "{text}");
        assert!(!technique.is_empty() && (technique != "Supposition" || !supposition.is_empty()), "{text}");
        let (mut ghost, sketch) = (position.clone(), sketch.unwrap());
        sketch.moves.iter().chain(&sketch.erasures).for_each(|step| ghost.apply(step).unwrap());
        written(&position, &moves).iter().for_each(|notation| position.play(notation).unwrap());
        assert_eq!(position.broken_rules(), [""; 0], "{text}");
        texts.push(text.to_string());
    }
    texts
}
