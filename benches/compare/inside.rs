//! What is measured inside this process: drawing, hints and circuits.

use std::time::Instant;

use base::config::Resources;
use desktop::Screen;
use paint::{Canvas, Frames, Size};
use parlour::games;
use session::{Command, Session, Shortcut};

use crate::boards::timed;
use crate::rig::{Home, PARLOUR};
use crate::{heading, percentile};

fn session(lines: &[&str]) -> Session {
    let mut session = Session::new(games::all(), Resources::default(), None);
    lines.iter().for_each(|line| drop(session.try_to(Command::parse(line).unwrap())));
    session
}

fn frame_millis(session: &mut Session, size: Size, scale: f32) -> f64 {
    let (mut screen, mut pixels) = (Screen::sized(session, size, scale), vec![0; (size.w * size.h) as usize]);
    let frame = |_| {
        let began = Instant::now();
        screen.draw(session, &mut Canvas::new(&mut pixels, size));
        began.elapsed().as_secs_f64() * 1000.0
    };
    percentile((0..9).map(frame).collect(), 0.5)
}

/// A move is made and undone in turn, and each frame paints what has changed, as in a window.
fn move_millis(session: &mut Session, size: Size, scale: f32) -> f64 {
    let (mut screen, mut pixels) = (Screen::sized(session, size, scale), vec![0; (size.w * size.h) as usize]);
    let mut frames = Frames::default();
    let frame = |command: Command| {
        session.try_to(command).unwrap();
        session.tick(f32::INFINITY);
        let began = Instant::now();
        frames.draw(&mut pixels, size, 1, |canvas| screen.draw(session, canvas));
        began.elapsed().as_secs_f64() * 1000.0
    };
    percentile([Command::Undo, Command::Redo].into_iter().cycle().take(10).map(frame).skip(1).collect(), 0.5)
}

/// Every preset is drawn fresh and solved, and the slowest counts as the busiest.
pub fn frames() {
    heading(&["Game", "Busiest preset", "1000x1000", "3840x2160", "A move at 3840x2160"]);
    for puzzle in crate::games() {
        let (name, presets) = (puzzle.about().name, puzzle.presets());
        let mut slowest = [(0.0, 0); 2];
        for index in (0..presets.len()).rev().step_by(presets.len().div_ceil(16)) {
            let mut session = session(&[&format!("game {name}"), &format!("preset {index}")]);
            // RNA's Solve is a search that takes as long as it is given.
            for solved in [false, true].into_iter().take(if name == "rna" { 1 } else { 2 }) {
                drop(solved.then(|| session.try_to(Command::Solve)));
                session.tick(f32::INFINITY);
                for (slowest, (w, h, scale)) in slowest.iter_mut().zip([(1000, 1000, 1.0), (3840, 2160, 2.0)]) {
                    let time = frame_millis(&mut session, Size::new(w, h), scale);
                    *slowest = if time > slowest.0 { (time, index) } else { *slowest };
                }
            }
        }
        let [(small, busiest), (large, index)] = slowest;
        let mut session = session(&[&format!("game {name}"), &format!("preset {index}")]);
        let first = match name {
            "rna" => &session.games.board().unwrap().actions()[0],
            "quests" => "solve",
            _ => "hint apply",
        };
        session.try_to(Command::parse(first).unwrap()).unwrap();
        assert!(session.games.board().unwrap().history().position() > 0, "{name}");
        let (title, moved) = (puzzle.about().title, move_millis(&mut session, Size::new(3840, 2160), 2.0));
        println!("| {title} | `{}` | {small:.1} ms | {large:.1} ms | {moved:.1} ms |", presets[busiest].0);
    }
    println!();
    heading(&["Board", "1000x1000", "With a hint"]);
    for (game, params) in [("solo", "3x3da"), ("pattern", "75x50"), ("mines", "100x100n1500"), ("loopy", "40x40t0de")] {
        let mut session = session(&[&format!("game {game}"), &format!("gameid {params}"), "hint apply"]);
        let plain = frame_millis(&mut session, Size::new(1000, 1000), 1.0);
        (0..2).for_each(|_| _ = session.act(session.command_of(Shortcut::Hint).unwrap()));
        let hinted = frame_millis(&mut session, Size::new(1000, 1000), 1.0);
        println!("| {game} `{params}` | {plain:.1} ms | {hinted:.1} ms |");
    }
}

/// A thousand gates, each of which reads the one before it: as a chain, and closed into a ring that oscillates.
pub fn circuit() {
    heading(&["1,000 gates", "Flip a switch", "Change a wire", "Then a frame, 1000x1000", "3840x2160"]);
    let gate = |n: i32| format!("move place xor {} {} xor{n} A", 7 * (n % 36) - 100, 5 * (n / 36) + 6);
    let chain: Vec<String> = (1..1000).map(gate).collect();
    let first = "move place one -12 0; place switch -6 0 one1; place xor 0 0 one1 A";
    for (name, source) in [("Chain", "one1"), ("Ring", "not1")] {
        let mut lines = vec!["game circuit", "gameid sandbox", first];
        lines.extend(chain.iter().map(String::as_str).chain(["move place not xor1000"]));
        let mut session = session(&lines);
        assert!(session.games.board().unwrap().text().contains("Gates: 1001"));
        let mut millis = |line: &str| {
            let once = |_| {
                let began = Instant::now();
                session.try_to(Command::parse(line).unwrap()).unwrap();
                began.elapsed().as_secs_f64() * 1000.0
            };
            percentile((0..21).map(once).collect(), 0.5)
        };
        let (rewiring, flipping) = (millis(&format!("move wire {source} xor1.in1")), millis("move toggle A"));
        let small = frame_millis(&mut session, Size::new(1000, 1000), 1.0);
        let large = frame_millis(&mut session, Size::new(3840, 2160), 2.0);
        println!("| {name} | {flipping:.2} ms | {rewiring:.2} ms | {small:.1} ms | {large:.1} ms |");
    }
    println!();
    circuit_levels();
}

/// The slowest level to check and to draw once it is solved, and the computer's speed in `-batch`.
fn circuit_levels() {
    const CYCLES: f64 = 1e6;
    let (mut session, mut slowest) = (session(&["game circuit"]), [(0.0, String::new()), (0.0, String::new())]);
    for (id, _) in session.games.puzzle().unwrap().presets() {
        [Command::Open(id.clone()), Command::Solve].into_iter().for_each(|it| _ = session.try_to(it).unwrap());
        let check = |_| {
            let began = Instant::now();
            session.try_to(Command::Move("check".into())).unwrap();
            began.elapsed().as_secs_f64() * 1000.0
        };
        let times =
            [percentile((0..3).map(check).collect(), 0.5), frame_millis(&mut session, Size::new(1000, 1000), 1.0)];
        slowest
            .iter_mut()
            .zip(times)
            .filter(|(most, time)| *time > most.0)
            .for_each(|(most, time)| *most = (time, id.clone()));
    }
    let program = "move program rom1 again: add [0] | store [0] | add 7 | out | jump again";
    let lines = format!("{program}\nmove cycle {CYCLES}\nstate\n");
    let (seconds, state) = timed(&Home::new(), PARLOUR, &["circuit", "sum", "-batch"], &lines);
    assert!(state.contains(&format!("Cycles: {CYCLES}")));
    let rate = CYCLES / seconds;
    let [(check, hardest), (frame, busiest)] = slowest;
    heading(&["The computer, in `-batch`", "Slowest check", "Slowest frame, 1000x1000"]);
    println!("| {rate:.0} cycles a second | {check:.1} ms, `{hardest}` | {frame:.1} ms, `{busiest}` |");
}
