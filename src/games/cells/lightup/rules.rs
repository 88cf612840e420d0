//! Lamps light their row and column as far as a wall. Every white cell must be lit, no lamp may light another,
//! and a numbered wall has that many lamps beside it.
//!
//! A *run* is an unbroken stretch of white cells in a row or a column. Each white cell lies in two.

use std::sync::Arc;

use kit::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Entry {
    Empty,
    Lamp,
    /// The player's note that no lamp goes here.
    Mark,
}

/// White cells, each with a lamp or a mark to toggle.
pub type Move = Parts<(usize, Entry)>;

#[derive(Clone, Copy)]
struct Run {
    first: usize,
    stride: usize,
    length: usize,
}

/// What the walls make of a grid.
pub struct Plan {
    pub grid: Grid,
    pub walls: Vec<bool>,
    /// Each white cell's runs, across and then down.
    pub runs_of: Vec<[usize; 2]>,
    runs: Vec<Run>,
    /// Each cell's neighbours of the other colour, and how many there are.
    beside: Vec<([usize; 4], usize)>,
}

impl Plan {
    pub fn new(grid: Grid, walls: Vec<bool>) -> Self {
        let (mut runs, mut runs_of) = (Vec::<Run>::new(), vec![[0; 2]; walls.len()]);
        let mut beside = vec![([0; 4], 0); walls.len()];
        for cell in 0..walls.len() {
            for (axis, stride, has_earlier) in [(0, 1, cell % grid.width > 0), (1, grid.width, cell >= grid.width)] {
                if has_earlier && walls[cell] != walls[cell - stride] {
                    for (one, other) in [(cell, cell - stride), (cell - stride, cell)] {
                        let (cells, count) = &mut beside[one];
                        cells[*count] = other;
                        *count += 1;
                    }
                }
                if walls[cell] {
                    continue;
                }
                runs_of[cell][axis] = if has_earlier && !walls[cell - stride] {
                    runs_of[cell - stride][axis]
                } else {
                    runs.push(Run { first: cell, stride, length: 0 });
                    runs.len() - 1
                };
                runs[runs_of[cell][axis]].length += 1;
            }
        }
        Self { grid, walls, runs_of, runs, beside }
    }

    pub fn run_count(&self) -> usize {
        self.runs.len()
    }

    pub fn run(&self, run: usize) -> impl ExactSizeIterator<Item = usize> + use<> {
        let Run { first, stride, length } = self.runs[run];
        (0..length).map(move |index| first + index * stride)
    }

    /// The other cells that a lamp here would light.
    pub fn seen_from(&self, cell: usize) -> impl Iterator<Item = usize> + use<> {
        let [across, down] = self.runs_of[cell];
        self.run(across).chain(self.run(down)).filter(move |&other| other != cell)
    }

    /// The white cells beside a wall, or the walls beside a white cell.
    pub fn beside(&self, cell: usize) -> impl Iterator<Item = usize> + Clone {
        let (cells, count) = &self.beside[cell];
        cells[..*count].iter().copied()
    }

    pub fn whites(&self) -> impl Iterator<Item = usize> {
        (0..self.walls.len()).filter(|&cell| !self.walls[cell])
    }
}

pub struct Clues {
    pub plan: Plan,
    pub numbers: Vec<Option<u8>>,
}

#[derive(Clone)]
pub struct Position {
    pub clues: Arc<Clues>,
    entries: Vec<Entry>,
    /// How many lamps each run holds.
    lamps_in: Vec<u8>,
}

impl Position {
    pub fn new(clues: Clues) -> Self {
        let (entries, lamps_in) = (vec![Entry::Empty; clues.numbers.len()], vec![0; clues.plan.run_count()]);
        Self { clues: Arc::new(clues), entries, lamps_in }
    }

    pub fn plan(&self) -> &Plan {
        &self.clues.plan
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// Puts the entry in a white cell, or takes it out if it is there.
    pub fn toggle(&mut self, cell: usize, entry: Entry) {
        let old = self.entries[cell];
        self.entries[cell] = if old == entry { Entry::Empty } else { entry };
        for run in self.clues.plan.runs_of[cell] {
            self.lamps_in[run] += u8::from(self.entries[cell] == Entry::Lamp);
            self.lamps_in[run] -= u8::from(old == Entry::Lamp);
        }
    }

    /// The most lamps in either of a white cell's runs.
    pub fn light(&self, cell: usize) -> u8 {
        let [across, down] = self.plan().runs_of[cell];
        self.lamps_in[across].max(self.lamps_in[down])
    }

    pub fn crowded_runs(&self) -> impl Iterator<Item = usize> {
        (0..self.lamps_in.len()).filter(|&run| self.lamps_in[run] > 1)
    }

    fn lamps_among(&self, cells: impl Iterator<Item = usize>) -> impl Iterator<Item = usize> {
        cells.filter(|&cell| self.entries[cell] == Entry::Lamp)
    }

    pub fn statuses(&self) -> impl Iterator<Item = (usize, u8, ClueStatus)> {
        self.clues.numbers.iter().enumerate().filter_map(|(wall, &number)| {
            let (number, beside) = (number?, self.plan().beside(wall));
            let lamps = self.lamps_among(beside.clone()).count() as u8;
            let free = beside.filter(|&cell| self.entries[cell] == Entry::Empty && self.light(cell) == 0).count() as u8;
            let status = match lamps {
                _ if lamps > number => ClueStatus::TooMany,
                _ if lamps == number => ClueStatus::Met,
                _ if lamps + free < number => ClueStatus::TooFew,
                _ => ClueStatus::Open,
            };
            Some((wall, number, status))
        })
    }

    /// Such as "the 2 at r1c4".
    pub fn clue(&self, wall: usize) -> Text {
        text!("the {} at {}", self.clues.numbers[wall].unwrap_or(0), self.plan().grid.name(wall))
    }
}

impl engine::Position for Position {
    type Move = Move;

    fn apply(&mut self, step: &Move) -> Fallible<()> {
        step.parts.iter().for_each(|&(cell, entry)| self.toggle(cell, entry));
        Ok(())
    }

    fn is_solved(&self) -> bool {
        self.plan().whites().all(|cell| self.light(cell) == 1)
            && self.statuses().all(|(.., status)| status == ClueStatus::Met)
    }

    fn broken_rules(&self) -> Vec<Text> {
        let (plan, grid) = (self.plan(), self.plan().grid);
        let clash =
            |run| text!("the lamps at {} light each other", all_of(grid.names(self.lamps_among(plan.run(run)))));
        let clues = self.statuses().filter_map(|(wall, _, status)| match status {
            ClueStatus::Open | ClueStatus::Met => None,
            ClueStatus::TooFew => Some(text!("{} has too few cells left for its lamps", self.clue(wall))),
            ClueStatus::TooMany => {
                let lamps = grid.names(self.lamps_among(plan.beside(wall)));
                Some(text!("{} has {}, at {}", self.clue(wall), counted(lamps.len(), "lamp"), all_of(&lamps)))
            }
        });
        self.crowded_runs().map(clash).chain(clues).collect()
    }

    fn touched(&self, before: &Self) -> Vec<TargetId> {
        self.plan().grid.differing(&before.entries, &self.entries)
    }
}
