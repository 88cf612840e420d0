//! Chapters and books, read from JSON. Whatever is read here can be played.

use std::collections::HashMap;

use kit::prelude::*;
use serde_json::{Value, json};

use super::check;
use super::fields::{Fields, within};
use super::inventory::Inventory;
use super::quest::Quest;

/// The version of the description that holds a book, and of a file that states one.
pub const VERSION: u64 = 1;
pub const MOST_CHAPTERS: usize = 200;
pub const MOST_QUESTS: usize = 2000;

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

/// How a quest or chapter is named in a message: by its id, or else by its place.
pub fn label(noun: &str, value: &Value, index: usize) -> String {
    match Fields::of(value).and_then(Fields::id) {
        Ok(Some(id)) => format!("{noun} {}", quoted(&id)),
        _ => format!("{noun} {}", index + 1),
    }
}

/// Whatever this accepts can be played.
pub fn read_quest(value: &Value) -> Fallible<Quest> {
    let quest = Quest::read(value)?;
    within("cases", check::parse_cases(&quest)).map(|()| quest)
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
            match read_quest(quest) {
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
            let solution = earlier.solution.as_deref().unwrap_or_default();
            inventory.extend(check::unlocked_item(earlier, solution, &inventory));
        }
        inventory
    }

    pub fn ids(&self) -> Vec<String> {
        self.quests.iter().map(|quest| quest.id.clone()).collect()
    }

    pub fn find(&self, id: &str) -> Option<usize> {
        self.places.get(id).copied()
    }

    pub fn unknown(&self, id: &str) -> Error {
        error!("there is no quest {}{}", quoted(id), suggestion(id, self.ids()))
    }

    pub fn chapter_of(&self, quest: usize) -> usize {
        self.chapters.iter().position(|chapter| chapter.quests.contains(&quest)).unwrap_or(0)
    }
}
