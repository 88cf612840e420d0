//! A board's size.

use kit::prelude::*;

use super::line::LONGEST;

#[derive(Clone, Copy)]
pub struct Params(pub Grid);

impl engine::Params for Params {
    const DEFAULT: &str = "15x15";
    const PRESETS: &[&str] = &["10x10", "15x15", "20x20", "25x25", "30x30"];
    const FIELDS: &[Field<Self>] = &[
        Field::number("Width", 1..=LONGEST, |it| it.0.width, |it, width| it.0.width = width),
        Field::number("Height", 1..=LONGEST, |it| it.0.height, |it, height| it.0.height = height),
    ];

    fn parse(text: &str) -> Fallible<Self> {
        Grid::parse(text, Self::FIELDS, Self::DEFAULT).map(Self)
    }

    fn text(&self, _: Form) -> String {
        self.0.text()
    }

    fn title(&self) -> String {
        self.0.text()
    }
}
