//! The layers of resources, and their warnings.

use crate::rig::Home;

const USERS: &str = ".config/parlour/resources.ron";

#[test]
fn each_layer_beats_those_before_it_however_loose_its_pattern() {
    let home = Home::new();
    let tiles = |options: &str| home.status(&format!("mlink {options}"), &[])["params"].clone();
    home.write("etc/parlour/resources.ron", r#"{ "parlour.mlink.tiles": 5 }"#);
    assert_eq!(tiles(""), "5x4");
    home.write(USERS, r#"{ "Mlink*tiles": "6", "*tiles": 2 }"#);
    assert_eq!(tiles(""), "6x4");
    home.write("more.ron", r#"{ "*tiles": 7 }"#);
    assert_eq!(tiles("-resources more.ron"), "7x4");
    assert_eq!(tiles("-xrm xmlink*tiles:8 -resources more.ron"), "8x4");
    assert_eq!(tiles("-tiles 9 -xrm mlink.tiles:8"), "9x4");
    let listing = home.run(&["mlink", "-printResources", "-rv"]).ok();
    let line = |name: &str| listing.lines().find(|line| line.contains(name)).unwrap().to_owned();
    assert!(line("mlink.tiles").ends_with("resources.ron:1") && line("mlink.reverse").ends_with("the command line"));
}

#[test]
fn a_bad_line_is_a_warning_with_its_place_and_the_rest_applies() {
    let home = Home::new();
    home.write(USERS, "{\n\"mlink.tils\": 6,\n\"*faces\": 99,\n\"mlnk*orient\": true,\n\"mlink.middle\": false,\n}\n");
    let ran = home.batch("mlink", &["id"]);
    assert!(ran.code == 0 && ran.out.starts_with("4x4i:"));
    let wanted = [(":2: ", "the nearest is \"tiles\""), (":3: ", "from 1 to 8"), (":4: ", "the nearest is \"mlink\"")];
    assert_eq!(ran.err.lines().count(), 3);
    assert!(ran.err.lines().zip(wanted).all(|(line, (place, cause))| line.contains(place) && line.contains(cause)));
}

#[test]
fn the_listing_is_itself_a_resource_file() {
    let home = Home::new();
    home.write(USERS, home.run(&["-printResources", "-tiles", "7", "-username", "a \"b\" \\"]).ok());
    assert_eq!(home.status("mlink", &[])["params"], "7x4");
}

#[test]
fn every_game_obeys_the_colour_options() {
    let home = Home::new();
    for name in home.games() {
        let picture = |options: &str| {
            home.batch(&format!("{name} -seed 1 {options}"), &["screenshot board.png"]).ok();
            tiny_skia::Pixmap::load_png(home.path("board.png")).unwrap()
        };
        let plain = picture("");
        assert!(["-rv", "-fg navy", "-bg #fed"].into_iter().all(|options| picture(options) != plain), "{name}");
        let is_grey = |pixel: &[u8]| pixel[0] == pixel[1] && pixel[1] == pixel[2];
        assert!(picture("-mono").data().chunks(4).all(is_grey), "{name} has a hue in -mono");
    }
}
