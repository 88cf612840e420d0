//! Choosing a board: a preset or level, custom parameters, or a game ID.

use base::error::Fallible;
use engine::{Form, Scoring};
use paint::widgets::Look;
use paint::{Rect, Size};
use session::{Command, Session};

use super::dialog::{Dialog, Frame, Question, section};
use crate::actions::{Action, Ui};

const ROW: f32 = 30.0;
const GAP: f32 = 5.0;

pub struct Boards {
    id: String,
    presets: Vec<(String, String)>,
    /// The preset that the present board is of.
    present: Option<usize>,
    /// The PARAMS that the fields show.
    custom: String,
    levels: bool,
}

impl Boards {
    pub fn new(session: &Session) -> Self {
        let presets = session.games.puzzle().map(|puzzle| puzzle.presets()).unwrap_or_default();
        let (id, custom) =
            session.games.board().map(|board| (board.id(), board.params(Form::Full))).unwrap_or_default();
        let present = presets.iter().position(|(params, _)| *params == custom);
        let levels = session.games.about().is_some_and(|about| about.scoring == Scoring::Levels);
        Self { id, presets, present, custom, levels }
    }

    fn preset_buttons(&self, ui: &mut Ui, session: &Session, rest: &mut Rect) {
        let (records, font, gap) = (session.records.all(), ui.font(13.0), ui.px(GAP));
        let widest = self.presets.iter().map(|(_, title)| font.width(title) as i32).max().unwrap_or(0);
        let columns = ((rest.w + gap) / (widest.min(ui.px(190.0)) + ui.px(36.0))).clamp(1, 3) as usize;
        let cells = rest.cut_cells(self.presets.len(), columns, ui.px(ROW), Size::new(gap, gap));
        for (index, ((params, title), rect)) in self.presets.iter().zip(cells).enumerate() {
            let look = if self.present == Some(index) { Look::Strong } else { Look::Plain };
            let ink = ui.plate(rect, Action::Run(Command::Preset(index)), look);
            let mut inside = rect.padded(ui.px(10.0), 0);
            if self.levels && records.get(params).is_some_and(|tally| tally.solved > 0 || tally.assisted > 0) {
                ui.label_at_right(&mut inside, " ✓", font, if look == Look::Plain { ui.theme.success } else { ink });
            }
            ui.label(inside, title, font.shrunk_for(title, inside.w as f32), ink);
        }
    }

    fn fields(&self, ui: &mut Ui, session: &Session, rest: &mut Rect) {
        let Some(puzzle) = session.games.puzzle() else { return };
        let fields = puzzle.fields(&self.custom);
        if fields.is_empty() {
            return;
        }
        section(ui, rest, "Custom");
        let columns = if rest.w >= ui.px(440.0) { 2 } else { 1 };
        let cells = rest.cut_cells(fields.len(), columns, ui.px(ROW), Size::new(ui.px(18.0), ui.px(GAP)));
        for (index, (field, mut cell)) in fields.iter().zip(cells).enumerate() {
            let mut control = cell.cut_right(ui.px(146.0).min(cell.w * 2 / 3));
            ui.label(cell, field.label, ui.font(13.0).shrunk_for(field.label, cell.w as f32 - 4.0), ui.theme.ink);
            ui.button(control.cut_left(ui.px(26.0)), "‹", Action::Step(index, false), Look::Plain);
            ui.button(control.cut_right(ui.px(26.0)), "›", Action::Step(index, true), Look::Plain);
            let value = field.choices.get(field.chosen).map_or("", |(name, _)| name);
            let font = ui.font(13.0).shrunk_for(value, control.w as f32 - 6.0);
            ui.canvas.centred_text(&font.clipped(value, control.w as f32), control.middle(), font, ui.theme.ink);
        }
        let label = format!("Start {}", puzzle.describe(&self.custom).unwrap_or_default());
        ui.button(rest.cut_top(ui.px(ROW)), &label, Action::Run(Command::Open(self.custom.clone())), Look::Plain);
    }

    /// Steps over values that cannot go with the others. A switch goes round; a range stops at its ends.
    fn turn(&mut self, index: usize, up: bool, session: &Session) -> Fallible<()> {
        let Some(puzzle) = session.games.puzzle() else { return Ok(()) };
        let Some(field) = puzzle.fields(&self.custom).into_iter().nth(index) else { return Ok(()) };
        let ahead: Vec<usize> = match (field.choices.len(), up) {
            (2, _) => vec![1 - field.chosen],
            (count, true) => (field.chosen + 1..count).collect(),
            (_, false) => (0..field.chosen).rev().collect(),
        };
        let mut candidates = ahead.iter().map(|&choice| &field.choices[choice].1);
        match candidates.clone().find(|params| puzzle.describe(params).is_ok()) {
            Some(params) => self.custom.clone_from(params),
            None => drop(candidates.next().map(|params| puzzle.describe(params)).transpose()?),
        }
        Ok(())
    }
}

impl Dialog for Boards {
    fn frame(&self, _: &Session) -> Frame {
        let question = Some(Question { label: "Game ID or parameters", text: self.id.clone(), button: "Play" });
        let first = Some(Action::Run(Command::Preset(self.present.unwrap_or(0))));
        Frame { question, first, ..Frame::titled(if self.levels { "Choose a level" } else { "Choose a board" }) }
    }

    fn body(&self, ui: &mut Ui, session: &Session, rest: &mut Rect) {
        self.preset_buttons(ui, session, rest);
        self.fields(ui, session, rest);
    }

    fn respond(&mut self, action: &Action, text: &str, session: &mut Session) -> Fallible<bool> {
        match *action {
            Action::Step(index, up) => self.turn(index, up, session).map(|()| false),
            Action::Submit => session.try_to(Command::Open(text.to_owned())).map(|_| true),
            _ => Ok(false),
        }
    }
}
