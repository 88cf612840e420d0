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
        let mut text = String::new();
        let mut line = |label: &str, cells: &[&str]| {
            let _ = write!(text, "{label:margin$}");
            cells.iter().for_each(|cell| _ = write!(text, " {cell:>width$}"));
            text.push('\n');
        };
        let headings: Vec<String> = (1..=columns).map(|column| format!("c{column}")).collect();
        line("", &headings.iter().map(String::as_str).collect::<Vec<_>>());
        (1..).zip(cells.chunks(columns)).for_each(|(row, cells)| line(&format!("r{row}"), cells));
        text
    }

    pub fn words(&self) -> String {
        let told = self.status.lines().filter(|line| {
            line.split_once(':').is_some_and(|(key, value)| !UNTOLD.contains(&key) && !value.trim().is_empty())
        });
        let mut text: String = told.map(|line| shortened(line, 2000) + "\n").collect();
        let _ = write!(text, "\n{}", self.state);
        let columns = self.columns();
        if let Some(columns) = columns {
            let _ = write!(text, "\nThe cells, whose targets are r1c1, r1c2 and so on:\n{}", self.labelled(columns));
        }
        let others = self.targets.iter().filter(|name| columns.is_none() || row_and_column(name).is_none());
        let others: Vec<String> = others.cloned().collect();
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

#[cfg(test)]
mod tests {
    use super::*;

    fn grid(rows: usize, columns: usize) -> Board {
        let cells = (0..rows * columns).map(|at| format!("r{}c{}", at / columns + 1, at % columns + 1));
        Board {
            status: format!("game: test\ncells: {}\n", vec!["0"; rows * columns].join(",")),
            targets: cells.chain(["flag".to_owned()]).collect(),
            ..Board::default()
        }
    }

    #[test]
    fn cells_are_labelled_and_only_other_targets_listed() {
        let cells = "The cells, whose targets are r1c1, r1c2 and so on:\n   c1 c2 c3\nr1  0  0  0\nr2  0  0  0\n";
        assert_eq!(grid(2, 3).words(), format!("game: test\n\n\n{cells}\nTargets: flag\n"));
        let uneven = Board { status: "cells: 0\n".to_owned(), ..grid(1, 2) };
        assert_eq!(uneven.words(), "\n\nTargets: r1c1 r1c2 flag\n");
    }

    /// Work for each pair of targets would not finish on these.
    #[test]
    fn a_board_of_250_000_cells_is_told_whole() {
        for (rows, columns) in [(500, 500), (1, 250_000)] {
            let text = grid(rows, columns).words();
            assert_eq!(text.split_whitespace().filter(|&word| word == "0").count(), 250_000);
            assert!(text.ends_with("\nTargets: flag\n"));
        }
    }
}
