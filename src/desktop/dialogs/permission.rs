//! Asking whether a file of levels may read the web, or files outside its own folder.

use base::words::{one_line, shortened};
use paint::Rect;
use paint::widgets::Look;
use session::{Command, Consent, Session};

use super::dialog::{Dialog, Frame};
use crate::actions::{Action, Ui};

pub struct Permission(pub Consent);

impl Dialog for Permission {
    fn frame(&self, _: &Session) -> Frame {
        // A key that was meant for the board must not agree.
        Frame { first: Some(Action::Close), ..Frame::titled("Load from elsewhere?") }
    }

    fn body(&self, ui: &mut Ui, _: &Session, rest: &mut Rect) {
        let name = one_line(&self.0.file.file_name().unwrap_or_default().to_string_lossy());
        let words = format!("{name} has chapters on the web or outside its own folder. None has been read.");
        ui.paragraph(rest, &words, ui.font(13.0), ui.theme.ink);
        rest.cut_top(ui.px(8.0));
        for place in &self.0.places {
            ui.paragraph(rest, &one_line(&shortened(place, 400)), ui.bold(12.0), ui.theme.ink);
            rest.cut_top(ui.px(3.0));
        }
        rest.cut_top(ui.px(5.0));
        let warning = "Each site will see your address, and what is loaded goes into this game's saves.";
        ui.paragraph(rest, warning, ui.font(12.0), ui.theme.muted);
        rest.cut_top(ui.px(12.0));
        let button = rest.cut_top(ui.px(32.0)).cut_right(ui.px(120.0).min(rest.w));
        ui.button(button, "Load them", Action::Run(Command::Agree(self.0.clone())), Look::Strong);
    }
}
