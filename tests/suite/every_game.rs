//! What must hold for every game in the list. Each is tried on its first preset; `TABLE` holds only what differs.

use base::config::Resources;
use engine::{
    AnyGame, Author, Board, BoardSpec, Button, Input, InputContext, Job, Key, Keystroke, Modifiers, Player, Progress,
    Random, Request, Scene, Scoring, StepKind, Target, TargetId,
};
use paint::{Image, Theme};
use parlour::games;

use crate::rig::{Home, Status, parse_status};

/// What a click on a target acts on.
#[derive(Clone, Copy, PartialEq)]
enum Aim {
    Itself,
    /// Itself, though the right button acts on what lies nearby.
    LeftOnly,
    /// The cell's whole column, which its top cell stands for.
    Column,
    /// Targets are dragged, and a click leaves the board as it is.
    Dragged,
    /// The targets are controls, which act on other things and may open another board.
    Elsewhere,
}

#[derive(Clone, Copy)]
struct Row {
    name: &'static str,
    /// Variants, and shapes that would show a mix-up of rows and columns.
    more_boards: &'static [&'static str],
    aim: Aim,
    /// How the lines of input begin that may start another board, make several undo steps, or differ between runs.
    unruly: &'static [&'static str],
}

const USUAL: Row = Row { name: "", more_boards: &[], aim: Aim::Itself, unruly: &[] };

const SLIDING: &[&str] = &["R", "drag R", "key ctrl", "key d", "key i", "key m", "key s", "solve"];

const SOLID: Row = Row {
    unruly: &[
        "R", "M", "drag R", "drag M", "key m", "key 2", "key 3", "key 4", "key d", "key f", "key i", "key s", "solve",
    ],
    ..USUAL
};

const TABLE: &[Row] = &[
    Row {
        name: "mlink",
        aim: Aim::Column,
        unruly: &["L", "R", "M", "drag", "key ctrl", "key m", "key s", "solve"],
        ..USUAL
    },
    Row { name: "barrel", aim: Aim::Elsewhere, unruly: &["L", "R", "M", "drag", "key i", "key s", "solve"], ..USUAL },
    Row {
        name: "mball",
        more_boards: &["6x3o"],
        aim: Aim::Elsewhere,
        unruly: &["R", "M", "drag", "key 0", "key 2", "key 4", "key d", "key i", "key s", "solve"],
    },
    Row { name: "cubes", more_boards: &["3x2x2"], unruly: SLIDING, ..USUAL },
    Row { name: "triangles", unruly: SLIDING, ..USUAL },
    Row { name: "hexagons", more_boards: &["3x2"], aim: Aim::Dragged, unruly: SLIDING },
    Row { name: "panex", more_boards: &["3ar"], aim: Aim::Dragged, unruly: SLIDING },
    Row { name: "rubik", more_boards: &["2x3x4o"], ..SOLID },
    Row { name: "skewb", ..SOLID },
    Row { name: "dino", more_boards: &["m2"], ..SOLID },
    Row { name: "pyraminx", ..SOLID },
    Row { name: "oct", ..SOLID },
    Row { name: "slant", more_boards: &["3x6dh"], ..USUAL },
    Row { name: "loopy", more_boards: &["3x4t1dn", "2x2t8de", "7x6t12dh"], ..USUAL },
    Row { name: "galaxies", more_boards: &["4x6dn"], aim: Aim::LeftOnly, ..USUAL },
    Row { name: "signpost", more_boards: &["3x5"], aim: Aim::Dragged, ..USUAL },
    Row { name: "map", more_boards: &["8x14n20dh"], aim: Aim::Dragged, ..USUAL },
    Row { name: "untangle", aim: Aim::Dragged, ..USUAL },
    Row { name: "solo", more_boards: &["5jx", "2x2k"], ..USUAL },
    Row { name: "rna", unruly: &["solve"], ..USUAL },
    Row { name: "quests", aim: Aim::Elsewhere, ..USUAL },
    Row { name: "circuit", aim: Aim::Elsewhere, ..USUAL },
    Row { name: "unequal", more_boards: &["5adk"], ..USUAL },
    Row { name: "net", more_boards: &["4x3w"], ..USUAL },
    Row { name: "pattern", more_boards: &["7x4"], ..USUAL },
    Row { name: "undead", more_boards: &["3x5dt"], ..USUAL },
    Row { name: "fifteen", more_boards: &["5x2"], ..USUAL },
    Row { name: "unruly", more_boards: &["6x8udn"], ..USUAL },
    Row { name: "mosaic", more_boards: &["7x4"], unruly: &["drag"], ..USUAL },
    Row { name: "tents", more_boards: &["5x7dt"], ..USUAL },
    Row { name: "sixteen", more_boards: &["5x2"], unruly: &["solve"], ..USUAL },
    Row { name: "twiddle", more_boards: &["5x4n3o"], unruly: &["solve"], ..USUAL },
    Row { name: "netslide", more_boards: &["4x3w"], unruly: &["solve"], ..USUAL },
    Row { name: "flip", more_boards: &["5x2r"], unruly: &["solve"], ..USUAL },
    Row { name: "flood", more_boards: &["7x3c4m1"], aim: Aim::Elsewhere, unruly: &["solve"] },
    Row { name: "samegame", more_boards: &["8x5c9s1"], aim: Aim::Elsewhere, unruly: &["solve"] },
    Row { name: "guess", more_boards: &["c7p5g9bM"], aim: Aim::Elsewhere, ..USUAL },
    Row { name: "blackbox", more_boards: &["w6h4m2M4"], ..USUAL },
    Row { name: "pegs", more_boards: &["6x4random"], aim: Aim::Elsewhere, unruly: &["solve"] },
    Row { name: "inertia", aim: Aim::Elsewhere, unruly: &["solve"], ..USUAL },
    Row { name: "cube", more_boards: &["c5x3", "t2x1", "o1x3", "i2x3"], aim: Aim::Elsewhere, unruly: &["solve"] },
];

