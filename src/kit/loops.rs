//! Finding the loops of any graph.

use std::collections::BTreeMap;

use super::UnionFind;

/// The edges that lie on a loop, as indices in order, with loops that touch taken together.
pub fn loops(nodes: usize, edges: &[(usize, usize)]) -> Vec<Vec<usize>> {
    // Each edge that a spanning forest has no need of closes a loop with the forest's path between its ends.
    let mut forest = UnionFind::new(nodes);
    let (branches, closing): (Vec<_>, Vec<_>) = edges.iter().copied().partition(|&(a, b)| forest.join(a, b));
    if closing.is_empty() {
        return Vec::new();
    }
    let (parents, depths) = rooted(nodes, &branches);
    // The nodes that loops join act as one, so no stretch of the forest is walked twice.
    let (mut joined, mut tops): (_, Vec<usize>) = (UnionFind::new(nodes), (0..nodes).collect());
    for (a, b) in closing {
        while !joined.together(a, b) {
            let lower = [a, b].map(|end| tops[joined.root(end)]).into_iter().max_by_key(|&top| depths[top]);
            let lower = lower.unwrap_or(a);
            let top = tops[joined.root(parents[lower])];
            joined.join(lower, top);
            tops[joined.root(top)] = top;
        }
    }
    let mut loops = BTreeMap::<usize, Vec<usize>>::new();
    for (index, &(a, b)) in edges.iter().enumerate() {
        if joined.together(a, b) {
            loops.entry(joined.root(a)).or_default().push(index);
        }
    }
    loops.into_values().collect()
}

/// Each node's parent and depth in a forest.
fn rooted(nodes: usize, branches: &[(usize, usize)]) -> (Vec<usize>, Vec<usize>) {
    // Leaves are plucked in turn. The XOR of a leaf's remaining neighbours is its parent.
    let (mut degrees, mut parents) = (vec![0; nodes], vec![0; nodes]);
    for (node, other) in branches.iter().flat_map(|&(a, b)| [(a, b), (b, a)]) {
        degrees[node] += 1;
        parents[node] ^= other;
    }
    let mut plucked = Vec::with_capacity(branches.len());
    for mut node in 0..nodes {
        while degrees[node] == 1 {
            let parent = parents[node];
            degrees[node] = 0;
            degrees[parent] -= 1;
            parents[parent] ^= node;
            plucked.push(node);
            node = parent;
        }
    }
    let mut depths = vec![0; nodes];
    plucked.into_iter().rev().for_each(|node| depths[node] = depths[parents[node]] + 1);
    (parents, depths)
}

#[cfg(test)]
mod tests {
    use engine::Random;

    use super::*;

    #[test]
    fn an_edge_is_on_a_loop_when_the_others_join_its_ends() {
        let mut random = Random::new("loops");
        for _ in 0..500 {
            let edges: Vec<_> = (0..random.below(16)).map(|_| (random.below(12), random.below(12))).collect();
            let is_looped = |&index: &usize| {
                let mut groups = UnionFind::new(12);
                for (_, &(a, b)) in edges.iter().enumerate().filter(|&(other, _)| other != index) {
                    groups.join(a, b);
                }
                groups.together(edges[index].0, edges[index].1)
            };
            let mut found = loops(12, &edges).concat();
            found.sort_unstable();
            assert_eq!(found, (0..edges.len()).filter(is_looped).collect::<Vec<_>>(), "{edges:?}");
        }
    }

    #[test]
    fn loops_with_only_a_path_between_them_stay_apart() {
        assert_eq!(loops(4, &[(0, 1), (1, 0), (1, 2), (2, 3), (3, 2)]), [[0, 1], [3, 4]]);
    }
}
