//! The next step of the ladder, put into words.

use std::collections::{HashMap, VecDeque};

use base::error::Fallible;
use engine::{Hint, Job};
use kit::phrases::{all_of, any_of, deep_trial, some_of, trial};
use kit::{Answer, UnionFind};

use super::codec::entry;
use super::ladder::{Barrier, Fault, Level, Pair, Reason, Solver, Stop, Tie};
use super::rules::{Position, Slash};
use super::solve::{Filling, answer, with_entries};

/// How many cells are tried in the search for a short trial.
const MOST_TRIALS: usize = 200;

/// The steps of a shortest walk between two nodes along `edges`, as indices of those edges.
fn walk(edges: &[(usize, usize)], from: usize, to: usize) -> Vec<usize> {
    let mut exits = HashMap::<usize, Vec<(usize, usize)>>::new();
    for (index, &(a, b)) in edges.iter().enumerate() {
        exits.entry(a).or_default().push((index, b));
        exits.entry(b).or_default().push((index, a));
    }
    let (mut towards_goal, mut queue) = (HashMap::new(), VecDeque::from([to]));
    while let Some(node) = queue.pop_front() {
        for (edge, next) in exits.remove(&node).unwrap_or_default() {
            if next != to {
                towards_goal.entry(next).or_insert((edge, node));
                queue.push_back(next);
            }
        }
    }
    let steps = std::iter::successors(towards_goal.get(&from), |(_, node)| towards_goal.get(node));
    steps.map(|&(edge, _)| edge).collect()
}

/// Words a reason, and gathers the targets that it mentions.
struct Teller<'a> {
    position: &'a Position,
    ties: &'a [(Pair, Tie)],
    support: Vec<String>,
}

