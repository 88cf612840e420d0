//! Kills, closed pipes, homes that cannot be used, and text that tries to forge a line.

use std::io::Write;
use std::process::Stdio;
use std::time::Duration;

use rustix::process::Signal;

use crate::live::{Game, Process, until};
use crate::rig::{Home, PARLOUR, Ran};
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
fn utf16_without_its_mark_is_refused_by_name() {
    let home = Home::new();
    for unit in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes: Vec<u8> = "click r1c1\r\nstate".encode_utf16().flat_map(unit).collect();
        let mut command = home.command(PARLOUR);
        command.args(["slant", "2x2:i", "-batch"]);
        home.write("unmarked.log", &bytes);
        for (ran, lines) in [(home.feed(command, &bytes), 2), (home.batch("mlink unmarked.log", &[]), 1)] {
            assert!(ran.code == 1 && ran.err.matches("UTF-16 with a byte-order mark").count() == lines, "{ran:?}");
        }
    }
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
    assert_lost_and_saved(&mut game, &desk.shut_down());
}

/// For a game of `slant 2x2:i` with one click in r1c1.
pub fn assert_lost_and_saved(game: &mut Game, home: &Home) {
    assert_eq!(game.process.exit_code(), Some(1), "{}", game.stderr());
    assert!(game.stderr().ends_with("parlour: the connection to the display is lost; the game is saved\n"));
    assert!(!game.stderr().contains("panicked"));
    let save = std::fs::read_dir(home.path(".local/share/parlour/slant")).unwrap().flatten().map(|entry| entry.path());
    let save = save.filter(|path| path.extension().is_some_and(|end| end == "sav")).last().unwrap();
    assert_eq!(home.status(save.to_str().unwrap(), &[])["cells"], "\\,.,.,.");
}

fn limited(home: &Home, ulimit: &str, call: &str, lines: &str) -> Ran {
    let mut command = home.command("/bin/sh");
    command.args(["-c", &format!("ulimit {ulimit}; exec \"$0\" {call} -batch"), PARLOUR]);
    home.feed(command, lines.as_bytes())
}

#[test]
fn a_save_that_does_not_fit_is_told_and_leaves_the_old_file() {
    let home = Home::new();
    home.write("game.sav", "old");
    let ran = limited(&home, "-f 1", "slant 2x2:i", &("click r1c1\n".repeat(300) + "save game.sav\nid"));
    assert_eq!((ran.code, &*ran.err), (1, "line 301: cannot write game.sav: file too large\n"));
    assert!(ran.out.starts_with("2x2:i") && home.read("game.sav") == "old");
    assert_eq!(std::fs::read_dir(home.path("")).unwrap().count(), 1);
}

#[test]
fn huge_and_deep_files_are_refused_in_little_memory() {
    let home = Home::new();
    for (name, start, mebibytes) in [("film", "RIFF", 200), ("long.sav", "SAVEFILE", 300), ("dear.sav", "tiles:", 250)]
    {
        home.write(name, start);
        std::fs::File::options().write(true).open(home.path(name)).unwrap().set_len(mebibytes << 20).unwrap();
    }
    home.write("deep.ron", "{\"theme\": ".to_owned() + &"[".repeat(100_000));
    for (call, cause) in [
        ("film", "is not a saved game, and is larger than the limit of 4 MiB"),
        ("long.sav", "larger than the limit of 256 MiB"),
        ("dear.sav", "out of memory"),
        ("slant -resources deep.ron", "deep.ron:1: it is nested deeper than the limit of 128"),
    ] {
        let ran = limited(&home, "-v 200000", call, "");
        assert!(ran.err.contains(cause) && ran.err.lines().count() == 1, "{call}: {ran:?}");
    }
}

#[test]
fn a_long_game_on_a_large_board_opens_in_little_memory() {
    let home = Home::new();
    home.batch(&format!("net 100x100:{}", "5".repeat(10_000)), &["save long.sav"]).ok();
    let history = "NSTATES :7:1000001\nSTATEPOS:7:1000001\n".to_owned() + &"MOVE    :4:A0,0\n".repeat(1_000_000);
    home.write("long.sav", home.read("long.sav").split("NSTATES").next().unwrap().to_owned() + &history);
    assert!(limited(&home, "-v 250000", "long.sav", "undo\nstatus").ok().contains("moves: 999999\n"));
}

#[test]
fn a_history_stops_growing_while_its_save_can_still_be_read() {
    let (home, long_move) = (Home::new(), format!("move answer {}", "?".repeat(59_993)));
    let lines = [vec![long_move.as_str(); 1678], vec!["undo", &long_move, "save full.sav"]].concat();
    assert_eq!(
        home.batch("quests", &lines).err,
        "line 1678: the history is at its limit of 96 MiB of moves
"
    );
    assert_eq!(home.status("full.sav", &[])["moves"], "1677");
}
