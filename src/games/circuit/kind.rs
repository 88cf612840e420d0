//! The kinds of part: their names, terminals, outlines and logic.
//!
//! Terminals count from 0, top to bottom. In a set of values, bit `n` is terminal `n`.

use kit::prelude::*;
use serde::Deserialize;

use super::geometry::{stretch, turned};

/// Segments a to g of each digit.
pub const DIGITS: [u8; 10] = [0x3f, 0x06, 0x5b, 0x4f, 0x66, 0x6d, 0x7d, 0x07, 0x7f, 0x6f];
pub const MOST_INPUTS: usize = 7;

/// A level file may use either name. The variants' own names go into the keys of the progress, so they must stay.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Zero,
    One,
    #[serde(alias = "digitalLight")]
    Light,
    #[serde(alias = "andGate")]
    And,
    #[serde(alias = "orGate")]
    Or,
    #[serde(alias = "notGate")]
    Not,
    #[serde(alias = "xorGate")]
    Xor,
    #[serde(alias = "nandGate")]
    Nand,
    #[serde(alias = "norGate")]
    Nor,
    #[serde(alias = "switchComponent")]
    Switch,
    Comparator,
    #[serde(alias = "bcdToSevenSegment")]
    Decoder,
    #[serde(alias = "sevenSegmentDisplay")]
    Display,
    #[serde(alias = "signalGenerator")]
    Generator,
    #[serde(alias = "bcdCounter")]
    Counter,
    #[serde(alias = "dFlipFlop")]
    FlipFlop,
}

/// Each terminal's name, and how far below the part's centre it is.
type Pins = &'static [(&'static str, i32)];

pub struct Facts {
    /// In moves and the names of targets.
    pub word: &'static str,
    /// As in a sentence.
    pub noun: &'static str,
    /// In the palette.
    pub caption: &'static str,
    pub inputs: Pins,
    pub outputs: Pins,
    /// How many cells it reaches to the left of its centre, to the right, and up and down.
    reach: [i32; 3],
}

const SOLE_IN: Pins = &[("in", 0)];
const SOLE_OUT: Pins = &[("out", 0)];
const PAIR: Pins = &[("in1", -1), ("in2", 1)];
const NIBBLE: Pins = &[("8", -3), ("4", -1), ("2", 1), ("1", 3)];
const SEGMENTS: Pins = &[("a", -3), ("b", -2), ("c", -1), ("d", 0), ("e", 1), ("f", 2), ("g", 3)];
const ORDER: Pins = &[("lt", -2), ("eq", 0), ("gt", 2)];

const fn facts([word, noun, caption]: [&'static str; 3], inputs: Pins, outputs: Pins, reach: [i32; 3]) -> Facts {
    Facts { word, noun, caption, inputs, outputs, reach }
}

/// In the order of `Kind`.
static FACTS: [Facts; 16] = [
    facts(["zero", "constant 0", "Zero"], &[], SOLE_OUT, [1, 2, 1]),
    facts(["one", "constant 1", "One"], &[], SOLE_OUT, [1, 2, 1]),
    facts(["light", "light", "Light"], SOLE_IN, &[], [2, 1, 1]),
    facts(["and", "AND gate", "AND"], PAIR, SOLE_OUT, [2, 3, 1]),
    facts(["or", "OR gate", "OR"], PAIR, SOLE_OUT, [2, 3, 1]),
    facts(["not", "NOT gate", "NOT"], SOLE_IN, SOLE_OUT, [2, 2, 1]),
    facts(["xor", "XOR gate", "XOR"], PAIR, SOLE_OUT, [2, 3, 1]),
    facts(["nand", "NAND gate", "NAND"], PAIR, SOLE_OUT, [2, 3, 1]),
    facts(["nor", "NOR gate", "NOR"], PAIR, SOLE_OUT, [2, 3, 1]),
    facts(["switch", "switch", "Switch"], SOLE_IN, SOLE_OUT, [2, 2, 1]),
    facts(["comparator", "comparator", "Compare"], &[("a", -1), ("b", 1)], ORDER, [4, 4, 3]),
    facts(["decoder", "BCD decoder", "Decoder"], NIBBLE, SEGMENTS, [4, 4, 4]),
    facts(["display", "seven-segment display", "Display"], SEGMENTS, &[], [4, 3, 4]),
    facts(["generator", "signal generator", "Clock"], &[], SOLE_OUT, [2, 3, 1]),
    facts(["counter", "BCD counter", "Counter"], &[("clk", 0)], NIBBLE, [4, 4, 4]),
    facts(["flipflop", "D flip-flop", "Flip-flop"], &[("d", -1), ("clk", 1)], &[("q", -1), ("nq", 1)], [3, 3, 2]),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    In,
    Out,
}

impl Side {
    pub fn noun(self) -> &'static str {
        if self == Self::In { "input" } else { "output" }
    }
}

/// Four terminals weigh 8, 4, 2 and 1 from the top, which is the reverse of their bits.
fn reversed_nibble(bits: u8) -> u8 {
    bits.reverse_bits() >> 4
}