const KEYS: &str = "up down left right up down left right shift+up shift+right ctrl+down ctrl+left enter enter space \
                    bksp del tab esc home end 0 1 2 3 4 9 a d f h i j m s \\ / + é";
const MOST_HINTS: usize = 400;

/// One board of one game.
struct Case {
    puzzle: &'static dyn AnyGame,
    name: &'static str,
    row: Row,
    /// It gives the same board every time.
    spec: String,
    home: Home,
}

fn cases() -> impl Iterator<Item = Case> {
    games::all().iter().flat_map(|&puzzle| {
        let (name, seed) = (puzzle.about().name, if puzzle.about().scoring == Scoring::Levels { "" } else { "#1" });
        let row = *TABLE.iter().find(|row| row.name == name).unwrap_or(&USUAL);
        let kinds =
            [puzzle.presets().remove(0).0].into_iter().chain(row.more_boards.iter().map(|&params| params.to_owned()));
        kinds.map(move |params| Case { puzzle, name, row, spec: params + seed, home: Home::new() })
    })
}

impl Case {
    fn label(&self) -> String {
        format!("{} {}", self.name, self.spec)
    }

    fn board(&self) -> Box<dyn Board> {
        self.puzzle.make(&BoardSpec::parse(&self.spec), None, &Job::default()).unwrap()
    }

    /// What the lines print on this board. They may be refused, but nothing worse.
    fn run(&self, options: &str, lines: &[String]) -> String {
        let opening = format!("gameid {}", self.spec);
        let lines: Vec<&str> = [&opening].into_iter().chain(lines).map(String::as_str).collect();
        let ran = self.home.batch(&format!("{} {options}", self.name), &lines);
        let is_refusal =
            |line: &str| line.starts_with("line ") && !line.starts_with("line 1:") && !line.contains("internal");
        assert!(ran.code <= 1 && ran.err.lines().all(is_refusal), "{}: {}", self.label(), ran.err);
        ran.out
    }

