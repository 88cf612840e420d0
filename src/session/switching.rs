//! Bringing games onto the table and putting them away, so that none is lost.

use std::time::Instant;

use base::error::Fallible;
use engine::{AnyGame, BoardSpec, Form, Player, Scoring};

use super::play::Play;
use super::pregenerated::make_game;
use super::{Outcome, Session, Tone, linked_puzzle};
use crate::store::saves::Opened;
use crate::store::{Autosaves, Slot};

const MAKING: &str = "making a board";
/// How many displaced games stay in memory.
const MOST_EARLIER: usize = 64;

impl Session {
    /// The first game of a run: the board asked for, or else the one played last.
    pub fn begin(&mut self, puzzle: &'static dyn AnyGame, spec: Option<BoardSpec>) -> Fallible<()> {
        match spec {
            Some(spec) => self.make(Player::Human, puzzle, spec, None)?,
            None => self.switch_to(Player::Human, puzzle)?,
        };
        Ok(())
    }

    pub(super) fn switch_to(&mut self, player: Player, puzzle: &'static dyn AnyGame) -> Fallible<Outcome> {
        if self.play.as_ref().is_some_and(|play| play.is_of(puzzle)) {
            return Ok(Outcome::NoChange);
        }
        let kept = self.take_earlier(|play| play.is_of(puzzle));
        if let Some(play) =
            kept.or_else(|| self.open_autosave(puzzle, |autosaves, troubles| autosaves.latest(None, troubles)))
        {
            self.deal(player, play);
            return Ok(Outcome::Done);
        }
        let opening = puzzle.opening(&self.resources.settings(&puzzle.about().scope()));
        self.make(player, puzzle, BoardSpec::parse(&opening), None)
    }

    /// A link to another puzzle's board switches to that puzzle.
    pub(super) fn open_id(&mut self, player: Player, id: &str) -> Fallible<Outcome> {
        match linked_puzzle(self.puzzles, id)? {
            Some(puzzle) if !self.play.as_ref().is_some_and(|play| play.is_of(puzzle)) => {
                self.make(player, puzzle, BoardSpec::parse(id), None)
            }
            _ => self.open(player, BoardSpec::parse(id), true),
        }
    }

    /// With `inherit`, what the order leaves out is taken from the present board.
    pub(super) fn open(&mut self, player: Player, spec: BoardSpec, inherit: bool) -> Fallible<Outcome> {
        let play = self.playing()?;
        let (puzzle, earlier) = (play.puzzle, inherit.then(|| play.board.params(Form::Full)));
        let beside = play.board.level_beside(spec.params()).filter(|_| matches!(spec, BoardSpec::Random { .. }));
        self.make(player, puzzle, beside.unwrap_or(spec), earlier)
    }

    fn make(
        &mut self,
        player: Player,
        puzzle: &'static dyn AnyGame,
        spec: BoardSpec,
        earlier: Option<String>,
    ) -> Fallible<Outcome> {
        if let Some(play) = self.kept_level(puzzle, &spec.key()) {
            self.deal(player, play);
            return Ok(Outcome::Done);
        }
        match self.take_pregenerated(puzzle, &spec) {
            Some(running) => self.await_job(player, MAKING, running),
            None => self.start_job(player, MAKING, move |job| make_game(puzzle, &spec, earlier.as_deref(), job)),
        }
    }

    /// The game that was begun on another level than the present one. Asking for the present level starts it afresh.
    pub(super) fn kept_level(&mut self, puzzle: &'static dyn AnyGame, key: &str) -> Option<Play> {
        let is_level = |play: &Play| play.is_of(puzzle) && play.board.key() == key;
        if puzzle.about().scoring != Scoring::Levels || self.store.is_none() || self.play.as_ref().is_some_and(is_level)
        {
            return None;
        }
        self.later.clear();
        self.take_earlier(is_level)
            .or_else(|| self.open_autosave(puzzle, |autosaves, troubles| autosaves.latest(Some(key), troubles)))
    }

    fn take_earlier(&mut self, wanted: impl Fn(&Play) -> bool) -> Option<Play> {
        self.earlier.iter().rposition(wanted).map(|index| self.earlier.remove(index))
    }

    fn open_autosave(
        &mut self,
        puzzle: &'static dyn AnyGame,
        find: impl FnOnce(&Autosaves, &mut Vec<String>) -> Option<(Opened, Slot)>,
    ) -> Option<Play> {
        let mut troubles = Vec::new();
        let found = find(&self.store.as_ref()?.autosaves(puzzle), &mut troubles);
        troubles.iter().for_each(|why| self.complain(why));
        found.map(|(opened, slot)| Play::new(opened).kept_in(slot))
    }

