//! The same text without its styles.

use super::html::{self, Block, Span};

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
