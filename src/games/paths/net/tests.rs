use kit::trials::{dealt, opened, played};

use super::rules::{Arms, Plan, has, turned};
use super::*;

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
    while !Net::solved(&position) {
        let hint = Net::hint(&position, &Job::default()).unwrap();
        hint.moves.iter().for_each(|notation| Net::apply(&mut position, notation).unwrap());
        texts.push(hint.text);
        assert_eq!(position.locked.iter().filter(|&&locked| locked).count(), texts.len(), "{texts:?}");
    }
    texts
}

#[test]
fn boards_have_one_solution_and_start_unsolved_and_unbroken() {
    for params in ["1x2", "5x1w", "2x2", "3x3w", "5x5", "5x5w", "7x4b0.5", "4x6wb1", "7x7"] {
        for position in dealt::<Net>(params, 25) {
            assert_eq!(solutions(&position), 1, "{params}");
            assert!(
                !Net::solved(&position) && Net::report(&position).errors.is_empty() && !position.tiles.contains(&15)
            );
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
        let solution = Net::solve(&position, &Job::default());
        assert_eq!(solution.map_or(0, |solution| 1 + usize::from(solution.remark.is_some())), count);
        if count > 0 {
            hints(position);
        }
        seen[count] += 1;
    }
    assert!(seen.iter().all(|&boards| boards > 10), "{seen:?}");
}

#[test]
fn a_seed_gives_the_same_tiles_with_any_walls() {
    let deal = |params| generate::generate(Params::parse(params).unwrap(), &mut Random::new("1"), &Job::default());
    let walled = deal("6x6b1").unwrap();
    assert_eq!(walled.matches(['v', 'h']).count(), 25);
    assert_eq!(walled.replace(['v', 'h'], ""), deal("6x6").unwrap());
}

#[test]
fn a_wrong_lock_is_named_first_and_solve_mends_it() {
    let mut position = played::<Net>("2x2:962v4", &["L1,0"]);
    let hint = Net::hint(&position, &Job::default()).unwrap();
    assert!(hint.text.starts_with("r1c2 is locked the wrong way") && hint.moves == ["L1,0"]);
    let solution = Net::solve(&position, &Job::default()).unwrap();
    Net::apply(&mut position, &solution.notation).unwrap();
    assert!(Net::solved(&position) && !position.locked.contains(&false));
}

#[test]
fn errors_name_loose_ends_and_loops() {
    let expected = [
        "r1c3 is locked pointing right, at a wall",
        "r2c3 is locked pointing up, at r1c3, which is locked and does not point back",
        "r1c1, r1c2, r2c1 and r2c2 form a loop",
    ];
    assert_eq!(Net::report(&played::<Net>("3x2:9c1362", &["L2,0;L2,1"])).errors, expected);
    assert!(!Net::solved(&opened::<Net>("2x2:9c36")));
}

#[test]
fn the_text_is_the_one_in_the_rules() {
    let position = played::<Net>("2x2:962v4", &["L0,0"]);
    assert!(NOTATION.contains(&format!("\n\n{}\n", Net::text(&position))));
    assert_eq!(Net::report(&position).cells, "9,6,2,4");
}

#[test]
fn bad_input_is_refused() {
    for params in ["", "1x1", "0x5", "101x2", "5x5b", "5x5b2", "5x5bNaN", "5x5z", "99999999999999999999"] {
        assert!(Params::parse(params).is_err(), "{params}");
    }
    for description in ["", "111", "11111", "v1111", "11g1", "11é1"] {
        assert!(Net::start(&Params::parse("2x2").unwrap(), description).is_err(), "{description}");
    }
    for notation in ["", "A2,0", "A0", "X0,0", "A0,0;;", "L0,0,0", "é"] {
        assert!(Net::apply(&mut opened::<Net>("2x2:1111"), notation).is_err(), "{notation}");
    }
}
