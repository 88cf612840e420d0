//! Pegs: jump pegs over one another until one is left.

mod about;
mod backwards;
mod codec;
mod generate;
mod labelled;
mod params;
mod rows;
mod rules;
mod search;
mod solve;
#[cfg(test)]
mod tests;
mod view;

use kit::prelude::*;

use crate::passage::PACE;

pub struct Pegs;

impl Game for Pegs {
    type Params = params::Params;
    type Position = rules::Board;
    type View = view::View;
    type Solver = crate::lost::Wary<rules::Board>;

    const ABOUT: About = about::ABOUT;
    const GENERATOR: Generator<Self::Params> = generate::generate;
    const EXTRAS: Extras<Self::Position, Self::View> = Extras { pace: Some(PACE), ..Extras::NONE };
}
