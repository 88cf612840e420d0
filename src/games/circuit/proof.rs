//! Whether two circuits agree on every setting, where there are too many to try.
//!
//! Each bit becomes a decision diagram over the controls' bits. Equal functions then have the same diagram.

use std::collections::HashMap;

use super::flat::{FIRST, Node};
use super::goal::{Goal, Setting};
use super::netlist::Netlist;
use super::part::{MEMORY, OUTPUTS};
use super::plan::{Plan, Task};
use super::settling::Settling;
use super::signals::Signals;

/// Of the forks worked out, which bounds both time and memory.
const MOST_FORKS: usize = 1_500_000;
/// `choose` recurses once for each, so this bounds the stack.
const MOST_QUESTIONS: u32 = 1000;

/// An index among the forks. The first two are the constants 0 and 1.
type Function = u32;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Fork {
    /// Lower ones are asked first.
    question: u32,
    /// What is left when its bit is 0, and when it is 1.
    ways: [Function; 2],
}

pub enum Finding {
    Alike,
    /// They differ there, unless the difference comes from a loop or a memory.
    Unlike(Setting),
    TooIntricate,
}

struct Diagrams {
    forks: Vec<Fork>,
    known: HashMap<Fork, Function>,
    chosen: HashMap<[Function; 3], Function>,
    /// For each of the first questions, the control and the bit of it that it asks about.
    asked: Vec<(usize, u8)>,
    /// How many there are so far. The later ones ask what a loop or a memory holds.
    questions: u32,
}

impl Diagrams {
    fn fork(&mut self, question: u32, ways: [Function; 2]) -> Function {
        if ways[0] == ways[1] {
            return ways[0];
        }
        *self.known.entry(Fork { question, ways }).or_insert_with_key(|&fork| {
            self.forks.push(fork);
            self.forks.len() as Function - 1
        })
    }

    fn after(&self, function: Function, question: u32, answer: usize) -> Function {
        let fork = self.forks[function as usize];
        if fork.question == question { fork.ways[answer] } else { function }
    }

    /// `low` where `by` is 0, and `high` where it is 1.
    fn choose(&mut self, by: Function, [low, high]: [Function; 2]) -> Option<Function> {
        let all = [by, low, high];
        if by < 2 || low == high {
            return Some(if by == 0 { low } else { high });
        } else if let Some(&function) = self.chosen.get(&all) {
            return Some(function);
        }
        let question = all.map(|it| self.forks[it as usize].question).into_iter().min()?;
        let mut way = |answer: usize| {
            let [by, low, high] = all.map(|it| self.after(it, question, answer));
            self.choose(by, [low, high])
        };
        let ways = [way(0)?, way(1)?];
        let function = self.fork(question, ways);
        self.chosen.insert(all, function);
        (self.chosen.len() < MOST_FORKS).then_some(function)
    }

    /// A node's outputs, by trying both values of each of `open`. `bytes` hold its other inputs.
    fn outputs(&mut self, sheet: &mut Sheet, node: &Node, open: &[u32]) -> Option<Vec<Function>> {
        let Some((&bit, rest)) = open.split_first() else {
            let high = Settling::new(&mut sheet.bytes, sheet.plan).evaluate(node).high;
            return Some((0..node.bits_out).map(|bit| Function::from(high >> bit & 1)).collect());
        };
        let mut with = |value: u8| {
            sheet.bytes[bit as usize] = value;
            self.outputs(sheet, node, rest)
        };
        let ways = with(0)?.into_iter().zip(with(1)?);
        ways.map(|(low, high)| self.choose(sheet.bits[bit as usize], [low, high])).collect()
    }

    /// A loop or a memory could hold anything, so each of its bits is a new question. Bits that shared one would
    /// cancel each other.
    fn ask_about_memories(&mut self, goal: &Goal, netlist: &Netlist, sheet: &mut Sheet) -> Option<()> {
        let (plan, mut matters) = (sheet.plan, vec![false; FIRST]);
        for (part, is_upstream) in netlist.parts().iter().zip(netlist.upstream(&goal.indicators)) {
            matters.resize(matters.len() + part.design.bytes, is_upstream);
        }
        let in_loops = plan.tasks.iter().flat_map(|task| match task {
            Task::Loop(stretch) => &plan.order[stretch.start as usize..stretch.end as usize],
            _ => &[],
        });
        let holders = plan.clocked.iter().map(|(index, _)| index).chain(in_loops);
        for bit in holders.flat_map(|&index| plan.flat.nodes[index].outputs()).filter(|&bit| matters[bit]) {
            sheet.bits[bit] = self.fork(self.questions, [0, 1]);
            self.questions += 1;
        }
        (self.questions <= MOST_QUESTIONS).then_some(())
    }

