//! Rounded boxes, discs and straight lines as distances from their edges.
//!
//! Most of a frame is made of these, and working out only the pixels near an edge is many times faster than filling
//! a path.

use std::ops::Range;

use tiny_skia::PathBuilder;

use super::canvas::{cover, over, scaled};
use super::changes::Exactly;
use super::paths::{pen, through};
use super::{Canvas, Colour, Rect, Spot};

/// A shape of which every row is one run of pixels.
pub trait Convex {
    /// How far outside the edge a spot is.
    fn distance(&self, spot: Spot) -> f32;
    /// Its least x and y, and its greatest.
    fn bounds(&self) -> [Spot; 2];
    /// All that tells it from another of its kind.
    fn numbers(&self) -> [f32; 5];
    /// A stretch of the row that holds every spot whose distance is under a half.
    fn reach(&self, y: f32) -> Range<f32>;
    /// A stretch of the row, perhaps empty, in which every spot is at least so deep inside.
    fn core(&self, y: f32, depth: f32) -> Range<f32>;
}

pub struct RoundedBox {
    centre: Spot,
    /// Half the width and height of the box through the corners' centres.
    inner: Spot,
    radius: f32,
}

impl RoundedBox {
    pub fn new(rect: Rect, radius: f32) -> Self {
        let (across, down) = (rect.w as f32 / 2.0, rect.h as f32 / 2.0);
        let radius = radius.min(across).min(down).max(0.0);
        Self { centre: rect.middle(), inner: (across - radius, down - radius), radius }
    }

    pub fn square(centre: Spot, half_side: f32, radius: f32) -> Self {
        let inner = (half_side - radius).max(0.0);
        Self { centre, inner: (inner, inner), radius }
    }

    pub fn disc(centre: Spot, radius: f32) -> Self {
        Self::square(centre, radius, radius)
    }
}

impl Convex for RoundedBox {
    #[inline]
    fn distance(&self, (x, y): Spot) -> f32 {
        let (x, y) = ((x - self.centre.0).abs() - self.inner.0, (y - self.centre.1).abs() - self.inner.1);
        (if x > 0.0 && y > 0.0 { (x * x + y * y).sqrt() } else { x.max(y) }) - self.radius
    }

    #[inline]
    fn bounds(&self) -> [Spot; 2] {
        let ((x, y), across, down) = (self.centre, self.inner.0 + self.radius, self.inner.1 + self.radius);
        [(x - across, y - down), (x + across, y + down)]
    }

    fn numbers(&self) -> [f32; 5] {
        [self.centre.0, self.centre.1, self.inner.0, self.inner.1, self.radius]
    }

    #[inline]
    fn reach(&self, y: f32) -> Range<f32> {
        self.core(y, -0.5)
    }

    #[inline]
    fn core(&self, y: f32, depth: f32) -> Range<f32> {
        let (beyond, radius) = ((y - self.centre.1).abs() - self.inner.1, self.radius - depth);
        let half = match beyond {
            _ if beyond > radius => 0.0,
            ..=0.0 => (self.inner.0 + radius).max(0.0),
            _ => self.inner.0 + (radius * radius - beyond * beyond).sqrt(),
        };
        self.centre.0 - half..self.centre.0 + half
    }
}

/// A line with round ends.
pub struct Capsule {
    pub from: Spot,
    pub to: Spot,
    pub radius: f32,
}

impl Capsule {
    /// The stretch of a row that is within `radius` of the endless line through both ends.
    #[inline]
    fn band(&self, y: f32, radius: f32) -> Range<f32> {
        let slope = (self.to.0 - self.from.0) / (self.to.1 - self.from.1);
        let (x, half) = (self.from.0 + slope * (y - self.from.1), radius * (1.0 + slope * slope).sqrt());
        if slope.abs() < 1e3 { x - half..x + half } else { f32::MIN..f32::MAX }
    }
}

impl Convex for Capsule {
    #[inline]
    fn distance(&self, (x, y): Spot) -> f32 {
        let (along, (x, y)) = ((self.to.0 - self.from.0, self.to.1 - self.from.1), (x - self.from.0, y - self.from.1));
        let share = ((x * along.0 + y * along.1) / (along.0 * along.0 + along.1 * along.1).max(1e-9)).clamp(0.0, 1.0);
        let (x, y) = (x - share * along.0, y - share * along.1);
        (x * x + y * y).sqrt() - self.radius
    }

    #[inline]
    fn bounds(&self) -> [Spot; 2] {
        let Self { from, to, radius } = *self;
        [(from.0.min(to.0) - radius, from.1.min(to.1) - radius), (from.0.max(to.0) + radius, from.1.max(to.1) + radius)]
    }

    fn numbers(&self) -> [f32; 5] {
        [self.from.0, self.from.1, self.to.0, self.to.1, self.radius]
    }

