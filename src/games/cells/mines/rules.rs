//! A minefield, and what the player sees of it.

use std::sync::{Arc, Mutex, PoisonError};

use kit::prelude::*;

use super::generate::lay_mines;
use super::params::Params;

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub enum Square {
    Covered,
    Flagged,
    /// With the number of mines round it.
    Open(u8),
    Exploded,
}

impl Square {
    pub fn is_closed(self) -> bool {
        matches!(self, Self::Covered | Self::Flagged)
    }

    pub fn sign(self) -> char {
        match self {
            Self::Covered => '?',
            Self::Flagged => '*',
            Self::Exploded => '!',
            Self::Open(number) => char::from(b'0' + number),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Act {
    Open,
    Flag,
    /// Opens the unflagged squares round a number.
    Clear,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Move {
    Acts(Parts<(usize, Act)>),
    /// Opens every safe square and flags every mine.
    Reveal,
}

impl Move {
    pub fn of(act: Act, cells: impl IntoIterator<Item = usize>) -> Self {
        Self::Acts(cells.into_iter().map(|cell| (cell, act)).collect())
    }
}

pub struct Layout {
    pub mines: Vec<bool>,
    /// The square that the description opens.
    pub first: Option<usize>,
}

/// Mines that are laid when the first square is opened.
pub struct Promise {
    pub params: Params,
    pub seed: String,
    /// The last answer of `layout`, so that a job can do the work and the move then costs nothing.
    laid: Mutex<Option<Arc<Layout>>>,
}

impl Promise {
    pub fn new(params: Params, seed: String) -> Self {
        Self { params, seed, laid: Mutex::default() }
    }

    pub fn layout(&self, first: usize, job: &Job) -> Fallible<Arc<Layout>> {
        let laid = || self.laid.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(layout) = laid().clone().filter(|layout| layout.first == Some(first)) {
            return Ok(layout);
        }
        let mines = lay_mines(self.params, first, &mut Random::new(&self.seed), job)?;
        Ok(Arc::clone(laid().insert(Arc::new(Layout { mines, first: Some(first) }))))
    }
}

#[derive(Clone)]
pub enum Field {
    Promised(Arc<Promise>),
    Laid(Arc<Layout>),
}

#[derive(Clone)]
pub struct Position {
    pub grid: Grid,
    pub field: Field,
    pub mine_count: usize,
    pub squares: Vec<Square>,
    opened: usize,
    lost: bool,
}

impl Position {
    pub fn covered(grid: Grid, field: Field) -> Self {
        let mine_count = match &field {
            Field::Promised(promise) => promise.params.mines,
            Field::Laid(layout) => layout.mines.iter().filter(|&&mine| mine).count(),
        };
        Self { grid, field, mine_count, squares: vec![Square::Covered; grid.area()], opened: 0, lost: false }
    }

    pub fn is_over(&self) -> bool {
        self.lost || self.is_solved()
    }

    /// What stops play, if a mine has gone off.
    pub fn loss(&self) -> Option<Text> {
        let squares = || some_of(self.grid.names(self.all(Square::Exploded)));
        self.lost.then(|| text!("a mine went off at {}: undo to play on", squares()))
    }

    pub fn all(&self, square: Square) -> impl Iterator<Item = usize> {
        (0..self.squares.len()).filter(move |&cell| self.squares[cell] == square)
    }

    pub fn beside(&self, cell: usize, square: Square) -> impl Iterator<Item = usize> {
        self.grid.around(cell).filter(move |&other| self.squares[other] == square)
    }

    fn flags_beside(&self, cell: usize) -> u8 {
        self.beside(cell, Square::Flagged).count() as u8
    }

    /// Whether it shows a number and has that many flags round it.
    pub fn is_met(&self, cell: usize) -> bool {
        matches!(self.squares[cell], Square::Open(number @ 1..) if self.flags_beside(cell) == number)
    }

    pub fn has_too_many_flags(&self, cell: usize) -> bool {
        matches!(self.squares[cell], Square::Open(number) if self.flags_beside(cell) > number)
    }

    /// Does the slow part of opening `first`, if that is what lays the mines.
    pub fn prepare(&self, first: usize, job: &Job) -> Fallible<Arc<Layout>> {
        match &self.field {
            Field::Promised(promise) => promise.layout(first, job),
            Field::Laid(layout) => Ok(Arc::clone(layout)),
        }
    }

    fn lay(&mut self, first: usize) -> Fallible<Arc<Layout>> {
        let layout = self.prepare(first, &Job::default())?;
        self.field = Field::Laid(Arc::clone(&layout));
        Ok(layout)
    }

    fn number(&self, layout: &Layout, cell: usize) -> Square {
        Square::Open(self.grid.around(cell).filter(|&other| layout.mines[other]).count() as u8)
    }

    pub fn toggle_flag(&mut self, cell: usize) {
        self.squares[cell] = match self.squares[cell] {
            Square::Covered => Square::Flagged,
            Square::Flagged => Square::Covered,
            other => other,
        };
    }

    /// A square with no mine beside it opens its neighbours too, unless they are flagged. Winning flags every mine.
    pub fn open(&mut self, cell: usize) -> Fallible<()> {
        if !self.squares[cell].is_closed() {
            return Ok(());
        }
        let layout = self.lay(cell)?;
        if layout.mines[cell] {
            (self.squares[cell], self.lost) = (Square::Exploded, true);
            return Ok(());
        }
        let mut waiting = vec![cell];
        while let Some(cell) = waiting.pop() {
            if self.squares[cell].is_closed() {
                self.squares[cell] = self.number(&layout, cell);
                self.opened += 1;
                if self.squares[cell] == Square::Open(0) {
                    waiting.extend(self.beside(cell, Square::Covered));
                }
            }
        }
        if self.is_solved() { self.reveal() } else { Ok(()) }
    }

    fn reveal(&mut self) -> Fallible<()> {
        let layout = self.lay(self.grid.middle())?;
        let shown = |cell| if layout.mines[cell] { Square::Flagged } else { self.number(&layout, cell) };
        self.squares = (0..self.grid.area()).map(shown).collect();
        (self.opened, self.lost) = (self.grid.area() - self.mine_count, false);
        Ok(())
    }
}

impl engine::Position for Position {
    type Move = Move;

    fn apply(&mut self, step: &Move) -> Fallible<()> {
        let Move::Acts(acts) = step else { return self.reveal() };
        for &(cell, act) in &acts.parts {
            match act {
                Act::Open => self.open(cell)?,
                Act::Flag => self.toggle_flag(cell),
                Act::Clear => {
                    let covered: Vec<usize> = self.beside(cell, Square::Covered).collect();
                    covered.into_iter().try_for_each(|cell| self.open(cell))?;
                }
            }
        }
        Ok(())
    }

    fn is_solved(&self) -> bool {
        !self.lost && self.opened + self.mine_count == self.squares.len()
    }

    fn is_lost(&self) -> bool {
        self.lost
    }

    fn broken_rules(&self) -> Vec<Text> {
        let Self { grid, squares, mine_count, .. } = self;
        let numbers = (0..grid.area()).filter(|&cell| self.has_too_many_flags(cell)).map(|cell| {
            let flags = grid.names(self.beside(cell, Square::Flagged));
            let count = counted(flags.len(), "flag");
            text!("the {} at {} has {count}, on {}", squares[cell].sign(), grid.name(cell), some_of(flags))
        });
        let flags = self.all(Square::Flagged).count();
        let surplus = || text!("the board has {} for {}", counted(flags, "flag"), counted(*mine_count, "mine"));
        self.loss().into_iter().chain(numbers).chain((flags > *mine_count).then(surplus)).collect()
    }

    fn touched(&self, before: &Self) -> Vec<TargetId> {
        self.grid.differing(&before.squares, &self.squares)
    }
}
