//! Light Up's deductions. A cell is *free* while it is neither lit nor ruled out.

use std::cmp::Reverse;

use kit::Guessing;

use super::params::{EASY, HARD, TRICKY};
use super::rules::{Entry, Plan, Position};

/// How deep Hard's guesses may nest. Tatham's Hard boards need up to this many, and his solver follows them.
const MOST_GUESSES: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    /// Nothing can light this cell.
    Dark(usize),
    /// This wall cannot get its lamps.
    TooFew(usize),
    TooMany(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    /// This wall needs all its free cells.
    Needs(usize),
    /// This wall has all its lamps.
    Full(usize),
    /// No other cell is left that could light the dark one.
    OnlyLight { dark: usize, lamp: usize },
    /// A lamp in the cell would at once cause the fault.
    Spoils(usize, Fault),
}

#[derive(Clone)]
pub struct Sheet<'a> {
    plan: &'a Plan,
    pub free: Vec<bool>,
    pub lamps: Vec<bool>,
    /// How many more lamps each numbered wall needs.
    wanted: Vec<Option<i8>>,
    /// For each run.
    lit: Vec<bool>,
    free_in: Vec<u8>,
    /// These hold every cell that is dark and every wall that is unfinished, and may hold more.
    pub dark: Vec<usize>,
    pub unfinished: Vec<usize>,
    /// While a trial is followed: each cell that is decided, in order, and whether it holds a lamp.
    pub trail: Option<Vec<(usize, bool)>>,
}

impl<'a> Sheet<'a> {
    pub fn new(plan: &'a Plan, numbers: &[Option<u8>]) -> Self {
        let mut sheet = Self {
            plan,
            free: plan.walls.iter().map(|wall| !wall).collect(),
            lamps: vec![false; plan.walls.len()],
            wanted: vec![None; plan.walls.len()],
            lit: vec![false; plan.run_count()],
            free_in: (0..plan.run_count()).map(|run| plan.run(run).len() as u8).collect(),
            dark: plan.whites().collect(),
            unfinished: Vec::new(),
            trail: None,
        };
        for (wall, number) in numbers.iter().enumerate() {
            number.iter().for_each(|&number| sheet.add_clue(wall, number));
        }
        sheet
    }

    /// Nothing if two of the player's lamps light each other.
    pub fn with_entries(position: &'a Position) -> Option<Self> {
        let mut sheet = Self::new(position.plan(), &position.clues.numbers);
        for (cell, &entry) in position.entries().iter().enumerate().filter(|&(_, &entry)| entry != Entry::Empty) {
            sheet.assume(cell, entry == Entry::Lamp);
        }
        position.crowded_runs().next().is_none().then_some(sheet)
    }

    pub fn add_clue(&mut self, wall: usize, number: u8) {
        self.wanted[wall] = Some(number as i8 - self.plan.beside(wall).filter(|&cell| self.lamps[cell]).count() as i8);
        self.unfinished.push(wall);
    }

    fn is_lit(&self, cell: usize) -> bool {
        self.plan.runs_of[cell].iter().any(|&run| self.lit[run])
    }

    pub fn free_beside(&self, wall: usize) -> impl Iterator<Item = usize> {
        self.plan.beside(wall).filter(|&cell| self.free[cell])
    }

    /// True if it was free.
    fn rule_out(&mut self, cell: usize) -> bool {
        let was_free = std::mem::take(&mut self.free[cell]);
        self.plan.runs_of[cell].iter().for_each(|&run| self.free_in[run] -= u8::from(was_free));
        was_free
    }

    pub fn place(&mut self, lamp: usize) {
        self.lamps[lamp] = true;
        for run in self.plan.runs_of[lamp] {
            self.lit[run] = true;
            for cell in self.plan.run(run) {
                self.rule_out(cell);
            }
        }
        for wall in self.plan.beside(lamp) {
            self.wanted[wall] = self.wanted[wall].map(|wanted| wanted - 1);
        }
    }

    pub fn count(&self, wall: usize) -> Result<Option<Step>, Fault> {
        let (wanted, free) = (self.wanted[wall].unwrap_or(0), self.free_beside(wall).count() as i8);
        match wanted {
            ..0 => Err(Fault::TooMany(wall)),
            _ if wanted > free => Err(Fault::TooFew(wall)),
            _ if free == 0 => Ok(None),
            0 => Ok(Some(Step::Full(wall))),
            _ => Ok((wanted == free).then_some(Step::Needs(wall))),
        }
    }

    /// How many free cells could light a dark one.
    fn sources(&self, dark: usize) -> u8 {
        let [across, down] = self.plan.runs_of[dark];
        self.free_in[across] + self.free_in[down] - u8::from(self.free[dark])
    }

    pub fn only_light(&self, dark: usize) -> Result<Option<Step>, Fault> {
        if self.sources(dark) > 1 || self.is_lit(dark) {
            return Ok(None);
        }
        let lamp = self.plan.seen_from(dark).chain([dark]).find(|&cell| self.free[cell]).ok_or(Fault::Dark(dark))?;
        Ok(Some(Step::OnlyLight { dark, lamp }))
    }

