//! Boards in bulk, for every game: `--generate`, `dataset` and `grade`.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use base::config::{Layer, Resources};
use base::error::{Fallible, error};
use base::files::{MIB, read_stdin};
use base::words::{print, quoted, warn};
use engine::{AnyGame, BoardSpec, Failure, Job, Scoring, fingerprint};
use session::research::Study;
use session::{ids_for, spec_for};

use super::options::Options;
use super::threads::{Results, map_in_order};
use crate::games;

const LONGEST_INPUT: u64 = 64 * MIB;
/// A kind of board is taken to have no more once so many in a row were repeats: a number, and one for each board so
/// far. Were all boards as likely, the last would be missed in fewer than one run of 20,000.
const PATIENCE: (usize, usize) = (500, 10);
/// Writing each ID by itself would take longer than making the quickest.
const PRINT_EVERY: Duration = Duration::from_millis(1);
/// The bytes of IDs that are kept, to make up the number once no other is left.
const MOST_REPEATED: usize = MIB as usize;
/// `dataset` gives up on a kind of board when so many in a row have no solution.
const MOST_UNSOLVED: usize = 100;

/// The IDs that a command line asks for.
pub struct Ids {
    /// With repeats, and without end.
    all: Results<'static, String>,
    /// How many there are, unless they are generated.
    stock: Option<usize>,
    seen: HashSet<u64>,
    params: String,
    threads: usize,
}

impl Ids {
    pub fn new(
        puzzle: &'static dyn AnyGame,
        asked: Option<&Path>,
        options: &Options,
        resources: &Resources,
    ) -> Fallible<Self> {
        let has_levels = puzzle.about().scoring == Scoring::Levels;
        let opening = BoardSpec::parse(&puzzle.opening(&resources.settings(&puzzle.about().scope())));
        let mut texts = vec![asked.map_or(opening.params().into(), Path::to_string_lossy).into_owned()];
        if asked.is_none() && has_levels {
            texts.extend(puzzle.presets().into_iter().map(|(params, _)| params));
        }
        let spec = |text: &String| match (spec_for(games::all(), puzzle, text)?, options.value("seed")) {
            (BoardSpec::Random { params }, Some(seed)) => Ok(BoardSpec::in_run(&params, seed, 0)),
            (spec, _) => Ok(spec),
        };
        let specs: Vec<BoardSpec> = texts.iter().map(spec).collect::<Fallible<_>>()?;
        let stock = (has_levels || matches!(specs[0], BoardSpec::Exact { .. })).then_some(specs.len());
        let (params, threads) = (specs[0].params().to_owned(), threads(options));
        let make = move |number: usize| match &specs[number % specs.len()] {
            BoardSpec::Seeded { params, seed } => {
                puzzle.generate(&BoardSpec::in_run(params, seed, number as u64), &Job::default())
            }
            spec => puzzle.generate(spec, &Job::default()),
        };
        Ok(Self { all: map_in_order(threads, 0.., make)?, stock, seen: HashSet::new(), params, threads })
    }

    /// Nothing once there are no more.
    fn fresh(&mut self) -> Option<Fallible<String>> {
        let tries = self.stock.unwrap_or(PATIENCE.0 + PATIENCE.1 * self.seen.len());
        self.all.by_ref().take(tries).find(|id| id.as_ref().map_or(true, |id| self.seen.insert(fingerprint(id))))
    }

    /// Those that its boards are generated from.
    pub fn params(&self) -> Option<&str> {
        self.stock.is_none().then_some(&self.params)
    }

    /// Hands over each ID as soon as it is made. There are always `count`, so they repeat once no other is left.
    pub fn each(&mut self, count: usize, mut take: impl FnMut(String) -> Fallible<()>) -> Fallible<()> {
        let (mut taken, mut first) = (0, String::new());
        while taken < count
            && let Some(id) = self.fresh().transpose()?
        {
            if first.len() < MOST_REPEATED {
                first.extend([&id, "\n"]);
            }
            take(id)?;
            taken += 1;
        }
        first.lines().cycle().take(count - taken).try_for_each(|id| take(id.to_owned()))
    }
}

fn threads(options: &Options) -> usize {
    match options.value("threads").and_then(|count| count.trim().parse().ok()) {
        Some(0) => std::thread::available_parallelism().map_or(1, usize::from),
        count => count.unwrap_or(1),
    }
}