impl Teller<'_> {
    fn cell(&mut self, cell: usize) -> String {
        let name = self.position.lattice().cells.name(cell);
        self.support.push(name.clone());
        name
    }

    /// A clue, placed by a cell that it is a corner of: one of `near` if possible.
    fn clue(&mut self, point: usize, near: &[usize]) -> String {
        let lattice = self.position.lattice();
        self.support.push(lattice.point_name(point));
        let corners = ["bottom right", "bottom left", "top left", "top right"].into_iter();
        let views = corners.zip(lattice.around[point]).filter_map(|(corner, cell)| Some((corner, cell?)));
        let (corner, cell) = views.min_by_key(|(_, cell)| !near.contains(cell)).unwrap_or_default();
        let number = self.position.clues.numbers[point].unwrap_or(0);
        format!("the {number} at the {corner} of {}", lattice.cells.name(cell))
    }

    fn barrier(&mut self, Barrier { first, last }: Barrier, near: &[usize]) -> String {
        let lattice = self.position.lattice();
        let stride = if first.abs_diff(last) < lattice.points.width { 1 } else { lattice.points.width };
        let row = (first.min(last)..=first.max(last)).step_by(stride);
        let twos = row.filter(|&point| point != last).map(|point| self.support.push(lattice.point_name(point))).count();
        let relay = ["", " (across the 2 between)", " (across the 2s between)"][twos.min(2)];
        format!("{}{relay}", self.clue(last, near))
    }

    /// Why the two slant alike.
    fn alike(&mut self, pair: Pair) -> String {
        let edges: Vec<(usize, usize)> = self.ties.iter().map(|&([a, b], _)| (a, b)).collect();
        let ties: Vec<(Pair, Tie)> = walk(&edges, pair[0], pair[1]).into_iter().map(|edge| self.ties[edge]).collect();
        let mut reasons: Vec<String> = ties.iter().map(|&(pair, tie)| self.tie(pair, tie)).collect();
        if reasons.len() == 1 {
            return reasons.remove(0);
        }
        let mut between: Vec<usize> = ties.iter().flat_map(|&(cells, _)| cells).filter(|c| !pair.contains(c)).collect();
        between.sort_unstable();
        between.dedup();
        format!("the clues beside them tie both to {}", some_of(between.into_iter().map(|cell| self.cell(cell))))
    }

    fn tie(&mut self, cells: Pair, tie: Tie) -> String {
        match tie {
            Tie::LastLine { point, pair: None } => format!("{} needs just one of them", self.clue(point, &cells)),
            Tie::LastLine { point, pair: Some(pair) } => {
                let names = all_of(pair.map(|cell| self.cell(cell)));
                format!("{} needs just one of them, as {names} slant alike too", self.clue(point, &cells))
            }
            Tie::NoVee(barriers) => {
                let mut clues = barriers.map(|barrier| self.barrier(barrier, &cells)).to_vec();
                clues.dedup();
                format!("a V either way would break {}", any_of(clues))
            }
        }
    }

    fn count(&mut self, point: usize, touch: bool, pair: Option<Pair>, focus: &[usize]) -> String {
        let (position, clue) = (self.position, self.clue(point, focus));
        let lines: Vec<usize> = position.lattice().touching(point, &position.cells).collect();
        let them = if focus.len() == 1 { "it" } else { "them" };
        match pair {
            Some(pair) => {
                let (names, why) = (all_of(pair.map(|cell| self.cell(cell))), self.alike(pair));
                let rest = if touch { "too few without the rest" } else { "the last that it needs" };
                format!("{names} slant alike, since {why}. So they give {clue} exactly one line, {rest}")
            }
            None if touch => format!("{clue} cannot get enough lines without {them}"),
            None if lines.is_empty() => format!("no line may touch {clue}"),
            None => {
                let noun = if lines.len() == 1 { "line" } else { "lines" };
                format!("{clue} already has its {noun}, from {}", all_of(lines.into_iter().map(|cell| self.cell(cell))))
            }
        }
    }

    fn reason(&mut self, reason: Reason, focus: &[usize], slash: Slash) -> String {
        let (lattice, cells) = (self.position.lattice(), &self.position.cells);
        let (other, (a, b)) = (slash.other().sign(), lattice.ends(focus[0], slash.other()));
        let drawn = (0..cells.len()).filter_map(|cell| Some((cell, lattice.ends(cell, cells[cell]?))));
        let (drawn, edges): (Vec<usize>, Vec<(usize, usize)>) = drawn.unzip();
        match reason {
            Reason::Count { point, touch, pair } => self.count(point, touch, pair, focus),
            Reason::Loop => {
                let path = walk(&edges, a, b).into_iter().map(|edge| self.cell(drawn[edge]));
                format!("a {other} would close a loop with {}", some_of(path))
            }
            Reason::DeadEnd => {
                let mut joined = UnionFind::new(lattice.points.area());
                for &(from, to) in edges.iter().chain(&[(a, b)]) {
                    joined.join(from, to);
                }
                let sealed = drawn.iter().zip(&edges).filter(|(_, (end, _))| joined.together(*end, a));
                self.support.extend(lattice.cells.names(sealed.map(|(&cell, _)| cell)));
                self.support.extend([a, b].map(|point| lattice.point_name(point)));
                format!(
                    "a {other} would join two points that then have no way left to the border, \
                     and a loop would have to form round them"
                )
            }
            Reason::Vee { beside, barrier } => {
                let (name, clue) = (self.cell(beside), self.barrier(barrier, focus));
                format!("a {other} would form a V with {name}, and that would break {clue}")
            }
        }
    }

    fn fault(&mut self, fault: Fault) -> String {
        match fault {
            Fault::TooMany(point) => format!("{} has too many lines", self.clue(point, &[])),
            Fault::TooFew(point) => format!("{} cannot get enough lines", self.clue(point, &[])),
            Fault::Loop(cell) => format!("{} closes a loop", self.cell(cell)),
        }
    }

    fn hint(self, entries: &[(usize, Slash)], reason: &str) -> Hint {
        let grid = self.position.lattice().cells;
        let demands = Slash::BOTH.into_iter().filter_map(|slash| {
            let names = grid.names(entries.iter().filter(|entry| entry.1 == slash).map(|entry| entry.0));
            (!names.is_empty()).then(|| format!("{} must be {}", all_of(names), slash.sign()))
        });
        let focus = grid.names(entries.iter().map(|&(cell, _)| cell));
        let mut support = self.support;
        support.retain(|name| !focus.contains(name));
        support.sort_unstable();
        support.dedup();
        let text = format!("{} because {reason}.", demands.collect::<Vec<_>>().join(" and "));
        Hint {
            text,
            focus,
            support,
            moves: entries.iter().map(|&(cell, slash)| entry(grid, cell, Some(slash))).collect(),
        }
    }
}

