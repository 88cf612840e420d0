//! The list of puzzles, each with a picture drawn by the game itself.

use engine::AnyGame;
use paint::widgets::{Attention, Look};
use paint::{Image, Rect, Size, Theme};
use session::{Command, Session, Shortcut, sample_picture};

use super::actions::{Action, Ui};
use super::layout::Layout;
use super::notices;

const CARD: (f32, f32) = (304.0, 120.0);
const LEAST_CARD_WIDTH: f32 = 270.0;
const PICTURE: f32 = 104.0;
const GAP: f32 = 12.0;
const MARGIN: f32 = 24.0;
const HEADING: f32 = 84.0;

#[derive(Default)]
pub struct Chooser {
    in_progress: Vec<bool>,
    pictures: Vec<Option<Image>>,
    /// What the pictures were drawn for.
    look: Option<(Theme, i32)>,
}

fn choice(puzzle: &dyn AnyGame) -> Action {
    Action::Run(Command::Game(puzzle.about().name.to_owned()))
}

/// A window that shows every card, if `layout`'s has room for that.
pub fn natural_size(count: usize, layout: &Layout) -> Size {
    let span = |count: usize, card: f32| layout.px(count as f32 * (card + GAP) - GAP);
    let width = |columns: usize| span(columns, CARD.0) + layout.px(2.0 * MARGIN);
    let wanted = count.div_ceil(4).clamp(2, 4);
    let columns = (1..=wanted).rfind(|&columns| width(columns) <= layout.window.w).unwrap_or(1);
    let height = span(count.div_ceil(columns), CARD.1) + layout.px(HEADING + MARGIN + 4.0);
    Size::new(width(columns).min(layout.window.w), height.min(layout.window.h))
}

impl Chooser {
    pub fn new(session: &Session) -> Self {
        let is_begun = |&puzzle| session.games.is_in_progress(puzzle);
        Self { in_progress: session.games.puzzles().iter().map(is_begun).collect(), ..Self::default() }
    }

    /// The puzzle that was just left, or the first.
    pub fn first_choice(session: &Session, left: Option<&str>) -> Action {
        let name = left.or(session.games.puzzles().first().map(|puzzle| puzzle.about().name));
        Action::Run(Command::Game(name.unwrap_or_default().to_owned()))
    }

    /// The next puzzle after the focused one whose title starts with the letter.
    pub fn beginning_with(letter: char, session: &Session, attention: &Attention<Action>) -> Option<Action> {
        let puzzles = session.games.puzzles();
        let here = puzzles.iter().position(|&puzzle| attention.focus == Some(choice(puzzle)));
        let mut round = puzzles.iter().cycle().skip(here.map_or(0, |index| index + 1)).take(puzzles.len());
        round.find(|puzzle| puzzle.about().title.to_lowercase().starts_with(letter)).map(|&puzzle| choice(puzzle))
    }

    pub fn prepare(&mut self, session: &Session, layout: &Layout) {
        let (theme, side) = (session.viewport.theme(), layout.px(PICTURE));
        if session.games.board().is_some() || self.look.as_ref().is_some_and(|look| (&look.0, look.1) == (theme, side))
        {
            return;
        }
        let picture = |&puzzle: &&dyn AnyGame| {
            let settings = session.viewport.resources().settings(&puzzle.about().scope());
            sample_picture(puzzle, Size::new(side, side), theme, &settings).ok()
        };
        self.pictures = session.games.puzzles().iter().map(picture).collect();
        self.look = Some((theme.clone(), side));
    }

    pub fn draw(&self, ui: &mut Ui, session: &Session, layout: &Layout) {
        let cramped = layout.window.w < ui.px(480.0) || layout.window.h < ui.px(220.0);
        let mut rest = layout.window.rect().padded(ui.px(if cramped { 12.0 } else { MARGIN }), 0);
        ui.canvas.fill(layout.window.rect(), ui.theme.panel);
        let mut heading = rest.cut_top(ui.px(if cramped { 44.0 } else { HEADING }));
        ui.scrolling(rest, |ui, rest| {
            rest.cut_top(ui.px(4.0));
            notices::cards(ui, session, rest);
            self.cards(ui, session, rest);
        });
        for (label, shortcut) in [("Help", Shortcut::Help), ("Open…", Shortcut::Open)] {
            if heading.w > ui.px(170.0) {
                let place = heading.cut_right(ui.px(70.0));
                ui.button(place.centred(Size::new(place.w, ui.px(30.0))), label, Action::Do(shortcut), Look::Plain);
                heading.cut_right(ui.px(6.0));
            }
        }
        if !cramped {
            heading = heading.padded(0, ui.px(16.0));
            let line = heading.cut_bottom(ui.px(20.0));
            ui.label(line, "Choose a puzzle. Play it alone, or with a companion.", ui.font(13.0), ui.theme.muted);
        }
        ui.label(heading, "Parlour", ui.bold(if cramped { 18.0 } else { 26.0 }), ui.theme.ink);
    }

    fn cards(&self, ui: &mut Ui, session: &Session, rest: &mut Rect) {
        let gap = ui.px(GAP);
        let columns = ((rest.w + gap) / (ui.px(LEAST_CARD_WIDTH) + gap)).clamp(1, 6) as usize;
        let puzzles = session.games.puzzles();
        let cells = rest.cut_cells(puzzles.len(), columns, ui.px(CARD.1), Size::new(gap, gap));
        for (index, (&puzzle, cell)) in puzzles.iter().zip(cells).enumerate() {
            self.card(ui, cell, index, puzzle);
        }
    }

    fn card(&self, ui: &mut Ui, rect: Rect, index: usize, puzzle: &dyn AnyGame) {
        let (about, theme) = (puzzle.about(), ui.theme);
        let ink = ui.plate(rect, choice(puzzle), Look::Plain);
        let mut rest = rect.inset(ui.px(8.0));
        if rest.w > ui.px(2.0 * PICTURE) {
            let frame = rest.cut_left(ui.px(PICTURE));
            ui.canvas.rounded(frame, 4.0 * ui.scale, theme.background);
            if let Some(Some(picture)) = self.pictures.get(index) {
                ui.canvas.image(picture, frame.centred(picture.size()).corner());
            }
            rest.cut_left(ui.px(12.0));
        }
        let font = ui.bold(15.0).shrunk_for(about.title, rest.w as f32);
        ui.label(rest.cut_top(ui.px(24.0)), about.title, font, ink);
        if self.in_progress.get(index) == Some(&true) {
            ui.label(rest.cut_bottom(ui.px(15.0)), "• In progress", ui.bold(11.0), theme.accent);
        }
        let font = ui.font(11.5);
        for line in font.wrap(about.summary, rest.w as f32).into_iter().take((rest.h / font.line_height()) as usize) {
            ui.label(rest.cut_top(font.line_height()), line, font, theme.muted);
        }
    }
}
