//! Drawing on borrowed pixels: a window's buffer or an image.

use tiny_skia::{FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, PixmapMut, Stroke, StrokeDash, Transform};

use super::edges::{Capsule, Convex, RoundedBox};
use super::{Colour, Font, Rect, Size, Spot};

/// Pixels are premultiplied 0xAARRGGBB, which is what the display takes, so a frame is never converted.
pub struct Canvas<'a> {
    pixels: &'a mut [u32],
    /// The part of the plane that `pixels` holds.
    area: Rect,
}

#[inline]
fn scaled(pixel: u32, share: u32) -> u32 {
    let pair = |pair: u32| {
        let product = (pair & 0x00ff_00ff) * share + 0x0080_0080;
        ((product + ((product >> 8) & 0x00ff_00ff)) >> 8) & 0x00ff_00ff
    };
    pair(pixel) | pair(pixel >> 8) << 8
}

#[inline]
pub(super) fn over(top: u32, below: u32) -> u32 {
    top.wrapping_add(scaled(below, 255 - (top >> 24)))
}

#[inline]
fn cover(row: &mut [u32], top: u32) {
    match top >> 24 {
        255 => row.fill(top),
        _ => row.iter_mut().for_each(|pixel| *pixel = over(top, *pixel)),
    }
}

/// tiny-skia takes the lowest byte for red, where the display has blue.
fn paint(colour: Colour) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(colour.b, colour.g, colour.r, colour.a);
    paint
}

fn through(spots: &[Spot]) -> PathBuilder {
    let mut path = PathBuilder::new();
    for (index, &(x, y)) in spots.iter().enumerate() {
        if index == 0 { path.move_to(x, y) } else { path.line_to(x, y) }
    }
    path
}

fn rounded_path(rect: Rect, inset: f32, radius: f32) -> Option<Path> {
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

fn pen(width: f32) -> Stroke {
    Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() }
}

impl<'a> Canvas<'a> {
    pub fn new(pixels: &'a mut [u32], size: Size) -> Self {
        let rows = pixels.len().checked_div(size.w.max(0) as usize).unwrap_or(0);
        Self { pixels, area: Rect::new(0, 0, size.w, size.h.min(rows as i32)) }
    }

    /// A canvas that shows nothing, for running immediate-mode code only to handle input.
    pub fn blind() -> Self {
        Self { pixels: &mut [], area: Rect::default() }
    }

    /// Whether it holds any of the rows that `rect` spans.
    pub fn reaches(&self, rect: Rect) -> bool {
        rect.y.max(self.area.y) < rect.bottom().min(self.area.bottom())
    }

