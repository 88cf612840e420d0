use engine::{Codec, Params as _, Position as _, Random};
use kit::latin::Position;
use kit::trials::{dealt, hint, opened, played, written};

use super::Towers;
use super::params::Params;
use super::rules::Skyline;
use crate::trials::{BruteForce, check_board, check_verdicts};

const BOARD: &str = "3:3//1////////2/,d3d";

fn solutions(position: &Position<Skyline>) -> usize {
    let (size, counts) = (position.entries.size(), position.clues.counts);
    let allows = |digits: &[u8], cell: usize| {
        let (row, column) = (cell / size, cell % size);
        (0..4).all(|side| {
            let wanted = counts[side * size + if side < 2 { column } else { row }];
            let along = |step: usize| if side % 2 == 0 { step } else { size - 1 - step };
            let height = |step| digits[if side < 2 { along(step) * size + column } else { row * size + along(step) }];
            let known = (0..size).take_while(|&step| height(step) != 0).count();
            let seen = (0..known).filter(|&step| (0..step).all(|nearer| height(nearer) < height(step))).count();
            wanted == 0 || (seen..=seen + size - known).contains(&wanted.into())
        })
    };
    BruteForce::new(size, &[], allows).count(&position.entries.givens)
}

#[test]
fn boards_have_one_solution_and_need_their_level() {
    for params in ["3de", "3dh", "4de", "4dh", "4dx", "4du", "5de", "5dh", "5dx", "5du"] {
        for position in dealt::<Towers>(params, 6) {
            assert_eq!(solutions(&position), 1, "{params}");
            check_board::<_, Towers>(position, Params::parse(params).unwrap().level);
        }
    }
}

#[test]
fn easy_boards_keep_every_clue_and_small_ones_have_no_givens() {
    for position in ["5de", "7de"].into_iter().flat_map(|params| dealt::<Towers>(params, 5)) {
        let size = position.entries.size();
        assert_eq!(position.clues.given().count(), 4 * size);
        assert!(size > 5 || position.entries.givens.iter().all(|&given| given == 0));
    }
}

#[test]
fn solve_and_hints_agree_with_brute_force_on_arbitrary_clues() {
    let mut random = Random::new("arbitrary");
    let altered = |position: Position<Skyline>| {
        let mut skyline = Skyline::clone(&position.clues);
        (0..2).for_each(|_| skyline.counts[random.below(16)] = random.below(7).saturating_sub(2) as u8);
        Position::new(skyline, position.entries)
    };
    check_verdicts::<Towers>(dealt::<Towers>("4dh", 150).into_iter().map(altered), solutions);
}

#[test]
fn errors_name_the_rule_and_its_cells() {
    let expected = [
        "3 is repeated in row 2: r2c1 and r2c2",
        "the 3 above column 1 sees 2 towers, at r1c1 and r2c1",
        "the 1 above column 3 already sees 1 tower, at r1c3, with the 3 still to come",
    ];
    assert_eq!(played::<Towers>(BOARD, &["R0,0,1", "R0,1,3", "R2,0,2"]).broken_rules(), expected);
}

#[test]
fn a_wrong_digit_is_put_right_first_and_then_marks_that_lack_the_right_one() {
    let told = |moves| {
        let position = played::<Towers>(BOARD, moves);
        let hint = hint::<Towers>(&position).unwrap();
        (hint.technique, written(&position, &hint.moves).join(" "))
    };
    assert_eq!(told(&["P0,0,2", "R2,0,1"]), ("Mistake", "R2,0,0".to_owned()));
    assert_eq!(told(&["P0,0,2"]), ("Mistake", "P0,0,1 P0,0,3".to_owned()));
}

#[test]
fn greying_a_clue_out_touches_its_target() {
    assert_eq!(played::<Towers>(BOARD, &["D2,-1"]).touched(&opened::<Towers>(BOARD)), ["top3"]);
}

#[test]
fn the_text_is_tathams() {
    let expected = "   3   1\n\n           \n     3    2\n           \n\n        \n";
    assert_eq!(opened::<Towers>(BOARD).text(), expected);
}

#[test]
fn bad_input_is_refused() {
    for params in ["", "2", "10", "5dn", "5de!"] {
        assert!(Params::parse(params).is_err(), "{params}");
    }
    for description in ["", "////////////", "4///////////", "0///////////", "///////////,", "///////////,4h"] {
        assert!(Position::<Skyline>::start(&Params::parse("3").unwrap(), description).is_err(), "{description}");
    }
    for notation in ["", "D1,-1", "D0,0", "R1,1,2", "R3,0,1", "R0,0,4", "S123", "S123312231"] {
        assert!(opened::<Towers>(BOARD).play(notation).is_err(), "{notation}");
    }
}
