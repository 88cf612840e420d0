//! The value of every output and every memory, and how time passes for them.

use kit::prelude::*;

use super::flat::FIRST;
use super::kind::{ADDRESSES, DIGITS, Kind, Side};
use super::netlist::Netlist;
use super::part::{MEMORY, OSCILLATES, OUTPUTS, Part, Wire};
use super::plan::Plan;
use super::settling::{Bits, Events, Settling};

/// The evaluations that one move may take, which is a few seconds' worth.
pub const MOST_WORK: usize = 1_500_000_000;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Signals {
    /// See `part::MEMORY`.
    bytes: Vec<u8>,
    /// Since they were last cleared; but `has_oscillated` tells of the last settling alone.
    pub events: Events,
    /// The ticks that generators have run for.
    time: u8,
    /// How many cycles the first generator has begun since the power came on.
    pub cycles: u64,
}

/// Reads the signals of the sheet, or of the inside of one chip.
#[derive(Clone, Copy)]
pub struct Probe<'a> {
    signals: &'a Signals,
    plan: &'a Plan,
    pub parts: &'a [Part],
    /// Where their bytes begin.
    base: usize,
}

/// A number, or `~` if it oscillates.
pub fn sign(Bits { high, unsteady }: Bits) -> String {
    if unsteady == 0 { high.to_string() } else { "~".to_owned() }
}

/// What an indicator shows, as a row writes it. A display that shows no digit is a question mark.
pub fn sign_shown(kind: Kind, bits: Bits) -> String {
    match DIGITS.iter().position(|&segments| bits == Bits::steady(segments)) {
        _ if kind != Kind::Display || bits.unsteady != 0 => sign(bits),
        Some(digit) => digit.to_string(),
        None => if bits.high == 0 { "_" } else { "?" }.to_owned(),
    }
}

impl Signals {
    /// As when the power comes on: switches open and memories at 0.
    pub fn fresh(netlist: &Netlist) -> Self {
        Self::default().restarted(netlist, &[])
    }

    /// The power has been off and on; only the switches and inputs have kept their settings.
    pub fn restarted(&self, netlist: &Netlist, also_opened: &[usize]) -> Self {
        let mut signals = Self { bytes: vec![0; netlist.plan().flat.stands_for.len()], ..Self::default() };
        for part in netlist.parts().iter().filter(|part| part.kind().is_control() && part.kind() != Kind::Generator) {
            signals.set(part, self.bytes.get(FIRST + part.offset + MEMORY).copied().unwrap_or(0));
        }
        also_opened.iter().for_each(|&index| signals.set(&netlist.parts()[index], 0));
        signals.settle_with(netlist, false);
        signals
    }