pub fn generate(mut ids: Ids, count: usize) -> Fallible<()> {
    let (mut waiting, mut printed_at) = (String::new(), Instant::now());
    let made = ids.each(count, |id| {
        waiting.extend([&id, "\n"]);
        if printed_at.elapsed() < PRINT_EVERY {
            return Ok(());
        }
        printed_at = Instant::now();
        print(&std::mem::take(&mut waiting))
    });
    print(&waiting).and(made)
}

fn dataset(puzzle: &'static dyn AnyGame, mut ids: Ids, count: usize, resources: Resources) -> Fallible<()> {
    let threads = ids.threads;
    let study = move |id: Fallible<String>| {
        let id = id?;
        let sample = Study::new(puzzle, BoardSpec::parse(&id), &resources)?.sample();
        Ok(sample.map_err(|why| format!("{} is left out: {why}", quoted(&id))))
    };
    let mut samples = map_in_order(threads, std::iter::from_fn(|| ids.fresh()), study)?;
    let (mut printed, mut unsolved) = (0, 0);
    while printed < count
        && unsolved < MOST_UNSOLVED
        && let Some(sample) = samples.next()
    {
        match sample? {
            Ok(line) => (printed, unsolved) = print(&line).map(|()| (printed + 1, 0))?,
            Err(why) => {
                warn(why);
                unsolved += 1;
            }
        }
    }
    match unsolved {
        MOST_UNSOLVED => Err(error!("{MOST_UNSOLVED} boards in a row had no solution")),
        1.. if printed == 0 => Err(error!("no board had a solution")),
        _ => Ok(()),
    }
}

fn grade(puzzle: &'static dyn AnyGame, ids: &str, resources: &Resources) -> Fallible<()> {
    let verdict = |id: &str| match spec_for(games::all(), puzzle, id)? {
        spec if matches!(spec, BoardSpec::Exact { .. }) || puzzle.about().scoring == Scoring::Levels => {
            Ok(Study::new(puzzle, spec, resources)?.grade())
        }
        _ => Err(error!("a game ID is its parameters, a colon and a description")),
    };
    ids.split_whitespace().enumerate().try_for_each(|(index, id)| {
        print(&(verdict(id).map_err(|why| why.at(format!("ID {}, {}", index + 1, quoted(id))))? + "\n"))
    })
}

/// The tools that every game has.
#[derive(Clone, Copy)]
pub enum Tool {
    Dataset,
    Grade,
}

impl Tool {
    pub fn named(word: &Path) -> Option<Self> {
        match word.to_str()? {
            "dataset" => Some(Self::Dataset),
            "grade" => Some(Self::Grade),
            _ => None,
        }
    }

    pub fn run(self, puzzle: &'static dyn AnyGame, words: &[PathBuf], options: &Options) -> Result<(), Failure> {
        let (usage, help) = match self {
            Self::Dataset => {
                ("dataset N [PARAMS]", "Prints N different boards with grades and solutions, as JSON lines.")
            }
            Self::Grade => ("grade [ID...]", "Prints the difficulty of each game ID, or of each line of stdin."),
        };
        let usage = format!("parlour {} {usage}", puzzle.about().name);
        if options.has("help") {
            return Ok(print(&format!("Usage: {usage}\n{help}\n"))?);
        } else if let Some(action) = options.actions().first() {
            return Err(Failure::Usage(error!("-{action} does not go with {usage}")));
        }
        let resources = Resources::gather(Layer::default(), &options.layers().map_err(Failure::Usage)?);
        let texts: Vec<_> = words.iter().map(|word| word.to_string_lossy()).collect();
        match (self, texts.first().and_then(|count| count.parse().ok())) {
            (Self::Grade, _) if words.is_empty() => {
                Ok(grade(puzzle, &ids_for(games::all(), puzzle, &read_stdin(LONGEST_INPUT)?)?, &resources)?)
            }
            (Self::Grade, _) => Ok(grade(puzzle, &texts.join("\n"), &resources)?),
            (Self::Dataset, Some(count)) if words.len() <= 2 => {
                let ids = Ids::new(puzzle, words.get(1).map(PathBuf::as_path), options, &resources)?;
                Ok(dataset(puzzle, ids, count, resources)?)
            }
            (Self::Dataset, _) => Err(Failure::Usage(error!("write {usage}, where N is the number of boards"))),
        }
    }
}
