//! `set`, and the draft of a move that is put together first, such as the open row of Guess.

use base::error::Fallible;
use engine::{Author, StepKind};

use crate::command::Command;
use crate::outcome::{Answer, Outcome};
use crate::session::Session;

impl Session {
    pub(super) fn set(&mut self, by: Author, name: &str, value: &str) -> Answer {
        let target = self.target(by, name)?.name;
        let board = &self.games.playing()?.board;
        if let Some((old, new)) = board.draft(by.player()).zip(board.draft_with(&target, value)) {
            return self.change_draft(by, old, new?, true);
        }
        let moves = board.moves_to_set(&target, value)?;
        self.play_moves(by, StepKind::Move, moves)
    }

    /// Unless it `can_be_undone`, undo goes back a whole move, as in the original.
    pub(super) fn change_draft(&mut self, by: Author, old: String, new: String, can_be_undone: bool) -> Answer {
        if old == new {
            return Ok(Outcome::NoChange);
        }
        let drafts = &mut self.games.playing()?.drafts;
        drafts.undone.clear();
        if can_be_undone {
            drafts.done.push((by, old))
        } else {
            drafts.done.clear()
        }
        self.show_draft(by, &new)
    }

    /// For a restart or a revert that has no move to take back.
    pub(super) fn clear_draft(&mut self, by: Author) -> Answer {
        let board = &self.games.playing()?.board;
        let drafts = board.draft(by.player()).zip(board.fresh_draft());
        drafts.map_or(Ok(Outcome::NoChange), |(old, new)| self.change_draft(by, old, new, true))
    }

    fn show_draft(&mut self, by: Author, draft: &str) -> Answer {
        let play = self.games.playing()?;
        play.board.put_draft(draft);
        play.worked_on(by);
        play.stats.assisted |= by != Author::Human;
        self.companion.serial += 1;
        self.viewport.is_stale = true;
        Ok(Outcome::Done)
    }

    /// Whose change of the draft the command would undo or redo.
    pub fn draft_author(&self, command: &Command) -> Option<Author> {
        let drafts = &self.games.play.as_ref()?.drafts;
        match command {
            Command::Undo => drafts.done.last().map(|change| change.0),
            Command::Redo => drafts.undone.last().map(|change| change.0),
            _ => None,
        }
    }

    /// False if there is no such change since the last move.
    pub(super) fn retrace_draft(&mut self, by: Author, is_undo: bool) -> Fallible<bool> {
        let Some(play) = &mut self.games.play else { return Ok(false) };
        let [from, to] = if is_undo {
            [&mut play.drafts.done, &mut play.drafts.undone]
        } else {
            [&mut play.drafts.undone, &mut play.drafts.done]
        };
        let Some((author, draft)) = from.pop() else { return Ok(false) };
        to.extend(play.board.draft(by.player()).map(|now| (author, now)));
        self.show_draft(by, &draft).map(|_| true)
    }
}
