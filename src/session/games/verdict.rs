//! Waiting for a game's slow check of whether it is solved, without keeping the person waiting.

use std::cell::{Cell, RefCell};
use std::time::Duration;

use engine::{Board, Job, Running, Text, Waker};

/// A check that ends within this is never seen to be outstanding.
const BLINK: Duration = Duration::from_millis(1);

#[derive(Default)]
pub struct Verdict {
    running: Option<Running<()>>,
    last_broken: RefCell<Vec<Text>>,
    /// The serial at which those were listed. A frame asks several times, and a large board is slow to ask.
    listed_at: Cell<Option<u64>>,
}

impl Verdict {
    pub fn is_awaited(&self) -> bool {
        self.running.is_some()
    }

    /// During a check, those that were last asked for.
    pub fn broken_rules(&self, board: Option<&dyn Board>, serial: u64) -> Vec<Text> {
        if !self.is_awaited() && self.listed_at.replace(Some(serial)) != Some(serial) {
            self.last_broken.replace(board.map(|board| board.report().errors).unwrap_or_default());
        }
        self.last_broken.borrow().clone()
    }

    /// Only one check runs at a time. When it ends, the next skips to the latest position.
    pub fn ask(&mut self, board: &dyn Board, waker: &Waker) {
        if let Some(check) = (!self.is_awaited()).then(|| board.slow_check()).flatten() {
            let work = Box::new(|_: &Job| {
                check();
                Ok(())
            });
            self.running = Running::start(work, waker.clone()).ok().filter(|running| running.wait(BLINK).is_none());
        }
    }

    pub fn has_just_come(&mut self) -> bool {
        self.running.take_if(|running| running.wait(Duration::ZERO).is_some()).is_some()
    }

    pub fn give_up(&mut self) {
        self.running = None;
        self.listed_at.set(None);
    }
}
