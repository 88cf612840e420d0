//! The game in play and those that are kept.

mod aside;
mod autosaving;
mod collection;
mod finder;
mod followed;
mod job_result;
mod misfit;
mod play;
mod pregenerated;
mod solutions;
mod stock;
mod verdict;

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Instant;

use base::error::{Error, Fallible, error};
use engine::{About, AnyGame, Board, BoardSpec, Branch, PlayStats, Scoring, Waker};

use self::aside::{Aside, attend_to_autosave};
pub(crate) use self::autosaving::RETRY;
pub use self::collection::Collection;
pub(crate) use self::finder::{Finder, Found, new_game};
use self::followed::Followed;
pub(crate) use self::followed::OpenFile;
pub use self::job_result::Consent;
pub(crate) use self::job_result::{Arrival, JobResult, Way};
pub(crate) use self::misfit::explain;
pub(crate) use self::play::Play;
use self::pregenerated::Pregenerated;
use self::stock::Recent;
use self::verdict::Verdict;
use crate::store::saves::Opened;
use crate::store::{Stamp, Store, Summary};

#[derive(Default)]
pub struct Games {
    puzzles: &'static [&'static dyn AnyGame],
    /// Without one, nothing is read or kept between runs.
    store: Option<Store>,
    /// None while the chooser shows.
    pub(crate) play: Option<Play>,
    aside: Aside,
    /// The games that Undo has left, each with the position from which Redo brings it back.
    later: Vec<(usize, Stamp)>,
    /// Rises when another board comes into play.
    deals: u64,
    /// Makes every board of the run repeatable.
    pub seed: Option<String>,
    /// The last file or text of several boards that was opened.
    pub(crate) collection: Option<Arc<Collection>>,
    pub(crate) pregenerated: Pregenerated,
    pub(crate) followed: Followed,
    pub(crate) recent: Recent,
    pub(crate) verdict: Verdict,
    /// As `games` and `branches` last found them. Their files are written later, when the board may be another.
    pub listing: Vec<Summary>,
    pub(crate) listing_has_secrets: bool,
    pub(crate) listed_branches: Vec<Branch>,
    /// Set by the thread that has drawn a kept game.
    pub(crate) preview_has_come: Arc<AtomicBool>,
}

