//! A part on the sheet, with its terminals and wires, and their names. A wire belongs to the input that it feeds.

use std::fmt;
use std::sync::Arc;

use kit::prelude::*;

use super::geometry::{stepped, turned};
use super::kind::{Kind, MOST_INPUTS, Side};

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
    /// The kind's word and the part's number, as `and1`; for a terminal then a dot and its name, as `and1.in2`.
    pub fn target(self) -> TargetId {
        TargetId::word(self.to_string())
    }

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
        stepped(self.at, turned(self.kind().pin_offset(terminal.side, terminal.pin), self.turns))
    }

    /// The step that leads away from the part at such a terminal.
    pub fn outward(&self, side: Side) -> Point {
        turned(Point::new(if side == Side::In { -1 } else { 1 }, 0), self.turns)
    }

    pub fn inputs(&self) -> &[Option<Wire>] {
        &self.wires[..self.kind().pins(Side::In).len()]
    }

    /// Its wires, each with the input that it feeds.
    pub fn wired(&self) -> impl Iterator<Item = (usize, Wire)> {
        self.inputs().iter().enumerate().filter_map(|(pin, &wire)| Some((pin, wire?)))
    }

    /// Between two flips of a generator.
    pub fn seconds(&self) -> f32 {
        f32::from(self.period) / 4.0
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

pub fn parse_label(text: &str) -> Fallible<Option<Arc<str>>> {
    let text = text.trim();
    if text.chars().count() > LONGEST_LABEL || text.contains(|c: char| c == ';' || c.is_control()) {
        let label = quoted(text);
        return Err(error!("the label {label} must be one line of at most {LONGEST_LABEL} characters, without ;"));
    }
    Ok((!text.is_empty()).then(|| text.into()))
}
