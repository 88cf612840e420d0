//! What the panel has to tell: a job's progress, the latest message, the hint, broken rules and what a companion did.

use std::time::Instant;

use base::config::common;
use base::words::counted;
use engine::Author;
use paint::widgets::Look;
use paint::{Rect, Size};
use session::{Command, Deed, Remark, Said, Session, Shortcut, Stage, Tone};

use super::actions::{Action, Ui, keys_of};
use super::advice::advice;
use super::card::{GAP, Item, TYPE_SIZES};
use super::talk;

/// A board can break hundreds of rules at once; the status has them all.
const MOST_ERRORS: usize = 12;
/// In bytes.
const MOST_PRINTED: usize = 240;
/// How the heading of the errors begins.
pub const BROKEN: &str = "Broken rule";

/// Refusals are written to follow a colon; here they stand alone. A name such as r1c2 keeps its case.
pub fn sentence(text: &str) -> String {
    let is_word =
        text.split(' ').next().is_some_and(|word| word.chars().all(|c| c.is_ascii_alphabetic() || "',;:".contains(c)));
    match text.split_at_checked(1).filter(|_| is_word) {
        Some((first, rest)) => first.to_ascii_uppercase() + rest,
        None => text.to_owned(),
    }
}

fn is_told_as_error(text: &str, session: &Session) -> bool {
    session.viewport.settings().flag(&common::SHOW_ERRORS) && session.broken_rules().iter().any(|error| *error == text)
}

fn message(session: &Session) -> Option<Item> {
    let (theme, message) = (session.viewport.theme(), session.messages.message()?);
    let (heading, colour) = match message.tone {
        Tone::Greeting => return None,
        // The ending says it.
        Tone::Success if session.games.is_solved() => return None,
        Tone::Trouble if is_told_as_error(&message.text, session) => return None,
        Tone::Plain => ("", theme.accent),
        Tone::Success => ("", theme.success),
        Tone::Trouble => ("Not done", theme.error),
        Tone::Notice => ("Notice", theme.hint),
    };
    Some(Item::new(heading, sentence(&message.text), colour))
}

/// What asking for a hint will do next.
pub fn hint_label(session: &Session) -> &'static str {
    match session.messages.shown_hint() {
        Some((_, Stage::Brief)) => "Show why",
        Some((hint, _)) if !hint.moves.is_empty() => "Make the move",
        _ => "Hint",
    }
}

fn errors(session: &Session) -> Option<Item> {
    if session.games.board()?.lost() {
        // A game lists what lost it first.
        let cause = sentence(session.broken_rules().first()?);
        return Some(Item::new("Game lost", cause, session.viewport.theme().error));
    }
    let errors = session.viewport.settings().flag(&common::SHOW_ERRORS).then(|| session.broken_rules())?;
    if errors.len() == 1 && session.games.board()?.remainder().is_some() {
        return Some(Item::new("Nearly done", sentence(&errors[0]), session.viewport.theme().accent));
    }
    let mut lines: Vec<String> = errors.iter().take(MOST_ERRORS).map(|error| sentence(error)).collect();
    lines.extend((errors.len() > MOST_ERRORS).then(|| format!("… of {}", counted(errors.len(), "broken rule"))));
    if session.games.puzzle()?.extras().lists_goals {
        let has_begun = session.games.board()?.history().position() > 0;
        let item = Item::new("Still to do", lines.join("\n"), session.viewport.theme().accent);
        return Some(item).filter(|_| has_begun && !lines.is_empty());
    }
    let heading = format!("{BROKEN}{}", if errors.len() == 1 { "" } else { "s" });
    (!lines.is_empty()).then(|| Item::new(heading, lines.join("\n"), session.viewport.theme().error))
}

