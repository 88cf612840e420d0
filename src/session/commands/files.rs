//! The commands that name a file.

use std::path::{Path, PathBuf};

use base::config::common;
use base::error::{Error, Fallible, error};
use base::files;
use base::words::{counted, shortened};
use engine::{AnyGame, Author, BoardSpec, Reading};

use super::unassisted::refuse_helped;
use crate::brought::Brought;
use crate::companion::inside;
use crate::games::{Arrival, Collection, Consent, JobResult, OpenFile, Play, new_game};
use crate::messages::Tone;
use crate::outcome::{Answer, Outcome};
use crate::session::Session;
use crate::store::saves::{self, Opened};
use crate::store::{Change, Store};

impl Consent {
    /// For a run in which nobody can be asked.
    pub fn refusal(&self) -> Error {
        let (first, others) = self.places.split_first().map_or(("", 0), |(first, rest)| (first, rest.len()));
        let others = if others > 0 { format!(" and {}", counted(others, "other place")) } else { String::new() };
        let why = error!("it wants to read {}{others}, beyond its own folder", shortened(first, 200));
        error!("{why}; -fetch allows that to the command line and to -batch, and a window asks").at(self.file.display())
    }
}

/// A file that is being opened, and how far that may reach.
struct Opening {
    path: PathBuf,
    expected: Option<&'static dyn AnyGame>,
    /// A file of another puzzle is refused.
    insist: bool,
    /// For a companion, the only folder that it may read.
    confinement: Option<PathBuf>,
    /// The places beyond the file's folder that the person has agreed to; nothing if `-fetch` allows any.
    agreed: Option<Vec<String>>,
}

impl Opening {
    fn admit(&self, found: &dyn AnyGame, what: &str) -> Fallible<()> {
        match self.expected.map(|puzzle| puzzle.about().name) {
            Some(name) if self.insist && name != found.about().name => {
                Err(error!("{} is {what} of the game {}, not of {name}", self.path.display(), found.about().name))
            }
            _ => Ok(()),
        }
    }
}

impl Session {
    fn path_for(&mut self, by: Author, name: &Path) -> Fallible<PathBuf> {
        if by == Author::Human {
            self.messages.last_file = Some(name.to_owned());
        }
        match self.companion.folder.as_ref().filter(|_| by != Author::Human) {
            Some(folder) => inside(folder, &name.to_string_lossy()),
            None => Ok(name.to_owned()),
        }
    }

    pub(super) fn save(&mut self, by: Author, name: &Path) -> Answer {
        let path = self.path_for(by, name)?;
        self.write_save(by, &path).map(|_| Outcome::Done)
    }

    /// The file's name gives the level its title.
    pub(super) fn save_level(&mut self, by: Author, name: &Path) -> Answer {
        let (path, title) = (self.path_for(by, name)?, name.file_stem().unwrap_or_default().to_string_lossy());
        let play = self.games.playing()?;
        let text =
            play.board.as_level(&title).ok_or_else(|| error!("{} makes no levels", play.puzzle.about().title))?;
        files::write(&path, text?.as_bytes())?;
        self.messages.tell(Tone::Plain, format!("Saved the level to {}. Open plays it.", path.display()));
        Ok(Outcome::Done)
    }

    /// Returns the fingerprint of what was written.
    fn write_save(&mut self, by: Author, path: &Path) -> Fallible<u64> {
        let is_unassisted = self.is_unassisted(by);
        let play = self.games.playing()?;
        let mut game = play.board.transcript(&play.stats());
        // Under `-seed`, one board's seed would tell those of the boards to come.
        game.seed.take_if(|_| is_unassisted);
        let written = saves::save(path, play.puzzle, &game, &self.viewport.settings)?;
        let drops_moves = play.puzzle.extras().legacy.is_some() && game.history.position() < game.history.length();
        let remark = if drops_moves { ", without the undone moves, which this format cannot hold" } else { "" };
        self.messages.tell(Tone::Plain, format!("Saved to {}{remark}", path.display()));
        Ok(written)
    }

    /// The person may open a save or a file of levels of any puzzle; the companion only one of the puzzle in play.
    /// Another program's boards choose their game for both.
    pub(super) fn load(&mut self, by: Author, name: &Path, agreed: Vec<String>) -> Answer {
        let path = self.path_for(by, name)?;
        let (expected, insist) = (self.games.puzzle(), by != Author::Human);
        let confinement = self.companion.folder.clone().filter(|_| by != Author::Human);
        self.open_file(by, Opening { path, expected, insist, confinement, agreed: Some(agreed) })
    }

