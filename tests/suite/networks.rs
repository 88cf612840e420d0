//! Net, Light Up and Bridges as a client sees them.

use crate::rig::Home;
use crate::tatham::history;

const NET: &str = "gameid 3x3w:9c1362148";
const LIGHT_UP: &str = "gameid 3x2:a1d";
const BRIDGES: &str = "gameid 5x5m2:3a4a1e2a5a2e1a3a1";

#[test]
fn default_boards_have_tathams_sizes() {
    for (game, side) in [("net", 193), ("lightup", 256), ("bridges", 192)] {
        assert!(Home::new().batch(game, &["id"]).ok().ends_with(&format!("\npx {side} {side}\n")), "{game}");
    }
}

#[test]
fn net_turns_only_unlocked_tiles_and_its_grid_lines_take_no_clicks() {
    let clicks = [NET, "L 17 17", "L 48 20", "R 49 20", "click r1c1 M", "click r1c1", "L 16 20"];
    assert_eq!(history("net", &clicks), ["A0,0", "C1,0", "L0,0"]);
}

#[test]
fn nets_cursor_wraps_and_scrolling_moves_tiles_but_not_their_names() {
    let keys = [NET, "key f", "key up", "key up", "key d", "key shift+right", "L 20 20", "click r1c1"];
    assert_eq!(history("net", &keys), ["F1,1", "C1,2", "A1,0", "A0,0"]);
}

#[test]
fn nets_saves_keep_the_scrolling_and_the_source() {
    let home = Home::new();
    home.batch("net", &[NET, "key shift+right", "key ctrl+up", "save a.sav"]).ok();
    home.batch("net", &["load a.sav", "L 20 20", "save b.sav"]).ok();
    let save = home.read("b.sav");
    assert!(save.contains("UI      :9:O1,0;C1,0\n") && save.ends_with(":A1,0\n"), "{save}");
}

#[test]
fn a_jumble_spares_locked_tiles() {
    let moves = history("net", &[&[NET, "key s"][..], &["key j"; 8]].concat());
    assert!(moves[1..].iter().all(|jumble| jumble.starts_with("J;") && !jumble.contains("1,1")), "{moves:?}");
}

#[test]
fn lamps_and_marks_guard_their_cells_and_a_hidden_cursor_is_first_shown() {
    let clicks = [LIGHT_UP, "click r1c1", "click r1c1 R", "click r1c2", "click r2c2 R", "click r2c2"];
    assert_eq!(history("lightup", &clicks), ["L0,0", "I1,1"]);
    assert_eq!(history("lightup", &[LIGHT_UP, "key enter", "key enter", "key down", "key i"]), ["L0,0", "I0,1"]);
}

#[test]
fn drags_cycle_bridges_unless_a_mark_a_lock_or_a_crossing_is_in_the_way() {
    let build = "drag L r1c3 r1c2";
    let cycle = history("bridges", &[BRIDGES, build, build, build, "drag R r1c1 r1c3", build]);
    assert_eq!(cycle, ["L2,0,0,0,1", "L2,0,0,0,2", "L2,0,0,0,0", "N0,0,2,0"]);
    assert_eq!(history("bridges", &[BRIDGES, "click r1c1", build, "drag L r1c3 r1c3"]), ["M0,0", "M2,0"]);
    assert_eq!(history("bridges", &["gameid 3x3m2:a1a1a1a1a", "drag L r1c2 r3c2", "drag L r2c1 r2c3"]), ["L1,0,1,2,1"]);
}

#[test]
fn keys_alone_build_bar_and_lock() {
    let keys = ["right", "enter", "down", "5", "ctrl+left", "shift+right", "space", "up", "enter", "enter"];
    let keys = keys.map(|key| format!("key {key}"));
    let lines: Vec<&str> = [BRIDGES].into_iter().chain(keys.iter().map(String::as_str)).collect();
    assert_eq!(history("bridges", &lines), ["L2,0,2,2,1", "L2,2,0,2,1", "N2,2,4,2", "M2,2", "M2,0"]);
}