    /// Clicks, drags and keys at random.
    fn random_input(&self, tile: i32, count: usize) -> Vec<String> {
        let (size, keys) = (self.board().size(tile), KEYS.split_whitespace().collect::<Vec<_>>());
        let mut random = Random::new(&format!("{} {tile}", self.label()));
        let line = |_| {
            let [from, to] =
                [(); 2].map(|()| format!("{} {}", random.below(size.w as usize), random.below(size.h as usize)));
            let button = ["L", "L", "L", "R", "M"][random.below(5)];
            match random.below(5) {
                0 | 1 => format!("{button} {from}"),
                2 => format!("drag {button} {from} {to}"),
                _ => format!("key {}", keys[random.below(keys.len())]),
            }
        };
        (0..count).map(line).collect()
    }

    /// Lines that leave a game in mid-play.
    fn some_play(&self) -> Vec<String> {
        let count = if self.row.aim == Aim::Elsewhere { 0 } else { 60 };
        self.orderly([lines(&["hint apply"]), self.random_input(self.puzzle.about().tile, count)].concat())
    }

    fn is_unruly(&self, line: &str) -> bool {
        self.row.unruly.iter().any(|start| line.starts_with(start))
    }

    fn orderly(&self, mut input: Vec<String>) -> Vec<String> {
        input.retain(|line| !self.is_unruly(line));
        input
    }
}

fn lines(texts: &[&str]) -> Vec<String> {
    texts.iter().map(|&text| text.to_owned()).collect()
}

fn statuses(text: &str) -> Vec<Status> {
    format!("\n{text}").split("\ngame: ").skip(1).map(parse_status).collect()
}

/// What a status says of the position itself.
fn position(status: &Status) -> [&str; 4] {
    ["cells", "marks", "solved", "errors"].map(|key| status[key].as_str())
}

#[test]
fn presets_dials_and_the_sample_are_well_formed() {
    for puzzle in games::all() {
        let (name, (id, moves)) = (puzzle.about().name, puzzle.about().sample);
        for (params, _) in puzzle.presets() {
            for field in puzzle.fields(&params) {
                assert_eq!(field.choices[field.chosen].1, params, "{name}: {}", field.label);
            }
        }
        let opening = [format!("gameid {id}")].into_iter();
        let lines: Vec<String> = opening.chain(moves.iter().map(|notation| format!("move {notation}"))).collect();
        Home::new().status(name, &lines.iter().map(String::as_str).collect::<Vec<_>>());
    }
}

#[test]
fn a_seed_and_an_id_each_give_the_same_board_again() {
    for case in cases() {
        let shown = lines(&["id", "state", "layout"]);
        let first = case.run("", &shown);
        assert_eq!(case.run("", &shown), first, "{}", case.label());
        let id = first.lines().next().unwrap();
        assert_eq!(case.home.batch(case.name, &[&format!("gameid {id}"), "id", "state", "layout"]).ok(), first);
    }
}

#[test]
fn a_save_brings_back_the_position_and_its_history() {
    for case in cases() {
        let looks = lines(&["status", "undo", "status", "redo", "status"]);
        let played = statuses(&case.run("", &[case.some_play(), lines(&["save first"]), looks.clone()].concat()));
        let loaded = case.home.batch(case.name, &["load first", "save second", "status"]).ok();
        assert_eq!(position(&parse_status(&loaded)), position(&played[0]), "{}", case.label());
        assert_eq!(case.home.read("second"), case.home.read("first").replace("DEALT   :1:1\n", ""), "{}", case.label());
        // A legacy format keeps the moves, but not which of them are undone together.
        if case.puzzle.extras().legacy.is_none() {
            let loaded = statuses(&case.run("", &[lines(&["load first"]), looks].concat()));
            assert!(loaded.iter().map(position).eq(played.iter().map(position)), "{}", case.label());
        }
    }
}

