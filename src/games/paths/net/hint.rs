//! The next tile that can be locked, and why. Only locked tiles count as the player's entries.

use base::error::Fallible;
use engine::{Hint, Job};
use kit::phrases::{all_of, some_of};
use kit::{Answer, Guessing};

use super::codec::{fixing, locking, quarters_to};
use super::ladder::{Objection, Solver, answer, each_way};
use super::rules::{Arms, DOWN, LEFT, Position, RIGHT, SIDE_NAMES, UP, has};

/// How many tiles are tried in the search for a short trial.
const MOST_TRIALS: usize = 200;

fn pointing(arms: Arms) -> String {
    all_of([UP, DOWN, LEFT, RIGHT].into_iter().filter(|&side| has(arms, side)).map(|side| SIDE_NAMES[side]))
}

/// `claim` says how the tile lies, and why.
fn step(position: &Position, cell: usize, arms: Arms, claim: &str, support: Vec<usize>) -> Hint {
    let action =
        ["It already does, so", "Turn it anticlockwise and", "Give it a half turn and", "Turn it clockwise and"];
    let (grid, action) = (position.plan.grid, action[usize::from(quarters_to(position.tiles[cell], arms))]);
    Hint {
        text: format!("{} {claim}. {action} lock it.", grid.name(cell)),
        focus: vec![grid.name(cell)],
        support: grid.names(support),
        moves: fixing(position, cell, arms).collect(),
    }
}

fn deduction(position: &Position, cell: usize, arms: Arms, objections: &[Objection]) -> Hint {
    let plan = &position.plan;
    let (mut walls, mut reasons, mut support) = (Vec::new(), Vec::new(), Vec::new());
    for &objection in objections {
        let reason = match objection {
            Objection::Shut(side) if has(plan.walls[cell], side) => {
                let place = ["on its right", "above it", "on its left", "below it"][side];
                walls.extend(Some(place).filter(|place| !walls.contains(place)));
                continue;
            }
            Objection::Shut(side) | Objection::Missed(side) => {
                let next = plan.next[cell][side];
                let fact = match (objection, position.locked[next]) {
                    (Objection::Shut(_), true) => "is locked away from it",
                    (Objection::Shut(_), false) => "has no way left to point at it",
                    (_, true) => "is locked pointing at it",
                    (_, false) => "points at it in every way that it can still lie",
                };
                support.push(next);
                format!("{} {fact}", plan.grid.name(next))
            }
            Objection::Loop => "another way would close a loop".to_owned(),
            Objection::CutOff(2) => "pointing at another end would cut the two off".to_owned(),
            Objection::CutOff(_) => "another way would cut a group of tiles off from the rest".to_owned(),
        };
        reasons.extend(Some(reason).filter(|reason| !reasons.contains(reason)));
    }
    if !walls.is_empty() {
        let count = if walls.len() == 1 { "is a wall" } else { "are walls" };
        reasons.insert(0, format!("there {count} {}", all_of(walls)));
    }
    step(position, cell, arms, &format!("must point {}: {}", pointing(arms), reasons.join("; ")), support)
}

/// Climbs a round at a time, so that the tile found rests on the shortest reasoning.
fn next_deduction(position: &Position, solver: &mut Solver, job: &Job) -> Fallible<Option<Hint>> {
    let (locked, free): (Vec<usize>, Vec<usize>) = (0..position.tiles.len()).partition(|&cell| position.locked[cell]);
    for cell in locked {
        solver.pass_on(cell);
    }
    let mut objections = vec![Vec::new(); position.tiles.len()];
    loop {
        job.check()?;
        for &cell in &free {
            for arms in each_way(solver.ways[cell]) {
                if let Some(objection) = solver.objection(cell, arms) {
                    objections[cell].push(objection);
                    solver.assume((cell, arms), false);
                }
            }
        }
        // A blank or a cross is decided without any objection, and needs no hint.
        let decided = free.iter().filter(|&&cell| solver.ways[cell].is_power_of_two() && !objections[cell].is_empty());
        let decided = decided.flat_map(|&cell| each_way(solver.ways[cell]).map(move |arms| (cell, arms)));
        if let Some((cell, arms)) = decided.min_by_key(|&(cell, arms)| position.tiles[cell] == arms) {
            return Ok(Some(deduction(position, cell, arms, &objections[cell])));
        }
        if free.iter().filter(|&&cell| solver.pass_on(cell)).count() == 0 {
            return Ok(None);
        }
    }
}

fn trial(position: &Position, solver: &Solver, solution: &[Arms], cell: usize) -> Option<Hint> {
    let (mut faults, mut support) = (Vec::new(), Vec::new());
    for arms in each_way(solver.ways[cell]).filter(|&arms| arms != solution[cell]) {
        let mut tried = solver.clone();
        tried.assume((cell, arms), true);
        let stuck = tried.climb().err()?;
        faults.push(format!(
            "pointing {} would in the end leave {} no way to lie",
            pointing(arms),
            position.plan.grid.name(stuck)
        ));
        support.push(stuck);
    }
    let claim = format!("must point {}: {}", pointing(solution[cell]), faults.join("; "));
    Some(step(position, cell, solution[cell], &claim, support))
}

fn correction(position: &Position, answer: &Answer<Vec<Arms>>) -> Option<Hint> {
    let grid = position.plan.grid;
    let is_wrong = |&cell: &usize| position.locked[cell] && position.tiles[cell] != answer.filling[cell];
    let wrong: Vec<usize> = (0..grid.area()).filter(is_wrong).collect();
    let focus = grid.names(wrong.iter().copied());
    let names = some_of(focus.iter().cloned());
    let text = match wrong.len() {
        0 => return None,
        _ if !answer.unique => format!("Your locks lead to no solution that can be found. Unlock {names} first."),
        1 => format!("{names} is locked the wrong way, so unlock it first."),
        _ => format!("{names} are locked the wrong way, so unlock them first."),
    };
    Some(Hint { text, focus, support: Vec::new(), moves: wrong.into_iter().map(|cell| locking(grid, cell)).collect() })
}

pub fn hint(position: &Position, job: &Job) -> Fallible<Hint> {
    let answer = answer(position, job)?;
    if let Some(hint) = correction(position, &answer) {
        return Ok(hint);
    }
    let mut solver = Solver::with_locks(position);
    if let Some(hint) = next_deduction(position, &mut solver, job)? {
        return Ok(hint);
    }
    solver.settle();
    for &cell in solver.open.iter().take(MOST_TRIALS) {
        job.check()?;
        if let Some(hint) = trial(position, &solver, &answer.filling, cell) {
            return Ok(hint);
        }
    }
    let (cell, _) = solver.question().ok_or("no tile is left to turn")?;
    let (arms, way) = (answer.filling[cell], pointing(answer.filling[cell]));
    let claim = if answer.forced {
        format!("must point {way}: any other way calls for more guesses, and every line of them fails")
    } else {
        format!("can point {way}: no deduction settles it, as the board seems to have several solutions")
    };
    Ok(step(position, cell, arms, &claim, Vec::new()))
}
