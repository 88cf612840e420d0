//! What is written and waited for follows what was done.

use std::fs;
use std::os::unix::fs::MetadataExt;
use std::sync::Arc;

use serde_json::json;

use crate::rig::Home;

/// The command that loads a game of Slant with so many steps.
fn load_long_game(home: &Home, steps: usize) -> String {
    let record = |key: &str, value: &str| format!("{key:8}:{}:{value}\n", value.len());
    let start = fs::read_to_string(crate::rig::sample("slant-v1.sav")).unwrap();
    let header = start
        .lines()
        .take_while(|line| !line.starts_with("DESC"))
        .chain(start.lines().find(|line| line.starts_with("DESC")));
    let counts = ["NSTATES", "STATEPOS"].map(|key| record(key, &(steps + 1).to_string())).concat();
    let moves = [record("MOVE", "\\0,0"), record("MOVE", "/0,0")].concat().repeat(steps / 2);
    let text = header.map(|line| format!("{line}\n")).collect::<String>() + &counts + &moves;
    format!("load {}", home.write("long.sav", text).display())
}

#[test]
fn a_users_quest_file_is_stored_once() {
    let quest = |number| {
        let (id, intro) = (format!("q{number}"), format!("Quest {number}. ").repeat(400));
        json!({"id": id, "name": id, "intro": intro, "input": "phi", "cases": [["phi x y", "x"]]})
    };
    let text = json!({"id": "mine", "name": "Mine", "content": (0..30).map(quest).collect::<Vec<_>>()}).to_string();
    let home = Home::new();
    let mut window = home.open(&[&format!("load {}", home.write("mine.json", &text).display())]);
    for number in 1..30 {
        window.person(&["move answer S", "restart", "move answer I", &format!("gameid q{number}")]);
    }
    window.quit();
    assert!(home.bytes_stored("quests") < 2 * text.len() as u64);
    fs::remove_file(home.path("mine.json")).unwrap();
    assert_eq!(home.open(&["game quests", "gameid q7"]).session.games.board().unwrap().history().position(), 3);
}

#[test]
fn a_move_in_a_long_game_appends_a_few_hundred_bytes() {
    let home = Home::new();
    let mut window = home.open(&[&load_long_game(&home, 300_000)]);
    window.wait();
    let facts = || home.stored("slant")[0].metadata().unwrap();
    for line in ["click r2c2", "undo", "click r3c3", "restart", "checkpoint"] {
        let before = facts();
        window.person(&[line]);
        window.wait();
        assert!(facts().ino() == before.ino() && (1..300).contains(&(facts().len() - before.len())), "{line}");
    }
    let played = window.position();
    drop(window);
    assert_eq!(home.open(&["game slant"]).position(), played);
}

#[test]
fn resuming_a_game_is_a_job_that_can_be_stopped_with_nothing_lost() {
    let home = Home::new();
    home.open(&[&load_long_game(&home, 2_000_000)]).quit();
    let mut window = home.open(&["game keen"]);
    window.session.work_in_background(Arc::new(|| ()));
    window.person(&["game slant"]);
    assert!(window.status().contains("busy: opening a game\n"));
    window.person(&["stop"]);
    assert!(window.status().starts_with("game: keen\n"));
    let names: Vec<_> = home.stored("slant").iter().map(|path| path.extension().unwrap().to_owned()).collect();
    assert_eq!(names, ["sav"]);
}
