//! Judging a circuit. It runs on copies of the signals, so the player's switches stay as they were.

use kit::prelude::*;

use super::chip;
use super::goal::{Case, Given, Goal, LONGEST_RUN, Row, Setting, Test, every_setting, some_settings};
use super::kind::{Kind, Side};
use super::level::Level;
use super::name::Thing;
use super::netlist::Netlist;
use super::part::{Design, Part, Wire};
use super::proof::{Finding, compare};
use super::settling::Bits;
use super::signals::{MOST_WORK, Signals, sign_shown};
use super::word::Word;

/// Besides its examples, a circuit is tried on every setting of so many bits. With more, as many settings as
/// that find the plainer mistakes, and a proof finds the rest.
const BITS_TRIED: usize = 11;
/// Besides its sequence, before a circuit is trusted as a part.
const STEPS_TRIED: usize = 300;

pub struct Fault {
    /// To follow a colon.
    pub words: String,
    pub culprit: Option<Thing>,
    pub case: Option<Case>,
}

#[derive(Default)]
pub struct Verdict {
    /// The first, if there is any.
    pub fault: Option<Fault>,
    /// Whether each row holds, as far as the check went.
    pub rows: Vec<bool>,
    /// What the indicators showed for each row: the first time that it failed, if it did.
    pub got: Vec<Vec<Bits>>,
    /// A setting that failed and is not among the examples, as a row to follow them.
    pub extra: Option<Row>,
    /// The part that it becomes, or why later levels cannot be built on it although it has passed.
    pub gain: Option<Fallible<Word>>,
}

impl Fault {
    /// A terminal is named as well, since two gates may be alike in words.
    pub fn in_full(&self) -> String {
        match self.culprit {
            Some(Thing::Terminal(terminal)) => format!("{} ({terminal})", self.words),
            _ => self.words.clone(),
        }
    }
}

impl Verdict {
    fn refusing(words: String, culprit: Option<Thing>) -> Self {
        Self { fault: Some(Fault { words, culprit, case: None }), ..Self::default() }
    }

    pub fn passed(&self) -> bool {
        self.fault.is_none()
    }

    fn note(&mut self, row: usize, got: Vec<Bits>, fault: Option<Fault>) {
        self.rows.resize(self.rows.len().max(row + 1), true);
        self.got.resize(self.rows.len(), Vec::new());
        if self.rows[row] {
            (self.rows[row], self.got[row]) = (fault.is_none(), got);
        }
        self.fault = self.fault.take().or(fault);
    }
}

pub fn check(level: &Level, netlist: &Netlist, signals: &Signals) -> Verdict {
    let goal = &level.goal;
    if let Some(verdict) = unfit(goal, netlist) {
        return verdict;
    }
    let verdict = run(level, netlist, signals);
    let unused = goal.required.iter().find(|&&word| verdict.passed() && !has_a_say(word, level, netlist, signals));
    let Some(&word) = unused else {
        return Verdict { gain: verdict.passed().then(|| gain(level, netlist)).flatten(), ..verdict };
    };
    Verdict::refusing(format!("the result is right, but it must depend on the {}", chip::noun(word)), None)
}

fn gain(level: &Level, netlist: &Netlist) -> Option<Fallible<Word>> {
    let word = level.word?;
    match level.as_part(netlist) {
        Err(why) => level.part().is_ok().then_some(Err(why)),
        Ok(_) if strays(level, netlist) => Some(Err(error!("it goes wrong on other steps"))),
        Ok(_) => Some(Ok(word)),
    }
}

/// Only where all is timed by a clock and nothing is left open is there one right answer to every step.
fn strays(level: &Level, netlist: &Netlist) -> bool {
    let goal = &level.goal;
    let kinds = Vec::from_iter(goal.controls.iter().map(|&index| netlist.parts()[index].kind()));
    let is_exact = goal.test == Test::Sequence
        && kinds.contains(&Kind::Generator)
        && !kinds.contains(&Kind::Switch)
        && goal.rows.iter().all(|row| !row.wanted.contains(&None));
    let Some(reference) = is_exact.then(|| level.reference().ok()).flatten() else { return false };
    let given =
        Vec::from_iter(kinds.iter().map(|&kind| if kind == Kind::Generator { Given::Pulse } else { Given::Either }));
    let [mut own, mut model] = [netlist, reference].map(|netlist| Trial::new(goal, netlist, &Signals::default()));
    some_settings(&goal.widths).take(STEPS_TRIED).any(|mut setting| {
        setting.iter_mut().zip(&given).for_each(|(value, &given)| *value *= u8::from(given != Given::Pulse));
        own.play(&setting, &given, false) != model.play(&setting, &given, false) || own.is_spent() || model.is_spent()
    })
}

