//! Guess on the screen: the row that is being made up, and the input that makes it.

use base::config::{Kind, Setting};
use engine::Shape;
use kit::prelude::*;

use super::code::BLANK;
use super::codec::{read_row, write_row};
use super::draw::Painter;
use super::fitting::{GLANCE, fitting};
use super::layout::{Layout, Zone};
use super::rules::{Move, Position, Row, fault, score_name};

pub const SHOW_LABELS: Setting =
    Setting::new("showLabels", Kind::Flag, "Show a number on each peg in place of its sign");
const EASING: f32 = 0.035;

#[derive(Clone, Copy)]
struct Drag {
    colour: u8,
    from: Zone,
    at: Point,
    has_left: bool,
}

#[derive(Clone, Default)]
pub struct View {
    /// The open row, once the player has changed it.
    draft: Option<Row>,
    /// The cursor's colour, from 0, and its place. The place after the last peg is the submit button.
    colour: usize,
    place: usize,
    shown: bool,
    drag: Option<Drag>,
    labels_switched: bool,
    glide: Glide,
}

fn submit_name() -> TargetId {
    TargetId::word("submit")
}

impl View {
    pub fn row(&self, position: &Position) -> Row {
        self.draft.unwrap_or_else(|| position.carried_over())
    }

    pub fn edit(&mut self, position: &Position) -> &mut Row {
        self.draft.get_or_insert_with(|| position.carried_over())
    }

    fn is_ready(&self, position: &Position) -> bool {
        fault(position.seen.params, &self.row(position).code).is_none()
    }

    fn step_right(&mut self, position: &Position) {
        if self.place + 1 < position.seen.params.pegs + usize::from(self.is_ready(position)) {
            self.place += 1;
        }
    }

    fn submit(&self, position: &Position, context: &mut InputContext<Move>) {
        let row = self.row(position);
        match fault(position.seen.params, &row.code) {
            Some(fault) => context.note(&format!("Not yet: {fault}.")),
            None => context.play(Move::Guess(row)),
        }
    }

    fn fill_in(&mut self, position: &Position, context: &mut InputContext<Move>) {
        context.ask(Request::Help);
        if !context.may_help {
            return;
        }
        match fitting(&position.seen, 1, GLANCE, &Job::default()).ok().and_then(|fits| fits.codes.first().copied()) {
            Some(code) => {
                self.edit(position).code = code;
                self.place = position.seen.params.pegs;
            }
            None => context.note("A short search found no row that fits every score. Hint searches for longer."),
        }
    }

    fn key(&mut self, position: &Position, key: Key, context: &mut InputContext<Move>) -> bool {
        let (params, place, row) = (position.seen.params, self.place, self.row(position));
        let is_on_peg = place < params.pegs;
        match key {
            Key::Up => self.colour = self.colour.saturating_sub(1),
            Key::Down => self.colour = (self.colour + 1).min(params.colours - 1),
            Key::Left => self.place = place.saturating_sub(1),
            Key::Right => self.step_right(position),
            Key::Enter if !is_on_peg || context.comforts && !self.shown && self.is_ready(position) => {
                self.submit(position, context);
                return true;
            }
            Key::Enter => {
                let colour = self.colour as u8 + 1;
                self.edit(position).code.set(place, colour);
            }
            Key::Char(' ') if is_on_peg => self.edit(position).held[place] ^= true,
            Key::Backspace if context.comforts && (!is_on_peg || row.code.peg(place) == BLANK) => {
                self.place = place.saturating_sub(1);
                self.edit(position).code.set(place.saturating_sub(1), BLANK);
            }
            Key::Char('d') | Key::Backspace | Key::Delete if is_on_peg => self.edit(position).code.set(place, BLANK),
            Key::Char('h' | '?') => self.fill_in(position, context),
            Key::Char(digit @ '0'..='9') if is_on_peg => {
                let colour = if digit == '0' { 10 } else { digit as u8 - b'0' };
                if usize::from(colour) > params.colours {
                    return false;
                }
                self.edit(position).code.set(place, colour);
                self.step_right(position);
            }
            _ => return false,
        }
        self.shown = true;
        true
    }

