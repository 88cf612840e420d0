//! The small sign beside a level or a test that says how it stands.

use super::{Kind, Ui};
use crate::Rect;

#[derive(Clone, Copy)]
pub enum Badge {
    Open,
    /// Done, but with help.
    Seen,
    Passed,
    Failed,
}

impl Badge {
    pub fn draw<A: Clone + PartialEq>(self, ui: &mut Ui<A>, place: Rect) {
        let word = match self {
            Self::Open => "",
            Self::Seen => "done with help",
            Self::Passed => "passed",
            Self::Failed => "failed",
        };
        if ui.canvas.say(Kind::Words, place, word) || !ui.shows(place) {
            return;
        }
        let (theme, unit, (x, y)) = (ui.theme, ui.scale, place.middle());
        let at = |across: f32, down: f32| (x + across * unit, y + down * unit);
        let tick = [at(-3.2, 0.2), at(-1.0, 2.5), at(3.2, -2.4)];
        match self {
            Self::Open => ui.canvas.circle((x, y), 6.0 * unit, 1.2 * unit, theme.muted.faded(0.6)),
            Self::Seen => {
                ui.canvas.circle((x, y), 6.4 * unit, 1.2 * unit, theme.muted);
                ui.canvas.line(&tick, 1.4 * unit, theme.muted);
            }
            Self::Passed => {
                ui.canvas.disc((x, y), 7.0 * unit, theme.success);
                ui.canvas.line(&tick, 1.7 * unit, theme.surface);
            }
            Self::Failed => ui.canvas.cross((x, y), 4.0 * unit, 2.2 * unit, theme.error),
        }
    }
}
