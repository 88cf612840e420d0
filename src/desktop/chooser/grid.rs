//! The chooser's columns, and the places of its groups in them.

use paint::{Rect, Size};

use crate::layout::Layout;

// Lengths are in points.
pub const HEADER: f32 = 68.0;
pub const FOOTER: f32 = 36.0;
pub const MARGIN: f32 = 24.0;
pub const HEADING: f32 = 28.0;
/// Under a tile's picture, for its names.
pub const CAPTION: f32 = 44.0;
/// Above a tile's picture, and at least so much beside it.
pub const RIM: f32 = 8.0;
const GAP: f32 = 10.0;
const TILE: f32 = 122.0;
const NARROWEST_TILE: f32 = 98.0;
const WIDEST_TILE: f32 = 196.0;
/// Pictures grow by steps, so that resizing the window seldom draws them anew.
const PICTURE_STEP: f32 = 8.0;

#[derive(Clone, Copy)]
pub struct Grid {
    pub columns: usize,
    /// Of all the columns together.
    pub width: i32,
    /// The side of a tile's picture.
    pub picture: i32,
    tile_height: i32,
    heading: i32,
    gap: i32,
}

/// The places of a group's heading and of its cards.
pub type Group = (Rect, Vec<Rect>);

/// As many as make a block of about a screen's shape.
fn most_columns(count: usize) -> usize {
    (((count as f32).sqrt() * 1.75).round() as usize).max(6)
}

pub fn is_cramped(layout: &Layout) -> bool {
    layout.window.w < layout.px(560.0) || layout.window.h < layout.px(300.0)
}

/// A window that shows a few rows, if `layout`'s has room for that.
pub fn natural_size(count: usize, layout: &Layout) -> Size {
    let columns = most_columns(count).min(9);
    let width = layout.px(columns as f32 * (TILE + GAP) - GAP + 2.0 * MARGIN).min(layout.window.w);
    let grid = Grid::new(count, &Layout { window: Size { w: width, ..layout.window }, ..*layout });
    let rows = count.div_ceil(grid.columns).clamp(2, 4) as i32;
    let height = rows * (grid.heading + grid.tile_height + grid.gap) + layout.px(HEADER + FOOTER + GAP);
    Size::new(width, height.min(layout.window.h))
}

impl Grid {
    /// For so many puzzles. A large window gets larger tiles, and no more columns than they can fill.
    pub fn new(count: usize, layout: &Layout) -> Self {
        let (gap, rim) = (layout.px(GAP), layout.px(RIM));
        let room = (layout.window.w - 2 * layout.px(if is_cramped(layout) { MARGIN / 2.0 } else { MARGIN })).max(1);
        let columns = ((room + gap) / (layout.px(NARROWEST_TILE) + gap).max(1)).clamp(1, most_columns(count) as i32);
        let widest = (layout.window.h * 2 / 11).clamp(layout.px(TILE + 2.0 * GAP), layout.px(WIDEST_TILE));
        let width = room.min(columns * (widest + gap) - gap);
        let (tile, step) = ((width + gap) / columns - gap, layout.px(PICTURE_STEP).max(1));
        let picture = ((tile - 2 * rim) / step * step).max(1);
        let tile_height = rim + picture + layout.px(CAPTION);
        Self { columns: columns as usize, width, picture, tile_height, heading: layout.px(HEADING), gap }
    }

    /// Cuts a group with rows of its own off the top of `rest`.
    pub fn cut_rows(&self, rest: &mut Rect, count: usize, columns: usize, height: i32) -> Group {
        let heading = rest.cut_top(self.heading);
        let mut cards = rest.cut_cells(count, columns, height, Size::new(self.gap, self.gap));
        cards.truncate(count);
        (heading, cards)
    }

    /// Cuts off groups of so many tiles. One that fits whole beside the one before shares its row.
    pub fn cut_groups(&self, rest: &mut Rect, counts: impl Iterator<Item = usize>) -> Vec<Group> {
        let mut groups: Vec<Group> = Vec::new();
        let mut free = 0;
        for count in counts {
            let (row, tiles) = match groups.last().filter(|_| count <= free) {
                Some((heading, _)) => {
                    let row = Rect { x: rest.x, w: rest.w, ..*heading };
                    let strip = Rect { y: row.bottom(), h: self.tile_height, ..row };
                    let first = self.columns - free;
                    (row, (first..first + count).map(|index| strip.column(index, self.columns, self.gap)).collect())
                }
                None => {
                    free = self.columns;
                    self.cut_rows(rest, count, self.columns, self.tile_height)
                }
            };
            free = free.saturating_sub(count);
            let (left, right) =
                (tiles.first().map_or(row.x, |tile| tile.x), tiles.iter().map(|tile| tile.right()).max());
            groups.push((Rect { x: left, w: right.unwrap_or(left) - left, ..row }, tiles));
        }
        groups
    }
}
