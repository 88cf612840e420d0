use engine::{Codec, Params as _, Position as _, Random, Solver};
use kit::Deductive;
use kit::trials::{dealt, follow_hints, gestures, hint, opened, played, solve};

use super::Signpost;
use super::codec::describe;
use super::params::Params;
use super::rules::Position;

const BOARD: &str = "4x4:1dcgeegegdfcgcca16a";

/// Counts the solutions that begin with a path, from the rules alone.
fn brute_force(position: &Position, path: &mut Vec<usize>) -> usize {
    let (count, number, givens) = (position.places.len(), Some(path.len() as i16 + 1), &position.clues.givens);
    let onwards: Vec<usize> = path.last().map_or((0..count).collect(), |&cell| position.signs().ahead(cell).collect());
    let mut found = usize::from(path.len() == count);
    for cell in onwards {
        if !path.contains(&cell) && (givens[cell] == number || givens[cell].is_none() && !givens.contains(&number)) {
            path.push(cell);
            found += brute_force(position, path);
            path.pop();
        }
    }
    found
}

#[test]
fn boards_have_one_solution_that_hints_reach_without_trial() {
    for params in ["1x2", "2x2c", "1x7c", "6x1", "2x5c", "4x4c", "4x4", "5x4"] {
        for position in dealt::<Signpost>(params, 12) {
            assert_eq!((brute_force(&position, &mut Vec::new()), Deductive::grade(&position)), (1, Some("Normal")));
            assert!(!params.ends_with('c') || position.number(0) == Some(1));
            assert!(!params.ends_with('c') || position.number(position.places.len() - 1) == Some(position.last()));
            assert!(follow_hints::<Signpost>(position).iter().all(|text| !text.contains("Suppose")));
        }
    }
}

#[test]
fn solve_and_hints_agree_with_brute_force_on_arbitrary_clues() {
    let (mut random, mut seen) = (Random::new("arbitrary"), [0; 3]);
    for position in dealt::<Signpost>("4x3", 200) {
        let (mut arrows, mut givens) = (position.signs().arrows.clone(), position.clues.givens.clone());
        givens.iter_mut().for_each(|given| *given = given.filter(|_| random.below(3) > 0));
        arrows[random.below(12)] = random.below(8);
        let id = format!("4x3:{}", describe(&arrows, &givens));
        let position = opened::<Signpost>(&id);
        let count = brute_force(&position, &mut Vec::new()).min(2);
        assert_eq!(solve::<Signpost>(&position).map_or(0, |it| 1 + usize::from(it.remark.is_some())), count, "{id}");
        if count > 0 {
            follow_hints::<Signpost>(position);
        }
        seen[count] += 1;
    }
    assert!(seen.iter().all(|&boards| boards > 5), "{seen:?}");
}

#[test]
fn hints_recover_from_any_links() {
    let mut random = Random::new("links");
    for mut position in dealt::<Signpost>("4x4", 60) {
        for _ in 0..80 {
            let [from, to] = [(); 2].map(|()| position.grid().notation(random.below(16)));
            _ = position.play(&format!("L{from}-{to}"));
        }
        for _ in 0..20 {
            if !position.is_solved() {
                hint::<Signpost>(&position).unwrap().moves.iter().for_each(|step| position.apply(step).unwrap());
            }
        }
        assert!(position.is_solved());
    }
}

#[test]
fn errors_name_the_cells() {
    let errors = played::<Signpost>("4x1:1cc3g4a", &[]).broken_rules();
    assert_eq!(errors, ["the 3 at r1c3 does not point at the 4 at r1c4"]);
    assert_eq!(played::<Signpost>("4x1:1cc2g4a", &["L0,0-1,0"]).broken_rules()[0], "r1c2 and r1c3 are both 2");
}

#[test]
fn two_clicks_link_as_a_drag_does() {
    let by_hand = |script| gestures::<Signpost>(BOARD, script);
    assert_eq!(by_hand("L 48,48, L 144,144"), ["L0,0-2,2"]);
    assert_eq!(by_hand("R 144,144 48,48, L 48,48 0,0"), ["L0,0-2,2", "C0,0"]);
    assert_eq!(by_hand("enter, enter, right, down, enter, bksp"), ["L0,0-1,1", "C1,1"]);
}

#[test]
fn bad_input_is_refused() {
    assert!(["", "1", "31x2", "4x4cc", "4x"].iter().all(|params| Params::parse(params).is_err()));
    for description in ["", "aaa", "aaaaa", "5aaaa", "aaai", "aaaa1"] {
        assert!(Position::start(&Params::parse("2").unwrap(), description).is_err(), "{description}");
    }
    for notation in ["", "L0,0-1,0", "L0,0", "L3,3-3,2", "C4,0", "X0,0,", "S1a"] {
        assert!(opened::<Signpost>(BOARD).play(notation).is_err(), "{notation}");
    }
}

#[test]
fn drawing_a_link_again_is_no_fault() {
    use engine::{Button, Input, InputContext, Progress, View};
    let position = kit::trials::played::<Signpost>(BOARD, &["L0,0-2,2"]);
    let settings = &base::config::Resources::default().settings(&super::about::ABOUT.scope());
    let progress = Progress::new();
    let mut context = InputContext::new(48, true, settings, &progress);
    let (mut view, button, held) = (super::view::View::default(), Button::Left, Default::default());
    let [from, to] = [48, 144].map(|along| paint::Point::new(along, along));
    view.input(&position, &Input::Press { button, at: from, held, double: false }, &mut context);
    view.input(&position, &Input::Release { button, at: to, held }, &mut context);
    assert!(context.requests.is_empty());
}
