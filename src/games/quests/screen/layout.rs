//! Where the controls are. Finding them means laying out the page's text, so the latest findings are kept.

use std::sync::{Arc, Mutex, PoisonError};

use engine::Target;
use paint::{Canvas, Rect, Theme};

use super::{Frame, Layers, draw};
use crate::position::{Attempt, Position};
use crate::progress::Achieved;
use crate::view::{Page, View};

const MOST_KEPT: usize = 8;

/// Equal only to itself. Holding it keeps its address from being used again.
struct Same<T>(Arc<T>);

impl<T> PartialEq for Same<T> {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

/// All that can move a control within one quest. Hover, focus and typing do not.
#[derive(PartialEq)]
struct Causes {
    tile: i32,
    page: Page,
    scrolls: [i32; 2],
    unfolded: Option<usize>,
    active: usize,
    dock: Rect,
    shows_hint: bool,
    attempt: Option<Same<Attempt>>,
    achieved: Same<Achieved>,
}

pub struct Layout {
    causes: Causes,
    pub layers: Layers,
    /// The controls that are in view.
    pub targets: Vec<Target>,
}

/// The latest last. A view shares them with its copies.
#[derive(Clone, Default)]
pub struct Layouts(Arc<Mutex<Vec<Arc<Layout>>>>);

/// The view must have met its quest.
pub fn layout(position: &Position, view: &View, tile: i32) -> Arc<Layout> {
    let causes = Causes {
        tile,
        page: view.page,
        scrolls: [view.on_page.scroll, view.in_list.scroll],
        unfolded: view.unfolded,
        active: view.active,
        dock: Frame::new(tile).dock(view),
        shows_hint: position.shows_hint,
        attempt: position.attempt().cloned().map(Same),
        achieved: Same(Arc::clone(&position.achieved)),
    };
    let mut kept = view.layouts.0.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(layout) = kept.iter().rfind(|layout| layout.causes == causes) {
        return Arc::clone(layout);
    }
    let layers = draw(position, view, tile, &Theme::default(), &mut Canvas::blind());
    let shown = layers.page.shown().chain(layers.list.shown());
    let targets = shown.map(|(action, rect)| Target::new(action.name(position), rect)).collect();
    let layout = Arc::new(Layout { causes, layers, targets });
    if kept.len() == MOST_KEPT {
        kept.remove(0);
    }
    kept.push(Arc::clone(&layout));
    layout
}
