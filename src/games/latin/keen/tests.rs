use engine::{Codec, Job, Params as _, Position as _, Random};
use kit::Search;
use kit::latin::Position;
use kit::trials::{dealt, opened, played, solve, written};

use super::Keen;
use super::params::Params;
use super::rules::Cages;
use crate::cage::Operation;
use crate::trials::{BruteForce, check_board, check_verdicts};

/// Two upright dominoes over a level one, and the last column.
const BOARD: &str = "3:_4a3b,s1d3a6m6";

fn solutions(position: &Position<Cages>) -> usize {
    let allows = |digits: &[u8], cell: usize| {
        let cage = position.clues.all.iter().find(|cage| cage.cells.contains(&cell)).unwrap();
        let held = || cage.cells.iter().map(|&cell| u64::from(digits[cell]));
        let (low, high) = (held().min().unwrap(), held().max().unwrap());
        low == 0
            || match cage.operation {
                Operation::Sum => held().sum::<u64>() == cage.target,
                Operation::Product => held().product::<u64>() == cage.target,
                Operation::Difference => low + cage.target == high,
                Operation::Quotient => low * cage.target == high,
            }
    };
    BruteForce::new(position.entries.size(), &[], allows).count(&position.entries.givens)
}

#[test]
fn boards_have_one_solution_and_need_their_level() {
    for text in ["3de", "3dn", "3dnm", "4de", "4dn", "4dh", "4dx", "4du", "5dem", "5dn", "5dhm", "5dx", "5du", "6dh"] {
        let params = Params::parse(text).unwrap();
        for position in dealt::<Keen>(text, 5) {
            assert_eq!(solutions(&position), 1, "{text}");
            for cage in &position.clues.all {
                assert!((2..=6).contains(&cage.cells.len()));
                assert!(!params.products_only || cage.operation == Operation::Product);
            }
            check_board::<_, Keen>(position, params.level);
        }
    }
}

#[test]
fn solve_and_hints_agree_with_brute_force_on_arbitrary_clues() {
    let mut random = Random::new("arbitrary");
    let altered = |position: Position<Cages>| {
        let (solution, mut all) = (position.answer(&Job::default()).unwrap().filling, position.clues.all.clone());
        for cage in &mut all {
            let sum: u64 = cage.cells.iter().map(|&cell| u64::from(solution[cell])).sum();
            (cage.operation, cage.target) = (Operation::Sum, sum + u64::from(random.below(20) == 0));
        }
        Position::new(Cages { shape: position.clues.shape.clone(), all }, position.entries)
    };
    check_verdicts::<Keen>(dealt::<Keen>("4dn", 100).into_iter().map(altered), solutions);
}

#[test]
fn one_cage_may_cover_the_board_or_one_cell() {
    let whole = solve::<Keen>(&opened::<Keen>("9:y5s,a405")).unwrap();
    assert!(whole.remark.unwrap().contains("several"));
    let single = opened::<Keen>("3:_13,a1a2a3m2m3m1a3a1a2");
    assert_eq!(written(&single, &solve::<Keen>(&single).unwrap().moves), ["S123231312"]);
}

#[test]
fn errors_name_the_cage_and_its_cells() {
    let expected = [
        "the 1− cage at r1c1 has 3−1 in r1c1 and r2c1, which makes 2",
        "the 6× cage at r3c1 has 1×2 in r3c1 and r3c2, which makes 2",
    ];
    let position = played::<Keen>(BOARD, &["R0,0,1", "R0,1,3", "R0,2,2", "R1,2,1"]);
    assert_eq!(position.broken_rules(), expected);
}

#[test]
fn the_text_names_each_cages_cells() {
    let expected = ". . .\n. 3 .\n. . .\n\n\
                    difference 1: r1c1 r2c1\nquotient 3: r1c2 r2c2\nsum 6: r1c3 r2c3 r3c3\nproduct 6: r3c1 r3c2\n";
    assert_eq!(played::<Keen>(BOARD, &["R1,1,3"]).text(), expected);
}

#[test]
fn bad_input_is_refused() {
    for params in ["", "2", "10", "6db", "6mdn"] {
        assert!(Params::parse(params).is_err(), "{params}");
    }
    for description in ["", "l", "l,", "l,a", "l,s1", "l,x18", "l,a18a1", "l,m99999999999999999999999"] {
        assert!(Position::<Cages>::start(&Params::parse("3").unwrap(), description).is_err(), "{description}");
    }
}
