//! Gathering a quest, a chapter or an index with its chapters from the user's files.

use std::path::{Path, PathBuf};

use base::error::{Error, Fallible, error};
use base::files::{self, MIB};
use base::words::{one_line, quoted, shortened};
use engine::{Job, UserFile};
use percent_encoding::percent_decode_str;
use serde_json::Value;

use super::book::{Book, MOST_CHAPTERS, refuse_newer};
use super::fetch::Fetcher;
use super::fields::{Fields, json};

/// In bytes: for one file, and for an index's chapters together.
pub const LARGEST_FILE: u64 = 4 * MIB;
const LARGEST_BOOK: u64 = 16 * MIB;

pub fn recognises(text: &str) -> bool {
    let keys = ["\"cases\"", "\"content\"", "\"chapters\""];
    text.trim_start().starts_with(['{', '[']) && keys.iter().any(|key| text.contains(key))
}

/// Where an index says that a chapter is.
#[derive(Debug, PartialEq)]
pub enum Source {
    Path(String),
    Web(String),
}

impl Source {
    fn parse(text: &str) -> Fallible<Self> {
        let (scheme, rest) = text.trim().split_once(':').unwrap_or_default();
        match scheme.to_ascii_lowercase().as_str() {
            "http" | "https" => Ok(Self::Web(format!("{}:{}", scheme.to_ascii_lowercase(), rest.replace(' ', "%20")))),
            "file" => {
                let path = rest.strip_prefix("//").map_or(rest, |rest| rest.strip_prefix("localhost").unwrap_or(rest));
                if !path.starts_with('/') {
                    return Err(error!("{} is not of the form file:///PATH", quoted(text)));
                }
                Ok(Self::Path(percent_decode_str(path).decode_utf8_lossy().into_owned()))
            }
            _ if rest.starts_with("//") => Err(error!("{} is not a file:, http: or https: address", quoted(text))),
            _ => Ok(Self::Path(text.trim().to_owned())),
        }
    }

    /// Nothing unless the file is an index.
    pub fn all_in(file: &Value) -> Fallible<Option<Vec<Self>>> {
        if file.get("chapters").is_none() {
            return Ok(None);
        }
        refuse_newer(file)?;
        Fields::of(file)?.each("chapters", MOST_CHAPTERS, |entry| Self::parse(Fields::string(entry)?)).map(Some)
    }
}

/// The book in a file, and the description that holds it.
pub fn gather(file: &UserFile, job: &Job) -> Fallible<(Book, String)> {
    if file.text.len() as u64 > LARGEST_FILE {
        return Err(error!("it is larger than the limit of {} MiB", LARGEST_FILE / MIB));
    }
    let top = json(file.text)?;
    let (mut book, mut chapters) = (Book::new(&top["inventory"])?, Vec::new());
    let sources = Source::all_in(&top)?;
    if sources.is_none() {
        book.add_chapter(&top)?;
        chapters.push(top.clone());
    }
    let (sources, mut fetcher, mut bytes) = (sources.unwrap_or_default(), None, 0);
    for source in &sources {
        job.check()?;
        job.report(chapters.len(), sources.len());
        let (Source::Path(name) | Source::Web(name)) = source;
        let in_chapter = |why: Error| why.at(one_line(&shortened(name, 200)));
        let text = match source {
            Source::Path(name) => files::read_text(&(file.beside)(name)?, LARGEST_FILE)?,
            Source::Web(_) if !file.may_fetch => {
                return Err(in_chapter("a command never fetches from the web; use Open or the command line".into()));
            }
            Source::Web(address) => fetcher.get_or_insert_with(Fetcher::default).text(address).map_err(in_chapter)?,
        };
        bytes += text.len() as u64;
        if bytes > LARGEST_BOOK {
            return Err(error!("its chapters are larger than the limit of {} MiB together", LARGEST_BOOK / MIB));
        }
        let chapter = json(&text).map_err(in_chapter)?;
        book.add_chapter(&chapter).map_err(in_chapter)?;
        chapters.push(chapter);
    }
    if book.quests.is_empty() {
        return Err(error!("it holds no quests"));
    }
    Ok((book, Book::description(&top["inventory"], &chapters)))
}

pub fn beside(path: &Path, name: &str) -> PathBuf {
    path.parent().unwrap_or(path).join(name)
}

/// The book in a file that the command line names.
pub fn open(path: &Path) -> Fallible<Book> {
    let text = files::read_text(path, LARGEST_FILE)?;
    let file = UserFile { path, text: &text, beside: &|name| Ok(beside(path, name)), may_fetch: true };
    gather(&file, &Job::default()).map(|(book, _)| book).map_err(|why| why.at(path.display()))
}
