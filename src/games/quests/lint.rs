//! Finding an author's mistakes, all of them in one run.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::{Path, PathBuf};

use base::error::{Error, Fallible, error};
use base::files::read_text;
use base::words::{counted, one_line, print, quoted, warn};
use engine::{Arguments, Failure, Job};
use jiff::Timestamp;
use jiff::civil::{Date, DateTime, date};
use jiff::tz::TimeZone;
use paint::widgets::rich;
use serde_json::Value;

use super::book::{Quest, content, label, refuse_newer};
use super::check::{self, Verdict};
use super::fields::{Fields, json};
use super::files::{LARGEST_FILE, Source, beside};
use super::inventory::Inventory;

/// The format is no older, so an earlier date is a slip.
const EARLIEST: Date = date(2024, 7, 15);
const MOST_ATTEMPTS: usize = 1000;

/// By quest: each attempt's answers, and whether they should pass.
type Solutions = HashMap<String, Vec<(Vec<String>, bool)>>;

fn read_json(path: &Path) -> Fallible<Value> {
    json(&read_text(path, LARGEST_FILE)?).map_err(|why| why.at(path.display()))
}

fn attempts(entry: &Value) -> Fallible<Vec<(Vec<String>, bool)>> {
    let answers = |attempt: &Value| -> Fallible<Vec<String>> {
        let all = attempt.as_array().map_or(std::slice::from_ref(attempt), Vec::as_slice);
        all.iter().map(|answer| Fields::string(answer).map(str::to_owned)).collect()
    };
    let read = |key, passes| Fields::of(entry)?.each(key, MOST_ATTEMPTS, |attempt| Ok((answers(attempt)?, passes)));
    Ok([read("accepted", true)?, read("rejected", false)?].concat())
}

fn read_solutions(path: &Path) -> Fallible<Solutions> {
    let value = read_json(path)?;
    let entry = |(id, entry): (&String, &Value)| {
        Ok((id.clone(), attempts(entry).map_err(|why| why.at(format!("quest {}", quoted(id))))?))
    };
    let solutions = Fields::of(&value).and_then(|fields| fields.0.iter().map(entry).collect::<Fallible<_>>());
    solutions.map_err(|why| why.at(path.display()))
}

fn plausible_date(value: &Value) -> Fallible<()> {
    let text = Fields::string(value)?;
    let day = text.parse().map(|instant| TimeZone::UTC.to_datetime(instant)).or_else(|_| text.parse::<DateTime>());
    let day = day.map_err(|_| error!("{} is not a date such as 2025-06-01T12:00:00Z", quoted(text)))?.date();
    // The author's zone may be a day ahead.
    match TimeZone::UTC.to_datetime(Timestamp::now()).date().tomorrow() {
        _ if day < EARLIEST => Err(error!("{} is before {EARLIEST}", quoted(text))),
        Ok(latest) if day > latest => Err(error!("{} is in the future", quoted(text))),
        _ => Ok(()),
    }
}

/// Why the answers fail, if they do.
fn failure(quest: &Quest, answers: &[String], inventory: &Inventory) -> Option<String> {
    let why = |verdict: Verdict| match verdict.cases().iter().zip(1..).find(|(case, _)| !case.passed) {
        Some((case, number)) => Some(format!("case {number} wanted {} and got {}", case.wanted, case.got)),
        None => (!verdict.passed()).then(|| verdict.summary(quest)),
    };
    check::check(quest, answers, inventory, &Job::default()).map_or_else(|error| Some(error.to_string()), why)
}

#[derive(Default)]
struct Lint {
    solutions: Solutions,
    /// The ids among the solutions that no quest has had so far.
    untried: BTreeSet<String>,
    /// What the quests' own solutions may use: the index's inventory and what the quests so far unlock.
    inventory: Inventory,
    visited: HashSet<PathBuf>,
    /// Where each id was first seen.
    ids: HashMap<String, String>,
    quests: usize,
    findings: Vec<String>,
}

impl Lint {
    fn note<T>(&mut self, place: &str, result: Fallible<T>) -> Option<T> {
        let finding = |why| one_line(&format!("{place}: {why}"));
        // Loading a quest reads its metadata again.
        result.map_err(finding).map_err(|new| self.findings.extend((!self.findings.contains(&new)).then_some(new))).ok()
    }