    /// A click on a colour fills the first empty place, on an earlier peg copies it down, and on a new peg removes it.
    fn click(&mut self, position: &Position, drag: Drag, layout: Layout, open_row: usize) {
        let code = self.row(position).code;
        let (place, start) = match drag.from {
            Zone::Colour(index) => {
                (code.first(layout.params.pegs).iter().position(|&it| it == BLANK), layout.colour(index))
            }
            Zone::Earlier(row, place) => (Some(place), layout.peg(row, place)),
            Zone::Open(place) => return self.edit(position).code.set(place, BLANK),
            Zone::Submit => return,
        };
        if let Some(place) = place {
            self.edit(position).code.set(place, drag.colour);
            let (end, tile) = (layout.peg(open_row, place), layout.tile as f32);
            *self.glide.delay(place as u16, (0.0, 0.0)) =
                ((start.x - end.x) as f32 / tile, (start.y - end.y) as f32 / tile);
        }
    }

    fn pointer(
        &mut self,
        position: &Position,
        input: &Input,
        open_row: usize,
        context: &mut InputContext<Move>,
    ) -> bool {
        let layout = Layout::new(position.seen.params, context.tile);
        let zone = |at| layout.zone(at, open_row);
        match *input {
            Input::Press { button: Button::Left, at, .. } => {
                let colour = match zone(at) {
                    Some(Zone::Colour(index)) => index as u8 + 1,
                    Some(Zone::Earlier(row, place)) => position.seen.scored[row].0.peg(place),
                    Some(Zone::Open(place)) => self.row(position).code.peg(place),
                    _ => BLANK,
                };
                self.drag = zone(at).filter(|_| colour != BLANK).map(|from| Drag { colour, from, at, has_left: false });
            }
            Input::Press { button: Button::Right, at, .. } => {
                let Some(Zone::Open(place)) = zone(at) else { return false };
                self.edit(position).held[place] ^= true;
            }
            Input::Motion(at) => {
                let Some(drag) = &mut self.drag else { return false };
                (drag.at, drag.has_left) = (at, drag.has_left || zone(at) != Some(drag.from));
            }
            Input::Release { button: Button::Left, at, .. } => {
                let Some(drag) = self.drag.take() else {
                    // The original's submit area is so large that a stray click would spend a row.
                    let is_on_button = !context.comforts || layout.score(open_row).contains(at);
                    if zone(at) == Some(Zone::Submit) && is_on_button {
                        self.submit(position, context);
                    }
                    return !context.requests.is_empty();
                };
                match (drag.from, zone(at)) {
                    (from, Some(to)) if context.comforts && from == to && !drag.has_left => {
                        self.click(position, drag, layout, open_row);
                    }
                    (_, Some(Zone::Open(place))) => self.edit(position).code.set(place, drag.colour),
                    (Zone::Open(place), _) => self.edit(position).code.set(place, BLANK),
                    _ => {}
                }
                self.shown = false;
            }
            _ => return false,
        }
        true
    }

    fn draw_open_row(
        &self,
        position: &Position,
        open_row: usize,
        painter: &Painter,
        scene: &Scene,
        canvas: &mut Canvas,
    ) {
        let (layout, row, params) = (painter.layout, self.row(position), position.seen.params);
        let drag = self.drag.filter(|drag| drag.has_left);
        painter.submit(canvas, layout.score(open_row), self.is_ready(position));
        (0..params.pegs).for_each(|place| painter.socket(canvas, layout.peg(open_row, place)));
        for (place, &colour) in row.code.first(params.pegs).iter().enumerate() {
            let (area, (right, down), tile) =
                (layout.peg(open_row, place), self.glide.lag(place as u16), scene.tile as f32);
            if colour != BLANK {
                painter.peg(canvas, area.moved((right * tile) as i32, (down * tile) as i32), colour);
            }
            if !params.repeats && row.code.count(colour) > 1 && scene.settings.flag(&SHOW_ERRORS) {
                painter.strike(canvas, area);
            }
            if row.held[place] {
                painter.hold(canvas, area);
            }
        }
        if let Some(Drag { colour, at, .. }) = drag {
            if let Some(Zone::Open(place)) = layout.zone(at, open_row) {
                painter.ring(canvas, layout.peg(open_row, place));
            }
            painter.peg(
                canvas,
                Rect::new(at.x - scene.tile / 2, at.y - scene.tile / 2, scene.tile, scene.tile),
                colour,
            );
        } else if self.shown {
            painter.ring(canvas, layout.colour(self.colour));
            painter.ring(
                canvas,
                if self.place < params.pegs { layout.peg(open_row, self.place) } else { layout.score(open_row) },
            );
        }
    }
}

