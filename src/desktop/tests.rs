//! The screen without a window, driven by the names of its controls.

mod boards;
mod brought;
mod chooser;
mod daily;
mod editor;
mod frames;
mod hands;
mod help;
mod hints;
mod input;
mod my_games;
mod overlay;
mod panel;
mod print;
mod reader;
mod settings;
mod talk;
mod viewport;

use std::sync::Arc;
use std::time::{Duration, Instant};

use base::config::{Layer, Resources};
use engine::{Button, Form, Input, Key, Keystroke, Modifiers, Player};
use paint::{Image, Point, Size};
use parlour::games;
use session::store::Store;
use session::{Command, Session, Shortcut, Tone};

use super::actions::{Action, Purpose, WindowRequest, Zoom};
use super::layout::{Arrangement, Layout};
use super::screen::Screen;
use super::sizing::Sizing;

const WIDE: Size = Size::new(900, 600);
const MONITOR: Size = Size::new(1920, 1200);

struct Rig {
    session: Session,
    screen: Screen,
}

fn session_with(resources: &str, store: Option<Store>, lines: &[&str]) -> Session {
    let mut session = Session::new(games::all(), Resources::default().with(Layer::from_ron(resources, "test")), store);
    for line in lines {
        session.try_to(Command::parse(line).unwrap()).unwrap();
    }
    session
}

impl Rig {
    fn new(window: Size, lines: &[&str]) -> Self {
        let mut session = session_with("{}", None, lines);
        Self { screen: Screen::sized(&mut session, window, 1.0), session }
    }

    fn input(&mut self, input: Input) {
        self.screen.handle(input, &mut self.session);
        self.screen.keep_up(self.screen.layout, &mut self.session);
    }

    fn press(&mut self, at: Point) {
        self.input(Input::Motion(at));
        self.input(Input::Press { button: Button::Left, at, held: Modifiers::default(), double: false });
    }

    fn release(&mut self, at: Point) {
        self.input(Input::Motion(at));
        self.input(Input::Release { button: Button::Left, at, held: Modifiers::default() });
    }

    #[track_caller]
    fn click(&mut self, action: Action) {
        let at = self.screen.controls(&self.session).place_of(&action).expect("no such control").centre();
        self.press(at);
        self.release(at);
    }

    fn cell(&self, name: &str) -> Point {
        let targets = self.session.games.board().unwrap().targets(Player::Human, self.session.viewport.tile());
        targets.into_iter().find(|target| target.name == name).unwrap().rect.centre()
    }

    fn keys(&mut self, names: &str) {
        for name in names.split(' ') {
            let Ok(Command::Key(stroke)) = Command::parse(&format!("key {name}")) else { panic!("{name}") };
            self.input(Input::Key(stroke));
        }
    }

    fn write(&mut self, text: &str) {
        text.chars().for_each(|character| self.input(Input::Key(Keystroke::plain(Key::Char(character)))));
    }

    fn cells(&self) -> String {
        self.session.games.board().unwrap().report().cells
    }

    fn params(&self) -> String {
        self.session.games.board().unwrap().params(Form::Full)
    }

    fn picture(&mut self) -> Image {
        Image::drawn(self.screen.layout.window, |canvas| self.screen.draw(&self.session, canvas))
    }
}

#[test]
fn the_panel_goes_where_the_window_has_room() {
    use Arrangement::*;
    let cases = [(900, 600, Beside), (700, 900, TwoColumns), (400, 800, Stacked), (300, 300, Strip), (90, 90, Bare)];
    for (w, h, wanted) in cases {
        assert_eq!(Layout::new(Size::new(w, h), 1.0, true).arrangement, wanted);
        assert_eq!(Layout::new(Size::new(2 * w, 2 * h), 2.0, true).arrangement, wanted);
        assert_eq!(Layout::new(Size::new(w, h), 1.0, false).room(), Size::new(w, h));
    }
    let arranged = |game| Rig::new(Size::new(760, 560), &[game]).screen.layout.arrangement;
    assert_eq!(["game solo", "game quests"].map(arranged), [Beside, Strip]);
}

