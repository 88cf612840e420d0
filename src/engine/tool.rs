//! Commands of a game's own, run as `parlour GAME NAME ...` with no window.

use std::collections::{BTreeMap, BTreeSet};
use std::str::FromStr;

use base::error::{Error, error};
use base::words::quoted;

pub struct Tool {
    pub name: &'static str,
    /// A second name that needs no game before it.
    pub alias: Option<&'static str>,
    /// What follows the name, such as `[--max N] TEXT`.
    pub usage: &'static str,
    pub help: &'static str,
    /// The names of its options, each of which takes a value.
    pub options: &'static [&'static str],
    /// The names of those that take none.
    pub flags: &'static [&'static str],
    pub run: fn(&Arguments) -> Result<(), Failure>,
}

/// What a tool was given.
#[derive(Debug, Default)]
pub struct Arguments {
    pub words: Vec<String>,
    pub options: BTreeMap<&'static str, String>,
    pub flags: BTreeSet<&'static str>,
}

impl Arguments {
    pub fn has(&self, flag: &str) -> bool {
        self.flags.contains(flag)
    }

    pub fn number<T: FromStr>(&self, option: &str) -> Result<Option<T>, Failure> {
        let refusal = |text: &str| Failure::Usage(error!("--{option}: {} is not a number that it takes", quoted(text)));
        self.options.get(option).map(|text| text.trim().parse().map_err(|_| refusal(text))).transpose()
    }
}

/// Why a run of the program ends badly.
#[derive(Debug, PartialEq)]
pub enum Failure {
    /// The command line itself is wrong.
    Usage(Error),
    Other(Error),
    /// The reasons have been printed.
    Reported,
}

impl From<Error> for Failure {
    fn from(why: Error) -> Self {
        Self::Other(why)
    }
}
