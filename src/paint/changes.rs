//! Painting only what differs from an earlier frame.
//!
//! A frame is first drawn with no pixels, to hash all that would be painted in each square of it. The squares whose
//! hashes differ from those of the frame that the pixels hold are then drawn again.

use std::hash::{BuildHasher, Hash, Hasher};
use std::sync::atomic::{AtomicU64, Ordering};

use foldhash::quality::FixedState;

use super::{Canvas, Rect, Size};

/// A square's side, in pixels.
const SIDE: i32 = 32;
/// A smaller frame is painted whole in about the time that finding its changes takes.
const FEWEST_PIXELS: usize = 2_100_000;
/// Each part costs one more run of the drawing code.
const MOST_PARTS: usize = 3;

/// Numbers that hash by their bits.
pub(super) struct Exactly<I>(pub I);

impl<I: Iterator<Item = f32> + Clone> Hash for Exactly<I> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.0.clone().for_each(|number| number.to_bits().hash(hasher));
    }
}

/// Stands for paint that cannot be hashed, and so counts as changed in every frame.
pub(super) fn afresh() -> u64 {
    static COUNT: AtomicU64 = AtomicU64::new(0);
    COUNT.fetch_add(1, Ordering::Relaxed)
}

pub(super) struct Digest {
    size: Size,
    columns: usize,
    /// For each square, row by row.
    hashes: Vec<u64>,
}

impl Digest {
    fn of(size: Size, draw: impl FnOnce(&mut Canvas)) -> Self {
        let [columns, rows] = [size.w, size.h].map(|side| (side as usize).div_ceil(SIDE as usize));
        let mut digest = Self { size, columns, hashes: vec![0; columns * rows] };
        draw(&mut Canvas::digesting(&mut digest, size));
        digest
    }

    /// `part` lies in the frame, and is not empty.
    pub fn note(&mut self, part: Rect, what: impl Hash) {
        self.add(part, FixedState::default().hash_one((part, what)));
    }

    fn add(&mut self, part: Rect, hash: u64) {
        let [left, top, right, bottom] =
            [part.x, part.y, part.right() - 1, part.bottom() - 1].map(|edge| (edge / SIDE) as usize);
        for row in self.hashes.chunks_mut(self.columns).take(bottom + 1).skip(top) {
            // The order counts, since later paint lies over earlier.
            row[left..=right].iter_mut().for_each(|sum| *sum = sum.rotate_left(7).wrapping_add(hash));
        }
    }

    /// A box round the changed squares in each run of columns that has any.
    fn changes_from(&self, old: &Self) -> Vec<Rect> {
        let mut parts: Vec<Rect> = Vec::new();
        for column in 0..self.columns {
            let squares = (column..self.hashes.len()).step_by(self.columns);
            let changed = squares.filter(|&square| self.hashes[square] != old.hashes[square]);
            let places = changed
                .map(|square| Rect::new(column as i32 * SIDE, (square / self.columns) as i32 * SIDE, SIDE, SIDE));
            let Some(part) = places.reduce(Rect::union) else { continue };
            let is_full = parts.len() == MOST_PARTS;
            match parts.last_mut() {
                Some(last) if is_full || last.right() == part.x => *last = last.union(part),
                _ => parts.push(part),
            }
        }
        parts
    }
}

/// What the last two frames of a window showed, the later first.
#[derive(Default)]
pub struct Frames([Option<Digest>; 2]);

impl Frames {
    /// `pixels` hold the frame of so many calls ago; at an `age` of 0, anything.
    /// `draw` must cover the frame, and may be called several times.
    pub fn draw(&mut self, pixels: &mut [u32], size: Size, age: u8, mut draw: impl FnMut(&mut Canvas)) {
        let new = (pixels.len() >= FEWEST_PIXELS).then(|| Digest::of(size, &mut draw));
        let old = self.0.get(usize::from(age).wrapping_sub(1)).and_then(Option::as_ref).filter(|old| old.size == size);
        for part in new.as_ref().zip(old).map_or(vec![size.rect()], |(new, old)| new.changes_from(old)) {
            let mut canvas = Canvas::new(pixels, size);
            canvas.clip = canvas.clip.intersection(part);
            draw(&mut canvas);
        }
        self.0 = [new, self.0[0].take()];
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Colour, Font, Image, Point};

    const SIZE: Size = Size::new(2101, 1003);

    /// Each `step` changes one thing.
    fn scene(step: i32, canvas: &mut Canvas) {
        let (after, ink) = (|change: i32| f32::from(step >= change), Colour::rgb(200, 30, 60));
        canvas.fill(SIZE.rect(), Colour::WHITE);
        canvas.disc((90.0 + after(1) / 4.0, 90.0), 40.0, ink);
        canvas.text(["12", "13"][after(2) as usize], (2070.0, 995.0), Font::bold(20.0), ink);
        canvas.polygon(&[(300.0, 20.0), (400.0, 20.0 + after(3)), (400.0, 200.0)], ink);
        canvas.line(&[(500.0, 20.0), (600.0, 20.0), (600.0, 90.0)], 4.0 + 2.0 * after(4), ink);
        let sprite = Image::drawn(Size::new(9, 9), |canvas| canvas.disc((4.0, 4.0), 2.0 + after(5), ink));
        canvas.pane(Rect::new(700, 500, 50, 50), Point::new(after(6) as i32, 0)).image(&sprite, Point::new(9, 9));
        canvas.shade(Rect::new(900, 900, 5, 5), |_| ink.faded(after(7)));
        let mut inks = [ink, Colour::BLACK];
        inks.rotate_left(after(8) as usize);
        inks.into_iter().for_each(|ink| canvas.outline(Rect::new(1000, 300, 90, 90), 9.0, 3.0, ink));
    }

    #[test]
    fn a_frame_painted_in_parts_is_the_frame_painted_whole() {
        for age in [1, 2] {
            let (mut frames, mut buffers) = (Frames::default(), vec![vec![0; 2101 * 1003]; age]);
            for step in 0..10 {
                let pixels = &mut buffers[step as usize % age];
                // A pixel that is far from every change shows whether all was painted again.
                pixels[1500] = 7;
                frames.draw(pixels, SIZE, age as u8, |canvas| scene(step, canvas));
                assert_eq!(std::mem::replace(&mut pixels[1500], u32::MAX) == 7, step >= age as i32);
                assert!(pixels == Image::drawn(SIZE, |canvas| scene(step, canvas)).pixels(), "{age} {step}");
            }
        }
    }
}
