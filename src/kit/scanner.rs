//! Reading parameters, descriptions and moves from left to right.

use std::ops::RangeInclusive;

use base::error::{Fallible, error};
use base::words::quoted;
use engine::Field;

use super::phrases::any_of;

pub struct Scanner<'a> {
    rest: &'a str,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text }
    }

    pub fn rest(&self) -> &'a str {
        self.rest
    }

    pub fn is_done(&self) -> bool {
        self.rest.is_empty()
    }

    pub fn character(&mut self) -> Option<char> {
        let mut characters = self.rest.chars();
        let first = characters.next();
        self.rest = characters.as_str();
        first
    }

    /// Passes over `wanted` if it comes next.
    pub fn eat(&mut self, wanted: char) -> bool {
        self.rest.strip_prefix(wanted).map(|rest| self.rest = rest).is_some()
    }

    pub fn eat_word(&mut self, wanted: &str) -> bool {
        self.rest.strip_prefix(wanted).map(|rest| self.rest = rest).is_some()
    }

    /// A decimal number. One too large to hold reads as the largest, for the caller's limit to refuse.
    pub fn number(&mut self) -> Option<usize> {
        let (digits, rest) = self.rest.split_at(self.rest.bytes().take_while(u8::is_ascii_digit).count());
        self.rest = rest;
        (!digits.is_empty()).then(|| digits.parse().unwrap_or(usize::MAX))
    }

    /// A comma and then a number.
    pub fn next_number(&mut self) -> Option<usize> {
        if self.eat(',') { self.number() } else { None }
    }

    /// The size with which parameters begin, within the first field's range; `example` shows their form.
    pub fn size<P: Clone>(&mut self, fields: &[Field<P>], example: &str) -> Fallible<usize> {
        let size = self.number().ok_or_else(|| error!("the parameters must begin with the size, as in {example}"))?;
        Field::check(fields, &[size]).map(|()| size)
    }

    /// An optional letter and the number after it, which `what` names.
    pub fn option(&mut self, letter: char, range: RangeInclusive<usize>, what: &str) -> Fallible<Option<usize>> {
        if !self.eat(letter) {
            return Ok(None);
        }
        let number = self.number().filter(|number| range.contains(number));
        let refusal = || error!("{what}, after {letter}, must be from {} to {}", range.start(), range.end());
        number.map(Some).ok_or_else(refusal)
    }

    /// An optional `d` and one of `letters`, as that letter's index.
    pub fn difficulty(&mut self, letters: &str) -> Fallible<Option<usize>> {
        if !self.eat('d') {
            return Ok(None);
        }
        let index = self.character().and_then(|letter| letters.find(letter));
        let known = || any_of(letters.chars().map(|letter| format!("d{letter}")));
        index.map(Some).ok_or_else(|| error!("the difficulty must be {}", known()))
    }

    /// Refuses parameters with anything left over; `example` shows their form.
    pub fn end_of_params(&self, example: &str) -> Fallible<()> {
        match self.rest {
            "" => Ok(()),
            rest => Err(error!("cannot read {} in the parameters, which look like {example}", quoted(rest))),
        }
    }
}
