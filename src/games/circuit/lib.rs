//! The logic-circuit tutor: place gates and wire them until the lights do what the level asks.
//!
//! This library offers no Rust API: anything here may change.

mod about;
mod assembly;
mod author;
mod book;
mod check;
mod chip;
mod codec;
mod edit;
mod flat;
mod geometry;
mod goal;
mod kind;
mod labelled;
mod level;
mod lint;
mod listing;
mod name;
mod netlist;
mod params;
mod part;
mod plan;
mod position;
mod progress;
mod proof;
mod qml;
mod record;
mod route;
mod rules;
mod settling;
mod signals;
mod solve;
mod step;
mod stored;
#[cfg(test)]
mod tests;
mod view;
mod word;

use engine::{About, AnyGame, Erased, Extras, Game};

#[inline(never)]
pub fn games() -> &'static [&'static dyn AnyGame] {
    &[Erased::<Circuit>::GAME]
}

pub struct Circuit;

impl Game for Circuit {
    type Params = params::LevelId;
    type Position = position::Position;
    type View = view::View;
    type Solver = solve::Solver;

    const ABOUT: About = about::ABOUT;
    const EXTRAS: Extras<Self::Position, Self::View> = Extras {
        tools: &[lint::TOOL],
        content: Some(codec::CONTENT),
        origin: codec::origin,
        is_help: |notation| notation.split(';').any(|step| step.trim().eq_ignore_ascii_case("hint")),
        earned: progress::earned,
        recall: progress::recall,
        consequences: progress::own_parts,
        as_level: Some(author::level),
        steering: engine::Steering::Own,
        ..Extras::NONE
    };
}
