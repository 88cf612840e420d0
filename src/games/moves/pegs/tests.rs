use engine::Params as _;
use kit::prelude::*;
use kit::trials::{dealt, hint, opened, played, solve};

use super::Pegs;
use super::backwards::Backwards;
use super::params::Params;
use super::rows::Rows;
use super::rules::Board;
use super::search::{GLANCE, Outcome, search};
use crate::trials::{finish, hand_on, refusal};

const CROSS: &str = "7x7:OOPPPOOOOPPPOOPPPPPPPPPPHPPPPPPPPPPOOPPPOOOOPPPOO";

fn can_win(board: &Board) -> bool {
    let after = |jump| {
        let mut next = board.clone();
        next.apply(&jump).unwrap();
        next
    };
    board.is_solved() || board.jumps().into_iter().any(|jump| can_win(&after(jump)))
}

#[test]
fn hints_and_solve_win_every_kind_of_board() {
    for params in Params::PRESETS.iter().chain(&["4x4random", "4x12random", "7x5cross", "9x7cross"]) {
        for board in dealt::<Pegs>(params, if params.ends_with("cross") { 1 } else { 8 }) {
            assert_eq!(finish::<Pegs>(&board), board.pegs.count() - 1, "{params}");
        }
    }
}

#[test]
fn a_large_board_is_won_from_its_id_and_from_part_of_the_way() {
    for params in ["10x9random", "5x20random", "15x15random", "20x20random"] {
        let boards: Vec<Board> = dealt::<Pegs>(params, 6).into_iter().collect();
        assert!(boards.windows(2).all(|pair| pair[0].holes != pair[1].holes), "{params}");
        for mut board in boards {
            let jumps = solve::<Pegs>(&board).unwrap().moves;
            assert_eq!(jumps.len(), board.pegs.count() - 1, "{params}");
            jumps[..9].iter().for_each(|jump| board.apply(jump).unwrap());
            let reopened = Board::new(board.grid, board.holes, board.pegs);
            assert_eq!(solve::<Pegs>(&reopened).unwrap().moves, jumps[9..]);
            jumps[9..].iter().for_each(|jump| board.apply(jump).unwrap());
            assert!(board.is_solved());
        }
    }
}

#[test]
fn the_rule_for_large_boards_stays_as_it_is() {
    let grid = Grid::square(10);
    let game = Backwards::by_rule(grid, &Rows::of(grid, |_| true));
    assert_eq!(
        Board::new(grid, game.holes, game.pegs).description(),
        "OOOPHPPOOOOPPPPPPPPPPPPPHPHPPOPPPPPPPPPOHPPPHPPPOOPPPPPPHPPOPOPHPPPOOOOPHPPPOOOOOOPPPPOOOOOOPOOOOOOO"
    );
}

#[test]
fn the_search_agrees_with_trying_everything() {
    let (mut random, mut losses) = (Random::new("play"), 0);
    for mut board in dealt::<Pegs>("4x4random", 30) {
        while let jumps @ [_, ..] = &board.jumps()[..] {
            board.apply(&jumps[random.below(jumps.len())]).unwrap();
            let outcome = search(board.grid, &board.holes, &board.pegs, GLANCE, &Job::default()).unwrap();
            assert!(outcome != Outcome::GaveUp && (outcome != Outcome::Lost) == can_win(&board));
            losses += usize::from(outcome == Outcome::Lost);
        }
    }
    assert!(losses > 30);
}

#[test]
fn a_lost_position_says_how_far_to_go_back() {
    let stuck = played::<Pegs>("4x4:HPPHHHHPHHHHHHHH", &["2,0-0,0"]);
    assert_eq!(stuck.broken_rules(), ["2 pegs are left, and none can jump"]);
    assert_eq!(
        solve::<Pegs>(&stuck).unwrap_err().to_string(),
        "this position is lost: no peg can jump. Take back 1 move to reach the last position that can be won"
    );
    let centred = opened::<Pegs>("7x7:OOPPPOOOPPPPPOPPPPPPPPPPHPPPPPPPPPPOPPPPPOOOPPPOO");
    assert!(hint::<Pegs>(&centred).unwrap_err().to_string().ends_with("no solution even from its start"));
    let board = opened::<Pegs>(CROSS);
    assert_eq!(search(board.grid, &board.holes, &board.pegs, 50, &Job::default()), Ok(Outcome::GaveUp));
}

#[test]
fn bad_parameters_ids_and_moves_are_named() {
    for (id, moves, words) in [
        ("3x7:", "", "from 4 to"),
        ("5x5cross:", "", "not both 5"),
        ("9x9octagon:", "", "must be 7x7"),
        ("7x7round:", "", "cannot read"),
        ("4x4:PPH", "", "16 letters, not 3"),
        ("4x4:PPHHHxHHHHHHHHHH", "", "r2c2 is"),
        ("4x4:PHHHHHHHHHHHHHHH", "", "two pegs"),
        (CROSS, "3,1-3,7", "is not a move"),
        (CROSS, "2,2-3,3", "not two cells from r3c3"),
        (CROSS, "3,0-3,2", "r3c4 is not an empty hole"),
        (CROSS, "3,2-3,4", "r4c4 holds no peg to jump over"),
    ] {
        assert!(refusal::<Pegs>(id, moves).contains(words), "{id} {moves}");
    }
}

#[test]
fn drags_clicks_and_keys_jump() {
    let mut hand = hand_on::<Pegs>(CROSS, true);
    assert_eq!(hand.click("r4c4"), "");
    assert_eq!([hand.click("r2c4"), hand.click("r4c4")], ["", "3,1-3,3"]);
    assert_eq!(hand.drag("r3c2", "r3c4"), "1,2-3,2");
    assert_eq!(hand.click("r2c4"), "3,3-3,1");
    let mut hand = hand_on::<Pegs>(CROSS, false);
    assert_eq!([hand.click("r2c4"), hand.click("r4c4")], ["", ""]);
    assert_eq!(hand.keys(&[Key::Up, Key::Down, Key::Right, Key::Enter, Key::Right]), "1,3-3,3");
}
