//! One game with its clock and its autosave.

use std::time::{Duration, Instant};

use base::error::Fallible;
use engine::{AnyGame, Author, Board, Input, InputContext, PlayStats, Player, Waker};

use super::autosaving::{Autosaving, Use};
use crate::store::saves::Opened;
use crate::store::{Stamp, Store, Summary, next_stamp};

/// For each change of the board's draft since the last move: its author, and the draft that takes it back.
#[derive(Default)]
pub struct Drafts {
    pub done: Vec<(Author, String)>,
    pub undone: Vec<(Author, String)>,
}

pub struct Play {
    pub puzzle: &'static dyn AnyGame,
    pub board: Box<dyn Board>,
    /// Its time is as of the clock's last start.
    pub stats: PlayStats,
    pub solved: bool,
    /// When the clock was started, if it runs.
    pub clock: Option<Instant>,
    pub is_paused: bool,
    /// Only what the board cannot tell is kept up to date here; `summary` adds the rest.
    pub known: Summary,
    /// The game that it took the place of, if that was blank and so is only in memory.
    pub blank_before: Option<Stamp>,
    pub autosaving: Option<Autosaving>,
    pub drafts: Drafts,
}

impl Play {
    pub fn new(opened: Opened) -> Self {
        let (known, Opened { puzzle, board, mut stats }) = (opened.summary(), opened);
        // A board that arrives solved has nothing left to earn.
        stats.counted |= known.solved;
        Self {
            puzzle,
            board,
            stats,
            solved: known.solved,
            clock: None,
            is_paused: false,
            known,
            blank_before: None,
            autosaving: None,
            drafts: Drafts::default(),
        }
    }

    pub fn is_of(&self, puzzle: &dyn AnyGame) -> bool {
        self.puzzle.about().name == puzzle.about().name
    }

    pub fn is_blank(&self) -> bool {
        self.board.history().tree().newest() == 0 && self.board.saved_view().is_none()
    }

    pub fn summary(&self) -> Summary {
        let (id, moves, solved, blank) = (self.board.id(), self.board.moves(), self.solved, self.is_blank());
        let (persons, finished) = (self.known.persons && !blank, self.known.finished && solved);
        Summary { id, moves, solved, blank, persons, finished, ..self.known.clone() }
    }

    pub fn stats(&self) -> PlayStats {
        let running = self.clock.map(|since| since.elapsed()).unwrap_or_default();
        PlayStats { elapsed: self.stats.elapsed + running, ..self.stats.clone() }
    }

    /// The clock runs only between the first move and the solution, and not while the game is lost or paused.
    pub fn run_clock(&mut self, wanted: bool) {
        if wanted && !self.is_paused && !self.solved && !self.board.lost() && self.board.history().length() > 0 {
            self.clock.get_or_insert_with(Instant::now);
        } else if let Some(since) = self.clock.take() {
            self.stats.elapsed += since.elapsed();
            self.touch();
        }
    }

    /// Notes that the autosave is out of date.
    pub fn touch(&mut self) {
        self.autosaving.iter_mut().for_each(Autosaving::touch);
    }

    /// It becomes the game that was played last.
    pub fn played(&mut self) {
        if let Some(autosaving) = &mut self.autosaving {
            self.known.played = next_stamp();
            autosaving.touch();
        }
    }

    /// Notes who has added to the game.
    pub fn worked_on(&mut self, by: Author) {
        self.known.persons |= by == Author::Human;
        self.played();
    }

    /// For the same game on an edited file of levels.
    pub fn replace_board(&mut self, board: Box<dyn Board>) {
        (self.solved, self.board) = (board.solved(), board);
        self.autosaving.iter_mut().for_each(Autosaving::board_replaced);
    }

    /// Hands input to the board. What a save keeps of a view can change without a move.
    pub fn input(&mut self, by: Author, input: &Input, context: &mut InputContext) -> bool {
        let is_watched = self.autosaving.is_some() || by.player() == Player::Human;
        let before = is_watched.then(|| self.board.saved_view());
        let used = self.board.input(by.player(), input, context);
        if before.is_some_and(|before| before != self.board.saved_view()) {
            self.worked_on(by);
        }
        used
    }

    pub fn come_into_play(&mut self, store: Option<&Store>) {
        if self.known.key == 0 {
            self.known.key = next_stamp();
            let autosaves = store.map(|store| store.autosaves(self.puzzle));
            self.autosaving =
                autosaves.map(|all| Autosaving::new(all.clone(), all.new_file(&self.known), &*self.board));
        }
        self.autosaving.iter_mut().for_each(|autosaving| autosaving.usage = Use::InPlay);
        self.known.played = next_stamp();
        self.touch();
    }

    /// Undo at its start is to bring back the game that it has replaced.
    pub fn follow(&mut self, replaced: &Play) {
        self.blank_before = replaced.is_blank().then_some(replaced.known.key);
        self.known.before = if replaced.is_blank() { replaced.known.before } else { Some(replaced.known.key) };
    }

    pub fn is_worth_a_file(&self) -> bool {
        self.autosaving.as_ref().is_some_and(|autosaving| autosaving.usage != Use::Discarded)
    }

    pub fn put_away(&mut self, is_replaced: bool) {
        self.run_clock(false);
        self.is_paused = false;
        let usage = if is_replaced && self.is_blank() { Use::Discarded } else { Use::PutAway };
        self.autosaving.iter_mut().for_each(|autosaving| autosaving.put_away(usage));
    }

    pub fn autosave_due(&self) -> Option<Instant> {
        self.autosaving.as_ref()?.due()
    }

    /// See `Autosaving::write`.
    pub fn autosave(&mut self, waker: Option<&Waker>) -> Option<Fallible<()>> {
        let (stats, summary) = (self.stats(), self.summary());
        let result = self.autosaving.as_mut()?.write(&mut *self.board, &stats, summary, waker)?;
        self.follow_file(result)
    }

    /// See `Autosaving::collect`.
    pub fn collect_autosave(&mut self, patience: Duration) -> Option<Fallible<()>> {
        let result = self.autosaving.as_mut()?.collect(patience)?;
        self.follow_file(result)
    }

    fn follow_file(&mut self, result: Fallible<()>) -> Option<Fallible<()>> {
        self.known.key = self.autosaving.as_ref()?.key();
        Some(result)
    }
}
