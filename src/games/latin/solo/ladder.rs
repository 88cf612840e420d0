//! Solo's ladder, and Killer's rungs: what follows when some open cells hold different digits with a known sum.

use std::sync::LazyLock;

use super::params::{LARGEST_KILLER, LEVELS};
use super::rules::{Cells, Plan, cell_set};
use crate::cage::Cage;
use crate::prelude::*;

/// A hint lists the ways to make a sum if there are no more than this.
const MOST_LISTED: usize = 4;

/// The sets of digits, by their number and then their sum.
static COMBINATIONS: LazyLock<Vec<Vec<Vec<Digits>>>> = LazyLock::new(|| {
    let mut table = vec![vec![Vec::new(); total(up_to(LARGEST_KILLER)) + 1]; LARGEST_KILLER + 1];
    (0..1 << LARGEST_KILLER).map(|set| set << 1).for_each(|set| table[count(set)][total(set)].push(set));
    table.iter_mut().flatten().for_each(|sets| sets.sort_by_key(|set| std::cmp::Reverse(set.reverse_bits())));
    table
});

fn total(digits: Digits) -> usize {
    ones(digits).sum()
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reading {
    /// A cage has one open cell.
    LastCell,
    /// A digit that is in no set with the right sum leaves the cage.
    Combinations,
    /// A digit is too high or too low, whatever the cage's other cells hold.
    Bounds,
    /// The same three, on what is left of a house without the cages that lie inside it.
    Remainders,
}

/// An `Overhang` is the other cells of the one cage in which a house's remainder lies.
#[derive(Clone, Copy)]
enum Source {
    Cage(usize),
    Remainder { house: usize },
    Overhang { house: usize, cage: usize, share: isize },
}

/// Open cells that see each other, and their sum.
#[derive(Clone, Copy)]
struct Part {
    cells: Cells,
    sum: isize,
    source: Source,
}

pub struct Reason {
    part: Part,
    /// The cell that was held to its bounds, if that was the deduction.
    bounded: Option<usize>,
}

impl Part {
    fn of_cage(clue: usize, cage: &Cage, sheet: &Sheet) -> Self {
        let cells = cage.cells.iter().fold(0, |open, &cell| open | Cells::from(sheet.digits[cell] == 0) << cell);
        let entered: isize = cage.entered(&sheet.digits).map(isize::from).sum();
        Self { cells, sum: cage.target as isize - entered, source: Source::Cage(clue) }
    }

    fn without(self, cells: Cells, sum: isize) -> Self {
        Self { cells: self.cells & !cells, sum: self.sum - sum, ..self }
    }

    fn len(self) -> usize {
        self.cells.count_ones() as usize
    }

    fn fault(self) -> Fault {
        match self.source {
            Source::Cage(cage) | Source::Overhang { cage, .. } => Fault::Clue(cage),
            Source::Remainder { house } => Fault::Crowded { house },
        }
    }

    /// The sets with the right sum in which every digit has a cell and every cell a digit.
    fn combinations(self, sheet: &Sheet) -> impl Iterator<Item = Digits> + use<> {
        let (mut candidates, length) = ([0; LARGEST_KILLER], self.len());
        candidates.iter_mut().zip(wide_ones(self.cells)).for_each(|(slot, cell)| *slot = sheet.candidates[cell]);
        let offered = candidates.iter().fold(0, |all, candidates| all | candidates);
        let sets = COMBINATIONS[length].get(self.sum as usize).map_or(&[][..], Vec::as_slice).iter().copied();
        sets.filter(move |set| set & !offered == 0 && candidates[..length].iter().all(|digits| digits & set != 0))
    }

    /// The least and the most that its cells could make, each taken alone.
    fn bounds(self, sheet: &Sheet) -> (isize, isize) {
        let sets = wide_ones(self.cells).map(|cell| sheet.candidates[cell]);
        sets.fold((0, 0), |(least, most), set| (least + lowest(set) as isize, most + highest(set) as isize))
    }

    fn combine(self, sheet: &mut Sheet) -> Climb<Reason> {
        let used = self.combinations(sheet).reduce(|all, set| all | set).ok_or(self.fault())?;
        match self.len() {
            1 => sheet.place(self.cells.trailing_zeros() as usize, lowest(used))?,
            _ => wide_ones(self.cells).for_each(|cell| sheet.strike(cell, !used)),
        }
        sheet.conclude(|| Reason { part: self, bounded: None })
    }

    fn bound(self, sheet: &mut Sheet) -> Climb<Reason> {
        let (least, most) = self.bounds(sheet);
        if !(least..=most).contains(&self.sum) {
            return Err(self.fault().into());
        }
        for cell in wide_ones(self.cells) {
            let digits = sheet.candidates[cell];
            let ceiling = (lowest(digits) + (self.sum - least) as usize).min(LARGEST_KILLER);
            let below_floor = highest(digits).saturating_sub((most - self.sum) as usize + 1);
            sheet.strike(cell, !up_to(ceiling) | up_to(below_floor));
            sheet.conclude(|| Reason { part: self, bounded: Some(cell) })?;
        }
        Ok(())
    }
}

/// The remainder of every house that has one, and any overhang that follows from it.
fn remainders(plan: &Plan, sheet: &Sheet) -> Vec<Part> {
    let cages = plan.cages.iter().enumerate().map(|(clue, cage)| (clue, Part::of_cage(clue, cage, sheet)));
    let cages: Vec<(usize, Part)> = cages.filter(|(_, part)| part.cells != 0).collect();
    let open = cages.iter().fold(0, |open, (_, part)| open | part.cells);
    let mut parts = Vec::with_capacity(2 * plan.shape.houses);
    for house in 0..plan.shape.houses {
        let (cells, sum) = (cell_set(plan.shape.cells(house)) & open, total(sheet.lacking(house)) as isize);
        let inside = cages.iter().filter(|(_, cage)| cage.cells & !cells == 0);
        let whole = Part { cells, sum, source: Source::Remainder { house } };
        let rest = inside.fold(whole, |rest, (_, cage)| rest.without(cage.cells, cage.sum));
        if rest.cells == 0 {
            continue;
        }
        parts.extend((rest.cells != cells).then_some(rest));
        if let Some(&(cage, part)) = cages.iter().find(|(_, cage)| rest.cells & !cage.cells == 0) {
            let source = Source::Overhang { house, cage, share: rest.sum };
            parts.push(Part { source, ..part.without(rest.cells, rest.sum) });
        }
    }
    parts
}

fn read_remainders(plan: &Plan, sheet: &mut Sheet) -> Climb<Reason> {
    let mut parts = if plan.remainders { remainders(plan, sheet) } else { Vec::new() };
    sheet.effort += 4 * sheet.digits.len();
    parts.sort_by_key(|part| part.len());
    for part in parts {
        // A digit placed by an earlier part leaves this one out of date.
        if wide_ones(part.cells).all(|cell| sheet.digits[cell] == 0) {
            part.combine(sheet)?;
            if part.len() > 1 {
                part.bound(sheet)?;
            }
        }
    }
    Ok(())
}

/// Where a part's sum comes from.
fn origin(plan: &Plan, Part { cells, sum, source }: Part, sheet: &Sheet) -> Telling {
    let (shape, grid) = (&plan.shape, plan.blocks.grid);
    let names = |cells: Cells| all_of(grid.names(wide_ones(cells)));
    let remainder = |house, cells, sum| {
        let (name, whole) = (shape.name(house), total(shape.all_digits()));
        let left = text!("taking away its entries and the cages inside it leaves {sum} for {}", names(cells));
        let words = text!("{name} adds up to {whole}; {left}");
        Telling { words, support: grid.names(shape.cells(house).iter().copied()) }
    };
    match source {
        Source::Cage(clue) => {
            let (name, entered) = (plan.name(clue), plan.cages[clue].target as isize - sum);
            let words = match entered {
                0 => text!("{} must add up to {sum}", names(cells)),
                _ => text!("{} has {entered} so far, which leaves {sum} for {}", name.words, names(cells)),
            };
            Telling { words, ..name }
        }
        Source::Remainder { house } => remainder(house, cells, sum),
        Source::Overhang { house, cage, share } => {
            let inside = Part::of_cage(cage, &plan.cages[cage], sheet).cells & !cells;
            let (first, name) = (remainder(house, inside, share), plan.name(cage));
            let words = text!("{}. So {} has {sum} left for {}", first.words, name.words, names(cells));
            Telling { words, support: [first.support, name.support].concat() }
        }
    }
}

impl Ladder for Plan {
    type Rung = Reading;
    type Reason = Reason;

    const LEVELS: &[&str] = LEVELS.names;
    const QUICK: usize = 1;
    const RUNGS: &[Technique<Rung<Reading>>] = &[
        Rung::BlockSingles.at(0),
        Technique::new("Last cell of a cage", 0, Rung::Clue(Reading::LastCell)),
        Technique::new("Cage combinations", 0, Rung::Clue(Reading::Combinations)),
        Technique::new("Cage bounds", 0, Rung::Clue(Reading::Bounds)),
        Technique::new("Remainder of a house", 0, Rung::Clue(Reading::Remainders)),
        Rung::CellSingles.at(1),
        Rung::LineSingles.at(1),
        Rung::Overlaps.at(2),
        Rung::Subsets.at(3),
        Rung::Fish.at(4),
        Rung::Chains.at(4),
    ];

    fn deduce(&self, reading: Reading, sheet: &mut Sheet) -> Climb<Reason> {
        if self.cages.is_empty() {
            return Ok(());
        }
        if reading == Reading::Remainders {
            return read_remainders(self, sheet);
        }
        let read = |clue: usize, sheet: &mut Sheet| {
            let cage = &self.cages[clue];
            if !sheet.has_news(3 * clue + reading as usize, cage.cells.iter().copied()) {
                return Ok(());
            }
            let part = Part::of_cage(clue, cage, sheet);
            match (reading, part.len()) {
                (Reading::LastCell, 0 | 1) | (Reading::Combinations, 2..) => part.combine(sheet),
                (Reading::Bounds, 2..) => part.bound(sheet),
                _ => Ok(()),
            }
        };
        if sheet.explaining {
            // The cage with the fewest combinations is the easiest to follow.
            let mut order: Vec<usize> = (0..self.cages.len()).collect();
            order.sort_by_cached_key(|&clue| Part::of_cage(clue, &self.cages[clue], sheet).combinations(sheet).count());
            return order.into_iter().try_for_each(|clue| read(clue, sheet));
        }
        (0..self.cages.len()).try_for_each(|clue| read(clue, sheet))
    }

    fn tell(&self, &Reason { part, bounded }: &Reason, sheet: &Sheet) -> Telling {
        let Telling { words, support } = origin(self, part, sheet);
        let ways: Vec<String> = part.combinations(sheet).map(|set| joined(ones(set), "+")).collect();
        let rest = match bounded {
            Some(cell) => {
                let others = part.without(1 << cell, 0);
                let ((least, most), digits) = (others.bounds(sheet), sheet.candidates[cell]);
                let limits = [
                    (least + highest(digits) as isize > part.sum).then(|| format!("at least {least}")),
                    (most + (lowest(digits) as isize) < part.sum).then(|| format!("at most {most}")),
                ];
                let verb = if others.len() == 1 { "is" } else { "make" };
                let names = all_of(self.blocks.grid.names(wide_ones(others.cells)));
                text!(", and {names} {verb} {}", all_of(limits.into_iter().flatten()))
            }
            None if part.len() == 1 => text!(""),
            None if ways.len() <= MOST_LISTED => {
                text!(", and the digits that still fit can only do that as {}", any_of(ways))
            }
            None => ", and the digits that still fit cannot do that otherwise".into(),
        };
        Telling { words: text!("{words}{rest}"), support }
    }
}
