//! Cube: roll a solid until it has picked up paint on every face.

mod about;
mod codec;
mod drawing;
mod floor;
mod generate;
mod labelled;
mod params;
mod plan;
mod rules;
mod solid;
mod solve;
#[cfg(test)]
mod tests;
mod view;

use kit::prelude::*;

use crate::passage::PACE;

pub struct Cube;

impl Game for Cube {
    type Params = floor::Floor;
    type Position = rules::Position;
    type View = view::View;
    type Solver = Planned<rules::Position>;

    const ABOUT: About = about::ABOUT;
    const GENERATOR: Generator<Self::Params> = generate::generate;
    const EXTRAS: Extras<Self::Position, Self::View> = Extras { pace: Some(PACE), ..Extras::NONE };
}
