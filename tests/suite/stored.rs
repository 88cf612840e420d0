//! Whatever users have stored opens whole: every sample in `saves/`, for ever.

use std::fs;

use crate::rig::{Home, project_file};

#[test]
fn every_game_has_a_sample_and_each_opens_with_its_history() {
    let home = Home::new();
    let mut unsampled = home.games();
    for entry in fs::read_dir(project_file("saves")).unwrap() {
        let path = entry.unwrap().path();
        if path.extension().is_none_or(|end| end != "sav") {
            continue;
        }
        let text = fs::read_to_string(&path).unwrap();
        home.write("sample.sav", &text);
        let status = home.status("sample.sav", &["save again.sav"]);
        assert!(status["moves"] != "0" && home.status("sample.sav", &["undo"])["moves"] != status["moves"], "{path:?}");
        // Missing Link is saved in xmlink's format, and only autosaved in this one.
        let again = home.read("again.sav");
        // A game that has been in a file sets no record.
        assert!(
            again == text.replace("DEALT   :1:1\n", "") || again.starts_with("tiles:"),
            "{path:?} is not kept whole"
        );
        unsampled.retain(|name| *name != status["game"]);
    }
    assert_eq!(unsampled, [""; 0], "each game needs saves/GAME-v1.sav");
}

#[test]
fn version_1_records_are_listed() {
    let home = Home::new();
    home.write(".local/share/parlour/mlink/records.ron", fs::read(project_file("saves/records-v1.ron")).unwrap());
    assert_eq!(
        home.run(&["mlink", "-scores"]).ok(),
        "mlink\t4x4\t4x4 Classic\t57 moves by player\tsolved 3, assisted 1\n"
    );
}

#[test]
fn version_1_resources_apply_without_a_warning() {
    let home = Home::new();
    home.write(".config/parlour/resources.ron", fs::read(project_file("saves/resources-v1.ron")).unwrap());
    assert_eq!(home.status("mlink", &[])["params"], "6x5io");
}
