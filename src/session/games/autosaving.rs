//! Keeping one game's autosave up to date. A write that fails is tried again until it succeeds.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use base::error::{Fallible, error};
use engine::{Board, Job, PlayStats, Running, Waker, Work};

use crate::store::{self, Autosave, Autosaves, Stamp, Summary};

/// Long enough to gather a burst of moves into one write, short enough to lose under a second of play.
const DELAY: Duration = Duration::from_millis(400);
pub const RETRY: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, PartialEq)]
pub enum Use {
    InPlay,
    PutAway,
    /// It was replaced before anything was done in it, so it is not worth a file.
    Discarded,
}

/// What a file holds.
#[derive(Default)]
struct Contents {
    /// The number of the last step.
    steps: usize,
    /// Nothing if the board itself has changed, so that no entry can follow.
    id: Option<String>,
    view: Option<String>,
}

pub struct Autosaving {
    autosaves: Autosaves,
    file: Arc<Mutex<Autosave>>,
    stored: Contents,
    pub usage: Use,
    due: Option<Instant>,
    /// The disk is waited for on a thread, so that input never is.
    writing: Option<(Running<()>, Contents)>,
    failing: bool,
}

fn hold(file: &Mutex<Autosave>) -> MutexGuard<'_, Autosave> {
    file.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Autosaving {
    /// The file must hold that board, or be unwritten.
    pub fn new(autosaves: Autosaves, file: Autosave, board: &dyn Board) -> Self {
        let stored =
            Contents { steps: board.history().tree().newest(), id: Some(board.id()), view: board.saved_view() };
        let file = Arc::new(Mutex::new(file));
        Self { autosaves, file, stored, usage: Use::InPlay, due: None, writing: None, failing: false }
    }

    /// Notes that the file is out of date.
    pub fn touch(&mut self) {
        self.due.get_or_insert_with(|| Instant::now() + DELAY);
    }

    pub fn board_replaced(&mut self) {
        self.stored.id = None;
        self.writing.iter_mut().for_each(|(_, contents)| contents.id = None);
    }

    pub fn put_away(&mut self, usage: Use) {
        self.usage = usage;
        let is_unwritten = !self.is_writing() && hold(&self.file).is_unwritten();
        self.due = (usage == Use::PutAway || !is_unwritten).then(Instant::now);
    }

    pub fn is_writing(&self) -> bool {
        self.writing.is_some()
    }

    pub fn due(&self) -> Option<Instant> {
        self.due.filter(|_| !self.is_writing())
    }

    /// Whether the file holds all of a game that is put away.
    pub fn is_stored(&self) -> bool {
        self.usage == Use::PutAway && self.due.is_none() && !self.is_writing()
    }

    /// The file's key, which changes if its name was taken from it. Not to be asked during a write.
    pub fn key(&self) -> Stamp {
        hold(&self.file).key
    }

    /// Starts a write. Without a waker it is made at once. Returns its result if it has ended.
    pub fn write(
        &mut self,
        board: &mut dyn Board,
        stats: &PlayStats,
        summary: Summary,
        waker: Option<&Waker>,
    ) -> Option<Fallible<()>> {
        self.due = None;
        self.stored.steps = self.stored.steps.min(board.history_mut().take_unchanged());
        let (steps, id) = (board.history().tree().newest(), Some(summary.id.clone()));
        let contents = Contents { steps, id, view: board.saved_view() };
        let work = self.work(board, stats, summary, &contents);
        let result = match waker {
            Some(waker) => match Running::start(work, Arc::clone(waker)) {
                Ok(running) => return self.writing.replace((running, contents)).and(None),
                Err(why) => Err(why),
            },
            None => work(&Job::default()),
        };
        Some(self.note(result, contents))
    }

    fn work(&self, board: &dyn Board, stats: &PlayStats, mut summary: Summary, contents: &Contents) -> Work<()> {
        let (file, autosaves) = (Arc::clone(&self.file), self.autosaves.clone());
        if self.usage == Use::Discarded {
            return Box::new(move |_| {
                let _ = hold(&file).remove();
                Ok(())
            });
        }
        let is_tidied = self.usage == Use::PutAway && hold(&file).is_small();
        if contents.id == self.stored.id && !is_tidied && hold(&file).is_intact() {
            let view = (contents.view != self.stored.view).then(|| contents.view.as_deref().unwrap_or_default());
            let entry = store::entry(board.history(), self.stored.steps, stats, view, &summary);
            if hold(&file).has_room_for(entry.len()) {
                return Box::new(move |_| hold(&file).append(&entry));
            }
        }
        let game = board.transcript(stats);
        Box::new(move |_| {
            let mut file = hold(&file);
            if file.is_unwritten() {
                summary.played = store::despite_clock(summary.played, autosaves.prune());
            }
            file.write(&game, &summary)
        })
    }

    /// Removes the file. A write that is under way would bring it back, so that must end first.
    pub fn delete(&mut self) -> Fallible<()> {
        self.collect(DELAY);
        if self.is_writing() {
            Err(error!("that game is still being saved; try again"))
        } else {
            hold(&self.file).remove()
        }
    }

    /// The result of the write that is under way, if it ends within `patience`.
    pub fn collect(&mut self, patience: Duration) -> Option<Fallible<()>> {
        let result = self.writing.as_ref()?.0.wait(patience)?;
        let (_, contents) = self.writing.take()?;
        Some(self.note(result, contents))
    }

    fn note(&mut self, result: Fallible<()>, contents: Contents) -> Fallible<()> {
        match result {
            Ok(()) => self.stored = contents,
            Err(_) => self.due = Some(Instant::now() + RETRY),
        }
        result
    }

    /// Whether this is the first of a run of failures.
    pub fn begins_failing(&mut self, failed: bool) -> bool {
        !std::mem::replace(&mut self.failing, failed) && failed
    }
}
