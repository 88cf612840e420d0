//! Kills, closed pipes, homes that cannot be used, and text that tries to forge a line.

use std::io::Write;
use std::process::Stdio;
use std::time::Duration;

use rustix::process::Signal;

use crate::live::{Game, Process, until};
use crate::rig::{Home, PARLOUR};
use crate::x_server::Desk;

#[test]
fn a_kill_during_a_save_leaves_the_old_file_or_the_new_one_whole() {
    let home = Home::new();
    let moves = "click r1c1\n".repeat(300);
    home.batch("slant 2x2:i", &[&moves, "save a.sav", "click r2c2", "save b.sav"]).ok();
    let whole = [home.read("a.sav"), home.read("b.sav")];
    for round in 0..200 {
        let _ = std::fs::remove_file(home.path("game.sav"));
        let mut command = home.command(PARLOUR);
        let mut game = Process(command.args(["a.sav", "-batch"]).stdin(Stdio::piped()).spawn().unwrap());
        let lines = "save game.sav\nload b.sav\nsave game.sav\nload a.sav\n".repeat(500);
        game.0.stdin.as_ref().unwrap().write_all(lines.as_bytes()).unwrap();
        until("the first save", || home.path("game.sav").exists());
        std::thread::sleep(Duration::from_micros(37 * round));
        game.signal(Signal::KILL);
        game.0.wait().unwrap();
        assert!(whole.contains(&home.read("game.sav")), "round {round}");
    }
}

#[test]
fn a_closed_stdout_is_one_line_and_no_panic() {
    let home = Home::new();
    for words in [&["list"][..], &["slant", "--generate", "3"], &["-help"], &["-printResources"], &["slant", "-batch"]]
    {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = home.command(PARLOUR);
        command.args(words).stdout(writer);
        let ran = home.feed(command, b"state");
        assert!(
            ran.code == 1 && ran.err.lines().count() == 1 && ran.err.contains("cannot write"),
            "{words:?}: {ran:?}"
        );
    }
}

#[test]
fn said_text_cannot_forge_a_line_in_any_file() {
    let home = Home::new();
    let game = Game::headless(&home, "slant 2x2:i");
    game.send(&["say a\rsolved: yes\u{b}\u{85}\u{2028}9\thuman\tnew\tok", "x\rserial: 99\ty", "sync \rsolved: yes"]);
    for name in ["status.txt", "log.txt"] {
        assert!(!game.read(name).contains(|c: char| (c.is_control() && !"\t\n".contains(c)) || c == '\u{2028}'));
    }
    assert!(game.status()["solved"] == "no" && game.read("log.txt").lines().all(|line| line.split('\t').count() == 4));
}

#[test]
fn commands_may_come_as_windows_tools_write_them() {
    let home = Home::new();
    let game = Game::headless(&home, "slant 2x2:i");
    let utf16 = |unit: fn(u16) -> [u8; 2]| {
        "\u{feff}say \u{a0a}😀\r\nCLICK R1C1\r\nstate".encode_utf16().flat_map(unit).collect::<Vec<_>>()
    };
    for bytes in [utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
        let mut command = home.command(PARLOUR);
        command.args(["slant", "2x2:i", "-batch"]);
        assert!(home.feed(command, &bytes).ok().contains('\\'));
    }
    home.write("channel/move.txt", utf16(u16::to_le_bytes));
    game.shows("cells", "\\,.,.,.");
    assert_eq!(game.log()[0][1], "say \u{a0a}😀");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_home_that_cannot_be_written_is_told_and_the_game_goes_on() {
    let desk = Desk::bare();
    desk.home.write(".local", "a file where the folder should be");
    let window = desk.open("slant 2x2:i");
    window.game.send(&["click r1c1"]);
    until("the complaint", || window.game.stderr().contains("not being autosaved"));
    assert_eq!(window.game.send(&["click r2c2"])["cells"], "\\,.,.,\\");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_lost_display_is_told_and_the_last_move_is_saved() {
    let desk = Desk::bare();
    let mut game = desk.open("slant 2x2:i").game;
    game.send(&["click r1c1"]);
    let home = desk.shut_down();
    assert_eq!(game.process.exit_code(), Some(1), "{}", game.stderr());
    assert_eq!(game.stderr(), "parlour: the connection to the display is lost; the game is saved\n");
    let save = std::fs::read_dir(home.path(".local/share/parlour/slant")).unwrap().flatten().map(|entry| entry.path());
    let save = save.filter(|path| path.extension().is_some_and(|end| end == "sav")).last().unwrap();
    assert_eq!(home.status(save.to_str().unwrap(), &[])["cells"], "\\,.,.,.");
}
