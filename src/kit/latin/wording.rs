//! The common deductions, and their conclusions, in words.

use super::matching::Locked;
use super::sheet::{Chain, Fault, Reason, Sheet};
use super::{Clues, Shape, Telling};
use crate::bits::{Digits, count, ones, wide_ones};
use crate::prelude::*;

/// What some cells have lost and have left, in the fewest words.
pub fn narrowing(shape: &Shape, cells: &[(usize, Digits, Digits)]) -> Text {
    let grid = shape.grid();
    let digit_list = |digits| any_of(ones(digits).map(|digit| shape.symbols.spoken(digit)));
    let clauses = |verb: &str, set: fn(&(usize, Digits, Digits)) -> Digits| {
        let mut sets: Vec<(Digits, Vec<usize>)> = Vec::new();
        for change in cells {
            match sets.iter_mut().find(|(digits, _)| *digits == set(change)) {
                Some((_, cells)) => cells.push(change.0),
                None => sets.push((set(change), vec![change.0])),
            }
        }
        let clause = |(digits, cells)| text!("{} {verb} {}", some_of(grid.names(cells)), digit_list(digits));
        (sets.len() <= 2).then(|| Text::join(sets.into_iter().map(clause), ", and "))
    };
    let ways = [clauses("cannot be", |&(_, lost, _)| lost), clauses("can only be", |&(.., left)| left)];
    ways.into_iter().flatten().min_by_key(|way| way.len()).unwrap_or_else(|| {
        let lost = cells.iter().fold(0, |all, &(_, lost, _)| all | lost);
        let names = some_of(grid.names(cells.iter().map(|&(cell, ..)| cell)));
        if cells.iter().all(|&(.., left)| left & lost == 0) {
            text!("{names} cannot be {}", digit_list(lost))
        } else {
            text!("{names} each lose some candidates")
        }
    })
}

/// A filled cell that keeps the digit out of this one.
fn blocker(sheet: &Sheet, cell: usize, digit: usize) -> Option<usize> {
    (0..sheet.digits.len()).find(|&other| usize::from(sheet.digits[other]) == digit && sheet.shape.sees(cell, other))
}

fn only_digit(sheet: &Sheet, cell: usize) -> (Text, Vec<usize>) {
    let shape = sheet.shape;
    let others = ones(shape.all_digits() & !sheet.candidates[cell]);
    let Some(blockers) = others.map(|digit| blocker(sheet, cell, digit)).collect::<Option<Vec<usize>>>() else {
        return ("that is the only one of its pencil marks that is still possible".into(), Vec::new());
    };
    let groups = || wide_ones(shape.groups_of[cell]);
    let first_holder = |blocker| groups().find(|&group| shape.holds(group, blocker));
    let used = |group| blockers.iter().any(|&blocker| first_holder(blocker) == Some(group));
    let mut kinds: Vec<&str> = groups().filter(|&group| used(group)).map(|group| shape.kind(group)).collect();
    kinds.dedup();
    let verb = if kinds.len() == 1 { "holds" } else { "hold" };
    (text!("its {} already {verb} every other digit", all_of(kinds)), blockers)
}

fn only_place(sheet: &Sheet, house: usize, cell: usize, digit: usize) -> (Text, Vec<usize>) {
    let (cells, a_digit) = (sheet.shape.cells(house), sheet.shape.symbols.with_article(digit));
    let name = if sheet.shape.blocks.contains(&house) { "its block".into() } else { sheet.shape.name(house) };
    let others = cells.iter().filter(|&&other| other != cell && sheet.digits[other] == 0);
    let blockers: Vec<Option<usize>> = others.map(|&other| blocker(sheet, other, digit)).collect();
    let words = if blockers.is_empty() {
        text!("it is the last empty cell of {name}, which still lacks {a_digit}")
    } else if blockers.contains(&None) {
        text!("the digits and pencil marks leave no other place for {a_digit} in {name}")
    } else {
        text!("every other empty cell of {name} already sees {a_digit}")
    };
    (words, cells.iter().copied().chain(blockers.into_iter().flatten()).collect())
}