fn new_entries(before: &[Option<Slash>], after: &[Option<Slash>]) -> Vec<(usize, Slash)> {
    (0..before.len()).filter(|&cell| before[cell].is_none()).filter_map(|cell| Some((cell, after[cell]?))).collect()
}

/// Follows a wrong diagonal until a rule breaks, and lists what it forced on the way.
/// With `guessing` it goes on where the ladder stalls.
fn refute(mut solver: Solver, cell: usize, slash: Slash, guessing: bool) -> Option<(Vec<(usize, Slash)>, Fault)> {
    let mut forced = Vec::new();
    let mut outcome = solver.place(cell, slash).map(|()| false);
    loop {
        let before = solver.cells.clone();
        outcome = match outcome {
            Err(Stop::Broken(fault)) => return Some((forced, fault)),
            _ => solver.climb(Level::Hard),
        };
        if outcome.is_ok() {
            let open = solver.cells.iter().position(Option::is_none).filter(|_| guessing)?;
            outcome = solver.place(open, Slash::Back).map(|()| false);
        }
        forced.extend(new_entries(&before, &solver.cells));
    }
}

fn by_trial(solver: &Solver, mut teller: Teller, answer: &Answer<Filling>, job: &Job) -> Fallible<Hint> {
    let grid = solver.lattice.cells;
    let open = new_entries(&solver.cells, &answer.filling);
    let mut refuted = Vec::new();
    for &(cell, slash) in open.iter().take(MOST_TRIALS) {
        job.check()?;
        refuted.extend(refute(solver.clone(), cell, slash.other(), false).map(|found| ((cell, slash), found)));
    }
    let doubt = |slash: Slash, outcome: String| format!("a {} fails: {outcome}", slash.other().sign());
    if let Some((step, (forced, fault))) = refuted.into_iter().min_by_key(|(_, (forced, _))| forced.len()) {
        let forced = forced.iter().map(|&(cell, slash)| format!("{} in {}", slash.sign(), teller.cell(cell))).collect();
        let reason = doubt(step.1, trial(forced, &teller.fault(fault)));
        return Ok(teller.hint(&[step], &reason));
    }
    let &(cell, slash) = open.first().ok_or("the board is full")?;
    if let Some((_, fault)) = answer.forced.then(|| refute(solver.clone(), cell, slash.other(), true)).flatten() {
        let reason = doubt(slash, deep_trial(&teller.fault(fault)));
        return Ok(teller.hint(&[(cell, slash)], &reason));
    }
    let text = answer.free_choice(&grid.name(cell), &format!("{} here", slash.sign()));
    Ok(Hint { text, ..teller.hint(&[(cell, slash)], "") })
}

pub fn hint(position: &Position, job: &Job) -> Fallible<Hint> {
    let (grid, cells) = (position.lattice().cells, &position.cells);
    let answer = answer(position, job)?;
    let wrong = (0..cells.len()).filter(|&cell| cells[cell].is_some() && cells[cell] != answer.filling[cell]);
    let (focus, moves): (Vec<String>, Vec<String>) =
        wrong.map(|cell| (grid.name(cell), entry(grid, cell, None))).unzip();
    let Some(mut solver) = with_entries(position).ok().filter(|_| focus.is_empty()) else {
        return Ok(Hint { text: answer.correction(&focus), focus, support: Vec::new(), moves });
    };
    solver.explaining = true;
    let outcome = solver.climb(Level::Hard);
    let mut teller = Teller { position, ties: &solver.ties, support: Vec::new() };
    let entries = new_entries(cells, &solver.cells);
    let (Err(Stop::Explained(reason)), Some(&(_, slash))) = (outcome, entries.first()) else {
        return by_trial(&solver, teller, &answer, job);
    };
    let reason = teller.reason(reason, &entries.iter().map(|&(cell, _)| cell).collect::<Vec<_>>(), slash);
    Ok(teller.hint(&entries, &reason))
}
