//! Items sorted into numbered lists, in two allocations.

use std::ops::Index;

#[derive(Default)]
pub struct Lists {
    starts: Vec<usize>,
    items: Vec<usize>,
}

impl Lists {
    /// `pairs` gives each item after its list's number. A list keeps their order.
    pub fn new(count: usize, pairs: impl DoubleEndedIterator<Item = (usize, usize)> + Clone) -> Self {
        let mut starts = vec![0; count + 1];
        pairs.clone().for_each(|(list, _)| starts[list] += 1);
        (0..count).for_each(|list| starts[list + 1] += starts[list]);
        let mut items = vec![0; starts[count]];
        pairs.rev().for_each(|(list, item)| {
            starts[list] -= 1;
            items[starts[list]] = item;
        });
        Self { starts, items }
    }
}

impl Index<usize> for Lists {
    type Output = [usize];

    #[inline]
    fn index(&self, list: usize) -> &[usize] {
        &self.items[self.starts[list]..self.starts[list + 1]]
    }
}
