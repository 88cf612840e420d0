//! Small copies of pictures.

use super::{Image, Size};

impl Image {
    /// Of the same shape, and no larger than `room`. Each pixel is the mean of what it covers, so fine lines stay even.
    pub fn shrunk_into(&self, room: Size) -> Self {
        let whole = self.size();
        let share = (room.w as f32 / whole.w as f32).min(room.h as f32 / whole.h as f32).min(1.0);
        let side = |length: i32| ((length as f32 * share).round() as i32).max(1);
        let size = Size::new(side(whole.w), side(whole.h));
        let (across, down) = (whole.w as f32 / size.w as f32, whole.h as f32 / size.h as f32);
        let mean = |x: usize, y: usize| {
            let mut sums = [0.0; 4];
            for (row, height) in covered(y, down, whole.h) {
                for (column, width) in covered(x, across, whole.w) {
                    let parts = self.pixels()[row * whole.w as usize + column].to_be_bytes();
                    sums.iter_mut().zip(parts).for_each(|(sum, part)| *sum += f32::from(part) * width * height);
                }
            }
            u32::from_be_bytes(sums.map(|sum: f32| sum.round() as u8))
        };
        Self::drawn(size, |canvas| {
            canvas.rows(size.rect(), (), |row, _, y| {
                row.iter_mut().enumerate().for_each(|(x, pixel)| *pixel = mean(x, y))
            });
        })
    }
}

/// The old pixels under a new one that is `span` of them long, each with its share of it.
fn covered(index: usize, span: f32, length: i32) -> impl Iterator<Item = (usize, f32)> {
    let (from, to) = (index as f32 * span, (index + 1) as f32 * span);
    let share = move |old: usize| (old, (to.min(old as f32 + 1.0) - from.max(old as f32)) / span);
    (from as usize..(to.ceil() as usize).min(length as usize)).map(share)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Colour, Rect};

    #[test]
    fn a_copy_keeps_its_shape_and_averages_fine_lines() {
        let stripes = Image::drawn(Size::new(40, 20), |canvas| {
            canvas.fill(Rect::new(0, 0, 40, 20), Colour::BLACK);
            (0..20).for_each(|stripe| canvas.fill(Rect::new(2 * stripe, 0, 1, 20), Colour::rgb(200, 100, 0)));
        });
        let small = stripes.shrunk_into(Size::new(10, 10));
        assert!(small.size() == Size::new(10, 5) && small.pixels().iter().all(|&pixel| pixel == 0xff64_3200));
        assert!(stripes.shrunk_into(Size::new(13, 13)).pixels().iter().all(|pixel| pixel >> 24 == 255));
        assert!(stripes.shrunk_into(Size::new(99, 99)) == stripes);
        assert_eq!(stripes.shrunk_into(Size::default()).size(), Size::new(1, 1));
    }
}
