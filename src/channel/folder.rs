//! Where the channel's folder is, and who may hold it.

use std::env;
use std::fs::{self, DirBuilder, File, OpenOptions, TryLockError};
use std::os::unix::fs::{DirBuilderExt, MetadataExt, OpenOptionsExt};
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::error::{Error, Fallible, error};
use crate::words::reason;

pub(super) const LOCK: &str = "lock";
/// How many games can run at once on the usual folder and its numbered siblings.
const MOST_GAMES: usize = 64;

/// The folder to use when no option names one.
pub fn usual() -> Fallible<PathBuf> {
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

/// The lock on a folder, held until it is dropped.
pub(super) struct Tenancy {
    path: PathBuf,
    lock: File,
}

impl Tenancy {
    /// Nothing if another game holds the folder.
    pub fn take(folder: &Path) -> Fallible<Option<Self>> {
        let refused = |why: Error| why.at(format!("cannot use {} for the channel", folder.display()));
        let failed = |error: std::io::Error| refused(Error::new(reason(&error)));
        DirBuilder::new().recursive(true).mode(0o700).create(folder).map_err(failed)?;
        let facts = fs::metadata(folder).map_err(failed)?;
        if facts.uid() != rustix::process::geteuid().as_raw() {
            return Err(refused(error!("another user owns it")));
        }
        if facts.mode() & 0o002 != 0 {
            return Err(refused(error!("every user may write to it")));
        }
        let path = folder.join(LOCK);
        let flags = libc::O_NOFOLLOW | libc::O_NONBLOCK;
        let lock = OpenOptions::new().append(true).create(true).custom_flags(flags).open(&path).map_err(failed)?;
        // A client that asks whether the game is live holds the lock for an instant itself.
        for _ in 0..4 {
            match lock.try_lock() {
                Ok(()) => return Ok(Some(Self { path, lock })),
                Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(3)),
                Err(TryLockError::Error(error)) => return Err(failed(error)),
            }
        }
        Ok(None)
    }

    /// False once the folder or the lock has been deleted or moved.
    pub fn holds(&self) -> bool {
        let inode = |facts: std::io::Result<fs::Metadata>| facts.ok().map(|facts| facts.ino());
        inode(fs::metadata(&self.path)).is_some_and(|there| Some(there) == inode(self.lock.metadata()))
    }
}
