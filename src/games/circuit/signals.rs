//! The value of every output, and how a circuit settles.
//!
//! Outside loops a part is evaluated once, after all that it reads, so there are no glitches. In a loop every gate
//! first takes the same time. Where that never ends, as when both inputs of a latch are released at once, the gates
//! take turns, which breaks the tie. What still changes then is an oscillation. An unwired input reads 0.

use super::kind::Kind;
use super::netlist::Netlist;
use super::part::{Part, Wire};
use super::plan::Plan;

/// How many evaluations each gate of a loop gets in step, on average, and then in turn.
const TRIES_IN_STEP: usize = 24;
const TRIES_IN_TURN: usize = 16;
/// The evaluations after which flip-flops that still clock each other are taken to oscillate.
const MOST_EFFORT: usize = 250_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Value {
    Low,
    High,
    Unsteady,
}

/// The values of a part's inputs or outputs. An unsteady one is not also high.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Bits {
    pub high: u8,
    pub unsteady: u8,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Cell {
    pub outputs: Bits,
    pub memory: u8,
    /// It is a cause of an oscillation, and does not only follow one.
    pub oscillates: bool,
    clock_was_high: bool,
}

/// One cell for each part.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Signals {
    pub cells: Vec<Cell>,
    /// A tie has been broken since this was last cleared, which real gates might break the other way.
    pub has_raced: bool,
    /// The ticks that generators have run for.
    time: u8,
}

impl Value {
    pub fn sign(self) -> char {
        ['0', '1', '~'][self as usize]
    }
}

impl Bits {
    pub fn at(self, pin: usize) -> Value {
        match (self.unsteady >> pin & 1, self.high >> pin & 1) {
            (1, _) => Value::Unsteady,
            (_, 1) => Value::High,
            _ => Value::Low,
        }
    }

    fn shaken(self, which: u8) -> Self {
        Self { high: self.high & !which, unsteady: self.unsteady | which }
    }
}

impl Signals {
    /// As when the power comes on: switches open and memories at 0.
    pub fn fresh(netlist: &Netlist) -> Self {
        Self::default().restarted(netlist, &[])
    }

    /// The power has been off and on; only the switches have kept their settings.
    pub fn restarted(&self, netlist: &Netlist, also_opened: &[usize]) -> Self {
        let kept = |(part, cell): (&Part, &Cell)| Cell {
            memory: if part.kind() == Kind::Switch { cell.memory } else { 0 },
            ..Cell::default()
        };
        let mut signals =
            Self { cells: netlist.parts().iter().zip(&self.cells).map(kept).collect(), ..Self::default() };
        also_opened.iter().for_each(|&index| signals.cells[index].memory = 0);
        signals.rewired(netlist);
        signals
    }

    pub fn on(&self, wire: Wire) -> Value {
        self.cells[usize::from(wire.source)].outputs.at(wire.pin.into())
    }

    pub fn inputs_of(&self, part: &Part) -> Bits {
        let mut bits = Bits::default();
        for (pin, wire) in part.wired() {
            let source = self.cells[usize::from(wire.source)].outputs;
            bits.high |= (source.high >> wire.pin & 1) << pin;
            bits.unsteady |= (source.unsteady >> wire.pin & 1) << pin;
        }
        bits
    }

    /// Settles after an edit. That clocks nothing, so a count does not depend on the order of wiring.
    pub fn rewired(&mut self, netlist: &Netlist) {
        self.cells.resize(netlist.parts().len(), Cell::default());
        Settling::run(self, netlist, false);
    }

    /// Settles after controls have been set.
    pub fn settle(&mut self, netlist: &Netlist) {
        Settling::run(self, netlist, true);
    }

    /// A quarter of a second passes for the generators.
    pub fn tick(&mut self, netlist: &Netlist) {
        self.time = self.time.wrapping_add(1);
        let mut flipped = false;
        for (part, cell) in netlist.parts().iter().zip(&mut self.cells) {
            if part.kind() == Kind::Generator && self.time.is_multiple_of(part.period) {
                cell.memory ^= 1;
                flipped = true;
            }
        }
        if flipped {
            self.settle(netlist);
        }
    }
}

struct Settling<'a> {
    signals: &'a mut Signals,
    parts: &'a [Part],
    plan: &'a Plan,
    /// The parts that must be evaluated again.
    due: Vec<bool>,
    effort: usize,
}

impl<'a> Settling<'a> {
    fn run(signals: &'a mut Signals, netlist: &'a Netlist, with_edges: bool) {
        for cell in &mut signals.cells {
            (cell.outputs.unsteady, cell.oscillates) = (0, false);
        }
        let (parts, plan) = (netlist.parts(), netlist.plan());
        let mut settling = Self { signals, parts, plan, due: vec![true; parts.len()], effort: 0 };
        // An edge can ripple through every clocked part in turn, and back once.
        let patience = 2 * plan.clocked.len() + 8;
        for round in 0.. {
            settling.pass();
            if !settling.clock(with_edges, round > patience || settling.effort > MOST_EFFORT) {
                break;
            }
        }
    }

