//! What the panel has to tell: a job's progress, the latest message, the hint, broken rules and the companion's words.

use std::time::Instant;

use base::config::common;
use base::words::counted;
use paint::widgets::Look;
use paint::{Colour, Rect, Size};
use session::{Session, Shortcut, Tone};

use super::actions::{Action, Ui, keys_of};

/// A board can break hundreds of rules at once; the status has them all.
const MOST_ERRORS: usize = 12;
/// In bytes.
const MOST_PRINTED: usize = 240;

pub struct Item {
    /// Says in a word what the colour says.
    heading: &'static str,
    text: String,
    pub colour: Colour,
}

impl Item {
    pub fn in_one_line(&self) -> String {
        let first = self.text.lines().next().unwrap_or_default();
        if self.heading.is_empty() { first.to_owned() } else { format!("{}: {first}", self.heading) }
    }
}

/// Refusals are written to follow a colon; here they stand alone. A name such as r1c2 keeps its case.
pub fn sentence(text: &str) -> String {
    let is_word =
        text.split(' ').next().is_some_and(|word| word.chars().all(|c| c.is_ascii_alphabetic() || "',;:".contains(c)));
    match text.split_at_checked(1).filter(|_| is_word) {
        Some((first, rest)) => first.to_ascii_uppercase() + rest,
        None => text.to_owned(),
    }
}

fn message(session: &Session) -> Option<Item> {
    let (theme, message) = (session.viewport.theme(), session.messages.message()?);
    let (heading, colour) = match message.tone {
        Tone::Greeting => return None,
        Tone::Plain => ("", theme.accent),
        Tone::Success => ("", theme.success),
        Tone::Trouble => ("Not done", theme.error),
        Tone::Notice => ("Notice", theme.hint),
    };
    Some(Item { heading, text: sentence(&message.text), colour })
}

fn hint(session: &Session) -> Option<Item> {
    let text = session.messages.hint()?.text.to_string();
    Some(Item { heading: "Hint", text, colour: session.viewport.theme().hint })
}

fn errors(session: &Session) -> Option<Item> {
    let errors = session.viewport.settings().flag(&common::SHOW_ERRORS).then(|| session.games.broken_rules())?;
    let mut lines: Vec<String> = errors.iter().take(MOST_ERRORS).map(|error| sentence(error)).collect();
    lines.extend((errors.len() > MOST_ERRORS).then(|| format!("… of {}", counted(errors.len(), "broken rule"))));
    let heading = if errors.len() == 1 { "Broken rule" } else { "Broken rules" };
    (!lines.is_empty()).then(|| Item { heading, text: lines.join("\n"), colour: session.viewport.theme().error })
}

fn said(session: &Session) -> Option<Item> {
    let text = Some(session.messages.said.clone()).filter(|text| !text.is_empty())?;
    Some(Item { heading: "Companion", text, colour: session.viewport.theme().companion })
}

fn printed(session: &Session) -> Option<Item> {
    let lines = &session.messages.printed;
    // Earlier lines give way, so that the latest stays in sight.
    let mut endings = (0..lines.len()).map(|first| lines[first..].join("\n"));
    let text = endings.find(|text| text.len() <= MOST_PRINTED).or(lines.last().cloned())?;
    Some(Item { heading: "Script", text, colour: session.viewport.theme().companion })
}

fn invitation(session: &Session) -> Option<Item> {
    let waiting = session.games.board().is_some_and(|board| session.games.is_solved() && board.history().length() == 0);
    let text = "This board is solved. Press New for one to play.".to_owned();
    (waiting && message(session).is_none()).then(|| Item { heading: "", text, colour: session.viewport.theme().accent })
}

fn job(session: &Session) -> Option<Item> {
    let text = format!("{} (Esc stops)", work(session)?.0);
    Some(Item { heading: "", text, colour: session.viewport.theme().accent })
}

/// The one thing to tell where there is room for no more.
pub fn headline(session: &Session) -> Option<Item> {
    [job, message, hint, said, errors].iter().find_map(|item| item(session))
}

fn card(ui: &mut Ui, rest: &mut Rect, item: &Item) {
    let (margin, indent) = (ui.px(7.0), ui.px(12.0));
    let words = |ui: &mut Ui, rest: &mut Rect| {
        if !item.heading.is_empty() {
            ui.paragraph(rest, item.heading, ui.bold(11.0), item.colour);
        }
        ui.paragraph(rest, &item.text, ui.font(13.0), ui.theme.ink);
    };
    let rect = rest.cut_top(ui.measure(rest.w - indent - margin, words) + 2 * margin);
    ui.canvas.rounded(rect, 6.0 * ui.scale, ui.theme.surface.mix(item.colour, 0.06));
    ui.canvas.rounded(Rect { w: ui.px(3.0), ..rect.padded(ui.px(4.0), margin) }, f32::MAX, item.colour);
    words(ui, &mut Rect::new(rect.x + indent, rect.y + margin, rect.w - indent - margin, rect.h));
    rest.cut_top(ui.px(6.0));
}

