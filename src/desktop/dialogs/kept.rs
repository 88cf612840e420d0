//! This puzzle's kept games, as the `games` command last listed them.

use std::time::{Duration, UNIX_EPOCH};

use base::words::counted;
use engine::BoardSpec;
use paint::Rect;
use session::store::Summary;
use session::{Command, Session};

use super::dialog::{Dialog, Frame, list_row};
use crate::actions::{Action, Ui};
use crate::notices::sentence;

pub struct Kept;

fn ago(game: &Summary) -> String {
    let minutes =
        (UNIX_EPOCH + Duration::from_nanos(game.played)).elapsed().unwrap_or_default().as_secs() as usize / 60;
    let units = [(24 * 60, "day"), (60, "hour"), (1, "minute")];
    let unit = units.into_iter().find(|(length, _)| minutes >= *length);
    unit.map_or("just now".to_owned(), |(length, noun)| format!("{} ago", counted(minutes / length, noun)))
}

impl Dialog for Kept {
    fn frame(&self, _: &Session) -> Frame {
        Frame::titled("Kept games")
    }

    fn body(&self, ui: &mut Ui, session: &Session, rest: &mut Rect) {
        let Some(puzzle) = session.games.puzzle() else { return };
        if let Some((job, ..)) = session.activity.job() {
            return ui.paragraph(rest, &format!("{}…", sentence(job)), ui.font(13.0), ui.theme.muted);
        }
        // A program can start hundreds of games, and they must not bury the person's.
        let is_foremost = |game: &&Summary| game.must_be_kept() || session.games.key() == Some(game.key);
        let (foremost, others): (Vec<_>, Vec<_>) = session.games.listing.iter().partition(is_foremost);
        for game in foremost.into_iter().chain(others) {
            let params = BoardSpec::parse(&game.id).params().to_owned();
            let title = puzzle.describe(&params).ok().filter(|_| game.source.is_none()).unwrap_or(params);
            let state = match (game.solved, game.persons || game.blank) {
                (true, _) => "solved",
                (false, true) => "unfinished",
                (false, false) => "played by a program",
            };
            let when = if session.games.key() == Some(game.key) { "in play".to_owned() } else { ago(game) };
            let detail = format!("{}, {state}", counted(game.moves, "move"));
            list_row(ui, rest, [&title, &detail, &when], Action::Run(Command::Resume(game.key)));
        }
    }
}