    /// The bits that feed the indicators.
    fn results(&mut self, goal: &Goal, netlist: &Netlist, start: &Signals) -> Option<Vec<Function>> {
        let (plan, bytes) = (netlist.plan(), start.bytes().iter().map(|byte| byte & 1));
        let mut sheet = Sheet { plan, bits: bytes.clone().map(Function::from).collect(), bytes: bytes.collect() };
        let (nodes, start_of) = (&plan.flat.nodes, |index: usize| FIRST + netlist.parts()[index].offset);
        for (question, (control, bit)) in (0..).zip(self.asked.clone()) {
            let (start, function) = (start_of(goal.controls[control]), self.fork(question, [0, 1]));
            sheet.bits[start + MEMORY] = function;
            sheet.bits[start + OUTPUTS + usize::from(goal.widths[control] - 1 - bit)] = function;
        }
        self.ask_about_memories(goal, netlist, &mut sheet)?;
        for task in &plan.tasks {
            match *task {
                Task::Gate { a, b, out, table } => {
                    let [a, b] = [a, b].map(|bit| sheet.bits[bit as usize]);
                    let [low, high] = [0, 8].map(|row| self.choose(b, [table >> row & 1, table >> (row + 2) & 1]));
                    sheet.bits[out as usize] = self.choose(a, [low?, high?])?;
                }
                Task::Node(index) => {
                    let node = &nodes[index as usize];
                    let mut open = plan.flat.inputs(node).to_vec();
                    if open.is_empty() || node.kind.is_clocked() {
                        continue;
                    }
                    open.iter().for_each(|&bit| sheet.bytes[bit as usize] = u8::from(sheet.bits[bit as usize] == 1));
                    open.retain(|&bit| sheet.bits[bit as usize] > 1);
                    open.sort_unstable();
                    open.dedup();
                    let outputs = self.outputs(&mut sheet, node, &open)?;
                    sheet.bits[node.outputs()].copy_from_slice(&outputs);
                }
                Task::Loop(_) => {}
            }
        }
        let indicators =
            goal.indicators.iter().filter_map(|&index| nodes.iter().find(|it| it.start == start_of(index)));
        Some(indicators.flat_map(|node| plan.flat.inputs(node)).map(|&bit| sheet.bits[bit as usize]).collect())
    }

    /// A setting on which two unequal functions differ.
    fn parting(&self, mut pair: [Function; 2]) -> Setting {
        let mut setting = Setting::default();
        while let question = pair.map(|it| self.forks[it as usize].question).into_iter().fold(u32::MAX, u32::min)
            && let Some(&(control, bit)) = self.asked.get(question as usize)
        {
            let [low, high] = [0, 1].map(|answer| pair.map(|it| self.after(it, question, answer)));
            setting[control] |= u8::from(low[0] == low[1]) << bit;
            pair = if low[0] == low[1] { high } else { low };
        }
        setting
    }
}

/// One circuit's bits as functions, and room to evaluate a node.
struct Sheet<'a> {
    plan: &'a Plan,
    bits: Vec<Function>,
    bytes: Vec<u8>,
}

/// Each circuit comes with its signals at power-on.
pub fn compare(goal: &Goal, circuits: [(&Netlist, &Signals); 2]) -> Finding {
    let bits = |(control, &width): (usize, &u8)| (0..width).map(move |bit| (control, bit));
    let mut asked: Vec<(usize, u8)> = goal.widths.iter().enumerate().flat_map(bits).collect();
    // Diagrams stay small when selectors come first, and then the numbers' bits side by side.
    asked.sort_by_key(|&(control, bit)| (goal.widths[control], std::cmp::Reverse(bit)));
    let (forks, questions) = (vec![Fork { question: u32::MAX, ways: [0, 1] }; 2], asked.len() as u32);
    let mut diagrams = Diagrams { forks, known: HashMap::new(), chosen: HashMap::new(), asked, questions };
    let [Some(one), Some(other)] = circuits.map(|(netlist, start)| diagrams.results(goal, netlist, start)) else {
        return Finding::TooIntricate;
    };
    let unequal = one.into_iter().zip(other).find(|(one, other)| one != other);
    unequal.map_or(Finding::Alike, |(one, other)| Finding::Unlike(diagrams.parting([one, other])))
}
