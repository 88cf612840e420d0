//! The rolls that paint one more face.
//!
//! Rolling onto a cell, on to the next, back and on again makes each of the two exchanges twice. So the solid can go
//! anywhere an even number of rolls away and change nothing, and all that matters is which exchanges to make, on the
//! cells of each parity in turn. Every roll can be undone by others, so a face that is gained never spoils a win.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use kit::prelude::*;

use super::floor::Floor;
use super::rules::Position;

/// In ways of sharing out the paint.
const BUDGET: usize = 200_000;

/// A cell, and the solid's pose on it.
type Stand = (usize, usize);

/// Faces keep the numbers of the slots that they had when planning began.
struct Walk {
    floor: Floor,
    paint: Vec<bool>,
    faces: u32,
    stand: Stand,
    rolls: Vec<Direction>,
}

/// Cells that have the same parity and can meet the same faces are alike.
#[derive(Clone, Copy, Default, PartialEq)]
struct Sort {
    parity: usize,
    faces: u32,
}

/// A face lands on a cell of that sort which has paint, or on one that has none.
type Exchange = (usize, Sort, bool);

/// Returns the rolls and the cell on which they end.
pub fn plan(position: &Position, job: &Job) -> Fallible<(Vec<Direction>, usize)> {
    let Position { floor, faces, cell, .. } = *position;
    let mut walk = Walk { floor, paint: position.paint.clone(), faces, stand: (cell, 0), rolls: Vec::new() };
    let (sorts, paint) = (walk.sorts(), &position.paint);
    check_supply(position, &sorts)?;
    if !walk.go(|face, cell| paint[cell] && faces >> face & 1 == 0, job)? {
        for (wanted, sort, is_painted) in exchanges(position, &sorts, job)? {
            let paint = walk.paint.clone();
            walk.go(|face, cell| face == wanted && sorts[cell] == sort && paint[cell] == is_painted, job)?;
        }
    }
    Ok((walk.rolls, walk.stand.0))
}

impl Walk {
    fn bottom(&self, (_, pose): Stand) -> usize {
        self.floor.kind.solid().poses[pose].bottom
    }

    fn onward(&self, (cell, pose): Stand) -> impl Iterator<Item = (Direction, Stand)> + use<> {
        let (floor, next) = (self.floor, &self.floor.kind.solid().poses[pose].next);
        let roll = move |way| floor.roll(cell, way).map(|(edge, cell)| (way, (cell, next[edge])));
        Direction::ALL.into_iter().filter_map(roll)
    }

    fn changes_paint(&self, stand: Stand) -> bool {
        self.paint[stand.0] != (self.faces >> self.bottom(stand) & 1 == 1)
    }

    /// Each cell's sort.
    fn sorts(&self) -> Vec<Sort> {
        let (mut sorts, mut poses) = (vec![Sort::default(); self.paint.len()], vec![0_u64; self.paint.len()]);
        let mut waiting = vec![self.stand];
        while let Some(stand @ (cell, pose)) = waiting.pop() {
            if poses[cell] >> pose & 1 == 0 {
                poses[cell] |= 1 << pose;
                sorts[cell] =
                    Sort { parity: self.floor.parity(cell), faces: sorts[cell].faces | 1 << self.bottom(stand) };
                waiting.extend(self.onward(stand).map(|(_, next)| next));
            }
        }
        sorts
    }

