//! Autosaves. Every game ever started has a file of its own, locked while a running program holds it,
//! so a new game never overwrites an old one and two programs never share a file.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

use base::error::Fallible;
use base::files;
use engine::{AnyGame, Scoring, Transcript, fingerprint};

use super::container;
use super::saves::{LARGEST, Opened};

/// How many of the latest games are kept whatever their state, and how many if they are unfinished.
const KEPT: usize = 20;
const KEPT_UNFINISHED: usize = 200;

#[derive(Clone)]
pub struct Autosaves {
    pub(super) folder: PathBuf,
    pub(super) puzzle: &'static dyn AnyGame,
}

/// One game's file, named by when the game began and by its ID.
pub struct Slot {
    autosaves: Autosaves,
    path: PathBuf,
    lock: Option<File>,
}

/// The file, locked, unless another program holds it.
fn locked(path: &Path) -> Option<File> {
    let file = File::open(path).ok()?;
    if matches!(file.try_lock(), Err(fs::TryLockError::WouldBlock)) {
        return None;
    }
    // Its owner may have replaced it between the open and the lock.
    (file.metadata().ok()?.ino() == fs::metadata(path).ok()?.ino()).then_some(file)
}

fn id_suffix(id: &str) -> String {
    format!("-{:016x}.sav", fingerprint(id))
}

/// Whether the file holds a game that was begun and not finished; nothing if it cannot be read.
fn unfinished(path: &Path) -> Option<bool> {
    let game = container::read(&files::read_text(path, LARGEST).ok()?).ok()?;
    Some(!game.steps.is_empty() && !game.stats.counted)
}

impl Autosaves {
    /// The most recently played first.
    fn files(&self) -> Vec<PathBuf> {
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let saves = entries.map(|entry| entry.path()).filter(|path| path.extension().is_some_and(|end| end == "sav"));
        let mut files: Vec<PathBuf> = saves.filter(|path| path.is_file()).collect();
        files.sort_by_cached_key(|path| Reverse(fs::metadata(path).and_then(|facts| facts.modified()).ok()));
        files
    }

    pub fn has_game_in_progress(&self) -> bool {
        self.files().first().and_then(|path| unfinished(path)).unwrap_or(false)
    }

    pub fn new_slot(&self, id: &str) -> Slot {
        let began = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_nanos();
        Slot { autosaves: self.clone(), path: self.folder.join(format!("{began:020}{}", id_suffix(id))), lock: None }
    }

    /// The game played last, or the last with that ID. Whatever had to be passed over is told in `troubles`.
    pub fn latest(&self, id: Option<&str>, troubles: &mut Vec<String>) -> Option<(Opened, Slot)> {
        let suffix = id.map(id_suffix).unwrap_or_default();
        let mut files = self.files().into_iter().filter(|path| path.to_string_lossy().ends_with(&suffix));
        files.find_map(|path| self.take(path, troubles))
    }

    /// The game begun before the one in `slot`.
    pub fn before(&self, slot: &Slot, troubles: &mut Vec<String>) -> Option<(Opened, Slot)> {
        let mut files = self.files();
        files.retain(|path| *path < slot.path);
        files.sort();
        files.into_iter().rev().find_map(|path| self.take(path, troubles))
    }

    fn take(&self, path: PathBuf, troubles: &mut Vec<String>) -> Option<(Opened, Slot)> {
        let lock = locked(&path)?;
        let text = files::read_text(&path, LARGEST).map_err(|why| troubles.push(why.to_string())).ok()?;
        match Opened::parse(&text, &[self.puzzle], None) {
            Ok(opened) => return Some((opened, Slot { autosaves: self.clone(), path, lock: Some(lock) })),
            Err(why) if container::is_newer(&text) => troubles.push(format!("{} is left alone: {why}", path.display())),
            Err(why) => {
                let aside = path.with_extension("sav.damaged");
                let place = if fs::rename(&path, &aside).is_ok() { aside } else { path };
                troubles.push(format!("an autosave is damaged ({why}); it is kept as {}", place.display()));
            }
        }
        None
    }

    fn prune(&self) {
        if self.puzzle.about().scoring == Scoring::Levels {
            return;
        }
        for (age, path) in self.files().iter().enumerate().skip(KEPT) {
            let spare = unfinished(path).is_some_and(|unfinished| !unfinished || age >= KEPT_UNFINISHED);
            if let Some(_lock) = locked(path).filter(|_| spare) {
                let _ = fs::remove_file(path);
            }
        }
    }
}

impl Slot {
    pub fn write(&mut self, game: &Transcript) -> Fallible<()> {
        files::make_folder(&self.autosaves.folder)?;
        let replace = || -> std::io::Result<File> {
            let staged = files::staged(&self.path, container::write(game).as_bytes())?;
            // The kernel's own stamp is too coarse to order two saves made in the same instant.
            staged.as_file().set_modified(SystemTime::now())?;
            // Locked before it takes the name, so that it is never free. Some file systems have no locks.
            let _ = staged.as_file().try_lock();
            staged.persist(&self.path).map_err(|failure| failure.error)
        };
        let file = replace().map_err(|error| files::cannot_write(&self.path, &error))?;
        if self.lock.replace(file).is_none() {
            self.autosaves.prune();
        }
        Ok(())
    }

    /// Removes the file of a game in which nothing was done.
    pub fn clear(&mut self) {
        if self.lock.take().is_some() {
            let _ = fs::remove_file(&self.path);
        }
    }
}
