//! The colours, the flood that spreads from the top left corner, and the limit on moves.

use engine::Position;
use kit::prelude::*;

use crate::lost::Past;
use crate::patchwork::called;

#[derive(Clone)]
pub enum Move {
    Fill(u8),
    /// Stores a route for Space to follow. That is all that Tatham's Solve does.
    Suggest(Vec<u8>),
}

#[derive(Clone)]
pub struct Board {
    pub grid: Grid,
    pub cells: Vec<u8>,
    /// One more than the highest colour that the board began with.
    pub colours: usize,
    pub moves: usize,
    pub limit: usize,
    /// What is left of a stored route.
    pub suggested: Vec<u8>,
    /// The cells of each earlier position, and the moves that it had left. Nothing for one that had none.
    pub past: Past<Option<(Vec<u8>, usize)>>,
    pub memory: Memory<Self>,
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        self.moves == other.moves && self.cells == other.cells
    }
}

impl Board {
    fn remember(&mut self) {
        self.past.push((self.moves_left() > 0).then(|| (self.cells.clone(), self.moves_left())));
    }

    pub fn new(grid: Grid, cells: Vec<u8>, limit: usize) -> Self {
        let colours = usize::from(cells.iter().copied().max().unwrap_or(0)) + 1;
        Self {
            grid,
            cells,
            colours,
            moves: 0,
            limit,
            suggested: Vec::new(),
            past: Past::default(),
            memory: Memory::default(),
        }
    }

    pub fn moves_left(&self) -> usize {
        self.limit.saturating_sub(self.moves)
    }

    pub fn is_covered(&self) -> bool {
        self.cells.iter().all(|&colour| colour == self.cells[0])
    }

    /// Marks the cells of a colour that can be reached from `open`, and returns them.
    fn spread(&self, mut open: Vec<usize>, colour: u8, marked: &mut [bool]) -> Vec<usize> {
        let mut reached = Vec::new();
        while let Some(cell) = open.pop() {
            if self.cells[cell] == colour && !std::mem::replace(&mut marked[cell], true) {
                reached.push(cell);
                open.extend(self.grid.neighbours(cell));
            }
        }
        reached
    }

    pub fn flooded(&self) -> Vec<bool> {
        let mut flooded = vec![false; self.cells.len()];
        self.spread(vec![0], self.cells[0], &mut flooded);
        flooded
    }

    /// The cells that a colour would add to the flood. The first of them touches it.
    pub fn gains(&self, colour: u8) -> Vec<usize> {
        let mut marked = vec![false; self.cells.len()];
        let flood = self.spread(vec![0], self.cells[0], &mut marked);
        self.spread(flood.into_iter().flat_map(|cell| self.grid.neighbours(cell)).collect(), colour, &mut marked)
    }
}

impl Position for Board {
    type Move = Move;

    fn apply(&mut self, step: &Move) -> Fallible<()> {
        match *step {
            _ if self.is_covered() => return Err(error!("the board is all one colour already")),
            Move::Fill(colour) if colour == self.cells[0] => {
                return Err(error!("the flood at r1c1 is {} already", called(colour.into())));
            }
            Move::Fill(colour) => {
                self.remember();
                for (cell, is_flooded) in self.flooded().into_iter().enumerate() {
                    self.cells[cell] = if is_flooded { colour } else { self.cells[cell] };
                }
                self.moves += 1;
                self.suggested = self.suggested.strip_prefix(&[colour]).unwrap_or_default().to_vec();
            }
            Move::Suggest(ref route) => {
                self.remember();
                self.suggested.clone_from(route);
            }
        }
        Ok(())
    }

    fn is_solved(&self) -> bool {
        self.moves <= self.limit && self.is_covered()
    }

    fn is_lost(&self) -> bool {
        self.moves >= self.limit && !self.is_solved()
    }

    fn broken_rules(&self) -> Vec<Text> {
        let limit = counted(self.limit, "move");
        match self.moves.saturating_sub(self.limit) {
            _ if !self.is_lost() => Vec::new(),
            0 => vec![text!("the limit of {limit} is used up, and the board is not yet one colour")],
            excess => vec![text!("the limit of {limit} has been passed by {excess}")],
        }
    }

    fn touched(&self, before: &Self) -> Vec<TargetId> {
        self.grid.differing(&before.cells, &self.cells)
    }
}
