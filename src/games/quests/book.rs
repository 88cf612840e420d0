//! Quests, chapters and books, read from JSON. Whatever is read here can be played.

use std::collections::HashMap;

use base::error::{Error, Fallible, error};
use base::words::{one_line, quoted, shortened};
use engine::{Job, fingerprint};
use paint::widgets::rich;
use serde_json::{Value, json};

use super::calculus::{Names, Scope, Terms, Token, is_definable, tokens};
use super::case::Case;
use super::check;
use super::fields::Fields;
use super::inventory::{Allowance, Inventory};

/// The version of the description that holds a book, and of a file that states one.
pub const VERSION: u64 = 1;
pub const MOST_CHAPTERS: usize = 200;
pub const MOST_QUESTS: usize = 2000;
const MOST_INPUTS: usize = 32;
const MOST_CASES: usize = 500;
const MOST_ENV: usize = 500;

#[derive(Default)]
pub struct Book {
    pub inventory: Inventory,
    pub chapters: Vec<Chapter>,
    /// Those of all the chapters, in order.
    pub quests: Vec<Quest>,
    /// Where each id is among the quests.
    places: HashMap<String, usize>,
    /// How many quests the chapters hold, sound or not.
    written: usize,
}

pub struct Chapter {
    pub id: String,
    /// As plain text.
    pub name: String,
    pub intro: String,
    pub quests: std::ops::Range<usize>,
}

pub struct Quest {
    /// Fit to be a game ID, and unique in its book.
    pub id: String,
    /// What its progress is kept under. A quest that asks for something else is another quest.
    pub key: String,
    /// See `Origin::task`.
    pub task: u64,
    /// The name as plain text.
    pub title: String,
    /// This, the intro and the hint are HTML.
    pub name: String,
    pub intro: String,
    pub hint: Option<String>,
    pub unlock: Option<String>,
    /// Each name, and the text that defines it unless it is a variable.
    pub env: Vec<(String, Option<String>)>,
    pub inputs: Vec<Blank>,
    pub cases: Vec<Case>,
    pub solution: Option<Vec<String>>,
}

/// One of a quest's inputs.
#[derive(Clone, Default)]
pub struct Blank {
    pub name: String,
    pub fancy: Option<String>,
    pub note: Option<String>,
    pub allow: Allowance,
    pub numbers: bool,
    pub lambdas: bool,
}

impl Blank {
    /// These restrictions, with those that the object states in their place.
    fn restricted(self, fields: Fields) -> Fallible<Self> {
        let allow = fields.text("allow")?.map(|text| fields.within("allow", Allowance::parse(text))).transpose()?;
        Ok(Self {
            allow: allow.unwrap_or(self.allow),
            numbers: fields.flag("numbers")?.unwrap_or(self.numbers),
            lambdas: fields.flag("lambdas")?.unwrap_or(self.lambdas),
            ..self
        })
    }

    fn read(value: &Value, usual: &Blank) -> Fallible<Self> {
        let blank = match value {
            Value::String(name) => Self { name: name.clone(), ..usual.clone() },
            _ => {
                let fields = Fields::of(value)?;
                let name = fields.text("name")?.ok_or_else(|| Fields::missing("name"))?.to_owned();
                Self { name, fancy: fields.html("fancy")?, note: fields.html("note")?, ..usual.clone() }
                    .restricted(fields)?
            }
        };
        if is_definable(&blank.name) { Ok(blank) } else { Err(not_a_name(&blank.name)) }
    }
}

pub fn not_a_name(text: &str) -> Error {
    error!("{} is not a name; write one capital, or a word in lower case", quoted(text))
}

/// Splits `name` or `name = term`.
pub fn declaration(text: &str) -> Fallible<(&str, bool)> {
    let found = tokens(text).map_err(|flaw| error!("in {}, {flaw}", quoted(text)))?;
    let mut statements = found.split(|(token, _)| *token == Token::Semicolon).filter(|tokens| !tokens.is_empty());
    match statements.next_back() {
        Some([(Token::Name(name), _)] | [(Token::Name(name), _), (Token::Equals, _)]) => Ok((name, false)),
        Some([(Token::Name(name), _), (Token::Equals, _), ..]) => Ok((name, true)),
        _ => Err(error!("{} is neither a name nor name = term", quoted(text))),
    }
}

