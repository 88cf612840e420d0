//! The bars round the stage: the tools, the strip with the verdict, the palette, and the head of the column.

use kit::prelude::*;
use paint::widgets::Look;

use super::action::Action;
use super::frame::MARGIN;
use super::sight::{Sight, Ui, sentence};
use super::state::{Carried, Hand, Page};
use super::symbols::Symbol;
use super::table;
use crate::kind::{Kind, Side};
use crate::part::{Part, Thing};

/// In the order of the Tab key.
pub fn buttons(sight: Sight) -> Vec<(Action, Rect)> {
    let Sight { position, view, frame } = sight;
    let (gap, palette, chosen) = (frame.px(6.0), &position.level().palette, view.chosen(position));
    let mut buttons = Vec::with_capacity(32);
    let mut row = frame.palette.padded(frame.px(10.0), frame.px(5.0));
    let width = frame.px(72.0).min(row.w / palette.len().max(1) as i32);
    buttons.extend(palette.iter().map(|&kind| (Action::Palette(kind), row.cut_left(width))));
    let mut line_up = |row: &mut Rect, actions: &[(Action, f32)], from_right: bool| {
        let widths = || actions.iter().map(|&(action, points)| (action, frame.px(points)));
        let mut own =
            if from_right { row.cut_right(widths().map(|(_, width)| width + gap).sum::<i32>() - gap) } else { *row };
        buttons.extend(widths().map(|(action, width)| (action, Rect { w: width, ..own.cut_left(width + gap) })));
    };
    let verdict: &[_] = match position.fault().map(|fault| fault.case) {
        _ if position.is_free() => &[],
        _ if position.is_solved() => &[(Action::Onward, 104.0)],
        Some(Some(_)) => &[(Action::Show, 74.0), (Action::Hint, 50.0), (Action::Ok, 64.0)],
        _ => &[(Action::Hint, 50.0), (Action::Ok, 64.0)],
    };
    line_up(&mut frame.strip.padded(frame.px(12.0), frame.px(9.0)), verdict, true);
    let mut tools = vec![(Action::Rotate, 60.0), (Action::Delete, 60.0), (Action::Info, 46.0)];
    tools.extend(position.netlist.has_generator().then_some((Action::Run, 56.0)));
    tools.extend(chosen.filter(|part| part.kind() == Kind::Generator).map(|_| (Action::Speed, 56.0)));
    tools.extend(chosen.filter(|part| !part.fixed).map(|_| (Action::Label, 52.0)));
    let mut row = frame.toolbar.padded(frame.px(12.0), frame.px(8.0));
    line_up(&mut row, &tools, false);
    line_up(&mut row, &[(Action::ZoomOut, 28.0), (Action::ZoomIn, 28.0), (Action::Fit, 38.0)], true);
    let mut row = Rect { h: frame.toolbar.h, ..frame.column }.padded(frame.px(MARGIN), frame.px(8.0));
    line_up(&mut row, &[(Action::Previous, 28.0), (Action::Next, 28.0)], false);
    line_up(&mut row, &[(Action::Levels, 62.0)], true);
    buttons
}

/// The controls alone, for the keyboard to move among.
pub fn register(ui: &mut Ui, sight: Sight) {
    for (action, rect) in buttons(sight) {
        ui.control(rect, action, Look::Plain);
    }
}

fn button(ui: &mut Ui, rect: Rect, action: Action, sight: Sight) {
    let Sight { position, view, .. } = sight;
    let enabled = |is: bool| if is { Look::Plain } else { Look::Disabled };
    let lit = |is: bool| if is { Look::Strong } else { Look::Plain };
    let is_last = position.index + 1 == position.book.levels.len();
    let on_part = enabled(view.cursor.is_some() || view.carried().is_some());
    let (text, look) = match action {
        Action::Palette(kind) => return palette_item(ui, rect, kind, sight),
        Action::Rotate => ("Rotate", on_part),
        Action::Delete => ("Delete", on_part),
        Action::Speed => (&*format!("{} s", view.chosen(position).map_or(1.0, Part::seconds)), Look::Plain),
        Action::Info => ("Info", lit(view.page != Page::Bench)),
        Action::Label => ("Label", lit(matches!(view.hand, Hand::Labelling(..)))),
        Action::Run => (if view.is_running() { "Pause" } else { "Run" }, Look::Plain),
        Action::ZoomOut => ("−", Look::Plain),
        Action::ZoomIn => ("+", Look::Plain),
        Action::Show => ("Show me", Look::Plain),
        Action::Ok => ("OK", Look::Strong),
        Action::Onward => (if is_last { "All levels" } else { "Next level" }, Look::Strong),
        Action::Previous => ("←", enabled(position.index > 0)),
        Action::Next => ("→", enabled(!is_last)),
        Action::Fit => ("Fit", Look::Plain),
        Action::Hint => ("Hint", Look::Plain),
        Action::Levels => ("Levels", Look::Plain),
        // These belong to the pages.
        Action::Level(_) | Action::Bundled | Action::Close => return,
    };
    ui.button(rect, text, action, look);
}

