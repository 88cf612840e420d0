//! The move notation, and what each move does.

use std::sync::Arc;

use base::error::{Error, Fallible, error};
use base::words::{quoted, suggestion};
use paint::{Point, Rect};

use super::check::check;
use super::goal::Test;
use super::netlist::{MOST_PARTS, Netlist, SHEET, Terminal, Thing, WINDOW, Wire, parse_label};
use super::parts::{Kind, Side};
use super::position::Position;
use super::signals::Signals;

/// Ten minutes.
pub const MOST_TICKS: usize = 2400;
/// The seconds that a generator may take between flips, and the same in ticks.
pub const PERIODS: [(&str, u8); 4] = [("0.25", 1), ("0.5", 2), ("1", 4), ("2", 8)];

const FORMS: [&str; 14] = [
    "place KIND [X Y] [SOURCE...]",
    "wire FROM TO...",
    "delete NAME",
    "toggle NAME",
    "check",
    "put NAME X Y",
    "rotate NAME [TURNS]",
    "label NAME [TEXT]",
    "period NAME SECONDS",
    "tick [COUNT]",
    "show ROW",
    "clear",
    "hint",
    "helped",
];

fn number(word: &str, what: &str, least: i32, most: i32) -> Fallible<i32> {
    let found = word.parse().ok().filter(|value| (least..=most).contains(value));
    found.ok_or_else(|| error!("{what} must be a whole number from {least} to {most}, not {}", quoted(word)))
}

fn place_on_sheet(x: &str, y: &str) -> Fallible<Point> {
    Ok(Point::new(number(x, "X", SHEET.x, SHEET.right() - 1)?, number(y, "Y", SHEET.y, SHEET.bottom() - 1)?))
}

fn misuse(verb: &str) -> Error {
    let verb_of = |form: &'static str| form.split(' ').next().unwrap_or(form);
    match FORMS.into_iter().find(|form| verb_of(form) == verb) {
        Some(form) => error!("that move is written {form}"),
        None => error!("there is no move {}{}", quoted(verb), suggestion(verb, FORMS.map(verb_of))),
    }
}

impl Position {
    /// One move, or several with semicolons between them.
    pub fn apply(&mut self, notation: &str) -> Fallible<()> {
        let mut steps = notation.split(';').map(str::trim).filter(|step| !step.is_empty()).peekable();
        steps.peek().ok_or("the move is empty")?;
        steps.try_for_each(|step| self.make(step))
    }

    fn make(&mut self, step: &str) -> Fallible<()> {
        let words: Vec<&str> = step.split_whitespace().collect();
        match (words[0].to_ascii_lowercase().as_str(), &words[1..]) {
            ("place", [kind, x, y, sources @ ..]) if x.parse::<i64>().is_ok() => {
                self.place(Kind::parse(kind)?, Some(place_on_sheet(x, y)?), sources)
            }
            ("place", [kind, sources @ ..]) => self.place(Kind::parse(kind)?, None, sources),
            ("wire", [from, ends @ ..]) if !ends.is_empty() => {
                ends.iter().try_for_each(|to| self.connect(self.netlist.find(from)?, self.netlist.find(to)?))
            }
            ("delete", [name]) => self.delete(name),
            ("toggle", [name]) => self.toggle(name),
            ("check", []) if self.is_free() => Err(error!("this board has no goal to check")),
            ("check", []) => {
                self.verdict = Some(Arc::new(check(&self.level().goal, &self.netlist, &self.signals)));
                Ok(())
            }
            ("put", [name, x, y]) => self.put(name, place_on_sheet(x, y)?),
            ("rotate", [name]) => self.rotate(name, 1),
            ("rotate", [name, turns]) => self.rotate(name, number(turns, "TURNS", -3, 3)?),
            ("label", [name, text @ ..]) => self.label(name, &text.join(" ")),
            ("period", [name, seconds]) => self.set_period(name, seconds),
            ("tick", []) => self.tick(1),
            ("tick", [count]) => self.tick(number(count, "COUNT", 1, MOST_TICKS as i32)?),
            ("show", [row]) => self.show(row),
            ("clear", []) => {
                self.netlist = Arc::clone(&self.level().start);
                (self.signals, self.verdict, self.step) = (Signals::fresh(&self.netlist), None, None);
                Ok(())
            }
            ("hint", []) => {
                self.hints_shown = self.level().hints.len().min(self.hints_shown + 1);
                Ok(())
            }
            ("helped", []) => {
                self.was_helped = true;
                Ok(())
            }
            (verb, _) => Err(misuse(verb)),
        }
    }