#[test]
fn in_every_game_and_shape_the_controls_are_in_the_window_and_clear_of_the_board_and_each_other() {
    for puzzle in games::all() {
        for (w, h) in [(900, 600), (560, 340), (700, 900), (320, 680), (300, 300)] {
            let (name, window) = (puzzle.about().name, Size::new(w, h));
            let mut rig = Rig::new(window, &[&format!("game {name}")]);
            let (board, room) = (rig.session.size(), rig.screen.layout.room());
            let mut taken = vec![Size::new(board.w.min(room.w), board.h.min(room.h)).rect()];
            let controls = rig.screen.controls(&rig.session);
            for action in controls.actions() {
                let rect = controls.place_of(action).unwrap();
                let apart = |other: &paint::Rect| {
                    rect.x >= other.right()
                        || other.x >= rect.right()
                        || rect.y >= other.bottom()
                        || other.y >= rect.bottom()
                };
                let inside = rect.right() <= w && rect.bottom() <= h && rect.w >= 20 && rect.h >= 20;
                assert!(inside && taken.iter().all(apart), "{name} at {w}x{h}: {action:?} at {rect:?}");
                taken.push(rect);
            }
        }
    }
}

#[test]
fn the_panel_leads_back_to_undone_moves_and_to_a_kept_game() {
    let mut rig = Rig::new(WIDE, &["game slant", "gameid 2x2:i", "click r1c1", "undo", "click r2c2"]);
    rig.click(Action::Do(Shortcut::Branches));
    rig.click(Action::Run(Command::Branch(1)));
    assert_eq!(rig.cells(), "\\,.,.,.");
    let key = rig.session.games.key().unwrap();
    rig.keys("ctrl+n ctrl+shift+o");
    rig.click(Action::Run(Command::Resume(key)));
    assert_eq!(rig.cells(), "\\,.,.,.");
}

