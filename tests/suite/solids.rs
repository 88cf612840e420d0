//! Rubik, Skewb, Dino, Pyraminx and Oct, as a program plays them.

use crate::rig::Home;

#[test]
fn drags_keys_and_typed_turns_move_what_the_manual_says() {
    let home = Home::new();
    let cases: [(&str, &[&str], &str, &str); 9] = [
        ("rubik 3x3x3", &["drag L f9 f3"], "R", "1"),
        ("rubik 3x3x3", &["click f4", "key right", "key ctrl+up", "key ]"], "E x F", "2"),
        ("rubik 3x3x3", &["type Rw U2", "key enter"], "L x U2", "4"),
        ("rubik 3x3x3", &["move R U R' U'", "move F", "undo"], "[R, U]", "4"),
        ("rubik 3x2x3", &["drag L f6 f3"], "R2", "1"),
        ("skewb skewb", &["drag L f1 u2"], "UFR", "1"),
        ("dino m2", &["move BR"], "Uv FR Uv'", "1"),
        ("pyraminx 3m3", &["drag L a4 a2", "click a1", "key left"], "U", "2"),
        ("oct 3m4", &["drag L a5 a9"], "3U'", "1"),
    ];
    for (board, lines, turns, moves) in cases {
        let status = home.status(&format!("{board}op:solved"), lines);
        let wanted = home.status(&format!("{board}op:solved"), &[&format!("move {turns}")]);
        assert_eq!([&status["cells"], &status["moves"]], [&wanted["cells"], moves], "{board}: {lines:?}");
    }
}

#[test]
fn only_a_dark_foreground_colours_a_solids_body() {
    let home = Home::new();
    let picture = |options: &str| {
        home.batch(&format!("rubik -seed 1 {options}"), &["screenshot board.png"]).ok();
        std::fs::read(home.path("board.png")).unwrap()
    };
    let has_usual_body = |colours: &str| picture(colours) == picture(&format!("{colours} -bd #16171c"));
    assert!(has_usual_body("-fg ivory -bg black") && !has_usual_body("-fg navy"));
}

#[test]
fn the_originals_keys_and_options_choose_the_size_and_mode() {
    let cases: [(&str, &[&str], &str); 6] = [
        ("rubik -sizex 4 -orient", &["key i", "key y", "key F"], "5x5x3o"),
        ("skewb", &["key o"], "skewbo"),
        ("dino -both", &[], "m4"),
        ("pyraminx -sticky", &["key 2"], "stickym2"),
        ("oct -both", &["key d"], "2m5"),
        ("oct -size 2 -mode 3", &["key y", "key 4"], "stickym4"),
    ];
    for (options, lines, params) in cases {
        assert_eq!(Home::new().status(options, lines)["params"], params, "{options}");
    }
}

#[test]
fn a_cube_is_entered_by_its_facelets_or_a_scramble_and_an_impossible_one_leaves_the_game() {
    let (home, letters) = (Home::new(), "UUUUUUFFFUBBRRRRRRRRRFFDFFDDDBDDBDDBFFDLLLLLLLLLUBBUBB");
    let wanted = home.status(&format!("rubik 3x3x3:{letters}"), &[])["cells"].clone();
    for typed in [letters, "R U"] {
        let status = home.status("rubik", &[&format!("type {typed}"), "key enter"]);
        assert_eq!([&status["cells"], &status["moves"]], [&wanted, "0"]);
    }
    let flipped = "UUUUUUUFURRRRRRRRRFUFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB";
    let status = home.status(&format!("rubik 3x3x3:{letters}"), &[&format!("type {flipped}"), "key enter"]);
    assert!(status["cells"] == wanted && status["message"].contains("an edge is flipped (see UF)"), "{status:?}");
}

#[test]
fn a_cube_of_1997_opens() {
    let home = Home::new();
    home.write("rubik.data", "size: 1 orient: 0 practice: 1 moves: 1 startingPosition: 0 1 2 3 4 5 1: 2 0 1 1");
    let status = home.status("rubik.data", &[]);
    assert_eq!([&status["game"], &status["cells"]], ["rubik", "0,5,1,2,4,3"]);
}
