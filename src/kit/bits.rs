//! Small sets held in the bits of one word.

use engine::Random;

/// Bit `d` stands for the digit `d`, from 1 to 32.
pub type Digits = u64;

/// The digits from 1 to `last`.
#[inline]
pub fn up_to(last: usize) -> Digits {
    (2 << last) - 2
}

#[inline]
pub fn lowest(set: u64) -> usize {
    set.trailing_zeros() as usize
}

/// The highest member, or 0 if there is none.
#[inline]
pub fn highest(set: u64) -> usize {
    (set | 1).ilog2() as usize
}

#[inline]
pub fn count(set: u64) -> usize {
    set.count_ones() as usize
}

/// The members in rising order.
#[inline]
pub fn ones(mut set: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let member = (set != 0).then(|| lowest(set))?;
        set &= set - 1;
        Some(member)
    })
}

/// The same for a set of up to 128.
#[inline]
pub fn wide_ones(mut set: u128) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let member = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(member)
    })
}

/// One member of a set that is not empty.
#[inline]
pub fn pick(set: u64, random: &mut Random) -> usize {
    ones(set).nth(random.below(count(set))).unwrap_or(0)
}