    #[inline]
    fn reach(&self, y: f32) -> Range<f32> {
        let (margin, rise) = (self.radius + 0.5, self.to.1 - self.from.1);
        let x_at = |y: f32| self.from.0 + (self.to.0 - self.from.0) * ((y - self.from.1) / rise).clamp(0.0, 1.0);
        let (one, other) = if rise == 0.0 { (self.from.0, self.to.0) } else { (x_at(y - margin), x_at(y + margin)) };
        let band = self.band(y, margin);
        (one.min(other) - margin).max(band.start)..(one.max(other) + margin).min(band.end)
    }

    #[inline]
    fn core(&self, y: f32, depth: f32) -> Range<f32> {
        // Only the band between the ends, which is all that is worth the sums.
        let ([(_, top), (_, bottom)], radius) = (self.bounds(), self.radius - depth);
        let between = (top + 2.0 * self.radius..=bottom - 2.0 * self.radius).contains(&y);
        Some(self.band(y, radius)).filter(|band| radius >= 1.0 && between && band.end < f32::MAX).unwrap_or(0.0..0.0)
    }
}

impl Canvas<'_> {
    fn convex(&mut self, shape: &impl Convex, border: Option<f32>, colour: Colour) {
        self.clipped(self.clip, shape, border, colour);
    }

    /// Paints what lies in `clip` of the shape, or with a `border` of only so much of it inside its edge.
    pub fn clipped(&mut self, clip: Rect, shape: &impl Convex, border: Option<f32>, colour: Colour) {
        let (ink, [(left, top), (right, bottom)]) = (colour.pixel(), shape.bounds());
        let edges = [left - 2.0, top - 2.0, right + 2.0, bottom + 2.0];
        let [left, top, right, bottom] = edges.map(|edge| edge.clamp(-1e8, 1e8) as i32);
        let bounds = Rect::new(left, top, right - left, bottom - top).intersection(clip);
        let Some(clip) = self.part_to_paint(bounds, (Exactly(shape.numbers().into_iter().chain(border)), ink)) else {
            return;
        };
        let covered = |distance: f32| (0.5 - distance).clamp(0.0, 1.0);
        // The first pixel whose middle is past `x`, counted from the clip's edge.
        let first = |x: f32| (((x + 0.5) as i32).clamp(clip.x, clip.right()) - clip.x) as usize;
        for y in clip.y..clip.bottom() {
            let middle = y as f32 + 0.5;
            let (reach, core) = (shape.reach(middle), shape.core(middle, 0.5 + border.unwrap_or(0.0)));
            let (left, right) = (first(reach.start), first(reach.end).max(first(reach.start)));
            let start = first(core.start).clamp(left, right);
            let end = first(core.end).clamp(start, right);
            let row = self.row(y, clip.x, clip.right());
            for edge in [left..start, end..right] {
                for (x, pixel) in edge.clone().zip(&mut row[edge]) {
                    let distance = shape.distance(((clip.x + x as i32) as f32 + 0.5, middle));
                    let share = covered(distance) - border.map_or(0.0, |border| covered(distance + border));
                    *pixel = over(scaled(ink, (share * 255.0 + 0.5) as u32), *pixel);
                }
            }
            if border.is_none() {
                cover(&mut row[start..end], ink);
            }
        }
    }

    pub fn disc(&mut self, centre: Spot, radius: f32, colour: Colour) {
        if self.is_tracing() {
            self.keep(PathBuilder::from_circle(centre.0, centre.1, radius), None, colour);
        } else if radius > 0.0 && !self.misses(centre, radius, radius) {
            self.convex(&RoundedBox::disc(centre, radius), None, colour);
        }
    }

    pub fn circle(&mut self, centre: Spot, radius: f32, width: f32, colour: Colour) {
        if self.is_tracing() {
            self.keep(PathBuilder::from_circle(centre.0, centre.1, radius), Some(width), colour);
        } else if radius > 0.0 && !self.misses(centre, radius + width, radius + width) {
            self.convex(&RoundedBox::disc(centre, radius + width / 2.0), Some(width.max(0.0)), colour);
        }
    }

    /// A line through the spots, with round ends and joints.
    pub fn line(&mut self, spots: &[Spot], width: f32, colour: Colour) {
        match *spots {
            [(x, y), to] if self.misses(to, (x - to.0).abs() + width, (y - to.1).abs() + width) => {}
            [from, to] if width >= 1.0 && !self.is_tracing() => {
                self.convex(&Capsule { from, to, radius: width / 2.0 }, None, colour)
            }
            _ => self.stroke_path(through(spots).finish(), &pen(width), colour),
        }
    }

    pub fn cross(&mut self, (x, y): Spot, reach: f32, width: f32, colour: Colour) {
        for slope in [reach, -reach] {
            self.line(&[(x - reach, y - slope), (x + reach, y + slope)], width, colour);
        }
    }
}
