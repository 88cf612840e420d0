//! Random sequences of events, after which every position that the person made in an unfinished game is reachable.

use std::collections::HashSet;
use std::fs;

use engine::Random;
use session::Command;

use crate::rig::{Home, Position, Window};

/// A window, and what it has done since its last write. A kill may take that much.
struct Watched {
    window: Window,
    unwritten: Vec<Position>,
}

struct World {
    home: Home,
    random: Random,
    game: &'static str,
    windows: Vec<Watched>,
    is_broken: bool,
    owed: HashSet<Position>,
    /// The IDs of the games that the person has solved at some time, which may be pruned.
    finished: HashSet<String>,
    rescued: Vec<String>,
}

impl World {
    fn open(&mut self) {
        let mut window = self.home.open(&[&format!("game {}", self.game)]);
        if self.game == "slant" && !window.position().0.starts_with("4x4") {
            window.person(&["gameid 4x4de"]);
        }
        self.windows.push(Watched { window, unwritten: Vec::new() });
    }

    fn a_move(&mut self) -> String {
        let [one, other] = [(); 2].map(|()| self.random.below(4));
        match self.game {
            "slant" => format!("click r{}c{}", one + 1, other + 1),
            _ => format!("move set {} {}", one + 1, ["A", "C", "G", "U"][other]),
        }
    }

    fn a_line(&mut self, window: usize) -> String {
        let (list, verb) = match self.random.below(20) {
            0..7 => return self.a_move(),
            7..11 => return "undo".to_owned(),
            11 => ("games", "resume"),
            12 => ("branches", "branch"),
            13..15 if self.game == "slant" => return format!("gameid 4x4de#{}", self.random.below(1 << 30)),
            13..15 => return format!("preset {}", self.random.below(3)),
            15 if self.game == "slant" => return "solve".to_owned(),
            _ => return ["redo", "restart", "checkpoint", "revert"][self.random.below(4)].to_owned(),
        };
        let rows = self.windows[window].window.list(list);
        format!("{verb} {}", rows.get(self.random.below(rows.len().max(1))).map_or("0", |row| &row[0]))
    }

    fn person(&mut self, window: usize) {
        let line = self.a_line(window);
        let Watched { window, unwritten } = &mut self.windows[window];
        let is_done = window.session.try_to(Command::parse(&line).unwrap()).is_ok();
        if window.session.games.is_solved() {
            self.finished.extend((self.game == "slant").then(|| window.position().0));
        } else if is_done && (line.starts_with("click") || line.starts_with("move")) {
            unwritten.push(window.position());
        }
    }

    fn wait(&mut self, window: usize) {
        let Watched { window, unwritten } = &mut self.windows[window];
        let is_written = window.wait();
        assert!(is_written || self.is_broken, "{}", window.message());
        if is_written {
            self.owed.extend(unwritten.drain(..));
        }
    }

    fn quit(&mut self, window: usize) {
        let Watched { mut window, unwritten } = self.windows.swap_remove(window);
        if let Err(why) = window.session.close().map_err(|why| why.to_string()) {
            assert!(self.is_broken, "{why}");
            let paths = why.split("saved as ").skip(1).filter_map(|rest| rest.split(" instead").next());
            self.rescued.extend(paths.map(str::to_owned));
        }
        self.owed.extend(unwritten);
    }

    /// Each entry that is appended now is cut short.
    fn kill_while_writing(&mut self, window: usize) {
        let read = |path| (fs::read(&path).unwrap(), path);
        let before: Vec<_> = self.home.stored(self.game).into_iter().map(read).collect();
        self.windows.swap_remove(window).window.wait();
        for (old, path) in before {
            if let Some(new) = fs::read(&path).ok().filter(|new| new.len() > old.len() && new.starts_with(&old)) {
                fs::write(path, &new[..old.len() + self.random.below(new.len() - old.len())]).unwrap();
            }
        }
    }

    fn event(&mut self) {
        if self.windows.is_empty() {
            self.open();
        }
        let window = self.random.below(self.windows.len());
        match self.random.below(100) {
            0..50 => self.person(window),
            choice @ 50..68 => {
                let lines: Vec<String> = (0..=self.random.below(5)).map(|_| self.a_line(window)).collect();
                let (lines, window) = (lines.iter().map(String::as_str), &mut self.windows[window].window);
                let send = if choice < 62 { Window::companion } else { Window::script };
                send(window, &lines.collect::<Vec<_>>());
            }
            68..84 => self.wait(window),
            84..89 if self.windows.len() < 2 => self.open(),
            89..92 => self.quit(window),
            92 => drop(self.windows.swap_remove(window)),
            93..95 => self.kill_while_writing(window),
            _ if std::mem::take(&mut self.is_broken) => self.home.mend_disk(),
            95..97 => {
                self.home.break_disk();
                self.is_broken = true;
            }
            _ => {}
        }
    }
}

/// Returns how many positions were owed.
fn play(game: &'static str, seed: usize) -> usize {
    let (home, random) = (Home::new(), Random::new(&format!("{game} {seed}")));
    let (windows, owed, finished, rescued) = Default::default();
    let mut world = World { home, random, game, windows, is_broken: false, owed, finished, rescued };
    (0..300).for_each(|_| world.event());
    while !world.windows.is_empty() {
        world.quit(0);
    }
    if world.is_broken {
        world.home.mend_disk();
    }
    let mut window = world.home.open(&[&format!("game {game}")]);
    for path in world.rescued {
        window.person(&[&format!("load {path}")]);
        fs::remove_file(path).unwrap();
    }
    // Enough to make the store prune all that it may.
    if game == "slant" && seed.is_multiple_of(8) {
        window.companion(&["gameid 2x2de", "click r1c1", "new", "solve"].repeat(210));
    }
    let reachable = window.reachable();
    world.owed.retain(|(id, _)| !world.finished.contains(id));
    assert_eq!(world.owed.difference(&reachable).next(), None, "{game}, seed {seed}");
    assert!(!world.home.stored(game).iter().any(|path| path.extension().unwrap() == "damaged"));
    world.owed.len()
}

#[test]
fn every_position_of_the_persons_on_dealt_boards_can_be_reached() {
    assert!((0..24).map(|seed| play("slant", seed)).sum::<usize>() > 400);
}

#[test]
fn every_position_of_the_persons_on_levels_can_be_reached() {
    assert!((0..16).map(|seed| play("rna", seed)).sum::<usize>() > 300);
}
