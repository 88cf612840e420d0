//! The channel's files put into few words for a reader.

use std::fmt::Write;

use base::error::Fallible;
use base::words::shortened;

use crate::client::{Client, value};

/// Status keys that say nothing about the puzzle, or say it another way.
const UNTOLD: [&str; 5] = ["pid", "sync", "version", "cells", "message"];
const MOST_LISTED: usize = 80;

#[derive(Clone, Default)]
pub struct Board {
    id: String,
    status: String,
    state: String,
    targets: Vec<String>,
}

fn row_and_column(name: &str) -> Option<(usize, usize)> {
    let (row, column) = name.strip_prefix('r')?.split_once('c')?;
    Some((row.parse().ok()?, column.parse().ok()?))
}

/// The first of the items, and how many are left out.
pub fn some_of(items: &[String], separator: &str) -> String {
    let shown = items[..items.len().min(MOST_LISTED)].join(separator);
    if items.len() > MOST_LISTED { format!("{shown}{separator}and {} more", items.len() - MOST_LISTED) } else { shown }
}

impl Board {
    pub fn read(client: &Client) -> Fallible<Self> {
        let first_word = |line: &str| line.split(' ').next().unwrap_or_default().to_owned();
        Ok(Self {
            status: client.read("status.txt")?,
            id: client.read("id.txt")?.lines().next().unwrap_or_default().to_owned(),
            state: client.read("state.txt")?,
            targets: client.read("layout.txt")?.lines().map(first_word).collect(),
        })
    }

    fn cells(&self) -> Vec<&str> {
        value(&self.status, "cells").split(',').collect()
    }

    /// How many columns `cells` has, if it is the grid that the targets name.
    fn columns(&self) -> Option<usize> {
        let (rows, columns) = self.targets.iter().filter_map(|name| row_and_column(name)).max()?;
        (columns > 0 && rows.checked_mul(columns) == Some(self.cells().len())).then_some(columns)
    }

    fn labelled(&self, columns: usize) -> String {
        let cells = self.cells();
        let width = cells.iter().map(|cell| cell.chars().count()).fold(format!("c{columns}").len(), usize::max);
        let margin = format!("r{}", cells.len() / columns).len();
        let line = |label: String, cells: Vec<String>| {
            cells.iter().fold(format!("{label:margin$}"), |line, cell| format!("{line} {cell:>width$}")) + "\n"
        };
        let heading = line(String::new(), (1..=columns).map(|column| format!("c{column}")).collect());
        let rows = (1..).zip(cells.chunks(columns));
        rows.fold(heading, |text, (row, cells)| {
            text + &line(format!("r{row}"), cells.iter().map(|&cell| cell.to_owned()).collect())
        })
    }

    pub fn words(&self) -> String {
        let told = self.status.lines().filter(|line| {
            line.split_once(':').is_some_and(|(key, value)| !UNTOLD.contains(&key) && !value.trim().is_empty())
        });
        let mut text: String = told.map(|line| shortened(line, 2000) + "\n").collect();
        let _ = write!(text, "\n{}", self.state);
        if let Some(columns) = self.columns() {
            let _ = write!(text, "\nThe cells, whose targets are r1c1, r1c2 and so on:\n{}", self.labelled(columns));
        }
        let mut others = self.targets.clone();
        others.retain(|name| self.columns().is_none() || row_and_column(name).is_none());
        if !others.is_empty() {
            let _ = write!(text, "\nTargets: {}\n", some_of(&others, " "));
        }
        text
    }

    /// Such as `r1c2 was 0, now 4`.
    pub fn changes_since(&self, before: &Self) -> Vec<String> {
        let Some(columns) = self.columns().filter(|_| self.id == before.id) else { return Vec::new() };
        let pairs = before.cells().into_iter().zip(self.cells()).enumerate().filter(|(_, (old, new))| old != new);
        pairs
            .map(|(at, (old, new))| format!("r{}c{} was {old}, now {new}", at / columns + 1, at % columns + 1))
            .collect()
    }
}
