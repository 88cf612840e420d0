//! Puzzles from other programs and sites, by every way in, and the ways out.

use engine::{AnyGame, Board, BoardSpec, Job, Scoring};
use parlour::games;
use serde_json::json;
use session::{Brought, find_puzzle};

use crate::mcp::Server;
use crate::rig::{Home, parse_status};

const LINE: &str = "..3456789456789123789123456234567891567891234891234567345678912678912345912345678";
const CUP: &str = "title \"Café\"\nby \"Ada\"\nwidth 3\nheight 2\nrows\n1,1\n3\ncolumns\n2\n1\n2\n";

/// A link after its `?`, its game and its ID.
const LINKS: [(&str, &str, &str); 19] = [
    ("slither/3/3/17dg2", "loopy", "3x3t0:12a3c2a"),
    ("akari/3/3/.6h.g", "lightup", "3x3:B1cBc"),
    ("gokigen/2/2/0icg", "slant", "2x2:0c2d"),
    ("hashi/3/3/1g2k1", "bridges", "3x3m2:1a2e1"),
    ("sudoku/6/6/6zt1", "solo", "2x3:6zh1"),
    ("skyscrapers/3/3/3g1oj2j", "towers", "3:3//1/////////,d2d"),
    ("nonogram/4/1/1g1121", "pattern", "4x1:1//1/1/1.2"),
    ("mashu/5/5/f1000000i", "pearl", "5x5:WBcWrB"),
    ("shikaku/4/4/-10u", "rect", "4x4:16o"),
    ("kurodoko/3/3/2i5j", "range", "3x3:2c5d"),
    ("fillomino/3/3/2i.i3", "filling", "3x3:2g3"),
    ("fivecells/5/3/2c.c03e", "palisade", "5x3n5:2g03"),
    ("fourcells/4/2/a3f", "palisade", "4x2n4:a3"),
    ("tentaisho/3/3/efo", "galaxies", "3x3:aH"),
    ("hitori/3/2/123312", "singles", "3x2:123312"),
    ("tents/4/4/1g0h1hj66", "tents", "4x4:bff,1,,0,,,1,,"),
    ("magnets/3/2/10nu0", "magnets", "3x2:0..,..,1..,..,TTTBBB"),
    ("minarism/4/4/ghzgk", "unequal", "4:0,0RL,0,0,0,0,0,0,0,0,0,0,0U,0,0,0,"),
    ("factors/3/3/00vg666", "keen", "3:f_6,m6m6m6"),
];

fn opened(text: &str) -> (&'static str, Box<dyn Board>) {
    let Brought { puzzle, spec, .. } = Brought::in_text(games::all(), text).expect(text).remove(0);
    (puzzle.about().name, puzzle.make(&spec, None, &Job::default()).expect(text))
}

fn made(puzzle: &dyn AnyGame, id: &str) -> Box<dyn Board> {
    puzzle.make(&BoardSpec::parse(id), None, &Job::default()).unwrap()
}

#[test]
fn each_kind_of_link_gives_its_board() {
    for (link, game, id) in LINKS {
        let (name, board) = opened(&format!("https://puzz.link/p?{link}"));
        assert_eq!((name, &*board.id()), (game, id), "{link}");
    }
}

#[test]
fn whatever_is_copied_opens_as_the_same_board() {
    let linked = LINKS.map(|(_, game, id)| (game, id.to_owned()));
    let has_links = games::all().iter().filter(|puzzle| puzzle.extras().puzz_links.is_some());
    let dealt = has_links.map(|puzzle| (puzzle.about().name, puzzle.presets().remove(0).0 + "#1"));
    let others = [("solo", "3x3#1"), ("keen", "6dem#1"), ("magnets", "5x5de#1")].map(|(game, id)| (game, id.into()));
    for (index, (game, id)) in linked.into_iter().chain(others).chain(dealt).enumerate() {
        let board = made(find_puzzle(games::all(), game).unwrap(), &id);
        assert!(index >= LINKS.len() + 3 || !board.exports().is_empty(), "{game} {id}");
        for export in board.exports() {
            let (name, again) = opened(&export.text);
            assert_eq!((name, again.id()), (game, board.id()), "{}", export.text);
        }
    }
}

#[test]
fn a_board_with_other_rules_has_no_link() {
    for (game, id) in [("solo", "2x2x:p"), ("loopy", "3x3t2:i"), ("bridges", "3x3m3:1a2e1"), ("keen", "3:l,a18")] {
        assert_eq!(made(find_puzzle(games::all(), game).unwrap(), id).exports(), [], "{id}");
    }
}

