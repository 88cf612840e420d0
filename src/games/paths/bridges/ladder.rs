//! The deductions of Bridges. Each span has a least number of bridges, which are *built*, and a most.
//!
//! Hard goes no further than Tatham's solver, which never guesses, so his program can solve our boards.

use kit::{Guessing, Technique, UnionFind, climb};

use super::params::{EASY, HARD, MEDIUM};
use super::rules::{Archipelago, Position, Span};

/// The kinds of deduction.
#[derive(Clone, Copy, PartialEq)]
pub enum Rule {
    /// An island needs all its spans, going by the numbers at their far ends.
    Plain,
    /// It needs one of them, going by the same; or a bridge would close a loop.
    Counting,
    /// As those two, going by what the far ends still lack.
    Neighbours,
    Consequences,
}

pub const LADDER: [Technique<Rule>; 4] = [
    Technique::new("Every span needed", EASY, Rule::Plain),
    Technique::new("One span needed", MEDIUM, Rule::Counting),
    Technique::new("What neighbours lack", HARD, Rule::Neighbours),
    Technique::new("Looking ahead", HARD, Rule::Consequences),
];

/// What too many bridges on a span would do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Harm {
    Loop,
    CutOff,
    /// This island could not get enough.
    Starves(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    /// The island needs all the room that it has.
    Fill(usize),
    /// An island and the span that it needs, as its others have too little room.
    Needs(usize, usize),
    /// The same, as its others would complete a group and cut it off.
    Escapes(usize, usize),
    /// The span can have no more bridges than that.
    Cap { span: usize, most: u8, harm: Harm },
}

/// Islands that built bridges join.
#[derive(Clone, Copy)]
struct Group {
    islands: usize,
    missing: i32,
}

#[derive(Clone)]
pub struct Sheet<'a> {
    chart: &'a Archipelago,
    pub built: Vec<u8>,
    most: Vec<u8>,
    pub missing: Vec<u8>,
    pub roots: UnionFind,
    /// Indexed by root.
    groups: Vec<Group>,
    broken: bool,
}

impl<'a> Sheet<'a> {
    pub fn new(chart: &'a Archipelago, numbers: &[u8]) -> Self {
        let most = |span: &Span| chart.limits.most.min(numbers[span.ends[0]]).min(numbers[span.ends[1]]);
        Self {
            chart,
            built: vec![0; chart.spans.len()],
            most: chart.spans.iter().map(most).collect(),
            missing: numbers.to_vec(),
            roots: UnionFind::new(numbers.len()),
            groups: numbers.iter().map(|&number| Group { islands: 1, missing: number.into() }).collect(),
            broken: false,
        }
    }

    pub fn with_entries(position: &'a Position) -> Self {
        let mut sheet = Self::new(&position.chart, &position.numbers);
        for (span, &count) in position.bridges.iter().enumerate() {
            sheet.build(span, count);
            if position.is_barred(span) || position.is_frozen(span) {
                sheet.assume((span, count + 1), false);
            }
        }
        sheet
    }

    /// How many more bridges the span could take.
    pub fn room(&self, span: usize) -> u8 {
        let [a, b] = self.chart.spans[span].ends;
        (self.most[span] - self.built[span]).min(self.missing[a]).min(self.missing[b])
    }

    pub fn room_round(&self, island: usize) -> u8 {
        self.chart.spans_of(island).map(|span| self.room(span)).sum()
    }

    fn build(&mut self, span: usize, more: u8) {
        self.broken |= more > self.room(span);
        if more == 0 || self.broken {
            return;
        }
        let ends = self.chart.spans[span].ends;
        let [a, b] = ends.map(|end| self.roots.root(end));
        if self.built[span] == 0 {
            self.chart.spans[span].crossings.iter().for_each(|&other| self.most[other] = 0);
            self.broken = a == b && !self.chart.limits.loops;
        }
        self.built[span] += more;
        ends.into_iter().for_each(|end| self.missing[end] -= more);
        let whole = self.merged(&[a, b], more);
        self.broken |= self.is_cut_off(whole);
        self.roots.join(a, b);
        self.groups[a.min(b)] = whole;
    }

    /// The group that those roots make, with that many new bridges among them.
    fn merged(&self, roots: &[usize], bridges: u8) -> Group {
        let distinct = roots.iter().enumerate().filter(|&(index, root)| !roots[..index].contains(root));
        distinct.fold(Group { islands: 0, missing: -2 * i32::from(bridges) }, |whole, (_, &root)| Group {
            islands: whole.islands + self.groups[root].islands,
            missing: whole.missing + self.groups[root].missing,
        })
    }

    fn is_cut_off(&self, group: Group) -> bool {
        group.missing == 0 && group.islands < self.missing.len()
    }

