//! Every parser of ours as a function that must not panic, with texts to start from.
//!
//! The fuzzer and the seeded tests share them. Whatever is accepted is also shown, drawn and saved.

use std::fs;
use std::path::Path;
use std::sync::{Arc, LazyLock};

use base::config::{Geometry, Layer, Resources, Rgb};
use engine::{AnyGame, Author, Board, BoardSpec, Job, PlayStats, Scoring, StepKind, fingerprint};
use paint::widgets::{Attention, Ui, rich};
use paint::{Image, Size, Theme};
use parlour::games;
use session::store::container;
use session::store::saves::Opened;
use session::{Brought, Document, Room, Session};

pub struct Target {
    pub name: &'static str,
    pub run: fn(&str),
    /// Given the project's folder.
    pub seeds: fn(&Path) -> Vec<String>,
}

pub const TARGETS: [Target; 18] = [
    Target { name: "commands", run: |text| play(text, None), seeds: |_| sessions(COMMANDS) },
    Target { name: "codecs", run: codecs, seeds: |_| boards() },
    Target { name: "boards", run: board, seeds: |_| boards() },
    Target { name: "saves", run: save, seeds: |project| texts(&project.join("saves"), &["sav", "log"]) },
    Target { name: "scores", run: scores, seeds: |_| score_seeds() },
    Target { name: "settings", run: settings, seeds: settings_seeds },
    Target {
        name: "terms",
        run: term,
        seeds: |_| {
            owned(&["S(K(SI))K a b", "f=x->y->x y y; f 3 (+ 2)", "C(BWK) // x", "@atomic R=p->q->q (R p); R a I"])
        },
    },
    Target { name: "rich", run: rich_text, seeds: |_| owned(&RICH_TEXTS) },
    Target {
        name: "shapes",
        run: shape,
        seeds: |_| owned(&["((((....))))", ".((..((...))..((...))))", "-((( (---- ))))"]),
    },
    Target { name: "levels", run: level, seeds: level_seeds },
    Target { name: "qml", run: |text| level(&format!("circuit\n{text}")), seeds: |_| owned(&[QML]) },
    Target { name: "assembly", run: assembly, seeds: |_| owned(&[ASSEMBLY]) },
    Target { name: "parts", run: parts, seeds: |_| owned(&[PARTS]) },
    Target { name: "turns", run: turns, seeds: |_| owned(&TURNS) },
    Target { name: "sudoku", run: brought, seeds: |_| sudoku_seeds() },
    Target { name: "nonograms", run: brought, seeds: |_| owned(&[NONOGRAM]) },
    Target { name: "links", run: brought, seeds: |_| link_seeds() },
    Target {
        name: "bus",
        run: |text| drop(desktop::read_bus_message(&mut text.as_bytes())),
        seeds: |_| owned(&[BUS_REPLY]),
    },
];

const COMMANDS: &str = "\
L 48 48\nR 90 50\nkey right\nkey 2\nkey ctrl+shift+up\ndrag L 50 50 120 90\nclick r1c1 M\nhint apply\nundo\nredo
checkpoint\nrestart\nrevert\ntype a\nsay hello\npoint r1c1\nexpect 3 2\nsave s\nload s\npreset 0\nsolve\nscreenshot p";

const QML: &str = r#"{ inputComponentList: [one], playAreaComponentList: [switchKey, digitalLight], /* } */
playAreaComponentPositionX: [0.2, 0.6], playAreaComponentPositionY: [0.3, 0.3], wires: [[0, 0, 1, 0]],
determiningComponentsIndex: [1], type: [problemType.lightTheBulb], introMessage: [qsTr("a \"b\"")] }"#;

const ASSEMBLY: &str = "n = 0x10 # a\nin 1\nagain: store [n]\nsub -1\njz end\njump again\nend: out\n0b11 7";

const PARTS: &str = r#"[(name:"b",pins:[0,2],parts:[(kind:"input8",label:"N"),(kind:"rom",at:(9,0),content:"1 2|3",
wires:[(0,0,0)]),(kind:"number8",at:(19,0),turns:1,wires:[(0,1,1)])]),(name:"a",note:"c",parts:[(kind:"constant",
content:"1"),(kind:"b",at:(9,0),wires:[(0,0,0)]),(kind:"number8",at:(19,0),wires:[(0,1,0)])])]"#;

