use engine::{Codec, Params as _, Position as _, Random};
use kit::latin::Position;
use kit::trials::{dealt, follow_hints, opened, played, solve, written};

use super::Unequal;
use super::params::Params;
use super::rules::{Link, Relation, Signs};
use crate::trials::{BruteForce, check_board, check_verdicts};

const BOARD: &str = "3:0,0L,0D,0,3,0,0,0,0,";
const BARRED: &str = "3a:0RD,0RDL,1L,0URD,0UL,0D,0U,0R,0UL,";

fn solutions(position: &Position<Signs>) -> usize {
    let allows = |digits: &[u8], _| {
        position.clues.links.iter().all(|link| {
            let (a, b) = (i32::from(digits[link.first]), i32::from(digits[link.second]));
            let fits = [a > b, a < b, (a - b).abs() == 1, (a - b).abs() != 1];
            a == 0 || b == 0 || fits[link.relation as usize]
        })
    };
    BruteForce::new(position.entries.size(), &[], allows).count(&position.entries.givens)
}

#[test]
fn boards_have_one_solution_and_need_their_level() {
    for params in "3dt 3de 3dx 3ade 4dt 4de 4dk 4dx 4dr 4ade 5de 5dk 5dx 5dr 5adt 5ade 5adk 6adk".split(' ') {
        for position in dealt::<Unequal>(params, 4) {
            assert_eq!(solutions(&position), 1, "{params}");
            assert_eq!(position.clues.links.is_empty(), params.ends_with("dt") && !position.clues.adjacent);
            check_board::<_, Unequal>(position, Params::parse(params).unwrap().level);
        }
    }
}

#[test]
fn solve_and_hints_agree_with_brute_force_on_arbitrary_signs() {
    let mut random = Random::new("arbitrary");
    let altered = |position: Position<Signs>| {
        let mut signs = Signs::clone(&position.clues);
        signs.links.truncate(random.below(3 * signs.links.len() + 1));
        let (first, second) = signs.shape.pairs().nth(random.below(24)).unwrap();
        signs.links.retain(|link| (link.first, link.second) != (first, second));
        signs.links.push(Link { first, second, relation: [Relation::Greater, Relation::Less][random.below(2)] });
        Position::new(signs, position.entries)
    };
    check_verdicts::<Unequal>(dealt::<Unequal>("4dk", 80).into_iter().map(altered), solutions);
}

#[test]
fn a_missing_bar_narrows_a_cell_by_its_neighbours_candidates() {
    let hints = dealt::<Unequal>("6adk", 10).into_iter().flat_map(follow_hints::<Unequal>);
    assert!(hints.filter(|text| text.contains("no bar")).any(|text| text.contains("which can only be")));
}

#[test]
fn errors_name_the_rule_and_its_cells() {
    let errors = |id, moves| played::<Unequal>(id, moves).broken_rules();
    assert_eq!(errors(BOARD, &["R0,0,2", "R1,0,1"]), ["the sign r1c1 < r1c2 is broken, as 2 is not less than 1"]);
    let expected = [
        "the bar between r1c2 and r1c3 is broken, as 3 and 1 do not differ by one",
        "the lack of a bar between r1c3 and r2c3 forbids 1 beside 2",
    ];
    assert_eq!(errors(BARRED, &["R1,0,3", "R2,1,2"]), expected);
}

#[test]
fn the_text_is_tathams() {
    assert_eq!(opened::<Unequal>(BOARD).text(), ".<. .\n    v\n. 3 .\n     \n. . .\n");
    assert_eq!(opened::<Unequal>(BARRED).text(), ".|.|1\n- -  \n.|. .\n-   -\n. .|.\n");
}

#[test]
fn h_makes_the_easy_deductions_but_none_from_a_mistake() {
    assert!(played::<Unequal>(BOARD, &["H"]).is_solved());
    let mistaken = played::<Unequal>(BOARD, &["R0,0,3", "H"]);
    assert_eq!(mistaken.cells(), "3,0,0,0,3,0,0,0,0");
    assert_eq!(mistaken.marks(), "r1c2=12 r1c3=12 r2c1=12 r2c3=12 r3c1=12 r3c2=12 r3c3=123");
}

#[test]
fn large_boards_write_their_digits_from_zero() {
    let position = dealt::<Unequal>("11dt", 1).remove(0);
    let solving = written(&position, &solve::<Unequal>(&position).unwrap().moves).concat();
    let mut first_row: Vec<char> = solving[1..12].chars().collect();
    first_row.sort_unstable();
    assert_eq!(String::from_iter(first_row), "0123456789A");
    let mut solved = position.clone();
    solved.play(&solving).unwrap();
    assert!(solved.is_solved() && solved.text().replace([' ', '\n'], "") == solving[1..]);
    let hints = follow_hints::<Unequal>(position).concat();
    assert!(hints.contains("must be 0") && hints.contains("must be 'A'") && !hints.contains("'B'"));
}

#[test]
fn the_largest_board_is_solved_and_marked_up_to_its_last_digit() {
    let mut position = dealt::<Unequal>("32adt", 1).remove(0);
    position.play("M").unwrap();
    assert!(position.marks().ends_with("=0123456789ABCDEFGHIJKLMNOPQRSTUV"));
    let solving = written(&position, &solve::<Unequal>(&position).unwrap().moves).concat();
    position.play(&solving).unwrap();
    assert!(position.is_solved() && solving.matches('V').count() == 32);
}

#[test]
fn descriptions_may_skip_cells_and_the_last_comma() {
    assert_eq!(opened::<Unequal>("3:a0L,0D,a3,c0").text(), opened::<Unequal>(BOARD).text());
}

#[test]
fn bad_input_is_refused() {
    for params in ["", "2", "33", "5dh", "5dea"] {
        assert!(Params::parse(params).is_err(), "{params}");
    }
    for id in ["3:", "3:g0", "3:i0", "3:h4", "3:h0R", "3:h0X", "3:0R,0L,f0", "3a:0R,g0", "3:h0,,", "3:é"] {
        let (params, description) = id.split_once(':').unwrap();
        assert!(Position::<Signs>::start(&Params::parse(params).unwrap(), description).is_err(), "{id}");
    }
    for notation in ["", "F0,0,2048", "F1,0,8193", "F9,9,1024", "R1,1,2", "R0,0,4", "S123", "H1"] {
        assert!(opened::<Unequal>(BOARD).play(notation).is_err(), "{notation}");
    }
}
