//! The script that owns the board: its thread, its commands, and the making of its run into one undo step.

use std::collections::VecDeque;
use std::path::Path;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use base::channel_files::is_blank;
use base::error::{Error, Fallible, error};
use base::words::{one_line, quoted, shortened};
use engine::{Calls, Job, Player, Running, Waker};

use super::jobs::MOMENT;
use super::{Command, Entry, Guard, Outcome, Session, Tone};
use crate::script::{self, ScriptHost, Source};

/// How many of the latest printed lines are kept.
const MOST_PRINTED: usize = 6;
/// How long a script's next command is waited for before the window gets its turn.
const PAUSE: Duration = Duration::from_micros(300);
/// A script that is stuck in one long call is left to end by itself after this.
const STOPPING: Duration = Duration::from_millis(80);

enum Ask {
    Command(String, Sender<Fallible<String>>),
    Calls(Sender<Option<Box<dyn Calls>>>),
}

#[derive(Default)]
struct Printed {
    lines: VecDeque<String>,
    unseen: bool,
}

fn hold(printed: &Mutex<Printed>) -> MutexGuard<'_, Printed> {
    printed.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The script's end of the line to the table.
struct Line {
    job: Arc<Job>,
    asks: Sender<Ask>,
    printed: Arc<Mutex<Printed>>,
    wake: Waker,
}

impl Line {
    fn ask<T>(&self, ask: impl FnOnce(Sender<T>) -> Ask) -> Option<T> {
        let (reply, answer) = mpsc::channel();
        self.asks.send(ask(reply)).ok()?;
        (self.wake)();
        answer.recv().ok()
    }
}

impl ScriptHost for Line {
    fn job(&self) -> &Job {
        &self.job
    }

    fn send(&self, line: &str) -> Fallible<String> {
        self.ask(|reply| Ask::Command(line.to_owned(), reply)).ok_or("the script was stopped")?
    }

    fn calls(&self) -> Option<Box<dyn Calls>> {
        self.ask(Ask::Calls)?
    }

    fn print(&self, text: &str) {
        let mut printed = hold(&self.printed);
        let lines: Vec<&str> = text.lines().rev().take(MOST_PRINTED).collect();
        printed.lines.extend(lines.into_iter().rev().map(|line| one_line(&shortened(line, 400))));
        let extra = printed.lines.len().saturating_sub(MOST_PRINTED);
        printed.lines.drain(..extra);
        if !std::mem::replace(&mut printed.unseen, true) {
            (self.wake)();
        }
    }
}

pub(super) struct Run {
    pub running: Running<()>,
    pub began: Instant,
    /// Who started it, and the companion's line that did, to be answered when it ends.
    pub player: Player,
    pub line: Option<String>,
    /// One of its own commands is being applied.
    pub is_speaking: bool,
    asks: Receiver<Ask>,
    /// Where the answer goes to its command that started a job.
    waiting: Option<Sender<Fallible<String>>>,
    printed: Arc<Mutex<Printed>>,
    guard: Guard,
    /// The earliest position of the present board that it has been at.
    base: usize,
    /// The serial when it began.
    serial: u64,
}

impl Run {
    pub fn has_printed(&self) -> bool {
        hold(&self.printed).unseen
    }
}

/// A script may send what the companion may, apart from these.
fn forbidden(command: &Command) -> Option<&'static str> {
    match command {
        Command::Save(_) | Command::Load(_) | Command::Screenshot(_) => Some("a script may not use files"),
        Command::Script(_) | Command::Stop | Command::Quit => Some("a script may not send script, stop or quit"),
        _ => None,
    }
}

impl Session {
    pub fn runs_script(&self) -> bool {
        self.script.is_some()
    }

    /// The latest lines that a script printed.
    pub fn printed(&self) -> &[String] {
        &self.printed
    }

    pub(super) fn start_script(&mut self, player: Player, name: &str) -> Fallible<Outcome> {
        let play = self.playing()?;
        let (game, base) = (play.puzzle.about().name, play.board.position());
        // Only `-batch` has no waker, and whoever feeds it has the user's own rights.
        let is_path = self.waker.is_none() && name.ends_with(".js") && (name.contains('/') || Path::new(name).exists());
        let source = if is_path { Source::read(name.as_ref()) } else { Source::named(name) }?;
        if let Some(wanted) = source.game().filter(|&wanted| wanted != game) {
            return Err(error!("the script {} is for the game {}, not {game}", quoted(name), shortened(wanted, 40)));
        }
        let ((sender, asks), printed) = (mpsc::channel(), Arc::<Mutex<Printed>>::default());
        let wake = self.waker.clone().unwrap_or_else(|| Arc::new(|| ()));
        let job = Arc::new(Job::waking(Arc::clone(&wake)));
        let line = Line { job: Arc::clone(&job), asks: sender, printed: Arc::clone(&printed), wake };
        let running = Running::start_as(job, Box::new(move |_| script::run(&source, Box::new(line))))?;
        let (began, serial, guard) = (Instant::now(), self.serial, Guard::default());
        let (line, waiting, is_speaking) = (None, None, false);
        self.script =
            Some(Run { running, began, player, line, is_speaking, asks, waiting, printed, guard, base, serial });
        self.printed.clear();
        self.messages.message = None;
        let patience = if self.waker.is_some() { MOMENT } else { Duration::MAX };
        self.serve_script(patience, patience).map_or(Ok(Outcome::Done), |result| self.close_run(result))
    }

