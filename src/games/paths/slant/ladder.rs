//! Slant's deductions, easiest first. They grade boards, drive the search and give hints their reasons.
//!
//! Tatham's own solver never guesses, so Hard must not go beyond it or it could not solve our boards.

use kit::{Technique, UnionFind, climb};

use super::params::{EASY, HARD};
use super::rules::{Clues, Lattice, Slash};

pub type Rule = fn(&mut Sheet) -> Climb;

pub const LADDER: [Technique<Rule>; 5] = [
    Technique::new("Counting lines", EASY, |sheet| sheet.count_lines()),
    Technique::new("No loops", EASY, |sheet| sheet.avoid_loops()),
    Technique::new("Alike pairs", HARD, |sheet| sheet.count_pairs()),
    Technique::new("Forbidden V", HARD, |sheet| sheet.forbid_vees()),
    Technique::new("Dead end", HARD, |sheet| sheet.avoid_dead_ends()),
];

/// Two cells that share a side. If they slant alike, they give one line to each end of that side.
pub type Pair = [usize; 2];

/// A straight row of clues, of which all but the last are 2s, that forbids a pair to form a V.
#[derive(Clone, Copy, Debug)]
pub struct Barrier {
    pub first: usize,
    pub last: usize,
}

#[derive(Clone, Copy, Debug)]
pub enum Reason {
    /// Counting a clue's lines, and one for an alike pair: its other open cells all touch it, or none does.
    Count { point: usize, touch: bool, pair: Option<Pair> },
    /// The other diagonal would close a loop.
    Loop,
    /// The other diagonal would leave these points' groups with no way to the border.
    DeadEnd,
    /// The other diagonal would form a V with this cell.
    Vee { beside: usize, barrier: Barrier },
}

/// Why a pair of open cells slant alike.
#[derive(Clone, Copy, Debug)]
pub enum Tie {
    /// A clue needs one more line from the two, after counting one for another pair.
    LastLine { point: usize, pair: Option<Pair> },
    /// They can form a V neither way.
    NoVee([Barrier; 2]),
}

#[derive(Clone, Copy, Debug)]
pub enum Fault {
    TooMany(usize),
    TooFew(usize),
    Loop(usize),
}

#[derive(Clone, Copy, Debug)]
pub enum Stop {
    Explained(Reason),
    Broken(Fault),
}

type Climb = Result<(), Stop>;

#[derive(Clone, Copy)]
struct Point {
    number: Option<u8>,
    lines: u8,
    open: u8,
}

#[derive(Clone)]
pub struct Sheet<'a> {
    pub lattice: &'a Lattice,
    pub cells: Vec<Option<Slash>>,
    /// Stops after each deduction, with its reason.
    pub explaining: bool,
    /// The pairs found to slant alike, kept only while explaining.
    pub ties: Vec<(Pair, Tie)>,
    points: Vec<Point>,
    joined: UnionFind,
    alike: UnionFind,
    /// Holds every open cell, and may still hold some that have been filled.
    open: Vec<u32>,
    /// Clues whose cells have changed since they were counted.
    waiting: Vec<u32>,
    changes: usize,
}

impl<'a> Sheet<'a> {
    pub fn new(lattice: &'a Lattice, numbers: &[Option<u8>]) -> Self {
        let (cells, points) = (lattice.cells.area(), lattice.points.area());
        let blank = |point| Point { number: None, lines: 0, open: lattice.spokes(point).count() as u8 };
        let mut sheet = Self {
            lattice,
            cells: vec![None; cells],
            explaining: false,
            ties: Vec::new(),
            points: (0..points).map(blank).collect(),
            joined: UnionFind::new(points),
            alike: UnionFind::new(cells),
            open: (0..cells as u32).collect(),
            waiting: Vec::new(),
            changes: 0,
        };
        for (point, number) in numbers.iter().enumerate().rev() {
            number.iter().for_each(|&number| sheet.add_clue(point, number));
        }
        sheet
    }

