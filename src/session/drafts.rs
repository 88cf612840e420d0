//! A job's best so far, shown on the board as one step that each later offer replaces.

use std::sync::Arc;
use std::time::{Duration, Instant};

use engine::{Job, Player, StepKind};

use super::{Session, Tone};

/// Offers that come faster than this are passed over for later ones.
const INTERVAL: Duration = Duration::from_millis(16);

#[derive(Default)]
pub(super) struct Draft {
    /// The position in the history before the step on show.
    base: Option<usize>,
    not_before: Option<Instant>,
}

impl Session {
    /// The job whose offers are wanted, and the kind of step that they make.
    fn offering(&self) -> Option<(&Arc<Job>, StepKind)> {
        let script = self.script.as_ref().map(|run| (&run.running.job, StepKind::Move));
        self.pending.as_ref().map(|pending| (&pending.running.job, StepKind::Solve)).or(script)
    }

    pub(super) fn draft_due(&self) -> Option<Instant> {
        let has_news = self.offering().is_some_and(|(job, _)| job.has_offer())
            || self.script.as_ref().is_some_and(|run| run.has_printed());
        self.draft.not_before.filter(|_| has_news && !self.is_checking())
    }

    /// `was_checking` leaves a gap after each slow check, in which the channel's files are written.
    pub(super) fn attend_to_draft(&mut self, now: Instant, was_checking: bool) {
        let is_due = self.draft.not_before.is_none_or(|time| time <= now);
        if was_checking || (is_due && (self.show_offer() | self.show_printed())) {
            self.draft.not_before = Some(now + INTERVAL);
        }
    }

    /// False if there was none.
    pub(super) fn show_offer(&mut self) -> bool {
        let offer = self.offering().and_then(|(job, kind)| Some((job.take_offer()?, kind)));
        let Some((notation, kind)) = offer else { return false };
        self.withdraw_draft();
        let Some(play) = &mut self.play else { return false };
        play.stats.assisted = true;
        let base = play.board.position();
        match self.make_moves(Player::Human, kind, vec![notation]) {
            Ok(()) => self.draft.base = Some(base),
            Err(why) => self.tell(Tone::Trouble, &why.to_string()),
        }
        true
    }

    /// Steps back, for a move that is about to take the draft's place.
    pub(super) fn withdraw_draft(&mut self) {
        if let Some((base, play)) = self.draft.base.take().zip(self.play.as_mut()) {
            play.board.go_to(base);
        }
    }

    /// Makes the draft a step like any other. False if none is on show.
    pub(super) fn keep_draft(&mut self) -> bool {
        self.draft.base.take().is_some()
    }
}
