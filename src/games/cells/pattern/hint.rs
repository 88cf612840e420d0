//! The plainest deduction in any one line, or else a trial, put into words.

use std::cmp::Reverse;

use kit::prelude::*;

use super::line::{Cells, Fitter, covered, first, stretches};
use super::rules::{Move, Picture, Position, Shade, Stroke};
use super::solve::Sheet;

/// Why cells of a line are decided.
#[derive(Clone, Copy, PartialEq)]
pub enum Rule {
    /// Every run is drawn.
    Complete,
    /// There is no more room than the runs need.
    NoRoom,
    /// A run covers them wherever it lies.
    Overlap,
    /// A run is drawn, so a blank follows at each end.
    Ends,
    OutOfReach,
    /// One run or another covers them.
    Covered,
}

#[derive(Clone, Copy)]
pub struct Deduction {
    line: usize,
    rule: Rule,
    /// For a rule about one run: its index, and where it can start.
    run: (usize, Cells),
    cells: Cells,
}

/// Every deduction that decides something in a line.
fn deductions(position: &Position, line: usize, fitter: &mut Fitter) -> Vec<Deduction> {
    let (runs, known, open) = (&position.clues.runs[line], position.picture.lines[line], position.picture.open(line));
    let Some(fit) = position.fit(line, fitter) else { return Vec::new() };
    let (wanted, drawn) = (runs.iter().sum::<usize>(), known.filled.count_ones() as usize);
    let by = |rule, cells| Deduction { line, rule, run: (0, 0), cells: cells & open };
    let mut found = vec![by(Rule::OutOfReach, fit.blank), by(Rule::Covered, fit.filled)];
    if drawn == wanted {
        found.push(by(Rule::Complete, open));
    } else if drawn + open.count_ones() as usize == wanted {
        found.push(by(Rule::NoRoom, open));
    }
    for (index, (&run, &starts)) in runs.iter().zip(&fitter.starts).enumerate() {
        let sure = first(run) << starts.trailing_zeros() & first(run) << starts.ilog2();
        found.push(Deduction { run: (index, starts), ..by(Rule::Overlap, sure) });
        if starts.is_power_of_two() && sure & !known.filled == 0 {
            found.push(Deduction { run: (index, starts), ..by(Rule::Ends, starts >> 1 | starts << run) });
        }
    }
    found.retain(|deduction| deduction.cells != 0);
    found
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
fn reason(position: &Position, Deduction { line, rule, run: (index, starts), cells }: Deduction) -> (Text, Cells) {
    let (picture, runs) = (&position.picture, &position.clues.runs[line]);
    let (name, clue, whole) = (picture.name(line), position.clues.spoken(line), first(picture.length(line)));
    let them = if cells.is_power_of_two() { "it" } else { "them" };
    match rule {
        Rule::Complete if runs.is_empty() => (text!("{name} has no runs at all"), 0),
        Rule::Complete => (text!("{name} already shows {clue}"), picture.lines[line].filled),
        Rule::NoRoom => (text!("{name} has only just enough cells left for {clue}"), whole),
        Rule::Overlap => {
            let (run, reach) = (run_name(runs, index), covered(starts, runs[index]));
            let [from, to] = [reach.trailing_zeros(), reach.ilog2()].map(|end| picture.spans(line, 1 << end));
            let words = match runs[index] {
                1 => text!("{run} in {name} fits nowhere else"),
                _ if starts.is_power_of_two() => text!("{run} in {name} fits only from {from} to {to}"),
                _ => text!("{run} in {name} fits only between {from} and {to}, and covers {them} wherever it lies"),
            };
            (words, reach)
        }
        Rule::Ends => {
            let words = text!("{} in {name} is complete, and cannot be longer", run_name(runs, index));
            (words, covered(starts, runs[index]))
        }
        Rule::OutOfReach => (text!("however {name} fits {clue}, no run can cover {them}"), whole),
        Rule::Covered => (text!("however {name} fits {clue}, one run or another covers {them}"), whole),
    }
}

impl Deductions for Position {
    /// The deductions of every line, since one fit gives those of all the rules.
    type Sheet<'a> = Vec<Deduction>;
    type Rule = Rule;

    fn ladder() -> impl IntoIterator<Item = Technique<Rule>> {
        [
            Technique::new("Line complete", 0, Rule::Complete),
            Technique::new("No room to spare", 0, Rule::NoRoom),
            Technique::new("Overlap", 0, Rule::Overlap),
            Technique::new("Run complete", 0, Rule::Ends),
            Technique::new("Out of reach", 0, Rule::OutOfReach),
            Technique::new("Always covered", 0, Rule::Covered),
        ]
    }

    fn sheet(&self) -> Fallible<Vec<Deduction>> {
        let mut fitter = Fitter::default();
        Ok((0..self.picture.lines.len()).flat_map(|line| deductions(self, line, &mut fitter)).collect())
    }

    /// Tells the deduction that decides the most cells.
    fn explain(&self, sheet: &mut Vec<Deduction>, rule: Rule, _: &Job) -> Fallible<Finding<Move>> {
        let best = sheet.iter().filter(|it| it.rule == rule).min_by_key(|it| Reverse(it.cells.count_ones()));
        let Some(&best @ Deduction { line, cells, .. }) = best else { return Ok(Finding::Nothing) };
        let (picture, (why, grounds)) = (&self.picture, reason(self, best));
        let shade = Shade::of(matches!(rule, Rule::NoRoom | Rule::Overlap | Rule::Covered));
        let cell = |index| picture.cell(line, index);
        let names = |cells| picture.grid.names(wide_ones(cells).map(cell));
        let paint = |(from, to)| Move::Paint(Stroke { from: cell(from), to: cell(to), shade: Some(shade) });
        let text = text!("{} must be {}: {why}.", picture.spans(line, cells), shade.word());
        let hint = Hint::new(text, names(cells), stretches(cells).map(paint).collect());
        Ok(Finding::Step(hint.resting_on([names(grounds & !cells), vec![picture.target(line)]].concat())))
    }
}

/// A cell, and whether it is filled.
type Choice = (usize, bool);

impl Suppositions for Position {
    type Guess = Choice;
    /// The cells forced on the way, and the line that fails.
    type Refutation = (Vec<Choice>, usize);

    const MOST_TRIALS: usize = 400;

    fn wrong_guesses(&self, _: &mut Self::Sheet<'_>, filling: &Picture) -> Vec<Choice> {
        self.picture.open_cells().map(|cell| (cell, filling.get(cell) == Some(Shade::Blank))).collect()
    }

    fn refute(&self, _: &Self::Sheet<'_>, guess: Choice, depth: Depth, job: &Job) -> Fallible<Refuted<Self>> {
        let (mut sheet, mut forced) = (Sheet::new(&self.clues.runs, self.picture.clone()), Vec::new());
        let unmet = depth.follow(guess, job, |(cell, filled)| {
            sheet.assume(cell, filled);
            sheet.deduce(|cell, filled| forced.push((cell, filled))).map(|()| sheet.question().map(|open| (open, true)))
        })?;
        Ok(unmet.map(|line| (forced.len(), (forced, line))))
    }

    fn tell(&self, _: &Self::Sheet<'_>, _: &Picture, guess: Choice, outcome: Trial<Self::Refutation>) -> Hint<Move> {
        let (grid, (cell, filled)) = (self.grid(), guess);
        let (name, wrong, right) = (grid.name(cell), Shade::of(filled), Shade::of(!filled));
        let hint = |text| Hint::new(text, grid.names([cell]), vec![Move::Paint(Stroke::at(cell, Some(right)))]);
        let (why, forced, line) = match outcome {
            Trial::Short((forced, line)) => {
                let entry = |&(cell, filled): &Choice| text!("{} {}", grid.name(cell), Shade::of(filled).word());
                (trial(forced.iter().map(entry), self.clues.unmet(line)), forced, line)
            }
            Trial::Deep((_, line)) => (deep_trial(self.clues.unmet(line)), Vec::new(), line),
            Trial::Searched | Trial::Free => return hint(free_choice(name, right.word())),
        };
        let support = forced.iter().map(|&(cell, _)| grid.name(cell)).chain([self.picture.target(line)]).collect();
        let claim = |(cell, filled)| {
            let shade = Shade::of(filled);
            (Claim::new(grid.name(cell), shade.sign()), Move::Paint(Stroke::at(cell, Some(shade))))
        };
        let steps = [guess].into_iter().chain(forced).map(claim);
        hint(text!("{name} cannot be {}: {why}.", wrong.word())).resting_on(support).supposing(steps)
    }
}
