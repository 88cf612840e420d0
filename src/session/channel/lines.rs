//! Cutting a stream of bytes into command lines, in bounded memory.

use crate::LONGEST_LINE;

/// A stream's first two bytes tell which it is. Windows PowerShell's `>>` writes UTF-16.
#[derive(Clone, Copy, Default)]
enum Encoding {
    #[default]
    Unknown,
    Utf8,
    Utf16(fn([u8; 2]) -> u16),
}

#[derive(Default)]
pub(super) struct Lines {
    /// The line so far. Once it is over the limit the rest is dropped: enough is kept for it to be refused.
    partial: Vec<u8>,
    encoding: Encoding,
    /// Bytes that are not yet a whole character, or too few to tell the encoding by.
    undecoded: Vec<u8>,
    /// An LF has come. Only in a stream without any does a bare CR end a line; elsewhere it is text.
    has_feeds: bool,
}

impl Lines {
    pub fn feed(&mut self, bytes: &[u8], each: impl FnMut(&str)) {
        if matches!(self.encoding, Encoding::Utf8) {
            return self.split(bytes, each);
        }
        self.undecoded.extend_from_slice(bytes);
        self.encoding = match (self.encoding, &self.undecoded[..]) {
            (known @ Encoding::Utf16(_), _) => known,
            (_, [] | [_]) => return,
            (_, [0xff, 0xfe, ..] | [1..=0x7f, 0, ..]) => Encoding::Utf16(u16::from_le_bytes),
            (_, [0xfe, 0xff, ..] | [0, 1..=0x7f, ..]) => Encoding::Utf16(u16::from_be_bytes),
            _ => Encoding::Utf8,
        };
        let mut text = std::mem::take(&mut self.undecoded);
        if let Encoding::Utf16(unit) = self.encoding {
            let mut units: Vec<u16> = text.chunks_exact(2).map(|pair| unit([pair[0], pair[1]])).collect();
            // The first half of a pair waits for the second.
            units.pop_if(|last| (0xd800..0xdc00).contains(last));
            self.undecoded = text.split_off(2 * units.len());
            text = String::from_utf16_lossy(&units).into();
        }
        self.split(&text, each);
    }

    fn split(&mut self, bytes: &[u8], mut each: impl FnMut(&str)) {
        for piece in bytes.split_inclusive(|&byte| byte == b'\n') {
            let room = (LONGEST_LINE + 8).saturating_sub(self.partial.len());
            self.partial.extend_from_slice(&piece[..piece.len().min(room)]);
            if piece.ends_with(b"\n") {
                self.has_feeds = true;
                self.finish(&mut each);
            }
        }
    }

    /// Takes what has come as a whole line, though it has no LF.
    pub fn finish(&mut self, mut each: impl FnMut(&str)) {
        if matches!(self.encoding, Encoding::Unknown) {
            self.partial.append(&mut self.undecoded);
        }
        if !self.partial.is_empty() {
            let text = String::from_utf8_lossy(&self.partial);
            let line = text.strip_suffix('\n').unwrap_or(&text);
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
        !self.partial.is_empty() || (matches!(self.encoding, Encoding::Unknown) && !self.undecoded.is_empty())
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
