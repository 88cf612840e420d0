//! Filling: number every cell so that each group of equal numbers has that many cells.

mod about;
mod codec;
mod drawing;
mod generate;
mod labelled;
mod ladder;
mod params;
mod puzz_link;
mod rules;
mod sheet;
mod techniques;
#[cfg(test)]
mod tests;
mod view;
mod wording;

use kit::prelude::*;

pub struct Filling;

impl Game for Filling {
    type Params = params::Params;
    type Position = rules::Position;
    type View = view::View;
    type Solver = Deductive<rules::Position>;

    const ABOUT: About = about::ABOUT;
    const GENERATOR: Generator<Self::Params> = generate::generate;
    const EXTRAS: Extras<Self::Position, Self::View> = Extras {
        puzz_links: Some(puzz_link::LINKS),
        stricter: Some("in which no group has more cells than 9 or the longer side"),
        ..Extras::NONE
    };
}
