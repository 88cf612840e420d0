use kit::facts::Logic;
use kit::prelude::*;
use kit::trials::{dealt, follow_hints, hint, opened, played, solve, written};

use super::Pearl;
use super::params::Params;
use super::rules::Position;
use crate::links::trials::drag;
use kit::trials::{keys, moves_made};

const EMPTY: &str = "5x5:y";

/// Counts the loops that go on from a path, from the rules alone. A loop is found from its first cell, both ways round.
fn loops_from(signs: &[char], grid: Grid, path: &mut Vec<usize>) -> usize {
    let suits = |cells: [usize; 5]| {
        let is_straight = |at: usize| cells[at - 1] + cells[at + 1] == 2 * cells[at];
        match signs[cells[2]] {
            'B' => !is_straight(2) && is_straight(1) && is_straight(3),
            'W' => is_straight(2) && !(is_straight(1) && is_straight(3)),
            _ => true,
        }
    };
    if path.last_chunk().is_some_and(|&cells| !suits(cells)) {
        return 0;
    }
    let mut found = 0;
    for next in grid.neighbours(path[path.len() - 1]) {
        if next == path[0] && path.len() > 3 {
            let suits_all = (0..path.len()).all(|at| suits([0, 1, 2, 3, 4].map(|it| path[(at + it) % path.len()])));
            found += usize::from(suits_all && (0..signs.len()).all(|cell| signs[cell] == '+' || path.contains(&cell)));
        } else if next > path[0] && !path.contains(&next) {
            path.push(next);
            found += loops_from(signs, grid, path);
            path.pop();
        }
    }
    found
}

fn brute_force(position: &Position) -> usize {
    let signs: Vec<char> = position.text().chars().filter(|sign| !sign.is_whitespace()).collect();
    (0..signs.len()).map(|first| loops_from(&signs, position.links().grid, &mut vec![first])).sum::<usize>() / 2
}

#[test]
fn boards_have_one_solution_and_need_their_level() {
    for (params, level) in [("5x5de", "Easy"), ("5x6dt", "Tricky"), ("6x5de", "Easy"), ("12x8dt", "Tricky")] {
        for position in dealt::<Pearl>(params, 6) {
            assert_eq!(Deductive::grade(&position), Some(level));
            assert!(position.links().grid.area() > 30 || brute_force(&position) == 1, "{}", position.text());
        }
    }
}

#[test]
fn hints_finish_boards_without_supposing() {
    for position in ["6x6de", "7x5dt", "8x8dt"].into_iter().flat_map(|params| dealt::<Pearl>(params, 4)) {
        assert!(follow_hints::<Pearl>(position).iter().all(|text| !text.contains("Suppose")));
    }
}

#[test]
fn hints_finish_unchecked_boards() {
    for position in dealt::<Pearl>("6x6den", 8).into_iter().chain([opened::<Pearl>(EMPTY)]) {
        follow_hints::<Pearl>(position);
    }
}

#[test]
fn solve_tells_several_solutions_from_none() {
    assert!(solve::<Pearl>(&opened::<Pearl>(EMPTY)).unwrap().remark.unwrap().contains("several"));
    let cornered = opened::<Pearl>("5x5:Wx");
    assert!(solve::<Pearl>(&cornered).is_err() && !cornered.clues.is_finished_at(1, &Job::default()).unwrap());
}

#[test]
fn a_wrong_cross_is_named_first_and_h_draws_over_it() {
    let mut position = played::<Pearl>("5x5:bWgWBbWWhB", &["M1,1,0;M4,2,0"]);
    let hint = hint::<Pearl>(&position).unwrap();
    assert!(hint.text.starts_with("r1c2-r1c3 is wrong"));
    assert_eq!(written(&position, &hint.moves), ["M1,1,0;M4,2,0"]);
    position.play("H").unwrap();
    assert!(position.is_solved());
}

#[test]
fn errors_name_pearls_and_early_loops() {
    let position = played::<Pearl>("5x5:WbBu", &["R9,0,0;R12,1,0;R3,0,1;R6,1,1", "R1,2,0;R5,3,0;R4,4,0"]);
    let expected = [
        "the line turns at the white pearl r1c1",
        "the line runs straight through the black pearl r1c4",
        "the loop through r1c1, r1c2, r2c1 and r2c2 leaves out a pearl or a line",
    ];
    assert_eq!(position.broken_rules(), expected);
}

#[test]
fn drags_draw_erase_and_cross() {
    let position = played::<Pearl>(EMPTY, &["F1,0,4;F4,1,4", "M1,1,2;M4,2,2"]);
    let dragged =
        |comforts, button, names| moves_made::<Pearl>(&position, comforts, &drag::<Pearl>(&position, button, names));
    assert_eq!(dragged(false, Button::Left, "r1c1-r1c2"), ["F1,0,0;F4,1,0"]);
    assert_eq!(dragged(false, Button::Left, "r3c1 r3c5"), ["F1,0,2;F4,1,2"]);
    assert_eq!(dragged(false, Button::Left, "r5c1 r5c2 r4c2"), ["F1,0,4;F4,1,4;F2,1,4;F8,1,3"]);
    assert_eq!(dragged(false, Button::Left, "r1c1 r2c2"), [""; 0]);
    assert_eq!(dragged(true, Button::Left, "r1c1 r2c2"), ["F1,0,0;F4,1,0;F8,1,0;F2,1,1"]);
    assert_eq!(dragged(true, Button::Left, "r1c1 r1c3 r1c1"), [""; 0]);
    assert_eq!(dragged(true, Button::Left, "r1c1 r1c2 r2c2 r2c1 r1c1")[0].split(';').count(), 8);
    assert_eq!(dragged(true, Button::Right, "r1c1 r1c3"), ["M1,0,0;M4,1,0;M1,1,0;M4,2,0"]);
    let typed = |last| moves_made::<Pearl>(&position, true, &keys(&[Key::Down, Key::Enter, Key::Down, last]));
    assert_eq!([typed(Key::Enter), typed(Key::Escape)], [vec!["F8,0,0;F2,0,1"], vec![]]);
}

#[test]
fn bad_input_is_refused() {
    for params in ["", "4x9", "31x5", "5x5dt", "6x6dh", "6x6dtx"] {
        assert!(Params::parse(params).is_err(), "{params}");
    }
    for description in ["x", "z", "xQ"] {
        assert!(Position::start(&Params::parse("5").unwrap(), description).is_err(), "{description}");
    }
    for notation in ["", "F1,0,0", "F2,0,0", "F16,1,1", "F1,5,0", "F1,0,0;F4,1,0;M1,0,0;M4,1,0", "é"] {
        assert!(opened::<Pearl>(EMPTY).play(notation).is_err(), "{notation}");
    }
}

#[test]
fn h_gives_the_person_a_hint_and_not_the_whole_loop() {
    let (settings, progress) = (base::config::Resources::default().settings(&Pearl::ABOUT.scope()), Progress::new());
    for comforts in [false, true] {
        let mut context = InputContext::new(31, comforts, &settings, &progress);
        super::view::View::default().input(&opened::<Pearl>(EMPTY), &keys(&[Key::Char('h')])[0], &mut context);
        assert_eq!(matches!(context.requests[..], [Request::Hint]), comforts);
    }
}
