use engine::{Codec, InputContext, Params as _, Position as _, Progress, Random, Request, Solver, View as _};
use kit::Deductive;
use kit::trials::{dealt, follow_hints, hint, opened, played, solve, written};
use paint::{Button, Input, Key, Keystroke, Modifiers, Point};

use super::Loopy;
use super::about::ABOUT;
use super::params::{LEVELS, Params};
use super::rules::Position;
use super::view::View;

/// The numbers of every loop on a 4x4 board, from the rules alone: a loop is the border of a set of cells that hangs
/// together, as does what lies outside it, and that nowhere touches itself at a corner.
fn every_loop() -> Vec<[u8; 16]> {
    let is_one_piece = |set: u64| {
        let grown = |&piece: &u64| Some((piece | piece << 1 | piece >> 1 | piece << 8 | piece >> 8) & set);
        set != 0 && std::iter::successors(Some(set & set.wrapping_neg()), grown).nth(36) == Some(set)
    };
    let place = |cell: usize| 9 + cell / 4 * 8 + cell % 4;
    let insides = (0..1u64 << 16).map(|cells| (0..16).map(|cell| (cells >> cell & 1) << place(cell)).sum::<u64>());
    let numbers = |inside: u64| {
        let differs = |a: usize, b: usize| ((inside >> a ^ inside >> b) & 1) as u8;
        std::array::from_fn(|cell| {
            [1, 8]
                .map(|step| (place(cell), step))
                .map(|(at, step)| differs(at, at + step) + differs(at, at - step))
                .iter()
                .sum()
        })
    };
    insides.filter(|&inside| is_one_piece(inside) && is_one_piece(!inside & 0x3f3f_3f3f_3f3f)).map(numbers).collect()
}

fn numbers(position: &Position) -> Vec<Option<u8>> {
    position.graph().faces().map(|face| position.number(face)).collect()
}

fn solutions(loops: &[[u8; 16]], clues: &[Option<u8>]) -> usize {
    let fits = |numbers: &&[u8; 16]| clues.iter().zip(*numbers).all(|(clue, n)| clue.is_none_or(|clue| clue == *n));
    loops.iter().filter(fits).take(2).count()
}

#[test]
fn boards_have_one_solution_and_need_their_level() {
    let loops = every_loop();
    assert_eq!(loops.len(), 9349);
    for (letter, name) in LEVELS.letters.chars().zip(LEVELS.names) {
        for position in dealt::<Loopy>(&format!("4x4d{letter}"), 25) {
            assert_eq!((solutions(&loops, &numbers(&position)), Deductive::grade(&position)), (1, Some(*name)));
        }
    }
}

#[test]
fn hints_finish_generated_boards_without_trial() {
    for position in ["3x9de", "7x7dn", "6x5dt", "7x7dh"].into_iter().flat_map(|params| dealt::<Loopy>(params, 3)) {
        for text in follow_hints::<Loopy>(position) {
            assert!(text.contains("must") && !text.contains("fails") && !text.contains(" ."), "{text}");
        }
    }
}

#[test]
fn solve_and_hints_agree_with_brute_force_on_arbitrary_clues() {
    let (loops, mut random, mut seen) = (every_loop(), Random::new("arbitrary"), [0; 3]);
    for position in dealt::<Loopy>("4x4dh", 150) {
        let mut clues = numbers(&position);
        for _ in 0..2 {
            clues[random.below(16)] = Some(random.below(12) as u8).filter(|&number| number <= 4);
        }
        let count = solutions(&loops, &clues);
        let description: String = clues.iter().map(|clue| clue.map_or('a', |n| char::from(b'0' + n))).collect();
        let position = opened::<Loopy>(&format!("4x4t0:{description}"));
        let solution = solve::<Loopy>(&position);
        assert_eq!(solution.map_or(0, |solution| 1 + usize::from(solution.remark.is_some())), count, "{description}");
        if count > 0 {
            follow_hints::<Loopy>(position);
        }
        seen[count] += 1;
    }
    assert!(seen.iter().all(|&boards| boards > 10), "{seen:?}");
}

