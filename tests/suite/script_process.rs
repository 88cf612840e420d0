//! The process in which a script runs: nothing of it outlasts Stop or the game.

use std::fs;

use rustix::process::{Pid, Signal, kill_process};

use crate::live::{Game, found, until};
use crate::rig::{Home, PARLOUR};

const ENDLESS_BUILT_IN: &str = "Array.prototype.reverse.call({length: 2 ** 50})";

/// The state and the parent of a process.
fn facts(pid: u32) -> Option<(String, u32)> {
    let stat = fs::read_to_string(format!("/proc/{pid}/stat")).ok()?;
    let mut fields = stat.rsplit_once(')')?.1.split_whitespace();
    Some((fields.next()?.to_owned(), fields.next()?.parse().ok()?))
}

fn names_in(folder: &str) -> impl Iterator<Item = u32> + use<> {
    fs::read_dir(folder).unwrap().flatten().filter_map(|entry| entry.file_name().to_str()?.parse().ok())
}

/// Starts a script that solves the board and goes on with `rest`, and returns its process once that work shows.
fn start(home: &Home, game: &Game, rest: &str) -> u32 {
    home.write(".config/parlour/scripts/try.js", format!("applyToPuzzle('GGGGAAAACCCC'); {rest}"));
    game.append("script try\n");
    game.shows("solved", "yes");
    let is_child = |&pid: &u32| facts(pid).is_some_and(|(_, parent)| parent == game.process.0.id());
    found("the script's process", || names_in("/proc").find(is_child))
}

#[test]
fn stop_ends_the_process_whatever_the_script_is_doing() {
    let home = Home::new();
    let game = Game::headless(&home, "rna");
    for endless in [
        ENDLESS_BUILT_IN,
        "function again() { new Promise(() => { for (;;); }).catch(again) } again()",
        "/(a+)+b/.test('a'.repeat(99))",
        "for (;;) fold('GCAU'.repeat(1000))",
        "for (;;) try { outln(send('state')) } catch {}",
    ] {
        let pid = start(&home, &game, endless);
        let status = game.send(&["stop"]);
        assert_eq!([&status["busy"], &status["solved"]], ["", "yes"], "{endless}");
        until("the process to be reaped", || facts(pid).is_none());
        assert_eq!(game.send(&["undo"])["moves"], "0");
    }
    assert!(game.log().iter().all(|[_, _, result]| !result.starts_with("error")), "{:?}", game.log());
}

#[test]
fn the_process_ends_with_a_game_that_is_killed() {
    let home = Home::new();
    let game = Game::headless(&home, "rna");
    let pid = start(&home, &game, ENDLESS_BUILT_IN);
    game.process.signal(Signal::KILL);
    until("the script's process to end", || facts(pid).is_none_or(|(state, _)| state == "Z"));
}

#[test]
fn the_process_holds_none_of_the_games_files() {
    let home = Home::new();
    let mut command = home.command("sh");
    command.args(["-c", "exec \"$0\" rna -headless 7>inherited", PARLOUR]);
    let game = Game::start(&home, command);
    let pid = start(&home, &game, ENDLESS_BUILT_IN);
    let held = |pid: u32| -> Vec<String> {
        let links = names_in(&format!("/proc/{pid}/fd")).flat_map(|fd| fs::read_link(format!("/proc/{pid}/fd/{fd}")));
        links.map(|link| link.display().to_string()).collect()
    };
    let (games, scripts) = (held(game.process.0.id()), held(pid));
    assert!(["/lock", "/inherited"].iter().all(|name| games.iter().any(|path| path.ends_with(name))), "{games:?}");
    let is_own = |path: &String| ["pipe:", "socket:", "/dev/null"].iter().any(|kind| path.starts_with(kind));
    assert!(scripts.iter().all(is_own), "{scripts:?}");
}

#[test]
fn a_crash_is_an_error_and_the_game_goes_on_with_the_work() {
    let home = Home::new();
    let game = Game::headless(&home, "rna");
    let pid = start(&home, &game, ENDLESS_BUILT_IN);
    kill_process(Pid::from_raw(pid as i32).unwrap(), Signal::KILL).unwrap();
    assert_eq!(game.send(&[])["solved"], "yes");
    let [_, command, result] = game.log().pop().unwrap();
    assert_eq!(command, "script try");
    assert!(result.ends_with("try.js: the script's process ended before the script did (signal: 9 (SIGKILL))"));
    assert_eq!(game.send(&["undo", "script brute-force"])["solved"], "yes");
}