impl engine::View<Position> for View {
    fn size(position: &Position, tile: i32) -> Size {
        Layout::new(position.seen.params, tile).size
    }

    fn targets(&self, position: &Position, tile: i32) -> Vec<Target> {
        let (params, layout) = (position.seen.params, Layout::new(position.seen.params, tile));
        let round = |name, rect, clickable| Target { name, rect, shape: Shape::Round, clickable };
        let colour = |index| round(TargetId::Numbered("colour", index), layout.colour(index), true);
        let mut targets: Vec<Target> = (0..params.colours).map(colour).collect();
        for row in 0..params.rows {
            let is_live = position.open_row().is_some_and(|open| row <= open);
            targets.extend(
                (0..params.pegs).map(|place| round(TargetId::Cell(row, place), layout.peg(row, place), is_live)),
            );
            targets.push(Target { clickable: false, ..Target::new(score_name(row), layout.score(row)) });
        }
        targets.extend(
            (0..params.pegs).map(|place| round(TargetId::Numbered("code", place), layout.secret(place), false)),
        );
        targets.extend(position.open_row().map(|row| Target::new(submit_name(), layout.score(row))));
        targets
    }

    /// The submit button moves down with the open row.
    fn arrangement(&self) -> Option<usize> {
        None
    }

    fn cursor(&self, position: &Position) -> Option<Cursor> {
        let row = position.open_row().filter(|_| self.shown)?;
        Some(Cursor::at(if self.place < position.seen.params.pegs {
            TargetId::Cell(row, self.place)
        } else {
            submit_name()
        }))
    }

    fn input(&mut self, position: &Position, input: &Input, context: &mut InputContext<Move>) -> bool {
        match (input, position.open_row()) {
            (Input::Key(stroke), _) if stroke.letter() == Some('l') => {
                self.labels_switched ^= true;
                true
            }
            (_, None) => false,
            (&Input::Key(stroke @ Keystroke { key, held }), _) => {
                let is_plain = !held.ctrl && (!held.shift || Direction::of_arrow(key).is_none());
                is_plain && self.key(position, stroke.letter().map_or(key, Key::Char), context)
            }
            (_, Some(open_row)) => self.pointer(position, input, open_row, context),
        }
    }

    fn follow(&mut self, _: &Position, after: &Position) {
        (self.draft, self.drag, self.glide) = Default::default();
        if self.place == after.seen.params.pegs && !self.is_ready(after) {
            self.place = 0;
        }
    }

    fn advance(&mut self, _: &Position, time: Time) -> Wake {
        self.glide.advance(time, EASING)
    }

    fn drafted(&self, position: &Position, target: &TargetId) -> Option<String> {
        let &TargetId::Cell(row, place) = target else { return None };
        let Row { code, held } = self.row(position);
        let peg = Some(code.peg(place)).filter(|&peg| position.open_row() == Some(row) && peg != BLANK)?;
        Some(format!("{peg}{}", if held[place] { ", held" } else { "" }))
    }

    fn save(&self, position: &Position) -> Option<String> {
        self.draft.filter(|&row| row != position.carried_over()).map(|row| write_row(position.seen.params, &row))
    }

    fn restore(position: &Position, saved: &str) -> Option<Self> {
        Some(Self { draft: Some(read_row(position.seen.params, saved)?), ..Self::default() })
    }

    fn draw(&self, position: &Position, scene: &Scene, canvas: &mut Canvas) {
        let numbered = scene.settings.flag(&SHOW_LABELS) != self.labels_switched;
        let painter = Painter { layout: Layout::new(position.seen.params, scene.tile), theme: scene.theme, numbered };
        painter.board(canvas, position);
        painter.palette(canvas);
        if let Some(open_row) = position.open_row() {
            self.draw_open_row(position, open_row, &painter, scene, canvas);
        }
    }
}
