//! What a sequence folds into, and whether that solves its puzzle.

use std::sync::{Arc, OnceLock};

use super::constraint::{Limit, Specimen};
use super::drawing::Drawing;
use super::energy::Energy;
use super::fold::{Task, fold_task};
use super::level::{Goal, Level};
use super::shape::Shape;
use super::strand::{Base, Strand};

/// The fold of least energy in one state.
pub struct Natural {
    pub shape: Shape,
    pub energy: Energy,
    /// Nothing if one of the target's pairs cannot form.
    pub target_energy: Option<Energy>,
    pub misfolded: Vec<usize>,
    drawing: OnceLock<Arc<Drawing>>,
}

/// How a sequence stands against one limit.
pub struct Reading {
    pub limit: Limit,
    pub count: usize,
    pub shortfall: usize,
}

pub struct Verdict {
    pub naturals: Vec<Natural>,
    pub readings: Vec<Reading>,
}

impl Natural {
    /// Where the target ties with another fold, the target is taken.
    pub fn of(strand: &Strand, goal: &Goal) -> Self {
        let shape = fold_task(&Task { strand, site: goal.site, shunned: Some((&goal.shape, -1)) }).shape;
        Self {
            energy: strand.energy(&shape, goal.site),
            target_energy: goal.shape.impossible_pair(strand).is_none().then(|| strand.energy(&goal.shape, goal.site)),
            misfolded: goal.shape.differences(&shape).collect(),
            shape,
            drawing: OnceLock::new(),
        }
    }

    pub fn drawing(&self) -> &Arc<Drawing> {
        self.drawing.get_or_init(|| Arc::new(Drawing::of(&self.shape)))
    }
}

impl Verdict {
    pub fn of(level: &Level, bases: &[Base]) -> Self {
        let strand = Strand::new(bases);
        let naturals: Vec<Natural> = level.goals.iter().map(|goal| Natural::of(&strand, goal)).collect();
        let specimen = Specimen { bases, start: &level.start, shape: &naturals[0].shape };
        let read = |&limit| Reading { limit, count: limit.measure(specimen), shortfall: limit.shortfall(specimen) };
        Self { readings: level.limits.iter().map(read).collect(), naturals }
    }

    pub fn failures(&self) -> impl Iterator<Item = &Reading> {
        self.readings.iter().filter(|reading| reading.shortfall > 0)
    }

    /// Misfolded bases, and what the limits lack. With none, the puzzle is solved.
    pub fn faults(&self) -> usize {
        let misfolded = self.naturals.iter().map(|natural| natural.misfolded.len());
        misfolded.chain(self.readings.iter().map(|reading| reading.shortfall)).sum()
    }
}
