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

/// The known word that this one is most likely a slip for, if any is near.
pub fn nearest<S: AsRef<str>>(word: &str, known: impl IntoIterator<Item = S>) -> Option<S> {
    let word = shortened(word, 64).to_lowercase();
    let distance = |name: &S| strsim::osa_distance(&word, &name.as_ref().to_lowercase());
    known.into_iter().min_by_key(distance).filter(|name| distance(name) <= (word.chars().count() / 2).max(2))
}

/// The end of a message about an unknown word: the nearest known one, or nothing if none is near.
pub fn suggestion<S: AsRef<str>>(word: &str, known: impl IntoIterator<Item = S>) -> String {
    nearest(word, known).map_or_else(String::new, |name| format!("; the nearest is {}", quoted(name.as_ref())))
}

/// UTF-8, or UTF-16 after a byte-order mark. Stray bytes in a comment do no harm; elsewhere the parser names them.
pub fn decode(bytes: Vec<u8>) -> Fallible<String> {
    let text = encoding_rs::UTF_8.decode(&bytes).0;
    check_is_text(&text).map(|()| text.into_owned())
}

/// UTF-16 without its mark is read as UTF-8 with a NUL beside each letter, which no parser would explain.
pub fn check_is_text(text: &str) -> Fallible<()> {
    let why = "it begins with a NUL byte, so it is not text in UTF-8, or in UTF-16 with a byte-order mark";
    if text.chars().take(2).any(|character| character == '\0') { Err(why.into()) } else { Ok(()) }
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
    fn every_encoding_gives_the_same_text_but_utf16_needs_its_mark() {
        let little: Vec<u8> = "tiles é".encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = "tiles é".encode_utf16().flat_map(u16::to_be_bytes).collect();
        let marked = [[&[0xff, 0xfe], &little[..]].concat(), [&[0xfe, 0xff], &big[..]].concat()];
        for bytes in ["tiles é".into(), "\u{feff}tiles é".into()].into_iter().chain(marked) {
            assert_eq!(decode(bytes).unwrap(), "tiles é");
        }
        for unmarked in [little, big] {
            assert!(decode(unmarked).unwrap_err().to_string().ends_with("UTF-16 with a byte-order mark"));
        }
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
