//! Judging a circuit. It runs on copies of the signals, so the player's switches stay as they were.

use paint::Point;

use super::goal::{Case, Goal, Test, sign_shown};
use super::kind::{Kind, Side};
use super::netlist::Netlist;
use super::part::{Part, Thing, Wire};
use super::signals::{Bits, Signals};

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
}

impl Verdict {
    fn refusing(words: String, culprit: Option<Thing>) -> Self {
        Self { fault: Some(Fault { words, culprit, case: None }), rows: Vec::new() }
    }

    pub fn passed(&self) -> bool {
        self.fault.is_none()
    }
}

pub fn check(goal: &Goal, netlist: &Netlist, signals: &Signals) -> Verdict {
    if let Some(verdict) = unfit(goal, netlist) {
        return verdict;
    }
    let verdict = run(goal, netlist, signals);
    let unused = goal.required.iter().find(|&&kind| verdict.passed() && !has_a_say(kind, goal, netlist, signals));
    let Some(kind) = unused else { return verdict };
    Verdict::refusing(format!("the result is right, but it must depend on the {}", kind.facts().noun), None)
}

/// A circuit that works only by luck: through an open input, or at one moment of a clock.
fn unfit(goal: &Goal, netlist: &Netlist) -> Option<Verdict> {
    let matters = netlist.upstream(&goal.indicators);
    netlist.parts().iter().enumerate().filter(|&(index, _)| matters[index]).find_map(|(index, part)| {
        if part.kind() == Kind::Generator && !goal.controls.contains(&index) {
            let words = format!("the result depends on {}, which keeps changing", part.in_words());
            return Some(Verdict::refusing(words, Some(Thing::Part(part.id))));
        }
        let open = part.id.terminal(Side::In, part.inputs().iter().position(Option::is_none)?);
        Some(Verdict::refusing(format!("{} has no wire", netlist.in_words(open)), Some(Thing::Terminal(open))))
    })
}

/// Whether the result changes when every part of that kind is stuck at 0, or at 1.
fn has_a_say(kind: Kind, goal: &Goal, netlist: &Netlist, signals: &Signals) -> bool {
    let is_judged = goal.indicators.iter().any(|&index| netlist.parts()[index].kind() == kind);
    let fails_with = |constant: Kind| {
        let (mut stuck, mut signals) = (netlist.clone(), signals.clone());
        let source = stuck.add(constant, Point::default()) as u16;
        for (index, part) in netlist.parts().iter().enumerate() {
            for (pin, _) in part.wired().filter(|&(_, wire)| netlist.source_of(wire).part.kind == kind) {
                stuck.set_wire(index, pin, Some(Wire { source, pin: 0, fixed: false }));
            }
        }
        signals.rewired(&stuck);
        !run(goal, &stuck, &signals).passed()
    };
    is_judged || fails_with(Kind::Zero) || fails_with(Kind::One)
}

fn complaint(part: &Part, shown: Bits, wanted: u8) -> String {
    let (name, sign) = (part.in_words(), |bits| sign_shown(part.kind(), bits));
    let state = |bits: Bits| match (part.kind(), sign(bits)) {
        (Kind::Light, '1') => "on".to_owned(),
        (Kind::Light, _) => "off".to_owned(),
        (_, '_') => "blank".to_owned(),
        (_, '?') => "no digit".to_owned(),
        (_, digit) => digit.to_string(),
    };
    let verb = if part.kind() == Kind::Light || shown.high == 0 { "is" } else { "shows" };
    match shown.unsteady {
        0 => format!("{name} {verb} {} but should be {}", state(shown), state(Bits { high: wanted, unsteady: 0 })),
        _ => format!("{name} never settles, because a loop oscillates"),
    }
}

/// "in row 2, with A=0, B=1, ".
fn lead_in(goal: &Goal, netlist: &Netlist, case: Case) -> String {
    let noun = if goal.test == Test::Table { "in row" } else { "at step" };
    let words = || format!("{noun} {}, with {}, ", case.row + 1, goal.setting_in_words(case, netlist));
    if goal.controls.is_empty() { String::new() } else { words() }
}

fn race(goal: &Goal, netlist: &Netlist, signals: &Signals, case: Case) -> Option<Fault> {
    (signals.has_raced && goal.rows[case.row].wanted.iter().any(Option::is_some)).then(|| {
        let words = lead_in(goal, netlist, case) + "a latch is let go on both sides at once, and could fall either way";
        Fault { words, culprit: None, case: Some(case) }
    })
}

/// The first indicator that is not as wanted.
fn mismatch(goal: &Goal, netlist: &Netlist, signals: &Signals, case: Option<Case>) -> Option<Fault> {
    goal.indicators.iter().enumerate().find_map(|(column, &index)| {
        let wanted = case.map_or(Some(1), |case| goal.rows[case.row].wanted[column])?;
        let (part, shown) = (&netlist.parts()[index], signals.inputs_of(&netlist.parts()[index]));
        (shown != Bits { high: wanted, unsteady: 0 }).then(|| {
            let lead = case.map(|case| lead_in(goal, netlist, case)).unwrap_or_default();
            Fault { words: lead + &complaint(part, shown, wanted), culprit: Some(Thing::Part(part.id)), case }
        })
    })
}

fn run(goal: &Goal, netlist: &Netlist, signals: &Signals) -> Verdict {
    if goal.rows.is_empty() {
        return Verdict { fault: mismatch(goal, netlist, signals, None), rows: Vec::new() };
    }
    let (start, mut verdict) = (signals.restarted(netlist, &goal.controls), Verdict::default());
    let mut copy = start.clone();
    for &case in &goal.cases {
        if goal.test == Test::Table {
            copy.clone_from(&start);
        }
        copy.has_raced = false;
        goal.play(case, &mut copy, netlist);
        let fault = mismatch(goal, netlist, &copy, Some(case)).or_else(|| race(goal, netlist, &copy, case));
        verdict.rows.resize(case.row + 1, true);
        verdict.rows[case.row] &= fault.is_none();
        verdict.fault = verdict.fault.or(fault);
        // The later steps of a sequence would only repeat the mistake.
        if goal.test == Test::Sequence && !verdict.passed() {
            break;
        }
    }
    if verdict.passed() && goal.test == Test::Table && netlist.plan().has_memory() {
        // A table must hold whatever the switches were before.
        for &case in goal.cases.iter().rev().chain(&goal.cases) {
            goal.play(case, &mut copy, netlist);
            if let Some(fault) = mismatch(goal, netlist, &copy, Some(case)) {
                verdict.rows[case.row] = false;
                verdict.fault = Some(Fault { words: fault.words + ": it remembers an earlier row", ..fault });
                break;
            }
        }
    }
    verdict
}