/// Presses and releases a button, and makes the moves that the game asks for.
fn click(case: &Case, board: &mut dyn Board, target: &Target, button: Button, tile: i32) {
    let (settings, progress) = (Resources::default().settings(&case.puzzle.about().scope()), Progress::new());
    let (at, held) = (target.rect.centre(), Modifiers::default());
    for input in [Input::Press { button, at, held, double: false }, Input::Release { button, at, held }] {
        let mut context = InputContext::new(tile, false, &settings, &progress);
        board.input(Player::Human, &input, &mut context);
        for request in context.requests {
            if let Request::Play(moves) = request {
                board.play(Author::Human, StepKind::Move, &moves, &settings).unwrap();
            }
        }
    }
}

#[test]
fn the_moves_of_clicks_and_hints_can_be_typed() {
    for case in cases() {
        let (mut board, tile) = (case.board(), case.puzzle.about().tile);
        let settings = Resources::default().settings(&case.puzzle.about().scope());
        let hint = board.hinter()(&Job::default()).unwrap();
        board.play(Author::Human, StepKind::Move, &hint.moves, &settings).unwrap();
        for target in board.targets(Player::Human, tile).iter().filter(|target| target.clickable).step_by(3) {
            click(&case, &mut *board, target, Button::Left, tile);
        }
        let typed = board.history().steps().map(|step| format!("move {}", step.notation));
        let status = parse_status(&case.run("", &typed.chain(lines(&["status"])).collect::<Vec<_>>()));
        assert!(board.history().length() > 0, "{}", case.label());
        assert_eq!(
            [&status["cells"], &status["marks"]],
            [&board.report().cells, &board.report().marks],
            "{}",
            case.label()
        );
    }
}

#[test]
fn undo_restores_the_position_before_each_change_and_redo_the_one_after() {
    for case in cases() {
        let play = [case.some_play(), case.orderly(lines(&["restart", "solve"]))].concat();
        let watched = play.iter().flat_map(|line| lines(&[line, "status"]));
        let seen = statuses(&case.run("", &lines(&["status"]).into_iter().chain(watched).collect::<Vec<_>>()));
        let changes: Vec<usize> = (1..seen.len()).filter(|&at| seen[at]["serial"] != seen[at - 1]["serial"]).collect();
        let there_and_back = ["undo", "redo"].map(|verb| lines(&[verb, "status"].repeat(changes.len())));
        let found = statuses(&case.run("", &[play, there_and_back.concat()].concat()));
        let wanted = changes.iter().rev().map(|at| &seen[at - 1]).chain(changes.iter().map(|&at| &seen[at]));
        assert!(changes.len() >= 2 && found.len() == 2 * changes.len(), "{}", case.label());
        for (found, wanted) in found.iter().zip(wanted) {
            assert_eq!(position(found), position(wanted), "{}", case.label());
        }
    }
}

/// The text with one character dropped, replaced or added.
fn garbled(text: &str, random: &mut Random) -> String {
    let mut pieces: Vec<String> = text.chars().map(String::from).collect();
    let junk = ["", "0", "1", "7", "-1", "99999999999999999999", ",", ";", "/", "z", "S", "é"];
    let at = random.below(pieces.len());
    let kept = if random.below(3) == 0 { pieces[at].clone() } else { String::new() };
    pieces[at] = kept + junk[random.below(junk.len())];
    pieces.concat()
}

#[test]
fn random_input_at_any_tile_size_is_taken_or_refused() {
    for (case, tile) in [8, 37].into_iter().flat_map(|tile| cases().map(move |case| (case, tile))) {
        let looks = lines(&["state", "status", "layout", "screenshot board.png", "undo"]);
        let rounds =
            case.random_input(tile, 400).chunks(100).flat_map(|input| [input, &looks].concat()).collect::<Vec<_>>();
        assert_eq!(statuses(&case.run(&format!("-tileSize {tile}"), &rounds)).len(), 4, "{}", case.label());
    }
}

