//! A puzzle in play: the sequence, the marks, and the moves that change them.

use std::sync::{Arc, Mutex, OnceLock};

use base::error::{Fallible, error};
use base::words::quoted;
use engine::SlowCheck;

use super::drawing::Drawing;
use super::level::Level;
use super::strand::{Base, letters, parse_bases};
use super::verdict::Verdict;

pub enum Source {
    /// With the name of the puzzle after it.
    Bundled {
        next: Option<&'static str>,
    },
    Custom,
    /// With its PARAMS.
    File(String),
}

/// What no move changes.
pub struct Fixed {
    pub level: Level,
    pub source: Source,
    /// One for each target.
    pub drawings: Vec<Arc<Drawing>>,
    /// The solution that hints have been leading to.
    pub guide: Mutex<Option<Vec<Base>>>,
}

#[derive(Clone)]
pub struct Position {
    pub fixed: Arc<Fixed>,
    pub bases: Vec<Base>,
    pub marks: Vec<bool>,
    /// Worked out when first needed, so that replaying a history folds only once.
    verdict: Arc<OnceLock<Arc<Verdict>>>,
}

/// A base's name as a target: `b1` for the first, as numbered on screen.
pub fn base_name(place: usize) -> String {
    format!("b{}", place + 1)
}

/// The move that gives these positions these bases.
pub fn set_move(changes: &[(usize, Base)]) -> String {
    let parts: Vec<String> = changes.iter().map(|(place, base)| format!("set {} {base:?}", place + 1)).collect();
    parts.join(";")
}

pub fn sequence_move(level: &Level, bases: &[Base]) -> String {
    format!("sequence {}", letters(&bases[level.body.clone()]))
}

impl Position {
    pub fn new(level: Level, source: Source) -> Self {
        let drawings = level.goals.iter().map(|goal| Arc::new(Drawing::of(&goal.shape))).collect();
        let (bases, marks) = (level.start.clone(), vec![false; level.len()]);
        let fixed = Arc::new(Fixed { level, source, drawings, guide: Mutex::default() });
        Self { fixed, bases, marks, verdict: Arc::default() }
    }

    pub fn level(&self) -> &Level {
        &self.fixed.level
    }

    /// Folds if that has not been done.
    pub fn verdict(&self) -> &Arc<Verdict> {
        self.verdict.get_or_init(|| Arc::new(Verdict::of(self.level(), &self.bases)))
    }

    pub fn known_verdict(&self) -> Option<&Arc<Verdict>> {
        self.verdict.get()
    }

    pub fn slow_check(&self) -> Option<SlowCheck> {
        let position = self.known_verdict().is_none().then(|| self.clone())?;
        Some(Box::new(move || {
            // The drawings are ready before the verdict is, so that a frame never has to make them.
            let verdict = Verdict::of(position.level(), &position.bases);
            verdict.naturals.iter().for_each(|natural| _ = natural.drawing());
            position.verdict.get_or_init(|| Arc::new(verdict));
        }))
    }

    fn place(&self, number: &str) -> Fallible<usize> {
        let digits = number.strip_prefix(['b', 'B']).unwrap_or(number);
        let place = digits.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        let why = || error!("{} is not a base's number; they run from 1 to {}", quoted(number), self.bases.len());
        place.filter(|&place| place < self.bases.len()).ok_or_else(why)
    }

    fn set(&mut self, first: usize, bases: &[Base]) -> Fallible<()> {
        for (place, &base) in (first..).zip(bases) {
            match self.bases.get(place) {
                None => return Err(error!("there is no base {}; the last is {}", place + 1, self.bases.len())),
                Some(&old) if old != base && self.level().locked[place] => {
                    return Err(error!("base {} is locked", place + 1));
                }
                Some(_) => self.bases[place] = base,
            }
        }
        Ok(())
    }

    pub fn apply(&mut self, notation: &str) -> Fallible<()> {
        let before = self.bases.clone();
        for part in notation.split(';') {
            let words: Vec<&str> = part.split_whitespace().collect();
            let verb = words.first().map(|verb| verb.to_ascii_lowercase()).unwrap_or_default();
            match (verb.as_str(), &words[..]) {
                ("set", [_, number, bases]) => self.set(self.place(number)?, &parse_bases(bases)?)?,
                ("sequence", [_, bases @ ..]) => self.bases = self.level().strand_for(&bases.concat())?,
                ("mark", [_, number]) => {
                    let place = self.place(number)?;
                    self.marks[place] ^= true;
                }
                _ => {
                    return Err(error!("{} is not a move; write set N BASES, sequence BASES or mark N", quoted(part)));
                }
            }
        }
        if self.bases != before {
            self.verdict = Arc::default();
        }
        Ok(())
    }
}
