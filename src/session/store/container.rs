//! Simon Tatham's save format: records of the form `KEY     :LENGTH:VALUE`.
//!
//! Our own facts go under keys that his programs pass over, before the history, where they stop reading.

use std::fmt::Write;
use std::time::Duration;

use base::error::{Error, Fallible, error};
use base::words::quoted;
use engine::{MOST_STEPS, Step, StepKind, Transcript};

const SIGNATURE: &str = "Simon Tatham's Portable Puzzle Collection";
/// The version of our own keys.
const VERSION: u32 = 1;
const LONGEST_GAME: Duration = Duration::from_secs(100 * 365 * 24 * 3600);

pub fn recognises(text: &str) -> bool {
    text.trim_start().starts_with("SAVEFILE")
}

/// Whether a later Parlour wrote it. Such a file is not damaged, and must be left alone.
pub fn is_newer(text: &str) -> bool {
    let mut records = Records { rest: text, line: 1 };
    let mut header = std::iter::from_fn(|| records.next().ok()).take_while(|record| record.key != "NSTATES");
    header.any(|record| record.key == "PARLOUR" && record.value.parse().is_ok_and(|version: u32| version > VERSION))
}

pub fn write(game: &Transcript) -> String {
    let mut text = String::new();
    let mut record = |key: &str, value: &str| {
        let _ = writeln!(text, "{key:8}:{}:{value}", value.len());
    };
    record("SAVEFILE", SIGNATURE);
    record("VERSION", "1");
    record("GAME", &game.game);
    record("PARLOUR", &VERSION.to_string());
    record("PARAMS", &game.params);
    record("CPARAMS", &game.params);
    match &game.seed {
        Some(seed) if seed.bytes().all(|byte| (b' '..=b'~').contains(&byte)) => record("SEED", seed),
        Some(seed) => record("HEXSEED", &seed.bytes().map(|byte| format!("{byte:02x}")).collect::<String>()),
        None => {}
    }
    record("DESC", &game.description);
    game.unplayed.iter().for_each(|description| record("PRIVDESC", description));
    let stats = &game.stats;
    for (key, holds) in [("ASSISTED", stats.assisted), ("DEALT", stats.dealt), ("COUNTED", stats.counted)] {
        if holds {
            record(key, "1");
        }
    }
    let seconds = Some(format!("{:.3}", stats.elapsed.as_secs_f64())).filter(|_| !stats.elapsed.is_zero());
    let extras = [
        ("UI", game.saved_view.clone()),
        (if game.timed { "TIME" } else { "ELAPSED" }, seconds),
        ("CHECKPT", stats.checkpoint.map(|position| position.to_string())),
        ("DIALECT", stats.dialect.clone()),
        ("GROUPS", Some(groups(&game.steps)).filter(|groups| !groups.is_empty())),
    ];
    for (key, value) in extras {
        value.inspect(|value| record(key, value));
    }
    record("NSTATES", &(game.steps.len() + 1).to_string());
    record("STATEPOS", &(game.position + 1).to_string());
    for step in &game.steps {
        match step.kind {
            StepKind::Move => record("MOVE", &step.notation),
            StepKind::Solve => record("SOLVE", &step.notation),
            StepKind::Restart => record("RESTART", &game.description),
        }
    }
    text
}

/// The runs of steps that are undone together, counted from 1: `3-7,10-11`.
fn groups(steps: &[Step]) -> String {
    let mut first = 1;
    let runs = steps.chunk_by(|_, next| next.joined).filter_map(|run| {
        first += run.len();
        (run.len() > 1).then(|| format!("{}-{}", first - run.len(), first - 1))
    });
    runs.collect::<Vec<_>>().join(",")
}

