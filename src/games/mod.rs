//! The list of games. No other module names one.

mod bridges;
mod circuit;
pub mod common;
mod fifteen;
mod keen;
mod lightup;
mod loopy;
mod mines;
mod mlink;
mod net;
mod pattern;
mod quests;
mod rna;
mod slant;
mod solo;
mod towers;
mod unequal;

use crate::engine::{Puzzle, Rules};

pub const ALL: &[&dyn Puzzle] = &[
    Rules::<mlink::MissingLink>::PUZZLE,
    Rules::<slant::Slant>::PUZZLE,
    Rules::<towers::Towers>::PUZZLE,
    Rules::<solo::Solo>::PUZZLE,
    Rules::<keen::Keen>::PUZZLE,
    Rules::<rna::Rna>::PUZZLE,
    Rules::<quests::Quests>::PUZZLE,
    Rules::<circuit::Circuit>::PUZZLE,
    Rules::<unequal::Unequal>::PUZZLE,
    Rules::<net::Net>::PUZZLE,
    Rules::<loopy::Loopy>::PUZZLE,
    Rules::<mines::Mines>::PUZZLE,
    Rules::<lightup::LightUp>::PUZZLE,
    Rules::<pattern::Pattern>::PUZZLE,
    Rules::<bridges::Bridges>::PUZZLE,
    Rules::<fifteen::Fifteen>::PUZZLE,
];
