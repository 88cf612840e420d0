//! The pointer and the keyboard.

use std::time::Duration;

use base::config::Resources;
use engine::{Button, Codec, Game, Input, InputContext, Key, Keystroke, Modifiers, Position as _, Progress, Request};
use engine::{TargetId, Time, View as _, Wake};
use paint::Point;

use super::{output, played, solved};
use crate::Circuit;
use crate::position::Position;
use crate::step::Step;
use crate::view::View;

/// A person at a board, with a clipboard.
struct Player {
    position: Position,
    view: View,
    clipboard: String,
}

impl Player {
    fn at(position: Position) -> Self {
        Self { position, view: View::default(), clipboard: String::new() }
    }

    fn input(&mut self, input: Input) -> bool {
        let (settings, progress) = (&Resources::default().settings(&Circuit::ABOUT.scope()), &Progress::new());
        let mut context = InputContext::new(32, true, settings, progress);
        let is_used = self.view.input(&self.position, &input, &mut context);
        for request in context.requests {
            let before = self.position.clone();
            match request {
                Request::Play(moves) => moves.iter().for_each(|steps| self.position.apply(steps).unwrap()),
                Request::Copy(text) => self.clipboard = text,
                _ => continue,
            }
            self.view.follow(&before, &self.position);
        }
        is_used
    }

    fn place(&self, name: &str) -> Point {
        self.view.targets(&self.position, 32).iter().find(|target| target.name == name).unwrap().rect.centre()
    }

    fn drag(&mut self, from: Point, to: Point, shift: bool) {
        let (button, held) = (Button::Left, Modifiers { shift, ..Modifiers::default() });
        self.input(Input::Press { button, at: from, held, double: false });
        self.input(Input::Motion(to));
        self.input(Input::Release { button, at: to, held });
    }

    fn click(&mut self, name: &str) {
        self.drag(self.place(name), self.place(name), false);
    }

    fn ctrl(&mut self, letter: char) -> bool {
        self.input(Input::Key(Keystroke {
            key: Key::Char(letter),
            held: Modifiers { ctrl: true, ..Modifiers::default() },
        }))
    }

    fn types(&mut self, text: &str) {
        let key = |sign: char| if sign == '\n' { Key::Enter } else { Key::Char(sign) };
        text.chars().for_each(|sign| _ = self.input(Input::Key(Keystroke::plain(key(sign)))));
    }

    fn parts(&self) -> String {
        let parts = self.position.netlist.parts().iter();
        Vec::from_iter(parts.map(|part| format!("{} {} {}", part.id, part.at.x, part.at.y))).join(", ")
    }
}

#[test]
fn a_box_chooses_parts_to_move_copy_and_delete_together() {
    let mut player = Player::at(played("sandbox", "place one 4 4;place not 14 4 one1;place not 22 4 not1"));
    let (first, last) = (player.place("not1"), player.place("not2"));
    player.drag(Point::new(first.x - 20, first.y - 30), Point::new(last.x, last.y + 30), true);
    let cell = (last.x - first.x) / 8;
    player.drag(first, Point::new(first.x, first.y + 6 * cell), false);
    assert_eq!(player.parts(), "one1 4 4, not1 14 10, not2 22 10");
    assert!(player.ctrl('c') && !player.ctrl('v'));
    assert!(player.input(Input::Paste(player.clipboard.clone())));
    assert_eq!([output(&player.position, "not2"), output(&player.position, "not4")], ["1", "0"]);
    player.click("delete");
    assert_eq!(player.parts(), "one1 4 4, not1 14 10, not2 22 10");
}

#[test]
fn pasting_the_boards_own_id_does_not_put_the_work_away() {
    let mut player = Player::at(played("sandbox", "place one 4 4"));
    assert!(!player.ctrl('c') && player.input(Input::Paste("sandbox:".into())));
    assert!(!player.input(Input::Paste("both".into())));
}

#[test]
fn a_program_is_typed_run_and_checked() {
    let mut player = Player::at(played("first-program", ""));
    player.click("line1");
    player.types("in 0\nadd 5\nout");
    player.click("row3");
    player.click("run");
    while player.view.advance(&player.position, Time::DUE) != Wake::Never {}
    player.click("ok");
    assert!(player.position.is_solved() && player.position.cells().contains("number8-1=42"));
}

#[test]
fn a_step_of_the_timing_diagram_runs_up_to_it_and_a_number_is_typed() {
    let mut player = Player::at(solved(played("accumulator", "")));
    player.click("step5");
    assert!(player.position.cells().ends_with("number8-1=40"));
    player.click("input8-1");
    player.types("2\n");
    player.click("step");
    assert!(player.position.cells().ends_with("number8-1=42"));
}

#[test]
fn the_time_that_a_generator_has_run_joins_the_next_move() {
    let (before, after) = (played("counter", ""), played("counter", "place counter Clock"));
    let mut view = View::default();
    assert_eq!(view.advance(&after, Time::DUE), Wake::Never);
    view.follow(&before, &after);
    // Only a wait that has run out is a tick; a frame is none.
    for time in [Time::DUE; 9].into_iter().chain([0.0, 1.0, f32::INFINITY].map(Time::passing)) {
        assert_eq!(view.advance(&after, time), Wake::After(Duration::from_millis(250)));
    }
    let settings = Resources::default().settings(&Circuit::ABOUT.scope());
    let progress = Progress::new();
    let mut context = InputContext::new(32, true, &settings, &progress);
    for key in [Key::Enter, Key::Char('p')] {
        view.input(&after, &Input::Key(Keystroke::plain(key)), &mut context);
    }
    assert!(matches!(&context.requests[..], [Request::Play(moves)] if moves == &[[Step::Tick(9), Step::Check]]));
    assert_eq!(view.advance(&after, Time::DUE), Wake::Never);
}

#[test]
fn targets_have_their_stated_names() {
    let position = played("both", "place or A B;wire or1 Q;check");
    let targets = View::default().targets(&position, 32);
    let names = Vec::from_iter(targets.iter().map(|target| target.name.to_string())).join(" ");
    let buttons = "show hint ok rotate delete info zoomout zoomin fit previous next levels row1 row2 row3 row4 sheet";
    assert!(names.contains("palette-and") && names.contains(buttons), "{names}");
    assert!(names.ends_with("or1 or1.in1 or1.in2 or1.out"), "{names}");
    assert_eq!(position.broken_rules()[0].mentions()[0].1, TargetId::word("light1"));
}
