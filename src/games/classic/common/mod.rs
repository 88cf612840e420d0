//! What all the xpuzzles share: the save file, score files, title, counter, practice, locking, keys and options.
//!
//! A puzzle implements the engine's `Position`, `Labelled`, `View` and `Solver` with its own type of move, which is one
//! record of a save, and knows nothing of counting or locking. With `Puzzle` on its position and `Variant` on its
//! parameters, three wrappers add the rest:
//!
//! ```ignore
//! impl Game for Barrel {
//!     type Params = Params;
//!     type Position = Counted<Drum>;
//!     type View = Controls<View>;
//!     type Solver = Solving<Planned<Drum>>;
//!
//!     const ABOUT: About = about::ABOUT;
//!     const GENERATOR: Generator<Params> = common::generate::<Drum>;
//!     const EXTRAS: Extras<Self::Position, Self::View> = common::extras();
//! }
//! ```

mod controls;
mod counted;
mod drum_move;
mod motion;
mod numbers;
mod parity;
mod puzzle;
mod reader;
pub mod save;
mod scores;
pub mod settings;
mod variant;

use engine::{Legacy, Steering};
use kit::prelude::*;

pub use controls::{Controls, compass, mode_key};
pub use counted::{Counted, Solving};
pub use drum_move::DrumMove;
pub use motion::{EASING_SECONDS, shorter};
pub use numbers::Numbers;
pub use parity::is_odd;
pub use puzzle::{Layout, Puzzle, Spacing, home_id};
pub use variant::{Entry, Variant, mode_letters, mode_title, split_modes, split_sizes};

/// A scramble, which ends practice.
pub fn generate<P: Puzzle>(params: &mut P::Params, random: &mut Random, job: &Job) -> Fallible<String> {
    *params = params.for_play();
    Ok(joined(P::scrambled(params, random, job)?.numbers(), ","))
}

fn task<P: Puzzle>(params: &str) -> Option<String> {
    let params = P::Params::parse(params).ok().filter(|_| P::Params::is_set_task())?;
    Some(joined(P::home(&params).numbers(), ","))
}

pub const fn legacy<P: Puzzle>() -> Legacy {
    Legacy {
        quick_save: P::FILE,
        distance: save::distance::<P>,
        read: save::read::<P>,
        write: |game, _, _| save::write::<P>(game, P::Params::HEADER, |_, _, fields| fields),
        task: task::<P>,
        score_file: settings::SCORE_FILE,
        read_scores: scores::read::<P::Params>,
        title: scores::title::<P::Params>,
    }
}

/// A puzzle that leaves the wheel to the window overrides `steering`.
pub const fn extras<P: Puzzle, V>() -> Extras<Counted<P>, V> {
    Extras {
        legacy: Some(const { &legacy::<P>() }),
        pace: Some(settings::DELAY),
        // Every move is an ordinary one, and S is a slice in cubers' notation.
        is_help: |_| false,
        counter: Some(|board| board.counter),
        shorthand: Counted::shorthand,
        objection: Counted::objection,
        consequences: Counted::consequences,
        steering: Steering::OwnWheel,
        ..Extras::NONE
    }
}