    /// Nothing if the entries form a loop.
    pub fn with(clues: &'a Clues, entries: &[Option<Slash>]) -> Option<Self> {
        let mut sheet = Self::new(&clues.lattice, &clues.numbers);
        for (cell, slash) in entries.iter().enumerate().rev() {
            slash.map_or(Ok(()), |slash| sheet.place(cell, slash)).ok()?;
        }
        Some(sheet)
    }

    pub fn add_clue(&mut self, point: usize, number: u8) {
        self.points[point].number = Some(number);
        self.waiting.push(point as u32);
    }

    pub fn would_loop(&mut self, cell: usize, slash: Slash) -> bool {
        let (a, b) = self.lattice.ends(cell, slash);
        self.joined.together(a, b)
    }

    /// Fills an open cell.
    pub fn place(&mut self, cell: usize, slash: Slash) -> Climb {
        self.cells[cell] = Some(slash);
        self.changes += 1;
        for (slot, &corner) in self.lattice.corners[cell].iter().enumerate() {
            let point = &mut self.points[corner];
            point.open -= 1;
            point.lines += u8::from(Slash::touching(slot) == slash);
            if point.number.is_some() {
                self.waiting.push(corner as u32);
            }
        }
        let (a, b) = self.lattice.ends(cell, slash);
        if self.joined.join(a, b) { Ok(()) } else { Err(Stop::Broken(Fault::Loop(cell))) }
    }

    /// Deduces all that the level allows; true if that fills the board.
    pub fn climb(&mut self, level: usize) -> Result<bool, Stop> {
        climb(&LADDER, level, |rule| self.deduce(rule)).map(|()| self.open.is_empty())
    }

    /// True if the rule got further.
    pub fn deduce(&mut self, rule: Rule) -> Result<bool, Stop> {
        let before = self.changes;
        rule(self).map(|()| self.changes != before)
    }

    fn conclude(&self, reason: Reason) -> Climb {
        if self.explaining { Err(Stop::Explained(reason)) } else { Ok(()) }
    }

    fn tie(&mut self, pair: Pair, tie: Tie) {
        if self.alike.join(pair[0], pair[1]) {
            self.changes += 1;
            if self.explaining {
                self.ties.push((pair, tie));
            }
        }
    }

    fn each_open(&mut self, mut visit: impl FnMut(&mut Self, usize) -> Climb) -> Climb {
        (0..self.open.len()).try_for_each(|index| match self.open[index] as usize {
            cell if self.cells[cell].is_none() => visit(self, cell),
            _ => Ok(()),
        })
    }

    fn fill_round(&mut self, point: usize, touch: bool, pair: Option<Pair>) -> Climb {
        for (cell, slash) in self.lattice.spokes(point) {
            if self.cells[cell].is_none() && !pair.is_some_and(|pair| pair.contains(&cell)) {
                self.place(cell, if touch { slash } else { slash.other() })?;
            }
        }
        self.conclude(Reason::Count { point, touch, pair })
    }

    fn count_lines(&mut self) -> Climb {
        while let Some(point) = self.waiting.pop().map(|point| point as usize) {
            let Point { number: Some(number), lines, open } = self.points[point] else { continue };
            if lines > number || lines + open < number {
                return Err(Stop::Broken(if lines > number { Fault::TooMany(point) } else { Fault::TooFew(point) }));
            }
            if open > 0 && (lines == number || lines + open == number) {
                self.fill_round(point, lines < number, None)?;
            }
        }
        Ok(())
    }

    fn avoid_loops(&mut self) -> Climb {
        self.open.retain(|&cell| self.cells[cell as usize].is_none());
        self.each_open(|sheet, cell| {
            let closing = Slash::BOTH.into_iter().find(|&slash| sheet.would_loop(cell, slash));
            let Some(closing) = closing else { return Ok(()) };
            sheet.place(cell, closing.other())?;
            sheet.conclude(Reason::Loop)?;
            sheet.count_lines()
        })
    }

    /// The cells in a slot and the next, if both are open.
    fn open_pair(&self, point: usize, slot: usize) -> Option<Pair> {
        let open = |slot: usize| self.lattice.around[point][slot % 4].filter(|&cell| self.cells[cell].is_none());
        Some([open(slot)?, open(slot + 1)?])
    }