const RICH_TEXTS: [&str; 2] = [
    "<p>a <b>&lt;b</b></p><ul><li><a href='x'>c</a></ul><br>",
    "<table><tr><th><code>x y</code><sub>1</sub><td><s>z</s></table><ol><li><i>é</i><sup>2</sup></ol>",
];

const BUS_REPLY: &str = "l\x02\0\x01\x0c\0\0\0\x01\0\0\0\x08\0\0\0\x05\x01u\0\x08\0\0\0\x01v\0\x01u\0\0\0\x01\0\0\0";

const TURNS: [&str; 3] = [
    "R U' 3Rw2 2-3Fw (M x)3' [F: [r, D]] // a comment",
    "u 2L' UFR (UL Uv)x2 [R, 2UFL]",
    "UUUUUUFFFUBBRRRRRRRRRFFDFFDDDBDDBDDBFFDLLLLLLLLLUBBUBB",
];

const NONOGRAM: &str = "title \"A &amp; b\"\nby \"C\"\nwidth 3\nheight 3\n\nrows\n1,1\n0\n3\n\ncolumns\n1,1\n1\n1,1\n";

const PUZZ_LINKS: &str = "\
slither/3/3/17dg2 akari/3/3/.6h.g gokigen/2/2/0icg hashi/3/3/1g2k1 sudoku/6/6/6zt1 skyscrapers/3/3/3g1oj2j
nonogram/4/1/1g1121 mashu/5/5/f1000000i shikaku/4/4/-10u kurodoko/3/3/2i5j fillomino/3/3/2i.i3 fivecells/5/3/2c.c03e
tentaisho/3/3/efo hitori/3/2/123312 tents/4/4/1g0h1hj66 magnets/3/2/10nu0 minarism/4/4/ghzgk factors/3/3/00vg666";

static RESOURCES: LazyLock<Resources> = LazyLock::new(Resources::default);

fn owned(texts: &[&str]) -> Vec<String> {
    texts.iter().map(|&text| text.to_owned()).collect()
}

fn texts(folder: &Path, endings: &[&str]) -> Vec<String> {
    let mut paths: Vec<_> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    let wanted = paths.iter().filter(|path| path.extension().is_some_and(|end| endings.iter().any(|it| end == *it)));
    wanted.map(|path| fs::read_to_string(path).unwrap()).collect()
}

fn sessions(commands: &str) -> Vec<String> {
    games::all().iter().map(|puzzle| format!("game {}\n{commands}", puzzle.about().name)).collect()
}

/// Lines as a companion sends them, with one file to load. Whatever takes more than a moment is stopped.
fn play(lines: &str, file: Option<&str>) {
    let (folder, mut session) = (tempfile::tempdir().unwrap(), Session::new(games::all(), Resources::default(), None));
    file.iter().for_each(|text| fs::write(folder.path().join("file"), text).unwrap());
    session.companion.folder = Some(folder.path().to_owned());
    session.work_in_background(Arc::new(|| {}));
    session.set_room(Room { size: Size::new(160, 120), scale: 1.0, growth: None });
    for line in lines.lines().take(40) {
        session.submit(line, 0);
        session.stop_job();
    }
    // A job that panics is caught, and says so.
    assert!(
        session
            .companion
            .take_log()
            .all(|entry| entry.result.err().is_none_or(|why| !why.to_string().contains("met an internal error")))
    );
    Document::ALL.into_iter().for_each(|document| drop(session.document(document)));
    drop(session.picture());
}

/// A game's name, an ID, and then moves.
fn board(text: &str) {
    let (game, rest) = text.split_once('\n').unwrap_or_default();
    let (id, moves) = rest.split_once('\n').unwrap_or((rest, ""));
    let moves: String = moves.lines().map(|notation| format!("move {notation}\n")).collect();
    play(&format!("game {game}\ngameid {id}\n{moves}hint\nsave s\nload s\nsolve\nundo"), None);
}

/// As `board`, but many times as fast, since nothing is generated, solved or drawn.
fn codecs(text: &str) {
    let (game, rest) = text.split_once('\n').unwrap_or_default();
    named(game).and_then(|puzzle| replayed(puzzle, rest));
}