    fn edit(&mut self, change: impl FnOnce(&mut Netlist)) {
        change(Arc::make_mut(&mut self.netlist));
        self.signals.rewired(&self.netlist);
        (self.verdict, self.step) = (None, None);
    }

    /// Only a verdict on the lights as they are now goes stale when the controls change.
    fn controls_changed(&mut self) {
        self.step = None;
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
        let room = self.netlist.room_for(kind.footprint(Point::default(), 0).inset(-2), near, None);
        room.ok_or_else(|| error!("the sheet has no room left"))
    }

    fn place(&mut self, kind: Kind, at: Option<Point>, sources: &[&str]) -> Fallible<()> {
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
            Thing::Part(id) if count == 0 => {
                Err(error!("{id} has no {}", if side == Side::In { "input" } else { "output" }))
            }
            Thing::Part(id) if count == 1 || open.is_some() => Ok(id.terminal(side, open.unwrap_or(0))),
            Thing::Part(id) => Err(error!("say which terminal of {id} is meant, such as {}", id.terminal(side, 0))),
        }
    }

    fn insist_on_loose(&self, index: usize, input: Terminal) -> Fallible<()> {
        match self.netlist.parts()[index].wires[input.pin] {
            Some(Wire { fixed: true, .. }) => {
                Err(error!("the wire to {} is fixed: it belongs to the level", self.netlist.in_words(input)))
            }
            _ => Ok(()),
        }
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
        let room = self.netlist.room_for(part.kind().footprint(Point::default(), turns), part.at, Some(part.id));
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

    fn set_period(&mut self, name: &str, seconds: &str) -> Fallible<()> {
        let index = self.netlist.find_part(name)?;
        let part = Arc::make_mut(&mut self.netlist).arrange(index);
        if part.kind() != Kind::Generator {
            return Err(error!("{} is not a generator", part.id));
        }
        let found = PERIODS.into_iter().find(|&(_, ticks)| seconds.parse() == Ok(f32::from(ticks) / 4.0));
        part.period = found.ok_or_else(|| error!("a period is 0.25, 0.5, 1 or 2 seconds, not {}", quoted(seconds)))?.1;
        Ok(())
    }

    fn tick(&mut self, count: i32) -> Fallible<()> {
        (0..count).for_each(|_| self.signals.tick(&self.netlist));
        self.controls_changed();
        Ok(())
    }

    /// Sets the controls to a row of the table, or runs the sequence from its start up to a step.
    fn show(&mut self, row: &str) -> Fallible<()> {
        let goal = &self.book.levels[self.index].goal;
        if goal.rows.is_empty() {
            return Err(error!("this level has no rows to show"));
        }
        let row = number(row, "ROW", 1, goal.rows.len() as i32)? as usize - 1;
        if goal.test == Test::Sequence {
            self.signals = self.signals.restarted(&self.netlist, &goal.controls);
            goal.cases[..=row].iter().for_each(|&case| goal.play(case, &mut self.signals, &self.netlist));
            self.step = Some(row);
        } else {
            // A row with x in it stands for several settings, of which the one that failed is wanted.
            let mut cases = self.fault().and_then(|fault| fault.case).into_iter().chain(goal.cases.iter().copied());
            cases
                .find(|case| case.row == row)
                .into_iter()
                .for_each(|case| goal.play(case, &mut self.signals, &self.netlist));
        }
        Ok(())
    }
}
