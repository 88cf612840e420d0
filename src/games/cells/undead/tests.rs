use engine::{
    Button, Codec, Game, Input, InputContext, Key, Keystroke, Labelled, Modifiers, Params as _, Position as _,
};
use engine::{Random, Request, Solver, View as _};
use kit::Deductive;
use kit::trials::{dealt, follow_hints, hint, opened, played, set_to, solve, written};
use paint::Point;

use super::Undead;
use super::codec::describe;
use super::params::Params;
use super::rules::{Position, Step};
use super::view::View;

const SMALL: &str = "3x3:3,2,1,RbLaRc,0,0,3,2,1,2,1,0,1,2,0,0";

/// Counts solutions by the rules alone.
fn brute_force(position: &Position) -> usize {
    let empty = position.empty_cells().next();
    let Some(cell) = empty.filter(|_| position.broken_rules().is_empty()) else { return position.is_solved().into() };
    let count = |kind| {
        let mut next = position.clone();
        next.apply(&Step::Place(cell, kind).into()).unwrap();
        brute_force(&next)
    };
    (0..3).map(count).sum()
}

#[test]
fn boards_have_one_solution_at_their_level_and_hints_finish_them() {
    for size in ["3x3", "4x4", "3x6"] {
        for (code, level) in [("de", "Easy"), ("dn", "Normal"), ("dt", "Tricky")] {
            for position in dealt::<Undead>(&format!("{size}{code}"), 6) {
                assert_eq!((brute_force(&position), Deductive::grade(&position)), (1, Some(level)));
                let hints = follow_hints::<Undead>(position);
                assert!(level != "Easy" || hints.iter().all(|text| !text.contains("Suppose")));
            }
        }
    }
}

#[test]
fn solve_and_hints_agree_with_brute_force_on_arbitrary_clues() {
    let (mut random, mut seen) = (Random::new("arbitrary"), [0; 3]);
    for position in dealt::<Undead>("4x3dt", 300) {
        let mut fields: Vec<String> = describe(&position.clues).split(',').map(str::to_owned).collect();
        let (one, other) = (random.below(3), random.below(3));
        fields.swap(one, other);
        let position = opened::<Undead>(&format!("4x3:{}", fields.join(",")));
        let count = brute_force(&position).min(2);
        assert_eq!(solve::<Undead>(&position).map_or(0, |it| 1 + usize::from(it.remark.is_some())), count);
        if count == 2 {
            follow_hints::<Undead>(position);
        }
        seen[count] += 1;
    }
    assert!(seen.iter().all(|&boards| boards > 0), "{seen:?}");
}

#[test]
fn errors_are_named_and_marks_that_leave_out_the_monster_are_a_mistake() {
    let errors = played::<Undead>(SMALL, &["Z0;Z5"]).broken_rules();
    assert_eq!(errors[0], "the 0 at top2 sees too many monsters");
    assert_eq!(errors.last().unwrap(), &"the board has 2 zombies instead of 1");
    let position = played::<Undead>(SMALL, &["v0;z0;g1;v1"]);
    assert_eq!(written(&position, &hint::<Undead>(&position).unwrap().moves), ["E0"]);
}

#[test]
fn a_given_monster_stays() {
    let id = SMALL.replace("RbL", "RGaL");
    assert!(opened::<Undead>(&id).play("V0").is_err() && opened::<Undead>(&id).play("E0").is_err());
    assert!(played::<Undead>(&id, &["S;G0;V1;G2;V3;G4;Z5"]).is_solved());
    follow_hints::<Undead>(opened::<Undead>(&id));
}

#[test]
fn a_drag_fills_cells_with_a_monster_that_is_chosen_before_or_after() {
    let settings = base::config::Resources::default().settings(&Undead::ABOUT.scope());
    let (position, progress, held) = (opened::<Undead>(SMALL), Default::default(), Modifiers::default());
    let press = |button, x, y| Input::Press { button, at: Point::new(x, y), held, double: false };
    let drag = |button| {
        let at = Point::new(241, 306);
        vec![press(button, 113, 306), Input::Motion(at), Input::Release { button, at, held }]
    };
    let (key, total) = (vec![Input::Key(Keystroke::plain(Key::Char('z')))], vec![press(Button::Left, 176, 48)]);
    for (inputs, wanted) in [
        ([drag(Button::Left), key.clone()], ["Z3", "Z4", "Z5"]),
        ([drag(Button::Right), key], ["z3", "z4", "z5"]),
        ([total, drag(Button::Left)], ["V3", "V4", "V5"]),
    ] {
        let mut context = InputContext::new(64, true, &settings, &progress);
        let mut view = View::default();
        inputs.concat().iter().for_each(|input| _ = view.input(&position, input, &mut context));
        let [Request::Play(moves)] = &context.requests[..] else { panic!("not one step") };
        assert_eq!(written(&position, moves), wanted);
    }
}

#[test]
fn bad_input_is_refused() {
    for params in ["", "2x5", "8x7", "19x3", "4x4dz", "4x4!"] {
        assert!(Params::parse(params).is_err(), "{params}");
    }
    let refusal = |from, to| {
        Position::start(&Params::parse("3x3").unwrap(), &SMALL[4..].replacen(from, to, 1)).err().unwrap().to_string()
    };
    assert_eq!(refusal("3,", "4,"), "the totals come to 7 monsters, but the board has room for 6");
    assert!(refusal("0,3", "0,999").starts_with("the clue at top3") && refusal("0,0,", "").contains("12 clues"));
    assert!(refusal("L", "X").contains("character 3"));
    for notation in ["", "G6", "G", "G0,0", "D0,0", "D1,1", "e0", "é"] {
        assert!(opened::<Undead>(SMALL).play(notation).is_err(), "{notation}");
    }
}

#[test]
fn marks_and_struck_clues_are_set_and_told_by_name() {
    const ID: &str = "3x3:3,2,1,RbLaRc,0,0,3,2,1,2,1,0,1,2,0,0";
    let position = played::<Undead>(ID, &["g0"]);
    let told = |notation| position.commands(&position.read_move(notation).unwrap()).unwrap_or_default();
    assert_eq!([told("z0"), told("g0"), told("D3,0")].concat(), ["set r1c2 (gz)", "set r1c2 ()", "click top3"]);
    assert!(told("G0").is_empty());
    assert_eq!(set_to::<Undead>(ID, (0, 1), "(gz)"), ["E0;g0;z0"]);
}

#[test]
fn totals_have_three_styles() {
    let shown =
        |placed| [None, Some("remaining"), Some("total")].map(|style| super::draw::tally_text(style, placed, 3));
    assert_eq!([shown(1), shown(4)], [["1/3", "2 left", "3"], ["4/3", "1 over", "3"]]);
}

#[test]
fn a_hint_names_the_monster_that_would_be_hidden() {
    let texts = dealt::<Undead>("4x4de", 5).into_iter().flat_map(follow_hints::<Undead>).collect::<String>();
    assert!(texts.contains("only a ghost in direct view is hidden") && texts.contains("a vampire beyond a mirror"));
}