/// What is being done and how much of it; or, for work that cannot tell, when it began.
fn work(session: &Session) -> Option<(String, Result<f32, Instant>)> {
    if let Some((done, all)) = session.playback() {
        return Some((format!("Move {done} of {all}"), Ok(done as f32 / all as f32)));
    }
    session.activity.job().map(|(name, began, share)| (format!("{}…", sentence(name)), share.ok_or(began)))
}

fn progress(ui: &mut Ui, session: &Session, rest: &mut Rect) {
    let Some((words, share)) = work(session) else { return };
    let mut row = rest.cut_top(ui.px(34.0));
    let stop = row.cut_right(ui.px(84.0));
    ui.button(stop.padded(0, ui.px(3.0)), "Stop (Esc)", Action::Do(Shortcut::Stop), Look::Strong);
    row.cut_right(ui.px(10.0));
    let track = Rect { h: ui.px(5.0), ..row.cut_bottom(ui.px(10.0)) };
    ui.label(row, &words, ui.font(13.0), ui.theme.ink);
    ui.canvas.rounded(track, f32::MAX, ui.theme.line);
    let runner = |began: Instant| (0.35 - 0.35 * (3.0 * began.elapsed().as_secs_f32()).cos(), 0.3);
    let (start, length) = share.map_or_else(runner, |share| (0.0, share));
    let along = |share: f32| (share * track.w as f32) as i32;
    ui.canvas.rounded(Rect { x: track.x + along(start), w: along(length), ..track }, f32::MAX, ui.theme.accent);
    rest.cut_top(ui.px(8.0));
}

pub fn cards(ui: &mut Ui, session: &Session, rest: &mut Rect) {
    progress(ui, session, rest);
    for item in [message, invitation, printed, hint, said, errors].iter().filter_map(|item| item(session)) {
        card(ui, rest, &item);
    }
    if session.games.board().is_some_and(|board| board.history().has_branches()) {
        let ink = ui.plate(Rect { h: ui.px(28.0), ..*rest }, Action::Do(Shortcut::Branches), Look::Plain);
        let mut inside = rest.cut_top(ui.px(28.0)).padded(ui.px(10.0), 0);
        ui.label_at_right(&mut inside, keys_of(Shortcut::Branches), ui.font(10.0), ui.theme.muted);
        ui.label(inside, "Undone moves…", ui.font(13.0), ink);
        rest.cut_top(ui.px(6.0));
    }
}

/// Keys and what they do, in two columns, as far down as `bottom` allows.
pub fn key_list(ui: &mut Ui, rest: &mut Rect, keys: &[(&str, &str)], size: f32, bottom: i32) {
    let (bold, font, gap) = (ui.bold(size), ui.font(size), ui.px(10.0));
    let widest = keys.iter().map(|(keys, _)| bold.width(keys).ceil() as i32).max().unwrap_or(0);
    for (keys, effect) in keys {
        let mut right = *rest;
        let mut left = right.cut_left(widest.min(rest.w * 2 / 5));
        right.cut_left(gap);
        let lines = bold.wrap(keys, left.w as f32).len().max(font.wrap(&sentence(effect), right.w as f32).len());
        if rest.cut_top(lines as i32 * font.line_height() + ui.px(3.0)).bottom() > bottom {
            return;
        }
        ui.paragraph(&mut left, keys, bold, ui.theme.muted);
        ui.paragraph(&mut right, &sentence(effect), font, ui.theme.muted);
    }
}

/// The news, and then as many of the game's keys as there is room for.
pub fn column(ui: &mut Ui, session: &Session, mut view: Rect) {
    let height = ui.measure(view.w, |ui, rest| cards(ui, session, rest));
    // The gap after the last card is no reason for a scroll bar.
    let spare = if height <= view.h + ui.px(6.0) { ui.px(6.0) } else { 0 };
    ui.scrolling(Rect { h: view.h + spare, ..view }, |ui, rest| cards(ui, session, rest));
    view.cut_top(height + ui.px(2.0));
    let (keys, bottom) = (session.games.about().map_or(&[][..], |about| about.controls), view.bottom());
    if view.h >= ui.px(56.0) {
        key_list(ui, &mut Rect { h: i32::MAX / 4, ..view }, keys, 11.0, bottom);
    }
}

/// Without a panel, what must not be missed lies over the foot of the window.
pub fn toast(ui: &mut Ui, session: &Session, window: Rect) {
    let trouble = |session: &Session| message(session).filter(|item| !item.heading.is_empty());
    let Some(item) = job(session).or_else(|| trouble(session)).or_else(|| hint(session)) else { return };
    let mut area = window.inset(ui.px(8.0));
    area = area.centred(Size::new(area.w.min(ui.px(460.0)), area.h));
    let height = ui.measure(area.w, |ui, rest| card(ui, rest, &item)) - ui.px(6.0);
    if height <= area.h / 2 {
        let mut place = area.cut_bottom(height);
        ui.canvas.rounded(place.inset(-1), 7.0 * ui.scale, ui.theme.line);
        card(ui, &mut place, &item);
    }
}
