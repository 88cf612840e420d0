//! The look of digits, pencil marks, the cursor and cage labels.

use super::{Entries, HIGHLIGHT, Pen};
use crate::Regions;
use crate::bits::ones;
use crate::prelude::*;

/// How much ink a digit has that is not yet entered.
const GHOST: f32 = 0.4;

pub struct Painter<'a> {
    /// The clues to draw as broken.
    pub broken: Vec<usize>,
    pub theme: &'a Theme,
    pub tile: i32,
    entries: &'a Entries,
    pen: &'a Pen,
    /// For each cell, whether to draw its digit as wrong.
    clashing: Vec<bool>,
    /// The digit to highlight, or 0.
    lit: usize,
    /// The strip at the top of every cell that is kept for cage labels.
    headroom: i32,
}

impl<'a> Painter<'a> {
    pub fn new(entries: &'a Entries, pen: &'a Pen, scene: &Scene<'a>, clashing: Vec<bool>, broken: Vec<usize>) -> Self {
        let chosen = pen.selection.digit.or(pen.spotlight.map(|cell| entries.digits[cell].into()));
        let lit = chosen.filter(|_| scene.settings.flag(&HIGHLIGHT)).unwrap_or(0);
        Self { broken, entries, pen, theme: scene.theme, clashing, lit, headroom: 0, tile: scene.tile }
    }

    pub fn with_labels(self) -> Self {
        Self { headroom: self.tile / 4, ..self }
    }

    /// A cell's colour, tinted if it is selected or aimed at, or its digit is highlighted.
    pub fn ground(&self, cell: usize, base: Colour) -> Colour {
        let tint = match self.pen.is_selected(cell) {
            true if self.pen.pencil => 0.06,
            true => 0.2,
            false if self.lit != 0 && usize::from(self.entries.digits[cell]) == self.lit => 0.14,
            false if self.pen.selection.aims_at(cell) => 0.07,
            false => 0.0,
        };
        base.mix(self.theme.accent, tint)
    }

    /// The ink of a clue: reversed if it is broken, or else faded by a share if it is done.
    pub fn clue_ink(&self, clue: usize, fading: Option<f32>) -> Colour {
        let faded = fading.map(|share| self.theme.muted.mix(self.theme.background, share));
        if self.broken.contains(&clue) { self.theme.surface } else { faded.unwrap_or(self.theme.ink) }
    }

    /// Bare cells on a `base` colour, thin lines between them, heavy ones round the regions, and the cursor.
    pub fn walled_grid(&self, canvas: &mut Canvas, tiling: Tiling, regions: &Regions, base: impl Fn(usize) -> Colour) {
        for cell in 0..tiling.grid.area() {
            canvas.fill(tiling.interior(cell), self.ground(cell, base(cell)));
        }
        tiling.draw_lines(canvas, self.theme.line);
        for cell in 0..tiling.grid.area() {
            let (x, y) = tiling.grid.place(cell);
            let neighbour = |dx, dy| tiling.grid.cell(x.wrapping_add_signed(dx), y.wrapping_add_signed(dy));
            let joins = |dx, dy| neighbour(dx, dy).is_some_and(|other| self.pen.is_selected(other));
            self.outline(canvas, cell, tiling.interior(cell), joins);
        }
        // Light lines on a dark ground look heavier than they are.
        let softening = if self.theme.background.is_dark() { 0.3 } else { 0.1 };
        regions.draw_walls(canvas, tiling, self.theme.ink.mix(self.theme.surface, softening));
    }

    /// A frame round a cell, if it is selected.
    pub fn cursor(&self, canvas: &mut Canvas, cell: usize, rect: Rect) {
        self.outline(canvas, cell, rect, |_, _| false);
    }

    /// The frame is open towards each neighbour that it `joins`. The pencil adds a folded corner.
    fn outline(&self, canvas: &mut Canvas, cell: usize, rect: Rect, joins: impl Fn(isize, isize) -> bool) {
        if !self.pen.is_selected(cell) {
            return;
        }
        let width = (self.tile / 16).max(1);
        let part = |way: isize, start: i32, length: i32| match way {
            -1 => (start, width),
            0 => (start, length),
            _ => (start + length - width, width),
        };
        let around = (-1..=1).flat_map(|dx| (-1..=1).map(move |dy| (dx, dy)));
        for (dx, dy) in around.filter(|&(dx, dy)| (dx, dy) != (0, 0) && !joins(dx, dy)) {
            let ((x, w), (y, h)) = (part(dx, rect.x, rect.w), part(dy, rect.y, rect.h));
            canvas.fill(Rect::new(x, y, w, h), self.theme.accent);
        }
        if self.pen.pencil && self.pen.cell == cell {
            let (right, top, fold) = (rect.right() as f32, rect.y as f32, self.tile as f32 * 0.28);
            canvas.polygon(&[(right - fold, top), (right, top), (right, top + fold)], self.theme.accent);
        }
    }

