//! What a file is asked for.

use std::path::PathBuf;

use session::{Command, Session};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Purpose {
    Open,
    Save,
}

impl Purpose {
    pub fn verb(self) -> &'static str {
        if self == Self::Open { "Open" } else { "Save" }
    }

    pub fn command(self, path: PathBuf) -> Command {
        if self == Self::Open { Command::Load(path) } else { Command::Save(path) }
    }

    /// The folder to start in, and the name to offer.
    pub fn start(self, session: &Session) -> (PathBuf, String) {
        let name = session.games.about().filter(|_| self == Self::Save).map(|about| format!("{}.sav", about.name));
        let last =
            session.messages.last_file().and_then(|path| Some(std::path::absolute(path).ok()?.parent()?.to_owned()));
        (last.or_else(|| std::env::current_dir().ok()).unwrap_or_else(|| "/".into()), name.unwrap_or_default())
    }
}
