//! The best results and the counts of solved games, for each kind of board.

use paint::{Colour, Font, Rect};
use session::{Session, score_text};

use super::dialog::{Dialog, Frame};
use crate::actions::Ui;

pub struct Records;

fn line(ui: &mut Ui, mut row: Rect, [board, best, solved, assisted]: [&str; 4], font: Font, ink: Colour) {
    for count in [assisted, solved] {
        let mut cell = row.cut_right(ui.px(66.0).min(row.w / 5));
        let font = font.shrunk_for(count, cell.w as f32);
        ui.label_at_right(&mut cell, count, font, ink);
    }
    for (index, text) in [board, best].into_iter().enumerate() {
        let cell = row.column(index, 2, ui.px(8.0));
        ui.label(cell, text, font.shrunk_for(text, cell.w as f32), ink);
    }
}

impl Dialog for Records {
    fn frame(&self, _: &Session) -> Frame {
        Frame::titled("Records")
    }

    fn body(&self, ui: &mut Ui, session: &Session, rest: &mut Rect) {
        let (Some(puzzle), theme) = (session.games.puzzle(), ui.theme) else { return };
        let (order, mut records) = (puzzle.presets(), Vec::from_iter(session.records.all()));
        records.sort_by_key(|(params, _)| order.iter().position(|(preset, _)| preset == params).unwrap_or(usize::MAX));
        if records.is_empty() {
            ui.paragraph(rest, "Nothing solved yet.", ui.font(13.0), theme.ink);
        } else {
            line(ui, rest.cut_top(ui.px(24.0)), ["Board", "Best", "Solved", "Assisted"], ui.bold(11.0), theme.muted);
        }
        for (params, tally) in records {
            let row = rest.cut_top(ui.px(28.0));
            ui.canvas.fill(Rect { h: ui.px(1.0).max(1), ..row }, theme.line);
            let best =
                tally.best.map(|best| format!("{}, {}", score_text(puzzle.about().scoring, best.score), best.user));
            let (title, best) = (puzzle.describe(&params).unwrap_or(params), best.unwrap_or("–".to_owned()));
            let cells = [&title, &best, &tally.solved.to_string(), &tally.assisted.to_string()];
            line(ui, row, cells.map(String::as_str), ui.font(13.0), theme.ink);
        }
        rest.cut_top(ui.px(8.0));
        let note = "A record takes a new board, solved without a hint, Solve, a script or a companion's move.";
        ui.paragraph(rest, note, ui.font(11.5), theme.muted);
    }
}
