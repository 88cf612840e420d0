//! Showing a job's best so far.

use std::time::{Duration, Instant};

use engine::Player;

use crate::messages::Tone;
use crate::session::Session;

/// Offers that come faster than this are passed over for later ones.
const INTERVAL: Duration = Duration::from_millis(16);

impl Session {
    /// `was_checking` leaves a gap after each slow check, in which the channel's files are written.
    pub(crate) fn attend_to_draft(&mut self, now: Instant, was_checking: bool) {
        let Some((_, draft, ..)) = self.activity.drafting() else { return };
        let is_due = draft.not_before.is_none_or(|time| time <= now);
        if (was_checking || (is_due && (self.show_offer() | self.show_printed())))
            && let Some((_, draft, ..)) = self.activity.drafting()
        {
            draft.not_before = Some(now + INTERVAL);
        }
    }

    /// False if there was none.
    pub(super) fn show_offer(&mut self) -> bool {
        let offer = self.activity.drafting().and_then(|(job, _, kind, by)| Some((job.take_offer()?, kind, by)));
        let Some((notation, kind, by)) = offer else { return false };
        self.withdraw_draft();
        let Some(play) = &mut self.games.play else { return false };
        play.stats.assisted = true;
        let counter = play.board.moves();
        match self.add_steps(by, kind, &[notation]) {
            Ok(()) => {
                self.activity.drafting().into_iter().for_each(|(_, draft, ..)| draft.is_on_show = true);
                // As the person's, so that the window does not wait for a slow check.
                self.board_changed(by, Player::Human, counter);
            }
            Err(why) => self.messages.tell(Tone::Trouble, why),
        }
        true
    }

    /// Takes the draft back, for a move that is about to take its place.
    pub(super) fn withdraw_draft(&mut self) {
        if self.keep_draft() {
            self.games.play.iter_mut().for_each(|play| play.board.retract());
        }
    }

    /// Makes the draft a step like any other. False if none is on show.
    pub(super) fn keep_draft(&mut self) -> bool {
        self.activity.drafting().is_some_and(|(_, draft, ..)| std::mem::take(&mut draft.is_on_show))
    }
}
