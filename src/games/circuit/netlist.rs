//! The parts on the sheet and the wires between them.

use std::sync::{Arc, OnceLock};

use kit::prelude::*;

use super::geometry::overlap;
use super::kind::{Kind, MOST_INPUTS, Side, pin_caption};
use super::part::{Id, Part, Terminal, Thing, Wire};
use super::plan::Plan;
use super::route::{self, Run};

pub const MOST_PARTS: usize = 2000;
/// Where the centre of a part may be, in cells.
pub const SHEET: Rect = Rect::new(-200, -200, 401, 401);
/// The part of the sheet that shows at first.
pub const WINDOW: Rect = Rect::new(0, 0, 48, 32);

#[derive(Clone, Default)]
pub struct Netlist {
    parts: Vec<Part>,
    plan: OnceLock<Arc<Plan>>,
    runs: OnceLock<Arc<[Run]>>,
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

    pub fn has_generator(&self) -> bool {
        self.parts.iter().any(|part| part.kind() == Kind::Generator)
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

    pub fn find_generator(&self, name: &str) -> Fallible<usize> {
        let index = self.find_part(name)?;
        let id = self.parts[index].id;
        (id.kind == Kind::Generator).then_some(index).ok_or_else(|| error!("{id} is not a generator"))
    }

    /// `PART` or `PART.TERMINAL`, with the part's index.
    pub fn find(&self, name: &str) -> Fallible<(usize, Thing)> {
        let (owner, pin) = name.rsplit_once('.').map_or((name, None), |(owner, pin)| (owner, Some(pin)));
        let index = self.find_part(owner)?;
        let id = self.parts[index].id;
        let Some(pin) = pin else { return Ok((index, Thing::Part(id))) };
        let found = id.terminals().find(|terminal| terminal.name().eq_ignore_ascii_case(pin));
        let names = || joined(id.terminals().map(Terminal::name), ", ");
        let terminal = found.ok_or_else(|| error!("{id} has no terminal {}; it has {}", quoted(pin), names()))?;
        Ok((index, Thing::Terminal(terminal)))
    }

    /// For a sentence: "input d of the D flip-flop".
    pub fn in_words(&self, terminal: Terminal) -> String {
        let owner = self.part(terminal.part).map(Part::in_words).unwrap_or_default();
        let side = terminal.side.noun();
        match terminal.name() {
            "in1" | "in2" => format!("an input of {owner}"),
            _ if terminal.part.kind.pins(terminal.side).len() == 1 => format!("the {side} of {owner}"),
            name => format!("{side} {} of {owner}", pin_caption(terminal.part.kind, name)),
        }
    }
}
