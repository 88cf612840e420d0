//! The next step: a mistake, the plainest deduction in any one line, or failing those a trial.

use std::cmp::Reverse;

use base::error::Fallible;
use engine::{Hint, Job};
use kit::bits::wide_ones;
use kit::phrases::{deep_trial, trial};
use kit::{Answer, Guessing};

use super::codec::painting;
use super::line::{Cells, Fitter, Known, covered, first, stretches};
use super::rules::{Picture, Position, Shade};
use super::solve::{Solver, answer};

/// How many cells are tried in the search for a short trial.
const MOST_TRIALS: usize = 400;

/// Why cells of a line are decided, the plainest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Reason {
    /// Every run is drawn.
    Complete,
    /// There is no more room than the runs need.
    NoRoom,
    /// This run covers them wherever it lies.
    Overlap(usize),
    /// This run is drawn, so a blank follows at each end.
    Ends(usize),
    OutOfReach,
    /// One run or another covers them.
    Covered,
}

impl Reason {
    fn shade(self) -> Shade {
        Shade::of(matches!(self, Self::NoRoom | Self::Overlap(_) | Self::Covered))
    }

    /// The same for all the runs of a line.
    fn rank(self) -> Self {
        match self {
            Self::Overlap(_) => Self::Overlap(0),
            Self::Ends(_) => Self::Ends(0),
            other => other,
        }
    }
}

struct Finding {
    line: usize,
    reason: Reason,
    cells: Cells,
}

/// Every reason that decides something in a line.
fn findings(position: &Position, line: usize, fitter: &mut Fitter) -> Vec<Finding> {
    let (runs, known, open) = (&position.clues.runs[line], position.picture.lines[line], position.picture.open(line));
    let Some(fit) = position.fit(line, fitter) else { return Vec::new() };
    let (wanted, drawn) = (runs.iter().sum::<usize>(), known.filled.count_ones() as usize);
    let mut found = vec![(Reason::OutOfReach, fit.blank), (Reason::Covered, fit.filled)];
    if drawn == wanted {
        found.push((Reason::Complete, open));
    } else if drawn + open.count_ones() as usize == wanted {
        found.push((Reason::NoRoom, open));
    }
    for (index, (&run, &starts)) in runs.iter().zip(&fitter.starts).enumerate() {
        let sure = first(run) << starts.trailing_zeros() & first(run) << starts.ilog2();
        found.push((Reason::Overlap(index), sure));
        if starts.is_power_of_two() && sure & !known.filled == 0 {
            found.push((Reason::Ends(index), starts >> 1 | starts << run));
        }
    }
    let finding = |(reason, cells): (Reason, Cells)| Finding { line, reason, cells: cells & open };
    found.into_iter().map(finding).filter(|finding| finding.cells != 0).collect()
}

/// Such as "the second run of 3".
fn run_name(runs: &[usize], index: usize) -> String {
    let alike = |others: &[usize]| others.iter().filter(|&&other| other == runs[index]).count();
    let which = match (alike(&runs[..index]), alike(&runs[index + 1..])) {
        (0, 0) => "",
        (_, 0) => "last ",
        (before, _) => ["first ", "second ", "third ", "fourth ", "fifth "].get(before).unwrap_or(&"middle "),
    };
    format!("the {which}run of {}", runs[index])
}

/// The reason in words, and the cells of the line that it rests on.
fn tell(position: &Position, Finding { line, reason, cells }: &Finding, fitter: &Fitter) -> (String, Cells) {
    let (picture, runs) = (&position.picture, &position.clues.runs[*line]);
    let (name, clue, whole) = (picture.name(*line), position.clues.spoken(*line), first(picture.length(*line)));
    let (them, Known { filled, .. }) = (if cells.is_power_of_two() { "it" } else { "them" }, picture.lines[*line]);
    match *reason {
        Reason::Complete if runs.is_empty() => (format!("{name} has no runs at all"), 0),
        Reason::Complete => (format!("{name} already shows {clue}"), filled),
        Reason::NoRoom => (format!("{name} has only just enough cells left for {clue}"), whole),
        Reason::Overlap(index) => {
            let (run, starts) = (run_name(runs, index), fitter.starts[index]);
            let reach = covered(starts, runs[index]);
            let [from, to] = [reach.trailing_zeros(), reach.ilog2()].map(|end| picture.spans(*line, 1 << end));
            let words = match runs[index] {
                1 => format!("{run} in {name} fits nowhere else"),
                _ if starts.is_power_of_two() => format!("{run} in {name} fits only from {from} to {to}"),
                _ => format!("{run} in {name} fits only between {from} and {to}, and covers {them} wherever it lies"),
            };
            (words, reach)
        }
        Reason::Ends(index) => {
            let words = format!("{} in {name} is complete, and cannot be longer", run_name(runs, index));
            (words, covered(fitter.starts[index], runs[index]))
        }
        Reason::OutOfReach => (format!("however {name} fits {clue}, no run can cover {them}"), whole),
        Reason::Covered => (format!("however {name} fits {clue}, one run or another covers {them}"), whole),
    }
}

