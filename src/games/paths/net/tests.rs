use engine::{Codec, Job, Params as _, Position as _, Random};
use kit::trials::{dealt, hint, opened, played, solve, written};

use super::about::ABOUT;
use super::params::Params;
use super::rules::{Arms, Plan, Position, has, turned};
use super::{Net, generate};

/// Counts solutions from the rules alone, sharing nothing with the solver.
fn brute_force(plan: &Plan, tiles: &mut [Arms], cell: usize) -> usize {
    if cell == tiles.len() {
        return plan.is_solved(tiles).into();
    }
    let mut ways: Vec<Arms> = (0..4).map(|quarters| turned(tiles[cell], quarters)).collect();
    ways.sort_unstable();
    ways.dedup();
    let mut count = 0;
    for arms in ways {
        tiles[cell] = arms;
        let agrees = |(side, &next): (usize, &usize)| next > cell || has(arms, side) == has(tiles[next], side ^ 2);
        if arms & plan.walls[cell] == 0 && plan.next[cell].iter().enumerate().all(agrees) {
            count += brute_force(plan, tiles, cell + 1);
        }
    }
    count
}

fn solutions(position: &Position) -> usize {
    brute_force(&position.plan, &mut position.tiles.clone(), 0)
}

/// Each hint locks one more tile.
fn hints(mut position: Position) -> Vec<String> {
    let mut texts = Vec::new();
    while !position.is_solved() {
        let hint = hint::<Net>(&position).unwrap();
        hint.moves.iter().for_each(|step| position.apply(step).unwrap());
        assert!(!hint.technique.is_empty() && hint.text.mentions()[0].1 == hint.focus[0], "{hint:?}");
        texts.push(hint.text.to_string());
        assert_eq!(position.locked.iter().filter(|&&locked| locked).count(), texts.len(), "{texts:?}");
    }
    texts
}

#[test]
fn boards_have_one_solution_and_start_unsolved_and_unbroken() {
    for params in ["1x2", "5x1w", "2x2", "3x3w", "5x5", "5x5w", "7x4b0.5", "4x6wb1", "7x7"] {
        for position in dealt::<Net>(params, 25) {
            assert_eq!(solutions(&position), 1, "{params}");
            assert!(!position.is_solved() && position.broken_rules().is_empty() && !position.tiles.contains(&15));
        }
    }
}

#[test]
fn hints_finish_generated_boards_without_trial() {
    for position in ["5x5", "7x7w", "9x9b0.3", "13x11w"].into_iter().flat_map(|params| dealt::<Net>(params, 4)) {
        for text in hints(position) {
            assert!(text.contains("must") && !text.contains("in the end") && !text.contains("guesses"), "{text}");
        }
    }
}

#[test]
fn solve_and_hints_agree_with_brute_force_on_arbitrary_tiles() {
    let (mut random, mut seen) = (Random::new("arbitrary"), [0; 3]);
    for mut position in ["4x4wa", "2x4wa", "5x5a"].into_iter().flat_map(|params| dealt::<Net>(params, 150)) {
        if random.below(2) == 0 {
            position.tiles[random.below(8)] = random.below(16) as Arms;
        }
        let count = solutions(&position).min(2);
        let solution = solve::<Net>(&position);
        assert_eq!(solution.map_or(0, |solution| 1 + usize::from(solution.remark.is_some())), count);
        if count > 0 {
            hints(position);
        }
        seen[count] += 1;
    }
    assert!(seen.iter().all(|&boards| boards > 10), "{seen:?}");
}

#[test]
fn a_hint_strikes_the_other_ways_and_supposes_the_first() {
    let mut supposed = 0;
    for mut position in dealt::<Net>("7x7wa", 60) {
        while !position.is_solved() {
            let hint = hint::<Net>(&position).unwrap();
            hint.moves.iter().for_each(|step| position.apply(step).unwrap());
            let cell = hint.moves[0].parts[0].0;
            let others = [1, 2, 3].map(|quarters| turned(position.tiles[cell], quarters).to_string());
            assert_eq!(hint.struck.is_empty(), ["Search", "Free choice"].contains(&hint.technique), "{hint:?}");
            for claim in &hint.struck {
                assert!(claim.target == hint.focus[0] && others.contains(&claim.value), "{hint:?}");
                assert_ne!(claim.value, position.tiles[cell].to_string());
            }
            if hint.technique == "Supposition" {
                assert_eq!(hint.supposition[0], hint.struck[0]);
                assert!(hint.supposition[1..].iter().all(|claim| claim.target != hint.focus[0]), "{hint:?}");
                supposed += usize::from(hint.supposition.len() > 1);
            }
        }
    }
    assert!(supposed > 0);
}

#[test]
fn a_seed_gives_the_same_tiles_with_any_walls() {
    let deal = |params| generate::generate(&mut Params::parse(params).unwrap(), &mut Random::new("1"), &Job::default());
    let walled = deal("6x6b1").unwrap();
    assert_eq!(walled.matches(['v', 'h']).count(), 25);
    assert_eq!(walled.replace(['v', 'h'], ""), deal("6x6").unwrap());
}

#[test]
fn a_wrong_lock_is_named_first_and_solve_mends_it() {
    let mut position = played::<Net>("2x2:962v4", &["L1,0"]);
    let hint = hint::<Net>(&position).unwrap();
    assert!(hint.text.starts_with("r1c2 is locked the wrong way") && written(&position, &hint.moves) == ["L1,0"]);
    let solution = solve::<Net>(&position).unwrap();
    position.apply(&solution.moves[0]).unwrap();
    assert!(position.is_solved() && !position.locked.contains(&false));
}

#[test]
fn errors_name_loose_ends_and_loops() {
    let expected = [
        "r1c3 is locked pointing right, at a wall",
        "r2c3 is locked pointing up, at r1c3, which is locked and does not point back",
        "r1c1, r1c2, r2c1 and r2c2 form a loop",
    ];
    assert_eq!(played::<Net>("3x2:9c1362", &["L2,0;L2,1"]).broken_rules(), expected);
    assert!(!opened::<Net>("2x2:9c36").is_solved());
}

#[test]
fn the_text_is_the_one_in_the_rules() {
    let position = played::<Net>("2x2:962v4", &["L0,0"]);
    assert!(ABOUT.notation.contains(&format!("\n\n{}\n", position.text())));
    assert_eq!(position.cells(), "9,6,2,4");
}

#[test]
fn bad_input_is_refused() {
    for params in ["", "1x1", "0x5", "101x2", "5x5b", "5x5b2", "5x5bNaN", "5x5z", "99999999999999999999"] {
        assert!(Params::parse(params).is_err(), "{params}");
    }
    for description in ["", "111", "11111", "v1111", "11g1", "11é1"] {
        assert!(Position::start(&Params::parse("2x2").unwrap(), description).is_err(), "{description}");
    }
    for notation in ["", "A2,0", "A0", "X0,0", "A0,0;;", "L0,0,0", "é"] {
        assert!(opened::<Net>("2x2:1111").play(notation).is_err(), "{notation}");
    }
}
