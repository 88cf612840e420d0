//! Save files that the user names, in whichever format the game keeps them.

use std::path::Path;

use base::config::Settings;
use base::error::{Fallible, error};
use base::files::{self, MIB};
use base::words::quoted;
use engine::{About, AnyGame, Board, Content, PlayStats, Transcript};

use super::container;

pub const LARGEST: u64 = 256 * MIB;
const LARGEST_LEVELS: u64 = 4 * MIB;

pub struct Opened {
    pub puzzle: &'static dyn AnyGame,
    pub board: Box<dyn Board>,
    pub stats: PlayStats,
}

impl Opened {
    /// `likely` is asked to read a file that nobody recognises, since it can best say what is wrong.
    pub fn parse(text: &str, puzzles: &[&'static dyn AnyGame], likely: Option<&'static dyn AnyGame>) -> Fallible<Self> {
        let (puzzle, transcript) = if container::recognises(text) {
            let transcript = container::read(text)?;
            let puzzle = puzzles.iter().find(|puzzle| puzzle.about().title == transcript.game);
            (
                *puzzle
                    .ok_or_else(|| error!("it is a save of {}, which is not played here", quoted(&transcript.game)))?,
                transcript,
            )
        } else {
            let puzzle = puzzles.iter().copied().find(|&puzzle| is_old_save(text, puzzle)).or(likely);
            let reader = puzzle.and_then(|puzzle| Some((puzzle, puzzle.about().legacy?)));
            let (puzzle, legacy) = reader.ok_or("line 1: this is not a saved game")?;
            (puzzle, (legacy.read)(text)?)
        };
        let stats = transcript.stats.clone();
        Ok(Self { puzzle, board: puzzle.restore(transcript)?, stats })
    }
}

fn is_old_save(text: &str, puzzle: &dyn AnyGame) -> bool {
    puzzle.about().legacy.is_some_and(|legacy| (legacy.recognises)(text))
}

/// The text of a save or a file of levels. A film that is opened by mistake is refused unread.
pub fn read(path: &Path, puzzles: &[&'static dyn AnyGame]) -> Fallible<String> {
    if path.metadata().is_ok_and(|facts| facts.len() > LARGEST_LEVELS) {
        let start = files::read_start(path)?;
        if !container::recognises(&start) && !puzzles.iter().any(|&puzzle| is_old_save(&start, puzzle)) {
            let (name, most) = (path.display(), LARGEST_LEVELS / MIB);
            return Err(error!("{name} is not a saved game, and is larger than the limit of {most} MiB for levels"));
        }
    }
    files::read_text(path, LARGEST)
}

/// The puzzle whose own levels the text holds, unless it is a save. `likely` is asked first, and is also given
/// whatever nobody recognises.
pub fn content_owner(
    text: &str,
    puzzles: &[&'static dyn AnyGame],
    likely: Option<&'static dyn AnyGame>,
) -> Option<(&'static dyn AnyGame, Content)> {
    if container::recognises(text) {
        return None;
    }
    let reader = |puzzle: &'static dyn AnyGame| Some((puzzle, puzzle.content()?));
    let mut readers = likely.iter().chain(puzzles).copied().filter_map(reader);
    let claimed = readers.find(|(_, content)| (content.recognises)(text));
    claimed.or_else(|| likely.filter(|_| !puzzles.iter().any(|&puzzle| is_old_save(text, puzzle))).and_then(reader))
}

/// With `backup`, a file that is replaced is kept with `.bak` added to its name.
pub fn save(path: &Path, about: &About, game: &Transcript, settings: &Settings, backup: bool) -> Fallible<()> {
    let replaced = files::read_text(path, LARGEST).ok();
    if replaced.as_deref().is_some_and(container::is_newer) {
        return Err(error!("{} was written by a newer Parlour, and is left as it is", path.display()));
    }
    let text = match about.legacy {
        Some(legacy) => (legacy.write)(game, replaced.as_deref(), settings)?,
        None => container::write(game),
    };
    if backup && path.is_file() {
        let mut kept = path.as_os_str().to_owned();
        kept.push(".bak");
        let bytes = std::fs::read(path).map_err(|error| files::cannot_write(kept.as_ref(), &error))?;
        files::write(kept.as_ref(), &bytes)?;
    }
    files::write(path, text.as_bytes())
}