/// Refuses a text that is no term, whatever is allowed.
pub fn well_formed(text: &str) -> Fallible<()> {
    let job = Job::default();
    let mut terms = Terms::new(&job, 0);
    let names = Names::unrestricted(&mut terms, Scope::Case);
    terms.parse(text, &names).map(drop).map_err(|flaw| error!("in {}, {flaw}", quoted(text)))
}

fn env_entry(value: &Value) -> Fallible<(String, Option<String>)> {
    let text = Fields::string(value)?;
    let (name, is_defined) = declaration(text)?;
    well_formed(text)?;
    Ok((name.to_owned(), is_defined.then(|| text.to_owned())))
}

/// How a quest or chapter is named in a message: by its id, or else by its place.
pub fn label(noun: &str, value: &Value, index: usize) -> String {
    match Fields::of(value).and_then(Fields::id) {
        Ok(Some(id)) => format!("{noun} {}", quoted(&id)),
        _ => format!("{noun} {}", index + 1),
    }
}

/// An id without the signs that a game ID cannot hold.
pub fn slug(id: &str) -> String {
    let is_unfit = |sign: char| sign.is_whitespace() || sign.is_control() || ":#%".contains(sign);
    shortened(id, 100).replace(is_unfit, "_")
}

impl Quest {
    pub fn read(value: &Value) -> Fallible<Self> {
        let fields = Fields::of(value)?;
        let usual = Blank::default().restricted(fields)?;
        let env = fields.each("env", MOST_ENV, env_entry)?;
        let inputs = fields.each("input", MOST_INPUTS, |input| Blank::read(input, &usual))?;
        for (index, Blank { name, .. }) in inputs.iter().enumerate() {
            if inputs[..index]
                .iter()
                .map(|blank| &blank.name)
                .chain(env.iter().map(|(name, _)| name))
                .any(|n| n == name)
            {
                return fields.within("input", Err(error!("the name {} is already taken", quoted(name))));
            }
        }
        let cases = fields.each("cases", MOST_CASES, Case::read)?;
        if let Some((key, _)) = [("input", inputs.len()), ("cases", cases.len())].iter().find(|(_, count)| *count == 0)
        {
            return Err(Fields::missing(key));
        }
        let solution = fields.each("solution", MOST_INPUTS, |answer| Ok(one_line(Fields::string(answer)?)))?;
        if !solution.is_empty() && solution.len() != inputs.len() {
            return fields.within("solution", Err(error!("it needs one answer for each input")));
        }
        // The successor comes with the numerals, so unlocking it does nothing.
        let unlock = fields.text("unlock")?.map(str::trim).filter(|name| !["", "+"].contains(name));
        if let Some(name) = unlock.filter(|name| !is_definable(name)) {
            return fields.within("unlock", Err(not_a_name(name)));
        }
        let id = slug(&fields.id()?.unwrap_or_default());
        let name = fields.html("name")?.unwrap_or_else(|| "Unnamed quest".to_owned());
        let task = fingerprint(&value["cases"].to_string());
        let quest = Self {
            task,
            key: format!("{id}:{:08x}", task as u32),
            title: rich::plain_line(&name),
            name,
            intro: fields.html("intro")?.unwrap_or_default(),
            hint: fields.html("hint")?,
            unlock: unlock.map(str::to_owned),
            solution: Some(solution).filter(|answers| !answers.is_empty()),
            id,
            env,
            inputs,
            cases,
        };
        fields.within("cases", check::rehearse(&quest))?;
        Ok(quest)
    }
}

/// The quests of a chapter file, which may also be a bare list of them or a single one.
pub fn content(chapter: &Value) -> Fallible<&[Value]> {
    match (chapter, &chapter["content"]) {
        (Value::Array(quests), _) | (_, Value::Array(quests)) => Ok(quests),
        (_, Value::Null) if chapter.get("cases").is_some() => Ok(std::slice::from_ref(chapter)),
        (_, Value::Null) if chapter.get("chapters").is_some() => {
            Err(error!("it is an index, which cannot be a chapter of another"))
        }
        (_, Value::Null) => Err(error!("it has no \"content\", \"cases\" or \"chapters\", so it holds no quests")),
        _ => Err(error!("\"content\": it must be a list of quests")),
    }
}

