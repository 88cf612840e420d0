//! `board`, `set` and `actions`, the person's moves in the log, and when `move.txt` goes.

use std::os::unix::fs::MetadataExt;

use base::config::Resources;
use engine::{Random, Scoring};
use parlour::games;
use session::{Command, Document, Session};

use crate::live::{Game, until};
use crate::rig::Home;

const TOWERS: &str = "towers 4:1/2/3/2/3/2/1/2/1/2/2/2/4/1/3/2";

fn opened(game: &str, id: &str) -> Session {
    let mut session = Session::new(games::all(), Resources::default(), None);
    person(&mut session, &format!("game {game}"));
    person(&mut session, &format!("gameid {id}"));
    session
}

/// What the log says of it.
fn person(session: &mut Session, line: &str) -> Vec<String> {
    let _ = session.try_to(Command::parse(line).unwrap());
    session.companion.take_log().map(|entry| entry.command).collect()
}

#[test]
fn the_log_of_a_persons_moves_repeats_them() {
    for puzzle in games::all() {
        let (name, seed) = (puzzle.about().name, if puzzle.about().scoring == Scoring::Levels { "" } else { "#1" });
        let id = puzzle.presets().remove(0).0 + seed;
        let (mut played, mut copy, mut random) = (opened(name, &id), opened(name, &id), Random::new(name));
        for _ in 0..12 {
            let actions = played.document(Document::Actions);
            let actions: Vec<&str> = actions.lines().collect();
            let Some(action) = actions.get(random.below(actions.len().max(1))) else { break };
            let logged = person(&mut played, action);
            assert!(!logged.is_empty(), "{name}: {action}");
            logged.iter().for_each(|line| copy.submit(line, 0));
            assert_eq!(copy.document(Document::Board), played.document(Document::Board), "{name}: {logged:?}");
        }
    }
}

#[test]
fn a_check_leads_back_to_where_a_lost_game_could_be_won() {
    for (game, lines) in [
        ("flood 4x3:001201121332,3", ["set r1c1 1", "set r1c1 0", "set r1c1 2"]),
        ("samegame 9x1c4s2:4,4,1,1,2,2,1,3,3", ["set r1c1 gone", "set r1c2 gone", "set r1c4 gone"]),
    ] {
        let status = |made: usize, more: &[&str]| Home::new().status(game, &[&lines[..made], more].concat());
        assert_eq!(status(1, &["check"])["mistakes"], "none", "{game}");
        assert_eq!(status(3, &["check"])["mistakes"], "lost", "{game}");
        assert_eq!(status(3, &["check back"])["cells"], status(1, &[])["cells"], "{game}");
    }
}

#[test]
fn a_list_of_actions_past_the_limit_says_where_it_ends_and_keeps_the_other_moves() {
    let lines = [&["move place and"; 240][..], &["actions"]].concat();
    let actions = Home::new().batch("circuit sandbox", &lines).ok();
    let (sets, rest) = actions.split_once("# set goes on from ").unwrap();
    assert!((100_000..100_240).contains(&sets.lines().count()));
    assert!(rest.contains("\nmove place and\n") && !rest.contains("\nset "));
}

#[test]
fn the_log_names_targets() {
    for (game, id, line, wanted) in [
        ("slant", "2x2:i", "click r1c2", "set r1c2 \\"),
        ("solo", "2x2:p", "move R2,1,3", "set r2c3 3"),
        ("solo", "2x2:p", "move P2,1,3", "set r2c3 (3)"),
        ("loopy", "3x3t0:i", "click v2-3", "set v2-3 line"),
        ("bridges", "5x5m2:2c2o2c2", "drag L r1c5 r1c1", "set r1c1-r1c5 1"),
        ("net", "3x3:421eb7c28", "click r1c1 M", "set r1c1 [L]"),
        ("mines", "9x9n10#1", "click r5c5", "set r5c5 open"),
        ("fifteen", "3x3:1,2,3,0,4,5,7,8,6", "key up", "click r3c1"),
        ("sixteen", "3x2:2,1,3,4,5,6", "move C2,-1", "click up3"),
        ("twiddle", "3x2n2:2,1,3,4,5,6", "move M1,0,-1", "click b1-2 R"),
        ("netslide", "3x3:97vh41hd3h846", "move R0,-1", "click right1"),
        ("flip", "3x3c#1", "move M1,0", "click r1c2"),
        ("flood", "4x3:001201121332,3", "click r3c2", "set r1c1 3"),
        ("samegame", "4x1c3s2:1,2,2,1", "move M1,2", "set r1c2 gone"),
        ("mlink", "3x3:2,1,3,4,5,6,7,8,0", "move 0 2 0", "drag L r2c3 r1c3"),
        ("rna", "hairpin", "move set 6 C", "set b6 C"),
        ("pegs", "4x4:OHHOPPHHHHPHOHHO", "move 0,1-2,1", "drag L r2c1 r2c3"),
        ("inertia", "4x3:Sggsbwgbbbbm", "key right", "click r1c4"),
        ("cube", "c4x3:8E9,7", "key left", "click r2c3"),
        ("blackbox", "w5h5m2M2#1", "move F1", "click top2"),
        ("blackbox", "w5h5m2M2#1", "move LR2", "click left2 R"),
    ] {
        assert_eq!(person(&mut opened(game, id), line), [wanted]);
    }
}

