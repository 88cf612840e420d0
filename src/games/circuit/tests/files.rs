//! Files of levels: reading them, GCompris's forms, and making one from the board.

use engine::{Codec, Job, Position as _, Solver as _};

use super::{models, played, solved};
use crate::author;
use crate::book::Book;
use crate::goal::Test;
use crate::lint::findings;
use crate::position::Position;
use crate::solve::Solver;

/// An OR gate and a bulb, in the form in which GCompris keeps its levels.
const QML: &str = r#"{
    inputComponentList: [zero, one],
    playAreaComponentList: [orGate, digitalLight],
    determiningComponentsIndex: [1],
    wires: [ [0, 0, 1, 0] ],
    playAreaComponentPositionX: [0.3, 0.7],
    playAreaComponentPositionY: [0.5, 0.5],
    type: [problemType.lightTheBulb],
    introMessage: [qsTr("Light {it} (please) with qsTr(\"OR\")")]
}"#;

/// One of the manual's examples.
fn example(index: usize) -> &'static str {
    let manual = include_str!("../../../../docs/circuit-levels.md");
    manual.split("```ron").nth(index + 1).unwrap().split("```").next().unwrap()
}

fn opened(text: &str) -> Position {
    Position::new(Book::read(text).unwrap(), 0)
}

#[test]
fn lint_passes_the_manuals_example_and_names_each_mistake() {
    assert_eq!(findings(example(0)), [""; 0]);
    assert_eq!(findings(&format!("// Mine [two]\n[{0}, {0}]", example(0))).len(), 1);
    for (right, wrong, finding) in [
        ("[0, 0, 2, 0]", "[0, 0, 4, 0]", "wires[1]: there is no part 4"),
        ("[0, 0, 2, 0]", "[0, 1, 2, 0]", "wires[1]: part 0, the constant 1, has no output 1"),
        ("[0, 0, 2, 0]", "[0, 0, 1, 0]", "wires[1]: input 0 of part 1 has a wire already"),
        ("[0, 0, 2, 0]", "[0, 0, 2]", "wires[1]: it has 3 numbers, and needs four"),
        ("[1, 2, 3]", "[0, 2, 3]", "part 0, the constant 1, is no switch"),
        ("0.65, 0.5]", "0.65]", "playAreaComponentPositionY has 3 values for 4 parts"),
        ("0.65, 0.5]", "NaN, 0.5]", "part 2: its position is off the sheet"),
        ("0.65, 0.5]", "1e300, 0.5]", "part 2: its position is off the sheet"),
        ("\"xx 1\"", "\"0x 1\"", "goal: no row covers the setting 10"),
        ("\"xx 1\"", "\"xx 2\"", "goal: row 2, \"xx 2\": a light is 0, 1 or x, not '2'"),
        ("wire not1 Q", "wire and1 Q", "the solution does not pass: in row 1"),
        ("place not 32", "place nor 32", "move 2 of the solution"),
        ("version: 1", "par: 1", "par is 1, but the solution has 2 gates"),
        ("version: 1", "version: 2, colour: Red", "it is of version 2"),
        ("andGate", "andGat", "line 6, column"),
    ] {
        let found = findings(&example(0).replace(right, wrong));
        assert!(found.len() == 1 && found[0].contains(finding), "{wrong}: {found:?}");
    }
    let lit =
        "(playAreaComponentList: [one, digitalLight], playAreaComponentPositionX: [0.4, 0.6], solution: [\"check\"],
        playAreaComponentPositionY: [0.3, 0.3], wires: [[0, 0, 1, 0]], determiningComponentsIndex: [1])";
    assert_eq!(findings(lit), ["level \"level-1\": it passes as it starts"]);
}

#[test]
fn a_solution_keeps_its_authors_spelling() {
    let book = Book::read(&example(0).replace("place and 20", "Place AND +20")).unwrap();
    let mut position = Position::new(book, 0);
    let steps = Solver::solve(&position, &Job::default()).unwrap().moves.remove(0);
    let written = "helped;clear;Place AND +20 16 A B;place not 32 16 and1;wire not1 Q;check";
    assert_eq!(position.write_move(&steps), written);
    assert!(position.apply(&steps).is_ok() && position.is_solved());
}

#[test]
fn a_users_level_keeps_the_key_that_its_progress_is_stored_under() {
    assert_eq!(Book::read(example(0)).unwrap().levels[0].key, "not-both:3423d3ff");
}

#[test]
fn a_level_may_borrow_the_computer() {
    assert_eq!(findings(example(1)), [""; 0]);
    let lost = findings(&example(1).replace("first-program", "first-programme"));
    assert!(lost[0].contains("playAreaOf: there is no level \"first-programme\" before it"), "{lost:?}");
}

