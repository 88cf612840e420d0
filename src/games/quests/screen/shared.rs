//! What the parts of the board draw with.

use paint::widgets::Look;
use paint::widgets::rich::{self, Type};
use paint::{Colour, Font, Rect};

use super::frame::Frame;
use crate::action::Action;
use crate::rules::Position;
use crate::view_state::View;

pub type Ui<'a> = paint::widgets::Ui<'a, Action>;

/// What every part of a pass looks at.
#[derive(Clone, Copy)]
pub struct Shown<'a> {
    pub position: &'a Position,
    pub view: &'a View,
    pub frame: Frame,
}

pub fn mono(ui: &Ui, points: f32) -> Font {
    Font::mono(points * ui.scale)
}

pub fn gap(ui: &Ui, rest: &mut Rect, points: f32) {
    rest.cut_top(ui.px(points));
}

/// Rich text whose links are controls.
pub fn prose(ui: &mut Ui, rest: &mut Rect, html: &str, points: f32, ink: Colour) {
    for link in rich::draw(ui, rest, html, Type { size: points * ui.scale, bold: false, ink }) {
        let number = ui.actions().filter(|action| matches!(action, Action::Link(..))).count();
        ui.plate(link.rect.padded(-ui.px(2.0), 0), Action::Link(link.address.to_string(), number), Look::Quiet);
    }
}
