//! The shapes that tiny-skia draws.

use std::hash::Hash;

use tiny_skia::{FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, PixmapMut, Stroke, StrokeDash, Transform};

use super::changes::Exactly;
use super::{Canvas, Colour, Rect, Spot};

/// tiny-skia takes the lowest byte for red, where the display has blue.
fn paint(colour: Colour) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(colour.b, colour.g, colour.r, colour.a);
    paint
}

pub(super) fn through(spots: &[Spot]) -> PathBuilder {
    let mut path = PathBuilder::new();
    for (index, &(x, y)) in spots.iter().enumerate() {
        if index == 0 { path.move_to(x, y) } else { path.line_to(x, y) }
    }
    path
}

pub(super) fn rounded_path(rect: Rect, inset: f32, radius: f32) -> Option<Path> {
    let (left, top) = (rect.x as f32 + inset, rect.y as f32 + inset);
    let (right, bottom) = (rect.right() as f32 - inset, rect.bottom() as f32 - inset);
    let radius = (radius - inset).min((right - left) / 2.0).min((bottom - top) / 2.0).max(0.0);
    // How far from the corner a cubic's handles stand for it to follow a quarter circle.
    let handle = radius * 0.4477;
    let mut path = PathBuilder::new();
    path.move_to(left + radius, top);
    path.line_to(right - radius, top);
    path.cubic_to(right - handle, top, right, top + handle, right, top + radius);
    path.line_to(right, bottom - radius);
    path.cubic_to(right, bottom - handle, right - handle, bottom, right - radius, bottom);
    path.line_to(left + radius, bottom);
    path.cubic_to(left + handle, bottom, left, bottom - handle, left, bottom - radius);
    path.line_to(left, top + radius);
    path.cubic_to(left, top + handle, left + handle, top, left + radius, top);
    path.close();
    path.finish().filter(|_| right > left && bottom > top)
}

pub(super) fn pen(width: f32) -> Stroke {
    Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() }
}

impl Canvas<'_> {
    /// Lets tiny-skia draw a path that spreads no further than `margin` from its points.
    fn rasterise(&mut self, path: &Path, margin: f32, ink: impl Hash, draw: impl FnOnce(&mut PixmapMut, Transform)) {
        let on = |pixels: &mut [u32], part: Rect| {
            let pixmap = PixmapMut::from_bytes(bytemuck::cast_slice_mut(pixels), part.w as u32, part.h as u32);
            if let Some(mut pixmap) = pixmap {
                draw(&mut pixmap, Transform::from_translate(-part.x as f32, -part.y as f32));
            }
        };
        let numbers = path.points().iter().flat_map(|point| [point.x, point.y]).chain([margin]);
        // tiny-skia panics at a NaN, and its sums overflow much further out than this.
        if !numbers.clone().all(|number| number.abs() < 1e6) {
            return;
        }
        let (bounds, margin, what) = (path.bounds(), margin + 2.0, (Exactly(numbers), ink));
        let edges = [bounds.left() - margin, bounds.top() - margin, bounds.right() + margin, bounds.bottom() + margin];
        let [left, top, right, bottom] = edges.map(|edge| edge as i32);
        let Some(part) = self.part_to_paint(Rect::new(left, top, right - left, bottom - top), what) else { return };
        if self.clip == self.held {
            return on(self.pixels, self.held);
        }
        // tiny-skia wants whole rows, so it is given a copy of what the path may touch.
        let mut copy = Vec::with_capacity(part.w as usize * part.h as usize);
        self.rows(part, (), |row, _, _| copy.extend_from_slice(row));
        on(&mut copy, part);
        self.rows(part, (), |row, _, y| row.copy_from_slice(&copy[y * row.len()..][..row.len()]));
    }

    pub(super) fn fill_path(&mut self, path: Option<Path>, colour: Colour) {
        if self.is_tracing() {
            return self.keep(path, None, colour);
        }
        let Some(path) = path else { return };
        self.rasterise(&path, 0.0, colour, |pixmap, shift| {
            pixmap.fill_path(&path, &paint(colour), FillRule::Winding, shift, None)
        });
    }

    pub(super) fn stroke_path(&mut self, path: Option<Path>, pen: &Stroke, colour: Colour) {
        let Some(path) = path else { return };
        if self.is_tracing() {
            let dashed = pen.dash.as_ref().and_then(|dash| path.dash(dash, 1.0));
            return self.keep(dashed.or(Some(path)), Some(pen.width), colour);
        }
        self.rasterise(&path, pen.width, (colour, pen.dash.is_some()), |pixmap, shift| {
            pixmap.stroke_path(&path, &paint(colour), pen, shift, None)
        });
    }

    pub fn dashed_outline(&mut self, rect: Rect, radius: f32, width: f32, colour: Colour) {
        let dash = StrokeDash::new(vec![width * 1.6, width * 2.4], 0.0);
        self.stroke_path(rounded_path(rect, width / 2.0, radius), &Stroke { dash, ..pen(width) }, colour);
    }
}
