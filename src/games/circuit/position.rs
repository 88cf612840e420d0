//! A level in play: the circuit, its signals, the latest verdict and the progress so far.

use std::sync::Arc;

use base::words::counted;
use engine::Progress;

use super::check::{Fault, Verdict};
use super::goal::Test;
use super::level::{Book, Level};
use super::netlist::Netlist;
use super::signals::Signals;

const HELPED: &str = "helped";

/// A level's entry in the progress is the fewest gates, or `helped`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    Open,
    Helped,
    Solved { fewest_gates: usize },
}

#[derive(Clone)]
pub struct Position {
    pub book: Arc<Book>,
    pub index: usize,
    pub netlist: Arc<Netlist>,
    pub signals: Signals,
    /// Of the last check, until a change makes it stale.
    pub verdict: Option<Arc<Verdict>>,
    /// The step of a sequence that the signals have just been run up to.
    pub step: Option<usize>,
    pub hints_shown: usize,
    /// A hint or Solve has built some of it.
    pub was_helped: bool,
    /// One for each level of the book.
    pub marks: Arc<[Mark]>,
}

fn mark(level: &Level, progress: &Progress) -> Mark {
    let read = |text: &String| text.parse().map_or(Mark::Helped, |fewest_gates| Mark::Solved { fewest_gates });
    progress.get(&level.key).or(progress.get(&level.first_key)).map_or(Mark::Open, read)
}

impl Position {
    pub fn new(book: Arc<Book>, index: usize) -> Self {
        let netlist = Arc::clone(&book.levels[index].start);
        let (signals, marks) = (Signals::fresh(&netlist), vec![Mark::Open; book.levels.len()].into());
        Self { book, index, netlist, signals, verdict: None, step: None, hints_shown: 0, was_helped: false, marks }
    }

    pub fn level(&self) -> &Level {
        &self.book.levels[self.index]
    }

    pub fn is_free(&self) -> bool {
        self.level().goal.test == Test::Free
    }

    pub fn is_solved(&self) -> bool {
        self.verdict.as_ref().is_some_and(|verdict| verdict.passed())
    }

    pub fn fault(&self) -> Option<&Fault> {
        self.verdict.as_ref()?.fault.as_ref()
    }

    /// The gate count against par.
    pub fn score(&self) -> String {
        let gates = self.netlist.gates();
        let used = format!("Solved with {}", counted(gates, "gate"));
        match self.level().par {
            None | Some(0) if gates == 0 => "Solved.".to_owned(),
            None => format!("{used}."),
            Some(par) if gates == par => format!("{used}, which is par."),
            Some(par) if gates < par => format!("{used}, which beats the par of {par}!"),
            Some(par) => format!("{used}. Par is {par}: can you do it with fewer?"),
        }
    }

    pub fn recall(&mut self, progress: &Progress) {
        let marks = self.book.levels.iter().map(|level| mark(level, progress));
        if !marks.clone().eq(self.marks.iter().copied()) {
            self.marks = marks.collect();
        }
    }

    pub fn earned(&self, progress: &Progress) -> Option<(String, String)> {
        let entry = match (mark(self.level(), progress), self.was_helped) {
            _ if !self.is_solved() => return None,
            (Mark::Solved { .. }, true) => return None,
            (_, true) => HELPED.to_owned(),
            (Mark::Solved { fewest_gates }, false) => fewest_gates.min(self.netlist.gates()).to_string(),
            (_, false) => self.netlist.gates().to_string(),
        };
        Some((self.level().key.clone(), entry))
    }
}