    /// The first game of a run, from a file, which must be of `puzzle` if one is named. It may leave a question.
    pub fn begin_with_file(&mut self, puzzle: Option<&'static dyn AnyGame>, path: &Path) -> Fallible<()> {
        let path = path.to_owned();
        let opening = Opening { path, expected: puzzle, insist: true, confinement: None, agreed: Some(Vec::new()) };
        self.open_file(Author::Human, opening).map(drop)
    }

    fn open_file(&mut self, by: Author, opening: Opening) -> Answer {
        let (puzzles, expected) = (self.games.puzzles(), opening.expected);
        let has_levels = puzzles.iter().filter(|puzzle| puzzle.extras().content.is_some());
        let mut finders: Vec<_> = has_levels.map(|&puzzle| self.games.finder(puzzle, true)).collect();
        let resources = opening.confinement.is_none().then(|| self.viewport.resources.clone());
        let is_unassisted = self.is_unassisted(by);
        self.start_job(by, "opening a file", move |job| {
            let mut file = OpenFile::new(opening.path.clone(), opening.confinement.clone(), opening.agreed.clone());
            let (text, path) = (saves::read(&opening.path, puzzles)?, opening.path.clone());
            let (in_file, remark) = (|why: Error| why.at(path.display()), Some(format!("Opened {}", path.display())));
            let is_save = saves::is_save(&text, puzzles);
            let mut brought = if is_save { Vec::new() } else { Brought::in_file(puzzles, &text).map_err(in_file)? };
            if let Some(puzzle) = expected.filter(|_| brought.is_empty() && !is_save) {
                brought = Brought::ids_in(puzzle, &text);
            }
            if let Some(collection) = Collection::new(Some(&path), brought) {
                return collection.open(0, job).map(JobResult::Game).map_err(in_file);
            }
            let Some((puzzle, content)) = saves::content_owner(&text, puzzles, expected) else {
                let mut opened = Opened::parse(&text, Some(&path), puzzles, expected, job).map_err(in_file)?;
                opening.admit(opened.puzzle, "a save")?;
                is_unassisted.then(|| refuse_helped(&opened).map_err(in_file)).transpose()?;
                // A file can be edited or tried again and again, so it sets no record.
                opened.stats.dealt = false;
                return Ok(JobResult::Game(Arrival { remark, ..Play::new(opened).into() }));
            };
            opening.admit(puzzle, "a file")?;
            let may_fetch = resources.is_some_and(|all| all.settings(&puzzle.about().scope()).flag(&common::FETCH));
            file.agreed.take_if(|_| may_fetch);
            let spec = match file.read_levels(&text, content, job).map_err(in_file)? {
                Reading::Level { params, description } => BoardSpec::Exact { params, description },
                Reading::NeedsConsent(places) => return Ok(JobResult::Question(Consent { file: path, places })),
            };
            let mut fresh = new_game(puzzle, &spec, None, job).map_err(in_file)?;
            fresh.known.source = fresh.known.source.and(Some(file.source));
            finders.retain(|finder| fresh.is_of(finder.puzzle));
            let Some(mut finder) = finders.pop() else { return Ok(fresh.into()) };
            let (found, file) = (Some(finder.level(fresh, job)?), Some(file));
            Ok(JobResult::Game(Arrival { found, remark, file, troubles: finder.troubles, ..Arrival::default() }))
        })
    }

    pub(super) fn screenshot(&mut self, by: Author, name: &Path) -> Answer {
        self.games.playing()?;
        files::write(&self.path_for(by, name)?, &self.picture_for(by)?.png()?)?;
        Ok(Outcome::Done)
    }

    /// The old program's file in the current folder if it is there, and otherwise one in the data folder.
    pub(super) fn quick_path(&mut self) -> Fallible<PathBuf> {
        let puzzle = self.games.playing()?.puzzle;
        let refusal = || error!("{} has no save file of its own", puzzle.about().title);
        let name = puzzle.extras().legacy.ok_or_else(refusal)?.quick_save;
        let here = Path::new(".").join(name);
        if here.exists() {
            return Ok(here);
        }
        Ok(self.games.store().cloned().map_or_else(Store::find, Ok)?.folder.join(name))
    }

    pub(super) fn quick_save(&mut self) -> Answer {
        let path = self.quick_path()?;
        path.parent().map(files::make_folder).transpose()?;
        if path.is_file() {
            saves::back_up(&path, &self.records.own.quick_saves)?;
        }
        let written = self.write_save(Author::Human, &path)?;
        self.change_records(Change::QuickSave(written));
        Ok(Outcome::Done)
    }
}