#[test]
fn an_index_reaches_outside_its_folder_only_once_the_person_agrees() {
    let folder = tempfile::tempdir().unwrap();
    let index = folder.path().join("pack/index.json");
    std::fs::create_dir(folder.path().join("pack")).unwrap();
    std::fs::write(&index, r#"{"chapters": ["../far.json"]}"#).unwrap();
    std::fs::write(folder.path().join("far.json"), include_str!("../../saves/quests-level-v1.json")).unwrap();
    let mut rig = Rig::new(WIDE, &["game slant", "gameid 2x2:i"]);
    let ask = |rig: &mut Rig| {
        rig.session.act(Command::Load(index.clone()));
        rig.screen.keep_up(rig.screen.layout, &mut rig.session);
        let agrees = |action: &&Action| matches!(action, Action::Run(Command::Agree(_)));
        rig.screen.controls(&rig.session).actions().find(agrees).cloned().unwrap()
    };
    ask(&mut rig);
    rig.keys("enter");
    assert_eq!(rig.params(), "2x2de");
    let agree = ask(&mut rig);
    rig.click(agree);
    assert_eq!(rig.params(), "second");
}

#[test]
fn every_dialog_opens_draws_and_closes_at_any_size() {
    for (w, h) in [(1, 1), (40, 700), (700, 40), (200, 200), (900, 600)] {
        for puzzle in games::all() {
            let mut rig = Rig::new(Size::new(w, h), &[&format!("game {}", puzzle.about().name)]);
            let plain = rig.picture();
            let dialogs = [Shortcut::Boards, Shortcut::Help, Shortcut::Records, Shortcut::Script, Shortcut::Kept];
            for action in dialogs.map(Action::Do).into_iter().chain([Action::Do(Shortcut::Settings), Action::Menu]) {
                rig.screen.perform(action, &mut rig.session);
                rig.keys("tab down end");
                assert!(rig.picture() != plain);
                rig.keys("esc");
                assert!(rig.picture() == plain);
            }
        }
    }
}

#[test]
fn the_buttons_work_by_mouse_and_by_keyboard() {
    let mut rig = Rig::new(WIDE, &["game slant", "gameid 2x2:i", "click r1c1"]);
    rig.click(Action::Do(Shortcut::Undo));
    assert_eq!(rig.cells(), ".,.,.,.");
    rig.keys("f6 tab tab enter");
    assert_eq!(rig.cells(), "\\,.,.,.");
    rig.keys("f6 right enter");
    assert_eq!(rig.cells(), "\\,\\,.,.");
}

#[test]
fn a_press_that_is_let_go_elsewhere_does_nothing() {
    let mut rig = Rig::new(WIDE, &["game slant", "gameid 2x2:i", "click r1c1"]);
    let undo = rig.screen.controls(&rig.session).place_of(&Action::Do(Shortcut::Undo)).unwrap().centre();
    rig.press(undo);
    rig.release(rig.cell("r2c2"));
    assert_eq!(rig.cells(), "\\,.,.,.");
}

#[test]
fn a_games_own_keys_come_before_the_shortcuts() {
    let mut rig = Rig::new(WIDE, &["game slant"]);
    rig.keys("ctrl+c");
    let id = rig.session.games.board().unwrap().id();
    assert!(rig.screen.take_requests(&mut rig.session) == [WindowRequest::Copy(id)] && !rig.session.is_quitting());
    let mut rig = Rig::new(WIDE, &["game mlink"]);
    rig.keys("ctrl+c");
    assert!(rig.session.is_quitting());
}

#[test]
fn the_board_dialog_takes_presets_dials_and_ids_and_keeps_a_bad_one_for_mending() {
    let mut rig = Rig::new(WIDE, &["game mlink"]);
    rig.keys("ctrl+b");
    rig.click(Action::Select(1));
    rig.click(Action::Submit);
    assert_eq!(rig.params(), "3x3");
    rig.click(Action::Do(Shortcut::Boards));
    [Action::Step(0, true), Action::Step(1, false), Action::Step(3, true)].into_iter().for_each(|dial| rig.click(dial));
    rig.click(Action::Submit);
    assert_eq!(rig.params(), "4x2o");
    rig.keys("ctrl+b");
    rig.write("2x2:1,0,2,4");
    rig.keys("enter");
    assert!(rig.screen.modal.is_some() && rig.params() == "4x2o");
    rig.keys("bksp 3 enter");
    assert!(rig.screen.modal.is_none() && rig.cells() == "1,0,2,3");
}

#[test]
fn a_pasted_id_opens_and_undo_brings_back_the_game_before() {
    let mut rig = Rig::new(WIDE, &["game slant", "gameid 2x2:i", "click r1c1"]);
    rig.input(Input::Paste(" 3x2:l\n".to_owned()));
    assert_eq!(rig.cells(), ".,.,.,.,.,.");
    assert!(!rig.screen.takes_repeat(Keystroke::plain(Key::Char('u')), &rig.session));
    rig.input(Input::Paste("nonsense".to_owned()));
    assert_eq!(rig.session.messages.message().unwrap().tone, Tone::Trouble);
    rig.keys("ctrl+z");
    assert_eq!(rig.cells(), "\\,.,.,.");
}

#[test]
fn a_typed_name_saves_asks_before_replacing_and_opens() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("é one.sav");
    let mut rig = Rig::new(WIDE, &["game slant", "gameid 2x2:i", "click r1c1"]);
    std::fs::write(&path, "precious").unwrap();
    rig.screen.ask_for_typed_name(Purpose::Save, &rig.session);
    rig.write(path.to_str().unwrap());
    rig.keys("enter");
    assert_eq!(std::fs::read_to_string(&path).unwrap(), "precious");
    rig.keys("enter ctrl+n");
    rig.screen.ask_for_typed_name(Purpose::Open, &rig.session);
    rig.click(Action::Fill("é one.sav".to_owned()));
    rig.click(Action::Submit);
    assert_eq!(rig.cells(), "\\,.,.,.");
}

#[test]
fn while_a_job_runs_the_board_is_declined_and_stop_works() {
    let mut rig = Rig::new(WIDE, &["game slant", "gameid 2x2:i"]);
    rig.session.work_in_background(Arc::new(|| {}));
    for by_button in [true, false] {
        rig.session.act(Command::Open("100x100dh".to_owned()));
        rig.press(rig.cell("r1c1"));
        rig.release(rig.cell("r1c1"));
        assert!(rig.session.messages.message().unwrap().text.contains("Esc"));
        if by_button {
            rig.click(Action::Do(Shortcut::Stop))
        } else {
            rig.keys("esc")
        }
        assert!(rig.session.activity.job().is_none() && rig.cells() == ".,.,.,.");
    }
}

