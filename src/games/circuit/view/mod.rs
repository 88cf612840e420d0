//! What one player sees and holds: the camera, the cursor, the part or wire in hand, and the running generators.

mod actions;
mod bars;
mod frame;
mod keys;
mod pages;
mod pointer;
mod stage;
mod symbols;
mod table;

use std::sync::Arc;

use self::actions::{Action, Hands};
use self::frame::{Camera, Frame, Lens};
pub use self::frame::{TILE, size};
use engine::{Input, InputContext, Shape, Target};
use paint::widgets::{Attention, Controls};
use paint::{Canvas, Point, Rect, Theme};

use super::moves::MOST_TICKS;
use super::netlist::{Id, Netlist, Part, Terminal, Thing};
use super::parts::Kind;
use super::position::Position;
use super::signals::Signals;

type Ui<'a> = paint::widgets::Ui<'a, Action>;

/// A part that follows the pointer or the arrow keys.
#[derive(Clone)]
struct Carried {
    kind: Kind,
    turns: u8,
    /// Nothing for one from the palette.
    id: Option<Id>,
    /// In cells, from the pointer to the part's centre.
    grip: Point,
    /// Where it would land; nothing while it is off the stage.
    at: Option<Point>,
    /// The circuit with the part there, so that its wires follow.
    preview: Option<Arc<Netlist>>,
}

#[derive(Clone, Default)]
enum Hand {
    #[default]
    Empty,
    /// It is not yet known whether this is a click or a drag.
    Pressing(Id),
    Carrying(Carried),
    Wiring(Terminal),
    /// With the centre from which it began.
    Panning((f32, f32)),
    Labelling(Id, String),
}

/// The generators run in the view, so that time alone makes no history. The next move takes the ticks along.
#[derive(Clone)]
struct Live {
    signals: Signals,
    ticks: usize,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Page {
    #[default]
    Bench,
    Info(Kind),
    Levels,
}

#[derive(Clone, Default)]
pub struct View {
    /// Until the player touches the stage, it shows everything.
    camera: Option<Camera>,
    hand: Hand,
    cursor: Option<Thing>,
    hover: Option<Thing>,
    /// Nothing while the keyboard leads.
    pointer: Option<Point>,
    /// Where the button that is down went down.
    press: Option<Point>,
    page: Page,
    buttons: Attention<Action>,
    lesson: Attention<Action>,
    /// Of the info card or the list of levels.
    overlay: Attention<Action>,
    /// The first row that shows of a long table, once the player has scrolled it.
    top_row: Option<usize>,
    /// Then a long table scrolls to the row that failed, and not to the one that the switches are set to.
    has_fresh_verdict: bool,
    /// Why the last thing tried was not done.
    refusal: Option<String>,
    live: Option<Live>,
}

/// What every part of a frame looks at.
#[derive(Clone, Copy)]
struct Sight<'a> {
    position: &'a Position,
    view: &'a View,
    frame: Frame,
}

/// How many generators there are, and wires from them.
fn clockwork(netlist: &Netlist) -> usize {
    let is_generator = |index: usize| netlist.parts()[index].kind() == Kind::Generator;
    let sources = netlist.parts().iter().flat_map(|part| part.inputs()).flatten().map(|wire| wire.source.into());
    (0..netlist.parts().len()).chain(sources).filter(|&index| is_generator(index)).count()
}

impl View {
    pub fn is_running(&self) -> bool {
        self.live.as_ref().is_some_and(|live| live.ticks < MOST_TICKS)
    }

    pub fn beat(&mut self, position: &Position) {
        if let Some(live) = &mut self.live {
            live.signals.tick(&position.netlist);
            live.ticks += 1;
        }
    }

    pub fn cursor_name(&self) -> Option<String> {
        self.buttons.focus.map(Action::name).or(self.cursor.map(|thing| thing.to_string()))
    }

    pub fn follow(&mut self, before: &Position, after: &Position) {
        let mut runs = self.live.is_some() && after.step.is_none();
        if !Arc::ptr_eq(&before.netlist, &after.netlist) {
            let clocks = clockwork(&after.netlist);
            runs = clocks > 0 && (runs || clocks > clockwork(&before.netlist));
            self.follow_parts(&before.netlist, &after.netlist);
        }
        self.live = runs.then(|| Live { signals: after.signals.clone(), ticks: 0 });
        self.refusal = None;
        self.has_fresh_verdict = before.verdict.as_ref().map(Arc::as_ptr) != after.verdict.as_ref().map(Arc::as_ptr);
        self.top_row.take_if(|_| self.has_fresh_verdict);
        if after.hints_shown > before.hints_shown {
            self.lesson.scroll = i32::MAX / 2;
        }
    }

