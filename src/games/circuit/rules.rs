//! What each step of a move does, and what is wrong with a circuit.

use std::sync::Arc;

use kit::prelude::*;

use super::check::check;
use super::goal::Test;
use super::kind::{Kind, Side};
use super::netlist::{MOST_PARTS, Netlist, WINDOW};
use super::part::{Part, Terminal, Thing, Wire, parse_label};
use super::position::Position;
use super::signals::Signals;
use super::step::Step;

impl engine::Position for Position {
    type Move = Vec<Step>;

    fn apply(&mut self, steps: &Vec<Step>) -> Fallible<()> {
        steps.iter().try_for_each(|step| self.make(step))
    }

    fn is_solved(&self) -> bool {
        self.verdict.as_ref().is_some_and(|verdict| verdict.passed())
    }

    fn broken_rules(&self) -> Vec<Text> {
        let failure = self.fault().map(|fault| match fault.culprit {
            Some(thing) => text!("{} ({})", fault.words, thing.target()),
            None => Text::of(&fault.words),
        });
        let restless = self.netlist.parts().iter().zip(&self.signals.cells).filter(|(_, cell)| cell.oscillates);
        let restless = Text::join(restless.take(12).map(|(part, _)| Thing::Part(part.id).target()), " ");
        failure.into_iter().chain((!restless.is_empty()).then(|| text!("a loop oscillates ({restless})"))).collect()
    }

    fn touched(&self, before: &Self) -> Vec<TargetId> {
        let (old, new) = (before.netlist.parts(), self.netlist.parts());
        let differs = |&(index, part): &(usize, &Part)| {
            let is_flipped = || before.signals.cells[index].memory != self.signals.cells[index].memory;
            old.get(index) != Some(part) || (part.kind().is_control() && is_flipped())
        };
        // A deletion moves every later part up, and leaves nothing to mark.
        let parts = new.iter().enumerate().filter(|_| new.len() >= old.len());
        parts.filter(differs).map(|(_, part)| Thing::Part(part.id).target()).collect()
    }
}

impl Position {
    pub fn make(&mut self, step: &Step) -> Fallible<()> {
        match step {
            Step::Place(kind, at, sources) => self.place(*kind, *at, sources)?,
            Step::Wire(from, ends) => {
                ends.iter().try_for_each(|to| self.connect(self.netlist.find(from)?, self.netlist.find(to)?))?;
            }
            Step::Delete(name) => self.delete(name)?,
            Step::Toggle(name) => self.toggle(name)?,
            Step::Check if self.is_free() => return Err(error!("this board has no goal to check")),
            Step::Check => self.verdict = Some(Arc::new(check(&self.level().goal, &self.netlist, &self.signals))),
            Step::Put(name, at) => self.put(name, *at)?,
            Step::Rotate(name, turns) => self.rotate(name, turns.unwrap_or(1))?,
            Step::Label(name, text) => self.label(name, text)?,
            Step::Period(name, ticks) => {
                let index = self.netlist.find_generator(name)?;
                Arc::make_mut(&mut self.netlist).arrange(index).period = *ticks;
            }
            Step::Tick(count) => {
                (0..*count).for_each(|_| self.signals.tick(&self.netlist));
                self.controls_changed();
            }
            Step::Show(row) => self.show(*row),
            Step::Clear => {
                self.netlist = Arc::clone(&self.level().start);
                (self.signals, self.verdict, self.shown_row) = (Signals::fresh(&self.netlist), None, None);
            }
            Step::Hint => self.hints_shown = self.level().hints.len().min(self.hints_shown + 1),
            Step::Helped => self.was_helped = true,
            Step::Solution => {
                self.level().solution.clone().iter().try_for_each(|text| self.make(&Step::read(text, self)?))?;
            }
        }
        Ok(())
    }

    fn edit(&mut self, change: impl FnOnce(&mut Netlist)) {
        change(Arc::make_mut(&mut self.netlist));
        self.signals.rewired(&self.netlist);
        (self.verdict, self.shown_row) = (None, None);
    }

