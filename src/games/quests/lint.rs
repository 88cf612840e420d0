//! Finding an author's mistakes, all of them in one run: whatever keeps a file from opening, and then the rest.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::path::{Path, PathBuf};

use base::day::Day;
use base::files::read_text;
use base::words::{print, warn};
use kit::prelude::*;
use serde_json::Value;
use toml_datetime::{Date, Datetime};

use super::book::{MOST_QUESTS, content, label, read_quest};
use super::check::{self, Verdict};
use super::fields::{Fields, LARGEST_FILE, json, within};
use super::files::{self, Located, Until};
use super::inventory::{Allowance, Inventory, Item};
use super::quest::Quest;
use super::source::{Place, Source};

/// The format is no older, so an earlier date is a slip.
const EARLIEST: Date = Date { year: 2024, month: 7, day: 15 };
const MOST_ATTEMPTS: usize = 1000;
const SIMPLE_ANSWERS: usize = 8;

/// Answers from a solution file, which a quest must accept or reject.
#[derive(Clone)]
struct Attempt {
    answers: Vec<String>,
    should_pass: bool,
}

/// By the quest's id.
type Solutions = BTreeMap<String, Vec<Attempt>>;

fn attempts(entry: &Value) -> Fallible<Vec<Attempt>> {
    let answers = |attempt: &Value| -> Fallible<Vec<String>> {
        let all = attempt.as_array().map_or(std::slice::from_ref(attempt), Vec::as_slice);
        all.iter().map(|answer| Fields::string(answer).map(str::to_owned)).collect()
    };
    let read = |key, should_pass| {
        Fields::of(entry)?.each(key, MOST_ATTEMPTS, |attempt| Ok(Attempt { answers: answers(attempt)?, should_pass }))
    };
    Ok([read("accepted", true)?, read("rejected", false)?].concat())
}

fn read_solutions(path: &Path) -> Fallible<Solutions> {
    let entry = |(id, entry): (&String, &Value)| {
        Ok((id.clone(), attempts(entry).map_err(|why| why.at(format!("quest {}", quoted(id))))?))
    };
    let solutions =
        json(&read_text(path, LARGEST_FILE)?).and_then(|all| Fields::of(&all)?.0.iter().map(entry).collect());
    solutions.map_err(|why| why.at(path.display()))
}

fn plausible_date(value: &Value) -> Fallible<()> {
    let text = Fields::string(value)?;
    // The author's zone may be a day ahead.
    let tomorrow = Day::today().next().date();
    match text.parse().ok().and_then(|time: Datetime| time.date) {
        None => Err(error!("{} is not a date such as 2025-06-01T12:00:00Z", quoted(text))),
        Some(day) if day < EARLIEST => Err(error!("{} is before {EARLIEST}", quoted(text))),
        Some(Date { year, month, day }) if (year, month, day) > tomorrow => {
            Err(error!("{} is in the future", quoted(text)))
        }
        Some(_) => Ok(()),
    }
}

/// Why the answers fail, if they do.
fn failure(quest: &Quest, answers: &[String], inventory: &Inventory) -> Option<String> {
    let why = |verdict: Verdict| match verdict.cases().iter().zip(1..).find(|(case, _)| !case.passed) {
        Some((case, number)) => Some(format!("case {number} wanted {} and got {}", case.wanted, case.got)),
        None => (!verdict.passed()).then(|| verdict.summary(quest)),
    };
    check::check(quest, answers, inventory, &Job::default()).map_or_else(|why| Some(why.to_string()), why)
}

/// An unlocked answer holds a lambda in place of each `@atomic`. Why the solution fails in that form, if it does.
fn failure_once_unlocked(mut quest: Quest, inventory: &Inventory) -> Option<String> {
    let mut answers = quest.solution.take()?;
    let used = inventory.used_by(&answers).map(|item| &item.definition);
    quest.env.iter().map(|given| &given.definition).chain(used).flatten().find(|text| text.contains("@atomic"))?;
    let definition = check::unlocked_item(&quest, &answers, inventory)?.definition?;
    // Its real name may mean something else in this quest.
    answers[0] = "unlocked".to_owned();
    let mut inventory = inventory.clone();
    inventory.extend([Item { name: answers[0].clone(), definition: Some(definition) }]);
    quest.inputs[0].allow = Allowance::default();
    failure(&quest, &answers, &inventory)
}

/// Whether the cases ask nothing: they pass names that mean nothing, and whatever else is simplest to answer.
fn passes_anything(quest: &Quest, inventory: &Inventory) -> bool {
    let passes = |answer: &dyn Fn(usize) -> String| {
        failure(quest, &Vec::from_iter((0..quest.inputs.len()).map(answer)), inventory).is_none()
    };
    let simple = |input: usize, number: usize| {
        let lambda = quest.inputs[input].lambdas.then_some("x->x x");
        let terms = Vec::from_iter(lambda.into_iter().chain(quest.usable(input, inventory)));
        terms.get(number).map_or("_", |term| term).to_owned()
    };
    passes(&|input| format!("_{input}")) && (0..SIMPLE_ANSWERS).all(|number| passes(&|input| simple(input, number)))
}

