//! How a circuit settles.
//!
//! Outside loops a node is evaluated once, after all that it reads, so there are no glitches. In a loop every gate
//! first takes the same time. Where that never ends, as when both inputs of a latch are released at once, the gates
//! take turns, which breaks the tie. What still changes then is an oscillation. An unwired input reads 0.

use super::flat::Node;
use super::kind::Kind;
use super::part::{CLOCK_WAS_HIGH, MEMORY, OSCILLATES, OUTPUTS};
use super::plan::{Plan, Task, UNSTEADY};

/// How many evaluations each gate of a loop gets in step, on average, and then in turn.
const TRIES_IN_STEP: usize = 24;
const TRIES_IN_TURN: usize = 16;
/// The changes, and the evaluations, after which flip-flops that still clock each other are taken to oscillate.
const MOST_EFFORT: usize = 250_000;
const MOST_WORK: usize = 20_000_000;

/// The values of several bits. An unsteady one is not also high.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Bits {
    pub high: u16,
    pub unsteady: u16,
}

/// What has happened while a circuit settled.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Events {
    /// A tie was broken, which real gates might break the other way.
    pub has_raced: bool,
    pub has_oscillated: bool,
    /// Some memory took a new value.
    pub has_stored: bool,
    /// How many evaluations it took.
    pub work: usize,
}

pub struct Settling<'a> {
    bytes: &'a mut [u8],
    plan: &'a Plan,
    /// The first task that is out of date.
    stale: usize,
    /// The nodes of a loop that must be evaluated again.
    due: Vec<bool>,
    /// The clocked nodes whose clock has risen, each with the outputs that are unsteady.
    risen: Vec<(usize, u16)>,
    effort: usize,
    pub events: Events,
}

impl Bits {
    pub fn steady(high: u8) -> Self {
        Self { high: high.into(), unsteady: 0 }
    }

    /// The first is the highest.
    pub fn gathered(values: impl Iterator<Item = u8>) -> Self {
        values.fold(Self::default(), |Self { high, unsteady }, value| Self {
            high: high << 1 | u16::from(value & 1),
            unsteady: unsteady << 1 | u16::from(value >> 1),
        })
    }

    fn shaken(self, which: u16) -> Self {
        Self { high: self.high & !which, unsteady: self.unsteady | which }
    }
}

impl<'a> Settling<'a> {
    pub fn new(bytes: &'a mut [u8], plan: &'a Plan) -> Self {
        let (due, stale) = (vec![false; plan.readers.len()], plan.tasks.len());
        Self { bytes, plan, stale, due, risen: Vec::new(), effort: 0, events: Events::default() }
    }

    /// After any change to the wiring or the controls. Only with `with_edges` does a rising clock store anything.
    pub fn afresh(&mut self, with_edges: bool) {
        for (index, node) in self.plan.flat.nodes.iter().enumerate() {
            self.bytes[node.start + OSCILLATES] = 0;
            self.bytes[node.outputs()].iter_mut().for_each(|value| *value &= 1);
            if matches!(node.kind, Kind::Generator | Kind::FlipFlop | Kind::Counter) {
                self.store(index, self.evaluate(node));
            }
        }
        self.stale = 0;
        self.finish(with_edges);
    }

    /// Flips every generator of a circuit that has settled, and in which nothing oscillates.
    pub fn flip_generators(&mut self) {
        for &index in &self.plan.generators {
            let start = self.plan.flat.nodes[index].start;
            self.bytes[start + MEMORY] ^= 1;
            self.bytes[start + OUTPUTS] ^= 1;
            self.stale = self.stale.min(self.plan.first_affected[index]);
        }
        self.finish(true);
    }

    fn finish(&mut self, with_edges: bool) {
        // An edge can ripple through every clocked part in turn, and back once.
        let (patience, most_work) = (2 * self.plan.clocked.len() + 8, self.events.work + MOST_WORK);
        self.effort = 0;
        for round in 0.. {
            self.pass();
            if !self.clock(with_edges, round > patience || self.effort > MOST_EFFORT || self.events.work > most_work) {
                break;
            }
        }
    }

