//! A board at one moment: its rules, and its forms as text.

use base::error::Fallible;

use super::{TargetId, Text};

/// It is cloned for every move, so keep what never changes behind an `Arc`.
pub trait Position: Clone + Send + 'static {
    /// One step of the history.
    type Move: Clone + Send + 'static;

    /// After an error the position is thrown away, so it may be left half changed.
    fn apply(&mut self, step: &Self::Move) -> Fallible<()>;

    fn is_solved(&self) -> bool;

    /// Whether play has ended badly. The clock stops, and the game sets no record even if that is undone.
    fn is_lost(&self) -> bool {
        false
    }

    fn broken_rules(&self) -> Vec<Text> {
        Vec::new()
    }

    /// The targets that differ from those of an earlier position.
    fn touched(&self, before: &Self) -> Vec<TargetId>;
}

pub trait Codec: Position {
    type Params;

    /// The position that a game ID describes.
    fn start(params: &Self::Params, description: &str) -> Fallible<Self>;

    fn read_move(&self, notation: &str) -> Fallible<Self::Move>;

    /// Several moves in a row are written by the position before the first, so use only what no move changes.
    fn write_move(&self, step: &Self::Move) -> String;

    /// The board as `state.txt` has it, with LF after every line.
    fn text(&self) -> String;

    /// What each cell holds, as the status has it.
    fn cells(&self) -> String;

    /// The player's notes, as the status has them.
    fn marks(&self) -> String {
        String::new()
    }

    /// Makes a move as the history holds it.
    fn play(&mut self, notation: &str) -> Fallible<()> {
        self.apply(&self.read_move(notation)?)
    }
}
