use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use kit::prelude::*;

use super::graph::Graph;
use super::rules::{Shape, Tray};
use super::tiles::Tiles;
use super::{cubes, hexagons, placing, triangles};
use crate::common::Puzzle;

/// `c` for Cubes, `t` or `h`, and then PARAMS.
fn home(kind: &str) -> Tiles {
    fn of<S: Shape>(params: &str) -> Tiles {
        Tray::home(&S::parse(params).unwrap()).tiles
    }
    match kind.split_at(1) {
        ("c", params) => of::<cubes::Params>(params),
        ("t", params) => of::<triangles::Params>(params),
        (_, params) => of::<hexagons::Params>(params),
    }
}

/// The two spaces count as alike.
fn key(tiles: &Tiles) -> Vec<i16> {
    tiles.cells.iter().map(|&tile| tile.max(0)).collect()
}

fn reachable(graph: &Arc<Graph>) -> HashSet<Vec<i16>> {
    let mut queue = vec![Tiles::solved(graph.clone())];
    let mut seen = HashSet::from([key(&queue[0])]);
    while let Some(tiles) = queue.pop() {
        for &slide in &graph.slides[tiles.gap] {
            let mut next = tiles.clone();
            next.make(slide);
            queue.extend(seen.insert(key(&next)).then_some(next));
        }
    }
    seen
}

fn finishes(mut tiles: Tiles, directions: &[usize]) -> bool {
    directions.iter().for_each(|&direction| tiles.make(tiles.graph.slide(tiles.gap, direction).unwrap()));
    tiles.is_solved()
}

#[test]
fn a_position_is_refused_exactly_when_no_moves_reach_it() {
    let mut random = Random::new("invariants");
    for kind in "c4x1 c2x2 c3x2 c1x2x3 c2x2x2 t2 t3 h3x1 h3x1c h1x2 h2x2 h1x2c h2x2c h1x3c".split(' ') {
        let graph = home(kind).graph;
        let (reachable, mut verdicts) = (reachable(&graph), HashSet::new());
        for round in 0..600 {
            let mut tiles = Tiles::random(graph.clone(), &mut random);
            assert!(reachable.contains(&key(&tiles)), "{kind} {:?}", tiles.cells);
            for _ in 0..=round % 3 {
                let [first, second] = [(); 2].map(|()| tiles.bound_for(random.below(graph.tiles())));
                tiles.cells.swap(first, second);
            }
            let is_reachable = reachable.contains(&key(&tiles));
            assert_eq!(tiles.obstacle().is_none(), is_reachable, "{kind} {:?}", tiles.cells);
            verdicts.insert(is_reachable);
        }
        assert!(verdicts.contains(&true), "{kind}");
    }
}

#[test]
fn hexagons_with_two_inner_cells_reach_just_the_even_orders() {
    let graph = home("h3x2c").graph;
    assert_eq!(reachable(&graph).len(), graph.gaps.len() * 40_320 / 2);
}

#[test]
fn every_solvable_position_is_dealt_about_as_often() {
    let mut random = Random::new("uniform");
    for kind in ["c2x2", "t2", "h1x2", "h2x2c", "h1x3c", "c3x2"] {
        let (graph, mut counts) = (home(kind).graph, HashMap::new());
        let positions = reachable(&graph).len();
        (0..100 * positions)
            .for_each(|_| *counts.entry(key(&Tiles::random(graph.clone(), &mut random))).or_insert(0) += 1);
        assert!(counts.len() == positions && counts.values().all(|count| (60..145).contains(count)), "{kind}");
    }
}

#[test]
fn home_is_the_originals_and_never_solved() {
    assert_eq!(home("c3x3").cells, [1, 4, 8, 2, 5, 7, 3, 6, 0]);
    assert_eq!(home("c3x1x3").cells, home("c3x3").cells);
    assert_eq!(home("t3").cells, [0, 4, -1, 7, 1, 3, 2, 6, 5]);
    assert_eq!(home("h3x2c").cells, [-1, 0, 1, 2, 3, 4, 5, 6, 7, 8]);
}

#[test]
fn tile_by_tile_finishes_every_shape() {
    let mut random = Random::new("shapes");
    let kinds = "c5x1 c2x2 c2x6 c7x2 c6x5 c1x3x4 c2x2x2 c2x2x5 c4x3x3 t2 t3 t4 t7 h4x1 h1x2 h1x4 h4x2 h4x4 \
                 h1x2c h2x2c h1x3c h1x5c h2x3c h5x2c h4x4c";
    for kind in kinds.split(' ') {
        for tiles in [Tiles::random(home(kind).graph, &mut random), home(kind)] {
            assert_eq!(tiles.obstacle(), None, "{kind}");
            assert!(finishes(tiles.clone(), &placing::all(tiles, &Job::default()).unwrap()), "{kind}");
        }
    }
}

#[test]
fn a_tile_is_fetched_from_across_the_largest_board() {
    let mut tiles = Tiles::solved(home("h12x12c").graph);
    tiles.cells.swap(7, 380);
    tiles.cells.swap(100, 101);
    placing::next(&tiles, &Job::default()).unwrap().0.into_iter().for_each(|slide| tiles.make(slide));
    assert!((0..=7).all(|cell| tiles.is_home(cell)));
}

#[test]
fn solve_is_short_and_hints_finish_in_stages() {
    let (job, mut random) = (Job::default(), Random::new("short"));
    let mut tray = Tray::scrambled(&cubes::Params::parse("4x4").unwrap(), &mut random, &job).unwrap();
    let solution = tray.solution(&job).unwrap();
    assert!(solution.len() <= 66 && finishes(tray.tiles.clone(), &solution), "{}", solution.len());
    let mut stages = Vec::new();
    while !tray.is_solved() {
        let hint = Planned::hint(&tray, &job).unwrap();
        hint.moves.iter().for_each(|step| tray.apply(step).unwrap());
        stages.push(hint.technique);
    }
    stages.dedup();
    assert_eq!(stages, ["Row by row", "Last rows"]);
}

#[test]
fn both_spaces_are_spoken_as_the_gap() {
    let tray = Tray::home(&hexagons::Params::parse("3x3c").unwrap());
    assert_eq!(tray.tiles.cells[..3], [-1, 0, 1]);
    assert_eq!([0, 1, 2].map(|cell| tray.spoken(&tray.tiles.name(cell)).unwrap()), ["gap", "gap", "1"]);
}
