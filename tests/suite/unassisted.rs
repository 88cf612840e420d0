//! `-noassist`: no way round its refusals, and no way to a secret.

use base::config::Resources;
use engine::{BoardSpec, Job, Scoring};
use parlour::games;
use session::{Command, Document, Session, find_puzzle};

use crate::rig::{Home, parse_status};

fn session(game: &str, id: &str) -> Session {
    let mut session = Session::new(games::all(), Resources::default(), None);
    session.companion.is_unassisted = true;
    session.begin(find_puzzle(games::all(), game).unwrap(), Some(BoardSpec::parse(id))).unwrap();
    session
}

fn is_refused(session: &mut Session, line: &str) -> bool {
    session.submit(line, 0);
    let result = session.companion.take_log().next_back().unwrap().result;
    result.is_err_and(|why| why.to_string().contains("-noassist"))
}

#[test]
fn help_is_refused_by_command_key_and_move() {
    let common = ["solve", "hint", "hint apply", "check", "check back", "script follow-hints", "key ctrl+l", "key f2"];
    let cases: [(&str, &str, &[&str]); 8] = [
        ("slant", "3x3#a", &common),
        ("fifteen", "3x3#a", &["key h", "move S"]),
        ("unequal", "4#a", &["key h", "move H"]),
        ("bridges", "7x7#a", &["key h"]),
        ("mlink", "4x4#a", &["key s"]),
        ("mines", "9x9n10#a", &["move S"]),
        ("quests", "", &["move solution", "move hint"]),
        ("circuit", "", &["move clear; HINT"]),
    ];
    for (game, id, lines) in cases {
        let first = find_puzzle(games::all(), game).unwrap().presets().remove(0).0;
        let mut session = session(game, if id.is_empty() { &first } else { id });
        let before = session.document(Document::Status);
        lines.iter().for_each(|line| assert!(is_refused(&mut session, line), "{game}: {line}"));
        assert_eq!(session.document(Document::Status), before, "{game}");
    }
}

#[test]
fn secrets_that_look_alike_get_the_same_answers() {
    let guess = ["move G1,1", "key h", "key enter", "click submit", "set code1 1", "set r2c1 2", "click code1"];
    let blackbox = ["click top1", "click top1", "set r2c2 o", "set r3c3 *", "set top2 H", "move F0", "click left2 R"];
    for (call, lines) in [("guess c3p2g5Bm", guess), ("blackbox w6h6m1M3", blackbox)] {
        let (home, mut known) = (Home::new(), std::collections::HashMap::new());
        for seed in 0..8 {
            let call = format!("{call}#{seed} -noassist -json -fields ok,error,cells,errors,text");
            let ran = home.batch(&call, &[&lines[..], &["move S", "actions", "state", "board"]].concat());
            assert!(ran.err.contains("-noassist refuses"), "{ran:?}");
            let board = ran.out.lines().last().unwrap().to_owned();
            assert_eq!(*known.entry(board).or_insert(ran.out.clone()), ran.out, "{call}");
        }
        assert!((2..8).contains(&known.len()), "{call}");
    }
}

#[test]
fn guess_fills_in_no_row_and_only_a_peg_can_be_taken_back() {
    let mut session = session("guess", "c6p4g10Bm#a");
    let before = session.document(Document::Board);
    assert!(is_refused(&mut session, "key h") && session.document(Document::Board) == before);
    for line in ["move G1,2,3,4", "set r2c1 5", "undo"] {
        assert!(!is_refused(&mut session, line), "{line}");
    }
    assert!(is_refused(&mut session, "undo"));
}

#[test]
fn no_game_has_a_move_that_solves_whatever_board_it_is_sent_to() {
    for game in games::all().iter().filter(|game| game.about().scoring != Scoring::Levels) {
        let (name, params) = (game.about().name, &game.presets()[0].0);
        let [one, mut other] = ["a", "b"].map(|seed| session(name, &format!("{params}#{seed}")));
        let (board, twin) = (one.games.board().unwrap(), other.games.board().unwrap());
        if board.id() != twin.id() {
            let moves = board.solver()(&Job::default()).unwrap().moves;
            other.submit(&format!("move {}", moves[0]), 0);
            assert!(!other.games.is_solved(), "{name} must say in is_help that {} is help", moves[0]);
        }
    }
}

#[test]
fn a_save_cannot_bring_help_in() {
    let home = Home::new();
    home.batch("fifteen 3x3#a", &["save plain.sav", "solve", "undo", "save helped.sav"]).ok();
    let ran = home.batch("fifteen -noassist", &["load plain.sav", "load helped.sav"]);
    assert!(ran.err.starts_with("line 2: ") && ran.err.contains("-noassist"), "{ran:?}");
}

#[test]
fn the_persons_hint_and_check_stay_theirs() {
    let (home, mut session) = (Home::new(), session("slant", "2x2:1d0c"));
    let seen = |session: &mut Session| {
        session.submit(&format!("screenshot {}", home.path("board.png").display()), 0);
        let status = parse_status(&session.document(Document::Status));
        (std::fs::read(home.path("board.png")).unwrap(), status["hint"].clone(), status["mistakes"].clone())
    };
    session.submit("set r1c1 /", 0);
    let before = seen(&mut session);
    for command in [Command::Hint { apply: false }, Command::Check { back: false }] {
        (0..2).for_each(|_| _ = session.try_to(command.clone()).unwrap());
        assert!(seen(&mut session) == before, "{command:?}");
        assert!(session.messages.shown_hint().is_some() || session.messages.shown_check().is_some());
    }
}

#[test]
fn a_secret_is_kept_until_its_game_is_solved() {
    for game in games::all().iter().filter(|game| game.extras().has_secret) {
        let (name, params) = (game.about().name, &game.presets()[0].0);
        let mut session = session(name, &format!("{params}#a"));
        session.try_to(Command::Open(format!("{params}#telling"))).unwrap();
        session.try_to(Command::Hint { apply: true }).unwrap();
        let mut told: String = session.companion.take_log().map(|entry| entry.command).collect();
        let board = session.games.board().unwrap().duplicate();
        session.submit("games", 0);
        told.extend(Document::ALL.map(|document| session.document(document)));
        for line in ["save x.sav", "undo", "key ctrl+z", "restart", "revert", "branch 1"] {
            assert!(is_refused(&mut session, line), "{name}: {line}");
        }
        assert!(session.document(Document::Id).contains(":hidden-"), "{name}");
        // The list is written after the commands that came with it.
        session.submit("game slant", 0);
        told += &session.document(Document::Games);
        assert!(!told.contains(board.description()) && !told.contains("telling"), "{name}: {told}");
        session.submit(&format!("game {name}"), 0);
        session.try_to(Command::Solve).unwrap();
        assert_eq!(session.document(Document::Id).starts_with(&board.id()), session.games.is_solved(), "{name}");
    }
}

#[test]
fn a_save_does_not_tell_the_seed_of_the_boards_to_come() {
    let home = Home::new();
    home.batch("slant -noassist -seed telling", &["new", "save game.sav", "load game.sav"]).ok();
    assert!(!home.read("game.sav").contains("telling"));
}
