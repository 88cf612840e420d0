//! The panel: the game's name and preset, its figures, the news, the pad and the buttons.

use engine::{Input, PadKey, Scoring};
use paint::widgets::Look;
use paint::{Rect, Size};
use session::{Command, Session, Shortcut, clock_text, score_text};

use super::actions::{Action, Ui, applies, keys_of};
use super::layout::{Arrangement, Layout};
use super::notices;

const BUTTONS: [[(Shortcut, &str); 5]; 2] = [
    [
        (Shortcut::New, "New"),
        (Shortcut::Undo, "Undo"),
        (Shortcut::Redo, "Redo"),
        (Shortcut::Hint, "Hint"),
        (Shortcut::Solve, "Solve"),
    ],
    [
        (Shortcut::Script, "Script"),
        (Shortcut::Save, "Save"),
        (Shortcut::Open, "Open"),
        (Shortcut::Games, "Games"),
        (Shortcut::Help, "Help"),
    ],
];
const GAP: f32 = 6.0;
const WIDEST_COLUMN: f32 = 440.0;
/// From this height a column has room for the title and the figures at full size.
const ROOMY: f32 = 420.0;

pub fn draw(ui: &mut Ui, session: &Session, layout: &Layout, with_time: bool) {
    let (area, thin) = (layout.panel(session.size()), ui.px(1.0).max(1));
    ui.canvas.fill(area, ui.theme.panel);
    let edge =
        if layout.arrangement == Arrangement::Beside { Rect { w: thin, ..area } } else { Rect { h: thin, ..area } };
    ui.canvas.fill(edge, ui.theme.line);
    let mut rest = area.padded(ui.px(16.0), ui.px(14.0));
    match layout.arrangement {
        Arrangement::Bare => notices::toast(ui, session, layout.window.rect()),
        Arrangement::Strip => strip(ui, session, area, with_time),
        Arrangement::TwoColumns => {
            rest.w = rest.w.min(ui.px(2.5 * WIDEST_COLUMN));
            let mut right = rest.cut_right((rest.w / 2).min(ui.px(WIDEST_COLUMN)));
            rest.cut_right(ui.px(20.0));
            heading(ui, session, &mut rest, with_time);
            right.h = right.h.min(ui.measure(right.w, |ui, rest| controls(ui, session, rest)));
            controls(ui, session, &mut right);
            notices::column(ui, session, rest);
        }
        Arrangement::Beside | Arrangement::Stacked => {
            if layout.arrangement == Arrangement::Beside {
                rest.w = rest.w.min(ui.px(WIDEST_COLUMN));
            }
            heading(ui, session, &mut rest, with_time);
            let mut foot = rest.cut_bottom(ui.measure(rest.w, |ui, rest| controls(ui, session, rest)));
            controls(ui, session, &mut foot);
            rest.cut_bottom(ui.px(8.0));
            notices::column(ui, session, rest);
        }
    }
}

/// Each figure's name and value.
fn figures(session: &Session, with_time: bool) -> Vec<(&'static str, String)> {
    let Some(((board, about), stats)) = session.games.board().zip(session.games.about()).zip(session.games.stats())
    else {
        return Vec::new();
    };
    let record = session.record().map_or("–".to_owned(), |best| score_text(about.scoring, best.score));
    let last = if stats.assisted { ("Assisted", "yes".to_owned()) } else { ("Record", record) };
    let time = with_time.then(|| ("Time", clock_text(stats.elapsed)));
    [Some(("Moves", board.moves().to_string())), time, Some(last)].into_iter().flatten().collect()
}

fn heading(ui: &mut Ui, session: &Session, rest: &mut Rect, with_time: bool) {
    let Some((board, about)) = session.games.board().zip(session.games.about()) else { return };
    let (roomy, theme) = (rest.h >= ui.px(ROOMY), ui.theme);
    let mut row = rest.cut_top(ui.px(28.0));
    let menu = row.cut_right(ui.px(56.0));
    ui.label(row, about.title, ui.bold(if roomy { 20.0 } else { 17.0 }), theme.ink);
    ui.button(menu, "Menu", Action::Menu, Look::Plain);
    rest.cut_top(ui.px(if roomy { 10.0 } else { GAP }));

    let row = rest.cut_top(ui.px(if roomy { 32.0 } else { 28.0 }));
    let ink = ui.plate(row, Action::Do(Shortcut::Boards), Look::Plain);
    let mut inside = row.padded(ui.px(10.0), 0);
    ui.label_at_right(&mut inside, keys_of(Shortcut::Boards), ui.font(10.0), theme.muted);
    inside.cut_right(ui.px(GAP));
    ui.label(inside, &board.describe(), ui.font(13.0), ink);
    rest.cut_top(ui.px(if roomy { 12.0 } else { 4.0 }));

    let figures = figures(session, with_time);
    let mut row = rest.cut_top(ui.px(if roomy { 40.0 } else { 22.0 }));
    for (index, (name, value)) in figures.iter().enumerate() {
        if roomy {
            let mut cell = row.column(index, 3, ui.px(GAP));
            ui.label(cell.cut_top(ui.px(16.0)), name, ui.font(11.0), theme.muted);
            ui.label(cell, value, ui.bold(16.0).shrunk_for(value, cell.w as f32), theme.ink);
        } else {
            for (text, font, ink, gap) in
                [(*name, ui.font(11.0), theme.muted, 5.0), (value, ui.bold(12.0), theme.ink, 12.0)]
            {
                ui.label(row.cut_left(font.width(text).ceil() as i32), text, font, ink);
                row.cut_left(ui.px(gap));
            }
        }
    }
    rest.cut_top(ui.px(if roomy { 10.0 } else { 4.0 }));
}

