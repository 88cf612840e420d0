//! The board as drawn, with the marks that are the same in every game.

use std::time::Instant;

use base::config::{Settings, common};
use base::error::{Fallible, error};
use engine::{AnyGame, Author, BoardSpec, Job, Player, Progress, Scene, Shape, StepKind, Target, TargetId, Time, Wake};
use paint::{Canvas, Colour, Image, Rect, Size, Theme};

use crate::session::Session;

const MOST_PIXELS: i64 = 100_000_000;
/// A change to more targets than this, such as Solve, is plain to see without marks.
const MOST_MARKED: usize = 64;

/// Calls `draw` with the box and the corners' radius of each target that is named.
fn mark_each(targets: &[Target], names: &[TargetId], mut draw: impl FnMut(Rect, f32)) {
    for target in targets.iter().filter(|target| names.contains(&target.name)) {
        let rect = if let Shape::Face(face) = target.shape { face } else { target.rect };
        let side = rect.w.min(rect.h) as f32;
        draw(rect, if target.shape == Shape::Round { side / 2.0 } else { side / 7.0 });
    }
}

impl Session {
    /// Lets time pass in the person's view; true while it still moves.
    pub fn tick(&mut self, seconds: f32) -> bool {
        let seconds = if self.viewport.settings.flag(&common::ANIMATE) { seconds } else { f32::INFINITY };
        self.games.play.as_mut().is_some_and(|play| play.board.advance(Time::passing(seconds)) == Wake::NextFrame)
    }

    /// Gives the person's view its beats. Those that were missed are not made up for.
    pub(crate) fn keep_time(&mut self, now: Instant) {
        let due = self.viewport.next_beat.take();
        let Some(play) = self.games.play.as_mut().filter(|_| self.viewport.room.is_some()) else { return };
        let Wake::After(tempo) = play.board.advance(Time::passing(0.0)) else { return };
        let has_come = due.is_some_and(|due| due <= now);
        if has_come {
            play.board.advance(Time::DUE);
            self.viewport.is_stale = true;
        }
        let next = due.map(|due| if has_come { due + tempo } else { due });
        self.viewport.next_beat = next.filter(|&next| next > now).or(Some(now + tempo));
    }

    /// The board alone, at rest.
    pub fn picture(&self) -> Fallible<Image> {
        let size = self.size();
        if i64::from(size.w) * i64::from(size.h) > MOST_PIXELS {
            return Err(error!("a picture of {} by {} is over the limit of {MOST_PIXELS} pixels", size.w, size.h));
        }
        Ok(Image::drawn(size, |canvas| self.draw(true, canvas)))
    }

    pub fn draw(&self, at_rest: bool, canvas: &mut Canvas) {
        let Some(play) = &self.games.play else { return };
        let (theme, marks) = (self.viewport.theme(), &self.messages.marks);
        let (settings, progress) = (&self.viewport.settings, &self.records.own.progress);
        play.board.draw(&Scene { tile: self.viewport.tile(), theme, settings, progress }, at_rest, canvas);
        let weight = (self.viewport.tile() as f32 / 16.0).round().clamp(2.0, 5.0);
        if play.solved && play.board.history().position() > 0 && settings.flag(&common::VICTORY) {
            canvas.outline(self.size().rect().inset(weight as i32), 3.0 * weight, weight, theme.success);
        }
        let mark = marks.last_move.filter(|_| !at_rest);
        let cursor = play.board.cursor(Player::Companion).filter(|_| marks.companion_has_keyed);
        if marks.hint.is_none() && marks.pointed.is_empty() && mark.is_none() && cursor.is_none() {
            return;
        }
        let targets = play.board.targets(Player::Human, self.viewport.tile());
        if let Some(hint) = self.messages.hint() {
            // A light theme's hint colour is dark enough for text, which would make a muddy wash.
            let wash = theme.hint.mix(Colour::rgb(255, 190, 0), if theme.mono { 0.0 } else { 0.8 }).faded(0.2);
            mark_each(&targets, &hint.support, |rect, radius| canvas.rounded(rect.inset(1), radius, wash));
            mark_each(&targets, &hint.focus, |rect, radius| {
                // An edge in the surface's colour, so that the ring shows on pieces of its own colour too.
                canvas.outline(rect.inset(-1), radius + 1.0, weight + 2.0, theme.surface);
                canvas.outline(rect, radius, weight, theme.hint);
            });
        }
        let touched = mark.map(|_| play.board.touched()).filter(|names| names.len() <= MOST_MARKED).unwrap_or_default();
        mark_each(&targets, &touched, |rect, radius| match mark {
            Some((Player::Companion, _)) => {
                let (x, y, side) = (rect.right() as f32 - 1.0, rect.y as f32 + 1.0, rect.w.min(rect.h) as f32 * 0.3);
                canvas.rounded(rect.inset(1), radius / 2.0, theme.companion.faded(0.25));
                canvas.polygon(&[(x - side, y), (x, y), (x, y + side)], theme.companion);
            }
            _ => canvas.outline(rect.inset(1), radius / 2.0, 1.0, theme.accent),
        });
        mark_each(&targets, &marks.pointed, |rect, _| {
            canvas.outline(rect, f32::MAX, weight + 1.0, theme.surface.faded(0.8));
            canvas.outline(rect, f32::MAX, weight, theme.companion);
        });
        mark_each(&targets, cursor.map(|cursor| cursor.target).as_slice(), |rect, radius| {
            canvas.dashed_outline(rect.inset(weight as i32 / 2 + 1), radius, weight, theme.companion);
        });
    }
}

/// A puzzle's sample board, as large as fits.
pub fn sample_picture(puzzle: &dyn AnyGame, room: Size, theme: &Theme, settings: &Settings) -> Fallible<Image> {
    let (id, moves) = puzzle.about().sample;
    let mut board = puzzle.make(&BoardSpec::parse(id), None, &Job::default())?;
    moves
        .iter()
        .try_for_each(|&notation| board.play(Author::Human, StepKind::Move, &[notation.to_owned()], settings))?;
    board.judge();
    let scene = Scene { tile: board.largest_tile(room), theme, settings, progress: &Progress::new() };
    Ok(Image::drawn(board.size(scene.tile), |canvas| board.draw(&scene, true, canvas)))
}
