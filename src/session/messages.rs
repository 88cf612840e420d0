//! What is said and shown around the board: messages, hints, and the companion's words and marks.

use std::time::{Duration, Instant};

use base::words::{one_line, shortened};
use engine::{Button, Hint, Player};
use paint::Point;

use super::Session;

/// The message until there is another, as in xmlink's title.
pub const WELCOME: &str = "Welcome";
/// In characters.
const LONGEST_MESSAGE: usize = 2000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tone {
    Plain,
    Success,
    /// The reason for a refusal.
    Trouble,
    /// Trouble that nobody asked for. It outlasts a change of board, so that it is not missed.
    Notice,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    pub tone: Tone,
    pub text: String,
}

#[derive(Default)]
pub(super) struct Messages {
    pub message: Option<Message>,
    /// And whether it has been made.
    pub hint: Option<(Hint, bool)>,
    pub said: String,
    pub pointed: Vec<String>,
    /// Who made the last move, and until when it is marked.
    pub mark: Option<(Player, Instant)>,
    /// Until then the person's own moves need no mark.
    pub companion_has_moved: bool,
    /// Until then its cursor means nothing, and is not drawn.
    pub companion_has_keyed: bool,
    pub last_click: Option<(Button, Point)>,
}

impl Messages {
    pub fn say(&mut self, words: &str) {
        self.said = one_line(&shortened(words, LONGEST_MESSAGE));
    }

    /// `now` is given when there is a window to mark the move in.
    pub fn board_changed(&mut self, player: Player, keep_message: bool, now: Option<Instant>) {
        self.message.take_if(|_| !keep_message);
        self.hint = None;
        self.pointed.clear();
        self.companion_has_moved |= player == Player::Companion;
        let shown = Duration::from_millis(if player == Player::Companion { 1500 } else { 600 });
        self.mark = now.filter(|_| self.companion_has_moved).map(|now| (player, now + shown));
    }

    pub fn board_replaced(&mut self, same_puzzle: bool) {
        let welcome = (!same_puzzle).then(|| Message { tone: Tone::Plain, text: WELCOME.to_owned() });
        let message = self.message.take().filter(|message| message.tone == Tone::Notice).or(welcome);
        *self = Self { message, said: std::mem::take(&mut self.said), ..Self::default() };
    }

    pub fn fades_at(&self) -> Option<Instant> {
        self.mark.map(|(_, until)| until)
    }

    /// True if the mark has just gone.
    pub fn fade(&mut self, now: Instant) -> bool {
        self.mark.take_if(|(_, until)| *until <= now).is_some()
    }
}

impl Session {
    pub fn tell(&mut self, tone: Tone, words: &str) {
        self.messages.message = Some(Message { tone, text: one_line(&shortened(words, LONGEST_MESSAGE)) });
        self.stale = true;
    }

    pub fn message(&self) -> Option<&Message> {
        self.messages.message.as_ref()
    }

    /// The hint on show, whether or not it has been made.
    pub fn hint(&self) -> Option<&Hint> {
        self.messages.hint.as_ref().map(|(hint, _)| hint)
    }

    /// The hint on show, if it is still to be made.
    pub fn open_hint(&self) -> Option<&Hint> {
        self.messages.hint.as_ref().filter(|(_, made)| !made).map(|(hint, _)| hint)
    }

    /// The companion's latest words.
    pub fn said(&self) -> &str {
        &self.messages.said
    }
}
