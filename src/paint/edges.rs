//! Rounded boxes, discs and straight lines as distances from their edges.
//!
//! Most of a frame is made of these, and working out only the pixels near an edge is many times faster than filling
//! a path.

use std::ops::Range;

use super::{Rect, Spot};

/// A shape of which every row is one run of pixels.
pub trait Convex {
    /// How far outside the edge a spot is.
    fn distance(&self, spot: Spot) -> f32;
    /// The least and greatest y of the shape.
    fn height(&self) -> (f32, f32);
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
    fn height(&self) -> (f32, f32) {
        (self.centre.1 - self.inner.1 - self.radius, self.centre.1 + self.inner.1 + self.radius)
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
    fn height(&self) -> (f32, f32) {
        (self.from.1.min(self.to.1) - self.radius, self.from.1.max(self.to.1) + self.radius)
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
        let ((top, bottom), radius) = (self.height(), self.radius - depth);
        let between = (top + 2.0 * self.radius..=bottom - 2.0 * self.radius).contains(&y);
        Some(self.band(y, radius)).filter(|band| radius >= 1.0 && between && band.end < f32::MAX).unwrap_or(0.0..0.0)
    }
}
