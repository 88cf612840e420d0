//! The choice of method: a shortest solution if one is near, and otherwise one in stages.

use std::sync::OnceLock;

use kit::meeting::{Budget, Meeting, meet};
use kit::prelude::*;

use super::cycles::Cycles;
use super::machine::Machine;
use super::permutation::{Tile, Turn, undoing};
use super::plan::Plan;
use super::routes::Routes;
use super::stages::{Staging, TOO_HARD};

pub const UNREACHABLE: &str = "this board has no solution: no moves can put its tiles in order";

/// In cells, over all the positions that the first search keeps.
const BRIEF_SEARCH: usize = 300_000;
/// Likewise, over the positions that are all the same number of turns away.
const EVERY_WAY: usize = 200_000;
/// Only boards of up to this many cells can lack cycles. `FULL_SEARCH` positions join any two that moves can join.
const MOST_CELLS_WITHOUT_CYCLES: usize = 12;
const FULL_SEARCH: usize = 2_000_000;

/// A machine, with the sequences that are worked out when it is first solved.
pub struct Sorter {
    pub machine: Machine,
    means: OnceLock<(Routes, Option<Cycles>)>,
}

impl Sorter {
    pub fn new(machine: Machine) -> Self {
        Self { machine, means: OnceLock::new() }
    }

    /// False is a proof. So is true, except on the few boards without cycles.
    pub fn may_reach(&self, tiles: &[Tile], goal: &[Tile]) -> bool {
        self.machine.balancing(tiles, goal).is_some()
    }

    pub fn plan(&self, tiles: &[Tile], goal: &[Tile], job: &Job) -> Fallible<Plan> {
        let (machine, plan) = (&self.machine, Plan::default());
        if !self.may_reach(tiles, goal) {
            return Err(UNREACHABLE.into());
        }
        let effects = Vec::from_iter(machine.each_turn().map(|(_, effect)| effect));
        let turn = |before: &[Tile], turn: usize, after: &mut [Tile]| {
            effects[turn].apply(before, after);
            true
        };
        // Enough to join any two positions that are four turns apart.
        let two_turns = (effects.len() + 1).pow(2);
        let search = |kept: usize| {
            meet(
                [&[tiles.into()], &[goal.into()]],
                effects.len(),
                turn,
                Budget { kept: kept.max(two_turns), looks: 2 * two_turns },
                job,
            )
        };
        let mut meeting = search(BRIEF_SEARCH / machine.area)?;
        if matches!(meeting, Meeting::TooFar) {
            match self.means(job)? {
                (routes, Some(cycles)) => {
                    return Staging { machine, routes, cycles, goal, tiles: tiles.to_vec(), plan, job }.run();
                }
                _ if machine.area > MOST_CELLS_WITHOUT_CYCLES => return Err(TOO_HARD.into()),
                _ => meeting = search(FULL_SEARCH)?,
            }
        }
        let Meeting::Met(ways) = meeting else { return Err(UNREACHABLE.into()) };
        let [there, back] = ways.map(|way| Vec::from_iter(way.moves.into_iter().map(|turn| turn as Turn)));
        Ok(Plan::finishing([there, undoing(&back)].concat()))
    }

    /// The fewest turns to any tiles that win, if so few do that every way can be tried.
    pub fn nearest_win(&self, tiles: &[Tile], wins: impl Fn(&[Tile]) -> bool, job: &Job) -> Fallible<Option<Plan>> {
        let mut ways = vec![(Vec::new(), tiles.to_vec())];
        while (1..=EVERY_WAY).contains(&(ways.len() * self.machine.each_turn().count() * tiles.len())) {
            for (turns, tiles) in std::mem::take(&mut ways) {
                job.check()?;
                for (turn, effect) in self.machine.each_turn() {
                    let (turns, tiles) = ([&turns[..], &[turn]].concat(), effect.applied(&tiles));
                    if wins(&tiles) {
                        return Ok(Some(Plan::finishing(turns)));
                    }
                    ways.push((turns, tiles));
                }
            }
        }
        Ok(None)
    }

    fn means(&self, job: &Job) -> Fallible<&(Routes, Option<Cycles>)> {
        if let Some(means) = self.means.get() {
            return Ok(means);
        }
        let means = (Routes::new(&self.machine, job)?, Cycles::new(&self.machine, job)?);
        Ok(self.means.get_or_init(|| means))
    }
}
