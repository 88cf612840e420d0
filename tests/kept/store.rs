//! The store keeps the person's unfinished games, in its own order, and touches nothing else.

use std::fs::{self, File};
use std::time::{Duration, SystemTime};

use session::Command;

use crate::rig::{Home, sample};

const BEGUN: [&str; 4] = ["game slant", "gameid 5x5de", "click r1c1", "click r1c2"];

#[test]
fn a_second_window_that_only_shows_a_level_does_not_hide_the_work_on_it() {
    for [game, level, notation] in [
        ["game circuit", "gameid full-adder", "move place xor 18 15"],
        ["game quests", "preset 1", "move answer K"],
        ["game rna", "gameid beads", "move set 1 G"],
    ] {
        let home = Home::new();
        let mut first = home.open(&[game, level, notation]);
        first.wait();
        let second = home.open(&[game, level]);
        assert!(second.message().contains("open in another window"), "{}", second.message());
        let played = first.quit();
        second.quit();
        let mut window = home.open(&[game]);
        assert_eq!(window.position(), played);
        assert_eq!(window.person(&["preset 2", level]), played);
    }
}

#[test]
fn undo_after_a_new_start_brings_back_the_game_that_new_put_away() {
    let home = Home::new();
    let mut window = home.open(&BEGUN);
    let played = window.person(&["new", "click r2c2", "undo", "undo", "click r3c3"]);
    window.person(&["new"]);
    window.quit();
    assert_eq!(home.open(&["game slant", "undo"]).position(), played);
}

#[test]
fn saves_that_the_user_named_are_left_as_they_are() {
    let home = Home::new();
    let save = |name: &str| format!("save {}", home.path("data/slant").join(name).display());
    home.write("data/slant/torn.sav", "SAVEFILE:41:Simon");
    home.open(&["game slant", "solve", &save("won.sav"), "new", "click r1c1", &save("begun.sav")]).quit();
    home.open(&["game keen", &save("keen.sav")]).quit();
    let named =
        || ["torn", "won", "begun", "keen"].map(|name| fs::read(home.path(&format!("data/slant/{name}.sav"))).ok());
    let before = named();
    home.open(&[&["game slant", "click r2c2"][..], &["gameid 5x5de", "solve"].repeat(30)].concat()).quit();
    assert!(named() == before && before.iter().all(Option::is_some));
}

#[test]
fn finished_games_are_pruned_but_not_one_whose_solution_was_undone_or_was_a_companions() {
    let home = Home::new();
    let mut window = home.open(&BEGUN);
    let peeked = window.person(&["solve", "undo"]);
    let helped = window.person(&["new", "click r1c1"]);
    window.companion(&["solve"]);
    window.person(&["new", "solve"].repeat(40));
    window.quit();
    assert!(home.stored("slant").len() < 30);
    let reachable = home.open(&["game slant"]).reachable();
    assert!(reachable.contains(&peeked) && reachable.contains(&helped));
}

#[test]
fn a_companions_boards_are_pruned_and_never_the_persons() {
    let home = Home::new();
    let mut window = home.open(&BEGUN);
    let played = window.position();
    window.companion(&["new", "click r3c3"].repeat(230));
    window.quit();
    let mut window = home.open(&["game slant"]);
    let games = window.list("games");
    let [key, id, moves, state] = &games.last().unwrap()[..] else { panic!() };
    assert!(games.len() < 210 && *id == played.0 && [moves, state] == ["2", "unfinished"]);
    assert_eq!(window.person(&[&format!("resume {key}")]), played);
}

#[test]
fn games_and_records_that_could_not_be_written_are_once_the_folder_is_back() {
    let home = Home::new();
    let mut window = home.open(&BEGUN);
    window.wait();
    home.break_disk();
    let played = window.person(&["click r1c3"]);
    assert!(!window.wait() && window.message().contains("not being autosaved"));
    window.person(&["new", "solve", "new"]);
    home.mend_disk();
    assert!(window.wait());
    drop(window);
    assert!(home.open(&["game slant"]).reachable().contains(&played));
    assert!(fs::read_to_string(home.path("data/slant/records.ron")).unwrap().contains("assisted: 1"));
}

