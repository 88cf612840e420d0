//! Searching for solutions where the ladder stalls.

use std::cell::Cell;

use super::ladder::Level;
use super::lattice::Mark;
use super::rules::Position;
use super::sheet::{Fault, Reason, Rule, Sheet, Sound};
use crate::engine::Job;
use crate::games::common::{Answer, Guessing, Tally};
use crate::words::Fallible;

/// A mark for each site.
pub type Filling = Vec<Mark>;

impl Sheet {
    pub fn of_clues(position: &Position) -> Self {
        Self::new(position.lattice()).numbered(&position.clues.numbers)
    }

    /// The clues and the player's marks.
    pub fn of_entries(position: &Position) -> Sound<Self> {
        let mut sheet = Self::of_clues(position);
        let marked = position.lattice().edges().filter(|&edge| position.marks[edge] != Mark::Unknown);
        marked.into_iter().try_for_each(|edge| sheet.assume(edge, position.marks[edge]))?;
        Ok(sheet)
    }

    pub fn assume(&mut self, edge: usize, mark: Mark) -> Sound {
        self.set(edge, mark, Reason { site: edge, rule: Rule::Given })
    }

    /// An edge that would finish the loop; or else the one nearest to trouble, to the end of a path and to numbers.
    fn best_guess(&self, blame: &[Cell<usize>]) -> Option<usize> {
        let weight = |site: usize| match self.number(site) {
            Some(_) => (1 + blame[site].get()) * usize::from(6 - self.count(site, Mark::Unknown)),
            None if self.lattice.is_in_a_row_of_dots(site) && self.count(site, Mark::Line) == 1 => {
                8 * (1 + blame[site].get())
            }
            None => blame[site].get(),
        };
        let urgency = |&edge: &usize| self.lattice.around(edge).into_iter().map(weight).sum::<usize>();
        self.gaps.iter().copied().find(|&gap| self.would_close(gap)).or_else(|| self.open_edges().max_by_key(urgency))
    }
}

#[derive(Clone)]
struct Search<'a> {
    sheet: Sheet,
    sound: Sound,
    /// How often each site has broken a rule, on any branch of the search.
    blame: &'a [Cell<usize>],
}

impl Guessing for Search<'_> {
    type Guess = usize;

    fn settle(&mut self) -> bool {
        match self.sound.and_then(|()| self.sheet.climb(Level::Thorough)) {
            Ok(finished) => return finished || self.sheet.open_edges().next().is_some(),
            Err(Fault::At(site)) => self.blame[site].set(self.blame[site].get() + 1),
            Err(Fault::EarlyLoop) => {}
        }
        false
    }

    fn question(&self) -> Option<usize> {
        if self.sheet.closed { None } else { self.sheet.best_guess(self.blame) }
    }

    fn assume(&mut self, edge: usize, is_line: bool) {
        self.sound = self.sound.and_then(|()| self.sheet.assume(edge, Mark::of(is_line)));
    }
}

fn search(sheet: Sheet, job: &Job) -> Fallible<Tally<Filling>> {
    let sites = sheet.lattice.site_count();
    let blame = vec![Cell::new(0); sites];
    let tally = Search { sheet, sound: Ok(()), blame: &blame }.search(sites, job)?;
    Ok(tally.map(|found| (0..sites).map(|site| Mark::of(found.sheet.mark(site) == Mark::Line)).collect()))
}

pub fn answer(position: &Position, job: &Job) -> Fallible<Answer<Filling>> {
    let from_entries = || Sheet::of_entries(position).map_or(Ok(Tally::default()), |sheet| search(sheet, job));
    Answer::choose(search(Sheet::of_clues(position), job)?, from_entries)
}
