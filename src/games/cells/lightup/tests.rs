use engine::{Claim, Codec, Erased, Params as _, Position as _, Random, Solver};
use kit::Deductive;
use kit::trials::{dealt, follow_hints, hint, opened, played, solve, written};

use super::LightUp;
use super::about::ABOUT;
use super::params::{LEVELS, Params};
use super::rules::{Clues, Entry, Plan, Position};

/// Counts solutions up to 2 from the rules alone, sharing nothing with the solver: some lamp must light the first
/// dark cell.
fn brute_force(mut position: Position) -> usize {
    let Some(dark) = position.plan().whites().find(|&cell| position.light(cell) == 0) else {
        return position.is_solved().into();
    };
    let mut count = 0;
    for cell in position.plan().seen_from(dark).chain([dark]) {
        let is_free = position.entries()[cell] == Entry::Empty && position.light(cell) == 0;
        if is_free && count < 2 && position.broken_rules().is_empty() {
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
            assert_eq!(Deductive::grade(&position), Some(LEVELS.names[params.level]));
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
        let solution = solve::<LightUp>(&position);
        assert_eq!(solution.map_or(0, |solution| 1 + usize::from(solution.remark.is_some())), count);
        if count > 0 {
            follow_hints::<LightUp>(position);
        }
        seen[count] += 1;
    }
    assert!(seen.iter().all(|&boards| boards > 10), "{seen:?}");
}

#[test]
fn a_supposition_starts_from_the_opposite_of_its_step_and_never_lights_a_lamp_with_another() {
    let mut longest = 0;
    for mut position in dealt::<LightUp>("7x7d2", 5) {
        while !position.is_solved() {
            let (hint, mut tried) = (hint::<LightUp>(&position).unwrap(), position.clone());
            let cell_of =
                |claim: &Claim| (0..49).find(|&cell| position.plan().grid.name(cell) == claim.target).unwrap();
            let entry_of = |claim: &Claim| if claim.value == "L" { Entry::Lamp } else { Entry::Mark };
            let (cell, entry) = hint.moves[0].parts[0];
            assert!(hint.supposition.first().is_none_or(|guess| cell_of(guess) == cell && entry_of(guess) != entry));
            assert_eq!(hint.struck.len(), if entry == Entry::Mark { hint.focus.len() } else { 0 });
            hint.supposition.iter().for_each(|claim| tried.toggle(cell_of(claim), entry_of(claim)));
            assert_eq!(tried.touched(&position).len(), hint.supposition.len());
            assert_eq!(tried.crowded_runs().count(), 0);
            longest = longest.max(hint.supposition.len());
            hint.moves.iter().for_each(|step| position.apply(step).unwrap());
        }
    }
    assert!(longest > 3);
}

#[test]
fn wrong_lamps_and_marks_are_named_first_and_solve_mends_them() {
    let mut position = played::<LightUp>("3x2:a2bBa", &["I0,0;L0,1"]);
    let hint = hint::<LightUp>(&position).unwrap();
    assert!(
        hint.text.starts_with("r1c1 and r2c1 are wrong") && written(&position, &hint.moves) == ["I0,0", "L0,1"],
        "{hint:?}"
    );
    let solution = solve::<LightUp>(&position).unwrap();
    position.play(&written(&position, &solution.moves)[0]).unwrap();
    assert!(position.is_solved());
}

#[test]
fn errors_name_lamps_and_numbers() {
    let expected = [
        "the lamps at r2c1 and r2c2 light each other",
        "the 0 at r1c2 has 1 lamp, at r2c2",
        "the 2 at r1c4 has too few cells left for its lamps",
    ];
    assert_eq!(played::<LightUp>("4x2:a0a2d", &["L0,1;L1,1"]).broken_rules(), expected);
}

#[test]
fn the_text_is_the_one_in_the_rules() {
    let position = played::<LightUp>("3x2:a1d", &["L0,0;I1,1"]);
    assert!(ABOUT.notation.contains(&format!("\n\n{}\n", position.text())));
    assert_eq!(position.cells(), "L,1,_,.,x,_");
}

#[test]
fn bad_input_is_refused() {
    for params in ["", "1x5", "101x2", "5x5b4", "5x5b", "5x5s5", "5x6s4", "2x2s3", "5x5d3", "99999999999999999999"] {
        assert!(Params::parse(params).is_err(), "{params}");
    }
    for description in ["", "c", "e", "5c", "cé"] {
        assert!(Position::start(&Params::parse("2x2").unwrap(), description).is_err(), "{description}");
    }
    for notation in ["", "L0,0", "I0,0", "L2,0", "L1", "X1,0", "L1,0;;", "é"] {
        assert!(opened::<LightUp>("2x2:Bc").play(notation).is_err(), "{notation}");
    }
}

#[test]
fn the_dialog_gives_up_a_symmetry_that_a_new_size_cannot_have() {
    let fields = Erased::<LightUp>::GAME.fields("7x7b20s4d1");
    let chosen: Vec<_> = fields.iter().map(|it| format!("{} {}", it.label, it.choices[it.chosen].0)).collect();
    assert_eq!(chosen, ["Width 7", "Height 7", "Walls 20%", "Symmetry Quarter turn", "Difficulty Tricky"]);
    assert_eq!([&fields[0].choices[0].1, &fields[1].choices[0].1], ["2x7b20s2d1", "7x2b20s2d1"]);
}