    /// An island that would be left short by that many more bridges on the span.
    fn starved_by(&mut self, span: usize, more: u8) -> Option<usize> {
        let chart = self.chart;
        let (ends, crossings) = (chart.spans[span].ends, &chart.spans[span].crossings);
        ends.into_iter().for_each(|end| self.missing[end] -= more);
        let beside = ends.into_iter().flat_map(|end| chart.spans_of(end).map(move |other| chart.far_end(other, end)));
        let crossed = crossings.iter().flat_map(|&other| chart.spans[other].ends);
        let starved = beside.filter(|island| !ends.contains(island)).chain(crossed).find(|&island| {
            let left = chart.spans_of(island).filter(|other| !crossings.contains(other));
            self.missing[island] > 0 && left.map(|other| self.room(other)).sum::<u8>() < self.missing[island]
        });
        ends.into_iter().for_each(|end| self.missing[end] += more);
        starved
    }

    fn cap(&mut self, span: usize) -> Option<Step> {
        let roots = self.chart.spans[span].ends.map(|end| self.roots.root(end));
        (1..=self.room(span)).find_map(|more| {
            let cuts_off = self.is_cut_off(self.merged(&roots, more));
            let harm = if cuts_off { Harm::CutOff } else { Harm::Starves(self.starved_by(span, more)?) };
            Some(Step::Cap { span, most: self.built[span] + more - 1, harm })
        })
    }

    fn escape(&mut self, island: usize, span: usize) -> Option<Step> {
        if self.room_round(island) - self.room(span) != self.missing[island] {
            return None;
        }
        let mut roots = [self.roots.root(island); 5];
        for (index, other) in self.chart.spans_of(island).enumerate() {
            if other != span && self.room(other) > 0 {
                roots[index] = self.roots.root(self.chart.far_end(other, island));
            }
        }
        self.is_cut_off(self.merged(&roots, self.missing[island])).then_some(Step::Escapes(island, span))
    }

    /// A deduction of just that rule at an island.
    pub fn step(&mut self, island: usize, rule: Rule) -> Option<Step> {
        let (chart, missing) = (self.chart, self.missing[island]);
        if missing == 0 {
            return None;
        }
        let spans = chart.islands[island].spans;
        let rooms = spans.map(|span| span.map_or(0, |span| self.room(span)));
        self.broken |= rooms.iter().sum::<u8>() < missing;
        let open = (0..4).filter(|&way| rooms[way] > 0).filter_map(|way| Some((way, spans[way]?)));
        let (mut reckoned, mut is_empty) = (rooms, [false; 4]);
        for (way, span) in open.clone() {
            is_empty[way] = self.built[span] == 0;
            if rule != Rule::Neighbours {
                reckoned[way] = missing.min(self.most[span] - self.built[span]);
            }
        }
        let (mut empty, room) = (open.clone().filter(|&(way, _)| is_empty[way]), reckoned.iter().sum::<u8>());
        let needs = |(_, span)| Step::Needs(island, span);
        match rule {
            _ if room <= missing => Some(Step::Fill(island)),
            Rule::Plain => {
                let used = chart.spans_of(island).filter(|&span| self.built[span] > 0).count() + empty.clone().count();
                let number = missing + chart.total(&self.built, island);
                empty.next().filter(|_| number + chart.limits.most > used as u8 * chart.limits.most).map(needs)
            }
            Rule::Counting | Rule::Neighbours => {
                empty.clone().find(|&(way, _)| room - reckoned[way] < missing).map(needs).or_else(|| {
                    let mut closes =
                        |span| !chart.limits.loops && self.roots.together(island, chart.far_end(span, island));
                    let (_, span) = empty.find(|&(_, span)| closes(span))?;
                    Some(Step::Cap { span, most: 0, harm: Harm::Loop })
                })
            }
            Rule::Consequences => {
                let mut onward = open.filter(|&(_, span)| chart.spans[span].ends[0] == island);
                let capped = onward.find_map(|(_, span)| self.cap(span));
                capped.or_else(|| empty.find_map(|(_, span)| self.escape(island, span)))
            }
        }
    }

    pub fn take(&mut self, step: Step) {
        match step {
            Step::Fill(island) => self.chart.spans_of(island).for_each(|span| self.build(span, self.room(span))),
            Step::Needs(_, span) | Step::Escapes(_, span) => self.build(span, 1),
            Step::Cap { span, most, .. } => self.most[span] = most,
        }
    }

    /// Whether that level finishes the board.
    pub fn climb(&mut self, level: usize) -> bool {
        if self.broken {
            return false;
        }
        let sweep = |rule| {
            let mut news = false;
            for island in 0..self.missing.len() {
                while let Some(step) = self.step(island, rule).filter(|_| !self.broken) {
                    self.take(step);
                    news = true;
                }
            }
            if self.broken { Err(()) } else { Ok(news) }
        };
        climb(&LADDER, level, sweep).is_ok() && self.missing.iter().all(|&missing| missing == 0)
    }
}

impl Guessing for Sheet<'_> {
    /// A span has at least that many bridges.
    type Guess = (usize, u8);

    fn settle(&mut self) -> bool {
        self.climb(HARD) || !self.broken
    }

    fn question(&self) -> Option<Self::Guess> {
        (0..self.built.len()).find(|&span| self.room(span) > 0).map(|span| (span, self.built[span] + 1))
    }

    fn assume(&mut self, (span, least): Self::Guess, holds: bool) {
        if holds {
            self.build(span, least.saturating_sub(self.built[span]));
        } else {
            self.most[span] = self.most[span].min(least - 1);
        }
    }
}
