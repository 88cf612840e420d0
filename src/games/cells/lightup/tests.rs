use kit::Grid;
use kit::trials::{dealt, follow_hints, opened, played};

use super::rules::{Clues, Entry, Plan};
use super::*;

/// Counts solutions up to 2 from the rules alone, sharing nothing with the solver: some lamp must light the first
/// dark cell.
fn brute_force(mut position: Position) -> usize {
    let Some(dark) = position.plan().whites().find(|&cell| position.light(cell) == 0) else {
        return position.is_solved().into();
    };
    let mut count = 0;
    for cell in position.plan().seen_from(dark).chain([dark]) {
        let is_free = position.entries()[cell] == Entry::Empty && position.light(cell) == 0;
        if is_free && count < 2 && LightUp::report(&position).errors.is_empty() {
            let mut tried = position.clone();
            tried.toggle(cell, Entry::Lamp);
            count += brute_force(tried);
            position.toggle(cell, Entry::Mark);
        }
    }
    count.min(2)
}

#[test]
fn boards_have_one_solution_their_symmetry_and_their_level() {
    for text in ["2x2b20s0d0", "3x3b100s4d0", "2x7b20s1d1", "5x6b30s3d1", "7x7b20s4d0", "7x7b20s4d1", "6x6b20s2d2"] {
        let params = Params::parse(text).unwrap();
        for position in dealt::<LightUp>(text, 12) {
            let walls = &position.plan().walls;
            let is_mirrored = |cell| params.symmetry.images(params.grid, cell).iter().all(|&c| walls[c] == walls[cell]);
            assert!((0..walls.len()).all(is_mirrored) && !position.is_solved());
            assert_eq!(LightUp::grade(&position), LEVELS.names[params.level]);
            assert_eq!(brute_force(position), 1, "{text}");
        }
    }
}

#[test]
fn hints_finish_generated_boards_and_need_trial_only_on_hard_ones() {
    for params in ["7x7d0", "10x10d1", "7x7d2", "10x10d2"] {
        for position in dealt::<LightUp>(params, 5) {
            let tried = follow_hints::<LightUp>(position).iter().any(|t| t.contains("trying") || t.contains("guesses"));
            assert_eq!(tried, params.ends_with('2'));
        }
    }
}

#[test]
fn solve_and_hints_agree_with_brute_force_on_arbitrary_clues() {
    let (mut random, mut seen) = (Random::new("arbitrary"), [0; 3]);
    for dealt in dealt::<LightUp>("5x5b25s0d1", 250) {
        let (plan, mut numbers) =
            (Plan::new(dealt.plan().grid, dealt.plan().walls.clone()), dealt.clues.numbers.clone());
        for wall in (0..4).map(|_| random.below(25)).collect::<Vec<_>>().into_iter().filter(|&cell| plan.walls[cell]) {
            numbers[wall] = Some(random.below(8) as u8).filter(|&number| number < 5);
        }
        let position = Position::new(Clues { plan, numbers });
        let count = brute_force(position.clone());
        let solution = LightUp::solve(&position, &Job::default());
        assert_eq!(solution.map_or(0, |solution| 1 + usize::from(solution.remark.is_some())), count);
        if count > 0 {
            follow_hints::<LightUp>(position);
        }
        seen[count] += 1;
    }
    assert!(seen.iter().all(|&boards| boards > 10), "{seen:?}");
}

#[test]
fn wrong_lamps_and_marks_are_named_first_and_solve_mends_them() {
    let mut position = played::<LightUp>("3x2:a2bBa", &["I0,0;L0,1"]);
    let hint = LightUp::hint(&position, &Job::default()).unwrap();
    assert!(hint.text.starts_with("r1c1 and r2c1 are wrong") && hint.moves == ["I0,0", "L0,1"], "{hint:?}");
    let solution = LightUp::solve(&position, &Job::default()).unwrap();
    LightUp::apply(&mut position, &solution.notation).unwrap();
    assert!(position.is_solved());
}

#[test]
fn errors_name_lamps_and_numbers() {
    let expected = [
        "the lamps at r2c1 and r2c2 light each other",
        "the 0 at r1c2 has 1 lamp, at r2c2",
        "the 2 at r1c4 has too few cells left for its lamps",
    ];
    assert_eq!(LightUp::report(&played::<LightUp>("4x2:a0a2d", &["L0,1;L1,1"])).errors, expected);
}

#[test]
fn the_text_is_the_one_in_the_rules() {
    let position = played::<LightUp>("3x2:a1d", &["L0,0;I1,1"]);
    assert!(NOTATION.contains(&format!("\n\n{}\n", LightUp::text(&position))));
    assert_eq!(LightUp::report(&position).cells, "L,1,_,.,x,_");
}

#[test]
fn bad_input_is_refused() {
    for params in ["", "1x5", "101x2", "5x5b4", "5x5b", "5x5s5", "5x6s4", "2x2s3", "5x5d3", "99999999999999999999"] {
        assert!(Params::parse(params).is_err(), "{params}");
    }
    for description in ["", "c", "e", "5c", "cé"] {
        assert!(codec::start(Grid::square(2), description).is_err(), "{description}");
    }
    for notation in ["", "L0,0", "I0,0", "L2,0", "L1", "X1,0", "L1,0;;", "é"] {
        assert!(LightUp::apply(&mut opened::<LightUp>("2x2:Bc"), notation).is_err(), "{notation}");
    }
}