fn palette_item(ui: &mut Ui, rect: Rect, kind: Kind, Sight { view, .. }: Sight) {
    if matches!(view.hand, Hand::Carrying(Carried { id: None, kind: held, .. }) if held == kind) {
        ui.card(rect, ui.theme.accent.faded(0.14), ui.theme.accent);
    }
    let ink = ui.plate(rect, Action::Palette(kind), Look::Quiet);
    let mut rest = rect.padded(ui.px(4.0), ui.px(4.0));
    let (caption, room) = (kind.facts().caption, rect.w as f32 - ui.scale);
    let font = ui.font(if rect.w < ui.px(56.0) { 9.5 } else { 11.0 }).shrunk_for(caption, room);
    let place = rest.cut_bottom(ui.px(15.0)).middle();
    ui.canvas.centred_text(&font.clipped(caption, room), place, font, ink);
    Symbol::plain(kind, ui.theme).stamp_in(&mut ui.canvas, rest, 8.9_f32.max(8.0 * ui.scale));
}

/// What can be done next, when there is no verdict to give.
fn advice(sight: Sight) -> String {
    let Sight { position, view, .. } = sight;
    let (by_key, netlist) = (view.pointer.is_none() && view.cursor.is_some(), &position.netlist);
    let is_open = |part: &Part| part.inputs().contains(&None);
    match (&view.hand, view.buttons.hover.or(view.buttons.focus)) {
        (Hand::Labelling(..), _) => "Type a label, then press Enter.",
        (Hand::Carrying(_), _) if view.pointer.is_none() => "Move it with the arrows. Space puts it down; Esc lets go.",
        (Hand::Carrying(Carried { id: Some(_), .. }), _) => "Let go to put it down. On the palette, that deletes it.",
        (Hand::Carrying(_), _) => "Put it down on the grid. R turns it; Esc lets go.",
        (Hand::Wiring(from), _) if from.side == Side::Out => "Now choose an input for the wire to feed. Esc lets go.",
        (Hand::Wiring(_), _) => "Now choose the output that feeds it. Esc lets go.",
        (_, Some(Action::Palette(kind))) => return format!("{}: {}", kind.facts().caption, kind.description()),
        _ if sight.signals().cells.iter().any(|cell| cell.oscillates) => {
            "The marked loop oscillates: its output keeps overturning its own input."
        }
        _ if by_key => match view.cursor {
            Some(Thing::Terminal(_)) => "Space starts a wire here. The arrows move on; Del removes an input's wire.",
            Some(thing) if thing.part().kind.is_control() => {
                "Space flips it. The arrows move on, and with Shift move it."
            }
            _ => "Space picks it up. The arrows move on; I explains it.",
        },
        _ if !position.level().palette.is_empty() && netlist.parts().iter().all(|part| part.fixed) => {
            "Drag a part from the palette below onto the grid."
        }
        _ if netlist.parts().iter().any(is_open) => {
            "A hollow ring is an input without a wire. Drag from it to an output."
        }
        _ if position.is_free() => "Click a switch to flip it. Right-click a part or a wire to delete it.",
        _ if position.level().goal.controls.is_empty() => "Everything is wired. Press OK when it does what is wanted.",
        _ => "Click a row of the table to try it, or press OK to try them all.",
    }
    .to_owned()
}

