//! What every arrangement of mines round some numbers has in common. Endgames can need this.
//!
//! The unknown squares are decided one after another. Arrangements that leave the half-done numbers the same needs
//! have the same future, so they are merged, and a long frontier costs little more than a short one.

use std::collections::{BTreeMap, HashMap, HashSet};

use kit::prelude::*;

use super::ladder::{Ladder, Reason, Step};

/// A survey that meets more merged arrangements than this concludes nothing.
const MOST_NODES: usize = 200_000;
/// An explanation from more numbers than this is not trimmed one by one.
const MOST_TRIMMED: usize = 64;

/// The fewest and the most mines.
type Span = (usize, usize);

fn widen(span: &mut Option<Span>, (fewest, most): Span, mines: usize) {
    let (low, high) = span.unwrap_or((usize::MAX, 0));
    *span = Some((low.min(fewest + mines), high.max(most + mines)));
}

/// Deciding `cell` leads from one merged arrangement to another.
struct Link {
    from: usize,
    to: usize,
    cell: usize,
    mine: bool,
}

/// The squares round the numbers, neighbours close together, so that few numbers are half done at a time.
fn in_order(ladder: &Ladder, numbers: &[usize]) -> Vec<usize> {
    let (mut waiting, mut seen): (HashSet<usize>, _) = (numbers.iter().copied().collect(), HashSet::new());
    let (mut order, mut stack) = (Vec::new(), numbers.to_vec());
    while let Some(number) = stack.pop() {
        if waiting.remove(&number) {
            for cell in ladder.unknown_around(number).filter(|&cell| seen.insert(cell)) {
                order.push(cell);
                stack.extend(ladder.grid.around(cell).filter(|other| waiting.contains(other)));
            }
        }
    }
    order
}

/// The links in order, and the number of arrangements, of which the first is the empty and the last the complete one.
fn links(ladder: &Ladder, numbers: &[usize], order: &[usize], job: &Job) -> Fallible<Option<(Vec<Link>, usize)>> {
    let mut room: HashMap<usize, usize> = numbers.iter().map(|&at| (at, ladder.unknown_around(at).count())).collect();
    let (mut links, mut nodes) = (Vec::new(), 1);
    let mut layer = HashMap::from([(BTreeMap::<usize, usize>::new(), 0)]);
    for &cell in order {
        let touched: Vec<usize> = ladder.grid.around(cell).filter(|other| room.contains_key(other)).collect();
        touched.iter().for_each(|&number| *room.entry(number).or_default() -= 1);
        let mut next = HashMap::new();
        for ((needs, &from), mine) in layer.iter().flat_map(|node| [(node, false), (node, true)]) {
            job.check()?;
            let mut needs = needs.clone();
            let fits = touched.iter().all(|&number| {
                let need = needs.remove(&number).unwrap_or(ladder.need(number)).wrapping_sub(mine.into());
                needs.extend((room[&number] > 0).then_some((number, need)));
                need <= room[&number]
            });
            if fits {
                let fresh = nodes + next.len();
                links.push(Link { from, to: *next.entry(needs).or_insert(fresh), cell, mine });
            }
        }
        nodes += next.len();
        if nodes > MOST_NODES {
            return Ok(None);
        }
        layer = next;
    }
    Ok(Some((links, nodes)))
}

/// Each square that the numbers decide, and whether it is a mine. `counting` adds the count of mines as a bound.
pub fn decided(ladder: &Ladder, numbers: &[usize], counting: bool, job: &Job) -> Fallible<Vec<(usize, bool)>> {
    let order = in_order(ladder, numbers);
    let Some((links, nodes)) = links(ladder, numbers, &order, job)? else { return Ok(Vec::new()) };
    let (mut before, mut after) = (vec![None; nodes], vec![None; nodes]);
    (before[0], after[nodes - 1]) = (Some((0, 0)), Some((0, 0)));
    for link in &links {
        before[link.from].into_iter().for_each(|span| widen(&mut before[link.to], span, link.mine.into()));
    }
    for link in links.iter().rev() {
        after[link.to].into_iter().for_each(|span| widen(&mut after[link.from], span, link.mine.into()));
    }
    let (left, elsewhere) = (ladder.mines_left, ladder.unknown - order.len());
    let (fewest, most) = after[0].unwrap_or_default();
    let mut possible = vec![[!counting || most + elsewhere > left, !counting || fewest < left]; ladder.grid.area()];
    order.iter().for_each(|&cell| possible[cell] = [false; 2]);
    for Link { from, to, cell, mine } in links {
        if let Some((before, after)) = before[from].zip(after[to]) {
            let (fewest, most) = (before.0 + usize::from(mine) + after.0, before.1 + usize::from(mine) + after.1);
            possible[cell][usize::from(mine)] |= !counting || (fewest..=most + elsewhere).contains(&left);
        }
    }
    let verdict = |cell: usize| (possible[cell][0] != possible[cell][1]).then_some((cell, possible[cell][1]));
    Ok(ladder.unknown_cells().filter_map(verdict).collect())
}

/// A few of the numbers that still give the verdict, the nearest first.
fn trimmed(ladder: &Ladder, verdict: (usize, bool), counting: bool, job: &Job) -> Fallible<Vec<usize>> {
    let suffice = |numbers: &[usize]| decided(ladder, numbers, counting, job).map(|found| found.contains(&verdict));
    let (mut numbers, (x, y)) = (ladder.frontier(), ladder.grid.place(verdict.0));
    numbers.sort_by_key(|&number| {
        let (column, row) = ladder.grid.place(number);
        column.abs_diff(x).pow(2) + row.abs_diff(y).pow(2)
    });
    let mut count = 4;
    while count < numbers.len() && !suffice(&numbers[..count])? {
        count *= 2;
    }
    numbers.truncate(count);
    for index in (0..numbers.len()).rev().take_while(|_| count <= MOST_TRIMMED) {
        let number = numbers.remove(index);
        if !suffice(&numbers)? {
            numbers.insert(index, number);
        }
    }
    numbers.sort_unstable();
    Ok(numbers)
}

/// A deduction that opens a square if there is one, since flags alone lead nowhere from here.
pub fn survey(ladder: &Ladder, counting: bool, job: &Job) -> Fallible<Option<Step>> {
    let found = decided(ladder, &ladder.frontier(), counting, job)?;
    let Some(&verdict) = found.iter().min_by_key(|&&(_, mine)| mine) else { return Ok(None) };
    let numbers = trimmed(ladder, verdict, counting, job)?;
    let mut found = decided(ladder, &numbers, counting, job)?;
    // In another order the same numbers can pass the limit.
    if found.is_empty() {
        found.push(verdict);
    }
    let cells = |wanted| found.iter().filter(|&&(_, mine)| mine == wanted).map(|&(cell, _)| cell).collect();
    Ok(Some(Step { safe: cells(false), mines: cells(true), reason: Reason::Survey { numbers, counting } }))
}
