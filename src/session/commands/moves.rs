//! Making moves, and going back and forth through a game's history.

use std::time::Instant;

use base::error::{Fallible, error};
use base::words::counted;
use engine::{Author, Board, Job, Player, StepKind};

use crate::games::{JobResult, Way};
use crate::messages::Tone;
use crate::outcome::{Answer, Outcome};
use crate::session::Session;

/// Replaying more steps than this is a job.
const FAR: usize = 1024;

impl Session {
    /// Makes the moves as one undo step.
    pub(super) fn play_moves(&mut self, by: Author, kind: StepKind, moves: Vec<String>) -> Answer {
        let counter = self.games.playing()?.board.moves();
        if moves.is_empty() {
            return Ok(Outcome::NoChange);
        }
        self.add_steps(by, kind, &moves)?;
        self.board_changed(by, by.player(), counter);
        let commands = match kind {
            _ if by != Author::Human => Vec::new(),
            StepKind::Move => self.games.playing()?.board.retold(&moves),
            StepKind::Solve => vec!["solve".to_owned()],
            StepKind::Restart => vec!["restart".to_owned()],
        };
        commands.into_iter().for_each(|command| self.companion.log_human(by, || command));
        Ok(Outcome::Done)
    }

    /// `board_changed` must follow.
    pub(super) fn add_steps(&mut self, by: Author, kind: StepKind, moves: &[String]) -> Fallible<()> {
        let play = self.games.playing()?;
        play.board.play(by, kind, moves, &self.viewport.settings)?;
        play.stats.assisted |= kind == StepKind::Solve;
        play.known.persons |= by == Author::Human;
        self.games.forget_later();
        self.keep_earnings();
        Ok(())
    }

    /// The change is marked, and waited for, as if `shown_as` had made it.
    pub(super) fn board_changed(&mut self, by: Author, shown_as: Player, counter_before: usize) {
        let Some(play) = &mut self.games.play else { return };
        play.board.recall(&self.records.own.progress);
        play.drafts = Default::default();
        self.companion.serial += 1;
        self.viewport.is_stale = true;
        play.stats.assisted |= by != Author::Human;
        play.stats.dealt &= !play.board.lost();
        play.known.finished = by == Author::Human;
        play.played();
        // A move that does not count, such as a shift of the whole puzzle, leaves the message up.
        let keep_message = play.board.moves() == counter_before;
        self.messages.board_changed(shown_as, keep_message, self.viewport.room.map(|_| Instant::now()));
        match shown_as {
            Player::Human => self.judge_soon(),
            Player::Companion => self.judge(),
        }
        let attended = shown_as == Player::Human && self.viewport.room.is_some();
        self.games.set_attended(attended || self.games.clock_runs());
        self.keep_offer(by);
    }

    /// Goes to the position after the step of that number. `command` is for the log.
    pub(super) fn go_to(&mut self, by: Author, number: usize, command: &str) -> Answer {
        let board = &mut self.games.playing()?.board;
        if number == board.history().number_at(board.history().position()) {
            return Ok(Outcome::NoChange);
        }
        if self.waker.is_some() && board.distance_to(number) > FAR {
            let (mut copy, command) = (board.duplicate(), command.to_owned());
            let travel = move |job: &Job| copy.go_to(number, job).map(|()| JobResult::Travelled(copy, command));
            return self.start_job(by, "replaying the moves", travel);
        }
        let counter = board.moves();
        board.go_to(number, &Job::default())?;
        self.board_changed(by, by.player(), counter);
        self.companion.log_human(by, || command.to_owned());
        Ok(Outcome::Done)
    }

    pub(super) fn finish_travel(&mut self, by: Author, board: Box<dyn Board>, command: String) -> Answer {
        let counter = std::mem::replace(&mut self.games.playing()?.board, board).moves();
        self.board_changed(by, by.player(), counter);
        self.companion.log_human(by, || command);
        Ok(Outcome::Done)
    }

    /// At a game's start it brings back the game before, except for a script.
    pub(super) fn undo(&mut self, by: Author) -> Answer {
        if self.retrace_draft(by, true)? {
            return Ok(Outcome::Done);
        }
        let history = self.games.playing()?.board.history();
        match (history.position(), history.number_at(history.before())) {
            (0, _) if by != Author::Script => self.bring_back_game(by),
            (_, number) => self.go_to(by, number, "undo"),
        }
    }

    pub(super) fn redo(&mut self, by: Author) -> Answer {
        if self.retrace_draft(by, false)? {
            return Ok(Outcome::Done);
        } else if let Some(key) = self.games.take_later() {
            return self.resume(by, key, Way::Redo);
        }
        let history = self.games.playing()?.board.history();
        let number = history.number_at(history.after());
        self.go_to(by, number, "redo")
    }

    pub(super) fn go_to_branch(&mut self, by: Author, key: usize) -> Answer {
        let end = self.games.playing()?.board.history().end_of_branch(key);
        let end = end.ok_or_else(|| error!("this game has no branch {key}; branches lists them"))?;
        self.games.forget_later();
        self.go_to(by, end, &format!("branch {key}"))
    }

    pub(super) fn set_checkpoint(&mut self, by: Author) -> Answer {
        let play = self.games.playing()?;
        let history = play.board.history_mut();
        history.set_checkpoint(by.player(), Some(history.number_at(history.position())));
        play.worked_on(by);
        let whose = if by == Author::Human { "Checkpoint" } else { "The companion's checkpoint is" };
        self.messages.tell(
            Tone::Plain,
            format!(
                "{whose} set after {}",
                counted(if by == Author::Human { play.board.strokes() } else { play.board.moves() }, "move")
            ),
        );
        Ok(Outcome::Done)
    }

    /// A program that has set no checkpoint of its own goes to the person's.
    pub(super) fn revert(&mut self, by: Author) -> Answer {
        let history = self.games.playing()?.board.history();
        let checkpoint = history.checkpoint(by.player()).or(history.checkpoint(Player::Human));
        match self.go_to(by, checkpoint.ok_or("there is no checkpoint to go back to")?, "revert")? {
            Outcome::NoChange => self.clear_draft(by),
            outcome => Ok(outcome),
        }
    }
}
