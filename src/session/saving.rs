//! The commands that name a file.

use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use base::config::common;
use base::error::{Error, Fallible, error};
use base::files;
use base::words::quoted;
use engine::{AnyGame, BoardSpec, PlayStats, Player, Reading, UserFile};

use super::jobs::JobResult;
use super::play::Play;
use super::{Document, Outcome, Session, Tone};
use crate::store::Store;
use crate::store::saves::{self, Opened};

/// The channel's files, besides the documents.
const RESERVED: [&str; 4] = ["move.txt", "log.txt", "log.old", "lock"];

fn inside(folder: &Path, name: &str) -> Fallible<PathBuf> {
    let path = folder.join(name);
    let mut own = Document::ALL.iter().map(|document| document.file_name()).chain(RESERVED);
    let why = if name.contains(['/', '\\']) || name.contains(char::is_control) {
        "is a path; give a plain name inside the channel's folder"
    } else if name.starts_with('.') {
        "begins with a dot, as only the channel's own working files may"
    } else if own.any(|own| own.eq_ignore_ascii_case(name)) {
        "is one of the channel's own files"
    } else if fs::symlink_metadata(&path).is_ok_and(|facts| !facts.is_file() || facts.nlink() > 1) {
        "is a link or a folder, not a plain file"
    } else {
        return Ok(path);
    };
    Err(error!("{} {why}", quoted(name)))
}

impl Session {
    pub fn last_file(&self) -> Option<&Path> {
        self.last_file.as_deref()
    }

    fn path_for(&mut self, player: Player, name: &Path) -> Fallible<PathBuf> {
        if player == Player::Human {
            self.last_file = Some(name.to_owned());
        }
        match self.confinement.as_ref().filter(|_| player == Player::Companion) {
            Some(folder) => inside(folder, &name.to_string_lossy()),
            None => Ok(name.to_owned()),
        }
    }

    pub(super) fn save(&mut self, player: Player, name: &Path) -> Fallible<Outcome> {
        let path = self.path_for(player, name)?;
        self.write_save(&path, false)
    }

    fn write_save(&mut self, path: &Path, backup: bool) -> Fallible<Outcome> {
        let play = self.playing()?;
        let (about, game) = (play.puzzle.about(), play.board.transcript(&play.stats()));
        saves::save(path, about, &game, &self.settings, backup)?;
        self.tell(Tone::Plain, &format!("Saved to {}", path.display()));
        Ok(Outcome::Done)
    }

    /// The person may open a save or a file of levels of any puzzle; the companion only one of the puzzle in play.
    pub(super) fn load(&mut self, player: Player, name: &Path) -> Fallible<Outcome> {
        let path = self.path_for(player, name)?;
        self.open_file(player, path, self.puzzle(), player == Player::Companion)
    }

    /// The first game of a run, from a file, which must be of `puzzle` if one is named.
    pub fn begin_with_file(&mut self, puzzle: Option<&'static dyn AnyGame>, path: &Path) -> Fallible<()> {
        self.open_file(Player::Human, path.to_owned(), puzzle, true).map(drop)
    }

    fn open_file(
        &mut self,
        player: Player,
        path: PathBuf,
        expected: Option<&'static dyn AnyGame>,
        insist: bool,
    ) -> Fallible<Outcome> {
        let puzzles = self.puzzles;
        let confinement = self.confinement.clone().filter(|_| player == Player::Companion);
        let agreed = confinement.is_none() && self.settings.flag(&common::FETCH);
        self.start_job(player, "opening a file", move |job| {
            let text = saves::read(&path, puzzles)?;
            let in_file = |why: Error| why.at(path.display());
            let admit = |found: &dyn AnyGame, what: &str| match expected.map(|puzzle| puzzle.about().name) {
                Some(name) if insist && name != found.about().name => {
                    Err(error!("{} is {what} of the game {}, not of {name}", path.display(), found.about().name))
                }
                _ => Ok(()),
            };
            let remark = format!("Opened {}", path.display());
            let Some((puzzle, content)) = saves::content_owner(&text, puzzles, expected) else {
                let mut opened = Opened::parse(&text, puzzles, expected).map_err(in_file)?;
                admit(opened.puzzle, "a save")?;
                // A file can be edited or tried again and again, so it sets no record.
                opened.stats.dealt = false;
                return Ok(JobResult::Game(Box::new(Play::new(opened)), Some(remark)));
            };
            admit(puzzle, "a file")?;
            let beside = |name: &str| match &confinement {
                Some(folder) => inside(folder, name),
                None => Ok(path.parent().unwrap_or(&path).join(name)),
            };
            let file = UserFile { path: &path, text: &text, beside: &beside, agreed };
            let (params, description) = match (content.read)(&file, job).map_err(in_file)? {
                Reading::Level { params, description } => (params, description),
                Reading::NeedsConsent(places) => {
                    let remedy = if confinement.is_some() {
                        "not even -fetch lets a companion load it"
                    } else {
                        "-fetch allows it"
                    };
                    return Err(in_file(error!("{} is outside its folder; {remedy}", places[0])));
                }
            };
            let board = puzzle.make(&BoardSpec::Exact { params, description }, None, job).map_err(in_file)?;
            Ok(JobResult::Level(Box::new(Play::new(Opened { puzzle, board, stats: PlayStats::default() })), remark))
        })
    }

    pub(super) fn screenshot(&mut self, player: Player, name: &Path) -> Fallible<Outcome> {
        self.playing()?;
        files::write(&self.path_for(player, name)?, &self.picture()?.png()?)?;
        Ok(Outcome::Done)
    }

    /// The old program's file in the current folder if it is there, and otherwise one in the data folder.
    fn quick_path(&mut self) -> Fallible<PathBuf> {
        let about = self.playing()?.puzzle.about();
        let name = about.legacy.ok_or_else(|| error!("{} has no save file of its own", about.title))?.quick_save;
        let here = Path::new(".").join(name);
        if here.exists() { Ok(here) } else { Ok(self.store.clone().map_or_else(Store::find, Ok)?.folder.join(name)) }
    }

    pub(super) fn quick_save(&mut self) -> Fallible<Outcome> {
        let path = self.quick_path()?;
        path.parent().map(files::make_folder).transpose()?;
        self.write_save(&path, true)
    }

    pub(super) fn quick_load(&mut self) -> Fallible<Outcome> {
        let path = self.quick_path()?;
        self.load(Player::Human, &path)
    }
}
