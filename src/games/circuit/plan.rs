//! The order in which parts are evaluated: each after those that it reads, and the parts of a loop together.

use std::ops::Range;

use super::part::Part;

pub struct Group {
    /// A stretch of `Plan::order`.
    pub members: Range<usize>,
    pub is_loop: bool,
}

pub struct Plan {
    pub order: Vec<usize>,
    pub groups: Vec<Group>,
    pub group_of: Vec<usize>,
    /// For each part, those whose outputs follow from its own at once.
    pub readers: Vec<Vec<usize>>,
    pub clocked: Vec<usize>,
}

/// A clocked part has none: its outputs come from its memory, so a loop through it is no loop here.
fn sources(part: &Part) -> impl Iterator<Item = usize> {
    let inputs = if part.kind().is_clocked() { &[] } else { part.inputs() };
    inputs.iter().flatten().map(|wire| usize::from(wire.source))
}

impl Plan {
    /// Tarjan's strongly connected components, without recursion.
    pub fn new(parts: &[Part]) -> Self {
        const UNSEEN: usize = usize::MAX;
        let count = parts.len();
        let mut readers = vec![Vec::new(); count];
        for (index, part) in parts.iter().enumerate() {
            sources(part).for_each(|source| readers[source].push(index));
        }
        let (mut order, mut groups, mut group_of) = (Vec::new(), Vec::new(), vec![UNSEEN; count]);
        // Both count places in `open`, which holds the parts that are seen and not yet in a group.
        let (mut depth, mut lowest) = (vec![UNSEEN; count], vec![UNSEEN; count]);
        let (mut open, mut path) = (Vec::new(), Vec::new());
        for root in 0..count {
            path.extend((depth[root] == UNSEEN).then_some(root));
            while let Some(&index) = path.last() {
                if depth[index] == UNSEEN {
                    depth[index] = open.len();
                    open.push(index);
                }
                if let Some(source) = sources(&parts[index]).find(|&source| depth[source] == UNSEEN) {
                    path.push(source);
                    continue;
                }
                path.pop();
                let pending = sources(&parts[index]).filter(|&source| group_of[source] == UNSEEN);
                let reach = pending.map(|source| lowest[source].min(depth[source])).min().unwrap_or(UNSEEN);
                lowest[index] = reach;
                if reach >= depth[index] {
                    let first = order.len();
                    order.extend(open.drain(depth[index]..).rev());
                    order[first..].iter().for_each(|&member| group_of[member] = groups.len());
                    groups.push(Group { members: first..order.len(), is_loop: reach == depth[index] });
                }
            }
        }
        let clocked = (0..count).filter(|&index| parts[index].kind().is_clocked()).collect();
        Self { order, groups, group_of, readers, clocked }
    }

    pub fn has_memory(&self) -> bool {
        !self.clocked.is_empty() || self.groups.iter().any(|group| group.is_loop)
    }
}