/// The names in a quest's `allow` rows that the quest itself does not give.
fn borrowed_names(quest: &Quest) -> BTreeSet<&str> {
    let own = quest.env.iter().map(|given| &given.name).chain(quest.inputs.iter().map(|blank| &blank.name));
    let own: HashSet<&str> = own.map(String::as_str).collect();
    quest.inputs.iter().flat_map(|blank| blank.allow.names()).filter(|name| !own.contains(name)).collect()
}

/// The same for every way of writing one file's path.
fn identity(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.to_owned())
}

#[derive(Default)]
struct Lint {
    solutions: Solutions,
    /// The ids among the solutions that no quest has had so far.
    untried: BTreeSet<String>,
    /// What the quests' own solutions may use: the index's inventory and what the quests so far unlock.
    inventory: Inventory,
    /// Every name that a quest unlocks, with a solution or without.
    unlocks: BTreeSet<String>,
    /// Each quest's place, with the names in its `allow` rows that are not known so far. Any later quest may unlock one.
    allowed: Vec<(String, Vec<String>)>,
    /// What each file was first called, since an index and the command line may both name it.
    names: HashMap<PathBuf, String>,
    examined: HashSet<String>,
    /// Where each id was first seen.
    ids: HashMap<String, String>,
    quests: usize,
    findings: HashSet<String>,
    report: String,
}

impl Lint {
    fn add(&mut self, finding: &str) {
        let line = one_line(finding) + "\n";
        // The reader has said it already if a name or an intro cannot be read.
        if self.findings.insert(line.clone()) {
            self.report += &line;
        }
    }

