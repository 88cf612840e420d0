//! `-batch`: commands from a stream, answers to another, with no window, channel or clock.

use std::io::{BufRead, ErrorKind, Write};

use base::channel_files::is_blank;
use base::error::{Fallible, error};
use base::words::{one_line, reason};

use super::lines::Lines;
use crate::{Outcome, Session};

struct Batch<'a, O, E> {
    session: &'a mut Session,
    output: O,
    errors: E,
    line: usize,
    /// Whether every command so far was accepted, or why the run cannot go on.
    verdict: Fallible<bool>,
}

impl<O: Write, E: Write> Batch<'_, O, E> {
    fn is_over(&self) -> bool {
        self.session.is_quitting() || self.verdict.is_err()
    }

    fn run(&mut self, line: &str) {
        self.line += 1;
        if self.is_over() || is_blank(line) {
            return;
        }
        self.session.submit(line, 0);
        let answer = self.session.companion.take_log().next_back().map(|entry| entry.result);
        match answer {
            Some(Ok(Outcome::Show(document))) => {
                let printed = self.output.write_all(self.session.document(document).as_bytes());
                if let Err(error) = printed.and_then(|()| self.output.flush()) {
                    self.verdict = Err(error!("cannot write the answer to line {}: {}", self.line, reason(&error)));
                }
            }
            Some(Err(why)) => {
                let _ =
                    self.errors.write_all(format!("line {}: {}\n", self.line, one_line(&why.to_string())).as_bytes());
                self.verdict = Ok(false);
            }
            _ => {}
        }
    }
}

/// True if no command was refused.
pub fn run(session: &mut Session, mut input: impl BufRead, output: impl Write, errors: impl Write) -> Fallible<bool> {
    let mut batch = Batch { session, output, errors, line: 0, verdict: Ok(true) };
    let mut lines = Lines::default();
    while !batch.is_over() {
        let bytes = match input.fill_buf() {
            Ok([]) => break,
            Ok(bytes) => bytes,
            Err(error) if error.kind() == ErrorKind::Interrupted => continue,
            Err(error) => return Err(error!("cannot read the commands: {}", reason(&error))),
        };
        lines.feed(bytes, |line| batch.run(line));
        let taken = bytes.len();
        input.consume(taken);
    }
    lines.finish(|line| batch.run(line));
    batch.verdict
}
