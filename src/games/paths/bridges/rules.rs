//! Straight bridges that never cross join all the islands, each by as many as its number says.
//!
//! A *span* is the water between two islands that face each other along a row or a column.

use std::sync::Arc;

use kit::prelude::*;

pub struct Island {
    pub cell: usize,
    /// Indexed by `Direction`.
    pub spans: [Option<usize>; 4],
}

pub struct Span {
    /// The left or upper island comes first.
    pub ends: [usize; 2],
    pub across: bool,
    pub crossings: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Limits {
    /// The most bridges on one span.
    pub most: u8,
    pub loops: bool,
}

/// Where the islands lie. They are numbered row by row.
pub struct Archipelago {
    pub grid: Grid,
    pub limits: Limits,
    pub islands: Vec<Island>,
    pub spans: Vec<Span>,
}

impl Archipelago {
    pub fn new(grid: Grid, limits: Limits, cells: impl Iterator<Item = usize>) -> Self {
        let islands = cells.map(|cell| Island { cell, spans: [None; 4] }).collect();
        let mut chart = Self { grid, limits, islands, spans: Vec::new() };
        let (mut last_in_column, mut span_over) = (vec![None; grid.width], vec![None; grid.area()]);
        for island in 0..chart.islands.len() {
            let (x, y) = grid.place(chart.islands[island].cell);
            let left = island.checked_sub(1).filter(|&left| chart.islands[left].cell >= y * grid.width);
            let above = last_in_column[x].replace(island);
            let earlier = [(left, Direction::Right, Direction::Left), (above, Direction::Down, Direction::Up)];
            for (first, out, back) in earlier {
                let Some(first) = first else { continue };
                let (span, across) = (chart.spans.len(), out == Direction::Right);
                chart.islands[first].spans[out as usize] = Some(span);
                chart.islands[island].spans[back as usize] = Some(span);
                chart.spans.push(Span { ends: [first, island], across, crossings: Vec::new() });
                for cell in chart.water(span) {
                    if let Some(other) = span_over[cell].replace(span) {
                        chart.spans[span].crossings.push(other);
                        chart.spans[other].crossings.push(span);
                    }
                }
            }
        }
        chart
    }

    pub fn water(&self, span: usize) -> impl Iterator<Item = usize> + use<> {
        let [first, last] = self.spans[span].ends.map(|end| self.islands[end].cell);
        let stride = if self.spans[span].across { 1 } else { self.grid.width };
        (first + stride..last).step_by(stride)
    }

    pub fn island_at(&self, cell: usize) -> Option<usize> {
        self.islands.binary_search_by_key(&cell, |island| island.cell).ok()
    }

    pub fn spans_of(&self, island: usize) -> impl Iterator<Item = usize> + Clone + use<> {
        self.islands[island].spans.into_iter().flatten()
    }

    pub fn far_end(&self, span: usize, island: usize) -> usize {
        self.spans[span].ends.iter().sum::<usize>() - island
    }

    pub fn total(&self, bridges: &[u8], island: usize) -> u8 {
        self.spans_of(island).map(|span| bridges[span]).sum()
    }

    pub fn is_crossed(&self, bridges: &[u8], span: usize) -> bool {
        self.spans[span].crossings.iter().any(|&other| bridges[other] > 0)
    }

    pub fn name(&self, island: usize) -> TargetId {
        self.grid.name(self.islands[island].cell)
    }

    pub fn span_name(&self, span: usize) -> TargetId {
        let places = self.spans[span].ends.map(|end| self.grid.place(self.islands[end].cell));
        TargetId::Span(places.map(|(x, y)| (y, x)))
    }

    /// From its left or upper island.
    pub fn way(&self, span: usize) -> Way {
        Way { span, from: self.spans[span].ends[0] }
    }
}

/// A span as a move gives it: from either of its islands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Way {
    pub span: usize,
    pub from: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change {
    /// Sets the number of bridges.
    Build(Way, u8),
    ToggleBar(Way),
    ToggleLock(usize),
}

pub type Move = Parts<Change>;

#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    TooMany(usize),
    /// The island has no room for the bridges that it lacks.
    TooFew(usize),
    /// These islands are complete, and joined to no other.
    CutOff(Vec<usize>),
    /// The spans of a loop, where loops are forbidden.
    Loop(Vec<usize>),
    /// Only a typed move can make two spans cross.
    Crossing([usize; 2]),
}

#[derive(Clone)]
pub struct Position {
    pub chart: Arc<Archipelago>,
    pub numbers: Arc<[u8]>,
    /// For each span.
    pub bridges: Vec<u8>,
    /// For each span: the player's note that it has no bridge. A bridge on it hides the note.
    pub barred: Vec<bool>,
    /// For each island.
    pub locked: Vec<bool>,
}

impl Position {
    pub fn clue(&self, island: usize) -> Text {
        text!("the {} at {}", self.numbers[island], self.chart.name(island))
    }

    pub fn locked_islands(&self) -> impl Iterator<Item = usize> {
        (0..self.locked.len()).filter(|&island| self.locked[island])
    }