/// A circuit that works only by luck: through an open input, or at one moment of a clock.
fn unfit(goal: &Goal, netlist: &Netlist) -> Option<Verdict> {
    let matters = netlist.upstream(&goal.indicators);
    netlist.parts().iter().enumerate().filter(|&(index, _)| matters[index]).find_map(|(index, part)| {
        if part.kind() == Kind::Generator && !goal.controls.contains(&index) && goal.test != Test::Program {
            let words = format!("the result depends on {}, which keeps changing", part.in_words());
            return Some(Verdict::refusing(words, Some(Thing::Part(part.id))));
        } else if let Some(why) = part.program.as_ref().and_then(|program| program.complaint()) {
            return Some(Verdict::refusing(why, Some(Thing::Part(part.id))));
        }
        let open = part.terminal(Side::In, part.inputs().iter().position(Option::is_none)?);
        let words = format!("{} has no wire, and every input needs one", netlist.in_words(open));
        Some(Verdict::refusing(words, Some(Thing::Terminal(open))))
    })
}

/// Whether the result changes when every part of that kind is stuck at 0, or at 1.
fn has_a_say(word: Word, level: &Level, netlist: &Netlist, signals: &Signals) -> bool {
    let is_judged = level.goal.indicators.iter().any(|&index| netlist.parts()[index].id.word == word);
    let fails_with = |value: u8| {
        let (mut stuck, mut signals) = (netlist.clone(), signals.clone());
        let mut add = |kind: Kind, feeder: Option<u16>| {
            let mut part = Part { value, ..Part::new(Design::of(kind), Point::default()) };
            part.wires[0] = feeder.map(|source| Wire { source, pin: 0, fixed: false });
            stuck.add(part) as u16
        };
        let (bit, byte) = (add(if value == 0 { Kind::Zero } else { Kind::One }, None), add(Kind::Constant, None));
        let sources = [bit, add(Kind::Halves, Some(byte)), byte];
        for (index, part) in netlist.parts().iter().enumerate() {
            for (pin, output) in part.wired().map(|(pin, wire)| (pin, netlist.source_of(wire))) {
                let wire = Wire { source: sources[usize::from(output.width / 4)], pin: 0, fixed: false };
                (output.part.word == word).then(|| stuck.set_wire(index, pin, Some(wire)));
            }
        }
        signals.rewired(netlist, &stuck);
        !run(level, &stuck, &signals).passed()
    };
    is_judged || fails_with(0) || fails_with(u8::MAX)
}

fn complaint(part: &Part, shown: Bits, wanted: u8) -> String {
    let name = part.in_words();
    let state = |bits: Bits| match (part.kind(), &*sign_shown(part.kind(), bits)) {
        (Kind::Light, "1") => "on".to_owned(),
        (Kind::Light, _) => "off".to_owned(),
        (_, "_") => "blank".to_owned(),
        (_, "?") => "no digit".to_owned(),
        (_, number) => number.to_owned(),
    };
    let verb =
        if part.kind() == Kind::Light || (part.kind() == Kind::Display && shown.high == 0) { "is" } else { "shows" };
    match shown.unsteady {
        0 => format!("{name} {verb} {} but should be {}", state(shown), state(Bits::steady(wanted))),
        _ => format!("{name} never settles, because a loop oscillates"),
    }
}

/// Tries rows on one circuit.
struct Trial<'a> {
    goal: &'a Goal,
    netlist: &'a Netlist,
    /// As at power-on.
    start: Signals,
    signals: Signals,
    work: usize,
}

impl<'a> Trial<'a> {
    fn new(goal: &'a Goal, netlist: &'a Netlist, signals: &Signals) -> Self {
        let start = signals.restarted(netlist, &goal.controls);
        Self { goal, netlist, signals: start.clone(), start, work: 0 }
    }

    /// Returns what the indicators then show.
    fn play(&mut self, setting: &Setting, given: &[Given], from_start: bool) -> Vec<Bits> {
        if from_start {
            self.signals.clone_from(&self.start);
        }
        (self.signals.events.has_raced, self.signals.events.work) = (false, 0);
        self.goal.play(setting, given, &mut self.signals, self.netlist);
        if self.goal.test == Test::Program && self.signals.cycle(self.netlist, LONGEST_RUN, true).is_err() {
            self.work = MOST_WORK;
        }
        self.work += self.signals.events.work;
        self.goal.results(&self.signals, self.netlist)
    }

    /// "in row 2, with A=0, B=1, ".
    fn lead_in(&self, row: &Row, case: Case) -> String {
        let Self { goal, netlist, .. } = *self;
        let settings = goal.controls.iter().zip(&row.given).zip(case.setting).map(|((&index, &given), value)| {
            let name = netlist.parts()[index].heading();
            if given == Given::Pulse { format!("a pulse on {name}") } else { format!("{name}={value}") }
        });
        let noun = if goal.test == Test::Sequence { "at step" } else { "in row" };
        let words = format!("{noun} {}, with {}, ", case.row + 1, joined(settings, ", "));
        if goal.controls.is_empty() { String::new() } else { words }
    }

    /// The first indicator that is not as wanted.
    fn mismatch(&self, row: &Row, case: Option<Case>, got: &[Bits]) -> Option<Fault> {
        self.goal.indicators.iter().zip(&row.wanted).zip(got).find_map(|((&index, &wanted), &shown)| {
            let (part, wanted) = (&self.netlist.parts()[index], wanted.filter(|&it| shown != Bits::steady(it))?);
            let lead = case.map(|case| self.lead_in(row, case)).unwrap_or_default();
            Some(Fault { words: lead + &complaint(part, shown, wanted), culprit: Some(Thing::Part(part.id)), case })
        })
    }

