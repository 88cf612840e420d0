//! The game in play: the command language, who moved, and what changed.
//!
//! A click, a key, a channel line and a batch line all become a `Command`, and `Session::apply` alone acts on it.
//!
//! This library offers no Rust API: anything here may change.

mod apply;
pub mod channel;
mod command;
mod documents;
mod drafts;
mod fitting;
mod handling;
mod jobs;
mod judging;
mod keys;
mod messages;
mod naming;
mod picture;
mod play;
mod playback;
mod pregenerated;
mod records;
mod saving;
pub mod script;
mod scripting;
pub mod store;
mod switching;

use std::cell::RefCell;
use std::path::PathBuf;
use std::time::Instant;

pub use command::{Command, LONGEST_LINE, interrupts, verbs};
pub use documents::Document;
pub use fitting::Room;
pub use keys::{Shortcut, shortcut, shortcuts};
pub use messages::{Message, Tone, WELCOME};
pub use naming::{find_puzzle, linked_puzzle};
pub use picture::sample_picture;
pub use records::{clock_text, score_text};

use base::config::{Resources, Scope, Settings};
use base::error::{Error, Fallible, error};
use base::words::shortened;
use engine::{About, AnyGame, Board, PlayStats, Player, Running, Waker};
use paint::Theme;

use self::drafts::Draft;
use self::jobs::Pending;
use self::messages::Messages;
use self::play::Play;
use self::playback::Playback;
use self::pregenerated::Pregenerated;
use self::scripting::Run;
use crate::store::{Records, Store};

/// What became of a command that was not refused.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Done,
    NoChange,
    /// Whoever sent it is to be given that text.
    Show(Document),
}

/// What a game wants of the clipboard, which only a window has.
#[derive(Clone, Debug, PartialEq)]
pub enum Clip {
    Copy(String),
    Paste,
}

/// A line of the log.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub serial: u64,
    pub player: Player,
    /// A script plays as the companion does, but is named in the log.
    pub by_script: bool,
    pub command: String,
    pub result: Fallible<Outcome>,
}

/// The commands still covered by an `expect`, and why they are refused if it failed.
#[derive(Default)]
struct Guard {
    left: usize,
    refusal: Option<Error>,
}

pub struct Session {
    puzzles: &'static [&'static dyn AnyGame],
    resources: Resources,
    settings: Settings,
    theme: Theme,
    /// Without one, nothing is read or kept between runs.
    store: Option<Store>,
    records: Records,
    /// The records of the old program's score file.
    inherited: Records,

    /// None while the chooser shows.
    play: Option<Play>,
    /// Games that undo can bring back, the latest last.
    earlier: Vec<Play>,
    /// Games that redo can bring back, each with the position from which it does.
    later: Vec<(usize, Play)>,

    /// Without a window, tiles have their preferred size.
    room: Option<Room>,
    tile: i32,
    serial: u64,
    /// Rises when another board comes onto the table.
    deals: u64,
    messages: Messages,
    sync: String,
    guard: Guard,
    pending: Option<Pending>,
    pregenerated: Option<Pregenerated>,
    /// The deal that `pregenerated` was last seen to for.
    pregenerated_for: u64,
    playback: Option<Playback>,
    /// The pace of a playback, if the keys have changed it.
    chosen_pace: Option<f32>,
    script: Option<Run>,
    printed: Vec<String>,
    draft: Draft,
    next_beat: Option<Instant>,
    slow_check: Option<Running<()>>,
    last_errors: RefCell<Vec<String>>,
    /// Without one, jobs run at once on the caller's thread.
    waker: Option<Waker>,
    /// The only folder whose files the companion may name.
    confinement: Option<PathBuf>,
    /// The file that the person last opened or saved.
    last_file: Option<PathBuf>,
    journal: Vec<Entry>,
    clip: Option<Clip>,
    /// Something that shows may have changed since `take_stale`.
    stale: bool,
    quitting: bool,
}

