//! The choice of method: a shortest solution if one is near, and otherwise one in stages.

use std::sync::OnceLock;

use kit::meeting::{Budget, Meeting, meet};
use kit::prelude::*;

use super::cycles::Cycles;
use super::machine::Machine;
use super::permutation::{Tile, Turn, undoing};
use super::plan::{Aim, Plan};
use super::routes::Routes;
use super::stages::{Staging, TOO_HARD};

pub const UNREACHABLE: &str = "this board has no solution: no moves can put its tiles in order";

/// In cells, over all the positions that the first search keeps.
const BRIEF_SEARCH: usize = 300_000;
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
        let (machine, mut plan) = (&self.machine, Plan::default());
        if !self.may_reach(tiles, goal) {
            return Err(UNREACHABLE.into());
        }
        let effects = Vec::from_iter(machine.each_turn().map(|(_, effect)| effect));
        let turn = |before: &[Tile], turn: usize, after: &mut [Tile]| {
            effects[turn].apply(before, after);
            true
        };
        let search =
            |kept| meet([&[tiles.into()], &[goal.into()]], effects.len(), turn, Budget { kept, looks: 0 }, job);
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
        plan.push([there, undoing(&back)].concat(), Aim::Finish);
        Ok(plan)
    }

    fn means(&self, job: &Job) -> Fallible<&(Routes, Option<Cycles>)> {
        if let Some(means) = self.means.get() {
            return Ok(means);
        }
        let means = (Routes::new(&self.machine, job)?, Cycles::new(&self.machine, job)?);
        Ok(self.means.get_or_init(|| means))
    }
}
