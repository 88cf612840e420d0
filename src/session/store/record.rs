//! The records that saves are made of: `KEY     :LENGTH:VALUE`, one a line.

use std::fmt::{Display, Write};
use std::time::Duration;

use base::error::{Error, Fallible, error};
use base::words::quoted;

const LONGEST_GAME: Duration = Duration::from_secs(100 * 365 * 24 * 3600);

pub fn put(text: &mut String, key: &str, value: &str) {
    let _ = writeln!(text, "{key:8}:{}:{value}", value.len());
}

pub fn put_some(text: &mut String, key: &str, value: Option<impl Display>) {
    value.inspect(|value| put(text, key, &value.to_string()));
}

#[derive(Clone, Copy)]
pub struct Record<'a> {
    pub key: &'a str,
    pub value: &'a str,
    pub line: usize,
}

impl Record<'_> {
    pub fn fault(&self, what: &str) -> Error {
        error!("{} is {}, {what}", self.key, quoted(self.value)).at_line(self.line)
    }

    pub fn number(&self, least: usize, most: usize) -> Fallible<usize> {
        let number = self.value.parse().ok().filter(|number| (least..=most).contains(number));
        number.ok_or_else(|| self.fault(&format!("not a number from {least} to {most}")))
    }

    pub fn seconds(&self) -> Fallible<Duration> {
        let time = self.value.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        time.filter(|&time| time < LONGEST_GAME).ok_or_else(|| self.fault("not a time in seconds"))
    }
}

#[derive(Clone)]
pub struct Reader<'a> {
    pub rest: &'a str,
    pub line: usize,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, line: 1 }
    }

    /// The records before the history, as far as they can be read.
    pub fn header(text: &'a str) -> impl Iterator<Item = Record<'a>> {
        let mut reader = Self::new(text);
        std::iter::from_fn(move || reader.read().ok()).take_while(|record| record.key != "NSTATES")
    }

    pub fn read(&mut self) -> Fallible<Record<'a>> {
        let start = self.rest.trim_start();
        self.line += self.rest[..self.rest.len() - start.len()].matches('\n').count();
        let line = self.line;
        if start.is_empty() {
            return Err(error!("the file ends before the game does").at_line(line));
        }
        let text = start.lines().next().unwrap_or_default();
        let mut fields = text.splitn(3, ':');
        let (key, length) = (fields.next().unwrap_or_default().trim(), fields.next().map(str::trim));
        let Some((length, rest)) = length.and_then(|length| length.parse::<usize>().ok()).zip(fields.next()) else {
            return Err(error!("{} is not a record of the form KEY:LENGTH:VALUE", quoted(text)).at_line(line));
        };
        let Some((value, _)) = rest.split_at_checked(length).filter(|(_, after)| after.trim().is_empty()) else {
            return Err(error!("the value of {} is {} bytes long, not {length}", quoted(key), rest.len()).at_line(line));
        };
        self.rest = &start[text.len()..];
        Ok(Record { key, value, line })
    }
}