    /// The same canvas, drawing only on the rows that `rect` spans.
    pub fn band(&mut self, rect: Rect) -> Canvas<'_> {
        let top = rect.y.clamp(self.area.y, self.area.bottom());
        let bottom = rect.bottom().clamp(top, self.area.bottom());
        let offset = |y: i32| (y - self.area.y) as usize * self.area.w as usize;
        let rows = offset(top)..offset(bottom);
        Canvas { pixels: &mut self.pixels[rows], area: Rect { y: top, h: bottom - top, ..self.area } }
    }

    /// Calls `each` with every visible row of `rect` and that row's first pixel, counted from the rectangle's corner.
    pub(super) fn rows(&mut self, rect: Rect, mut each: impl FnMut(&mut [u32], usize, usize)) {
        let (left, right) = (rect.x.max(0), rect.right().min(self.area.w));
        if left >= right {
            return;
        }
        for y in rect.y.max(self.area.y)..rect.bottom().min(self.area.bottom()) {
            let start = (y - self.area.y) as usize * self.area.w as usize;
            let row = &mut self.pixels[start + left as usize..start + right as usize];
            each(row, (left - rect.x) as usize, (y - rect.y) as usize);
        }
    }

    pub fn fill(&mut self, rect: Rect, colour: Colour) {
        let top = colour.pixel();
        self.rows(rect, |row, _, _| cover(row, top));
    }

    /// Fills the rectangle except for a hole that lies inside it.
    pub fn fill_around(&mut self, mut rect: Rect, hole: Rect, colour: Colour) {
        let (above, beside) = (rect.cut_top(hole.y - rect.y), rect.cut_top(hole.h.max(0)));
        let (left, right) =
            (Rect { w: hole.x - rect.x, ..beside }, Rect { x: hole.right(), w: rect.right() - hole.right(), ..beside });
        [above, left, right, rect].into_iter().for_each(|part| self.fill(part, colour));
    }

    /// A crisp border just inside the rectangle.
    pub fn frame(&mut self, mut rect: Rect, width: i32, colour: Colour) {
        for side in [rect.cut_top(width), rect.cut_bottom(width), rect.cut_left(width), rect.cut_right(width)] {
            self.fill(side, colour);
        }
    }

    /// Paints each pixel with the colour that `shader` gives for its middle, counted from the rectangle's corner.
    pub fn shade(&mut self, rect: Rect, shader: impl Fn(Spot) -> Colour) {
        self.rows(rect, |row, left, y| {
            for (x, pixel) in (left..).zip(row) {
                *pixel = over(shader((x as f32 + 0.5, y as f32 + 0.5)).pixel(), *pixel);
            }
        });
    }

    fn pixmap(&mut self) -> Option<(PixmapMut<'_>, Transform)> {
        let shift = Transform::from_translate(0.0, -self.area.y as f32);
        PixmapMut::from_bytes(bytemuck::cast_slice_mut(self.pixels), self.area.w as u32, self.area.h as u32)
            .map(|pixmap| (pixmap, shift))
    }

    fn fill_path(&mut self, path: Option<Path>, colour: Colour) {
        if let (Some(path), Some((mut pixmap, shift))) = (path, self.pixmap()) {
            pixmap.fill_path(&path, &paint(colour), FillRule::Winding, shift, None);
        }
    }

    fn stroke_path(&mut self, path: Option<Path>, pen: &Stroke, colour: Colour) {
        if let (Some(path), Some((mut pixmap, shift))) = (path, self.pixmap()) {
            pixmap.stroke_path(&path, &paint(colour), pen, shift, None);
        }
    }

    fn convex(&mut self, shape: &impl Convex, border: Option<f32>, colour: Colour) {
        self.clipped(self.area, shape, border, colour);
    }

    /// Paints what lies in `clip` of the shape, or with a `border` of only so much of it inside its edge.
    pub fn clipped(&mut self, clip: Rect, shape: &impl Convex, border: Option<f32>, colour: Colour) {
        let ((top, bottom), ink, width) = (shape.height(), colour.pixel(), self.area.w.max(0));
        let covered = |distance: f32| (0.5 - distance).clamp(0.0, 1.0);
        // The first pixel whose middle is past `x`.
        let first = |x: f32| ((x + 0.5) as i32).max(clip.x).min(clip.right()).clamp(0, width) as usize;
        let top = (top as i32).saturating_sub(1).max(self.area.y).max(clip.y);
        for y in top..(bottom as i32).saturating_add(1).min(self.area.bottom()).min(clip.bottom()) {
            let middle = y as f32 + 0.5;
            let (reach, core) = (shape.reach(middle), shape.core(middle, 0.5 + border.unwrap_or(0.0)));
            let (left, right) = (first(reach.start), first(reach.end).max(first(reach.start)));
            let start = first(core.start).clamp(left, right);
            let end = first(core.end).clamp(start, right);
            let row = &mut self.pixels[(y - self.area.y) as usize * width as usize..][..width as usize];
            for edge in [left..start, end..right] {
                for (x, pixel) in edge.clone().zip(&mut row[edge]) {
                    let distance = shape.distance((x as f32 + 0.5, middle));
                    let share = covered(distance) - border.map_or(0.0, |border| covered(distance + border));
                    *pixel = over(scaled(ink, (share * 255.0 + 0.5) as u32), *pixel);
                }
            }
            if border.is_none() {
                cover(&mut row[start..end], ink);
            }
        }
    }

    pub fn rounded(&mut self, rect: Rect, radius: f32, colour: Colour) {
        if rect.w > 0 && rect.h > 0 {
            self.convex(&RoundedBox::new(rect, radius), None, colour);
        }
    }

    /// A rounded border just inside the rectangle.
    pub fn outline(&mut self, rect: Rect, radius: f32, width: f32, colour: Colour) {
        if rect.w > 0 && rect.h > 0 {
            self.convex(&RoundedBox::new(rect, radius), Some(width.max(0.0)), colour);
        }
    }

    /// A rounded box with an edge. Only its rim is painted twice, which counts on a large board.
    pub fn plate(&mut self, rect: Rect, radius: f32, width: i32, body: Colour, edge: Colour) {
        self.outline(rect, radius, width as f32 + 2.0, edge);
        self.rounded(rect.inset(width), radius - width as f32, body);
    }

    pub fn dashed_outline(&mut self, rect: Rect, radius: f32, width: f32, colour: Colour) {
        let dash = StrokeDash::new(vec![width * 1.6, width * 2.4], 0.0);
        self.stroke_path(rounded_path(rect, width / 2.0, radius), &Stroke { dash, ..pen(width) }, colour);
    }

    pub fn disc(&mut self, centre: Spot, radius: f32, colour: Colour) {
        if radius > 0.0 {
            self.convex(&RoundedBox::disc(centre, radius), None, colour);
        }
    }

    pub fn circle(&mut self, centre: Spot, radius: f32, width: f32, colour: Colour) {
        if radius > 0.0 {
            self.convex(&RoundedBox::disc(centre, radius + width / 2.0), Some(width.max(0.0)), colour);
        }
    }

    /// A line through the spots, with round ends and joints.
    pub fn line(&mut self, spots: &[Spot], width: f32, colour: Colour) {
        match *spots {
            [from, to] if width >= 1.0 => self.convex(&Capsule { from, to, radius: width / 2.0 }, None, colour),
            _ => self.stroke_path(through(spots).finish(), &pen(width), colour),
        }
    }

    pub fn polygon(&mut self, spots: &[Spot], colour: Colour) {
        self.fill_path(through(spots).finish(), colour);
    }

    /// Text that starts at `x`, with its capitals centred on `middle`.
    pub fn text(&mut self, text: &str, (mut x, middle): Spot, font: Font, colour: Colour) {
        let baseline = (middle + font.cap_height() / 2.0).round() as i32;
        let ink = colour.pixel();
        for character in text.chars() {
            if x >= self.area.w as f32 {
                break;
            }
            let glyph = font.glyph(character);
            let (width, height) = (glyph.metrics.width, glyph.metrics.height as i32);
            let (left, top) = (x.round() as i32 + glyph.metrics.xmin, baseline - glyph.metrics.ymin - height);
            self.rows(Rect::new(left, top, width as i32, height), |row, x, y| {
                // As in a sprite, most stretches of a large glyph are clear or solid.
                for (pixels, shares) in row.chunks_mut(16).zip(glyph.coverage[y * width + x..].chunks(16)) {
                    match shares.first_chunk().map(|&shares| u128::from_ne_bytes(shares)) {
                        Some(0) => {}
                        Some(u128::MAX) => cover(pixels, ink),
                        _ => (pixels.iter_mut().zip(shares))
                            .for_each(|(pixel, &share)| *pixel = over(scaled(ink, share.into()), *pixel)),
                    }
                }
            });
            x += glyph.metrics.advance_width;
        }
    }

    pub fn centred_text(&mut self, text: &str, (x, y): Spot, font: Font, colour: Colour) {
        self.text(text, (x - font.width(text) / 2.0, y), font, colour);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Image;

    const RED: Colour = Colour::rgb(255, 0, 0);

    #[test]
    fn paths_and_fills_agree_on_the_order_of_channels() {
        let image = Image::drawn(Size::new(20, 10), |canvas| {
            canvas.fill(Rect::new(-5, -5, 10, 30), RED);
            canvas.disc((15.0, 5.0), 4.0, RED);
        });
        assert_eq!([image.pixels()[0], image.pixels()[5], image.pixels()[115]], [0xffff_0000, 0, 0xffff_0000]);
        let decoded = tiny_skia::Pixmap::decode_png(&image.png().unwrap()).unwrap();
        assert_eq!(decoded.data()[..4], [255, 0, 0, 255]);
    }

    #[test]
    fn shapes_drawn_by_their_edges_match_the_same_paths() {
        let (rect, slope) = (Rect::new(-3, 4, 50, 37), [(8.3, 50.0), (41.0, 7.5)]);
        type Drawing<'a> = &'a dyn Fn(&mut Canvas);
        let pairs: [[Drawing; 2]; 6] = [
            [&|it| it.rounded(rect, 9.0, RED), &|it| it.fill_path(rounded_path(rect, 0.0, 9.0), RED)],
            [&|it| it.outline(rect, 9.0, 2.5, RED), &|it| {
                it.stroke_path(rounded_path(rect, 1.25, 9.0), &pen(2.5), RED)
            }],
            [&|it| it.disc((30.2, 55.0), 17.3, RED), &|it| {
                it.fill_path(PathBuilder::from_circle(30.2, 55.0, 17.3), RED)
            }],
            [&|it| it.circle((30.0, 30.0), 12.0, 3.0, RED), &|it| {
                it.stroke_path(PathBuilder::from_circle(30.0, 30.0, 12.0), &pen(3.0), RED)
            }],
            [&|it| it.line(&slope, 2.0, RED), &|it| it.stroke_path(through(&slope).finish(), &pen(2.0), RED)],
            [&|it| it.line(&slope, 9.0, RED), &|it| it.stroke_path(through(&slope).finish(), &pen(9.0), RED)],
        ];
        for (index, pair) in pairs.into_iter().enumerate() {
            let [ours, theirs] = pair.map(|draw| Image::drawn(Size::new(60, 60), draw));
            let gaps = ours.pixels().iter().zip(theirs.pixels()).map(|(one, other)| (one >> 24).abs_diff(other >> 24));
            assert!(gaps.max() < Some(80) && ours.pixels().contains(&0xffff_0000), "{index}");
        }
    }

    #[test]
    fn wild_numbers_draw_without_a_panic() {
        let wild = [f32::NAN, f32::INFINITY, -1e30, 0.0, 3.0];
        Image::drawn(Size::new(9, 9), |canvas| {
            for (a, b) in wild.into_iter().flat_map(|a| wild.map(|b| (a, b))) {
                canvas.line(&[(a, b), (4.0, a)], b, RED);
                canvas.circle((a, 4.0), b, a, RED);
                canvas.outline(Rect::new(-2, 2, 30, 5), a, b, RED);
            }
        });
    }

    #[test]
    fn a_band_clips_and_keeps_the_coordinates() {
        let image = Image::drawn(Size::new(1, 5), |canvas| {
            canvas.band(Rect::new(0, 2, 1, 2)).polygon(&[(-1.0, -9.0), (9.0, -9.0), (9.0, 3.0), (-1.0, 3.0)], RED);
        });
        assert_eq!(image.pixels(), [0, 0, 0xffff_0000, 0, 0]);
    }

    #[test]
    fn blending_keeps_an_opaque_ground_opaque() {
        for alpha in 0..=255 {
            assert_eq!(over(Colour { a: alpha, ..Colour::WHITE }.pixel(), u32::MAX), u32::MAX);
        }
    }
}
