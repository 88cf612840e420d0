//! New boards: a random full grid, then as few givens as the level can do with or, in Killer, cages that need it.

use super::codec::description;
use super::fill::random_filling;
use super::jigsaw::random_blocks;
use super::params::{LEVELS, Params};
use super::rules::{Plan, cell_set, rectangles};
use crate::cage::{Cage, Operation};
use crate::prelude::*;

/// The grids to try, times the cells of each.
const MOST_WORK: usize = 1_000_000;
/// How often one grid's cages are cut again before another grid is tried.
const MOST_RECUTS: usize = 12;

fn cage(mut cells: Vec<usize>, solution: &[u8]) -> Cage {
    cells.sort_unstable();
    Cage { target: cells.iter().map(|&cell| u64::from(solution[cell])).sum(), operation: Operation::Sum, cells }
}

fn lacks(cells: &[usize], digit: u8, solution: &[u8]) -> bool {
    cells.iter().all(|&cell| solution[cell] != digit)
}

/// Cuts small cages, and cuts again where the level stalls. True once it finishes them.
fn cut_cages(plan: &mut Plan, solution: &[u8], random: &mut Random, job: &Job) -> Fallible<bool> {
    let mut kept = Vec::new();
    for _ in 0..MOST_RECUTS {
        let admits = |cells: &[usize], cell: usize| lacks(cells, solution[cell], solution);
        let Some(lists) = Regions::dominoes(plan.blocks.grid, kept, random, admits) else { break };
        plan.set_cages(lists.into_iter().map(|cells| cage(cells, solution)).collect());
        let mut sheet = Sheet::blank(&plan.shape);
        if finishes(plan, &mut sheet, plan.params.level, job)? {
            return Ok(true);
        }
        let settled = plan.cages.iter().filter(|cage| cage.cells.iter().all(|&cell| sheet.digits[cell] != 0));
        kept = settled.filter(|_| random.below(8) != 0).map(|cage| cage.cells.clone()).collect();
    }
    Ok(false)
}

/// Whether the board needs its level and, if it has cages, the remainder of some house.
fn is_hard_enough(plan: &Plan, givens: &[u8]) -> bool {
    let Params { level, killer, .. } = plan.params;
    let stalls = |plan: &Plan, level| is_beyond(plan, &mut Sheet::showing(&plan.shape, givens), level);
    (level == 0 || stalls(plan, level - 1)) && (!killer || stalls(&Plan { remainders: false, ..plan.clone() }, level))
}

/// Takes down random walls that the level can do without. True once that makes the board hard enough.
fn merge_cages(plan: &mut Plan, solution: &[u8], random: &mut Random, job: &Job) -> Fallible<bool> {
    let mut walls: Vec<[usize; 2]> = plan.shape.pairs().map(Into::into).collect();
    random.shuffle(&mut walls);
    let mut tried = Vec::new();
    for wall in walls {
        let [a, b] = wall.map(|cell| plan.cages.iter().position(|cage| cage.cells.contains(&cell)).unwrap_or(0));
        let (first, second) = (&plan.cages[a], &plan.cages[b]);
        let distinct = first.cells.iter().all(|&cell| lacks(&second.cells, solution[cell], solution));
        let both = cell_set(&first.cells) | cell_set(&second.cells);
        if !distinct || tried.contains(&both) {
            continue;
        }
        tried.push(both);
        let mut merged = plan.cages.clone();
        merged[a] = cage([&first.cells[..], &second.cells].concat(), solution);
        merged.swap_remove(b);
        let before = std::mem::take(&mut plan.cages);
        plan.set_cages(merged);
        if !finishes(plan, &mut Sheet::blank(&plan.shape), plan.params.level, job)? {
            plan.set_cages(before);
        } else if is_hard_enough(plan, &[]) {
            return Ok(true);
        }
    }
    Ok(false)
}

pub fn generate(params: &mut Params, random: &mut Random, job: &Job) -> Fallible<String> {
    let size = params.size();
    if size < 4 || (params.across, params.down) == (2, 2) {
        params.level = 0;
    }
    let (params, orbits, tries) = (*params, params.symmetry.orbits(size), MOST_WORK / (size * size).max(50));
    let mut orbits: Vec<Fact<()>> = orbits.iter().map(|cells| Fact::Givens(cells)).collect();
    for _ in 0..tries {
        let blocks = if params.is_jigsaw() { random_blocks(size, random) } else { rectangles(params) };
        let mut plan = Plan::new(params, blocks);
        let Some(solution) = random_filling(&plan, random, job)? else { continue };
        if params.killer {
            if cut_cages(&mut plan, &solution, random, job)?
                && (is_hard_enough(&plan, &[]) || merge_cages(&mut plan, &solution, random, job)?)
            {
                return Ok(description(&plan, &vec![0; solution.len()]));
            }
        } else {
            random.shuffle(&mut orbits);
            let (_, givens) = thin_board(&plan, |_, ()| {}, &orbits, &solution, params.level, job)?;
            if is_hard_enough(&plan, &givens) {
                return Ok(description(&plan, &givens));
            }
        }
    }
    Err(LEVELS.none_found(params.level, tries))
}
