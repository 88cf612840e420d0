//! A puzzle as text: descriptions, moves and the board.

use std::fmt::{self, Display};

use kit::prelude::*;

use super::catalogue::{CUSTOM, Name, OWN, bundled, find};
use super::energy::energy_text;
use super::level::{LONGEST_PUZZLE, Level};
use super::plan::Plan;
use super::rules::{Edit, Move, Position, Source, base_name};
use super::shape::Shape;
use super::strand::{letters, parse_bases};
use super::verdict::Reading;

/// `x` for each that holds, and `o` for the others.
pub fn crosses(flags: &[bool]) -> String {
    flags.iter().map(|&flag| if flag { 'x' } else { 'o' }).collect()
}

fn read_place(level: &Level, number: &str) -> Fallible<usize> {
    let digits = number.strip_prefix(['b', 'B']).unwrap_or(number);
    let place = digits.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
    let why = || error!("{} is not a base's number; they run from 1 to {}", quoted(number), level.len());
    place.filter(|&place| place < level.len()).ok_or_else(why)
}

fn read_set(level: &Level, number: &str, text: &str) -> Fallible<Edit> {
    let (first, bases) = (read_place(level, number)?, parse_bases(text)?);
    for (place, &base) in (first..).zip(&bases) {
        if place == level.len() {
            return Err(error!("there is no base {}; the last is {place}", place + 1));
        } else if level.locked[place] && base != level.start[place] {
            return Err(error!("base {} is locked", place + 1));
        }
    }
    Ok(Edit::Set(first, bases))
}

fn read_edit(level: &Level, part: &str) -> Fallible<Edit> {
    let words: Vec<&str> = part.split_whitespace().collect();
    let verb = words.first().map(|verb| verb.to_ascii_lowercase()).unwrap_or_default();
    match (verb.as_str(), &words[..]) {
        ("set", [_, number, bases]) => read_set(level, number, bases),
        ("sequence", [_, bases @ ..]) => Ok(Edit::sequence(level, &level.strand_for(&bases.concat())?)),
        ("mark", [_, number]) => read_place(level, number).map(Edit::Mark),
        _ => Err(error!("{} is not a move; write set N BASES, sequence BASES or mark N", quoted(part))),
    }
}

impl Display for Edit {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Set(first, bases) => write!(out, "set {} {}", first + 1, letters(bases)),
            Self::Sequence(bases) => write!(out, "sequence {}", letters(bases)),
            Self::Mark(place) => write!(out, "mark {}", place + 1),
            Self::Unfit(text) => write!(out, "sequence {}", text.replace(';', ",")),
        }
    }
}

impl Codec for Position {
    type Params = Name;

    fn start(Name(name): &Name, description: &str) -> Fallible<Self> {
        let (level, source) = if name == CUSTOM {
            (Level::bare(Shape::parse(description, LONGEST_PUZZLE)?), Source::Custom)
        } else if name.starts_with(OWN) {
            (Plan::from_ron(description)?.level()?, Source::File(name.to_owned()))
        } else if description.is_empty() {
            let index = find(name)?;
            (bundled()[index].1.level()?, Source::Bundled { next: bundled().get(index + 1).map(|&(next, _)| next) })
        } else {
            return Err(error!("nothing may follow the name {}; for a target, write custom:STRUCTURE", quoted(name)));
        };
        Ok(Self::new(level, source))
    }

    fn read_move(&self, notation: &str) -> Fallible<Move> {
        notation.split(';').map(|part| read_edit(self.level(), part)).collect()
    }

    fn write_move(&self, step: &Move) -> String {
        step.write(Edit::to_string)
    }

    fn text(&self) -> String {
        let (level, verdict) = (self.level(), self.verdict());
        let mut text = String::new();
        let mut row = |key: &str, value: String| text += &format!("{key:10} {value}\n");
        row("puzzle", level.title.clone());
        row("body", format!("bases {} to {} of {}", level.body.start + 1, level.body.end, level.len()));
        let ruler: String = (1..=level.len()).step_by(10).map(|number| format!("{number:<10}")).collect();
        row("number", ruler.trim_end().to_owned());
        row("sequence", letters(&self.bases));
        row("locked", crosses(&level.locked));
        row("marked", crosses(&self.marks));
        for ((goal, natural), number) in level.goals.iter().zip(&verdict.naturals).zip(1..) {
            let held = natural.target_energy.map_or("cannot form".to_owned(), energy_text);
            row(&format!("target-{number}"), format!("{} {held}", goal.shape));
            row(&format!("natural-{number}"), format!("{} {}", natural.shape, energy_text(natural.energy)));
            if let Some(site) = goal.site {
                let [i, j, p, q] = [site.outer.0, site.outer.1, site.inner.0, site.inner.1].map(base_name);
                row(&format!("bound-{number}"), format!("between {i}-{j} and {p}-{q}: {}", energy_text(site.bonus)));
            }
        }
        for Reading { limit, count, shortfall } in &verdict.readings {
            row(if *shortfall == 0 { "passes" } else { "fails" }, format!("{}: {count}", limit.words()));
        }
        text
    }

    fn cells(&self) -> String {
        joined(&self.bases[self.level().body.clone()], ",")
    }

    fn marks(&self) -> String {
        let marked = (0..self.marks.len()).filter(|&place| self.marks[place]);
        joined(marked.map(|place| format!("{}=x", base_name(place))), " ")
    }
}