#[test]
fn the_companion_breaks_neither_the_persons_drag_nor_their_cursor() {
    let mut rig = Rig::new(WIDE, &["game mlink", "gameid 3x2i:2,1,3,4,5,0"]);
    rig.press(rig.cell("r1c1"));
    rig.input(Input::Motion(rig.cell("r2c1")));
    ["key 2", "key up", "drag L r1c1 r2c1"].into_iter().for_each(|line| rig.session.submit(line, 0));
    assert_eq!(rig.cells(), "4,5,3,2,1,0");
    rig.release(rig.cell("r2c1"));
    assert_eq!(rig.cells(), "2,5,3,4,1,0");

    let mut rig = Rig::new(WIDE, &["game slant", "gameid 2x2:i"]);
    rig.keys("right");
    ["key down", "click r1c2"].into_iter().for_each(|line| rig.session.submit(line, 0));
    rig.keys("enter");
    assert_eq!(rig.cells(), ".,/,.,.");
}

#[test]
fn the_picture_changes_by_itself_only_while_a_shown_clock_runs() {
    let mut rig = Rig::new(WIDE, &["game slant"]);
    rig.session.games.set_attended(true);
    assert_eq!(rig.screen.next_change(&rig.session), None);
    rig.press(rig.cell("r1c1"));
    assert!(rig.screen.next_change(&rig.session).is_some());
    rig.keys("ctrl+t");
    assert_eq!(rig.screen.next_change(&rig.session), None);
    rig.keys("ctrl+t");
    rig.session.games.set_attended(false);
    assert_eq!(rig.screen.next_change(&rig.session), None);
}

#[test]
fn a_window_follows_the_board_until_it_is_resized_and_then_keeps_that_size() {
    let folder = tempfile::tempdir().unwrap();
    let open = || session_with("{}", Some(Store { folder: folder.path().to_owned() }), &["game slant", "gameid 10x10"]);
    let (mut session, now, second) = (open(), Instant::now(), Duration::from_secs(1));
    let mut sizing = Sizing::new(&mut session, MONITOR, 2.0);
    assert_eq!((session.viewport.tile(), sizing.layout(&session).window), (80, Size::new(961 + 600, 961)));
    session.submit("gameid 12x10", 0);
    assert_eq!(session.viewport.tile(), 70);
    let asked = sizing.settle(&mut session, now).unwrap();
    sizing.resized(asked, false, now);
    assert_eq!(sizing.settle(&mut session, now + second), None);

    sizing.resized(Size::new(1200, 1000), false, now + second);
    assert_eq!((sizing.settle(&mut session, now + 2 * second), session.viewport.tile()), (None, 42));
    let mut session = open();
    let mut sizing = Sizing::new(&mut session, MONITOR, 1.0);
    assert_eq!(sizing.layout(&session).window, Size::new(600, 500));
    assert!(sizing.zoom(Zoom::Reset, &session, now));
    let asked = sizing.settle(&mut session, now).unwrap();
    sizing.resized(asked, false, now);
    sizing.settle(&mut session, now + second);
    assert_eq!((session.viewport.tile(), session.window_size()), (40, None));
}

#[test]
fn a_size_that_is_refused_leaves_the_board_fitted_to_the_window() {
    let (mut session, now) = (session_with("{}", None, &["game slant", "gameid 10x10"]), Instant::now());
    let mut sizing = Sizing::new(&mut session, MONITOR, 1.0);
    session.submit("gameid 22x22", 0);
    assert!(sizing.settle(&mut session, now).is_some());
    sizing.settle(&mut session, now + Duration::from_secs(1));
    assert_eq!(session.viewport.tile(), 20);
    session.submit("game mlink", 0);
    assert_eq!(sizing.settle(&mut session, now + Duration::from_secs(2)), None);
}

impl Rig {
    /// Runs the event loop's part until something holds.
    #[track_caller]
    fn attend_until(&mut self, holds: impl Fn(&Session) -> bool) {
        let began = Instant::now();
        while !holds(&self.session) {
            assert!(began.elapsed() < Duration::from_secs(60), "it never came about");
            std::thread::sleep(Duration::from_millis(1));
            self.session.attend_to(Instant::now());
        }
        self.screen.keep_up(self.screen.layout, &mut self.session);
    }
}

