//! Rivals: the separate ways in which a fold departs from its target.

use kit::UnionFind;

use crate::energy::{Energy, Term, terms};
use crate::level::Goal;
use crate::shape::Shape;
use crate::strand::Strand;

/// The target with one part folded another way. Only the terms in which the two differ are kept.
pub struct Rival {
    /// The pairs that the target lacks, the one last found impossible first.
    pairs: Vec<(u16, u16)>,
    pub gained: Vec<Term>,
    /// As indices into the target's terms.
    pub lost: Vec<usize>,
    /// The difference that a bound molecule makes.
    bonus: Energy,
    /// The positions that its margin depends on.
    pub reads: Vec<usize>,
}

/// The differing positions, in groups that can each be applied to the target alone.
fn departures(target: &Shape, fold: &Shape) -> Vec<Vec<usize>> {
    let mut groups = UnionFind::new(target.len());
    let is_common = |(i, j): (usize, usize)| target.partner(i) == Some(j) && fold.partner(i) == Some(j);
    let is_junction = |shape: &Shape, pair| shape.branches(Some(pair)).nth(1).is_some();
    for shape in [target, fold] {
        for (i, j) in shape.pairs() {
            // The two ends of a common pair stand for the loops on its two sides, which do not affect each other.
            if !is_common((i, j)) {
                groups.join(i, j);
            } else if is_junction(target, (i, j)) && is_junction(fold, (i, j)) {
                continue;
            }
            for (_, q) in shape.branches(Some((i, j))) {
                groups.join(i, q);
            }
        }
    }
    let lost: Vec<(usize, usize)> = target.pairs().filter(|&pair| !is_common(pair)).collect();
    for (i, j) in fold.pairs().filter(|&pair| !is_common(pair)) {
        for &(p, _) in lost.iter().filter(|(p, q)| (i..j).contains(p) != (i..j).contains(q)) {
            groups.join(i, p);
        }
    }
    let mut places: Vec<(usize, usize)> = target.differences(fold).map(|place| (groups.root(place), place)).collect();
    places.sort_unstable();
    places.chunk_by(|a, b| a.0 == b.0).map(|group| group.iter().map(|&(_, place)| place).collect()).collect()
}

impl Rival {
    /// `held` is the target's terms, sorted.
    fn new(goal: &Goal, held: &[Term], shape: &Shape) -> Self {
        let (mut gained, mut kept) = (terms(shape), vec![false; held.len()]);
        gained.retain(|term| held.binary_search(term).map(|index| kept[index] = true).is_err());
        let lost: Vec<usize> = (0..held.len()).filter(|&index| !kept[index]).collect();
        let differing = gained.iter().chain(lost.iter().map(|&index| &held[index]));
        let mut reads: Vec<usize> = differing.flat_map(|term| term.reads(shape.len())).collect();
        reads.sort_unstable();
        reads.dedup();
        let new = shape.pairs().filter(|&(i, j)| goal.shape.partner(i) != Some(j));
        let unbound = goal.site.filter(|site| lost.iter().any(|&index| held[index] == site.term()));
        let bonus = unbound.map_or(0, |site| -site.bonus);
        Self { pairs: new.map(|(i, j)| (i as u16, j as u16)).collect(), gained, lost, bonus, reads }
    }

    /// The rivals that a fold shows: each departure alone, and all together if none wins alone.
    pub fn all_in(fold: &Shape, goal: &Goal, held: &[Term], mut wins: impl FnMut(&mut Self) -> bool) -> Vec<Self> {
        let alone = |places: Vec<usize>| {
            let mut shape = goal.shape.clone();
            places.into_iter().for_each(|place| shape.copy_partner(fold, place));
            Self::new(goal, held, &shape)
        };
        let mut rivals: Vec<Self> = departures(&goal.shape, fold).into_iter().map(alone).collect();
        rivals.retain(|rival| !rival.gained.iter().any(|term| term.is_too_long()));
        if !rivals.iter_mut().any(&mut wins) {
            rivals.push(Self::new(goal, held, fold));
        }
        rivals
    }

    /// By how much the target beats it, given the energy of each of the target's terms; nothing if it cannot form.
    #[inline]
    pub fn margin(&mut self, strand: &Strand, held: &[Energy]) -> Option<Energy> {
        let is_impossible = |&(i, j): &(u16, u16)| !strand[usize::from(i)].pairs_with(strand[usize::from(j)]);
        if let Some(index) = self.pairs.iter().position(is_impossible) {
            self.pairs.swap(0, index);
            return None;
        }
        let gained: Energy = self.gained.iter().map(|term| term.energy(strand)).sum();
        Some(gained + self.bonus - self.lost.iter().map(|&index| held[index]).sum::<Energy>())
    }
}