    /// Only a verdict on the lights as they are now goes stale when the controls change.
    fn controls_changed(&mut self) {
        self.shown_row = None;
        if self.level().goal.test == Test::Lit {
            self.verdict = None;
        }
    }

    fn insist_on_room(&self, area: Rect, mover: Option<usize>) -> Fallible<()> {
        let obstacle = self.netlist.obstacle(area, mover.map(|index| self.netlist.parts()[index].id));
        obstacle.map_or(Ok(()), |part| Err(error!("{} is in the way", part.id)))
    }

    /// To the right of the parts that feed it, with space all round for wires.
    fn place_after(&self, kind: Kind, sources: &[(usize, Thing)]) -> Fallible<Point> {
        let places = || sources.iter().map(|&(index, _)| self.netlist.parts()[index].at);
        let level_with = || places().map(|at| at.y).sum::<i32>() / sources.len() as i32;
        let near = places().map(|at| at.x).max().map_or(WINDOW.centre(), |x| Point::new(x + 9, level_with()));
        let room = self.netlist.room_for(kind.shape(0).inset(-2), near, None);
        room.ok_or_else(|| error!("the sheet has no room left"))
    }

    fn place(&mut self, kind: Kind, at: Option<Point>, sources: &[String]) -> Fallible<()> {
        let (noun, inputs) = (kind.facts().noun, kind.pins(Side::In).len());
        if !self.level().palette.contains(&kind) {
            return Err(error!("this level's palette has no {noun}"));
        } else if self.netlist.parts().len() >= MOST_PARTS {
            return Err(error!("the sheet is at its limit of {MOST_PARTS} parts"));
        } else if sources.len() > inputs {
            return Err(error!("there are more sources than the {noun} has inputs, which is {inputs}"));
        }
        let sources = sources.iter().map(|name| self.netlist.find(name)).collect::<Fallible<Vec<_>>>()?;
        let at = at.map_or_else(|| self.place_after(kind, &sources), Ok)?;
        self.insist_on_room(kind.footprint(at, 0), None)?;
        let letters = match kind {
            Kind::Switch => "ABCDEFGHIJKLMN",
            Kind::Light => "QRSTUVWXYZ",
            _ => "",
        };
        let is_free = |label: &&str| self.netlist.parts().iter().all(|part| part.label.as_deref() != Some(label));
        let label = letters.split_inclusive(|_| true).find(is_free).map(Arc::from);
        let (index, id) = (self.netlist.parts().len(), self.netlist.next_id(kind));
        self.edit(|netlist| {
            netlist.add(kind, at);
            netlist.arrange(index).label = label;
        });
        let mut pairs = sources.into_iter().zip(id.terminals_on(Side::In));
        pairs.try_for_each(|(source, input)| self.connect(source, (index, Thing::Terminal(input))))
    }

    /// A whole part stands for its only output, or for its first input that has no wire.
    fn terminal(&self, (index, thing): (usize, Thing), side: Side) -> Fallible<Terminal> {
        let (part, count) = (&self.netlist.parts()[index], thing.part().kind.pins(side).len());
        let open = part.inputs().iter().position(Option::is_none).filter(|_| side == Side::In);
        match thing {
            Thing::Terminal(terminal) if terminal.side == side => Ok(terminal),
            Thing::Terminal(_) => Err(error!("a wire must join an output to an input")),
            Thing::Part(id) if count == 0 => Err(error!("{id} has no {}", side.noun())),
            Thing::Part(id) if count == 1 || open.is_some() => Ok(id.terminal(side, open.unwrap_or(0))),
            Thing::Part(id) => Err(error!("say which terminal of {id} is meant, such as {}", id.terminal(side, 0))),
        }
    }

    fn insist_on_loose(&self, index: usize, input: Terminal) -> Fallible<()> {
        if self.netlist.parts()[index].wires[input.pin].is_some_and(|wire| wire.fixed) {
            return Err(error!("the wire to {} is fixed: it belongs to the level", self.netlist.in_words(input)));
        }
        Ok(())
    }

