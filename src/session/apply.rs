//! The one road: what each command does.

use std::time::Instant;

use base::error::{Fallible, error};
use base::words::counted;
use engine::{BoardSpec, Form, Hint, Input, Player, StepKind};

use super::command::Command;
use super::jobs::JobResult;
use super::{Guard, Outcome, Session, Tone, find_puzzle};

impl Outcome {
    pub(super) fn of(changed: bool) -> Self {
        if changed { Self::Done } else { Self::NoChange }
    }
}

impl Session {
    pub(super) fn apply(&mut self, player: Player, command: Command) -> Fallible<Outcome> {
        if let Some(job) = self.owner().filter(|_| !command.leaves_board_alone()) {
            return Err(error!("still {job}: press Esc or Stop to end that first"));
        }
        if let Some(outcome) = self.steer_playback(player, &command) {
            return Ok(outcome);
        }
        // The pointer passes over the board all the time; only the game knows when that matters.
        self.stale |= !matches!(command, Command::Input(Input::Motion(_)));
        if player == Player::Companion {
            self.finish_slow_check();
        }
        let last_click = if player == Player::Companion { self.messages.last_click.take() } else { None };
        match command {
            Command::Input(input) => self.deliver(player, &input).map(Outcome::of),
            Command::Stroke(button, from, to) => self.stroke(player, button, &from, to.as_ref(), last_click),
            Command::Key(stroke) => self.key(player, stroke),
            Command::Type(text) => self.type_text(player, text),
            Command::Move(notation) => self.play_moves(player, StepKind::Move, vec![notation]),
            Command::New => {
                let params = self.playing()?.board.params(Form::Full);
                self.open(player, BoardSpec::Random { params }, false)
            }
            Command::Open(id) => self.open_id(player, &id),
            Command::Preset(index) => {
                let mut presets = self.playing()?.puzzle.presets();
                if index >= presets.len() {
                    return Err(error!("there is no preset {index}; they run from 0 to {}", presets.len().max(1) - 1));
                }
                self.open(player, BoardSpec::Random { params: presets.swap_remove(index).0 }, false)
            }
            Command::Undo => self.undo(player),
            Command::Redo => self.redo(player),
            Command::Restart if self.playing()?.board.position() == 0 => Ok(Outcome::NoChange),
            Command::Restart => self.play_moves(player, StepKind::Restart, vec![String::new()]),
            Command::Checkpoint => self.set_checkpoint(),
            Command::Revert => {
                let position = self.playing()?.stats.checkpoint.ok_or("there is no checkpoint to go back to")?;
                self.go_to(player, position, "revert")
            }
            Command::Solve | Command::Hint { .. } if self.playing()?.board.solved() => Ok(Outcome::NoChange),
            Command::Solve => {
                let solver = self.playing()?.board.solver();
                self.start_job(player, "solving", move |job| solver(job).map(JobResult::Solution))
            }
            Command::Hint { apply } => match self.open_hint().cloned() {
                Some(hint) => self.show_hint(player, hint, apply),
                None => {
                    let hinter = self.playing()?.board.hinter();
                    self.start_job(player, "looking for a hint", move |job| Ok(JobResult::Hint(hinter(job)?, apply)))
                }
            },
            Command::Say(words) => {
                self.messages.say(&words);
                Ok(Outcome::Done)
            }
            Command::Point(names) => self.point(player, names),
            Command::Expect { serial, count } => self.expect(serial, count),
            Command::Sync(token) => {
                self.sync = token;
                Ok(Outcome::Done)
            }
            Command::Save(name) => self.save(player, &name),
            Command::Load(name) => self.load(player, &name),
            Command::Screenshot(name) => self.screenshot(player, &name),
            Command::Show(document) => Ok(Outcome::Show(document)),
            Command::Script(name) => self.start_script(player, &name),
            Command::Stop => Ok(Outcome::of(self.stop_job())),
            Command::Game(name) => self.switch_to(player, find_puzzle(self.puzzles, &name)?),
            Command::Chooser => {
                self.seat(player, None);
                Ok(Outcome::Done)
            }
            Command::Quit => {
                self.stop_job();
                self.quitting = true;
                Ok(Outcome::Done)
            }
        }
    }

