//! What outlives a run: saves, autosaves, records and progress.

mod autosave;
mod autosaves;
pub mod container;
mod facts;
mod journal;
mod levels_file;
mod record;
mod record_file;
pub mod saves;
mod steps;
mod summary;

use std::path::PathBuf;

pub(crate) use autosave::Autosave;
pub(crate) use autosaves::Autosaves;
use base::error::Fallible;
use engine::AnyGame;
pub(crate) use journal::entry;
pub use record_file::Tally;
pub(crate) use record_file::{Change, RecordFile};
pub use summary::Summary;
pub(crate) use summary::{Stamp, despite_clock, next_stamp};

/// The user's data folder, with a folder in it for each game.
#[derive(Clone, Debug)]
pub struct Store {
    pub folder: PathBuf,
}

impl Store {
    pub fn find() -> Fallible<Self> {
        let home = xdg::BaseDirectories::new().data_home;
        let home = home.ok_or("there is no data folder: set HOME or XDG_DATA_HOME")?;
        Ok(Self { folder: home.join("parlour") })
    }

    pub(crate) fn autosaves(&self, puzzle: &'static dyn AnyGame) -> Autosaves {
        Autosaves { folder: self.folder.join(puzzle.about().name), puzzle }
    }

    pub(crate) fn record_file(&self, game: &str) -> PathBuf {
        self.folder.join(game).join("records.ron")
    }
}
