//! The fixed facts about a game, from which its menu entry, help and manual page are made.

use base::config::{Scope, Setting};

pub struct About {
    /// As typed on the command line.
    pub name: &'static str,
    /// As shown, and as written in saves.
    pub title: &'static str,
    /// One line for the chooser.
    pub summary: &'static str,
    /// The rules in a paragraph or two, for a person.
    pub goal: &'static str,
    /// Each key or mouse action and what it does, the most useful first.
    pub controls: &'static [(&'static str, &'static str)],
    /// The rest of `rules.txt`: targets, commands to play with, move notation, how to read `state.txt` and `cells`.
    pub notation: &'static str,
    /// The ID and moves of the board in the chooser's picture.
    pub sample: (&'static str, &'static [&'static str]),
    /// The preferred tile size.
    pub tile: i32,
    pub scoring: Scoring,
    pub settings: &'static [Setting],
    /// The settings that `Params::opening` reads: giving one as an option asks for another board.
    pub board_settings: &'static [Setting],
    /// The name of an older program that it stands in for: a link by that name starts it, and its X resources apply.
    pub alias: Option<&'static str>,
}

impl About {
    /// A game against the clock with no settings of its own. The words and the sample are left to fill in.
    pub const PLAIN: Self = Self {
        name: "",
        title: "",
        summary: "",
        goal: "",
        controls: &[],
        notation: "",
        sample: ("", &[]),
        tile: 32,
        scoring: Scoring::Time,
        settings: &[],
        board_settings: &[],
        alias: None,
    };

    pub fn scope(&self) -> Scope {
        Scope { name: self.name, alias: self.alias, settings: self.settings }
    }
}

/// What makes a record.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scoring {
    Time,
    Moves,
    /// Its boards are fixed levels, named by PARAMS alone. Each keeps its own game, and the fewest moves count.
    Levels,
}
