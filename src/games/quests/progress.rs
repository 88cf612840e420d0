//! What is kept between runs: `steps QUEST` is the fewest steps or `given`, and `unlock QUEST` the item that it gave.

use engine::Progress;

use super::book::{Book, Quest};
use super::check;
use super::inventory::{Inventory, Item};
use super::position::Position;

const GIVEN: &str = "given";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    Open,
    /// Only by Solve.
    Given,
    Solved {
        fewest_steps: u64,
    },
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
    let read = |text: &String| text.parse().map_or(Mark::Given, |fewest_steps| Mark::Solved { fewest_steps });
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

pub fn earned(position: &Position, progress: &Progress) -> Vec<(String, String)> {
    let Some((attempt, verdict)) = position.attempt().zip(position.verdict().filter(|verdict| verdict.passed())) else {
        return Vec::new();
    };
    let quest = position.quest();
    let steps = match (mark(quest, progress), attempt.is_given) {
        (Mark::Solved { .. }, true) => return Vec::new(),
        (_, true) => GIVEN.to_owned(),
        (Mark::Solved { fewest_steps }, false) => fewest_steps.min(verdict.steps()).to_string(),
        (_, false) => verdict.steps().to_string(),
    };
    let prize = check::prize(quest, &attempt.answers, &attempt.inventory);
    [(key("steps", quest), steps)].into_iter().chain(prize.map(|item| (key("unlock", quest), item.text()))).collect()
}
