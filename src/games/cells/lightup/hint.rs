//! The next step of the ladder, put into words.

use base::error::Fallible;
use engine::{Hint, Job};
use kit::phrases::{all_of, trial};
use kit::{Answer, Guessing};

use super::codec::toggling;
use super::ladder::{EASY, Fault, Solver, Step, TRICKY, answer};
use super::rules::{Entry, Position};

/// How many cells are tried in the search for a short trial.
const MOST_TRIALS: usize = 300;

fn entering(position: &Position, cells: &[usize], entry: Entry, text: String, support: &[usize]) -> Hint {
    let grid = position.plan().grid;
    Hint {
        text,
        focus: grid.names(cells.iter().copied()),
        support: grid.names(support.iter().copied()),
        moves: cells.iter().map(|&cell| toggling(grid, cell, entry)).collect(),
    }
}

fn clue(position: &Position, wall: usize) -> String {
    format!("the {} at {}", position.clues.numbers[wall].unwrap_or(0), position.plan().grid.name(wall))
}

/// The fault in words, and its place.
fn fault_text(position: &Position, fault: Fault) -> (String, usize) {
    match fault {
        Fault::Dark(cell) => (format!("nothing could light {}", position.plan().grid.name(cell)), cell),
        Fault::TooFew(wall) => (format!("{} could not get enough lamps", clue(position, wall)), wall),
        Fault::TooMany(wall) => (format!("{} would have too many lamps", clue(position, wall)), wall),
    }
}

fn deduction(position: &Position, solver: &Solver, step: Step) -> Hint {
    let (plan, grid) = (position.plan(), position.plan().grid);
    match step {
        Step::Needs(wall) | Step::Full(wall) => {
            let cells: Vec<usize> = solver.free_beside(wall).collect();
            let (names, clue) = (all_of(grid.names(cells.iter().copied())), clue(position, wall));
            let lamps = if cells.len() == 1 { "a lamp" } else { "lamps" };
            let (entry, text) = match (step, position.clues.numbers[wall]) {
                (Step::Needs(_), _) => {
                    (Entry::Lamp, format!("{names} must hold {lamps}: {clue} has no other way to get enough."))
                }
                (_, Some(0)) => (Entry::Mark, format!("{names} cannot hold {lamps}: {clue} allows none.")),
                _ => (Entry::Mark, format!("{names} cannot hold {lamps}: {clue} has enough already.")),
            };
            entering(position, &cells, entry, text, &[wall])
        }
        Step::OnlyLight { dark, lamp } => {
            let (lit, support) = if dark == lamp { ("it".to_owned(), None) } else { (grid.name(dark), Some(dark)) };
            let text = format!("{} must hold a lamp: no other cell is left that could light {lit}.", grid.name(lamp));
            entering(position, &[lamp], Entry::Lamp, text, support.as_slice())
        }
        Step::Spoils(cell, fault) => {
            let (outcome, place) = fault_text(position, fault);
            let mut tried = solver.clone();
            tried.place(cell);
            let filled = plan.beside(cell).filter(|&wall| position.clues.numbers[wall].is_some());
            let filled: Vec<usize> = filled.filter(|&wall| tried.count(wall) == Ok(Some(Step::Full(wall)))).collect();
            let is_struck = |&c: &usize| !tried.free[c] || plan.beside(c).any(|wall| filled.contains(&wall));
            let mut lost: Vec<usize> = match fault {
                Fault::Dark(dark) => plan.seen_from(dark).chain([dark]).collect(),
                _ => plan.beside(place).collect(),
            };
            lost.retain(|c| *c != cell && solver.free[*c] && is_struck(c));
            let (name, names) = (grid.name(cell), all_of(grid.names(lost.iter().copied())));
            let text = format!("{name} cannot hold a lamp: that would rule out {names}, and then {outcome}.");
            lost.push(place);
            entering(position, &[cell], Entry::Mark, text, &lost)
        }
    }
}