    fn fault(&self, row: &Row, case: Case, got: &[Bits]) -> Option<Fault> {
        let events = self.signals.events;
        let other = |why: &str| Fault { words: self.lead_in(row, case) + why, culprit: None, case: Some(case) };
        if self.goal.test == Test::Program && events.has_stored {
            return Some(other(&format!("the program is still running after {LONGEST_RUN} cycles")));
        }
        let has_raced = events.has_raced && row.wanted.iter().any(Option::is_some);
        let race = || has_raced.then(|| other("a latch is let go on both sides at once, and could fall either way"));
        self.mismatch(row, Some(case), got).or_else(race)
    }

    fn is_spent(&self) -> bool {
        self.work >= MOST_WORK
    }

    /// A table must hold whatever the switches were before.
    fn try_in_turn(&mut self, verdict: &mut Verdict) {
        for &case in self.goal.cases.iter().rev().chain(&self.goal.cases) {
            let (row, got) = (&self.goal.rows[case.row], self.play(&case.setting, &[], false));
            if let Some(fault) = self.mismatch(row, Some(case), &got) {
                let fault = Fault { words: fault.words + ": it remembers an earlier row", ..fault };
                return verdict.note(case.row, got, Some(fault));
            } else if self.is_spent() {
                return;
            }
        }
    }

    /// Against the level's solution.
    fn try_others(&mut self, reference: &Netlist, verdict: &mut Verdict) {
        let (goal, mut model) = (self.goal, Trial::new(self.goal, reference, &Signals::default()));
        let is_small = goal.widths.iter().map(|&width| usize::from(width)).sum::<usize>() <= BITS_TRIED;
        let settings: Vec<Setting> = match is_small {
            true => every_setting(&goal.widths).collect(),
            false => some_settings(&goal.widths).take(1 << BITS_TRIED).collect(),
        };
        let is_over = |setting| self.differs(&mut model, setting, verdict) || self.is_spent();
        if settings.into_iter().any(is_over) || is_small {
            return;
        }
        let words = match compare(goal, [(self.netlist, &self.start), (reference, &model.start)]) {
            Finding::Alike => return,
            Finding::Unlike(setting) if self.differs(&mut model, setting, verdict) => return,
            Finding::Unlike(_) => "the result must follow from the inputs alone, and not from a loop or a memory",
            Finding::TooIntricate => "the circuit is too intricate to be checked on every setting",
        };
        *verdict = Verdict::refusing(words.to_owned(), None);
    }

    /// Notes a difference as a row that follows the examples.
    fn differs(&mut self, model: &mut Trial, setting: Setting, verdict: &mut Verdict) -> bool {
        let (goal, wanted, got) = (self.goal, model.play(&setting, &[], false), self.play(&setting, &[], false));
        self.work += std::mem::take(&mut model.work);
        if got == wanted {
            return false;
        }
        let given = setting[..goal.controls.len()].iter().map(|&value| Given::Is(value)).collect();
        let row = Row { given, wanted: wanted.iter().map(|bits| Some(bits.high as u8)).collect() };
        // Where the solution itself oscillates, there may be none.
        let Some(fault) = self.mismatch(&row, Some(Case { row: goal.rows.len(), setting }), &got) else { return false };
        verdict.extra = Some(row);
        verdict.note(goal.rows.len(), got, Some(fault));
        true
    }
}

fn run(level: &Level, netlist: &Netlist, signals: &Signals) -> Verdict {
    let goal = &level.goal;
    let (mut trial, mut verdict) = (Trial::new(goal, netlist, signals), Verdict::default());
    if goal.rows.is_empty() {
        let all_lit = Row { given: Vec::new(), wanted: vec![Some(1); goal.indicators.len()] };
        return Verdict { fault: trial.mismatch(&all_lit, None, &goal.results(signals, netlist)), ..verdict };
    }
    for &case in &goal.cases {
        let row = &goal.rows[case.row];
        let got = trial.play(&case.setting, &row.given, goal.test != Test::Sequence);
        if goal.test == Test::Sequence && !verdict.passed() {
            // The later steps would only repeat the mistake, so they are not judged.
            verdict.got.push(got);
        } else {
            let fault = trial.fault(row, case, &got);
            verdict.note(case.row, got, fault);
        }
        if trial.is_spent() {
            break;
        }
    }
    match goal.test {
        _ if !verdict.passed() => {}
        Test::Table if netlist.plan().has_memory() => trial.try_in_turn(&mut verdict),
        Test::Examples => match level.reference() {
            Ok(reference) => trial.try_others(reference, &mut verdict),
            Err(why) => return Verdict::refusing(format!("the level cannot be judged: {why}"), None),
        },
        _ => {}
    }
    if trial.is_spent() { Verdict::refusing("the circuit is too busy to be checked".to_owned(), None) } else { verdict }
}
