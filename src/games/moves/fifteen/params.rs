//! A board's size.

use kit::prelude::*;

#[derive(Clone)]
pub struct Params {
    pub grid: Grid,
}

impl engine::Params for Params {
    const DEFAULT: &str = "4x4";
    const PRESETS: &[&str] = &["4x4", "3x3", "5x5"];
    const FIELDS: &[Field<Self>] = &[
        Field::number("Width", 2..=100, |it| it.grid.width, |it, width| it.grid.width = width),
        Field::number("Height", 2..=100, |it| it.grid.height, |it, height| it.grid.height = height),
    ];

    fn parse(text: &str) -> Fallible<Self> {
        Ok(Self { grid: Grid::parse(text, Self::FIELDS, Self::DEFAULT)? })
    }

    fn text(&self, _: Form) -> String {
        self.grid.text()
    }

    fn title(&self) -> String {
        self.grid.text()
    }
}
