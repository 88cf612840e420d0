//! The one road: a click, a key, a channel line, a batch line and a script's call all become a `Command` here.

use std::time::Instant;

use base::error::{Fallible, error};
use base::words::shortened;
use engine::{Author, BoardSpec, Form, Input, StepKind};

use crate::command::{Command, LONGEST_LINE};
use crate::companion::Delivery;
use crate::games::{JobResult, Way};
use crate::messages::Tone;
use crate::naming::find_puzzle;
use crate::outcome::{Answer, Document, Outcome};
use crate::session::Session;

impl Session {
    /// A line from the companion. Its answer goes to the log, once any job that it starts has ended.
    /// Lines that came together have the same `delivery`.
    pub fn submit(&mut self, line: &str, delivery: u64) {
        self.viewport.is_stale |= self.messages.conversation.heard.replace(Instant::now()).is_none();
        let result = self.apply_if_expected(Author::Companion, Delivery::Lines(delivery), Command::parse(line));
        let line = if line.len() > LONGEST_LINE { shortened(line, 60) } else { line.to_owned() };
        match self.activity.unanswered_line() {
            Some(unanswered) => *unanswered = Some(line),
            None => self.companion.log(Author::Companion, line, result),
        }
    }

    pub(super) fn apply_if_expected(&mut self, by: Author, from: Delivery, command: Fallible<Command>) -> Answer {
        let admitted = self.companion.expectations.admit(from);
        // A client that waits for its token must not wait for ever.
        if !matches!(command, Ok(Command::Sync(_))) {
            admitted?;
        }
        let command = command?;
        let Command::Expect { serial, count } = command else { return self.apply(by, command) };
        let outcome = self.apply(by, command)?;
        self.companion.expectations.begin(from, serial, self.companion.serial, count).map(|()| outcome)
    }

    /// Something that the person did. A refusal shows in the panel.
    pub fn act(&mut self, command: Command) -> Outcome {
        self.try_to(command).unwrap_or_else(|why| {
            self.messages.tell(Tone::Trouble, why);
            Outcome::Done
        })
    }

    /// As `act`, for a caller with its own place to show a refusal.
    pub fn try_to(&mut self, command: Command) -> Answer {
        self.apply(Author::Human, command)
    }

    pub(super) fn apply(&mut self, by: Author, command: Command) -> Answer {
        self.refuse_help(by, &command)?;
        self.permit(by, &command)?;
        if let Some(job) = self.activity.obstacle(by).filter(|_| !command.leaves_board_alone()) {
            return Err(error!("still {job}: press Esc or Stop to end that first"));
        }
        if let Some(outcome) = self.steer_playback(by, &command) {
            return Ok(outcome);
        }
        if let Some(outcome) = (by == Author::Human).then(|| self.steer_pause(&command)).flatten() {
            return Ok(outcome);
        }
        // The pointer passes over the board all the time; only the game knows when that matters.
        self.viewport.is_stale |= !matches!(command, Command::Input(Input::Motion(_)));
        if by != Author::Human {
            self.finish_check();
        }
        self.companion.last_click.take_if(|_| by != Author::Human && !matches!(command, Command::Stroke(..)));
        match command {
            Command::Input(input) => self.deliver(by, &input).map(Outcome::of),
            Command::Stroke(button, from, to) => self.stroke(by, button, &from, to.as_ref()),
            Command::Key(stroke) => self.key(by, stroke),
            Command::Type(text) => self.type_text(by, text),
            Command::Move(notation) => self.play_moves(by, StepKind::Move, vec![notation]),
            Command::Set(name, value) => self.set(by, &name, &value),
            Command::New => {
                let params = self.games.playing()?.board.params(Form::Full);
                self.open(by, BoardSpec::Random { params }, false)
            }
            Command::Open(id) => self.open_text(by, self.games.puzzle(), &id),
            Command::Daily(day) => self.open_daily(by, day),
            Command::Preset(index) => self.open_preset(by, index),
            Command::Resume(key) => self.resume(by, key, Way::Asked),
            Command::Undo => self.undo(by),
            Command::Redo => self.redo(by),
            Command::Restart if self.games.playing()?.board.history().position() == 0 => self.clear_draft(by),
            Command::Restart => self.play_moves(by, StepKind::Restart, vec![String::new()]),
            Command::Checkpoint => self.set_checkpoint(by),
            Command::Revert => self.revert(by),
            Command::Branch(key) => self.go_to_branch(by, key),
            Command::Solve | Command::Hint { .. } if self.games.playing()?.board.solved() => Ok(Outcome::NoChange),
            Command::Solve => {
                let solver = self.games.playing()?.board.solver();
                self.start_job(by, "solving", move |job| solver(job).map(JobResult::Solution))
            }
            Command::Hint { apply } => self.hint(by, apply),
            Command::Check { back } => self.check_work(by, back),
            Command::Dismiss => Ok(Outcome::of(self.messages.hide_advice())),
            Command::Say(words) => self.say(by, &words),
            Command::Point(names) => self.point(by, names),
            Command::Pass => self.pass(by),
            Command::TakeBack => self.take_back(),
            Command::LetStand => Ok(Outcome::of(self.companion.offer.take().is_some())),
            Command::Expect { .. } => Ok(Outcome::Done),
            Command::Sync(token) => {
                self.companion.sync = token;
                Ok(Outcome::Done)
            }
            Command::Save(name) => self.save(by, &name),
            Command::Load(name) => self.load(by, &name, Vec::new()),
            Command::Agree(consent) => self.load(by, &consent.file, consent.places),
            Command::SaveLevel(name) => self.save_level(by, &name),
            Command::Screenshot(name) => self.screenshot(by, &name),
            Command::Print { file, with_moves } => self.print(file, with_moves),
            Command::Games => self.list_games(by),
            Command::Branches => {
                self.games.listed_branches = self.games.playing()?.board.history().branches();
                Ok(Outcome::Show(Document::Branches))
            }
            Command::Show(document) => Ok(Outcome::Show(document)),
            Command::Script(name) => self.start_script(by, &name),
            Command::Run(source) => self.run_script(by, &source.file.clone(), source),
            Command::Stop => Ok(Outcome::of(self.stop_job() || (by == Author::Human && self.messages.hide_advice()))),
            Command::Game(name) => self.switch_to(by, find_puzzle(self.games.puzzles(), &name)?),
            Command::Chooser => self.bring(by, None, Way::Asked),
            Command::Pause => Ok(self.set_paused(true)),
            Command::Quit => {
                self.stop_job();
                self.is_quitting = true;
                Ok(Outcome::Done)
            }
        }
    }
}
