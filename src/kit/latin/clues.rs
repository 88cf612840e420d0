//! What a game adds to the rules of a Latin square.

use engine::{TargetId, Text};

use super::Shape;

/// A reason in words, and the targets that it rests on.
pub struct Telling {
    pub words: Text,
    pub support: Vec<TargetId>,
}

/// A board's clues, numbered as the game pleases.
pub trait Clues: Clone + Send + Sync + 'static {
    fn shape(&self) -> &Shape;

    /// The clues that the digits plainly break. On a full board it must miss none.
    fn broken(&self, digits: &[u8]) -> Vec<usize>;

    /// Such as "the sum 7 at r1c1", with the targets that the clue covers.
    fn name(&self, clue: usize) -> Telling;

    /// How the digits break the clue, to follow its name, with the cells concerned.
    fn complaint(&self, clue: usize, digits: &[u8]) -> Text;
}
