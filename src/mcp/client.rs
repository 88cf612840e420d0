//! Sending commands through a channel's folder and waiting for their answers.

use std::fs::{self, OpenOptions};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use base::channel_files::{is_blank, is_live};
use base::error::{Error, Fallible, error};
use base::files::cannot_write;
use base::seed::fresh_seed;
use base::words::reason;
use tokio::time::sleep;

use crate::log::{Entry, Log};

pub const ENDED: &str = "the game has ended; the next call starts another";
/// Hosts commonly give up on a call after a minute.
const PATIENCE: Duration = Duration::from_secs(50);
const POLL: Duration = Duration::from_millis(2);

#[derive(Clone, PartialEq)]
pub struct Client {
    pub folder: PathBuf,
}

/// The value of a key in the text of `status.txt`.
pub fn value<'a>(status: &'a str, key: &str) -> &'a str {
    status.lines().find_map(|line| line.strip_prefix(key)?.strip_prefix(':')).unwrap_or_default().trim()
}

pub fn is_ready(folder: &Path) -> bool {
    is_live(folder) && folder.join("status.txt").exists()
}

impl Client {
    pub fn read(&self, name: &str) -> Fallible<String> {
        let path = self.folder.join(name);
        fs::read_to_string(&path).map_err(|error| match is_live(&self.folder) {
            true => error!("cannot read {}: {}", path.display(), reason(&error)),
            false => Error::new(ENDED),
        })
    }

    /// The answer to each line, once the files show their effect. After `quit` there are no more answers.
    pub async fn play(&self, commands: &[String]) -> Fallible<Vec<Entry>> {
        let lines: Vec<&str> = commands.iter().flat_map(|text| text.lines()).filter(|line| !is_blank(line)).collect();
        let token = format!("mcp-{}", fresh_seed());
        let (last, began, mut log) = (format!("sync {token}"), Instant::now(), Log::open(&self.folder));
        let (path, text) = (self.folder.join("move.txt"), [&lines[..], &[&last, ""]].concat().join("\n"));
        let file = OpenOptions::new().append(true).create(true).open(&path);
        file.and_then(|mut file| file.write_all(text.as_bytes())).map_err(|error| cannot_write(&path, &error))?;

        let mut answers: Vec<Entry> = Vec::new();
        let end = loop {
            sleep(POLL).await;
            let live = is_live(&self.folder);
            let searched = answers.len();
            answers.extend(log.read().into_iter().filter(|entry| entry.who == "companion"));
            if let Some(end) = answers[searched..].iter().rposition(|entry| entry.command == last) {
                break searched + end;
            } else if !live {
                return Ok(answers);
            } else if began.elapsed() > PATIENCE {
                let busy = value(&self.read("status.txt")?, "busy").to_owned();
                let cause = if busy.is_empty() { "has not answered".to_owned() } else { format!("is still {busy}") };
                return Err(error!("the game {cause}; the commands keep their turn, and the command stop ends a job"));
            }
        };
        // The status is written just after the log. Another client's token may hide ours, so this wait is short.
        for _ in 0..100 {
            if self.read("status.txt").ok().is_none_or(|status| value(&status, "sync") == token) {
                break;
            }
            sleep(POLL).await;
        }
        // One write is taken whole, so ours are the entries just before the token, whoever else is sending.
        Ok(answers.drain(end.saturating_sub(lines.len())..end).collect())
    }
}