    /// What gives a span that many bridges, and takes away a mark that says otherwise.
    pub fn setting(&self, span: usize, count: u8) -> impl Iterator<Item = Change> + use<> {
        let way = self.chart.way(span);
        let unbar = (count > 0 && self.barred[span]).then_some(Change::ToggleBar(way));
        unbar.into_iter().chain((count != self.bridges[span]).then_some(Change::Build(way, count)))
    }

    pub fn missing(&self, island: usize) -> i32 {
        i32::from(self.numbers[island]) - i32::from(self.chart.total(&self.bridges, island))
    }

    pub fn is_barred(&self, span: usize) -> bool {
        self.barred[span] && self.bridges[span] == 0
    }

    pub fn is_frozen(&self, span: usize) -> bool {
        self.chart.spans[span].ends.iter().any(|&end| self.locked[end])
    }

    pub fn is_open(&self, span: usize) -> bool {
        !self.is_frozen(span)
            && !self.is_barred(span)
            && (self.bridges[span] > 0 || !self.chart.is_crossed(&self.bridges, span))
    }

    fn island_fault(&self, island: usize) -> Option<Fault> {
        let chart = &self.chart;
        let room =
            |span| self.missing(chart.far_end(span, island)).clamp(0, (chart.limits.most - self.bridges[span]).into());
        let room: i32 = chart.spans_of(island).filter(|&span| self.is_open(span)).map(room).sum();
        match self.missing(island) {
            ..0 => Some(Fault::TooMany(island)),
            missing => (room < missing).then_some(Fault::TooFew(island)),
        }
    }

    pub fn faults(&self) -> Vec<Fault> {
        let (chart, count) = (&self.chart, self.numbers.len());
        let mut faults: Vec<Fault> = (0..count).filter_map(|island| self.island_fault(island)).collect();
        let built: Vec<usize> = (0..chart.spans.len()).filter(|&span| self.bridges[span] > 0).collect();
        let edges: Vec<(usize, usize)> = built.iter().map(|&span| chart.spans[span].ends.into()).collect();
        for &span in &built {
            let crossed = chart.spans[span].crossings.iter().filter(|&&other| other > span && self.bridges[other] > 0);
            faults.extend(crossed.map(|&other| Fault::Crossing([span, other])));
        }
        if !chart.limits.loops {
            let spans = |edges: Vec<usize>| Fault::Loop(edges.into_iter().map(|edge| built[edge]).collect());
            faults.extend(loops(count, &edges).into_iter().map(spans));
        }
        let (mut roots, mut groups) = (UnionFind::new(count), vec![Vec::new(); count]);
        for (a, b) in edges {
            roots.join(a, b);
        }
        (0..count).for_each(|island| groups[roots.root(island)].push(island));
        groups.retain(|group| (1..count).contains(&group.len()) && group.iter().all(|&one| self.missing(one) == 0));
        faults.extend(groups.into_iter().map(Fault::CutOff));
        faults
    }
}

impl engine::Position for Position {
    type Move = Move;

    fn apply(&mut self, step: &Move) -> Fallible<()> {
        for &change in &step.parts {
            match change {
                Change::Build(way, count) => self.bridges[way.span] = count,
                Change::ToggleBar(way) => self.barred[way.span] ^= true,
                Change::ToggleLock(island) => self.locked[island] ^= true,
            }
        }
        Ok(())
    }

    fn is_solved(&self) -> bool {
        (0..self.numbers.len()).all(|island| self.missing(island) == 0) && self.faults().is_empty()
    }

    fn broken_rules(&self) -> Vec<Text> {
        let chart = &self.chart;
        let spans = |spans: &[usize]| all_of(spans.iter().map(|&span| chart.span_name(span)));
        let islands = |islands: &[usize]| all_of(islands.iter().map(|&island| chart.name(island)));
        let has = |island| counted(chart.total(&self.bridges, island).into(), "bridge");
        let words = |fault| match fault {
            Fault::TooMany(island) => text!("{} has {}", self.clue(island), has(island)),
            Fault::TooFew(island) if self.locked[island] => {
                text!("{} is locked with {}", self.clue(island), has(island))
            }
            Fault::TooFew(island) => text!("{} has no room for enough bridges", self.clue(island)),
            Fault::CutOff(group) => text!("{} are cut off from the rest", islands(&group)),
            Fault::Loop(round) => text!("{} form a loop", spans(&round)),
            Fault::Crossing(pair) => text!("{} cross", spans(&pair)),
        };
        self.faults().into_iter().map(words).collect()
    }

    fn touched(&self, before: &Self) -> Vec<TargetId> {
        let differs =
            |&span: &usize| before.bridges[span] != self.bridges[span] || before.barred[span] != self.barred[span];
        let spans = (0..self.bridges.len()).filter(differs).map(|span| self.chart.span_name(span));
        let islands = (0..self.locked.len()).filter(|&island| before.locked[island] != self.locked[island]);
        spans.chain(islands.map(|island| self.chart.name(island))).collect()
    }
}
