//! Net's deductions. A way of turning a tile is ruled out by a side that is known to be shut or linked, by closing
//! a loop, or by cutting a group off. A side on which all its remaining ways agree is then known.

use kit::prelude::*;

use super::rules::{Arms, Plan, Position, opposite, sides, turned};

/// The arms that a tile may still have: bit `n` stands for the arms `n`.
pub type Ways = u16;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Objection {
    /// It would point at a side that is shut.
    Shut(usize),
    /// It would miss a side that is linked.
    Missed(usize),
    Loop,
    /// It would leave a group of this many tiles with no arm to spare.
    CutOff(u32),
}

/// Tiles that are known to be linked.
#[derive(Clone, Copy)]
struct Group {
    tiles: u32,
    spare_arms: i32,
}

#[derive(Clone)]
pub struct Sheet<'a> {
    plan: &'a Plan,
    pub ways: Vec<Ways>,
    linked: Vec<Arms>,
    shut: Vec<Arms>,
    roots: UnionFind,
    /// Indexed by root.
    groups: Vec<Group>,
    /// The tiles that are not blank.
    wired: u32,
    /// The tiles that are undecided, or whose sides are yet to be passed on.
    pub open: Vec<usize>,
}

pub fn each_way(ways: Ways) -> impl Iterator<Item = Arms> {
    ones(ways.into()).map(|arms| arms as Arms)
}

impl<'a> Sheet<'a> {
    pub fn new(plan: &'a Plan, tiles: &[Arms]) -> Self {
        let ways = |&arms: &Arms| (0..4).fold(0, |ways, quarters| ways | 1 << turned(arms, quarters));
        Self {
            plan,
            ways: tiles.iter().map(ways).collect(),
            linked: vec![0; tiles.len()],
            shut: plan.walls.clone(),
            roots: UnionFind::new(tiles.len()),
            groups: tiles.iter().map(|arms| Group { tiles: 1, spare_arms: arms.count_ones() as i32 }).collect(),
            wired: tiles.iter().filter(|&&arms| arms != 0).count() as u32,
            open: (0..tiles.len()).collect(),
        }
    }

    /// Takes the locked tiles to be right.
    pub fn with_locks(position: &'a Position) -> Self {
        let mut sheet = Self::new(&position.plan, &position.tiles);
        position.locked_cells().for_each(|cell| sheet.ways[cell] &= 1 << position.tiles[cell]);
        sheet
    }

    pub fn objection(&mut self, cell: usize, arms: Arms) -> Option<Objection> {
        if let Some(side) = sides(arms & self.shut[cell]).next() {
            return Some(Objection::Shut(side));
        }
        if let Some(side) = sides(self.linked[cell] & !arms).next() {
            return Some(Objection::Missed(side));
        }
        let mut met = [self.roots.root(cell); 5];
        let mut whole = self.groups[met[0]];
        for side in sides(arms & !self.linked[cell]) {
            let root = self.roots.root(self.plan.next[cell][side]);
            if met.contains(&root) {
                return Some(Objection::Loop);
            }
            met[side] = root;
            whole = whole.linked_to(self.groups[root]);
        }
        (arms != 0 && whole.spare_arms == 0 && whole.tiles < self.wired).then_some(Objection::CutOff(whole.tiles))
    }

    /// Tells a tile's neighbours what all its ways agree on; true if that is news.
    pub fn pass_on(&mut self, cell: usize) -> bool {
        let (all, any) = each_way(self.ways[cell]).fold((15, 0), |(all, any), arms| (all & arms, any | arms));
        let (links, shuts) = (all & !self.linked[cell], 15 & !any & !self.shut[cell]);
        self.linked[cell] |= links;
        self.shut[cell] |= shuts;
        for side in sides(shuts) {
            self.shut[self.plan.next[cell][side]] |= 1 << opposite(side);
        }
        for side in sides(links) {
            let next = self.plan.next[cell][side];
            self.linked[next] |= 1 << opposite(side);
            let (a, b) = (self.roots.root(cell), self.roots.root(next));
            self.roots.join(a, b);
            self.groups[a.min(b)] = self.groups[a].linked_to(self.groups[b]);
        }
        links | shuts != 0
    }

    /// Whether every tile is decided. The error is a tile with no way left.
    /// `decided` hears of each tile as it comes down to one way.
    pub fn climb(&mut self, mut decided: impl FnMut(usize, Arms)) -> Result<bool, usize> {
        let mut news = true;
        while std::mem::take(&mut news) {
            let mut open = std::mem::take(&mut self.open);
            for &cell in &open {
                let before = self.ways[cell];
                for arms in each_way(before) {
                    if self.objection(cell, arms).is_some() {
                        self.ways[cell] &= !(1 << arms);
                    }
                }
                if self.ways[cell] == 0 {
                    return Err(cell);
                }
                if self.ways[cell] != before && self.ways[cell].is_power_of_two() {
                    decided(cell, self.first_way(cell));
                }
                news |= self.pass_on(cell);
            }
            open.retain(|&cell| !self.ways[cell].is_power_of_two());
            // Sweeping to and fro carries news quickly in every direction.
            open.reverse();
            self.open = open;
        }
        Ok(self.open.is_empty())
    }

    pub fn first_way(&self, cell: usize) -> Arms {
        lowest(self.ways[cell].into()) as Arms
    }
}

impl Group {
    fn linked_to(self, other: Self) -> Self {
        Self { tiles: self.tiles + other.tiles, spare_arms: self.spare_arms + other.spare_arms - 2 }
    }
}
