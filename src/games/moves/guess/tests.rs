use base::config::Resources;
use engine::View as _;
use kit::prelude::*;
use kit::trials::{dealt, follow_hints, hint, opened, played, solve, written};

use super::Guess;
use super::code::Code;
use super::params::Params;
use super::rules::{Position, Seen};
use super::solve::choose;
use super::view::View;

/// Green, red, blue, red.
const BOARD: &str = "c6p4g10Bm:2be9a36c";

#[test]
fn each_peg_of_the_code_scores_once() {
    let position = played::<Guess>(BOARD, &["G1,1,2,2", "G4,4,2,4", "G1,3,1,4", "G6,6,6,6"]);
    assert_eq!(position.cells(), "1,1,2,2,1+1,4,4,2,4,0+1,1,3,1,4,0+4,6,6,6,6,0+0");
    assert_eq!(played::<Guess>("c6p4g2bm:2be9a36c", &["G0,1,0,0"]).text(), "0 1 0 0 | 1+0\n. . . .\n? ? ? ?\n");
}

/// Follows the hints for every code at once. Gives the most rows that one takes, and how many codes there were.
fn deepest(seen: &Seen) -> (usize, usize) {
    let (guess, fits) = choose(seen, &Job::default()).unwrap();
    let (mut scores, mut found) = (Vec::new(), (seen.scored.len() + 1, 1));
    for score in fits.codes.iter().filter(|&&code| code != guess).map(|code| guess.score(code)) {
        if !scores.contains(&score) {
            scores.push(score);
            let (rows, codes) = deepest(&Seen { scored: [&seen.scored[..], &[(guess, score)]].concat(), ..*seen });
            found = (found.0.max(rows), found.1 + codes);
        }
    }
    found
}

#[test]
fn hints_win_every_standard_game_within_six_rows() {
    assert_eq!(deepest(&opened::<Guess>(BOARD).seen), (6, 1296));
}

#[test]
fn hints_win_other_kinds_within_their_rows() {
    for (params, count) in [("c8p5g12Bm", 12), ("c10p4g10BM", 4), ("c2p2g3bm", 4), ("c10p6g12Bm", 1)] {
        for position in dealt::<Guess>(params, count) {
            follow_hints::<Guess>(position);
        }
    }
}

#[test]
fn nothing_tells_apart_two_codes_that_have_scored_alike() {
    let params = Params::parse("c6p4g10Bm").unwrap();
    let told = |secret: [u8; 4]| {
        let mut position = Position::new(params, Code::of(&secret));
        position.play("G1,1,2,2").unwrap();
        let holdings: Vec<_> =
            View::default().targets(&position, 32).iter().map(|it| position.holding(&it.name)).collect();
        (
            position.text(),
            position.board(),
            position.cells(),
            position.actions(),
            holdings,
            hint::<Guess>(&position).unwrap(),
        )
    };
    assert!(told([3, 1, 4, 1]) == told([2, 5, 2, 6]));
}

#[test]
fn a_ghost_looks_the_same_whether_or_not_its_guess_wins() {
    let settings = Resources::default().settings(&Guess::ABOUT.scope());
    let scene =
        Scene { tile: 32, theme: &Theme::from_settings(&settings), settings: &settings, progress: &Progress::new() };
    let start = opened::<Guess>(BOARD);
    let (hint, targets) = (hint::<Guess>(&start).unwrap(), View::default().targets(&start, 32));
    let focus =
        targets.iter().filter(|it| hint.focus.contains(&it.name)).map(|it| it.rect).reduce(Rect::union).unwrap();
    let ghost = |secret| {
        let mut position = Position::new(start.seen.params, secret);
        position.apply(&hint.moves[0]).unwrap();
        let draw =
            |canvas: &mut Canvas| View::default().draw(&position, &scene, &mut canvas.pane(focus, focus.corner()));
        Image::drawn(View::size(&start, 32), draw).pixels().to_vec()
    };
    assert!(ghost(start.secret) == ghost(choose(&start.seen, &Job::default()).unwrap().0));
}