    /// Answers the script for at most `time`, or until it is silent for `pause`. Returns its result if it ends.
    fn serve_script(&mut self, time: Duration, pause: Duration) -> Option<Fallible<()>> {
        let began = Instant::now();
        loop {
            let run = self.script.as_ref().filter(|run| run.waiting.is_none())?;
            match run.asks.recv_timeout(time.saturating_sub(began.elapsed()).min(pause)) {
                Ok(Ask::Command(line, reply)) => self.obey(line, reply),
                Ok(Ask::Calls(reply)) => drop(reply.send(self.board().and_then(|board| board.calls()))),
                Err(RecvTimeoutError::Timeout) => return None,
                Err(RecvTimeoutError::Disconnected) => return run.running.wait(Duration::MAX),
            }
            if began.elapsed() >= time {
                return None;
            }
        }
    }

    fn obey(&mut self, line: String, reply: Sender<Fallible<String>>) {
        if is_blank(&line) {
            return drop(reply.send(Ok("no change".to_owned())));
        }
        let command = match Command::parse(&line) {
            _ if line.trim().contains('\n') => Err(error!("it takes one command at a time")),
            command => command.and_then(|command| forbidden(&command).map_or(Ok(command), |why| Err(Error::new(why)))),
        };
        self.show_offer();
        if let Ok(Command::Show(document)) = command {
            self.finish_slow_check();
            return drop(reply.send(Ok(self.document(document))));
        }
        self.settle_script_draft();
        let Some(run) = &mut self.script else { return };
        (run.is_speaking, run.waiting) = (true, Some(reply));
        // The script's `expect` and the companion's cover only their own lines.
        std::mem::swap(&mut run.guard, &mut self.guard);
        let deals = self.deals;
        let result = self.apply_guarded(command);
        let Some(run) = &mut self.script else { return };
        std::mem::swap(&mut run.guard, &mut self.guard);
        run.is_speaking = false;
        match &mut self.pending {
            Some(pending) => pending.line = Some(line),
            None => self.answer_script(line, result, deals),
        }
    }

    /// `deals` is as it was before the command.
    pub(super) fn answer_script(&mut self, line: String, result: Fallible<Outcome>, deals: u64) {
        let position = self.board().map_or(0, |board| board.position());
        let Some(run) = &mut self.script else { return };
        run.base = if deals == self.deals { run.base.min(position) } else { position };
        let words = result.clone().map(|outcome| if outcome == Outcome::NoChange { "no change" } else { "ok" }.into());
        run.waiting.take().map(|reply| reply.send(words));
        self.log_script(line, result);
    }

    fn log_script(&mut self, line: String, result: Fallible<Outcome>) {
        // `-batch` keeps no log, and does not empty the journal while a script runs.
        if self.waker.is_some() {
            let (serial, command) = (self.serial, shortened(&line, 4096));
            self.journal.push(Entry { serial, player: Player::Companion, by_script: true, command, result });
        }
    }

    fn settle_script_draft(&mut self) {
        if self.keep_draft() {
            let step =
                self.board().and_then(|board| board.steps().last()).map(|step| format!("move {}", step.notation));
            self.log_script(step.unwrap_or_default(), Ok(Outcome::Done));
        }
    }

    /// False if there was nothing new.
    pub(super) fn show_printed(&mut self) -> bool {
        let Some(mut printed) = self.script.as_ref().map(|run| hold(&run.printed)).filter(|printed| printed.unseen)
        else {
            return false;
        };
        (printed.unseen, self.stale) = (false, true);
        self.printed = printed.lines.iter().cloned().collect();
        true
    }

    fn close_run(&mut self, result: Fallible<()>) -> Fallible<Outcome> {
        self.show_offer();
        self.show_printed();
        self.settle_script_draft();
        self.stale = true;
        let Some((run, play)) = self.script.take().zip(self.play.as_mut()) else { return Ok(Outcome::NoChange) };
        play.board.join_from(run.base);
        play.touch();
        result.map(|()| Outcome::of(run.serial != self.serial))
    }

    fn end_script(&mut self, result: Fallible<()>) {
        let Some((player, line)) = self.script.as_mut().map(|run| (run.player, run.line.take())) else { return };
        match (line, self.close_run(result)) {
            (Some(line), result) => self.log(player, line, result),
            (None, Err(why)) => self.tell(Tone::Trouble, &why.to_string()),
            (None, Ok(_)) => {}
        }
    }

    pub(super) fn attend_to_script(&mut self) {
        if let Some(result) = self.serve_script(MOMENT / 2, PAUSE) {
            self.end_script(result);
        }
    }

    /// False if none was running.
    pub(super) fn stop_script(&mut self) -> bool {
        let Some(run) = &self.script else { return false };
        run.running.job.stop();
        let (began, mut result) = (Instant::now(), None);
        while let Some(left) = STOPPING.checked_sub(began.elapsed()).filter(|_| result.is_none()) {
            self.stop_pending();
            result = self.serve_script(left, left);
        }
        self.stop_pending();
        self.end_script(result.unwrap_or(Ok(())));
        true
    }
}
