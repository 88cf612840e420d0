//! Every scene in `tests/golden/` still gives the picture beside it. `PARLOUR_GOLDEN=slant` takes one folder alone.

mod picture;
mod scene;
mod window;

use std::env;
use std::fs;
use std::path::Path;

use self::scene::Scene;
use crate::refresh;
use crate::rig::{Home, PARLOUR, parse_status, project_file};

/// Tells a copy of this test program to draw that scene and do nothing else.
const WINDOW_SCENE: &str = "PARLOUR_WINDOW_SCENE";
const PICTURE: &str = "scene.png";
const STATUS: &str = "status.txt";

/// Leaves the picture in the home, and returns the status.
fn draw_board(scene: &Scene, home: &Home) -> Result<String, String> {
    let mut command = home.command(PARLOUR);
    command.arg(&scene.folder).args(scene.header("options").unwrap_or_default().split_whitespace()).arg("-batch");
    command.current_dir(scene.picture().parent().unwrap());
    let input = format!("{}\nscreenshot {}\nstatus\n", scene.text, home.path(PICTURE).display());
    let ran = home.feed(command, input.as_bytes());
    if ran.code == 0 && ran.err.is_empty() { Ok(ran.out) } else { Err(ran.err) }
}

/// As `draw_board`. Dialogs show folders that come from the environment, so it takes a process of its own.
fn draw_window(scene: &Scene, home: &Home) -> Result<String, String> {
    let mut command = home.command(env::current_exe().unwrap());
    command.args(["--exact", "golden::every_scene_gives_its_picture"]).env(WINDOW_SCENE, scene.title());
    command.env("XDG_CONFIG_HOME", "/nonexistent/.config").env("USER", "player");
    let ran = home.feed(command, b"");
    if ran.code == 0 { Ok(home.read(STATUS)) } else { Err(ran.out + &ran.err) }
}

fn check(scene: &Scene) -> Result<(), String> {
    let (home, draw) = (Home::new(), if scene.header("window").is_some() { draw_window } else { draw_board });
    let status = parse_status(&draw(scene, &home)?);
    // Even a refresh must not turn the picture of a hint into a picture without one.
    let is_missing = |key: &&str| status.get(*key).is_none_or(|value| value.is_empty() || value == "no");
    if let Some(key) = scene.header("shows").unwrap_or_default().split_whitespace().find(is_missing) {
        return Err(format!("it should show {key}, and the status has none"));
    }
    let (golden, found) = (scene.picture(), home.path(PICTURE));
    let report = Path::new(env!("CARGO_TARGET_TMPDIR")).join("golden").join(scene.title() + ".png");
    match picture::compare(&golden, &found, &report) {
        Err(_) if refresh::is_on() => fs::copy(found, golden).map(drop).map_err(|error| error.to_string()),
        verdict => verdict,
    }
}

#[test]
fn every_scene_gives_its_picture() {
    let mut scenes = Scene::all();
    if let Ok(title) = env::var(WINDOW_SCENE) {
        let (picture, status) = window::draw(scenes.iter().find(|scene| scene.title() == title).unwrap());
        fs::write(PICTURE, picture.png().unwrap()).unwrap();
        return fs::write(STATUS, status).unwrap();
    }
    let chosen = env::var("PARLOUR_GOLDEN").ok();
    scenes.retain(|scene| chosen.as_ref().is_none_or(|folder| *folder == scene.folder));
    assert!(!scenes.is_empty(), "tests/golden has no folder {chosen:?}");
    let fault = |scene: &Scene| check(scene).err().map(|why| format!("{}: {}", scene.title(), why.trim_end()));
    refresh::assert_none(&scenes.iter().filter_map(fault).collect::<Vec<_>>());
}

#[test]
fn every_game_has_scenes_and_every_picture_has_one() {
    let scenes = Scene::all();
    for name in Home::new().games() {
        let count = scenes.iter().filter(|scene| scene.folder == name).count();
        assert!(count > 1, "write tests/golden/{name}/scenes.txt, with the game fresh and in mid-play");
    }
    let folders = fs::read_dir(project_file("tests/golden")).unwrap();
    for file in folders.flat_map(|folder| fs::read_dir(folder.unwrap().path()).unwrap()) {
        let path = file.unwrap().path();
        let is_stray = path.extension() == Some("png".as_ref()) && scenes.iter().all(|scene| scene.picture() != path);
        assert!(!is_stray, "{} has no scene", path.display());
    }
}
