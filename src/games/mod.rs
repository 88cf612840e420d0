//! The list of games. No other module names one.

use engine::AnyGame;

pub static ALL: &[&dyn AnyGame] = &[
    classic::MISSING_LINK,
    paths::SLANT,
    latin::TOWERS,
    latin::SOLO,
    latin::KEEN,
    rna::RNA,
    quests::QUESTS,
    circuit::CIRCUIT,
    latin::UNEQUAL,
    paths::NET,
    paths::LOOPY,
    cells::MINES,
    cells::LIGHT_UP,
    cells::PATTERN,
    paths::BRIDGES,
    moves::FIFTEEN,
];
