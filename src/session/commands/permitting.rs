//! Holding a companion to its level. Keys, clicks and scripts all come to commands, so those are what is judged.

use base::config::common;
use base::error::{Fallible, error};
use engine::Author;

use crate::command::{Command, interrupts};
use crate::deeds::Deed;
use crate::level::Level;
use crate::messages::Tone;
use crate::session::Session;

impl Session {
    pub fn level(&self) -> Level {
        let name = self.viewport.settings.text(&common::COMPANION);
        let set = || Level::ALL.into_iter().find(|level| Some(level.name()) == name);
        self.companion.chosen_level.or_else(set).unwrap_or(Level::Full)
    }

    /// The person's choice in the panel, which stands even over the command line's. This is no `Command`, so that no
    /// program can ask for it.
    pub fn set_level(&mut self, level: Level) {
        if level < self.level() && self.activity.owner() == Some(Author::Companion) {
            self.stop_everything();
        }
        if let Err(why) = self.choose(&[common::COMPANION], Some(level.name())) {
            self.messages.tell(Tone::Trouble, why);
        }
        self.companion.chosen_level = Some(level);
    }

    /// A script has the rights of whoever started it.
    pub(super) fn is_companion(&self, by: Author) -> bool {
        by == Author::Companion || (by == Author::Script && self.activity.owner() == Some(Author::Companion))
    }

    /// Whether a companion's line ends the running job instead of waiting for it.
    pub(crate) fn is_interrupted_by(&self, line: &str) -> bool {
        interrupts(line) && Command::parse(line).is_ok_and(|command| self.least_level(&command) <= self.level())
    }

    /// Refuses what the level does not allow, and otherwise notes what the person may want to take back.
    pub(super) fn permit(&mut self, by: Author, command: &Command) -> Fallible<()> {
        if !self.is_companion(by) {
            return Ok(());
        }
        let level = self.level();
        if level < Level::Full && level < self.least_level(command) {
            let (name, needed) = (level.name(), self.least_level(command).name());
            return Err(error!("at the level {name} a companion may {}; ask the person for {needed}", level.allows()));
        }
        self.foresee(self.deed_of(command));
        Ok(())
    }

    fn deed_of(&self, command: &Command) -> Option<Deed> {
        match command {
            Command::Undo | Command::Revert | Command::Branch(_) | Command::Check { back: true } => Some(Deed::Undid),
            Command::Restart => Some(Deed::Restarted),
            Command::Solve => Some(Deed::Solved),
            Command::Move(notation) if (self.games.puzzle()?.extras().is_help)(notation) => Some(Deed::Solved),
            _ => None,
        }
    }

    fn least_level(&self, command: &Command) -> Level {
        use Command::*;
        let play_if = |holds: bool| if holds { Level::Play } else { Level::Full };
        match command {
            Say(_) | Point(_) | Pass | Expect { .. } | Sync(_) => Level::Watch,
            Show(_) | Games | Branches | Save(_) | SaveLevel(_) | Screenshot(_) => Level::Watch,
            Stroke(..) | Key(_) | Type(_) | Set(..) | Hint { .. } | Check { back: false } | Checkpoint => Level::Play,
            Move(_) => play_if(self.deed_of(command).is_none()),
            Undo | Redo => match self.draft_author(command) {
                Some(author) => play_if(author == Author::Companion),
                None => play_if(self.retraces_own_moves(*command == Undo)),
            },
            Stop => play_if(self.activity.owner().is_none_or(|owner| owner == Author::Companion)),
            _ => Level::Full,
        }
    }

    /// Whether an undo or a redo stays in this game and passes over none but the companion's moves.
    fn retraces_own_moves(&self, is_undo: bool) -> bool {
        let Some(history) = self.games.board().map(|board| board.history()) else { return true };
        let (from, to, leaves) = match is_undo {
            true => (history.before(), history.position(), history.position() == 0),
            false => (history.position(), history.after(), !self.games.left_by_undo().is_empty()),
        };
        !leaves && history.steps_from(from).take(to - from).all(|step| step.by == Author::Companion)
    }
}
