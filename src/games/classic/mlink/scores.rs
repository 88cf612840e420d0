//! xmlink's score file, and the title in which it keeps the score.

use engine::{Best, TitleFacts};
use kit::prelude::*;

use super::rules::Params;

/// Middle off and on, orient off and on, 8 faces, 8 tiles.
const ENTRIES: usize = 2 * 2 * 8 * 8;
/// The classic program's mark for no record; version 7 writes -1.
const NEVER: i64 = 32767;

pub fn read(text: &str) -> Fallible<Vec<(String, Best)>> {
    let lines = (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty());
    let (mut records, mut count) = (Vec::new(), 0);
    for (index, (number, line)) in lines.enumerate() {
        let (moves, user) = line.split_once(char::is_whitespace).unwrap_or((line, "nobody"));
        let moves: i64 =
            moves.parse().map_err(|_| error!("{} is not a number of moves", quoted(moves)).at_line(number))?;
        if index == ENTRIES {
            return Err(error!("a score file has only {ENTRIES} entries").at_line(number));
        }
        let (tiles, faces) = (index % 8 + 1, index / 8 % 8 + 1);
        let params = Params { tiles, faces, orient: index / 64 % 2 == 1, middle: index / 128 == 1, practice: false };
        if (0..NEVER).contains(&moves) {
            records.push((params.text(Form::Record), Best { score: moves as u64, user: one_line(user.trim()) }));
        }
        count += 1;
    }
    if count < ENTRIES {
        return Err(error!("the file ends after {count} of its {ENTRIES} entries").at_line(text.lines().count().max(1)));
    }
    Ok(records)
}

pub fn title(facts: &TitleFacts) -> String {
    let Ok(Params { tiles, faces, middle, practice, .. }) = Params::parse(facts.params) else { return String::new() };
    let record = match facts.record {
        _ if practice => "practice".to_owned(),
        Some(Best { score, user }) => format!("{score} {user}"),
        None => "NEVER noaccess".to_owned(),
    };
    let mode = if middle { "norm" } else { "ind" };
    format!("xmlink: {tiles}x{faces} {mode}@ ({}/{record}) - {}", facts.moves, facts.message)
}
