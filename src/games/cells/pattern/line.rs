//! One row or column as bits, and every way that its runs fit, found without trying them one by one.
//!
//! A forward pass finds where each run can start given those before it, and a backward pass keeps the starts that
//! leave room for those after it. Each pass costs a few word operations a run.

use kit::bits::wide_ones;

/// Bit `i` stands for a line's cell `i`.
pub type Cells = u128;

/// A line needs two bits beyond its cells.
pub const LONGEST: usize = 100;

pub fn first(count: usize) -> Cells {
    (1 << count) - 1
}

/// What is known of a line, or what follows for it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Known {
    pub filled: Cells,
    pub blank: Cells,
}

impl Known {
    pub fn decided(self) -> Cells {
        self.filled | self.blank
    }
}

/// Combines `length` copies of a set, each shifted one further, by doubling.
fn repeated(mut set: Cells, length: usize, combine: impl Fn(Cells, usize) -> Cells) -> Cells {
    let mut done = 1;
    while done < length {
        let shift = done.min(length - done);
        set = combine(set, shift);
        done += shift;
    }
    set
}

/// The cells that a run covers from any of these starts.
pub fn covered(starts: Cells, length: usize) -> Cells {
    repeated(starts, length, |set, shift| set | set << shift)
}

/// The places that can be reached from these by stepping forwards over `open` cells. The carry does the walking.
fn onward(places: Cells, open: Cells) -> Cells {
    places | ((places & open) + open) ^ open
}

/// The places from which one of these can be reached so.
fn backward(mut places: Cells, mut open: Cells) -> Cells {
    let mut shift = 1;
    while open != 0 {
        places |= open & places >> shift;
        open &= open >> shift;
        shift *= 2;
    }
    places
}

/// The first and the last cell of each stretch of a set.
pub fn stretches(cells: Cells) -> impl Iterator<Item = (usize, usize)> {
    wide_ones(cells & !(cells << 1)).zip(wide_ones(cells & !(cells >> 1)))
}

/// The lengths of the stretches in a set.
pub fn runs_of(cells: Cells) -> Vec<usize> {
    stretches(cells).map(|(from, to)| to - from + 1).collect()
}

/// Fits runs into lines, and keeps its working room between them.
#[derive(Clone, Default)]
pub struct Fitter {
    /// Where each run can start, after a fit.
    pub starts: Vec<Cells>,
    /// The places that can be reached with just the runs before each one behind them.
    reached: Vec<Cells>,
}

impl Fitter {
    /// All that every fit of the runs agrees on; nothing if there is no fit.
    pub fn fit(&mut self, runs: &[usize], length: usize, known: Known) -> Option<Known> {
        // A blank cell is imagined past the end, so that every run is followed by one.
        let (may_fill, may_blank) = (first(length) & !known.blank, first(length + 1) & !known.filled);
        self.starts.clear();
        self.reached.clear();
        let mut reached = onward(1, may_blank);
        for &run in runs {
            let starts = reached & repeated(may_fill, run, |set, shift| set & set >> shift) & may_blank >> run;
            self.starts.push(starts);
            self.reached.push(reached);
            reached = onward(starts << (run + 1), may_blank);
        }
        let end = 1 << (length + 1);
        if reached & end == 0 {
            return None;
        }
        let mut finishing = backward(end, may_blank);
        let (mut fillable, mut blankable) = (0, reached & finishing >> 1);
        for ((&run, starts), reached) in runs.iter().zip(&mut self.starts).zip(&self.reached).rev() {
            *starts &= finishing >> (run + 1);
            finishing = backward(*starts, may_blank);
            fillable |= covered(*starts, run);
            blankable |= *starts << run | reached & finishing >> 1;
        }
        Some(Known { filled: first(length) & !(blankable & may_blank), blank: first(length) & !fillable })
    }
}

#[cfg(test)]
mod tests {
    use engine::Random;

    use super::*;

    #[test]
    fn a_fit_says_what_trying_every_filling_says() {
        let (mut random, mut fitter, mut impossible) = (Random::new("lines"), Fitter::default(), 0);
        for _ in 0..1500 {
            let length = 1 + random.below(9);
            let mut some = || Cells::from(random.bits()) & first(length);
            let (runs, shown, shades) = (runs_of(some()), some() & some(), some());
            let known = Known { filled: shown & shades, blank: shown & !shades };
            let fits = (0..=first(length)).filter(|&cells| cells & shown == known.filled && runs_of(cells) == runs);
            let agreed = fits.map(|cells| Known { filled: cells, blank: first(length) & !cells });
            let agreed = agreed.reduce(|a, b| Known { filled: a.filled & b.filled, blank: a.blank & b.blank });
            assert_eq!(fitter.fit(&runs, length, known), agreed, "{runs:?} in {length}, {known:?}");
            impossible += usize::from(agreed.is_none());
        }
        assert!((200..1300).contains(&impossible));
    }

    #[test]
    fn the_longest_line_fits() {
        let fit = |runs| Fitter::default().fit(runs, LONGEST, Known::default()).unwrap();
        assert_eq!([fit(&[LONGEST]).filled, fit(&[]).blank], [first(LONGEST); 2]);
        assert_eq!(fit(&[1, 51]).filled, first(4) << 49);
    }
}
