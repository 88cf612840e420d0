//! Changing bases at random so that locks hold and every target's pairs can still form.

use kit::prelude::*;

use crate::level::Level;
use crate::strand::{Base, Strand};

/// How often each of A, C, G and U is drawn.
type Odds = [usize; 4];
const UNPAIRED: Odds = [6, 2, 3, 2];
const PAIRED: Odds = [2, 4, 4, 2];
/// For a first draft, and for following a partner.
const STRONG: Odds = [3, 30, 30, 2];
const MATES: [Odds; 4] = [[0, 0, 0, 1], [0, 0, 1, 0], [0, 6, 0, 1], [3, 0, 1, 0]];

/// Positions that have been changed, each with the base that it had.
pub type Changes = Vec<(usize, Base)>;

pub struct Choices {
    /// For each position, the bases that its lock and its partners' locks leave it.
    allowed: Vec<[bool; 4]>,
    /// Its partner in each target that pairs it.
    partners: Vec<Vec<usize>>,
    /// The positions that have a choice.
    pub free: Vec<usize>,
}

pub fn take_back(strand: &mut Strand, changes: &Changes) {
    changes.iter().rev().for_each(|&(place, base)| strand.set(place, base));
}

impl Choices {
    /// Refuses locks that keep a target's pair from ever forming.
    pub fn new(level: &Level) -> Fallible<Self> {
        let places = 0..level.len();
        let own = |place: usize| Base::ALL.map(|base| !level.locked[place] || base == level.start[place]);
        let mut allowed: Vec<[bool; 4]> = places.clone().map(own).collect();
        let partners_of = |place| level.goals.iter().filter_map(|goal| goal.shape.partner(place)).collect();
        let partners: Vec<Vec<usize>> = places.clone().map(partners_of).collect();
        let mut waiting: Vec<usize> = places.clone().filter(|&place| level.locked[place]).collect();
        while let Some(place) = waiting.pop() {
            for &partner in &partners[place] {
                let has_mate = |base: Base| Base::ALL.iter().any(|&m| allowed[place][m as usize] && m.pairs_with(base));
                let left = Base::ALL.map(|base| allowed[partner][base as usize] && has_mate(base));
                if left == [false; 4] {
                    let (i, j) = (place.min(partner) + 1, place.max(partner) + 1);
                    return Err(error!("the locked bases leave no way for bases {i} and {j} to pair"));
                }
                if std::mem::replace(&mut allowed[partner], left) != left {
                    waiting.push(partner);
                }
            }
        }
        let free = places.filter(|&place| allowed[place].iter().filter(|&&may| may).count() > 1).collect();
        Ok(Self { allowed, partners, free })
    }

    pub fn is_paired(&self, place: usize) -> bool {
        !self.partners[place].is_empty()
    }

    /// A position beside this one or beside its partner.
    pub fn near(&self, place: usize, random: &mut Random) -> usize {
        let partners = &self.partners[place];
        let centre = partners.get(random.below(partners.len() + 1)).unwrap_or(&place);
        if random.below(2) == 0 { centre.saturating_sub(1) } else { (centre + 1).min(self.partners.len() - 1) }
    }

    fn draw(&self, place: usize, odds: Odds, random: &mut Random) -> Option<Base> {
        let odds = Base::ALL.map(|base| odds[base as usize] * usize::from(self.allowed[place][base as usize]));
        let (ticket, mut sold) = (random.below(odds.iter().sum()), 0);
        Base::ALL.into_iter().find(|&base| {
            sold += odds[base as usize];
            ticket < sold
        })
    }

    /// Gives `place` another base. After false, the changes must be taken back.
    pub fn mutate(&self, strand: &mut Strand, place: usize, random: &mut Random, changes: &mut Changes) -> bool {
        let mut odds = if self.is_paired(place) { PAIRED } else { UNPAIRED };
        odds[strand[place] as usize] = 0;
        self.redraw(strand, place, odds, random, changes)
    }

    /// Draws a base for `place`, then for the chain of partners that must follow it.
    fn redraw(&self, strand: &mut Strand, place: usize, odds: Odds, random: &mut Random, log: &mut Changes) -> bool {
        let first = log.len();
        let mut set = |strand: &mut Strand, log: &mut Changes, place: usize, odds: Odds| {
            log.push((place, strand[place]));
            self.draw(place, odds, random).map(|base| strand.set(place, base)).is_some()
        };
        let (mut next, mut possible) = (first, set(strand, log, place, odds));
        while let Some(&(leader, _)) = log.get(next).filter(|_| possible) {
            for &partner in &self.partners[leader] {
                let pairs = strand[leader].pairs_with(strand[partner]);
                if log[first..].iter().any(|&(changed, _)| changed == partner) {
                    possible &= pairs;
                } else if !pairs || next == first {
                    possible &= set(strand, log, partner, MATES[strand[leader] as usize]);
                }
            }
            next += 1;
        }
        possible
    }

    /// Changes the pairs that cannot form. False if chance did not find a way.
    pub fn repair(&self, strand: &mut Strand, random: &mut Random) -> bool {
        let mut changes = Changes::new();
        (0..strand.len()).all(|place| {
            let is_sound = self.partners[place].iter().all(|&partner| strand[place].pairs_with(strand[partner]));
            changes.clear();
            is_sound
                || (0..200).any(|_| {
                    take_back(strand, &changes);
                    changes.clear();
                    self.redraw(strand, place, STRONG, random, &mut changes)
                })
        })
    }
}
