//! Where a view's controls are, and scrolling to them.

use std::borrow::Cow;
use std::sync::Arc;

use kit::prelude::*;

use super::action::Action;
use super::rules::Position;
use super::screen::{self, Frame};
use super::view_state::{Causes, Layout, Same, View};

impl View {
    /// It must have met its quest.
    pub fn layout(&self, position: &Position, tile: i32) -> Arc<Layout> {
        let causes = Causes {
            tile,
            page: self.page,
            scrolls: [self.on_page.scroll, self.in_list.scroll],
            unfolded: self.unfolded,
            active: self.active,
            dock: Frame::new(tile).dock(self),
            shows_hint: position.shows_hint,
            attempt: position.attempt().cloned().map(Same),
            achieved: Same(Arc::clone(&position.achieved)),
        };
        self.layouts.get_or_make(causes, || {
            let [list, page] = screen::draw(position, self, tile, &Theme::default(), &mut Canvas::blind());
            let shown = page.shown().chain(list.shown());
            let targets = shown.map(|(action, rect)| Target::new(action.target(position), rect));
            Layout { targets: targets.map(|target| (target.name.to_string(), target)).collect(), list, page }
        })
    }

    /// Lists a chapter's quests, and scrolls to show as many of them as fit, the one in play among them.
    pub fn unfold(&mut self, chapter: usize, position: &Position, tile: i32) {
        self.unfolded = Some(chapter);
        let (focus, last) = (self.in_list.focus.take(), position.book.chapters[chapter].quests.end.saturating_sub(1));
        for action in [Action::Quest(last), Action::Chapter(chapter), Action::Quest(position.index)] {
            let layout = self.layout(position, tile);
            self.in_list.focus_on(action, &layout.list);
        }
        self.in_list.focus = focus;
    }

    /// Catches up with whatever had to wait for the quest or the tile size.
    pub fn settle(&mut self, position: &Position, tile: i32) {
        self.meet(position);
        if self.unfolded.is_none() {
            self.unfold(position.book.chapter_of(position.index), position, tile);
        }
        let focus = self.on_page.focus.clone();
        for action in std::mem::take(&mut self.to_reveal) {
            let layout = self.layout(position, tile);
            self.on_page.focus_on(action, &layout.page);
        }
        self.on_page.focus = focus;
    }

    pub fn settled(&self, position: &Position, tile: i32) -> Cow<'_, Self> {
        let mut view = Cow::Borrowed(self);
        if self.unfolded.is_none() || !self.to_reveal.is_empty() {
            view.to_mut().settle(position, tile);
        }
        view
    }
}
