//! One game with its clock and its autosave.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use base::error::Fallible;
use engine::{AnyGame, Board, Input, InputContext, PlayStats, Player, Running, Waker};

use crate::store::Slot;
use crate::store::saves::Opened;

/// Long enough to gather a burst of moves into one write, short enough to lose under a second of play.
const AUTOSAVE_DELAY: Duration = Duration::from_millis(400);
const AUTOSAVE_RETRY: Duration = Duration::from_secs(5);

pub(super) struct Play {
    pub puzzle: &'static dyn AnyGame,
    pub board: Box<dyn Board>,
    /// Its time is as of the clock's last start.
    pub stats: PlayStats,
    pub solved: bool,
    /// When the clock was started, if it runs.
    pub clock: Option<Instant>,
    autosave: Option<Autosave>,
}

struct Autosave {
    slot: Arc<Mutex<Slot>>,
    due: Option<Instant>,
    /// The disk is waited for on a thread, so that input never is.
    writing: Option<Running<()>>,
    failing: bool,
}

fn hold(slot: &Mutex<Slot>) -> MutexGuard<'_, Slot> {
    slot.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Play {
    pub fn new(Opened { puzzle, board, mut stats }: Opened) -> Self {
        let solved = board.solved();
        // A board that arrives solved has nothing left to earn.
        stats.counted |= solved;
        Self { puzzle, board, stats, solved, clock: None, autosave: None }
    }

    pub fn kept_in(self, slot: Slot) -> Self {
        let autosave = Autosave { slot: Arc::new(Mutex::new(slot)), due: None, writing: None, failing: false };
        Self { autosave: Some(autosave), ..self }
    }

    pub fn slot(&self) -> Option<MutexGuard<'_, Slot>> {
        self.autosave.as_ref().map(|autosave| hold(&autosave.slot))
    }

    pub fn is_of(&self, puzzle: &dyn AnyGame) -> bool {
        self.puzzle.about().name == puzzle.about().name
    }

    pub fn stats(&self) -> PlayStats {
        let running = self.clock.map(|since| since.elapsed()).unwrap_or_default();
        PlayStats { elapsed: self.stats.elapsed + running, ..self.stats.clone() }
    }

    /// The clock runs only between the first move and the solution, and not while the game is lost.
    pub fn run_clock(&mut self, wanted: bool) {
        if wanted && !self.solved && !self.board.lost() && !self.board.steps().is_empty() {
            self.clock.get_or_insert_with(Instant::now);
        } else if let Some(since) = self.clock.take() {
            self.stats.elapsed += since.elapsed();
            self.touch();
        }
    }

    /// Notes that the autosave is out of date.
    pub fn touch(&mut self) {
        if let Some(autosave) = &mut self.autosave {
            autosave.due.get_or_insert_with(|| Instant::now() + AUTOSAVE_DELAY);
        }
    }

    /// Hands input to the board. What a save keeps of a view can change without a move.
    pub fn input(&mut self, player: Player, input: &Input, context: &mut InputContext) -> bool {
        let before = self.autosave.as_ref().map(|_| self.board.saved_view());
        let used = self.board.input(player, input, context);
        if before.is_some_and(|before| before != self.board.saved_view()) {
            self.touch();
        }
        used
    }

    pub fn autosave_due(&self) -> Option<Instant> {
        self.autosave.as_ref().filter(|autosave| autosave.writing.is_none())?.due
    }

    /// Starts a write if one is due. Returns the first of a run of failures.
    pub fn autosave(&mut self, now: Instant, waker: &Waker) -> Fallible<()> {
        let ended = self.autosave.as_ref().and_then(|autosave| autosave.writing.as_ref()?.wait(Duration::ZERO));
        if let Some(result) = ended {
            return self.note_write(result);
        }
        if self.autosave_due().is_none_or(|due| due > now) {
            return Ok(());
        }
        let game = self.board.transcript(&self.stats());
        let Some(autosave) = &mut self.autosave else { return Ok(()) };
        let slot = Arc::clone(&autosave.slot);
        autosave.due = None;
        match Running::start(Box::new(move |_| hold(&slot).write(&game)), Arc::clone(waker)) {
            Ok(writing) => autosave.writing = Some(writing),
            Err(why) => return self.note_write(Err(why)),
        }
        Ok(())
    }

    fn note_write(&mut self, result: Fallible<()>) -> Fallible<()> {
        let Some(autosave) = &mut self.autosave else { return Ok(()) };
        autosave.writing = None;
        if result.is_err() {
            autosave.due = Some(Instant::now() + AUTOSAVE_RETRY);
        }
        if std::mem::replace(&mut autosave.failing, result.is_err()) { Ok(()) } else { result }
    }

    /// Stops the clock and brings the autosave up to date. A `displaced` game with nothing done is not worth a file.
    pub fn put_away(&mut self, displaced: bool) -> Fallible<()> {
        self.run_clock(false);
        let Some(autosave) = &mut self.autosave else { return Ok(()) };
        let failed =
            autosave.writing.take().and_then(|writing| writing.wait(AUTOSAVE_RETRY)).is_some_and(|r| r.is_err());
        let behind = autosave.due.take().is_some() || failed;
        if displaced && self.board.steps().is_empty() && self.board.saved_view().is_none() {
            hold(&autosave.slot).clear();
        } else if behind {
            hold(&autosave.slot).write(&self.board.transcript(&self.stats))?;
        }
        Ok(())
    }
}
