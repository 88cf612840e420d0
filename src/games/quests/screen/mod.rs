//! The board: the list of quests, the page beside it, and the dock under the page.
//!
//! One pass draws all of it and finds its controls; on a blind canvas it only finds them.

mod answer;
mod cases;
mod dock;
mod list;
mod page;
mod shared;

pub use page::first_to_play;
pub use shared::{Frame, TILE};

use kit::prelude::*;
use paint::widgets::Controls;

use self::shared::{Shown, Ui};
use super::action::{Action, Page};
use super::rules::Position;
use super::view_state::View;

/// Below this no text could be read, as in the chooser's picture.
pub const LEAST_LEGIBLE_TILE: i32 = 8;

/// Three combinators and one step, in place of a board that is too small to read.
pub fn emblem(tile: i32, theme: &Theme, canvas: &mut Canvas) {
    let unit = tile as f32;
    for (index, bird) in (0..).zip(["S", "K", "I"]) {
        let rect = Rect::new((1 + 9 * index) * tile, 3 * tile, 8 * tile, 8 * tile);
        canvas.rounded(rect, 1.6 * unit, theme.accent);
        canvas.centred_text(bird, rect.middle(), Font::bold(5.0 * unit), theme.surface);
    }
    canvas.centred_text("K x y → x", (14.0 * unit, 15.5 * unit), Font::regular(4.6 * unit), theme.ink);
}

/// Returns the controls of the list and of the page. The view must be settled.
pub fn draw(position: &Position, view: &View, tile: i32, theme: &Theme, canvas: &mut Canvas) -> [Controls<Action>; 2] {
    let frame = Frame::new(tile);
    let (shown, area) = (Shown { position, view, frame }, frame.list(view.page));
    let mut ui = Ui::new(canvas, area, theme, frame.scale, &view.in_list);
    if area.w > 0 {
        list::draw(&mut ui, area, shown);
    }
    let list = ui.finish();
    let mut ui = Ui::new(canvas, frame.main, theme, frame.scale, &view.on_page);
    if view.page != Page::List {
        let dock = frame.dock(view);
        let area = Rect { h: frame.main.h - dock.h, ..frame.main };
        page::draw(&mut ui, area, shown);
        if dock.h > 0 {
            dock::draw(&mut ui, dock, shown);
        }
    }
    [list, ui.finish()]
}