pub fn refuse_newer(file: &Value) -> Fallible<()> {
    match file["version"].as_u64() {
        Some(version) if version > VERSION => Err(error!("it is of version {version}, so it needs a newer Parlour")),
        _ => Ok(()),
    }
}

impl Chapter {
    fn read(value: &Value, number: usize, quests: std::ops::Range<usize>) -> Fallible<Self> {
        let heading = if value.get("content").is_some() { value } else { &json!({}) };
        let fields = Fields::of(heading)?;
        Ok(Self {
            id: fields.id()?.unwrap_or_default(),
            name: fields.html("name")?.map_or_else(|| format!("Chapter {number}"), |name| rich::plain_line(&name)),
            intro: fields.html("intro")?.unwrap_or_default(),
            quests,
        })
    }
}

impl Book {
    /// Refuses chapters that have any fault.
    pub fn new<'a>(inventory: &Value, chapters: impl IntoIterator<Item = &'a Value>) -> Fallible<Self> {
        let mut book = Self { inventory: Inventory::read(inventory)?, ..Self::default() };
        for (chapter, number) in chapters.into_iter().zip(1..) {
            if let Some(fault) = book.add_chapter(chapter).into_iter().next() {
                return Err(fault.at(format!("entry {number}")).at("\"chapters\""));
            }
        }
        Ok(book)
    }

    /// Adds the quests that are sound, and returns whatever is wrong.
    #[must_use]
    pub fn add_chapter(&mut self, value: &Value) -> Vec<Error> {
        let quests = match refuse_newer(value).and_then(|()| content(value)) {
            Ok(quests) => quests,
            Err(why) => return vec![why],
        };
        let (first, room, mut faults) = (self.quests.len(), MOST_QUESTS.checked_sub(self.written), Vec::new());
        self.written += quests.len();
        if room.is_some_and(|room| quests.len() > room) {
            faults.push(error!("there are more than the limit of {MOST_QUESTS} quests"));
        }
        for (index, quest) in quests.iter().take(MOST_QUESTS).enumerate() {
            match Quest::read(quest) {
                Ok(read) => self.add_quest(read),
                Err(why) => faults.push(why.at(label("quest", quest, index))),
            }
        }
        match Chapter::read(value, self.chapters.len() + 1, first..self.quests.len()) {
            Ok(chapter) => self.chapters.push(chapter),
            Err(why) => faults.push(why.at(label("chapter", value, 0))),
        }
        faults
    }

    fn add_quest(&mut self, mut quest: Quest) {
        // A missing or repeated id is for the author to mend, and need not keep a player out.
        while quest.id.is_empty() || self.places.contains_key(&quest.id) {
            quest.id += &format!("_{}", self.quests.len() + 1);
            quest.key += &quest.id;
        }
        self.places.insert(quest.id.clone(), self.quests.len());
        self.quests.push(quest);
    }

    /// One line of JSON that holds an index's inventory and the content of its chapters.
    pub fn description(inventory: &Value, chapters: &[Value]) -> String {
        json!({ "version": VERSION, "inventory": inventory, "chapters": chapters }).to_string()
    }

    pub fn from_description(text: &str) -> Fallible<Self> {
        let value = super::fields::json(text)?;
        refuse_newer(&value)?;
        Self::new(&value["inventory"], Fields::of(&value)?.each("chapters", MOST_CHAPTERS, Ok)?)
    }

    /// What a quest's solution may use: every built-in, and what the solutions before it unlock.
    pub fn model_inventory(&self, quest: usize) -> Inventory {
        let mut inventory = self.inventory.with_built_ins();
        for earlier in &self.quests[..quest] {
            inventory.extend(check::prize(earlier, earlier.solution.as_deref().unwrap_or_default(), &inventory));
        }
        inventory
    }

    pub fn ids(&self) -> Vec<String> {
        self.quests.iter().map(|quest| quest.id.clone()).collect()
    }

    pub fn find(&self, id: &str) -> Option<usize> {
        self.places.get(id).copied()
    }

    pub fn chapter_of(&self, quest: usize) -> usize {
        self.chapters.iter().position(|chapter| chapter.quests.contains(&quest)).unwrap_or(0)
    }
}
