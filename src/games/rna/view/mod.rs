//! One player's view of the strand: the brush, the shape on show, the camera and the motion between shapes.

mod cards;
mod frame;
mod input;
mod pen;
mod stage;

use std::sync::Arc;

pub use self::cards::draw;
pub use self::frame::{Frame, POINTS_A_TILE};
pub use self::input::input;

use engine::{Shape, Target};
use paint::{Point, Rect, Spot};

use self::frame::Control;
use super::drawing::{Drawing, ROOM};
use super::position::{Position, base_name};
use super::strand::Base;
use super::verdict::Verdict;

const MORPH_SECONDS: f32 = 0.45;
/// Zooming in ends when a step of the backbone is this many points.
const CLOSEST: f32 = 64.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Brush {
    Base(Base),
    /// For the base that is clicked, and for its partner.
    Pair(Base, Base),
    Swap,
    Mark,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Hit {
    Base(usize),
    Control(Control),
}

#[derive(Clone, Debug)]
enum Drag {
    /// With the pointer's last place.
    Pan(Point),
    /// The same, and the bases that it has passed over. They become one move when it ends.
    Paint(Point, Brush, Vec<usize>),
    Press(Control),
}

#[derive(Clone)]
pub struct View {
    brush: Brush,
    natural: bool,
    /// Which of a switch's states shows.
    state: usize,
    zoom: f32,
    /// In points.
    pan: Spot,
    pub cursor: Option<usize>,
    hover: Option<Hit>,
    drag: Option<Drag>,
    /// The latest that was known, to show while the next is worked out.
    verdict: Option<Arc<Verdict>>,
    /// The drawing that is being left, and for how many seconds it has been.
    morph: Option<(Arc<Drawing>, f32)>,
}

impl Default for View {
    fn default() -> Self {
        let (cursor, hover, drag, verdict, morph) = Default::default();
        let (brush, pan) = (Brush::Pair(Base::G, Base::C), (0.0, 0.0));
        Self { brush, natural: false, state: 0, zoom: 1.0, pan, cursor, hover, drag, verdict, morph }
    }
}

impl View {
    fn verdict<'a>(&'a self, position: &'a Position) -> &'a Verdict {
        self.verdict.as_ref().unwrap_or_else(|| position.verdict())
    }

    /// Where the bases are once at rest.
    fn drawing<'a>(&'a self, position: &'a Position) -> &'a Arc<Drawing> {
        let natural = &self.verdict(position).naturals[self.state];
        if self.natural && !natural.misfolded.is_empty() {
            natural.drawing()
        } else {
            &position.fixed.drawings[self.state]
        }
    }

    /// How far the morph has come, eased at both ends.
    fn progress(&self) -> f32 {
        let share = self.morph.as_ref().map_or(1.0, |(_, seconds)| seconds / MORPH_SECONDS);
        share * share * (3.0 - 2.0 * share)
    }

    /// Where the bases are now.
    fn moving_drawing(&self, position: &Position) -> Arc<Drawing> {
        let drawing = self.drawing(position);
        let between = |(earlier, _): &(Arc<Drawing>, f32)| Arc::new(drawing.coming_from(earlier, self.progress()));
        self.morph.as_ref().map_or_else(|| Arc::clone(drawing), between)
    }

    /// Makes a change, and glides to the shape that then shows.
    fn glide(&mut self, position: &Position, change: impl FnOnce(&mut Self)) {
        let earlier = self.moving_drawing(position);
        change(self);
        if earlier.shape != self.drawing(position).shape {
            self.morph = Some((earlier, 0.0));
        }
    }

    pub fn changed(&mut self, before: &Position, after: &Position) {
        self.verdict.get_or_insert_with(|| Arc::clone(before.verdict()));
        if let Some(verdict) = after.known_verdict() {
            self.glide(after, |view| view.verdict = Some(Arc::clone(verdict)));
        }
    }

    pub fn tick(&mut self, seconds: f32) -> bool {
        self.morph.take_if(|(_, elapsed)| {
            *elapsed += seconds;
            *elapsed >= MORPH_SECONDS
        });
        self.morph.is_some()
    }

    /// Some of the drawing's room always stays in sight.
    fn pan_by(&mut self, (x, y): Spot) {
        let kept = |pan: f32, room: f32| pan.clamp(-room * self.zoom / 2.0, room * self.zoom / 2.0);
        self.pan = (kept(self.pan.0 + x, ROOM.0), kept(self.pan.1 + y, ROOM.1));
    }

    /// The spot `about` stays where it is.
    fn zoom_by(&mut self, position: &Position, factor: f32, about: Spot) {
        let zoom = (self.zoom * factor).min(CLOSEST / self.drawing(position).step).max(1.0);
        let growth = zoom / std::mem::replace(&mut self.zoom, zoom) - 1.0;
        self.pan_by(((self.pan.0 - about.0) * growth, (self.pan.1 - about.1) * growth));
        if zoom == 1.0 {
            self.pan = (0.0, 0.0);
        }
    }

    /// A spot of the drawing, in points from the middle of the stage.
    fn staged(&self, (x, y): Spot) -> Spot {
        (x * self.zoom + self.pan.0, y * self.zoom + self.pan.1)
    }

    /// The middle of each base, and a step of the backbone, in pixels.
    fn pixels(&self, drawing: &Drawing, frame: Frame) -> (Vec<Spot>, f32) {
        let middle = frame.stage().middle();
        let spots = drawing.spots.iter().map(|&spot| self.staged(spot));
        let spots = spots.map(|(x, y)| (middle.0 + x * frame.scale, middle.1 + y * frame.scale));
        (spots.collect(), drawing.step * self.zoom * frame.scale)
    }

    fn controls(&self, position: &Position, frame: Frame) -> Vec<(Control, Rect)> {
        frame.controls(position, self.verdict(position).faults() == 0)
    }

    fn control_targets(&self, position: &Position, frame: Frame) -> impl Iterator<Item = Target> {
        self.controls(position, frame).into_iter().map(|(control, rect)| Target::new(control.name(), rect))
    }

    pub fn targets(&self, position: &Position, tile: i32) -> Vec<Target> {
        let frame = Frame::new(tile);
        let (spots, step) = self.pixels(self.drawing(position), frame);
        let bases = spots.into_iter().enumerate().map(|(place, spot)| base_target(place, spot, step, frame));
        bases.chain(self.control_targets(position, frame)).collect()
    }

    pub fn target(&self, position: &Position, tile: i32, name: &str) -> Option<Target> {
        let frame = Frame::new(tile);
        let Some(place) = name.strip_prefix('b').and_then(|number| number.parse::<usize>().ok()?.checked_sub(1)) else {
            return self.control_targets(position, frame).find(|target| target.name == name);
        };
        let (spots, step) = self.pixels(self.drawing(position), frame);
        Some(base_target(place, *spots.get(place)?, step, frame)).filter(|target| target.name == name)
    }
}

/// The stage without its rounded rim.
pub fn covered(tile: i32) -> Rect {
    let frame = Frame::new(tile);
    frame.stage().inset(frame.px(8.0) + 2)
}

fn base_target(place: usize, (x, y): Spot, step: f32, frame: Frame) -> Target {
    let rect = Rect::new(x.floor() as i32, y.floor() as i32, 1, 1).inset(-((step * 0.56) as i32));
    let clickable = frame.stage().contains(rect.centre());
    // One that is out of sight has no place for a ring either.
    Target {
        name: base_name(place),
        rect: if clickable { rect } else { Rect::default() },
        shape: Shape::Round,
        clickable,
    }
}
