//! New boards: a random tree, rewired wherever the ladder stalls, and then jumbled.

use kit::bits::pick;
use kit::prelude::*;

use super::codec::description;
use super::ladder::Sheet;
use super::params::Params;
use super::rules::{Arms, DOWN, Plan, RIGHT, has, opposite, sides, turned};

const MOST_ROUNDS: usize = 5_000;
/// A tree that is still not settled after this many rounds is grown afresh.
const ROUNDS_PER_TREE: usize = 100;
/// A patch where the ladder stalls is rewired once, and once more for every so many of its tiles.
const TILES_PER_REWIRING: usize = 24;

/// A tile never gets a fourth arm, since it would have nothing to turn for.
fn has_room(arms: Arms) -> bool {
    arms.count_ones() < 3
}

fn toggle_link(plan: &Plan, tiles: &mut [Arms], cell: usize, side: usize) {
    tiles[cell] ^= 1 << side;
    tiles[plan.next[cell][side]] ^= 1 << opposite(side);
}

/// It may leave tiles out, though hardly ever.
fn grow(plan: &Plan, random: &mut Random) -> Vec<Arms> {
    let mut tiles = vec![0; plan.grid.area()];
    let exits = |cell: usize| sides(15 & !plan.walls[cell]).map(move |side| (cell, side));
    let mut frontier: Vec<_> = exits(plan.grid.middle()).collect();
    while !frontier.is_empty() {
        let (cell, side) = frontier.swap_remove(random.below(frontier.len()));
        let next = plan.next[cell][side];
        if tiles[next] == 0 && has_room(tiles[cell]) {
            toggle_link(plan, &mut tiles, cell, side);
            frontier.extend(exits(next).filter(|&(_, side)| tiles[plan.next[next][side]] == 0));
        }
    }
    tiles
}

/// The links of the tree's path between two tiles.
fn path(plan: &Plan, tiles: &[Arms], from: usize, to: usize) -> Vec<(usize, usize)> {
    // Each entry is a tile, the side that leads back, and the entry to which it leads.
    let (mut reached, mut index) = (vec![(from, 4, 0)], 0);
    while reached[index].0 != to {
        let (cell, back, _) = reached[index];
        let onward = sides(tiles[cell] & !(1 << back));
        reached.extend(onward.map(|side| (plan.next[cell][side], opposite(side), index)));
        index += 1;
    }
    let steps = std::iter::successors(Some(reached[index]), |&(.., earlier)| Some(reached[earlier]));
    steps.take_while(|&(cell, ..)| cell != from).map(|(cell, back, _)| (cell, back)).collect()
}

/// Gives the tile a new link, and cuts the loop that this makes.
fn rewire(plan: &Plan, tiles: &mut [Arms], cell: usize, random: &mut Random) {
    let free = 15 & !tiles[cell] & !plan.walls[cell];
    if free == 0 {
        return;
    }
    let side = pick(free.into(), random);
    let ends = [cell, plan.next[cell][side]];
    let mut cuts = path(plan, tiles, ends[0], ends[1]);
    cuts.retain(|&(at, side)| ends.iter().all(|&end| has_room(tiles[end]) || end == at || end == plan.next[at][side]));
    if !cuts.is_empty() {
        let (at, cut) = cuts[random.below(cuts.len())];
        toggle_link(plan, tiles, at, cut);
        toggle_link(plan, tiles, cell, side);
    }
}

fn rewire_patches(plan: &Plan, tiles: &mut [Arms], mut stalled: Sheet, random: &mut Random) {
    let mut patches = UnionFind::new(tiles.len());
    for &cell in &stalled.open {
        for next in plan.next[cell].into_iter().filter(|&next| !stalled.ways[next].is_power_of_two()) {
            patches.join(cell, next);
        }
    }
    random.shuffle(&mut stalled.open);
    let mut seen = vec![0usize; tiles.len()];
    for cell in stalled.open {
        let seen = &mut seen[patches.root(cell)];
        if seen.is_multiple_of(TILES_PER_REWIRING) {
            rewire(plan, tiles, cell, random);
        }
        *seen += 1;
    }
}

fn network(plan: &Plan, unique: bool, random: &mut Random, job: &Job) -> Fallible<Vec<Arms>> {
    let mut tiles = Vec::new();
    for round in 0..MOST_ROUNDS {
        job.check()?;
        if round % ROUNDS_PER_TREE == 0 || tiles.contains(&0) {
            tiles = grow(plan, random);
        }
        if tiles.contains(&0) {
            continue;
        }
        let mut sheet = Sheet::new(plan, &tiles);
        if !unique || sheet.climb(|_, _| {}) == Ok(true) {
            return Ok(tiles);
        }
        rewire_patches(plan, &mut tiles, sheet, random);
    }
    Err(error!("no board of this kind with one solution turned up in {MOST_ROUNDS} tries; choose another size"))
}

/// A board starts neither solved nor with a broken rule.
fn jumbled(plan: &Plan, mut tiles: Vec<Arms>, random: &mut Random) -> Fallible<Vec<Arms>> {
    let mut loose: Vec<usize> = (0..tiles.len()).collect();
    for _ in 0..MOST_ROUNDS {
        loose.iter().for_each(|&cell| tiles[cell] = turned(tiles[cell], random.below(4) as u8));
        loose = plan.loops(&tiles).into_iter().flatten().map(|(cell, _)| cell).collect();
        if plan.is_solved(&tiles) {
            loose.extend(0..tiles.len());
        } else if loose.is_empty() {
            return Ok(tiles);
        }
    }
    Err(error!("the tiles could not be jumbled in {MOST_ROUNDS} tries"))
}

pub fn generate(params: &mut Params, random: &mut Random, job: &Job) -> Fallible<String> {
    let Params { grid, wraps, unique, .. } = *params;
    if wraps && unique && (grid.width == 2 || grid.height == 2) {
        return Err(error!("a wrapping board with a side of 2 never has just one solution; add a to allow several"));
    }
    let plan = Plan::new(grid, wraps);
    let solution = network(&plan, unique, random, job)?;
    let tiles = jumbled(&plan, solution.clone(), random)?;
    // Walls come last, so that a seed gives the same tiles with any number of them.
    let mut gaps: Vec<_> = (0..grid.area()).flat_map(|cell| [(cell, RIGHT), (cell, DOWN)]).collect();
    gaps.retain(|&(cell, side)| params.barriers > 0.0 && !has(solution[cell] | plan.walls[cell], side));
    random.shuffle(&mut gaps);
    gaps.truncate((params.barriers * gaps.len() as f32) as usize);
    let mut barriers = vec![0; grid.area()];
    gaps.into_iter().for_each(|(cell, side)| barriers[cell] |= 1 << side);
    Ok(description(&tiles, &barriers))
}