#[test]
fn a_hundred_thousand_random_inputs_are_taken_or_refused() {
    for case in cases().filter(|case| !case.row.more_boards.iter().any(|&more| case.spec == format!("{more}#1"))) {
        let (mut pool, mut random) = (case.random_input(case.puzzle.about().tile, 5000), Random::new(case.name));
        // What solves or deals another board would take all the time. The test above has that too.
        pool.retain(|line| line.starts_with('L') || line.starts_with("drag L") || !case.is_unruly(line));
        let input = (0..100_000).map(|_| pool[random.below(pool.len())].clone());
        let input: Vec<String> = input.chain(lines(&["state", "status"])).collect();
        assert_eq!(statuses(&case.run("", &input)).len(), 1, "{}", case.label());
    }
}

#[test]
fn garbled_moves_and_ids_are_taken_or_refused() {
    for case in cases() {
        let (board, mut random) = (case.board(), Random::new(&case.label()));
        let moves = board.hinter()(&Job::default()).unwrap().moves;
        let mut input: Vec<String> = (0..60).map(|_| format!("move {}", garbled(&moves[0], &mut random))).collect();
        if let Some((params, description)) = board.id().split_once(':') {
            for _ in 0..40 {
                input.extend([format!("gameid {params}:{}", garbled(description, &mut random)), "state".to_owned()]);
            }
        }
        input.extend(lines(&["screenshot board.png", "status"]));
        assert_eq!(statuses(&case.run("", &input)).len(), 1, "{}", case.label());
    }
}

#[test]
fn a_target_that_is_asked_for_by_name_is_where_the_layout_has_it() {
    for case in cases() {
        let (mut board, mut random) = (case.board(), Random::new(&case.label()));
        let settings = Resources::default().settings(&case.puzzle.about().scope());
        for tile in [32, 32, 32, 32, 45, 45] {
            let targets = board.targets(Player::Human, tile);
            for listed in &targets {
                let found =
                    board.target(Player::Human, tile, &listed.name.to_string()).unwrap_or_else(|| listed.clone());
                assert_eq!((found.rect, found.clickable), (listed.rect, listed.clickable), "{}", case.label());
            }
            let clickable: Vec<&Target> = targets.iter().filter(|target| target.clickable).collect();
            click(&case, &mut *board, clickable[random.below(clickable.len())], Button::Left, tile);
            let scroll = Keystroke { key: Key::Right, held: Modifiers { shift: true, ..Modifiers::default() } };
            let progress = Progress::new();
            let mut context = InputContext::new(tile, true, &settings, &progress);
            board.input(Player::Human, &Input::Key(scroll), &mut context);
        }
    }
}

#[test]
fn every_pixel_of_a_board_is_painted() {
    for case in cases() {
        let (board, settings) = (case.board(), Resources::default().settings(&case.puzzle.about().scope()));
        for tile in [1, 2, 3, 5, 9, 32, 49] {
            let scene = Scene {
                tile,
                theme: &Theme::from_settings(&settings),
                settings: &settings,
                progress: &Progress::new(),
            };
            let picture = Image::drawn(board.size(tile), |canvas| board.draw(&scene, true, canvas));
            assert!(picture.pixels().iter().all(|pixel| pixel >> 24 == 255), "{} at tile {tile}", case.label());
        }
    }
}

