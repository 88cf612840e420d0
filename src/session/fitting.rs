//! The size of the tiles, which follows the room that the window gives.

use base::config::common;
use paint::Size;

use super::Session;

/// The part of the window that the board may fill.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Room {
    pub size: Size,
    /// For a window that follows the board: tiles are no larger than their preferred size times this.
    pub scale: Option<f32>,
}

impl Session {
    pub fn tile(&self) -> i32 {
        self.tile
    }

    /// The board's size in pixels.
    pub fn size(&self) -> Size {
        self.board().map(|board| board.size(self.tile)).unwrap_or_default()
    }

    /// The tile size that `-tileSize` asks for.
    pub fn pinned_tile(&self) -> Option<i32> {
        Some(self.settings.number(&common::TILE_SIZE)).filter(|&tile| tile > 0)
    }

    pub fn set_room(&mut self, room: Room) {
        if self.room.replace(room) != Some(room) {
            self.fit();
        }
    }

    pub(super) fn fitting_tile(&self) -> i32 {
        let Some(play) = &self.play else { return self.tile };
        let preferred = play.puzzle.about().tile;
        let fitted = |Room { size, scale }| {
            let most = scale.map_or(i32::MAX, |scale| (preferred as f32 * scale).round() as i32);
            play.board.largest_tile(size).min(most.max(1))
        };
        self.pinned_tile().unwrap_or_else(|| self.room.map_or(preferred, fitted))
    }

    pub(super) fn fit(&mut self) {
        let tile = self.fitting_tile();
        if std::mem::replace(&mut self.tile, tile) != tile {
            self.serial += 1;
            self.stale = true;
        }
    }
}
