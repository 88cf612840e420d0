//! The person's side of playing together.

use engine::Author;
use session::{Deed, Document, Level};

use super::*;
use crate::actions::Talk;

const SLANT: [&str; 2] = ["game slant", "gameid 2x2:i"];
const TAKE_BACK: Action = Action::Run(Command::TakeBack);

impl Rig {
    fn companion(&mut self, lines: &[&str]) {
        lines.iter().for_each(|line| self.session.submit(line, 0));
        let layout = Layout::for_session(&self.session, self.screen.layout.window, 1.0);
        self.screen.keep_up(layout, &mut self.session);
        self.screen.touch();
    }

    /// The person's lines in the log since the last call.
    fn logged(&mut self) -> Vec<String> {
        self.session.companion.take_log().filter(|it| it.by == Author::Human).map(|it| it.command).collect()
    }

    fn offers(&mut self, action: &Action) -> bool {
        self.screen.controls(&self.session).place_of(action).is_some()
    }

    fn says(&self, line: &str) -> bool {
        self.session.document(Document::Status).lines().any(|it| it == line)
    }
}

fn together(window: Size) -> Rig {
    let mut rig = Rig::new(window, &SLANT);
    rig.companion(&["say Hello"]);
    rig.logged();
    rig
}

#[test]
fn the_panel_is_quiet_until_a_companion_comes_or_is_asked_for() {
    let mut rig = Rig::new(WIDE, &SLANT);
    let quiet = rig.picture();
    rig.keys("ctrl+m");
    assert!(rig.offers(&Action::Field));
    rig.keys("esc");
    assert!(rig.picture() == quiet && !rig.offers(&Action::Field));
    rig.companion(&["sync 1"]);
    assert!(rig.offers(&Action::Field) && rig.screen.next_change(&rig.session).is_none());
    assert_eq!(rig.session.deadline(), None);
}

#[test]
fn typing_reaches_the_log_and_never_the_game() {
    for window in [WIDE, Size::new(300, 300)] {
        let mut rig = together(window);
        rig.keys("ctrl+m");
        rig.write("quit? no \\ /");
        rig.keys("ctrl+n ctrl+l f5 left right");
        rig.input(Input::Paste("3x2:l".to_owned()));
        rig.keys("enter");
        assert_eq!(rig.logged(), ["say quit? no \\ /3x2:l"]);
        assert!(rig.cells() == ".,.,.,." && !rig.session.is_quitting());
    }
}

#[test]
fn typing_goes_on_when_the_companion_changes_the_puzzle_under_it() {
    let mut rig = together(Size::new(760, 560));
    rig.click(Action::Field);
    for (game, letters) in [("game solo", "un"), ("game quests", "iq"), ("game slant", "ue")] {
        rig.companion(&[game]);
        rig.write(letters);
    }
    rig.keys("enter");
    assert_eq!(rig.logged(), ["say unique"]);
}

#[test]
fn the_person_points_by_modifier_button_cursor_and_name() {
    let mut rig = together(WIDE);
    let held = Modifiers { ctrl: true, shift: true, ..Modifiers::default() };
    for name in ["r1c1", "r2c2", "r1c1"] {
        let (button, at) = (Button::Left, rig.cell(name));
        rig.input(Input::Press { button, at, held, double: false });
        rig.input(Input::Release { button, at, held });
    }
    rig.click(Action::Talk(Talk::Aim));
    rig.press(rig.cell("r2c1"));
    rig.release(rig.cell("r2c1"));
    assert_eq!(rig.logged(), ["point r1c1", "point r1c1 r2c2", "point r2c2", "point r2c2 r2c1"]);
    rig.keys("right f9 ctrl+m");
    rig.write("/point r1c1");
    rig.keys("enter");
    assert_eq!(rig.logged(), ["point r2c2 r2c1 r1c2", "point r1c1"]);
    assert_eq!(rig.cells(), ".,.,.,.");
}

#[test]
fn your_turn_sends_what_is_typed_and_hands_over() {
    let mut rig = together(WIDE);
    rig.click(Action::Field);
    rig.write("go on");
    rig.click(Action::Do(Shortcut::Pass));
    assert!(rig.logged() == ["say go on", "pass"] && rig.says("turn: companion"));
    rig.companion(&["pass"]);
    assert!(rig.says("turn: human"));
}

#[test]
fn words_about_an_earlier_board_leave_the_panel() {
    let after = |words: &str| {
        let mut rig = Rig::new(WIDE, &SLANT);
        rig.companion(&[words]);
        rig.input(Input::Paste("3x2:l".to_owned()));
        rig.picture()
    };
    assert!(after("say Try r1c1") == after("sync 1"));
}

#[test]
fn one_click_takes_back_whatever_the_companion_did() {
    let cases: [(&[&str], &[Deed]); 6] = [
        (&["undo", "key u", "click r2c2"], &[Deed::Undid]),
        (&["restart"], &[Deed::Restarted]),
        (&["solve"], &[Deed::Solved]),
        (&["key n", "preset 1"], &[Deed::ChangedBoard]),
        (&["undo", "game fifteen", "solve"], &[Deed::Undid, Deed::ChangedBoard, Deed::Solved]),
        (&["undo", "undo", "undo"], &[Deed::Undid, Deed::ChangedBoard]),
    ];
    for (window, (lines, deeds)) in [WIDE, Size::new(300, 300)].into_iter().flat_map(|it| cases.map(|case| (it, case)))
    {
        let mut rig = Rig::new(window, &["game slant", "gameid 5x5:g3b3b21b1b222b11a4g", "click r1c1", "click r1c2"]);
        let before = rig.cells();
        rig.companion(lines);
        assert_eq!(rig.session.deeds(), deeds);
        rig.click(TAKE_BACK);
        assert!(rig.cells() == before && !rig.offers(&TAKE_BACK), "{lines:?}");
    }
}

