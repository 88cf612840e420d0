use crate::rig::{Home, PARLOUR, project_file};

const CHAPTER: &str = r##"{"id": "one", "name": "One", "intro": "<p>First.</p>", "content": [
  {"id": "flip", "name": "Flip", "intro": "See <a href='#quest-two'>two</a>.", "unlock": "F",
   "input": {"name": "phi", "fancy": "&phi;", "note": "A <b>note</b>"}, "cases": [["phi x y", "y x"]]},
  {"id": "two", "name": "Two", "intro": "Two.", "input": ["a", "b"], "cases": [["a x", "x"], ["b x y", "y x"]]}
]}"##;

fn home_with_index(chapter: &str) -> Home {
    let home = Home::new();
    home.write("book/one.json", CHAPTER);
    home.write("book/index.json", format!(r#"{{"inventory": ["S", "K", "I", "T=CI"], "chapters": ["{chapter}"]}}"#));
    home
}

#[test]
fn a_companion_types_answers_and_reads_each_case() {
    let home = Home::new();
    let state = home.batch("quests second", &["type K", "key enter", "state"]).ok();
    assert!(state.contains("case1: second x y = y\n  fails\n  wanted: y\n  got: x\n"), "{state}");
    let flawed = home.status("quests second", &["type K (I", "key enter"]);
    assert_eq!(flawed["errors"], "input1: at character 3, this bracket is never closed");
    let solved = home.status("quests one-bird", &["type X X X", "key enter", "type X (X X)", "key enter"]);
    assert_eq!([&solved["solved"], &solved["cells"], &solved["moves"]], ["yes", "pass,pass", "1"]);
    let sketch = home.status("quests", &["click scratch", "type S K K x", "key enter"]);
    assert_eq!([&sketch["message"], &sketch["moves"]], ["Scratch pad: x in 2 steps", "0"]);
    let sketch = home.status("quests", &["click scratch", "type C I", "key enter"]);
    assert_eq!(sketch["message"], "Scratch pad: C I in 0 steps; lambda form a->b->b a");
}

#[test]
fn a_chapter_is_introduced_and_an_unlock_is_announced() {
    let home = Home::new();
    let board =
        |id: &str, answer: &str| home.batch(&format!("quests {id}"), &[&format!("set input1 {answer}"), "board"]).ok();
    let first = board("first-step", "a");
    assert!(first.contains("chapter: First reductions\n  A term is"), "{first}");
    assert!(first.contains("wanted: the normal form of I a b\n  got: a\n"), "{first}");
    assert!(board("mockingbird", "S I I").contains("\nunlocked: M = SII\n"));
    let failed = board("mockingbird", "S I");
    assert!(!failed.contains("unlocked:") && !failed.contains("chapter:"), "{failed}");
}

#[test]
fn the_mouse_alone_and_the_keyboard_alone_can_play() {
    let home = Home::new();
    let clicks = ["click bird-k", "click bird-s", "click erase", "click bird-i", "click check", "click next"];
    assert_eq!(home.status("quests second", &clicks)["params"], "middle");
    let keys = ["key shift+tab", "key shift+tab", "key shift+tab", "key down", "key enter"];
    assert_eq!(home.status("quests second", &keys)["params"], "middle");
    let recalled = ["type K I", "key enter", "type K", "key enter", "key up", "key x", "key ctrl+z", "key enter"];
    assert_eq!(home.status("quests second", &recalled)["solved"], "yes");
}

#[test]
fn a_case_opens_its_steps_and_a_hint_comes_before_the_solution() {
    let home = Home::new();
    let layout = home.batch("quests second", &["type K", "key enter", "click case1", "click last", "layout"]).ok();
    assert!(layout.contains("\nforward "));
    let hinted = home.status("quests power", &["click hint"]);
    assert!(hinted["hint"].starts_with("Try 2 3 + 0") && hinted["solved"] == "no");
    assert_eq!(home.status("quests power", &["hint apply", "hint apply"])["solved"], "yes");
}

#[test]
fn a_save_on_a_users_chapter_opens_without_it() {
    let home = home_with_index("one.json");
    let lines = ["type T", "key enter", "click link1", "type I", "key tab", "type F", "key enter", "save two.sav"];
    assert_eq!(home.status("quests book/index.json", &lines)["solved"], "yes");
    std::fs::remove_dir_all(home.path("book")).unwrap();
    assert_eq!(home.status("two.sav", &[])["solved"], "yes");
    assert!(home.batch("two.sav", &["gameid flip", "state"]).ok().contains("input1: phi, shown as φ\n  A note\n"));
    assert_eq!(home.status("two.sav", &["click bundled"])["params"], "first-step");
}

#[test]
fn the_sample_save_opens() {
    let status = Home::new().status("quests", &[&format!("load {}", project_file("saves/quests-v1.sav").display())]);
    assert_eq!([&status["params"], &status["moves"], &status["cells"]], ["thrush", "2", "fail"]);
}

#[test]
fn a_chapter_may_be_named_by_a_file_address() {
    let home = Home::new();
    home.write("a b.json", CHAPTER);
    home.write("local.json", format!(r#"{{"chapters": ["file://{}"]}}"#, home.path("a%20b.json").display()));
    assert_eq!(home.status("local.json", &[])["params"], "flip");
}

#[test]
fn an_error_names_the_file_the_quest_and_the_field() {
    let home = home_with_index("one.json");
    home.write("book/one.json", CHAPTER.replace("b x y", "b (x y"));
    let place = r#"book/index.json: one.json: quest "two": "cases": entry 2: in "b (x y", at character 3,"#;
    let ran = home.batch("quests book/index.json", &[]);
    assert!(ran.code == 1 && ran.err.contains(place), "{ran:?}");
}

#[test]
fn check_and_reduce_answer_by_their_exit_status() {
    let home = home_with_index("one.json");
    let check = |answers: &[&str]| home.run(&[&["quests", "check", "book/one.json", "flip"], answers].concat()).code;
    assert_eq!([&["CI"][..], &["K"], &["C("], &["CI", "I"]].map(check), [0, 1, 1, 1]);
    assert_eq!(home.run(&["quests", "reduce", "--max", "2", "SKKx"]).ok(), "x\n2 steps\n");
    let ran = home.run(&["quests", "reduce", "--max", "1", "SKKx"]);
    assert!(ran.code == 1 && ran.err.contains("the limit of 1 step"), "{ran:?}");
    let (mut command, deep) = (home.command(PARLOUR), "f(".repeat(100_000) + "g x" + &")".repeat(100_000));
    command.args(["quests", "reduce", "-"]);
    assert!(home.feed(command, format!("I({deep})").as_bytes()).ok() == deep + "\n1 steps\n");
}

#[test]
fn lint_passes_the_bundled_quests() {
    let [index, wrong] = ["index", "wrong-answers"].map(|name| project_file(&format!("assets/quests/{name}.json")));
    let home = Home::new();
    let said = home.run(&["quest-lint", index.to_str().unwrap(), "--solution", wrong.to_str().unwrap()]).ok();
    let count = home.run(&["quests", "--list-presets"]).ok().lines().count();
    assert_eq!(said, format!("0 findings in {count} quests\n"));
}

/// Each block of JSON is saved under the last file name before it, and each command must succeed.
#[test]
fn every_example_in_the_guide_lints_clean() {
    let (home, guide) = (Home::new(), std::fs::read_to_string(project_file("docs/quest-authoring.md")).unwrap());
    let (pieces, mut files) = (Vec::from_iter(guide.split("```")), Vec::new());
    for pair in pieces.chunks_exact(2) {
        if let Some(json) = pair[1].strip_prefix("json") {
            files.push(pair[0].rsplit('`').find(|word| word.ends_with(".json")).unwrap());
            home.write(files[files.len() - 1], json);
            continue;
        }
        for line in pair[1].strip_prefix("sh\n").unwrap().lines() {
            let line = line.split(" #").next().unwrap().strip_prefix("parlour ").unwrap();
            let words = line.split('\'').enumerate().flat_map(|(index, part)| match index % 2 {
                0 => part.split_whitespace().collect(),
                _ => vec![part],
            });
            let mut words = Vec::from_iter(words);
            words.extend((!["lint", "check"].contains(&words[1])).then_some("-batch"));
            home.run(&words).ok();
        }
    }
    assert_eq!(files.pop(), Some("tries.json"));
    assert!(files.len() >= 4);
    for file in files {
        assert!(home.run(&["quests", "lint", file]).ok().starts_with("0 findings"), "{file}");
    }
}

#[test]
fn lint_finds_a_quest_that_asks_nothing_and_an_allow_row_with_an_unknown_name() {
    let home = Home::new();
    let findings = |fields: &str| {
        let quest = r#""name": "Q", "intro": [], "input": "t", "cases": [["t x", "x"]]"#;
        let later = format!(r#"{{"id": "later", {quest}, "unlock": "fst"}}"#);
        home.write("q.json", format!(r#"[{{"id": "q", {quest}, {fields}}}, {later}]"#));
        let ran = home.run(&["quests", "lint", "q.json"]);
        assert_eq!(ran.code == 0, ran.out.starts_with("0 findings"));
        ran.out
    };
    let anything = r#"quest "q": "cases": any answer passes"#;
    for (fields, finding) in [
        (r#""cases": [["t x", "t x"]]"#, anything),
        (r#""cases": [["K x", "K x"]], "allow": "I-I""#, anything),
        (r#""cases": [["K x t", "x"]], "input": ["t", "u"]"#, anything),
        (r#""cases": [[{"caps": {"duplicate": false}}, "t"]]"#, "0 findings"),
        (r#""allow": "SKJ""#, r#""allow": "J" is not a built-in"#),
        (r#""allow": "-ski""#, r#""allow": "ski" is not a built-in"#),
        (r#""input": {"name": "t", "allow": "fstk"}, "env": ["k = K"]"#, r#""allow": "fstk" is not"#),
        (r#""allow": "W fst k", "env": ["k = K"]"#, "0 findings"),
        (r#""allow": "SK", "solution": "I""#, r#""solution": In t, at character 1, I is not allowed"#),
        (r#""cases": [[{"caps": {"lineal": true}}, "t"]]"#, r#"the nearest is "linear""#),
        (r#""input": {"fancy": "t"}"#, r#""name" is missing"#),
        (r#""intro": null"#, r#""intro" is missing"#),
    ] {
        let said = findings(fields);
        assert!(said.contains(finding) && said.lines().count() <= 2, "{fields}: {said}");
    }
}

#[test]
fn lint_names_each_mistake() {
    let home = home_with_index("one.json");
    let quest = r#"{"id": "flip", "intro": "<p><b>x</p>", "created_at": "June", "input": "t", "solution": "K","#;
    home.write("bad.json", format!(r#"{quest} "cases": [["t x", "x"]]}}"#));
    home.write("tries.json", r#"{"two": {"accepted": [["I", "CI"], ["I", "I"]], "rejected": [["I", "CI"]]}}"#);
    let ran = home.run(&["quests", "lint", "book/one.json", "book/index.json", "bad.json", "--solution=tries.json"]);
    let findings = [
        r#"book/one.json: quest "two": the accepted answer "I", "I" fails: case 2 wanted y x and got x y"#,
        r#"book/one.json: quest "two": the rejected answer "I", "CI" passes"#,
        r#"bad.json: quest "flip": "id": "flip" is already used in book/one.json"#,
        r#"bad.json: quest "flip": "name" is missing or empty"#,
        r#"bad.json: quest "flip": "intro": "</p>" comes before "<b>" is closed"#,
        r#"bad.json: quest "flip": "created_at": "June" is not a date such as 2025-06-01T12:00:00Z"#,
        r#"bad.json: quest "flip": "solution": case 1 wanted x and got K x"#,
        "7 findings in 3 quests",
    ];
    assert_eq!((ran.code, ran.out.lines().collect::<Vec<_>>()), (1, findings.to_vec()));
    assert_eq!(home.run(&["quest-lint", "book/one.json", "--solution", "gone.json"]).code, 2);
}

#[test]
fn an_answer_too_long_to_unlock_passes_and_says_so() {
    let home = Home::new();
    let quest = r#"{"id": "a", "name": "A", "intro": "", "unlock": "same", "input": "f", "cases": [["f x", "x"]]}"#;
    home.write("own.json", format!(r#"{{"content": [{quest}]}}"#));
    let long = (0..13).fold("I".to_owned(), |term, _| format!("{term}({term})"));
    let board = home.batch("quests", &["load own.json", &format!("type K I ({long})"), "key enter", "board"]).ok();
    assert!(board.contains("\nnot unlocked: same, since"), "{}", &board[board.len().saturating_sub(900)..]);
}
