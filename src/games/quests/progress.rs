//! What is kept between runs: `steps QUEST` is the fewest steps or `given`, and `unlock QUEST` the item that it gave.

use kit::prelude::*;

use super::book::Book;
use super::inventory::{Inventory, Item};
use super::quest::Quest;

const GIVEN: &str = "given";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    Open,
    /// Only by Solve.
    Given,
    /// With the fewest steps.
    Solved(u64),
}

impl Mark {
    pub fn words(self) -> String {
        match self {
            Self::Open => "not solved yet".to_owned(),
            Self::Given => "solution seen".to_owned(),
            Self::Solved(fewest_steps) => format!("best: {}", counted(fewest_steps as usize, "step")),
        }
    }
}

/// The progress in one book.
pub struct Achieved {
    /// One for each quest.
    pub marks: Vec<Mark>,
    pub inventory: Inventory,
}

fn key(kind: &str, quest: &Quest) -> String {
    format!("{kind} {}", quest.key)
}

fn mark(quest: &Quest, progress: &Progress) -> Mark {
    let read = |text: &String| text.parse().map_or(Mark::Given, Mark::Solved);
    progress.get(&key("steps", quest)).map_or(Mark::Open, read)
}

impl Achieved {
    pub fn read(book: &Book, progress: &Progress) -> Self {
        let mut inventory = book.inventory.clone();
        inventory.extend(book.quests.iter().filter_map(|quest| Item::parse(progress.get(&key("unlock", quest))?).ok()));
        Self { marks: book.quests.iter().map(|quest| mark(quest, progress)).collect(), inventory }
    }

    pub fn done_among(&self, quests: std::ops::Range<usize>) -> usize {
        self.marks[quests].iter().filter(|&&mark| mark != Mark::Open).count()
    }
}

/// What to keep now that a quest is solved: in so many steps by the player, or else by Solve.
pub fn entries(quest: &Quest, steps: Option<u64>, item: Option<Item>, progress: &Progress) -> Vec<(String, String)> {
    let steps = match (mark(quest, progress), steps) {
        (Mark::Solved(_), None) => return Vec::new(),
        (_, None) => GIVEN.to_owned(),
        (Mark::Solved(fewest_steps), Some(steps)) => fewest_steps.min(steps).to_string(),
        (_, Some(steps)) => steps.to_string(),
    };
    [(key("steps", quest), steps)].into_iter().chain(item.map(|item| (key("unlock", quest), item.text()))).collect()
}
