//! A board's size and difficulty.

use kit::prelude::*;

pub const LARGEST: usize = 9;
pub const LEVELS: Levels = Levels { letters: "ehxu", names: &["Easy", "Hard", "Extreme", "Unreasonable"] };
pub const HARD: usize = 1;

#[derive(Clone, Copy, Debug)]
pub struct Params {
    pub size: usize,
    pub level: usize,
}

impl engine::Params for Params {
    const DEFAULT: &str = "5de";
    const PRESETS: &[&str] = &["4de", "5de", "5dh", "6de", "6dh", "6dx", "6du"];
    const FIELDS: &[Field<Self>] = &[
        Field::number("Size", 3..=LARGEST, |it| it.size, |it, size| it.size = size),
        Field::choice("Difficulty", LEVELS.names, |it| it.level, |it, level| it.level = level),
    ];

    fn parse(text: &str) -> Fallible<Self> {
        let mut scanner = Scanner::new(text);
        let (size, level) = (scanner.size(Self::FIELDS, "5de")?, scanner.difficulty(LEVELS.letters)?.unwrap_or(0));
        scanner.end_of_params("5de").map(|()| Self { size, level })
    }

    fn text(&self, form: Form) -> String {
        if form == Form::Short { self.size.to_string() } else { format!("{}{}", self.size, LEVELS.code(self.level)) }
    }

    fn title(&self) -> String {
        format!("{0}x{0} {1}", self.size, LEVELS.names[self.level])
    }

    fn inherit(&mut self, earlier: &Self) {
        self.level = earlier.level;
    }
}
