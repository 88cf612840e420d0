use engine::Position as _;
use engine::{Codec, Input, InputContext, Job, Params, Progress, Random, TargetId, View as _};
use serde_json::{Value, json};

use super::book::read_quest;
use super::check::{Verdict, check};
use super::inventory::{Inventory, Item};
use super::params::QuestId;
use super::rules::Move;
use super::view_state::View;
use super::*;

fn start(id: &str) -> Position {
    Position::start(&QuestId(id.to_owned()), "").unwrap()
}

fn verdict(quest: &Value, answers: &[&str]) -> Verdict {
    let answers: Vec<String> = answers.iter().map(|&answer| answer.to_owned()).collect();
    let inventory = Inventory::default().with_built_ins();
    check(&read_quest(quest).unwrap(), &answers, &inventory, &Job::default()).unwrap()
}

#[track_caller]
fn assert_splits(case: Value, right: &[&str], wrong: &[&str]) {
    let quest = json!({ "input": "t", "lambdas": true, "numbers": true, "cases": [case] });
    for answer in right.iter().chain(wrong) {
        let verdict = verdict(&quest, &[answer]);
        assert_eq!((verdict.cases().len(), verdict.passed()), (1, right.contains(answer)), "{answer}: {verdict:?}");
    }
}

#[test]
fn the_bundled_quests_can_be_solved_in_order_and_refuse_near_misses() {
    let wrong: Value = serde_json::from_str(include_str!("../../../assets/quests/wrong-answers.json")).unwrap();
    let (book, mut progress) = (params::BUNDLED.clone().unwrap(), Progress::new());
    for quest in &book.quests {
        let mut position = start(&quest.id);
        position.recall(&progress);
        let misses: Vec<Vec<String>> = serde_json::from_value(wrong[&quest.id]["rejected"].clone()).unwrap();
        for (answers, is_right) in
            misses.iter().map(|miss| (miss, false)).chain([(quest.solution.as_ref().unwrap(), true)])
        {
            position.play(&position.notation(answers)).unwrap();
            let verdict = position.verdict().unwrap();
            assert!(!verdict.cases().is_empty() && verdict.passed() == is_right, "{}: {verdict:?}", quest.id);
        }
        assert!(quest.hint.is_some(), "{}", quest.id);
        progress.extend(position.earned(&progress));
    }
}

/// Progress is kept under these, so a quest keeps its id and its cases for ever.
#[test]
fn no_bundled_quest_loses_its_progress() {
    let book = params::BUNDLED.clone().unwrap();
    let pinned = include_str!("../../../saves/quest-keys.txt");
    let keys: Vec<&str> = book.quests.iter().map(|quest| &*quest.key).collect();
    let lost: Vec<_> = pinned.lines().filter(|key| !keys.contains(key)).collect();
    let new: Vec<_> = keys.iter().filter(|&key| !pinned.lines().any(|line| line == *key)).collect();
    assert!(lost.is_empty() && new.is_empty(), "lost: {lost:?}; to add to saves/quest-keys.txt: {new:?}");
}

#[test]
fn no_bundled_quest_gives_its_answer_away_or_links_to_nothing() {
    let book = params::BUNDLED.clone().unwrap();
    for (index, quest) in book.quests.iter().enumerate() {
        let chapter = &book.chapters[book.chapter_of(index)];
        let html = format!("{}{}{}", chapter.intro, quest.intro, quest.hint.as_ref().unwrap());
        let mut position = start(&quest.id);
        position.play(&position.notation(&vec!["_".to_owned(); quest.inputs.len()])).unwrap();
        for answer in quest.solution.as_ref().unwrap() {
            assert!(!html.contains(&format!("<code>{}</code>", answer.replace('>', "&gt;"))), "{}", quest.id);
            assert!(position.outcomes().iter().all(|case| case.wanted != *answer), "{}", quest.id);
        }
        for link in html.split("href=\"#").skip(1).map(|rest| rest.split('"').next().unwrap()) {
            let is_known = match link.split_once('-').unwrap() {
                ("quest", id) => book.find(id).is_some(),
                (_, id) => book.chapters.iter().any(|chapter| chapter.id == id),
            };
            assert!(is_known, "{}: {link}", quest.id);
        }
    }
}

#[test]
fn a_definition_forgets_what_its_name_meant_in_the_text_or_the_quest() {
    assert_splits(json!(["t x y", "y"]), &["a=K; b=aI; b", "K=S; K=K I; K"], &["a=K; a=aI; a", "K=S; K=K K; K"]);
    let quest = json!({ "input": ["B", "t"], "env": ["k = K"], "cases": [["t x y", "y"]] });
    let passes = |answer| verdict(&quest, &["K", answer]).passed();
    assert_eq!(["k I", "k=k I; k", "B I", "B=B I; B", "B=B K I I; B"].map(passes), [true, false, true, false, true]);
}

