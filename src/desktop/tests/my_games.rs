//! My games: its pictures, and deleting.

use std::path::{Path, PathBuf};
use std::sync::mpsc;

use super::*;

const OPEN: Action = Action::Do(Shortcut::Kept);

fn window(folder: &Path, lines: &[&str]) -> Rig {
    let mut session = session_with("{}", Some(Store { folder: folder.to_owned() }), lines);
    Rig { screen: Screen::sized(&mut session, WIDE, 1.0), session }
}

fn ask(key: u64) -> Action {
    Action::Delete { key, confirmed: false }
}

fn confirm(key: u64) -> Action {
    Action::Delete { key, confirmed: true }
}

fn files(folder: &Path) -> Vec<PathBuf> {
    let mut files: Vec<_> = std::fs::read_dir(folder.join("slant")).unwrap().map(|it| it.unwrap().path()).collect();
    files.sort();
    files
}

impl Rig {
    /// Makes a move, leaves that game for a new board, and returns its key.
    fn leave_a_game(&mut self) -> u64 {
        self.session.act(Command::parse("click r1c1").unwrap());
        let key = self.session.games.key().unwrap();
        self.session.act(Command::Open("2x2:i".to_owned()));
        key
    }

    fn open_my_games(&mut self) {
        self.screen.perform(OPEN, &mut self.session);
        self.attend_until(|session| session.activity.job().is_none());
    }

    fn is_kept(&mut self, key: u64) -> bool {
        self.session.act(Command::Games);
        self.attend_until(|session| session.activity.job().is_none());
        self.session.games.listing.iter().any(|game| game.key == key)
    }
}

#[test]
fn delete_takes_a_second_press_and_removes_that_games_file_alone() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = window(folder.path(), &["game slant", "gameid 2x2:i"]);
    let [first, second] = [(); 2].map(|()| rig.leave_a_game());
    let file = files(folder.path()).remove(0);
    std::fs::copy(&file, file.with_extension("sav.bak")).unwrap();
    let before = files(folder.path());
    rig.open_my_games();
    let at = rig.screen.controls(&rig.session).place_of(&ask(first)).unwrap().centre();
    for _ in 0..3 {
        rig.press(at);
        rig.release(at);
    }
    assert_eq!(files(folder.path()), before);
    rig.click(confirm(first));
    rig.click(confirm(first));
    assert!(files(folder.path()) == before[1..] && rig.screen.modal.is_some());
    assert!(!rig.is_kept(first) && rig.is_kept(second));

    rig.keys("esc ctrl+shift+o right space space space");
    assert!(rig.is_kept(second));
    rig.keys("left enter esc ctrl+z");
    assert!(!rig.is_kept(second) && rig.cells() == ".,.,.,.");
}

#[test]
fn neither_the_game_on_the_board_nor_one_in_another_window_is_deleted() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = window(folder.path(), &["game slant", "gameid 2x2:i"]);
    let key = rig.leave_a_game();
    rig.open_my_games();
    let present = rig.session.games.key().unwrap();
    assert!(rig.screen.controls(&rig.session).place_of(&ask(present)).is_none());
    assert!(rig.session.games.delete(present).unwrap_err().to_string().contains("on the board"));

    let mut other = window(folder.path(), &["game slant", "click r2c2"]);
    assert_eq!(other.session.games.key(), Some(key));
    rig.click(ask(key));
    rig.click(confirm(key));
    assert!(rig.session.games.delete(key).unwrap_err().to_string().contains("another window"));
    other.session.close().unwrap();
    drop(other);
    // The first press shows the move that the other window made.
    rig.click(confirm(key));
    assert!(rig.session.games.listing.iter().any(|game| game.key == key && game.moves == 2));
    rig.click(confirm(key));
    assert!(!rig.is_kept(key));
}

#[test]
fn a_game_that_is_deleted_while_it_is_being_saved_does_not_come_back() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = window(folder.path(), &["game slant", "gameid 2x2:i", "click r1c1", "games"]);
    let key = rig.session.games.key().unwrap();
    rig.session.work_in_background(Arc::new(|| ()));
    rig.session.act(Command::Open("2x2:i".to_owned()));
    rig.attend_until(|session| session.activity.job().is_none());
    assert!((0..100).any(|_| rig.session.games.delete(key).is_ok()));
    rig.session.close().unwrap();
    assert!(!rig.is_kept(key));
}

#[test]
fn a_game_that_undo_left_is_deleted_without_a_store_and_no_program_can_delete() {
    let mut rig = Rig::new(WIDE, &["game slant", "gameid 2x2:i"]);
    let earlier = rig.leave_a_game();
    let later = rig.session.games.key().unwrap();
    ["click r2c2", "undo", "undo"].into_iter().for_each(|line| rig.session.submit(line, 0));
    assert!(rig.session.games.key() == Some(earlier) && rig.session.games.can_redo());
    rig.open_my_games();
    rig.click(ask(later));
    for line in [format!("delete {later}").as_str(), "key left", "key enter"] {
        rig.session.submit(line, 0);
    }
    assert!(rig.is_kept(later));
    rig.click(confirm(later));
    assert!(!rig.is_kept(later) && !rig.session.games.can_redo());
}

#[test]
fn pictures_are_made_on_threads_and_only_for_the_rows_that_show() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = window(folder.path(), &["game slant", "gameid 2x2:i"]);
    (0..30).for_each(|_| _ = rig.leave_a_game());
    rig.open_my_games();
    let (sender, wakes) = mpsc::channel();
    rig.session.work_in_background(Arc::new(move || sender.send(()).unwrap_or(())));
    let is_row = |(action, _): &(&Action, _)| matches!(action, Action::Run(Command::Resume(_)));
    let rows = rig.screen.controls(&rig.session).shown().filter(is_row).count();
    rig.session.take_stale();
    let bare = rig.picture();
    wakes.recv().unwrap();
    assert!(rig.session.take_stale() && rows < 10);
    for _ in 1..rows {
        rig.picture();
        wakes.recv_timeout(Duration::from_secs(60)).unwrap();
    }
    assert!(rig.picture() != bare && wakes.recv_timeout(Duration::from_millis(200)).is_err());
}