#[test]
fn every_game_refuses_parameters_with_text_left_over() {
    for puzzle in games::all() {
        let kinds = puzzle.presets().into_iter().map(|(params, _)| params);
        for params in kinds.take(if puzzle.about().scoring == Scoring::Levels { 1 } else { usize::MAX }) {
            for rest in ["q", "..5", "?", ",1", "é"] {
                let spec = BoardSpec::Seeded { params: format!("{params}{rest}"), seed: "1".to_owned() };
                assert!(puzzle.make(&spec, None, &Job::default()).is_err(), "{} {spec:?}", puzzle.about().name);
            }
        }
    }
}

#[test]
fn a_refusal_says_what_the_text_is_like_and_leaves_the_game() {
    let refusals = [
        (&LINE[1..], "this looks like a Sudoku, but line 1 has 80 cells, not 81"),
        ("puzz.link/p?nurikabe/2/2/1i", "the kind \"nurikabe\", which is not played here"),
        ("puzz.link/p?slither/f/3/3/1", "for Loopy, but \"f\" asks for a variant of the rules"),
        ("puzz.link/p?slither/3/3/1!", "character 2 after the size, \"!\", has no meaning there"),
        ("puzz.link/p?fillomino/2/2/2g1g80", "goes on after the board's last clue, with \"80\""),
        ("puzz.link/p?hashi/3/3/1g.", "it has a ? for a number"),
        ("puzz.link/p?mashu/40/40/0", "a puzz.link link for Pearl, but the width and the height must"),
        ("sgtpuzzles:group:6:a", "\"group\", which is not played here"),
        ("pzprv3%0Aslither%0A3", "a file of puzz.link's editor"),
        ("https://example.org/today", "links are never fetched"),
        ("2x2#123456789012345", "is a seed of Tatham's"),
        ("sgtpuzzles:net:5x5#123456789012345", "sgt-net --generate 1 '5x5#123456789012345'"),
        ("good morning", "is most like parameters of Solo, but the parameters must begin"),
        ("2..5", "cannot read \"..5\" in the parameters"),
        ("3:3/2/1/1/2/2/3/2/1/1/2/2", "this looks like a game ID of Towers, but Solo is in play"),
    ];
    let lines: Vec<String> = refusals.iter().map(|(text, _)| format!("gameid {text}")).chain(["id".into()]).collect();
    let ran = Home::new().batch("solo 2x2:1o", &Vec::from_iter(lines.iter().map(String::as_str)));
    assert!(ran.out.starts_with("2x2:1o\n") && ran.err.lines().count() == refusals.len(), "{ran:?}");
    refusals.iter().zip(ran.err.lines()).for_each(|((_, why), said)| assert!(said.contains(why), "{said}"));
}

#[test]
fn our_own_seeds_are_not_taken_for_tathams() {
    let home = Home::new();
    let id = home.batch("mines", &["id"]).ok();
    assert_eq!(home.batch(&format!("mines {}", id.lines().next().unwrap()), &["id"]).ok(), id);
    assert_eq!(home.status("mlink 3x3#123456789012345", &[])["game"], "mlink");
    assert!(home.run(&["net", "--generate", "1", "5x5#123456789012345"]).err.contains("seed"));
}

#[test]
fn a_file_or_a_text_chooses_its_game_and_keeps_its_credit() {
    let home = Home::new();
    home.write("cup.txt", CUP);
    for (call, line) in [("cup.txt", ""), ("slant cup.txt", ""), ("rna", "load cup.txt")] {
        let status = home.status(call, &[line]);
        assert_eq!((&*status["game"], &*status["message"]), ("pattern", "Opened Café. By Ada."));
    }
    home.batch("cup.txt", &["save first.sav", "new", "load first.sav", "save second.sav"]).ok();
    assert!(home.read("second.sav").contains("TITLE   :9:Caf%C3%A9\nCREDIT  :6:By Ada\n"));
    for call in [LINE.to_owned(), format!("mines {LINE}")] {
        assert_eq!(home.status(&call, &[])["cells"][..7], *"0,0,3,4");
    }
    let answer = Server::start(&home).call("open", json!({"id": CUP})).unwrap();
    assert!(answer.starts_with("Opened Café. By Ada.\n") && answer.contains("game: pattern"), "{answer}");
}

