//! The first rungs: a cell with one digit left, a digit with one place left, and houses that overlap.

use super::sheet::{Climb, Fault, Reason, Sheet};
use crate::bits::{lowest, ones, wide_ones};

pub fn naked(sheet: &mut Sheet) -> Climb<Reason> {
    for cell in 0..sheet.candidates.len() {
        let candidates = sheet.candidates[cell];
        if (candidates & candidates.wrapping_sub(1)) | u64::from(sheet.digits[cell]) == 0 {
            if candidates == 0 {
                return Err(Fault::NoDigit { cell }.into());
            }
            sheet.place(cell, lowest(candidates))?;
            sheet.conclude(|| Reason::OnlyDigit { cell })?;
        }
    }
    Ok(())
}

pub fn hidden(sheet: &mut Sheet, houses: impl Iterator<Item = usize>) -> Climb<Reason> {
    let (shape, all) = (sheet.shape, sheet.shape.all_digits());
    for house in houses {
        if sheet.placed[house] == all {
            continue;
        }
        let (mut once, mut twice) = (0, 0);
        for &cell in shape.cells(house) {
            twice |= once & sheet.candidates[cell];
            once |= sheet.candidates[cell];
        }
        for digit in ones(all & !(twice | sheet.placed[house])) {
            let place = shape.cells(house).iter().find(|&&cell| sheet.candidates[cell] >> digit & 1 == 1);
            let &cell = place.ok_or(Fault::NoPlace { house, digit })?;
            sheet.place(cell, digit)?;
            sheet.conclude(|| Reason::OnlyPlace { house, cell, digit })?;
        }
    }
    Ok(())
}

/// If a digit's places in one house all lie in another, it has no other place in that one.
pub fn overlaps(sheet: &mut Sheet) -> Climb<Reason> {
    let shape = sheet.shape;
    for house in shape.blocks.clone().chain(0..shape.blocks.start).chain(shape.blocks.end..shape.houses) {
        if !sheet.has_news_in(2 * house, shape.cells(house).iter().copied()) {
            continue;
        }
        for digit in ones(shape.all_digits() & !sheet.placed[house]) {
            let places = shape.cells(house).iter().filter(|&&cell| sheet.candidates[cell] >> digit & 1 == 1);
            let shared = places.map(|&cell| shape.groups_of[cell]).reduce(|a, b| a & b);
            let others = shared.ok_or(Fault::NoPlace { house, digit })? & !(1 << house);
            for other in wide_ones(others).take_while(|&other| other < shape.houses) {
                for &cell in shape.cells(other).iter().filter(|&&cell| !shape.holds(house, cell)) {
                    sheet.strike(cell, 1 << digit);
                }
                sheet.conclude(|| Reason::Overlap { house, other, digit })?;
            }
        }
    }
    Ok(())
}
