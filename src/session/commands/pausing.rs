//! Pause, which stops the clock and hides the board from the person. A program plays on as before.

use engine::{Input, Key};
use paint::{Canvas, Font, Rect};

use crate::command::Command;
use crate::outcome::Outcome;
use crate::session::Session;

impl Session {
    pub(super) fn set_paused(&mut self, is_paused: bool) -> Outcome {
        if let Some(play) = &mut self.games.play {
            play.is_paused = is_paused;
            play.run_clock(!is_paused);
        }
        self.viewport.is_stale = true;
        Outcome::Done
    }

    /// Whatever the person does to the board ends a pause. A click or a key that does so goes no further.
    pub(super) fn steer_pause(&mut self, command: &Command) -> Option<Outcome> {
        match command {
            _ if !self.games.is_paused() => None,
            // These are left to the shortcuts, of which Pause is one.
            Command::Input(Input::Key(stroke)) if stroke.held.ctrl || matches!(stroke.key, Key::Function(_)) => {
                Some(Outcome::NoChange)
            }
            Command::Input(Input::Press { .. } | Input::Key(_)) | Command::Pause => Some(self.set_paused(false)),
            Command::Input(_) => Some(Outcome::NoChange),
            _ if command.leaves_board_alone() => None,
            _ => {
                self.set_paused(false);
                None
            }
        }
    }

    /// Takes the place of the board in a window.
    pub fn draw_pause(&self, area: Rect, scale: f32, canvas: &mut Canvas) {
        let (theme, (x, y)) = (self.viewport.theme(), area.middle());
        canvas.fill(area, theme.background);
        canvas.centred_text("Paused", (x, y - 14.0 * scale), Font::bold(26.0 * scale), theme.ink);
        let words = "Click or press a key to go on";
        let font = Font::regular(13.0 * scale).shrunk_for(words, area.w as f32);
        canvas.centred_text(words, (x, y + 18.0 * scale), font, theme.muted);
    }
}
