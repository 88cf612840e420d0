//! The next step of the ladder that shows on the board, put into words.

use std::collections::BTreeSet;

use kit::prelude::*;

use super::ladder::{Harm, LADDER, Rule, Sheet, Step};
use super::rules::{Change, Move, Position};

/// Words reasons, and gathers the islands that they rest on.
pub struct Teller<'a> {
    position: &'a Position,
    sheet: Sheet<'a>,
    support: BTreeSet<usize>,
    /// The limits found so far that the board has no way to show, as a span, its most bridges and why.
    caps: Vec<(usize, u8, Text)>,
}

impl Teller<'_> {
    fn clue(&mut self, island: usize) -> Text {
        self.support.insert(island);
        self.position.clue(island)
    }

    /// The islands that are joined to any of these.
    fn group(&mut self, members: &[usize]) -> Text {
        let (chart, roots) = (&self.position.chart, &mut self.sheet.roots);
        let group: Vec<usize> =
            (0..chart.islands.len()).filter(|&one| members.iter().any(|&m| roots.together(one, m))).collect();
        self.support.extend(&group);
        some_of(group.into_iter().map(|island| chart.name(island)))
    }

    fn reason(&mut self, step: Step) -> Text {
        let chart = &self.position.chart;
        match step {
            Step::Fill(island) => {
                text!("{} lacks {} and has just that much room", self.clue(island), self.lack(island))
            }
            Step::Needs(island, span) => {
                let (clue, elsewhere) = (self.clue(island), self.sheet.room_round(island) - self.sheet.room(span));
                let room = if elsewhere == 0 { text!("no room") } else { text!("room for only {elsewhere}") };
                text!("{clue} lacks {} and has {room} elsewhere", self.lack(island))
            }
            Step::Escapes(island, span) => {
                let others = chart.spans_of(island).filter(|&other| other != span && self.sheet.room(other) > 0);
                let members: Vec<usize> = others.map(|other| chart.far_end(other, island)).chain([island]).collect();
                let (clue, group) = (self.clue(island), self.group(&members));
                text!("completing {clue} without it would cut {group} off from the rest")
            }
            Step::Cap { span, most, harm } => {
                let harm = match harm {
                    Harm::Loop => text!("close a loop"),
                    Harm::CutOff => text!("cut {} off from the rest", self.group(&chart.spans[span].ends)),
                    Harm::Starves(island) => text!("leave {} short", self.clue(island)),
                };
                text!("{} would {harm}", if most == 0 { "one" } else { "more" })
            }
        }
    }

    fn lack(&self, island: usize) -> String {
        counted(self.sheet.missing[island].into(), "bridge")
    }

    fn tell(&mut self, step: Step) -> Finding<Move> {
        let (position, chart) = (self.position, &self.position.chart);
        self.support.clear();
        let reason = self.reason(step);
        self.sheet.take(step);
        let built = &self.sheet.built;
        let mut spans: Vec<usize> = (0..built.len()).filter(|&span| built[span] > position.bridges[span]).collect();
        let mut changes: Vec<Change> = spans.iter().flat_map(|&span| position.setting(span, built[span])).collect();
        let above =
            |span, most: u8| (most + 1..=chart.limits.most).map(move |count| Claim::new(chart.span_name(span), count));
        let (demand, mut struck) = match step {
            Step::Fill(_) => {
                let more = |span: usize| counted((built[span] - position.bridges[span]).into(), "bridge");
                let additions = spans.iter().map(|&span| text!("{} to {}", more(span), chart.span_name(span)));
                (text!("Add {}", all_of(additions)), Vec::new())
            }
            Step::Needs(_, span) | Step::Escapes(_, span) => {
                (text!("{} must have a bridge", chart.span_name(span)), vec![Claim::new(chart.span_name(span), 0)])
            }
            Step::Cap { span, most: 0, .. } => {
                spans.push(span);
                changes.push(Change::ToggleBar(chart.way(span)));
                (text!("{} can have no bridge", chart.span_name(span)), above(span, 0).collect())
            }
            Step::Cap { span, most, .. } => {
                self.caps.retain(|&(earlier, ..)| earlier != span);
                self.caps.push((span, most, reason));
                return Finding::Unseen;
            }
        };
        let mut text = text!("{demand}: {reason}.");
        for &(span, most, ref why) in &self.caps {
            if chart.spans[span].ends.iter().any(|end| self.support.contains(end)) {
                text.push(text!(" {} can have at most {most}, as {why}.", chart.span_name(span)));
                struck.extend(above(span, most));
            }
        }
        let focus = spans.into_iter().map(|span| chart.span_name(span)).collect();
        let hint = Hint::new(text, focus, changes.into_iter().map(Parts::from).collect()).striking(struck);
        let hint = hint.resting_on(self.support.iter().map(|&island| chart.name(island)).collect());
        Finding::Step(if matches!(step, Step::Cap { harm: Harm::Loop, .. }) { hint.by("No loops") } else { hint })
    }
}

impl Deductions for Position {
    type Sheet<'a> = Teller<'a>;
    type Rule = Rule;

    fn ladder() -> impl IntoIterator<Item = Technique<Rule>> {
        LADDER
    }

    fn sheet(&self) -> Fallible<Teller<'_>> {
        Ok(Teller { position: self, sheet: Sheet::with_entries(self), support: BTreeSet::new(), caps: Vec::new() })
    }

    fn explain(&self, teller: &mut Teller, rule: Rule, _: &Job) -> Fallible<Finding<Move>> {
        let step = (0..self.numbers.len()).find_map(|island| teller.sheet.step(island, rule));
        Ok(step.map_or(Finding::Nothing, |step| teller.tell(step)))
    }
}

/// No trial is made, as the ladder's last rule already looks ahead. Beyond it, a hint states the solution.
impl Suppositions for Position {
    /// That the span needs no more bridges.
    type Guess = usize;
    type Refutation = ();

    const MOST_TRIALS: usize = 0;

    fn wrong_guesses(&self, _: &mut Teller, filling: &Vec<u8>) -> Vec<usize> {
        (0..filling.len()).filter(|&span| self.bridges[span] < filling[span]).collect()
    }

    fn tell(&self, _: &Teller, filling: &Vec<u8>, span: usize, trial: Trial<()>) -> Hint<Move> {
        let (name, bridges) = (self.chart.span_name(span), counted(filling[span].into(), "bridge"));
        let text = match trial {
            Trial::Free => free_choice(&name, format_args!("given {bridges}")),
            _ => text!(
                "{name} must have {bridges}: no single deduction shows it, but every other line of guesses fails."
            ),
        };
        Hint::new(text, vec![name], self.setting(span, filling[span]).map(Parts::from).collect())
    }
}
