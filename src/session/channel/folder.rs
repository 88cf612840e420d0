//! The lock by which one game holds the channel's folder.

use std::fs::{self, DirBuilder, File, OpenOptions, TryLockError};
use std::os::unix::fs::{DirBuilderExt, MetadataExt, OpenOptionsExt};
use std::path::{Path, PathBuf};
use std::time::Duration;

use base::channel_files::LOCK;
use base::error::{Error, Fallible, error};
use base::words::reason;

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