impl Session {
    pub fn new(puzzles: &'static [&'static dyn AnyGame], resources: Resources, store: Option<Store>) -> Self {
        let settings = resources.settings(&Scope::CHOOSER);
        Self {
            puzzles,
            resources,
            theme: Theme::from_settings(&settings),
            settings,
            store,
            records: Records::default(),
            inherited: Records::default(),
            play: None,
            earlier: Vec::new(),
            later: Vec::new(),
            room: None,
            tile: 1,
            serial: 0,
            deals: 0,
            messages: Messages::default(),
            sync: String::new(),
            guard: Guard::default(),
            pending: None,
            pregenerated: None,
            pregenerated_for: 0,
            playback: None,
            chosen_pace: None,
            script: None,
            printed: Vec::new(),
            draft: Draft::default(),
            next_beat: None,
            slow_check: None,
            last_errors: RefCell::default(),
            waker: None,
            confinement: None,
            last_file: None,
            journal: Vec::new(),
            clip: None,
            stale: true,
            quitting: false,
        }
    }

    /// From now on jobs and autosaves run on threads, and `waker` is called when one ends.
    pub fn work_in_background(&mut self, waker: Waker) {
        self.waker = Some(waker);
    }

    pub fn confine_files(&mut self, folder: PathBuf) {
        self.confinement = Some(folder);
    }

    pub fn channel_folder(&self) -> Option<&std::path::Path> {
        self.confinement.as_deref()
    }

    /// A line from the companion. Its answer goes to the journal, once any job that it starts has ended.
    pub fn submit(&mut self, line: &str) {
        let result = self.apply_guarded(Command::parse(line));
        let line = if line.len() > LONGEST_LINE { shortened(line, 60) } else { line.to_owned() };
        let script = self.script.as_mut().map(|run| (run.player, &mut run.line));
        match script.or(self.pending.as_mut().map(|pending| (pending.player, &mut pending.line))) {
            Some((Player::Companion, unanswered @ None)) => *unanswered = Some(line),
            _ => self.log(Player::Companion, line, result),
        }
    }

    fn apply_guarded(&mut self, command: Fallible<Command>) -> Fallible<Outcome> {
        let guarded = self.guard.left > 0;
        self.guard.left = self.guard.left.saturating_sub(1);
        match self.guard.refusal.clone().filter(|_| guarded) {
            Some(why) => Err(why),
            None => self.apply(Player::Companion, command?),
        }
    }

    /// Something that the person did. A refusal shows in the panel.
    pub fn act(&mut self, command: Command) -> Outcome {
        self.try_to(command).unwrap_or_else(|why| {
            self.tell(Tone::Trouble, &why.to_string());
            Outcome::Done
        })
    }

    /// As `act`, for a caller with its own place to show a refusal.
    pub fn try_to(&mut self, command: Command) -> Fallible<Outcome> {
        self.apply(Player::Human, command)
    }

    pub fn log(&mut self, player: Player, command: String, result: Fallible<Outcome>) {
        self.journal.push(Entry { serial: self.serial, player, by_script: false, command, result });
    }

    pub fn take_journal(&mut self) -> std::vec::Drain<'_, Entry> {
        self.journal.drain(..)
    }

    pub fn take_stale(&mut self) -> bool {
        std::mem::take(&mut self.stale)
    }

    /// Does whatever has fallen due: the end of a job, an autosave, the fading of a mark.
    pub fn attend_to(&mut self, now: Instant) {
        let was_checking = self.is_checking();
        self.collect_slow_check();
        self.collect_job(std::time::Duration::ZERO);
        self.attend_to_script();
        self.attend_to_draft(now, was_checking);
        self.attend_to_playback(now);
        if self.room.is_some() && std::mem::replace(&mut self.pregenerated_for, self.deals) != self.deals {
            self.pregenerate();
        }
        self.autosave(now);
        self.keep_time(now);
        self.stale |= self.messages.fade(now);
    }

    /// When `attend_to` next has something to do, apart from jobs, which wake the loop themselves.
    pub fn deadline(&self) -> Option<Instant> {
        let autosave = self.play.as_ref().and_then(Play::autosave_due);
        [autosave, self.messages.fades_at(), self.draft_due(), self.playback_due(), self.next_beat]
            .into_iter()
            .flatten()
            .min()
    }

    /// Whether the companion's next line belongs to an `expect`, and must follow without a gap.
    pub fn is_guarding(&self) -> bool {
        self.guard.left > 0
    }

    pub fn is_quitting(&self) -> bool {
        self.quitting
    }

    pub fn puzzles(&self) -> &'static [&'static dyn AnyGame] {
        self.puzzles
    }

    pub fn puzzle(&self) -> Option<&'static dyn AnyGame> {
        self.play.as_ref().map(|play| play.puzzle)
    }

    pub fn about(&self) -> Option<&'static About> {
        self.puzzle().map(AnyGame::about)
    }

    pub fn board(&self) -> Option<&dyn Board> {
        self.play.as_ref().map(|play| &*play.board)
    }

    pub fn stats(&self) -> Option<PlayStats> {
        self.play.as_ref().map(Play::stats)
    }

    fn playing(&mut self) -> Fallible<&mut Play> {
        self.play.as_mut().ok_or_else(|| error!("no puzzle is open; choose one with game NAME"))
    }

    pub fn store(&self) -> Option<&Store> {
        self.store.as_ref()
    }

    pub fn serial(&self) -> u64 {
        self.serial
    }

    pub fn deals(&self) -> u64 {
        self.deals
    }

    pub fn resources(&self) -> &Resources {
        &self.resources
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn theme(&self) -> &Theme {
        &self.theme
    }

    /// Reads the resource files again, and returns what is wrong with them.
    pub fn reread_resources(&mut self) -> Vec<String> {
        self.resources.reread();
        self.resolve_settings();
        self.fit();
        self.resource_warnings()
    }

    pub fn resource_warnings(&self) -> Vec<String> {
        self.resources.warnings_for(self.puzzles.iter().map(|puzzle| puzzle.about().scope()))
    }

    fn resolve_settings(&mut self) {
        self.settings = self.resources.settings(&self.about().map_or(Scope::CHOOSER, About::scope));
        self.theme = Theme::from_settings(&self.settings);
        self.stale = true;
    }
}
