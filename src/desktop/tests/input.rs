//! The person's comforts on the board, and that nobody else has them.

use engine::{Button, Input, Modifiers, PadKey};
use paint::Point;
use session::Command;

use super::{Action, Rig, Screen, WIDE, session_with};

/// Its givens are the 1 at r1c1 and the 2 at r4c4.
const SOLO: [&str; 2] = ["game solo", "gameid 2x2:1n2"];
const LATIN: [[&str; 2]; 4] = [
    SOLO,
    ["game keen", "gameid 4:_a__b3_a_4a__,d2m18m4a5a5s2s2"],
    ["game towers", "gameid 4:1/2/2/2/4/2/3/1/1/2/2/3/2/2/3/1"],
    ["game unequal", "gameid 4:0,0,0,1,0D,0,0,0D,0,0,0,0L,3,0,0,0,"],
];
const LOOPY: [&str; 2] = ["game loopy", "gameid 3x3t0:i"];
const LIGHT_UP: [&str; 2] = ["game lightup", "gameid 5x2:bBg"];
/// Four islands whose two spans cross in the middle.
const BRIDGES: [&str; 2] = ["game bridges", "gameid 5x5m2:b2g2c2g2b"];
const PATTERN: [&str; 2] = ["game pattern", "gameid 3x2:2//1/1.1/1"];

