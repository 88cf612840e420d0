//! A solution that is ordinary moves: it is laid out as steps to redo, and a window then redoes them at a pace.

use std::time::{Duration, Instant};

use base::config::common;
use base::error::Fallible;
use base::words::counted;
use engine::{Input, Key, Player};

use super::{Command, Outcome, Session, Tone};

/// In milliseconds between moves.
const PACES: (f32, f32) = (1.0, 4000.0);

pub(super) struct Playback {
    player: Player,
    start: usize,
    due: Instant,
}

impl Session {
    /// How many moves of the solution have been played, and how many there are.
    pub fn playback(&self) -> Option<(usize, usize)> {
        let (start, board) = (self.playback.as_ref()?.start, self.board()?);
        Some((board.position().saturating_sub(start), board.steps().len().saturating_sub(start)))
    }

    pub(super) fn playback_due(&self) -> Option<Instant> {
        self.playback.as_ref().map(|playback| playback.due)
    }

    /// The milliseconds between moves, in a game whose solutions are played.
    fn pace(&self) -> Option<f32> {
        Some(self.chosen_pace.unwrap_or(self.settings.number(&self.puzzle()?.pace()?) as f32))
    }

    pub(super) fn play_solution(&mut self, player: Player, notation: &str) -> Fallible<()> {
        let Some(play) = &mut self.play else { return Ok(()) };
        let start = play.board.position();
        play.board.lay_out(notation.lines().map(str::to_owned).collect(), &self.settings)?;
        play.stats.assisted = true;
        self.branched_at(start);
        self.playback = Some(Playback { player, start, due: Instant::now() });
        let watched = self.room.is_some() && self.script.is_none() && self.settings.flag(&common::ANIMATE);
        self.advance(if watched && self.pace() > Some(0.0) { 1 } else { usize::MAX });
        self.log_human(player, || "solve".to_owned());
        Ok(())
    }

    fn advance(&mut self, steps: usize) {
        let pace = Duration::from_secs_f32(self.pace().unwrap_or(0.0) / 1000.0);
        let Some((playback, play)) = self.playback.as_mut().zip(self.play.as_mut()) else { return };
        let (player, counter, end) = (playback.player, play.board.moves(), play.board.steps().len());
        playback.due = Instant::now() + pace;
        let target = play.board.neighbours().1.saturating_add(steps - 1).min(end);
        play.board.go_to(target);
        self.playback.take_if(|_| target == end);
        self.board_changed(player, counter);
    }

    pub(super) fn attend_to_playback(&mut self, now: Instant) {
        if let Some(late) = self.playback_due().and_then(|due| now.checked_duration_since(due)) {
            // A quick pace is kept by making several moves at a time, but a stall is not made up for.
            let missed = late.as_secs_f32().min(0.05) * 1000.0 / self.pace().unwrap_or(0.0).max(PACES.0);
            self.advance(1 + missed as usize);
        }
    }

    fn pause(&mut self) {
        if let Some((done, all)) = self.playback() {
            self.playback = None;
            let left = counted(all - done, "move");
            self.tell(Tone::Plain, &format!("Paused with {left} to go. Redo makes one, and Solve goes on."));
        }
    }

    /// Lets a command pause the playback or change its pace. An outcome means that it has done all it is to do.
    pub(super) fn steer_playback(&mut self, player: Player, command: &Command) -> Option<Outcome> {
        if let Command::Input(Input::Key(stroke)) | Command::Key(stroke) = command
            && let Some(sign @ ('<' | '>')) = stroke.letter()
        {
            let pace = (self.pace()? * if sign == '<' { 2.0 } else { 0.5 }).clamp(PACES.0, PACES.1);
            self.chosen_pace = Some(pace);
            self.tell(Tone::Plain, &format!("Solutions play a move every {pace:.0} ms"));
            return Some(Outcome::Done);
        }
        let owner = self.playback.as_ref()?.player;
        match command {
            Command::Stop => self.pause(),
            // The companion's commands are in order, so its next one must find the board solved.
            _ if player == Player::Companion && owner == player => {
                self.advance(usize::MAX);
                return None;
            }
            Command::Say(_) | Command::Point(_) | Command::Sync(_) | Command::Expect { .. } => return None,
            _ if command.leaves_board_alone() => return None,
            Command::Input(Input::Key(stroke)) if stroke.held.ctrl || matches!(stroke.key, Key::Function(_)) => {
                self.pause();
                return None;
            }
            // It was meant for a position that has already gone, and a move would drop the rest of the solution.
            Command::Input(_) => self.pause(),
            _ => {
                self.pause();
                return None;
            }
        }
        Some(Outcome::Done)
    }
}
