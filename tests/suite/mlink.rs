//! Missing Link's input, saves and score file.

use crate::rig::{Home, project_file};

/// 3 by 3, with the space in the middle.
const OPEN: &str = "mlink 3x3:1,2,3,4,0,6,7,8,5";

fn sample(name: &str) -> String {
    std::fs::read_to_string(project_file("saves").join(name)).unwrap()
}

#[test]
fn each_key_and_click_moves_what_the_manual_says() {
    let home = Home::new();
    let cases: [(&[&str], &str, &str); 11] = [
        (&["key left"], "1,2,3,4,6,0,7,8,5", "1"),
        (&["key keypad+6", "key right"], "1,2,3,0,4,6,7,8,5", "1"),
        (&["key up"], "4,2,3,7,0,6,1,8,5", "1"),
        (&["key 3", "key keypad+2"], "1,2,5,4,0,3,7,8,6", "1"),
        (&["key tab", "key down"], "1,8,3,4,2,6,7,0,5", "1"),
        (&["key shift+up"], "4,0,6,7,8,5,1,2,3", "0"),
        (&["click r2c1", "click r2c3"], "1,2,3,4,6,0,7,8,5", "3"),
        (&["click r1c1"], "1,2,3,4,0,6,7,8,5", "0"),
        (&["drag L r1c1 r3c1"], "4,2,3,7,0,6,1,8,5", "1"),
        (&["key left", "key up", "key u", "key u", "key e"], "1,2,3,4,6,0,7,8,5", "1"),
        (&["key left", "key c"], "1,2,3,4,5,6,7,8,0", "0"),
    ];
    for (lines, cells, moves) in cases {
        let status = home.status(OPEN, lines);
        assert_eq!((&*status["cells"], &*status["moves"]), (cells, moves), "{lines:?}");
    }
}

#[test]
fn keys_change_the_size_and_the_modes_within_their_limits() {
    let keys = ["key ctrl+right", "key ctrl+up", "key ctrl+up", "key ctrl+up", "key m", "key O", "key p"];
    assert_eq!(Home::new().status(OPEN, &keys)["params"], "4x1iop");
}

#[test]
fn a_solved_board_waits_to_be_randomized_and_a_begun_one_takes_a_double_click() {
    let home = Home::new();
    assert_eq!(home.status("mlink", &["key right"])["message"], "Randomize to start");
    assert_eq!(home.status("mlink -practice", &["key right"])["moves"], "1");
    assert_eq!(home.status("mlink", &["key r"])["solved"], "no");
    assert_eq!(home.status(OPEN, &["key left", "click r1c1 R"])["moves"], "1");
    assert_eq!(home.status(OPEN, &["key left", "click r1c1 R", "click r1c1 R"])["moves"], "0");
}

#[test]
fn every_layout_gives_the_same_game_and_is_written_back_as_it_came() {
    let home = Home::new();
    let classic = home.status(&format!("mlink {}", project_file("saves/mlink-classic.log").display()), &[]);
    for (name, written) in [("classic", "classic"), ("xmlink7", "xmlink7"), ("worded", "classic")] {
        home.write("in.log", sample(&format!("mlink-{name}.log")));
        let status = home.status("mlink", &["load in.log", &format!("save {name}.log")]);
        assert_eq!((&status["cells"], &*status["moves"]), (&classic["cells"], "6"), "{name}");
        assert_eq!(home.read(&format!("{name}.log")), sample(&format!("mlink-{written}.log")));
    }
    home.status("mlink -saveFormat xmlink7", &["load classic.log", "save asked.log"]);
    home.status("mlink", &["load classic.log", "save xmlink7.log"]);
    assert_eq!([home.read("asked.log"), home.read("xmlink7.log")], [0; 2].map(|_| sample("mlink-xmlink7.log")));
}

#[test]
fn a_damaged_save_names_its_line_and_leaves_the_game() {
    let (home, good) = (Home::new(), sample("mlink-classic.log"));
    let cases = [
        (good.replace("faces: 4", "faces: 9"), "line 2: the number of faces"),
        (good.replace("middle", "midle"), "line 3: \"midle\""),
        (good.replace(" 15 ", " 99 "), "99"),
        (good.replace("moves: 7", "moves: 8"), "after 7 of its 8 moves"),
        (good.replace("7:\t", "7:\t9"), "line 20: move 7"),
        (String::new(), "line 1"),
    ];
    for (text, cause) in cases {
        home.write("bad.log", text);
        let ran = home.batch(OPEN, &["load bad.log", "id"]);
        assert!(ran.code == 1 && ran.err.contains(cause) && ran.out.starts_with("3x3:1,2,3,4,0"), "{cause}: {ran:?}");
    }
}

#[test]
fn a_classic_score_file_is_listed() {
    let home = Home::new();
    let classic = 128 + 3 * 8 + 3;
    let line = |index| if index == classic { "41 ada\n" } else { "32767 noaccess\n" };
    home.write("mlink.scores", (0..256).map(line).collect::<String>());
    let listed = home.run(&["mlink", "-scores", "-scoreFile", "mlink.scores"]).ok();
    assert!(listed.lines().count() == 1 && listed.starts_with("mlink\t4x4\t4x4 Classic\t41 moves by ada"));
    home.write("mlink.scores", "1 a\nx b\n");
    assert!(home.run(&["mlink", "-scores", "-scoreFile", "mlink.scores"]).err.contains("line 2"));
}

#[test]
fn a_solution_is_moves_that_are_undone_one_by_one_and_saved() {
    let home = Home::new();
    let solved = home.status(OPEN, &["solve", "save solved.log"]);
    let moves: usize = solved["moves"].parse().unwrap();
    assert_eq!((&*solved["solved"], &*solved["assisted"]), ("yes", "yes"));
    assert_eq!(home.status("mlink solved.log", &[])["cells"], solved["cells"]);
    let before = home.status(OPEN, &["solve", "undo", "hint"]);
    assert!(before["moves"] == (moves - 1).to_string() && before["hint"].ends_with("that is the last move."));
    assert!(home.batch("mlink 3x3o:2,1,3,4,5,6,7,8,0", &["solve"]).err.contains("wrong parity"));
}

#[test]
fn a_save_says_when_it_leaves_out_undone_moves() {
    let told = |lines: &[&str]| Home::new().status("mlink 4x4#a", &[lines, &["save s"]].concat())["message"].clone();
    assert!(told(&["key down", "undo"]).contains("without the undone moves"));
    assert!(!told(&["key down"]).contains("undone"));
}
