//! Boards that are made only at the first move, so that it cannot go wrong.
//!
//! Until then the ID is `PARAMS#SEED`. That move replaces it with a description that includes the move. The board
//! then stays as it was made, even if the move is undone, and a restart goes back to just after it.

pub struct Deferral<Params, State> {
    /// The description of a board that is yet to be made from that seed.
    pub promise: fn(&Params, &str) -> String,
    pub stage: fn(&State) -> Stage,
    /// Takes the first move back out of a made board's starting position, and describes what is left.
    pub unplay: fn(&mut State) -> String,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Stage {
    Promised { seed: String },
    Made { description: String },
}
