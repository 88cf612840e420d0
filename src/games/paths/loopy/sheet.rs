//! What a solver knows: each edge's mark, bounds on the lines at each corner, and which edges are tied together.

use super::lattice::{Lattice, Mark};

/// How many of the two edges at a corner are lines.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bound {
    AtLeastOne,
    AtMostOne,
}

/// Why something holds at a dot or a numbered cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rule {
    Given,
    /// It has all its lines.
    Full,
    /// It needs all its open edges.
    Starved,
    /// A lone open edge at a dot would be a dead end.
    DeadEnd,
    /// The edge would close a loop too soon.
    EarlyLoop,
    /// A line ends at the dot, so it goes on along just one edge.
    Entering,
    /// The bounds at its corners leave no other way.
    Corners,
    /// It has an even or an odd number of lines still to get.
    Parity,
    /// These two of its edges are tied.
    Pair(usize, usize),
    /// The site is an edge that has been marked, and the two are tied.
    Tied,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reason {
    pub site: usize,
    pub rule: Rule,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fact {
    Edge(usize, Mark),
    /// At that corner of the reason's site.
    Corner(usize, Bound),
    /// And whether they differ.
    Tie(usize, usize, bool),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    /// A number that cannot be met, or a dot with a branch or a dead end.
    At(usize),
    EarlyLoop,
}

pub type Sound<T = ()> = Result<T, Fault>;

/// Sites are counted in 16 bits, which keeps a sheet small enough to copy for every clue that is tried.
#[derive(Clone, Copy, Default)]
struct Site {
    mark: Mark,
    number: Option<u8>,
    is_dot: bool,
    /// Four bits for each `Bound`.
    bounds: u8,
    /// A bit for each list on which it stands.
    listed: u8,
    /// For a dot that ends a path, the other end. For an edge, the next in the ring of those tied together.
    link: u16,
    /// The edge that stands for its ring, and whether it differs from that one.
    leader: u16,
    differs: bool,
    ring_size: u16,
}

#[derive(Clone)]
pub struct Sheet {
    pub lattice: Lattice,
    sites: Vec<Site>,
    /// The sites that have changed since the simple rules last saw them, and since the others did.
    lists: [Vec<u16>; 2],
    /// Edges that joined the two ends of a path when they were noted.
    pub gaps: Vec<usize>,
    pub paths: usize,
    pub closed: bool,
    /// Everything learnt, when that is wanted for a hint.
    pub log: Option<Vec<(Fact, Reason)>>,
}

impl Sheet {
    pub fn new(lattice: Lattice) -> Self {
        let site = |own| Site { mark: Mark::Cross, link: own, leader: own, ring_size: 1, ..Site::default() };
        let mut sites: Vec<Site> = (0..lattice.site_count() as u16).map(site).collect();
        lattice.edges().for_each(|edge| sites[edge].mark = Mark::Unknown);
        lattice.dots().for_each(|dot| sites[dot].is_dot = true);
        let mut sheet =
            Self { lattice, sites, lists: Default::default(), gaps: Vec::new(), paths: 0, closed: false, log: None };
        lattice.dots().for_each(|dot| sheet.wake(dot));
        sheet
    }

    pub fn numbered<'a>(mut self, numbers: impl IntoIterator<Item = &'a (usize, u8)>) -> Self {
        numbers.into_iter().for_each(|&(face, number)| self.add_number(face, number));
        self
    }

    pub fn add_number(&mut self, face: usize, number: u8) {
        self.sites[face].number = Some(number);
        self.wake(face);
    }

    pub fn number(&self, site: usize) -> Option<u8> {
        self.sites[site].number
    }

    pub fn mark(&self, edge: usize) -> Mark {
        self.sites[edge].mark
    }

    pub fn count(&self, site: usize, mark: Mark) -> u8 {
        self.lattice.around(site).into_iter().map(|edge| u8::from(self.mark(edge) == mark)).sum()
    }

    pub fn open_edges(&self) -> impl Iterator<Item = usize> {
        self.lattice.edges().filter(|&edge| self.mark(edge) == Mark::Unknown)
    }

    pub fn has(&self, site: usize, corner: usize, bound: Bound) -> bool {
        self.sites[site].bounds >> (4 * bound as usize + corner % 4) & 1 == 1
    }

    /// Whether two tied edges differ; nothing if they are not tied.
    pub fn differ(&self, a: usize, b: usize) -> Option<bool> {
        let (a, b) = (&self.sites[a], &self.sites[b]);
        (a.leader == b.leader).then_some(a.differs != b.differs)
    }

    pub fn would_close(&self, edge: usize) -> bool {
        let [a, b] = self.lattice.ends(edge);
        self.mark(edge) == Mark::Unknown && self.count(a, Mark::Line) == 1 && usize::from(self.sites[a].link) == b
    }

    fn wake(&mut self, site: usize) {
        let Site { listed, is_dot, number, .. } = &mut self.sites[site];
        if *is_dot || number.is_some() {
            for (index, list) in self.lists.iter_mut().enumerate() {
                if *listed >> index & 1 == 0 {
                    list.push(site as u16);
                }
            }
            *listed = 0b11;
        }
    }

    fn wake_around(&mut self, edge: usize) {
        self.lattice.around(edge).into_iter().for_each(|site| self.wake(site));
    }

    pub fn next_changed(&mut self, list: usize) -> Option<usize> {
        let site = usize::from(self.lists[list].pop()?);
        self.sites[site].listed &= !(1 << list);
        Some(site)
    }

    fn note(&mut self, fact: Fact, reason: Reason) {
        self.log.iter_mut().for_each(|log| log.push((fact, reason)));
    }

    fn join_paths(&mut self, edge: usize) -> Sound {
        let [a, b] = self.lattice.ends(edge);
        let degrees = [a, b].map(|dot| usize::from(self.count(dot, Mark::Line)));
        if let Some((dot, _)) = [a, b].into_iter().zip(degrees).find(|&(_, degree)| degree == 2) {
            return Err(Fault::At(dot));
        }
        let [far_a, far_b] = [a, b].map(|dot| usize::from(self.sites[dot].link));
        if self.closed || (far_a == b && self.paths > 1) {
            return Err(Fault::EarlyLoop);
        }
        self.closed = far_a == b;
        self.paths = self.paths + 1 - degrees[0] - degrees[1];
        (self.sites[far_a].link, self.sites[far_b].link) = (far_b as u16, far_a as u16);
        self.gaps.extend(self.lattice.between(far_a, far_b).filter(|&gap| gap != edge));
        Ok(())
    }

    /// Marks an edge and every edge that is tied to it.
    pub fn set(&mut self, edge: usize, mark: Mark, mut reason: Reason) -> Sound {
        if self.mark(edge) != Mark::Unknown {
            return if self.mark(edge) == mark { Ok(()) } else { Err(Fault::At(reason.site)) };
        }
        let mut member = edge;
        loop {
            let mark = if self.sites[member].differs == self.sites[edge].differs { mark } else { mark.other() };
            self.note(Fact::Edge(member, mark), reason);
            if mark == Mark::Line {
                self.join_paths(member)?;
            }
            self.sites[member].mark = mark;
            self.wake_around(member);
            (member, reason) = (self.sites[member].link.into(), Reason { site: edge, rule: Rule::Tied });
            if member == edge {
                return Ok(());
            }
        }
    }

    /// Bounds a corner of the reason's site, if both its edges are open.
    pub fn bound(&mut self, corner: usize, bound: Bound, reason: Reason) {
        let (site, corner, edges) = (reason.site, corner % 4, self.lattice.around(reason.site));
        let is_open = |side: usize| self.mark(edges[side % 4]) == Mark::Unknown;
        if is_open(corner) && is_open(corner + 1) && !self.has(site, corner, bound) {
            self.note(Fact::Corner(corner, bound), reason);
            for (site, corner) in [(site, corner), (self.lattice.across(site, corner), (corner + 2) % 4)] {
                self.sites[site].bounds |= 1 << (4 * bound as usize + corner);
                self.wake(site);
            }
        }
    }

    /// Records that two open edges are alike, or that they differ.
    pub fn tie(&mut self, a: usize, b: usize, differ: bool, reason: Reason) -> Sound {
        if let Some(known) = self.differ(a, b) {
            return if known == differ { Ok(()) } else { Err(Fault::At(reason.site)) };
        }
        self.note(Fact::Tie(a, b, differ), reason);
        let size = |edge: usize| self.sites[usize::from(self.sites[edge].leader)].ring_size;
        let (small, large) = if size(a) < size(b) { (a, b) } else { (b, a) };
        let (leader, flip) = (self.sites[large].leader, differ ^ self.sites[a].differs ^ self.sites[b].differs);
        self.sites[usize::from(leader)].ring_size = size(a) + size(b);
        let mut member = small;
        while self.sites[member].leader != leader {
            self.sites[member].leader = leader;
            self.sites[member].differs ^= flip;
            self.wake_around(member);
            member = self.sites[member].link.into();
        }
        (self.sites[a].link, self.sites[b].link) = (self.sites[b].link, self.sites[a].link);
        Ok(())
    }
}