#[test]
fn a_check_takes_back_a_losing_jump_or_slide_and_a_wasted_guess() {
    for (game, moves, mistake) in [
        ("pegs 5x4:PPHPHHHHHPHHHHHHHHHH", ["move 0,0-2,0", "move 3,0-1,0"], "lost"),
        ("inertia 6x3:mbbbbbwSwwwbgwwwwb", ["move 0", "move 2"], "lost"),
        ("guess c6p4g10Bm:2be9a36c", ["move G6,6,6,6", "move G6,1,1,1"], "score2"),
    ] {
        let status = |made: usize, more: &[&str]| Home::new().status(game, &[&moves[..made], more].concat());
        assert_eq!(status(1, &["check"])["mistakes"], "none", "{game}");
        assert_eq!(status(2, &["check"])["mistakes"], mistake, "{game}");
        assert_eq!(status(2, &["check back"])["cells"], status(1, &[])["cells"], "{game}");
    }
}

#[test]
fn a_latin_cell_ends_the_same_whatever_it_held() {
    let (home, values) = (Home::new(), ["0", "2", "(1,3)", "(24)", "."]);
    for wanted in values {
        let set = |value| format!("set r2c2 {value}");
        let shown = |held| home.batch(TOWERS, &[&set(held), &set(wanted), "board", "state"]).ok();
        assert!(values.iter().all(|&held| shown(held) == shown(wanted)), "{wanted}");
    }
    let state = home.batch(TOWERS, &["set r1c1 4", "set r1c2 (1,3)", "state"]).ok();
    assert!(state.contains("\n\n4    (13) .    .\n.    .    .    .\n"), "{state}");
}

#[test]
fn other_spellings_are_taken_and_bad_values_are_told_the_right_ones() {
    let home = Home::new();
    for (call, target, same, bad, told) in [
        ("solo 2x2:p", "r1c1", ["(1,2)", "(2, 1)"], "(5)", "1 to 4, 0 for empty"),
        ("loopy 3x3t0:i", "h4-3", ["line", "-"], "y", "line cross unknown"),
        ("net 3x3:421eb7c28", "r2c1", ["URD", "11"], "U", "[URD]"),
        ("lightup 4x4:gBaBf", "r1c1", ["_", "."], "#", "L x _"),
        ("mines 9x9n10#1", "r1c1", ["flag", "*"], "3", "open flag covered"),
        ("bridges 5x5m2:2c2o2c2", "r1c1-r5c1", ["x", "X"], "3", "0 1 2 x"),
        ("circuit both", "light1.in", ["switch1.out", "SWITCH1.OUT"], "1", "switch2.out none"),
    ] {
        let [first, second, bad] = [same[0], same[1], bad].map(|value| format!("set {target} {value}"));
        assert_eq!(home.status(call, &[&first, &second])["serial"], home.status(call, &[&first])["serial"], "{call}");
        let refusal = home.batch(call, &[&bad]).err;
        assert!(refusal.contains(told), "{call}: {refusal}");
    }
}

