//! New boards: islands grown from one another, with bridges recounted until the board needs just its level.

use kit::prelude::*;

use super::codec::description;
use super::ladder::Sheet;
use super::params::{EASY, LEVELS, MEDIUM, Params};
use super::rules::{Archipelago, Limits};

/// The tries, times the cells of the board, come to no more than this.
const MOST_WORK: usize = 5_000_000;
/// For this many tries, islands must reach all four edges.
const FUSSY_TRIES: usize = 300;
/// Growth ends after this many failures in a row, and one more for each island.
const MOST_FAILURES: usize = 40;
/// A chart's bridges are recounted this often, and once more for every few islands.
const RECOUNTS: usize = 6;

#[derive(Clone, Copy, PartialEq)]
enum Ground {
    Water,
    /// Water beside an island, where no other may stand.
    Shore,
    Bridged,
    Island,
}

struct Growth {
    params: Params,
    ground: Vec<Ground>,
    islands: Vec<usize>,
    /// Each bridge's starting cell and direction.
    links: Vec<(usize, Direction)>,
}

impl Growth {
    fn raise(&mut self, cell: usize) {
        self.ground[cell] = Ground::Island;
        self.islands.push(cell);
        for beside in self.params.grid.neighbours(cell) {
            if self.ground[beside] == Ground::Water {
                self.ground[beside] = Ground::Shore;
            }
        }
    }

    /// Tries a bridge from some island; true if it led to a new one.
    fn extend(&mut self, random: &mut Random) -> bool {
        let Params { grid, limits, expansion, .. } = self.params;
        let (from, direction) = (self.islands[random.below(self.islands.len())], Direction::ALL[random.below(4)]);
        let ray = std::iter::successors(grid.step(from, direction), |&cell| grid.step(cell, direction));
        let open = ray.clone().take_while(|&cell| matches!(self.ground[cell], Ground::Water | Ground::Shore));
        let mut sites = open.clone().filter(|&cell| self.ground[cell] == Ground::Water);
        let far = random.below(100) < expansion;
        let facing = || ray.clone().nth(open.clone().count()).filter(|&cell| self.ground[cell] == Ground::Island);
        let to = if far {
            facing().filter(|_| limits.loops).or_else(|| sites.last())
        } else {
            sites.nth(random.below(sites.clone().count()))
        };
        let Some(to) = to else { return false };
        ray.take_while(|&cell| cell != to).for_each(|cell| self.ground[cell] = Ground::Bridged);
        self.links.push((from, direction));
        let is_new = self.ground[to] != Ground::Island;
        if is_new {
            self.raise(to);
        }
        is_new
    }

    fn new(params: Params, random: &mut Random) -> Self {
        let area = params.grid.area();
        let mut growth = Self { params, ground: vec![Ground::Water; area], islands: Vec::new(), links: Vec::new() };
        growth.raise(random.below(area));
        let (wanted, mut failures) = ((area * params.island_percent / 100).max(3), 0);
        while growth.islands.len() < wanted && failures < MOST_FAILURES + growth.islands.len() {
            failures = if growth.extend(random) { 0 } else { failures + 1 };
        }
        growth
    }

    fn reaches_every_edge(&self) -> bool {
        let reaches = |direction| self.islands.iter().any(|&cell| self.params.grid.step(cell, direction).is_none());
        Direction::ALL.into_iter().all(reaches)
    }

    /// With one bridge on each link.
    fn chart(mut self) -> (Archipelago, Vec<u8>) {
        self.islands.sort_unstable();
        let chart = Archipelago::new(self.params.grid, self.params.limits, self.islands.into_iter());
        let mut bridges = vec![0; chart.spans.len()];
        let span =
            |&(cell, direction): &(usize, Direction)| chart.islands[chart.island_at(cell)?].spans[direction as usize];
        self.links.iter().filter_map(span).for_each(|span| bridges[span] = 1);
        (chart, bridges)
    }
}

/// The description of those islands with numbers that need just the level, if some turn up.
fn numbered(growth: Growth, level: usize, random: &mut Random, job: &Job) -> Fallible<Option<String>> {
    let (chart, mut bridges) = growth.chart();
    let mut stalled: Option<Sheet> = None;
    let has_choices = chart.limits.most > 1 || chart.limits.loops;
    for _ in 0..if has_choices { RECOUNTS + chart.islands.len() / 4 } else { 1 } {
        job.check()?;
        for span in (0..bridges.len()).filter(|&span| stalled.as_ref().is_none_or(|sheet| sheet.room(span) > 0)) {
            let may_add = || stalled.is_some() && chart.limits.loops && !chart.is_crossed(&bridges, span);
            if bridges[span] > 0 || (may_add() && random.below(8) == 0) {
                bridges[span] = 1 + random.below(chart.limits.most.into()) as u8;
            }
        }
        let numbers: Vec<u8> = (0..chart.islands.len()).map(|island| chart.total(&bridges, island)).collect();
        let mut sheet = Sheet::new(&chart, &numbers);
        let too_easy = level > EASY && sheet.climb(level - 1);
        if !too_easy && sheet.climb(level) {
            return Ok(Some(description(&chart, &numbers)));
        }
        stalled = (!too_easy).then_some(sheet);
    }
    Ok(None)
}

pub fn generate(params: &mut Params, random: &mut Random, job: &Job) -> Fallible<String> {
    // With single bridges and no loops to avoid, Medium deduces nothing that Easy does not.
    if params.level == MEDIUM && params.limits == (Limits { most: 1, loops: true }) {
        params.level = EASY;
    }
    let tries = MOST_WORK / params.grid.area().max(100);
    for attempt in 0..tries {
        job.check()?;
        let growth = Growth::new(*params, random);
        if growth.islands.len() < 3 || (attempt < FUSSY_TRIES && !growth.reaches_every_edge()) {
            continue;
        }
        if let Some(description) = numbered(growth, params.level, random, job)? {
            return Ok(description);
        }
    }
    Err(LEVELS.none_found(params.level, tries))
}
