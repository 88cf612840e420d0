//! A deduction's reason in words, traced back through the corners and ties that it rests on.

use std::collections::{HashMap, VecDeque};

use base::words::counted;
use kit::phrases::{all_of, some_of};

use super::lattice::{Lattice, Mark};
use super::sheet::{Bound, Fact, Fault, Reason, Rule, Sheet};

/// An edge's name, and where to find it.
pub fn located(lattice: Lattice, edge: usize) -> String {
    let sides = ["below", "left of", "above", "right of"].into_iter().zip(lattice.around(edge));
    let faces = sides.filter(|&(_, site)| lattice.holds(site) && !lattice.is_in_a_row_of_dots(site));
    let (side, face) = faces.max_by_key(|&(_, face)| face).unwrap_or_default();
    format!("{} ({side} {})", lattice.name(edge), lattice.name(face))
}

pub fn claim(lattice: Lattice, edges: &[usize], mark: Mark) -> String {
    let verdict = match (mark, edges.len()) {
        (Mark::Line, 1) => "must be a line",
        (Mark::Line, _) => "must be lines",
        _ => "must be crossed",
    };
    let names = edges
        .iter()
        .enumerate()
        .map(|(index, &edge)| if index == 0 { located(lattice, edge) } else { lattice.name(edge) });
    format!("{} {verdict}", all_of(names))
}

/// Words a reason, and gathers the sites that it rests on.
pub struct Teller<'a> {
    /// As it was before the deduction.
    sheet: &'a Sheet,
    log: &'a [(Fact, Reason)],
    pub support: Vec<usize>,
}

impl<'a> Teller<'a> {
    pub fn new(sheet: &'a Sheet, log: &'a [(Fact, Reason)]) -> Self {
        Self { sheet, log, support: Vec::new() }
    }

    /// False if it was there already.
    fn lean_on(&mut self, site: usize) -> bool {
        let is_new = !self.support.contains(&site);
        self.support.extend(is_new.then_some(site));
        is_new
    }

    fn site(&mut self, site: usize) -> String {
        self.lean_on(site);
        let name = self.sheet.lattice.name(site);
        self.sheet.number(site).map_or_else(|| format!("the dot {name}"), |number| format!("the {number} at {name}"))
    }

    fn pair(&self, a: usize, b: usize) -> String {
        all_of(self.sheet.lattice.names([a.min(b), a.max(b)]))
    }

    fn corner_edges(&self, site: usize, corner: usize) -> [usize; 2] {
        let edges = self.sheet.lattice.around(site);
        let (a, b) = (edges[corner], edges[(corner + 1) % 4]);
        [a.min(b), a.max(b)]
    }

    /// The entries of the log before `end` that bound a corner of the site from its other side, or by a tie.
    fn bounds_at(&self, site: usize, end: usize) -> Vec<usize> {
        let bears = |&index: &usize| match self.log[index] {
            (Fact::Corner(..), Reason { site: own, rule: Rule::Pair(..) }) if own == site => true,
            (Fact::Corner(corner, _), reason) => self.sheet.lattice.across(reason.site, corner) == site,
            _ => false,
        };
        (0..end).filter(bears).collect()
    }

    /// Of those, the ones whose edges and bound are `wanted`.
    fn premises(&self, site: usize, end: usize, wanted: impl Fn([usize; 2], Bound) -> bool) -> Vec<usize> {
        let bears = |&index: &usize| match self.log[index] {
            (Fact::Corner(corner, bound), reason) => wanted(self.corner_edges(reason.site, corner), bound),
            _ => false,
        };
        self.bounds_at(site, end).into_iter().filter(bears).collect()
    }

    /// The entries of a shortest chain of ties between two edges.
    fn chain(&self, from: usize, to: usize, end: usize) -> Vec<usize> {
        let (mut reached, mut queue) = (HashMap::from([(to, None)]), VecDeque::from([to]));
        while let Some(edge) = queue.pop_front().filter(|&edge| edge != from) {
            for (index, &(fact, _)) in self.log[..end].iter().enumerate() {
                let next = match fact {
                    Fact::Tie(a, b, _) if a == edge || b == edge => a + b - edge,
                    _ => continue,
                };
                reached.entry(next).or_insert_with(|| {
                    queue.push_back(next);
                    Some((index, edge))
                });
            }
        }
        let step = |edge: usize| reached.get(&edge).copied().flatten();
        std::iter::successors(step(from), |&(_, edge)| step(edge)).map(|(index, _)| index).collect()
    }