#[test]
fn the_centre_of_a_target_hits_that_target() {
    for case in cases() {
        let id = BoardSpec::parse(&case.board().id());
        for tile in [17, case.puzzle.about().tile, 75] {
            let (board, mut hits) = (case.board(), 0);
            let targets = board.targets(Player::Human, tile);
            for (index, target) in targets.iter().enumerate() {
                let place = format!("{} at tile {tile}: {}", case.label(), target.name);
                assert!(targets[..index].iter().all(|other| other.name != target.name), "{place} is named twice");
                assert!(!target.clickable || board.size(tile).rect().contains(target.rect.centre()), "{place}");
                if !target.clickable || case.row.aim == Aim::Elsewhere {
                    continue;
                }
                // A click may do nothing, as on a given, but whatever it does must involve its own target.
                for button in [Button::Left, Button::Right] {
                    if button == Button::Right && case.row.aim == Aim::LeftOnly {
                        continue;
                    }
                    let mut board = case.puzzle.make(&id, None, &Job::default()).unwrap();
                    let cursor = board.cursor(Player::Human);
                    click(&case, &mut *board, target, button, tile);
                    let moved = board.cursor(Player::Human).filter(|now| Some(now) != cursor.as_ref());
                    let reached: Vec<_> = board.touched().into_iter().chain(moved.map(|now| now.target)).collect();
                    let column = |name: &TargetId| name.to_string().rsplit('c').next().map(str::to_owned);
                    let is_hit = |name: &TargetId| {
                        *name == target.name || case.row.aim == Aim::Column && column(name) == column(&target.name)
                    };
                    assert!(reached.is_empty() || reached.iter().any(is_hit), "{place} reaches {reached:?}");
                    hits += usize::from(!reached.is_empty());
                }
            }
            assert!(
                hits > 0 || matches!(case.row.aim, Aim::Elsewhere | Aim::Dragged),
                "{} ignores every click",
                case.label()
            );
        }
    }
}

#[test]
fn solve_finishes_from_the_start_and_from_mid_play() {
    for case in cases() {
        for play in [Vec::new(), case.some_play()] {
            let seen = statuses(&case.run("", &[lines(&["status"]), play, lines(&["solve", "status"])].concat()));
            let found = [&seen[0]["solved"], &seen[1]["solved"], &seen[1]["assisted"], &seen[1]["errors"]];
            assert_eq!(found, ["no", "yes", "yes", ""], "{}", case.label());
        }
    }
}

#[test]
fn hints_finish_with_reasons_and_real_targets() {
    for case in cases() {
        let (mut board, about) = (case.board(), case.puzzle.about());
        let settings = Resources::default().settings(&about.scope());
        for _ in 0..MOST_HINTS {
            if board.judge() {
                break;
            }
            let (hint, mut targets) =
                (board.hinter()(&Job::default()).unwrap(), board.targets(Player::Human, about.tile));
            board.play(Author::Human, StepKind::Move, &hint.moves, &settings).unwrap();
            // A hint may name what it adds to the board.
            targets.extend(board.targets(Player::Human, about.tile));
            let is_real = |name: &TargetId| targets.iter().any(|target| target.name == *name);
            assert!(hint.focus.iter().chain(&hint.support).all(is_real), "{}: {hint:?}", case.label());
            assert!(hint.text.split(' ').count() >= 5, "{}: {hint:?}", case.label());
        }
        assert!(board.solved(), "{}", case.label());
    }
}

#[test]
fn every_action_changes_the_board_and_setting_twice_changes_nothing_more() {
    for case in cases() {
        let (opening, mut random) = (lines(&["hint apply"]), Random::new(&case.label()));
        let listed = case.run("", &[opening.clone(), lines(&["actions"])].concat());
        let mut actions: Vec<&str> = listed.lines().collect();
        assert!(!actions.is_empty(), "{}", case.label());
        random.shuffle(&mut actions);
        for action in actions.into_iter().take(5) {
            let seen = statuses(
                &case.run("", &[opening.clone(), lines(&["status", action, "status", action, "status"])].concat()),
            );
            assert_ne!(seen[0]["serial"], seen[1]["serial"], "{}: {action}", case.label());
            // Another group may fall into the place of one that is gone.
            assert!(
                !action.starts_with("set ") || action.ends_with(" gone") || seen[1]["serial"] == seen[2]["serial"],
                "{}: {action}",
                case.label()
            );
        }
    }
}
