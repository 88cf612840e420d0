//! The Python client.

use std::process::Command;

use crate::live::Game;
use crate::rig::{Home, project_file};

pub fn python(home: &Home, arguments: &[&str]) -> Command {
    let mut command = home.command("/usr/bin/env");
    command.args(["python3", "-B", "-W", "error"]).args(arguments).env("PYTHONPATH", project_file("assets/python"));
    command
}

#[test]
#[ignore = "needs Python"]
fn its_calls_play_and_wait() {
    let home = Home::new();
    let _game = Game::headless(&home, "slant 2x2:i");
    let script = project_file("tests/client_checks.py");
    assert_eq!(home.feed(python(&home, &[script.to_str().unwrap()]), b"").ok(), "all held\n");
}

#[test]
#[ignore = "needs Python"]
fn by_itself_it_shows_the_board_and_sends_what_is_typed() {
    let home = Home::new();
    let watch = |typed: &[u8]| home.feed(python(&home, &["-m", "neap_puzzle_client"]), typed);
    assert!(watch(b"").err.starts_with("no game is running"));
    let game = Game::headless(&home, "slant 2x2:i");
    let shown = watch(b"fly\nclick r1c1").ok();
    assert!(
        shown.contains("fly: there is no command") && shown.trim_end().ends_with(game.read("state.txt").trim_end())
    );
    assert_eq!(game.status()["cells"], "\\,.,.,.");
}

#[test]
#[ignore = "needs Python"]
fn the_readme_example_solves_its_board() {
    let (home, readme) = (Home::new(), std::fs::read_to_string(project_file("README.md")).unwrap());
    let example = readme.split("```").find_map(|block| block.strip_prefix("python\n")).unwrap();
    let game = Game::headless(&home, "slant");
    let shown = home.feed(python(&home, &["-c", example]), b"").ok();
    assert!(game.status()["solved"] == "yes" && shown.contains(&game.read("state.txt")), "{shown}");
}
