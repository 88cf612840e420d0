//! What the pointer and the keyboard have in common: the buttons' actions, and taking and placing parts and wires.

use std::sync::Arc;

use kit::prelude::*;

use super::action::{Action, Attention};
use super::frame::{Camera, Frame};
use super::pages;
use super::sight::{Sight, sentence};
use super::state::{Carried, Hand, Live, Page, View};
use crate::kind::{Kind, Side};
use crate::level::FIRST;
use crate::part::{Part, Terminal, Thing, parse_label};
use crate::position::Position;
use crate::step::{PERIODS, Step};

pub struct Hands<'a, 'b> {
    pub position: &'a Position,
    pub view: &'a mut View,
    pub frame: Frame,
    pub context: &'a mut InputContext<'b, Vec<Step>>,
}

impl Hands<'_, '_> {
    pub fn sight(&self) -> Sight<'_> {
        Sight { position: self.position, view: self.view, frame: self.frame }
    }

    /// Keeps the camera where it is from now on, whatever parts come and go.
    pub fn hold_camera(&mut self) -> Camera {
        *self.view.camera.insert(self.sight().camera())
    }

    /// The ticks that have passed in the view go first, so the move is made on what the player saw.
    pub fn play(&mut self, steps: impl IntoIterator<Item = Step>) {
        let ticks = self.view.live.as_mut().map(|live| std::mem::take(&mut live.ticks)).filter(|&ticks| ticks > 0);
        self.context.play(Vec::from_iter(ticks.map(Step::Tick).into_iter().chain(steps)));
    }

    fn refuse(&mut self, why: &str) {
        self.context.note(why);
        self.view.refusal = Some(sentence(why));
    }

    /// For a move that may be refused, which is no error when it comes from a click or a key.
    pub fn attempt(&mut self, steps: Vec<Step>) {
        match self.position.clone().apply(&steps) {
            Ok(()) => self.play(steps),
            Err(why) => self.refuse(&why.to_string()),
        }
    }

    pub fn take(&mut self, kind: Kind) {
        self.hold_camera();
        let grip = Point::default();
        self.view.hand = Hand::Carrying(Carried { kind, turns: 0, id: None, grip, at: None, preview: None });
        self.view.buttons.focus = None;
        if let Page::Info(shown) = &mut self.view.page {
            *shown = kind;
        }
        if self.view.pointer.is_none() {
            let lens = self.sight().lens();
            let beside = self.view.chosen(self.position).map(|part| Point::new(part.at.x + 8, part.at.y));
            let is_seen = |at: &Point| self.frame.stage.inset(3 * lens.cell).contains(lens.pixel(*at));
            let near = beside.filter(is_seen).unwrap_or(lens.place(self.frame.stage.centre()));
            self.carry_to(self.position.netlist.room_for(kind.shape(0).inset(-1), near, None));
        }
    }

    pub fn lift(&mut self, part: &Part, grip: Point) {
        let (kind, turns, id, at) = (part.kind(), part.turns, Some(part.id), Some(part.at));
        self.view.hand = Hand::Carrying(Carried { kind, turns, id, grip, at, preview: None });
    }

    /// False if it is there already.
    pub fn carry_to(&mut self, at: Option<Point>) -> bool {
        let Hand::Carrying(carried) = &mut self.view.hand else { return false };
        if carried.at == at && (carried.id.is_none() || carried.preview.is_some()) {
            return false;
        }
        let index = carried.id.and_then(|id| self.position.netlist.index_of(id));
        carried.at = at;
        carried.preview = index.zip(at).map(|(index, at)| {
            let mut netlist = (*self.position.netlist).clone();
            let landing = netlist.room_for(carried.kind.shape(carried.turns), at, carried.id);
            netlist.arrange(index).at = landing.unwrap_or(self.position.netlist.parts()[index].at);
            Arc::new(netlist)
        });
        true
    }

    pub fn put_down(&mut self) {
        let hand = std::mem::take(&mut self.view.hand);
        let Hand::Carrying(Carried { kind, turns, id, at: Some(near), .. }) = hand else { return };
        let netlist = &self.position.netlist;
        let room = |turns: u8| netlist.room_for(kind.shape(turns), near, id);
        let Some((at, upright)) = room(turns).zip(room(0)) else { return self.refuse("the sheet has no room left") };
        let name = id.unwrap_or_else(|| netlist.next_id(kind));
        let (place, put) = (|at| Step::Place(kind, Some(at), Vec::new()), Step::Put(name.to_string(), at));
        self.attempt(match id.and_then(|id| netlist.part(id)) {
            Some(part) if part.at == at => return,
            Some(_) => vec![put],
            None if turns == 0 => vec![place(at)],
            None => vec![place(upright), Step::Rotate(name.to_string(), Some(turns.into())), put],
        });
        self.view.cursor = self.view.refusal.is_none().then_some(Thing::Part(name));
    }

    pub fn finish_wire(&mut self, from: Terminal, to: Terminal) {
        self.view.hand = Hand::Empty;
        // The keyboard goes on from here; a click on a terminal alone chooses it.
        self.view.cursor.take_if(|_| self.view.pointer.is_some() && from != to);
        let (output, input) = if from.side == Side::Out { (from, to) } else { (to, from) };
        let netlist = &self.position.netlist;
        let present =
            netlist.part(input.part).filter(|_| input.side == Side::In).and_then(|part| part.wires[input.pin]);
        if from == to || present.map(|wire| netlist.source_of(wire)) == Some(output) {
            return;
        }
        // Most wires are plainly allowed, and need not be made twice.
        let is_plain = from.side != to.side && present.is_none_or(|wire| !wire.fixed);
        let steps = vec![Step::Wire(output.to_string(), vec![input.to_string()])];
        if is_plain { self.play(steps) } else { self.attempt(steps) }
    }

    pub fn delete(&mut self, thing: Thing) {
        self.attempt(vec![Step::Delete(thing.to_string())]);
    }

    pub fn show_row(&mut self, row: usize) {
        (self.view.live, self.view.top_row, self.view.has_fresh_verdict) = (None, None, false);
        self.play([Step::Show(row)]);
    }

    pub fn explain(&mut self, kind: Kind) {
        (self.view.page, self.view.overlay) = (Page::Info(kind), Attention::default());
    }

    pub fn zoom(&mut self, closer: bool, about: Point) {
        self.view.camera = Some(self.sight().camera().zoomed(closer, about, self.frame));
    }

    pub fn type_label(&mut self, text: &str) -> bool {
        let Some(id) = self.view.chosen(self.position).map(|part| part.id) else { return false };
        self.view.hand = Hand::Empty;
        match parse_label(text) {
            Ok(label) => self.attempt(vec![Step::Label(id.to_string(), label.as_deref().unwrap_or_default().into())]),
            Err(why) => self.refuse(&why.to_string()),
        }
        true
    }

    fn open(&mut self, index: Option<usize>) {
        self.view.page = Page::Bench;
        let other = index.filter(|&index| index != self.position.index);
        let level = other.and_then(|index| self.position.book.levels.get(index));
        self.context.requests.extend(level.map(|level| Request::Open(level.id.clone())));
    }

    fn list_levels(&mut self) {
        (self.view.page, self.view.overlay) = (Page::Levels, Attention::default());
        let controls = self.sight().controls(&self.view.overlay, pages::overlay);
        self.view.overlay.focus_on(Action::Level(self.position.index), &controls);
    }

    fn run_or_pause(&mut self) {
        let was_running = self.view.is_running();
        if let Some(live) = self.view.live.take().filter(|live| live.ticks > 0) {
            self.context.play([Step::Tick(live.ticks)]);
        }
        let runs = self.position.netlist.has_generator() && !was_running;
        self.view.live = runs.then(|| Live { signals: self.position.signals.clone(), ticks: 0 });
    }

    fn act_on_part(&mut self, action: Action, part: &Part) {
        let next_period = PERIODS.into_iter().find(|&ticks| ticks > part.period).unwrap_or(PERIODS[0]);
        match action {
            Action::Rotate => self.attempt(vec![Step::Rotate(part.id.to_string(), None)]),
            Action::Delete => self.delete(self.view.cursor.unwrap_or(Thing::Part(part.id))),
            Action::Speed => self.attempt(vec![Step::Period(part.id.to_string(), next_period)]),
            _ if part.fixed => self.refuse(&format!("{} is fixed, and keeps its label", part.in_words())),
            _ => (self.view.hand, self.view.buttons.focus) = (Hand::Labelling(part.id, String::new()), None),
        }
    }

    pub fn perform(&mut self, action: Action) {
        let (position, in_hand) = (self.position, self.view.carried().map(|carried| carried.kind));
        let chosen = self.view.chosen(position);
        match (action, &mut self.view.hand) {
            (Action::Rotate, Hand::Carrying(carried)) if carried.id.is_none() => {
                return carried.turns = (carried.turns + 1) % 4;
            }
            (Action::Delete, Hand::Carrying(Carried { id: None, .. })) => return self.view.hand = Hand::Empty,
            (Action::ZoomIn | Action::ZoomOut | Action::Fit | Action::Run, _) => {}
            (_, hand) => *hand = Hand::Empty,
        }
        match action {
            Action::Palette(kind) => self.take(kind),
            Action::Rotate | Action::Delete | Action::Label | Action::Speed => match chosen {
                Some(part) => self.act_on_part(action, part),
                None => self.refuse("choose a part first"),
            },
            Action::Info if self.view.page == Page::Bench => {
                let focused = if let Some(Action::Palette(kind)) = self.view.buttons.focus { Some(kind) } else { None };
                let kind = in_hand.or(focused).or(chosen.map(Part::kind));
                let newest =
                    position.level().palette.iter().copied().chain(position.netlist.parts().iter().map(Part::kind));
                self.explain(kind.or(newest.min_by_key(|kind| !kind.is_gate())).unwrap_or(Kind::Light));
            }
            Action::Info | Action::Close => self.view.page = Page::Bench,
            Action::Run => self.run_or_pause(),
            Action::ZoomIn | Action::ZoomOut => self.zoom(action == Action::ZoomIn, self.frame.stage.centre()),
            Action::Fit => self.view.camera = None,
            Action::Show => position.failing_row().into_iter().for_each(|row| self.show_row(row)),
            Action::Hint => self.context.ask(Request::Hint),
            Action::Ok if position.is_free() => self.refuse("this board has no goal to check"),
            Action::Ok => {
                self.view.buttons.focus = None;
                self.play([Step::Check]);
            }
            Action::Onward if position.index + 1 == position.book.levels.len() => self.list_levels(),
            Action::Onward | Action::Next => self.open(Some(position.index + 1)),
            Action::Previous => self.open(position.index.checked_sub(1)),
            Action::Levels => self.list_levels(),
            Action::Level(index) => self.open(Some(index)),
            // With its colon it is a whole ID, which the user's file cannot answer for.
            Action::Bundled => self.context.ask(Request::Open(format!("{FIRST}:"))),
        }
    }
}
