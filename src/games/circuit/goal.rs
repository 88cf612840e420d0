//! What a level asks for. In a setting of the controls, the first control is the highest bit.

use kit::prelude::*;
use serde::Deserialize;

use super::kind::{DIGITS, Kind, distinct};
use super::netlist::Netlist;
use super::signals::{Bits, Signals};

pub const MOST_CONTROLS: usize = 8;
const MOST_ROWS: usize = 256;

/// As a level file has it. The variants' names go into the keys of the progress, so they must stay.
#[derive(Debug, Deserialize)]
pub enum Written {
    Free,
    Lit,
    Table(Vec<String>),
    Sequence(Vec<String>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Test {
    Free,
    Lit,
    Table,
    Sequence,
}

#[derive(Default)]
pub struct Row {
    high: u8,
    either: u8,
    pulsed: u8,
    /// For each indicator, its inputs, unless they do not matter.
    pub wanted: Vec<Option<u8>>,
}

/// One setting of the controls, and the row that judges it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Case {
    pub row: usize,
    pub setting: u8,
}

pub struct Goal {
    pub test: Test,
    /// Indices of parts. The level's own parts come first and are never deleted, so these hold.
    pub controls: Vec<usize>,
    pub indicators: Vec<usize>,
    pub rows: Vec<Row>,
    /// In the order of the rows.
    pub cases: Vec<Case>,
    /// The kinds of part that must have a say in the result.
    pub required: Vec<Kind>,
}

/// What an indicator shows, as a row writes it. A display that shows no digit is a question mark.
pub fn sign_shown(kind: Kind, Bits { high, unsteady }: Bits) -> char {
    match DIGITS.iter().position(|&segments| segments == high) {
        _ if unsteady != 0 => '~',
        _ if kind == Kind::Light => char::from(b'0' + high),
        Some(digit) => char::from(b'0' + digit as u8),
        None if high == 0 => '_',
        None => '?',
    }
}

fn bad_sign(rule: &str, sign: char) -> Error {
    if sign == '"' { error!("{rule}, not '\"'") } else { error!("{rule}, not '{}'", sign.escape_debug()) }
}

impl Row {
    fn parse(text: &str, test: Test, controls: usize, indicators: &[Kind]) -> Fallible<Self> {
        let signs: Vec<char> = text.to_lowercase().chars().filter(|&c| !c.is_whitespace() && c != '|').collect();
        if signs.len() != controls + indicators.len() {
            let (has, outputs) = (counted(signs.len(), "value"), counted(indicators.len(), "output"));
            return Err(error!("it has {has}, but the level has {} and {outputs}", counted(controls, "input")));
        }
        let mut row = Self::default();
        for (&sign, place) in signs.iter().zip((0..controls).rev()) {
            match (sign, test) {
                ('0', _) => {}
                ('1', _) => row.high |= 1 << place,
                ('x', Test::Table) => row.either |= 1 << place,
                ('^', Test::Sequence) => row.pulsed |= 1 << place,
                (_, Test::Table) => return Err(bad_sign("an input is 0, 1 or x", sign)),
                _ => return Err(bad_sign("an input is 0, 1 or ^", sign)),
            }
        }
        for (&sign, &kind) in signs[controls..].iter().zip(indicators) {
            row.wanted.push(match (sign, kind) {
                ('x', _) => None,
                ('0' | '1', Kind::Light) => Some(sign as u8 - b'0'),
                (_, Kind::Light) => return Err(bad_sign("a light is 0, 1 or x", sign)),
                ('0'..='9', _) => Some(DIGITS[usize::from(sign as u8 - b'0')]),
                ('_', _) => Some(0),
                _ => return Err(bad_sign("a display is a digit, _ or x", sign)),
            });
        }
        Ok(row)
    }

