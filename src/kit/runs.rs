//! Tatham's cell lists, in which the letters `a` to `z` stand for 1 to 26 empty cells.

use std::cmp::Ordering;
use std::fmt::Write;
use std::ops::RangeInclusive;

use base::error::{Fallible, error};
use base::words::quoted;

use super::Scanner;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Numerals {
    /// Each digit is a cell.
    Single,
    /// Decimal numbers, with `_` between neighbours.
    Decimal,
}

/// A kind of list: `noun` names its cells in messages.
pub struct List {
    pub numerals: Numerals,
    pub range: RangeInclusive<usize>,
    pub length: usize,
    pub noun: &'static str,
}

impl List {
    pub fn read(&self, text: &str) -> Fallible<Vec<Option<usize>>> {
        let Self { numerals, range, length, noun } = self;
        let mut scanner = Scanner::new(text);
        let mut cells = Vec::with_capacity(*length);
        while !scanner.is_done() && cells.len() <= *length {
            let decimal = if *numerals == Numerals::Decimal { scanner.number() } else { None };
            match decimal.ok_or_else(|| scanner.character().unwrap_or_default()) {
                Ok(number) => cells.push(Some(number)),
                Err(digit @ '0'..='9') => cells.push(Some(digit as usize - '0' as usize)),
                Err(run @ 'a'..='z') => cells.resize(cells.len() + run as usize - 'a' as usize + 1, None),
                Err('_') if *numerals == Numerals::Decimal => {}
                Err(other) => return Err(error!("{} has no place in a list of {noun}", quoted(&other.to_string()))),
            }
        }
        check_length(cells.len(), *length, noun)?;
        if let Some(index) = cells.iter().position(|cell| cell.is_some_and(|number| !range.contains(&number))) {
            let (place, least, most) = (index + 1, range.start(), range.end());
            return Err(error!("number {place} of the description's {noun} holds a value outside {least} to {most}"));
        }
        Ok(cells)
    }
}

/// Refuses a description that covers more or less than the board.
pub fn check_length(covered: usize, length: usize, noun: &str) -> Fallible<()> {
    match covered.cmp(&length) {
        Ordering::Less => Err(error!("the description covers only {covered} of the board's {length} {noun}")),
        Ordering::Equal => Ok(()),
        Ordering::Greater => Err(error!("the description covers more than the board's {length} {noun}")),
    }
}

pub fn write(cells: impl IntoIterator<Item = Option<usize>>, numerals: Numerals) -> String {
    let mut text = String::new();
    for cell in cells {
        let touching = numerals == Numerals::Decimal && text.ends_with(|last: char| last.is_ascii_digit());
        match cell {
            Some(number) => _ = write!(text, "{}{number}", if touching { "_" } else { "" }),
            None => skip_cell(&mut text),
        }
    }
    text
}

fn skip_cell(text: &mut String) {
    match text.bytes().next_back() {
        Some(run @ b'a'..=b'y') => {
            text.pop();
            text.push(char::from(run + 1));
        }
        _ => text.push('a'),
    }
}

/// A list in which each cell that is not empty is one sign, of those that `meaning` knows.
pub fn read_signs<T>(text: &str, length: usize, meaning: impl Fn(char) -> Option<T>) -> Fallible<Vec<Option<T>>> {
    let mut cells = Vec::with_capacity(length);
    for (sign, place) in text.chars().zip(1..) {
        let unknown =
            || error!("character {place} of the description, {}, stands for no cell", quoted(&sign.to_string()));
        match sign {
            _ if cells.len() > length => break,
            'a'..='z' => cells.extend(('a'..=sign).map(|_| None)),
            _ => cells.push(Some(meaning(sign).ok_or_else(unknown)?)),
        }
    }
    check_length(cells.len(), length, "cells").map(|()| cells)
}

pub fn write_signs(cells: impl IntoIterator<Item = Option<char>>) -> String {
    let mut text = String::new();
    for cell in cells {
        match cell {
            Some(sign) => text.push(sign),
            None => skip_cell(&mut text),
        }
    }
    text
}

/// A number grid of digits, 0 being none.
pub fn write_digits(digits: &[u8]) -> String {
    write(digits.iter().map(|&digit| (digit != 0).then_some(digit.into())), Numerals::Decimal)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn list(numerals: Numerals, length: usize) -> List {
        List { numerals, range: 1..=12, length, noun: "cells" }
    }

    #[test]
    fn lists_are_written_as_they_are_read() {
        for (text, numerals, length) in
            [("zzzc", Numerals::Decimal, 81), ("12_1b3z4", Numerals::Decimal, 32), ("121a", Numerals::Single, 4)]
        {
            assert_eq!(write(list(numerals, length).read(text).unwrap(), numerals), text);
        }
    }

    #[test]
    fn bad_lists_are_refused() {
        for text in ["", "c", "e", "13c", "0c", "c?", "cé", "99999999999999999999999c"] {
            assert!(list(Numerals::Decimal, 4).read(text).is_err(), "{text}");
        }
    }
}
