//! Levels, and the RON files that hold one or a list of them.

use std::sync::{Arc, LazyLock};

use base::files::MIB;
use base::words::ron_reason;
use kit::prelude::*;
use ron::extensions::Extensions;
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::goal::{Goal, Test, Written};
use super::kind::{Kind, Side, distinct};
use super::netlist::{MOST_PARTS, Netlist, SHEET, WINDOW};
use super::part::{Wire, parse_label};

const VERSION: u32 = 1;
pub const LARGEST_FILE: u64 = MIB;
const MOST_LEVELS: usize = 500;
const MOST_SOLUTION_MOVES: usize = 5000;
/// In bytes, for the lesson and for the hints.
const LONGEST_TEXT: usize = 20_000;

pub const FIRST: &str = "first-light";
const BUNDLED: [&str; 8] = [
    include_str!("../../../assets/circuit/1-signals.ron"),
    include_str!("../../../assets/circuit/2-tables.ron"),
    include_str!("../../../assets/circuit/3-nand.ron"),
    include_str!("../../../assets/circuit/4-nor.ron"),
    include_str!("../../../assets/circuit/5-choosing.ron"),
    include_str!("../../../assets/circuit/6-numbers.ron"),
    include_str!("../../../assets/circuit/7-memory.ron"),
    include_str!("../../../assets/circuit/sandbox.ron"),
];

#[derive(Default, Deserialize)]
#[serde(rename = "Level", default, deny_unknown_fields, rename_all = "camelCase")]
struct Record {
    #[serde(rename = "version")]
    _version: u32,
    id: Option<String>,
    title: Option<String>,
    chapter: Option<String>,
    intro_message: Vec<String>,
    input_component_list: Vec<Kind>,
    play_area_component_list: Vec<Kind>,
    play_area_component_position_x: Vec<f64>,
    play_area_component_position_y: Vec<f64>,
    play_area_component_label: Vec<String>,
    play_area_component_rotation: Vec<i32>,
    wires: Vec<Vec<i64>>,
    determining_components_index: Vec<i64>,
    goal: Option<Written>,
    required_component_list: Vec<Kind>,
    par: Option<usize>,
    hints: Vec<String>,
    solution: Vec<String>,
}

/// Read first, since a later version may have fields that this one does not know.
#[derive(Default, Deserialize)]
#[serde(rename = "Level", default)]
struct Versioned {
    version: u32,
}

pub struct Level {
    pub id: String,
    /// Its entry in the progress.
    pub key: String,
    /// Where version 1 of the progress had a user's level: under its lesson too, so that rewording lost the entry.
    pub first_key: String,
    /// See `Origin::task`.
    pub task: u64,
    pub title: String,
    /// Given if it begins one.
    pub chapter: Option<String>,
    pub intro: Vec<String>,
    pub palette: Vec<Kind>,
    pub start: Arc<Netlist>,
    pub goal: Goal,
    pub par: Option<usize>,
    pub hints: Vec<String>,
    /// Moves.
    pub solution: Vec<String>,
}

#[derive(Default)]
pub struct Book {
    pub levels: Vec<Level>,
    pub is_bundled: bool,
}

pub fn recognises(text: &str) -> bool {
    ["inputComponentList", "playAreaComponentList"].iter().any(|field| text.contains(field))
}

fn one_or_list<T: DeserializeOwned>(text: &str) -> ron::error::SpannedResult<Vec<T>> {
    let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
    if is_list(text) { options.from_str(text) } else { options.from_str(text).map(|record| vec![record]) }
}

fn records(text: &str) -> Fallible<Vec<Record>> {
    if text.len() as u64 > LARGEST_FILE {
        return Err(error!("it is larger than the limit of {} MiB", LARGEST_FILE / MIB));
    }
    let versions = one_or_list(text).unwrap_or_default().into_iter().map(|Versioned { version }| version);
    if let Some(version) = versions.max().filter(|&version| version > VERSION) {
        return Err(error!("it is of version {version}, and this program reads version {VERSION}"));
    }
    let records: Vec<Record> = one_or_list(text).map_err(|error| {
        let (at, why) = (&error.span.start, ron_reason(&error.code));
        let lead = if recognises(text) { "" } else { "it is neither a save nor a circuit level: " };
        format!("{lead}line {}, column {}: {why}", at.line, at.col)
    })?;
    match records.len() {
        1..=MOST_LEVELS => Ok(records),
        count => Err(error!("it holds {count} levels, and must hold from 1 to {MOST_LEVELS}")),
    }
}

