use engine::{Claim, Codec, Labelled, Params as _, Position as _, Random, Solver};
use kit::Deductive;
use kit::trials::{dealt, follow_hints, hint, opened, played, solve};

use super::Bridges;
use super::about::ABOUT;
use super::params::{LEVELS, Params};
use super::rules::Position;

/// Counts solutions from the rules alone, sharing nothing with the solver.
fn brute_force(position: &mut Position, span: usize) -> usize {
    if span == position.bridges.len() {
        return position.is_solved().into();
    }
    let (chart, mut count) = (position.chart.clone(), 0);
    for bridges in 0..=if chart.is_crossed(&position.bridges, span) { 0 } else { chart.limits.most } {
        position.bridges[span] = bridges;
        let to_come = |island| chart.spans_of(island).filter(|&later| later > span).count() as i32 * 4;
        if chart.spans[span].ends.iter().all(|&end| (0..=to_come(end)).contains(&position.missing(end))) {
            count += brute_force(position, span + 1);
        }
    }
    position.bridges[span] = 0;
    count
}

#[test]
fn boards_have_one_solution_and_need_their_level() {
    for params in ["3x3d0", "7x7d0", "7x7d1", "7x7d2", "9x6m1d2", "7x7m4d1", "7x7m3Ld2", "8x8i15e90d1", "10x10d2"] {
        for mut position in dealt::<Bridges>(params, 15) {
            assert_eq!(Deductive::grade(&position), Some(LEVELS.names[Params::parse(params).unwrap().level]));
            assert_eq!(brute_force(&mut position, 0), 1, "{params}");
        }
    }
}

#[test]
fn hints_finish_generated_boards_without_guessing() {
    for position in ["7x7d0", "10x10d2", "9x9m4Ld2", "15x15d2"].into_iter().flat_map(|kind| dealt::<Bridges>(kind, 5)) {
        assert!(follow_hints::<Bridges>(position).iter().all(|text| !text.contains("deduction")));
    }
}

#[test]
fn hints_strike_only_counts_that_the_solution_lacks() {
    let mut struck = 0;
    for mut position in dealt::<Bridges>("9x9m3Ld2", 5) {
        let mut claims = Vec::new();
        while !position.is_solved() {
            let hint = hint::<Bridges>(&position).unwrap();
            hint.moves.iter().for_each(|step| position.apply(step).unwrap());
            claims.extend(hint.struck);
        }
        for (span, count) in position.bridges.iter().enumerate() {
            assert!(!claims.contains(&Claim::new(position.chart.span_name(span), count)));
        }
        struck += claims.len();
    }
    assert!(struck > 0);
}

#[test]
fn solve_and_hints_agree_with_brute_force_on_arbitrary_numbers() {
    let (mut random, mut seen) = (Random::new("arbitrary"), [0; 3]);
    for mut position in ["7x7d2", "7x7m3Ld1"].into_iter().flat_map(|params| dealt::<Bridges>(params, 200)) {
        let mut numbers = position.numbers.to_vec();
        for _ in 0..2 {
            position.chart.spans[random.below(position.bridges.len())].ends.iter().for_each(|&end| numbers[end] += 1);
        }
        position.numbers = numbers.into();
        let count = brute_force(&mut position, 0).min(2);
        let solution = solve::<Bridges>(&position);
        assert_eq!(solution.map_or(0, |solution| 1 + usize::from(solution.remark.is_some())), count);
        if count > 0 {
            follow_hints::<Bridges>(position);
        }
        seen[count] += 1;
    }
    assert!(seen.iter().all(|&boards| boards > 5), "{seen:?}");
}

#[test]
fn wrong_locks_and_spans_are_named_first_and_solve_mends_them() {
    let mut position = played::<Bridges>("3x3m2:3a2c1b", &["N0,0,2,0;L0,0,0,2,2;M0,0"]);
    let mut solved = position.clone();
    solved.apply(&solve::<Bridges>(&position).unwrap().moves[0]).unwrap();
    assert!(solved.is_solved());
    for start in ["Unlock r1c1 first", "r1c1-r1c3 and r1c1-r3c1 are wrong", "Add 2 bridges to r1c1-r1c3"] {
        let hint = hint::<Bridges>(&position).unwrap();
        assert!(hint.text.starts_with(start), "{hint:?}");
        hint.moves.iter().for_each(|step| position.apply(step).unwrap());
    }
}

#[test]
fn errors_name_islands_and_spans() {
    let ring = "L0,0,2,0,1;L0,0,0,2,1;L2,0,2,2,1;L0,2,2,2,1";
    for (id, moves, expected) in [
        ("3x3m2L:2a2c2a2", ring, "r1c1-r1c3, r1c1-r3c1, r3c1-r3c3 and r1c3-r3c3 form a loop"),
        ("3x3m2:1a1c2a2", "L0,0,2,0,1", "r1c1 and r1c3 are cut off from the rest"),
        ("3x3m2:1a3c2a2", "L0,0,2,0,2", "the 1 at r1c1 has 2 bridges"),
        ("3x3m2:3a2c2a1", "N0,0,2,0", "the 3 at r1c1 has no room for enough bridges"),
        ("3x3m2:3a2c2a1", "M0,0", "the 3 at r1c1 is locked with 0 bridges"),
        ("3x3m2:a1a1a1a1a", "L1,0,1,2,1;L0,1,2,1,1", "r2c1-r2c3 and r1c2-r3c2 cross"),
    ] {
        let position = played::<Bridges>(id, &[moves]);
        assert_eq!(position.broken_rules()[0], expected);
        assert!(!position.is_solved());
    }
}

#[test]
fn the_text_is_the_one_in_the_rules() {
    let position = played::<Bridges>("3x3m2:3a2c2a1", &["L2,0,0,0,2;L0,0,0,2,1"]);
    let (cells, marks) = (position.cells(), position.marks());
    assert_eq!([position.text(), marks], ["3=2\n|..\n2.1\n", "r1c1-r1c3=2 r1c1-r3c1=1"]);
    assert!(ABOUT.notation.contains(&position.text()) && ABOUT.notation.contains(&cells));
}

#[test]
fn every_count_of_bridges_is_spoken_with_its_noun() {
    for (step, words) in
        [("L0,0,2,0,0", "no bridge"), ("L0,0,2,0,1", "1 bridge"), ("L0,0,2,0,3", "3 bridges"), ("N0,0,2,0", "barred")]
    {
        let position = played::<Bridges>("3x3m4:4a4f", &[step]);
        assert_eq!(position.spoken(&position.chart.span_name(0)).unwrap(), words);
    }
}

#[test]
fn bad_input_is_refused() {
    for params in ["", "2x5", "101x3", "5x5i31", "5x5e101", "5x5m0", "5x5m5", "5x5d3", "99999999999999999999"] {
        assert!(Params::parse(params).is_err(), "{params}");
    }
    for description in ["", "i", "1h", "11g", "1a0f", "1aHf", "1a1g", "1aéf"] {
        assert!(Position::start(&Params::parse("3x3").unwrap(), description).is_err(), "{description}");
    }
    for notation in ["", "M1,0", "M0", "L0,0,2,0,3", "L0,0,2,2,1", "L0,0,0,0,1", "N0,0,3,0", "N0,0,2,0,1", "é"] {
        assert!(opened::<Bridges>("3x3m2:3a2c2a1").play(notation).is_err(), "{notation}");
    }
}