#[test]
fn the_script_button_starts_a_script_and_then_stops_it_keeping_its_best() {
    let mut rig = Rig::new(WIDE, &["game rna", "gameid 1643548"]);
    rig.session.work_in_background(Arc::new(|| ()));
    let start = rig.cells();
    rig.click(Action::Do(Shortcut::Script));
    rig.click(Action::Run(Command::Script("brute-force".to_owned())));
    rig.attend_until(|session| {
        session.games.board().unwrap().history().position() > 0 && !session.messages.printed.is_empty()
    });
    assert!(rig.session.try_to(Command::Undo).unwrap_err().to_string().starts_with("still running a script"));
    rig.click(Action::Do(Shortcut::Script));
    assert!(rig.session.activity.job().is_none() && rig.cells() != start);
    rig.keys("ctrl+z");
    assert_eq!(rig.cells(), start);
}

#[test]
fn a_stopped_search_keeps_its_best_as_one_step() {
    let mut rig = Rig::new(WIDE, &["game rna", "gameid custom:((((((....))))))....(...)"]);
    rig.session.work_in_background(Arc::new(|| ()));
    rig.keys("ctrl+l");
    rig.attend_until(|session| session.games.board().unwrap().history().position() > 0);
    rig.keys("esc");
    assert!(rig.session.activity.job().is_none() && !rig.session.games.is_solved());
    assert_eq!(rig.session.games.board().unwrap().history().length(), 1);
}

#[test]
fn a_slow_verdict_comes_after_the_move() {
    let tail = ".".repeat(1500);
    let mut rig = Rig::new(WIDE, &["game rna", &format!("gameid custom:((((....)))){tail}")]);
    rig.session.work_in_background(Arc::new(|| ()));
    for notation in ["set 1 GGGG", "set 9 CCCC"] {
        rig.session.act(Command::Move(notation.to_owned()));
    }
    rig.picture();
    rig.attend_until(|session| session.games.is_solved());
    assert_eq!(rig.session.messages.message().unwrap().tone, Tone::Success);
}

#[test]
fn a_solution_plays_at_its_pace_and_any_input_pauses_it() {
    let mut rig = Rig::new(WIDE, &["game mlink", "gameid 3x3#long"]);
    let pass = |rig: &mut Rig, millis| rig.session.attend_to(Instant::now() + Duration::from_millis(millis));
    rig.keys("< < < < s");
    pass(&mut rig, 0);
    assert_eq!(rig.session.playback().unwrap().0, 1);
    pass(&mut rig, 3200);
    let (done, all) = rig.session.playback().unwrap();
    rig.keys("left");
    assert!(
        done == 2 && rig.session.playback().is_none() && rig.session.games.board().unwrap().history().length() == all
    );
    rig.keys("u s");
    assert_eq!(rig.session.playback(), Some((1, all - 1)));
    rig.click(Action::Do(Shortcut::Stop));
    assert!(rig.session.playback().is_none());

    rig.session.submit("solve", 0);
    assert!(rig.session.playback().is_some());
    rig.session.submit("sync done", 0);
    assert!(rig.session.games.board().unwrap().solved() && rig.session.record().is_none());
}

#[test]
fn every_pixel_of_the_window_is_painted() {
    for (w, h) in [(900, 400), (900, 800), (700, 1100), (320, 680), (300, 200), (90, 60)] {
        for lines in [&["game slant", "gameid 9x4"][..], &["game mlink", "gameid 2x6"], &[]] {
            let picture = Rig::new(Size::new(w, h), lines).picture();
            assert!(picture.pixels().iter().all(|pixel| pixel >> 24 == 255), "{lines:?} at {w}x{h}");
        }
    }
}

#[test]
fn new_takes_the_board_that_was_made_beforehand() {
    let mut rig = Rig::new(WIDE, &["game slant"]);
    let (sender, made) = std::sync::mpsc::channel();
    rig.session.work_in_background(Arc::new(move || sender.send(()).unwrap_or(())));
    let first = rig.session.games.board().unwrap().id();
    rig.session.attend_to(Instant::now());
    made.recv().unwrap();
    rig.keys("n");
    assert!(rig.session.games.board().unwrap().id() != first && rig.session.games.stats().unwrap().dealt);
    assert!(made.try_recv().is_err());
}