/// Whether a bracket comes first, after any comments and attributes.
fn is_list(mut text: &str) -> bool {
    loop {
        text = text.trim_start();
        let preamble = [("//", "\n"), ("/*", "*/"), ("#!", "]")].into_iter().find(|(open, _)| text.starts_with(open));
        match preamble.and_then(|(_, close)| text.split_once(close)) {
            Some((_, rest)) => text = rest,
            None => return text.starts_with('['),
        }
    }
}

fn slug(text: &str) -> String {
    let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("-").to_lowercase().chars().take(60).collect()
}

impl Record {
    fn index(&self, number: i64) -> Fallible<usize> {
        let count = self.play_area_component_list.len();
        usize::try_from(number).ok().filter(|&index| index < count).ok_or_else(|| {
            error!("there is no part {number}: playAreaComponentList has {}, counted from 0", counted(count, "part"))
        })
    }

    fn place(&self, start: &mut Netlist, index: usize) -> Fallible<()> {
        let along = |shares: &[f64], side: i32| (shares[index] * f64::from(side)).round() as i32;
        let (across, down) = (&self.play_area_component_position_x, &self.play_area_component_position_y);
        let at = Point::new(along(across, WINDOW.w), along(down, WINDOW.h));
        let (kind, degrees) = (self.play_area_component_list[index], self.play_area_component_rotation.get(index));
        let turns = degrees.map_or(0, |degrees| degrees.rem_euclid(360) / 90) as u8;
        let room = start.room_for(kind.shape(turns), at, None);
        start.add(kind, room.unwrap_or_default());
        let part = start.arrange(index);
        (part.fixed, part.turns) = (true, turns);
        part.label = parse_label(self.play_area_component_label.get(index).map_or("", String::as_str))?;
        if degrees.is_some_and(|degrees| degrees % 90 != 0) {
            return Err(error!("its rotation is not a multiple of 90"));
        }
        let is_placed = SHEET.contains(at) && room.is_some() && !(across[index] + down[index]).is_nan();
        is_placed.then_some(()).ok_or_else(|| error!("its position is off the sheet, which reaches from -4 to 4"))
    }

    fn wire(&self, start: &mut Netlist, numbers: &[i64]) -> Fallible<()> {
        let &[from, output, to, input] = numbers else {
            return Err(error!("it has {}, and needs four", counted(numbers.len(), "number")));
        };
        let end = |part: i64, pin: i64, side: Side| {
            let index = self.index(part)?;
            let kind = self.play_area_component_list[index];
            let (name, noun, count) = (kind.facts().noun, side.noun(), kind.pins(side).len());
            let found = usize::try_from(pin).ok().filter(|&pin| pin < count).map(|pin| (index, pin));
            found.ok_or_else(|| error!("part {part}, the {name}, has no {noun} {pin}: it has {count}, counted from 0"))
        };
        let ((source, pin), (index, input)) = (end(from, output, Side::Out)?, end(to, input, Side::In)?);
        if start.parts()[index].wires[input].is_some() {
            return Err(error!("input {input} of part {index} has a wire already"));
        }
        start.set_wire(index, input, Some(Wire { source: source as u16, pin: pin as u8, fixed: true }));
        Ok(())
    }

    /// What must hold before the rest can be looked at.
    fn outline_faults(&self) -> Vec<String> {
        let count = self.play_area_component_list.len();
        let lists = [
            ("PositionX", self.play_area_component_position_x.len(), false),
            ("PositionY", self.play_area_component_position_y.len(), false),
            ("Label", self.play_area_component_label.len(), true),
            ("Rotation", self.play_area_component_rotation.len(), true),
        ];
        let uneven = lists.into_iter().filter(|&(_, length, may_stop)| length > count || (length < count && !may_stop));
        let parts = counted(count, "part");
        let complaint =
            |(name, length, _)| format!("playAreaComponent{name} has {} for {parts}", counted(length, "value"));
        let sizes = [
            ("parts", count, MOST_PARTS),
            ("moves in its solution", self.moves().count(), MOST_SOLUTION_MOVES),
            ("bytes of introMessage", self.intro_message.iter().map(|page| page.len().max(1)).sum(), LONGEST_TEXT),
            ("bytes of hints", self.hints.iter().map(|hint| hint.len().max(1)).sum(), LONGEST_TEXT),
        ];
        let excess = sizes.into_iter().filter(|(_, size, most)| size > most);
        let excess = excess.map(|(what, size, most)| format!("it has {size} {what}, and the limit is {most}"));
        uneven.map(complaint).chain(excess).collect()
    }

    fn moves(&self) -> impl Iterator<Item = &str> {
        self.solution.iter().flat_map(|line| line.split(';')).map(str::trim).filter(|step| !step.is_empty())
    }

