//! Guess: find a hidden row of colours from the scores of your guesses.

mod about;
mod code;
mod codec;
mod draw;
mod fitting;
mod generate;
mod labelled;
mod layout;
mod params;
mod rules;
mod solve;
#[cfg(test)]
mod tests;
mod view;

use kit::prelude::*;

pub struct Guess;

impl Game for Guess {
    type Params = params::Params;
    type Position = rules::Position;
    type View = view::View;
    type Solver = solve::Codebreaker;

    const ABOUT: About = about::ABOUT;
    const GENERATOR: Generator<Self::Params> = generate::generate;
    const EXTRAS: Extras<Self::Position, Self::View> =
        Extras { has_secret: true, numbers_rows: true, drafting: Some(labelled::DRAFTING), ..Extras::NONE };
}
