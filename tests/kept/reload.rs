//! An open file of levels follows its edits.

use std::fs;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use base::config::Resources;
use parlour::games;
use session::Session;

use crate::rig::{Home, Window};

fn in_background(window: &mut Window) -> Receiver<()> {
    let (sender, wakes) = mpsc::channel();
    window.session.work_in_background(Arc::new(move || _ = sender.send(())));
    wakes
}

/// Runs as an event loop does, until the message has those words.
#[track_caller]
fn until(words: &str, window: &mut Window, wakes: &Receiver<()>) {
    let end = Instant::now() + Duration::from_secs(20);
    loop {
        window.session.attend_to(Instant::now());
        if window.message().contains(words) {
            return window.session.messages.tell(session::Tone::Plain, "");
        }
        assert!(Instant::now() < end, "{}", window.message());
        let next = window.session.deadline().map_or(end, |due| due.min(end));
        let _ = wakes.recv_timeout(next.saturating_duration_since(Instant::now()));
    }
}

fn title(window: &Window) -> String {
    window.session.games.board().unwrap().origin().unwrap().title
}

#[test]
fn work_outlasts_an_edit_a_broken_edit_and_a_new_task() {
    let puzzle = |title: &str, target: &str| format!(">{title}\n{target}\n");
    for is_stored in [true, false] {
        let home = Home::new();
        let (path, mut window) = (home.write("own/mine.dbn", puzzle("First", "((((....))))")), home.open(&[]));
        if !is_stored {
            window.session = Session::new(games::all(), Resources::default(), None);
        }
        let work = window.person(&[&format!("load {}", path.display()), "set b1 G", "set b2 C"]);
        let wakes = in_background(&mut window);
        // This edit comes before the watch.
        home.write("own/mine.dbn", puzzle("Second", "((((....))))"));
        until("Reloaded", &mut window, &wakes);
        assert_eq!((title(&window).as_str(), window.position(), window.moves()), ("Second", work.clone(), 2));

        home.write("own/mine.dbn", puzzle("Broken", "((((....)))"));
        until("The board stays as it was", &mut window, &wakes);
        fs::remove_file(&path).unwrap();
        until("cannot read", &mut window, &wakes);
        assert_eq!((title(&window).as_str(), window.position()), ("Second", work.clone()));

        fs::rename(home.write("own/new", puzzle("Third", "(((......)))")), &path).unwrap();
        until("Reloaded", &mut window, &wakes);
        assert_eq!((title(&window).as_str(), window.position(), window.moves()), ("Third", work, 2));
    }
}

#[test]
fn a_circuit_and_the_parts_in_it_outlast_edits_to_its_level() {
    let level = |title: &str, rows: &str| {
        format!(
            "(id: \"mine\", title: \"{title}\", inputComponentList: [part(\"half-adder\")], goal: Table([{rows}]),
            playAreaComponentList: [bit, light], determiningComponentsIndex: [0, 1],
            playAreaComponentPositionX: [0.1, 0.9], playAreaComponentPositionY: [0.5, 0.5])"
        )
    };
    let (home, same, dark) = (Home::new(), r#""0 0", "1 1""#, r#""x 0""#);
    let (path, mut window) = (home.write("own/mine.ron", level("First", same)), home.open(&[]));
    let work = "move place half-adder bit1 bit1; wire half-adder1.carry light1; check";
    window.person(&[&format!("load {}", path.display()), work]);
    let wakes = in_background(&mut window);
    for (name, rows, is_solved) in [("Second", same, true), ("Third", dark, false)] {
        home.write("own/mine.ron", level(name, rows));
        until("Reloaded", &mut window, &wakes);
        let board = window.session.games.board().unwrap();
        assert_eq!((title(&window).as_str(), board.solved()), (name, is_solved));
        assert!(board.text().contains("from half-adder1.carry"));
    }
}

#[test]
fn an_index_follows_its_chapters_stays_on_its_quest_and_then_sleeps() {
    let quest = |id: &str, name: &str| format!(r#"{{"id":"{id}","name":"{name}","input":"f","cases":[["f x","x"]]}}"#);
    let chapter = |name: &str| format!(r#"{{"content":[{},{}]}}"#, quest("one", "One"), quest("two", name));
    let home = Home::new();
    home.write("own/chapter.json", chapter("Two"));
    let index = home.write("own/index.json", r#"{"chapters":["chapter.json"]}"#);
    let mut window = home.open(&[&format!("load {}", index.display()), "gameid two"]);
    let wakes = in_background(&mut window);
    window.session.attend_to(Instant::now());
    home.write("own/chapter.json", chapter("Renamed"));
    until("Reloaded", &mut window, &wakes);
    assert_eq!((title(&window).as_str(), window.position().0.as_str()), ("Renamed", "two"));

    // On a busy machine a job may still end late, but a watch on the wrong files would wake it every time.
    let sleeps = |_| {
        while !window.wait() || wakes.recv_timeout(Duration::from_millis(100)).is_ok() {}
        home.write("own/notes.txt", "another file");
        wakes.recv_timeout(Duration::from_millis(150)).is_err() && window.session.deadline().is_none()
    };
    assert!((0..20).any(sleeps));
}

#[test]
fn a_level_from_a_file_does_not_count_as_its_bundled_namesake() {
    let home = Home::new();
    let quest = r#"{"id":"first-step","name":"Mine","input":"f","cases":[["f x","x"]]}"#;
    let path = home.write("own/chapter.json", format!(r#"{{"content":[{quest}]}}"#));
    let mut window = home.open(&[&format!("load {}", path.display())]);
    window.person(&["type I", "key enter"]);
    assert_eq!(Vec::from_iter(window.session.records.all().into_keys()), ["first-step (from a file)"]);
}
