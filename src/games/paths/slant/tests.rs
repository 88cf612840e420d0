use std::sync::Arc;

use engine::{Codec, Job, Params as _, Position as _, Random, Solver};
use kit::phrases::some_of;
use kit::trials::{dealt, follow_hints, hint, opened, played, solve, written};
use kit::{Deductive, Search};

use super::Slant;
use super::ladder::Sheet;
use super::params::{EASY, HARD, Params};
use super::rules::{Clues, Lattice, Position, Slash};

/// Counts solutions up to 2 from the rules alone, sharing nothing with the solver.
fn brute_force(numbers: &[Option<u8>], width: usize, drawn: &mut Vec<(usize, usize)>) -> usize {
    let (cell, stride) = (drawn.len(), width + 1);
    let lines = |point| drawn.iter().filter(|&&(a, b)| a == point || b == point).count() as u8;
    let corner = cell / width * stride + cell % width;
    let full = corner + stride == numbers.len();
    let mut finished = if full { 0..numbers.len() } else { corner.saturating_sub(2)..corner };
    if finished.any(|point| numbers[point].is_some_and(|number| number != lines(point)))
        || (corner..numbers.len()).take(stride + 1).any(|point| numbers[point].is_some_and(|n| n < lines(point)))
    {
        return 0;
    }
    if full {
        return 1;
    }
    let mut count = 0;
    for (from, to) in [(corner, corner + stride + 1), (corner + 1, corner + stride)] {
        let (mut reached, mut next) = (vec![from], 0);
        while let Some(&point) = reached.get(next) {
            let ends = drawn.iter().flat_map(|&(a, b)| [(a, b), (b, a)]).filter(|&(a, _)| a == point);
            let fresh: Vec<usize> = ends.map(|(_, b)| b).filter(|b| !reached.contains(b)).collect();
            reached.extend(fresh);
            next += 1;
        }
        if count < 2 && !reached.contains(&to) {
            drawn.push((from, to));
            count += brute_force(numbers, width, drawn);
            drawn.pop();
        }
    }
    count
}

fn solvable(position: &Position, level: usize) -> bool {
    Sheet::new(position.lattice(), &position.clues.numbers).climb(level).unwrap()
}

#[test]
fn boards_have_one_solution_and_need_their_level() {
    for params in ["2x2de", "2x2dh", "2x7dh", "5x5de", "5x5dh", "7x4dh", "6x6de"] {
        for position in dealt::<Slant>(params, 25) {
            assert_eq!(brute_force(&position.clues.numbers, position.lattice().cells.width, &mut Vec::new()), 1);
            assert!(solvable(&position, HARD));
            assert_eq!(solvable(&position, EASY), params.ends_with('e'), "{params}");
            assert_eq!(Deductive::grade(&position), Some(if params.ends_with('e') { "Easy" } else { "Hard" }));
        }
    }
}

#[test]
fn hints_finish_generated_boards_without_trial() {
    for position in ["5x5dh", "8x8de", "12x10dh"].into_iter().flat_map(|params| dealt::<Slant>(params, 10)) {
        assert!(follow_hints::<Slant>(position).iter().all(|text| !text.contains("fails") && text.contains("must")));
    }
}

#[test]
fn solve_and_hints_agree_with_brute_force_on_arbitrary_clues() {
    let (mut random, mut seen) = (Random::new("arbitrary"), [0; 3]);
    for position in dealt::<Slant>("4x4dh", 300) {
        let mut numbers = position.clues.numbers.clone();
        for _ in 0..2 {
            let point = random.below(numbers.len());
            numbers[point] = Some(random.below(8) as u8).filter(|&number| number < 4);
        }
        let count = brute_force(&numbers, 4, &mut Vec::new()).min(2);
        let description: String = numbers.iter().map(|number| number.map_or('a', |n| char::from(b'0' + n))).collect();
        let position = opened::<Slant>(&format!("4x4:{description}"));
        let solution = solve::<Slant>(&position);
        assert_eq!(solution.map_or(0, |solution| 1 + usize::from(solution.remark.is_some())), count, "{description}");
        if count > 0 {
            follow_hints::<Slant>(position);
        }
        seen[count] += 1;
    }
    assert!(seen.iter().all(|&boards| boards > 10), "{seen:?}");
}

#[test]
fn a_supposition_lists_the_wrong_diagonal_and_then_what_it_forces() {
    let mut supposed = 0;
    for mut position in dealt::<Slant>("6x6dh", 40) {
        let mut numbers = position.clues.numbers.clone();
        numbers.iter_mut().filter(|number| number.is_some()).step_by(6).for_each(|number| *number = None);
        position.clues = Arc::new(Clues { lattice: Lattice::new(position.lattice().cells), numbers });
        while !position.is_solved() {
            let hint = hint::<Slant>(&position).unwrap();
            if let ("Supposition", [first, forced @ ..]) = (hint.technique, &hint.supposition[..]) {
                assert!(
                    hint.focus == [first.target.clone()] && hint.text.contains(&format!("a {} fails", first.value))
                );
                let told = some_of(forced.iter().map(|claim| format!("{} in {}", claim.value, claim.target)));
                assert!(hint.text.contains(&*told), "{hint:?}");
                supposed += usize::from(!forced.is_empty());
            }
            hint.moves.iter().for_each(|step| position.apply(step).unwrap());
        }
    }
    assert!(supposed > 0);
}

#[test]
fn a_wrong_entry_is_named_first() {
    let mut position = dealt::<Slant>("5x5de", 1).remove(0);
    position.cells[7] = position.answer(&Job::default()).unwrap().filling[7].map(Slash::other);
    let hint = hint::<Slant>(&position).unwrap();
    assert!(hint.text.starts_with("r2c3 is wrong"));
    assert_eq!(written(&position, &hint.moves), ["C2,1"]);
}

#[test]
fn errors_name_clues_and_only_the_cells_on_loops() {
    let position = played::<Slant>("5x2:a0o1", &["/0,0;\\1,0;\\0,1;/1,1;/2,0;/4,1"]);
    let expected = [
        "the 0 at p1-2 has 2 lines, from r1c2 and r1c1",
        "the 1 at p3-6 cannot get enough lines with r2c5 turned away",
        "r1c1, r1c2, r2c1 and r2c2 form a loop",
    ];
    assert_eq!(position.broken_rules(), expected);
}

#[test]
fn the_text_is_tathams() {
    assert_eq!(played::<Slant>("2x2:1d0c", &["\\0,0"]).text(), "1-+-+\n|\\| |\n+-+-0\n| | |\n+-+-+\n");
}

#[test]
fn bad_input_is_refused() {
    for params in ["", "1x5", "5x", "101x2", "5x5dz", "5x5!", "99999999999999999999"] {
        assert!(Params::parse(params).is_err(), "{params}");
    }
    for notation in ["", "/2,0", "/0", "/0,0,0", "x0,0", "/0,0;;", "/-1,0", "é"] {
        assert!(opened::<Slant>("2x2:i").play(notation).is_err(), "{notation}");
    }
}
