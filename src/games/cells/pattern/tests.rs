use std::collections::HashMap;

use engine::{Claim, Codec, Params as _, Position as _, TargetId};
use kit::Grid;
use kit::phrases::joined;
use kit::trials::{dealt, follow_hints, hint, opened, played, solve, written};

use super::params::Params;
use super::rules::Position;
use super::{Pattern, codec};

const BOARD: &str = "3x2:2//1/1.1/1";

/// The ID of the picture whose cells are the bits of a number, worked out apart from the game's own code.
fn id_of(bits: u32, width: usize, height: usize) -> String {
    let sign = |x: usize, y: usize| if bits >> (y * width + x) & 1 == 1 { '#' } else { ' ' };
    let columns = (0..width).map(|x| (0..height).map(|y| sign(x, y)).collect::<String>());
    let rows = (0..height).map(|y| (0..width).map(|x| sign(x, y)).collect::<String>());
    let clues = columns.chain(rows).map(|line| joined(line.split_whitespace().map(str::len), "."));
    format!("{width}x{height}:{}", joined(clues, "/"))
}

#[test]
fn solve_hints_and_new_boards_agree_with_a_count_of_every_picture() {
    let mut counts = HashMap::<String, usize>::new();
    (0..1 << 12).for_each(|bits| *counts.entry(id_of(bits, 4, 3)).or_default() += 1);
    let mut several = 0;
    for id in (0..1 << 12).step_by(7).map(|bits| id_of(bits, 4, 3)) {
        let solution = solve::<Pattern>(&opened::<Pattern>(&id)).unwrap();
        assert_eq!(solution.remark.is_some(), counts[&id] > 1, "{id}");
        assert!(played::<Pattern>(&id, &[&written(&opened::<Pattern>(&id), &solution.moves)[0]]).is_solved(), "{id}");
        follow_hints::<Pattern>(opened::<Pattern>(&id));
        several += usize::from(counts[&id] > 1);
    }
    assert!(several > 20);
    for position in dealt::<Pattern>("4x3", 100) {
        assert_eq!(counts[&format!("4x3:{}", codec::description(&position.clues.runs))], 1);
    }
    assert!(solve::<Pattern>(&opened::<Pattern>("2x2:2/2/1/1")).unwrap_err().to_string().contains("no solution"));
}

#[test]
fn single_lines_finish_every_new_board() {
    for position in
        ["1x1", "1x6", "2x2", "30x3", "10x10", "15x15"].into_iter().flat_map(|params| dealt::<Pattern>(params, 3))
    {
        assert!(follow_hints::<Pattern>(position).iter().all(|text| text.contains(" must be ")));
    }
}

#[test]
fn a_board_beyond_single_lines_is_hinted_by_trial() {
    let hints = follow_hints::<Pattern>(opened::<Pattern>("4x4:1/2/1/2/2/1.1/1/1"));
    assert!(hints.iter().any(|text| text.contains("trying it forces")), "{hints:?}");
}

#[test]
fn a_trial_lists_its_guess_and_then_what_its_words_say_is_forced() {
    let mut position = opened::<Pattern>("4x4:1/2/1/2/2/1.1/1/1");
    let trial = loop {
        let hint = hint::<Pattern>(&position).unwrap();
        if hint.technique == "Supposition" {
            break hint;
        }
        hint.moves.iter().for_each(|step| position.apply(step).unwrap());
    };
    let word = |claim: &Claim| if claim.value == "#" { "filled" } else { "blank" };
    let [guess, forced, ..] = &trial.supposition[..] else { panic!("{trial:?}") };
    let words =
        format!("{} cannot be {}: trying it forces {} {}", guess.target, word(guess), forced.target, word(forced));
    assert!(trial.text.starts_with(&words), "{trial:?}");
    assert!(matches!(trial.support.last(), Some(TargetId::Numbered(..))));
}

#[test]
fn hints_give_mistakes_first_and_then_the_plainest_reason() {
    let hint = |id, moves| hint::<Pattern>(&played::<Pattern>(id, moves)).unwrap();
    assert_eq!(written(&opened::<Pattern>(BOARD), &hint(BOARD, &["F2,1,1,1"]).moves), ["U2,1,1,1"]);
    assert_eq!(hint(BOARD, &[]).text, "r1c2 and r2c2 must be blank: column 2 has no runs at all.");
    let expected = "r1c2 to r1c4 must be filled: \
                    the run of 4 in row 1 fits only between r1c1 and r1c5, and covers them wherever it lies.";
    assert_eq!(hint("5x2:1/1/1/1/1/4/1", &[]).text, expected);
}

#[test]
fn errors_name_the_line_and_every_cell_must_be_decided() {
    let errors = played::<Pattern>(BOARD, &["F1,0,1,1"]).broken_rules();
    let expected =
        ["column 2 cannot meet its empty clue with r1c2 as drawn", "row 1 cannot meet its runs 1 1 with r1c2 as drawn"];
    assert_eq!(errors, expected);
    assert!(!played::<Pattern>(BOARD, &["F0,0,1,2", "F2,0,1,1"]).is_solved());
    assert!(played::<Pattern>(BOARD, &["E0,0,3,2", "F0,0,1,2", "F2,0,1,1"]).is_solved());
}

#[test]
fn givens_stay_and_decide_the_solution() {
    let position = played::<Pattern>("2x2:1/1/1/1,Bc", &["E0,0,2,1"]);
    assert_eq!(position.cells(), ".,#,?,?");
    let solution = solve::<Pattern>(&position).unwrap();
    assert_eq!((written(&position, &solution.moves), solution.remark), (vec!["S0110".to_owned()], None));
    assert!(position.clone().play("S1001").is_err());
}

#[test]
fn the_text_has_tathams_layout() {
    let expected = "     2     1 \n   +--+--+--+\n1 1|##|..|  |\n   +--+--+--+\n  1|  |  |  |\n   +--+--+--+\n";
    assert_eq!(played::<Pattern>(BOARD, &["F0,0,1,1", "E1,0,1,1"]).text(), expected);
}

#[test]
fn bad_input_is_refused() {
    for params in ["", "0x3", "101", "5x5x"] {
        assert!(Params::parse(params).is_err(), "{params}");
    }
    for description in
        ["", "////", "0///", "3///", "1.1///", "1.///", "99999999999999999999///", "///,", "///,f", "///,é"]
    {
        assert!(
            Position::start(&Params { grid: Grid::square(2), drawn: false }, description).is_err(),
            "{description}"
        );
    }
    for notation in ["", "F0,0", "F0,0,0,1", "F2,0,2,1", "F1,1,99999999999999999999,1", "X0,0,1,1", "S10110", "S101102"]
    {
        assert!(opened::<Pattern>(BOARD).play(notation).is_err(), "{notation}");
    }
}
