//! Reading with a limit and writing atomically, for every file that belongs to the user.

use std::fs::{self, File, OpenOptions, Permissions};
use std::io::{self, Read};
use std::os::unix::fs::{OpenOptionsExt, PermissionsExt};
use std::path::Path;

use crate::error::{Error, Fallible, error};
use crate::staging::staged;
use crate::words::{decode, reason};

pub const MIB: u64 = 1 << 20;
/// In a row, as in Linux.
const MOST_LINKS: usize = 40;

/// The text of a regular file of at most `limit` bytes.
pub fn read_text(path: &Path, limit: u64) -> Fallible<String> {
    read_chosen(path, |length| match length <= limit {
        true => Ok(limit),
        false => Err(io::Error::other(format!("it is larger than the limit of {} MiB", limit / MIB))),
    })
}

/// Enough of a file to tell its format by.
pub fn read_start(path: &Path) -> Fallible<String> {
    read_chosen(path, |_| Ok(64 << 10))
}

/// `most` is given the file's length, and says how many bytes to read.
fn read_chosen(path: &Path, most: impl FnOnce(u64) -> io::Result<u64>) -> Fallible<String> {
    let read = || -> io::Result<Vec<u8>> {
        // Without O_NONBLOCK, opening a pipe would wait for a writer.
        let file = OpenOptions::new().read(true).custom_flags(libc::O_NONBLOCK).open(path)?;
        let facts = file.metadata()?;
        if !facts.is_file() {
            return Err(io::Error::other("it is not a regular file"));
        }
        let (most, mut bytes) = (most(facts.len())?, Vec::new());
        bytes.try_reserve_exact(facts.len().min(most) as usize)?;
        file.take(most).read_to_end(&mut bytes)?;
        Ok(bytes)
    };
    let text = read().map_err(|error| Error::new(reason(&error))).and_then(decode).map(with_line_feeds);
    text.map_err(|why| why.at(format!("cannot read {}", path.display())))
}

/// All of stdin, which may have at most `limit` bytes.
pub fn read_stdin(limit: u64) -> Fallible<String> {
    let mut bytes = Vec::new();
    match io::stdin().take(limit + 1).read_to_end(&mut bytes) {
        Ok(length) if length as u64 <= limit => decode(bytes).map(with_line_feeds),
        Ok(_) => Err(error!("stdin is longer than the limit of {} MiB", limit / MIB)),
        Err(error) => Err(error!("cannot read stdin: {}", reason(&error))),
    }
}

/// A text whose lines all end in a bare CR, with LF in their place.
fn with_line_feeds(text: String) -> String {
    if text.contains('\n') || !text.contains('\r') { text } else { text.replace('\r', "\n") }
}

/// Replaces the file so that a crash leaves the old one or the new one, whole.
pub fn write(path: &Path, bytes: &[u8]) -> Fallible<()> {
    let write = || -> io::Result<()> {
        // A link keeps pointing at its file, even one yet to be made, and a file keeps its mode.
        let links = std::iter::successors(Some(path.to_owned()), |it| Some(it.with_file_name(fs::read_link(it).ok()?)));
        let path =
            links.take(MOST_LINKS).find(|it| !it.is_symlink()).ok_or(io::Error::from_raw_os_error(libc::ELOOP))?;
        let old = fs::metadata(&path).ok();
        if old.as_ref().is_some_and(|old| !old.is_file()) {
            return Err(io::Error::other("it is not a regular file"));
        }
        let file = staged(&path, bytes)?;
        if let Some(old) = old {
            file.as_file().set_permissions(Permissions::from_mode(old.permissions().mode()))?;
        }
        file.persist(&path).map(drop).map_err(|failure| failure.error)
    };
    write().map_err(|error| cannot_write(path, &error))
}

pub fn cannot_write(path: &Path, error: &io::Error) -> Error {
    error!("cannot write {}: {}", path.display(), reason(error))
}

pub fn make_folder(path: &Path) -> Fallible<()> {
    fs::create_dir_all(path).map_err(|error| error!("cannot make the folder {}: {}", path.display(), reason(&error)))
}

/// Holds off any other program that asks the same, for as long as it lives. Some file systems have no locks.
pub fn lock_folder(folder: &Path) -> Option<File> {
    File::open(folder).ok().inspect(|folder| drop(folder.lock()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_is_written_through_even_before_its_file_exists() {
        let folder = tempfile::tempdir().unwrap();
        let [first, second, file, circle] = ["first", "second", "in/file", "circle"].map(|it| folder.path().join(it));
        fs::create_dir(folder.path().join("in")).unwrap();
        for (link, to) in [(&first, &*second), (&second, "in/file".as_ref()), (&circle, &circle)] {
            std::os::unix::fs::symlink(to, link).unwrap();
        }
        for text in ["one", "two"] {
            write(&first, text.as_bytes()).unwrap();
            assert!(first.is_symlink() && second.is_symlink() && fs::read_to_string(&file).unwrap() == text);
        }
        assert!(write(&circle, b"").is_err() && circle.is_symlink());
    }

    #[test]
    fn bare_returns_end_lines_only_where_nothing_else_does() {
        let file = tempfile::NamedTempFile::new().unwrap();
        for (written, read) in [("a\rb\r", "a\nb\n"), ("a\rb\n", "a\rb\n")] {
            fs::write(&file, written).unwrap();
            assert_eq!(read_text(file.path(), MIB).unwrap(), read);
        }
    }
}
