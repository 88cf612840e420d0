//! Text at the door: decoding what people save, and wording what went wrong.

use std::fmt::Display;
use std::io::Write;

use crate::error::{Fallible, error};

/// Users' text made safe for one line of a file, the title or a terminal.
pub fn one_line(text: &str) -> String {
    let breaks_line = |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}');
    text.chars().map(|c| if breaks_line(c) { ' ' } else { c }).collect()
}

/// The first `most` characters, with an ellipsis if there were more.
pub fn shortened(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// Users' text as it is cited in a message.
pub fn quoted(text: &str) -> String {
    format!("\"{}\"", one_line(&shortened(text, 40)))
}

/// "1 move", "2 moves".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// The end of a message about an unknown word: the nearest known one, or nothing if none is near.
pub fn suggestion<S: AsRef<str>>(word: &str, known: impl IntoIterator<Item = S>) -> String {
    let word = shortened(word, 64).to_lowercase();
    let distance = |name: &S| strsim::osa_distance(&word, &name.as_ref().to_lowercase());
    match known.into_iter().min_by_key(distance) {
        Some(name) if distance(&name) <= (word.chars().count() / 2).max(2) => {
            format!("; the nearest is {}", quoted(name.as_ref()))
        }
        _ => String::new(),
    }
}

/// A text file as editors write it: UTF-8 with or without a byte-order mark, or UTF-16. Lines that all end in a
/// bare CR come out with LF.
pub fn decode(bytes: Vec<u8>) -> Fallible<String> {
    characters(bytes)
        .map(|text| if text.contains('\n') || !text.contains('\r') { text } else { text.replace('\r', "\n") })
}

fn characters(mut bytes: Vec<u8>) -> Fallible<String> {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let units: Vec<u16> = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]])).collect();
        String::from_utf16(&units).map_err(|_| error!("the file begins as UTF-16 but is not"))
    };
    match &bytes[..] {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [1..=0x7f, 0, 1..=0x7f, 0, ..] => utf16(&bytes, u16::from_le_bytes),
        [0, 1..=0x7f, 0, 1..=0x7f, ..] => utf16(&bytes, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => {
            bytes.drain(..bytes.len() - rest.len());
            // Stray bytes in a comment do no harm; anywhere else the parser names their line.
            Ok(String::from_utf8(bytes).unwrap_or_else(|stray| String::from_utf8_lossy(stray.as_bytes()).into_owned()))
        }
    }
}

/// The system's reason without its "(os error 2)".
pub fn reason(error: &std::io::Error) -> String {
    let text = error.to_string();
    let words = text.split(" (os error").next().unwrap_or_default();
    let mut letters = words.chars();
    letters.next().map(|first| first.to_lowercase().chain(letters).collect()).unwrap_or_default()
}

/// What is wrong with a RON text, without the parser's advice to programmers.
pub fn ron_reason(error: &ron::Error) -> String {
    match error {
        ron::Error::ExceededRecursionLimit => "it is nested deeper than the limit of 128".to_owned(),
        other => one_line(&shortened(&other.to_string(), 300)),
    }
}

/// Text on stdout, at once. Unlike `print!`, a closed stdout is an error and no panic.
pub fn print(text: &str) -> Fallible<()> {
    let mut output = std::io::stdout().lock();
    let printed = output.write_all(text.as_bytes()).and_then(|()| output.flush());
    printed.map_err(|error| error!("cannot write to stdout: {}", reason(&error)))
}

/// One line on stderr. Unlike `eprintln!`, a closed stderr is no reason to panic.
pub fn warn(message: impl Display) {
    let _ = writeln!(std::io::stderr(), "parlour: {}", one_line(&message.to_string()));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_gives_the_same_text() {
        let little: Vec<u8> = "tiles é".encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = "tiles é".encode_utf16().flat_map(u16::to_be_bytes).collect();
        let marked = [[&[0xff, 0xfe], &little[..]].concat(), [&[0xfe, 0xff], &big[..]].concat()];
        for bytes in [little, big, "\u{feff}tiles é".into()].iter().chain(&marked) {
            assert_eq!(decode(bytes.clone()).unwrap(), "tiles é");
        }
    }

    #[test]
    fn bare_returns_end_lines_only_where_nothing_else_does() {
        assert_eq!([b"a\rb\r", b"a\rb\n"].map(|bytes| decode(bytes.into()).unwrap()), ["a\nb\n", "a\rb\n"]);
    }

    #[test]
    fn only_near_words_are_suggested() {
        assert_eq!(suggestion("UDNO", ["redo", "undo"]), "; the nearest is \"undo\"");
        assert_eq!(suggestion("xylophone", ["redo", "undo"]), "");
    }

    #[test]
    fn cited_text_stays_on_one_short_line() {
        assert_eq!(quoted("a\tb\nc\u{2028}"), "\"a b c \"");
        assert_eq!(quoted(&"é".repeat(99)).chars().count(), 43);
    }
}
