//! Giving each of some items a value of its own, and finding items that use up their values between them.
//!
//! The cells of a house and their digits are one such problem; the rows and the columns open to a digit are another.

use crate::bits::{count, lowest, ones};

/// Items count from 0 and digits from 1, on a side of up to 32.
pub const SLOTS: usize = 33;

pub struct Matching {
    /// The item that has each value.
    pub owners: [usize; SLOTS],
    taken: u64,
}

impl Matching {
    /// `options` holds each item's values; `choose` picks one of a set. Nothing if some item must go without.
    pub fn find(
        options: &[u64],
        items: impl IntoIterator<Item = usize>,
        mut choose: impl FnMut(u64) -> usize,
    ) -> Option<Self> {
        let mut matching = Self { owners: [0; SLOTS], taken: 0 };
        items.into_iter().all(|item| matching.seat(item, options, &mut 0, &mut choose)).then_some(matching)
    }

    /// Gives the item a free value, or one whose owner can be seated elsewhere.
    fn seat(&mut self, item: usize, options: &[u64], tried: &mut u64, choose: &mut impl FnMut(u64) -> usize) -> bool {
        while options[item] & !*tried != 0 {
            let free = options[item] & !self.taken;
            let value = choose(if free != 0 { free } else { options[item] & !*tried });
            *tried |= 1 << value;
            if free != 0 || self.seat(self.owners[value], options, tried, choose) {
                self.owners[value] = item;
                self.taken |= 1 << value;
                return true;
            }
        }
        false
    }
}

/// As many items as values, which must go to each other.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Locked {
    pub items: u64,
    pub values: u64,
    /// The values have no other items; otherwise the items have no other values.
    pub hidden: bool,
}

impl Locked {
    /// The values that an item loses.
    #[inline]
    pub fn denies(self, item: usize) -> u64 {
        match (self.hidden, self.items >> item & 1 == 1) {
            (true, true) => !self.values,
            (false, false) => self.values,
            _ => 0,
        }
    }
}

pub struct Unmatched;

/// The smallest locked set that denies some item a value. Items without options are out of play.
///
/// In any one matching, let an item *reach* the owners of its options. All that an item reaches is a locked set,
/// and so is all that reaches it, so sets of any size are found without trying combinations.
pub fn smallest_locked(options: &[u64]) -> Result<Option<Locked>, Unmatched> {
    let items = options.iter().enumerate().fold(0, |items, (item, &values)| items | u64::from(values != 0) << item);
    if count(items) < 4 {
        return Ok(None);
    }
    let Matching { owners, taken } = Matching::find(options, ones(items), lowest).ok_or(Unmatched)?;
    let mut reach = [0u64; SLOTS];
    for item in ones(items) {
        reach[item] = ones(options[item]).fold(0, |reached, value| reached | 1 << owners[value]);
    }
    for via in ones(items) {
        for item in ones(items) {
            reach[item] |= reach[via] * (reach[item] >> via & 1);
        }
    }
    if ones(items).all(|item| reach[item] == items) {
        return Ok(None);
    }
    let locked = |items: u64, hidden| {
        let values = ones(taken).fold(0, |values, value| values | (items >> owners[value] & 1) << value);
        Locked { items, values, hidden }
    };
    let reaching = |item: usize| ones(items).fold(0, |set, other| set | (reach[other] >> item & 1) << other);
    let sets = ones(items).flat_map(|item| [locked(reach[item], false), locked(reaching(item), true)]);
    let useful = sets.filter(|set| ones(items).any(|item| options[item] & set.denies(item) != 0));
    Ok(useful.min_by_key(|set| (count(set.items), set.hidden)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_smaller_of_the_two_views_of_a_set_is_given() {
        let naked = smallest_locked(&[0b00011, 0b00011, 0b11111, 0b11111, 0b11110]).ok().flatten();
        assert_eq!(naked, Some(Locked { items: 0b00011, values: 0b00011, hidden: false }));
        let hidden = smallest_locked(&[0b00011, 0b00110, 0b00101, 0b11111, 0b11010]).ok().flatten();
        assert_eq!(hidden, Some(Locked { items: 0b11000, values: 0b11000, hidden: true }));
    }

    #[test]
    fn too_few_values_are_noticed() {
        assert!(smallest_locked(&[0b0011, 0b0011, 0b0011, 0b1111]).is_err());
    }
}