fn join_groups(steps: &mut [Step], groups: &str) -> Option<()> {
    let mut done = 0;
    for run in groups.split(',') {
        let (first, last) = run.split_once('-')?;
        let (first, last): (usize, usize) = (first.parse().ok().filter(|&first| first > done)?, last.parse().ok()?);
        steps.get_mut(first..last)?.iter_mut().for_each(|step| step.joined = true);
        done = last;
    }
    Some(())
}

struct Record<'a> {
    key: &'a str,
    value: &'a str,
    line: u32,
}

impl Record<'_> {
    fn fault(&self, what: &str) -> Error {
        error!("{} is {}, {what}", self.key, quoted(self.value)).at_line(self.line as usize)
    }

    fn number(&self, least: usize, most: usize) -> Fallible<usize> {
        let number = self.value.parse().ok().filter(|number| (least..=most).contains(number));
        number.ok_or_else(|| self.fault(&format!("not a number from {least} to {most}")))
    }

    fn seconds(&self) -> Fallible<Duration> {
        let time = self.value.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        time.filter(|&time| time < LONGEST_GAME).ok_or_else(|| self.fault("not a time in seconds"))
    }
}

struct Records<'a> {
    rest: &'a str,
    line: u32,
}

impl<'a> Records<'a> {
    fn next(&mut self) -> Fallible<Record<'a>> {
        let start = self.rest.trim_start();
        self.line += self.rest[..self.rest.len() - start.len()].matches('\n').count() as u32;
        let line = self.line;
        if start.is_empty() {
            return Err(error!("the file ends before the game does").at_line(line as usize));
        }
        let text = start.lines().next().unwrap_or_default();
        let mut fields = text.splitn(3, ':');
        let (key, length) = (fields.next().unwrap_or_default().trim(), fields.next().map(str::trim));
        let Some((length, rest)) = length.and_then(|length| length.parse::<usize>().ok()).zip(fields.next()) else {
            return Err(error!("{} is not a record of the form KEY:LENGTH:VALUE", quoted(text)).at_line(line as usize));
        };
        let Some((value, _)) = rest.split_at_checked(length).filter(|(_, after)| after.trim().is_empty()) else {
            return Err(error!("line {line}: the value of {} is {} bytes long, not {length}", quoted(key), rest.len()));
        };
        self.rest = &start[text.len()..];
        Ok(Record { key, value, line })
    }
}

fn from_hexadecimal(digits: &str) -> Option<String> {
    let byte = |at: usize| u8::from_str_radix(digits.get(at..at + 2)?, 16).ok();
    String::from_utf8((0..digits.len()).step_by(2).map(byte).collect::<Option<_>>()?).ok()
}