#[test]
fn a_guess_is_set_a_peg_at_a_time_and_each_can_be_undone() {
    let (home, game) = (Home::new(), "guess c6p4g10Bm:2be9a36c");
    let pegs = ["set r1c1 1", "set r1c2 RED", "set r1c3 2", "set r1c4 6", "set r1c4 2"];
    let after = |more: &[&str]| home.status(game, &[&pegs[..], more].concat());
    let row = |more: &[&str]| {
        let board = home.batch(game, &[&pegs[..], more, &["board"]].concat()).ok();
        board.lines().find_map(|line| line.trim().strip_prefix("r1 ")).unwrap().replace(' ', "")
    };
    assert_eq!(
        [&[][..], &["undo"], &["undo", "undo"], &["undo", "undo", "redo"]].map(row),
        ["1122.", "1126.", "112..", "1126."]
    );
    assert_eq!(after(&["set r1c4 2", "set r1c1 red", "set r2c1 ."])["serial"], after(&[])["serial"]);
    assert_eq!(after(&["click submit"])["cells"], "1,1,2,2,1+1");
    assert_eq!((&*after(&[])["moves"], &*after(&["click submit", "undo"])["moves"]), ("0", "0"));
    for (line, told) in [("set r1c1 7", "its values are . 1 2 3 4 5 6"), ("set r2c1 1", "the next guess fills r1")] {
        assert!(home.batch(game, &[line]).err.contains(told), "{line}");
    }
}

#[test]
fn a_check_says_whether_a_board_of_reversible_moves_can_be_solved() {
    let home = Home::new();
    for game in ["fifteen", "sixteen", "twiddle", "netslide", "flip", "cube", "untangle"] {
        assert_eq!(home.status(game, &["check"])["mistakes"], "none", "{game}");
    }
    let k5 = "untangle 5:0-1,0-2,0-3,0-4,1-2,1-3,1-4,2-3,2-4,3-4";
    for (game, why) in [("sixteen 3x3:2,1,3,4,5,6,7,8,9", "no solution"), (k5, "not planar")] {
        assert!(home.batch(game, &["check"]).err.contains(why), "{game}");
    }
}

#[test]
fn boards_that_look_alike_tell_nothing_of_their_mines() {
    let shown = |id| Home::new().batch(id, &["set r1c1 flag", "board", "actions"]).ok();
    assert_eq!(shown("mines 6x6:u800000000"), shown("mines 6x6:u000000001"));
}

#[test]
fn a_script_reads_the_board_and_sets_a_target() {
    let home = Home::new();
    home.write("own.js", "set('r1c1', '/'); if (board().includes('r2') && actions().length == 8) set('r2c2', '/')");
    assert_eq!(home.status("slant 2x2:i", &["script own.js"])["cells"], "/,.,.,/");
}

#[test]
fn move_txt_goes_only_once_the_files_show_its_commands() {
    for call in ["solo 2x2:p", "solo 2x2:p -poll"] {
        let home = Home::new();
        let game = Game::headless(&home, call);
        let inode = || game.folder.join("state.txt").metadata().unwrap().ino();
        for marks in ["(1)", "(2,3)"].repeat(10) {
            let before = inode();
            game.append(&format!("set r1c1 {marks}\n"));
            until("move.txt to go", || !game.folder.join("move.txt").exists());
            assert!(game.read("board.txt").contains(&format!("r1c1={marks}")) && inode() != before);
        }
        assert!(game.result("save board.txt").contains("own files"));
    }
}

#[test]
fn move_txt_stays_while_its_job_runs_and_may_be_written_over() {
    let home = Home::new();
    home.write(".config/parlour/scripts/spin.js", "while (!isStopped());");
    let game = Game::headless(&home, "slant 2x2:i");
    game.append("script spin\nset r1c1 /\n");
    game.shows("busy", "running a script");
    assert!(game.folder.join("move.txt").exists());
    home.write("channel/move.txt", "stop\n");
    until("move.txt to go", || !game.folder.join("move.txt").exists());
    assert_eq!(game.status()["cells"], "/,.,.,.");
}

#[test]
fn a_span_is_named_from_either_end() {
    let status = Home::new().status("bridges 3x3m2:3a2c2a1", &["set r3c1-r1c1 1"]);
    assert_eq!(status["marks"], "r1c1-r3c1=1");
}

#[test]
fn a_board_near_its_end_is_solved_by_the_shortest_way() {
    let home = Home::new();
    for (params, most) in
        [("netslide 5x5wm1", 1), ("netslide 4x4wm2", 2), ("sixteen 20x20m4", 4), ("twiddle 12x12n8m4", 4)]
    {
        for seed in 0..4 {
            let status = home.status(&format!("{params}#{seed}"), &["solve"]);
            assert!(status["solved"] == "yes" && status["moves"].parse::<usize>().unwrap() <= most, "{params}#{seed}");
        }
    }
}
