use std::sync::Arc;
use std::time::Duration;

use base::config::Resources;
use engine::{Codec, Game, Input, InputContext, Job, Key, Keystroke, Position as _, Progress, Random, Request};
use engine::{Solver as _, TargetId, Time, View as _, Wake};
use paint::Point;

use super::Circuit;
use super::check::check;
use super::geometry::{overlap, stretch};
use super::goal::Test;
use super::kind::{Kind, Side};
use super::level::Book;
use super::lint::findings;
use super::netlist::Netlist;
use super::part::Wire;
use super::position::{Mark, Position, earned, recall};
use super::signals::{Signals, Value};
use super::solve::{Solver, model};
use super::step::Step;
use super::view::View;

fn played(id: &str, moves: &str) -> Position {
    let book = Book::bundled().unwrap();
    let mut position = Position::new(Arc::clone(&book), book.find(id).unwrap());
    moves.split_terminator(';').for_each(|step| position.play(step).unwrap());
    position
}

fn starts() -> impl Iterator<Item = Position> {
    let book = Book::bundled().unwrap();
    (0..book.levels.len()).map(move |index| Position::new(Arc::clone(&book), index)).filter(|start| !start.is_free())
}

fn models() -> impl Iterator<Item = Position> {
    starts().map(|start| model(&start, &Job::default()).unwrap())
}

fn output(position: &Position, name: &str) -> Value {
    position.signals.cells[position.netlist.find_part(name).unwrap()].outputs.at(0)
}

fn fault(id: &str, moves: &str) -> String {
    played(id, &format!("{moves};check")).fault().map_or_else(|| "passes".to_owned(), |fault| fault.words.clone())
}

fn from(source: usize) -> Wire {
    Wire { source: source as u16, pin: 0, fixed: false }
}

/// Whatever the palette holds.
fn gate(netlist: &mut Netlist, kind: Kind, wires: &[Wire]) -> Wire {
    let index = netlist.add(kind, Point::default());
    wires.iter().enumerate().for_each(|(pin, &wire)| netlist.set_wire(index, pin, Some(wire)));
    from(index)
}

/// The manual's example.
fn example() -> &'static str {
    let manual = include_str!("../../../docs/circuit-levels.md");
    manual.split("```ron").nth(1).unwrap().split("```").next().unwrap()
}

#[test]
fn a_circuit_that_is_wrong_for_one_setting_fails_there_on_every_table_level() {
    let tables: Vec<Position> = models().filter(|model| model.level().goal.test == Test::Table).collect();
    assert!(tables.len() >= 30);
    for model in &tables {
        let goal = &model.level().goal;
        for (&case, &indicator) in goal.cases.iter().flat_map(|case| goal.indicators.iter().map(move |at| (case, at))) {
            let mut netlist = (*model.netlist).clone();
            let mut only_then = gate(&mut netlist, Kind::One, &[]);
            for (place, &control) in goal.controls.iter().rev().enumerate() {
                let is_closed = case.setting >> place & 1 == 1;
                let literal = if is_closed { from(control) } else { gate(&mut netlist, Kind::Not, &[from(control)]) };
                only_then = gate(&mut netlist, Kind::And, &[only_then, literal]);
            }
            let right = netlist.parts()[indicator].wires[0].unwrap();
            let spoilt = gate(&mut netlist, Kind::Xor, &[right, only_then]);
            netlist.set_wire(indicator, 0, Some(spoilt));
            let verdict = check(goal, &netlist, &Signals::fresh(&netlist));
            assert_eq!(verdict.rows.iter().filter(|&&holds| !holds).count(), 1, "{}", model.level().id);
            assert_eq!(verdict.fault.unwrap().case, Some(case), "{}", model.level().id);
        }
    }
}

#[test]
fn no_wire_of_a_solution_can_be_left_out_nor_in_a_sequence_be_made_constant() {
    for model in models() {
        let (goal, id) = (&model.level().goal, &model.level().id);
        for run in model.netlist.runs().iter().filter(|run| !run.wire.fixed) {
            let constants = [Kind::Zero, Kind::One].map(Some).into_iter().filter(|_| goal.test == Test::Sequence);
            for constant in constants.chain([None]) {
                let mut netlist = (*model.netlist).clone();
                let wire = constant.map(|kind| gate(&mut netlist, kind, &[]));
                netlist.set_wire(run.index, run.pin, wire);
                let mut signals = model.signals.clone();
                signals.rewired(&netlist);
                let input = netlist.parts()[run.index].id.terminal(Side::In, run.pin);
                assert!(!check(goal, &netlist, &signals).passed(), "{id}: {input} from {constant:?}");
            }
        }
    }
}

