//! What outlives a run: saves, autosaves, records and progress.

mod autosaves;
pub mod container;
mod records;
pub mod saves;

use std::path::PathBuf;

pub use autosaves::{Autosaves, Slot};
pub use records::{Records, Tally};

use base::error::Fallible;
use engine::AnyGame;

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

    pub fn autosaves(&self, puzzle: &'static dyn AnyGame) -> Autosaves {
        Autosaves { folder: self.folder.join(puzzle.about().name), puzzle }
    }

    pub fn records_file(&self, game: &str) -> PathBuf {
        self.folder.join(game).join("records.ron")
    }
}
