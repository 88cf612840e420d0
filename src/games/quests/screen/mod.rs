//! The board: the list of quests, the page beside it, and the dock under the page.
//!
//! One pass draws all of it and finds its controls; on a blind canvas it only finds them.

mod answer;
mod cases;
mod dock;
mod layout;
mod list;
mod page;

pub use layout::{Layouts, layout};
pub use page::first_to_play;

use paint::widgets::{Badge, Controls};
use paint::{Canvas, Font, Rect, Size, Theme};

use super::position::Position;
use super::view::{Action, Page, View};

type Ui<'a> = paint::widgets::Ui<'a, Action>;

/// The tile size at which a point is a pixel.
pub const TILE: i32 = 32;
/// Below this no text could be read, as in the chooser's picture.
pub const LEAST_LEGIBLE_TILE: i32 = 8;
const TILES: Size = Size::new(28, 20);
/// In points.
const LIST_WIDTH: f32 = 216.0;
const MARGIN: f32 = 22.0;
const NARROWEST_WITH_LIST: f32 = 740.0;

/// The parts of the board at one tile size.
#[derive(Clone, Copy)]
pub struct Frame {
    scale: f32,
    board: Rect,
    /// All but the list at the side.
    pub main: Rect,
}

pub struct Layers {
    pub list: Controls<Action>,
    pub page: Controls<Action>,
}

pub fn size(tile: i32) -> Size {
    Size::new(TILES.w * tile, TILES.h * tile)
}

impl Frame {
    pub fn new(tile: i32) -> Self {
        // On a small board the type stays legible for as long as it can, and less is shown.
        let scale = (tile as f32 / TILE as f32).max((tile as f32 / 12.0).min(0.85));
        let (board, mut main) = (size(tile).rect(), size(tile).rect());
        if board.w as f32 >= NARROWEST_WITH_LIST * scale {
            main.cut_left((LIST_WIDTH * scale) as i32);
        }
        Self { scale, board, main }
    }

    fn is_narrow(self) -> bool {
        self.main == self.board
    }

    pub fn list(self, page: Page) -> Rect {
        if page == Page::List { self.board } else { Rect { w: self.main.x, ..self.board } }
    }

    pub fn dock(self, view: &View) -> Rect {
        let points = if view.page == Page::Quest { dock::height(view) } else { 0.0 };
        { self.main }.cut_bottom((points * self.scale) as i32)
    }

    pub fn field_font(self) -> Font {
        Font::mono(15.0 * self.scale)
    }
}

/// What every part of a pass looks at.
#[derive(Clone, Copy)]
struct Sight<'a> {
    position: &'a Position,
    view: &'a View,
    frame: Frame,
}

fn mono(ui: &Ui, points: f32) -> Font {
    Font::mono(points * ui.scale)
}

fn gap(ui: &Ui, rest: &mut Rect, points: f32) {
    rest.cut_top(ui.px(points));
}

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

/// The view must be settled.
pub fn draw(position: &Position, view: &View, tile: i32, theme: &Theme, canvas: &mut Canvas) -> Layers {
    let frame = Frame::new(tile);
    let (sight, area) = (Sight { position, view, frame }, frame.list(view.page));
    let mut ui = Ui::new(canvas, area, theme, frame.scale, &view.in_list);
    if area.w > 0 {
        list::draw(&mut ui, area, sight);
    }
    let list = ui.finish();
    let mut ui = Ui::new(canvas, frame.main, theme, frame.scale, &view.on_page);
    if view.page != Page::List {
        let dock = frame.dock(view);
        let area = Rect { h: frame.main.h - dock.h, ..frame.main };
        page::draw(&mut ui, area, sight);
        if dock.h > 0 {
            dock::draw(&mut ui, dock, sight);
        }
    }
    Layers { list, page: ui.finish() }
}