/// Lamps come before marks, since they get further.
fn next_step(solver: &mut Solver) -> Option<Step> {
    let counts = solver.unfinished.iter().filter_map(|&wall| solver.count(wall).ok()?);
    let lights = solver.dark.iter().filter_map(|&cell| solver.only_light(cell).ok()?);
    counts.chain(lights).min_by_key(|step| matches!(step, Step::Full(_))).or_else(|| {
        let mut struck = Vec::new();
        (0..solver.free.len()).find_map(|cell| solver.free[cell].then(|| solver.spoils(cell, &mut struck))?)
    })
}

/// The wrong choice for a cell that breaks a rule after the fewest forced lamps.
fn shortest_trial(position: &Position, solver: &Solver, solution: &[bool], job: &Job) -> Fallible<Option<Hint>> {
    let grid = position.plan().grid;
    for level in [EASY, TRICKY] {
        let mut failures = Vec::new();
        for cell in (0..grid.area()).filter(|&cell| solver.free[cell]).take(MOST_TRIALS) {
            job.check()?;
            let mut tried = solver.clone();
            tried.assume(cell, !solution[cell]);
            if let Err(fault) = tried.climb(level) {
                let forced = (0..grid.area()).filter(|&c| c != cell && tried.lamps[c] && !solver.lamps[c]);
                failures.push((cell, fault, forced.collect::<Vec<_>>()));
            }
        }
        if let Some((cell, fault, mut forced)) = failures.into_iter().min_by_key(|(.., forced)| forced.len()) {
            let (outcome, place) = fault_text(position, fault);
            let lamps = forced.iter().map(|&lamp| format!("a lamp at {}", grid.name(lamp))).collect();
            let why = if forced.is_empty() {
                format!("trying it rules out more cells until {outcome}")
            } else {
                trial(lamps, &outcome)
            };
            let (entry, claim) = if solution[cell] {
                (Entry::Lamp, "cannot go without a lamp")
            } else {
                (Entry::Mark, "cannot hold a lamp")
            };
            forced.push(place);
            return Ok(Some(entering(
                position,
                &[cell],
                entry,
                format!("{} {claim}: {why}.", grid.name(cell)),
                &forced,
            )));
        }
    }
    Ok(None)
}

fn correction(position: &Position, answer: &Answer<Vec<bool>>) -> Option<Hint> {
    let (grid, entries) = (position.plan().grid, position.entries());
    let is_wrong = |&cell: &usize| entries[cell] == if answer.filling[cell] { Entry::Mark } else { Entry::Lamp };
    let wrong: Vec<usize> = (0..grid.area()).filter(is_wrong).collect();
    let focus = grid.names(wrong.iter().copied());
    let moves = wrong.iter().map(|&cell| toggling(grid, cell, entries[cell])).collect();
    (!wrong.is_empty()).then(|| Hint { text: answer.correction(&focus), focus, support: Vec::new(), moves })
}

pub fn hint(position: &Position, job: &Job) -> Fallible<Hint> {
    let answer = answer(position, job)?;
    if let Some(hint) = correction(position, &answer) {
        return Ok(hint);
    }
    let mut solver = Solver::with_entries(position).ok_or("two lamps light each other")?;
    if let Some(step) = next_step(&mut solver) {
        return Ok(deduction(position, &solver, step));
    }
    if let Some(hint) = shortest_trial(position, &solver, &answer.filling, job)? {
        return Ok(hint);
    }
    let lamp = position.plan().whites().find(|&cell| solver.free[cell] && answer.filling[cell]);
    let lamp = lamp.ok_or("no lamp is left to place")?;
    let name = position.plan().grid.name(lamp);
    let text = if answer.forced {
        format!("{name} must hold a lamp: doing without calls for more guesses, and every line of them fails.")
    } else {
        answer.free_choice(&name, "a lamp")
    };
    Ok(entering(position, &[lamp], Entry::Lamp, text, &[]))
}
