//! A level in play: the circuit, its signals, the latest verdict and the progress so far.

use std::sync::Arc;

use kit::prelude::*;

use super::check::{Fault, Verdict};
use super::goal::Test;
use super::level::{Book, Level};
use super::netlist::Netlist;
use super::signals::Signals;

/// How far the player has come with a level.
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
    /// The row of a sequence that the signals have just been run up to.
    pub shown_row: Option<usize>,
    pub hints_shown: usize,
    /// A hint or Solve has built some of it.
    pub was_helped: bool,
    /// One for each level of the book.
    pub marks: Arc<[Mark]>,
}

impl Position {
    pub fn new(book: Arc<Book>, index: usize) -> Self {
        let netlist = Arc::clone(&book.levels[index].start);
        let (signals, marks) = (Signals::fresh(&netlist), vec![Mark::Open; book.levels.len()].into());
        Self { book, index, netlist, signals, verdict: None, shown_row: None, hints_shown: 0, was_helped: false, marks }
    }

    pub fn level(&self) -> &Level {
        &self.book.levels[self.index]
    }

    pub fn is_free(&self) -> bool {
        self.level().goal.test == Test::Free
    }

    pub fn fault(&self) -> Option<&Fault> {
        self.verdict.as_ref()?.fault.as_ref()
    }

    pub fn failing_row(&self) -> Option<usize> {
        Some(self.fault()?.case?.row)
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
}

/// What is kept between runs: for each level that is done, the fewest gates or `helped`.
fn mark(level: &Level, progress: &Progress) -> Mark {
    let read = |text: &String| text.parse().map_or(Mark::Helped, |fewest_gates| Mark::Solved { fewest_gates });
    progress.get(&level.key).or(progress.get(&level.first_key)).map_or(Mark::Open, read)
}

pub fn recall(position: &mut Position, progress: &Progress) {
    let marks = position.book.levels.iter().map(|level| mark(level, progress));
    if !marks.clone().eq(position.marks.iter().copied()) {
        position.marks = marks.collect();
    }
}

pub fn earned(position: &Position, progress: &Progress) -> Vec<(String, String)> {
    let entry = match (mark(position.level(), progress), position.was_helped) {
        _ if !position.is_solved() => return Vec::new(),
        (Mark::Solved { .. }, true) => return Vec::new(),
        (_, true) => "helped".to_owned(),
        (Mark::Solved { fewest_gates }, false) => fewest_gates.min(position.netlist.gates()).to_string(),
        (_, false) => position.netlist.gates().to_string(),
    };
    vec![(position.level().key.clone(), entry)]
}