#[test]
fn solve_wins_with_one_row_left_and_refuses_with_none() {
    let position = played::<Guess>("c6p4g2Bm:2be9a36c", &["G6,6,6,6"]);
    assert_eq!(written(&position, &solve::<Guess>(&position).unwrap().moves), ["G3,1,4,1"]);
    for last in ["G5,5,5,5", "S"] {
        let lost = played::<Guess>("c6p4g2Bm:2be9a36c", &["G6,6,6,6", last]);
        assert!(lost.is_lost() && lost.text().ends_with("3 1 4 1\n"));
        assert!(solve::<Guess>(&lost).is_err() && hint::<Guess>(&lost).is_err() && lost.actions().is_empty());
    }
}

/// Each word is a key, a target to click, or `from>to` to drag. Gives the open row and the moves asked for.
fn after(comforts: bool, words: &str) -> (String, Vec<String>) {
    let (position, mut view) = (played::<Guess>(BOARD, &["G5,6_,2,2"]), View::default());
    let (settings, progress) = (Resources::default().settings(&Guess::ABOUT.scope()), Progress::new());
    let mut context = InputContext::new(32, comforts, &settings, &progress);
    let (targets, button, held) = (view.targets(&position, 32), Button::Left, Modifiers::default());
    let at = |name: &str| targets.iter().find(|it| it.name == name).unwrap().rect.centre();
    for word in words.split(' ') {
        let key = |key| vec![Input::Key(Keystroke::plain(key))];
        let inputs = match (word, word.split_once('>').unwrap_or((word, word))) {
            ("enter", _) => key(Key::Enter),
            ("back", _) => key(Key::Backspace),
            _ if word.len() == 1 => key(Key::Char(word.parse().unwrap())),
            (_, (from, to)) => vec![
                Input::Press { button, at: at(from), held, double: false },
                Input::Motion(at(to)),
                Input::Release { button, at: at(to), held },
            ],
        };
        for input in inputs {
            view.input(&position, &input, &mut context);
        }
    }
    let asked = context.requests.iter().map(|request| match request {
        Request::Play(moves) => position.write_move(&moves[0]),
        Request::Help => "help".to_owned(),
        _ => "note".to_owned(),
    });
    (view.save(&position).unwrap_or_default(), asked.collect())
}

#[test]
fn drags_and_keys_make_up_a_row() {
    assert_eq!(
        after(false, "colour3>r2c1 r1c3>r9c4 r2c2>colour1 colour1 submit"),
        ("3,0_,0,2".into(), vec!["note".into()])
    );
    assert_eq!(after(false, "1 2 9 3 4 enter").1, ["G1,2_,3,4"]);
    assert_eq!(after(false, "h enter").1, ["help", "G1,1_,1,1"]);
}

#[test]
fn the_person_can_also_click_and_rub_out() {
    assert_eq!(after(true, "colour3 colour4 r1c4 r2c2 submit"), ("3,0_,4,2".into(), vec!["note".into()]));
    assert_eq!(after(true, "colour3 colour4 colour1 enter").1, ["G3,6_,4,1"]);
    assert_eq!(after(true, "1 2 3 4 back back").0, "1,2_,0,0");
}

#[test]
fn bad_input_is_refused() {
    for params in ["c1", "c11", "p1", "p33", "g0", "g101", "c3p4M", "c6p4g10Bmx", "c"] {
        assert!(Params::parse(params).is_err(), "{params}");
    }
    assert_eq!(Params::parse("Mp3bc9").unwrap().text(Form::Full), "c9p3g10bM");
    for (params, description) in
        [("", ""), ("", "abc"), ("", "0000000é"), ("p5", "2be9a36c"), ("c3", "2be9a36c"), ("M", "2be9a36c")]
    {
        assert!(Position::start(&Params::parse(params).unwrap(), description).is_err(), "{params}:{description}");
    }
    for notation in ["", "G", "G1,2,3", "G1,2,3,4,5", "G1,2,3,7", "G0,1,2,3", "G1,2,3,4__", "S1"] {
        assert!(opened::<Guess>(BOARD).play(notation).is_err(), "{notation}");
    }
    assert!(played::<Guess>(BOARD, &["G3,1,4,1"]).play("G1,1,1,1").is_err());
}
