//! What a puzzle asks of a sequence besides its shapes.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::shape::Shape;
use super::strand::{Base, Bond};

/// As written in a puzzle's file. Pairs are counted in the natural fold of the first state, and bases over the whole
/// strand with its tails.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
pub enum Constraint {
    MaxGC(u16),
    MinGC(u16),
    MaxAU(u16),
    MinAU(u16),
    MaxGU(u16),
    MinGU(u16),
    MinPairs(u16),
    /// A helix of at least so many pairs.
    MinStack(u16),
    Min(Base, u16),
    Max(Base, u16),
    /// At most so many in a row.
    MaxConsecutive(Base, u16),
    /// At most so many bases that differ from the starting sequence.
    MaxMutations(u16),
}

/// What is counted.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
pub enum Quantity {
    Bonds(Bond),
    Pairs,
    Stack,
    Bases(Base),
    Run(Base),
    Mutations,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
pub struct Limit {
    pub quantity: Quantity,
    pub at_most: bool,
    pub bound: usize,
}

/// A sequence as the limits see it.
#[derive(Clone, Copy)]
pub struct Specimen<'a> {
    pub bases: &'a [Base],
    pub start: &'a [Base],
    pub shape: &'a Shape,
}

impl From<Constraint> for Limit {
    fn from(constraint: Constraint) -> Self {
        let (quantity, at_most, bound) = match constraint {
            Constraint::MaxGC(bound) => (Quantity::Bonds(Bond::GC), true, bound),
            Constraint::MinGC(bound) => (Quantity::Bonds(Bond::GC), false, bound),
            Constraint::MaxAU(bound) => (Quantity::Bonds(Bond::AU), true, bound),
            Constraint::MinAU(bound) => (Quantity::Bonds(Bond::AU), false, bound),
            Constraint::MaxGU(bound) => (Quantity::Bonds(Bond::GU), true, bound),
            Constraint::MinGU(bound) => (Quantity::Bonds(Bond::GU), false, bound),
            Constraint::MinPairs(bound) => (Quantity::Pairs, false, bound),
            Constraint::MinStack(bound) => (Quantity::Stack, false, bound),
            Constraint::Min(base, bound) => (Quantity::Bases(base), false, bound),
            Constraint::Max(base, bound) => (Quantity::Bases(base), true, bound),
            Constraint::MaxConsecutive(base, bound) => (Quantity::Run(base), true, bound),
            Constraint::MaxMutations(bound) => (Quantity::Mutations, true, bound),
        };
        Self { quantity, at_most, bound: bound.into() }
    }
}

impl Quantity {
    pub fn title(self) -> String {
        match self {
            Self::Bonds(bond) => format!("{bond} pairs"),
            Self::Pairs => "Pairs".to_owned(),
            Self::Stack => "Longest helix".to_owned(),
            Self::Bases(base) => format!("{base} bases"),
            Self::Run(base) => format!("{base} in a row"),
            Self::Mutations => "Changed bases".to_owned(),
        }
    }
}

fn runs(bases: &[Base], base: Base) -> impl Iterator<Item = usize> + '_ {
    bases.split(move |&other| other != base).map(<[Base]>::len)
}

impl Limit {
    pub fn measure(self, Specimen { bases, start, shape }: Specimen) -> usize {
        match self.quantity {
            Quantity::Bonds(bond) => shape.pairs().filter(|&(i, j)| bases[i].bond(bases[j]) == Some(bond)).count(),
            Quantity::Pairs => shape.pairs().count(),
            Quantity::Stack => shape.longest_helix(),
            Quantity::Bases(base) => bases.iter().filter(|&&other| other == base).count(),
            Quantity::Run(base) => runs(bases, base).max().unwrap_or(0),
            Quantity::Mutations => bases.iter().zip(start).filter(|(now, before)| now != before).count(),
        }
    }

    /// About how many changes would meet it; 0 if it is met.
    pub fn shortfall(self, specimen: Specimen) -> usize {
        match self.quantity {
            Quantity::Run(base) => runs(specimen.bases, base).map(|run| run / (self.bound + 1)).sum(),
            _ if self.at_most => self.measure(specimen).saturating_sub(self.bound),
            _ => self.bound.saturating_sub(self.measure(specimen)),
        }
    }

    /// The runs that are too long.
    pub fn long_runs(self, bases: &[Base]) -> Vec<Range<usize>> {
        let Quantity::Run(base) = self.quantity else { return Vec::new() };
        let mut next = 0;
        let places = runs(bases, base).map(|run| {
            next += run + 1;
            next - run - 1..next - 1
        });
        places.filter(|run| run.len() > self.bound).collect()
    }

    /// As in "at most 3 GC pairs".
    pub fn words(self) -> String {
        let plural = if self.bound == 1 { "" } else { "s" };
        let noun = match self.quantity {
            Quantity::Bonds(bond) => format!("{bond} pair{plural}"),
            Quantity::Pairs => format!("pair{plural}"),
            Quantity::Stack => format!("pair{plural} in one helix"),
            Quantity::Bases(base) => base.to_string(),
            Quantity::Run(base) => format!("{base} in a row"),
            Quantity::Mutations => format!("change{plural}"),
        };
        format!("{} {noun}", self.bound_words())
    }

    pub fn bound_words(self) -> String {
        format!("at {} {}", if self.at_most { "most" } else { "least" }, self.bound)
    }

    /// Its name in scripts, such as `maxGC`.
    pub fn name(self) -> String {
        let what = match self.quantity {
            Quantity::Bonds(bond) => bond.to_string(),
            Quantity::Bases(base) => base.to_string(),
            Quantity::Run(base) => format!("Consecutive{base}"),
            Quantity::Pairs => "Pairs".to_owned(),
            Quantity::Stack => "Stack".to_owned(),
            Quantity::Mutations => "Mutations".to_owned(),
        };
        format!("{}{what}", if self.at_most { "max" } else { "min" })
    }
}