    fn count_pairs(&mut self) -> Climb {
        for point in 0..self.points.len() {
            let Point { number: Some(number), lines, open: open @ 2.. } = self.points[point] else { continue };
            let needed = number.wrapping_sub(lines);
            for slot in 0..4 {
                let Some(pair) = self.open_pair(point, slot) else { continue };
                if open == 2 && needed == 1 {
                    self.tie(pair, Tie::LastLine { point, pair: None });
                } else if open > 2 && self.alike.together(pair[0], pair[1]) {
                    if needed == 1 || needed == open - 1 {
                        self.fill_round(point, needed > 1, Some(pair))?;
                        break;
                    }
                    if let Some(facing) = self.open_pair(point, slot + 2).filter(|_| needed == 2) {
                        self.tie(facing, Tie::LastLine { point, pair: Some(pair) });
                    }
                }
            }
        }
        Ok(())
    }

    /// What forbids the pair in `slot` and the next to give the point `given` lines, which is 0 or 2.
    /// Across a 2 the facing pair must form the same V, so the question moves on to the next point.
    fn barrier(&self, first: usize, slot: usize, given: u8) -> Option<Barrier> {
        let (mut last, far) = (first, (slot + 2) % 4);
        loop {
            let number = self.points[last].number?;
            let facing = [far, (far + 1) % 4].map(|slot| {
                let slash = self.lattice.around[last][slot].map(|cell| self.cells[cell]);
                slash.map_or(Some(false), |slash| slash.map(|slash| slash == Slash::touching(slot)))
            });
            let count = |wanted| facing.iter().filter(|&&touches| touches == wanted).count() as u8;
            if !(given + count(Some(true))..=given + 2 - count(Some(false))).contains(&number) {
                return Some(Barrier { first, last });
            }
            if number != 2 {
                return None;
            }
            last = self.lattice.corners[self.lattice.around[last][far]?][(far + 1) % 4];
        }
    }

    /// What forbids the pair in `slot` and the next to meet at the point.
    fn vee_barrier(&self, (point, slot): (usize, usize), (other, other_slot): (usize, usize)) -> Option<Barrier> {
        self.barrier(point, slot, 2).or_else(|| self.barrier(other, other_slot, 0))
    }

    fn forbid_vees(&mut self) -> Climb {
        self.each_open(|sheet, cell| {
            let corners = sheet.lattice.corners[cell];
            for side in 0..4 {
                let (start, end) = ((corners[side], (side + 1) % 4), (corners[(side + 1) % 4], (side + 3) % 4));
                let Some(beside) = sheet.lattice.around[start.0][start.1] else { continue };
                if let Some(slash) = sheet.cells[beside] {
                    let (tip, mouth) = if slash == Slash::touching(start.1) { (start, end) } else { (end, start) };
                    if let Some(barrier) = sheet.vee_barrier(tip, mouth) {
                        sheet.place(cell, slash)?;
                        return sheet.conclude(Reason::Vee { beside, barrier });
                    }
                } else if beside > cell
                    && let Some(one_way) = sheet.vee_barrier(start, end)
                    && let Some(other_way) = sheet.vee_barrier(end, start)
                {
                    sheet.tie([cell, beside], Tie::NoVee([one_way, other_way]));
                }
            }
            Ok(())
        })
    }

    /// A group of points cut off from the border would have a loop round it.
    fn avoid_dead_ends(&mut self) -> Climb {
        let mut exits = vec![0u8; self.points.len()];
        for (index, &Point { number, lines, open }) in self.points.iter().enumerate() {
            let room = number.map_or(open, |number| number.saturating_sub(lines));
            let room = if self.lattice.is_border(index) { u8::MAX } else { room };
            if room > 0 {
                let group = self.joined.root(index);
                exits[group] = exits[group].saturating_add(room);
            }
        }
        for cell in self.open.iter().map(|&cell| cell as usize) {
            for slash in Slash::BOTH {
                let (a, b) = self.lattice.ends(cell, slash);
                if exits[self.joined.root(a)] <= 1 && exits[self.joined.root(b)] <= 1 {
                    self.place(cell, slash.other())?;
                    return self.conclude(Reason::DeadEnd);
                }
            }
        }
        Ok(())
    }
}