    fn metadata(&mut self, file: &str, place: &str, fields: Fields) {
        let id = fields.id().and_then(|id| id.ok_or_else(|| Fields::missing("id"))).and_then(|id| {
            let first = self.ids.insert(id.clone(), file.to_owned());
            first.map_or(Ok(()), |first| Err(error!("\"id\": {} is already used in {first}", quoted(&id))))
        });
        self.note(place, id);
        for key in ["name", "intro"] {
            // An empty list is how an author says that there is nothing to say.
            let blank = fields.0.get(key).filter(|value| value.is_array()).map(|_| String::new());
            let html = fields.html(key).and_then(|html| html.or(blank).ok_or_else(|| Fields::missing(key)));
            self.note(
                place,
                html.and_then(|html| fields.within(key, rich::imbalance(&html).map(Error::new).map_or(Ok(()), Err))),
            );
        }
        self.note(place, fields.read("created_at", plausible_date));
    }

    fn quest(&mut self, file: &str, place: &str, value: &Value) -> Option<()> {
        self.quests += 1;
        let fields = self.note(place, Fields::of(value))?;
        self.metadata(file, place, fields);
        let quest = self.note(place, Quest::read(value))?;
        if let Some(why) = quest.solution.as_ref().and_then(|answers| failure(&quest, answers, &self.inventory)) {
            self.note::<()>(place, fields.within("solution", Err(Error::new(why))));
        }
        self.inventory.extend(check::prize(&quest, quest.solution.as_deref().unwrap_or_default(), &self.inventory));
        let id = fields.id().ok()??;
        self.untried.remove(&id);
        for (answers, should_pass) in self.solutions.get(&id)?.clone() {
            let cited = answers.iter().map(|answer| quoted(answer)).collect::<Vec<_>>().join(", ");
            let result = match (failure(&quest, &answers, &Inventory::default().with_built_ins()), should_pass) {
                (Some(why), true) => Err(error!("the accepted answer {cited} fails: {why}")),
                (None, false) => Err(error!("the rejected answer {cited} passes")),
                _ => Ok(()),
            };
            self.note(place, result);
        }
        Some(())
    }

    /// `index` is the one that lists it, if any.
    fn file(&mut self, path: &Path, index: Option<&str>) -> Option<()> {
        self.visited.insert(path.canonicalize().unwrap_or_else(|_| path.to_owned())).then_some(())?;
        let value = read_json(path).map_err(|why| self.findings.push(one_line(&why.to_string()))).ok()?;
        let name = path.display().to_string();
        if let Some(sources) = self.note(&name, Source::all_in(&value))?.filter(|_| index.is_none()) {
            let inventory = self.note(&name, Inventory::read(&value["inventory"])).unwrap_or_default();
            self.inventory.extend(inventory.0);
            for source in sources {
                if let Source::Path(chapter) = source {
                    self.file(&beside(path, &chapter), Some(&name));
                }
            }
            return Some(());
        }
        // Such as the solution file, caught by *.json.
        let is_other = value.is_object() && value.get("content").or(value.get("cases")).is_none();
        (!is_other || index.is_some()).then_some(())?;
        let quests = self.note(&name, refuse_newer(&value).and_then(|()| content(&value)))?;
        if let Some(fields) = value.get("content").and(value.as_object()) {
            self.metadata(&name, &format!("{name}: {}", label("chapter", &value, 0)), Fields(fields));
        }
        for (number, quest) in quests.iter().enumerate() {
            self.quest(&name, &format!("{name}: {}", label("quest", quest, number)), quest);
        }
        Some(())
    }
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    if arguments.words.is_empty() {
        return Err(Failure::Usage(error!("lint needs at least one file")));
    }
    let solutions = arguments.options.get("solution").map(|name| read_solutions(Path::new(name)));
    let solutions = solutions.transpose().map_err(Failure::Usage)?.unwrap_or_default();
    let untried = solutions.keys().cloned().collect();
    let mut lint = Lint { solutions, untried, inventory: Inventory::default().with_built_ins(), ..Lint::default() };
    // An index goes first, since it gives its chapters their order and inventory.
    let mut paths: Vec<&Path> = arguments.words.iter().map(Path::new).collect();
    paths.sort_by_cached_key(|path| !read_json(path).is_ok_and(|value| value.get("chapters").is_some()));
    for path in paths {
        lint.file(path, None);
    }
    // No finding, since one file of solutions may serve several chapters.
    if let Some(first) = lint.untried.first() {
        let count = counted(lint.untried.len(), "quest");
        warn(format!("the solutions name {count} that these files lack, such as {}", quoted(first)));
    }
    let findings: String = lint.findings.iter().map(|finding| format!("{finding}\n")).collect();
    print(&format!("{findings}{} in {}\n", counted(lint.findings.len(), "finding"), counted(lint.quests, "quest")))?;
    lint.findings.is_empty().then_some(()).ok_or(Failure::Reported)
}
