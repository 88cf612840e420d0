//! The parts on the sheet and the wires between them.

use std::sync::{Arc, OnceLock};

use kit::prelude::*;

use super::geometry::stepped;
use super::kind::{Kind, Side};
use super::name::{Id, Terminal, Thing};
use super::part::{Design, Part, Wire};
use super::plan::Plan;
use super::route::{self, Run};
use super::word::Word;

pub const MOST_PARTS: usize = 2000;
/// With the parts inside chips.
pub const LARGEST_SIZE: usize = 50_000;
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
    /// The parts must have their numbers already.
    pub fn of(parts: Vec<Part>) -> Self {
        let mut netlist = Self { parts, ..Self::default() };
        netlist.lay_out_bytes();
        netlist
    }

    fn lay_out_bytes(&mut self) {
        let mut offset = 0;
        for part in &mut self.parts {
            part.offset = offset;
            offset += part.design.bytes;
        }
    }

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

    /// For a change of what a constant or a ROM holds.
    pub fn fill(&mut self, index: usize) -> &mut Part {
        self.plan.take();
        &mut self.parts[index]
    }

    /// With those parts moved, whatever they then cover. In a large circuit only their own wires are laid again, and
    /// plainly, so that a drag stays smooth.
    pub fn dragged(&self, indices: &[usize], by: Point) -> Self {
        let mut moved = Self { runs: OnceLock::new(), ..self.clone() };
        indices.iter().for_each(|&index| moved.parts[index].at = stepped(self.parts[index].at, by));
        if self.runs().len() > route::FEW_WIRES {
            moved.runs = OnceLock::from(Arc::from(route::following(self.runs(), &moved.parts, indices)));
        }
        moved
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
        self.parts.iter().map(|part| part.design.gates).sum()
    }

    pub fn instructions(&self) -> usize {
        self.parts.iter().filter_map(|part| part.program.as_ref()).map(|program| program.words.len()).sum()
    }

    /// For one move, so that it ends within seconds.
    pub fn most_cycles(&self) -> usize {
        1_000_000_000 / (self.plan().tasks.len() + 3 * self.plan().clocked.len()).max(1)
    }

    /// Refuses more parts than a circuit may have.
    pub fn insist_on_size<'a>(&self, more: impl Iterator<Item = &'a Design> + Clone) -> Fallible<()> {
        let size = self.parts.iter().map(|part| part.design.size).chain(more.clone().map(|design| design.size)).sum();
        match size {
            _ if self.parts.len() + more.count() > MOST_PARTS => {
                Err(error!("the sheet is at its limit of {MOST_PARTS} parts"))
            }
            ..=LARGEST_SIZE => Ok(()),
            size => Err(error!("that makes {size} parts with those inside others, and the limit is {LARGEST_SIZE}")),
        }
    }

    /// What these parts cover together.
    pub fn area_of(&self, indices: &[usize]) -> Rect {
        indices.iter().map(|&index| self.parts[index].footprint()).reduce(Rect::union).unwrap_or_default()
    }

    /// Copies of these parts, with the wires between them alone.
    pub fn extract(&self, indices: &[usize]) -> Vec<Part> {
        let mut places = vec![None; self.parts.len()];
        indices.iter().enumerate().for_each(|(place, &index)| places[index] = Some(place as u16));
        let within = |wire: Wire| Some(Wire { source: places[usize::from(wire.source)]?, fixed: false, ..wire });
        let copy = |part: &Part| Part { wires: part.wires.map(|wire| within(wire?)), fixed: false, ..part.clone() };
        indices.iter().map(|&index| copy(&self.parts[index])).collect()
    }

    pub fn has_generator(&self) -> bool {
        self.parts.iter().any(|part| part.kind() == Kind::Generator)
    }

    pub fn has_memory_part(&self) -> bool {
        self.parts.iter().any(|part| part.kind().is_memory())
    }

    pub fn source_of(&self, wire: Wire) -> Terminal {
        self.parts[usize::from(wire.source)].terminal(Side::Out, wire.pin.into())
    }

    /// The name that the next part of this kind gets.
    pub fn next_id(&self, word: Word) -> Id {
        let mut taken = vec![false; self.parts.len() + 2];
        for part in self.parts.iter().filter(|part| part.id.word == word) {
            taken.get_mut(usize::from(part.id.number)).into_iter().for_each(|slot| *slot = true);
        }
        Id { word, number: (1..taken.len()).find(|&number| !taken[number]).unwrap_or(0) as u16 }
    }

    /// Gives it a number, and returns its index. It is up to the caller to find it room.
    pub fn add(&mut self, part: Part) -> usize {
        let id = self.next_id(part.design.word);
        let offset = self.parts.last().map_or(0, |last| last.offset + last.design.bytes);
        self.rewire().push(Part { id, offset, ..part });
        self.parts.len() - 1
    }

    pub fn remove(&mut self, index: usize) {
        let parts = self.rewire();
        parts.remove(index);
        for slot in parts.iter_mut().flat_map(|part| &mut part.wires) {
            slot.take_if(|wire| usize::from(wire.source) == index);
            slot.iter_mut().for_each(|wire| wire.source -= u16::from(usize::from(wire.source) > index));
        }
        self.lay_out_bytes();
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
    pub fn obstacle(&self, area: Rect, but: &[Id]) -> Option<&Part> {
        self.parts.iter().find(|part| part.footprint().overlaps(area) && !but.contains(&part.id))
    }

    /// Refuses to move those parts so far, if one would cover another part or leave the sheet.
    pub fn insist_on_room(&self, indices: &[usize], by: Point) -> Fallible<()> {
        let movers = Vec::from_iter(indices.iter().map(|&index| self.parts[index].id));
        indices.iter().map(|&index| &self.parts[index]).try_for_each(|part| {
            match self.obstacle(part.footprint().moved(by.x, by.y), &movers) {
                Some(other) => Err(error!("{} is in the way", other.id)),
                None if SHEET.contains(stepped(part.at, by)) => Ok(()),
                None => Err(error!("{} would leave the sheet", part.id)),
            }
        })
    }

    /// Finds room for each part whose outline has changed since `before`, which has the same parts.
    pub fn step_aside(&mut self, before: &Self) {
        for (index, old) in before.parts.iter().enumerate() {
            let shape = self.parts[index].design.shape(old.turns);
            if shape != old.design.shape(old.turns) {
                self.arrange(index).at = self.room_for(shape, old.at, &[old.id]).unwrap_or(old.at);
            }
        }
    }

    /// The nearest place to `near` for something that covers `shape` when it stands at the origin.
    pub fn room_for(&self, shape: Rect, near: Point, but: &[Id]) -> Option<Point> {
        let along = |value: i32| value.clamp(SHEET.x, SHEET.right() - 1);
        let near = Point::new(along(near.x), along(near.y));
        if self.obstacle(shape.moved(near.x, near.y), but).is_none() {
            return Some(near);
        }
        let mut barred = vec![false; (SHEET.w * SHEET.h) as usize];
        let slot = |x: i32, y: i32| ((y - SHEET.y) * SHEET.w + x - SHEET.x) as usize;
        for other in self.parts.iter().filter(|part| !but.contains(&part.id)).map(Part::footprint) {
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
        let word = word.strip_suffix('-').filter(|word| word.ends_with(|c: char| c.is_ascii_digit())).unwrap_or(word);
        let is_named = |part: &Part| Some(part.id.number) == number && part.id.word.eq_ignore_ascii_case(word);
        let is_labelled = |part: &Part| part.label.as_ref().is_some_and(|label| label.eq_ignore_ascii_case(name));
        self.parts.iter().position(is_named).or_else(|| self.parts.iter().position(is_labelled)).ok_or_else(|| {
            let names = self.parts.iter().map(|part| part.id.to_string());
            error!("there is no part {}{}", quoted(name), suggestion(name, names))
        })
    }

    /// In the order of the sheet, and each once.
    pub fn find_parts(&self, names: &[String]) -> Fallible<Vec<usize>> {
        let mut indices = names.iter().map(|name| self.find_part(name)).collect::<Fallible<Vec<_>>>()?;
        indices.sort_unstable();
        indices.dedup();
        Ok(indices)
    }

    pub fn find_of_kind(&self, name: &str, kind: Kind) -> Fallible<usize> {
        let (index, wanted) = (self.find_part(name)?, Design::of(kind));
        let noun = if kind.is_memory() { &wanted.noun } else { &*wanted.word };
        (self.parts[index].kind() == kind)
            .then_some(index)
            .ok_or_else(|| error!("{} is not a {noun}", self.parts[index].id))
    }

    /// `PART` or `PART.TERMINAL`, with the part's index.
    pub fn find(&self, name: &str) -> Fallible<(usize, Thing)> {
        let (owner, pin) = name.rsplit_once('.').map_or((name, None), |(owner, pin)| (owner, Some(pin)));
        let index = self.find_part(owner)?;
        let (part, id) = (&self.parts[index], self.parts[index].id);
        let Some(pin) = pin else { return Ok((index, Thing::Part(id))) };
        let found = part.terminals().find(|terminal| terminal.name.eq_ignore_ascii_case(pin));
        let names = || joined(part.terminals().map(|terminal| terminal.name), ", ");
        let terminal = found.ok_or_else(|| error!("{id} has no terminal {}; it has {}", quoted(pin), names()))?;
        Ok((index, Thing::Terminal(terminal)))
    }

    /// For a sentence: "input d of the D flip-flop".
    pub fn in_words(&self, terminal: Terminal) -> String {
        let Some(part) = self.part(terminal.part) else { return terminal.to_string() };
        let (owner, side, pins) = (part.in_words(), terminal.side.noun(), part.design.pins(terminal.side));
        match &*terminal.name {
            "in1" if part.kind() != Kind::Chip => format!("the first input of {owner}"),
            "in2" if part.kind() != Kind::Chip => format!("the second input of {owner}"),
            _ if pins.len() == 1 => format!("the {side} of {owner}"),
            _ => format!("{side} {} of {owner}", pins[terminal.pin].caption),
        }
    }
}
