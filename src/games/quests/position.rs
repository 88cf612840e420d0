//! A quest in play: the answers tried so far, and the moves that make them.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use base::error::{Fallible, error};
use base::words::{counted, one_line, quoted};
use engine::Job;
use percent_encoding::percent_decode_str;

use super::book::{Book, Quest};
use super::check::{self, Verdict};
use super::inventory::{Inventory, Item};
use super::progress::Achieved;

pub const HINT: &str = "hint";
pub const SOLUTION: &str = "solution";
/// How many earlier answers a field can bring back.
const MOST_RECALLED: usize = 100;

pub struct Attempt {
    /// One for each input.
    pub answers: Vec<String>,
    /// The inventory's items that they use. A move states them, so that it means the same whatever the progress.
    pub inventory: Inventory,
    /// It is the quest's own solution.
    pub is_given: bool,
    /// Found only when it is wanted, so that replaying a history costs nothing.
    verdict: OnceLock<Verdict>,
}

#[derive(Clone)]
pub struct Position {
    pub book: Arc<Book>,
    pub index: usize,
    pub is_bundled: bool,
    /// The latest last.
    pub attempts: Vec<Arc<Attempt>>,
    pub tries: usize,
    pub shows_hint: bool,
    pub achieved: Arc<Achieved>,
    /// By notation, shared by the whole history, so that a verdict is found once and a job can find it beforehand.
    known: Arc<Mutex<HashMap<String, Arc<Attempt>>>>,
}

fn escaped(answer: &str) -> String {
    one_line(answer).trim().replace('%', "%25").replace('|', "%7C").replace('@', "%40")
}

impl Position {
    pub fn new(book: Arc<Book>, index: usize, is_bundled: bool) -> Self {
        let achieved = Arc::new(Achieved::read(&book, &Default::default()));
        Self {
            book,
            index,
            is_bundled,
            attempts: Vec::new(),
            tries: 0,
            shows_hint: false,
            achieved,
            known: Arc::default(),
        }
    }

    pub fn quest(&self) -> &Quest {
        &self.book.quests[self.index]
    }

    pub fn attempt(&self) -> Option<&Arc<Attempt>> {
        self.attempts.last()
    }

    /// Those of the latest attempt.
    pub fn answers(&self) -> &[String] {
        self.attempt().map_or(&[], |attempt| &attempt.answers)
    }

    pub fn verdict(&self) -> Option<&Verdict> {
        self.judge(self.attempt()?, &Job::default()).ok()
    }

    pub fn is_solved(&self) -> bool {
        self.verdict().is_some_and(Verdict::passed)
    }

    fn judge<'a>(&self, attempt: &'a Attempt, job: &Job) -> Fallible<&'a Verdict> {
        if let Some(verdict) = attempt.verdict.get() {
            return Ok(verdict);
        }
        let verdict = check::check(self.quest(), &attempt.answers, &attempt.inventory, job)?;
        Ok(attempt.verdict.get_or_init(|| verdict))
    }

    /// Does the work of a move that is about to be made.
    pub fn prepare(&self, notation: &str, job: &Job) -> Fallible<()> {
        self.judge(&*self.attempt_of(notation)?, job).map(drop)
    }

    pub fn is_latest(&self, notation: &str) -> bool {
        self.attempt().zip(self.attempt_of(notation).ok()).is_some_and(|(latest, other)| Arc::ptr_eq(latest, &other))
    }

    /// The move that tries these answers with the player's inventory.
    pub fn notation(&self, answers: &[String]) -> String {
        let text = answers.iter().map(|answer| escaped(answer)).collect::<Vec<_>>().join(" | ");
        let used = self.achieved.inventory.used_by(answers).filter(|item| !self.book.inventory.contains(item));
        let items = used.map(Item::text).collect::<Vec<_>>().join(", ");
        if items.is_empty() { format!("answer {text}") } else { format!("answer {text} @ {items}") }
    }

    fn read(&self, notation: &str) -> Fallible<Attempt> {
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

    fn attempt_of(&self, notation: &str) -> Fallible<Arc<Attempt>> {
        let mut known = self.known.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(attempt) = known.get(notation) {
            return Ok(Arc::clone(attempt));
        }
        // Before it grows, it lets go of those that no position holds, such as refused ones.
        if known.len() == known.capacity() {
            known.retain(|_, attempt| Arc::strong_count(attempt) > 1);
        }
        let attempt = Arc::new(self.read(notation)?);
        known.insert(notation.to_owned(), Arc::clone(&attempt));
        Ok(attempt)
    }

    pub fn apply(&mut self, notation: &str) -> Fallible<()> {
        if notation == HINT {
            self.shows_hint = true;
            return Ok(());
        }
        self.attempts.push(self.attempt_of(notation)?);
        self.attempts.drain(..self.attempts.len().saturating_sub(MOST_RECALLED));
        self.tries += 1;
        Ok(())
    }

    /// In play, a move must state the player's own items and no others.
    pub fn objection(&self, notation: &str) -> Option<String> {
        let attempt = self.attempt_of(notation).ok().filter(|attempt| !attempt.is_given)?;
        let (stated, owned) = (&attempt.inventory, &self.achieved.inventory);
        let agrees = stated.items().iter().all(|item| owned.contains(item))
            && owned.used_by(&attempt.answers).all(|item| stated.contains(item));
        (!agrees).then(|| format!("with your inventory that move is written {}", self.notation(&attempt.answers)))
    }
}