#[test]
fn a_built_in_may_be_declared_anywhere_but_in_an_answer() {
    let cases = json!([["t a b", "pair b a"], ["@atomic D=p->p p; t a b D", "b b a"]]);
    let quest = json!({ "input": "t", "lambdas": true, "env": ["@atomic pair = x->y->f->f x y"], "cases": cases });
    assert!(verdict(&quest, &["C pair"]).passed());
    let (refused, quest) = (verdict(&quest, &["@atomic Z=x->y->pair y x"]), read_quest(&quest).unwrap());
    assert_eq!(refused.summary(&quest), "In t, at character 1, @atomic is not allowed in an answer");
    assert_eq!(quest.env[0].shown, "pair x y f = f x y");
    let inventory = Inventory::read(&json!(["@atomic E = p->E", "F = K E"])).unwrap();
    assert_eq!(inventory.items()[0].rule(), "E p = E");
    let sketch = check::sketch(&quest, &[], &inventory, "E x y").unwrap().unwrap();
    assert_eq!(sketch.summary(), "E in 2 steps");
}

#[test]
fn the_scratch_pad_finds_a_lambda_form_that_captures_nothing() {
    let position = start("second");
    let form = |text| check::sketch(position.quest(), &[], &Inventory::default(), text).unwrap().unwrap().lambda_form;
    assert_eq!(form("S (K S) K").unwrap(), "a->b->c->a (b c)");
    assert_eq!(form("C a").unwrap(), "b->c->a c b");
    assert_eq!(form("C K (W W W)").unwrap(), "a->a");
    assert_eq!(form("W W W"), None);
}

#[test]
fn results_are_compared_as_trees_within_the_limit() {
    assert_splits(json!(["t", "K I"]), &["a=K; a I", "I (K I)"], &["S K", "K (x->x)"]);
    assert_splits(json!(["t", "x->y->x"]), &["a->b->a"], &["K", "a->b->b"]);
    assert_splits(json!(["t y", "x"]), &[], &["K x"]);
    assert_splits(json!(["t", "t"]), &["S"], &["W W W"]);
    assert_splits(json!([{ "max": 4 }, "t x y", "y"]), &["K I"], &["I K I"]);
    assert_splits(json!([{ "canonize": {} }, "t", "K I"]), &["S K", "0", "a->b->b"], &["K", "W W W"]);
}

#[test]
fn each_property_splits_terms() {
    let caps = |caps: Value| json!([{ "caps": caps }, "t"]);
    assert_splits(caps(json!({ "normal": true })), &["S"], &["W W W", "W S (B W B)"]);
    assert_splits(caps(json!({ "normal": false })), &["W W W"], &["I"]);
    assert_splits(caps(json!({ "arity": 1 })), &["C I I"], &["S", "x", "W W W"]);
    assert_splits(caps(json!({ "proper": true })), &["B"], &["C I I", "K x"]);
    assert_splits(caps(json!({ "discard": true })), &["K", "C I K"], &["W", "W W W"]);
    assert_splits(caps(json!({ "duplicate": false })), &["K"], &["W", "W W W"]);
    assert_splits(caps(json!({ "linear": true })), &["C I I", "S (K S) K"], &["K", "W"]);
    assert_splits(caps(json!({ "affine": true })), &["B K", "Z=S (K S) K; Z"], &["S (K S) K", "K I (x->x x)"]);
}

#[test]
fn restrictions_and_earlier_inputs_decide_what_an_answer_may_use() {
    let inputs = json!([{ "name": "P", "lambdas": true }, { "name": "B", "allow": "I" }]);
    let quest = json!({ "input": inputs, "allow": "K", "env": ["a", "k = K a"], "cases": [["B x", "a"]] });
    assert!(verdict(&quest, &["x->k", "P I"]).passed());
    for (answers, why) in [
        (["S", "k"], "In P, at character 1, S is not allowed here"),
        (["K", "unused=K; k"], "In B, at character 8, K is not allowed here"),
        (["K", "x->a"], "In B, at character 2, lambdas are not allowed here"),
        (["K 1", "k"], "In P, at character 3, numerals and + are not allowed here"),
    ] {
        assert_eq!(verdict(&quest, &answers).summary(&read_quest(&quest).unwrap()), why);
    }
}

#[test]
fn a_runaway_answer_ends_with_its_limit_named() {
    let quest = json!({ "input": "t", "numbers": true, "cases": [["t", "I"]] });
    assert!(verdict(&quest, &["W W W"]).cases()[0].got.ends_with("the limit of 1000 steps"));
    assert!(verdict(&quest, &["W g (600000 f x)"]).cases()[0].got.ends_with("the limit of 1000000 leaves"));
}

