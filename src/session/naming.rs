//! Finding a puzzle by its name, or by a link.

use base::error::{Fallible, error};
use base::words::{quoted, suggestion};
use engine::{AnyGame, Link};

pub fn find_puzzle(puzzles: &[&'static dyn AnyGame], name: &str) -> Fallible<&'static dyn AnyGame> {
    let names = puzzles.iter().map(|puzzle| puzzle.about().name);
    let found = puzzles.iter().find(|puzzle| puzzle.about().name.eq_ignore_ascii_case(name));
    found.copied().ok_or_else(|| error!("there is no game {}{}", quoted(name), suggestion(name, names)))
}

/// The puzzle that the text names, if it is a link to a board of one.
pub fn linked_puzzle(puzzles: &[&'static dyn AnyGame], text: &str) -> Fallible<Option<&'static dyn AnyGame>> {
    let Some(link) = Link::parse(text) else { return Ok(None) };
    link.id.ok_or("the link has no game ID after a #")?;
    match find_puzzle(puzzles, link.page) {
        Ok(puzzle) => Ok(Some(puzzle)),
        // Only Tatham's own pages are sure to be named after their games.
        Err(_) if text.contains("/puzzles/js/") => {
            Err(error!("the link is to {}, which is not played here", quoted(link.page)))
        }
        Err(_) => Ok(None),
    }
}
