//! What the deduction driver may know of the mines: that they are laid, and never where.
//!
//! So it calls no flag a mistake and has no wrong guess to try, since either would give a mine away.
//! Only a check looks at the mines, and then only under the player's flags.

use kit::prelude::*;

use super::ladder::Ladder;
use super::rules::{Act, Field, Move, Position, Square};

impl Search for Position {
    type Filling = ();

    const CHECKED: &str = "Covered squares are checked only where they have a flag.";

    fn solutions(&self, _: Basis, job: &Job) -> Fallible<Tally<()>> {
        self.prepare(self.grid.middle(), job).map(|_| Tally { first: Some(()), ..Tally::default() })
    }

    fn solving_move(&self, (): &()) -> Move {
        Move::Reveal
    }

    fn mistakes(&self, (): &()) -> (Vec<TargetId>, Vec<Move>) {
        Default::default()
    }

    fn wrong_entries(&self, (): &()) -> Vec<TargetId> {
        let Field::Laid(layout) = &self.field else { return Vec::new() };
        let misflagged = self.all(Square::Flagged).filter(|&cell| !layout.mines[cell]);
        self.grid.names(self.all(Square::Exploded).chain(misflagged))
    }

    /// Nothing can be deduced until the first square is open.
    fn correction(&self, _: &Answer<()>) -> Option<Hint<Move>> {
        let (cell, why) = match &self.field {
            Field::Promised(_) => (self.grid.middle(), "the first square that you open never holds a mine"),
            Field::Laid(layout) => (layout.first?, "it is the square from which this board begins"),
        };
        let (text, step) = (text!("{} is safe: {why}.", self.grid.name(cell)), Move::of(Act::Open, [cell]));
        let hint = Hint::new(text, self.grid.names([cell]), vec![step]).by("First square").sketched(Sketch::of(vec![]));
        (self.squares[cell].is_closed() && !self.is_lost()).then_some(hint)
    }
}

impl Suppositions for Position {
    type Guess = ();
    type Refutation = ();

    const MOST_TRIALS: usize = 0;

    fn wrong_guesses(&self, _: &mut Ladder, (): &()) -> Vec<()> {
        vec![()]
    }

    fn tell(&self, _: &Ladder, (): &(), (): (), _: Trial<()>) -> Hint<Move> {
        Hint::new("No deduction proves any square safe: this board needs a guess here.", vec![], vec![]).by("Guess")
    }
}
