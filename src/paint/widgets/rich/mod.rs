//! Text with a little HTML in it, wrapped to a column. Whatever is not understood is shown as it was written.

mod flow;
mod html;
#[cfg(test)]
mod tests;

use std::rc::Rc;

pub use flow::{Link, Type, draw, width};
pub use html::imbalance;

#[derive(Clone, Debug, Default, PartialEq)]
struct Style {
    bold: bool,
    italic: bool,
    code: bool,
    struck: bool,
    /// Above the line if positive, below it if negative.
    rise: i8,
    link: Option<Rc<str>>,
}

/// Its only white space is single blanks, and a line feed for a forced break.
#[derive(Debug, PartialEq)]
struct Span {
    text: String,
    style: Style,
}

#[derive(Debug, PartialEq)]
enum Block {
    /// `depth` counts the lists around it.
    Text { depth: usize, bullet: Option<String>, spans: Vec<Span> },
    /// Rows of cells.
    Table(Vec<Vec<Vec<Span>>>),
}

fn words(spans: &[Span], with_addresses: bool) -> String {
    let mut text = String::new();
    for (index, Span { text: own, style }) in spans.iter().enumerate() {
        text += match style.rise {
            0 => "",
            1.. => "^",
            _ => "_",
        };
        text += own;
        let next = spans.get(index + 1).and_then(|next| next.style.link.as_ref());
        if let Some(address) = style.link.as_ref().filter(|&address| with_addresses && Some(address) != next) {
            text += &format!(" <{address}>");
        }
    }
    text
}

fn lines(html: &str, with_addresses: bool) -> Vec<String> {
    let lines_of = |block: &Block| match block {
        Block::Text { depth, bullet, spans } => {
            let lead = bullet.as_ref().map_or(String::new(), |bullet| format!("{bullet} "));
            let text = "  ".repeat(depth.saturating_sub(1)) + &lead + &words(spans, with_addresses);
            text.lines().map(str::to_owned).collect::<Vec<_>>()
        }
        Block::Table(rows) => {
            let cell = |spans: &Vec<Span>| words(spans, with_addresses).replace('\n', " ");
            rows.iter().map(|cells| cells.iter().map(cell).collect::<Vec<_>>().join(" | ")).collect()
        }
    };
    html::blocks(html).iter().flat_map(lines_of).collect()
}

/// A line for each paragraph, item and row, with each link's address after it.
pub fn plain_lines(html: &str) -> Vec<String> {
    lines(html, true)
}

/// Only the words.
pub fn plain_line(html: &str) -> String {
    lines(html, false).join(" ")
}