pub fn read(text: &str) -> Fallible<Transcript> {
    let mut records = Records { rest: text, line: 1 };
    let first = records.next()?;
    if (first.key, first.value) != ("SAVEFILE", SIGNATURE) {
        return Err(error!("a save begins with its SAVEFILE record").at_line(first.line as usize));
    }
    let mut game = Transcript::default();
    let (mut states, mut position, mut groups, mut checkpoint, mut description) = (None, None, None, None, None);
    while states != Some(game.steps.len() + 1) || position.is_none() {
        let record = records.next()?;
        let value = || record.value.to_owned();
        let mut step = |kind: StepKind, notation: &str| {
            if states.is_none() || position.is_none() {
                return Err(error!("a move stands before NSTATES and STATEPOS").at_line(record.line as usize));
            }
            game.steps.push(Step::new(kind, notation));
            game.lines.push(record.line);
            Ok(())
        };
        match record.key {
            "MOVE" => step(StepKind::Move, record.value)?,
            "SOLVE" => step(StepKind::Solve, record.value)?,
            "RESTART" => step(StepKind::Restart, "")?,
            "VERSION" if record.value != "1" => return Err(record.fault("and only version 1 is known")),
            "PARLOUR" if record.number(1, u32::MAX as usize)? > VERSION as usize => {
                return Err(record.fault("so it needs a newer Parlour"));
            }
            "GAME" => game.game = value(),
            "CPARAMS" => game.params = value(),
            "SEED" => game.seed = Some(value()),
            "HEXSEED" => game.seed = from_hexadecimal(record.value),
            "DESC" => description = Some(value()),
            "PRIVDESC" => game.unplayed = Some(value()),
            "UI" => game.saved_view = Some(value()),
            "ASSISTED" => game.stats.assisted = true,
            "DEALT" => game.stats.dealt = true,
            "COUNTED" => game.stats.counted = true,
            "ELAPSED" | "TIME" => game.stats.elapsed = record.seconds()?,
            "DIALECT" => game.stats.dialect = Some(value()),
            "NSTATES" if states.is_none() => states = Some(record.number(1, MOST_STEPS + 1)?),
            "STATEPOS" => position = Some(record),
            "CHECKPT" => checkpoint = Some(record),
            "GROUPS" => groups = Some(record),
            _ => {}
        }
    }
    let missing =
        [("GAME", game.game.is_empty()), ("CPARAMS", game.params.is_empty()), ("DESC", description.is_none())];
    if let Some((key, _)) = missing.iter().find(|(_, missing)| *missing) {
        return Err(error!("the save has no {key} record").at_line(records.line as usize));
    }
    game.description = description.unwrap_or_default();
    game.position = position.map_or(Ok(1), |record| record.number(1, game.steps.len() + 1))? - 1;
    game.stats.checkpoint = checkpoint.map(|record| record.number(0, game.steps.len())).transpose()?;
    game.stats.assisted |= game.steps.iter().any(|step| step.kind == StepKind::Solve);
    if let Some(record) = groups {
        join_groups(&mut game.steps, record.value).ok_or_else(|| record.fault("not a list of runs of moves"))?;
    }
    Ok(game)
}

#[cfg(test)]
mod tests {
    use engine::PlayStats;

    use super::*;

    fn sample() -> Transcript {
        let mut steps: Vec<Step> = ["a", "b: é", "c", "d"].map(|text| Step::new(StepKind::Move, text)).into();
        steps.extend([Step::new(StepKind::Restart, ""), Step::new(StepKind::Solve, "S")]);
        (steps[2].joined, steps[3].joined) = (true, true);
        let elapsed = Duration::from_millis(61_250);
        let dialect = Some("old".into());
        let stats = PlayStats { assisted: true, dealt: true, counted: true, elapsed, checkpoint: Some(1), dialect };
        let (game, params, description) = ("Toy".into(), "3de".into(), "abc".into());
        let (seed, unplayed, saved_view) = (Some("é\n".into()), Some("bc".into()), Some("D1".into()));
        Transcript {
            game,
            params,
            seed,
            description,
            unplayed,
            saved_view,
            steps,
            position: 4,
            stats,
            ..Default::default()
        }
    }

    #[test]
    fn everything_survives_a_round_trip_and_an_editor() {
        let text = write(&sample());
        assert!(text.contains("GROUPS  :3:2-4\nNSTATES :1:7\nSTATEPOS:1:5\n"));
        for text in [text.clone(), text.replace('\n', " \r\n\r\n"), text.trim_end().to_owned()] {
            assert_eq!(Transcript { lines: vec![], ..read(&text).unwrap() }, sample());
        }
    }

    #[test]
    fn every_cut_is_refused_with_its_line() {
        let text = write(&sample());
        for end in (0..text.len() - 1).filter(|&end| text.is_char_boundary(end)) {
            assert!(read(&text[..end]).unwrap_err().to_string().starts_with("line "), "{end}");
        }
    }

    #[test]
    fn a_newer_version_is_told_from_damage() {
        let newer = write(&sample()).replace("PARLOUR :1:1", "PARLOUR :1:2");
        assert!(is_newer(&newer) && read(&newer).unwrap_err().to_string().contains("newer Parlour"));
        assert!(!is_newer(&write(&sample())[..90]));
    }
}