    /// The digit in hand, where it is about to go as a mark or as a digit; or else 0.
    fn ghost(&self, cell: usize, as_mark: bool) -> usize {
        let selection = &self.pen.selection;
        selection.digit.filter(|_| selection.aims_at(cell) && selection.is_marking() == as_mark).unwrap_or(0)
    }

    /// A cell's digit or its marks, within the part of the cell that is free for them.
    pub fn content(&self, canvas: &mut Canvas, cell: usize, mut room: Rect) {
        let (digit, theme) = (usize::from(self.entries.digits[cell]), self.theme);
        room.cut_top(self.headroom / 2);
        let size = self.tile as f32 * if self.headroom > 0 { 0.5 } else { 0.58 };
        if digit == 0 {
            // Over marks it would only be clutter.
            if let (ghost @ 1.., 0) = (self.ghost(cell, false), self.entries.marks[cell]) {
                let (sign, ink) = (self.entries.symbols.of(ghost), theme.surface.mix(theme.accent, GHOST));
                canvas.centred_text(sign.encode_utf8(&mut [0; 4]), room.middle(), Font::regular(size), ink);
            }
            room.cut_top(self.headroom - self.headroom / 2);
            return self.marks(canvas, cell, room.inset(self.tile / 16));
        }
        let given = self.entries.is_given(cell);
        let (font, ink) = if given { (Font::bold(size), theme.ink) } else { (Font::regular(size), theme.accent) };
        let ink = if self.clashing[cell] { theme.error } else { ink };
        canvas.centred_text(self.entries.symbols.of(digit).encode_utf8(&mut [0; 4]), room.middle(), font, ink);
        if self.clashing[cell] {
            self.squiggle(canvas, room.moved(0, (size * 0.54) as i32));
        }
    }

    /// The wavy line under a digit that clashes, in the middle of `room`.
    fn squiggle(&self, canvas: &mut Canvas, room: Rect) {
        let (unit, colour) = (self.tile as f32 / 48.0, self.theme.error);
        let area = room.centred(Size::new((26.0 * unit) as i32 + 2, (6.0 * unit) as i32 + 2));
        draw_sprite(canvas, area, (self.tile, colour), |canvas, area| {
            let (x, y) = area.middle();
            let spot = |step: i32| (x + step as f32 * 3.5 * unit, y + if step % 2 == 0 { -1.3 } else { 1.3 } * unit);
            canvas.line(&(-3..=3).map(spot).collect::<Vec<_>>(), (1.5 * unit).max(1.0), colour);
        });
    }

    /// Every mark has a place of its own, so that a gap shows which one is missing.
    fn marks(&self, canvas: &mut Canvas, cell: usize, room: Rect) {
        let (marks, size) = (self.entries.shown_marks(cell), self.entries.size());
        let ghost = (1 << self.ghost(cell, true)) & !1 & !marks;
        if marks | ghost == 0 {
            return;
        }
        let columns = (1..=size).find(|columns| columns * columns >= size).unwrap_or(1);
        let (across, down) = (room.w as f32 / columns as f32, room.h as f32 / size.div_ceil(columns) as f32);
        let type_size = (down * 1.02).min(across * 1.1).min(self.tile as f32 * 0.27);
        for digit in ones(marks | ghost) {
            let (column, row) = ((digit - 1) % columns, (digit - 1) / columns);
            let spot = (room.x as f32 + across * (column as f32 + 0.5), room.y as f32 + down * (row as f32 + 0.5));
            let font = if digit == self.lit { Font::bold(type_size) } else { Font::regular(type_size) };
            let ink = if digit == self.lit { self.theme.accent } else { self.theme.muted };
            let ink = if ghost == 1 << digit { self.theme.surface.mix(ink, GHOST) } else { ink };
            canvas.centred_text(self.entries.symbols.of(digit).encode_utf8(&mut [0; 4]), spot, font, ink);
        }
    }

    /// A cage's label in the top left corner of `room`, on a patch of `ground`, or in reverse if it is broken.
    pub fn label(&self, canvas: &mut Canvas, clue: usize, text: &str, room: Rect, ground: Option<Colour>) {
        let (size, padding) = (self.tile as f32 * 0.22, (self.tile / 32).max(1));
        let fit = ((room.w - 2 * padding) as f32 / Font::bold(size).width(text)).min(1.0);
        let font = Font::bold(size * fit);
        let height = Font::bold(size).cap_height().round() as i32 + 2 * padding + 2;
        let patch = Rect::new(room.x, room.y, font.width(text).ceil() as i32 + 2 * padding, height);
        let ground = if self.broken.contains(&clue) { Some(self.theme.error) } else { ground };
        ground.into_iter().for_each(|ground| canvas.fill(patch, ground));
        canvas.centred_text(text, patch.middle(), font, self.clue_ink(clue, None));
    }
}