    fn build(mut self, id: String, is_bundled: bool) -> Result<Level, Vec<String>> {
        let (mut start, mut faults) = (Netlist::default(), self.outline_faults());
        let parts = &self.play_area_component_list;
        let palettes = (&self.input_component_list, &self.required_component_list);
        // Users' progress is stored under these fingerprints, so the text that they are taken of cannot change.
        let asked = (parts, palettes, &self.wires, &self.determining_components_index, &self.goal);
        let task = fingerprint(&format!("{asked:?}"));
        // Two users' levels may share an id.
        let own = |content: u64| if is_bundled { id.clone() } else { format!("{id}:{:08x}", content as u32) };
        let (key, first_key) = (own(task), own(fingerprint(&format!("{:?}{parts:?}", self.intro_message))));
        if !faults.is_empty() {
            return Err(faults);
        }
        for index in 0..parts.len() {
            faults.extend(self.place(&mut start, index).err().map(|why| format!("part {index}: {why}")));
        }
        for (index, numbers) in self.wires.iter().enumerate() {
            faults.extend(self.wire(&mut start, numbers).err().map(|why| format!("wires[{index}]: {why}")));
        }
        let mut determining = Vec::new();
        for &number in &self.determining_components_index {
            let role = |index: usize| match parts[index] {
                _ if determining.contains(&index) => Err(error!("it names part {index} twice")),
                kind if kind.is_control() || kind.is_indicator() => Ok(index),
                kind => {
                    Err(error!("part {index}, the {}, is no switch, generator, light or display", kind.facts().noun))
                }
            };
            match self.index(number).and_then(role) {
                Ok(index) => determining.push(index),
                Err(why) => faults.push(format!("determiningComponentsIndex: {why}")),
            }
        }
        if !faults.is_empty() {
            return Err(faults);
        }
        let goal = Goal::new(self.goal.take(), &determining, &start, &self.required_component_list);
        let goal = goal.map_err(|why| vec![format!("goal: {why}")])?;
        let solution: Vec<String> = self.moves().map(one_line).collect();
        let placed = |step: &&String| match step.split_whitespace().collect::<Vec<_>>()[..] {
            [verb, kind, ..] => verb.eq_ignore_ascii_case("place") && Kind::parse(kind).is_ok_and(Kind::is_gate),
            _ => false,
        };
        let par = self.par.or((!solution.is_empty()).then(|| start.gates() + solution.iter().filter(placed).count()));
        let short = |text: &String| one_line(&shortened(text, 60));
        Ok(Level {
            title: self.title.as_ref().map_or_else(|| id.clone(), short),
            chapter: self.chapter.as_ref().map(short),
            palette: distinct(&self.input_component_list),
            intro: self.intro_message,
            start: Arc::new(start),
            hints: self.hints,
            id,
            key,
            first_key,
            task,
            goal,
            par,
            solution,
        })
    }
}

impl Book {
    /// Adds the levels of a file that are sound, and returns what is wrong with the others.
    pub fn add(&mut self, text: &str) -> Vec<String> {
        let (mut findings, mut seen) = (Vec::new(), self.ids());
        for record in records(text).map_err(|why| findings.push(why.to_string())).unwrap_or_default() {
            let named = record.id.as_ref().or(record.title.as_ref()).map(|name| slug(name)).filter(|id| !id.is_empty());
            let id = named.unwrap_or_else(|| format!("level-{}", seen.len() + 1));
            let repeated = || Err(vec!["an earlier level has the same id".to_owned()]);
            match if seen.contains(&id) { repeated() } else { record.build(id.clone(), self.is_bundled) } {
                Ok(level) => self.levels.push(level),
                Err(faults) => findings.extend(faults.iter().map(|why| format!("level {}: {why}", quoted(&id)))),
            }
            seen.push(id);
        }
        findings
    }

    pub fn read(texts: &[&str], is_bundled: bool) -> Fallible<Arc<Self>> {
        let mut book = Self { levels: Vec::new(), is_bundled };
        texts.iter().flat_map(|text| book.add(text)).next().map_or(Ok(()), Err)?;
        Ok(Arc::new(book))
    }

    pub fn bundled() -> Fallible<Arc<Self>> {
        static BOOK: LazyLock<Fallible<Arc<Book>>> = LazyLock::new(|| Book::read(&BUNDLED, true));
        BOOK.clone()
    }

    /// Those that can be solved.
    pub fn with_goals(&self) -> impl Iterator<Item = &Level> {
        self.levels.iter().filter(|level| level.goal.test != Test::Free)
    }

    pub fn ids(&self) -> Vec<String> {
        self.levels.iter().map(|level| level.id.clone()).collect()
    }

    pub fn find(&self, id: &str) -> Option<usize> {
        self.levels.iter().position(|level| level.id == id)
    }
}
