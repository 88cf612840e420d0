//! The games that are put away but still in memory: until the store has them, or for good if there is no store.

use std::io::Write;
use std::time::{Duration, Instant};

use base::error::{Error, Fallible, error};
use engine::Waker;

use super::autosaving::{Autosaving, RETRY};
use super::play::Play;
use crate::store::{Stamp, Summary, container};

/// How many stay, besides the person's unfinished games.
const MOST: usize = 64;

/// The latest last.
#[derive(Default)]
pub struct Aside(Vec<Play>);

fn must_be_kept(play: &Play) -> bool {
    play.known.persons && play.summary().must_be_kept()
}

/// Collects a write that has ended, and starts one if it is due and `may_write`. Only the first failure is told.
pub fn attend_to_autosave(play: &mut Play, now: Instant, may_write: bool, waker: Option<&Waker>) -> Option<Error> {
    let is_due = may_write && play.autosave_due().is_some_and(|due| due <= now);
    let result = if is_due { play.autosave(waker) } else { play.collect_autosave(Duration::ZERO) }?;
    let is_news = play.autosaving.as_mut()?.begins_failing(result.is_err());
    result.err().filter(|_| is_news).map(|why| why.at("this game is not being autosaved"))
}

/// The last chance for a game. The person's work goes to a temporary file if the store will not take it.
fn store_now(play: &mut Play) -> Fallible<()> {
    play.collect_autosave(15 * RETRY);
    let outcome = match &play.autosaving {
        Some(autosaving) if autosaving.is_writing() => Err(error!("the disk does not answer")),
        _ => play.autosave_due().and_then(|_| play.autosave(None)).unwrap_or(Ok(())),
    };
    outcome.map_err(|why| {
        let rescue = || {
            let mut file = tempfile::Builder::new().prefix("parlour-").suffix(".sav").tempfile().ok()?;
            file.write_all(container::write(&play.board.transcript(&play.stats), None).as_bytes()).ok()?;
            file.keep().ok().map(|(_, path)| path)
        };
        match must_be_kept(play).then(rescue).flatten() {
            Some(path) => error!("{why}; the game is saved as {} instead", path.display()),
            None => why,
        }
    })
}

impl Aside {
    pub fn iter(&self) -> impl Iterator<Item = &Play> {
        self.0.iter()
    }

    pub fn push(&mut self, play: Play) {
        self.0.push(play);
        if let Some(extra) = self.0.len().checked_sub(MOST)
            && let Some(oldest) = self.0[..extra].iter().position(|play| !must_be_kept(play))
        {
            self.0.remove(oldest);
        }
    }

    pub fn take(&mut self, key: Stamp) -> Option<Play> {
        self.0.iter().position(|play| play.known.key == key).map(|index| self.0.remove(index))
    }

    /// Drops the game and its file. False if it is not here.
    pub fn delete(&mut self, listed: &Summary) -> Fallible<bool> {
        let Some(index) = self.0.iter().position(|play| play.known.key == listed.key) else { return Ok(false) };
        listed.check_is_not_behind(&self.0[index].known)?;
        self.0[index].autosaving.iter_mut().try_for_each(Autosaving::delete)?;
        self.0.remove(index);
        Ok(true)
    }

    fn is_writing(&self) -> bool {
        self.0.iter().any(|play| play.autosaving.as_ref().is_some_and(Autosaving::is_writing))
    }

    pub fn autosave_due(&self) -> Option<Instant> {
        self.0.iter().filter_map(Play::autosave_due).min().filter(|_| !self.is_writing())
    }

    /// One is written at a time, the person's first, so that a flood of new games starts no flood of threads.
    pub fn autosave(&mut self, now: Instant, waker: Option<&Waker>) -> Option<Error> {
        let is_due = |play: &Play| play.autosave_due().is_some_and(|due| due <= now);
        let due = self.0.iter().enumerate().filter(|(_, play)| is_due(play));
        let next =
            due.max_by_key(|(_, play)| play.known.persons).map(|(index, _)| index).filter(|_| !self.is_writing());
        let attend = |(index, play)| attend_to_autosave(play, now, Some(index) == next, waker);
        self.0.iter_mut().enumerate().filter_map(attend).last()
    }

    /// Lets go of those that the store has, so that other running programs can open them.
    pub fn release_stored(&mut self) {
        self.0.retain(|play| !play.autosaving.as_ref().is_some_and(Autosaving::is_stored));
    }

    /// Stores these and the game in play, at the end of a run.
    pub fn close(&mut self, present: Option<&mut Play>) -> Fallible<()> {
        let failures = present.into_iter().chain(&mut self.0).filter_map(|play| store_now(play).err());
        let mut failures: Vec<String> = failures.map(|why| why.to_string()).collect();
        failures.dedup();
        if failures.is_empty() { Ok(()) } else { Err(Error::new(failures.join("; "))) }
    }
}
