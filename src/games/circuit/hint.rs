//! Help in stages: the author's hints, then the solution one part or wire at a time, built on what the player has.

use std::cmp::Reverse;
use std::sync::Arc;

use base::error::{Error, Fallible, error};
use base::words::quoted;
use engine::{Hint, Job};
use paint::Point;
use paint::widgets::rich;

use super::check::check;
use super::netlist::{Netlist, Part, Wire};
use super::parts::{Kind, Side};
use super::position::Position;

const NO_GOAL: &str = "this board has no goal, so build whatever you like";

/// The level as its author's solution leaves it, checked.
pub fn model(position: &Position, job: &Job) -> Fallible<Position> {
    let mut model = Position::new(Arc::clone(&position.book), position.index);
    if position.is_free() {
        return Err(Error::new(NO_GOAL));
    } else if position.level().solution.is_empty() {
        return Err(error!("this level comes without a solution"));
    }
    for (index, step) in position.level().solution.iter().enumerate() {
        job.check()?;
        model.apply(step).map_err(|why| why.at(format!("move {} of the solution, {}", index + 1, quoted(step))))?;
    }
    model.apply("check")?;
    match model.fault() {
        Some(fault) => Err(error!("the solution does not pass: {}", fault.words)),
        None => Ok(model),
    }
}

pub fn solution(position: &Position, job: &Job) -> Fallible<String> {
    model(position, job).map(|_| format!("helped;clear;{};check", position.level().solution.join(";")))
}

pub fn next(position: &Position, job: &Job) -> Fallible<Hint> {
    let level = position.level();
    let plain = |text: &str, notation: String| Hint { text: text.to_owned(), moves: vec![notation], ..Hint::default() };
    if !position.is_free() && check(&level.goal, &position.netlist, &position.signals).passed() {
        let hint = plain("Your circuit does what is wanted. Press OK.", "check".to_owned());
        return Ok(Hint { focus: vec!["ok".to_owned()], ..hint });
    } else if let Some(html) = level.hints.get(position.hints_shown) {
        return Ok(plain(&rich::plain_line(html), "hint".to_owned()));
    }
    let model = model(position, job)?;
    let step = Guide { own: &position.netlist, model: &model.netlist, twins: Vec::new() }.step(position, &model);
    step.map_or_else(|| Ok(plain("The only help left is the solution itself.", solution(position, job)?)), Ok)
}

/// Finds the player's twin for each part of the model in turn, and stops at the first thing that is missing.
struct Guide<'a> {
    own: &'a Netlist,
    model: &'a Netlist,
    twins: Vec<usize>,
}

impl Guide<'_> {
    fn step(mut self, position: &Position, model: &Position) -> Option<Hint> {
        let (parts, fixed) = (self.model.parts(), position.level().start.parts().len());
        let mut taken: Vec<bool> = self.own.parts().iter().map(|part| part.fixed).collect();
        self.twins.extend(0..fixed);
        for part in &parts[fixed..] {
            let alike =
                (0..taken.len()).filter(|&index| !taken[index] && self.own.parts()[index].kind() == part.kind());
            let Some(twin) = alike.min_by_key(|&index| self.missing(part, index).len()) else {
                return self.placing(part);
            };
            if let Some(hint) = self.wiring(part, twin) {
                return Some(hint);
            }
            taken[twin] = true;
            self.twins.push(twin);
        }
        // Now that every part has a twin, the wires that lead back, and those to the level's own parts.
        let pairs = || parts.iter().zip(&self.twins).enumerate();
        pairs().rev().find_map(|(_, (part, &twin))| self.wiring(part, twin)).or_else(|| {
            let differs =
                |index: usize, twin: usize| model.signals.cells[index].memory != position.signals.cells[twin].memory;
            let (_, (_, &twin)) =
                pairs().find(|&(index, (part, &twin))| part.kind() == Kind::Switch && differs(index, twin))?;
            let part = &self.own.parts()[twin];
            Some(building(
                format!("Flip {}.", part.in_words()),
                format!("toggle {}", part.id),
                vec![part.id.to_string()],
            ))
        })
    }

    /// The wires from known parts that `twin` lacks, each with its input. A gate's inputs may be swapped.
    fn missing(&self, part: &Part, twin: usize) -> Vec<(usize, Wire)> {
        let has = self.own.parts()[twin].inputs();
        let wanted = |(pin, wire): (usize, &Option<Wire>)| {
            let wire = (*wire)?;
            Some((pin, Wire { source: *self.twins.get(usize::from(wire.source))? as u16, ..wire }))
        };
        let lacking = |swap: usize| -> Vec<(usize, Wire)> {
            let wires = part.inputs().iter().enumerate().filter_map(wanted).map(|(pin, wire)| (pin ^ swap, wire));
            wires.filter(|&(pin, wire)| has[pin] != Some(wire)).collect()
        };
        let is_symmetric = part.kind().pins(Side::In).first().is_some_and(|&(name, _)| name == "in1");
        let may_swap = is_symmetric && has.iter().flatten().all(|wire| !wire.fixed);
        let free_inputs = |wires: &Vec<(usize, Wire)>| wires.iter().filter(|&&(pin, _)| has[pin].is_none()).count();
        let ways = (0..=usize::from(may_swap)).map(lacking);
        ways.min_by_key(|wires| (wires.len(), Reverse(free_inputs(wires)))).unwrap_or_default()
    }

    fn placing(&self, part: &Part) -> Option<Hint> {
        let (facts, id) = (part.kind().facts(), self.own.next_id(part.kind()));
        let at = self.own.room_for(part.kind().footprint(Point::default(), 0).inset(-1), part.at, None)?;
        let text = format!("Add {} {} from the palette.", if id.number > 1 { "another" } else { "one" }, facts.noun);
        let focus = vec![format!("palette-{}", facts.word), id.to_string()];
        Some(building(text, format!("place {} {} {}", facts.word, at.x, at.y), focus))
    }

    fn wiring(&self, part: &Part, twin: usize) -> Option<Hint> {
        let ((pin, wire), owner) = (*self.missing(part, twin).first()?, &self.own.parts()[twin]);
        let (from, to) = (self.own.source_of(wire), owner.id.terminal(Side::In, pin));
        let end = if owner.wires[pin].is_some() { ", in place of the wire that is there" } else { "" };
        let text = format!("Wire {} to {}{end}.", self.own.in_words(from), self.own.in_words(to));
        Some(building(text, format!("wire {from} {to}"), vec![from.to_string(), to.to_string()]))
    }
}

fn building(text: String, notation: String, focus: Vec<String>) -> Hint {
    Hint { text, focus, support: Vec::new(), moves: vec![format!("helped;{notation}")] }
}
