//! The size of a board and its number of mines.

use std::ops::RangeInclusive;

use base::error::{Fallible, error};
use engine::{Dial, Form};
use kit::{Grid, Scanner};

const SIDES: RangeInclusive<usize> = 1..=100;
/// The first square and its neighbours hold no mine.
const CLEARING: usize = 9;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Params {
    pub grid: Grid,
    pub mines: usize,
    /// The mines are laid at random, so the board may need a guess.
    pub guessing: bool,
}

impl Params {
    pub fn parse(text: &str) -> Fallible<Self> {
        let mut scanner = Scanner::new(text);
        let grid = scanner.grid(SIDES);
        let mines = scanner.eat('n').then(|| scanner.number().ok_or("n must be followed by the number of mines"));
        let (mines, guessing) = (mines.transpose()?, scanner.eat('a'));
        scanner.end_of_params("9x9n10")?;
        let grid = grid?;
        // The short form of a narrow board has no room to say that it may need a guess.
        let guessing = guessing || (mines.is_none() && grid.width.min(grid.height) < 3);
        Self { grid, mines: mines.unwrap_or(grid.area() / 10), guessing }.checked()
    }

    pub fn checked(self) -> Fallible<Self> {
        let Grid { width, height } = self.grid;
        match self.grid.area().checked_sub(CLEARING) {
            None => Err(error!("a board needs at least {CLEARING} squares")),
            Some(most) if self.mines > most => Err(error!("a {width}x{height} board holds at most {most} mines")),
            _ if width.min(height) < 3 && !self.guessing => {
                Err(error!("a board with a side under 3 may need a guess, so its parameters must end in a"))
            }
            _ => Ok(self),
        }
    }

    pub fn text(self, form: Form) -> String {
        let size = self.grid.text();
        if form == Form::Short {
            size
        } else {
            format!("{size}n{}{}", self.mines, if self.guessing { "a" } else { "" })
        }
    }

    pub fn dials(self) -> Vec<Dial> {
        let grid = self.grid;
        let choice = |value: usize, params: Self| (value.to_string(), params.text(Form::Full));
        let sized = |grid: Grid| Self { grid, mines: self.mines.min(grid.area().saturating_sub(CLEARING)), ..self };
        let counts = 0..=grid.area() - CLEARING;
        let mut dials = grid.dials(SIDES, |grid| sized(grid).text(Form::Full));
        dials.extend([
            Dial::new("Mines", counts, self.mines, |&mines| choice(mines, Self { mines, ..self })),
            Dial::switch("May need guesses", self.guessing, |guessing| Self { guessing, ..self }.text(Form::Full)),
        ]);
        dials
    }
}
