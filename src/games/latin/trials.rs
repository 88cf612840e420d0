//! What the tests of the Latin games share, above all a counter of solutions that owes nothing to the ladder.

use kit::bits::ones;
use kit::latin::{Notation, Position};
use kit::prelude::*;
use kit::trials::{follow_hints, hint, solve};

pub struct BruteForce<F> {
    size: usize,
    peers: Vec<Vec<usize>>,
    /// Whether the clues that concern a cell can still be met, now that it is filled.
    allows: F,
}

impl<F: Fn(&[u8], usize) -> bool> BruteForce<F> {
    /// No digit repeats in a row, a column or one of `groups`.
    pub fn new(size: usize, groups: &[Vec<usize>], allows: F) -> Self {
        let grouped = |a, b| groups.iter().any(|group| group.contains(&a) && group.contains(&b));
        let sees = |a: usize, b: usize| a / size == b / size || a % size == b % size || grouped(a, b);
        let peers = (0..size * size).map(|a| (0..size * size).filter(|&b| a != b && sees(a, b)).collect()).collect();
        Self { size, peers, allows }
    }

    fn fitting(&self, digits: &mut [u8], cell: usize) -> Vec<u8> {
        let fits = |&digit: &u8| {
            digits[cell] = digit;
            self.peers[cell].iter().all(|&peer| digits[peer] != digit) && (self.allows)(digits, cell)
        };
        let fitting = (1..=self.size as u8).filter(fits).collect();
        digits[cell] = 0;
        fitting
    }

    fn extend(&self, digits: &mut [u8]) -> usize {
        let open: Vec<usize> = (0..digits.len()).filter(|&cell| digits[cell] == 0).collect();
        let choices = open.into_iter().map(|cell| (cell, self.fitting(digits, cell)));
        let Some((cell, fitting)) = choices.min_by_key(|(_, fitting)| fitting.len()) else { return 1 };
        let mut count = 0;
        for digit in fitting {
            if count < 2 {
                digits[cell] = digit;
                count += self.extend(digits);
            }
        }
        digits[cell] = 0;
        count.min(2)
    }

    /// The solutions, up to 2.
    pub fn count(&self, givens: &[u8]) -> usize {
        let fits = |cell: usize| givens[cell] == 0 || self.fitting(&mut givens.to_vec(), cell).contains(&givens[cell]);
        if (0..givens.len()).all(fits) { self.extend(&mut givens.to_vec()) } else { 0 }
    }
}

/// Checks that hints strike only wrong digits, leave no mark of those, and suppose what they strike.
fn check_claims<C: Notation, G: Game<Position = Position<C>>>(mut position: Position<C>) {
    let (grid, mut solved) = (position.entries.grid, position.clone());
    solved.apply(&solve::<G>(&position).unwrap().moves[0]).unwrap();
    let claim = |cell, digit| Claim::new(grid.name(cell), digit);
    while !position.is_solved() {
        let (Hint { text, struck, supposition, moves, .. }, before) = (hint::<G>(&position).unwrap(), position.clone());
        moves.iter().for_each(|step| position.apply(step).unwrap());
        for cell in 0..grid.area() {
            assert!(!struck.contains(&claim(cell, solved.entries.digits[cell].into())), "{text}");
            assert!(ones(position.entries.marks[cell]).all(|digit| !struck.contains(&claim(cell, digit))), "{text}");
        }
        assert!(!struck.is_empty() || position.entries.digits != before.entries.digits, "{text}");
        assert_eq!(supposition.is_empty(), !text.contains("try"), "{text}");
        assert!(supposition.is_empty() || struck == supposition[..1], "{text}");
    }
}

/// Checks a generated board: hints finish it, and resort to trial only at the level of guessing.
pub fn check_board<C: Notation, G: Game<Position = Position<C>>>(position: Position<C>, level: usize) {
    assert_eq!(G::Solver::grade(&position), Some(C::LEVELS[level]), "{}", position.text());
    check_claims::<C, G>(position.clone());
    let tried = follow_hints::<G>(position).iter().any(|text| text.contains("try"));
    assert_eq!(tried, level == C::GUESSING);
}

/// Checks Solve and hints on boards that may have no solution, one or several. Each kind must occur.
pub fn check_verdicts<G: Game>(boards: impl Iterator<Item = G::Position>, count: impl Fn(&G::Position) -> usize) {
    let mut seen = [0; 3];
    for position in boards {
        let (count, solution) = (count(&position), solve::<G>(&position));
        let verdict = solution.map_or(0, |solution| 1 + usize::from(solution.remark.is_some()));
        assert_eq!(verdict, count, "{}", position.text());
        if count > 0 {
            follow_hints::<G>(position);
        }
        seen[count] += 1;
    }
    assert!(seen.iter().all(|&boards| boards >= 5), "{seen:?}");
}