fn subset(sheet: &Sheet, house: usize, set: Locked) -> (Text, Vec<usize>) {
    let cells: Vec<usize> = ones(set.items).map(|index| sheet.shape.cells(house)[index]).collect();
    let (names, name) = (all_of(sheet.shape.grid().names(cells.iter().copied())), sheet.shape.name(house));
    let digits = all_of(ones(set.values).map(|digit| sheet.shape.symbols.spoken(digit)));
    if set.hidden {
        let words = text!("in {name}, {digits} fit only in {names}, which leaves no room there for other digits");
        return (words, sheet.shape.cells(house).to_vec());
    }
    (text!("{names} can hold only {digits}, so between them they use up those digits in {name}"), cells)
}

fn fish(sheet: &Sheet, digit: usize, set: Locked) -> (Text, Vec<usize>) {
    let lines = |kind: &str, set: u64| text!("{kind} {}", all_of(ones(set).map(|line| line + 1)));
    let (rows, columns) = (lines("rows", set.items), lines("columns", set.values));
    let (base, cover, kind) = if set.hidden { (columns, rows, "rows") } else { (rows, columns, "columns") };
    let crossings = ones(set.items).flat_map(|row| ones(set.values).map(move |column| row * sheet.shape.size + column));
    let (a_digit, lines) = (sheet.shape.symbols.with_article(digit), count(set.items));
    let words = text!("in {base}, {a_digit} fits only in {cover}, so those {lines} {kind} have no other to spare");
    (words, crossings.filter(|&cell| sheet.candidates[cell] >> digit & 1 == 1).collect())
}

fn chain(shape: &Shape, chain: &Chain) -> (Text, Vec<usize>) {
    let (grid, spoken) = (shape.grid(), |digit| shape.symbols.spoken(digit));
    let ((start, other), (end, digit)) = (chain[0], chain[chain.len() - 1]);
    let told = |&(cell, digit): &(usize, usize)| text!("{} to {}", grid.name(cell), spoken(digit));
    let forced = Text::join(chain[1..].iter().map(told), ", then ");
    let (start, end, other, digit) = (grid.name(start), grid.name(end), spoken(other), spoken(digit));
    let words = text!(
        "{start} is {digit} or {other}, and {other} would force {forced}. \
         So {start} or {end} is {digit}, and no cell that sees both can be"
    );
    (words, chain.iter().map(|&(cell, _)| cell).collect())
}

/// `sheet` is as it was before the deduction.
pub fn tell(reason: &Reason, sheet: &Sheet) -> Telling {
    let shape = sheet.shape;
    let (words, cells) = match *reason {
        Reason::OnlyDigit { cell } => only_digit(sheet, cell),
        Reason::OnlyPlace { house, cell, digit } => only_place(sheet, house, cell, digit),
        Reason::Overlap { house, other, digit } => {
            let places = shape.cells(house).iter().copied().filter(|&cell| sheet.candidates[cell] >> digit & 1 == 1);
            let (names, a_digit) = (any_of(shape.grid().names(places.clone())), shape.symbols.with_article(digit));
            let (house, other) = (shape.name(house), shape.name(other));
            (text!("{house} needs {a_digit} in {names}, and that is also the one for {other}"), places.collect())
        }
        Reason::Subset { house, set } => subset(sheet, house, set),
        Reason::Fish { digit, set } => fish(sheet, digit, set),
        Reason::Chain(ref links) => chain(shape, links),
    };
    Telling { words, support: shape.grid().names(cells) }
}

pub fn fault<C: Clues>(clues: &C, fault: Fault) -> Telling {
    let (shape, grid) = (clues.shape(), clues.shape().grid());
    let a_digit = |digit| shape.symbols.with_article(digit);
    let of_house = |house, words: &str| (text!("{} {words}", shape.name(house)), shape.cells(house).to_vec());
    let (words, cells) = match fault {
        Fault::NoDigit { cell } => (text!("{} has no digit left", grid.name(cell)), vec![cell]),
        Fault::NoPlace { house, digit } => of_house(house, &format!("has no place for {}", a_digit(digit))),
        Fault::Crowded { house } => of_house(house, "runs out of digits"),
        Fault::Stranded { digit } => (text!("{} no longer fits in every row", a_digit(digit)), Vec::new()),
        Fault::Clue(clue) => {
            let name = clues.name(clue);
            return Telling { words: text!("{} cannot be met", name.words), ..name };
        }
    };
    Telling { words, support: grid.names(cells) }
}
