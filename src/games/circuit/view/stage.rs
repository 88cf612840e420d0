//! Drawing the sheet. What is the level's own is grey and square.

use kit::prelude::*;

use super::camera::Camera;
use super::painter::{Painter, Sign, Value};
use super::sight::Sight;
use super::state::{Carried, Entry, Hand};
use super::symbols::{GLOW, Symbol, lead};
use crate::geometry::{stretch, turned};
use crate::kind::{Kind, Side};
use crate::name::{Terminal, Thing};
use crate::part::Part;
use crate::route;
use crate::settling::Bits;
use crate::signals::sign;

/// In pixels: on a smaller cell there is no room for the grid, terminals, labels or padlocks.
const LEAST_CELL_FOR_DETAIL: i32 = 6;

impl Painter<'_> {
    fn bits(&self, part: &Part, end: Terminal) -> Bits {
        if end.side == Side::In { self.probe.input(part, end.pin) } else { self.probe.output(part, end.pin) }
    }

    /// `typing` is what is being typed, for whichever part.
    fn part(&mut self, part: &Part, typing: Option<(Entry, &str)>) {
        let (theme, kind, size) = (self.theme, part.kind(), self.lens.cell as f32);
        for end in part.terminals() {
            let (at, out, length) =
                (self.lens.pixel(part.place_of(end)), part.outward(end.side), (lead(kind, end.side) * size) as i32);
            let value = Value::of(self.bits(part, end), end.width);
            self.conductor(at, Point::new(at.x - out.x * length, at.y - out.y * length), value);
        }
        let shown = if kind.is_indicator() { self.probe.shown(part) } else { Bits::steady(self.probe.memory(part)) };
        let body = match (part.fixed, matches!(kind, Kind::Switch | Kind::Bit) && shown.high == 1 && !theme.mono) {
            (_, true) => theme.surface.mix(theme.success, 0.25),
            (true, _) => theme.background.mix(theme.ink, if theme.background.is_dark() { 0.24 } else { 0.1 }),
            _ => theme.surface,
        };
        let has_number = kind.takes_number() || matches!(kind, Kind::Number4 | Kind::Number8);
        let state = if has_number { 0 } else { shown.high as u8 };
        let symbol = Symbol { turns: part.turns, state, body, with_leads: false, ..Symbol::plain(&part.design, theme) };
        let is_odd = self.thin() % 2 == 1;
        symbol.stamp(&mut self.canvas, self.lens.pixel(part.at), size, is_odd);
        let typed = |wanted: Entry| typing.filter(|&(entry, _)| entry == wanted).map(|(_, text)| format!("{text}|"));
        if has_number {
            self.number(part, &typed(Entry::Number(part.id)).unwrap_or_else(|| sign(shown)));
        }
        if self.probe.oscillates(part) || shown.unsteady != 0 {
            self.sign(Sign::Wave, self.lens.pixel(part.at), theme.error);
        }
        if self.lens.cell >= LEAST_CELL_FOR_DETAIL {
            part.terminals().for_each(|end| self.terminal(part, end));
            let label = typed(Entry::Label(part.id));
            self.caption(part, self.lens.area(part.footprint(), 0), label.as_deref().or(part.label.as_deref()));
        }
    }

    fn number(&mut self, part: &Part, text: &str) {
        let (centre, size, theme) = (self.lens.pixel(part.at), self.lens.cell as f32, self.theme);
        let aside = turned(Point::new(if part.kind().is_control() { -self.lens.cell / 2 } else { 0 }, 0), part.turns);
        let glow = if theme.mono { Colour::WHITE } else { GLOW };
        let font = Font::bold(1.2 * size).shrunk_for(text, if part.turns.is_multiple_of(2) { 2.7 } else { 2.0 } * size);
        let at = ((centre.x + aside.x) as f32, (centre.y + aside.y) as f32 + 0.5);
        self.canvas.centred_text(text, at, font, if part.kind().is_indicator() { glow } else { theme.ink });
    }

    /// A bus has its number beside the output that drives it.
    fn terminal(&mut self, part: &Part, end: Terminal) {
        let (bits, at, size) = (self.bits(part, end), self.lens.pixel(part.place_of(end)), self.lens.cell as f32);
        let colour = self.colour(Value::of(bits, end.width));
        match (end.side, part.wires[end.pin]) {
            (Side::In, None) => self.sign(Sign::Open, at, self.theme.hint),
            (Side::In, Some(wire)) if wire.fixed => self.sign(Sign::Square, at, colour),
            (Side::In, Some(_)) => {}
            (Side::Out, _) if end.width == 1 => self.sign(Sign::Round, at, colour),
            (Side::Out, _) => {
                self.sign(Sign::Knot, at, colour);
                if !part.kind().takes_number() && part.turns.is_multiple_of(2) {
                    let (text, font) = (sign(bits), Font::bold(0.8 * size));
                    let aside = part.outward(Side::Out).x as f32 * (font.width(&text) / 2.0 - 0.75 * size);
                    let aside = if part.kind() == Kind::Halves { aside + 1.3 * size } else { aside };
                    self.canvas.centred_text(&text, (at.x as f32 + aside, at.y as f32 - 0.9 * size), font, colour);
                }
            }
        }
    }

    /// The label and the padlock stand above the part, or beside one whose leads run up and down.
    fn caption(&mut self, part: &Part, area: Rect, label: Option<&str>) {
        let (size, font) = (self.lens.cell as f32, Font::bold((0.86 * self.lens.cell as f32).max(8.5)));
        let (text, lock) = (label.unwrap_or_default(), if part.fixed { 0.9 * size } else { 0.0 });
        let rise = match part.kind() {
            Kind::Light => 1.35,
            Kind::And | Kind::Or | Kind::Xor | Kind::Nand | Kind::Nor | Kind::Generator | Kind::FlipFlop => 1.05,
            kind if kind.takes_number() || matches!(kind, Kind::Number4 | Kind::Number8) => 0.9,
            _ => 0.65,
        };
        let (centre, width) = (self.lens.pixel(part.at), font.width(text) + lock);
        let (x, y) = match part.turns % 2 {
            0 => (centre.x as f32 - width / 2.0, area.y as f32 - rise * size),
            _ => (area.right() as f32 + (rise - 0.45) * size, centre.y as f32),
        };
        self.canvas.text(text, (x, y), font, self.theme.ink);
        if part.fixed {
            let at = Point::new((x + width - if text.is_empty() { 0.45 } else { 0.3 } * size) as i32, y.round() as i32);
            self.sign(Sign::Padlock, at, self.theme.muted.mix(self.theme.background, 0.3));
        }
    }

    fn place_of(&self, thing: Thing) -> Option<(Rect, f32)> {
        let part = self.netlist.part(thing.part())?;
        let place = match thing {
            Thing::Part(_) => (self.lens.area(part.footprint(), self.lens.cell * 4 / 5), self.lens.cell as f32 / 2.0),
            Thing::Terminal(end) => (self.lens.dot(part.place_of(end)), f32::MAX),
        };
        place.0.overlaps(self.clip).then_some(place)
    }

    /// Under the thing, and under an input's wire. With `whole`, under every wire of a terminal's signal.
    fn glow(&mut self, thing: Thing, colour: Colour, strength: f32, whole: bool) {
        let colour = self.theme.background.mix(colour, strength);
        self.place_of(thing).into_iter().for_each(|(rect, radius)| self.canvas.rounded(rect, radius, colour));
        let (Thing::Terminal(end), Some(index)) = (thing, self.netlist.index_of(thing.part())) else { return };
        let feeder =
            self.netlist.parts()[index].wires[end.pin].map(|wire| (usize::from(wire.source), usize::from(wire.pin)));
        let signal = if end.side == Side::Out { Some((index, end.pin)) } else { feeder };
        for run in
            self.netlist.runs().iter().filter(|run| signal == Some((run.wire.source.into(), run.wire.pin.into())))
        {
            if whole || (end.side, index, end.pin) == (Side::In, run.index, run.pin) {
                let width = self.thick() + 2 * (self.lens.cell / 5).max(1) + if end.width > 1 { 2 } else { 0 };
                self.trace(&run.corners, width, colour.mix(self.theme.accent, 0.12));
            }
        }
    }

    fn ring(&mut self, thing: Thing, colour: Colour) {
        let width = (self.lens.cell as f32 / 10.0).max(1.0);
        self.place_of(thing).into_iter().for_each(|(rect, radius)| self.canvas.outline(rect, radius, width, colour));
    }

    fn circuit(&mut self, typing: Option<(Entry, &str)>) {
        self.wires();
        for part in self.netlist.parts() {
            if self.lens.area(part.footprint(), 2 * self.lens.cell).overlaps(self.clip) {
                self.part(part, typing);
            }
        }
    }

    fn loose_wire(&mut self, from: Terminal, aim: Option<Thing>, pointer: Option<Point>) {
        let end = |end: Terminal| self.netlist.part(end.part).map(|part| (part.place_of(end), part.outward(end.side)));
        let to = match aim {
            Some(Thing::Terminal(to)) if to == from => None,
            Some(Thing::Terminal(to)) => end(to),
            _ => pointer.map(|at| (self.lens.place(at), Point::default())),
        };
        if let Some((from, to)) = end(from).zip(to) {
            self.trace(&route::plain(from, to), self.thin(), self.theme.accent);
            self.sign(Sign::Round, self.lens.pixel(to.0), self.theme.accent);
        }
        for part in self.netlist.parts() {
            let is_free = |end: &Terminal| from.fits(*end) && (end.side == Side::Out || part.wires[end.pin].is_none());
            for end in part.terminals().filter(is_free) {
                let sign = if end.side == Side::In { Sign::Open } else { Sign::Round };
                self.sign(sign, self.lens.pixel(part.place_of(end)), self.theme.accent);
            }
        }
        self.ring(Thing::Terminal(from), self.theme.accent);
    }
}

