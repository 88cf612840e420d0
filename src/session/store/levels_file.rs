//! A user's file of levels is stored once, beside the autosaves of all the games that are played on it.

use std::fs;
use std::path::{Path, PathBuf};

use base::error::{Fallible, error};
use base::files::{self, MIB};
use base::words::quoted;
use engine::{Transcript, fingerprint};

const ENDING: &str = ".levels";
/// A description up to this many bytes stays in each autosave.
const SMALL: usize = 2048;
const LARGEST: u64 = 64 * MIB;

pub fn is_name(name: &str) -> bool {
    name.strip_suffix(ENDING).is_some_and(|stem| stem.len() == 16 && stem.bytes().all(|byte| byte.is_ascii_hexdigit()))
}

/// Makes sure that the folder has the game's levels, if they are worth sharing, and returns their path.
pub fn share(folder: &Path, game: &Transcript) -> Fallible<Option<PathBuf>> {
    if !game.holds_levels || game.description.len() <= SMALL {
        return Ok(None);
    }
    let path = folder.join(format!("{:016x}{ENDING}", fingerprint(&game.description)));
    match fs::read(&path) {
        Ok(bytes) if bytes == game.description.as_bytes() => {}
        // It is damaged, or other levels have the same fingerprint.
        Ok(_) => return Ok(None),
        Err(_) => files::write(&path, game.description.as_bytes())?,
    }
    Ok(Some(path))
}

pub fn read(autosave: &Path, name: &str) -> Fallible<String> {
    if !is_name(name) {
        return Err(error!("DESCFILE is {}, not the name of a file of levels", quoted(name)));
    }
    let read = files::read_text(&autosave.with_file_name(name), LARGEST);
    read.map_err(|why| why.at("it needs the file of levels that was kept beside it"))
}
