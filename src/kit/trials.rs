//! What the games' own tests share.

use engine::{Game, Job, Random};

pub fn opened<G: Game>(id: &str) -> G::State {
    let (params, description) = id.split_once(':').unwrap();
    G::start(&G::parse_params(params).unwrap(), description).unwrap()
}

pub fn played<G: Game>(id: &str, moves: &[&str]) -> G::State {
    let mut state = opened::<G>(id);
    moves.iter().for_each(|notation| G::apply(&mut state, notation).unwrap());
    state
}

/// The same boards on every run.
pub fn dealt<G: Game>(params: &str, count: usize) -> Vec<G::State> {
    let (mut random, mut params) = (Random::new(params), G::parse_params(params).unwrap());
    let deal = |_| {
        let description = G::generate(&mut params, &mut random, &Job::default()).unwrap();
        G::start(&params, &description).unwrap()
    };
    (0..count).map(deal).collect()
}

/// Finishes a board by hints alone, none of which may need taking back, and returns their words.
pub fn follow_hints<G: Game>(mut state: G::State) -> Vec<String> {
    let names: Vec<String> = G::targets(&state, &G::View::default(), 32).into_iter().map(|t| t.name).collect();
    let mut texts = Vec::new();
    while !G::solved(&state) {
        let hint = G::hint(&state, &Job::default()).unwrap();
        assert!(hint.focus.iter().chain(&hint.support).all(|name| names.contains(name)), "{hint:?}");
        assert!(hint.focus.iter().any(|name| hint.text.contains(name)), "{hint:?}");
        assert!(!hint.text.to_lowercase().contains("clear") && !texts.contains(&hint.text), "{hint:?}");
        hint.moves.iter().for_each(|notation| G::apply(&mut state, notation).unwrap());
        assert_eq!(G::report(&state).errors, [""; 0], "{hint:?}");
        texts.push(hint.text);
    }
    texts
}