#[test]
fn luck_does_not_pass() {
    assert_eq!(fault("xor-gate", "place zero;wire zero1 xor1"), "an input of the XOR gate has no wire");
    let by_hand = "place not A;place or not1 B;wire or1 Q";
    let must_use = "the result is right, but it must depend on the comparator";
    assert_eq!(fault("at-most", by_hand), must_use);
    // The comparator feeds the light, but A or not A hides it.
    let hidden = "place comparator A B;place or A not1;place or or2 comparator1.lt;place not or3;place or or1 not2";
    assert_eq!(fault("at-most", &format!("{by_hand};{hidden};wire or4 Q")), must_use);
    let remembering = "place and A B;place or and1;wire or1 or1 Q";
    assert!(fault("both", remembering).ends_with("it remembers an earlier row"));
    let racing =
        "place nand D En;place nand En En;place nand nand1;place nand nand3 nand2;wire nand4 nand3;wire nand3 Q";
    assert!(fault("d-latch", racing).starts_with("at step 3, with D=1, En=0, a latch is let go on both sides"));
    let ring = "place not;wire not1 not1 Q";
    assert_eq!(fault("both", ring), "in row 1, with A=0, B=0, light Q never settles, because a loop oscillates");
}

#[test]
fn a_check_leaves_the_switches_alone_and_show_sets_them() {
    let mut position = played("both", "place or A B;wire or1 Q;toggle A;check");
    assert_eq!(position.fault().unwrap().words, "in row 2, with A=0, B=1, light Q is on but should be off");
    assert_eq!(position.verdict.as_ref().unwrap().rows, [true, false, false, true]);
    assert_eq!(position.cells(), "switch1=1,switch2=0,light1=1");
    position.play("show 2").unwrap();
    assert_eq!(position.cells(), "switch1=0,switch2=1,light1=1");
    position.play("delete or1").unwrap();
    assert!(position.verdict.is_none());
}

#[test]
fn the_order_of_placing_and_wiring_does_not_matter() {
    let mut random = Random::new("orders");
    for model in models().filter(|model| model.level().goal.test != Test::Lit) {
        let (fixed, parts) = (model.level().start.parts().len(), model.netlist.parts());
        for _ in 0..8 {
            let mut order: Vec<usize> = (0..parts.len()).collect();
            random.shuffle(&mut order[fixed..]);
            let new_index = |old: usize| order.iter().position(|&index| index == old).unwrap();
            let mut netlist = (*model.level().start).clone();
            order[fixed..].iter().for_each(|&old| _ = netlist.add(parts[old].kind(), parts[old].at));
            let (mut signals, mut runs) = (Signals::fresh(&netlist), Vec::from_iter(model.netlist.runs()));
            random.shuffle(&mut runs);
            for run in runs {
                let wire = Wire { source: new_index(run.wire.source.into()) as u16, ..run.wire };
                netlist.set_wire(new_index(run.index), run.pin, Some(wire));
                signals.rewired(&netlist);
            }
            assert!(check(&model.level().goal, &netlist, &signals).passed(), "{}", model.level().id);
            if !netlist.plan().groups.iter().any(|group| group.is_loop) {
                let same = |old: usize| signals.cells[new_index(old)].outputs == model.signals.cells[old].outputs;
                assert!((0..parts.len()).all(same), "{}", model.level().id);
            }
        }
    }
}

#[test]
fn a_latch_released_on_both_sides_at_once_settles() {
    let latch = "place one;place switch one1;place nor A;place nor A nor1;wire nor2 nor1;toggle A;toggle A";
    let position = played("sandbox", latch);
    let outputs = [output(&position, "nor1"), output(&position, "nor2")];
    assert!(outputs.contains(&Value::Low) && outputs.contains(&Value::High), "{outputs:?}");
}

