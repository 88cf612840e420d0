//! The script editor.

use std::fs;
use std::path::Path;

use session::script::Ending;

use super::*;
use crate::actions::Opened;

fn editing(folder: &Path, game: &str) -> Rig {
    let mut rig = Rig::new(Size::new(1100, 600), &[&format!("game {game}")]);
    rig.screen.editor.file.folder = Some(folder.to_owned());
    rig.keys("ctrl+j");
    rig.click(Action::Edit(Opened::New));
    rig.keys("ctrl+a");
    rig
}

fn saved(folder: &Path, name: &str) -> String {
    fs::read_to_string(folder.join(format!("{name}.js"))).unwrap()
}

#[test]
fn a_script_is_typed_run_and_mended_at_the_line_of_its_error() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = editing(folder.path(), "slant");
    assert!(rig.session.size().w <= rig.screen.layout.editor().x);
    rig.write("if (true) {");
    rig.keys("enter");
    rig.write("utln(status('game'));");
    rig.keys("enter } ctrl+enter");
    let Some(Ending::Failed(why)) = &rig.session.messages.script_ending else { panic!() };
    assert!(why.to_string().starts_with("untitled.js, line 2: ReferenceError"), "{why}");
    rig.keys("o ctrl+enter");
    assert_eq!(rig.session.messages.printed, ["slant"]);
    assert_eq!(saved(folder.path(), "untitled"), "if (true) {\n    outln(status('game'));\n}");
}

#[test]
fn esc_stops_an_endless_script_and_then_closes_the_editor() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = editing(folder.path(), "rna");
    rig.session.work_in_background(Arc::new(|| ()));
    rig.write("applyToPuzzle('GGGGAAAACCCC'); outln(1); clear(); outln(2); for (;;);");
    rig.keys("ctrl+enter");
    rig.attend_until(|session| session.messages.printed == ["2"]);
    rig.keys("esc");
    assert!(rig.session.messages.script_ending == Some(Ending::Stopped) && rig.cells().starts_with("G,G"));
    rig.keys("esc");
    assert_eq!(rig.screen.layout.arrangement, Arrangement::Beside);
}

#[test]
fn no_text_is_lost_to_another_script_another_program_or_the_end() {
    let temporary = tempfile::tempdir().unwrap();
    let folder = temporary.path();
    fs::write(folder.join("untitled.js"), "older").unwrap();
    let mut rig = editing(folder, "rna");
    rig.write("één twee");
    rig.keys("ctrl+a x ctrl+z ctrl+s");
    assert_eq!(saved(folder, "untitled-2"), "één twee");
    rig.keys("f2");
    rig.write("mine");
    rig.keys("enter ctrl+j");
    rig.click(Action::Edit(Opened::Named("christmas-tree".to_owned())));
    rig.write("// ");
    rig.screen.perform(Action::Edit(Opened::Named("mine".to_owned())), &mut rig.session);
    assert!(saved(folder, "my-christmas-tree").starts_with("// // Makes"));
    assert_eq!(saved(folder, "mine"), "één twee");
    fs::write(folder.join("mine.js"), "from outside").unwrap();
    rig.keys("del down end");
    rig.write("!");
    drop(rig);
    assert_eq!(["untitled", "mine", "mine-2"].map(|name| saved(folder, name)), ["older", "from outside", "én twee!"]);
}

#[test]
fn an_emptied_script_is_put_aside() {
    let temporary = tempfile::tempdir().unwrap();
    let mut rig = editing(temporary.path(), "rna");
    rig.write("work");
    rig.keys("ctrl+s ctrl+a del ctrl+s");
    assert_eq!(fs::read_to_string(temporary.path().join("untitled.js~")).unwrap(), "work");
    assert!(!temporary.path().join("untitled.js").exists());
}

#[test]
fn a_script_that_cannot_be_saved_still_runs_and_is_not_replaced() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("file"), "").unwrap();
    let mut rig = editing(&folder.path().join("file/scripts"), "slant");
    rig.write("return 7");
    rig.screen.perform(Action::Edit(Opened::New), &mut rig.session);
    rig.keys("ctrl+enter");
    assert_eq!(rig.session.messages.printed, ["7"]);
    rig.screen.editor.file.folder = Some(folder.path().to_owned());
}

#[test]
fn any_input_in_any_window_leaves_the_editor_sound() {
    let (folder, mut random) = (tempfile::tempdir().unwrap(), engine::Random::new("editor"));
    let keys =
        "left right up down shift+left shift+up ctrl+left ctrl+right home end bksp del tab shift+tab enter } ctrl+z";
    let keys: Vec<&str> = keys.split(' ').collect();
    for window in [Size::new(1100, 600), Size::new(200, 90)] {
        let mut rig = editing(folder.path(), "fifteen");
        rig.screen.keep_up(Layout::new(window, 1.0, true), &mut rig.session);
        for _ in 0..150 {
            let at = Point::new(window.w - 20 - random.below(170) as i32, 50 + random.below(40) as i32);
            match random.below(6) {
                0 => rig.input(Input::Paste("λ é \"a\\\" // ☃☃☃☃☃☃☃☃☃☃☃☃☃☃☃☃☃☃☃☃\r\n\t".to_owned())),
                1 => rig.press(at),
                2 => rig.release(at),
                _ => rig.keys(keys[random.below(keys.len())]),
            }
        }
        assert!(rig.screen.editor.has_keys() && rig.session.games.board().unwrap().moves() == 0);
    }
}
