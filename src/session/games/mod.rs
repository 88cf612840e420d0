//! The game in play and those that are kept.

mod aside;
mod autosaving;
mod finder;
mod job_result;
mod play;
mod pregenerated;
mod verdict;

use std::time::Instant;

use base::error::{Error, Fallible, error};
use engine::{About, AnyGame, Board, Branch, PlayStats, Text, Waker};

use self::aside::{Aside, attend_to_autosave};
pub(crate) use self::autosaving::RETRY;
pub(crate) use self::finder::{Finder, Found, new_game};
pub use self::job_result::Consent;
pub(crate) use self::job_result::{Arrival, JobResult, Way};
pub(crate) use self::play::Play;
use self::pregenerated::Pregenerated;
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
    pub(crate) pregenerated: Pregenerated,
    pub(crate) verdict: Verdict,
    /// As `games` and `branches` last found them. Their files are written later, when the board may be another.
    pub listing: Vec<Summary>,
    pub(crate) listed_branches: Vec<Branch>,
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

    pub fn broken_rules(&self) -> Vec<Text> {
        self.verdict.broken_rules(self.board())
    }

    pub fn can_redo(&self) -> bool {
        let history = self.board().map(|board| board.history());
        history.is_some_and(|it| it.position() < it.length() || !self.later.is_empty())
    }

    /// Runs the clock while the person is at the window.
    pub fn set_attended(&mut self, attended: bool) {
        self.play.iter_mut().for_each(|play| play.run_clock(attended));
    }

    pub fn clock_runs(&self) -> bool {
        self.play.as_ref().is_some_and(|play| play.clock.is_some())
    }

    /// Whether the puzzle's last game was begun and is not solved.
    pub fn is_in_progress(&self, puzzle: &'static dyn AnyGame) -> bool {
        let unstored = self.aside.iter().filter(|play| play.is_of(puzzle) && play.is_worth_a_file());
        match unstored.last() {
            Some(play) => !play.is_blank() && !play.solved,
            None => self.store.as_ref().is_some_and(|store| store.autosaves(puzzle).has_game_in_progress()),
        }
    }

    /// For a job. With `copies` it can carry work over to an edited file of levels.
    pub(crate) fn finder(&self, puzzle: &'static dyn AnyGame, copies: bool) -> Finder {
        let held = |play: &Play| {
            let is_copied = copies && self.store.is_some() && play.known.source.is_some() && !play.is_blank();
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
