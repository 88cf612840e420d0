//! Steps in our own records, for what Tatham's cannot say: branches, a journal's entries, undo groups and authors.
//!
//! `FORK` gives the number of the next step and of its parent. Each `STEP` then follows the one before it, and is
//! three letters and the notation: `M`, `S` or `R` for its kind, `h`, `c` or `s` for its author, `+` if it is undone
//! with the step before and `.` if not.

use base::error::{Fallible, error};
use engine::{Author, History, MOST_STEPS, Step, StepKind, Tree};

use super::record::{Record, put};

const KINDS: [(StepKind, char); 3] = [(StepKind::Move, 'M'), (StepKind::Solve, 'S'), (StepKind::Restart, 'R')];
const AUTHORS: [(Author, char); 3] = [(Author::Human, 'h'), (Author::Companion, 'c'), (Author::Script, 's')];

fn meaning<T: Copy>(letters: [(T, char); 3], letter: char) -> Option<T> {
    letters.iter().find(|(_, known)| *known == letter).map(|&(meaning, _)| meaning)
}

/// The steps of those numbers, which must rise.
pub fn write(text: &mut String, tree: &Tree, numbers: impl Iterator<Item = usize>) {
    let mut last = None;
    for number in numbers {
        let (parent, Step { kind, notation, joined, by }) = (tree.parent(number), tree.step(number));
        if last.replace(number) != Some(parent) || parent + 1 != number {
            put(text, "FORK", &format!("{number} {parent}"));
        }
        let (kind, by, joined) = (KINDS[kind as usize].1, AUTHORS[by as usize].1, if joined { '+' } else { '.' });
        put(text, "STEP", &format!("{kind}{by}{joined}{notation}"));
    }
}

pub struct Placed<'a> {
    pub number: usize,
    parent: usize,
    step: Step<'a>,
    line: usize,
}

impl Placed<'_> {
    pub fn add_to(&self, tree: &mut Tree) -> Fallible<()> {
        let next = tree.newest() + 1;
        if self.number != next {
            return Err(error!("step {} stands where step {next} should", self.number).at_line(self.line));
        }
        tree.add(self.parent, self.step);
        Ok(())
    }
}

/// Where the next `STEP` goes: its number and its parent's.
#[derive(Default)]
pub struct Placing(Option<(usize, usize)>);

impl Placing {
    pub fn fork(&mut self, record: Record) -> Fallible<()> {
        let numbers = record.value.split_once(' ').and_then(|(own, parent)| own.parse().ok().zip(parent.parse().ok()));
        let sound = numbers.filter(|&(number, parent)| parent < number);
        self.0 = Some(sound.ok_or_else(|| record.fault("not the numbers of a step and of an earlier one"))?);
        Ok(())
    }

    pub fn step<'a>(&mut self, record: Record<'a>) -> Fallible<Placed<'a>> {
        let (number, parent) = self.0.ok_or_else(|| record.fault("but no FORK stands before it"))?;
        if number > MOST_STEPS {
            return Err(record.fault(&format!("which is past the limit of {MOST_STEPS} steps")));
        }
        let mut letters = record.value.chars();
        let mut step = || {
            let (kind, by) = (meaning(KINDS, letters.next()?)?, meaning(AUTHORS, letters.next()?)?);
            let joined = letters.next().filter(|&sign| "+.".contains(sign))? == '+';
            Some(Step { kind, by, joined, notation: letters.as_str() })
        };
        let step = step().ok_or_else(|| record.fault("not a step"))?;
        self.0 = Some((number + 1, number));
        Ok(Placed { number, parent, step, line: record.line })
    }
}

/// The lengths of the line's runs, each with its first step.
fn runs<'a>(history: &'a History, goes_on: fn(&Step, &Step) -> bool) -> impl Iterator<Item = (usize, Step<'a>)> {
    let mut steps = history.steps().peekable();
    std::iter::from_fn(move || {
        let first = steps.next()?;
        Some((1 + std::iter::from_fn(|| steps.next_if(|next| goes_on(&first, next))).count(), first))
    })
}

/// The runs of the line's steps that are undone together, counted from 1: `3-7,10-11`.
pub fn groups(history: &History) -> Option<String> {
    let mut first = 1;
    let groups = runs(history, |_, next| next.joined).filter_map(|(length, _)| {
        first += length;
        (length > 1).then(|| format!(",{}-{}", first - length, first - 1))
    });
    groups.collect::<String>().get(1..).map(str::to_owned)
}

/// `line` has the numbers of the line's steps.
pub fn read_groups(record: Record, tree: &mut Tree, line: &[u32]) -> Fallible<()> {
    let mut done = 0;
    let join = |run: &str| {
        let (first, last) = run.split_once('-')?;
        let (first, last): (usize, usize) = (first.parse().ok().filter(|&first| first > done)?, last.parse().ok()?);
        line.get(first..last)?.iter().for_each(|&number| tree.join(number as usize));
        done = last;
        Some(())
    };
    record.value.split(',').try_for_each(join).ok_or_else(|| record.fault("not a list of runs of moves"))
}

/// Who made how many of the line's steps in turn, unless the person made all: `3h2c`.
pub fn authors(history: &History) -> Option<String> {
    let runs = runs(history, |first, next| first.by == next.by);
    let runs = runs.map(|(length, step)| format!("{length}{}", AUTHORS[step.by as usize].1));
    history.steps().any(|step| step.by != Author::Human).then(|| runs.collect())
}

pub fn read_authors(record: Record, tree: &mut Tree, mut line: &[u32]) -> Fallible<()> {
    let credit = |run: &str| {
        let mut letters = run.chars();
        let by = meaning(AUTHORS, letters.next_back()?)?;
        // Tatham's programs drop our records, but a save that was cut short by hand may keep them.
        let made = line.split_off(..line.len().min(letters.as_str().parse().ok()?))?;
        made.iter().for_each(|&number| tree.credit(number as usize, by));
        Some(())
    };
    let credited = record.value.split_inclusive(char::is_alphabetic).try_for_each(credit);
    credited.ok_or_else(|| record.fault("not a list of counts and authors"))
}
