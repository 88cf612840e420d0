//! The keyboard. The arrows go from part to terminal to part, and Space does there what a click would.

use kit::prelude::*;

use super::action::Action;
use super::bars;
use super::hands::Hands;
use super::state::{Hand, Page};
use crate::netlist::SHEET;
use crate::part::{LONGEST_LABEL, Thing};
use crate::step::Step;

/// In cells.
const PAN: f32 = 4.0;
const STRIDE: i32 = 4;

fn way(key: Key) -> Option<Point> {
    let ways = [(Key::Left, -1, 0), (Key::Right, 1, 0), (Key::Up, 0, -1), (Key::Down, 0, 1)];
    ways.into_iter().find(|&(arrow, ..)| arrow == key).map(|(_, x, y)| Point::new(x, y))
}

fn shortcut(Keystroke { key, held }: Keystroke) -> Option<Action> {
    let key = if let Key::Char(letter) = key { Key::Char(letter.to_ascii_lowercase()) } else { key };
    Some(match (key, held.ctrl) {
        (Key::PageUp, true) => Action::Previous,
        (Key::PageDown, true) => Action::Next,
        (_, true) => return None,
        (Key::Delete | Key::Backspace, _) => Action::Delete,
        (Key::Char('r'), _) => Action::Rotate,
        (Key::Char('i'), _) => Action::Info,
        (Key::Char('e'), _) => Action::Label,
        (Key::Char('f'), _) => Action::Speed,
        (Key::Char('p'), _) => Action::Run,
        (Key::Char('s'), _) => Action::Show,
        (Key::Char('l'), _) => Action::Levels,
        (Key::Char('+' | '='), _) => Action::ZoomIn,
        (Key::Char('-'), _) => Action::ZoomOut,
        (Key::Char('0') | Key::Home, _) => Action::Fit,
        _ => return None,
    })
}

impl Hands<'_, '_> {
    pub fn key(&mut self, stroke: Keystroke) -> bool {
        let (key, input) = (stroke.key, Input::Key(stroke));
        if matches!(key, Key::Function(_)) || (stroke.held.ctrl && matches!(key, Key::Char(_))) {
            return false;
        } else if matches!(self.view.hand, Hand::Labelling(..)) {
            return self.edit_label(key);
        } else if self.view.page == Page::Levels {
            if key == Key::Escape || stroke.letter() == Some('l') {
                self.perform(Action::Close);
            }
            return self.offer_to_overlay_if_open(&input) || key != Key::Char('q');
        }
        self.view.refusal = None;
        if let Some(action) = shortcut(stroke) {
            self.perform(action);
            return true;
        }
        let is_on_button = self.view.buttons.focus.is_some();
        let is_steering = way(key).is_some() || matches!(key, Key::Enter | Key::Char(' '));
        if self.view.press.is_none() && (is_steering || matches!(key, Key::Tab | Key::Char('1'..='9' | ',' | '.'))) {
            (self.view.pointer, self.view.hover, self.view.buttons.hover) = (None, None, None);
        }
        match key {
            Key::Escape => return self.escape(),
            Key::PageUp | Key::PageDown => {
                return self.offer_to_overlay_if_open(&input) || self.offer_to_lesson(&input, Point::default());
            }
            _ if key == Key::Tab || (is_on_button && is_steering) => {
                let controls = self.sight().controls(&self.view.buttons, bars::register);
                self.view.buttons.handle(&input, &controls).into_iter().for_each(|action| self.perform(action));
            }
            Key::Enter if matches!(self.view.hand, Hand::Empty) => {
                self.perform(if self.position.is_solved() { Action::Onward } else { Action::Ok });
            }
            Key::Enter | Key::Char(' ') => self.act_at_cursor(),
            Key::Char(digit @ '1'..='9') => match self.position.level().palette.get(digit as usize - '1' as usize) {
                Some(&kind) => self.take(kind),
                None => return false,
            },
            Key::Char(sign @ (',' | '.')) => self.go_round(sign == '.'),
            Key::Char(sign @ ('[' | ']')) => return self.step_row(sign == ']'),
            _ => return way(key).map(|way| self.steer(way, stroke)).is_some(),
        }
        true
    }

    fn offer_to_overlay_if_open(&mut self, input: &Input) -> bool {
        self.view.page != Page::Bench && self.offer_to_overlay(input)
    }

    fn edit_label(&mut self, key: Key) -> bool {
        let Hand::Labelling(_, text) = &mut self.view.hand else { return false };
        match key {
            Key::Char(letter) if letter != ';' && text.chars().count() < LONGEST_LABEL => text.push(letter),
            Key::Backspace => drop(text.pop()),
            Key::Escape => self.view.hand = Hand::Empty,
            Key::Enter => {
                let text = text.clone();
                self.type_label(&text);
            }
            _ => {}
        }
        true
    }

    /// Lets go of one thing at a time.
    fn escape(&mut self) -> bool {
        !matches!(std::mem::take(&mut self.view.hand), Hand::Empty)
            || self.view.buttons.focus.take().is_some()
            || std::mem::take(&mut self.view.page) != Page::Bench
            || self.view.cursor.take().is_some()
    }

