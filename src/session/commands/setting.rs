//! `set`, and taking back a value that is no move by itself, such as one peg of a guess.

use base::error::Fallible;
use engine::{Author, StepKind, TargetId};

use crate::command::Command;
use crate::outcome::{Answer, Outcome};
use crate::session::Session;

impl Session {
    pub(super) fn set(&mut self, by: Author, name: &str, value: &str) -> Answer {
        let target = self.target(by, name)?.name;
        let Some(old) = self.set_draft(by, &target, value)? else {
            let moves = self.games.playing()?.board.moves_to_set(&target, value)?;
            return self.play_moves(by, StepKind::Move, moves);
        };
        let is_change = old != value;
        if is_change {
            let drafts = &mut self.games.playing()?.drafts;
            drafts.undone.clear();
            drafts.done.push((target, old));
        }
        Ok(Outcome::of(is_change))
    }

    /// Gives the value that the target held. Nothing if its value is a move.
    fn set_draft(&mut self, by: Author, target: &TargetId, value: &str) -> Fallible<Option<String>> {
        let play = self.games.playing()?;
        let old = play.board.set_draft(by.player(), target, value).transpose()?;
        if old.as_ref().is_some_and(|old| old != value) {
            play.worked_on(by);
            play.stats.assisted |= by != Author::Human;
            self.companion.serial += 1;
            self.viewport.is_stale = true;
        }
        Ok(old)
    }

    pub(super) fn retraces_draft(&self, command: &Command) -> bool {
        self.games.play.as_ref().is_some_and(|play| match command {
            Command::Undo => !play.drafts.done.is_empty(),
            Command::Redo => !play.drafts.undone.is_empty(),
            _ => false,
        })
    }

    /// Undoes or redoes such a `set`. False if there is none since the last move.
    pub(super) fn retrace_draft(&mut self, by: Author, is_undo: bool) -> Fallible<bool> {
        let Some((target, value)) = self.games.playing()?.drafts.for_command(is_undo).pop() else { return Ok(false) };
        let old = self.set_draft(by, &target, &value)?;
        self.games.playing()?.drafts.for_command(!is_undo).extend(old.map(|old| (target, old)));
        self.companion.log_human(by, || if is_undo { "undo" } else { "redo" }.to_owned());
        Ok(true)
    }
}