/// The last words of that author about this board, or else its pass, until the person moves.
fn said_by(by: Author, session: &Session) -> Option<Item> {
    let is_fresh = |remark: &&Remark| !remark.is_old && remark.game == session.games.key();
    let fresh = session.messages.conversation.remarks().rev().take_while(is_fresh).filter(|remark| remark.by == by);
    let remark = fresh.min_by_key(|remark| remark.said == Said::Passed)?;
    Some(Item::new(talk::heading(remark, session), talk::words(remark), session.viewport.theme().companion))
}

fn said(session: &Session) -> Option<Item> {
    said_by(Author::Companion, session).or_else(|| said_by_script(session))
}

fn said_by_script(session: &Session) -> Option<Item> {
    said_by(Author::Script, session)
}

/// What a companion has done besides moving, and the way back.
fn offer(session: &Session) -> Option<Item> {
    let words = |deed: &Deed| match deed {
        Deed::Undid => "undid moves",
        Deed::Restarted => "restarted",
        Deed::Solved => "solved the board",
        Deed::ChangedBoard => "changed the board",
    };
    let (last, earlier) = session.deeds().split_last()?;
    let earlier = earlier.iter().map(words).collect::<Vec<_>>().join(", ");
    let heading = format!("Companion {earlier}{}{}", if earlier.is_empty() { "" } else { " and " }, words(last));
    let label = format!("Take it back ({})", keys_of(Shortcut::TakeBack));
    let (button, dismissal) = (Some((label, Action::Run(Command::TakeBack))), Command::LetStand);
    Some(Item { is_advice: true, button, dismissal, ..Item::new(heading, "", session.viewport.theme().companion) })
}

fn printed(session: &Session) -> Option<Item> {
    let lines = session.messages.last_printed();
    // Earlier lines give way, so that the latest stays in sight.
    let mut endings = (0..lines.len()).map(|first| lines[first..].join("\n"));
    let text = endings.find(|text| text.len() <= MOST_PRINTED).or(lines.last().cloned())?;
    Some(Item::new("Script", text, session.viewport.theme().companion))
}

fn job(session: &Session) -> Option<Item> {
    let text = format!("{} (Esc stops)", work(session)?.0);
    Some(Item::new("", text, session.viewport.theme().accent))
}

/// All that is worth announcing, whether or not the panel has room for it.
pub fn all(session: &Session) -> Vec<Item> {
    let job = job(session).filter(|_| session.playback().is_none());
    job.into_iter()
        .chain([offer, advice, message, printed, said, errors].iter().filter_map(|item| item(session)))
        .collect()
}

/// The one thing to tell in a line. A hint needs more, and gets it from `over_board`.
pub fn headline(session: &Session) -> Option<Item> {
    [job, message, said, errors].iter().find_map(|item| item(session))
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
    offer(session).into_iter().for_each(|item| item.draw(ui, rest, TYPE_SIZES[0]));
    news(ui, session, rest, Some(TYPE_SIZES[0]));
}

/// What the column needs to keep an offer off the board, and what it would take if it had the room.
pub fn heights(ui: &Ui, session: &Session, width: i32) -> [i32; 2] {
    let needed = offer(session).map_or(0, |item| item.height(ui, width, TYPE_SIZES[0]) + ui.px(2.0));
    [needed, ui.measure(width, |ui, rest| cards(ui, session, rest))]
}

/// The hint or the check is left out unless it is given a type size.
fn news(ui: &mut Ui, session: &Session, rest: &mut Rect, advice_type: Option<f32>) {
    progress(ui, session, rest);
    if let Some((item, size)) = advice(session).zip(advice_type) {
        item.draw(ui, rest, size);
    }
    for item in [message, printed, said_by_script, errors].iter().filter_map(|item| item(session)) {
        item.draw(ui, rest, TYPE_SIZES[0]);
    }
    if session.games.board().is_some_and(|board| board.history().has_branches()) {
        let ink = ui.plate(Rect { h: ui.px(28.0), ..*rest }, Action::Do(Shortcut::Branches), Look::Plain);
        let mut inside = rest.cut_top(ui.px(28.0)).padded(ui.px(10.0), 0);
        ui.label_at_right(&mut inside, keys_of(Shortcut::Branches), ui.font(10.0), ui.theme.muted);
        ui.label(inside, "Undone moves…", ui.font(13.0), ink);
        rest.cut_top(ui.px(6.0));
    }
}

