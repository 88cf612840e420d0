//! The parts on the sheet and the wires between them. A wire belongs to the input that it feeds.

use std::fmt;
use std::sync::{Arc, OnceLock};

use base::error::{Fallible, error};
use base::words::{quoted, suggestion};
use paint::{Point, Rect};

use super::parts::{Kind, MOST_INPUTS, Side, turned};
use super::plan::Plan;
use super::route::{self, Run};

pub const MOST_PARTS: usize = 2000;
/// Where the centre of a part may be, in cells.
pub const SHEET: Rect = Rect::new(-200, -200, 401, 401);
/// The part of the sheet that shows at first.
pub const WINDOW: Rect = Rect::new(0, 0, 48, 32);
pub const LONGEST_LABEL: usize = 12;

/// Unlike its index, it stays the same when other parts are deleted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Id {
    pub kind: Kind,
    pub number: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terminal {
    pub part: Id,
    pub side: Side,
    pub pin: usize,
}

/// What can be pointed at. An input stands for its wire too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Thing {
    Part(Id),
    Terminal(Terminal),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wire {
    /// The index of the part that drives it.
    pub source: u16,
    pub pin: u8,
    pub fixed: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Part {
    pub id: Id,
    pub at: Point,
    pub turns: u8,
    pub fixed: bool,
    pub label: Option<Arc<str>>,
    /// The ticks between two flips of a generator.
    pub period: u8,
    pub wires: [Option<Wire>; MOST_INPUTS],
}

#[derive(Clone, Default)]
pub struct Netlist {
    parts: Vec<Part>,
    plan: OnceLock<Arc<Plan>>,
    runs: OnceLock<Arc<[Run]>>,
}

impl fmt::Display for Id {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}{}", self.kind.facts().word, self.number)
    }
}

impl fmt::Display for Terminal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}.{}", self.part, self.name())
    }
}

impl fmt::Display for Thing {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Part(id) => id.fmt(out),
            Self::Terminal(terminal) => terminal.fmt(out),
        }
    }
}

impl Id {
    pub fn terminal(self, side: Side, pin: usize) -> Terminal {
        Terminal { part: self, side, pin }
    }

    pub fn terminals_on(self, side: Side) -> impl Iterator<Item = Terminal> {
        (0..self.kind.pins(side).len()).map(move |pin| self.terminal(side, pin))
    }

    pub fn terminals(self) -> impl Iterator<Item = Terminal> {
        self.terminals_on(Side::In).chain(self.terminals_on(Side::Out))
    }
}

impl Terminal {
    pub fn name(self) -> &'static str {
        self.part.kind.pins(self.side)[self.pin].0
    }
}

impl Thing {
    pub fn part(self) -> Id {
        match self {
            Self::Part(id) | Self::Terminal(Terminal { part: id, .. }) => id,
        }
    }
}

impl Part {
    pub fn kind(&self) -> Kind {
        self.id.kind
    }

    pub fn footprint(&self) -> Rect {
        self.kind().footprint(self.at, self.turns)
    }

    pub fn place_of(&self, terminal: Terminal) -> Point {
        let offset = turned(self.kind().pin_offset(terminal.side, terminal.pin), self.turns);
        Point::new(self.at.x + offset.x, self.at.y + offset.y)
    }

    /// The step that leads away from the part at such a terminal.
    pub fn outward(&self, side: Side) -> Point {
        turned(Point::new(if side == Side::In { -1 } else { 1 }, 0), self.turns)
    }

    pub fn inputs(&self) -> &[Option<Wire>] {
        &self.wires[..self.kind().pins(Side::In).len()]
    }

    /// Its label, or else its name.
    pub fn heading(&self) -> String {
        self.label.as_deref().map_or_else(|| self.id.to_string(), str::to_owned)
    }

    /// For a sentence: "switch A", "the AND gate".
    pub fn in_words(&self) -> String {
        let noun = self.kind().facts().noun;
        self.label.as_ref().map_or_else(|| format!("the {noun}"), |label| format!("{noun} {label}"))
    }
}

pub fn overlap(a: Rect, b: Rect) -> bool {
    a.x < b.right() && b.x < a.right() && a.y < b.bottom() && b.y < a.bottom()
}