impl Kind {
    pub const ALL: [Self; 16] = {
        use Kind::*;
        [
            Zero, One, Light, And, Or, Not, Xor, Nand, Nor, Switch, Comparator, Decoder, Display, Generator, Counter,
            FlipFlop,
        ]
    };

    pub fn facts(self) -> &'static Facts {
        &FACTS[self as usize]
    }

    pub fn parse(word: &str) -> Fallible<Self> {
        let words = Self::ALL.map(|kind| kind.facts().word);
        let found = Self::ALL.into_iter().find(|kind| kind.facts().word.eq_ignore_ascii_case(word));
        found.ok_or_else(|| error!("there is no kind of part {}{}", quoted(word), suggestion(word, words)))
    }

    pub fn pins(self, side: Side) -> Pins {
        if side == Side::In { self.facts().inputs } else { self.facts().outputs }
    }

    /// From the centre of a part that is not turned.
    pub fn pin_offset(self, side: Side, index: usize) -> Point {
        let [left, right, _] = self.facts().reach;
        Point::new(if side == Side::In { -left } else { right }, self.pins(side)[index].1)
    }

    /// The points of the grid that it covers when it stands at the origin.
    pub fn shape(self, turns: u8) -> Rect {
        let [left, right, half] = self.facts().reach;
        stretch(turned(Point::new(-left, -half), turns), turned(Point::new(right, half), turns))
    }

    pub fn footprint(self, at: Point, turns: u8) -> Rect {
        self.shape(turns).moved(at.x, at.y)
    }

    /// Whether it counts against par.
    pub fn is_gate(self) -> bool {
        !matches!(self, Self::Zero | Self::One) && !self.is_control() && !self.is_indicator()
    }

    /// A click flips it, and a check may set it.
    pub fn is_control(self) -> bool {
        matches!(self, Self::Switch | Self::Generator)
    }

    pub fn is_indicator(self) -> bool {
        matches!(self, Self::Light | Self::Display)
    }

    /// Its outputs follow its memory alone, which changes as its last input rises.
    pub fn is_clocked(self) -> bool {
        matches!(self, Self::Counter | Self::FlipFlop)
    }

    /// `memory` is a control's setting, a flip-flop's bit or a counter's count.
    pub fn outputs(self, inputs: u8, memory: u8) -> u8 {
        let (a, b) = (inputs & 1, inputs >> 1 & 1);
        match self {
            Self::Zero | Self::Light | Self::Display => 0,
            Self::One => 1,
            Self::And => a & b,
            Self::Or => a | b,
            Self::Not => a ^ 1,
            Self::Xor => a ^ b,
            Self::Nand => (a & b) ^ 1,
            Self::Nor => (a | b) ^ 1,
            Self::Switch => a & memory,
            Self::Comparator => 1 << (1 + a - b),
            Self::Decoder => DIGITS.get(usize::from(reversed_nibble(inputs))).copied().unwrap_or(0),
            Self::Generator => memory,
            Self::Counter => reversed_nibble(memory),
            Self::FlipFlop => 2 - memory,
        }
    }

    /// A clocked part's memory after a rising edge.
    pub fn remembers(self, inputs: u8, memory: u8) -> u8 {
        if self == Self::Counter { (memory + 1) % 10 } else { inputs & 1 }
    }

    pub fn description(self) -> &'static str {
        match self {
            Self::Zero => "Always gives 0. Use it to hold an input low.",
            Self::One => "Always gives 1. It is the supply that lights and switches need.",
            Self::Light => "Shines while its input is 1.",
            Self::And => "Gives 1 only when both inputs are 1.",
            Self::Or => "Gives 1 when either input is 1, or both are.",
            Self::Not => "Gives the opposite of its input. On any symbol, the small circle means \"not\".",
            Self::Xor => "Gives 1 when its inputs differ: one or the other, but not both.",
            Self::Nand => "AND, then NOT: gives 0 only when both inputs are 1.",
            Self::Nor => "OR, then NOT: gives 1 only when both inputs are 0.",
            Self::Switch => {
                "Passes its input on while closed, and gives 0 while open. Feed it a 1, and click to flip it."
            }
            Self::Comparator => "Says whether bit A is less than, equal to or greater than bit B.",
            Self::Decoder => "Reads four bits as a digit and gives its segments. From 10 to 15 it gives none.",
            Self::Display => "Each input lights one bar: a is the top, b to f follow clockwise, and g is the middle.",
            Self::Generator => "A clock. While it runs it flips between 0 and 1 by itself; a click flips it by hand.",
            Self::Counter => "Adds one each time its clock rises from 0 to 1, and goes from 9 back to 0.",
            Self::FlipFlop => "Copies D to Q as its clock rises, and holds it until the next rise. /Q is the opposite.",
        }
    }
}

pub fn distinct(kinds: &[Kind]) -> Vec<Kind> {
    let mut firsts = Vec::new();
    for kind in kinds {
        firsts.extend((!firsts.contains(kind)).then_some(*kind));
    }
    firsts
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