/// The news, in a column that scrolls. Advice that the column would cut off lies over the board instead.
pub fn column(ui: &mut Ui, session: &Session, mut view: Rect, board: Sight) {
    match offer(session) {
        Some(item) if item.height(ui, view.w, TYPE_SIZES[0]) <= view.h => item.draw(ui, &mut view, TYPE_SIZES[0]),
        Some(item) => float(ui, &item, board.room, true),
        None => {}
    }
    let above = ui.measure(view.w, |ui, rest| progress(ui, session, rest));
    let fitting = |item: Item| TYPE_SIZES.into_iter().find(|&size| above + item.height(ui, view.w, size) <= view.h);
    let advice_type = advice(session).and_then(fitting);
    let height = ui.measure(view.w, |ui, rest| news(ui, session, rest, advice_type));
    // The gap after the last card is no reason for a scroll bar.
    let spare = if height <= view.h + ui.px(GAP) { ui.px(GAP) } else { 0 };
    ui.scrolling(Rect { h: view.h + spare, ..view }, |ui, rest| news(ui, session, rest, advice_type));
    if advice_type.is_none() {
        advice_over(ui, session, board);
    }
}

/// Lays a card over the foot or the head of `area`, in type small enough to leave most of that in sight.
fn float(ui: &mut Ui, item: &Item, area: Rect, at_top: bool) {
    let mut area = area.inset(ui.px(6.0));
    area = area.centred(Size::new(area.w.min(ui.px(460.0)), area.h));
    let [.., smallest] = TYPE_SIZES;
    let size = TYPE_SIZES.into_iter().find(|&size| item.height(ui, area.w, size) <= area.h / 3).unwrap_or(smallest);
    let height = item.height(ui, area.w, size);
    let place = if at_top { area.cut_top(height) } else { area.cut_bottom(height) };
    ui.canvas.rounded(place.inset(-1), 7.0 * ui.scale, ui.theme.line);
    if item.is_advice {
        // A click on it must not play on the board beneath.
        ui.control(place, Action::Close, Look::Quiet);
    }
    if place.h < height {
        ui.scrolling(place, |ui, rest| item.draw(ui, rest, size));
    } else {
        item.draw(ui, &mut { place }, size);
    }
}

/// Where the board shows.
#[derive(Clone, Copy)]
pub struct Sight {
    pub room: Rect,
    /// The row of the board's pixels that is halfway down the room, however it is panned.
    pub middle: i32,
}

/// The whole hint or check, over the end of the board's room that is further from what it points to.
fn advice_over(ui: &mut Ui, session: &Session, Sight { room, middle }: Sight) {
    if let Some(item) = advice(session) {
        float(ui, &item, room, session.advice_area().is_some_and(|area| area.centre().y > middle));
    }
}

/// What a small panel has no room for.
pub fn over_board(ui: &mut Ui, session: &Session, board: Sight) {
    match offer(session).filter(|_| advice(session).is_none()) {
        Some(item) => float(ui, &item, board.room, false),
        None => advice_over(ui, session, board),
    }
}

/// Without a panel, what must not be missed lies over the window.
pub fn toast(ui: &mut Ui, session: &Session, board: Sight) {
    let window = board.room;
    match job(session).or_else(|| message(session).filter(|item| !item.heading.is_empty())) {
        Some(item) if item.height(ui, window.w, TYPE_SIZES[0]) <= window.h / 2 => float(ui, &item, window, false),
        _ => over_board(ui, session, board),
    }
}
