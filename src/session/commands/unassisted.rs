//! `-noassist`: what is refused to a program, and what it is not told.
//!
//! A script is free, as only the person can then start one.

use base::error::{Fallible, error};
use base::words::{one_line, quoted};
use engine::{Author, BoardSpec};
use paint::Image;

use crate::command::Command;
use crate::games::Play;
use crate::session::Session;
use crate::store::saves::Opened;
use crate::store::{Stamp, Summary};

const HIDDEN: &str = "hidden-";

/// The token is the game's key. Anything made from the secret could be found by trying every secret.
fn hidden(id: &str, key: Stamp) -> String {
    format!("{}:{HIDDEN}{key}", BoardSpec::parse(id).params())
}

fn is_hidden(id: &str) -> bool {
    matches!(BoardSpec::parse(id), BoardSpec::Exact { description, .. } if description.starts_with(HIDDEN))
}

/// A save can be edited, and opening it would make the moves that `move` may not.
pub(super) fn refuse_helped(opened: &Opened) -> Fallible<()> {
    let (tree, is_help) = (opened.board.history().tree(), opened.puzzle.extras().is_help);
    let is_helped = (1..=tree.newest()).any(|number| is_help(tree.step(number).notation));
    if is_helped { Err(error!("-noassist refuses a save that holds a hint or Solve")) } else { Ok(()) }
}

impl Session {
    pub(super) fn is_unassisted(&self, by: Author) -> bool {
        self.companion.is_unassisted && by == Author::Companion
    }

    /// The game in play, if its description is to be kept from a program. A lost game can still be played on.
    fn secret_game(&self) -> Option<&Play> {
        let is_secret = |play: &&Play| self.companion.is_unassisted && play.puzzle.extras().has_secret;
        self.games.play.as_ref().filter(is_secret).filter(|play| !play.board.solved())
    }

    pub(super) fn refuse_help(&self, by: Author, command: &Command) -> Fallible<()> {
        if !self.is_unassisted(by) {
            return Ok(());
        }
        let is_help = |notation: &str| self.games.puzzle().is_some_and(|puzzle| (puzzle.extras().is_help)(notation));
        let why = match (command, self.secret_game().map(|play| play.board.history())) {
            (Command::Solve | Command::Hint { .. } | Command::Check { .. } | Command::Script(_), _) => {
                error!("-noassist refuses solve, hint, check and script; actions lists what can be done")
            }
            (Command::Move(notation), _) if is_help(notation) => {
                error!("-noassist refuses {}, a move of Solve or a hint; actions lists others", quoted(notation))
            }
            (Command::Open(id), _) if is_hidden(id) => {
                error!("a hidden ID describes no board; resume, with the number after {HIDDEN}, opens its game")
            }
            (Command::Save(_), Some(_)) => {
                error!("-noassist refuses save until this game is solved, as the file would tell what is hidden")
            }
            _ if self.draft_author(command).is_some() => return Ok(()),
            // These only lead to another game.
            (Command::Undo, Some(history)) if history.position() == 0 => return Ok(()),
            (Command::Redo, Some(history)) if history.position() == history.length() => return Ok(()),
            (Command::Undo | Command::Redo | Command::Restart | Command::Revert | Command::Branch(_), Some(_)) => {
                error!("-noassist lets no move be taken back where it may show what is hidden; play on, or send new")
            }
            _ => return Ok(()),
        };
        Err(why)
    }

    /// The game ID as a program reads it.
    pub(crate) fn told_id(&self) -> String {
        let id = self.games.board().map(|board| board.id()).unwrap_or_default();
        self.secret_game().map(|play| hidden(&id, play.known.key)).unwrap_or(id)
    }

    pub(crate) fn listed_id(&self, game: &Summary) -> String {
        let is_secret = self.companion.is_unassisted && self.games.listing_has_secrets && !game.solved;
        one_line(&if is_secret { hidden(&game.id, game.key) } else { game.id.clone() })
    }

    /// The board alone, and without the person's hint or check if those are not for that author.
    pub(crate) fn picture_for(&mut self, by: Author) -> Fallible<Image> {
        if !self.is_unassisted(by) {
            return self.picture();
        }
        let advice = (self.messages.marks.hint.take(), self.messages.marks.check.take());
        let picture = self.picture();
        (self.messages.marks.hint, self.messages.marks.check) = advice;
        picture
    }
}
