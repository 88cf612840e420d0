//! Buttons that are a picture, and the tooltip that names the one pointed at.

use paint::widgets::{Kind, Look};
use paint::{Rect, Size};
use session::{Command, Session, Shortcut};

use super::symbols::Symbol;
use crate::actions::{Action, Ui, applies, keys_of};

/// The buttons of one pass. A tooltip is drawn last, over whatever follows its button.
#[derive(Default)]
pub struct Icons {
    tooltip: Option<(Rect, &'static str, &'static str)>,
}

fn face(action: &Action, session: &Session) -> (Symbol, &'static str) {
    let is_at_start = session.games.board().is_some_and(|board| board.history().position() == 0);
    match action {
        Action::Do(Shortcut::Undo)
            if is_at_start && session.games.can_undo() && session.draft_author(&Command::Undo).is_none() =>
        {
            (Symbol::Undo, "Back to the game before")
        }
        Action::Do(Shortcut::Undo) => (Symbol::Undo, "Undo"),
        Action::Do(Shortcut::Redo) => (Symbol::Redo, "Redo"),
        Action::Do(Shortcut::Check) => (Symbol::Check, "Check my work"),
        Action::Do(Shortcut::Hint) => (Symbol::Hint, "Hint"),
        Action::Do(Shortcut::New) => (Symbol::New, "New board"),
        Action::Do(Shortcut::Script) if session.activity.is_script() => (Symbol::Stop, "Stop Script"),
        Action::Do(Shortcut::Script) => (Symbol::Script, "Run or write a script"),
        Action::Do(Shortcut::Settings) => (Symbol::Settings, "Settings"),
        Action::Do(Shortcut::Help) => (Symbol::Help, "Rules and keys"),
        Action::Do(Shortcut::Games) => (Symbol::Games, "All puzzles"),
        Action::Do(Shortcut::Pause) if session.games.is_paused() => (Symbol::Play, "Resume"),
        Action::Do(Shortcut::Pause) => (Symbol::Pause, "Pause"),
        _ => (Symbol::Menu, "Menu"),
    }
}

impl Icons {
    pub fn button(&mut self, ui: &mut Ui, session: &Session, rect: Rect, action: Action) {
        let (symbol, name) = face(&action, session);
        let shortcut = if let Action::Do(shortcut) = action { Some(shortcut) } else { None };
        self.explain(ui, rect, &action, name, shortcut.map_or("", keys_of));
        let ink = ui.plate(rect, action, if matches!(symbol, Symbol::Stop) { Look::Strong } else { Look::Quiet });
        let is_enabled = shortcut.is_none_or(|shortcut| applies(shortcut, session));
        symbol.draw(ui, rect, if is_enabled { ink } else { ui.theme.muted.mix(ui.theme.panel, 0.55) });
    }

    /// Gives the next control a tooltip, and that as its name.
    pub fn explain(&mut self, ui: &mut Ui, rect: Rect, action: &Action, name: &'static str, keys: &'static str) {
        ui.introduce(Kind::Button, name, keys);
        if ui.attention.hover.as_ref().or(ui.attention.focus.as_ref()) == Some(action) {
            self.tooltip = Some((rect, name, keys));
        }
    }

    /// It hangs below its button, or stands above one at the foot of the window.
    pub fn draw_tooltip(self, ui: &mut Ui, window: Rect) {
        let Some((button, name, keys)) = self.tooltip.filter(|_| !ui.canvas.is_listening()) else { return };
        let (font, small, gap) = (ui.font(12.0), ui.font(11.0), ui.px(4.0));
        let keys_width = if keys.is_empty() { 0 } else { small.width(keys).ceil() as i32 + 2 * gap };
        let size = Size::new(font.width(name).ceil() as i32 + keys_width + 4 * gap, ui.px(24.0));
        let x = (button.centre().x - size.w / 2).min(window.w - size.w - gap).max(gap);
        let below = button.bottom() + gap;
        let rect =
            Rect::new(x, if below + size.h <= window.h { below } else { button.y - gap - size.h }, size.w, size.h);
        ui.canvas.rounded(rect, 5.0 * ui.scale, ui.theme.ink);
        let mut inside = rect.padded(2 * gap, 0);
        ui.label_at_right(&mut inside, keys, small, ui.theme.panel.mix(ui.theme.ink, 0.25));
        ui.label(inside, name, font, ui.theme.panel);
    }
}
