use base::config::Resources;
use engine::View as _;
use kit::prelude::*;
use kit::trials::{dealt, hint, opened, played, solve, written};

use super::BlackBox;
use super::deduce::Findings;
use super::optics::Square;
use super::params::Params;
use super::rules::{Move, Position};
use super::solve::Detective;
use super::view::View;

/// Balls at r2c2, r3c4 and r5c2.
const BOARD: &str = "w5h5m3M3:442f41d9701e5680";

#[test]
fn beams_turn_hit_and_come_back() {
    let position = played::<BlackBox>(BOARD, &["F0", "F1", "F4", "F12", "F16", "T2,2", "LB2,2", "LB1,1", "T5,5"]);
    let expected =
        "+ 1 H - - 2 +\n1 x . . . . -\n- . @ . . . 2\n3 . . . . . -\n3 . . . . . -\n- . . . . o -\n+ - - R - - +\n";
    assert_eq!(position.text(), expected);
}

#[test]
fn a_failed_check_shows_a_beam_and_any_layout_that_answers_alike_wins() {
    let failed = played::<BlackBox>(BOARD, &["T1,1", "T2,1", "T3,1", "R"]);
    assert_eq!(failed.broken_rules(), ["the beam from top1 came out at left1, which the marked balls do not explain"]);
    assert!(!failed.can_check() && !failed.is_lost() && opened::<BlackBox>(BOARD).play("R").is_err());
    let params = Params::parse("w3h3m8M9").unwrap();
    let mut position = Position::new(params, Position::new(params, Vec::new()).seen.frame.squares(|_| Square::Ball));
    ["T1,1", "T2,1", "T3,1", "T1,2", "T3,2", "T1,3", "T2,3", "T3,3", "R"]
        .iter()
        .for_each(|it| position.play(it).unwrap());
    assert!(position.is_solved());
    let lost = played::<BlackBox>(BOARD, &["S"]);
    assert!(lost.is_lost() && lost.cells().matches('*').count() == 3 && solve::<BlackBox>(&lost).is_err());
}

#[test]
fn hints_win_without_a_failed_check_and_prove_only_what_is_true() {
    let kinds =
        [("w5h5m3M3", 10), ("w8h8m5M5", 2), ("w8h8m3M6", 2), ("w10h10m4M10", 1), ("w2h6m0M4", 8), ("w4h4m9M15", 4)];
    for (index, mut position) in
        kinds.into_iter().flat_map(|(params, count)| dealt::<BlackBox>(params, count)).enumerate()
    {
        if index % 2 == 1 {
            ["T1,1", "T2,2", "LR2"].iter().for_each(|notation| position.play(notation).unwrap());
        }
        for round in 0.. {
            let hint = hint::<BlackBox>(&position).unwrap();
            assert!(
                round < 200 && hint.text.mentions().iter().any(|(_, name)| hint.focus.contains(name)),
                "{}",
                hint.text
            );
            assert!(!hint.sketch.unwrap().moves.iter().any(|step| matches!(step, Move::Fire(_) | Move::Check)));
            hint.moves.iter().for_each(|step| position.apply(step).unwrap());
            if position.is_solved() {
                break;
            }
        }
        let proven = Findings::new(&position.seen, &Job::default()).unwrap().squares;
        assert!(proven.iter().zip(&*position.secret).all(|(it, real)| it == real || *it == Square::Unknown));
        assert_eq!(position.failed_checks, 0);
    }
}

#[test]
fn nothing_tells_apart_two_boxes_that_have_answered_alike() {
    let told = |mut position: Position| {
        ["F0", "T1,1", "T4,3", "LB2,2"].iter().for_each(|notation| position.play(notation).unwrap());
        let holdings: Vec<_> =
            View::default().targets(&position, 32).iter().map(|it| position.holding(&it.name)).collect();
        let wrong = (Detective::checker(&position, &Job::default()).unwrap().unwrap().mistakes)(&position);
        let texts = (position.text(), position.board(), position.actions(), position.broken_rules());
        (texts, holdings, wrong, hint::<BlackBox>(&position).unwrap())
    };
    let first = opened::<BlackBox>(BOARD);
    let other =
        first.seen.frame.squares(|cell| if [16, 12, 40].contains(&cell) { Square::Ball } else { Square::Empty });
    let (other, first) = (told(Position::new(first.seen.params, other)), told(first));
    assert!(first == other && first.2.contains(&TargetId::Cell(0, 0)));
}

fn dragged(position: &Position, button: Button, names: &[&str]) -> Vec<String> {
    let (settings, progress) = (Resources::default().settings(&BlackBox::ABOUT.scope()), Progress::new());
    let mut context = InputContext::new(32, true, &settings, &progress);
    let (mut view, held) = (View::default(), Modifiers::default());
    let targets = view.targets(position, 32);
    let points: Vec<Point> =
        names.iter().map(|name| targets.iter().find(|it| it.name == *name).unwrap().rect.centre()).collect();
    let (press, release) = (
        Input::Press { button, at: points[0], held, double: false },
        Input::Release { button, at: points[names.len() - 1], held },
    );
    for input in [press].into_iter().chain(points.iter().copied().map(Input::Motion)).chain([release]) {
        view.input(position, &input, &mut context);
    }
    match &context.requests[..] {
        [Request::Play(moves)] => written(position, moves),
        _ => Vec::new(),
    }
}

#[test]
fn a_drag_is_one_step() {
    let position = played::<BlackBox>(BOARD, &["T1,1", "LB2,3"]);
    assert_eq!(dragged(&position, Button::Right, &["r3c1", "r3c4"]), ["LB1,3", "LB3,3", "LB4,3"]);
    assert_eq!(dragged(&position, Button::Right, &["left2"]), ["LR2"]);
    assert_eq!(dragged(&position, Button::Left, &["r1c1", "r2c4"]), ["T1,1", "T4,2"]);
    assert_eq!(dragged(&position, Button::Left, &["r1c1", "r3c2"]), [""; 0]);
    assert_eq!(dragged(&position, Button::Left, &["r1c1"]), ["T1,1"]);
    assert_eq!(dragged(&position, Button::Left, &["top2", "top1", "left1", "left2"]), ["F1", "F0", "F18"]);
}

#[test]
fn bad_input_is_refused() {
    for params in ["w1", "h101", "m6", "w2h2m4M4", "w8h8m5M5x", "8x8", "M99999"] {
        assert!(Params::parse(params).is_err(), "{params}");
    }
    for description in ["", "abc", "xy", "181a9c36", "02a31a73972e41c5", "8e5fc767b963c7bd", "590116cc3ba8965d1309"] {
        assert!(Position::start(&Params::parse("w5h5m3M3").unwrap(), description).is_err(), "{description}");
    }
    for notation in ["", "T0,1", "T6,1", "T1", "LB1,6", "LC0", "LR6", "L", "F20", "F1;F2", "R1"] {
        assert!(opened::<BlackBox>(BOARD).play(notation).is_err(), "{notation}");
    }
}
