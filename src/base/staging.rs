//! The hidden file that holds new contents until it takes its name, and the clearing of those that a kill left.

use std::collections::BTreeSet;
use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use tempfile::NamedTempFile;

const PREFIX: &str = ".parlour-";
const SUFFIX: &str = ".tmp";
const RANDOM_LETTERS: usize = 6;
/// No write takes this long.
const ABANDONED: Duration = Duration::from_secs(3600);

/// The bytes, safely on disk in a locked file beside `path`, ready to be renamed onto it.
pub fn staged(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    static CLEARED: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());
    let folder = path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."));
    if CLEARED.lock().unwrap_or_else(PoisonError::into_inner).insert(folder.to_owned()) {
        clear(folder, |_| false);
    }
    let mut builder = tempfile::Builder::new();
    builder.prefix(PREFIX).rand_bytes(RANDOM_LETTERS).suffix(SUFFIX);
    let mut file = builder.make_in(folder, |path| File::create_new(path))?;
    // Some file systems have no locks.
    let _ = file.as_file().try_lock();
    file.as_file_mut().write_all(bytes)?;
    file.as_file().sync_data()?;
    Ok(file)
}

/// Removes the staged files that nobody is writing. Version 1's names had no suffix, and a user's file could have
/// such a name, so those go only if `is_ours` knows their first bytes.
pub fn clear(folder: &Path, is_ours: impl Fn(&[u8]) -> bool) {
    let is_abandoned = |entry: &fs::DirEntry| {
        let name = entry.file_name().into_string().ok()?;
        let (letters, suffix) = name.strip_prefix(PREFIX)?.split_at_checked(RANDOM_LETTERS)?;
        let facts = entry.metadata().ok().filter(|facts| facts.is_file())?;
        let is_old = facts.modified().ok()?.elapsed().is_ok_and(|age| age > ABANDONED);
        let (file, mut start) = (File::open(entry.path()).ok()?, Vec::new());
        (&file).take(16).read_to_end(&mut start).ok()?;
        let abandoned = match (suffix, file.try_lock()) {
            (_, Err(TryLockError::WouldBlock)) => false,
            // The lock comes before the first byte.
            (SUFFIX, lock) => is_old || (lock.is_ok() && !start.is_empty()),
            (suffix, _) => suffix.is_empty() && is_old && is_ours(&start),
        };
        Some(abandoned && letters.bytes().all(|letter| letter.is_ascii_alphanumeric()))
    };
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter(|entry| is_abandoned(entry) == Some(true)).for_each(|entry| drop(fs::remove_file(entry.path())));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_a_kill_left_is_cleared() {
        let folder = tempfile::tempdir().unwrap();
        let live = staged(&folder.path().join("live"), b"being written").unwrap();
        let files = [
            (".parlour-killed.tmp", "half", false, false),
            (".parlour-young0.tmp", "", false, true),
            (".parlour-empty0.tmp", "", true, false),
            (".parlour-first1", "SAVEFILE", true, false),
            (".parlour-backup", "my notes", true, true),
            (".parlour-my notes.tmp", "mine", true, true),
        ];
        for (name, text, is_old, _) in files {
            let mut file = File::create(folder.path().join(name)).unwrap();
            file.write_all(text.as_bytes()).unwrap();
            file.set_modified(std::time::SystemTime::now() - u32::from(is_old) * 2 * ABANDONED).unwrap();
        }
        clear(folder.path(), |start| start.starts_with(b"SAVEFILE"));
        assert_eq!(files.map(|(name, ..)| folder.path().join(name).exists()), files.map(|(.., stays)| stays));
        assert!(live.path().exists());
    }
}
