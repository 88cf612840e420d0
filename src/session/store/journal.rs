//! The entries that follow an autosave's history, where Tatham's programs have stopped reading.
//!
//! An entry has the steps that are new, the game's facts, `END` for the last step of the line and the position,
//! and lastly `KEPT` with the summary. One that lacks its `KEPT` was cut short by a kill, and does not count.

use base::error::{Fallible, error};
use engine::{History, PlayStats, Tree};

use super::facts::{self, Facts};
use super::record::{Reader, Record, put};
use super::steps::{self, Placing};
use super::summary::Summary;

const LAST_KEY: &str = "KEPT";

/// The file has the steps up to number `stored`. `view` is given only if it has changed, and is empty for none.
pub fn entry(history: &History, stored: usize, stats: &PlayStats, view: Option<&str>, summary: &Summary) -> String {
    let mut text = String::new();
    steps::write(&mut text, history.tree(), stored + 1..=history.tree().newest());
    facts::write(&mut text, stats, history, view, false);
    let (newest, end) = (history.tree().newest(), history.number_at(history.length()));
    put(&mut text, "END", &format!("{newest} {end} {}", history.position()));
    put(&mut text, LAST_KEY, &summary.text());
    text
}

/// The value of the last whole `KEPT` record, and the text up to its end.
pub fn last_summary(text: &str) -> Option<(&str, &str)> {
    text.rmatch_indices(LAST_KEY).filter(|(at, _)| text[..*at].ends_with('\n')).find_map(|(at, _)| {
        let mut reader = Reader::new(&text[at..]);
        Some((reader.read().ok()?.value, &text[..text.len() - reader.rest.len()]))
    })
}

/// The entries that were written whole. A power cut can leave zeros in the last, which alone was not yet on disk.
pub fn whole_entries(text: &str) -> &str {
    let Some((last, all)) = last_summary(text) else { return "" };
    let earlier = last_summary(&all[..all.trim_end().len() - last.trim_end().len()]).map_or("", |(_, earlier)| earlier);
    if all[earlier.len()..].contains('\0') { earlier } else { all }
}

/// A game as far as it has been read.
pub struct Reading<'a> {
    pub tree: Tree,
    /// The number of the line's last step.
    pub end: usize,
    pub position: usize,
    pub facts: Facts<'a>,
}

impl<'a> Reading<'a> {
    pub fn catch_up(&mut self, reader: Reader<'a>) -> Fallible<()> {
        let mut reader = Reader { rest: whole_entries(reader.rest), ..reader };
        let (mut placing, mut facts) = (Placing::default(), Facts::default());
        while !reader.rest.is_empty() {
            let record = reader.read()?;
            match record.key {
                "FORK" => placing.fork(record)?,
                "STEP" => {
                    let placed = placing.step(record)?;
                    self.tree.truncate(placed.number - 1);
                    placed.add_to(&mut self.tree)?;
                }
                "END" => self.end(record).ok_or_else(|| record.fault("which does not fit the steps before it"))?,
                LAST_KEY => {
                    facts.view = facts.view.or(self.facts.view).filter(|view| !view.is_empty());
                    self.facts = std::mem::take(&mut facts);
                }
                _ => facts.read(record)?,
            }
        }
        match self.end <= self.tree.newest() {
            true => Ok(()),
            false => Err(error!("the last entry has no END record").at_line(reader.line)),
        }
    }

    fn end(&mut self, record: Record) -> Option<()> {
        let numbers: Vec<usize> = record.value.split(' ').map(|number| number.parse().ok()).collect::<Option<_>>()?;
        let [newest, end, position] = numbers[..] else { return None };
        (end <= newest && newest <= self.tree.newest()).then(|| {
            self.tree.truncate(newest);
            (self.end, self.position) = (end, position);
        })
    }
}