pub fn spanning(a: Rect, b: Rect) -> Rect {
    let (x, y) = (a.x.min(b.x), a.y.min(b.y));
    Rect::new(x, y, a.right().max(b.right()) - x, a.bottom().max(b.bottom()) - y)
}

pub fn parse_label(text: &str) -> Fallible<Option<Arc<str>>> {
    let text = text.trim();
    if text.chars().count() > LONGEST_LABEL || text.contains(|c: char| c == ';' || c.is_control()) {
        return Err(error!(
            "the label {} must be one line of at most {LONGEST_LABEL} characters, without ;",
            quoted(text)
        ));
    }
    Ok((!text.is_empty()).then(|| text.into()))
}

impl Netlist {
    pub fn parts(&self) -> &[Part] {
        &self.parts
    }

    pub fn plan(&self) -> &Plan {
        self.plan.get_or_init(|| Arc::new(Plan::new(&self.parts)))
    }

    pub fn runs(&self) -> &[Run] {
        self.runs.get_or_init(|| route::all(&self.parts).into())
    }

    /// For a change that leaves the wiring as it is.
    pub fn arrange(&mut self, index: usize) -> &mut Part {
        self.runs.take();
        &mut self.parts[index]
    }

    fn rewire(&mut self) -> &mut Vec<Part> {
        self.runs.take();
        self.plan.take();
        &mut self.parts
    }

    pub fn index_of(&self, id: Id) -> Option<usize> {
        self.parts.iter().position(|part| part.id == id)
    }

    pub fn part(&self, id: Id) -> Option<&Part> {
        self.parts.iter().find(|part| part.id == id)
    }

    pub fn gates(&self) -> usize {
        self.parts.iter().filter(|part| part.kind().is_gate()).count()
    }

    pub fn source_of(&self, wire: Wire) -> Terminal {
        self.parts[usize::from(wire.source)].id.terminal(Side::Out, wire.pin.into())
    }

    /// The name that the next part of this kind gets.
    pub fn next_id(&self, kind: Kind) -> Id {
        let mut taken = vec![false; MOST_PARTS + 2];
        self.parts.iter().filter(|part| part.kind() == kind).for_each(|part| taken[usize::from(part.id.number)] = true);
        Id { kind, number: (1..taken.len()).find(|&number| !taken[number]).unwrap_or(0) as u16 }
    }

    /// Returns its index. It is up to the caller to find it room.
    pub fn add(&mut self, kind: Kind, at: Point) -> usize {
        let id = self.next_id(kind);
        let wires = [None; MOST_INPUTS];
        self.rewire().push(Part { id, at, turns: 0, fixed: false, label: None, period: 4, wires });
        self.parts.len() - 1
    }

    pub fn remove(&mut self, index: usize) {
        let parts = self.rewire();
        parts.remove(index);
        for slot in parts.iter_mut().flat_map(|part| &mut part.wires) {
            slot.take_if(|wire| usize::from(wire.source) == index);
            slot.iter_mut().for_each(|wire| wire.source -= u16::from(usize::from(wire.source) > index));
        }
    }

    pub fn set_wire(&mut self, index: usize, pin: usize, wire: Option<Wire>) {
        self.rewire()[index].wires[pin] = wire;
    }

    /// Which parts the given ones depend on, themselves included.
    pub fn upstream(&self, ends: &[usize]) -> Vec<bool> {
        let (mut reached, mut open) = (vec![false; self.parts.len()], ends.to_vec());
        while let Some(index) = open.pop() {
            if !std::mem::replace(&mut reached[index], true) {
                open.extend(self.parts[index].inputs().iter().flatten().map(|wire| usize::from(wire.source)));
            }
        }
        reached
    }

    /// A part that is in the way of that area.
    pub fn obstacle(&self, area: Rect, but: Option<Id>) -> Option<&Part> {
        self.parts.iter().find(|part| Some(part.id) != but && overlap(part.footprint(), area))
    }