    fn expect(&mut self, serial: u64, count: usize) -> Fallible<Outcome> {
        let why = error!("the board has changed: the serial is {}, not {serial}", self.serial);
        let refusal = Some(why).filter(|_| serial != self.serial);
        // The commands that it covers may be another client's, if the count was too high.
        let covered = refusal.as_ref().map(|why| error!("{why}, as an earlier expect required"));
        self.guard = Guard { left: count, refusal: covered };
        refusal.map_or(Ok(Outcome::Done), Err)
    }

    fn set_checkpoint(&mut self) -> Fallible<Outcome> {
        let play = self.playing()?;
        play.stats.checkpoint = Some(play.board.position());
        play.touch();
        let words = format!("Checkpoint set after {}", counted(play.board.moves(), "move"));
        self.tell(Tone::Plain, &words);
        Ok(Outcome::Done)
    }

    pub(super) fn show_hint(&mut self, player: Player, hint: Hint, apply: bool) -> Fallible<Outcome> {
        let play = self.playing()?;
        play.stats.assisted = true;
        play.touch();
        self.messages.message = None;
        if apply {
            self.play_moves(player, StepKind::Move, hint.moves.clone())?;
        }
        self.messages.hint = Some((hint, apply));
        Ok(Outcome::Done)
    }

    /// Makes the moves as one undo step.
    pub(super) fn play_moves(&mut self, player: Player, kind: StepKind, moves: Vec<String>) -> Fallible<Outcome> {
        let (position, count) = (self.playing()?.board.position(), moves.len());
        if count == 0 {
            return Ok(Outcome::NoChange);
        }
        self.make_moves(player, kind, moves)?;
        let play = self.playing()?;
        let logged = play.board.steps()[position..].iter().take(if player == Player::Human { count } else { 0 });
        let commands: Vec<String> = logged
            .map(|step| match step.kind {
                StepKind::Move => format!("move {}", step.notation),
                StepKind::Solve => "solve".to_owned(),
                StepKind::Restart => "restart".to_owned(),
            })
            .collect();
        commands.into_iter().for_each(|command| self.log(player, command, Ok(Outcome::Done)));
        Ok(Outcome::Done)
    }

    /// The same, with nothing in the log.
    pub(super) fn make_moves(&mut self, player: Player, kind: StepKind, moves: Vec<String>) -> Fallible<()> {
        let Some(play) = &mut self.play else { return self.playing().map(drop) };
        let (position, counter) = (play.board.position(), play.board.moves());
        play.board.play(kind, moves, &self.settings)?;
        play.stats.assisted |= kind == StepKind::Solve;
        self.branched_at(position);
        self.keep_earnings();
        self.board_changed(player, counter);
        Ok(())
    }

    /// New steps have replaced the history after that position, so what lay there cannot be reached any more.
    pub(super) fn branched_at(&mut self, position: usize) {
        if let Some(play) = &mut self.play {
            play.stats.checkpoint.take_if(|checkpoint| *checkpoint > position);
        }
        self.later.clear();
    }

    pub(super) fn go_to(&mut self, player: Player, position: usize, verb: &str) -> Fallible<Outcome> {
        let board = &mut self.playing()?.board;
        let counter = board.moves();
        if !board.go_to(position) {
            return Ok(Outcome::NoChange);
        }
        self.board_changed(player, counter);
        self.log_human(player, || verb.to_owned());
        Ok(Outcome::Done)
    }

    /// The companion's lines are logged as sent; the person's doings as the commands that would repeat them.
    pub(super) fn log_human(&mut self, player: Player, command: impl FnOnce() -> String) {
        if player == Player::Human {
            self.log(player, command(), Ok(Outcome::Done));
        }
    }

    pub(super) fn board_changed(&mut self, player: Player, counter_before: usize) {
        self.recall_progress();
        let Some(play) = &mut self.play else { return };
        self.serial += 1;
        self.stale = true;
        play.stats.assisted |= player == Player::Companion;
        play.stats.dealt &= !play.board.lost();
        play.touch();
        // A move that does not count, such as a shift of the whole puzzle, leaves the message up.
        let keep_message = play.board.moves() == counter_before;
        self.messages.board_changed(player, keep_message, self.room.map(|_| Instant::now()));
        if player == Player::Human {
            self.judge_soon()
        } else {
            self.judge()
        }
        let attended = player == Player::Human && self.room.is_some();
        self.play.iter_mut().for_each(|play| play.run_clock(play.clock.is_some() || attended));
    }
}
