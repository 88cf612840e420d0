//! A quest as text: descriptions, moves and the board.

use std::sync::{Arc, OnceLock, PoisonError};

use kit::prelude::*;
use percent_encoding::percent_decode_str;

use super::book::Book;
use super::case::Outcome;
use super::inventory::{Inventory, Item};
use super::params::{BUNDLED, QuestId};
use super::progress::Achieved;
use super::quest::{Blank, Quest, indented};
use super::rules::{Attempt, Move, Position, input_target};

pub const HINT: &str = "hint";
pub const SOLUTION: &str = "solution";

fn escaped(answer: &str) -> String {
    one_line(answer).trim().replace('%', "%25").replace('|', "%7C").replace('@', "%40")
}

fn input_text(position: &Position, index: usize, blank: &Blank) -> String {
    let fancy = blank.fancy.as_ref().map(|html| format!(", shown as {}", rich::plain_line(html))).unwrap_or_default();
    let mut usable = position.quest().usable(index, &position.achieved.inventory);
    usable.extend(blank.lambdas.then_some("(lambdas)").into_iter().chain(blank.numbers.then_some("(numerals and +)")));
    let note = indented(blank.note.as_deref().unwrap_or_default());
    let answer = position.answers().get(index).map(|answer| format!("  answer: {answer}\n")).unwrap_or_default();
    format!("{}: {}{fancy}\n{note}  may use: {}\n{answer}", input_target(index), blank.name, usable.join(" "))
}

impl Position {
    /// The items of the book's own inventory go without saying.
    fn write_answers<'a>(&self, answers: &[String], items: impl Iterator<Item = &'a Item>) -> String {
        let text = answers.iter().map(|answer| escaped(answer)).collect::<Vec<_>>().join(" | ");
        let items: Vec<_> = items.filter(|item| !self.book.inventory.contains(item)).map(Item::text).collect();
        if items.is_empty() { format!("answer {text}") } else { format!("answer {text} @ {}", items.join(", ")) }
    }

    /// The move that tries these answers with the player's inventory.
    pub fn notation(&self, answers: &[String]) -> String {
        self.write_answers(answers, self.achieved.inventory.used_by(answers))
    }

    fn read_attempt(&self, notation: &str) -> Fallible<Attempt> {
        let (quest, verdict) = (self.quest(), OnceLock::new());
        if notation == SOLUTION {
            let answers = quest.solution.clone().ok_or("this quest's file gives no solution")?;
            return Ok(Attempt { answers, inventory: self.book.model_inventory(self.index), is_given: true, verdict });
        }
        let Some(("answer", rest)) = notation.split_once(' ') else {
            return Err(error!("{} is not a move; they are answer TERM, hint and solution", quoted(notation)));
        };
        let (answers, items) = rest.split_once('@').unwrap_or((rest, ""));
        let unescaped = |answer: &str| one_line(&percent_decode_str(answer.trim()).decode_utf8_lossy());
        let answers: Vec<String> = answers.split('|').map(unescaped).collect();
        if answers.len() != quest.inputs.len() {
            let wanted = counted(quest.inputs.len(), "answer");
            return Err(error!("the quest takes {wanted}, not {}; a | stands between two", answers.len()));
        }
        let items = items.split(',').filter(|item| !item.trim().is_empty()).map(Item::parse);
        let mut inventory = Inventory::default();
        inventory.extend(items.collect::<Fallible<Vec<_>>>()?);
        inventory.extend(self.book.inventory.used_by(&answers).cloned());
        Ok(Attempt { answers, inventory, is_given: false, verdict })
    }

    pub fn attempt_of(&self, notation: &str) -> Fallible<Arc<Attempt>> {
        let mut known = self.known.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(attempt) = known.get(notation) {
            return Ok(Arc::clone(attempt));
        }
        // Before it grows, it lets go of those that no position holds, such as refused ones.
        if known.len() == known.capacity() {
            known.retain(|_, attempt| Arc::strong_count(attempt) > 1);
        }
        let attempt = Arc::new(self.read_attempt(notation)?);
        known.insert(notation.to_owned(), Arc::clone(&attempt));
        Ok(attempt)
    }

    /// The quest, the latest answer and the inventory.
    pub fn quest_text(&self) -> String {
        let (quest, achieved) = (self.quest(), &self.achieved);
        let mut text = format!("quest: {}\nname: {}\nintro:\n{}", quest.id, quest.title, indented(&quest.intro));
        if let Some(hint) = quest.hint.as_ref().filter(|_| self.shows_hint) {
            text += &format!("hint:\n{}", indented(hint));
        }
        text.extend(quest.env.iter().map(|given| format!("given: {}\n", given.shown)));
        text.extend(quest.unlock.iter().map(|name| format!("unlocks: {name}\n")));
        text.extend(quest.inputs.iter().enumerate().map(|(index, blank)| input_text(self, index, blank)));
        text += &quest.cases_text(self.outcomes());
        let result = self.verdict().map_or("No answer yet".to_owned(), |verdict| verdict.summary(quest));
        text += &format!("result: {result}\n");
        text.extend(self.unlocked().map(|item| format!("unlocked: {}\n", shortened(&item.rule(), 200))));
        if let Some(name) = quest.unlock.as_ref().filter(|_| self.is_solved() && self.item_earned().is_none()) {
            text += &format!("not unlocked: {name}, since this answer is too long when written out\n");
        }
        text += &format!("progress: {}\n\ninventory:\n", achieved.marks[self.index].words());
        text.extend(achieved.inventory.items().iter().map(|item| format!("  {}\n", shortened(&item.rule(), 200))));
        text
    }

    /// In play, a move must state the player's own items and no others.
    pub fn objection(&self, notation: &str) -> Fallible<()> {
        let Some(attempt) = self.attempt_of(notation).ok().filter(|attempt| !attempt.is_given) else { return Ok(()) };
        let (stated, owned) = (&attempt.inventory, &self.achieved.inventory);
        let agrees = stated.items().iter().all(|item| owned.contains(item))
            && owned.used_by(&attempt.answers).all(|item| stated.contains(item));
        let refusal = || error!("with your inventory that move is written {}", self.notation(&attempt.answers));
        agrees.then_some(()).ok_or_else(refusal)
    }
}

