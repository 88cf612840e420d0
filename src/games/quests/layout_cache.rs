//! Finding the controls means laying out the page's text, so the latest findings are kept.

use std::sync::{Arc, Mutex, PoisonError};

use kit::prelude::*;
use paint::widgets::Controls;

use super::action::{Action, Page};
use super::progress::Achieved;
use super::rules::Attempt;

const MOST_KEPT: usize = 8;

/// Equal only to itself. Holding it keeps its address from being used again.
pub struct Same<T>(pub Arc<T>);

impl<T> PartialEq for Same<T> {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

/// All that can move a control within one quest. Hover, focus and typing do not.
#[derive(PartialEq)]
pub struct Causes {
    pub tile: i32,
    pub page: Page,
    pub scrolls: [i32; 2],
    pub unfolded: Option<usize>,
    pub active: usize,
    pub dock: Rect,
    pub shows_hint: bool,
    pub attempt: Option<Same<Attempt>>,
    pub achieved: Same<Achieved>,
}

pub struct Layout {
    pub list: Controls<Action>,
    pub page: Controls<Action>,
    /// The controls that are in view, each with its name spelt out.
    pub targets: Vec<(String, Target)>,
}

/// The latest last. A view shares them with its copies.
#[derive(Clone, Default)]
pub struct Layouts(Arc<Mutex<Vec<Kept>>>);

type Kept = (Causes, Arc<Layout>);

impl Layouts {
    pub fn get_or_make(&self, causes: Causes, make: impl FnOnce() -> Layout) -> Arc<Layout> {
        let mut kept = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, layout)) = kept.iter().rfind(|(earlier, _)| *earlier == causes) {
            return Arc::clone(layout);
        }
        if kept.len() == MOST_KEPT {
            kept.remove(0);
        }
        let layout = Arc::new(make());
        kept.push((causes, Arc::clone(&layout)));
        layout
    }
}