    pub(super) fn undo(&mut self, player: Player) -> Fallible<Outcome> {
        let play = self.playing()?;
        if play.board.position() > 0 {
            let (before, _) = play.board.neighbours();
            return self.go_to(player, before, "undo");
        }
        let puzzle = play.puzzle;
        let found = self.take_earlier(|play| play.is_of(puzzle)).or_else(|| {
            let present = self.play.take()?;
            let found = self.open_autosave(puzzle, |autosaves, troubles| autosaves.before(&*present.slot()?, troubles));
            self.play = Some(present);
            found
        });
        let Some(earlier) = found else { return Ok(Outcome::NoChange) };
        let position = earlier.board.position();
        let displaced = self.exchange(Some(earlier));
        self.later.extend(displaced.map(|play| (position, play)));
        self.log_human(player, || "undo".to_owned());
        Ok(Outcome::Done)
    }

    pub(super) fn redo(&mut self, player: Player) -> Fallible<Outcome> {
        let board = &self.playing()?.board;
        let (position, (_, after)) = (board.position(), board.neighbours());
        let Some((_, later)) = self.later.pop_if(|(from, _)| *from == position) else {
            return self.go_to(player, after, "redo");
        };
        let displaced = self.exchange(Some(later));
        self.earlier.extend(displaced);
        self.log_human(player, || "redo".to_owned());
        Ok(Outcome::Done)
    }

    pub fn can_redo(&self) -> bool {
        self.board().is_some_and(|board| board.position() < board.steps().len() || !self.later.is_empty())
    }

    pub(super) fn deal(&mut self, player: Player, mut play: Play) {
        if let Some(store) = self.store.as_ref().filter(|_| play.slot().is_none()) {
            let slot = store.autosaves(play.puzzle).new_slot(&play.board.key());
            play = play.kept_in(slot);
        }
        self.seat(player, Some(play));
    }

    /// Puts a game, or the chooser, in place of whatever is there.
    pub(super) fn seat(&mut self, player: Player, play: Option<Play>) {
        let name = self.about().map(|about| about.name);
        let displaced = self.exchange(play);
        self.earlier.extend(displaced);
        self.later.clear();
        let switched = self.about().map(|about| about.name) != name;
        if switched && self.store.is_some() {
            // They are on the shelf, where another running program may want them.
            self.earlier.clear();
        }
        if self.earlier.len() > MOST_EARLIER {
            self.earlier.remove(0);
        }
        if let Some(Play { puzzle, board, .. }) = &self.play {
            let command =
                if switched { format!("game {}", puzzle.about().name) } else { format!("gameid {}", board.id()) };
            self.log_human(player, || command);
        }
    }

    fn exchange(&mut self, mut play: Option<Play>) -> Option<Play> {
        self.finish_slow_check();
        let same_puzzle = self.puzzle().zip(play.as_ref()).is_some_and(|(puzzle, play)| play.is_of(puzzle));
        play.iter_mut().for_each(Play::touch);
        let mut displaced = std::mem::replace(&mut self.play, play);
        self.messages.board_replaced(same_puzzle);
        if !self.runs_script() {
            self.printed.clear();
        }
        if let Some(Err(why)) = displaced.as_mut().map(|play| play.put_away(same_puzzle)) {
            self.complain(&why.to_string());
        }
        if !same_puzzle {
            self.resolve_settings();
            self.read_records();
        }
        self.recall_progress();
        self.tile = self.fitting_tile();
        self.serial += 1;
        self.deals += 1;
        self.stale = true;
        displaced
    }

    pub(super) fn autosave(&mut self, now: Instant) {
        if let Some((play, waker)) = self.play.as_mut().zip(self.waker.as_ref())
            && let Err(why) = play.autosave(now, waker)
        {
            self.complain(&format!("this game is not being autosaved: {why}"));
        }
    }

    /// Runs the clock while the person is at the window.
    pub fn set_attended(&mut self, attended: bool) {
        self.play.iter_mut().for_each(|play| play.run_clock(attended));
    }

    pub fn clock_runs(&self) -> bool {
        self.play.as_ref().is_some_and(|play| play.clock.is_some())
    }

    /// The end of a run.
    pub fn close(&mut self) -> Fallible<()> {
        self.stop_job();
        self.finish_slow_check();
        self.play.as_mut().map_or(Ok(()), |play| play.put_away(false))
    }

    /// Trouble that belongs to no command: it goes to the panel and to stderr.
    pub fn complain(&mut self, why: &str) {
        base::words::warn(why);
        self.tell(Tone::Notice, why);
    }
}
