//! Solving one line at a time, and guessing where that stalls.

use std::sync::OnceLock;

use kit::prelude::*;

use super::line::Fitter;
use super::rules::{Move, Picture, Position, Shade, Stroke};

#[derive(Clone)]
pub struct Sheet<'a> {
    runs: &'a [Vec<usize>],
    pub picture: Picture,
    /// The lines that have changed since they were last fitted.
    stale: Vec<bool>,
    fitter: Fitter,
}

impl<'a> Sheet<'a> {
    pub fn new(runs: &'a [Vec<usize>], picture: Picture) -> Self {
        Self { runs, picture, stale: vec![true; runs.len()], fitter: Fitter::default() }
    }

    /// Decides the cells that single lines can, telling `decided` if each is filled. Fails with a line that has no fit.
    pub fn deduce(&mut self, mut decided: impl FnMut(usize, bool)) -> Result<(), usize> {
        let Self { runs, picture, stale, fitter } = self;
        while stale.contains(&true) {
            for line in 0..runs.len() {
                if !std::mem::take(&mut stale[line]) {
                    continue;
                }
                let fit = fitter.fit(&runs[line], picture.length(line), picture.lines[line]).ok_or(line)?;
                for index in wide_ones(fit.decided() & picture.open(line)) {
                    let (other, place) = picture.crossing(line, index);
                    let (known, filled) = (&mut picture.lines[other], fit.filled >> index & 1 == 1);
                    *(if filled { &mut known.filled } else { &mut known.blank }) |= 1 << place;
                    stale[other] = true;
                    decided(picture.cell(line, index), filled);
                }
                picture.lines[line] = fit;
            }
        }
        Ok(())
    }
}

impl Guessing for Sheet<'_> {
    /// That this cell is filled.
    type Guess = usize;

    fn settle(&mut self) -> bool {
        self.deduce(|_, _| {}).is_ok()
    }

    fn question(&self) -> Option<usize> {
        self.picture.open_cells().next()
    }

    fn assume(&mut self, cell: usize, filled: bool) {
        let (x, y) = self.picture.grid.place(cell);
        self.picture.set(cell, Some(Shade::of(filled)));
        (self.stale[x], self.stale[self.picture.grid.width + y]) = (true, true);
    }
}

impl Search for Position {
    type Filling = Picture;

    fn solutions(&self, basis: Basis, job: &Job) -> Fallible<Tally<Picture>> {
        let known = if basis == Basis::Entries { &self.picture } else { &self.clues.givens };
        Ok(Sheet::new(&self.clues.runs, known.clone()).search(known.grid.area(), job)?.map(|sheet| sheet.picture))
    }

    fn solving_move(&self, filling: &Picture) -> Move {
        Move::Solve(filling.shades().map(|shade| shade == Some(Shade::Filled)).collect())
    }

    fn mistakes(&self, filling: &Picture) -> (Vec<TargetId>, Vec<Move>) {
        let wrong =
            (0..self.grid().area()).filter(|&cell| ![None, filling.get(cell)].contains(&self.picture.get(cell)));
        wrong.map(|cell| (self.grid().name(cell), Move::Paint(Stroke::at(cell, None)))).unzip()
    }

    fn memo(&self) -> Option<&OnceLock<Tally<Picture>>> {
        Some(&self.clues.solutions)
    }
}