    fn covers(&self, setting: u8) -> bool {
        setting & !self.either == self.high
    }
}

impl Goal {
    /// `determining` holds indices of parts that exist.
    pub fn new(written: Option<Written>, determining: &[usize], start: &Netlist, required: &[Kind]) -> Fallible<Self> {
        let kind = |index: usize| start.parts()[index].kind();
        let those = |is: fn(Kind) -> bool| determining.iter().copied().filter(|&index| is(kind(index))).collect();
        let (controls, indicators): (Vec<_>, Vec<_>) = (those(Kind::is_control), those(Kind::is_indicator));
        let (test, lines) = match written {
            None if determining.is_empty() => (Test::Free, Vec::new()),
            Some(Written::Free) => (Test::Free, Vec::new()),
            None | Some(Written::Lit) => (Test::Lit, Vec::new()),
            Some(Written::Table(lines)) => (Test::Table, lines),
            Some(Written::Sequence(lines)) => (Test::Sequence, lines),
        };
        if test != Test::Free && indicators.is_empty() {
            return Err(error!("determiningComponentsIndex names no light or display to judge"));
        } else if test == Test::Lit && determining.iter().any(|&index| kind(index) != Kind::Light) {
            return Err("determiningComponentsIndex names more than lights, so it must be a Table or a Sequence".into());
        } else if controls.len() > MOST_CONTROLS {
            return Err(error!("it has {} inputs, and the limit is {MOST_CONTROLS}", controls.len()));
        } else if matches!(test, Test::Table | Test::Sequence) && !(1..=MOST_ROWS).contains(&lines.len()) {
            return Err(error!("it has {} rows, and needs from 1 to {MOST_ROWS}", lines.len()));
        }
        let kinds: Vec<Kind> = indicators.iter().map(|&index| kind(index)).collect();
        let read = |(index, line): (usize, &String)| {
            Row::parse(line, test, controls.len(), &kinds)
                .map_err(|why| why.at(format!("row {}, {}", index + 1, quoted(line))))
        };
        let rows: Vec<Row> = lines.iter().enumerate().map(read).collect::<Fallible<_>>()?;
        let steps = || rows.iter().enumerate().map(|(row, step)| Case { row, setting: step.high }).collect();
        let cases = if test == Test::Table { every_setting(&rows, controls.len())? } else { steps() };
        Ok(Self { test, controls, indicators, rows, cases, required: distinct(required) })
    }

    fn bit(&self, bits: u8, control: usize) -> u8 {
        bits >> (self.controls.len() - 1 - control) & 1
    }

    /// What a row says of each control: 0, 1, x or ^.
    pub fn input_signs(&self, row: usize) -> impl Iterator<Item = char> {
        let Row { high, either, pulsed, .. } = self.rows[row];
        (0..self.controls.len()).map(move |control| {
            let signs = [(high, '1'), (either, 'x'), (pulsed, '^')];
            signs.into_iter().find(|&(bits, _)| self.bit(bits, control) == 1).map_or('0', |(_, sign)| sign)
        })
    }

    pub fn output_signs(&self, row: usize, netlist: &Netlist) -> impl Iterator<Item = char> {
        self.rows[row].wanted.iter().zip(&self.indicators).map(|(wanted, &index)| {
            wanted.map_or('x', |high| sign_shown(netlist.parts()[index].kind(), Bits { high, unsteady: 0 }))
        })
    }

    /// "A=0 B=1".
    pub fn setting_in_words(&self, case: Case, netlist: &Netlist) -> String {
        let words = self.controls.iter().enumerate().map(|(control, &index)| {
            let name = netlist.parts()[index].heading();
            match self.bit(self.rows[case.row].pulsed, control) {
                0 => format!("{name}={}", self.bit(case.setting, control)),
                _ => format!("a pulse on {name}"),
            }
        });
        joined(words, ", ")
    }

    /// The row of a table that the controls are now set to.
    pub fn row_in_force(&self, signals: &Signals) -> Option<usize> {
        let setting = self.controls.iter().fold(0, |setting, &index| setting << 1 | signals.cells[index].memory);
        self.rows.iter().position(|row| row.covers(setting)).filter(|_| self.test == Test::Table)
    }

    /// Sets the controls, and then gives the row's pulses.
    pub fn play(&self, case: Case, signals: &mut Signals, netlist: &Netlist) {
        let (rest, pulsed) = (case.setting, self.rows[case.row].pulsed);
        for &setting in &[rest, rest | pulsed, rest][..if pulsed == 0 { 1 } else { 3 }] {
            for (control, &index) in self.controls.iter().enumerate() {
                signals.cells[index].memory = self.bit(setting, control);
            }
            signals.settle(netlist);
        }
    }
}

/// The first row that covers a setting judges it.
fn every_setting(rows: &[Row], controls: usize) -> Fallible<Vec<Case>> {
    let case = |setting: u8| {
        let row = rows.iter().position(|row| row.covers(setting));
        row.map(|row| Case { row, setting }).ok_or_else(|| error!("no row covers the setting {setting:0controls$b}"))
    };
    let mut cases = (0..1u16 << controls).map(|setting| case(setting as u8)).collect::<Fallible<Vec<_>>>()?;
    cases.sort_by_key(|case| case.row);
    match (0..rows.len()).find(|&row| cases.iter().all(|case| case.row != row)) {
        Some(row) => Err(error!("row {} only repeats settings that the rows above it cover", row + 1)),
        None => Ok(cases),
    }
}