fn message(ui: &Ui, sight: Sight) -> (String, Option<(Badge, Colour)>) {
    let Sight { position, view, .. } = sight;
    let is_busy = !matches!(view.hand, Hand::Empty | Hand::Pressing(_) | Hand::Panning(_));
    match (&view.refusal, position.fault()) {
        (Some(why), _) => (why.clone(), Some((Badge::Failed, ui.theme.hint))),
        (_, Some(fault)) if !is_busy => (sentence(&fault.words), Some((Badge::Failed, ui.theme.error))),
        _ if position.is_solved() && !is_busy => (position.score(), Some((Badge::Passed, ui.theme.success))),
        _ => (advice(sight), None),
    }
}

fn strip(ui: &mut Ui, sight: Sight, right: i32) {
    let (strip, theme, (text, mark)) = (sight.frame.strip, ui.theme, message(ui, sight));
    ui.canvas.fill(strip, mark.map_or(theme.surface, |(_, colour)| theme.surface.mix(colour, 0.12)));
    let mut rest = Rect { w: right - strip.x, ..strip }.padded(ui.px(12.0), 0);
    if let Some((badge, _)) = mark {
        badge.draw(ui, rest.cut_left(ui.px(18.0)));
        rest.cut_left(ui.px(6.0));
    }
    let fits = |font: &Font| font.wrap(&text, rest.w as f32).len() as i32 * font.line_height() <= rest.h;
    let font = [13.0, 12.0, 11.0].map(|points| ui.font(points)).into_iter().find(fits).unwrap_or(ui.font(10.5));
    let lines = font.wrap(&text, rest.w as f32);
    let shown = lines.len().min((rest.h / font.line_height().max(1)) as usize);
    rest.cut_top((rest.h - shown as i32 * font.line_height()) / 2);
    let ink = if mark.is_some() { theme.ink } else { theme.muted };
    lines[..shown].iter().for_each(|line| ui.label(rest.cut_top(font.line_height()), line, font, ink));
}

/// The level's number between the arrows and Levels, and the gate count if there is room beside the tools.
fn counts(ui: &mut Ui, Sight { position, frame, .. }: Sight, buttons: &[(Action, Rect)]) {
    let (font, ink, margin) = (ui.font(12.0), ui.theme.muted, ui.px(14.0));
    let gap_before = |wanted: Action| {
        let [(_, left), (_, right)] = *buttons.windows(2).find(|pair| pair[1].0 == wanted)? else { return None };
        Some(Rect { x: left.right(), w: right.x - left.right(), ..frame.toolbar })
    };
    if let Some(gap) = gap_before(Action::Levels).filter(|_| !position.is_free()) {
        let number = format!("{} of {}", position.index + 1, position.book.with_goals().count());
        ui.canvas.centred_text(&number, gap.middle(), font, ink);
    }
    let (gates, par) = (position.netlist.gates(), position.level().par);
    let tally = format!("Gates {gates}{}", par.map(|par| format!("  ·  Par {par}")).unwrap_or_default());
    let mut room = gap_before(Action::ZoomOut).unwrap_or_default().padded(margin, 0);
    if (gates > 0 || par != Some(0)) && font.width(&tally) <= room.w as f32 {
        ui.label_at_right(&mut room, &tally, font, ink);
    }
}

pub fn draw(ui: &mut Ui, sight: Sight) {
    let (Sight { position, mut frame, .. }, theme, thin) = (sight, ui.theme, ui.px(1.0).max(1));
    let buttons = buttons(sight);
    for area in [frame.column, frame.toolbar, frame.palette] {
        ui.canvas.fill(area, theme.panel);
    }
    let in_strip = buttons.iter().map(|(_, rect)| rect).find(|rect| frame.strip.contains(rect.centre()));
    strip(ui, sight, in_strip.map_or(frame.strip.right(), |rect| rect.x));
    let (side, top) = (frame.column.cut_right(thin), frame.toolbar.cut_bottom(thin));
    for edge in [side, top, frame.strip.cut_top(thin), frame.palette.cut_top(thin)] {
        ui.canvas.fill(edge, theme.line);
    }
    if position.level().palette.is_empty() {
        ui.label(frame.palette.padded(ui.px(12.0), 0), "This level needs wires alone.", ui.font(12.0), theme.muted);
    }
    buttons.iter().for_each(|&(action, rect)| button(ui, rect, action, sight));
    counts(ui, sight, &buttons);
    table::wanted(ui, sight);
}
