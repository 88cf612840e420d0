//! How many stretches of four bases could pair with each other, wherever they lie.
//!
//! Left alone, every helix of a long target takes the same strongest sequence, and then any two can trade partners:
//! far more rivals than folds could ever find. Pricing the repeats keeps the helices distinct.

use super::choices::Changes;
use crate::strand::Strand;

pub struct Echoes {
    /// The code of the stretch that starts at each position, and how often each code occurs.
    codes: Vec<u8>,
    counts: [i32; 256],
}

/// The stretch that pairs with this one.
fn complement(code: u8) -> u8 {
    let nibbles_swapped = (!code).rotate_left(4);
    (nibbles_swapped & 0x33) << 2 | (nibbles_swapped >> 2) & 0x33
}

/// Doubles with each G or C in the stretch.
fn strength(code: u8) -> i32 {
    1 << ((code ^ code >> 1) & 0x55).count_ones()
}

impl Echoes {
    pub fn new(strand: &Strand) -> Self {
        let (codes, mut counts) = (strand.ahead().to_vec(), [0; 256]);
        codes.iter().for_each(|&code| counts[usize::from(code)] += 1);
        Self { codes, counts }
    }

    /// Catches up with the strand at these places. Returns the change in the summed strength of all matches.
    pub fn follow(&mut self, strand: &Strand, changes: &Changes) -> i32 {
        let mut change = 0;
        for start in changes.iter().flat_map(|&(place, _)| place.saturating_sub(3)..=place) {
            let new = strand.ahead()[start];
            let old = std::mem::replace(&mut self.codes[start], new);
            self.counts[usize::from(old)] -= 1;
            change += self.matches(new) - self.matches(old);
            self.counts[usize::from(new)] += 1;
        }
        change
    }

    fn matches(&self, code: u8) -> i32 {
        self.counts[usize::from(complement(code))] * strength(code)
    }
}
