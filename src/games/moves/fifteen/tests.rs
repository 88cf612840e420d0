use std::collections::HashSet;

use engine::{Codec, Params as _, Position, Random};
use kit::Grid;
use kit::trials::{dealt, follow_hints, hint, opened, played, solve, written};

use super::Fifteen;
use super::params::Params;
use super::plan::plan;
use super::rules::{Move, Tray, UNSOLVABLE};

const BOARD: &str = "4x3:1,2,3,4,5,0,6,7,8,9,10,11";

/// Every position that slides can reach from the solved one.
fn reachable(grid: Grid) -> HashSet<Vec<u16>> {
    let (mut seen, mut open) = (HashSet::new(), vec![Tray::in_order(grid)]);
    while let Some(tray) = open.pop() {
        if seen.insert(tray.tiles.clone()) {
            for cell in grid.neighbours(tray.gap) {
                let mut tiles = tray.tiles.clone();
                tiles.swap(tray.gap, cell);
                open.push(Tray::new(grid, tiles));
            }
        }
    }
    seen
}

#[test]
fn parity_tells_exactly_the_positions_that_slides_can_reach() {
    let mut random = Random::new("parity");
    for (width, height) in [(2, 2), (3, 2), (2, 3), (2, 4)] {
        let grid = Grid { width, height };
        let (reachable, mut tiles) = (reachable(grid), Tray::in_order(grid).tiles);
        for _ in 0..300 {
            random.shuffle(&mut tiles);
            assert_eq!(Tray::new(grid, tiles.clone()).is_solvable(), reachable.contains(&tiles), "{tiles:?}");
        }
        assert!(
            dealt::<Fifteen>(&grid.text(), 300).iter().all(|tray| reachable.contains(&tray.tiles) && !tray.is_solved())
        );
    }
}

#[test]
fn single_steps_finish_every_shape_of_tray() {
    for params in ["2x2", "2x3", "3x2", "3x3", "2x7", "7x2", "4x4", "3x5", "5x3", "6x6"] {
        for mut tray in dealt::<Fifteen>(params, 12) {
            let mut seen = HashSet::new();
            while let Some(plan) = plan(&tray) {
                assert!(seen.insert(tray.tiles.clone()), "{params} goes round in circles");
                tray.apply(&Move::Slide(plan.route[0])).unwrap();
            }
            assert!(tray.is_solved(), "{tray:?}");
        }
    }
}

#[test]
fn hints_finish_and_say_what_they_are_for() {
    for tray in ["2x2", "3x3", "4x4", "2x5", "6x2", "5x4"].into_iter().flat_map(|params| dealt::<Fifteen>(params, 3)) {
        follow_hints::<Fifteen>(tray);
    }
    let tray = opened::<Fifteen>("3x3:4,1,2,0,5,3,7,8,6");
    let hint = hint::<Fifteen>(&tray).unwrap();
    assert_eq!(hint.text, "Slide 4 at r1c1, then 1: the next tile to place is 1, and this takes it home to r1c1.");
    assert_eq!(written(&tray, &hint.moves), ["M0,0", "M1,0"]);
}

#[test]
fn an_impossible_board_opens_and_says_so() {
    let tray = opened::<Fifteen>("3x3:2,1,3,4,5,6,7,8,0");
    assert_eq!(tray.broken_rules(), [UNSOLVABLE]);
    assert!(hint::<Fifteen>(&tray).is_err() && solve::<Fifteen>(&tray).is_err());
}

#[test]
fn a_run_slides_as_one_and_the_text_is_tathams() {
    assert_eq!(played::<Fifteen>(BOARD, &["M3,1", "M3,2"]).text(), " 1  2  3  4\n 5  6  7 11\n 8  9 10   \n");
}

#[test]
fn bad_input_is_refused() {
    for params in ["", "1x5", "4x", "4x101", "4x4d"] {
        assert!(Params::parse(params).is_err(), "{params}");
    }
    for description in ["", "1,2,3", "1,2,3,0,", "1,2,3,4", "1,1,2,0", "1,2,x,0", "1,2,-3,0"] {
        assert!(Tray::start(&Params { grid: Grid::square(2) }, description).is_err(), "{description}");
    }
    for notation in ["", "M1,1", "M0,0", "M4,1", "M1", "M1,0;", "S1"] {
        assert!(opened::<Fifteen>(BOARD).play(notation).is_err(), "{notation}");
    }
}
