//! What one player sees and holds: the camera, the cursor, the part or wire in hand, and the running generators.

use std::sync::Arc;

use paint::Point;

use super::action::Attention;
use super::frame::Camera;
use crate::kind::Kind;
use crate::netlist::Netlist;
use crate::part::{Id, Part, Terminal, Thing};
use crate::position::Position;
use crate::signals::Signals;
use crate::step::MOST_TICKS;

/// A part that follows the pointer or the arrow keys.
#[derive(Clone)]
pub struct Carried {
    pub kind: Kind,
    pub turns: u8,
    /// Nothing for one from the palette.
    pub id: Option<Id>,
    /// In cells, from the pointer to the part's centre.
    pub grip: Point,
    /// Where it would land; nothing while it is off the stage.
    pub at: Option<Point>,
    /// The circuit with the part there, so that its wires follow.
    pub preview: Option<Arc<Netlist>>,
}

#[derive(Clone, Default)]
pub enum Hand {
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
pub struct Live {
    pub signals: Signals,
    pub ticks: usize,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Page {
    #[default]
    Bench,
    Info(Kind),
    Levels,
}

#[derive(Clone, Default)]
pub struct View {
    /// Until the player touches the stage, it shows everything.
    pub camera: Option<Camera>,
    pub hand: Hand,
    pub cursor: Option<Thing>,
    pub hover: Option<Thing>,
    /// Nothing while the keyboard leads.
    pub pointer: Option<Point>,
    /// Where the button that is down went down.
    pub press: Option<Point>,
    pub page: Page,
    pub buttons: Attention,
    pub lesson: Attention,
    /// Of the info card or the list of levels.
    pub overlay: Attention,
    /// The first row that shows of a long table, once the player has scrolled it.
    pub top_row: Option<usize>,
    /// Then a long table scrolls to the row that failed, and not to the one that the switches are set to.
    pub has_fresh_verdict: bool,
    /// Why the last thing tried was not done.
    pub refusal: Option<String>,
    pub live: Option<Live>,
}

impl View {
    pub fn is_running(&self) -> bool {
        self.live.as_ref().is_some_and(|live| live.ticks < MOST_TICKS)
    }

    /// The part that the cursor is on.
    pub fn chosen<'a>(&self, position: &'a Position) -> Option<&'a Part> {
        position.netlist.part(self.cursor?.part())
    }

    pub fn carried(&self) -> Option<&Carried> {
        if let Hand::Carrying(carried) = &self.hand { Some(carried) } else { None }
    }

    pub fn follow_parts(&mut self, before: &Netlist, after: &Netlist) {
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
