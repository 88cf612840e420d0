//! New boards: random walls and lamps, mended where the ladder stalls, then as few numbers as the level allows.

use kit::prelude::*;

use super::codec::description;
use super::ladder::Sheet;
use super::params::{EASY, HARD, LEVELS, Params, Symmetry, TRICKY};
use super::rules::{Clues, Plan};

const MOST_TRIES: usize = 6_000;
/// After this many tries, any share of walls will do.
const FUSSY_TRIES: usize = 1_000;
/// The lamps are dealt this many times before more walls are built.
const DEALS_PER_PLAN: usize = 4;
/// One wall is built for every so many cells that the ladder leaves dark.
const DARK_CELLS_PER_WALL: usize = 100;

#[derive(Clone)]
struct Graded<'a>(Sheet<'a>, usize);

impl Thinning for Graded<'_> {
    type Clue = (usize, u8);

    fn enter(&mut self, &(wall, number): &(usize, u8)) {
        self.0.add_clue(wall, number);
    }

    fn advance(&mut self, _: &Job) -> Fallible<bool> {
        Ok(self.0.climb(self.1) == Ok(true))
    }

    fn finish(self, _: &Job) -> Fallible<bool> {
        Ok(self.1 == HARD && self.0.finishes(HARD))
    }
}

/// Builds a wall and its images, and counts the new ones.
fn build(params: Params, walls: &mut [bool], cell: usize) -> usize {
    let images = params.symmetry.images(params.grid, cell).into_iter();
    images.filter(|&image| !std::mem::replace(&mut walls[image], true)).count()
}

fn random_walls(params: Params, percent: usize, random: &mut Random) -> Vec<bool> {
    let area = params.grid.area();
    let (mut walls, mut built) = (vec![false; area], 0);
    // Walls that come four at a time would overshoot.
    let slack = usize::from(matches!(params.symmetry, Symmetry::TwoMirrors | Symmetry::QuarterTurn));
    while built + slack < area * percent / 100 {
        built += build(params, &mut walls, random.below(area));
    }
    walls
}

/// Keeps those lamps and lights the rest. Cells beside walls come first, since numbers can tell of them.
fn deal_lamps(plan: &Plan, kept: &[bool], random: &mut Random) -> Vec<bool> {
    let mut sheet = Sheet::new(plan, &[]);
    plan.whites().filter(|&cell| kept[cell]).for_each(|cell| sheet.place(cell));
    let mut order: Vec<usize> = plan.whites().filter(|&cell| sheet.free[cell]).collect();
    random.shuffle(&mut order);
    for walled_only in [true, false] {
        for &cell in &order {
            if sheet.free[cell] && (!walled_only || plan.beside(cell).next().is_some()) {
                sheet.place(cell);
            }
        }
    }
    sheet.lamps
}

/// A board that the level finishes with every wall numbered. New walls take dark cells, so it comes to an end.
fn numbered_board(params: Params, walls: Vec<bool>, random: &mut Random, job: &Job) -> Fallible<Clues> {
    let (mut plan, mut kept) = (Plan::new(params.grid, walls), vec![false; params.grid.area()]);
    loop {
        let mut dark = Vec::new();
        for _ in 0..DEALS_PER_PLAN {
            job.check()?;
            let lamps = deal_lamps(&plan, &kept, random);
            let number = |cell: usize| plan.walls[cell].then(|| plan.beside(cell).filter(|&c| lamps[c]).count() as u8);
            let numbers: Vec<Option<u8>> = (0..lamps.len()).map(number).collect();
            let mut sheet = Sheet::new(&plan, &numbers);
            if sheet.climb(params.level.min(TRICKY)) == Ok(true) {
                return Ok(Clues { plan, numbers });
            }
            (kept, dark) = (sheet.lamps, sheet.dark);
        }
        let mut walls = plan.walls;
        for _ in 0..=dark.len() / DARK_CELLS_PER_WALL {
            build(params, &mut walls, dark[random.below(dark.len())]);
        }
        plan = Plan::new(params.grid, walls);
    }
}

pub fn generate(&mut params: &mut Params, random: &mut Random, job: &Job) -> Fallible<String> {
    let mut percent = params.black_percent;
    for attempt in 1..=MOST_TRIES {
        // Too many walls leave no room for a puzzle, so their share gives way.
        percent -= usize::from(percent > 20 && attempt % 4 == 0);
        let walls = random_walls(params, if attempt > FUSSY_TRIES { random.below(50) } else { percent }, random);
        let Clues { plan, mut numbers } = numbered_board(params, walls, random, job)?;
        let mut clues: Vec<(usize, u8)> = (0..numbers.len()).filter_map(|c| Some((c, numbers[c].take()?))).collect();
        random.shuffle(&mut clues);
        for &(wall, number) in thin(Graded(Sheet::new(&plan, &[]), params.level), &clues, job)? {
            numbers[wall] = Some(number);
        }
        let too_easy = params.level > EASY && Sheet::new(&plan, &numbers).finishes(params.level - 1);
        if !too_easy && plan.whites().next().is_some() {
            return Ok(description(&plan, &numbers));
        }
    }
    Err(LEVELS.none_found(params.level, MOST_TRIES))
}
