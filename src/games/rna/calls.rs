//! What scripts can ask of an RNA puzzle. Strings leave out the tails.

use engine::{Calls, ScriptCalls, Value};
use kit::prelude::*;
use serde::{Deserialize, Serialize};

use super::catalogue::Name;
use super::codec::crosses;
use super::energy::kcal;
use super::fold::fold;
use super::level::{Goal, Level};
use super::rules::{Edit, Position};
use super::shape::{LONGEST_STRAND, Shape, foldable};
use super::strand::{Base, Strand, letters, parse_bases};
use super::verdict::{Natural, Verdict};

pub const CALLS: ScriptCalls<Position> = ScriptCalls {
    of: |position| Box::new(PuzzleCalls::new(position)),
    restore: |copy| Some(Box::new(serde_json::from_str::<PuzzleCalls>(copy).ok()?)),
};

#[derive(Deserialize, Serialize)]
struct PuzzleCalls {
    level: Level,
    marks: Vec<bool>,
    /// The sequence as the script last left it.
    bases: Vec<Base>,
}

fn text<'a>(value: Option<&'a Value>, what: &str) -> Fallible<&'a str> {
    match value {
        Some(Value::Text(text)) => Ok(text),
        _ => Err(error!("it needs {what}, as a string")),
    }
}

/// Infinite if a pair cannot form.
fn energy_of(strand: &Strand, structure: &str) -> Fallible<f64> {
    let shape = Shape::parse(structure, LONGEST_STRAND)?;
    if shape.len() != strand.len() {
        return Err(error!("the sequence has {} bases, but the structure has {}", strand.len(), shape.len()));
    }
    Ok(if shape.impossible_pair(strand).is_some() { f64::INFINITY } else { kcal(strand.energy(&shape, None)) })
}

impl PuzzleCalls {
    fn new(position: &Position) -> Self {
        Self { level: position.level().clone(), marks: position.marks.clone(), bases: position.bases.clone() }
    }

    /// Nothing for a state that the puzzle lacks.
    fn goal(&self, number: Option<&Value>) -> Fallible<Option<&Goal>> {
        let number = match number {
            None | Some(Value::Null) => Some(0.0),
            Some(Value::Number(number)) => Some(*number),
            Some(Value::Text(text)) => text.trim().parse().ok(),
            Some(Value::Flag(_)) => None,
        };
        let number = number.filter(|number| number.fract() == 0.0 && *number >= 0.0);
        Ok(self.level.goals.get(number.ok_or("a shape's number is 0 or 1")? as usize))
    }

    /// The whole strand for a sequence, or for the present one if none is given.
    fn whole(&self, sequence: Option<&Value>) -> Fallible<Vec<Base>> {
        sequence.map_or_else(|| Ok(self.bases.clone()), |_| self.level.strand_for(text(sequence, "a sequence")?))
    }

    /// A base that pairs with a tail is `x`.
    fn without_tails(&self, shape: &Shape) -> Value {
        let (body, signs) = (self.level.body.clone(), shape.to_string());
        let strays = |place: usize| shape.partner(place).is_some_and(|partner| !body.contains(&partner));
        let signs = signs.chars().enumerate().filter(|(place, _)| body.contains(place));
        Value::Text(signs.map(|(place, sign)| if strays(place) { 'x' } else { sign }).collect())
    }
}

impl Calls for PuzzleCalls {
    fn names(&self) -> &'static [&'static str] {
        &[
            "getStructure",
            "getConstraint",
            "getLockedBases",
            "getClickedBases",
            "getBeginSequence",
            "hasTail",
            "applyToPuzzle",
            "fold",
            "energyOfStruct",
            "checkConstraints",
            "countFaults",
            "energyGap",
            "getPuzzleStructure",
        ]
    }

    fn prelude(&self) -> &'static str {
        include_str!("prelude.js")
    }

    fn copy(&self) -> Fallible<String> {
        serde_json::to_string(self).map_err(Error::new)
    }

    fn call(&mut self, name: &str, arguments: &[Value], offer: &dyn Fn(String)) -> Fallible<Value> {
        let (level, first, second) = (&self.level, arguments.first(), arguments.get(1));
        let body = level.body.clone();
        let sequence = || foldable(parse_bases(text(first, "a sequence")?)?);
        let natural = |goal: &Goal| self.whole(first).map(|bases| Natural::of(&Strand::new(&bases), goal));
        Ok(match name {
            "getStructure" => self.goal(first)?.map_or(Value::Null, |goal| self.without_tails(&goal.shape)),
            "getConstraint" => {
                let name = text(second, "a shape's number and then a constraint's name")?;
                let own = level.limits.iter().find(|limit| limit.name().eq_ignore_ascii_case(name));
                self.goal(first)?.and(own).map_or(Value::Null, |limit| Value::Number(limit.bound as f64))
            }
            "getLockedBases" => Value::Text(crosses(&level.locked[body])),
            "getClickedBases" => Value::Text(crosses(&self.marks[body])),
            "getBeginSequence" => Value::Text(letters(&self.bases[body])),
            "hasTail" => Value::Number(f64::from(body.start > 0)),
            "applyToPuzzle" => {
                let bases = level.strand_for(text(first, "a sequence")?)?;
                if bases != self.bases {
                    offer(Edit::sequence(level, &bases).to_string());
                    self.bases = bases;
                }
                Value::Flag(true)
            }
            "fold" if matches!(second, Some(Value::Number(_))) => {
                self.goal(second)?.map(natural).transpose()?.map_or(Value::Null, |fold| self.without_tails(&fold.shape))
            }
            "fold" => Value::Text(fold(&sequence()?).shape.to_string()),
            "energyOfStruct" => Value::Number(energy_of(&Strand::new(&sequence()?), text(second, "a structure")?)?),
            "checkConstraints" => Value::Flag(Verdict::of(level, &self.whole(first)?).faults() == 0),
            "countFaults" => Value::Number(Verdict::of(level, &self.whole(first)?).faults() as f64),
            "energyGap" => self.goal(second)?.map(natural).transpose()?.map_or(Value::Null, |fold| {
                Value::Number(fold.target_energy.map_or(f64::INFINITY, |target| kcal(target - fold.energy)))
            }),
            _ => {
                let name =
                    if let Some(Value::Number(id)) = first { id.to_string() } else { text(first, "a name")?.into() };
                let other = Position::start(&Name::parse(&name)?, "")?;
                Self::new(&other).without_tails(&other.level().goals[0].shape)
            }
        })
    }
}
