//! The techniques. Each link that an arrow allows is a question.
//!
//! Two nodes follow the cells: a start numbered 0, and an end numbered one past the last. With them every cell has
//! one link in and one out, even if an ID gives neither end of the path.

use std::ops::Range;

use kit::facts::{Broken, Deduced, Facts, Logic, Rule};
use kit::prelude::*;

use super::signs::{Place, Signs, trace};

/// The links that may be made.
pub struct Ways {
    pub signs: Signs,
    /// In the order of the nodes that they leave.
    links: Vec<(u16, u16)>,
    first_exit: Vec<usize>,
    /// The links that enter each node.
    entrances: Lists,
}

impl Ways {
    fn new(signs: Signs, givens: &[Option<i16>]) -> Self {
        let count = signs.grid.area();
        let holder = |number: usize| givens.iter().position(|&given| given == Some(number as i16));
        let (first, last) = (holder(1), holder(count));
        let (mut links, mut first_exit) = (Vec::with_capacity(4 * count), Vec::with_capacity(count + 3));
        for from in 0..count {
            first_exit.push(links.len());
            let ahead = signs.ahead(from).filter(|&to| last != Some(from) && first != Some(to));
            links.extend(ahead.map(|to| (from as u16, to as u16)));
            links.extend(last.is_none_or(|last| last == from).then_some((from as u16, count as u16 + 1)));
        }
        first_exit.push(links.len());
        links.extend(first.map_or(0..count, |first| first..first + 1).map(|to| (count as u16, to as u16)));
        first_exit.extend([links.len(); 2]);
        let entrances = Lists::new(count + 2, links.iter().enumerate().map(|(link, &(_, to))| (to.into(), link)));
        Self { signs, links, first_exit, entrances }
    }

    pub fn start(&self) -> usize {
        self.signs.arrows.len()
    }

    pub fn end(&self) -> usize {
        self.start() + 1
    }

    pub fn ends(&self, link: usize) -> (usize, usize) {
        (self.links[link].0.into(), self.links[link].1.into())
    }

    pub fn exits(&self, node: usize) -> Range<usize> {
        self.first_exit[node]..self.first_exit[node + 1]
    }

    pub fn entrances(&self, node: usize) -> impl Iterator<Item = usize> + Clone {
        self.entrances[node].iter().copied()
    }

    pub fn between(&self, from: usize, to: usize) -> Option<usize> {
        self.exits(from).find(|&link| self.ends(link).1 == to)
    }
}

#[derive(Clone, Copy)]
pub enum Reason {
    /// This link is made, so no other leaves or enters its cells.
    Taken(usize),
    OnlyExit(usize),
    OnlyEntrance(usize),
    /// This link has an `Obstacle`.
    Barred(usize),
    Consecutive(usize, usize),
    Loop(usize),
    /// The links give this node a number that it cannot have.
    Misnumbered(usize),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Obstacle {
    Taken,
    Loop,
    Numbers,
    /// The chain without numbers would need this one, which another cell has.
    Crowded(i16),
}

/// The chains that the known links make.
pub struct Survey {
    pub places: Vec<Place>,
    /// The node of each number.
    pub holders: Vec<Option<u16>>,
    fault: Option<Reason>,
}

impl Survey {
    pub fn obstacle(&self, (from, to): (usize, usize)) -> Option<Obstacle> {
        let (from, to) = (&self.places[from], &self.places[to]);
        let is_held = |&number: &i16| self.holders.get(number as usize).is_none_or(Option::is_some);
        match (from.number, to.number) {
            _ if from.next.is_some() || to.previous.is_some() => Some(Obstacle::Taken),
            _ if from.head == to.head => Some(Obstacle::Loop),
            (Some(one), Some(other)) => (one + 1 != other).then_some(Obstacle::Numbers),
            (Some(one), None) => (one + 1..one + 1 + to.length as i16).find(is_held).map(Obstacle::Crowded),
            (None, Some(other)) => (other - from.length as i16..other).rfind(is_held).map(Obstacle::Crowded),
            (None, None) => None,
        }
    }
}

pub struct Clues {
    pub ways: Ways,
    /// One for each node.
    pub givens: Vec<Option<i16>>,
}

impl Clues {
    pub fn new(signs: Signs, mut givens: Vec<Option<i16>>) -> Self {
        let ways = Ways::new(signs, &givens);
        givens.extend([Some(0), Some(ways.end() as i16)]);
        Self { ways, givens }
    }

