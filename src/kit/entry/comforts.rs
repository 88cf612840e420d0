//! The pen as the person has it: the selection and the mode last, and a digit may be chosen before its cells.

use super::{Entries, Entry, Pen, Selection};
use crate::prelude::*;

/// The entries that put a digit in some cells, or with 0 erase them. A mark that all of them have is taken away.
fn written(entries: &Entries, cells: &[usize], digit: usize, pencil: bool) -> Vec<Entry> {
    let free = cells.iter().copied().filter(|&cell| !entries.is_given(cell));
    if pencil && digit != 0 {
        let empty = free.filter(|&cell| entries.digits[cell] == 0);
        let has_mark = |cell: usize| entries.marks[cell] >> digit & 1 == 1;
        let all_have = empty.clone().all(has_mark);
        return empty.filter(|&cell| has_mark(cell) == all_have).map(|cell| Entry::Mark { cell, digit }).collect();
    }
    // The pencil's eraser spares digits while there are marks to take.
    let spares_digits = pencil && free.clone().any(|cell| entries.shown_marks(cell) != 0);
    let changes =
        |&cell: &usize| entries.shown_marks(cell) != 0 || !spares_digits && usize::from(entries.digits[cell]) != digit;
    free.filter(changes).map(|cell| Entry::Digit { cell, digit }).collect()
}

/// The cell at a point, unless the point is in its corner: a diagonal drag then takes only the diagonal.
fn cell_passed(at: Point, tile: i32, cell_at: impl Fn(Point) -> Option<usize>) -> Option<usize> {
    let (cell, reach) = (cell_at(at)?, tile / 4);
    let is_clear =
        |dx, dy| [-1, 1].iter().all(|way| cell_at(Point::new(at.x + way * dx, at.y + way * dy)) == Some(cell));
    (is_clear(reach, 0) || is_clear(0, reach)).then_some(cell)
}

impl Pen {
    pub fn selected(&self) -> Vec<usize> {
        self.selection.others.iter().copied().chain([self.cell]).filter(|_| self.shown).collect()
    }

    /// Moves the cursor to a cell. With `adding`, what was selected stays so.
    fn select(&mut self, cell: usize, adding: bool) {
        if adding && self.shown {
            self.selection.others.insert(self.cell);
            self.selection.others.remove(&cell);
        } else {
            self.selection.others.clear();
        }
        self.cell = cell;
        self.show();
    }

    fn deselect(&mut self, cell: usize) {
        if !self.selection.others.remove(&cell) {
            match self.selection.others.pop_last() {
                Some(other) => (self.cell, self.spotlight) = (other, Some(other)),
                None => drop(self.let_go()),
            }
        }
    }

    /// Drops the selection, or the digit in hand. False if there was neither.
    pub fn let_go(&mut self) -> bool {
        let held = self.shown || self.selection.digit.is_some();
        (self.shown, self.spotlight, self.pencil) = (false, None, self.selection.pencil);
        self.selection = Selection { pencil: self.pencil, ..Default::default() };
        held
    }

    pub fn press(&mut self, cell: usize, at: Point, button: Button, held: Modifiers, double: bool) {
        let (adding, pencil) = (held.shift || held.ctrl, self.selection.pencil || button == Button::Right);
        self.selection.trail = None;
        if adding && self.is_selected(cell) {
            return self.deselect(cell);
        }
        if adding || self.selection.digit.is_none() {
            self.selection.letting_go = !double && self.pencil == pencil && self.selected() == [cell];
            // Adding to cells that were picked for marks keeps the pencil.
            self.pencil = pencil || adding && self.shown && self.pencil;
            self.select(cell, adding);
        }
        self.selection.trail = Some(Trail::new(button, at, Some(cell)));
    }

    /// True if anything that shows has changed.
    pub fn pass(&mut self, at: Point, tile: i32, cell_at: impl Fn(Point) -> Option<usize>) -> bool {
        let hover = self.selection.digit.and_then(|_| cell_at(at));
        let has_moved = std::mem::replace(&mut self.selection.hover, hover) != hover;
        let Some(trail) = &mut self.selection.trail else { return has_moved };
        let known = trail.places.len();
        trail.extend(at, tile, |at| cell_passed(at, tile, &cell_at));
        let fresh = trail.places[known..].to_vec();
        if self.selection.digit.is_none() {
            fresh.iter().for_each(|&cell| self.select(cell, true));
        }
        !fresh.is_empty()
    }

    pub fn release(&mut self, entries: &Entries, button: Button, context: &mut InputContext<impl From<Entry>>) -> bool {
        let pencil = self.selection.is_marking();
        let Some(trail) = self.selection.trail.take_if(|trail| trail.button == button) else { return false };
        match (self.selection.digit, &trail.places[..]) {
            (None, [_]) if self.selection.letting_go => drop(self.let_go()),
            (None, _) => {}
            (Some(_), &[cell]) if entries.is_given(cell) => self.selection.digit = Some(entries.digits[cell].into()),
            (Some(digit), &[cell]) if !pencil && usize::from(entries.digits[cell]) == digit => {
                context.play_all(written(entries, &[cell], 0, false));
            }
            (Some(digit), cells) => context.play_all(written(entries, cells, digit, pencil)),
        }
        true
    }

    fn steer(&mut self, grid: Grid, direction: Direction, extending: bool) {
        if extending && !self.shown {
            self.select(self.cell, false);
        }
        self.selection.trail = None;
        self.select(grid.step(self.cell, direction).unwrap_or(self.cell), extending);
    }

    pub(super) fn key_with_comforts(
        &mut self,
        entries: &Entries,
        stroke: Keystroke,
        context: &mut InputContext<impl From<Entry>>,
    ) -> bool {
        if let Some(direction) = Direction::of_arrow(stroke.key) {
            self.steer(entries.grid, direction, stroke.held.shift);
            return true;
        }
        match (stroke.key, entries.digit_of(stroke)) {
            (Key::Escape, _) => return self.let_go(),
            (Key::Enter, _) => (self.pencil, self.selection.pencil) = (!self.pencil, !self.pencil),
            (Key::Char('a' | 'A'), _) if stroke.held.ctrl => {
                self.select(self.cell, false);
                self.selection.others = (0..entries.grid.area()).filter(|&cell| cell != self.cell).collect();
            }
            (Key::Char('1'..='9'), _) if stroke.held.ctrl && self.shown => {
                let Some(digit) = entries.digit_of(Keystroke::plain(stroke.key)) else { return false };
                context.play_all(written(entries, &self.selected(), digit, !self.pencil));
            }
            (_, Some(digit)) if self.shown => context.play_all(written(entries, &self.selected(), digit, self.pencil)),
            (_, Some(digit)) => {
                self.selection.digit = (self.selection.digit != Some(digit)).then_some(digit);
                self.selection.trail = None;
            }
            _ => return false,
        }
        true
    }
}