fn classic(lines: &[&str]) -> Rig {
    let mut session = session_with(r#"{"*classicInput": true}"#, None, lines);
    Rig { screen: Screen::sized(&mut session, WIDE, 1.0), session }
}

impl Rig {
    fn drag_through(&mut self, button: Button, held: Modifiers, way: &[Point]) {
        self.input(Input::Press { button, at: way[0], held, double: false });
        way.iter().for_each(|&at| self.input(Input::Motion(at)));
        self.input(Input::Release { button, at: way[way.len() - 1], held });
    }

    /// A click on one target, or a drag through several.
    fn stroke_over(&mut self, button: Button, names: &str) {
        let way: Vec<Point> = names.split(' ').map(|name| self.cell(name)).collect();
        self.drag_through(button, Modifiers::default(), &way);
    }

    fn pad_key(&self, label: &str) -> PadKey {
        self.session.games.board().unwrap().pad().into_iter().find(|key| key.label == label).unwrap()
    }

    fn click_pad(&mut self, label: &str) {
        self.click(Action::Run(Command::Input(Input::Key(self.pad_key(label).stroke))));
    }

    fn notes(&self) -> String {
        self.session.games.board().unwrap().report().marks
    }

    fn notations(&self) -> Vec<String> {
        self.session.games.board().unwrap().history().steps().map(|step| step.notation.to_owned()).collect()
    }
}

#[test]
fn the_selection_and_the_pencil_last_in_every_latin_game() {
    for game in LATIN {
        let mut rig = Rig::new(WIDE, &game);
        rig.click_pad("Pencil");
        assert!(rig.pad_key("Pencil").lit, "{game:?}");
        rig.stroke_over(Button::Left, "r2c2");
        rig.keys("1 2");
        rig.stroke_over(Button::Left, "r3c3");
        rig.click_pad("4");
        assert_eq!(rig.notes(), "r2c2=12 r3c3=4", "{game:?}");
        rig.keys("enter 3 4 ctrl+2");
        assert_eq!(rig.notations()[3..], ["R2,2,3", "R2,2,4"], "{game:?}");
    }
}

#[test]
fn a_right_click_only_borrows_the_pencil() {
    let mut rig = Rig::new(WIDE, &SOLO);
    rig.stroke_over(Button::Right, "r1c2");
    rig.keys("2 3");
    rig.stroke_over(Button::Left, "r3c3");
    rig.keys("ctrl+4 1");
    assert_eq!(rig.notations(), ["P1,0,2", "P1,0,3", "P2,2,4", "R2,2,1"]);
}

#[test]
fn several_cells_are_selected_by_drag_click_and_keys_and_undone_together() {
    for game in LATIN {
        let mut rig = Rig::new(WIDE, &game);
        rig.stroke_over(Button::Right, "r2c1 r2c3 r3c4");
        for (name, shift) in [("r4c2", true), ("r2c2", false)] {
            rig.drag_through(
                Button::Left,
                Modifiers { shift, ctrl: !shift, ..Modifiers::default() },
                &[rig.cell(name)],
            );
        }
        rig.keys("3");
        assert_eq!(rig.notes(), "r2c1=3 r2c3=3 r3c4=3 r4c2=3", "{game:?}");
        rig.keys("up shift+up shift+left 3");
        assert_eq!(rig.notes(), "r2c1=3 r2c2=3 r2c3=3 r3c2=3 r3c4=3 r4c2=3", "{game:?}");
        rig.keys("3");
        assert_eq!(rig.notes(), "r2c3=3 r3c4=3 r4c2=3", "{game:?}");
        rig.keys("ctrl+a bksp");
        assert_eq!(rig.notes(), "", "{game:?}");
        rig.keys("ctrl+z");
        assert_eq!(rig.notes(), "r2c3=3 r3c4=3 r4c2=3", "{game:?}");
    }
}

#[test]
fn clues_are_still_greyed_out_by_click_and_by_ctrl_and_an_arrow() {
    let mut rig = Rig::new(WIDE, &LATIN[3]);
    rig.stroke_over(Button::Left, "r2c1-r3c1");
    rig.keys("down ctrl+down");
    assert_eq!(rig.notations(), ["F0,1,4096"; 2]);
}

#[test]
fn a_digit_chosen_first_goes_where_the_mouse_clicks() {
    let mut rig = Rig::new(WIDE, &SOLO);
    (0..2).for_each(|_| rig.stroke_over(Button::Left, "r1c2"));
    rig.click_pad("3");
    assert!(rig.pad_key("3").lit && rig.notations().is_empty());
    ["r1c2", "r3c3", "r3c3", "r4c4", "r2c1"].into_iter().for_each(|name| rig.stroke_over(Button::Left, name));
    rig.stroke_over(Button::Right, "r3c2 r3c3");
    rig.click_pad("Erase");
    rig.stroke_over(Button::Left, "r1c2");
    assert_eq!(rig.notations(), ["R1,0,3", "R2,2,3", "R2,2,0", "R0,1,2", "P1,2,2", "P2,2,2", "R1,0,0"]);
    rig.keys("esc");
    assert!(!rig.pad_key("Erase").lit);
}

#[test]
fn fill_marks_gives_the_legal_candidates_and_keeps_what_was_ruled_out() {
    let mut rig = Rig::new(WIDE, &[SOLO[0], SOLO[1], "move P1,0,1", "move P1,0,4"]);
    rig.stroke_over(Button::Left, "r1c2 r1c4");
    rig.keys("m");
    assert_eq!(rig.notes(), "r1c2=4 r1c3=234 r1c4=34");
    rig.keys("ctrl+z esc");
    rig.click_pad("Fill marks");
    assert!(rig.notes().contains("r2c2=234 r2c3=1234") && rig.notes().split(' ').count() == 14);
    rig.keys("ctrl+z");
    assert_eq!(rig.notes(), "r1c2=14");
}

#[test]
fn only_the_persons_digit_clears_its_marks() {
    let lines = [SOLO[0], SOLO[1], "move P3,0,3", "move P3,2,3"];
    let mut rig = Rig::new(WIDE, &lines);
    rig.keys("right 3");
    assert_eq!(rig.notes(), "r3c4=3");
    rig.keys("ctrl+z");
    rig.session.submit("move R1,0,3", 0);
    assert_eq!(rig.notes(), "r1c4=3 r3c4=3");
    let mut rig = classic(&lines);
    rig.keys("right 3");
    assert_eq!(rig.notes(), "r1c4=3 r3c4=3");
}

#[test]
fn the_pad_shows_a_digit_as_spent_unless_it_clashes() {
    let mut rig = Rig::new(WIDE, &[SOLO[0], SOLO[1], "move R2,1,1", "move R3,2,1", "move R0,3,1"]);
    assert!(!rig.pad_key("1").spent);
    rig.keys("ctrl+z");
    rig.session.act(Command::Move("R1,3,1".to_owned()));
    assert!(rig.pad_key("1").spent && !rig.pad_key("2").spent);
}

#[test]
fn a_drag_draws_a_line_in_loopy_as_one_step() {
    let mut rig = Rig::new(WIDE, &LOOPY);
    rig.stroke_over(Button::Right, "h1-2");
    rig.stroke_over(Button::Left, "p1-1 p1-4 p3-4 p2-4 v1-4");
    rig.stroke_over(Button::Left, "h1-1 h1-3");
    assert_eq!(rig.notations(), ["4n", "0y7y8y", "0u7u"]);
    rig.press(rig.cell("p4-1"));
    rig.input(Input::Motion(rig.cell("p4-4")));
    rig.keys("esc");
    rig.release(rig.cell("p4-4"));
    assert_eq!(rig.notations().len(), 3);
}

#[test]
fn a_drag_marks_in_light_up_as_one_step_and_spares_lamps() {
    let mut rig = Rig::new(WIDE, &[LIGHT_UP[0], LIGHT_UP[1], "move L3,0"]);
    rig.stroke_over(Button::Right, "r1c1 r1c5");
    rig.stroke_over(Button::Right, "r1c2 r2c2 r2c1 r1c1");
    assert_eq!(rig.notations()[1..], ["I0,0;I1,0;I4,0", "I1,0;I0,0"]);
}

#[test]
fn a_click_between_two_islands_builds_and_never_crosses() {
    let mut rig = Rig::new(WIDE, &BRIDGES);
    ["r3c2", "r3c3", "r2c3", "r1c1"].into_iter().for_each(|name| rig.stroke_over(Button::Left, name));
    assert_eq!(rig.notes(), "r3c1-r3c5=2");
    (0..3).for_each(|_| rig.stroke_over(Button::Right, "r3c4"));
    assert_eq!(rig.notes(), "r3c1-r3c5=0");
    let middle = rig.cell("r3c3");
    rig.drag_through(Button::Left, Modifiers::default(), &[Point::new(middle.x, middle.y + 5)]);
    assert!(rig.notes().contains("r1c3-r5c3=1"));
}

#[test]
fn pattern_is_finished_for_the_person_and_a_program_is_told_what_is_left() {
    let mut rig = Rig::new(WIDE, &PATTERN);
    rig.stroke_over(Button::Left, "r1c1 r2c1");
    rig.stroke_over(Button::Left, "r1c3");
    assert!(rig.session.games.is_solved());
    rig.keys("ctrl+z");
    assert_eq!(rig.cells(), "#,?,?,#,?,?");
    rig.session.submit("click r1c3", 0);
    let errors = rig.session.broken_rules();
    assert_eq!(errors, ["every run is drawn, but r1c2, r2c2 and r2c3 must still be made blank"]);
    assert!(!rig.session.games.is_solved());
}

#[test]
fn classic_input_gives_the_person_what_the_companion_has() {
    let plays: [([&str; 2], &[&str]); 5] = [
        (SOLO, &["key 3", "drag R r1c2 r1c4", "key 2", "key 3", "key m", "key shift+down", "key 4"]),
        (LOOPY, &["drag L h1-1 h1-3"]),
        (LIGHT_UP, &["drag R r2c1 r2c5"]),
        (BRIDGES, &["click r3c2", "drag L r1c3 r5c3"]),
        (PATTERN, &["drag L r1c1 r2c1", "click r1c3"]),
    ];
    for (game, lines) in plays {
        let (all, mut companions) = ([&game[..], lines].concat(), Rig::new(WIDE, &game));
        lines.iter().for_each(|line| companions.session.submit(line, 0));
        assert_eq!(classic(&all).notations(), companions.notations());
        assert_ne!(Rig::new(WIDE, &all).notations(), companions.notations());
    }
}

#[test]
fn no_mix_of_buttons_keys_and_wild_motions_is_refused() {
    let keys = ["1", "4", "bksp", "enter", "esc", "m", "shift+left", "ctrl+down", "ctrl+a", "ctrl+3", "up"];
    for game in LATIN.into_iter().chain([LOOPY, LIGHT_UP, BRIDGES]) {
        let (mut rig, mut random) = (Rig::new(WIDE, &game), engine::Random::new(game[0]));
        for round in 0..600 {
            let size = rig.session.size();
            let at = Point::new(random.below(size.w as usize) as i32, random.below(size.h as usize) as i32);
            let button = [Button::Left, Button::Right, Button::Middle][random.below(3)];
            let held = Modifiers { shift: random.below(4) == 0, ..Modifiers::default() };
            let command = match random.below(9) {
                0 | 1 => Command::Input(Input::Press { button, at, held, double: false }),
                2 | 3 => Command::Input(Input::Release { button, at, held }),
                4 | 5 => Command::Input(Input::Motion(at)),
                6 => Command::Input(Input::Motion(Point::new(i32::MIN, i32::MAX))),
                _ => Command::parse(&format!("key {}", keys[random.below(keys.len())])).unwrap(),
            };
            rig.session.try_to(command).unwrap();
            if round % 60 == 0 {
                rig.picture();
            }
        }
    }
}