fn by_line(position: &Position) -> Option<Hint> {
    let (picture, mut fitter) = (&position.picture, Fitter::default());
    let all = (0..picture.lines.len()).flat_map(|line| findings(position, line, &mut fitter));
    let best = all.min_by_key(|finding| (finding.reason.rank(), Reverse(finding.cells.count_ones())))?;
    position.fit(best.line, &mut fitter)?;
    let ((words, grounds), Finding { line, reason, cells }) = (tell(position, &best, &fitter), best);
    let names = |cells| picture.grid.names(wide_ones(cells).map(|index| picture.cell(line, index)));
    let stroke =
        |(from, to)| painting(picture.grid, picture.cell(line, from), picture.cell(line, to), Some(reason.shade()));
    Some(Hint {
        text: format!("{} must be {}: {words}.", picture.spans(line, cells), reason.shade().word()),
        focus: names(cells),
        support: [names(grounds & !cells), vec![picture.target(line)]].concat(),
        moves: stretches(cells).map(stroke).collect(),
    })
}

/// Gives a cell the wrong shade and follows that to a line that fails, with the cells forced on the way.
/// With `guessing` it goes on where single lines stall.
fn refute(position: &Position, cell: usize, truth: &Picture, guessing: bool) -> Option<(Picture, Vec<usize>, usize)> {
    let (mut solver, mut forced) = (Solver::new(&position.clues.runs, position.picture.clone()), Vec::new());
    solver.assume(cell, truth.get(cell) == Some(Shade::Blank));
    loop {
        if let Err(line) = solver.deduce(|cell| forced.push(cell)) {
            return Some((solver.picture, forced, line));
        }
        solver.assume(solver.question().filter(|_| guessing)?, true);
    }
}

fn by_trial(position: &Position, answer: &Answer<Picture>, job: &Job) -> Fallible<Hint> {
    let (picture, grid, mut refuted) = (&position.picture, position.grid(), Vec::new());
    for cell in picture.open_cells().take(MOST_TRIALS) {
        job.check()?;
        refuted.extend(refute(position, cell, &answer.filling, false).map(|refutation| (cell, refutation)));
    }
    let shortest = refuted.into_iter().min_by_key(|(_, (_, forced, _))| forced.len());
    let cell = shortest.as_ref().map(|&(cell, _)| cell).or(picture.open_cells().next()).ok_or("the board is full")?;
    let filled = answer.filling.get(cell) == Some(Shade::Filled);
    let (name, shade, other) = (grid.name(cell), Shade::of(filled), Shade::of(!filled).word());
    let fault = |line| format!("{} cannot meet {}", picture.name(line), position.clues.spoken(line));
    let deep = || refute(position, cell, &answer.filling, true).filter(|_| answer.forced);
    let (text, support) = if let Some((_, (tried, forced, line))) = shortest {
        let entry = |&cell: &usize| format!("{} {}", grid.name(cell), tried.get(cell).map_or("", Shade::word));
        let words = trial(forced.iter().map(entry).collect(), &fault(line));
        (format!("{name} cannot be {other}: {words}."), [grid.names(forced), vec![picture.target(line)]].concat())
    } else if let Some((.., line)) = deep() {
        (format!("{name} cannot be {other}: {}.", deep_trial(&fault(line))), vec![picture.target(line)])
    } else {
        (answer.free_choice(&name, shade.word()), Vec::new())
    };
    Ok(Hint { text, focus: vec![name], support, moves: vec![painting(grid, cell, cell, Some(shade))] })
}

pub fn hint(position: &Position, job: &Job) -> Fallible<Hint> {
    let (answer, grid) = (answer(position, job)?, position.grid());
    let is_wrong = |&cell: &usize| ![None, answer.filling.get(cell)].contains(&position.picture.get(cell));
    let wrong = (0..grid.area()).filter(is_wrong);
    let (focus, moves): (Vec<_>, Vec<_>) =
        wrong.map(|cell| (grid.name(cell), painting(grid, cell, cell, None))).unzip();
    if !focus.is_empty() {
        return Ok(Hint { text: answer.correction(&focus), focus, support: Vec::new(), moves });
    }
    by_line(position).map_or_else(|| by_trial(position, &answer, job), Ok)
}
