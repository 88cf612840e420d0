//! Solving one line at a time, and guessing where that stalls.

use base::error::Fallible;
use engine::Job;
use kit::bits::wide_ones;
use kit::{Answer, Guessing, Tally};

use super::line::Fitter;
use super::rules::{Picture, Position, Shade};

#[derive(Clone)]
pub struct Solver<'a> {
    runs: &'a [Vec<usize>],
    pub picture: Picture,
    /// The lines that have changed since they were last fitted.
    stale: Vec<bool>,
    fitter: Fitter,
}

impl<'a> Solver<'a> {
    pub fn new(runs: &'a [Vec<usize>], picture: Picture) -> Self {
        Self { runs, picture, stale: vec![true; runs.len()], fitter: Fitter::default() }
    }

    /// Decides all that single lines can, and tells `decided` of each cell. Fails with a line that has no fit.
    pub fn deduce(&mut self, mut decided: impl FnMut(usize)) -> Result<(), usize> {
        let Self { runs, picture, stale, fitter } = self;
        while stale.contains(&true) {
            for line in 0..runs.len() {
                if !std::mem::take(&mut stale[line]) {
                    continue;
                }
                let fit = fitter.fit(&runs[line], picture.length(line), picture.lines[line]).ok_or(line)?;
                for index in wide_ones(fit.decided() & picture.open(line)) {
                    let (other, place) = picture.crossing(line, index);
                    let known = &mut picture.lines[other];
                    *(if fit.filled >> index & 1 == 1 { &mut known.filled } else { &mut known.blank }) |= 1 << place;
                    stale[other] = true;
                    decided(picture.cell(line, index));
                }
                picture.lines[line] = fit;
            }
        }
        Ok(())
    }
}

impl Guessing for Solver<'_> {
    /// That this cell is filled.
    type Guess = usize;

    fn settle(&mut self) -> bool {
        self.deduce(|_| {}).is_ok()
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

pub fn answer(position: &Position, job: &Job) -> Fallible<Answer<Picture>> {
    let clues = &position.clues;
    let solutions = |picture: &Picture| -> Fallible<Tally<Picture>> {
        Ok(Solver::new(&clues.runs, picture.clone()).search(picture.grid.area(), job)?.map(|solver| solver.picture))
    };
    let from_clues = clues.solutions.get().cloned().map_or_else(|| solutions(&clues.givens), Ok)?;
    Answer::choose(clues.solutions.get_or_init(|| from_clues).clone(), || solutions(&position.picture))
}