    /// The new wire takes the place of any that the input had.
    fn connect(&mut self, first: (usize, Thing), second: (usize, Thing)) -> Fallible<()> {
        let is_on = |thing: Thing, side: Side| matches!(thing, Thing::Terminal(terminal) if terminal.side == side);
        let is_backwards = is_on(first.1, Side::In) || is_on(second.1, Side::Out) || first.1.part().kind.is_indicator();
        let (from, to) = if is_backwards { (second, first) } else { (first, second) };
        let (output, input) = (self.terminal(from, Side::Out)?, self.terminal(to, Side::In)?);
        self.insist_on_loose(to.0, input)?;
        let wire = Wire { source: from.0 as u16, pin: output.pin as u8, fixed: false };
        self.edit(|netlist| netlist.set_wire(to.0, input.pin, Some(wire)));
        Ok(())
    }

    fn delete(&mut self, name: &str) -> Fallible<()> {
        let (index, thing) = self.netlist.find(name)?;
        let part = &self.netlist.parts()[index];
        match thing {
            Thing::Part(_) if part.fixed => {
                return Err(error!("{} is fixed: it can be moved, but not deleted", part.in_words()));
            }
            Thing::Part(_) => {
                self.signals.cells.remove(index);
                self.edit(|netlist| netlist.remove(index));
            }
            Thing::Terminal(Terminal { side: Side::Out, .. }) => {
                return Err(error!("an output can feed many wires; choose the wire, or the input that it leads to"));
            }
            Thing::Terminal(input) => {
                part.wires[input.pin].ok_or_else(|| error!("{} has no wire", self.netlist.in_words(input)))?;
                self.insist_on_loose(index, input)?;
                self.edit(|netlist| netlist.set_wire(index, input.pin, None));
            }
        }
        Ok(())
    }

    fn toggle(&mut self, name: &str) -> Fallible<()> {
        let index = self.netlist.find_part(name)?;
        let part = &self.netlist.parts()[index];
        if !part.kind().is_control() {
            return Err(error!("{} is neither a switch nor a generator", part.id));
        }
        self.signals.cells[index].memory ^= 1;
        self.signals.settle(&self.netlist);
        self.controls_changed();
        Ok(())
    }

    fn put(&mut self, name: &str, at: Point) -> Fallible<()> {
        let index = self.netlist.find_part(name)?;
        let part = &self.netlist.parts()[index];
        self.insist_on_room(part.kind().footprint(at, part.turns), Some(index))?;
        Arc::make_mut(&mut self.netlist).arrange(index).at = at;
        Ok(())
    }

    /// The part steps aside if it would otherwise cover another.
    fn rotate(&mut self, name: &str, by: i32) -> Fallible<()> {
        let index = self.netlist.find_part(name)?;
        let part = &self.netlist.parts()[index];
        let turns = (i32::from(part.turns) + by).rem_euclid(4) as u8;
        let room = self.netlist.room_for(part.kind().shape(turns), part.at, Some(part.id));
        let part = Arc::make_mut(&mut self.netlist).arrange(index);
        (part.at, part.turns) = (room.ok_or("the sheet has no room left")?, turns);
        Ok(())
    }

    fn label(&mut self, name: &str, text: &str) -> Fallible<()> {
        let index = self.netlist.find_part(name)?;
        let part = Arc::make_mut(&mut self.netlist).arrange(index);
        if part.fixed {
            return Err(error!("{} is fixed, and keeps its label", part.in_words()));
        }
        part.label = parse_label(text)?;
        Ok(())
    }

    /// Sets the controls to a row of the table, or runs the sequence from its start up to a step.
    fn show(&mut self, row: usize) {
        let goal = &self.book.levels[self.index].goal;
        if goal.test == Test::Sequence {
            self.signals = self.signals.restarted(&self.netlist, &goal.controls);
            goal.cases[..=row].iter().for_each(|&case| goal.play(case, &mut self.signals, &self.netlist));
            self.shown_row = Some(row);
        } else {
            // A row with x in it stands for several settings, of which the one that failed is wanted.
            let mut cases = self.fault().and_then(|fault| fault.case).into_iter().chain(goal.cases.iter().copied());
            if let Some(case) = cases.find(|case| case.row == row) {
                goal.play(case, &mut self.signals, &self.netlist);
            }
        }
    }
}