#[test]
fn progress_keeps_the_fewest_steps_and_the_players_own_definition() {
    let (mut position, mut progress) = (start("mockingbird"), Progress::new());
    let mut play = |notation: &str| {
        position.play(notation).unwrap();
        progress.extend(position.earned(&progress));
        position.recall(&progress);
        let item = position.achieved.inventory.find("M").map(Item::text).unwrap_or_default();
        format!("{}, {item}", position.achieved.marks[position.index].words())
    };
    assert_eq!(play("answer S I"), "not solved yet, ");
    assert_eq!(play("solution"), "solution seen, M=SII");
    assert_eq!(play("answer S I I"), "best: 4 steps, M=SII");
    assert_eq!(play("answer i=S K K; S i I"), "best: 4 steps, M=S(SKK)I");
    assert_eq!(play("solution"), "best: 4 steps, M=S(SKK)I");
}

#[test]
fn a_move_carries_any_text_and_no_item_that_the_player_lacks() {
    let mut position = start("lark");
    let answers = ["K /* 100%7C | @ */".to_owned()];
    position.play(&position.notation(&answers)).unwrap();
    assert_eq!(position.answers(), answers);
    let why = position.objection("answer C @ C").unwrap_err().to_string();
    assert_eq!(why, "with your inventory that move is written answer C");
    assert!(position.play("answer K | K").unwrap_err().to_string().starts_with("the quest takes 1 answer, not 2"));
}

#[test]
fn a_move_is_written_as_it_was_read() {
    let position = start("lark");
    for notation in ["hint", "solution", "answer S K", "answer B M /* %25 %7C %40 */ @ B, M=SII"] {
        assert_eq!(position.write_move(&position.read_move(notation).unwrap()), notation);
    }
}

#[test]
fn errors_mention_the_input_or_the_cases_at_fault() {
    let quest = json!({ "id": "q", "input": "t", "cases": [["t x", "y"], ["t x", "x"], ["t", "K"], ["t", "S"]] });
    let description = book::Book::description(&Value::Null, &[quest]);
    let mentioned = |notation: &str| -> Vec<TargetId> {
        let mut position = Position::start(&QuestId("q".to_owned()), &description).unwrap();
        position.play(notation).unwrap();
        position.broken_rules().iter().flat_map(|text| text.mentions()).map(|(_, target)| target.clone()).collect()
    };
    assert_eq!(mentioned("answer I"), ["case1", "case3", "case4"]);
    assert_eq!(mentioned("answer ("), ["input1"]);
}

#[test]
fn a_draft_outlasts_another_players_answer_but_not_solve() {
    let start = start("second");
    let after = |notation: &str, draft: &str| {
        let (mut view, mut position) = (View::default().settled(&start, screen::TILE).into_owned(), start.clone());
        view.editors[0].insert_token(draft);
        position.play(notation).unwrap();
        view.follow(&start, &position);
        view.drafts().concat()
    };
    assert_eq!([after("answer K", ""), after("answer K", "S"), after("solution", "S")], ["K", "S", "K I"]);
}

#[test]
fn kept_layouts_are_those_that_a_fresh_pass_finds() {
    use engine::{Button, Key, Keystroke, Request};

    let (mut random, settings) = (Random::new("layouts"), base::config::Resources::default());
    let settings = settings.settings(&Quests::ABOUT.scope());
    for id in QuestId::presets().iter().step_by(9) {
        let (mut position, mut view) = (start(id), View::default());
        for round in 0..150 {
            let tile = [32, 14][round / 40 % 2];
            let places = |view: &View| -> Vec<_> {
                view.targets(&position, tile).into_iter().map(|target| (target.name, target.rect)).collect()
            };
            let kept = places(&view);
            assert_eq!(kept, places(&View { layouts: Default::default(), ..view.clone() }), "{id}, round {round}");
            let (button, at, held) = (Button::Left, kept[random.below(kept.len())].1.centre(), Default::default());
            let key = |key| Input::Key(Keystroke::plain(key));
            let inputs = match random.below(8) {
                0 => vec![Input::Text(["K", "S (", "S K K x"][random.below(3)].to_owned()), key(Key::Enter)],
                1 => vec![key([Key::Tab, Key::Escape, Key::PageDown, Key::Up][random.below(4)])],
                2 => vec![Input::Motion(at)],
                _ => vec![Input::Press { button, at, held, double: false }, Input::Release { button, at, held }],
            };
            let progress = Progress::new();
            let mut context = InputContext::new(tile, true, &settings, &progress);
            inputs.iter().for_each(|input| _ = view.input(&position, input, &mut context));
            let moves = context.requests.into_iter().flat_map(|request| match request {
                Request::Work(_, work) => work(&Job::default()).unwrap(),
                Request::Hint => vec![Move::Hint],
                _ => Vec::new(),
            });
            for step in moves {
                let before = position.clone();
                position.apply(&step).unwrap();
                view.follow(&before, &position);
            }
        }
    }
}