fn ghost<'a>(carried: &'a Carried, theme: &Theme) -> Symbol<'a> {
    Symbol { turns: carried.turns, edge: theme.accent, ..Symbol::plain(&carried.design, theme) }
}

pub fn draw(sight: Sight, theme: &Theme, canvas: &mut Canvas) {
    let Sight { position, view, frame } = sight;
    let preview = match &view.hand {
        Hand::Shifting(_, preview) | Hand::Carrying(Carried { preview: Some(preview), .. }) => preview,
        _ => position.on_show(),
    };
    let (netlist, lens, clip) = (&**preview, sight.lens(), frame.stage);
    let mut painter =
        Painter { canvas: canvas.pane(clip, clip.corner()), clip, lens, theme, netlist, probe: sight.probe() };
    if !position.opened.is_empty() {
        painter.canvas.fill(clip, theme.background.mix(theme.accent, 0.06));
    } else if lens.cell >= LEAST_CELL_FOR_DETAIL {
        painter.grid();
    }
    let culprit = position.fault().and_then(|fault| fault.culprit).filter(|_| position.opened.is_empty());
    for &id in &view.selection {
        painter.glow(Thing::Part(id), theme.accent, 0.16, false);
        painter.ring(Thing::Part(id), theme.accent.faded(0.6));
    }
    let glows = [(view.hover, theme.accent, 0.07), (culprit, theme.error, 0.1), (view.cursor, theme.accent, 0.11)];
    for (place, (thing, colour, strength)) in glows.into_iter().enumerate() {
        let terminal_boost = if matches!(thing, Some(Thing::Terminal(_))) { 2.0 } else { 1.0 };
        thing.into_iter().for_each(|thing| painter.glow(thing, colour, strength * terminal_boost, place == 0));
    }
    painter.circuit(if let Hand::Typing(entry, text) = &view.hand { Some((*entry, text)) } else { None });
    culprit.into_iter().for_each(|thing| painter.ring(thing, theme.error));
    if let Some(thing) = view.cursor.filter(|_| view.pointer.is_none() || theme.mono) {
        painter.ring(thing, theme.accent);
    }
    match &view.hand {
        Hand::Wiring(from) => painter.loose_wire(*from, view.pointer.map_or(view.cursor, |_| view.hover), view.pointer),
        Hand::Carrying(carried @ Carried { id: None, at: Some(near), .. }) => {
            let at = netlist.room_for(carried.design.shape(carried.turns), *near, &[]);
            let is_odd = painter.thin() % 2 == 1;
            ghost(carried, theme).stamp(&mut painter.canvas, lens.pixel(at.unwrap_or(*near)), lens.cell as f32, is_odd);
        }
        &Hand::Boxing(from) => {
            let area = stretch(from, view.pointer.unwrap_or(from));
            painter.canvas.fill(area, theme.accent.faded(0.08));
            painter.canvas.frame(area, 1, theme.accent);
        }
        _ => {}
    }
}

/// A part on its way between the palette and the stage.
pub fn carried_over_bars(sight: Sight, theme: &Theme, canvas: &mut Canvas) {
    if let Some(carried @ Carried { at: None, .. }) = sight.view.carried()
        && let Some(at) = sight.view.pointer.filter(|_| sight.view.press.is_some())
        && sight.frame.board.inset(sight.frame.px(16.0)).contains(at)
    {
        ghost(carried, theme).stamp(canvas, at, 8.0 * sight.frame.scale, true);
    }
}

/// The circuit alone, in place of a board that is too small to read.
pub fn emblem(Sight { position, frame, .. }: Sight, theme: &Theme, canvas: &mut Canvas) {
    let (netlist, probe, clip) = (&*position.netlist, position.signals.probe(&position.netlist), frame.board);
    let area = netlist.parts().iter().map(Part::footprint).reduce(Rect::union).unwrap_or_default().inset(-1);
    let lens = Camera::showing(area, clip).lens(clip);
    Painter { canvas: canvas.band(clip), clip, lens, theme, netlist, probe }.circuit(None);
}
