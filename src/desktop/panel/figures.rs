//! How the game stands: the time and the moves while it is played, and the result once it is won.

use base::words::counted;
use engine::Scoring;
use paint::Rect;
use paint::widgets::Badge;
use session::{Session, clock_text, score_text};

use crate::actions::Ui;

pub struct Figures {
    /// Nothing while the person has hidden it.
    pub time: Option<String>,
    pub moves: usize,
    hints: u32,
    /// What this game can do for the record, in a few words.
    standing: String,
    /// Once it has been won, what it did.
    result: Option<String>,
}

impl Figures {
    pub fn of(session: &Session, with_time: bool) -> Option<Self> {
        let (board, scoring, stats) = (session.games.board()?, session.games.about()?.scoring, session.games.stats()?);
        let score = if scoring == Scoring::Time { stats.elapsed.as_millis() as u64 } else { board.moves() as u64 };
        let best = session.record().map(|best| best.score);
        let record = best.map(|best| format!("Record {}", score_text(scoring, best)));
        let result = match &record {
            _ if stats.dealt && !stats.assisted && best == Some(score) => "That is the record".to_owned(),
            Some(record) if stats.assisted => format!("With help · {record}"),
            Some(record) => record.clone(),
            None if stats.assisted => "With help, so no record".to_owned(),
            None => "No record yet".to_owned(),
        };
        Some(Self {
            time: with_time.then(|| clock_text(stats.elapsed)),
            moves: board.strokes(),
            hints: stats.hints,
            standing: if stats.assisted { "Assisted".to_owned() } else { record.unwrap_or_default() },
            result: (session.games.is_solved() && board.history().position() > 0).then_some(result),
        })
    }

    pub fn is_ending(&self) -> bool {
        self.result.is_some()
    }

    /// The longest summary that fits, for a strip.
    pub fn in_one_line(&self, ui: &Ui, width: i32) -> String {
        let last = Some(if self.is_ending() { "Solved".to_owned() } else { self.standing.clone() })
            .filter(|words| !words.is_empty());
        let parts: Vec<String> =
            [self.time.clone(), Some(counted(self.moves, "move")), last].into_iter().flatten().collect();
        let mut lines = (1..=parts.len()).rev().map(|count| parts[..count].join("  ·  "));
        lines.find(|line| ui.font(12.0).width(line) <= width as f32).unwrap_or_default()
    }

    /// The time at the left of `row`, which is cut from it, and the rest at its right.
    pub fn draw(&self, ui: &mut Ui, row: &mut Rect) {
        let (theme, font) = (ui.theme, ui.font(row.h as f32 / ui.scale * 0.68));
        let time = self.time.as_deref().unwrap_or("–:––");
        ui.label(row.cut_left(font.width(time).ceil() as i32 + ui.px(6.0)), time, font, theme.ink);
        let lines = [counted(self.moves, "move"), self.standing.clone()];
        let lines: Vec<&String> = lines.iter().filter(|line| !line.is_empty()).collect();
        let mut block = row.padded(0, (row.h - lines.len() as i32 * ui.px(16.0)) / 2);
        for line in lines {
            ui.label_at_right(&mut block.cut_top(ui.px(16.0)), line, ui.font(12.0), theme.muted);
        }
    }

    /// Without room for its columns, the ending is one line.
    pub fn draw_ending(&self, ui: &mut Ui, rest: &mut Rect, is_roomy: bool) {
        let (theme, result) = (ui.theme, self.result.as_deref().unwrap_or_default());
        let card = rest.cut_top(ui.px(if is_roomy { 116.0 } else { 44.0 }));
        ui.card(card, theme.surface.mix(theme.success, 0.08), theme.success.mix(theme.panel, 0.5));
        let mut inside = card.padded(ui.px(12.0), ui.px(if is_roomy { 10.0 } else { 3.0 }));
        let mut head = inside.cut_top(ui.px(if is_roomy { 26.0 } else { 20.0 }));
        Badge::Passed.draw(ui, head.cut_left(ui.px(14.0)));
        head.cut_left(ui.px(7.0));
        let time = self.time.as_ref().map(|time| ("Time", time.clone()));
        let figures = time.into_iter().chain([("Moves", self.moves.to_string()), ("Hints", self.hints.to_string())]);
        if is_roomy {
            ui.label(head, "Solved", ui.bold(17.0), theme.success);
            ui.label(inside.cut_top(ui.px(20.0)), result, ui.font(12.0), theme.ink);
            inside.cut_top(ui.px(8.0));
            for (index, (name, value)) in figures.enumerate() {
                let mut cell = inside.column(index, 3, ui.px(6.0));
                ui.label(cell.cut_top(ui.px(16.0)), name, ui.font(11.0), theme.muted);
                ui.label(cell, &value, ui.bold(18.0).shrunk_for(&value, cell.w as f32), theme.ink);
            }
        } else {
            ui.label(head.cut_left(ui.px(62.0)), "Solved", ui.bold(14.0), theme.success);
            ui.label(head, result, ui.font(12.0).shrunk_for(result, head.w as f32), theme.ink);
            let line = figures.map(|(name, value)| format!("{name} {value}")).collect::<Vec<_>>().join("  ·  ");
            ui.label(inside, &line, ui.font(12.0), theme.muted);
        }
    }
}
