//! The next step of the ladder, or of a trial where the ladder stalls.

use base::error::Fallible;
use engine::{Hint, Job};
use kit::Answer;
use kit::phrases::{deep_trial, some_of, trial};

use super::ladder::Level;
use super::lattice::Mark;
use super::rules::Position;
use super::sheet::{Fact, Fault, Reason, Rule, Sheet};
use super::solve::{Filling, answer};
use super::wording::{Teller, claim, located};

/// How many edges are tried in the search for a short trial.
const MOST_TRIALS: usize = 300;

fn making(position: &Position, text: String, marks: &[(usize, Mark)], support: Vec<usize>) -> Hint {
    let (lattice, entries) = (position.lattice(), marks.iter().map(|&(edge, mark)| position.clues.entry(edge, mark)));
    let focus = lattice.names(marks.iter().map(|&(edge, _)| edge));
    Hint { text, focus, support: lattice.names(support), moves: vec![entries.collect()] }
}

fn logged_marks(sheet: &Sheet) -> impl Iterator<Item = (usize, Mark, Reason)> {
    sheet.log.iter().flatten().filter_map(|&(fact, reason)| match fact {
        Fact::Edge(edge, mark) => Some((edge, mark, reason)),
        _ => None,
    })
}

/// Crosses what a glance shows, beside a number or a dot that has all its lines. Those are worth no hint.
fn cross_the_obvious(sheet: &mut Sheet) -> Result<(), Fault> {
    for site in sheet.lattice.faces().chain(sheet.lattice.dots()) {
        let all = if sheet.lattice.is_in_a_row_of_dots(site) { Some(2) } else { sheet.number(site) };
        if all == Some(sheet.count(site, Mark::Line)) {
            sheet.count_lines(site)?;
        }
    }
    Ok(())
}

/// The first marks that the level gives for one reason, with the obvious crosses that the reason leans on.
fn deduction(position: &Position, start: &Sheet, level: Level) -> Option<Hint> {
    let mut sheet = start.clone();
    sheet.log = Some(Vec::new());
    let mut seen = 0;
    while sheet.log.as_ref()?[seen..].iter().all(|(fact, _)| !matches!(fact, Fact::Edge(..))) {
        seen = sheet.log.as_ref()?.len();
        sheet.step(level).ok().filter(|&stepped| stepped)?;
    }
    let (_, mark, reason) = logged_marks(&sheet).next()?;
    let edges = logged_marks(&sheet).filter(|found| (found.1, found.2) == (mark, reason)).map(|(edge, ..)| edge);
    let (edges, lattice): (Vec<usize>, _) = (edges.collect(), start.lattice);
    let mut teller = Teller::new(start, sheet.log.as_deref()?);
    let mut text = format!("{}: {}.", claim(lattice, &edges, mark), teller.conclusion(edges[0], mark, reason));
    let is_obvious = |&edge: &usize| position.marks[edge] != start.mark(edge);
    let mut obvious: Vec<usize> =
        teller.support.iter().flat_map(|&site| lattice.around(site)).filter(is_obvious).collect();
    obvious.sort_unstable();
    obvious.dedup();
    if !obvious.is_empty() {
        let (names, verb) = (some_of(lattice.names(obvious.clone())), if obvious.len() == 1 { "is" } else { "are" });
        text += &format!(" {names} {verb} out too, beside a number or dot that has all its lines.");
    }
    let marks = edges.iter().map(|&edge| (edge, mark)).chain(obvious.iter().map(|&edge| (edge, Mark::Cross)));
    let hint = making(position, text, &marks.collect::<Vec<_>>(), teller.support);
    Some(Hint { focus: lattice.names(edges), ..hint })
}

/// Makes the wrong mark and follows it, with further guesses if `deep`, to the rule that breaks.
fn refute(start: &Sheet, edge: usize, wrong: Mark, deep: bool) -> Option<(Vec<usize>, Fault)> {
    let mut sheet = start.clone();
    sheet.log = Some(Vec::new());
    let mut guess = (edge, wrong);
    let fault = loop {
        match sheet.assume(guess.0, guess.1).and_then(|()| sheet.climb(Level::Thorough)) {
            Err(fault) => break fault,
            Ok(false) if deep => guess = (sheet.open_edges().next()?, Mark::Line),
            Ok(_) => return None,
        }
    };
    let forced = logged_marks(&sheet).filter(|&(_, mark, reason)| mark == Mark::Line && reason.rule != Rule::Given);
    Some((forced.map(|(edge, ..)| edge).collect(), fault))
}

fn by_trial(position: &Position, sheet: &Sheet, answer: &Answer<Filling>, job: &Job) -> Fallible<Hint> {
    let (lattice, filling) = (sheet.lattice, &answer.filling);
    let mut open: Vec<usize> = sheet.open_edges().collect();
    open.sort_by_key(|&edge| lattice.ends(edge).iter().all(|&dot| sheet.count(dot, Mark::Line) == 0));
    let mut trials = Vec::new();
    for &edge in open.iter().take(MOST_TRIALS) {
        job.check()?;
        trials.extend(refute(sheet, edge, filling[edge].other(), false).map(|outcome| (edge, outcome)));
    }
    let shortest = trials.into_iter().min_by_key(|(_, (forced, _))| forced.len());
    let line = open.iter().copied().find(|&edge| filling[edge] == Mark::Line).ok_or("no edge is left to fill")?;
    let (edge, mut teller) = (shortest.as_ref().map_or(line, |(edge, _)| *edge), Teller::new(sheet, &[]));
    let why = match shortest {
        Some((_, (forced, fault))) => {
            teller.support.extend(&forced);
            let lines = lattice.names(forced).into_iter().map(|name| format!("a line on {name}")).take(1);
            let rest = lattice.names(teller.support.iter().copied().skip(1));
            Some(trial(lines.chain(rest).collect(), &teller.fault(fault)))
        }
        None if answer.forced => {
            let fault = refute(sheet, edge, Mark::Cross, true).map(|(_, fault)| teller.fault(fault));
            Some(deep_trial(fault.as_deref().unwrap_or("no loop is left")))
        }
        None => None,
    };
    let opposite = if filling[edge] == Mark::Line { "A cross" } else { "A line" };
    let text = match why {
        Some(why) => format!("{}. {opposite} there fails: {why}.", claim(lattice, &[edge], filling[edge])),
        None => answer.free_choice(&located(lattice, edge), "a line"),
    };
    Ok(making(position, text, &[(edge, filling[edge])], teller.support))
}

pub fn hint(position: &Position, job: &Job) -> Fallible<Hint> {
    let (answer, lattice) = (answer(position, job)?, position.lattice());
    let wrong: Vec<usize> =
        lattice.edges().filter(|&edge| position.marks[edge] == answer.filling[edge].other()).collect();
    if !wrong.is_empty() {
        let marks: Vec<(usize, Mark)> = wrong.iter().map(|&edge| (edge, Mark::Unknown)).collect();
        return Ok(making(position, answer.correction(&lattice.names(wrong)), &marks, Vec::new()));
    }
    let sheet = Sheet::of_entries(position).and_then(|mut sheet| cross_the_obvious(&mut sheet).map(|()| sheet));
    let sheet = sheet.map_err(|_| "the marks on the board break a rule")?;
    let mut levels = Level::ALL.into_iter().chain([Level::Thorough]);
    levels
        .find_map(|level| deduction(position, &sheet, level))
        .map_or_else(|| by_trial(position, &sheet, &answer, job), Ok)
}