#[test]
fn an_oscillation_is_marked_where_it_arises_and_ends_with_its_cause() {
    let ring = "place one;place switch one1;place nand A;place not nand1;place not not1;wire not2 nand1";
    let mut position = played("sandbox", &format!("{ring};place or not2 one1;place and not2 one1;toggle A"));
    assert_eq!(position.broken_rules(), ["a loop oscillates (nand1 not1 not2)"]);
    assert_eq!([output(&position, "or1"), output(&position, "and1")], [Value::High, Value::Unsteady]);
    position.play("toggle A").unwrap();
    assert_eq!((position.broken_rules().len(), output(&position, "and1")), (0, Value::High));
}

#[test]
fn long_rings_settle_if_they_are_even() {
    for (length, oscillates) in [(1000, false), (999, true)] {
        let mut netlist = Netlist::default();
        (0..length).for_each(|index| _ = gate(&mut netlist, Kind::Not, &[from((index + 7) % length)]));
        assert!(Signals::fresh(&netlist).cells.iter().all(|cell| cell.oscillates == oscillates), "{length}");
    }
}

#[test]
fn an_edge_ripples_through_a_thousand_flip_flops() {
    let mut netlist = Netlist::default();
    let mut clock = gate(&mut netlist, Kind::Generator, &[]);
    for index in 1..=1000 {
        clock = gate(&mut netlist, Kind::FlipFlop, &[Wire { pin: 1, ..from(index) }, clock]);
    }
    let mut signals = Signals::fresh(&netlist);
    (0..4).for_each(|_| signals.tick(&netlist));
    assert!(signals.cells.iter().all(|cell| cell.memory == 1 && !cell.oscillates));
}

#[test]
fn a_counter_counts_rises_but_not_rewiring() {
    let mut position = played("sandbox", "place one;place counter one1;place generator;period generator1 0.25");
    position.play("wire generator1 counter1;tick 26").unwrap();
    assert_eq!(position.signals.cells[1].memory, 3);
}

#[test]
fn hints_alone_finish_every_level_even_from_a_muddle() {
    let mut random = Random::new("muddles");
    for (mut position, muddle) in starts().flat_map(|start| [0, 6, 30].map(|moves| (start.clone(), moves))) {
        for _ in 0..muddle {
            let (palette, parts) = (&position.level().palette, position.netlist.parts());
            let ends: Vec<_> = parts.iter().flat_map(|part| part.id.terminals()).collect();
            let notation = match random.below(4) {
                0 if !palette.is_empty() => format!("place {}", palette[random.below(palette.len())].facts().word),
                _ => format!("wire {} {}", ends[random.below(ends.len())], ends[random.below(ends.len())]),
            };
            let _refused = position.play(&notation);
        }
        let mut given = 0;
        while !position.is_solved() {
            let hint = Solver::hint(&position, &Job::default()).unwrap();
            let is_written = position.hints_shown < position.level().hints.len();
            assert!(!hint.moves[0].contains(&Step::Clear) && given < 80, "{}: {hint:?}", position.level().id);
            assert!(!is_written || hint.moves == [[Step::Hint]] || hint.moves == [[Step::Check]]);
            position.apply(&hint.moves[0]).unwrap();
            given += 1;
        }
    }
}

#[test]
fn a_hint_builds_on_what_is_there_whichever_way_round() {
    let position = played("alarm", "hint;hint;place or;place or Window Door;place and Armed");
    let hint = Solver::hint(&position, &Job::default()).unwrap();
    assert_eq!(position.write_move(&hint.moves[0]), "helped;wire or2.out and1.in2");
    assert_eq!(hint.focus, ["or2.out", "and1.in2"]);
}

#[test]
fn wires_run_at_right_angles_round_parts_and_apart_from_each_other() {
    for model in models() {
        let (id, runs) = (&model.level().id, model.netlist.runs());
        let lines =
            runs.iter().flat_map(|run| run.corners.windows(2).map(|pair| (run.wire, stretch(pair[0], pair[1]))));
        let lines: Vec<_> = lines.map(|(wire, line)| ((wire.source, wire.pin), line)).collect();
        for &(signal, line) in &lines {
            assert!(line.w == 1 || line.h == 1, "{id}");
            let between_ends = line.padded(i32::from(line.w > 1), i32::from(line.h > 1));
            assert!(line.w * line.h < 3 || model.netlist.obstacle(between_ends, None).is_none(), "{id}");
            let is_parallel = |other: paint::Rect| (other.w == 1) == (line.w == 1);
            let shares = |&(other, along): &(_, _)| other != signal && is_parallel(along) && overlap(line, along);
            assert!(!lines.iter().any(shares), "{id}");
        }
    }
}