impl Games {
    pub(crate) fn new(puzzles: &'static [&'static dyn AnyGame], store: Option<Store>) -> Self {
        Self { puzzles, store, ..Self::default() }
    }

    pub fn puzzles(&self) -> &'static [&'static dyn AnyGame] {
        self.puzzles
    }

    pub fn puzzle(&self) -> Option<&'static dyn AnyGame> {
        self.play.as_ref().map(|play| play.puzzle)
    }

    pub fn about(&self) -> Option<&'static About> {
        self.puzzle().map(|puzzle| puzzle.about())
    }

    pub fn board(&self) -> Option<&dyn Board> {
        self.play.as_ref().map(|play| &*play.board)
    }

    pub fn stats(&self) -> Option<PlayStats> {
        self.play.as_ref().map(Play::stats)
    }

    pub fn store(&self) -> Option<&Store> {
        self.store.as_ref()
    }

    pub fn deals(&self) -> u64 {
        self.deals
    }

    /// What the run's seed, if it has one, makes of a request for the next board.
    pub(crate) fn seeded(&self, puzzle: &dyn AnyGame, spec: BoardSpec) -> BoardSpec {
        match (spec, &self.seed) {
            (BoardSpec::Random { params }, Some(seed)) if puzzle.about().scoring != Scoring::Levels => {
                BoardSpec::in_run(&params, seed, self.deals)
            }
            (spec, _) => spec,
        }
    }

    /// While one of its games is in play. Its boards are numbered on from the presets.
    pub fn collection(&self) -> Option<&Arc<Collection>> {
        self.collection.as_ref().filter(|collection| self.puzzle().is_some_and(|puzzle| collection.has(puzzle)))
    }

    /// The key of the game in play.
    pub fn key(&self) -> Option<Stamp> {
        self.play.as_ref().map(|play| play.known.key)
    }

    pub(crate) fn playing(&mut self) -> Fallible<&mut Play> {
        self.play.as_mut().ok_or_else(|| error!("no puzzle is open; choose one with game NAME"))
    }

    /// Whether the board was solved when it was last judged.
    pub fn is_solved(&self) -> bool {
        self.play.as_ref().is_some_and(|play| play.solved)
    }

    /// While this holds, the board's text and status would have to wait.
    pub fn is_checking(&self) -> bool {
        self.verdict.is_awaited()
    }

    pub fn is_paused(&self) -> bool {
        self.play.as_ref().is_some_and(|play| play.is_paused)
    }

    /// Whether there is a move to take back, or a game that this one replaced.
    pub fn can_undo(&self) -> bool {
        self.play.as_ref().is_some_and(|play| {
            play.board.history().position() > 0
                || !play.drafts.done.is_empty()
                || play.blank_before.or(play.known.before).is_some()
        })
    }

    pub fn can_redo(&self) -> bool {
        self.play.as_ref().is_some_and(|play| {
            let history = play.board.history();
            history.position() < history.length() || !play.drafts.undone.is_empty() || !self.later.is_empty()
        })
    }

    /// Runs the clock while the person is at the window.
    pub fn set_attended(&mut self, attended: bool) {
        self.play.iter_mut().for_each(|play| play.run_clock(attended));
    }

    pub fn clock_runs(&self) -> bool {
        self.play.as_ref().is_some_and(|play| play.clock.is_some())
    }

    /// The last played of the puzzle's games that are put away but still in memory.
    pub(crate) fn latest_aside(&self, puzzle: &'static dyn AnyGame) -> Option<Summary> {
        let is_kept = |play: &&Play| play.is_of(puzzle) && (self.store.is_none() || play.is_worth_a_file());
        self.aside.iter().filter(is_kept).max_by_key(|play| play.known.played).map(Play::summary)
    }

    pub(crate) fn copy_in_memory(&self, puzzle: &'static dyn AnyGame, key: Stamp) -> Option<Opened> {
        let play = self.aside.iter().chain(&self.play).find(|play| play.is_of(puzzle) && play.known.key == key)?;
        Some(Opened { puzzle, board: play.board.duplicate(), stats: play.stats() })
    }

    /// Deletes a game of the listing for good, and returns it. This is no `Command`, so that no program can ask for it.
    pub fn delete(&mut self, key: Stamp) -> Fallible<Summary> {
        let puzzle = self.playing()?.puzzle;
        let index = self.listing.iter().position(|game| game.key == key).ok_or("that game is no longer kept")?;
        if self.key() == Some(key) {
            return Err(error!("that game is on the board; start or resume another first"));
        }
        if !self.aside.delete(&self.listing[index])? {
            self.store.iter().try_for_each(|store| store.autosaves(puzzle).delete(&self.listing[index]))?;
        }
        if self.left_by_undo().contains(&key) {
            self.forget_later();
        }
        Ok(self.listing.remove(index))
    }

    /// For a job. With `copies` it can carry work over to an edited file of levels.
    pub(crate) fn finder(&self, puzzle: &'static dyn AnyGame, copies: bool) -> Finder {
        let held = |play: &Play| {
            let is_copied = copies && play.known.source.is_some() && !play.is_blank();
            (play.summary(), is_copied.then(|| Opened { puzzle, board: play.board.duplicate(), stats: play.stats() }))
        };
        let in_memory = self.aside.iter().chain(&self.play).filter(|play| play.is_of(puzzle)).map(held).collect();
        let autosaves = self.store.as_ref().map(|store| store.autosaves(puzzle));
        Finder { puzzle, autosaves, in_memory, troubles: Vec::new() }
    }

    /// The games that Undo has left, the last of them last.
    pub(crate) fn left_by_undo(&self) -> Vec<Stamp> {
        self.later.iter().map(|&(_, key)| key).collect()
    }

    /// The game that Redo brings back from the present position. It is not offered again, even if it fails to open.
    pub(crate) fn take_later(&mut self) -> Option<Stamp> {
        let position = self.board()?.history().position();
        self.later.pop_if(|(from, _)| *from == position).map(|(_, key)| key)
    }

    /// After a move, Redo no longer leads to the games that Undo left. They stay among the kept ones.
    pub(crate) fn forget_later(&mut self) {
        self.later.clear();
    }

    pub(crate) fn claim(&mut self, found: Found) -> Fallible<Play> {
        let (key, board) = match found {
            Found::Opened(play) => return Ok(*play),
            Found::InMemory(key, board) => (key, board),
        };
        let play = self.play.take_if(|play| play.known.key == key).or_else(|| self.aside.take(key));
        let mut play = play.ok_or("that game is no longer kept")?;
        board.into_iter().for_each(|board| play.replace_board(board));
        Ok(play)
    }

    /// Puts a game, or the chooser, in place of whatever is there.
    pub(crate) fn exchange(&mut self, mut next: Option<Play>, way: Way) {
        let mut displaced = self.play.take();
        let is_replaced = displaced.as_ref().zip(next.as_ref()).is_some_and(|(old, new)| new.is_of(old.puzzle));
        displaced.iter_mut().for_each(|play| play.put_away(is_replaced));
        if let Some(play) = &mut next {
            play.come_into_play(self.store.as_ref());
            self.recent.add(&play.board.id());
            match (way, displaced.as_ref().filter(|_| is_replaced)) {
                (Way::Undo, Some(left)) => self.later.push((play.board.history().position(), left.known.key)),
                (Way::Asked, Some(left)) => play.follow(left),
                _ => {}
            }
        }
        if way == Way::Asked {
            self.forget_later();
        }
        displaced.into_iter().for_each(|play| self.aside.push(play));
        (self.play, self.deals) = (next, self.deals + 1);
    }

    /// Writes what is due. A job that is under way may have been told of the games in memory, so they must stay.
    pub(crate) fn autosave(&mut self, now: Instant, has_job: bool, waker: Option<&Waker>) -> Option<Error> {
        let present = self.play.as_mut().and_then(|play| attend_to_autosave(play, now, true, waker));
        let earlier = self.aside.autosave(now, waker);
        if !has_job {
            self.aside.release_stored();
        }
        present.or(earlier)
    }

    pub(crate) fn autosave_due(&self) -> Option<Instant> {
        self.play.as_ref().and_then(Play::autosave_due).into_iter().chain(self.aside.autosave_due()).min()
    }

    pub(crate) fn close(&mut self) -> Fallible<()> {
        self.play.iter_mut().for_each(|play| play.put_away(false));
        self.aside.close(self.play.as_mut())
    }
}
