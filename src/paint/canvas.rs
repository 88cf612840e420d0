//! Drawing on borrowed pixels: a window's buffer or an image.

use std::hash::Hash;

use super::changes::{Digest, afresh};
use super::tracing::Tracing;
use super::widgets::{Kind, Outline};
use super::{Colour, Font, Point, Rect, Size, Spot};

/// Pixels are premultiplied 0xAARRGGBB, which is what the display takes, so a frame is never converted.
pub struct Canvas<'a> {
    pub(super) pixels: &'a mut [u32],
    /// The part of the plane that `pixels` holds.
    pub(super) held: Rect,
    /// The part of that which may be drawn on: the same rows, and perhaps fewer columns.
    area: Rect,
    /// The part of that which is painted. Drawing code never sees it, and so does the same whatever it is.
    pub(super) clip: Rect,
    /// Takes the shapes in place of `pixels`, which is then empty while `held` is the whole drawing.
    pub(super) tracing: Option<&'a mut Tracing>,
    /// Likewise.
    pub(super) digest: Option<&'a mut Digest>,
    outline: Option<&'a mut Outline>,
}

#[inline]
pub(super) fn scaled(pixel: u32, share: u32) -> u32 {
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
pub(super) fn cover(row: &mut [u32], top: u32) {
    match top >> 24 {
        255 => row.fill(top),
        _ => row.iter_mut().for_each(|pixel| *pixel = over(top, *pixel)),
    }
}

impl<'a> Canvas<'a> {
    pub fn new(pixels: &'a mut [u32], size: Size) -> Self {
        let rows = pixels.len().checked_div(size.w.max(0) as usize).unwrap_or(0);
        let area = Rect::new(0, 0, size.w.max(0), size.h.clamp(0, rows as i32));
        Self { pixels, ..Self::over(area) }
    }

    fn over(area: Rect) -> Self {
        Self { pixels: &mut [], held: area, area, clip: area, tracing: None, digest: None, outline: None }
    }

    pub(super) fn tracing(tracing: &'a mut Tracing, size: Size) -> Self {
        Self { tracing: Some(tracing), ..Self::over(size.rect()) }
    }

    pub(super) fn digesting(digest: &'a mut Digest, size: Size) -> Self {
        Self { digest: Some(digest), ..Self::over(size.rect()) }
    }

    /// A canvas that shows nothing, for running immediate-mode code only to handle input.
    pub fn blind() -> Self {
        Self::over(Rect::default())
    }

    /// A blind canvas that notes the words and the controls that are drawn on it.
    pub fn listening(outline: &'a mut Outline) -> Self {
        Self { outline: Some(outline), ..Self::blind() }
    }

    #[inline]
    pub(crate) fn listener(&mut self) -> Option<&mut Outline> {
        self.outline.as_deref_mut()
    }

    #[inline]
    pub fn is_listening(&self) -> bool {
        self.outline.is_some()
    }

    /// Gives a listener the words whole, before they are wrapped or cut short. False if there is none.
    pub fn say(&mut self, kind: Kind, rect: Rect, words: &str) -> bool {
        self.listener().map(|outline| outline.say(kind, rect, words)).is_some()
    }

    /// The part of the plane in which drawing can be seen.
    #[inline]
    pub fn area(&self) -> Rect {
        self.area
    }

    /// Whether any of `rect` can be seen. Every shape asks this for itself; a caller may ask to spare work of its own.
    #[inline]
    pub fn shows(&self, rect: Rect) -> bool {
        rect.x.max(self.area.x) < rect.right().min(self.area.right()) && self.reaches(rect)
    }

    /// Whether all that is so far across and down from the spot is out of sight.
    #[inline]
    pub(super) fn misses(&self, (x, y): Spot, across: f32, down: f32) -> bool {
        let ((middle_x, middle_y), Rect { w, h, .. }) = (self.clip.middle(), self.clip);
        (x - middle_x).abs() > across + w as f32 / 2.0 + 1.0 || (y - middle_y).abs() > down + h as f32 / 2.0 + 1.0
    }

    /// Whether it holds any of the rows that `rect` spans.
    #[inline]
    pub fn reaches(&self, rect: Rect) -> bool {
        rect.y.max(self.area.y) < rect.bottom().min(self.area.bottom())
    }

    /// The same canvas, drawing only on the rows that `rect` spans.
    pub fn band(&mut self, rect: Rect) -> Canvas<'_> {
        let top = rect.y.clamp(self.area.y, self.area.bottom());
        let bottom = rect.bottom().clamp(top, self.area.bottom());
        let area = Rect { y: top, h: bottom - top, ..self.area };
        let offset = |y: i32| (y - self.area.y) as usize * self.held.w as usize;
        let (rows, held) = match self.pixels.is_empty() {
            true => (0..0, self.held),
            false => (offset(top)..offset(bottom), Rect { y: top, h: bottom - top, ..self.held }),
        };
        let (tracing, digest) = (self.tracing.as_deref_mut(), self.digest.as_deref_mut());
        let (clip, outline) = (self.clip.intersection(area), self.outline.as_deref_mut());
        Canvas { pixels: &mut self.pixels[rows], held, area, clip, tracing, digest, outline }
    }

    /// The same canvas, drawing only in `rect`, with the origin moved so that `corner` is the rectangle's corner.
    pub fn pane(&mut self, rect: Rect, corner: Point) -> Canvas<'_> {
        let band = self.band(rect);
        let Rect { x, w, .. } = band.area.intersection(rect);
        let parts = [band.held, Rect { x, w, ..band.area }, band.clip.intersection(rect)];
        let [held, area, clip] = parts.map(|part| part.moved(corner.x - rect.x, corner.y - rect.y));
        Canvas { held, area, clip, ..band }
    }

    #[inline]
    pub(super) fn row(&mut self, y: i32, left: i32, right: i32) -> &mut [u32] {
        let start = (y - self.held.y) as usize * self.held.w as usize + (left - self.held.x) as usize;
        &mut self.pixels[start..][..(right - left) as usize]
    }

    /// The part of `rect` whose pixels are to be painted, if any. `what` tells this paint from any other in that place.
    #[inline]
    pub(super) fn part_to_paint(&mut self, rect: Rect, what: impl Hash) -> Option<Rect> {
        let part = Some(rect.intersection(self.clip)).filter(|part| part.w > 0 && part.h > 0)?;
        if let Some(tracing) = &mut self.tracing {
            tracing.is_partial = true;
        } else if let Some(digest) = &mut self.digest {
            digest.note(part.moved(-self.held.x, -self.held.y), (self.held, rect, what));
        }
        Some(part).filter(|_| !self.pixels.is_empty())
    }

    /// Calls `each` with every visible row of `rect` and that row's first pixel, counted from the rectangle's corner.
    pub(super) fn rows(&mut self, rect: Rect, what: impl Hash, mut each: impl FnMut(&mut [u32], usize, usize)) {
        let Some(part) = self.part_to_paint(rect, what) else { return };
        for y in part.y..part.bottom() {
            each(self.row(y, part.x, part.right()), (part.x - rect.x) as usize, (y - rect.y) as usize);
        }
    }

    pub fn fill(&mut self, rect: Rect, colour: Colour) {
        if self.shows(rect) {
            if self.is_tracing() {
                return self.keep_rect(rect, colour);
            }
            let top = colour.pixel();
            self.rows(rect, top, |row, _, _| cover(row, top));
        }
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
        self.rows(rect, afresh(), |row, left, y| {
            for (x, pixel) in (left..).zip(row) {
                *pixel = over(shader((x as f32 + 0.5, y as f32 + 0.5)).pixel(), *pixel);
            }
        });
    }

    /// Text that starts at `x`, with its capitals centred on `middle`.
    pub fn text(&mut self, text: &str, (mut x, middle): Spot, font: Font, colour: Colour) {
        if self.is_listening() {
            let height = font.line_height();
            self.say(
                Kind::Words,
                Rect::new(x as i32, middle as i32 - height / 2, font.width(text) as i32, height),
                text,
            );
            return;
        }
        if self.misses((x, middle), f32::INFINITY, 2.0 * font.size()) {
            return;
        }
        if self.is_tracing() {
            return self.keep_text(text, (x, middle), font, colour);
        }
        let baseline = (middle + font.cap_height() / 2.0).round() as i32;
        let ink = colour.pixel();
        for character in text.chars() {
            if x >= self.clip.right() as f32 + font.size() {
                break;
            }
            let glyph = font.glyph(character);
            let (width, height) = (glyph.metrics.width, glyph.metrics.height as i32);
            let (left, top) = (x.round() as i32 + glyph.metrics.xmin, baseline - glyph.metrics.ymin - height);
            self.rows(Rect::new(left, top, width as i32, height), (character, font, ink), |row, x, y| {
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
        if self.is_listening() || !self.misses((x, y), text.len() as f32 * font.size(), 2.0 * font.size()) {
            self.text(text, (x - font.width(text) / 2.0, y), font, colour);
        }
    }
}

#[cfg(test)]
mod tests;