#[test]
fn a_game_that_cannot_be_stored_at_the_end_goes_to_a_file_that_is_named() {
    let home = Home::new();
    home.break_disk();
    let mut window = home.open(&BEGUN);
    let why = window.session.close().unwrap_err().to_string();
    let path = why.split("saved as ").nth(1).and_then(|rest| rest.strip_suffix(" instead")).expect(&why);
    assert_eq!(Home::new().open(&[&format!("load {path}")]).position(), window.position());
    fs::remove_file(path).unwrap();
}

#[test]
fn the_game_played_last_is_resumed_whatever_the_files_times() {
    let home = Home::new();
    let lines = [&BEGUN[..], &["new", "click r2c2", "new", "click r3c3", "undo", "undo", "click r4c4"]].concat();
    let played = home.open(&lines).quit();
    for step in [1, -1] {
        for (age, path) in (0..).zip(home.stored("slant")) {
            let time = SystemTime::UNIX_EPOCH + Duration::from_secs(1000_u64.saturating_add_signed(age * step));
            File::open(path).unwrap().set_modified(time).unwrap();
        }
        assert_eq!(home.open(&["game slant"]).quit(), played);
    }
}

#[test]
fn the_work_on_a_users_level_outlasts_edits_to_its_file() {
    let reworded: fn(String) -> String = |text| text.replace("Make a term", "Find one").replace("Light Q", "Light it");
    let commented: fn(String) -> String = |text| format!("// Mine.\n{text}");
    let from_windows: fn(String) -> String = |text| format!("\u{feff}{}", text.replace('\n', "\r\n"));
    for (name, notation, edits) in [
        ("circuit-level-v1.ron", "move place or 24 16", &[commented, from_windows, reworded][..]),
        ("rna-level-v1.ron", "move set 3 C", &[commented, from_windows]),
        ("quests-level-v1.json", "move answer S", &[from_windows, reworded]),
    ] {
        let (home, text) = (Home::new(), fs::read_to_string(sample(name)).unwrap());
        let load = format!("load {}", home.write(name, &text).display());
        let played = home.open(&[&load, notation]).quit();
        for edit in edits {
            home.write(name, edit(text.clone()));
            let window = home.open(&[&load]);
            assert_eq!((window.moves(), window.quit().1), (1, played.1.clone()), "{name}");
        }
    }
}

#[test]
fn writing_again_and_again_keeps_the_users_own_mlink_log() {
    let (home, own) = (Home::new(), fs::read(sample("mlink-classic.log")).unwrap());
    home.write("data/mlink.log", &own);
    for _ in 0..3 {
        home.open(&["game mlink", "new", "key w", "new", "key w"]).quit();
    }
    assert_eq!(fs::read(home.path("data/mlink.log.bak")).unwrap(), own);
    assert!(home.path("data/mlink.log.bak.2").exists() && !home.path("data/mlink.log.bak.3").exists());
}

#[test]
fn what_a_kill_left_half_written_is_cleared() {
    let home = Home::new();
    let left = home.write("data/slant/.parlour-Ab12Cd.tmp", "SAVEFILE:41:Simon");
    home.open(&BEGUN).quit();
    assert!(!left.exists() && home.stored("slant").len() == 1);
}

#[test]
fn an_autosave_cut_anywhere_in_its_last_entry_opens_as_it_was_before() {
    let home = Home::new();
    let mut window = home.open(&["game quests", "move answer S"]);
    window.wait();
    let path = home.stored("quests").into_iter().find(|path| path.extension().unwrap() == "sav").unwrap();
    let before = fs::read(&path).unwrap().len();
    window.person(&["move answer λx.φ"]);
    window.wait();
    drop(window);
    let whole = fs::read(&path).unwrap();
    assert!(whole.len() > before);
    for end in before..whole.len() - 1 {
        fs::write(&path, &whole[..end]).unwrap();
        let mut window = home.open(&["game quests"]);
        assert_eq!((window.moves(), window.message().as_str()), (1, "Welcome"), "{end}");
        window.session.try_to(Command::Load(path.clone())).unwrap();
        assert_eq!(window.moves(), 1);
    }
    let mut window = home.open(&["game quests", "move answer K"]);
    window.wait();
    drop(window);
    assert_eq!(home.open(&["game quests"]).moves(), 2);
}