fn named(game: &str) -> Option<&'static dyn AnyGame> {
    games::all().iter().copied().find(|puzzle| puzzle.about().name == game)
}

/// The board of an ID and moves, which must come back whole from a save.
fn replayed(puzzle: &dyn AnyGame, text: &str) -> Option<Box<dyn Board>> {
    let mut lines = text.lines();
    let spec = BoardSpec::parse(lines.next().unwrap_or_default());
    let spec = match spec {
        BoardSpec::Exact { .. } => spec,
        _ if puzzle.about().scoring == Scoring::Levels => spec,
        _ => return None,
    };
    let mut board = puzzle.make(&spec, None, &Job::default()).ok()?;
    let settings = RESOURCES.settings(&puzzle.about().scope());
    lines
        .take(40)
        .for_each(|notation| drop(board.play(Author::Human, StepKind::Move, &[notation.to_owned()], &settings)));
    let saved = container::write(&board.transcript(&PlayStats::default()), None);
    let restored = Opened::parse(&saved, None, games::all(), None, &Job::default()).unwrap().board;
    assert_eq!((restored.id(), restored.text(), restored.report()), (board.id(), board.text(), board.report()));
    Some(board)
}

fn boards() -> Vec<String> {
    let each = games::all().iter().map(|&puzzle| (puzzle.about().name, boards_of(puzzle)));
    each.flat_map(|(name, texts)| texts.into_iter().map(move |text| format!("{name}\n{text}"))).collect()
}

fn boards_of(puzzle: &dyn AnyGame) -> Vec<String> {
    let (presets, (id, moves)) = (puzzle.presets(), puzzle.about().sample);
    let made = [presets.first(), presets.get(presets.len() / 2)].into_iter().flatten().map(|(params, _)| {
        let spec = BoardSpec::Seeded { params: params.clone(), seed: "1".to_owned() };
        puzzle.make(&spec, None, &Job::default()).unwrap().id()
    });
    made.chain([format!("{id}\n{}", moves.join("\n"))]).collect()
}

/// A save of the game, or an ID and moves. Playing is slow, so only one in so many of the texts that open is played.
pub fn one_game(game: &str, text: &str) {
    let (puzzle, is_played) = (named(game).unwrap(), fingerprint(text).is_multiple_of(256));
    if let Some(opened) = replayed(puzzle, text) {
        drop(opened.labelled());
        is_played.then(|| board(&format!("{game}\n{text}")));
    } else if let Ok(opened) = Opened::parse(text, None, &[puzzle], Some(puzzle), &Job::default()) {
        drop((opened.board.labelled(), opened.board.report()));
        is_played.then(|| save(text));
    }
}

pub fn one_games_seeds(game: &str, project: &Path) -> Vec<String> {
    let Some(puzzle) = named(game) else { return Vec::new() };
    let is_its = |text: &String| Opened::parse(text, None, &[puzzle], None, &Job::default()).is_ok();
    texts(&project.join("saves"), &["sav", "log"]).into_iter().filter(is_its).chain(boards_of(puzzle)).collect()
}

fn save(text: &str) {
    if let Ok(opened) = Opened::parse(text, None, games::all(), None, &Job::default()) {
        play(&format!("game {}\nload file\nundo\nredo\nredo\nrevert\nsave s", opened.puzzle.about().name), Some(text));
    }
}

fn scores(text: &str) {
    games::all().iter().filter_map(|puzzle| puzzle.extras().legacy).for_each(|legacy| drop((legacy.read_scores)(text)));
}

/// Those of Missing Link, and of the Barrel with several entries to a line.
fn score_seeds() -> Vec<String> {
    vec!["41 ada\n-1 noaccess\n\n".repeat(128), "41 ada -1 noaccess\n".repeat(2), "32767 88\n".repeat(2)]
}

fn settings(text: &str) {
    drop((Geometry::parse(text), Rgb::parse(text)));
    let resources = Resources::default().with(Layer::from_ron(text, "file")).with(Layer::from_server(text));
    resources.warnings_for(games::all().iter().map(|puzzle| puzzle.about().scope()));
    Theme::from_settings(&resources.settings(&games::all()[0].about().scope()));
}

