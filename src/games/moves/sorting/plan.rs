//! A whole solution in stages, and the hint for any point of it.

use kit::prelude::*;

use super::machine::Machine;
use super::permutation::{Turn, cell_of, undoing, upright};

/// More turns than this are too many to keep in mind; the next hint goes on from there.
const MOST_SHOWN: usize = 6;
/// So few are not worth a hint of their own.
const SHORT_TAIL: usize = 2;

#[derive(Clone)]
pub enum Aim {
    Finish,
    Place(usize),
    /// With the cells that it fills.
    Exchange(Vec<usize>),
    Balance,
}

#[derive(Clone, Default)]
pub struct Plan {
    pub turns: Vec<Turn>,
    /// Each with the count of turns up to its end.
    stages: Vec<(usize, Aim)>,
}

/// Each turn, and how many times in a row it is made.
pub fn runs(turns: &[Turn]) -> impl Iterator<Item = (Turn, usize)> {
    turns.chunk_by(|a, b| a == b).map(|run| (run[0], run.len()))
}

impl Plan {
    pub(super) fn push(&mut self, turns: Vec<Turn>, aim: Aim) {
        if !turns.is_empty() {
            self.turns.extend(turns);
            self.stages.push((self.turns.len(), aim));
        }
    }

    pub fn finishing(turns: Vec<Turn>) -> Self {
        Self { stages: vec![(turns.len(), Aim::Finish)], turns }
    }

    /// For a board that is won before the plan's end.
    pub fn cut(&mut self, count: usize) {
        if count < self.turns.len() {
            self.turns.truncate(count);
            self.stages.retain(|&(end, _)| end < count);
            self.stages.push((count, Aim::Finish));
        }
    }

    /// `moves` are the last of its turns. `order` words some turns and gives the target to click first, and `tile` says
    /// what a cell now holds.
    pub fn hint<M: Clone>(
        &self,
        (machine, grid): (&Machine, Grid),
        moves: &[M],
        order: impl FnOnce(&[Turn]) -> (Text, TargetId),
        tile: impl Fn(usize) -> String,
    ) -> Fallible<Hint<M>> {
        let made = self.turns.len() - moves.len();
        let (end, aim) = self.stages.iter().find(|&&(end, _)| end > made).ok_or("there is nothing left to do")?;
        let rest = &self.turns[made..*end];
        let most = if runs(rest).count() > MOST_SHOWN + SHORT_TAIL { MOST_SHOWN } else { usize::MAX };
        let shown: usize = runs(rest).take(most).map(|(_, count)| count).sum();
        let source = |home: usize| cell_of(machine.image(upright(home), &undoing(rest)));
        let journey = |&home: &usize| match source(home) {
            from if from == home => text!("{} back to {}", tile(from), grid.name(home)),
            from => text!("{} from {} to {}", tile(from), grid.name(from), grid.name(home)),
        };
        let (technique, homes, what): (_, &[usize], Text) = match aim {
            Aim::Finish => ("Finish", &[], "finishes the board".into()),
            Aim::Place(home) => {
                let others = if machine.ranks[*home] == 0 { "" } else { ", and keeps the tiles placed before it" };
                ("Next tile", std::slice::from_ref(home), text!("brings {}{others}", journey(home)))
            }
            Aim::Exchange(homes) if homes.is_empty() => {
                ("Three-cycle", &[], "completes an exchange of three tiles, so that the next can place them".into())
            }
            Aim::Exchange(homes) => {
                let journeys = all_of(homes.iter().map(journey));
                ("Three-cycle", homes, text!("completes an exchange of three tiles that brings {journeys}"))
            }
            Aim::Balance => {
                ("Parity", &[], "changes the parity, so that exchanges of three tiles can do the rest".into())
            }
        };
        let run =
            if shown < rest.len() { format!("begins a run of {} moves, which ", rest.len()) } else { String::new() };
        let (words, first) = order(&rest[..shown]);
        let mut text = text!("{words}: this {run}{what}.");
        if *end < self.turns.len() {
            text.push(format_args!(" The whole plan has {} to go.", counted(moves.len(), "move")));
        }
        let support = grid.names(homes.iter().flat_map(|&home| [source(home), home]));
        let hint = Hint::new(text, vec![first], moves[..shown].to_vec()).resting_on_others(support);
        Ok(hint.sketched(Sketch::of(Vec::new())).by(technique))
    }
}
