//! The one reader of a user's quest, chapter or index. Opening wants its first fault, and lint all of them.

use std::path::Path;

use base::files::{self, MIB};
use engine::{Reading, UserFile};
use kit::prelude::*;
use serde_json::Value;

use super::book::{Book, MOST_CHAPTERS, refuse_newer};
use super::fetch::Fetcher;
use super::fields::{Fields, LARGEST_FILE, file_json, too_large, within};
use super::inventory::Inventory;
use super::source::{Place, Source};

/// In bytes, for an index's chapters together.
const LARGEST_BOOK: u64 = 16 * MIB;

pub fn recognises(text: &str) -> bool {
    let keys = ["\"cases\"", "\"content\"", "\"chapters\""];
    text.trim_start().starts_with(['{', '[']) && keys.iter().any(|key| text.contains(key))
}

#[derive(Clone, Copy, PartialEq)]
pub enum Until {
    FirstFault,
    End,
}

/// Something in a file, or in the chapter of an index that comes from `source`.
pub struct Located<T> {
    pub source: Option<Source>,
    pub item: T,
}

/// What a file holds. It opens if and only if there are no faults and nothing needs consent.
#[derive(Default)]
pub struct Gathered {
    /// The quests that are sound.
    pub book: Book,
    inventory: Value,
    pub chapters: Vec<Located<Value>>,
    pub faults: Vec<Located<Error>>,
    /// The addresses and outside paths that were left alone.
    pub needs_consent: Vec<String>,
}

impl Gathered {
    pub fn read(file: &UserFile, job: &Job, until: Until) -> Self {
        let mut gathered = Self::default();
        let outcome = gathered.read_top(file, job, until);
        gathered.note(None, outcome);
        if gathered.book.quests.is_empty() && gathered.faults.is_empty() && gathered.needs_consent.is_empty() {
            gathered.note::<()>(None, Err(error!("it holds no quests")));
        }
        gathered
    }

    fn note<T>(&mut self, source: Option<&Source>, result: Fallible<T>) -> Option<T> {
        result.map_err(|item| self.faults.push(Located { source: source.cloned(), item })).ok()
    }

    fn read_top(&mut self, file: &UserFile, job: &Job, until: Until) -> Fallible<()> {
        if file.text.len() as u64 > LARGEST_FILE {
            return Err(too_large());
        }
        let top = file_json(file.text)?;
        self.inventory = top["inventory"].clone();
        self.book.inventory = self.note(None, Inventory::read(&self.inventory)).unwrap_or_default();
        if top.get("chapters").is_none() {
            self.add(None, top);
            return Ok(());
        }
        refuse_newer(&top)?;
        let sources = self.sources(Fields::of(&top)?, file)?;
        let (mut fetcher, mut bytes) = (None, 0);
        for (done, source) in sources.iter().enumerate() {
            if until == Until::FirstFault && !(self.faults.is_empty() && self.needs_consent.is_empty()) {
                break;
            }
            job.check()?;
            job.report(done, sources.len());
            let text = match &source.place {
                // Its error names the file.
                Place::File(path) => self.note(None, files::read_text(path, LARGEST_FILE)),
                Place::Web(address) => self.note(Some(source), fetcher.get_or_insert_with(Fetcher::new).text(address)),
            };
            bytes += text.as_ref().map_or(0, String::len) as u64;
            if bytes > LARGEST_BOOK {
                return Err(error!("its chapters are larger than the limit of {} MiB together", LARGEST_BOOK / MIB));
            }
            if let Some(chapter) = text.and_then(|text| self.note(Some(source), file_json(&text))) {
                self.add(Some(source), chapter);
            }
        }
        Ok(())
    }

    /// The chapters of an index that may be read.
    fn sources(&mut self, index: Fields, file: &UserFile) -> Fallible<Vec<Source>> {
        let find = |entry| Ok(Fields::string(entry).and_then(|entry| Source::find(entry, file)));
        let mut sources = Vec::new();
        for (found, number) in index.each("chapters", MOST_CHAPTERS, find)?.into_iter().zip(1..) {
            let found = within("chapters", found.map_err(|why| why.at(format!("entry {number}"))));
            match self.note(None, found) {
                Some(Source { outside: Some(place), .. }) if !file.agreed => {
                    self.needs_consent.extend((!self.needs_consent.contains(&place)).then_some(place));
                }
                source => sources.extend(source),
            }
        }
        Ok(sources)
    }

    fn add(&mut self, source: Option<&Source>, chapter: Value) {
        let faults = self.book.add_chapter(&chapter);
        self.faults.extend(faults.into_iter().map(|item| Located { source: source.cloned(), item }));
        self.chapters.push(Located { source: source.cloned(), item: chapter });
    }

    fn without_faults(self) -> Fallible<Self> {
        match self.faults.first() {
            Some(Located { source: Some(source), item }) => Err(item.clone().at(&source.name)),
            Some(Located { source: None, item }) => Err(item.clone()),
            None => Ok(self),
        }
    }
}

pub fn read(file: &UserFile, job: &Job) -> Fallible<Reading> {
    let gathered = Gathered::read(file, job, Until::FirstFault).without_faults()?;
    if !gathered.needs_consent.is_empty() {
        return Ok(Reading::NeedsConsent(gathered.needs_consent));
    }
    let chapters: Vec<Value> = gathered.chapters.into_iter().map(|chapter| chapter.item).collect();
    let description = Book::description(&gathered.inventory, &chapters);
    Ok(Reading::Level { params: gathered.book.quests[0].id.clone(), description })
}

/// Reads a file that a tool's command line names.
pub fn gather(path: &Path, agreed: bool, until: Until) -> Fallible<Gathered> {
    let text = files::read_text(path, LARGEST_FILE)?;
    let beside = |name: &str| Ok(path.parent().unwrap_or(path).join(name));
    Ok(Gathered::read(&UserFile { path, text: &text, beside: &beside, agreed }, &Job::default(), until))
}

/// How a tool says that it has left a place alone.
pub fn not_agreed(place: &str) -> Error {
    error!("{place} is outside the index's folder; --fetch allows it")
}

/// The book in a file that a tool's command line names.
pub fn open(path: &Path, agreed: bool) -> Fallible<Book> {
    let book = gather(path, agreed, Until::FirstFault)?
        .without_faults()
        .and_then(|gathered| gathered.needs_consent.first().map_or(Ok(gathered.book), |place| Err(not_agreed(place))));
    book.map_err(|why| why.at(path.display()))
}