    /// The nearest place to `near` for something that covers `shape` when it stands at the origin.
    pub fn room_for(&self, shape: Rect, near: Point, but: Option<Id>) -> Option<Point> {
        let along = |value: i32| value.clamp(SHEET.x, SHEET.right() - 1);
        let near = Point::new(along(near.x), along(near.y));
        if self.obstacle(shape.moved(near.x, near.y), but).is_none() {
            return Some(near);
        }
        let mut barred = vec![false; (SHEET.w * SHEET.h) as usize];
        let slot = |x: i32, y: i32| ((y - SHEET.y) * SHEET.w + x - SHEET.x) as usize;
        for other in self.parts.iter().filter(|part| Some(part.id) != but).map(Part::footprint) {
            let (left, right) = (along(other.x - shape.right() + 1), along(other.right() - 1 - shape.x));
            for y in along(other.y - shape.bottom() + 1)..=along(other.bottom() - 1 - shape.y) {
                barred[slot(left, y)..=slot(right, y)].fill(true);
            }
        }
        (1..SHEET.w).find_map(|far| {
            let ring = (-far..=far).flat_map(|step| [(step, far), (step, -far), (far, step), (-far, step)]);
            let places = ring.map(|(x, y)| Point::new(near.x + x, near.y + y));
            let free = places.filter(|&at| SHEET.contains(at) && !barred[slot(at.x, at.y)]);
            free.min_by_key(|at| (at.x - near.x).abs() + (at.y - near.y).abs())
        })
    }

    /// By name, or else by label.
    pub fn find_part(&self, name: &str) -> Fallible<usize> {
        let (word, digits) = name.split_at(name.trim_end_matches(|c: char| c.is_ascii_digit()).len());
        let number: Option<u16> = digits.parse().ok();
        let is_named =
            |part: &Part| Some(part.id.number) == number && part.kind().facts().word.eq_ignore_ascii_case(word);
        let is_labelled = |part: &Part| part.label.as_ref().is_some_and(|label| label.eq_ignore_ascii_case(name));
        self.parts.iter().position(is_named).or_else(|| self.parts.iter().position(is_labelled)).ok_or_else(|| {
            let names = self.parts.iter().map(|part| part.id.to_string());
            error!("there is no part {}{}", quoted(name), suggestion(name, names))
        })
    }

    /// `PART` or `PART.TERMINAL`, with the part's index.
    pub fn find(&self, name: &str) -> Fallible<(usize, Thing)> {
        let (owner, pin) = name.rsplit_once('.').map_or((name, None), |(owner, pin)| (owner, Some(pin)));
        let index = self.find_part(owner)?;
        let id = self.parts[index].id;
        let Some(pin) = pin else { return Ok((index, Thing::Part(id))) };
        let found = id.terminals().find(|terminal| terminal.name().eq_ignore_ascii_case(pin));
        found.map(|terminal| (index, Thing::Terminal(terminal))).ok_or_else(|| {
            let names: Vec<_> = id.terminals().map(Terminal::name).collect();
            error!("{id} has no terminal {}; it has {}", quoted(pin), names.join(", "))
        })
    }

    /// For a sentence: "input d of the D flip-flop".
    pub fn in_words(&self, terminal: Terminal) -> String {
        let owner = self.part(terminal.part).map(Part::in_words).unwrap_or_default();
        let side = if terminal.side == Side::In { "input" } else { "output" };
        match terminal.name() {
            "in1" | "in2" => format!("an input of {owner}"),
            _ if terminal.part.kind.pins(terminal.side).len() == 1 => format!("the {side} of {owner}"),
            name => format!("{side} {} of {owner}", pin_caption(terminal.part.kind, name)),
        }
    }
}

/// A terminal's name as it is printed on the part.
pub fn pin_caption(kind: Kind, name: &'static str) -> &'static str {
    match (kind, name) {
        (Kind::Comparator, "a") | (_, "in1") => "A",
        (Kind::Comparator, "b") | (_, "in2") => "B",
        (Kind::FlipFlop, "d") => "D",
        (_, "lt") => "A<B",
        (_, "eq") => "A=B",
        (_, "gt") => "A>B",
        (_, "q") => "Q",
        (_, "nq") => "/Q",
        _ => name,
    }
}