/// The game's own keys as buttons: signs in rows of up to ten, and words in a row of their own.
pub fn pad(ui: &mut Ui, session: &Session, rest: &mut Rect) {
    let keys = session.games.board().map(|board| board.pad()).unwrap_or_default();
    let (signs, words): (Vec<PadKey>, Vec<PadKey>) = keys.into_iter().partition(|key| key.label.chars().count() < 3);
    let gap = ui.px(4.0);
    for (group, least_width) in [(signs, 25.0), (words, 62.0)] {
        let most = ((rest.w + gap) / (ui.px(least_width) + gap)).max(1) as usize;
        let across = group.len().div_ceil(group.len().div_ceil(most).max(1)).max(1);
        for (key, cell) in group.iter().zip(rest.cut_cells(group.len(), across, ui.px(28.0), Size::new(gap, gap))) {
            let action = Action::Run(Command::Input(Input::Key(key.stroke)));
            ui.button(cell, &key.label, action, if key.lit { Look::Strong } else { Look::Plain });
        }
    }
}

fn controls(ui: &mut Ui, session: &Session, rest: &mut Rect) {
    let top = rest.y;
    pad(ui, session, rest);
    rest.cut_top(if rest.y > top { ui.px(GAP) } else { 0 });
    let solved = session.games.is_solved();
    let is_level = session.games.about().is_some_and(|about| about.scoring == Scoring::Levels);
    for (line, buttons) in BUTTONS.iter().enumerate() {
        rest.cut_top(if line > 0 { ui.px(4.0) } else { 0 });
        let row = rest.cut_top(ui.px(40.0));
        for (index, &(shortcut, label)) in buttons.iter().enumerate() {
            let (label, look) = match shortcut {
                Shortcut::Hint if session.messages.open_hint().is_some() => ("Do it", Look::Strong),
                Shortcut::Script if session.activity.is_script() => ("Stop Script", Look::Strong),
                Shortcut::New if solved && !is_level => (label, Look::Strong),
                _ if applies(shortcut, session) => (label, Look::Plain),
                _ => (label, Look::Disabled),
            };
            button(ui, row.column(index, buttons.len(), ui.px(4.0)), label, shortcut, look);
        }
    }
}

fn button(ui: &mut Ui, rect: Rect, label: &str, shortcut: Shortcut, look: Look) {
    let ink = ui.plate(rect, Action::Do(shortcut), look);
    let (x, y) = rect.middle();
    let room = (rect.w - ui.px(8.0)) as f32;
    // Two words that do not fit take the place of the keys as well.
    if let Some((first, second)) = label.split_once(' ').filter(|_| ui.font(13.0).width(label) > room) {
        ui.canvas.centred_text(first, (x, y - 8.0 * ui.scale), ui.font(13.0), ink);
        return ui.canvas.centred_text(second, (x, y + 8.0 * ui.scale), ui.font(13.0).shrunk_for(second, room), ink);
    }
    let font = ui.font(13.0).shrunk_for(label, room);
    ui.canvas.centred_text(label, (x, y - 7.0 * ui.scale), font, ink);
    let faint = if look == Look::Plain { ui.theme.muted } else { ink };
    ui.canvas.centred_text(keys_of(shortcut), (x, y + 9.0 * ui.scale), ui.font(9.5), faint);
}

fn strip(ui: &mut Ui, session: &Session, area: Rect, with_time: bool) {
    let mut row = area.padded(ui.px(GAP), ui.px(4.0));
    let menu = row.cut_right(ui.px(52.0));
    ui.button(menu.centred(Size::new(menu.w, ui.px(24.0))), "Menu", Action::Menu, Look::Plain);
    row.cut_right(ui.px(GAP));
    match notices::headline(session) {
        Some(item) => ui.label(row, &item.in_one_line(), ui.font(12.0), item.colour),
        None => {
            let parts: Vec<String> =
                figures(session, with_time).iter().map(|(name, value)| format!("{name} {value}")).collect();
            let lines = (1..=parts.len()).rev().map(|count| parts[..count].join("  ·  "));
            let line = lines.into_iter().find(|line| ui.font(12.0).width(line) <= row.w as f32).unwrap_or_default();
            ui.label(row, &line, ui.font(12.0), ui.theme.ink);
        }
    }
}
