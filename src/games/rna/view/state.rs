//! What a view holds: the brush, the shape on show, the camera and the motion between shapes.

use std::sync::Arc;

use paint::{Point, Rect, Spot};

use super::frame::{Brush, Control, Frame};
use crate::drawing::{Drawing, ROOM};
use crate::rules::Position;
use crate::strand::Base;
use crate::verdict::Verdict;

pub const MORPH_SECONDS: f32 = 0.45;
/// Zooming in ends when a step of the backbone is this many points.
const CLOSEST: f32 = 64.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hit {
    Base(usize),
    Control(Control),
}

#[derive(Clone, Debug)]
pub enum Drag {
    /// With the pointer's last place.
    Pan(Point),
    /// The same, and the bases that it has passed over. They become one move when it ends.
    Paint(Point, Brush, Vec<usize>),
    Press(Control),
}

#[derive(Clone)]
pub struct View {
    pub(super) brush: Brush,
    pub(super) natural: bool,
    /// Which of a switch's states shows.
    pub(super) state: usize,
    pub(super) zoom: f32,
    /// In points.
    pan: Spot,
    pub(super) cursor: Option<usize>,
    pub(super) hover: Option<Hit>,
    pub(super) drag: Option<Drag>,
    /// The latest that was known, to show while the next is worked out.
    pub(super) verdict: Option<Arc<Verdict>>,
    /// The drawing that is being left, and for how many seconds it has been.
    pub(super) morph: Option<(Arc<Drawing>, f32)>,
}

impl Default for View {
    fn default() -> Self {
        let (cursor, hover, drag, verdict, morph) = Default::default();
        let (brush, pan) = (Brush::Pair(Base::G, Base::C), (0.0, 0.0));
        Self { brush, natural: false, state: 0, zoom: 1.0, pan, cursor, hover, drag, verdict, morph }
    }
}

impl View {
    pub(super) fn verdict<'a>(&'a self, position: &'a Position) -> &'a Verdict {
        self.verdict.as_ref().unwrap_or_else(|| position.verdict())
    }

    /// Where the bases are once at rest.
    pub(super) fn drawing<'a>(&'a self, position: &'a Position) -> &'a Arc<Drawing> {
        let natural = &self.verdict(position).naturals[self.state];
        let differs = self.natural && !natural.misfolded.is_empty();
        if differs { natural.drawing() } else { &position.fixed.drawings[self.state] }
    }

    /// How far the morph has come, eased at both ends.
    pub(super) fn progress(&self) -> f32 {
        let share = self.morph.as_ref().map_or(1.0, |(_, seconds)| seconds / MORPH_SECONDS);
        share * share * (3.0 - 2.0 * share)
    }

    /// Where the bases are now.
    pub(super) fn moving_drawing(&self, position: &Position) -> Arc<Drawing> {
        let drawing = self.drawing(position);
        let between = |(earlier, _): &(Arc<Drawing>, f32)| Arc::new(drawing.coming_from(earlier, self.progress()));
        self.morph.as_ref().map_or_else(|| Arc::clone(drawing), between)
    }

    /// Makes a change, and glides to the shape that then shows.
    pub(super) fn glide(&mut self, position: &Position, change: impl FnOnce(&mut Self)) {
        let earlier = self.moving_drawing(position);
        change(self);
        if earlier.shape != self.drawing(position).shape {
            self.morph = Some((earlier, 0.0));
        }
    }

    /// Some of the drawing's room always stays in sight.
    pub(super) fn pan_by(&mut self, (x, y): Spot) {
        let kept = |pan: f32, room: f32| pan.clamp(-room * self.zoom / 2.0, room * self.zoom / 2.0);
        self.pan = (kept(self.pan.0 + x, ROOM.0), kept(self.pan.1 + y, ROOM.1));
    }

    /// The spot `about` stays where it is.
    pub(super) fn zoom_by(&mut self, position: &Position, factor: f32, about: Spot) {
        let zoom = (self.zoom * factor).min(CLOSEST / self.drawing(position).step).max(1.0);
        let growth = zoom / std::mem::replace(&mut self.zoom, zoom) - 1.0;
        self.pan_by(((self.pan.0 - about.0) * growth, (self.pan.1 - about.1) * growth));
        if zoom == 1.0 {
            self.pan = (0.0, 0.0);
        }
    }

    /// A spot of the drawing, in points from the middle of the stage.
    pub(super) fn staged(&self, (x, y): Spot) -> Spot {
        (x * self.zoom + self.pan.0, y * self.zoom + self.pan.1)
    }

    /// The middle of each base, and a step of the backbone, in pixels.
    pub(super) fn pixels(&self, drawing: &Drawing, frame: Frame) -> (Vec<Spot>, f32) {
        let middle = frame.stage().middle();
        let spots = drawing.spots.iter().map(|&spot| self.staged(spot));
        let spots = spots.map(|(x, y)| (middle.0 + x * frame.scale, middle.1 + y * frame.scale));
        (spots.collect(), drawing.step * self.zoom * frame.scale)
    }

    pub(super) fn controls(&self, position: &Position, frame: Frame) -> Vec<(Control, Rect)> {
        frame.controls(position, self.verdict(position).faults() == 0)
    }
}