    fn read(&self, bits: &[u32]) -> Bits {
        Bits::gathered(bits.iter().map(|&bit| self.bytes[bit as usize]))
    }

    /// In the result, bit `n` is the node's output bit `n`, so a number comes out reversed.
    pub fn evaluate(&self, node: &Node) -> Bits {
        let (kind, memory) = (node.kind, self.bytes[node.start + MEMORY]);
        let inputs = self.plan.flat.immediate_inputs(node);
        let number = |value: u16| Bits { high: value.reverse_bits() >> (16 - node.bits_out), unsteady: 0 };
        match kind {
            Kind::Input4 | Kind::Input8 => number(memory.into()),
            Kind::Constant => number(node.value.into()),
            Kind::Ram | Kind::Rom => match self.read(inputs) {
                Bits { unsteady: 1.., .. } => Bits::default().shaken(u16::MAX >> (16 - node.bits_out)),
                Bits { high, .. } if kind == Kind::Ram => {
                    number(self.bytes[node.outputs().end + usize::from(high)].into())
                }
                Bits { high, .. } => {
                    let word = node.program.as_ref().and_then(|program| program.words.get(usize::from(high)));
                    number(word.map_or(0, |&word| u16::from_be_bytes(word)))
                }
            },
            _ => {
                let Bits { high, unsteady } = Bits::gathered(inputs.iter().rev().map(|&bit| self.bytes[bit as usize]));
                let outputs = |setting: u16| u16::from(kind.outputs((high | setting) as u8, memory));
                // An output is unsteady if any setting of the unsteady inputs changes it.
                let (usual, settings) = (outputs(0), (1..unsteady + 1).filter(|some| some & !unsteady == 0));
                Bits { high: usual, unsteady: 0 }.shaken(settings.fold(0, |all, some| all | (usual ^ outputs(some))))
            }
        }
    }

    /// Returns the outputs that have changed.
    fn store(&mut self, index: usize, Bits { high, unsteady }: Bits) -> u16 {
        let mut changed = 0;
        for (bit, slot) in self.bytes[self.plan.flat.nodes[index].outputs()].iter_mut().enumerate() {
            let value = (high >> bit & 1 | (unsteady >> bit & 1) << 1) as u8;
            changed |= u16::from(std::mem::replace(slot, value) != value) << bit;
        }
        changed
    }

    fn pass(&mut self) {
        let plan = self.plan;
        let (tasks, mut changes) = (&plan.tasks[std::mem::replace(&mut self.stale, plan.tasks.len())..], 0);
        for task in tasks {
            match *task {
                Task::Gate { a, b, out, table } => {
                    let bytes = &mut *self.bytes;
                    let value = (table >> (8 * bytes[a as usize] + 2 * bytes[b as usize]) & 3) as u8;
                    changes += usize::from(bytes[out as usize] != value);
                    bytes[out as usize] = value;
                }
                Task::Node(index) => _ = self.store(index as usize, self.evaluate(&plan.flat.nodes[index as usize])),
                Task::Loop(ref stretch) => self.settle_loop(&plan.order[stretch.start as usize..stretch.end as usize]),
            }
        }
        self.effort += changes;
        self.events.work += tasks.len();
    }

    /// Nothing unless that node of a loop is due.
    fn reconsider(&mut self, index: usize) -> Option<Bits> {
        let node = &self.plan.flat.nodes[index];
        if !std::mem::take(&mut self.due[index]) || self.bytes[node.start + OSCILLATES] != 0 {
            return None;
        }
        self.events.work += 1;
        Some(self.evaluate(node))
    }

    fn store_in_loop(&mut self, index: usize, outputs: Bits) -> u16 {
        let changed = self.store(index, outputs);
        if changed != 0 {
            self.effort += 1;
            self.plan.readers[index].iter().for_each(|&reader| self.due[reader] = true);
        }
        changed
    }

    fn settle_loop(&mut self, members: &[usize]) {
        members.iter().for_each(|&member| self.due[member] = true);
        if !self.settles_in_step(members) {
            self.take_turns(members);
        }
    }

