use engine::{
    Button, Codec, Input, InputContext, Labelled, Modifiers, Params as _, Position as _, Random, Request, Solver,
};
use engine::{Game, View as _};
use kit::Deductive;
use kit::trials::{dealt, follow_hints, hint, opened, played, solve, written};
use paint::Point;

use super::Magnets;
use super::codec::describe;
use super::params::Params;
use super::rules::{Clues, Entry, Fill, Position};
use super::view::View;

const SMALL: &str = "3x2:101,20,011,11,LRTLRB";

/// Counts solutions by the rules alone.
fn brute_force(position: &Position) -> usize {
    let blank = position.fills.iter().position(|&fill| fill == Fill::Blank);
    let Some(cell) = blank.filter(|_| position.broken_rules().is_empty()) else { return position.is_solved().into() };
    let count = |fill| {
        let mut next = position.clone();
        next.apply(&Entry::Fill(cell, fill).into()).unwrap();
        brute_force(&next)
    };
    Fill::FINAL.map(count).iter().sum()
}

#[test]
fn boards_have_one_solution_and_need_their_level() {
    for params in ["2x3de", "3x3deS", "5x2dt", "2x5dtS", "5x5dt", "6x5de", "6x5dtS"] {
        for position in dealt::<Magnets>(params, 10) {
            assert_eq!(brute_force(&position), 1);
            assert_eq!(Deductive::grade(&position), Some(if params.contains('e') { "Easy" } else { "Tricky" }));
        }
    }
}

#[test]
fn hints_finish_generated_boards_without_trial() {
    for position in ["6x5de", "7x5dtS", "10x9dtS"].into_iter().flat_map(|params| dealt::<Magnets>(params, 5)) {
        assert!(follow_hints::<Magnets>(position).iter().all(|text| !text.contains("Suppose")));
    }
}

#[test]
fn solve_and_hints_agree_with_brute_force_on_arbitrary_clues() {
    let (mut random, mut seen) = (Random::new("arbitrary"), [0; 3]);
    for position in dealt::<Magnets>("5x3dtS", 150) {
        let mut clues = Clues::clone(&position.clues);
        for _ in 0..2 {
            clues.numbers[random.below(16)] = Some(random.below(8) as u8).filter(|&number| number < 3);
        }
        let position = opened::<Magnets>(&format!("5x3:{}", describe(&clues)));
        let count = brute_force(&position).min(2);
        assert_eq!(solve::<Magnets>(&position).map_or(0, |it| 1 + usize::from(it.remark.is_some())), count);
        if count > 0 {
            follow_hints::<Magnets>(position);
        }
        seen[count] += 1;
    }
    assert!(seen.iter().all(|&boards| boards > 5), "{seen:?}");
}

#[test]
fn errors_are_named_and_a_mistake_is_cleared() {
    let position = played::<Magnets>(SMALL, &["+0,0;-2,0"]);
    assert_eq!(position.broken_rules()[0], "the − poles at r1c2 and r1c3 touch");
    assert_eq!(position.broken_rules()[1], "row 1 has no room for enough + poles for the 2 at left1");
    assert_eq!(written(&position, &hint::<Magnets>(&position).unwrap().moves), [" 2,0"]);
}

#[test]
fn the_text_is_tathams() {
    let text = "+ 1 0 1\n +-----+\n2|+ -| |1\n |-+-+ |\n0|* *| |1\n +-----+\n  0 1 1 -\n";
    assert_eq!(played::<Magnets>(SMALL, &["+0,0;.0,1;?2,0;D1,-1"]).text(), text);
}

#[test]
fn a_drag_lays_poles_in_turn_or_neutral_dominoes() {
    let settings = base::config::Resources::default().settings(&Magnets::ABOUT.scope());
    let (position, progress, held) =
        (opened::<Magnets>("3x2:...,..,...,..,TTTBBB"), Default::default(), Modifiers::default());
    for (button, wanted) in [(Button::Left, "+0,0;-1,0;+2,0"), (Button::Right, ".0,0;.1,0;.2,0")] {
        let mut context = InputContext::new(32, true, &settings, &progress);
        let (mut view, at) = (View::default(), Point::new(116, 52));
        let press = Input::Press { button, at: Point::new(52, 52), held, double: false };
        for input in [press, Input::Motion(at), Input::Motion(Point::new(116, 84)), Input::Release { button, at, held }]
        {
            view.input(&position, &input, &mut context);
        }
        let [Request::Play(moves)] = &context.requests[..] else { panic!("not one step") };
        assert_eq!(written(&position, moves), [wanted]);
    }
}

#[test]
fn bad_input_is_refused() {
    for params in ["", "1x5", "2x2", "4x4dt", "99x3", "6x5dz", "6x5Sde"] {
        assert!(Params::parse(params).is_err(), "{params}");
    }
    let refusal = |text| Position::start(&Params::parse("3x2").unwrap(), text).err().unwrap().to_string();
    assert_eq!(refusal("101,20,011,11,LRLLRB"), "the L at r1c3 has no R for its other half");
    assert_eq!(refusal("101,2,011,11,LRTLRB"), "the description covers only 1 of the board's 2 left clues");
    assert!(refusal("101,20,0é1,11,LRTLRB").contains("bottom") && refusal("101").contains("four lists"));
    for notation in ["", "+3,0", "+0", "D-1,-1", "D0,0", "+2,2", "é"] {
        assert!(opened::<Magnets>("3x3:...,...,...,...,LRTLRBLR*").play(notation).is_err(), "{notation}");
    }
}

#[test]
fn a_struck_clue_is_told_by_name() {
    let position = opened::<Magnets>("3x2:1..,..,...,..,TTTBBB");
    assert_eq!(position.commands(&position.read_move("D0,-1").unwrap()).unwrap(), ["click top1"]);
}