    pub fn survey(&self, facts: &Facts<Reason>) -> Survey {
        let (mut places, mut holders) = (vec![Place::default(); self.givens.len()], vec![None; self.givens.len()]);
        for &link in facts.answered().iter().filter(|&&link| facts.is_yes(link)) {
            let (from, to) = self.ways.ends(link);
            if places[from].next.is_none() && places[to].previous.is_none() {
                (places[from].next, places[to].previous) = (Some(to as u16), Some(from as u16));
            }
        }
        trace(&mut places, &self.givens);
        let mut fault = None;
        for (node, place) in places.iter().enumerate() {
            if place.length == 0 {
                fault = Some(Reason::Loop(node));
            } else if let Some(number) = place.number {
                let is_free = holders.get_mut(number as usize).is_some_and(|it| it.replace(node as u16).is_none());
                if !is_free || self.givens[node].is_some_and(|given| given != number) {
                    fault = fault.or(Some(Reason::Misnumbered(node)));
                }
            }
        }
        Survey { places, holders, fault }
    }

    fn taken(&self, facts: &mut Facts<Reason>) -> Deduced<Reason> {
        while let Some((link, is_made)) = facts.news() {
            if is_made {
                let (from, to) = self.ways.ends(link);
                let rivals = self.ways.exits(from).chain(self.ways.entrances(to)).filter(|&rival| rival != link);
                facts.conclude(Reason::Taken(link), rivals.map(|rival| (rival, false)))?;
            }
        }
        Ok(())
    }

    fn only_exit(&self, facts: &mut Facts<Reason>) -> Deduced<Reason> {
        let look = |facts: &mut Facts<Reason>, node| last_left(facts, Reason::OnlyExit(node), self.ways.exits(node));
        if facts.is_first_look() {
            (0..self.ways.end()).try_for_each(|node| look(facts, node))?;
        }
        while let Some((link, _)) = facts.news() {
            look(facts, self.ways.ends(link).0)?;
        }
        Ok(())
    }

    fn only_entrance(&self, facts: &mut Facts<Reason>) -> Deduced<Reason> {
        let ways = &self.ways;
        let look = |facts: &mut Facts<Reason>, node| last_left(facts, Reason::OnlyEntrance(node), ways.entrances(node));
        if facts.is_first_look() {
            (0..ways.start()).chain([ways.end()]).try_for_each(|node| look(facts, node))?;
        }
        while let Some((link, _)) = facts.news() {
            look(facts, ways.ends(link).1)?;
        }
        Ok(())
    }

    fn numbers(&self, facts: &mut Facts<Reason>) -> Deduced<Reason> {
        let survey = self.survey(facts);
        survey.fault.map_or(Ok(()), Broken::by)?;
        for pair in survey.holders.windows(2) {
            if let [Some(from), Some(to)] = *pair
                && survey.places[usize::from(from)].next.is_none()
            {
                let reason = Reason::Consecutive(from.into(), to.into());
                let link = self.ways.between(from.into(), to.into()).ok_or(Broken { reason, clash: None })?;
                facts.conclude(reason, [(link, true)])?;
            }
        }
        for link in 0..self.questions() {
            if facts.is_open(link) && survey.obstacle(self.ways.ends(link)).is_some() {
                facts.fill(Reason::Barred(link), [link], false);
            }
        }
        Ok(())
    }
}

/// One of the links must be made.
fn last_left(facts: &mut Facts<Reason>, reason: Reason, links: impl Iterator<Item = usize>) -> Deduced<Reason> {
    let mut left = links.filter(|&link| !facts.is_no(link));
    match (left.next(), left.next()) {
        (None, _) => return Broken::by(reason),
        (Some(link), None) => facts.fill(reason, [link], true),
        _ => {}
    }
    Ok(())
}

impl Logic for Clues {
    type Reason = Reason;

    const LADDER: &[Technique<Rule<Self>>] = &[
        Technique::new("One link each", 0, Self::taken),
        Technique::new("Only way on", 0, Self::only_exit),
        Technique::new("Only way in", 0, Self::only_entrance),
        Technique::new("Next number", 0, Self::numbers),
    ];
    const LEVELS: &[&str] = &["Normal"];

    fn questions(&self) -> usize {
        self.ways.links.len()
    }

    fn grounds(&self, reason: Reason, facts: &Facts<Reason>) -> Vec<usize> {
        match reason {
            Reason::Taken(link) => vec![link],
            Reason::OnlyExit(node) => self.ways.exits(node).collect(),
            Reason::OnlyEntrance(node) => self.ways.entrances(node).collect(),
            _ => facts.answered().iter().copied().filter(|&link| facts.is_yes(link)).collect(),
        }
    }

    fn best_guess(&self, facts: &Facts<Reason>) -> Option<usize> {
        let open = |node| self.ways.exits(node).filter(|&link| facts.is_open(link));
        let undecided = (0..self.ways.end()).filter_map(|node| Some((open(node).count(), open(node).next()?)));
        undecided.min().map(|(_, link)| link)
    }
}
