use kit::prelude::*;
use kit::trials::{dealt, follow_hints, hint, opened, played, solve};

use super::Flood;
use super::params::Params;
use super::rules::{Board, Move};
use super::search::Patches;
use crate::trials::{key, moves_made, press};
use kit::beam::Outcome;

const BOARD: &str = "4x3:001201121332,3";

fn can_flood(board: &Board, moves: usize) -> bool {
    let leads_on = |colour: u8| {
        let mut next = board.clone();
        next.apply(&Move::Fill(colour)).is_ok() && can_flood(&next, moves - 1)
    };
    board.is_covered() || moves > 0 && (0..board.colours as u8).any(leads_on)
}

#[test]
fn the_search_agrees_with_brute_force() {
    for board in dealt::<Flood>("4x4c4m0", 20) {
        let fewest = (1..).find(|&moves| can_flood(&board, moves)).unwrap();
        assert_eq!(solve::<Flood>(&board).unwrap().moves.len(), fewest);
        let outcome = Patches::new(board.grid, &board.cells).route(fewest - 1, usize::MAX, &Job::default());
        assert_eq!(outcome.unwrap(), Outcome::Impossible);
    }
}

#[test]
fn hints_finish_within_the_limit() {
    for params in ["2x1c3m0", "1x30c10m0", "12x12c6m0", "9x14c3m0", "7x7c10m0"] {
        dealt::<Flood>(params, 3).into_iter().for_each(|board| _ = follow_hints::<Flood>(board));
    }
    let text = hint::<Flood>(&opened::<Flood>(BOARD)).unwrap().text;
    assert!(
        text.ends_with("4 cells, the last of that colour. It begins a route of 3 moves, and you have 3 left."),
        "{text}"
    );
}

#[test]
fn a_lost_position_says_how_far_to_undo() {
    let refusal = |moves: &[&str]| hint::<Flood>(&played::<Flood>(BOARD, moves)).err().unwrap().to_string();
    assert!(refusal(&["M1", "M0"]).contains("lost: no route floods the board in 1 more move. Take back 1 move "));
    assert!(refusal(&["M1", "M0", "S1"]).contains("Take back 2 moves "));
    assert!(refusal(&["M2", "M1", "M2", "M3"]).contains("lost: the limit is used up. Take back 4 moves "));
    let late = played::<Flood>(BOARD, &["M2", "M1", "M2", "M3"]);
    assert!(late.is_covered() && late.is_lost() && !late.is_solved());
    assert_eq!(late.broken_rules(), ["the limit of 3 moves has been passed by 1"]);
}

#[test]
fn a_search_that_gives_up_does_not_call_the_position_lost() {
    let board = &dealt::<Flood>("16x16c6m0", 1)[0];
    let outcome = Patches::new(board.grid, &board.cells).route(board.limit - 3, 100, &Job::default());
    assert_eq!(outcome.unwrap(), Outcome::GaveUp);
}

#[test]
fn space_follows_tathams_route_until_the_player_strays() {
    let (board, space) = (played::<Flood>(BOARD, &["S1,3,2"]), key(Key::Char(' ')));
    assert_eq!(moves_made::<Flood>(board.clone(), &vec![space.clone(); 4]), ["M1", "M3", "M2"]);
    assert_eq!(moves_made::<Flood>(board, &[press(Button::Left, 3, 0), space]), ["M2"]);
}

#[test]
fn clicks_and_keys_choose_another_colour() {
    let keys = [Key::Enter, Key::Right, Key::Right, Key::Enter].map(key);
    let inputs = [&keys[..], &[press(Button::Right, 3, 0), press(Button::Left, 1, 2)]].concat();
    assert_eq!(moves_made::<Flood>(opened::<Flood>(BOARD), &inputs), ["M1", "M3"]);
}

#[test]
fn bad_input_is_refused() {
    for params in ["", "1x1", "101x2", "5x5c2", "5x5c11", "5x5m101", "5x5c6m5x"] {
        assert!(Params::parse(params).is_err(), "{params}");
    }
    for description in ["", "01", "01,", "0,1", "012,1", "0é,1", "01,1x", "01,99999999999999999999"] {
        assert!(Board::start(&Params::parse("2x1").unwrap(), description).is_err(), "{description}");
    }
    for notation in ["", "M", "M0", "M4", "M11", "é", "S", "S1,", "S1,9"] {
        assert!(opened::<Flood>(BOARD).play(notation).is_err(), "{notation}");
    }
}