    fn evaluate(&mut self, index: usize) -> Bits {
        self.effort += 1;
        let (kind, cell) = (self.parts[index].kind(), self.signals.cells[index]);
        if kind.is_clocked() {
            return Bits { high: kind.outputs(0, cell.memory), unsteady: 0 }.shaken(cell.outputs.unsteady);
        }
        let Bits { high, unsteady } = self.signals.inputs_of(&self.parts[index]);
        let usual = kind.outputs(high, cell.memory);
        // An output is unsteady if any setting of the unsteady inputs changes it.
        let settings = (1..=unsteady).filter(|some| some & !unsteady == 0);
        let varying = settings.fold(0, |varying, some| varying | (usual ^ kind.outputs(high | some, cell.memory)));
        Bits { high: usual, unsteady: 0 }.shaken(varying)
    }

    /// Returns the outputs that have changed.
    fn store(&mut self, index: usize, outputs: Bits) -> u8 {
        let before = std::mem::replace(&mut self.signals.cells[index].outputs, outputs);
        if before != outputs {
            self.plan.readers[index].iter().for_each(|&reader| self.due[reader] = true);
        }
        (before.high ^ outputs.high) | (before.unsteady ^ outputs.unsteady)
    }

    fn update(&mut self, index: usize) -> u8 {
        if !std::mem::take(&mut self.due[index]) || self.signals.cells[index].oscillates {
            return 0;
        }
        let outputs = self.evaluate(index);
        self.store(index, outputs)
    }

    fn pass(&mut self) {
        for group in &self.plan.groups {
            let members = &self.plan.order[group.members.clone()];
            if !group.is_loop {
                self.update(members[0]);
            } else if !self.settles_in_step(members) {
                self.take_turns(members);
            }
        }
    }

    fn settles_in_step(&mut self, members: &[usize]) -> bool {
        let (limit, group) = (self.effort + TRIES_IN_STEP * (members.len() + 4), self.plan.group_of[members[0]]);
        let (mut front, mut results) = (members.to_vec(), Vec::new());
        while !front.is_empty() && self.effort < limit {
            for index in front.drain(..) {
                if std::mem::take(&mut self.due[index]) && !self.signals.cells[index].oscillates {
                    results.push((index, self.evaluate(index)));
                }
            }
            for (index, outputs) in results.drain(..) {
                if self.store(index, outputs) != 0 {
                    let readers = self.plan.readers[index].iter();
                    front.extend(readers.filter(|&&reader| self.plan.group_of[reader] == group));
                }
            }
        }
        front.is_empty()
    }

    fn take_turns(&mut self, members: &[usize]) {
        let mut restless = vec![0; members.len()];
        for turn in 0..TRIES_IN_TURN {
            for (changes, &index) in restless.iter_mut().zip(members) {
                *changes = self.update(index) | if turn > TRIES_IN_TURN / 2 { *changes } else { 0 };
            }
            if !members.iter().any(|&index| self.due[index]) {
                self.signals.has_raced = true;
                return;
            }
        }
        for (&changes, &index) in restless.iter().zip(members).filter(|(changes, _)| **changes != 0) {
            self.store(index, self.signals.cells[index].outputs.shaken(changes));
            self.signals.cells[index].oscillates = true;
        }
        // The rest of the loop learns that those are unsteady.
        self.settles_in_step(members);
    }

    /// All clocked parts look at their inputs at the same moment. False if that changes nothing.
    fn clock(&mut self, with_edges: bool, is_too_late: bool) -> bool {
        let mut changed = Vec::new();
        for &index in &self.plan.clocked {
            let (part, inputs) = (&self.parts[index], self.signals.inputs_of(&self.parts[index]));
            let (clock, cell) = (inputs.at(part.inputs().len() - 1), &mut self.signals.cells[index]);
            let was_high = std::mem::replace(&mut cell.clock_was_high, clock == Value::High);
            let rises = with_edges && clock == Value::High && !was_high;
            if cell.outputs.unsteady != 0 {
                continue;
            } else if clock == Value::Unsteady || (rises && is_too_late) {
                cell.oscillates = rises;
                changed.push((index, u8::MAX >> (8 - part.kind().facts().outputs.len())));
            } else if rises {
                cell.memory = part.kind().remembers(inputs.high, cell.memory);
                changed.push((index, 0));
            }
        }
        for &(index, unsteady) in &changed {
            let outputs = self.evaluate(index).shaken(unsteady);
            self.store(index, outputs);
        }
        !changed.is_empty()
    }
}
