//! Laying mines so that no guess is needed.
//!
//! The ladder plays a random field, and where it is stuck, mines are moved until it can go on. That can spoil an
//! earlier deduction, so the field is played again from the start, until one round needs no help.

use kit::prelude::*;

use super::bitmap::describe;
use super::ladder::{Known, Ladder};
use super::params::Params;
use super::survey::decided;

const MOST_FIELDS: usize = 40;
const MOST_ROUNDS: usize = 60;
/// With no more unknown squares, a board may need every arrangement to be counted. As many then do as of Tatham's.
const ENDGAME: usize = 30;

struct Draft<'a> {
    grid: Grid,
    mines: Vec<bool>,
    numbers: Vec<u8>,
    /// The squares that may hold a mine.
    ground: Vec<usize>,
    random: &'a mut Random,
}

impl Draft<'_> {
    fn flip(&mut self, cell: usize) -> i8 {
        self.mines[cell] ^= true;
        let change = if self.mines[cell] { 1 } else { -1 };
        self.grid.around(cell).for_each(|other| self.numbers[other] = self.numbers[other].wrapping_add_signed(change));
        change
    }

    fn scatter(&mut self, count: usize) {
        self.random.shuffle(&mut self.ground);
        for index in 0..self.ground.len() {
            if self.mines[self.ground[index]] != (index < count) {
                self.flip(self.ground[index]);
            }
        }
    }

    /// Up to `count` of the cells, at random.
    fn pick(&mut self, mut cells: Vec<usize>, count: usize) -> Vec<usize> {
        let count = count.min(cells.len());
        (0..count).map(|_| cells.swap_remove(self.random.below(cells.len()))).collect()
    }

    /// Makes a number's unknown squares all safe or all mines, by trading with unknown squares elsewhere.
    fn decide_number(&mut self, ladder: &mut Ladder, number: usize) -> bool {
        let own: Vec<usize> = ladder.unknown_around(number).collect();
        // In proportion, so that the part that is played stays as dense as the rest.
        let fill = self.random.below(ladder.unknown) < ladder.mines_left;
        for fill in [fill, !fill] {
            let changed: Vec<usize> = own.iter().copied().filter(|&cell| self.mines[cell] != fill).collect();
            let others = ladder.unknown_cells().filter(|cell| self.mines[*cell] == fill && !own.contains(cell));
            let partners = self.pick(others.collect(), changed.len());
            if partners.len() == changed.len() {
                changed.into_iter().chain(partners).for_each(|cell| ladder.recount(cell, self.flip(cell)));
                return true;
            }
        }
        false
    }

    /// Trades with squares that are known already, which ends the round. A number's squares are made alike; or, if
    /// mines wall the rest of the board off, the wall is breached or the safe squares behind it are filled.
    fn rework(&mut self, ladder: &Ladder, number: Option<usize>) {
        let touches = |cell, known| self.grid.around(cell).any(|other| ladder.known(other) == known);
        let known = |wanted| self.ground.iter().copied().filter(move |&cell| ladder.known(cell) == wanted);
        let unknown: Vec<usize> = match number {
            Some(number) => ladder.unknown_around(number).collect(),
            None => ladder.unknown_cells().collect(),
        };
        let (mines, safe): (Vec<usize>, Vec<usize>) = unknown.into_iter().partition(|&cell| self.mines[cell]);
        let open: Vec<usize> = known(Known::Open).collect();
        let is_wall = |&cell: &usize| touches(cell, Known::Open) && (number.is_some() || touches(cell, Known::Nothing));
        let walls: Vec<usize> = known(Known::Mine).filter(is_wall).collect();
        // Thin fields are best helped by emptying, and dense ones by filling.
        let is_dense = self.random.below(self.ground.len()) >= open.len() + ladder.unknown - ladder.mines_left;
        let empties = number.is_some() && !open.is_empty() && (walls.is_empty() || !is_dense);
        let (changed, partners) = if empties { (mines, open) } else { (safe, walls) };
        let partners = self.pick(partners, changed.len());
        for cell in self.pick(changed, partners.len()).into_iter().chain(partners) {
            self.flip(cell);
        }
    }

    /// Whether any square was decided.
    fn settle_endgame(&self, ladder: &mut Ladder, job: &Job) -> Fallible<bool> {
        if ladder.unknown > ENDGAME {
            return Ok(false);
        }
        let found = decided(ladder, &ladder.frontier(), true, job)?;
        for &(cell, is_mine) in &found {
            if is_mine { ladder.mark(cell) } else { ladder.open(cell, self.numbers[cell]) }
        }
        Ok(!found.is_empty())
    }

    /// Whether the ladder finishes the field without help.
    fn play_round(&mut self, mut ladder: Ladder, first: usize, job: &Job) -> Fallible<bool> {
        ladder.open(first, 0);
        let mut helped = false;
        loop {
            while let Some(step) = ladder.single().or_else(|| ladder.overlap()).or_else(|| ladder.count()) {
                step.mines.into_iter().for_each(|cell| ladder.mark(cell));
                step.safe.into_iter().for_each(|cell| ladder.open(cell, self.numbers[cell]));
            }
            if ladder.unknown == 0 {
                return Ok(!helped);
            }
            job.check()?;
            if self.settle_endgame(&mut ladder, job)? {
                continue;
            }
            helped = true;
            let number = self.pick(ladder.frontier(), 1).pop();
            if !number.is_some_and(|number| self.decide_number(&mut ladder, number)) {
                self.rework(&ladder, number);
                return Ok(false);
            }
        }
    }
}

/// No mine lies on `first` or beside it.
pub fn lay_mines(params: Params, first: usize, random: &mut Random, job: &Job) -> Fallible<Vec<bool>> {
    let Params { grid, mines: count, guessing, .. } = params;
    let clearing: Vec<usize> = grid.around(first).chain([first]).collect();
    let ground = (0..grid.area()).filter(|cell| !clearing.contains(cell)).collect();
    let mut draft = Draft { grid, mines: vec![false; grid.area()], numbers: vec![0; grid.area()], ground, random };
    let blank = Ladder::new(grid, count);
    for _ in 0..MOST_FIELDS {
        draft.scatter(count);
        for _ in 0..MOST_ROUNDS {
            if guessing || draft.play_round(blank.clone(), first, job)? {
                return Ok(draft.mines);
            }
        }
    }
    Err(error!("no field that needs no guess turned up in the limit of {MOST_FIELDS} tries; choose fewer mines"))
}

pub fn generate(&mut params: &mut Params, random: &mut Random, job: &Job) -> Fallible<String> {
    let ((x, y), [column, row]) = (params.grid.place(random.below(params.grid.area())), params.first);
    let first = row.unwrap_or(y) * params.grid.width + column.unwrap_or(x);
    Ok(describe(params.grid, &lay_mines(params, first, random, job)?, Some(first)))
}
