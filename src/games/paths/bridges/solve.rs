//! The solutions of a board, and the player's mistakes against one.

use kit::prelude::*;

use super::ladder::Sheet;
use super::params::LEVELS;
use super::rules::{Change, Move, Position};

impl Search for Position {
    /// Each span's bridges.
    type Filling = Vec<u8>;

    const LEVELS: &[&str] = LEVELS.names;

    fn solutions(&self, basis: Basis, job: &Job) -> Fallible<Tally<Vec<u8>>> {
        let sheet =
            if basis == Basis::Entries { Sheet::with_entries(self) } else { Sheet::new(&self.chart, &self.numbers) };
        Ok(sheet.search(4 * self.bridges.len(), job)?.map(|solved| solved.built))
    }

    /// Bridges come down before others go up, since Tatham's program cannot hold two that cross.
    fn solving_move(&self, filling: &Vec<u8>) -> Move {
        let (empty, built): (Vec<usize>, Vec<usize>) = (0..filling.len()).partition(|&span| filling[span] == 0);
        Parts::solving(empty.into_iter().chain(built).flat_map(|span| self.setting(span, filling[span])))
    }

    fn mistakes(&self, filling: &Vec<u8>) -> (Vec<TargetId>, Vec<Move>) {
        let is_wrong =
            |&span: &usize| self.bridges[span] > filling[span] || (self.is_barred(span) && filling[span] > 0);
        let wrong = (0..filling.len()).filter(is_wrong);
        let unbar = |span: usize| self.barred[span].then(|| Change::ToggleBar(self.chart.way(span)));
        let moves = wrong.clone().flat_map(|span| self.setting(span, 0).chain(unbar(span))).map(Parts::from);
        (wrong.map(|span| self.chart.span_name(span)).collect(), moves.collect())
    }

    /// Locks come first, as they hold their spans as they are.
    fn correction(&self, answer: &Answer<Vec<u8>>) -> Option<Hint<Move>> {
        let differs = |span: usize| self.bridges[span] != answer.filling[span];
        let locks = self.locked_islands().filter(|&island| self.chart.spans_of(island).any(differs));
        let (focus, moves): (Vec<_>, _) =
            locks.map(|one| (self.chart.name(one), Change::ToggleLock(one).into())).unzip();
        if focus.is_empty() {
            return answer.correction(self.mistakes(&answer.filling));
        }
        Some(Hint::new(text!("Unlock {} first: the bridges there are not yet right.", some_of(&focus)), focus, moves))
    }

    fn finishes(&self, level: usize) -> bool {
        Sheet::new(&self.chart, &self.numbers).climb(level)
    }
}