    fn act_at_cursor(&mut self) {
        match (&self.view.hand, self.view.cursor) {
            (Hand::Carrying(_), _) => self.put_down(),
            (&Hand::Wiring(from), Some(Thing::Terminal(to))) => self.finish_wire(from, to),
            (_, Some(Thing::Terminal(from))) => self.view.hand = Hand::Wiring(from),
            (_, Some(Thing::Part(id))) if id.kind.is_control() => self.play([Step::Toggle(id.to_string())]),
            (_, Some(Thing::Part(_))) => {
                self.view.chosen(self.position).into_iter().for_each(|part| self.lift(part, Point::default()))
            }
            (_, None) => self.go_round(true),
        }
    }

    fn step_row(&mut self, forwards: bool) -> bool {
        let goal = &self.position.level().goal;
        let (count, now) = (goal.rows.len(), goal.row_in_force(&self.position.signals).or(self.position.shown_row));
        if count > 0 {
            self.show_row(now.map_or(0, |now| (now + if forwards { 1 } else { count - 1 }) % count));
        }
        count > 0
    }

    /// Where the cursor may go: while a wire is in hand, only to the terminals that it could end on.
    fn stops(&self) -> Vec<(Thing, Point)> {
        let from = if let Hand::Wiring(from) = self.view.hand { Some(from) } else { None };
        let mut stops = Vec::new();
        for part in self.position.netlist.parts() {
            stops.extend(from.is_none().then_some((Thing::Part(part.id), part.at)));
            let ends = part.id.terminals().filter(|end| from.is_none_or(|from| from.side != end.side));
            stops.extend(ends.map(|end| (Thing::Terminal(end), part.place_of(end))));
        }
        stops
    }

    fn go_to(&mut self, (thing, at): (Thing, Point)) {
        (self.view.cursor, self.view.buttons.focus) = (Some(thing), None);
        if let Page::Info(kind) = &mut self.view.page {
            *kind = thing.part().kind;
        }
        self.reveal(at);
    }

    fn reveal(&mut self, at: Point) {
        let camera = self.sight().camera();
        let seen = camera.seen().inset(2);
        let beyond = |along: i32, low: i32, high: i32| ((along - high).max(0) + (along - low).min(0)) as f32;
        let (x, y) = (beyond(at.x, seen.x, seen.right() - 1), beyond(at.y, seen.y, seen.bottom() - 1));
        if (x, y) != (0.0, 0.0) {
            self.pan(x, y);
        }
    }

    fn pan(&mut self, across: f32, down: f32) {
        let camera = self.sight().camera();
        self.view.camera =
            Some(camera.centred_on((camera.centre.0 + across, camera.centre.1 + down), self.frame.stage));
    }

    fn go_round(&mut self, forwards: bool) {
        let stops = self.stops();
        let now = stops.iter().position(|&(thing, _)| Some(thing) == self.view.cursor);
        let next = now.map_or(0, |now| (now + if forwards { 1 } else { stops.len() - 1 }) % stops.len());
        stops.get(next).into_iter().for_each(|&stop| self.go_to(stop));
    }

    fn steer(&mut self, way: Point, Keystroke { held, .. }: Keystroke) {
        let along = |at: Point, cells: i32| Point::new(at.x + cells * way.x, at.y + cells * way.y);
        match (&self.view.hand, self.view.cursor.zip(self.view.chosen(self.position))) {
            _ if held.ctrl => self.pan(PAN * way.x as f32, PAN * way.y as f32),
            (Hand::Carrying(carried), _) => {
                let from = carried.at.unwrap_or_else(|| self.sight().lens().place(self.frame.stage.centre()));
                let to = Some(along(from, if held.shift { STRIDE } else { 1 })).filter(|&to| SHEET.contains(to));
                self.carry_to(to.or(Some(from)));
                self.reveal(to.unwrap_or(from));
            }
            (_, None) => self.go_round(true),
            (_, Some((_, part))) if held.shift => {
                let is_free = |&at: &Point| {
                    self.position.netlist.obstacle(part.kind().footprint(at, part.turns), Some(part.id)).is_none()
                };
                let places = (1..).map(|cells| along(part.at, cells));
                if let Some(to) = places.take_while(|&at| SHEET.contains(at)).find(is_free) {
                    self.hold_camera();
                    self.play([Step::Put(part.id.to_string(), to)]);
                    self.reveal(to);
                }
            }
            (_, Some((thing, part))) => {
                let here = if let Thing::Terminal(end) = thing { part.place_of(end) } else { part.at };
                let cost = |at: Point| {
                    let (x, y) = (at.x - here.x, at.y - here.y);
                    let (ahead, aside) = (x * way.x + y * way.y, (x * way.y - y * way.x).abs());
                    (ahead > 0).then_some(ahead + 3 * aside)
                };
                let ranked = self.stops().into_iter().filter_map(|stop| Some((cost(stop.1)?, stop)));
                ranked.min_by_key(|&(cost, _)| cost).into_iter().for_each(|(_, stop)| self.go_to(stop));
            }
        }
    }
}