#[test]
fn the_boards_of_a_file_follow_the_presets_and_each_is_judged() {
    let home = Home::new();
    home.write("book.sdm", format!("{LINE}\n{}\n{}\n", LINE.replacen('.', "2", 1), "0".repeat(81)));
    let list = home.batch("book.sdm", &["preset-list"]).ok();
    let first = list.lines().count() - 3;
    assert!(list.ends_with(&format!("\n{}\tbook.sdm, 3 of 3\n", first + 2)), "{list}");
    let said = |place: usize| home.status("book.sdm", &[&format!("preset {}", first + place)])["message"].clone();
    assert!(!said(0).contains("solution"));
    assert_eq!(said(1), "Opened book.sdm, 2 of 3. This board has no solution by the rules of Solo.");
    assert_eq!(said(2), "Opened book.sdm, 3 of 3. This board has several solutions.");

    let links = "As in https://example.org/puzzles/js/net.html#5x5\nsgtpuzzles:fifteen:2x2:1,2,0,3\n\
                 https://puzz.link/p?hitori/3/2/123312\n";
    home.write("links.txt", links);
    let last = home.batch("links.txt", &["preset-list"]).ok().lines().count() - 1;
    let ran = home.batch("links.txt", &[&format!("preset {last}"), "status"]).ok();
    assert_eq!(parse_status(&ran)["game"], "singles");
}

#[test]
fn an_empty_file_and_an_id_without_its_game_are_called_so() {
    let home = Home::new();
    home.write("book.sdm", "\r\n");
    for (argument, why) in [("book.sdm", "book.sdm: the file is empty"), ("2x2:i", "looks like a game ID")] {
        let ran = home.batch(argument, &[]);
        assert!(ran.code != 0 && ran.err.contains(why), "{ran:?}");
    }
}

#[test]
fn tools_read_a_collection_as_the_window_does() {
    let home = Home::new();
    let graded = |text: String| {
        let mut command = home.command(env!("CARGO_BIN_EXE_parlour"));
        command.args(["solo", "grade"]);
        home.feed(command, text.as_bytes()).ok().lines().count()
    };
    assert_eq!(graded(format!("2\n{LINE} 3\n# a note\n{LINE} 4.5\n")), 2);
    assert_eq!(graded(format!("{LINE} {}\n", LINE.replacen("..", "12", 1))), 1);
    assert_eq!(graded(format!("# a note\n2x2:1o\n{LINE}\n")), 2);
    assert_eq!(graded("- https://puzz.link/p?sudoku/6/6/6zt1\n2. sgtpuzzles:solo:2x2:1o\n".to_owned()), 2);
}

#[test]
fn a_fillomino_that_needs_a_larger_group_is_told_so() {
    let told = &Home::new().status("filling", &["gameid puzz.link/p?fillomino/3/2/1g1g1g"])["message"];
    assert!(told.contains("no solution by the rules of Filling, in which no group has more"), "{told}");
}

#[test]
fn a_pseudoknot_is_refused_by_name() {
    let refusal = Home::new().batch("rna", &["gameid custom:((..[[..))..]]"]).err;
    assert!(refusal.contains("marks a pseudoknot"), "{refusal}");
}

#[test]
fn a_file_of_ids_opens_in_the_game_that_is_named() {
    let home = Home::new();
    for (game, params) in [("flip", "30x30c"), ("cube", "c12x12")] {
        let ids = home.run(&[game, "--generate", "2", params]).ok();
        home.write("ids.txt", &ids);
        assert_eq!(home.batch(&format!("{game} ids.txt"), &["id"]).ok().lines().next(), ids.lines().next(), "{game}");
    }
}

#[test]
fn a_list_of_links_may_have_bullets_and_names() {
    let list = "- https://puzz.link/p?hashi/3/3/1g2k1\nMy second https://puzz.link/p?slither/3/3/17dg2";
    assert_eq!(Brought::in_text(games::all(), list).unwrap().len(), 2);
}

#[test]
fn a_sudoku_is_not_taken_for_the_bullet_of_a_link_beside_it() {
    let cited = format!("{LINE} https://puzz.link/p?sudoku/6/6/6zt1");
    assert_eq!(opened(&cited).1.id(), opened(LINE).1.id());
}

#[test]
fn what_stands_beside_a_link_changes_no_board_and_is_not_lost() {
    let (link, seeded) = ("https://puzz.link/p?hashi/3/3/1g2k1", "sgtpuzzles:flip:3x3#12");
    for (link, note) in [(link, "Have fun"), (seeded, "Have fun"), (seeded, "Enjoy")] {
        assert_eq!(opened(&format!("{link}\n{note}")).1.id(), opened(link).1.id());
    }
    for other in [LINE, "3x3m2:1a2e1"] {
        let why = Brought::in_text(games::all(), &format!("{link}\n{other}\n{link}")).err().unwrap();
        assert_eq!(why.to_string(), "line 2: a list of links cannot hold a board in another form");
    }
}

#[test]
fn a_pasted_spreadsheet_keeps_its_empty_first_cells() {
    let rows =
        LINE.as_bytes().chunks(9).map(|row| Vec::from_iter(row.iter().map(|&sign| char::from(sign).to_string())));
    let pasted = Vec::from_iter(rows.map(|row| row.join("\t").replace('.', ""))).join("\n");
    assert_eq!(opened(&pasted).1.id(), opened(LINE).1.id());
}
