//! A deduction's reason in words.

use kit::prelude::*;

use super::ladder::{Barrier, Fault, Pair, Reason, Tie};
use super::rules::{Entry, Position, Slash};
use crate::walk::walk;

/// Words a reason, and gathers the targets that it mentions.
pub struct Teller<'a> {
    position: &'a Position,
    ties: &'a [(Pair, Tie)],
    support: Vec<TargetId>,
}

impl<'a> Teller<'a> {
    pub fn new(position: &'a Position, ties: &'a [(Pair, Tie)]) -> Self {
        Self { position, ties, support: Vec::new() }
    }

    pub fn cell(&mut self, cell: usize) -> TargetId {
        let name = self.position.lattice().cells.name(cell);
        self.support.push(name.clone());
        name
    }

    /// A clue, placed by a cell that it is a corner of: one of `near` if possible.
    fn clue(&mut self, point: usize, near: &[usize]) -> Text {
        let lattice = self.position.lattice();
        self.support.push(lattice.point_name(point));
        let corners = ["bottom right", "bottom left", "top left", "top right"].into_iter();
        let views = corners.zip(lattice.around[point]).filter_map(|(corner, cell)| Some((corner, cell?)));
        let (corner, cell) = views.min_by_key(|(_, cell)| !near.contains(cell)).unwrap_or_default();
        let number = self.position.clues.numbers[point].unwrap_or(0);
        text!("the {number} at the {corner} of {}", lattice.cells.name(cell))
    }

    fn barrier(&mut self, Barrier { first, last }: Barrier, near: &[usize]) -> Text {
        let lattice = self.position.lattice();
        let stride = if first.abs_diff(last) < lattice.points.width { 1 } else { lattice.points.width };
        let row = (first.min(last)..=first.max(last)).step_by(stride);
        let twos = row.filter(|&point| point != last).map(|point| self.support.push(lattice.point_name(point))).count();
        let relay = ["", " (across the 2 between)", " (across the 2s between)"][twos.min(2)];
        text!("{}{relay}", self.clue(last, near))
    }

    /// Why the two slant alike.
    fn alike(&mut self, pair: Pair) -> Text {
        let ties = walk(self.ties.iter().map(|&(cells, tie)| ((cells, tie), cells.into())), pair[0], pair[1]);
        let mut reasons: Vec<Text> = ties.iter().map(|&(pair, tie)| self.tie(pair, tie)).collect();
        if reasons.len() == 1 {
            return reasons.remove(0);
        }
        let mut between: Vec<usize> = ties.iter().flat_map(|&(cells, _)| cells).filter(|c| !pair.contains(c)).collect();
        between.sort_unstable();
        between.dedup();
        text!("the clues beside them tie both to {}", some_of(between.into_iter().map(|cell| self.cell(cell))))
    }

    fn tie(&mut self, cells: Pair, tie: Tie) -> Text {
        match tie {
            Tie::LastLine { point, pair: None } => text!("{} needs just one of them", self.clue(point, &cells)),
            Tie::LastLine { point, pair: Some(pair) } => {
                let names = all_of(pair.map(|cell| self.cell(cell)));
                text!("{} needs just one of them, as {names} slant alike too", self.clue(point, &cells))
            }
            Tie::NoVee(barriers) => {
                let mut clues = barriers.map(|barrier| self.barrier(barrier, &cells)).to_vec();
                clues.dedup();
                text!("a V either way would break {}", any_of(clues))
            }
        }
    }

    fn count(&mut self, point: usize, touch: bool, pair: Option<Pair>, focus: &[usize]) -> Text {
        let (position, clue) = (self.position, self.clue(point, focus));
        let lines: Vec<usize> = position.lattice().touching(point, &position.cells).collect();
        let them = if focus.len() == 1 { "it" } else { "them" };
        match pair {
            Some(pair) => {
                let (names, why) = (all_of(pair.map(|cell| self.cell(cell))), self.alike(pair));
                let rest = if touch { "too few without the rest" } else { "the last that it needs" };
                text!("{names} slant alike, since {why}. So they give {clue} exactly one line, {rest}")
            }
            None if touch => text!("{clue} cannot get enough lines without {them}"),
            None if lines.is_empty() => text!("no line may touch {clue}"),
            None => {
                let noun = if lines.len() == 1 { "line" } else { "lines" };
                text!("{clue} already has its {noun}, from {}", all_of(lines.into_iter().map(|cell| self.cell(cell))))
            }
        }
    }

    /// `entries` are what it gave, and are never none.
    pub fn reason(&mut self, reason: Reason, entries: &[(usize, Slash)]) -> Text {
        let (focus, slash) = (&entries.iter().map(|&(cell, _)| cell).collect::<Vec<_>>(), entries[0].1);
        let (lattice, cells) = (self.position.lattice(), &self.position.cells);
        let (other, (a, b)) = (slash.other().sign(), lattice.ends(focus[0], slash.other()));
        let drawn = (0..cells.len()).filter_map(|cell| Some((cell, lattice.ends(cell, cells[cell]?))));
        match reason {
            Reason::Count { point, touch, pair } => self.count(point, touch, pair, focus),
            Reason::Loop => {
                let path = walk(drawn, a, b).into_iter().map(|cell| self.cell(cell));
                text!("a {other} would close a loop with {}", some_of(path))
            }
            Reason::DeadEnd => {
                let mut joined = UnionFind::new(lattice.points.area());
                for (from, to) in drawn.clone().map(|(_, ends)| ends).chain([(a, b)]) {
                    joined.join(from, to);
                }
                let sealed = drawn.filter(|&(_, (end, _))| joined.together(end, a));
                self.support.extend(lattice.cells.names(sealed.map(|(cell, _)| cell)));
                self.support.extend([a, b].map(|point| lattice.point_name(point)));
                text!(
                    "a {other} would join two points that then have no way left to the border, \
                     and a loop would have to form round them"
                )
            }
            Reason::Vee { beside, barrier } => {
                let (name, clue) = (self.cell(beside), self.barrier(barrier, focus));
                text!("a {other} would form a V with {name}, and that would break {clue}")
            }
        }
    }

    pub fn fault(&mut self, fault: Fault) -> Text {
        match fault {
            Fault::TooMany(point) => text!("{} has too many lines", self.clue(point, &[])),
            Fault::TooFew(point) => text!("{} cannot get enough lines", self.clue(point, &[])),
            Fault::Loop(cell) => text!("{} closes a loop", self.cell(cell)),
        }
    }

    pub fn hint(self, entries: &[(usize, Slash)], reason: &Text) -> Hint<Parts<Entry>> {
        let grid = self.position.lattice().cells;
        let demands = Slash::BOTH.into_iter().filter_map(|slash| {
            let names = grid.names(entries.iter().filter(|entry| entry.1 == slash).map(|entry| entry.0));
            (!names.is_empty()).then(|| text!("{} must be {}", all_of(names), slash.sign()))
        });
        let (focus, moves) = entries.iter().map(|&(cell, slash)| (grid.name(cell), (cell, Some(slash)).into())).unzip();
        Hint::new(text!("{} because {reason}.", all_of(demands)), focus, moves).resting_on_others(self.support)
    }
}
