use std::collections::HashSet;

use kit::prelude::*;
use kit::trials::{dealt, opened, played, solve};

use super::Cube;
use super::rules::Position;
use super::solid::Kind;
use crate::trials::{finish, hand_on, refusal};

fn can_win(start: &Position) -> bool {
    let (mut waiting, mut seen) = (vec![start.clone()], HashSet::new());
    while let Some(position) = waiting.pop() {
        if position.is_solved() {
            return true;
        }
        for direction in Direction::ALL.into_iter().filter(|&way| position.floor.roll(position.cell, way).is_some()) {
            let mut next = position.clone();
            next.apply(&direction).unwrap();
            if seen.insert((next.cell, next.faces, next.paint.clone())) {
                waiting.push(next);
            }
        }
    }
    false
}

#[test]
fn every_roll_rearranges_the_faces() {
    for kind in Kind::ALL {
        assert_eq!(kind.solid().faces.len(), kind.faces());
        for roll in &kind.solid().rolls {
            assert_eq!(roll.iter().collect::<HashSet<_>>().len(), kind.faces());
        }
    }
}

#[test]
fn hints_and_solve_paint_every_face() {
    let sizes = "c4x4 c2x4 c3x3 c12x2 t1x2 t0x3 t3x0 t4x3 o2x2 o1x2 o0x4 o4x0 o5x4 i3x3 i0x5 i5x0 i1x3 i2x2";
    for params in sizes.split(' ') {
        dealt::<Cube>(params, 5).iter().for_each(|position| assert!(finish::<Cube>(position) >= 4));
    }
}

#[test]
fn a_board_is_refused_exactly_if_it_cannot_be_won() {
    let (mut random, mut refused) = (Random::new("paint"), 0);
    for mut position in dealt::<Cube>("t0x3", 60).into_iter().chain(dealt::<Cube>("c2x4", 2)) {
        position.paint.iter_mut().for_each(|paint| *paint = random.below(3) > 0);
        match solve::<Cube>(&position) {
            Ok(_) => assert!(finish::<Cube>(&position) > 0),
            Err(why) => {
                assert!(!can_win(&position) && why.to_string().starts_with("this board has no solution"));
                refused += 1;
            }
        }
    }
    assert!((5..55).contains(&refused));
    let short = solve::<Cube>(&opened::<Cube>("c4x4:F800,15")).unwrap_err().to_string();
    assert!(short.ends_with("6 faces must be painted, and they can reach paint for only 5"));
}

#[test]
fn the_text_names_faces_by_the_rolls_that_land_them() {
    let text = played::<Cube>("c4x3:8E9,7", &["L", "L"]).text();
    assert!(text.contains("Painted faces: bottom R\n") && text.contains("r2  # @.  .  ."), "{text}");
}

#[test]
fn bad_parameters_ids_and_moves_are_named() {
    for (id, moves, words) in [
        ("c1x9:", "", "at least 2"),
        ("t0x0:", "", "more than 4 cells, and the floor has 0"),
        ("o0x3:", "", "4 triangles that point each way"),
        ("i31x2:", "", "from 0 to 30"),
        ("d4x4:", "", "cannot read"),
        ("c4x4:FC00", "", "a comma"),
        ("c4x4:FC0,1", "", "4 hex digits, not 3"),
        ("c4x4:FCG0,1", "", "character 3"),
        ("c4x4:FC00,16", "", "from 0 to 15"),
        ("c4x4:FC00,15", "X", "is not a move"),
        ("c4x4:FC00,15", "R", "cannot roll right from r4c4"),
    ] {
        assert!(refusal::<Cube>(id, moves).contains(words), "{id} {moves}");
    }
}

#[test]
fn clicks_and_keys_roll() {
    let mut hand = hand_on::<Cube>("c4x4:FC00,15", true);
    assert_eq!([hand.click("r4c4"), hand.click("r1c1"), hand.click("r4c1")], ["", "U", "L"]);
    assert_eq!(hand.keys(&[Key::Char('7'), Key::Char('6'), Key::Right, Key::Down]), "R D");
    let mut hand = hand_on::<Cube>("t1x2:1E00,0", true);
    assert_eq!(hand.keys(&[Key::Down, Key::Char('1'), Key::Char('3'), Key::Char('9')]), "L D U");
}
