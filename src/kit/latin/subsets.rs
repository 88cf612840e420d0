//! Locked sets: of cells and digits in a house, and of rows and columns for one digit (fish).

use super::matching::{SLOTS, smallest_locked};
use super::sheet::{Climb, Fault, Reason, Sheet};
use crate::bits::count;

/// The limits on a set's size to try in turn: a hint takes the smallest set on the board.
fn limits(sheet: &Sheet) -> &'static [usize] {
    if sheet.explaining { &[2, 3, 4, usize::MAX] } else { &[usize::MAX] }
}

pub fn subsets(sheet: &mut Sheet) -> Climb<Reason> {
    let shape = sheet.shape;
    for &limit in limits(sheet) {
        for house in 0..shape.houses {
            let cells = shape.cells(house);
            if !sheet.has_news_in(2 * house + 1, cells.iter().copied()) {
                continue;
            }
            let mut options = [0; SLOTS];
            options.iter_mut().zip(cells).for_each(|(options, &cell)| *options = sheet.candidates[cell]);
            let found = smallest_locked(&options[..shape.size]).map_err(|_| Fault::Crowded { house })?;
            if let Some(set) = found.filter(|set| count(set.items) <= limit) {
                cells.iter().enumerate().for_each(|(index, &cell)| sheet.strike(cell, set.denies(index)));
                sheet.conclude(|| Reason::Subset { house, set })?;
            }
        }
    }
    Ok(())
}

pub fn fish(sheet: &mut Sheet) -> Climb<Reason> {
    let size = sheet.shape.size;
    for &limit in limits(sheet) {
        for digit in 1..=size {
            let mut columns = [0; SLOTS];
            for (columns, row) in columns.iter_mut().zip(sheet.candidates.chunks(size)) {
                *columns = row.iter().rev().fold(0, |columns, candidates| columns << 1 | candidates >> digit & 1);
            }
            let found = smallest_locked(&columns[..size]).map_err(|_| Fault::Stranded { digit })?;
            if let Some(set) = found.filter(|set| count(set.items) <= limit) {
                for cell in 0..size * size {
                    sheet.strike(cell, (set.denies(cell / size) >> (cell % size) & 1) << digit);
                }
                sheet.conclude(|| Reason::Fish { digit, set })?;
            }
        }
    }
    Ok(())
}
