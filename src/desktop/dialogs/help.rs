//! The rules and the keys.

use paint::Rect;
use session::{Session, shortcuts};

use super::dialog::{Dialog, Frame, section};
use crate::actions::{Ui, is_offered};
use crate::notices::key_list;

const OF_THE_CHOOSER: &str = "\
Choose a puzzle with the mouse, or with the arrows and Enter. A letter jumps to the puzzle that starts with it.

Every game is kept as you play, and comes back as you left it.";

pub struct Help;

impl Dialog for Help {
    fn frame(&self, session: &Session) -> Frame {
        Frame { width: 560.0, ..Frame::titled(session.games.about().map_or("Parlour", |about| about.title)) }
    }

    fn body(&self, ui: &mut Ui, session: &Session, rest: &mut Rect) {
        for paragraph in session.games.about().map_or(OF_THE_CHOOSER, |about| about.goal).split("\n\n") {
            ui.paragraph(rest, paragraph, ui.font(13.0), ui.theme.ink);
            rest.cut_top(ui.px(8.0));
        }
        if let Some(about) = session.games.about() {
            section(ui, rest, "IN THIS PUZZLE");
            key_list(ui, rest, about.controls, 12.0, i32::MAX);
            rest.cut_top(ui.px(8.0));
        }
        section(ui, rest, if session.games.board().is_some() { "UNLESS THE PUZZLE USES THE KEY" } else { "KEYS" });
        let known = shortcuts().filter(|(shortcut, ..)| is_offered(*shortcut, session));
        let keys: Vec<(String, &str)> =
            known.map(|(_, what, keys)| (keys[..keys.len().min(2)].join(", "), what)).collect();
        key_list(ui, rest, &keys.iter().map(|(keys, what)| (keys.as_str(), *what)).collect::<Vec<_>>(), 12.0, i32::MAX);
        if let Some(folder) = &session.companion.folder {
            rest.cut_top(ui.px(8.0));
            section(ui, rest, "WITH A COMPANION");
            let words =
                format!("A program can join you through the files in {}; see parlour-channel(6).", folder.display());
            ui.paragraph(rest, &words, ui.font(12.0), ui.theme.muted);
        }
    }
}
