//! Reading the best structure back out of the filled tables.

use super::fill::{Folder, Task};
use crate::energy::{BRANCH, Energy, LONGEST_LOOP, MULTILOOP};
use crate::shape::{LEAST_SPAN, Shape};

#[derive(Clone, Debug, PartialEq)]
pub struct Fold {
    pub shape: Shape,
    pub energy: Energy,
}

/// A stretch of bases whose best structure is still to be read.
enum Stretch {
    Closed(usize, usize),
    Branched(usize, usize),
}

impl Folder {
    fn closed(&self, i: usize, j: usize) -> Energy {
        self.closed[i * self.stride + j]
    }

    fn branched(&self, i: usize, j: usize) -> Energy {
        self.branched[i * self.stride + j]
    }

    pub(super) fn trace(&self, task: &Task) -> Fold {
        let (strand, length) = (task.strand, task.strand.len());
        let (mut shape, mut waiting) = (Shape::open(length), Vec::new());
        let mut i = 0;
        while i < length {
            let energy = |j: usize| self.closed(i, j) + strand.exterior(i, j) + self.suffixes[j + 1];
            let mut ends = (i + LEAST_SPAN..length).take_while(|_| self.suffixes[i] != self.suffixes[i + 1]);
            let end = ends.find(|&j| energy(j) == self.suffixes[i]);
            waiting.extend(end.map(|j| Stretch::Closed(i, j)));
            i = end.unwrap_or(i) + 1;
        }
        while let Some(stretch) = waiting.pop() {
            match stretch {
                Stretch::Closed(i, j) => {
                    shape.join(i, j);
                    self.trace_closed(task, i, j, &mut waiting);
                }
                Stretch::Branched(i, j) => self.trace_branched(task, i, j, &mut waiting),
            }
        }
        Fold { shape, energy: self.suffixes[0] }
    }

    fn trace_closed(&self, task: &Task, i: usize, j: usize, waiting: &mut Vec<Stretch>) {
        let (strand, wanted) = (task.strand, self.closed(i, j) - task.lean(i, j));
        if wanted == strand.hairpin(i, j) {
            return;
        }
        let through = |(p, q): (usize, usize)| self.closed(p, q) + strand.between(i, j, p, q);
        let bound = task.site.filter(|site| site.outer == (i, j) && through(site.inner) + site.bonus == wanted);
        let sizes = 0..(LONGEST_LOOP + 1).min((j - i).saturating_sub(LEAST_SPAN + 1));
        let mut inner = sizes.flat_map(|size| (0..=size).map(move |five| (i + 1 + five, j - 1 - (size - five))));
        let fits = |&(p, q): &(usize, usize)| strand[p].pairs_with(strand[q]) && through((p, q)) == wanted;
        if let Some((p, q)) = bound.map(|site| site.inner).or_else(|| inner.find(fits)) {
            return waiting.push(Stretch::Closed(p, q));
        }
        let wanted = wanted - MULTILOOP - BRANCH - strand.face(i, j).branch;
        if let Some(k) = (i + 1..j - 1).find(|&k| self.branched(i + 1, k) + self.branched(k + 1, j - 1) == wanted) {
            waiting.extend([Stretch::Branched(i + 1, k), Stretch::Branched(k + 1, j - 1)]);
        }
    }

    fn trace_branched(&self, task: &Task, start: usize, j: usize, waiting: &mut Vec<Stretch>) {
        let wanted = self.branched(start, j);
        let i = (start..j).find(|&i| self.branched(i + 1, j) != wanted).unwrap_or(start);
        for k in i + LEAST_SPAN..=j {
            let helix = self.closed(i, k) + BRANCH + task.strand.face(k, i).branch;
            if helix == wanted {
                return waiting.push(Stretch::Closed(i, k));
            } else if helix + self.branched(k + 1, j) == wanted {
                return waiting.extend([Stretch::Closed(i, k), Stretch::Branched(k + 1, j)]);
            }
        }
    }
}
