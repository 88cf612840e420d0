//! Shortest walks in any graph, by which a hint traces its reason.

use std::collections::{HashMap, VecDeque};

/// The labels of the edges along a shortest walk between two nodes.
pub fn walk<T: Copy>(edges: impl IntoIterator<Item = (T, (usize, usize))>, from: usize, to: usize) -> Vec<T> {
    let mut exits = HashMap::<usize, Vec<(T, usize)>>::new();
    for (edge, (a, b)) in edges {
        exits.entry(a).or_default().push((edge, b));
        exits.entry(b).or_default().push((edge, a));
    }
    let (mut towards_goal, mut queue) = (HashMap::new(), VecDeque::from([to]));
    while let Some(node) = queue.pop_front() {
        for (edge, next) in exits.remove(&node).unwrap_or_default() {
            if next != to {
                towards_goal.entry(next).or_insert((edge, node));
                queue.push_back(next);
            }
        }
    }
    let steps = std::iter::successors(towards_goal.get(&from), |(_, node)| towards_goal.get(node));
    steps.map(|&(edge, _)| edge).collect()
}
