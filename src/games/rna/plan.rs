//! Puzzle files: RON, or a bare dot-bracket target as folding programs write it.

use base::words::ron_reason;
use kit::prelude::*;
use serde::{Deserialize, Serialize};

use super::constraint::Constraint;
use super::design::Choices;
use super::energy::{Site, terms};
use super::level::{Goal, LONGEST_PUZZLE, Level, TAILS};
use super::shape::Shape;
use super::strand::{Base, parse_bases};

const VERSION: u32 = 1;
const MOST_CONSTRAINTS: usize = 10;

/// A puzzle as it is written: without tails, and with bases counted from 1.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Plan {
    version: u32,
    #[serde(default)]
    pub title: String,
    #[serde(default)]
    advice: String,
    targets: Vec<String>,
    #[serde(default)]
    tails: bool,
    #[serde(default)]
    start: String,
    #[serde(default)]
    locks: String,
    #[serde(default)]
    aptamer: Option<Aptamer>,
    #[serde(default)]
    constraints: Vec<Constraint>,
}

/// The loop of the last target that a molecule binds, and what that earns in kcal/mol.
#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
struct Aptamer {
    outer: (u16, u16),
    inner: (u16, u16),
    bonus: f64,
}

#[derive(Deserialize)]
#[serde(rename = "Plan")]
struct Versioned {
    version: u32,
}

pub fn is_structure(text: &str) -> bool {
    // Dashes alone are a rule.
    let has_unpaired = if text.contains('-') { text.contains('(') } else { text.contains('.') };
    // Other brackets count beside round ones, so that a pseudoknot is refused by name.
    let is_plain = !text.contains(['[', ']', '{', '}']) || text.contains("((");
    has_unpaired && is_plain && text.chars().all(|sign| sign.is_whitespace() || ".-()[]{}".contains(sign))
}

/// The lines of a dot-bracket file that count, with their numbers.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty() && !line.starts_with('#'))
}

/// A line's structure without its blanks, and without the energy or the remark that may follow it.
fn structure_in(line: &str) -> String {
    let words: Vec<&str> = line.split_whitespace().collect();
    let is_figure = |word: &str| word.contains(|sign: char| sign.is_ascii_digit());
    let is_remark = |word: &str| word.starts_with(|sign: char| sign.is_alphabetic() || "#;".contains(sign));
    let end = (1..words.len()).find(|&index| is_figure(words[index]) || is_remark(words[index]));
    // Folding programs pad an energy inside its brackets, as in ( -5.40).
    let is_padded = |end: usize| is_figure(words[end]) && matches!(words[end - 1], "(" | "[" | "{");
    words[..end.map_or(words.len(), |end| end - usize::from(is_padded(end)))].concat()
}

fn is_ron(text: &str) -> bool {
    let mut lines = lines(text).map(|(_, line)| line).filter(|line| !line.starts_with('>'));
    lines.any(|line| line.contains([':', '"']))
}

pub fn recognises(text: &str) -> bool {
    let holds_target = |(_, line): (usize, &str)| is_structure(&structure_in(line));
    if is_ron(text) { text.contains("targets:") } else { lines(text).any(holds_target) }
}

impl Aptamer {
    fn site(self, shape: &Shape, tail: usize) -> Fallible<Site> {
        let place = |number: u16| (usize::from(number) + tail).saturating_sub(1);
        let placed = |(i, j)| (place(i), place(j));
        let site = Site::new(placed(self.outer), placed(self.inner), self.bonus)?;
        let why = "the aptamer's outer and inner pairs do not enclose a bulge or interior loop of the last target";
        terms(shape).contains(&site.term()).then_some(site).ok_or_else(|| Error::new(why))
    }
}

impl Plan {
    pub fn read(text: &str) -> Fallible<Self> {
        let text = &text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{a0}', " ");
        if is_ron(text) { Self::from_ron(text) } else { Self::from_dot_bracket(text) }
    }

    pub fn from_ron(text: &str) -> Fallible<Self> {
        let reader = ron::Options::default().with_default_extension(ron::extensions::Extensions::IMPLICIT_SOME);
        if let Some(Versioned { version }) = reader.from_str(text).ok().filter(|v: &Versioned| v.version != VERSION) {
            return Err(error!("the puzzle is of version {version}, and this Parlour reads version {VERSION}"));
        }
        let why = |error: ron::error::SpannedError| Error::new(ron_reason(&error.code)).at_line(error.span.start.line);
        reader.from_str(text).map_err(why)
    }

