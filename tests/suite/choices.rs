//! What the Settings dialog and the statistics store, as the programs meet it.

use std::fs;

use crate::rig::{Home, project_file};

const CHOICES: &str = ".config/parlour/settings.ron";

#[test]
fn version_1_settings_stand_over_the_users_file_and_under_the_command_line() {
    let home = Home::new();
    home.write(CHOICES, fs::read(project_file("saves/settings-v1.ron")).unwrap());
    home.write(".config/parlour/resources.ron", r#"{ "mlink.theme": "classic", "*delay": 50 }"#);
    let ran = home.run(&["mlink", "-printResources", "-base", "8"]);
    assert_eq!(ran.err, "");
    let wanted = [
        (r#"theme": "dark""#, "settings.ron:5"),
        (r#"showErrors": "false""#, "settings.ron:4"),
        (r#"userName": "Zoë \"Z\"""#, "settings.ron:6"),
        (r#"faceColor0": "Ivory""#, "settings.ron:8"),
        (r#"delay": "50""#, "resources.ron:1"),
        (r#"base": "8""#, "the command line"),
    ];
    for (value, source) in wanted {
        assert!(ran.out.lines().any(|line| line.contains(value) && line.ends_with(source)), "{value}: {}", ran.out);
    }
}

#[test]
fn a_run_without_a_window_is_not_changed_by_the_persons_settings() {
    let home = Home::new();
    let picture = || {
        let ran = home.batch("mlink -seed 1", &["screenshot board.png", "status"]);
        (ran.err, fs::read(home.path("board.png")).unwrap())
    };
    let before = picture();
    home.write(CHOICES, r#"{ "*theme": "dark", "*tileSize": 9, "*nonsense": 1 }"#);
    assert!(picture() == before);
}

#[test]
fn version_2_records_are_listed() {
    let home = Home::new();
    home.write(".local/share/parlour/mlink/records.ron", fs::read(project_file("saves/records-v2.ron")).unwrap());
    assert!(home.run(&["mlink", "-scores"]).ok().ends_with("57 moves by player\tsolved 5, assisted 1\n"));
}
