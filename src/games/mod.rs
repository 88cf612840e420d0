//! The list of games. No other module names one.

use engine::{AnyGame, Erased};

pub const ALL: &[&dyn AnyGame] = &[
    Erased::<classic::MissingLink>::GAME,
    Erased::<paths::Slant>::GAME,
    Erased::<latin::Towers>::GAME,
    Erased::<latin::Solo>::GAME,
    Erased::<latin::Keen>::GAME,
    Erased::<rna::Rna>::GAME,
    Erased::<quests::Quests>::GAME,
    Erased::<circuit::Circuit>::GAME,
    Erased::<latin::Unequal>::GAME,
    Erased::<paths::Net>::GAME,
    Erased::<paths::Loopy>::GAME,
    Erased::<cells::Mines>::GAME,
    Erased::<cells::LightUp>::GAME,
    Erased::<cells::Pattern>::GAME,
    Erased::<paths::Bridges>::GAME,
    Erased::<moves::Fifteen>::GAME,
];
