//! Cutting a stream of bytes into command lines, in bounded memory.

use crate::table::LONGEST_LINE;

#[derive(Default)]
pub(super) struct Lines {
    /// The line so far. Once it is over the limit the rest is dropped: enough is kept for it to be refused.
    partial: Vec<u8>,
}

impl Lines {
    pub fn feed(&mut self, bytes: &[u8], mut each: impl FnMut(&str)) {
        for piece in bytes.split_inclusive(|&byte| byte == b'\n') {
            let room = (LONGEST_LINE + 8).saturating_sub(self.partial.len());
            self.partial.extend_from_slice(&piece[..piece.len().min(room)]);
            if piece.ends_with(b"\n") {
                self.finish(&mut each);
            }
        }
    }

    /// Takes what has come as a whole line, though it has no LF.
    pub fn finish(&mut self, mut each: impl FnMut(&str)) {
        if !self.partial.is_empty() {
            let text = String::from_utf8_lossy(&self.partial);
            let line = text.strip_suffix('\n').unwrap_or(&text);
            each(line.strip_suffix('\r').unwrap_or(line).trim_start_matches('\u{feff}'));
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
        let bytes = "\u{feff}say é\r\n\nundo".as_bytes();
        for size in 1..bytes.len() {
            let (mut lines, mut seen) = (Lines::default(), Vec::new());
            bytes.chunks(size).for_each(|chunk| lines.feed(chunk, |line| seen.push(line.to_owned())));
            lines.finish(|line| seen.push(line.to_owned()));
            assert_eq!(seen, ["say é", "", "undo"]);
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
