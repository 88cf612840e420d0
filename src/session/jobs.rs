//! The one job that may own the board, and what is done with its result.

use std::time::{Duration, Instant};

use base::error::{Fallible, error};
use engine::{Hint, Job, Player, Running, Solution, StepKind};

use super::play::Play;
use super::{Outcome, Session, Tone};

/// Most jobs end within this, and then never show as jobs at all.
pub(super) const MOMENT: Duration = Duration::from_millis(12);

pub(super) enum JobResult {
    /// With the words to show once it is on the table.
    Game(Box<Play>, Option<String>),
    /// The same from a user's file, unless a game was begun on that very level before.
    Level(Box<Play>, String),
    Solution(Solution),
    /// And whether to make it.
    Hint(Hint, bool),
    Moves(Vec<String>),
}

pub(super) struct Pending {
    pub name: &'static str,
    pub player: Player,
    /// The companion's line that started it, to be answered when it ends.
    pub line: Option<String>,
    began: Instant,
    pub running: Running<JobResult>,
}

impl Session {
    /// The running job's name, when it began, and how much of it is done if it knows.
    pub fn job(&self) -> Option<(&'static str, Instant, Option<f32>)> {
        let script = self.script.as_ref().map(|run| ("running a script", run.began, None));
        script.or(self.pending.as_ref().map(|pending| (pending.name, pending.began, pending.running.job.share_done())))
    }

    /// The name of the job that keeps the command in hand from changing the board.
    pub(super) fn owner(&self) -> Option<&'static str> {
        let is_let_in = self.pending.is_none() && self.script.as_ref().is_some_and(|run| run.is_speaking);
        self.job().filter(|_| !is_let_in).map(|(name, ..)| name)
    }

    pub(super) fn start_job(
        &mut self,
        player: Player,
        name: &'static str,
        work: impl FnOnce(&Job) -> Fallible<JobResult> + Send + 'static,
    ) -> Fallible<Outcome> {
        let Some(waker) = self.waker.clone() else { return self.reap(player, work(&Job::default())?) };
        self.await_job(player, name, Running::start(Box::new(work), waker)?)
    }

    pub(super) fn await_job(
        &mut self,
        player: Player,
        name: &'static str,
        running: Running<JobResult>,
    ) -> Fallible<Outcome> {
        if let Some(result) = running.wait(MOMENT) {
            return self.reap(player, result?);
        }
        self.pending = Some(Pending { name, player, line: None, began: Instant::now(), running });
        Ok(Outcome::Done)
    }

    pub(super) fn collect_job(&mut self, patience: Duration) {
        if let Some(result) = self.pending.as_ref().and_then(|pending| pending.running.wait(patience)) {
            self.end_job(result);
        }
    }

    /// False if there was no job. One that keeps its best so far gets a moment to hand that over.
    pub fn stop_job(&mut self) -> bool {
        self.stop_script() || self.stop_pending()
    }

    pub(super) fn stop_pending(&mut self) -> bool {
        let Some(pending) = &self.pending else { return false };
        pending.running.job.stop();
        let result = pending.running.wait(5 * MOMENT);
        self.end_job(result.unwrap_or_else(|| Err(error!("stopped before it was done"))));
        true
    }

    fn end_job(&mut self, result: Fallible<JobResult>) {
        if result.is_ok() {
            self.withdraw_draft();
        } else {
            self.show_offer();
        }
        let Some(Pending { player, line, .. }) = self.pending.take() else { return };
        self.stale = true;
        let deals = self.deals;
        let result = if self.keep_draft() { Ok(Outcome::Done) } else { result.and_then(|got| self.reap(player, got)) };
        match (line, result) {
            (Some(line), result) if self.runs_script() => self.answer_script(line, result, deals),
            (Some(line), result) => self.log(player, line, result),
            (None, Err(why)) => self.tell(Tone::Trouble, &why.to_string()),
            (None, Ok(_)) => {}
        }
    }

    fn reap(&mut self, player: Player, result: JobResult) -> Fallible<Outcome> {
        let remark = match result {
            JobResult::Game(play, remark) => {
                self.deal(player, *play);
                remark
            }
            JobResult::Level(play, remark) => {
                let play = self.kept_level(play.puzzle, &play.board.key()).unwrap_or(*play);
                self.deal(player, play);
                Some(remark)
            }
            JobResult::Solution(Solution { notation, remark })
                if self.puzzle().is_some_and(|it| it.pace().is_some()) =>
            {
                self.play_solution(player, &notation)?;
                remark
            }
            JobResult::Solution(Solution { notation, remark }) => {
                self.play_moves(player, StepKind::Solve, vec![notation])?;
                remark
            }
            JobResult::Hint(hint, apply) => return self.show_hint(player, hint, apply),
            JobResult::Moves(moves) => return self.play_moves(player, StepKind::Move, moves),
        };
        if let Some(words) = remark {
            self.tell(Tone::Plain, &words);
        }
        Ok(Outcome::Done)
    }
}