    /// An optional `>title`, an optional sequence to start from, and the target; the last two may be wrapped.
    fn from_dot_bracket(text: &str) -> Fallible<Self> {
        let (mut plan, mut pieces) = (Self { version: VERSION, ..Self::default() }, Vec::new());
        for (number, line) in lines(text) {
            match line.strip_prefix('>') {
                Some(title) if pieces.is_empty() => plan.title = title.trim().to_owned(),
                Some(_) => return Err(error!("a second record begins; a file holds one puzzle").at_line(number)),
                None if line.starts_with(['.', '-', '(', ')']) => {
                    pieces.push((number, structure_in(line).replace('-', ".")))
                }
                None => {
                    parse_bases(line).map_err(|why| why.at_line(number))?;
                    plan.start.extend(line.split_whitespace());
                }
            }
        }
        let target: String = pieces.iter().map(|(_, piece)| piece.as_str()).collect();
        let is_whole =
            |(_, piece): &(usize, String)| piece.contains('(') && Shape::parse(piece, LONGEST_PUZZLE).is_ok();
        if pieces.len() > 1 && pieces.iter().all(is_whole) && plan.start.len() != target.len() {
            let (number, _) = pieces[1];
            return Err(error!("a second structure begins; join the lines, or write a switch in RON").at_line(number));
        }
        if target.is_empty() {
            return Err(error!("it holds no target: no line of dots and round brackets"));
        }
        Ok(Self { targets: vec![target], ..plan })
    }

    /// On one line.
    pub fn description(&self) -> Fallible<String> {
        ron::to_string(self).map_err(Error::new)
    }

    pub fn shapes(&self) -> Fallible<Vec<Shape>> {
        let parse = |(index, text): (usize, &String)| {
            Shape::parse(text, LONGEST_PUZZLE).map_err(|why| why.at(format!("target {}", index + 1)))
        };
        let shapes: Vec<Shape> = self.targets.iter().enumerate().map(parse).collect::<Fallible<_>>()?;
        match &shapes[..] {
            [_] => Ok(shapes),
            [a, b] if a.len() != b.len() => Err(error!("the targets have {} and {} bases", a.len(), b.len())),
            [_, _] if self.aptamer.is_none() => Err(error!("a puzzle with two targets needs an aptamer")),
            [_, _] => Ok(shapes),
            _ => Err(error!("the puzzle has {} targets; it may have one or two", shapes.len())),
        }
    }

    pub fn level(&self) -> Fallible<Level> {
        let shapes = self.shapes()?;
        let length = shapes[0].len();
        let lock = |sign: char| match sign {
            'x' | 'X' | 'o' | 'O' => Ok(sign.eq_ignore_ascii_case(&'x')),
            _ => Err(error!("locks holds {}, which is neither x nor o", quoted(&sign.to_string()))),
        };
        let mut locks = self.locks.split_whitespace().flat_map(str::chars).map(lock).collect::<Fallible<Vec<_>>>()?;
        let mut start = parse_bases(&self.start).map_err(|why| why.at("start"))?;
        for (field, given) in [("start", start.len()), ("locks", locks.len())] {
            if given != 0 && given != length {
                return Err(error!("{field} has {given} letters, but the target has {length} bases"));
            }
        }
        if self.constraints.len() > MOST_CONSTRAINTS {
            return Err(error!("the puzzle has more than {MOST_CONSTRAINTS} constraints"));
        }
        start.resize(length, Base::A);
        locks.resize(length, false);
        let [before, after] = TAILS.map(|tail| parse_bases(tail).ok().filter(|_| self.tails).unwrap_or_default());
        let goal = |shape: &Shape| Goal { shape: shape.padded(before.len(), after.len()), site: None };
        let mut goals: Vec<Goal> = shapes.iter().map(goal).collect();
        if let Some((aptamer, goal)) = self.aptamer.zip(goals.last_mut()) {
            goal.site = Some(aptamer.site(&goal.shape, before.len())?);
        }
        let level = Level {
            title: one_line(&shortened(&self.title, 60)),
            advice: one_line(&shortened(&self.advice.split_whitespace().collect::<Vec<_>>().join(" "), 400)),
            goals,
            locked: [vec![true; before.len()], locks, vec![true; after.len()]].concat(),
            body: before.len()..before.len() + length,
            start: [before, start, after].concat(),
            limits: self.constraints.iter().map(|&constraint| constraint.into()).collect(),
        };
        Choices::new(&level).map(|_| level)
    }
}