#[test]
fn progress_keeps_the_fewest_gates_that_were_found_unaided() {
    let mut progress = Progress::new();
    let plain = "place and A B;wire and1 Q";
    for (extra, wanted) in
        [("helped", "helped"), ("place not", "2"), ("helped", "2"), ("toggle A", "1"), ("place or", "1")]
    {
        progress.extend(earned(&played("both", &format!("{plain};{extra};check")), &progress));
        assert_eq!(progress["both"], wanted);
    }
    let mut position = played("either", "");
    recall(&mut position, &progress);
    assert_eq!(position.marks[position.index - 1..=position.index], [Mark::Solved { fewest_gates: 1 }, Mark::Open]);
}

#[test]
fn bad_moves_say_why() {
    for (notation, why) in [
        ("delete Q", "light Q is fixed: it can be moved, but not deleted"),
        ("delete A.in", "the wire to the input of switch A is fixed: it belongs to the level"),
        ("wire B A", "the wire to the input of switch A is fixed: it belongs to the level"),
        ("place xor", "this level's palette has no XOR gate"),
        ("place and 7 12", "switch1 is in the way"),
        ("place and 9999 0", "X must be a whole number from -200 to 200, not \"9999\""),
        ("wire A.out B.out", "a wire must join an output to an input"),
        ("wire A Q.d", "light1 has no terminal \"d\"; it has in"),
        ("toggle swtich1", "there is no part \"swtich1\"; the nearest is \"switch1\""),
        ("show 5", "ROW must be a whole number from 1 to 4, not \"5\""),
        ("put A", "that move is written put NAME X Y"),
        (" ; ", "the move is empty"),
        ("place xor;put A", "this level's palette has no XOR gate"),
        ("period A 3", "switch1 is not a generator"),
    ] {
        assert_eq!(played("both", "").play(notation).unwrap_err().to_string(), why);
    }
}

#[test]
fn lint_passes_the_manuals_example_and_names_each_mistake() {
    assert_eq!(findings(example()), [""; 0]);
    assert_eq!(findings(&format!("// Mine [two]\n[{0}, {0}]", example())).len(), 1);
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
        let found = findings(&example().replace(right, wrong));
        assert!(found.len() == 1 && found[0].contains(finding), "{wrong}: {found:?}");
    }
    let lit =
        "(playAreaComponentList: [one, digitalLight], playAreaComponentPositionX: [0.4, 0.6], solution: [\"check\"],
        playAreaComponentPositionY: [0.3, 0.3], wires: [[0, 0, 1, 0]], determiningComponentsIndex: [1])";
    assert_eq!(findings(lit), ["level \"level-1\": it passes as it starts"]);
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
    let mut context = InputContext {
        tile: 32,
        comforts: true,
        settings: &settings,
        progress: &Progress::new(),
        requests: Vec::new(),
    };
    for key in [Key::Enter, Key::Char('p')] {
        view.input(&after, &Input::Key(Keystroke::plain(key)), &mut context);
    }
    assert!(matches!(&context.requests[..], [Request::Play(moves)] if moves == &[[Step::Tick(9), Step::Check]]));
    assert_eq!(view.advance(&after, Time::DUE), Wake::Never);
}

#[test]
fn every_step_is_written_as_it_is_read() {
    let notation = "place and;place or -3 4 A B.out;wire or1 and1 Q;delete Q.in;toggle A;check;put A 1 -2;rotate A;\
                    rotate A 1;label or1 a b;period g 0.25;period g 2;tick 3;show 4;clear;hint;helped";
    let position = played("both", "");
    assert_eq!(position.write_move(&position.read_move(notation).unwrap()), notation);
}

#[test]
fn a_solution_keeps_its_authors_spelling() {
    let book = Book::read(&[&example().replace("place and 20", "Place AND +20")], false).unwrap();
    let mut position = Position::new(book, 0);
    let steps = Solver::solve(&position, &Job::default()).unwrap().moves.remove(0);
    let written = "helped;clear;Place AND +20 16 A B;place not 32 16 and1;wire not1 Q;check";
    assert_eq!(position.write_move(&steps), written);
    assert!(position.apply(&steps).is_ok() && position.is_solved());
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

#[test]
fn a_users_level_keeps_the_key_that_its_progress_is_stored_under() {
    assert_eq!(Book::read(&[example()], false).unwrap().levels[0].key, "not-both:3423d3ff");
}
