//! A board's size, difficulty and operations.

use kit::prelude::*;

pub const LARGEST: usize = 9;
pub const LEVELS: Levels = Levels { letters: "enhxu", names: &["Easy", "Normal", "Hard", "Extreme", "Unreasonable"] };
pub const NORMAL: usize = 1;

#[derive(Clone, Copy, Debug)]
pub struct Params {
    pub size: usize,
    pub level: usize,
    pub products_only: bool,
}

impl engine::Params for Params {
    const DEFAULT: &str = "6dn";
    const PRESETS: &[&str] = &["4de", "5de", "5dem", "6de", "6dn", "6dnm", "6dh", "6dx", "6du", "9dn"];
    const FIELDS: &[Field<Self>] = &[
        Field::number("Size", 3..=LARGEST, |it| it.size, |it, size| it.size = size),
        Field::choice("Difficulty", LEVELS.names, |it| it.level, |it, level| it.level = level),
        Field::switch("Multiplication only", |it| it.products_only, |it, on| it.products_only = on),
    ];

    fn parse(text: &str) -> Fallible<Self> {
        let mut scanner = Scanner::new(text);
        let (size, level) = (scanner.size(Self::FIELDS, "6dn")?, scanner.difficulty(LEVELS.letters)?.unwrap_or(NORMAL));
        let products_only = scanner.eat('m');
        scanner.end_of_params("6dn or 6dnm").map(|()| Self { size, level, products_only })
    }

    fn text(&self, form: Form) -> String {
        match form {
            Form::Short => self.size.to_string(),
            _ => format!("{}{}{}", self.size, LEVELS.code(self.level), if self.products_only { "m" } else { "" }),
        }
    }

    fn title(&self) -> String {
        let variant = if self.products_only { ", multiplication only" } else { "" };
        format!("{0}x{0} {1}{variant}", self.size, LEVELS.names[self.level])
    }

    fn inherit(&mut self, earlier: &Self) {
        *self = Self { size: self.size, ..*earlier };
    }
}
