//! One puzzle: its targets, its locks and its limits. Positions count from 0 and include the tails.

use std::ops::Range;

use base::error::{Fallible, error};

use super::constraint::Limit;
use super::energy::Site;
use super::shape::Shape;
use super::strand::{Base, parse_bases};

pub const LONGEST_PUZZLE: usize = 2000;
/// The locked, unpaired bases before and after a puzzle that has tails.
pub const TAILS: [&str; 2] = ["GGAAA", "AAAGAAACAACAACAACAAC"];

/// A shape to fold into, and the molecule that is bound when it should.
#[derive(Clone, Debug, serde::Deserialize, serde::Serialize)]
pub struct Goal {
    pub shape: Shape,
    pub site: Option<Site>,
}

#[derive(Clone, Debug, serde::Deserialize, serde::Serialize)]
pub struct Level {
    pub title: String,
    /// A sentence or two that the board shows.
    pub advice: String,
    /// One, or two for a switch.
    pub goals: Vec<Goal>,
    pub start: Vec<Base>,
    pub locked: Vec<bool>,
    /// What lies between the tails.
    pub body: Range<usize>,
    pub limits: Vec<Limit>,
}

impl Level {
    /// A target and nothing else.
    pub fn bare(shape: Shape) -> Self {
        let length = shape.len();
        Self {
            title: "Custom target".to_owned(),
            advice: String::new(),
            goals: vec![Goal { shape, site: None }],
            start: vec![Base::A; length],
            locked: vec![false; length],
            body: 0..length,
            limits: Vec::new(),
        }
    }

    pub fn len(&self) -> usize {
        self.start.len()
    }

    pub fn is_switch(&self) -> bool {
        self.goals.len() > 1
    }

    /// "the target", or which of a switch's.
    pub fn target_words(&self, state: usize) -> String {
        if self.is_switch() { format!("target {}", state + 1) } else { "the target".to_owned() }
    }

    /// The whole strand for a sequence given with or without the tails. Locked bases keep their own letters.
    pub fn strand_for(&self, text: &str) -> Fallible<Vec<Base>> {
        let given = parse_bases(text)?;
        let first = match given.len() {
            length if length == self.body.len() => self.body.start,
            length if length == self.len() => 0,
            length => return Err(error!("the sequence has {length} bases, but the puzzle has {}", self.body.len())),
        };
        let base = |place: usize| if self.locked[place] { self.start[place] } else { given[place - first] };
        Ok((0..self.len()).map(base).collect())
    }
}
