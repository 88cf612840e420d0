//! What outlives a run: saves, autosaves, records and progress.

pub mod container;
mod ledger;
pub mod saves;
mod shelf;

use std::path::PathBuf;

pub use ledger::{Ledger, Tally};
pub use shelf::{Shelf, Slot};

use crate::engine::Puzzle;
use crate::error::Fallible;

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

    pub fn shelf(&self, puzzle: &'static dyn Puzzle) -> Shelf {
        Shelf { folder: self.folder.join(puzzle.about().name), puzzle }
    }

    pub fn ledger_file(&self, game: &str) -> PathBuf {
        self.folder.join(game).join("records.ron")
    }
}