impl Codec for Position {
    type Params = QuestId;

    fn start(QuestId(id): &QuestId, description: &str) -> Fallible<Self> {
        let is_bundled = description.is_empty();
        let book = if is_bundled { BUNDLED.clone()? } else { Arc::new(Book::from_description(description)?) };
        let index = book.find(id).ok_or_else(|| book.unknown(id))?;
        let achieved = Arc::new(Achieved::read(&book, &Progress::new()));
        let (attempts, tries, shows_hint, known) = Default::default();
        Ok(Self { book, index, is_bundled, attempts, tries, shows_hint, achieved, known })
    }

    fn read_move(&self, notation: &str) -> Fallible<Move> {
        if notation == HINT { Ok(Move::Hint) } else { self.attempt_of(notation).map(Move::Answer) }
    }

    fn write_move(&self, step: &Move) -> String {
        match step {
            Move::Hint => HINT.to_owned(),
            Move::Answer(attempt) if attempt.is_given => SOLUTION.to_owned(),
            Move::Answer(attempt) => self.write_answers(&attempt.answers, attempt.inventory.items().iter()),
        }
    }

    fn text(&self) -> String {
        let (book, achieved) = (&self.book, &self.achieved);
        let chapter = &book.chapters[book.chapter_of(self.index)];
        let mut text = self.quest_text();
        text += &format!("\nchapter: {}\n{}\nquests:\n", chapter.name, indented(&chapter.intro));
        for chapter in &book.chapters {
            text += &format!("  {}\n", chapter.name);
            for index in chapter.quests.clone() {
                let Quest { id, title, .. } = &book.quests[index];
                text += &format!("    {id}: {title} ({})\n", achieved.marks[index].words());
            }
        }
        text
    }

    fn cells(&self) -> String {
        let word = |case: &Outcome| if case.passed { "pass" } else { "fail" };
        let cells = (0..self.quest().cases.len()).map(|index| self.outcomes().get(index).map_or(".", word));
        cells.collect::<Vec<_>>().join(",")
    }
}