    fn settles_in_step(&mut self, members: &[usize]) -> bool {
        let limit = self.events.work + TRIES_IN_STEP * (members.len() + 4);
        let (mut front, mut results) = (members.to_vec(), Vec::new());
        while !front.is_empty() && self.events.work < limit {
            results.extend(front.drain(..).filter_map(|index| Some((index, self.reconsider(index)?))));
            for (index, outputs) in results.drain(..) {
                if self.store_in_loop(index, outputs) != 0 {
                    front.extend(&self.plan.readers[index]);
                }
            }
        }
        front.is_empty()
    }

    fn take_turns(&mut self, members: &[usize]) {
        let mut restless = vec![0; members.len()];
        for turn in 0..TRIES_IN_TURN {
            for (changes, &index) in restless.iter_mut().zip(members) {
                let changed = self.reconsider(index).map_or(0, |outputs| self.store_in_loop(index, outputs));
                *changes = changed | if turn > TRIES_IN_TURN / 2 { *changes } else { 0 };
            }
            if !members.iter().any(|&index| self.due[index]) {
                self.events.has_raced = true;
                return;
            }
        }
        for (&changes, &index) in restless.iter().zip(members).filter(|(changes, _)| **changes != 0) {
            let node = &self.plan.flat.nodes[index];
            let outputs = Bits::gathered(self.bytes[node.outputs()].iter().rev().copied());
            self.store_in_loop(index, outputs.shaken(changes));
            (self.bytes[node.start + OSCILLATES], self.events.has_oscillated) = (1, true);
        }
        // The rest of the loop learns that those are unsteady.
        self.settles_in_step(members);
    }

    /// What a rising clock does to a node's memory. False if that stays as it is.
    fn remember(&mut self, node: &Node) -> bool {
        let (inputs, memory) = (self.plan.flat.inputs(node), node.start + MEMORY);
        let (place, value) = match node.kind {
            Kind::Counter => (memory, (self.bytes[memory] + 1) % 10),
            Kind::FlipFlop => (memory, self.bytes[inputs[0] as usize] & 1),
            _ if self.bytes[inputs[16] as usize] != 1 => return false,
            _ => (node.outputs().end + usize::from(self.read(&inputs[..8]).high), self.read(&inputs[8..16]).high as u8),
        };
        std::mem::replace(&mut self.bytes[place], value) != value
    }

    /// All clocked parts look at their inputs at the same moment. False if that changes nothing.
    fn clock(&mut self, with_edges: bool, is_too_late: bool) -> bool {
        let (plan, mut risen) = (self.plan, std::mem::take(&mut self.risen));
        self.events.work += plan.clocked.len();
        for &(index, bit) in &plan.clocked {
            let (node, clock) = (&plan.flat.nodes[index], self.bytes[bit as usize]);
            let was_high = std::mem::replace(&mut self.bytes[node.start + CLOCK_WAS_HIGH], clock & 1);
            let rises = with_edges && clock == 1 && was_high == 0;
            if node.kind == Kind::Ram {
                risen.extend((rises && !is_too_late && self.remember(node)).then_some((index, 0)));
            } else if self.bytes[node.start + OUTPUTS] == UNSTEADY {
                continue;
            } else if clock == UNSTEADY || (rises && is_too_late) {
                (self.bytes[node.start + OSCILLATES], self.events.has_oscillated) = (rises.into(), true);
                risen.push((index, u16::MAX >> (16 - node.bits_out)));
            } else if rises && self.remember(node) {
                risen.push((index, 0));
            }
        }
        let has_changed = !risen.is_empty();
        self.effort += risen.len();
        self.events.has_stored |= has_changed;
        for (index, unsteady) in risen.drain(..) {
            let node = &plan.flat.nodes[index];
            if node.kind != Kind::Ram {
                self.store(index, self.evaluate(node).shaken(unsteady));
            }
            self.stale = self.stale.min(plan.first_affected[index]);
        }
        self.risen = risen;
        has_changed
    }
}
