//! Cutting a stream of bytes into command lines, in bounded memory.

use encoding_rs::{Decoder, UTF_8};

use crate::command::LONGEST_LINE;

pub(super) struct Lines {
    /// It changes to UTF-16 at that encoding's byte-order mark, which Windows PowerShell's `>>` writes.
    decoder: Decoder,
    /// The line so far. Once it is over the limit the rest is dropped: enough is kept for it to be refused.
    partial: String,
    /// An LF has come. Only in a stream without any does a bare CR end a line; elsewhere it is text.
    has_feeds: bool,
}

impl Default for Lines {
    fn default() -> Self {
        Self { decoder: UTF_8.new_decoder(), partial: String::new(), has_feeds: false }
    }
}

impl Lines {
    pub fn feed(&mut self, bytes: &[u8], mut each: impl FnMut(&str)) {
        let mut text = String::with_capacity(self.decoder.max_utf8_buffer_length(bytes.len()).unwrap_or_default());
        // With that much room it takes all the bytes.
        let _ = self.decoder.decode_to_string(bytes, &mut text, false);
        for piece in text.split_inclusive('\n') {
            let room = (LONGEST_LINE + 8).saturating_sub(self.partial.len());
            let end = (room..piece.len()).find(|&end| piece.is_char_boundary(end));
            self.partial.push_str(&piece[..end.unwrap_or(piece.len())]);
            if piece.ends_with('\n') {
                self.has_feeds = true;
                self.finish(&mut each);
            }
        }
    }

    /// Takes what has come as a whole line, though it has no LF.
    pub fn finish(&mut self, mut each: impl FnMut(&str)) {
        if self.is_midway() {
            let line = self.partial.strip_suffix('\n').unwrap_or(&self.partial);
            // Each writer that appends may begin with a mark of its own.
            let line = line.strip_suffix('\r').unwrap_or(line).trim_start_matches('\u{feff}');
            if self.has_feeds || line.len() > LONGEST_LINE {
                each(line)
            } else {
                line.split('\r').for_each(each)
            }
            self.partial.clear();
        }
    }

    pub fn is_midway(&self) -> bool {
        !self.partial.is_empty()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_are_whole_however_the_bytes_arrive() {
        let text = "\u{feff}say é😀\r\n\nundo";
        let utf16 = |unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect::<Vec<u8>>();
        for bytes in [text.into(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
            for size in 1..bytes.len() {
                let (mut lines, mut seen) = (Lines::default(), Vec::new());
                bytes.chunks(size).for_each(|chunk| lines.feed(chunk, |line| seen.push(line.to_owned())));
                lines.finish(|line| seen.push(line.to_owned()));
                assert_eq!(seen, ["say é😀", "", "undo"]);
            }
        }
    }

    #[test]
    fn bare_returns_end_lines_only_where_nothing_else_does() {
        for (text, expected) in [("a\rb\r", &["a", "b"][..]), ("a\rb\nc\rd", &["a\rb", "c\rd"])] {
            let (mut lines, mut seen) = (Lines::default(), Vec::new());
            lines.feed(text.as_bytes(), |line| seen.push(line.to_owned()));
            lines.finish(|line| seen.push(line.to_owned()));
            assert_eq!(seen, expected);
        }
    }

    #[test]
    fn an_endless_line_is_not_stored() {
        let (mut lines, mut lengths) = (Lines::default(), Vec::new());
        (0..100).for_each(|_| lines.feed(&[b'x'; 50_000], |_| unreachable!()));
        lines.feed(b"\nundo\n", |line| lengths.push(line.len()));
        assert_eq!(lengths, [LONGEST_LINE + 8, 4]);
    }
}
