//! What the game and its clients agree on: where the channel's folder is, who holds it, and which lines count.

use std::env;
use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};

use crate::error::{Fallible, error};

pub const LOCK: &str = "lock";
/// How many games can run at once on the usual folder and its numbered siblings.
const MOST_GAMES: usize = 64;

/// The folder to use when no option names one.
pub fn usual_folder() -> Fallible<PathBuf> {
    let set = |name: &str| env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from);
    let found = set("PARLOUR_CHANNEL")
        .or_else(|| set("LOCALAPPDATA").map(|folder| folder.join("neap/puzzle")))
        .or_else(|| set("XDG_RUNTIME_DIR").map(|folder| folder.join("parlour")))
        .or_else(|| xdg::BaseDirectories::new().state_home.map(|folder| folder.join("parlour/channel")));
    found.ok_or_else(|| error!("there is no folder for the channel: set HOME, or name one with -channel"))
}

/// `DIR`, `DIR-2`, `DIR-3`, ...
pub fn siblings(first: &Path) -> impl Iterator<Item = PathBuf> {
    let first: PathBuf = first.components().collect();
    (1..=MOST_GAMES).map(move |number| {
        let mut name = first.clone().into_os_string();
        name.push(if number == 1 { String::new() } else { format!("-{number}") });
        name.into()
    })
}

/// Whether a running game holds the folder.
pub fn is_live(folder: &Path) -> bool {
    File::open(folder.join(LOCK)).is_ok_and(|lock| matches!(lock.try_lock_shared(), Err(TryLockError::WouldBlock)))
}

/// A command without the blanks and the byte-order mark around it.
pub fn trimmed(line: &str) -> &str {
    line.trim_start_matches('\u{feff}').trim()
}

/// Whether the line is to be passed over.
pub fn is_blank(line: &str) -> bool {
    let line = trimmed(line);
    line.is_empty() || line.starts_with('#')
}
