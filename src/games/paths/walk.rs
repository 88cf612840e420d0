//! Shortest walks in any graph, by which a hint traces its reason.

use std::collections::{HashMap, VecDeque};

/// The steps of a shortest walk between two nodes along `edges`, as indices of those edges.
pub fn walk(edges: &[(usize, usize)], from: usize, to: usize) -> Vec<usize> {
    let mut exits = HashMap::<usize, Vec<(usize, usize)>>::new();
    for (index, &(a, b)) in edges.iter().enumerate() {
        exits.entry(a).or_default().push((index, b));
        exits.entry(b).or_default().push((index, a));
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