    /// The numbers and dots behind some entries of the log, the nearest first.
    fn sources(&mut self, entries: Vec<usize>) -> String {
        let (mut seen, mut next) = (entries, 0);
        let mut sites = Vec::new();
        while let Some(&index) = seen.get(next) {
            let (fact, Reason { site, rule }) = self.log[index];
            let earlier = match (fact, rule) {
                (_, Rule::Pair(a, b)) => self.chain(a, b, index),
                // A bound follows from the other kind at the far corner, and at a dot at least one needs both kinds.
                (Fact::Corner(corner, bound), Rule::Corners) => {
                    let needs_both = bound == Bound::AtLeastOne && self.sheet.number(site).is_none();
                    let far = self.corner_edges(site, (corner + 2) % 4);
                    self.premises(site, index, |edges, known| edges == far && (needs_both || known != bound))
                }
                (Fact::Tie(a, b, _), Rule::Corners) => {
                    self.premises(site, index, |edges, _| edges == [a.min(b), a.max(b)])
                }
                _ => Vec::new(),
            };
            let fresh: Vec<usize> = earlier.into_iter().filter(|index| !seen.contains(index)).collect();
            seen.extend(fresh);
            sites.extend((!sites.contains(&site)).then_some(site));
            next += 1;
        }
        let name = |site| match self.sheet.count(site, Mark::Line) {
            1 if self.sheet.number(site).is_none() => self.site(site).replace("the dot", "the line that ends at"),
            _ => self.site(site),
        };
        some_of(sites.into_iter().map(name))
    }

    /// What the entries say of each corner, and why.
    fn corners(&mut self, entries: &[usize]) -> String {
        let mut corners: Vec<([usize; 2], Vec<usize>)> = Vec::new();
        for &index in entries {
            let (Fact::Corner(corner, _), reason) = self.log[index] else { continue };
            let edges = self.corner_edges(reason.site, corner);
            match corners.iter_mut().find(|(known, _)| *known == edges) {
                Some((_, entries)) => entries.push(index),
                None => corners.push((edges, vec![index])),
            }
        }
        let tell = |([a, b], entries): ([usize; 2], Vec<usize>)| {
            let amount = match self.log[entries[0]].0 {
                _ if entries.len() > 1 => "exactly",
                Fact::Corner(_, Bound::AtLeastOne) => "at least",
                _ => "at most",
            };
            format!("{} hold {amount} one line, because of {}", self.pair(a, b), self.sources(entries))
        };
        corners.into_iter().map(tell).collect::<Vec<_>>().join("; ")
    }

    fn tie(&mut self, a: usize, b: usize, end: usize) -> String {
        let chain = self.chain(a, b, end);
        let differ = chain.iter().filter(|&&index| matches!(self.log[index].0, Fact::Tie(.., true))).count() % 2 == 1;
        let relation = if differ { "hold exactly one line" } else { "are both lines or both crossed" };
        format!("{} {relation}, because of {}", self.pair(a, b), self.sources(chain))
    }

    /// Why the log's first mark holds.
    pub fn conclusion(&mut self, edge: usize, mark: Mark, Reason { site, rule }: Reason) -> String {
        let end = self.log.iter().position(|(fact, _)| matches!(fact, Fact::Edge(..))).unwrap_or(self.log.len());
        let (number, lines) = (self.sheet.number(site), self.sheet.count(site, Mark::Line));
        if rule == Rule::EarlyLoop {
            return match self.sheet.unmet_number(Some(edge)).filter(|_| self.sheet.paths == 1) {
                Some(face) => format!("a line there would close the loop without meeting {}", self.site(face)),
                None => "a line there would close a loop and leave other lines out".to_owned(),
            };
        }
        let (name, place) = (self.site(site), self.sheet.lattice.name(site));
        let demand = match number.map(|number| usize::from(number - lines)) {
            Some(need) => format!("{name} needs {}", counted(need, if lines > 0 { "more line" } else { "line" })),
            None if lines == 1 => format!("the line that ends at {place} takes just one more edge"),
            None => format!("the loop uses two edges at {place} or none"),
        };
        match rule {
            Rule::Starved if number.is_some() => format!("{demand} and has no other edge left"),
            Rule::Starved => format!("the line that ends at {place} has no other way on"),
            Rule::DeadEnd => format!("a line there would have no way on from {place}"),
            Rule::Pair(a, b) => format!("{demand}, and {}", self.tie(a, b, end)),
            Rule::Corners => {
                let wanted = if mark == Mark::Line { Bound::AtMostOne } else { Bound::AtLeastOne };
                // A cell reasons about an edge from its other three.
                let bears = |edges: [usize; 2], bound| number.is_none() || (bound == wanted && !edges.contains(&edge));
                format!("{demand}, and {}", self.corners(&self.premises(site, end, bears)))
            }
            _ => format!("{name} has all its lines"),
        }
    }

    pub fn fault(&mut self, fault: Fault) -> String {
        match fault {
            Fault::At(site) if self.sheet.number(site).is_some() => format!("{} cannot be met", self.site(site)),
            Fault::At(site) => format!("the loop branches or ends at {}", self.site(site)),
            Fault::EarlyLoop => "a loop closes too soon".to_owned(),
        }
    }
}
