//! The lines of play that were undone and then replaced.

use base::words::counted;
use engine::{Author, Branch};
use paint::Rect;
use session::{Command, Session};

use super::dialog::{Dialog, Frame, list_row};
use crate::actions::{Action, Ui};

pub struct Branches(Vec<Branch>);

fn action(branch: &Branch) -> Action {
    Action::Run(Command::Branch(branch.key))
}

impl Branches {
    /// The person's own come first.
    pub fn new(session: &Session) -> Self {
        let mut branches = session.games.board().map(|board| board.history().branches()).unwrap_or_default();
        branches.sort_by_key(|branch| branch.by != Author::Human);
        Self(branches)
    }
}

impl Dialog for Branches {
    fn frame(&self, _: &Session) -> Frame {
        Frame { first: self.0.first().map(action), ..Frame::titled("Undone moves") }
    }

    fn body(&self, ui: &mut Ui, _: &Session, rest: &mut Rect) {
        let words = match self.0.is_empty() {
            true => "None in this game. Moves that are undone and then replaced by others are kept here.",
            false => "These were undone and then replaced. If you return to some, the present ones are kept here.",
        };
        ui.paragraph(rest, words, ui.font(12.0), ui.theme.muted);
        rest.cut_top(ui.px(10.0));
        for branch in &self.0 {
            let whose = match branch.by {
                Author::Human => "of yours",
                Author::Companion => "of the companion's",
                Author::Script => "of a script's",
            };
            let title = format!("{} {whose}", counted(branch.length - branch.shared, "move"));
            let fork = match branch.shared {
                0 => "From the start".to_owned(),
                shared => format!("After move {shared} of the present line"),
            };
            list_row(ui, rest, [&title, &fork, &format!("{} in all", branch.length)], action(branch));
        }
    }
}