    pub fn probe<'a>(&'a self, netlist: &'a Netlist) -> Probe<'a> {
        Probe { signals: self, plan: netlist.plan(), parts: netlist.parts(), base: FIRST }
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// Of a control on the sheet.
    pub fn setting(&self, part: &Part) -> u8 {
        self.bytes[FIRST + part.offset + MEMORY]
    }

    /// `settle` must follow.
    pub fn set(&mut self, control: &Part, value: u8) {
        self.bytes[FIRST + control.offset + MEMORY] = value;
    }

    /// Of a RAM on the sheet. `settle` must follow.
    pub fn contents_mut(&mut self, ram: &Part) -> &mut [u8] {
        &mut self.bytes[FIRST + ram.offset + ram.design.contents()..][..ADDRESSES]
    }

    /// Settles after an edit, which leaves the parts that remain in their order. That clocks nothing, so a count does
    /// not depend on the order of wiring.
    pub fn rewired(&mut self, before: &Netlist, after: &Netlist) {
        let (mut bytes, mut rest) = (vec![0; after.plan().flat.stands_for.len()], before.parts());
        for part in after.parts() {
            let Some(place) = rest.iter().position(|old| old.id == part.id) else { break };
            let (old, length) = (&rest[place], part.design.bytes);
            if old.design == part.design {
                bytes[FIRST + part.offset..][..length].copy_from_slice(&self.bytes[FIRST + old.offset..][..length]);
            }
            rest = &rest[place + 1..];
        }
        self.bytes = bytes;
        self.settle_with(after, false);
    }

    fn run(&mut self, netlist: &Netlist, act: impl FnOnce(&mut Settling)) {
        let mut settling = Settling::new(&mut self.bytes, netlist.plan());
        settling.events = Events { has_oscillated: false, ..self.events };
        act(&mut settling);
        self.events = settling.events;
    }

    fn settle_with(&mut self, netlist: &Netlist, with_edges: bool) {
        self.run(netlist, |settling| settling.afresh(with_edges));
    }

    /// Settles after controls have been set.
    pub fn settle(&mut self, netlist: &Netlist) {
        self.settle_with(netlist, true);
    }

    /// Flips the generators that are `due`, and settles if there are any.
    fn flip(&mut self, netlist: &Netlist, due: impl Fn(&Part) -> bool) {
        let generators = netlist.parts().iter().filter(|part| part.kind() == Kind::Generator);
        let mut has_flipped = false;
        for (index, part) in generators.enumerate().filter(|(_, part)| due(part)) {
            self.set(part, self.setting(part) ^ 1);
            self.cycles += u64::from(index == 0 && self.setting(part) == 1);
            has_flipped = true;
        }
        if has_flipped {
            self.settle(netlist);
        }
    }

    /// A quarter of a second passes for the generators.
    pub fn tick(&mut self, netlist: &Netlist) {
        self.time = self.time.wrapping_add(1);
        let time = self.time;
        self.flip(netlist, |part| time.is_multiple_of(part.period));
    }

    /// Every generator flips and flips back, `count` times. It ends early at an oscillation, and with `until_still`
    /// after a cycle that stores nothing.
    pub fn cycle(&mut self, netlist: &Netlist, count: usize, until_still: bool) -> Fallible<()> {
        if self.events.has_oscillated {
            (0..2).for_each(|_| self.flip(netlist, |_| true));
            return Ok(());
        }
        let (mut done, most_work) = (0, self.events.work + MOST_WORK);
        self.run(netlist, |settling| {
            while done < count && settling.events.work < most_work && !settling.events.has_oscillated {
                settling.events.has_stored = false;
                (0..2).for_each(|_| settling.flip_generators());
                done += 1;
                if until_still && !settling.events.has_stored {
                    break;
                }
            }
        });
        self.cycles += done as u64;
        if self.events.has_oscillated {
            self.settle(netlist);
        } else if done < count && self.events.work >= most_work {
            return Err(error!("this circuit is so busy that one move can run it for only {}", counted(done, "cycle")));
        }
        Ok(())
    }
}

impl<'a> Probe<'a> {
    /// Nothing unless it is a chip.
    pub fn inside<'b>(self, part: &'b Part) -> Option<Probe<'b>>
    where
        'a: 'b,
    {
        let base = self.base + part.offset + part.design.contents();
        part.design.inside.as_ref().map(|inside| Probe { parts: &inside.parts, base, ..self })
    }

    pub fn output(self, part: &Part, pin: usize) -> Bits {
        let first = self.base + part.offset + OUTPUTS + part.design.bits_before(Side::Out, pin);
        let bits = &self.plan.flat.stands_for[first..][..part.design.pins(Side::Out)[pin].width.into()];
        Bits::gathered(bits.iter().map(|&bit| self.signals.bytes[bit as usize]))
    }

    pub fn on(self, wire: Wire) -> Bits {
        self.output(&self.parts[usize::from(wire.source)], wire.pin.into())
    }

    pub fn input(self, part: &Part, pin: usize) -> Bits {
        part.wires[pin].map_or(Bits::default(), |wire| self.on(wire))
    }

    /// An indicator's number, or a display's segments with the first in bit 0.
    pub fn shown(self, part: &Part) -> Bits {
        (0..part.inputs().len()).rev().map(|pin| self.input(part, pin)).fold(Bits::default(), |all, bits| Bits {
            high: all.high << 1 | bits.high,
            unsteady: all.unsteady << 1 | bits.unsteady,
        })
    }

    /// A control's setting, a constant's number, a flip-flop's bit or a counter's count.
    pub fn memory(self, part: &Part) -> u8 {
        match part.kind() {
            Kind::Constant => part.value,
            // Inside a chip it only passes on what the chip is fed.
            kind if kind.is_control() && self.base != FIRST => self.output(part, 0).high as u8,
            _ => self.signals.bytes[self.base + part.offset + MEMORY],
        }
    }

    pub fn contents(self, ram: &Part) -> &'a [u8] {
        &self.signals.bytes[self.base + ram.offset + ram.design.contents()..][..ADDRESSES]
    }

    /// It is, or holds, a cause of an oscillation, and does not only follow one.
    pub fn oscillates(self, part: &Part) -> bool {
        let is_within = |inside: Probe| inside.parts.iter().any(|part| inside.oscillates(part));
        let is_cause = || self.signals.bytes[self.base + part.offset + OSCILLATES] != 0;
        self.signals.events.has_oscillated && self.inside(part).map_or_else(is_cause, is_within)
    }
}
