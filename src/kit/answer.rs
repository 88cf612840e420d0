//! What a search finds, and the solution that Solve and hints then work towards.

use base::error::{Fallible, error};
use engine::Solution;

use super::phrases::some_of;

/// The outcome of a search that stops at the second solution.
#[derive(Clone, Debug, PartialEq)]
pub struct Tally<T> {
    pub first: Option<T>,
    pub several: bool,
    /// The search reached its limit, so there may be solutions that it has not seen.
    pub cut_short: bool,
}

impl<T> Default for Tally<T> {
    fn default() -> Self {
        Self { first: None, several: false, cut_short: false }
    }
}

impl<T> Tally<T> {
    pub fn record(&mut self, solution: T) {
        self.several = self.first.is_some();
        self.first.get_or_insert(solution);
    }

    pub fn map<U>(self, convert: impl FnOnce(T) -> U) -> Tally<U> {
        Tally { first: self.first.map(convert), several: self.several, cut_short: self.cut_short }
    }

    pub fn is_over(&self) -> bool {
        self.several || self.cut_short
    }

    pub fn is_unique(&self) -> bool {
        self.first.is_some() && !self.is_over()
    }
}

pub struct Answer<T> {
    pub filling: T,
    /// The clues alone allow no other.
    pub unique: bool,
    /// The clues and the player's entries allow no other.
    pub forced: bool,
    remark: Option<&'static str>,
}

impl<T> Answer<T> {
    /// Of several solutions, takes one that keeps the player's entries if there is one.
    pub fn choose(from_clues: Tally<T>, from_entries: impl FnOnce() -> Fallible<Tally<T>>) -> Fallible<Self> {
        let remark = match from_clues {
            Tally { first: None, cut_short: false, .. } => return Err(error!("this board has no solution")),
            Tally { several: true, .. } => Some("This board has several solutions; here is one of them."),
            Tally { cut_short: true, .. } => Some("This board may have other solutions: the search reached its limit."),
            Tally { .. } => None,
        };
        let unique = from_clues.is_unique();
        let kept = if unique { Tally::default() } else { from_entries()? };
        let forced = unique || kept.is_unique();
        let filling = kept.first.or(from_clues.first).ok_or("the search reached its limit without a solution")?;
        Ok(Self { filling, unique, forced, remark })
    }

    pub fn solution(&self, notation: String) -> Solution {
        Solution { notation, remark: self.remark.map(str::to_owned) }
    }

    /// The hint about entries that differ from this answer.
    pub fn correction(&self, names: &[String]) -> String {
        let cells = some_of(names.iter().cloned());
        let (verb, them) = if names.len() == 1 { ("is", "it") } else { ("are", "them") };
        if self.unique {
            format!("{cells} {verb} wrong: the board cannot be finished with {them} in place, so clear {them} first.")
        } else {
            format!("Your entries lead to no solution that can be found. Clearing {cells} opens the way to one.")
        }
    }

    /// The hint for a cell that nothing decides.
    pub fn free_choice(&self, name: &str, value: &str) -> String {
        format!("{name} can be {value}: no deduction settles it, as the board seems to have several solutions.")
    }
}
