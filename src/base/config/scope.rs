//! Which settings apply where.

use super::{Setting, common};

/// A game as the resources see it.
#[derive(Clone, Copy, Debug)]
pub struct Scope {
    pub name: &'static str,
    /// The name of the program that the game replaces, whose resources it takes too.
    pub alias: Option<&'static str>,
    pub settings: &'static [Setting],
}

impl Scope {
    /// The chooser, which has the common settings alone.
    pub const CHOOSER: Scope = Scope { name: "chooser", alias: None, settings: &[] };

    pub fn all_settings(&self) -> impl Iterator<Item = &'static Setting> + use<> {
        common::ALL.iter().chain(self.settings)
    }
}
