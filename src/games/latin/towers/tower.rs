//! The drawing of one tower: a ground floor for its digit, and a row of windows for each storey above that.

use kit::prelude::*;

#[derive(Clone, Copy, Hash)]
pub struct Tower {
    pub height: i32,
    pub tallest: i32,
    pub given: bool,
}

impl Tower {
    /// Stands it in `plot`, which the tallest fills. Returns the room for its digit.
    pub fn draw(self, canvas: &mut Canvas, plot: Rect, theme: &Theme) -> Rect {
        let part = |share: f32| (plot.w as f32 * share).round() as i32;
        let (margin, depth, rise, ground_floor) = (part(0.05), part(0.12), part(0.08), part(0.43));
        // Whole pixels keep the storeys even, and the windows sharp.
        let spare = plot.h - margin - ground_floor - rise - part(0.02);
        let storey = (spare / (self.tallest - 1).max(1)).min(part(0.16)).max(0);
        let pitch = part(0.16);
        let (width, height) = (3 * pitch + part(0.09), ground_floor + (self.height - 1) * storey);
        let (left, foot) = (plot.x + (plot.w - width - depth) / 2, plot.bottom() - margin);
        let area = Rect::new(left, foot - height - rise, width + depth, height + rise);

        let paint = if self.given { theme.muted } else { theme.accent };
        let depth_of_colour = 0.06 + 0.14 * self.height as f32 / self.tallest as f32;
        let (wall, roof, window, side) = if theme.background.is_dark() {
            (depth_of_colour, 0.6, 0.85, 0.36)
        } else {
            (depth_of_colour, 0.36, 0.62, 0.72)
        };
        let colours = [wall, roof, window, side].map(|share| theme.surface.mix(paint, share));
        draw_sprite(canvas, area, (self, plot.size(), colours), |canvas, area| {
            let [wall, roof, window, side] = colours;
            let (front, line) = (Rect::new(0, rise, width, height), (plot.w / 64).max(1));
            let [corner, back, eave, foot] = [width, area.w, rise, area.h].map(|length| length as f32);
            canvas.polygon(&[(0.0, eave), (back - corner, 0.0), (back, 0.0), (back, eave), (corner, foot)], roof);
            canvas.polygon(&[(corner, eave), (back, 0.0), (back, foot - eave), (corner, foot)], side);
            canvas.fill(front, wall);
            canvas.frame(front, line, theme.surface.mix(paint, 0.55));
            let pane = Size::new(pitch * 5 / 8, (storey * 9 / 16).max(1));
            let first = Point::new((width - 2 * pitch - pane.w) / 2, rise + line + (storey - pane.h).max(1));
            for (row, column) in (0..self.height - 1).flat_map(|row| (0..3).map(move |column| (row, column))) {
                canvas.fill(Rect::new(first.x + column * pitch, first.y + row * storey, pane.w, pane.h), window);
            }
        });
        Rect::new(left, foot - ground_floor, width, ground_floor - part(0.02))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_height_stands_above_the_last_and_within_its_cell() {
        let theme = Theme::named("light").unwrap().monochrome();
        for (tallest, side) in (3..=9).flat_map(|tallest| [23, 47, 95].map(|side| (tallest, side))) {
            let plot = Rect::new(20, 20, side, side);
            let top = |height| {
                let (tower, size) = (Tower { height, tallest, given: false }, plot.inset(-20).size());
                let picture = Image::drawn(size, |canvas| _ = tower.draw(canvas, plot, &theme));
                let inked = (0..).zip(picture.pixels()).filter(|&(_, &pixel)| pixel != 0);
                let inked: Vec<Point> = inked.map(|(index, _)| Point::new(index % size.w, index / size.w)).collect();
                assert!(inked.iter().all(|&at| plot.contains(at)), "{height} of {tallest} at {side}");
                inked[0].y
            };
            assert!((1..=tallest).map(top).is_sorted_by(|low, high| high < low), "{tallest} at {side}");
        }
    }
}
