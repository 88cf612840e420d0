//! `-batch`: commands from a stream, answers to another, with no window, channel or clock.

use std::io::{BufRead, ErrorKind, Write};

use base::channel_files::is_blank;
use base::error::{Fallible, error};
use base::words::{one_line, reason};

use super::json::Fields;
use super::lines::Lines;
use crate::{Outcome, Session};

/// True if no command was refused. With `json`, each command is answered by an object with those fields.
pub fn run(
    session: &mut Session,
    json: Option<&Fields>,
    mut input: impl BufRead,
    mut out: impl Write,
    mut err: impl Write,
) -> Fallible<bool> {
    let mut lines = Lines::default();
    let (mut number, mut all_accepted, mut has_ended) = (0, true, false);
    while !has_ended && !session.is_quitting() {
        let bytes = match input.fill_buf() {
            Err(error) if error.kind() == ErrorKind::Interrupted => continue,
            read => read.map_err(|error| error!("cannot read the commands: {}", reason(&error)))?,
        };
        has_ended = bytes.is_empty();
        let (taken, mut whole) = (bytes.len(), String::new());
        let keep = |line: &str| whole.extend([line, "\n"]);
        if has_ended {
            lines.finish(keep)
        } else {
            lines.feed(bytes, keep)
        }
        input.consume(taken);
        for line in whole.split_terminator('\n') {
            number += 1;
            if session.is_quitting() || is_blank(line) {
                continue;
            }
            session.submit(line, 0);
            let answer = session.companion.take_log().next_back().map_or(Ok(Outcome::Done), |entry| entry.result);
            let text = match (json, &answer) {
                (Some(fields), _) => Some(fields.write(session, &answer)?),
                (None, &Ok(Outcome::Show(document))) => Some(session.document(document)),
                (None, _) => None,
            };
            if let Some(text) = text {
                let printed = out.write_all(text.as_bytes()).and_then(|()| out.flush());
                printed.map_err(|error| error!("cannot write the answer to line {number}: {}", reason(&error)))?;
            }
            if let Err(why) = answer {
                let _ = err.write_all(format!("line {number}: {}\n", one_line(&why.to_string())).as_bytes());
                all_accepted = false;
            }
        }
    }
    Ok(all_accepted)
}
