//! A position in words, for `state.txt` and the status.

use std::fmt::Write;

use engine::Report;
use kit::phrases::{joined, some_of};

use super::energy::{Energy, kcal};
use super::level::Level;
use super::position::{Position, base_name};
use super::strand::letters;

/// `x` for each that holds, and `o` for the others.
pub fn crosses(flags: &[bool]) -> String {
    flags.iter().map(|&flag| if flag { 'x' } else { 'o' }).collect()
}

pub fn energy_text(energy: Energy) -> String {
    format!("{:.2}", kcal(energy))
}

/// "the target", or which of a switch's.
pub fn target_words(level: &Level, state: usize) -> String {
    if level.is_switch() { format!("target {}", state + 1) } else { "the target".to_owned() }
}

pub fn text(position: &Position) -> String {
    let (level, verdict) = (position.level(), position.verdict());
    let mut text = String::new();
    let mut row = |key: &str, value: String| {
        let _ = writeln!(text, "{key:10} {value}");
    };
    row("puzzle", level.title.clone());
    row("body", format!("bases {} to {} of {}", level.body.start + 1, level.body.end, level.len()));
    row(
        "number",
        (1..=level.len()).step_by(10).map(|number| format!("{number:<10}")).collect::<String>().trim_end().into(),
    );
    row("sequence", letters(&position.bases));
    row("locked", crosses(&level.locked));
    row("marked", crosses(&position.marks));
    for ((goal, natural), number) in level.goals.iter().zip(&verdict.naturals).zip(1..) {
        let held = natural.target_energy.map_or("cannot form".to_owned(), energy_text);
        row(&format!("target-{number}"), format!("{} {held}", goal.shape));
        row(&format!("natural-{number}"), format!("{} {}", natural.shape, energy_text(natural.energy)));
        if let Some(site) = goal.site {
            let [i, j, p, q] = [site.outer.0, site.outer.1, site.inner.0, site.inner.1].map(base_name);
            row(&format!("bound-{number}"), format!("between {i}-{j} and {p}-{q}: {}", energy_text(site.bonus)));
        }
    }
    for (limit, reading) in level.limits.iter().zip(&verdict.readings) {
        row(if reading.shortfall == 0 { "passes" } else { "fails" }, format!("{}: {}", limit.words(), reading.count));
    }
    text
}

pub fn report(position: &Position) -> Report {
    let (level, verdict) = (position.level(), position.verdict());
    let misfolds = verdict.naturals.iter().enumerate().filter(|(_, natural)| !natural.misfolded.is_empty());
    let misfolds = misfolds.map(|(state, natural)| {
        let names = some_of(natural.misfolded.iter().copied().map(base_name));
        format!("{names} do not pair as in {}", target_words(level, state))
    });
    let failures = level.limits.iter().zip(&verdict.readings).filter(|(_, reading)| reading.shortfall > 0);
    let failures =
        failures.map(|(limit, reading)| format!("the puzzle needs {}, not {}", limit.words(), reading.count));
    Report {
        cells: joined(position.bases[level.body.clone()].iter().map(|base| base.letter()), ","),
        marks: joined((0..level.len()).filter(|&place| position.marks[place]).map(|at| base_name(at) + "=x"), " "),
        errors: misfolds.chain(failures).collect(),
    }
}
