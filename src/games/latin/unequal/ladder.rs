//! What follows from a sign, a bar or the lack of one.

use super::params::LEVELS;
use super::rules::{Link, Relation, Signs};
use crate::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    /// A sign bounds a cell by its neighbour's candidates; a bar, or the lack of one, works from a filled cell.
    Plain,
    /// A bar, or the lack of one, works from the neighbour's candidates too.
    Reach,
}

/// The cell that a clue has narrowed.
pub struct Reason {
    clue: usize,
    cell: usize,
}

/// Each of a link's cells, with how that stands to the other, and the other.
fn ends(Link { first, second, relation }: Link) -> [(usize, Relation, usize); 2] {
    let reversed = match relation {
        Relation::Greater => Relation::Less,
        Relation::Less => Relation::Greater,
        Relation::Next | Relation::Apart => relation,
    };
    [(first, relation, second), (second, reversed, first)]
}

/// The digits that can stand in a relation to one of `others`.
fn allowed(relation: Relation, others: Digits) -> Digits {
    match relation {
        Relation::Greater => !up_to(lowest(others)),
        Relation::Less => (1 << highest(others)) - 1,
        Relation::Next => others << 1 | others >> 1,
        Relation::Apart => {
            // Neighbours share a line, so they cannot be equal either.
            let near = |digit: Digits| digit << 1 | digit | digit >> 1;
            !(near(others & others.wrapping_neg()) & near(1 << highest(others)))
        }
    }
}

impl Ladder for Signs {
    type Rung = Step;
    type Reason = Reason;

    const LEVELS: &[&str] = LEVELS.names;
    const QUICK: usize = 2;
    const RUNGS: &[Technique<Rung<Step>>] = &[
        Rung::CellSingles.at(0),
        Rung::LineSingles.at(0),
        Technique::new("Neighbour", 1, Rung::Clue(Step::Plain)),
        Technique::new("Neighbour's candidates", 2, Rung::Clue(Step::Reach)),
        Rung::Subsets.at(2),
        Rung::Fish.at(3),
        Rung::Chains.at(3),
    ];

    fn deduce(&self, step: Step, sheet: &mut Sheet) -> Climb<Reason> {
        if step == Step::Reach && !self.adjacent {
            return Ok(());
        }
        let needs_digit = self.adjacent && step == Step::Plain;
        // A hint starts from the filled cells, where the reason is on the board for all to see.
        let passes: &[bool] = if sheet.explaining { &[true, needs_digit] } else { &[needs_digit] };
        for &needs_digit in passes {
            for (clue, &link) in self.links.iter().enumerate() {
                for (cell, relation, other) in ends(link) {
                    if sheet.digits[other] != 0 || !needs_digit {
                        sheet.confine(cell, allowed(relation, sheet.options(other)), clue)?;
                        sheet.conclude(|| Reason { clue, cell })?;
                    }
                }
            }
        }
        Ok(())
    }

    fn tell(&self, &Reason { clue, cell }: &Reason, sheet: &Sheet) -> Telling {
        let link = self.links[clue];
        let (_, relation, other) = ends(link)[usize::from(cell == link.second)];
        let (name, options, symbols) = (self.shape.grid().name(other), sheet.options(other), self.shape.symbols);
        let (least, most) = (symbols.spoken(lowest(options)), symbols.spoken(highest(options)));
        let known = match relation {
            _ if sheet.digits[other] != 0 => text!("the {least} at {name}"),
            Relation::Greater => text!("{name}, which is at least {least}"),
            Relation::Less => text!("{name}, which is at most {most}"),
            _ => text!("{name}, which can only be {}", any_of(ones(options).map(|digit| symbols.spoken(digit)))),
        };
        let words = match relation {
            Relation::Greater => text!("it is greater than {known}"),
            Relation::Less => text!("it is less than {known}"),
            Relation::Next => text!("the bar says that it differs by one from {known}"),
            Relation::Apart => text!("with no bar between them, it is at least two away from {known}"),
        };
        Telling { words, support: vec![self.target(clue), name] }
    }
}
