//! Finding out whether the board is solved, without keeping the person waiting where that is slow.

use std::time::Duration;

use engine::Running;

use super::Session;

/// A slow check that ends within this is never seen to be outstanding.
const BLINK: Duration = Duration::from_millis(1);

impl Session {
    /// Whether the board was solved when it was last judged.
    pub fn is_solved(&self) -> bool {
        self.play.as_ref().is_some_and(|play| play.solved)
    }

    /// The broken rules, or during a slow check those that were last asked for.
    pub fn errors(&self) -> Vec<String> {
        if !self.is_checking() {
            self.last_errors.replace(self.board().map(|board| board.report().errors).unwrap_or_default());
        }
        self.last_errors.borrow().clone()
    }

    /// While this holds, the board's text and status would have to wait.
    pub fn is_checking(&self) -> bool {
        self.slow_check.is_some()
    }

    /// Only one slow check runs at a time. When it ends, the next skips to the latest position.
    pub(super) fn judge_soon(&mut self) {
        if self.is_checking() {
            return;
        }
        if let Some((waker, work)) = self.waker.clone().and_then(|waker| Some((waker, self.board()?.slow_check()?))) {
            let work = Box::new(|_: &_| {
                work();
                Ok(())
            });
            self.slow_check = Running::start(work, waker).ok().filter(|running| running.wait(BLINK).is_none());
        }
        if !self.is_checking() {
            self.judge();
        }
    }

    pub(super) fn collect_slow_check(&mut self) {
        if self.slow_check.take_if(|running| running.wait(Duration::ZERO).is_some()).is_some() {
            self.judge_soon();
        }
    }

    pub(super) fn finish_slow_check(&mut self) {
        if self.is_checking() {
            self.judge();
        }
    }

    pub(super) fn judge(&mut self) {
        self.slow_check = None;
        let Some(play) = &mut self.play else { return };
        self.stale = true;
        let solved = play.board.judge();
        if std::mem::replace(&mut play.solved, solved) == solved {
            return;
        }
        play.run_clock(play.clock.is_some());
        play.touch();
        self.messages.message = None;
        if solved {
            self.celebrate();
        }
    }
}
