//! Polygons of which every row is one run of pixels, as any convex one is.
//!
//! Walking down both flanks works out only the pixels on them, which is many times faster than filling a path.

use std::ops::Range;

use super::canvas::{cover, over, scaled};
use super::changes::Exactly;
use super::paths::through;
use super::{Canvas, Colour, Rect, Spot};

/// Of a corner's coordinates. Beyond it they are too coarse for shares of a pixel.
const FURTHEST: f32 = 32_768.0;
/// One pixel, where whole numbers stand for parts of it.
const PIXEL: i64 = 1 << 24;

/// The way down one side of the outline.
struct Flank<'a> {
    corners: &'a [Spot],
    /// The corner that it is heading for, and what to add to that index for the one after.
    next: usize,
    stride: usize,
    /// Across, it is counted from `left`, the polygon's first column.
    at: Spot,
    left: f32,
    slope: f32,
    /// One flank begins the covered run, and the other ends it.
    sign: f32,
}

impl Flank<'_> {
    /// Where its present side is at a height.
    #[inline]
    fn across(&self, y: f32) -> f32 {
        let corner = self.corners[self.next];
        corner.0 - self.left - self.slope * (corner.1 - y)
    }

    /// Goes down to `bottom`, and adds to each column by how much its share differs from that of the one before.
    /// Gives the columns that it crossed.
    #[inline]
    fn descend(&mut self, bottom: f32, steps: &mut [f32]) -> Range<usize> {
        let (mut first, mut last) = (i32::MAX, 0);
        while self.at.1 < bottom {
            while self.corners[self.next].1 <= self.at.1 {
                self.at.0 = self.corners[self.next].0 - self.left;
                self.next = (self.next + self.stride) % self.corners.len();
                let (x, y) = self.corners[self.next];
                self.slope = (x - self.left - self.at.0) / (y - self.at.1).max(1e-9);
            }
            let y = self.corners[self.next].1.min(bottom);
            let (from, to) = (self.at.0, self.across(y));
            let (low, high) = if from < to { (from, to) } else { (to, from) };
            let (start, end, height) = (low as i32, high as i32, self.sign * (y - self.at.1));
            let mut add = |column: i32, height: f32, middle: f32| {
                let later = height * (middle - column as f32);
                steps[column as usize] += height - later;
                steps[column as usize + 1] += later;
            };
            if start == end {
                add(start, height, (low + high) / 2.0);
            } else {
                let (rise, mut from) = (height / (high - low), low);
                for column in start..end + 1 {
                    let to = if column == end { high } else { (column + 1) as f32 };
                    add(column, rise * (to - from), (from + to) / 2.0);
                    from = to;
                }
            }
            (first, last, self.at) = (first.min(start), last.max(end), (to, y));
        }
        first.min(last + 1) as usize..last as usize + 1
    }
}

/// The pixels round the corners, with columns to spare on each side, if the outline goes down once and up once.
fn bounds(corners: &[Spot]) -> Option<Rect> {
    let (mut least, mut most) = ((FURTHEST, FURTHEST), (-FURTHEST, -FURTHEST));
    let (mut before, mut was_falling, mut turns) = (corners.last()?.1, None, 0);
    for &(x, y) in corners {
        if !(x.abs() < FURTHEST && y.abs() < FURTHEST) {
            return None;
        }
        if y != before {
            turns += usize::from(was_falling.replace(y > before) == Some(y < before));
        }
        (least, most, before) = ((least.0.min(x), least.1.min(y)), (most.0.max(x), most.1.max(y)), y);
    }
    let (x, y) = (least.0 as i32 - 5, least.1.floor() as i32);
    (turns <= 2).then(|| Rect::new(x, y, most.0 as i32 + 5 - x, most.1.ceil() as i32 - y))
}

/// A straight side from row to row: it fades in over so many pixels, from `start` on.
struct Fade {
    start: i64,
    slope: i64,
    pixels: usize,
    /// What each pixel adds to the share, of which 256 is all.
    rise: i64,
}

