use std::collections::BTreeSet;

use engine::{
    Button, Codec, Game, Input, InputContext, Modifiers, Params as _, Position as _, Request, Solver, View as _,
};
use kit::Deductive;
use kit::trials::{dealt, follow_hints, hint, opened, played, solve, written};
use paint::Point;

use super::Dominosa;
use super::params::{LEVELS, Params};
use super::rules::Position;
use super::view::View;

const SMALL: &str = "2:210020211021";

/// Counts solutions by the rules alone.
fn brute_force(numbers: &[Option<usize>], width: usize, used: &mut BTreeSet<(usize, usize)>) -> usize {
    let Some(cell) = numbers.iter().position(Option::is_some) else { return 1 };
    let mut count = 0;
    for other in [cell + width].into_iter().chain(((cell + 1) % width > 0).then_some(cell + 1)) {
        let (Some(one), Some(&Some(two))) = (numbers[cell], numbers.get(other)) else { continue };
        if used.insert((one.min(two), one.max(two))) {
            let mut rest = numbers.to_vec();
            (rest[cell], rest[other]) = (None, None);
            count += brute_force(&rest, width, used);
            used.remove(&(one.min(two), one.max(two)));
        }
    }
    count
}

fn solutions(position: &Position) -> usize {
    let numbers: Vec<_> = position.clues.numbers.iter().copied().map(Some).collect();
    brute_force(&numbers, position.lattice().grid.width, &mut BTreeSet::new())
}

#[test]
fn boards_have_one_solution_at_their_level_and_hints_finish_them_without_trial() {
    for params in ["1dt", "2db", "3dt", "3dh", "3de", "5dt", "5db", "5dh", "5de"] {
        for position in dealt::<Dominosa>(params, 5) {
            let level = LEVELS.names[Params::parse(params).unwrap().level];
            assert_eq!((solutions(&position), Deductive::grade(&position)), (1, Some(level)));
            assert!(follow_hints::<Dominosa>(position).iter().all(|text| !text.contains("Suppose")));
        }
    }
}

#[test]
fn solve_and_hints_agree_with_brute_force_on_arbitrary_numbers() {
    let mut seen = [0; 3];
    for position in dealt::<Dominosa>("4da", 200) {
        let mut numbers = position.clues.numbers.clone();
        numbers.swap(7, 8);
        let position = opened::<Dominosa>(&format!("4:{}", super::codec::describe(&numbers)));
        let count = solutions(&position).min(2);
        assert_eq!(solve::<Dominosa>(&position).map_or(0, |it| 1 + usize::from(it.remark.is_some())), count);
        if count > 0 && seen[count] < 20 {
            follow_hints::<Dominosa>(position);
        }
        seen[count] += 1;
    }
    assert!(seen.iter().all(|&boards| boards > 5), "{seen:?}");
}

#[test]
fn a_domino_displaces_others_and_a_repeat_is_named() {
    assert_eq!(played::<Dominosa>(SMALL, &["D0,1;E5,6;D1,5"]).marks.iter().flatten().count(), 1);
    let position = played::<Dominosa>(SMALL, &["D0,1;D10,11"]);
    assert_eq!(position.broken_rules(), ["1-2 is laid more than once, at r1c1-r1c2 and r3c3-r3c4"]);
    assert_eq!(hint::<Dominosa>(&position).unwrap().technique, "Mistake");
}

#[test]
fn the_text_is_tathams() {
    let lines = ["+-------+    ", "| 0   0 | 1  ", "+-------+    ", "  1   1 | 0  ", "             "];
    assert_eq!(played::<Dominosa>("1:001110", &["D0,1;E4,5"]).text(), lines.join("\n") + "\n");
}

#[test]
fn drags_lay_dominoes_and_draw_walls_and_a_click_toggles() {
    let settings = base::config::Resources::default().settings(&Dominosa::ABOUT.scope());
    let (position, progress, held) = (opened::<Dominosa>(SMALL), Default::default(), Modifiers::default());
    for (button, (x, y), at, wanted) in [
        (Button::Left, (40, 40), Point::new(136, 40), "D0,1;D2,3"),
        (Button::Right, (56, 40), Point::new(57, 104), "E0,1;E4,5;E8,9"),
        (Button::Left, (40, 52), Point::new(41, 53), "D0,4"),
    ] {
        let mut context = InputContext::new(32, true, &settings, &progress);
        let (mut view, press) = (View::default(), Input::Press { button, at: Point::new(x, y), held, double: false });
        for input in [press, Input::Motion(at), Input::Release { button, at, held }] {
            view.input(&position, &input, &mut context);
        }
        let [Request::Play(moves)] = &context.requests[..] else { panic!("not one step") };
        assert_eq!(written(&position, moves), [wanted]);
    }
}

#[test]
fn bad_input_is_refused() {
    for params in ["", "0", "99", "6dz", "6x6", "6dba"] {
        assert!(Params::parse(params).is_err(), "{params}");
    }
    let refusal = |text| Position::start(&Params::parse("1").unwrap(), text).err().unwrap().to_string();
    assert_eq!(refusal("000110"), "0 appears 4 times, but a set has it 3 times");
    assert!(refusal("0012").starts_with("r2c1 must") && refusal("0[1").starts_with("r1c2 must"));
    assert!(refusal("00111").contains("only 5") && refusal("0011100").contains("more than"));
    for notation in ["", "D1,0", "D3,4", "D0,2", "D11,12", "D0", "D0,1;E0,4", "é"] {
        assert!(opened::<Dominosa>(SMALL).play(notation).is_err(), "{notation}");
    }
}
