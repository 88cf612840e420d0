//! What the store knows of a kept game without opening it.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{SystemTime, UNIX_EPOCH};

use base::error::{Fallible, error};

/// A moment in the store's own order: nanoseconds since 1970, but later than any that this run has made or read.
pub type Stamp = u64;

static LATEST: AtomicU64 = AtomicU64::new(0);

pub fn stamp_of(time: SystemTime) -> Stamp {
    time.duration_since(UNIX_EPOCH).unwrap_or_default().as_nanos() as Stamp
}

pub fn next_stamp() -> Stamp {
    LATEST.fetch_max(stamp_of(SystemTime::now()), Ordering::Relaxed);
    LATEST.fetch_add(1, Ordering::Relaxed) + 1
}

/// `played`, unless the store's `latest` shows that the clock has been set back since; then a stamp after that.
pub fn despite_clock(played: Stamp, latest: Stamp) -> Stamp {
    if (played..latest).contains(&stamp_of(SystemTime::now())) { next_stamp() } else { played }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Summary {
    /// When it began, which names it.
    pub key: Stamp,
    pub id: String,
    pub played: Stamp,
    /// The game that it took the place of.
    pub before: Option<Stamp>,
    /// For a level of the user's own, the fingerprint of its file's path; 0 if that is not known.
    pub source: Option<u64>,
    pub moves: usize,
    pub solved: bool,
    /// Nothing has been done in it.
    pub blank: bool,
    /// The person has made a step, set a checkpoint or typed in it.
    pub persons: bool,
    /// It is solved, and the person did that last. A companion cannot make the person's game a finished one.
    pub finished: bool,
}

impl Summary {
    /// All but the key and the ID, as in `played=17 moves=3 persons`.
    pub fn text(&self) -> String {
        let moves = Some(self.moves as u64);
        let numbers =
            [("played", Some(self.played)), ("before", self.before), ("source", self.source), ("moves", moves)];
        let flags =
            [("solved", self.solved), ("blank", self.blank), ("persons", self.persons), ("finished", self.finished)];
        let numbers = numbers.into_iter().filter_map(|(name, number)| Some(format!("{name}={}", number?)));
        let flags = flags.into_iter().filter(|(_, holds)| *holds).map(|(name, _)| name.to_owned());
        numbers.chain(flags).collect::<Vec<_>>().join(" ")
    }

    pub fn parse(key: Stamp, id: &str, text: &str) -> Option<Self> {
        let flag = |name: &str| text.split(' ').any(|word| word == name);
        let number = |name: &str| text.split(' ').find_map(|word| word.strip_prefix(name)?.parse::<u64>().ok());
        let played = number("played=").filter(|&played| played < Stamp::MAX / 2)?;
        LATEST.fetch_max(played, Ordering::Relaxed);
        Some(Self {
            key,
            id: id.to_owned(),
            played,
            before: number("before="),
            source: number("source="),
            moves: number("moves=")? as usize,
            solved: flag("solved"),
            blank: flag("blank"),
            persons: flag("persons"),
            finished: flag("finished"),
        })
    }

    /// Nobody is to delete moves that they were not shown.
    pub(crate) fn check_is_not_behind(&self, now: &Self) -> Fallible<()> {
        if now.played > self.played { Err(error!("that game has been played since it was listed")) } else { Ok(()) }
    }

    /// Whether it is an unfinished game of the person's, which nothing may drop.
    pub fn must_be_kept(&self) -> bool {
        self.persons && !self.finished
    }
}
