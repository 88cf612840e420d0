//! The mouse. Whatever can be dragged can also be done with two clicks.

use kit::prelude::*;

use super::action::Action;
use super::frame::MARGIN;
use super::hands::Hands;
use super::sight::Sight;
use super::state::{Carried, Hand, Page};
use super::{bars, pages, table};
use crate::geometry::{stepped, stretch};
use crate::kind::Side;
use crate::part::{Part, Terminal, Thing};
use crate::step::Step;

/// In points: how far the pointer may slip during a click.
const SLIP: f32 = 4.0;

fn apart(a: Point, b: Point) -> i32 {
    (a.x - b.x).abs().max((a.y - b.y).abs())
}

impl Sight<'_> {
    /// A terminal, or else a part.
    fn thing_at(self, at: Point) -> Option<Thing> {
        let lens = self.lens();
        let is_near = |part: &&Part| lens.area(part.footprint(), lens.cell).contains(at);
        let near = || self.position.netlist.parts().iter().filter(is_near).filter(|_| self.is_on_stage(at));
        let ends = near().flat_map(|part| part.id.terminals().map(|end| (end, part.place_of(end))));
        let hits = ends.filter(|&(_, place)| lens.dot(place).contains(at));
        let hit = hits.min_by_key(|&(_, place)| apart(lens.pixel(place), at));
        let part = || near().find(|part| lens.body(part).contains(at)).map(|part| Thing::Part(part.id));
        hit.map(|(end, _)| Thing::Terminal(end)).or_else(part)
    }

    /// The input that the wire at that pixel feeds.
    fn wire_at(self, at: Point) -> Option<Thing> {
        let (lens, netlist) = (self.lens(), &self.position.netlist);
        let passes = |pair: &[Point]| lens.area(stretch(pair[0], pair[1]), (lens.cell * 2 / 5).max(2)).contains(at);
        let run =
            self.is_on_stage(at).then(|| netlist.runs().iter().find(|run| run.corners.windows(2).any(passes)))??;
        Some(Thing::Terminal(netlist.parts()[run.index].id.terminal(Side::In, run.pin)))
    }

    /// Where a wire would end. On a part's body that is the nearest terminal that fits, and a free one if possible.
    fn wire_end(self, from: Terminal, at: Point) -> Option<Terminal> {
        let part = match self.thing_at(at)? {
            Thing::Terminal(terminal) => return Some(terminal),
            Thing::Part(id) => self.position.netlist.part(id).filter(|_| id != from.part)?,
        };
        let is_taken = |end: &Terminal| end.side == Side::In && part.wires[end.pin].is_some();
        let lens = self.lens();
        let fitting = part.id.terminals().filter(|end| end.side != from.side);
        fitting.min_by_key(|end| (is_taken(end), (lens.pixel(part.place_of(*end)).y - at.y).abs()))
    }

    fn button_at(self, at: Point) -> Option<Action> {
        let buttons = if self.frame.stage.contains(at) { Vec::new() } else { bars::buttons(self) };
        buttons.into_iter().find(|(_, rect)| rect.contains(at)).map(|(action, _)| action)
    }
}

impl Hands<'_, '_> {
    pub fn point(&mut self, input: &Input) -> bool {
        let (Input::Press { at, .. } | Input::Motion(at) | Input::Release { at, .. } | Input::Wheel { at, .. }) =
            *input
        else {
            return false;
        };
        self.view.pointer = Some(at);
        let is_for_overlay = self.view.page == Page::Levels || self.sight().info_card().contains(at);
        if is_for_overlay && self.view.press.is_none() {
            return self.offer_to_overlay(input);
        }
        let mut changed = self.view.overlay.hover.take().is_some();
        if matches!(input, Input::Release { .. }) && self.view.page != Page::Bench {
            // Its scroll bar may have been dragged out of it.
            self.offer_to_overlay(input);
        }
        let (column, margin) = (self.frame.column, self.frame.px(MARGIN));
        let on_bar = { column }.cut_right(margin).contains(self.view.press.unwrap_or(at));
        if on_bar || (matches!(input, Input::Wheel { .. }) && column.contains(at)) {
            changed |= self.offer_to_lesson(input, at);
        }
        match *input {
            Input::Press { button, double, .. } => self.press(button, at, double),
            Input::Release { button: Button::Left | Button::Middle, .. } => self.release(at),
            Input::Wheel { up, .. } if self.frame.stage.contains(at) && self.view.press.is_none() => self.zoom(up, at),
            _ => return self.follow_pointer(at) || changed,
        }
        true
    }

    pub fn offer_to_overlay(&mut self, input: &Input) -> bool {
        let (before, controls) = (self.view.overlay.clone(), self.sight().controls(&self.view.overlay, pages::overlay));
        let action = self.view.overlay.handle(input, &controls);
        action.inspect(|&action| self.perform(action)).is_some() || self.view.overlay != before
    }

    pub fn offer_to_lesson(&mut self, input: &Input, at: Point) -> bool {
        match *input {
            Input::Wheel { up, .. } if table::wanted_area(self.sight()).contains(at) => {
                let top = table::top_row(self.sight());
                self.view.top_row = Some(if up { top.saturating_sub(2) } else { top + 2 });
                true
            }
            Input::Motion(_) if self.view.press.is_none() => false,
            _ => {
                let (before, controls) =
                    (self.view.lesson.scroll, self.sight().controls(&self.view.lesson, pages::lesson));
                self.view.lesson.handle(input, &controls);
                self.view.lesson.scroll != before
            }
        }
    }

