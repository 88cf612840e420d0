//! Finding puzzles by what a player calls them.

use base::words::nearest;
use engine::{About, AnyGame};

/// Fewer letters than this would be found in the middle of most words.
const FEWEST_INSIDE: usize = 3;
/// And fewer than this would pass for a slip in any short name.
const FEWEST_MISSPELT: usize = 5;

/// The best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    Whole,
    Start,
    LaterWord,
    Inside,
    /// A word of its family or its summary.
    Described,
    Misspelt,
}

#[derive(Clone, Copy)]
pub struct Match {
    pub puzzle: &'static dyn AnyGame,
    /// The familiar name to show under its title.
    pub known_as: Option<&'static str>,
}

impl Match {
    pub fn plain(puzzle: &'static dyn AnyGame) -> Self {
        Self { puzzle, known_as: puzzle.about().also_called.first().copied() }
    }
}

/// Without case, blanks or signs, so that "Light up" is "lightup".
fn letters(text: &str) -> String {
    text.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).take(100).collect()
}

fn begins_a_word(text: &str, wanted: &str) -> bool {
    letters(text).starts_with(wanted)
        || text.match_indices([' ', '-']).any(|(at, _)| letters(&text[at..]).starts_with(wanted))
}

fn fit(name: &str, wanted: &str) -> Option<Fit> {
    let plain = letters(name);
    match plain.find(wanted) {
        Some(0) => Some(if plain == wanted { Fit::Whole } else { Fit::Start }),
        Some(_) if begins_a_word(name, wanted) => Some(Fit::LaterWord),
        Some(_) => (wanted.len() >= FEWEST_INSIDE).then_some(Fit::Inside),
        None => (wanted.len() >= FEWEST_MISSPELT && nearest(wanted, [plain]).is_some()).then_some(Fit::Misspelt),
    }
}

/// How well the puzzle fits, and by which of its names, the title being the first.
fn best_fit(about: &About, wanted: &str) -> Option<(Fit, usize)> {
    let names =
        [about.title].into_iter().chain(about.also_called.iter().copied()).chain([about.name]).chain(about.alias);
    let is_described = wanted.len() >= FEWEST_INSIDE
        && [about.family.title(), about.summary].iter().any(|text| begins_a_word(text, wanted));
    let named = names.enumerate().filter_map(|(index, name)| Some((fit(name, wanted)?, index)));
    named.chain(is_described.then_some((Fit::Described, 0))).min()
}

/// The best first. Slips of spelling are allowed for only if nothing else fits.
pub fn matches(puzzles: &[&'static dyn AnyGame], query: &str) -> Vec<Match> {
    let wanted = letters(query);
    let fitting = puzzles.iter().filter(|_| !wanted.is_empty());
    let mut found: Vec<_> = fitting.filter_map(|&puzzle| Some((best_fit(puzzle.about(), &wanted)?, puzzle))).collect();
    found.sort_by_key(|&(rank, puzzle)| (rank, puzzle.about().title));
    if found.first().is_some_and(|((fit, _), _)| *fit != Fit::Misspelt) {
        found.retain(|((fit, _), _)| *fit != Fit::Misspelt);
    }
    let shown = |((_, name), puzzle): ((Fit, usize), &'static dyn AnyGame)| {
        let familiar = name.checked_sub(1).and_then(|index| puzzle.about().also_called.get(index));
        familiar.map_or(Match::plain(puzzle), |&name| Match { puzzle, known_as: Some(name) })
    };
    found.into_iter().map(shown).collect()
}
