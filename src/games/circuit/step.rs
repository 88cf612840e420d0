//! The steps of a move, and their notation.

use kit::prelude::*;

use super::kind::Kind;
use super::level::Level;
use super::netlist::SHEET;
use super::position::Position;

/// Ten minutes.
pub const MOST_TICKS: usize = 2400;
/// The ticks, of a quarter second each, that a generator may take between flips.
pub const PERIODS: [u8; 4] = [1, 2, 4, 8];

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

/// Of a part or a terminal. It is looked up only when its step is made, as the step before may have given it.
type Name = String;

/// A move is one or more of these.
#[derive(Clone, Debug, PartialEq)]
pub enum Step {
    /// With the sources of its inputs.
    Place(Kind, Option<Point>, Vec<Name>),
    Wire(Name, Vec<Name>),
    Delete(Name),
    Toggle(Name),
    Check,
    Put(Name, Point),
    /// By so many quarter turns, or else one.
    Rotate(Name, Option<i32>),
    Label(Name, String),
    /// One of `PERIODS`.
    Period(Name, u8),
    Tick(usize),
    /// A row, counted from 0.
    Show(usize),
    Clear,
    Hint,
    Helped,
    /// All the steps of the level's solution, which are written as its author spelt them.
    Solution,
}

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

/// The steps of a move as they are written, with semicolons between them.
pub fn split(notation: &str) -> Fallible<impl Iterator<Item = &str>> {
    let mut steps = notation.split(';').map(str::trim).filter(|step| !step.is_empty()).peekable();
    steps.peek().ok_or("the move is empty")?;
    Ok(steps)
}

impl Step {
    pub fn read(text: &str, position: &Position) -> Fallible<Self> {
        let (words, rows) = (Vec::from_iter(text.split_whitespace()), position.level().goal.rows.len());
        let (verb, rest) = words.split_first().ok_or("the move is empty")?;
        let names = |words: &[&str]| words.iter().map(|&word| word.into()).collect();
        Ok(match (verb.to_ascii_lowercase().as_str(), rest) {
            ("place", [kind, x, y, sources @ ..]) if x.parse::<i64>().is_ok() => {
                Self::Place(Kind::parse(kind)?, Some(place_on_sheet(x, y)?), names(sources))
            }
            ("place", [kind, sources @ ..]) => Self::Place(Kind::parse(kind)?, None, names(sources)),
            ("wire", &[from, ref ends @ ..]) if !ends.is_empty() => Self::Wire(from.into(), names(ends)),
            ("delete", &[name]) => Self::Delete(name.into()),
            ("toggle", &[name]) => Self::Toggle(name.into()),
            ("check", []) => Self::Check,
            ("put", &[name, x, y]) => Self::Put(name.into(), place_on_sheet(x, y)?),
            ("rotate", &[name]) => Self::Rotate(name.into(), None),
            ("rotate", &[name, turns]) => Self::Rotate(name.into(), Some(number(turns, "TURNS", -3, 3)?)),
            ("label", &[name, ref text @ ..]) => Self::Label(name.into(), text.join(" ")),
            ("period", &[name, seconds]) => {
                let Some(ticks) = PERIODS.into_iter().find(|&ticks| seconds.parse() == Ok(f32::from(ticks) / 4.0))
                else {
                    position.netlist.find_generator(name)?;
                    return Err(error!("a period is 0.25, 0.5, 1 or 2 seconds, not {}", quoted(seconds)));
                };
                Self::Period(name.into(), ticks)
            }
            ("tick", []) => Self::Tick(1),
            ("tick", [count]) => Self::Tick(number(count, "COUNT", 1, MOST_TICKS as i32)? as usize),
            ("show", [_]) if rows == 0 => return Err(error!("this level has no rows to show")),
            ("show", [row]) => Self::Show(number(row, "ROW", 1, rows as i32)? as usize - 1),
            ("clear", []) => Self::Clear,
            ("hint", []) => Self::Hint,
            ("helped", []) => Self::Helped,
            (verb, _) => return Err(misuse(verb)),
        })
    }

    pub fn write(&self, level: &Level) -> String {
        match self {
            Self::Place(kind, at, sources) => {
                let at = at.map(|at| format!("{} {}", at.x, at.y));
                let rest = at.iter().chain(sources).map(|word| format!(" {word}"));
                format!("place {}{}", kind.facts().word, String::from_iter(rest))
            }
            Self::Wire(from, ends) => format!("wire {from} {}", ends.join(" ")),
            Self::Delete(name) => format!("delete {name}"),
            Self::Toggle(name) => format!("toggle {name}"),
            Self::Check => "check".to_owned(),
            Self::Put(name, at) => format!("put {name} {} {}", at.x, at.y),
            Self::Rotate(name, None) => format!("rotate {name}"),
            Self::Rotate(name, Some(turns)) => format!("rotate {name} {turns}"),
            Self::Label(name, text) => format!("label {name} {text}"),
            Self::Period(name, ticks) => format!("period {name} {}", f32::from(*ticks) / 4.0),
            Self::Tick(count) => format!("tick {count}"),
            Self::Show(row) => format!("show {}", row + 1),
            Self::Clear => "clear".to_owned(),
            Self::Hint => "hint".to_owned(),
            Self::Helped => "helped".to_owned(),
            Self::Solution => level.solution.join(";"),
        }
    }
}