    fn note<T>(&mut self, place: &str, result: Fallible<T>) {
        if let Err(why) = result {
            self.add(&why.at(place).to_string());
        }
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
            let nests = |html: String| rich::imbalance(&html).map_or(Ok(()), |why| Err(why.into()));
            self.note(place, html.and_then(|html| within(key, nests(html))));
        }
        self.note(place, fields.read("created_at", plausible_date));
    }

    /// Goes as far as the quest can be read; the reader has said why it cannot.
    fn quest(&mut self, file: &str, place: &str, value: &Value) -> Option<()> {
        self.quests += 1;
        let fields = Fields::of(value).ok()?;
        self.metadata(file, place, fields);
        let quest = read_quest(value).ok()?;
        if let Some(why) = quest.solution.as_ref().and_then(|answers| failure(&quest, answers, &self.inventory)) {
            self.note::<()>(place, within("solution", Err(why.into())));
        } else if let Some(why) = failure_once_unlocked(read_quest(value).ok()?, &self.inventory) {
            let why = error!("once unlocked, the solution holds a lambda in place of each @atomic, and {why}");
            self.note::<()>(place, within("unlock", Err(why)));
        }
        if passes_anything(&quest, &self.inventory) {
            self.note::<()>(place, within("cases", Err(error!("any answer passes, even a name that means nothing"))));
        }
        self.unlocks.extend(quest.unlock.clone());
        let unknown = borrowed_names(&quest).into_iter().filter(|name| !self.knows(name));
        self.allowed.push((place.to_owned(), unknown.map(str::to_owned).collect()));
        let solution = quest.solution.as_deref().unwrap_or_default();
        self.inventory.extend(check::unlocked_item(&quest, solution, &self.inventory));
        let id = fields.id().ok()??;
        self.untried.remove(&id);
        for Attempt { answers, should_pass } in self.solutions.get(&id)?.clone() {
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

    fn knows(&self, name: &str) -> bool {
        self.inventory.find(name).is_some() || self.unlocks.contains(name)
    }

    /// Once every file has been read.
    fn allow_rows(&mut self) {
        for (place, names) in std::mem::take(&mut self.allowed) {
            for name in names {
                let why =
                    error!("{} is not a built-in, in the inventory or \"env\", or unlocked by a quest", quoted(&name));
                self.note(&place, within("allow", self.knows(&name).then_some(()).ok_or(why)));
            }
        }
    }

    fn chapter(&mut self, name: &str, value: &Value) {
        if let Some(fields) = value.get("content").and(value.as_object()) {
            self.metadata(name, &format!("{name}: {}", label("chapter", value, 0)), Fields(fields));
        }
        for (number, quest) in content(value).unwrap_or_default().iter().take(MOST_QUESTS).enumerate() {
            self.quest(name, &format!("{name}: {}", label("quest", quest, number)), quest);
        }
    }

    /// Of the file, or of one of its chapters.
    fn name(&mut self, file: &Path, chapter: Option<&Source>) -> String {
        let path = match chapter.map(|source| &source.place) {
            Some(Place::Web(address)) => return address.clone(),
            Some(Place::File(path)) => path,
            None => file,
        };
        self.names.entry(identity(path)).or_insert_with(|| path.display().to_string()).clone()
    }

    fn file(&mut self, path: &Path, agreed: bool) {
        let gathered = match files::gather(path, agreed, Until::End) {
            Ok(gathered) => gathered,
            Err(why) => return self.add(&why.to_string()),
        };
        let unread =
            gathered.needs_consent.iter().map(|place| Located { source: None, item: files::not_agreed(place) });
        for Located { source, item } in unread.chain(gathered.faults) {
            let name = self.name(path, source.as_ref());
            self.note::<()>(&name, Err(item));
        }
        self.inventory.extend(gathered.book.inventory.items().iter().cloned());
        for Located { source, item } in &gathered.chapters {
            let name = self.name(path, source.as_ref());
            if self.examined.insert(name.clone()) {
                self.chapter(&name, item);
            }
        }
    }
}

/// Without the solution files that `*.json` caught, and with the indexes first, since they give their chapters an
/// order and an inventory.
fn files_to_check<'a>(words: &'a [String], solution: Option<&Path>) -> Vec<&'a Path> {
    let has_any = |path: &Path, keys: &[&str]| {
        let value = read_text(path, LARGEST_FILE).and_then(|text| json(&text));
        value.is_ok_and(|value| keys.iter().any(|key| value.get(key).is_some()))
    };
    let holds_solutions = |path: &&Path| {
        let has_answers = || read_solutions(path).is_ok_and(|all| all.values().any(|attempts| !attempts.is_empty()));
        (solution.map(identity) == Some(identity(path)) || has_answers())
            && !has_any(path, &["chapters", "content", "cases"])
    };
    let (caught, mut paths): (Vec<_>, Vec<_>) = words.iter().map(Path::new).partition(holds_solutions);
    paths.sort_by_cached_key(|path| !has_any(path, &["chapters"]));
    if paths.is_empty() { caught } else { paths }
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    if arguments.words.is_empty() {
        return Err(Failure::Usage("lint needs at least one file".into()));
    }
    let solution = arguments.options.get("solution").map(Path::new);
    let solutions = solution.map(read_solutions).transpose().map_err(Failure::Usage)?.unwrap_or_default();
    let untried = solutions.keys().cloned().collect();
    let mut lint = Lint { solutions, untried, inventory: Inventory::default().with_built_ins(), ..Lint::default() };
    for path in files_to_check(&arguments.words, solution) {
        lint.file(path, arguments.has("fetch"));
    }
    lint.allow_rows();
    // No finding, since one file of solutions may serve several chapters.
    if let Some(first) = lint.untried.first() {
        let count = counted(lint.untried.len(), "quest");
        warn(format!("the solutions name {count} that these files lack, such as {}", quoted(first)));
    }
    let (findings, quests) = (counted(lint.findings.len(), "finding"), counted(lint.quests, "quest"));
    print(&format!("{}{findings} in {quests}\n", lint.report))?;
    lint.findings.is_empty().then_some(()).ok_or(Failure::Reported)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_unlocked_answer_may_use_an_atomic_but_not_give_one() {
        let report = |solution: &str, wanted: &str| {
            let quest = serde_json::json!({
                "id": "q", "name": "Q", "intro": [], "unlock": "f", "input": "s", "lambdas": true, "allow": "I-I",
                "env": ["@atomic pair = x->y->f->f x y"], "cases": [["s a b", wanted]], "solution": solution,
            });
            let mut lint = Lint::default();
            lint.quest("file", "quest", &quest);
            lint.report
        };
        assert!(report("x->y->pair y x", "pair b a").starts_with("quest: \"unlock\": once unlocked"));
        assert_eq!(report("x->y->pair y x (u->v->u)", "b"), "");
    }

    #[test]
    fn a_date_may_have_a_time_and_a_zone_and_must_be_plausible() {
        let verdict = |text: &str| plausible_date(&text.into()).map_err(|why| why.to_string().replace(text, ""));
        for text in ["2024-07-15", "2025-06-01T12:00", "2025-06-01 12:00:00.123Z", "2025-06-01T12:00:00+02:00"] {
            assert_eq!(verdict(text), Ok(()), "{text}");
        }
        assert!(verdict("2025-02-29").unwrap_err().contains("not a date"));
        assert_eq!(verdict("2024-07-14").unwrap_err(), "\"\" is before 2024-07-15");
        assert_eq!(verdict("2999-01-01").unwrap_err(), "\"\" is in the future");
        assert_eq!(verdict(&Day::today().next().to_string()), Ok(()));
    }
}