fn settings_seeds(project: &Path) -> Vec<String> {
    let short =
        owned(&["=640x480-0+10", "rgb:f/80/123", "#123456789", "light goldenrod", "xmlink*tiles: 5\n?.fg: red"]);
    [short, texts(&project.join("saves"), &["ron"]), texts(&project.join("resources"), &["ron"])].concat()
}

fn term(text: &str) {
    play(&format!("game quests\ntype {}\nkey enter", text.replace('\n', " ")), None);
    play(&format!("game quests\nclick scratch\ntype {}\nkey enter", text.replace('\n', " ")), None);
}

fn rich_text(text: &str) {
    drop((rich::imbalance(text), rich::plain_lines(text)));
    let (theme, attention) = (Theme::default(), Attention::<()>::default());
    for size in [Size::new(3, 40), Size::new(200, 100)] {
        Image::drawn(size, |canvas| {
            let (mut ui, mut rest) = (Ui::new(canvas, size.rect(), &theme, 1.0, &attention), size.rect());
            rich::draw(&mut ui, &mut rest, text, rich::Type { size: 14.0, bold: false, ink: theme.ink });
        });
    }
}

fn shape(text: &str) {
    play(&format!("game rna\ngameid custom:{}\nclick b1\nkey space\nkey d\nkey c", text.replace('\n', " ")), None);
}

fn assembly(text: &str) {
    play(&format!("game circuit\ngameid sum\nmove draft rom1 {}\nmove cycle 9\nhint", text.replace('\n', "|")), None);
}

/// A circuit's parts, as the clipboard and the move `define` have them.
fn parts(text: &str) {
    let text = text.replace('\n', " ");
    let moves = format!("move paste 0 0 {text}\nmove define {text}\nmove place a\nmove open a1\nsave-level l");
    play(&format!("game circuit\ngameid sandbox\n{moves}"), None);
}

/// A sequence of turns, or a cube's facelets.
fn turns(text: &str) {
    let text = text.replace('\n', " ");
    for board in ["rubik 3x3x3", "skewb skewb", "dino m4", "pyraminx 3m4", "oct 2m5"] {
        codecs(&format!("{}p:solved\n{text}", board.replace(' ', "\n")));
    }
    codecs(&format!("rubik\n3x3x3:{text}"));
}

/// A game's name, and then its file.
fn level(text: &str) {
    let (game, file) = text.split_once('\n').unwrap_or_default();
    play(&format!("game {game}\nload file\nhint\nsolve\nsave s\nload s"), Some(file));
}

fn level_seeds(project: &Path) -> Vec<String> {
    let places = [
        ("quests", "assets/quests", "json"),
        ("rna", "assets/rna/puzzles", "ron"),
        ("circuit", "assets/circuit", "ron"),
    ];
    let seeds = places.into_iter().flat_map(|(game, folder, ending)| {
        texts(&project.join(folder), &[ending]).into_iter().take(4).map(move |text| format!("{game}\n{text}"))
    });
    seeds.collect()
}

/// A link, or another program's format. Whatever opens must open again from each of its copies.
fn brought(text: &str) {
    let open = |board: &Brought| board.puzzle.make(&board.spec, None, &Job::default());
    let boards = Brought::in_text(games::all(), text).unwrap_or_default();
    let exact = boards.iter().filter(|board| matches!(board.spec, BoardSpec::Exact { .. }));
    for board in exact.filter_map(|board| open(board).ok()) {
        drop((board.labelled(), board.report()));
        for export in board.exports() {
            let again = open(&Brought::in_text(games::all(), &export.text).unwrap()[0]).unwrap();
            assert_eq!(again.exports(), board.exports());
        }
    }
}

fn sudoku_seeds() -> Vec<String> {
    let (line, band) = ("1.3..6.89".repeat(9), "1.3|..6|.89\n".repeat(3));
    let grid = format!("#AAda\nTitle\n{band}---+---+---\n{band}-----------\n{band}");
    vec![format!("{line} 2.5\n{line}"), format!("3x3:{line}"), format!("https://example.org/s?bd={line}"), grid]
}

fn link_seeds() -> Vec<String> {
    let ports = ["sgtpuzzles:solo:2x2:1o", "https://puzzles.twistymaze.com/solo?type=2x2&id=2x2%3A1o"];
    PUZZ_LINKS.split_whitespace().map(|link| format!("pzv.jp/p?{link}")).chain(owned(&ports)).collect()
}
