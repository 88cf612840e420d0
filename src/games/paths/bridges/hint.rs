//! The next step of the ladder that shows on the board, put into words.

use base::error::Fallible;
use base::words::counted;
use engine::{Hint, Job};
use kit::Answer;
use kit::phrases::{all_of, some_of};

use super::codec::{barring, locking, setting};
use super::ladder::{Harm, RUNGS, Solver, Step, answer};
use super::rules::Position;

/// Words reasons, and gathers the islands that they rest on.
struct Teller<'a> {
    position: &'a Position,
    solver: Solver<'a>,
    support: Vec<usize>,
    /// The limits found so far that the board has no way to show, each with its span and its words.
    caps: Vec<(usize, String)>,
}

impl Teller<'_> {
    fn clue(&mut self, island: usize) -> String {
        self.support.push(island);
        format!("the {} at {}", self.position.numbers[island], self.position.chart.name(island))
    }

    /// The islands that are joined to any of these.
    fn group(&mut self, members: &[usize]) -> String {
        let (chart, roots) = (&self.position.chart, &mut self.solver.roots);
        let group: Vec<usize> =
            (0..chart.islands.len()).filter(|&one| members.iter().any(|&m| roots.together(one, m))).collect();
        self.support.extend(&group);
        some_of(group.into_iter().map(|island| chart.name(island)))
    }

    fn reason(&mut self, step: Step) -> String {
        let chart = &self.position.chart;
        match step {
            Step::Fill(island) => {
                format!("{} lacks {} and has just that much room", self.clue(island), self.lack(island))
            }
            Step::Needs { island, span } => {
                let (clue, elsewhere) = (self.clue(island), self.solver.room_round(island) - self.solver.room(span));
                let room = if elsewhere == 0 { "no room".to_owned() } else { format!("room for only {elsewhere}") };
                format!("{clue} lacks {} and has {room} elsewhere", self.lack(island))
            }
            Step::Escapes { island, span } => {
                let others = chart.spans_of(island).filter(|&other| other != span && self.solver.room(other) > 0);
                let members: Vec<usize> = others.map(|other| chart.far_end(other, island)).chain([island]).collect();
                format!(
                    "completing {} without it would cut {} off from the rest",
                    self.clue(island),
                    self.group(&members)
                )
            }
            Step::Cap { span, most, harm } => {
                let harm = match harm {
                    Harm::Loop => "close a loop".to_owned(),
                    Harm::CutOff => format!("cut {} off from the rest", self.group(&chart.spans[span].ends)),
                    Harm::Starves(island) => format!("leave {} short", self.clue(island)),
                };
                format!("{} would {harm}", if most == 0 { "one" } else { "more" })
            }
        }
    }

    fn lack(&self, island: usize) -> String {
        counted(self.solver.missing[island].into(), "bridge")
    }

    /// Nothing if the step changes nothing that the board can show.
    fn tell(&mut self, step: Step) -> Option<Hint> {
        let (position, chart) = (self.position, &self.position.chart);
        self.support.clear();
        let reason = self.reason(step);
        self.solver.take(step);
        let built = &self.solver.built;
        let mut spans: Vec<usize> = (0..built.len()).filter(|&span| built[span] > position.bridges[span]).collect();
        let mut moves: Vec<String> = spans.iter().flat_map(|&span| setting(position, span, built[span])).collect();
        let claim = match step {
            Step::Fill(_) => {
                let count = |&span: &usize| {
                    format!(
                        "{} to {}",
                        counted((built[span] - position.bridges[span]).into(), "bridge"),
                        chart.span_name(span)
                    )
                };
                format!("Add {}", all_of(spans.iter().map(count)))
            }
            Step::Needs { span, .. } | Step::Escapes { span, .. } => {
                format!("{} must have a bridge", chart.span_name(span))
            }
            Step::Cap { span, most: 0, .. } => {
                spans.push(span);
                moves.push(barring(chart, span, chart.spans[span].ends[0]));
                format!("{} can have no bridge", chart.span_name(span))
            }
            Step::Cap { span, most, .. } => {
                self.caps.retain(|&(earlier, _)| earlier != span);
                self.caps.push((span, format!(" {} can have at most {most}, as {reason}.", chart.span_name(span))));
                return None;
            }
        };
        let focus = spans.into_iter().map(|span| chart.span_name(span)).collect();
        let bears = |span: usize| chart.spans[span].ends.iter().any(|end| self.support.contains(end));
        let caps: String = self.caps.iter().filter(|(span, _)| bears(*span)).map(|(_, words)| words.as_str()).collect();
        self.support.sort_unstable();
        self.support.dedup();
        let support = self.support.iter().map(|&island| chart.name(island)).collect();
        Some(Hint { text: format!("{claim}: {reason}.{caps}"), focus, support, moves })
    }
}

fn correction(position: &Position, answer: &Answer<Vec<u8>>) -> Option<Hint> {
    let (chart, solution) = (&position.chart, &answer.filling);
    let differs = |span: usize| position.bridges[span] != solution[span];
    let locks = (0..chart.islands.len()).filter(|&one| position.locked[one] && chart.spans_of(one).any(differs));
    let (focus, moves): (Vec<_>, Vec<_>) = locks.map(|one| (chart.name(one), locking(chart, one))).unzip();
    if !focus.is_empty() {
        let text = format!("Unlock {} first: the bridges there are not yet right.", some_of(focus.iter().cloned()));
        return Some(Hint { text, focus, support: Vec::new(), moves });
    }
    let is_wrong =
        |&span: &usize| position.bridges[span] > solution[span] || (position.is_barred(span) && differs(span));
    let wrong: Vec<usize> = (0..solution.len()).filter(is_wrong).collect();
    let clearing = |&span: &usize| {
        let unbar = position.barred[span].then(|| barring(chart, span, chart.spans[span].ends[0]));
        setting(position, span, 0).chain(unbar)
    };
    let (focus, moves): (Vec<_>, _) =
        (wrong.iter().map(|&span| chart.span_name(span)).collect(), wrong.iter().flat_map(clearing).collect());
    (!wrong.is_empty()).then(|| Hint { text: answer.correction(&focus), focus, support: Vec::new(), moves })
}

pub fn hint(position: &Position, job: &Job) -> Fallible<Hint> {
    let answer = answer(position, job)?;
    if let Some(hint) = correction(position, &answer) {
        return Ok(hint);
    }
    let mut teller = Teller { position, solver: Solver::with_entries(position), support: Vec::new(), caps: Vec::new() };
    let places = RUNGS.into_iter().flat_map(|rung| (0..position.numbers.len()).map(move |island| (island, rung)));
    while let Some(step) = places.clone().find_map(|(island, rung)| teller.solver.step(island, rung)) {
        job.check()?;
        if let Some(hint) = teller.tell(step) {
            return Ok(hint);
        }
    }
    let span = (0..position.bridges.len()).find(|&span| position.bridges[span] < answer.filling[span]);
    let span = span.ok_or("no bridge is left to build")?;
    let (name, count) = (position.chart.span_name(span), answer.filling[span]);
    let bridges = counted(count.into(), "bridge");
    let text = if answer.forced {
        format!("{name} must have {bridges}: no single deduction shows it, but every other line of guesses fails.")
    } else {
        answer.free_choice(&name, &format!("given {bridges}"))
    };
    Ok(Hint { text, focus: vec![name], support: Vec::new(), moves: setting(position, span, count).collect() })
}