impl Fade {
    fn new(flank: &Flank, y: i32, skipped: usize) -> Self {
        let (width, pixel) = ((1.0 + flank.slope * flank.slope).sqrt(), PIXEL as f32);
        let start = flank.across(y as f32 + 0.5) - skipped as f32 - width / 2.0 + 0.5;
        let [start, slope, rise] = [start, flank.slope, 256.0 / width].map(|length| (length * pixel) as i64);
        Self { start, slope, pixels: width as usize + 1, rise }
    }

    /// The columns in this row and the first one's share, and on to the next row.
    #[inline]
    fn advance(&mut self) -> (Range<usize>, i64) {
        let (column, part) = ((self.start >> 24) as usize, !self.start & (PIXEL - 1));
        self.start += self.slope;
        (column..column.saturating_add(self.pixels), ((part * self.rise) >> 24) + PIXEL / 2)
    }
}

/// Mixes in a share of 256 of an opaque colour.
#[inline]
fn mix(pixel: &mut u32, colour: u32, share: u64) {
    const LEVELS: u64 = 0x00ff_00ff_00ff_00ff;
    let spread = |pixel: u32| (u64::from(pixel) << 24 | u64::from(pixel)) & LEVELS;
    let sum = (spread(colour) * share + spread(*pixel) * (256 - share) + 0x0080_0080_0080_0080) >> 8 & LEVELS;
    *pixel = (sum >> 24 | sum) as u32;
}

/// A polygon that is being painted.
struct Scan<'a> {
    flanks: [Flank<'a>; 2],
    /// All zero between two rows.
    steps: Vec<f32>,
    /// The columns before the first that may be painted.
    skipped: usize,
    ink: u32,
    /// The ink as it would be if it were opaque.
    solid: u32,
}

impl Scan<'_> {
    /// Any row, with each pixel's exact share.
    fn paint(&mut self, row: &mut [u32], bottom: f32) {
        let Self { flanks: [one, other], steps, skipped, ink, .. } = self;
        let (one, other) = (one.descend(bottom, steps), other.descend(bottom, steps));
        let (first, second) = if one.start < other.start { (one, other) } else { (other, one) };
        let (second, mut sum) = (second.start.max(first.end)..second.end.max(first.end), 0.0);
        let share = |sum: f32| scaled(*ink, ((sum.abs() * 255.0 + 0.5) as i32).min(255) as u32);
        for (columns, level_until) in [(first, second.start), (second.clone(), second.end)] {
            for column in columns.clone() {
                sum += std::mem::take(&mut steps[column]);
                if let Some(pixel) = row.get_mut(column.wrapping_sub(*skipped)) {
                    *pixel = over(share(sum), *pixel);
                }
            }
            sum += std::mem::take(&mut steps[columns.end]);
            let [start, end] = [columns.end, level_until].map(|column| column.saturating_sub(*skipped).min(row.len()));
            cover(&mut row[start..end], share(sum));
        }
    }

    /// Most rows lie between two straight sides, and need few sums. Gives the first row that is left.
    fn paint_between_sides(&mut self, canvas: &mut Canvas, part: Rect, top: i32) -> i32 {
        let [one, other] = &self.flanks;
        let straight = one.corners[one.next].1.min(other.corners[other.next].1) - top as f32;
        let bottom = part.bottom().min(top + straight as i32);
        if bottom <= top {
            return top;
        }
        let flanks = if one.at.0 < other.at.0 { [one, other] } else { [other, one] };
        let ([mut left, mut right], mut y) = (flanks.map(|flank| Fade::new(flank, top, self.skipped)), top);
        let opacity = u64::from(self.ink >> 24) * 257 + 1;
        while y < bottom {
            let ((opening, mut opened), (closing, mut closed)) = (left.advance(), right.advance());
            let row = canvas.row(y, part.x, part.right());
            if opening.end > closing.start || closing.end > row.len() {
                break;
            }
            cover(&mut row[opening.end..closing.start], self.ink);
            for pixel in &mut row[opening] {
                mix(pixel, self.solid, ((opened >> 24).min(256) as u64 * opacity) >> 16);
                opened += left.rise;
            }
            for pixel in &mut row[closing] {
                mix(pixel, self.solid, ((256 - (closed >> 24).min(256)) as u64 * opacity) >> 16);
                closed += right.rise;
            }
            y += 1;
        }
        self.flanks.iter_mut().for_each(|flank| flank.at = (flank.across(y as f32), y as f32));
        y
    }
}

