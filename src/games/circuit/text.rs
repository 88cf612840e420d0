//! The position in words: the netlist with its values, the goal and the verdict.

use std::fmt::Write;

use engine::Report;
use paint::widgets::rich;

use super::goal::{Test, sign_shown};
use super::netlist::{Part, Terminal};
use super::parts::{Kind, Side};
use super::position::{Mark, Position};

fn part_line(position: &Position, index: usize, part: &Part) -> String {
    let (cell, signals) = (position.signals.cells[index], &position.signals);
    let mut line = format!("  {}", part.id);
    line.extend(part.label.as_ref().map(|label| format!(" \"{label}\"")));
    let _ = write!(line, " at {} {}", part.at.x, part.at.y);
    line.extend((part.turns > 0).then(|| format!(", turned {}", 90 * u32::from(part.turns))));
    line.extend(part.fixed.then_some(", fixed"));
    let input = |(terminal, wire): (Terminal, &Option<_>)| match *wire {
        None => format!("{} unwired", terminal.name()),
        Some(wire) => {
            let (source, value) = (position.netlist.source_of(wire), signals.on(wire).sign());
            format!("{}={value} from {source}{}", terminal.name(), if wire.fixed { " (fixed)" } else { "" })
        }
    };
    let mut facts: Vec<String> = part.id.terminals_on(Side::In).zip(part.inputs()).map(input).collect();
    facts.extend(match part.kind() {
        Kind::Switch => Some(if cell.memory == 1 { "closed" } else { "open" }.to_owned()),
        Kind::Generator => Some(format!("period {}", f32::from(part.period) / 4.0)),
        Kind::Display => Some(format!("shows {}", sign_shown(Kind::Display, signals.inputs_of(part)))),
        _ => None,
    });
    facts.extend(
        part.id.terminals_on(Side::Out).map(|out| format!("{}={}", out.name(), cell.outputs.at(out.pin).sign())),
    );
    facts.extend(cell.oscillates.then(|| "oscillates".to_owned()));
    format!("{line}: {}", facts.join(", "))
}

fn goal_lines(position: &Position) -> Vec<String> {
    let (goal, parts) = (&position.level().goal, position.netlist.parts());
    let names = |indices: &[usize]| indices.iter().map(|&index| parts[index].heading()).collect::<Vec<_>>();
    let mut lines = vec![match goal.test {
        Test::Free => "Goal: none; build whatever you like.".to_owned(),
        Test::Lit => format!("Goal: turn on {}.", names(&goal.indicators).join(", ")),
        Test::Table => {
            "Goal: this truth table, in which x is either value and the first row that fits counts.".to_owned()
        }
        Test::Sequence => "Goal: these steps from power-on, in which ^ is a pulse and x is either value.".to_owned(),
    }];
    let headings = [names(&goal.controls), vec!["|".to_owned()], names(&goal.indicators)].concat();
    lines.extend((!goal.rows.is_empty()).then(|| format!("{:9}{}", "", headings.join(" "))));
    for row in 0..goal.rows.len() {
        let signs = goal.input_signs(row).chain(['|']).chain(goal.output_signs(row, &position.netlist));
        let cells = signs.zip(&headings).map(|(sign, heading)| format!("{sign:0$} ", heading.chars().count()));
        let result = position.verdict.as_ref().and_then(|verdict| verdict.rows.get(row));
        let result = result.map_or("", |&holds| if holds { " pass" } else { " fail" });
        lines.push(format!("  row{:<4}{}{result}", row + 1, cells.collect::<String>()).trim_end().to_owned());
    }
    lines.extend(goal.required.iter().map(|kind| format!("The result must depend on the {}.", kind.facts().noun)));
    lines
}

pub fn state(position: &Position) -> String {
    let (level, netlist) = (position.level(), &position.netlist);
    let mut lines = vec![format!("{} ({})", level.title, level.id)];
    lines.extend(level.intro.iter().flat_map(|html| rich::plain_lines(html)));
    lines.extend(level.hints[..position.hints_shown].iter().map(|html| format!("Hint: {}", rich::plain_line(html))));
    lines.push(String::new());
    lines.extend(goal_lines(position));
    lines.extend((!position.is_free()).then(|| match position.fault() {
        Some(fault) => format!("Check: fails: {}", fault.words),
        None if position.is_solved() => format!("Check: passes. {}", position.score()),
        None => "Check: not made since the last change".to_owned(),
    }));
    lines.push(format!(
        "Gates: {}{}",
        netlist.gates(),
        level.par.map(|par| format!(", par {par}")).unwrap_or_default()
    ));
    lines.push("\nParts:".to_owned());
    lines.extend(netlist.parts().iter().enumerate().map(|(index, part)| part_line(position, index, part)));
    lines.push(format!("\nPalette:{}", if level.palette.is_empty() { " empty" } else { "" }));
    for kind in &level.palette {
        let pins = |side| kind.pins(side).iter().map(|&(name, _)| name).collect::<Vec<_>>().join(" ");
        let terminals = format!("{} -> {}", pins(Side::In), pins(Side::Out));
        lines.push(format!("  {} ({}): {}", kind.facts().word, terminals.trim(), kind.description()));
    }
    let levels = position.book.levels.iter().zip(position.marks.iter());
    let ids: Vec<String> =
        levels.map(|(level, &mark)| level.id.clone() + if mark == Mark::Open { "" } else { "*" }).collect();
    lines.push(format!("\nLevels, with * if done: {}\n", ids.join(" ")));
    lines.join("\n")
}

pub fn report(position: &Position) -> Report {
    let (parts, signals) = (position.netlist.parts(), &position.signals);
    let shown = |(index, part): (usize, &Part)| match part.kind() {
        kind if kind.is_control() => Some(format!("{}={}", part.id, signals.cells[index].memory)),
        kind if kind.is_indicator() => Some(format!("{}={}", part.id, sign_shown(kind, signals.inputs_of(part)))),
        _ => None,
    };
    let mut errors = Vec::new();
    errors.extend(position.fault().map(|fault| match fault.culprit {
        Some(thing) => format!("{} ({thing})", fault.words),
        None => fault.words.clone(),
    }));
    let restless = parts.iter().zip(&signals.cells).filter(|(_, cell)| cell.oscillates);
    let restless: Vec<String> = restless.take(12).map(|(part, _)| part.id.to_string()).collect();
    errors.extend((!restless.is_empty()).then(|| format!("a loop oscillates ({})", restless.join(" "))));
    Report {
        cells: parts.iter().enumerate().filter_map(shown).collect::<Vec<_>>().join(","),
        marks: String::new(),
        errors,
    }
}
