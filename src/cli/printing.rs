//! `--print`: boards as a PDF on stdout.

use std::io::{IsTerminal, Write};
use std::path::Path;

use base::config::Resources;
use base::error::{Fallible, error};
use base::files::{MIB, read_stdin};
use base::words::{quoted, reason, warn};
use engine::{AnyGame, Author, BoardSpec, Failure, Job, StepKind};
use paper::{Document, Entry, Layout};
use session::{ids_for, spec_for};

use super::boards::Ids;
use super::options::Options;
use crate::games;

const MOST_BOARDS: usize = 10_000;
const LONGEST_INPUT: u64 = 16 * MIB;
/// In millimetres.
const LEAST_FOR_A_PENCIL: f32 = 3.5;

fn generated(puzzle: &dyn AnyGame, mut ids: Ids, count: usize) -> Fallible<Vec<Entry>> {
    // An ID leaves out the difficulty, which the heading should name.
    let (params, mut entries) = (ids.params().map(str::to_owned), Vec::new());
    ids.each(count, |id| {
        let board = puzzle.make(&BoardSpec::parse(&id), params.as_deref(), &Job::default())?;
        entries.push(if params.is_some() { Entry::generated(board) } else { Entry::from_id(puzzle, board) });
        Ok(())
    })?;
    Ok(entries)
}

fn listed(puzzle: &'static dyn AnyGame, ids: &str) -> Fallible<Vec<Entry>> {
    let ids = ids_for(games::all(), puzzle, ids)?;
    if ids.split_whitespace().nth(MOST_BOARDS).is_some() {
        return Err(error!("stdin has more IDs than the limit of {MOST_BOARDS}"));
    }
    let entry = |(number, id)| {
        let made = spec_for(games::all(), puzzle, id).and_then(|spec| puzzle.make(&spec, None, &Job::default()));
        made.map(|board| Entry::from_id(puzzle, board)).map_err(|why| why.at(format!("ID {number}, {}", quoted(id))))
    };
    (1..).zip(ids.split_whitespace()).map(entry).collect()
}

/// `asked` is the argument. Without it or `-generate`, the IDs come from stdin.
pub fn print(
    puzzle: &'static dyn AnyGame,
    asked: Option<&Path>,
    options: &Options,
    resources: &Resources,
) -> Result<(), Failure> {
    let layout = Layout::parse(options.value("print").unwrap_or_default());
    let mut document = Document::new(puzzle, layout.map_err(|why| Failure::Usage(why.at("-print")))?, resources)?;
    let count = options.value("generate").and_then(|count| count.trim().parse().ok()).or(asked.map(|_| 1));
    if count.is_some_and(|count| !(1..=MOST_BOARDS).contains(&count)) {
        return Err(Failure::Usage(error!("-print takes from 1 to {MOST_BOARDS} boards")));
    } else if std::io::stdout().is_terminal() {
        return Err(Failure::Usage(error!("-print writes a PDF; add > FILE.pdf, or | lp")));
    }
    let mut entries = match count {
        Some(count) => generated(puzzle, Ids::new(puzzle, asked, options, resources)?, count)?,
        None => listed(puzzle, &read_stdin(LONGEST_INPUT)?)?,
    };
    if entries.is_empty() {
        return Err(error!("stdin has no game ID to print; add -generate N for new boards").into());
    }
    (1..).zip(&mut entries).for_each(|(number, entry)| entry.label = format!("{number}. "));
    document.add(&entries)?;
    if document.smallest_tile() < LEAST_FOR_A_PENCIL {
        warn(format!("cells of {:.1} mm leave little room to write", document.smallest_tile()));
    }
    if options.has("with-solutions") {
        let settings = resources.settings(&puzzle.about().scope());
        for (number, Entry { board, label, .. }) in (1..).zip(&mut entries) {
            if !board.solved() {
                let solved = board.solver()(&Job::default())
                    .and_then(|found| board.play(Author::Script, StepKind::Solve, &found.moves, &settings));
                solved.map_err(|why| why.at(format!("board {number}")))?;
            }
            *label = format!("Solution {number}. ");
        }
        document.add(&entries)?;
    }
    let mut output = std::io::stdout().lock();
    let written = output.write_all(&document.finish()).and_then(|()| output.flush());
    Ok(written.map_err(|why| error!("cannot write to stdout: {}", reason(&why)))?)
}
