//! How the board is shown: the settings, the theme, and the size of the tiles, which follows the window's room.

use std::time::Instant;

use base::config::{Resources, Scope, Settings, common};
use engine::{About, AnyGame, Board};
use paint::{Size, Theme};

/// The part of the window that the board may fill.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Room {
    pub size: Size,
    /// For a window that follows the board: tiles are no larger than their preferred size times this.
    pub scale: Option<f32>,
}

pub struct Viewport {
    pub(crate) resources: Resources,
    pub(crate) settings: Settings,
    theme: Theme,
    /// Without a window, tiles have their preferred size.
    pub(crate) room: Option<Room>,
    tile: i32,
    /// The pace of a playback, if the keys have changed it.
    pub(crate) chosen_pace: Option<f32>,
    pub(crate) next_beat: Option<Instant>,
    /// Something that shows may have changed since the session last looked.
    pub(crate) is_stale: bool,
}

impl Viewport {
    pub(crate) fn new(resources: Resources) -> Self {
        let settings = resources.settings(&Scope::CHOOSER);
        let theme = Theme::from_settings(&settings);
        Self { resources, settings, theme, room: None, tile: 1, chosen_pace: None, next_beat: None, is_stale: true }
    }

    pub fn resources(&self) -> &Resources {
        &self.resources
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn theme(&self) -> &Theme {
        &self.theme
    }

    pub fn tile(&self) -> i32 {
        self.tile
    }

    /// The tile size that `-tileSize` asks for.
    pub fn pinned_tile(&self) -> Option<i32> {
        Some(self.settings.number(&common::TILE_SIZE)).filter(|&tile| tile > 0)
    }

    pub(crate) fn resolve_settings(&mut self, about: Option<&About>) {
        self.settings = self.resources.settings(&about.map_or(Scope::CHOOSER, About::scope));
        self.theme = Theme::from_settings(&self.settings);
        self.is_stale = true;
    }

    /// True if the tiles have changed their size.
    pub(crate) fn fit(&mut self, puzzle: &dyn AnyGame, board: &dyn Board) -> bool {
        let preferred = puzzle.about().tile;
        let fitted = |Room { size, scale }| {
            let most = scale.map_or(i32::MAX, |scale| (preferred as f32 * scale).round() as i32);
            board.largest_tile(size).min(most.max(1))
        };
        let tile = self.pinned_tile().unwrap_or_else(|| self.room.map_or(preferred, fitted));
        self.is_stale |= tile != self.tile;
        std::mem::replace(&mut self.tile, tile) != tile
    }
}