    /// What a lamp here would break through the cells that it lights and the walls that it fills.
    /// `struck` is room to work in.
    pub fn spoils(&mut self, lamp: usize, struck: &mut Vec<usize>) -> Option<Step> {
        let plan = self.plan;
        struck.clear();
        struck.extend(plan.seen_from(lamp));
        for wall in plan.beside(lamp).filter(|&wall| self.wanted[wall] == Some(1)) {
            struck.extend(plan.beside(wall).filter(|&cell| cell != lamp));
        }
        struck.retain(|&cell| self.rule_out(cell));
        // The lamp's own cell stays free, and so counts for its walls and its runs.
        let starved = |&wall: &usize| self.wanted[wall].is_some_and(|n| n > self.free_beside(wall).count() as i8);
        let unlit = |&cell: &usize| self.sources(cell) == 0 && !self.is_lit(cell);
        let fault = struck.iter().find_map(|&cell| {
            let emptied = plan.runs_of[cell].into_iter().filter(|&run| self.free_in[run] == 0);
            let dark = || emptied.flat_map(|run| plan.run(run)).find(unlit).map(Fault::Dark);
            plan.beside(cell).find(starved).map(Fault::TooFew).or_else(dark)
        });
        for &cell in &*struck {
            self.free[cell] = true;
            plan.runs_of[cell].iter().for_each(|&run| self.free_in[run] += 1);
        }
        fault.map(|fault| Step::Spoils(lamp, fault))
    }

    /// True if there was a step to take.
    fn take(&mut self, step: Option<Step>) -> bool {
        match step {
            None => return false,
            Some(Step::Needs(wall) | Step::Full(wall)) => {
                for cell in self.plan.beside(wall) {
                    if self.free[cell] {
                        self.assume(cell, step == Some(Step::Needs(wall)));
                    }
                }
            }
            Some(Step::OnlyLight { lamp, .. }) => self.assume(lamp, true),
            Some(Step::Spoils(cell, _)) => self.assume(cell, false),
        }
        true
    }

    fn easy_sweep(&mut self) -> Result<bool, Fault> {
        let (mut news, mut kept) = (false, 0);
        for index in 0..self.unfinished.len() {
            let wall = self.unfinished[index];
            news |= self.take(self.count(wall)?);
            self.unfinished[kept] = wall;
            kept += usize::from(self.wanted[wall] != Some(0));
        }
        self.unfinished.truncate(kept);
        kept = 0;
        for index in 0..self.dark.len() {
            let cell = self.dark[index];
            news |= self.take(self.only_light(cell)?);
            self.dark[kept] = cell;
            kept += usize::from(!self.is_lit(cell));
        }
        self.dark.truncate(kept);
        Ok(news)
    }

    fn tricky_sweep(&mut self, struck: &mut Vec<usize>) -> bool {
        let mut news = false;
        for index in 0..self.dark.len() {
            let cell = self.dark[index];
            let step = if self.free[cell] { self.spoils(cell, struck) } else { None };
            news |= self.take(step);
        }
        news
    }

    /// Whether the level's deductions, short of guessing, light the board.
    pub fn climb(&mut self, level: usize) -> Result<bool, Fault> {
        let mut struck = Vec::new();
        while self.easy_sweep()? || (level > EASY && self.tricky_sweep(&mut struck)) {}
        Ok(self.dark.is_empty())
    }

    /// How many solutions there are, or nothing if there are several or the guesses run out.
    fn solutions(mut self, level: usize, guesses: usize) -> Option<usize> {
        match self.climb(level) {
            Ok(false) if guesses > 0 => {}
            outcome => return outcome.map_or(Some(0), |solved| solved.then_some(1)),
        }
        let (cell, mut other) = (self.question()?, self.clone());
        self.assume(cell, false);
        other.assume(cell, true);
        Some(self.solutions(level, guesses - 1)? + other.solutions(level, guesses - 1)?).filter(|&count| count < 2)
    }

    pub fn finishes(self, level: usize) -> bool {
        self.solutions(level, if level == HARD { MOST_GUESSES } else { 0 }) == Some(1)
    }
}

impl Guessing for Sheet<'_> {
    /// A cell that may hold a lamp.
    type Guess = usize;

    fn settle(&mut self) -> bool {
        self.climb(TRICKY).is_ok()
    }

    /// The free cell that would light the most.
    fn question(&self) -> Option<usize> {
        let mut dark_in = vec![0u8; self.lit.len()];
        self.dark.iter().flat_map(|&cell| self.plan.runs_of[cell]).for_each(|run| dark_in[run] += 1);
        let reach = |cell: usize| self.plan.runs_of[cell].iter().map(|&run| dark_in[run]).sum::<u8>();
        let free = self.dark.iter().copied().filter(|&cell| self.free[cell]);
        free.min_by_key(|&cell| (Reverse(reach(cell)), self.plan.grid.place(cell)))
    }

    fn assume(&mut self, cell: usize, holds: bool) {
        self.trail.iter_mut().for_each(|trail| trail.push((cell, holds)));
        if holds {
            self.place(cell);
        } else {
            self.rule_out(cell);
        }
    }
}
