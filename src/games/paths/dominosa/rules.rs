//! The cells pair off into dominoes, and each domino of the set appears once.
//!
//! A *place* is two neighbouring cells. A domino's *kind* is its position in 0-0, 0-1, 1-1, 0-2 and so on.

use std::sync::{Arc, OnceLock};

use kit::prelude::*;

pub struct Lattice {
    pub grid: Grid,
    /// Each place's cells, the earlier first.
    pub places: Vec<[usize; 2]>,
    /// Each cell's places.
    pub at: Lists,
}

impl Lattice {
    pub fn new(grid: Grid) -> Self {
        let mut places = Vec::with_capacity(2 * grid.area());
        for cell in 0..grid.area() {
            places.extend(
                [Direction::Right, Direction::Down].iter().filter_map(|&to| Some([cell, grid.step(cell, to)?])),
            );
        }
        let at = Lists::new(grid.area(), (0..2 * places.len()).map(|half| (places[half / 2][half % 2], half / 2)));
        Self { grid, places, at }
    }

    /// The cell of a place other than that one.
    pub fn across(&self, place: usize, cell: usize) -> usize {
        self.places[place][0] ^ self.places[place][1] ^ cell
    }

    pub fn between(&self, cell: usize, other: usize) -> Option<usize> {
        self.at[cell].iter().copied().find(|&place| self.across(place, cell) == other)
    }

    pub fn name(&self, place: usize) -> TargetId {
        self.grid.domino_name(self.places[place])
    }
}

pub struct Clues {
    pub lattice: Arc<Lattice>,
    pub numbers: Vec<usize>,
    /// The domino that each place would make.
    pub kinds: Vec<usize>,
    /// Each kind's places.
    pub homes: Lists,
}

impl Clues {
    pub fn new(lattice: Arc<Lattice>, numbers: Vec<usize>) -> Self {
        let kind = |one: usize, other: usize| one.max(other) * (one.max(other) + 1) / 2 + one.min(other);
        let kinds: Vec<usize> = lattice.places.iter().map(|&[a, b]| kind(numbers[a], numbers[b])).collect();
        let homes = Lists::new(numbers.len() / 2, kinds.iter().copied().zip(0..kinds.len()));
        Self { lattice, numbers, kinds, homes }
    }

    pub fn order(&self) -> usize {
        self.lattice.grid.height - 1
    }

    /// How many dominoes the set has.
    pub fn dominoes(&self) -> usize {
        self.numbers.len() / 2
    }
}

/// The numbers of every domino up to an order, by kind.
pub fn whole_set(order: usize) -> impl Iterator<Item = [usize; 2]> {
    (0..=order).flat_map(|high| (0..=high).map(move |low| [low, high]))
}

/// `2-5`.
pub fn kind_name(kind: usize) -> String {
    whole_set(kind).nth(kind).map(|[low, high]| format!("{low}-{high}")).unwrap_or_default()
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    Domino,
    /// The player's note that a place is no domino.
    Wall,
}

/// Each part toggles a mark at a place.
pub type Move = Parts<(usize, Mark)>;

#[derive(Clone)]
pub struct Position {
    pub clues: Arc<Clues>,
    pub searched: Arc<OnceLock<Tally<Vec<bool>>>>,
    /// For each place.
    pub marks: Vec<Option<Mark>>,
}

impl Position {
    pub fn lattice(&self) -> &Lattice {
        &self.clues.lattice
    }

    pub fn marked(&self, mark: Mark) -> impl Iterator<Item = usize> {
        (0..self.marks.len()).filter(move |&place| self.marks[place] == Some(mark))
    }

    /// The place of the domino on a cell.
    pub fn cover(&self, cell: usize) -> Option<usize> {
        self.lattice().at[cell].iter().copied().find(|&place| self.marks[place] == Some(Mark::Domino))
    }

    pub fn is_free(&self, place: usize) -> bool {
        self.lattice().places[place].iter().all(|&cell| self.cover(cell).is_none())
    }

    /// Where dominoes of that kind lie.
    pub fn laid(&self, kind: usize) -> impl Iterator<Item = usize> {
        self.clues.homes[kind].iter().copied().filter(|&place| self.marks[place] == Some(Mark::Domino))
    }
}

impl engine::Position for Position {
    type Move = Move;

    fn apply(&mut self, step: &Move) -> Fallible<()> {
        if step.tag.is_some() {
            self.marks.fill(None);
        }
        for &(place, mark) in &step.parts {
            let (lattice, old) = (&self.clues.lattice, self.marks[place]);
            if mark == Mark::Domino {
                let around = lattice.places[place].iter().flat_map(|&cell| &lattice.at[cell]);
                around.for_each(|&other| self.marks[other] = None);
            } else if !self.is_free(place) {
                return Err(error!("{} takes no wall while a domino covers either cell", lattice.name(place)));
            }
            self.marks[place] = (old != Some(mark)).then_some(mark);
        }
        Ok(())
    }

    fn is_solved(&self) -> bool {
        (0..self.clues.dominoes()).all(|kind| self.laid(kind).next().is_some())
    }

    fn broken_rules(&self) -> Vec<Text> {
        let repeated = (0..self.clues.dominoes()).filter(|&kind| self.laid(kind).count() > 1);
        let places = |kind| all_of(self.laid(kind).map(|place| self.lattice().name(place)));
        repeated.map(|kind| text!("{} is laid more than once, at {}", kind_name(kind), places(kind))).collect()
    }

    fn touched(&self, before: &Self) -> Vec<TargetId> {
        let changed = (0..self.marks.len()).filter(|&place| self.marks[place] != before.marks[place]);
        changed.map(|place| self.lattice().name(place)).collect()
    }
}