impl Canvas<'_> {
    pub fn polygon(&mut self, corners: &[Spot], colour: Colour) {
        let Some(bounds) = bounds(corners).filter(|_| !self.is_tracing()) else {
            return self.fill_path(through(corners).finish(), colour);
        };
        let what = (Exactly(corners.iter().flat_map(|&(x, y)| [x, y])), colour);
        let Some(part) = self.part_to_paint(bounds, what) else { return };
        let top = (0..corners.len()).min_by(|&a, &b| corners[a].1.total_cmp(&corners[b].1)).unwrap_or(0);
        let (left, lowest) = (bounds.x as f32, corners.iter().fold(f32::MIN, |lowest, it| lowest.max(it.1)));
        let at = (corners[top].0 - left, corners[top].1);
        let flank = |(stride, sign)| Flank { corners, next: top, stride, at, left, slope: 0.0, sign };
        let (flanks, steps) = ([(1, 1.0), (corners.len() - 1, -1.0)].map(flank), vec![0.0; bounds.w as usize]);
        let (skipped, mut y) = ((part.x - bounds.x) as usize, part.y);
        let mut scan = Scan { flanks, steps, skipped, solid: Colour { a: 255, ..colour }.pixel(), ink: colour.pixel() };
        if y > bounds.y {
            scan.paint(&mut [], y as f32);
        }
        while y < part.bottom() {
            scan.paint(self.row(y, part.x, part.right()), lowest.min((y + 1) as f32));
            y = scan.paint_between_sides(self, part, y + 1);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Image, Point, Size};

    #[test]
    fn polygons_match_their_paths_wherever_they_are_cut_off() {
        let (mut seed, mut walked) = (1_u32, 0);
        let mut number = || {
            seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            // Coarse, so that corners often share a row or lie on a pixel's edge.
            (seed >> 25) as f32 * if seed & 256 == 0 { 0.5 } else { 0.503 } - 12.0
        };
        for round in 0..3000 {
            let mut corners: Vec<Spot> = (0..3).map(|_| (number(), number())).collect();
            let [a, b, c] = corners[..] else { unreachable!() };
            corners.extend((round % 2 == 0).then_some((a.0 + c.0 - b.0, a.1 + c.1 - b.1)));
            corners.extend((round % 3 == 0).then_some(a));
            let (size, colour) = (Size::new(40, 40), Colour::WHITE.faded([1.0, 0.6][round % 5 / 4]));
            let ours = Image::drawn(size, |canvas| canvas.polygon(&corners, colour));
            let theirs = Image::drawn(Size::new(120, 120), |canvas| {
                let mut canvas = canvas.pane(Rect::new(0, 0, 120, 120), Point::new(-40, -40));
                canvas.fill_path(through(&corners).finish(), colour)
            });
            let gap = |at: usize| {
                (ours.pixels()[at] >> 24).abs_diff(theirs.pixels()[(at / 40 + 40) * 120 + at % 40 + 40] >> 24)
            };
            assert!((0..1600).map(gap).max() < Some(72), "{corners:?}");
            walked += usize::from(bounds(&corners).is_some());
        }
        assert_eq!(walked, 3000);
    }

    #[test]
    fn a_polygon_with_two_runs_in_a_row_is_left_to_tiny_skia() {
        assert_eq!(bounds(&[(0.0, 0.0), (5.0, 5.0), (9.0, 0.0), (5.0, 9.0)]), None);
    }
}
