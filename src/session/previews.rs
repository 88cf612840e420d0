//! What kept games look like. Each must be opened and replayed to tell, so that is done on threads, and only on demand.

use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use base::config::Settings;
use base::error::{Fallible, error};
use engine::{AnyGame, Job, Progress, Running, Scene, Work};
use paint::{Image, Size, Theme};

use crate::session::Session;
use crate::store::saves::Opened;
use crate::store::{Stamp, Summary};

const MOST_AT_ONCE: usize = 3;
/// A board is drawn so many times too large and then shrunk, since tiles of a pixel or two would show nothing.
const OVERSIZE: i32 = 3;

pub struct Preview {
    pub picture: Image,
    /// The kind of board, or the level.
    pub title: String,
    pub elapsed: Duration,
    pub strokes: usize,
    pub lost: bool,
}

/// A game's puzzle and key.
type Name = (&'static str, Stamp);

/// Dropping it stops the work.
#[derive(Default)]
pub struct Previews {
    /// The theme and the side that they are drawn for.
    look: Option<(Theme, i32)>,
    making: Vec<(Name, Running<Preview>)>,
    made: HashMap<Name, Fallible<Rc<Preview>>>,
}

fn draw(Opened { mut board, stats, .. }: Opened, side: i32, theme: &Theme, settings: &Settings) -> Preview {
    board.judge();
    let tile = board.largest_tile(Size::new(OVERSIZE * side, OVERSIZE * side));
    let scene = Scene { tile, theme, settings, progress: &Progress::new() };
    let large = Image::drawn(board.size(tile), |canvas| board.draw(&scene, true, canvas));
    let picture = large.shrunk_into(Size::new(side, side));
    Preview { picture, title: board.describe(), elapsed: stats.elapsed, strokes: board.strokes(), lost: board.lost() }
}

fn work(session: &Session, puzzle: &'static dyn AnyGame, game: &Summary, side: i32) -> Work<Preview> {
    let (copy, game) = (session.games.copy_in_memory(puzzle, game.key), game.clone());
    let autosaves = session.games.store().map(|store| store.autosaves(puzzle));
    let theme = session.viewport.theme().clone();
    let settings = session.viewport.resources().settings(&puzzle.about().scope());
    Box::new(move |job| {
        let stored = || autosaves.ok_or_else(|| error!("that game is no longer kept"))?.look_at(&game, job);
        Ok(draw(copy.map_or_else(stored, Ok)?, side, &theme, &settings))
    })
}

impl Previews {
    /// Nothing until it is made; `Session::take_stale` then says to ask again.
    pub fn of(
        &mut self,
        session: &Session,
        puzzle: &'static dyn AnyGame,
        game: &Summary,
        side: i32,
    ) -> Option<Fallible<Rc<Preview>>> {
        let (name, theme) = ((puzzle.about().name, game.key), session.viewport.theme());
        if self.look.as_ref().is_none_or(|look| (&look.0, look.1) != (theme, side)) {
            *self = Self { look: Some((theme.clone(), side)), ..Self::default() };
        }
        self.making.retain(|(name, running)| {
            running.wait(Duration::ZERO).map(|result| self.made.insert(*name, result.map(Rc::new))).is_none()
        });
        let is_known = self.made.contains_key(&name) || self.making.iter().any(|(other, _)| *other == name);
        if !is_known && self.making.len() < MOST_AT_ONCE {
            self.start(name, work(session, puzzle, game, side), session);
        }
        self.made.get(&name).cloned()
    }

    fn start(&mut self, name: Name, work: Work<Preview>, session: &Session) {
        let Some(waker) = session.waker.clone() else {
            self.made.insert(name, work(&Job::default()).map(Rc::new));
            return;
        };
        let has_come = Arc::clone(&session.games.preview_has_come);
        let wake = move || {
            has_come.store(true, Ordering::SeqCst);
            waker();
        };
        match Running::start(work, Arc::new(wake)) {
            Ok(running) => self.making.push((name, running)),
            Err(why) => _ = self.made.insert(name, Err(why)),
        }
    }
}
