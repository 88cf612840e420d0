//! What was undone and replaced stays with its game.

use crate::rig::Home;

const THREE: [&str; 5] = ["game slant", "gameid 5x5de", "click r1c1", "click r1c2", "click r1c3"];

#[test]
fn a_companion_that_undoes_into_the_game_before_and_moves_leaves_a_branch() {
    let home = Home::new();
    let mut window = home.open(&THREE);
    let played = window.position();
    window.person(&["new"]);
    window.companion(&["undo", "undo", "undo", "undo", "click r5c5"]);
    window.quit();
    let mut window = home.open(&["game slant"]);
    assert_eq!(window.list("branches"), [["3", "3", "human"]]);
    assert_eq!(window.person(&["branch 3"]), played);
    assert_eq!(window.list("branches"), [["4", "1", "companion"]]);
}

#[test]
fn a_scripts_undo_stops_at_the_start_of_its_game() {
    let home = Home::new();
    let mut window = home.open(&THREE);
    let (played, (id, _)) = (window.position(), window.person(&["new"]));
    window.script(&[&["undo"; 10][..], &["click r5c5"]].concat());
    assert_eq!((window.position().0, window.moves()), (id, 1));
    window.person(&["undo"]);
    assert_eq!(window.person(&["undo"]), played);
}

#[test]
fn the_persons_checkpoint_outlasts_a_companions_undo_and_its_checkpoint() {
    let home = Home::new();
    let mut window = home.open(&THREE);
    let (marked, played) = (window.person(&["checkpoint"]), window.person(&["click r1c4"]));
    window.companion(&["undo", "undo", "undo", "click r5c5", "checkpoint"]);
    let its_own = window.quit();
    let mut window = home.open(&["game slant"]);
    assert_eq!((window.person(&["revert"]), window.person(&["redo"])), (marked, played));
    window.companion(&["revert"]);
    assert_eq!(window.position(), its_own);
}

#[test]
fn a_named_save_holds_the_branches_before_the_records_that_tathams_programs_read() {
    let (home, elsewhere) = (Home::new(), Home::new());
    let mut window = home.open(&THREE);
    let (played, path) = (window.position(), home.path("game.sav"));
    window.person(&["undo", "undo", "click r5c5", &format!("save {}", path.display())]);
    let text = std::fs::read_to_string(&path).unwrap();
    assert!(text.ends_with("NSTATES :1:3\nSTATEPOS:1:3\nMOVE    :4:\\0,0\nMOVE    :4:\\4,4\n"), "{text}");
    assert_eq!(elsewhere.open(&[&format!("load {}", path.display()), "branch 3"]).position(), played);
}

#[test]
fn a_key_that_names_nothing_is_refused() {
    let home = Home::new();
    let mut window = home.open(&THREE);
    for (line, cause) in [("branch 2", "no branch 2"), ("resume 7", "no kept game 7")] {
        let why = window.session.try_to(session::Command::parse(line).unwrap()).unwrap_err();
        assert!(why.to_string().contains(cause) && window.moves() == 3, "{why}");
    }
}
