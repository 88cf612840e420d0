//! A board in play: a game's clues and the player's entries, judged by the rules.

use std::sync::{Arc, OnceLock};

use base::config::Settings;
use base::error::Fallible;
use engine::{Job, Report, Solution};

use super::ladder::{climb, is_beyond};
use super::search::{SOLVE_EFFORT, search};
use super::{Clues, Sheet};
use crate::bits::ones;
use crate::entry::{CLEAR_MARKS, Entries};
use crate::phrases::all_of;
use crate::{Answer, Tally};

pub struct Position<C> {
    pub clues: Arc<C>,
    pub entries: Entries,
    /// The clues that the player has greyed out as done.
    pub dimmed: Vec<usize>,
    /// What the clues alone allow, kept so that a run of hints searches once.
    from_clues: Arc<OnceLock<Tally<Vec<u8>>>>,
}

impl<C> Clone for Position<C> {
    fn clone(&self) -> Self {
        let (clues, from_clues) = (Arc::clone(&self.clues), Arc::clone(&self.from_clues));
        Self { clues, entries: self.entries.clone(), dimmed: self.dimmed.clone(), from_clues }
    }
}

impl<C: Clues> Position<C> {
    pub fn new(clues: C, entries: Entries) -> Self {
        Self { clues: Arc::new(clues), entries, dimmed: Vec::new(), from_clues: Arc::default() }
    }

    pub fn toggle_dimmed(&mut self, clue: usize) {
        match self.dimmed.binary_search(&clue) {
            Ok(index) => drop(self.dimmed.remove(index)),
            Err(index) => self.dimmed.insert(index, clue),
        }
    }

    /// Each group in which a digit stands more than once, with the cells that hold it.
    fn repeats(&self) -> impl Iterator<Item = (usize, Vec<usize>)> {
        let (shape, digits) = (self.clues.shape(), &self.entries.digits);
        (0..shape.groups()).flat_map(move |group| {
            let bits = shape.cells(group).iter().map(|&cell| 1u64 << digits[cell] & !1);
            let (_, twice) = bits.fold((0, 0), |(once, twice), bit| (once | bit, twice | once & bit));
            let holders = move |digit| shape.cells(group).iter().copied().filter(move |&cell| digits[cell] == digit);
            ones(twice).map(move |digit| (group, holders(digit as u8).collect()))
        })
    }

    /// The cells whose digit is repeated in some group.
    pub fn clashes(&self) -> Vec<usize> {
        self.repeats().flat_map(|(_, cells)| cells).collect()
    }

    pub fn is_solved(&self) -> bool {
        let digits = &self.entries.digits;
        !digits.contains(&0) && self.repeats().next().is_none() && self.clues.broken(digits).is_empty()
    }

    pub fn report(&self) -> Report {
        let (clues, digits) = (&self.clues, &self.entries.digits);
        let repeats = self.repeats().map(|(group, cells)| {
            let digit = self.entries.symbols.spoken(digits[cells[0]].into());
            format!("{digit} is repeated in {}: {}", clues.shape().name(group), all_of(self.entries.grid.names(cells)))
        });
        let broken = clues.broken(digits).into_iter();
        let broken = broken.map(|clue| format!("{} {}", clues.name(clue).words, clues.complaint(clue, digits)));
        Report { errors: repeats.chain(broken).collect(), ..self.entries.report() }
    }

    fn solutions(&self, digits: &[u8], job: &Job) -> Fallible<Tally<Vec<u8>>> {
        let Ok(mut sheet) = Sheet::with(self.clues.shape(), digits) else { return Ok(Tally::default()) };
        if climb(&*self.clues, &mut sheet, C::TIERS.len()).is_err() {
            return Ok(Tally::default());
        }
        search(&*self.clues, sheet, SOLVE_EFFORT, job)
    }

    pub(super) fn answer(&self, job: &Job) -> Fallible<Answer<Vec<u8>>> {
        let from_clues = match self.from_clues.get() {
            Some(tally) => tally.clone(),
            None => self.solutions(&self.entries.givens, job)?,
        };
        Answer::choose(self.from_clues.get_or_init(|| from_clues).clone(), || self.solutions(&self.entries.digits, job))
    }

    /// The lowest level that finishes the board, if it has one solution.
    pub fn level(&self) -> usize {
        (0..C::TIERS.len()).take_while(|&level| is_beyond(&*self.clues, &self.entries.givens, level)).count()
    }

    pub fn solve(&self, job: &Job) -> Fallible<Solution> {
        let answer = self.answer(job)?;
        Ok(answer.solution(self.entries.solving_move(&answer.filling)))
    }

    /// The moves that clear the marks which newly placed digits rule out, if the player wants that.
    pub fn tidying(&self, before: &Self, settings: &Settings) -> Vec<String> {
        if !settings.flag(&CLEAR_MARKS) {
            return Vec::new();
        }
        let (entries, cells) = (&self.entries, 0..self.entries.digits.len());
        let placed: Vec<usize> =
            cells.clone().filter(|&cell| entries.digits[cell] != before.entries.digits[cell]).collect();
        let tidy = |cell| {
            let seen = placed.iter().filter(|&&other| self.clues.shape().sees(cell, other));
            entries.remark(cell, seen.fold(entries.marks[cell], |marks, &other| marks & !(1 << entries.digits[other])))
        };
        cells.filter(|&cell| entries.digits[cell] == 0).flat_map(tidy).collect()
    }
}