#[test]
fn a_record_of_gcompris_loads_as_it_stands() {
    assert_eq!(opened(QML).level().intro, ["Light {it} (please) with qsTr(\"OR\")"]);
    let switched = example(0).replace("switch,", "switchKey,").replace("goal:", "type: [equation2Variables], goal:");
    assert_eq!(opened(&switched).level().task, opened(example(0)).level().task);
    for (right, wrong, advice) in [
        ("lightTheBulb", "equation2Variables", "add rows, such as goal: Table("),
        ("type:", "result: function (A) { return A },\ntype:", "line 8, column 5"),
        ("type:", "result: function (A) { return A },\ntype:", "its result function cannot be run"),
    ] {
        let found = findings(&QML.replace(right, wrong));
        assert!(found[0].contains(advice), "{found:?}");
    }
}

#[test]
fn a_bulb_that_is_lit_past_a_loose_input_fails_by_that_inputs_name() {
    let mut position = opened(QML);
    position.play("place one;wire one1 or1.in1;check").unwrap();
    assert_eq!(position.cells(), "light1=1");
    let loose = "the second input of the OR gate has no wire, and every input needs one (or1.in2)";
    assert_eq!(position.broken_rules(), [loose]);
    position.play("place zero;wire zero1 or1.in2;check").unwrap();
    assert!(position.is_solved());
}

#[test]
fn a_level_that_is_made_from_the_board_asks_what_the_circuit_does() {
    let board =
        played("sandbox", "place one;place switch one1;place switch one1;place nand A B;place light nand1;place or A");
    let text = author::level(&board, "Say \"no\"").unwrap();
    assert!(text.contains("\"0 0 | 1\",\n        \"0 1 | 1\",\n        \"1 0 | 1\",\n        \"1 1 | 0\""), "{text}");
    let made = solved(opened(&text));
    assert_eq!((&*made.level().title, made.level().best_known()), ("Say \"no\"", Some(1)));
    let dark = author::level(&played("sandbox", "place one;place light"), "x").unwrap_err();
    assert_eq!(dark.to_string(), "a level needs a light or a display with a wire to it");
}

#[test]
fn levels_can_be_made_of_buses_latches_and_whole_computers() {
    for (id, test) in
        [("adder4", Test::Examples), ("lookup", Test::Table), ("d-latch", Test::Sequence), ("euclid", Test::Sequence)]
    {
        let model = models().find(|model| model.level().id == id).unwrap();
        let made = solved(opened(&author::level(model, id).unwrap()));
        assert_eq!((made.level().goal.test, made.netlist.gates()), (test, model.netlist.gates()), "{id}");
    }
}

#[test]
fn a_circuit_that_is_wrong_on_one_setting_of_65536_is_caught() {
    let list = |item: &dyn Fn(usize) -> String| (0..17).map(item).collect::<Vec<_>>().join(",");
    let level = format!(
        "(title: \"Wide\", inputComponentList: [and, not, xor, or, flipflop], playAreaComponentList: [{}],
        playAreaComponentPositionX: [{}], playAreaComponentPositionY: [{}], determiningComponentsIndex: [{}],
        goal: Examples([\"0000000000000000 1\"]), solution: [\"place not bit1\", \"wire not1 light1\"])",
        list(&|index| if index < 16 { "bit" } else { "digitalLight" }.to_owned()),
        list(&|_| "0.1".to_owned()),
        list(&|index| (index as f32 / 8.0).to_string()),
        list(&|index| index.to_string()),
    );
    let judged = |moves: &str| {
        let mut position = opened(&level);
        moves.split(';').chain(["check"]).for_each(|step| position.play(step).unwrap());
        position.fault().map(|fault| fault.words.clone())
    };
    let ands: String = (2..15).map(|gate| format!("place and and{} bit{};", gate - 1, gate + 1)).collect();
    let rare = format!("place not bit1;place not bit16;place and not1 bit2;{ands}place and and14 not2");
    let wrong = judged(&format!("{rare};place xor not1 and15;wire xor1 light1")).unwrap();
    assert_eq!((wrong.matches("=1").count(), wrong.matches("=0").count()), (14, 2), "{wrong}");
    assert_eq!(judged(&format!("{rare};place or not1 and15;wire or1 light1")), None);
    let latch = "place not bit1;place and bit2 bit3;wire and1 and1.in2;place or not1 and1;wire or1 light1";
    assert!(judged(latch).unwrap().ends_with("a loop or a memory"));
    let always = "place flipflop bit1 bit1;place xor flipflop1.q flipflop1.nq;place and and15 xor1";
    assert_eq!(judged(&format!("{rare};{always};place xor not1 and16;wire xor2 light1")), Some(wrong));
}