    fn follow_parts(&mut self, before: &Netlist, after: &Netlist) {
        let is_gone = |id: Id| after.part(id).is_none();
        self.cursor.take_if(|thing| is_gone(thing.part()));
        self.hover = None;
        match &mut self.hand {
            Hand::Pressing(id)
            | Hand::Labelling(id, _)
            | Hand::Wiring(Terminal { part: id, .. })
            | Hand::Carrying(Carried { id: Some(id), .. })
                if is_gone(*id) =>
            {
                self.hand = Hand::Empty;
            }
            Hand::Carrying(carried) => carried.preview = None,
            _ => {}
        }
        // A part that a hint or the other player adds must not arrive out of sight.
        let added = after.parts().get(before.parts().len()..).unwrap_or_default();
        self.camera.take_if(|camera| added.iter().any(|part| !camera.seen().contains(part.at)));
    }
}

impl<'a> Sight<'a> {
    fn new(position: &'a Position, view: &'a View, tile: i32) -> Self {
        Self { position, view, frame: Frame::new(tile) }
    }

    fn signals(self) -> &'a Signals {
        self.view.live.as_ref().map_or(&self.position.signals, |live| &live.signals)
    }

    /// Nothing if it is out of sight.
    fn target(self, lens: Lens, part: &Part, thing: Thing) -> Option<Target> {
        let (rect, shape) = match thing {
            Thing::Part(_) => (lens.body(part), Shape::Box),
            Thing::Terminal(end) => (lens.dot(part.place_of(end)), Shape::Round),
        };
        self.is_on_stage(rect.centre()).then(|| Target { shape, ..Target::new(thing.to_string(), rect) })
    }

    /// Runs `content` as a layer of controls.
    fn layer(
        self,
        canvas: &mut Canvas,
        theme: &Theme,
        attention: &Attention<Action>,
        content: Content,
    ) -> Controls<Action> {
        let mut ui = Ui::new(canvas, self.frame.board, theme, self.frame.scale, attention);
        content(&mut ui, self);
        ui.finish()
    }

    /// The controls of a layer, with nothing drawn.
    fn controls(self, attention: &Attention<Action>, content: Content) -> Controls<Action> {
        self.layer(&mut Canvas::blind(), &Theme::default(), attention, content)
    }
}

type Content = fn(&mut Ui, Sight);

/// Users' words and refusals begin in lower case and have no full stop.
fn sentence(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).chain(['.']).collect()
}

pub fn handle(position: &Position, view: &mut View, input: &Input, context: &mut InputContext) -> bool {
    let mut hands = Hands { position, view, frame: Frame::new(context.tile), context };
    match input {
        Input::Key(stroke) => hands.key(*stroke),
        Input::Text(text) => hands.type_label(text),
        Input::Paste(_) => false,
        _ => hands.point(input),
    }
}

pub fn draw(position: &Position, view: &View, tile: i32, theme: &Theme, canvas: &mut Canvas) {
    let sight = Sight::new(position, view, tile);
    if tile < frame::LEAST_LEGIBLE_TILE {
        return stage::emblem(sight, theme, canvas);
    } else if view.page != Page::Levels {
        stage::draw(sight, theme, canvas);
        sight.layer(canvas, theme, &view.buttons, bars::draw);
        sight.layer(canvas, theme, &view.lesson, pages::lesson);
    }
    sight.layer(canvas, theme, &view.overlay, pages::overlay);
    stage::carried_over_bars(sight, theme, canvas);
}

pub fn targets(position: &Position, view: &View, tile: i32) -> Vec<Target> {
    let sight = Sight::new(position, view, tile);
    let named = |(action, rect): (Action, Rect)| Target::new(action.name(), rect);
    let mut targets = Vec::with_capacity(64);
    if view.page != Page::Bench {
        targets
            .extend(sight.controls(&view.overlay, pages::overlay).shown().map(|(&action, rect)| named((action, rect))));
    }
    if view.page == Page::Levels {
        return targets;
    }
    let (lens, stage) = (sight.lens(), sight.frame.stage);
    targets.extend(bars::buttons(sight).into_iter().map(named));
    targets.extend(table::wanted_rows(sight).map(|(row, rect)| Target::new(format!("row{}", row + 1), rect)));
    targets.push(Target::new("sheet".to_owned(), stage));
    for part in position.netlist.parts() {
        let things = [Thing::Part(part.id)].into_iter().chain(part.id.terminals().map(Thing::Terminal));
        targets.extend(things.filter_map(|thing| sight.target(lens, part, thing)));
    }
    targets
}

/// A part or a terminal. As a target it goes by its own name only, and not by its label.
pub fn target(position: &Position, view: &View, tile: i32, name: &str) -> Option<Target> {
    let (sight, (index, thing)) = (Sight::new(position, view, tile), position.netlist.find(name).ok()?);
    let found = sight.target(sight.lens(), &position.netlist.parts()[index], thing);
    found.filter(|target| target.name == name && view.page != Page::Levels)
}
