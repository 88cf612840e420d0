//! The parity of an order, which in many puzzles no move can change.

/// Whether it takes an odd number of exchanges to sort them. No two may be equal.
pub fn is_odd<T: Ord>(items: &[T]) -> bool {
    let inversions = |at: usize| items[..at].iter().filter(|&earlier| *earlier > items[at]).count();
    (0..items.len()).map(inversions).sum::<usize>() % 2 == 1
}
