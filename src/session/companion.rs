//! What a program is told and what it may reach: the serial, the log, its expectations and its folder.

use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use base::error::{Fallible, error};
use base::words::quoted;
use engine::{Author, Button};
use paint::Point;

use crate::expectation::Expectations;
use crate::outcome::{Document, Outcome};

/// The channel's files, besides the documents.
const RESERVED: [&str; 4] = ["move.txt", "log.txt", "log.old", "lock"];

/// A line of the log.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub serial: u64,
    pub by: Author,
    pub command: String,
    pub result: Fallible<Outcome>,
}

#[derive(Default)]
pub struct Companion {
    /// Rises with every change of the board or of its size.
    pub(crate) serial: u64,
    pub(crate) sync: String,
    pub(crate) expectations: Expectations,
    /// The channel has no clock, so the same click twice running is its double click.
    pub(crate) last_click: Option<(Button, Point)>,
    /// The only folder whose files it may name.
    folder: Option<PathBuf>,
    log: Vec<Entry>,
}

impl Companion {
    pub fn serial(&self) -> u64 {
        self.serial
    }

    pub fn confine_files(&mut self, folder: PathBuf) {
        self.folder = Some(folder);
    }

    pub fn folder(&self) -> Option<&Path> {
        self.folder.as_deref()
    }

    pub(crate) fn log(&mut self, by: Author, command: String, result: Fallible<Outcome>) {
        self.log.push(Entry { serial: self.serial, by, command, result });
    }

    /// A program's lines are logged as sent; the person's doings as the commands that would repeat them.
    pub(crate) fn log_human(&mut self, by: Author, command: impl FnOnce() -> String) {
        if by == Author::Human {
            self.log(by, command(), Ok(Outcome::Done));
        }
    }

    pub fn take_log(&mut self) -> std::vec::Drain<'_, Entry> {
        self.log.drain(..)
    }
}

/// The file of that name in the channel's folder, if a companion may use it.
pub(crate) fn inside(folder: &Path, name: &str) -> Fallible<PathBuf> {
    let path = folder.join(name);
    let mut own = Document::ALL.iter().map(|document| document.file_name()).chain(RESERVED);
    let why = if name.contains(['/', '\\']) || name.contains(char::is_control) {
        "is a path; give a plain name inside the channel's folder"
    } else if name.starts_with('.') {
        "begins with a dot, as only the channel's own working files may"
    } else if own.any(|own| own.eq_ignore_ascii_case(name)) {
        "is one of the channel's own files"
    } else if fs::symlink_metadata(&path).is_ok_and(|facts| !facts.is_file() || facts.nlink() > 1) {
        "is a link or a folder, not a plain file"
    } else {
        return Ok(path);
    };
    Err(error!("{} {why}", quoted(name)))
}
