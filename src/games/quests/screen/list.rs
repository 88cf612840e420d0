//! The chapters, with the quests of one of them and the progress in each.

use paint::Rect;
use paint::widgets::{Badge, Look};

use super::shared::{Shown, Ui, gap};
use crate::action::{Action, Page};
use crate::progress::Mark;

/// A row's control and ground. Returns the part to write in, if it is in view.
fn row(ui: &mut Ui, rect: Rect, action: Action, is_current: bool) -> Option<Rect> {
    if is_current {
        ui.canvas.rounded(rect, 6.0 * ui.scale, ui.theme.accent.faded(0.16));
    }
    ui.plate(rect, action, Look::Quiet);
    ui.shows(rect).then(|| rect.padded(ui.px(8.0), 0))
}

fn quest_row(ui: &mut Ui, rect: Rect, index: usize, Shown { position, view, .. }: Shown) {
    let is_current = index == position.index && !matches!(view.page, Page::Chapter(_));
    let Some(mut inner) = row(ui, rect, Action::Quest(index), is_current) else { return };
    let badge = match position.achieved.marks[index] {
        Mark::Open => Badge::Open,
        Mark::Given => Badge::Seen,
        Mark::Solved(_) => Badge::Passed,
    };
    badge.draw(ui, inner.cut_left(ui.px(16.0)));
    inner.cut_left(ui.px(7.0));
    ui.label(inner, &position.book.quests[index].title, ui.font(12.5), ui.theme.ink);
}

fn chapters(ui: &mut Ui, rest: &mut Rect, shown: Shown) {
    let Shown { position, view, .. } = shown;
    gap(ui, rest, 6.0);
    for (index, chapter) in position.book.chapters.iter().enumerate() {
        let rect = rest.cut_top(ui.px(30.0));
        if let Some(mut inner) = row(ui, rect, Action::Chapter(index), view.page == Page::Chapter(index)) {
            let (done, all) = (position.achieved.done_among(chapter.quests.clone()), chapter.quests.len());
            let ink = if done == all { ui.theme.success } else { ui.theme.muted };
            ui.label_at_right(&mut inner, &format!("{done}/{all}"), ui.font(11.0), ink);
            inner.cut_right(ui.px(6.0));
            ui.label(inner, &chapter.name, ui.bold(12.0), ui.theme.ink);
        }
        if view.unfolded == Some(index) {
            chapter.quests.clone().for_each(|quest| quest_row(ui, rest.cut_top(ui.px(26.0)), quest, shown));
            gap(ui, rest, 6.0);
        }
    }
    if !position.is_bundled {
        gap(ui, rest, 10.0);
        ui.button(rest.cut_top(ui.px(28.0)), "Parlour's own quests", Action::Bundled, Look::Plain);
    }
    gap(ui, rest, 10.0);
}

pub(super) fn draw(ui: &mut Ui, mut area: Rect, shown: Shown) {
    let (theme, thin, quests) = (ui.theme, ui.px(1.0).max(1), shown.position.book.quests.len());
    ui.canvas.fill(area, theme.panel);
    ui.canvas.fill(area.cut_right(thin), theme.line);
    let mut rest = Rect { x: area.x + ui.px(10.0), w: area.w - ui.px(22.0), ..area };
    gap(ui, &mut rest, 14.0);
    let (mut heading, done) =
        (rest.cut_top(ui.px(24.0)).padded(ui.px(8.0), 0), shown.position.achieved.done_among(0..quests));
    ui.label_at_right(&mut heading, &format!("{done} of {quests}"), ui.font(12.0), theme.muted);
    ui.label(heading, "Quests", ui.bold(14.0), theme.ink);
    let bar = rest.cut_top(ui.px(12.0)).padded(ui.px(8.0), ui.px(4.0));
    ui.canvas.rounded(bar, f32::MAX, theme.line);
    ui.canvas.rounded(Rect { w: bar.w * done as i32 / quests as i32, ..bar }, f32::MAX, theme.success);
    gap(ui, &mut rest, 4.0);
    ui.scrolling(rest, |ui, rest| chapters(ui, rest, shown));
}
