//! A quest in plain words, for a companion and for the command line.

use base::words::{counted, one_line, shortened};
use engine::Report;
use paint::widgets::rich;

use super::book::{Blank, Quest};
use super::calculus::Bird;
use super::case::Outcome;
use super::check::Verdict;
use super::inventory::Inventory;
use super::position::Position;
use super::progress::Mark;

fn indented(html: &str) -> String {
    rich::plain_lines(html).iter().map(|line| format!("  {line}\n")).collect()
}

/// Each case, with its outcome if there is one.
pub fn cases(quest: &Quest, outcomes: &[Outcome]) -> String {
    let mut text = String::new();
    for (index, case) in quest.cases.iter().enumerate() {
        text += &format!("case{}: {}\n", index + 1, case.statement());
        text += &indented(case.note.as_deref().unwrap_or_default());
        text += &match outcomes.get(index) {
            Some(Outcome { passed: true, steps, .. }) => format!("  passes in {}\n", counted(*steps as usize, "step")),
            Some(Outcome { wanted, got, .. }) => format!("  fails\n  wanted: {wanted}\n  got: {got}\n"),
            None => String::new(),
        };
    }
    text
}

/// The names that an input may use: of the inventory and the built-ins, of `env`, and of the inputs before it.
/// The one after the last is the scratch pad, which may use them all.
pub fn usable<'a>(quest: &'a Quest, input: usize, inventory: &'a Inventory) -> Vec<&'a str> {
    let permits =
        |name: &str, is_owned| quest.inputs.get(input).is_none_or(|blank| blank.allow.permits(name, is_owned));
    let own = quest.env.iter().map(|(name, _)| name).chain(quest.inputs[..input].iter().map(|blank| &blank.name));
    let own: Vec<&str> = own.map(String::as_str).collect();
    let owned = inventory.items().iter().map(|item| item.name.as_str()).filter(|name| permits(name, true));
    let lent = Bird::LETTERS.map(Bird::name).into_iter();
    let lent = lent.filter(|name| inventory.find(name).is_none() && permits(name, false));
    owned.chain(lent).filter(|name| !own.contains(name)).chain(own.clone()).collect()
}

fn input(position: &Position, index: usize, blank: &Blank) -> String {
    let fancy = blank.fancy.as_ref().map(|html| format!(", shown as {}", rich::plain_line(html))).unwrap_or_default();
    let mut usable = usable(position.quest(), index, &position.achieved.inventory);
    usable.extend(blank.lambdas.then_some("(lambdas)").into_iter().chain(blank.numbers.then_some("(numerals and +)")));
    let note = indented(blank.note.as_deref().unwrap_or_default());
    let answer = position.answers().get(index).map(|answer| format!("  answer: {answer}\n")).unwrap_or_default();
    format!("input{}: {}{fancy}\n{note}  may use: {}\n{answer}", index + 1, blank.name, usable.join(" "))
}

pub fn mark_words(mark: Mark) -> String {
    match mark {
        Mark::Open => "not solved yet".to_owned(),
        Mark::Given => "solution seen".to_owned(),
        Mark::Solved { fewest_steps } => format!("best: {}", counted(fewest_steps as usize, "step")),
    }
}

pub fn state(position: &Position) -> String {
    let (book, quest, achieved) = (&position.book, position.quest(), &position.achieved);
    let chapter = &book.chapters[book.chapter_of(position.index)];
    let mut text = format!("quest: {}\nname: {}\nintro:\n{}", quest.id, quest.title, indented(&quest.intro));
    if let Some(hint) = quest.hint.as_ref().filter(|_| position.shows_hint) {
        text += &format!("hint:\n{}", indented(hint));
    }
    for (name, definition) in &quest.env {
        text += &format!("given: {}\n", one_line(definition.as_ref().unwrap_or(name)));
    }
    text.extend(quest.unlock.iter().map(|name| format!("unlocks: {name}\n")));
    text.extend(quest.inputs.iter().enumerate().map(|(index, blank)| input(position, index, blank)));
    text += &cases(quest, position.verdict().map_or(&[], Verdict::cases));
    let result = position.verdict().map_or("No answer yet".to_owned(), |verdict| verdict.summary(quest));
    text += &format!("result: {result}\nprogress: {}\n\ninventory:\n", mark_words(achieved.marks[position.index]));
    text.extend(achieved.inventory.items().iter().map(|item| format!("  {}\n", shortened(&item.rule(), 200))));
    text += &format!("\nchapter: {}\n{}\nquests:\n", chapter.name, indented(&chapter.intro));
    for chapter in &book.chapters {
        text += &format!("  {}\n", chapter.name);
        for index in chapter.quests.clone() {
            let Quest { id, title, .. } = &book.quests[index];
            text += &format!("    {id}: {title} ({})\n", mark_words(achieved.marks[index]));
        }
    }
    text
}

pub fn report(position: &Position) -> Report {
    let outcomes = position.verdict().map_or(&[][..], Verdict::cases);
    let cell = |index| outcomes.get(index).map_or(".", |case: &Outcome| if case.passed { "pass" } else { "fail" });
    let cells = (0..position.quest().cases.len()).map(cell).collect::<Vec<_>>().join(",");
    let mut failed = outcomes.iter().zip(1..).filter(|(case, _)| !case.passed);
    let first = failed.next().map(|(case, number)| {
        format!("case{number} wanted {} and got {}", shortened(&case.wanted, 80), shortened(&case.got, 80))
    });
    let others: Vec<String> = failed.map(|(_, number)| format!("case{number}")).collect();
    let others = (!others.is_empty()).then(|| format!("also failing: {}", others.join(", ")));
    let errors = match position.verdict() {
        Some(Verdict::Flawed { input, flaw }) => vec![format!("input{}: {flaw}", input + 1)],
        _ => first.into_iter().chain(others).collect(),
    };
    Report { cells, marks: String::new(), errors }
}
