//! `parlour quests check`, `reduce` and `lint`.

use std::path::Path;

use base::files::{MIB, read_stdin};
use base::words::print;
use kit::prelude::*;

use super::calculus::{Limits, Names, Scope, Spacing, Terms};
use super::case::normal_form;
use super::quest::slug;
use super::{check, files, lint};

const USUAL_STEPS: u64 = 100_000_000;
const LONGEST_INPUT: u64 = 8 * MIB;

pub const ALL: &[Tool] = &[
    Tool {
        name: "check",
        alias: None,
        usage: "[--fetch] FILE QUEST_ID ANSWER...",
        help: "Tries an answer, one for each input, with all six built-ins. Exits 0 if it passes and 1 if not.",
        options: &[],
        flags: &["fetch"],
        run: check,
    },
    Tool {
        name: "reduce",
        alias: None,
        usage: "[--max N] TEXT",
        help: "Prints the normal form of TEXT, or of stdin for -, and the steps to it: at most N, or 100 million.",
        options: &["max"],
        flags: &[],
        run: reduce,
    },
    Tool {
        name: "lint",
        alias: Some("quest-lint"),
        usage: "[--fetch] [--solution FILE] FILE...",
        help: "Checks quests, chapters and indexes, and tries the answers in a solution file. Exits 1 with findings.",
        options: &["solution"],
        flags: &["fetch"],
        run: lint::run,
    },
];

fn check(arguments: &Arguments) -> Result<(), Failure> {
    let [file, id, answers @ ..] = &arguments.words[..] else {
        return Err(Failure::Usage(error!("check needs a file, a quest's id and an answer for each input")));
    };
    let book = files::open(Path::new(file), arguments.has("fetch"))?;
    let quest = &book.quests[book.find(&slug(id)).ok_or_else(|| book.unknown(id).at(file))?];
    let verdict = check::check(quest, answers, &book.inventory.with_built_ins(), &Job::default())?;
    let summary = verdict.summary(quest);
    if verdict.cases().is_empty() {
        return Err(Failure::Other(Error::new(summary)));
    }
    print(&format!("{}{summary}\n", quest.cases_text(verdict.cases())))?;
    verdict.passed().then_some(()).ok_or(Failure::Reported)
}

fn reduce(arguments: &Arguments) -> Result<(), Failure> {
    let most = arguments.number("max")?.unwrap_or(USUAL_STEPS);
    let text = match &arguments.words[..] {
        [] => return Err(Failure::Usage(error!("reduce needs a term, or - to read one from stdin"))),
        [only] if only == "-" => read_stdin(LONGEST_INPUT)?,
        words => words.join(" "),
    };
    let job = Job::default();
    // One step can copy a great deal, so the steps alone do not bound the time.
    let mut terms = Terms::new(&job, most.max(USUAL_STEPS).saturating_mul(20));
    let names = Names::unrestricted(&mut terms, Scope::Answer);
    let term = terms.parse(&text, &names).map_err(Error::from)?.term;
    // Unlike a case's limit, this one may be reached.
    let run = normal_form(&mut terms, term, Limits::steps(most.saturating_add(1)), most);
    let run = run.map_err(|why| why.at("no normal form was found"))?;
    Ok(print(&format!("{}\n{} steps\n", terms.text(run.term, Spacing::Tight, usize::MAX), run.steps))?)
}
