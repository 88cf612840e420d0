//! The barrel as xbarrel's numbers, and its scramble.

use kit::prelude::*;

use super::rules::{COLUMNS, DRUMS, Drum, HOME, Move, Params, ROWS, colour};
use crate::common::{Numbers, Puzzle, Spacing};

/// The plunger and the closed ends, without the beads.
fn case(drum: &Drum) -> [Option<i8>; COLUMNS * ROWS] {
    drum.cells.map(|number| colour(number).is_none().then_some(number))
}

impl Puzzle for Drum {
    type Params = Params;

    const FILE: &str = "barrel.log";
    const COLUMNS: &[&str] = Move::COLUMNS;
    const SPACING: Spacing = Spacing::Columns;

    fn params(&self) -> &Params {
        &self.params
    }

    fn home(params: &Params) -> Self {
        Self::new(*params, HOME)
    }

    /// The moves make every even permutation of the beads, and no other.
    fn scrambled(params: &Params, random: &mut Random, _: &Job) -> Fallible<Self> {
        let mut drum = Self::home(params);
        let places: Vec<usize> = (0..HOME.len()).filter(|&cell| colour(HOME[cell]).is_some()).collect();
        while drum.is_solved() {
            let mut is_odd = false;
            for last in 1..places.len() {
                let other = random.below(last + 1);
                drum.cells.swap(places[last], places[other]);
                is_odd ^= other != last;
            }
            if is_odd {
                drum.cells.swap(places[0], places[1]);
            }
        }
        Ok(drum)
    }

    fn lines(_: &Params) -> Vec<usize> {
        vec![COLUMNS; ROWS]
    }

    fn numbers(&self) -> Vec<i32> {
        self.cells.map(i32::from).into()
    }

    fn from_numbers(params: &Params, numbers: &Numbers) -> Fallible<Self> {
        let mut model = Self::home(params);
        numbers.rearrange(&model.numbers())?;
        let drum = Self::new(*params, std::array::from_fn(|cell| numbers[cell] as i8));
        if drum.plunges_right() {
            model.apply(&model.plunge())?;
        }
        let row_of_prong = |drum: &Self| drum.cells.iter().position(|&number| number == HOME[0]).map(|at| at / COLUMNS);
        while row_of_prong(&model) != row_of_prong(&drum) {
            model.apply(&Move::Shift { down: true })?;
        }
        match case(&drum).iter().zip(case(&model)).position(|(&found, wanted)| found.is_some() && found != wanted) {
            Some(cell) => Err(numbers.blame(cell, error!("{} is part of the case, and cannot be here", numbers[cell]))),
            None => Ok(drum),
        }
    }

    fn read_record(&self, fields: &[i32]) -> Fallible<Move> {
        match Move::read(fields)? {
            Move::Turn { column, .. } if !DRUMS.contains(&column) => {
                Err(error!("column {column} does not turn; only 1 to 4 do"))
            }
            step => Ok(step),
        }
    }

    fn write_record(&self, step: &Move) -> Vec<i32> {
        step.record()
    }

    fn counts(&self, step: &Move) -> bool {
        step.counts()
    }
}