    fn press(&mut self, button: Button, at: Point, double: bool) {
        let (action, thing) = (self.sight().button_at(at), self.sight().thing_at(at));
        (self.view.refusal, self.view.buttons.focus) = (None, None);
        self.view.press = Some(at).filter(|_| button != Button::Right);
        if let Hand::Labelling(_, text) = self.view.hand.clone() {
            self.view.hand = Hand::Empty;
            if !text.is_empty() {
                self.type_label(&text);
            }
        }
        let in_stage = self.frame.stage.contains(at);
        match (button, action) {
            (Button::Right, Some(Action::Palette(kind))) => self.explain(kind),
            (Button::Right, _) if !matches!(self.view.hand, Hand::Empty) => self.view.hand = Hand::Empty,
            (Button::Right, _) => thing.or_else(|| self.sight().wire_at(at)).into_iter().for_each(|it| self.delete(it)),
            (Button::Left, Some(Action::Palette(kind))) => self.take(kind),
            (Button::Left, Some(action)) => {
                (self.view.buttons.pressed, self.view.buttons.hover) = (Some(action), Some(action))
            }
            (Button::Left, None) if in_stage => self.press_stage(at, thing, double),
            (Button::Middle, _) if in_stage => self.view.hand = Hand::Panning(self.hold_camera().centre),
            (Button::Left, None) => {
                self.view.hand = Hand::Empty;
                let row = table::wanted_rows(self.sight()).find(|(_, rect)| rect.contains(at));
                if let Some((row, _)) = row {
                    let top = table::top_row(self.sight());
                    self.show_row(row);
                    self.view.top_row = Some(top);
                }
            }
            (Button::Middle, _) => {}
        }
    }

    fn press_stage(&mut self, at: Point, thing: Option<Thing>, double: bool) {
        let centre = self.hold_camera().centre;
        match (&self.view.hand, thing) {
            (Hand::Carrying(_), _) => {
                self.follow_pointer(at);
                self.put_down();
            }
            (&Hand::Wiring(from), _) => self.finish_wire(from, self.sight().wire_end(from, at).unwrap_or(from)),
            (_, Some(Thing::Terminal(terminal))) => {
                (self.view.hand, self.view.cursor) = (Hand::Wiring(terminal), thing)
            }
            (_, Some(Thing::Part(id))) => {
                (self.view.hand, self.view.cursor) = (Hand::Pressing(id), thing);
                if (double && !id.kind.is_control()) || matches!(self.view.page, Page::Info(_)) {
                    self.explain(id.kind);
                }
            }
            (_, None) => (self.view.hand, self.view.cursor) = (Hand::Panning(centre), self.sight().wire_at(at)),
        }
    }

    fn has_dragged(&self, at: Point) -> bool {
        self.view.press.is_some_and(|press| apart(press, at) > self.frame.px(SLIP))
    }

    /// True if that changes the picture.
    fn follow_pointer(&mut self, at: Point) -> bool {
        let (sight, press) = (self.sight(), self.view.press.unwrap_or(at));
        let (lens, is_on_stage, button) = (sight.lens(), sight.is_on_stage(at), sight.button_at(at));
        let hover = match self.view.hand {
            Hand::Empty => sight.thing_at(at).or_else(|| sight.wire_at(at)),
            Hand::Wiring(from) => sight.wire_end(from, at).map(Thing::Terminal),
            _ => None,
        };
        let changed = (self.view.hover, self.view.buttons.hover) != (hover, button);
        (self.view.hover, self.view.buttons.hover) = (hover, button);
        if let (Hand::Pressing(id), true) = (&self.view.hand, self.has_dragged(at))
            && let Some(part) = self.position.netlist.part(*id)
        {
            let held = lens.place(press);
            self.lift(part, Point::new(part.at.x - held.x, part.at.y - held.y));
        }
        match &self.view.hand {
            Hand::Carrying(carried) => {
                let place = stepped(lens.place(at), carried.grip);
                self.carry_to(is_on_stage.then_some(place)) || !is_on_stage
            }
            &Hand::Panning((x, y)) => {
                let cells = |pixels: i32| pixels as f32 / lens.cell as f32;
                let centre = (x - cells(at.x - press.x), y - cells(at.y - press.y));
                self.view.camera = Some(self.sight().camera().centred_on(centre, self.frame.stage));
                true
            }
            Hand::Wiring(_) => true,
            _ => changed,
        }
    }

    fn release(&mut self, at: Point) {
        let has_dragged = self.has_dragged(at);
        if has_dragged {
            self.follow_pointer(at);
        }
        self.view.press = None;
        if let Some(action) = self.view.buttons.pressed.take() {
            if self.sight().button_at(at) == Some(action) {
                self.perform(action);
            }
            return;
        }
        match self.view.hand {
            Hand::Pressing(id) => {
                self.view.hand = Hand::Empty;
                if id.kind.is_control() {
                    self.play([Step::Toggle(id.to_string())]);
                }
            }
            Hand::Panning(_) => self.view.hand = Hand::Empty,
            Hand::Carrying(_) if has_dragged && !self.frame.palette.contains(at) => self.put_down(),
            Hand::Carrying(Carried { id: Some(_), .. }) if has_dragged => self.perform(Action::Delete),
            Hand::Wiring(from) if has_dragged => match self.sight().wire_end(from, at) {
                Some(to) if to == from => {}
                to => self.finish_wire(from, to.unwrap_or(from)),
            },
            _ => {}
        }
    }
}
