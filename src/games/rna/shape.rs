//! Secondary structures: which bases pair, with no two pairs crossing.

use std::fmt::{self, Write};

use kit::prelude::*;

use super::strand::Strand;

/// The longest strand that is folded or evaluated.
pub const LONGEST_STRAND: usize = 4000;
/// A hairpin has at least three unpaired bases, so the ends of a pair are at least this far apart.
pub const LEAST_SPAN: usize = 4;
const UNPAIRED: u16 = u16::MAX;

/// Refuses a sequence that is too long to fold.
pub fn foldable<T>(bases: Vec<T>) -> Fallible<Vec<T>> {
    let why = || error!("the sequence is longer than the limit of {LONGEST_STRAND} bases");
    (bases.len() <= LONGEST_STRAND).then_some(bases).ok_or_else(why)
}

#[derive(Clone, Debug, PartialEq, Eq, serde::Deserialize, serde::Serialize)]
pub struct Shape {
    partners: Vec<u16>,
}

impl Shape {
    /// With no pairs.
    pub fn open(length: usize) -> Self {
        Self { partners: vec![UNPAIRED; length] }
    }

    /// Reads dot-bracket notation of at most `most` bases, passing over blanks. A dash is a dot.
    pub fn parse(text: &str, most: usize) -> Fallible<Self> {
        let signs = || text.chars().filter(|sign| !sign.is_whitespace());
        let length = signs().count();
        if !(1..=most).contains(&length) {
            return Err(error!("the structure has {length} bases; it may have from 1 to {most}"));
        }
        let (mut shape, mut open) = (Self::open(length), Vec::new());
        for (place, sign) in signs().enumerate() {
            let number = place + 1;
            match sign {
                '.' | '-' => {}
                '(' => open.push(place),
                ')' => match open.pop() {
                    None => return Err(error!("the ) at place {number} of the structure closes nothing")),
                    Some(start) if place - start < LEAST_SPAN => {
                        return Err(error!("the hairpin that closes at place {number} has fewer than 3 bases in it"));
                    }
                    Some(start) => shape.join(start, place),
                },
                '[' | ']' | '{' | '}' => {
                    return Err(error!("the {sign} at place {number} marks a pseudoknot, which the model cannot fold"));
                }
                _ => {
                    let sign = quoted(&sign.to_string());
                    return Err(error!("place {number} of the structure is {sign}, not a dot or a round bracket"));
                }
            }
        }
        open.pop().map_or(Ok(shape), |start| Err(error!("the ( at place {} of the structure never closes", start + 1)))
    }

    pub fn len(&self) -> usize {
        self.partners.len()
    }

    #[inline]
    pub fn partner(&self, place: usize) -> Option<usize> {
        Some(self.partners[place]).filter(|&partner| partner != UNPAIRED).map(usize::from)
    }

    pub fn join(&mut self, i: usize, j: usize) {
        (self.partners[i], self.partners[j]) = (j as u16, i as u16);
    }

    /// Gives `place` the partner that it has in `other`. It is for the caller to do so at both ends.
    pub fn copy_partner(&mut self, other: &Shape, place: usize) {
        self.partners[place] = other.partners[place];
    }

    pub fn pairs(&self) -> impl Iterator<Item = (usize, usize)> + '_ {
        (0..self.len()).filter_map(|i| self.partner(i).filter(|&j| j > i).map(|j| (i, j)))
    }

    /// The pairs by which helices leave a loop.
    pub fn branches(&self, closing: Option<(usize, usize)>) -> impl Iterator<Item = (usize, usize)> + '_ {
        let (mut next, end) = closing.map_or((0, self.len()), |(i, j)| (i + 1, j));
        std::iter::from_fn(move || {
            let (p, q) = (next..end).find_map(|p| self.partner(p).map(|q| (p, q)))?;
            next = q + 1;
            Some((p, q))
        })
    }

    /// The positions whose partners differ in the two.
    pub fn differences<'a>(&'a self, other: &'a Shape) -> impl Iterator<Item = usize> + 'a {
        (0..self.len()).filter(|&place| self.partners[place] != other.partners[place])
    }

    /// The first pair that these bases cannot form.
    pub fn impossible_pair(&self, strand: &Strand) -> Option<(usize, usize)> {
        self.pairs().find(|&(i, j)| !strand.can_pair(i, j))
    }

    /// The number of pairs in the longest unbroken helix.
    pub fn longest_helix(&self) -> usize {
        let helix =
            |(i, j): (usize, usize)| (0..(j - i) / 2).take_while(|k| self.partner(i + k) == Some(j - k)).count();
        self.pairs().map(helix).max().unwrap_or(0)
    }

    /// With unpaired bases added at both ends.
    pub fn padded(&self, before: usize, after: usize) -> Self {
        let mut shape = Self::open(before + self.len() + after);
        self.pairs().for_each(|(i, j)| shape.join(before + i, before + j));
        shape
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = |place| self.partner(place).map_or('.', |partner| if partner > place { '(' } else { ')' });
        (0..self.len()).try_for_each(|place| out.write_char(sign(place)))
    }
}