#[test]
fn there_is_nothing_to_take_back_after_a_move_a_redo_or_the_persons_answer() {
    let mut rig = together(WIDE);
    rig.companion(&["restart", "click r1c1", "undo", "redo"]);
    assert!(!rig.offers(&TAKE_BACK));
    rig.companion(&["undo"]);
    rig.click(Action::Run(Command::LetStand));
    assert!(!rig.offers(&TAKE_BACK));
    rig.companion(&["gameid 3x2:l"]);
    rig.keys("right enter");
    assert!(!rig.offers(&TAKE_BACK));
}

#[test]
fn the_panels_level_stands_over_the_command_line_and_guards_the_persons_moves() {
    let mut session = session_with(r#"{"*companion": "full"}"#, None, &[SLANT[0], SLANT[1], "click r1c1"]);
    let mut rig = Rig { screen: Screen::sized(&mut session, WIDE, 1.0), session };
    rig.companion(&["sync 1"]);
    rig.click(Action::Talk(Talk::NextLevel));
    rig.companion(&["click r1c2", "undo", "undo", "key u"]);
    assert!(rig.says("companion: play") && rig.cells() == "\\,.,.,.");
    rig.keys("u");
    rig.companion(&["redo"]);
    rig.keys("f8");
    rig.click(Action::Talk(Talk::Level(Level::Watch)));
    rig.companion(&["click r1c2"]);
    assert!(rig.says("companion: watch") && rig.cells() == ".,.,.,.");
}

#[test]
fn closing_the_conversation_keeps_what_was_typed_and_sending_it_does_not() {
    let mut rig = together(WIDE);
    rig.keys("f8 h escape f8 i enter f8 enter escape");
    let said = Vec::from_iter(rig.session.messages.conversation.remarks().map(|it| &it.said));
    assert!(matches!(said[..], [_, session::Said::Words(words)] if words == "hi"));
}

#[test]
fn a_question_that_takes_the_conversations_place_keeps_what_was_typed() {
    let mut rig = together(WIDE);
    rig.keys("f8 h");
    rig.session.messages.question = Some(session::Consent { file: "a.json".into(), places: vec!["b.json".into()] });
    rig.keys("escape f8 i enter escape");
    let said = Vec::from_iter(rig.session.messages.conversation.remarks().map(|it| &it.said));
    assert!(matches!(said[..], [_, session::Said::Words(words)] if words == "hi"));
}

#[test]
fn the_companions_work_is_what_it_changed_last() {
    let mut rig = together(WIDE);
    let work = |rig: &Rig| rig.session.work().iter().map(ToString::to_string).collect::<Vec<_>>().join(" ");
    rig.companion(&["click r1c1", "click r2c2"]);
    assert_eq!(work(&rig), "");
    rig.click(Action::Talk(Talk::Work));
    assert_eq!(work(&rig), "r1c1 r2c2");
    for (line, wanted) in [("click r1c1", "r2c2"), ("undo", "r1c1 r2c2"), ("restart", ""), ("undo", "r1c1 r2c2")] {
        rig.session.act(Command::parse(line).unwrap());
        assert_eq!(work(&rig), wanted, "{line}");
    }
}

#[test]
fn both_players_fill_one_row_of_guess_and_each_peg_can_be_undone() {
    let mut rig = Rig::new(WIDE, &["game guess", "gameid c6p4g10Bm:2be9a36c"]);
    let row = |rig: &Rig| rig.session.games.board().unwrap().draft(engine::Player::Companion).unwrap();
    rig.keys("1 2");
    rig.companion(&["set r1c1 5", "set r1c3 3"]);
    assert_eq!(row(&rig), "5,2,3,0");
    for wanted in ["5,2,0,0", "1,2,0,0", "1,0,0,0"] {
        rig.keys("ctrl+z");
        assert!(row(&rig) == wanted && rig.session.games.can_redo(), "{wanted}");
    }
    rig.companion(&["redo", "drag L colour6 r1c3", "set r1c4 4", "click submit"]);
    assert!(rig.cells().starts_with("1,2,6,4,"));
}

#[test]
fn restart_and_revert_clear_the_open_row_of_guess_and_undo_brings_it_back() {
    let mut rig = Rig::new(WIDE, &["game guess", "gameid c6p4g10Bm:2be9a36c", "checkpoint"]);
    let row = |rig: &Rig| rig.session.games.board().unwrap().draft(engine::Player::Human).unwrap();
    rig.keys("1 2");
    for command in [Command::Restart, Command::Revert] {
        rig.session.act(command.clone());
        assert_eq!(row(&rig), "0,0,0,0");
        // With nothing to clear there is nothing more to undo.
        rig.session.act(command);
        rig.keys("ctrl+z");
        assert_eq!(row(&rig), "1,2,0,0");
    }
}