#[test]
fn a_supposition_lists_the_wrong_mark_and_then_what_it_forces() {
    let mut supposed = 0;
    for position in dealt::<Loopy>("5x5dh", 10) {
        let mut clues = numbers(&position);
        clues.iter_mut().filter(|clue| clue.is_some()).step_by(6).for_each(|clue| *clue = None);
        let description: String = clues.iter().map(|clue| clue.map_or('a', |n| char::from(b'0' + n))).collect();
        let mut position = opened::<Loopy>(&format!("5x5t0:{description}"));
        while !position.is_solved() {
            let hint = hint::<Loopy>(&position).unwrap();
            if let ("Supposition", [first, forced @ ..]) = (hint.technique, &hint.supposition[..]) {
                assert!(first.target == hint.focus[0] && (first.value == "x") == hint.text.contains("A cross there"));
                let lines: Vec<_> = forced.iter().filter(|it| it.value != "x").map(|it| it.target.clone()).collect();
                assert!(hint.support.starts_with(&lines) && hint.support.len() <= lines.len() + 1, "{hint:?}");
                supposed += usize::from(!lines.is_empty());
            }
            hint.moves.iter().for_each(|step| position.apply(step).unwrap());
        }
    }
    assert!(supposed > 0);
}

#[test]
fn a_wrong_mark_is_named_first() {
    let position = played::<Loopy>("3x3t0:0a32c1a", &["0y1n"]);
    let hint = hint::<Loopy>(&position).unwrap();
    assert!(hint.text.starts_with("h1-1 is wrong"));
    assert_eq!(written(&position, &hint.moves), ["0u"]);
}

#[test]
fn errors_name_numbers_dots_and_early_loops() {
    let position = played::<Loopy>("5x3t0:0c3j", &["0y1y2y3y10n13y14n15n7y8y9y19y"]);
    let expected = [
        "the 0 at r1c1 has 4 lines, on h1-1, v1-2, h2-1 and v1-1",
        "the 3 at r1c5 cannot get enough lines with v1-6 and h2-5 crossed",
        "the line h1-5 has no way on from p1-6",
        "h1-1, v1-1, v1-2 and h2-1 close a loop too soon",
    ];
    assert_eq!(position.broken_rules(), expected);
    assert_eq!(played::<Loopy>("3x3t0:i", &["0y1y4y"]).broken_rules().len(), 1);
}

#[test]
fn only_a_single_loop_wins() {
    let solved = |notation| played::<Loopy>("3x3t0:i", &[notation]).is_solved();
    assert_eq!(["0u", "0y1y2y3y", "0y1y2y3y7y", "0y1y2y3y5y7y8y9y"].map(solved), [false, true, false, false]);
}

#[test]
fn the_text_is_tathams() {
    let text = played::<Loopy>("5x3t0:0a32c1af", &["1y18y28y36y37n"]).text();
    let rows = ["", " 0|  3 2", "", "|    1", "", "          |", " -       x"];
    assert_eq!(text, rows.map(|row| format!("{row:11}\n")).concat());
}

fn moves_for(inputs: impl IntoIterator<Item = Input>) -> Vec<String> {
    let (mut position, mut view) = (opened::<Loopy>("5x3t0:o"), View::default());
    let settings = base::config::Resources::default().settings(&ABOUT.scope());
    let mut made = Vec::new();
    for input in inputs {
        let progress = Progress::new();
        let mut context = InputContext::new(32, false, &settings, &progress);
        view.input(&position, &input, &mut context);
        if let Some(Request::Play(moves)) = context.requests.pop() {
            position.apply(&moves[0]).unwrap();
            made.extend(written(&position, &moves));
        }
    }
    made
}

#[test]
fn a_click_takes_the_nearest_edge_within_half_a_cell() {
    let (left, right) = (Button::Left, Button::Right);
    let clicks = [(left, 32, 16), (right, 64, 48), (left, 32, 32), (left, 64, 64), (left, 48, 48), (right, 0, 60)];
    let press =
        |(button, x, y)| Input::Press { button, at: Point::new(x, y), held: Modifiers::default(), double: false };
    assert_eq!(moves_for(clicks.map(press)), ["0y", "6n", "0u", "6u", "18n"]);
}

#[test]
fn the_keyboard_draws_as_it_moves_and_crosses_in_place() {
    let keys = [(Key::Up, true, false), (Key::Right, true, false), (Key::Right, false, true), (Key::Down, true, false)];
    let stroke =
        |(key, shift, ctrl)| Input::Key(Keystroke { key, held: Modifiers { shift, ctrl, ..Modifiers::default() } });
    assert_eq!(moves_for(keys.map(stroke)), ["0y", "4n", "1y"]);
}

#[test]
fn bad_input_is_refused() {
    for params in ["", "2x5", "5x", "101x3", "5x5t", "5x5t99", "5x5t0dz", "5x5!", "99999999999999999999"] {
        assert!(Params::parse(params).is_err(), "{params}");
    }
    for notation in ["", "S", "0", "y", "24y", "0y1", "0x", "0y;1y", "-1y", "é"] {
        assert!(opened::<Loopy>("3x3t0:i").play(notation).is_err(), "{notation}");
    }
}
