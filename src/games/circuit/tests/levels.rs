//! The bundled levels: their checks, hints and progress.

use engine::{Codec, Job, Position as _, Progress, Random, Solver as _};

use super::{fault, from, gate, models, played, refusal, starts};
use crate::check::check;
use crate::geometry::stretch;
use crate::goal::{Goal, Test};
use crate::kind::{Kind, Side};
use crate::position::Mark;
use crate::progress::{earned, recall};
use crate::signals::Signals;
use crate::solve::Solver;
use crate::step::Step;

#[test]
fn the_levels_from_the_buses_on_each_have_a_lesson_hints_and_a_count_to_aim_for() {
    let later = Vec::from_iter(models().skip_while(|model| model.level().id != "bus"));
    assert!(later.len() >= 25);
    for model in later {
        let level = model.level();
        assert!(!level.intro.is_empty() && level.hints.len() >= 2, "{}", level.id);
        assert_eq!(level.best_known(), Some(level.cost(&model.netlist)), "{}", level.id);
    }
}

#[test]
fn a_circuit_that_is_wrong_for_one_setting_fails_there_on_every_table_level() {
    let is_of_bits = |goal: &Goal| goal.test == Test::Table && goal.widths.iter().all(|&width| width == 1);
    let tables = Vec::from_iter(models().filter(|model| is_of_bits(&model.level().goal)));
    assert!(tables.len() >= 30);
    for model in &tables {
        let goal = &model.level().goal;
        for (&case, &indicator) in goal.cases.iter().flat_map(|case| goal.indicators.iter().map(move |at| (case, at))) {
            let mut netlist = (*model.netlist).clone();
            let mut only_then = gate(&mut netlist, Kind::One, &[]);
            for (place, &control) in goal.controls.iter().enumerate() {
                let is_closed = case.setting[place] == 1;
                let literal = if is_closed { from(control) } else { gate(&mut netlist, Kind::Not, &[from(control)]) };
                only_then = gate(&mut netlist, Kind::And, &[only_then, literal]);
            }
            let right = netlist.parts()[indicator].wires[0].unwrap();
            let spoilt = gate(&mut netlist, Kind::Xor, &[right, only_then]);
            netlist.set_wire(indicator, 0, Some(spoilt));
            let verdict = check(model.level(), &netlist, &Signals::fresh(&netlist));
            assert_eq!(verdict.rows.iter().filter(|&&holds| !holds).count(), 1, "{}", model.level().id);
            assert_eq!(verdict.fault.unwrap().case, Some(case), "{}", model.level().id);
        }
    }
}

#[test]
fn no_wire_of_a_solution_can_be_left_out_nor_in_a_sequence_be_made_constant() {
    for model in models() {
        let level = model.level();
        for run in model.netlist.runs().iter().filter(|run| !run.wire.fixed) {
            let (input, source) = (model.netlist.parts()[run.index].terminal(Side::In, run.pin), run.wire.source);
            let is_constant =
                matches!(model.netlist.parts()[usize::from(source)].kind(), Kind::Zero | Kind::One | Kind::Constant);
            let constants: &[Kind] = match input.width {
                _ if level.goal.test != Test::Sequence || is_constant => &[],
                1 => &[Kind::Zero, Kind::One],
                8 => &[Kind::Constant],
                _ => &[],
            };
            for constant in constants.iter().map(Some).chain([None]) {
                let mut netlist = (*model.netlist).clone();
                let wire = constant.map(|&kind| gate(&mut netlist, kind, &[]));
                netlist.set_wire(run.index, run.pin, wire);
                let mut signals = model.signals.clone();
                signals.rewired(&model.netlist, &netlist);
                assert!(!check(level, &netlist, &signals).passed(), "{}: {input} from {constant:?}", level.id);
            }
        }
    }
}

#[test]
fn luck_does_not_pass() {
    let loose = "the second input of the XOR gate has no wire, and every input needs one (xor1.in2)";
    assert_eq!(fault("xor-gate", "place zero;wire zero1 xor1"), loose);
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
fn a_circuit_that_fits_only_the_examples_gets_a_row_of_its_own_with_wanted_and_got() {
    // The bit worth 4 is overlooked, and no example has it alone.
    let solution = played("is-zero", "").level().solution.join(";").replace("split8-1.4", "split8-1.8");
    let mut position = played("is-zero", &format!("{solution};check"));
    assert_eq!(position.fault().unwrap().words, "in row 7, with N=4, light Zero is on but should be off");
    assert!(position.text().contains("row7   4   | 0     fail, got 1"), "{}", position.text());
    position.play("show 7").unwrap();
    assert_eq!(position.cells(), "input8-1=4,light1=1");
}

#[test]
fn hints_alone_finish_every_level_even_from_a_muddle() {
    let mut random = Random::new("muddles");
    for (mut position, muddle) in starts().flat_map(|start| [0, 20].map(|moves| (start.clone(), moves))) {
        for _ in 0..muddle {
            let (palette, parts) = (&position.level().palette, position.netlist.parts());
            let ends: Vec<_> = parts.iter().flat_map(|part| part.terminals()).collect();
            let notation = match random.below(4) {
                0 if !palette.is_empty() => format!("place {}", palette[random.below(palette.len())].word),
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
            assert!(line.w * line.h < 3 || model.netlist.obstacle(between_ends, &[]).is_none(), "{id}");
            let is_parallel = |other: paint::Rect| (other.w == 1) == (line.w == 1);
            let shares = |&(other, along): &(_, _)| other != signal && is_parallel(along) && line.overlaps(along);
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
    assert_eq!(position.marks[position.index - 1..=position.index], [Mark::Solved { fewest: 1 }, Mark::Open]);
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
        assert_eq!(refusal(&played("both", ""), notation), why);
    }
}

#[test]
fn every_step_is_written_as_it_is_read() {
    let notation = "place and;place or -3 4 A B.out;wire or1 and1 Q;delete Q.in;toggle A;check;put A 1 -2;rotate A;\
                    rotate A 1;label or1 a b;period g 0.25;period g 2;tick 3;show 4;clear;hint;helped;\
                    delete a b;shift 1 -2 a b;duplicate a;paste 1 2 [a  b];value a 0x1f;program r in 0 | out;\
                    draft r ?;store r 1 2;make a b c;define [a];forget a;open a;close;cycle 9;reset";
    let position = played("both", "");
    assert_eq!(position.write_move(&position.read_move(notation).unwrap()), notation);
}
