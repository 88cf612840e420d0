//! A board's size, kind of clue and difficulty.

use kit::prelude::*;

pub const LEVELS: Levels = Levels { letters: "tekxr", names: &["Trivial", "Easy", "Tricky", "Extreme", "Recursive"] };
pub const EASY: usize = 1;
pub const EXTREME: usize = 3;

#[derive(Clone, Copy, Debug)]
pub struct Params {
    pub size: usize,
    pub adjacent: bool,
    pub level: usize,
}

impl engine::Params for Params {
    const DEFAULT: &str = "4de";
    const PRESETS: &[&str] = &["4de", "5de", "5dk", "5adk", "5dx", "6de", "6dk", "6adk", "6dx", "7dk", "7adk", "7dx"];
    const FIELDS: &[Field<Self>] = &[
        Field::number("Size", 3..=32, |it| it.size, |it, size| it.size = size),
        Field::switch("Adjacent", |it| it.adjacent, |it, on| it.adjacent = on),
        Field::choice("Difficulty", LEVELS.names, |it| it.level, |it, level| it.level = level),
    ];

    fn parse(text: &str) -> Fallible<Self> {
        let mut scanner = Scanner::new(text);
        let (size, adjacent) = (scanner.size(Self::FIELDS, "5dk")?, scanner.eat('a'));
        let level = scanner.difficulty(LEVELS.letters)?.unwrap_or(EASY);
        scanner.end_of_params("5dk or 5adk").map(|()| Self { size, adjacent, level })
    }

    fn text(&self, form: Form) -> String {
        let level = if form == Form::Short { String::new() } else { LEVELS.code(self.level) };
        format!("{}{}{level}", self.size, if self.adjacent { "a" } else { "" })
    }

    fn title(&self) -> String {
        format!("{0}x{0} {1}{2}", self.size, LEVELS.names[self.level], if self.adjacent { " Adjacent" } else { "" })
    }

    fn inherit(&mut self, earlier: &Self) {
        self.level = earlier.level;
    }
}
