//! The look of digits, pencil marks, the cursor and cage labels.

use super::{Entries, HIGHLIGHT, Pen};
use crate::Regions;
use crate::bits::ones;
use crate::prelude::*;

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
        let spotlight = pen.spotlight.filter(|_| scene.settings.flag(&HIGHLIGHT));
        let lit = spotlight.map_or(0, |cell| entries.digits[cell].into());
        Self { broken, entries, pen, theme: scene.theme, clashing, lit, headroom: 0, tile: scene.tile }
    }

    pub fn with_labels(self) -> Self {
        Self { headroom: self.tile / 4, ..self }
    }

    /// A cell's colour, tinted if the cursor is on it or its digit is highlighted.
    pub fn ground(&self, cell: usize, base: Colour) -> Colour {
        let tint = match self.pen.shown && self.pen.cell == cell {
            true if self.pen.pencil => 0.06,
            true => 0.2,
            false if self.lit != 0 && usize::from(self.entries.digits[cell]) == self.lit => 0.14,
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
        self.cursor(canvas, self.pen.cell, tiling.interior(self.pen.cell));
        // Light lines on a dark ground look heavier than they are.
        let softening = if self.theme.background.is_dark() { 0.3 } else { 0.1 };
        regions.draw_walls(canvas, tiling, self.theme.ink.mix(self.theme.surface, softening));
    }

    /// A frame round the cursor's cell; the pencil adds a folded corner.
    pub fn cursor(&self, canvas: &mut Canvas, cell: usize, rect: Rect) {
        if !self.pen.shown || self.pen.cell != cell {
            return;
        }
        canvas.frame(rect, (self.tile / 16).max(1), self.theme.accent);
        if self.pen.pencil {
            let (right, top, fold) = (rect.right() as f32, rect.y as f32, self.tile as f32 * 0.28);
            canvas.polygon(&[(right - fold, top), (right, top), (right, top + fold)], self.theme.accent);
        }
    }

    /// A cell's digit or its marks, within the part of the cell that is free for them.
    pub fn content(&self, canvas: &mut Canvas, cell: usize, mut room: Rect) {
        let (digit, theme) = (usize::from(self.entries.digits[cell]), self.theme);
        if digit == 0 {
            room.cut_top(self.headroom);
            return self.marks(canvas, cell, room.inset(self.tile / 16));
        }
        room.cut_top(self.headroom / 2);
        let size = self.tile as f32 * if self.headroom > 0 { 0.5 } else { 0.58 };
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
        let sprite = Image::cached((self.tile, colour), area.size(), |canvas| {
            let (x, y) = area.size().rect().middle();
            let spot = |step: i32| (x + step as f32 * 3.5 * unit, y + if step % 2 == 0 { -1.3 } else { 1.3 } * unit);
            canvas.line(&(-3..=3).map(spot).collect::<Vec<_>>(), (1.5 * unit).max(1.0), colour);
        });
        canvas.image(&sprite, area.corner());
    }

    /// Every mark has a place of its own, so that a gap shows which one is missing.
    fn marks(&self, canvas: &mut Canvas, cell: usize, room: Rect) {
        let (marks, size) = (self.entries.shown_marks(cell), self.entries.size());
        if marks == 0 {
            return;
        }
        let columns = (1..=size).find(|columns| columns * columns >= size).unwrap_or(1);
        let (across, down) = (room.w as f32 / columns as f32, room.h as f32 / size.div_ceil(columns) as f32);
        let type_size = (down * 1.02).min(across * 1.1).min(self.tile as f32 * 0.27);
        for digit in ones(marks) {
            let (column, row) = ((digit - 1) % columns, (digit - 1) / columns);
            let spot = (room.x as f32 + across * (column as f32 + 0.5), room.y as f32 + down * (row as f32 + 0.5));
            let font = if digit == self.lit { Font::bold(type_size) } else { Font::regular(type_size) };
            let ink = if digit == self.lit { self.theme.accent } else { self.theme.muted };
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