    /// Takes the shortest way that changes no paint to a wanted face and cell, and makes that exchange.
    fn go(&mut self, is_wanted: impl Fn(usize, usize) -> bool, job: &Job) -> Fallible<bool> {
        let poses = self.floor.kind.solid().poses.len();
        let number = |(cell, pose): Stand| cell * poses + pose;
        // For each stand: its distance, the stand before, and the one roll or the two different ones between them.
        let mut links = vec![(usize::MAX, self.stand, Direction::Up, None); self.paint.len() * poses];
        let mut heap = BinaryHeap::from([Reverse((0, self.stand))]);
        links[number(self.stand)].0 = 0;
        while let Some(Reverse((distance, stand))) = heap.pop() {
            job.check()?;
            for (way, next) in self.onward(stand) {
                if is_wanted(self.bottom(next), next.0) {
                    let (mut rolls, mut at) = (vec![way], stand);
                    while at != self.stand {
                        let (_, before, first, second) = links[number(at)];
                        rolls.extend(
                            second.into_iter().flat_map(|way: Direction| [way, way.opposite(), way]).chain([first]),
                        );
                        at = before;
                    }
                    self.rolls.extend(rolls.into_iter().rev());
                    self.land(next);
                    return Ok(true);
                }
                let plain = (!self.changes_paint(next)).then_some((1, next, None));
                for (length, end, second) in self.onward(next).map(|(way, end)| (4, end, Some(way))).chain(plain) {
                    if distance + length < links[number(end)].0 {
                        links[number(end)] = (distance + length, stand, way, second);
                        heap.push(Reverse((distance + length, end)));
                    }
                }
            }
        }
        Ok(false)
    }

    fn land(&mut self, stand: Stand) {
        if self.changes_paint(stand) {
            self.paint[stand.0] ^= true;
            self.faces ^= 1 << self.bottom(stand);
        }
        self.stand = stand;
    }
}

/// Faces that share cells share their paint, and there must be enough for them all.
fn check_supply(position: &Position, sorts: &[Sort]) -> Fallible<()> {
    let count = position.floor.kind.faces();
    for face in 0..count {
        let widen = |group: u32, sort: &Sort| if group & sort.faces == 0 { group } else { group | sort.faces };
        let group = (0..count).fold(1 << face, |group, _| sorts.iter().fold(group, widen));
        let on_floor = sorts.iter().zip(&position.paint).filter(|&(sort, &paint)| paint && sort.faces & group != 0);
        let (wanted, supply) =
            (group.count_ones() as usize, on_floor.count() + (group & position.faces).count_ones() as usize);
        if supply < wanted {
            let faces = counted(wanted, "face");
            return Err(error!(
                "this board has no solution: {faces} must be painted, and they can reach paint for only {supply}"
            ));
        }
    }
    Ok(())
}

/// The fewest exchanges that gain a face, for when some paint must be put down first.
fn exchanges(position: &Position, sorts: &[Sort], job: &Job) -> Fallible<Vec<Exchange>> {
    // Each sort, and how many of its cells are blank and painted.
    let (mut kinds, mut stock): (Vec<Sort>, Vec<[usize; 2]>) = Default::default();
    for cell in position.floor.cells() {
        let index = kinds.iter().position(|&sort| sort == sorts[cell]).unwrap_or(kinds.len());
        if index == kinds.len() {
            kinds.push(sorts[cell]);
            stock.push([0, 0]);
        }
        stock[index][usize::from(position.paint[cell])] += 1;
    }
    let (mut seen, start) = (HashSet::new(), (position.faces, position.floor.parity(position.cell), stock));
    let mut queue = std::collections::VecDeque::from([(start, Vec::new())]);
    while let Some(((faces, parity, stock), made)) = queue.pop_front() {
        job.check()?;
        if faces.count_ones() > position.faces.count_ones() {
            return Ok(made);
        }
        if seen.len() > BUDGET {
            return Err(error!("the search gave up, so this board may or may not have a solution"));
        }
        for (index, &sort) in kinds.iter().enumerate().filter(|(_, sort)| sort.parity != parity) {
            let choices = ones(sort.faces.into()).flat_map(|face| [(face, 0), (face, 1)]);
            for (face, paint) in choices.filter(|&(_, paint)| stock[index][paint] > 0) {
                let mut stock = stock.clone();
                stock[index][paint] -= 1;
                stock[index][(faces >> face & 1) as usize] += 1;
                let state = (faces & !(1 << face) | (paint as u32) << face, sort.parity, stock);
                if seen.insert(state.clone()) {
                    queue.push_back((state, [&made[..], &[(face, sort, paint == 1)]].concat()));
                }
            }
        }
    }
    Err(error!("this board has no solution: however the solid rolls, it cannot hold more paint than it has now"))
}
