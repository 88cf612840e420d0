//! The list of scripts to run.

use paint::Rect;
use paint::widgets::Look;
use session::script::{self, Script};
use session::{Command, Session};

use super::dialog::{Dialog, Frame, section};
use crate::actions::{Action, Ui};

pub struct Scripts(Vec<Script>);

fn action(script: &Script) -> Action {
    Action::Run(Command::Script(script.name.clone()))
}

impl Scripts {
    pub fn new(session: &Session) -> Self {
        Self(session.games.about().map(|about| Script::all_for(about.name)).unwrap_or_default())
    }

    fn rows(&self, ui: &mut Ui, rest: &mut Rect, own: bool) {
        for script in self.0.iter().filter(|script| script.is_own == own) {
            let words = |ui: &mut Ui, rest: &mut Rect| {
                ui.paragraph(rest, &script.name, ui.bold(13.0), ui.theme.ink);
                if !script.summary.is_empty() {
                    ui.paragraph(rest, &script.summary, ui.font(12.0), ui.theme.muted);
                }
            };
            let (across, down) = (ui.px(10.0), ui.px(7.0));
            let rect = rest.cut_top(ui.measure(rest.w - 2 * across, words) + 2 * down);
            ui.plate(rect, action(script), Look::Plain);
            words(ui, &mut rect.padded(across, down));
            rest.cut_top(ui.px(6.0));
        }
    }
}

impl Dialog for Scripts {
    fn frame(&self, _: &Session) -> Frame {
        Frame { first: self.0.first().map(action), ..Frame::titled("Run a script") }
    }

    fn body(&self, ui: &mut Ui, _: &Session, rest: &mut Rect) {
        self.rows(ui, rest, false);
        section(ui, rest, "Your own");
        self.rows(ui, rest, true);
        let folder = script::folder().map_or("parlour/scripts".to_owned(), |folder| folder.display().to_string());
        let whereabouts = format!("JavaScript files in {folder} are listed here; see parlour-scripts(6).");
        ui.paragraph(rest, &whereabouts, ui.font(12.0), ui.theme.muted);
    }
}
