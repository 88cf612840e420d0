//! Unruly on the screen: its geometry, input and drawing.

use kit::prelude::*;
use kit::{GridLine, Paintable, Painting};

use super::rules::{Fault, Move, Position};
use crate::frames::{draw_board_frame, draw_cursor};
use crate::two_tone::{Shade, Tones, clicked};

#[derive(Clone, Default)]
pub struct View {
    cursor: GridCursor,
    painting: Painting,
}

fn tiling(position: &Position, tile: i32) -> Tiling {
    Tiling { grid: position.clues.grid, border: tile / 2, tile }
}

impl Paintable for Position {
    type Paint = Shade;

    const BUTTONS: &[Button] = &[Button::Left, Button::Middle, Button::Right];

    fn paint_at(&self, cell: usize) -> Option<Shade> {
        self.clues.givens[cell].is_none().then_some(self.cells[cell])
    }

    fn brush(button: Button, old: Shade, _: &Settings) -> Shade {
        clicked(button, old)
    }

    fn painted(&self, cells: &[usize], shade: Shade) -> Vec<Move> {
        cells.iter().map(|&cell| Move::Set(cell, shade)).collect()
    }
}

fn set(position: &Position, cell: usize, shade: Shade, context: &mut InputContext<Move>) {
    if position.paint_at(cell).is_some_and(|old| old != shade) {
        context.play(Move::Set(cell, shade));
    }
}

fn key(position: &Position, cursor: &mut GridCursor, stroke: Keystroke, context: &mut InputContext<Move>) -> bool {
    let shade = match (stroke.key, stroke.letter()) {
        (Key::Enter, _) => clicked(Button::Left, position.cells[cursor.cell]),
        (_, Some(' ')) => clicked(Button::Right, position.cells[cursor.cell]),
        (_, Some('1')) => Some(true),
        (_, Some('0' | '2')) => Some(false),
        (Key::Backspace | Key::Delete, _) => None,
        (key, _) => return cursor.steer(position.clues.grid, key),
    };
    if cursor.shown {
        set(position, cursor.cell, shade, context);
    }
    cursor.shown |= context.comforts;
    true
}

/// A given is a square tile with a stud, and the player's piece a disc.
fn draw_piece(canvas: &mut Canvas, area: Rect, is_black: bool, is_given: bool, tones: &Tones) {
    let (body, rim) = (tones.of(Some(is_black)), tones.line.mix(tones.black, if is_black { 1.0 } else { 0.3 }));
    draw_sprite(canvas, area, (is_given, body, rim, tones.empty), |canvas, area| {
        let size = area.w as f32;
        canvas.fill(area, tones.empty);
        if is_given {
            canvas.plate(area.inset(area.w / 24), size * 0.12, 1 + area.w / 64, body, rim);
            canvas.disc(area.middle(), size * 0.075, body.mix(tones.ink_on(Some(is_black)), 0.4));
        } else {
            canvas.disc(area.middle(), size * 0.43, rim);
            canvas.disc(area.middle(), size * 0.43 - (1 + area.w / 64) as f32, body);
        }
    });
}

/// A dot or a ring, as a pencil would make it. A given is the larger.
fn draw_printed_piece(canvas: &mut Canvas, area: Rect, is_black: bool, is_given: bool, theme: &Theme) {
    let (size, ink) = (area.w as f32, if is_given { theme.ink } else { theme.piece });
    let radius = size * if is_given { 0.3 } else { 0.23 };
    canvas.disc(area.middle(), radius, ink);
    if !is_black {
        canvas.disc(area.middle(), radius - size * 0.05, theme.surface);
    }
}

/// A run is ringed, each cell of a colour that a line has too much of is flagged, and equal lines are boxed in dashes.
fn draw_fault(canvas: &mut Canvas, position: &Position, tiling: Tiling, fault: Fault, tones: &Tones, theme: &Theme) {
    let (size, span) = (tiling.tile as f32, |first, last| tiling.interior(first).union(tiling.interior(last)));
    let width = (size * 0.09).max(1.0);
    match fault {
        Fault::Run(first, last, is_black) => {
            let (area, ink) = (span(first, last).inset(tiling.tile / 6), tones.ink_on(Some(is_black)));
            canvas.outline(area, size * 0.33, width, if theme.mono { ink } else { theme.error });
        }
        Fault::TooMany(line, is_black) => {
            for cell in line.cells().filter(|&cell| position.cells[cell] == Some(is_black)) {
                tones.draw_alarm(canvas, tiling.interior(cell).inset(tiling.tile / 5), Some(is_black), "!", theme);
            }
        }
        Fault::Equal(first, second) => {
            for area in [first, second].map(|line: GridLine| span(line.cell(0), line.cell(line.length() - 1))) {
                canvas.outline(area, size * 0.12, width, theme.surface);
                canvas.dashed_outline(area, size * 0.12, width, theme.error);
            }
        }
    }
}

impl engine::View<Position> for View {
    fn size(position: &Position, tile: i32) -> Size {
        tiling(position, tile).canvas(tile % 2)
    }

    fn targets(&self, position: &Position, tile: i32) -> Vec<Target> {
        tiling(position, tile).targets()
    }

    fn cursor(&self, position: &Position) -> Option<Cursor> {
        self.cursor.report(position.clues.grid)
    }

    fn input(&mut self, position: &Position, input: &Input, context: &mut InputContext<Move>) -> bool {
        let tiling = tiling(position, context.tile);
        if let Some(is_used) = self.painting.input(position, input, context, |at| tiling.cell_at(at)) {
            self.cursor.shown = false;
            return is_used;
        }
        match *input {
            Input::Key(stroke) => key(position, &mut self.cursor, stroke, context),
            Input::Press { button, at, .. } => {
                let Some(cell) = tiling.cell_at(at) else { return false };
                self.cursor.shown = false;
                set(position, cell, clicked(button, position.cells[cell]), context);
                true
            }
            _ => false,
        }
    }

    fn draw(&self, played: &Position, scene: &Scene, canvas: &mut Canvas) {
        let position = self.painting.preview(played, scene.settings);
        let (tiling, theme, tones) = (tiling(played, scene.tile), scene.theme, Tones::new(scene.theme));
        for (cell, &shade) in position.cells.iter().enumerate() {
            let (area, is_given) = (tiling.interior(cell), position.clues.givens[cell].is_some());
            match shade {
                Some(is_black) if theme.paper => draw_printed_piece(canvas, area, is_black, is_given, theme),
                Some(is_black) => draw_piece(canvas, area, is_black, is_given, &tones),
                None => canvas.fill(area, tones.empty),
            }
        }
        tiling.draw_lines(canvas, tones.line);
        if theme.paper {
            draw_board_frame(canvas, tiling, theme.ink);
        }
        if scene.settings.flag(&SHOW_ERRORS) {
            position.faults().into_iter().for_each(|fault| draw_fault(canvas, &position, tiling, fault, &tones, theme));
        }
        draw_cursor(canvas, tiling, self.cursor, theme);
    }
}
