//! A game's difficulties, numbered from 0 for the easiest.

use base::error::{Error, error};

/// Each level's letter in the parameters, and its name.
pub struct Levels {
    pub letters: &'static str,
    pub names: &'static [&'static str],
}

impl Levels {
    /// As in the parameters: `de`.
    pub fn code(&self, level: usize) -> String {
        format!("d{}", &self.letters[level..=level])
    }

    /// What a generator says when it has reached its limit.
    pub fn none_found(&self, level: usize, tries: usize) -> Error {
        let (name, advice) = (self.names[level], "choose another size or difficulty");
        error!("no {name} board of this kind turned up in the limit of {tries} tries; {advice}")
    }
}
