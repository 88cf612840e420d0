//! Rounded boxes on whole pixels. Only their corners need sums; the straight parts are filled.

use super::canvas::{cover, scaled};
use super::paths::rounded_path;
use super::{Canvas, Colour, Rect, RoundedBox};

/// The side of a square that holds a corner's curve and a border's turn, if such squares leave any of the box over.
fn corner_side(rect: Rect, radius: f32, width: f32) -> Option<i32> {
    let side = radius.max(width).ceil();
    (radius >= 0.0 && 2.0 * side < rect.w.min(rect.h) as f32).then_some(side as i32)
}

impl Canvas<'_> {
    pub fn rounded(&mut self, mut rect: Rect, radius: f32, colour: Colour) {
        if !self.shows(rect) {
            return;
        }
        if self.is_tracing() {
            return self.keep(rounded_path(rect, 0.0, radius), None, colour);
        }
        let shape = RoundedBox::new(rect, radius);
        let Some(side) = corner_side(rect, radius, 0.0) else { return self.clipped(rect, &shape, None, colour) };
        [rect.cut_top(side), rect.cut_bottom(side)].into_iter().for_each(|end| self.clipped(end, &shape, None, colour));
        self.fill(rect, colour);
    }

    /// A rounded border just inside the rectangle.
    pub fn outline(&mut self, rect: Rect, radius: f32, width: f32, colour: Colour) {
        if !self.shows(rect) {
            return;
        }
        if self.is_tracing() {
            return self.keep(rounded_path(rect, width / 2.0, radius), Some(width), colour);
        }
        let (shape, width) = (RoundedBox::new(rect, radius), width.max(0.0));
        let Some(side) = corner_side(rect, radius, width) else {
            return self.clipped(rect, &shape, Some(width), colour);
        };
        for (x, y) in [rect.x, rect.right() - side].into_iter().flat_map(|x| [(x, rect.y), (x, rect.bottom() - side)]) {
            self.clipped(Rect::new(x, y, side, side), &shape, Some(width), colour);
        }
        let (mut across, mut down) = (rect.padded(side, 0), rect.padded(0, side));
        for (depth, share) in [(width as i32, 1.0), (width.fract().ceil() as i32, width.fract())] {
            let ink = scaled(colour.pixel(), (share * 255.0 + 0.5) as u32);
            for part in [across.cut_top(depth), across.cut_bottom(depth), down.cut_left(depth), down.cut_right(depth)] {
                self.rows(part, ink, |row, _, _| cover(row, ink));
            }
        }
    }

    /// A rounded box with an edge. Only its rim is painted twice, which counts on a large board.
    pub fn plate(&mut self, rect: Rect, radius: f32, width: i32, body: Colour, edge: Colour) {
        self.outline(rect, radius, width as f32 + 2.0, edge);
        self.rounded(rect.inset(width), radius - width as f32, body);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Image, Size};

    #[test]
    fn a_box_drawn_in_parts_is_the_box_drawn_whole() {
        let (size, colour) = (Size::new(50, 40), Colour::rgb(200, 90, 10).faded(0.7));
        for rect in [Rect::new(3, 2, 41, 30), Rect::new(-4, 9, 70, 13)] {
            for radius in [-1.0, 0.0, 0.4, 3.0, 6.3, 14.0, f32::MAX] {
                for border in [None, Some(0.0), Some(0.6), Some(1.0), Some(2.5), Some(9.0)] {
                    let shape = RoundedBox::new(rect, radius);
                    let whole = Image::drawn(size, |it| it.clipped(size.rect(), &shape, border, colour));
                    let parts = Image::drawn(size, |it| match border {
                        Some(width) => it.outline(rect, radius, width, colour),
                        None => it.rounded(rect, radius, colour),
                    });
                    let gaps = whole.pixels().iter().zip(parts.pixels()).map(|(a, b)| (a >> 24).abs_diff(b >> 24));
                    assert!(gaps.max() <= Some(1), "{rect:?} {radius} {border:?}");
                }
            }
        }
    }
}
