//! The verdict, and each case with what was wanted and what came out.

use kit::prelude::*;
use paint::widgets::Look;

use super::shared::{Shown, Ui, gap, mono, prose};
use crate::action::Action;
use crate::case::{Case, Outcome};

/// In characters.
const LONGEST_STATEMENT: usize = 400;

fn heading(ui: &mut Ui, rest: &mut Rect, Shown { position, view, .. }: Shown) {
    let (theme, mut row) = (ui.theme, rest.cut_top(ui.px(32.0)));
    let Some(verdict) = position.verdict().filter(|verdict| !verdict.cases().is_empty()) else {
        return ui.label(row, "Cases to pass", ui.bold(13.5), theme.ink);
    };
    if verdict.passed() && position.index + 1 < position.book.quests.len() {
        ui.button(row.cut_right(ui.px(112.0)), "Next quest ›", Action::Next, Look::Strong);
        row.cut_right(ui.px(8.0));
    }
    let (font, summary) = (ui.bold(13.5), verdict.summary(position.quest()));
    let font = font.shrunk_for(&summary, row.w as f32);
    let ink = if verdict.passed() { theme.success } else { theme.error };
    ui.label(row.cut_left(font.width(&summary).ceil() as i32), &summary, font, ink);
    // The fields have moved on, or another player gave this answer.
    if view.drafts() != position.answers() {
        row.cut_left(ui.px(8.0));
        let answers = shortened(&position.answers().join(" | "), LONGEST_STATEMENT);
        ui.label(row, &format!("for {answers}"), mono(ui, 12.5), theme.muted);
    }
}

fn labelled(ui: &mut Ui, rest: &mut Rect, label: &str, text: &str, ink: Colour) {
    let (font, mut column) = (mono(ui, 12.5), *rest);
    ui.label(Rect { h: font.line_height(), ..column.cut_left(ui.px(56.0)) }, label, ui.font(12.0), ui.theme.muted);
    ui.paragraph(&mut column, text, font, ink);
    rest.cut_top(column.y - rest.y);
}

fn content(ui: &mut Ui, rest: &mut Rect, case: &Case, outcome: Option<&Outcome>) {
    let (theme, font) = (ui.theme, mono(ui, 13.0));
    let badge = outcome.map_or(Badge::Open, |outcome| if outcome.passed { Badge::Passed } else { Badge::Failed });
    badge.draw(ui, Rect { h: font.line_height(), ..rest.cut_left(ui.px(16.0)) });
    rest.cut_left(ui.px(9.0));
    let mut corner = Rect { h: font.line_height(), ..rest.cut_right(ui.px(92.0)) };
    if let Some(outcome) = outcome {
        let words = format!("{} ›", counted(outcome.steps as usize, "step"));
        let font = ui.font(12.0).shrunk_for(&words, corner.w as f32);
        ui.label_at_right(&mut corner, &words, font, theme.accent);
    }
    ui.paragraph(rest, &shortened(&case.statement(), LONGEST_STATEMENT), font, theme.ink);
    rest.w += ui.px(92.0);
    if let Some(note) = &case.note {
        prose(ui, rest, note, 12.0, theme.muted);
    }
    if let Some(Outcome { passed: false, wanted, got, .. }) = outcome {
        gap(ui, rest, 4.0);
        labelled(ui, rest, "wanted", wanted, theme.ink);
        labelled(ui, rest, "got", got, theme.error);
    }
}

pub(super) fn draw(ui: &mut Ui, rest: &mut Rect, shown: Shown) {
    let (theme, across, down) = (ui.theme, ui.px(10.0), ui.px(7.0));
    let outcomes = shown.position.outcomes();
    heading(ui, rest, shown);
    for (index, case) in shown.position.quest().cases.iter().enumerate() {
        let content = |ui: &mut Ui, rest: &mut Rect| content(ui, rest, case, outcomes.get(index));
        gap(ui, rest, 5.0);
        let rect = rest.cut_top(ui.measure(rest.w - 2 * across, content) + 2 * down);
        let is_open = shown.view.stepper.as_ref().is_some_and(|stepper| stepper.case == Some(index));
        ui.card(rect, theme.surface, if is_open { theme.accent } else { theme.line });
        if !outcomes.is_empty() {
            ui.plate(rect, Action::Case(index), Look::Quiet);
        }
        content(ui, &mut rect.padded(across, down));
    }
}
