//! Folding: the structure of least free energy, by Zuker's recursion.

mod fill;
mod lanes;
mod long_loops;
#[cfg(test)]
mod tests;
mod trace;

use std::cell::RefCell;

use super::energy::{Energy, Site};
use super::shape::Shape;
use super::strand::Strand;

/// Stands for what cannot form. Three of them can be added, and no real energy brings one near zero.
const NEVER: Energy = 1 << 29;

#[derive(Clone, Debug, PartialEq)]
pub struct Fold {
    pub shape: Shape,
    pub energy: Energy,
}

/// What to fold.
#[derive(Clone, Copy)]
pub struct Task<'a> {
    pub strand: &'a Strand,
    pub site: Option<Site>,
    /// A shape to lean away from: each of its pairs costs this much more, and each other pair this much less.
    /// If the fold is that shape all the same, nothing ties with it.
    pub shunned: Option<(&'a Shape, Energy)>,
}

impl Task<'_> {
    #[inline(always)]
    fn lean(&self, i: usize, j: usize) -> Energy {
        self.shunned.map_or(0, |(shape, lean)| if shape.partner(i) == Some(j) { lean } else { -lean })
    }
}

/// The tables, kept from one fold to the next. Row `i` and column `j` of a table are about the bases `i..=j`.
#[derive(Default)]
pub struct Folder {
    stride: usize,
    /// The least energy with `i` and `j` paired.
    closed: Vec<Energy>,
    /// The least energy as part of a multiloop, with at least one helix.
    branched: Vec<Energy>,
    /// The latest row of the same with at least two.
    forked: Vec<Energy>,
    /// The least energy of the bases from `i` to the end.
    suffixes: Vec<Energy>,
    long: long_loops::LongLoops,
    /// For each base, the positions that it could pair with.
    partners: [Vec<usize>; 4],
}

impl Folder {
    pub fn fold(&mut self, task: &Task) -> Fold {
        #[cfg(target_arch = "x86_64")]
        if lanes::x86::fill_avx512(self, task) || lanes::x86::fill_avx2(self, task) {
            return self.trace(task);
        }
        self.fill::<lanes::Portable>(task);
        self.trace(task)
    }
}

/// Folds with this thread's own tables.
pub fn fold_task(task: &Task) -> Fold {
    thread_local! {
        static FOLDER: RefCell<Folder> = RefCell::default();
    }
    FOLDER.with_borrow_mut(|folder| folder.fold(task))
}

pub fn fold(strand: &Strand, site: Option<Site>) -> Fold {
    fold_task(&Task { strand, site, shunned: None })
}
