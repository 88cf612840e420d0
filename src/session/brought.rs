//! Asking which game recognises a text that comes from elsewhere: a link, or another program's format.

use base::error::{Error, Fallible, error};
use base::files::MIB;
use base::words::{one_line, quoted, shortened};
use engine::{AnyGame, BoardSpec, Caption, Import, Link, PuzzLink, Scoring, unwrapped};
use percent_encoding::percent_decode_str;

use crate::naming::find_puzzle;

/// Of a text or a file that is not a save, in bytes.
pub const LARGEST: u64 = 4 * MIB;
const LONGEST_LINK: usize = 64 << 10;
const MOST_LINKS: usize = 1000;
/// Before a link on its line.
const MOST_WORDS_BEFORE: usize = 20;
/// In bytes: room for a number or a date, but not for a Sudoku's cells.
const LONGEST_BULLET: usize = 32;
/// In characters.
const LONGEST_CAPTION: usize = 200;
const TATHAMS_SEED_DIGITS: usize = 15;

type Puzzles<'a> = &'a [&'static dyn AnyGame];

/// A board that names its game.
#[derive(Clone)]
pub struct Brought {
    pub puzzle: &'static dyn AnyGame,
    pub spec: BoardSpec,
    pub caption: Caption,
    /// The name of the format, unless it came as a game ID.
    pub format: Option<&'static str>,
}

pub(crate) fn resembles(what: &str, why: Error) -> Error {
    error!("this looks like {what}, but {why}")
}

impl Brought {
    fn imported(puzzle: &'static dyn AnyGame, format: &'static str, Import { id, caption }: Import) -> Self {
        let tidy = |words: &str| one_line(&shortened(words.trim(), LONGEST_CAPTION));
        let caption = Caption { title: tidy(&caption.title), credit: tidy(&caption.credit) };
        Self { puzzle, spec: BoardSpec::parse(&id), caption, format: Some(format) }
    }

    pub(crate) fn description(&self) -> Option<&str> {
        if let BoardSpec::Exact { description, .. } = &self.spec { Some(description) } else { None }
    }

    /// Whether a text is meant as a board that names its game, even if it is broken.
    pub fn is_meant(puzzles: Puzzles, text: &str) -> bool {
        !Self::in_text(puzzles, text).is_ok_and(|boards| boards.is_empty())
    }

    /// The boards of a text as people paste it. There are none if it does not say which game it is for.
    pub fn in_text(puzzles: Puzzles, text: &str) -> Fallible<Vec<Self>> {
        // The first and last of a spreadsheet's nine columns may be empty.
        let text = if text.lines().any(|line| line.matches('\t').count() == 8) { text } else { unwrapped(text) };
        // A command is one line, so the line ends of a grid come escaped.
        match text.contains("%0A") && !text.contains('\n') {
            true => Self::in_file(puzzles, &percent_decode_str(text).decode_utf8_lossy()),
            false => Self::in_file(puzzles, text),
        }
    }

    pub(crate) fn in_file(puzzles: Puzzles, text: &str) -> Fallible<Vec<Self>> {
        if text.len() as u64 > LARGEST {
            return Err(error!("the text is longer than the limit of {} MiB", LARGEST / MIB));
        }
        if text.starts_with("pzprv3") {
            return Err(error!("this is a file of puzz.link's editor; open it there, and bring its link instead"));
        }
        let lines = lines_of(text);
        // A level's text may well cite a link, so a list is known by one that has at most a bullet before it.
        let found =
            lines.clone().filter_map(|(at, line)| link_in(puzzles, line).map(|(before, link)| (before, (at, link))));
        let (befores, links): (Vec<&str>, Vec<(usize, &str)>) = found.unzip();
        if !befores.into_iter().any(is_bullet) {
            return Self::in_format(puzzles, text);
        }
        if links.len() > MOST_LINKS {
            return Err(error!("it has more links than the limit of {MOST_LINKS}"));
        }
        let others = lines.filter(|(at, _)| links.binary_search_by_key(at, |link| link.0).is_err());
        if let Some((at, _)) = others.clone().find(|(_, line)| is_board(puzzles, line)) {
            return Err(error!("a list of links cannot hold a board in another form").at_line(at));
        }
        let open = |&(at, link): &(usize, &str)| Self::linked(puzzles, link).map_err(|why| why.at_line(at));
        let [(at, link)] = links[..] else { return links.iter().map(open).collect() };
        // A lone link may have been broken over the next lines, unless it ends in a seed. Words there are a note.
        let is_seeded = matches!(BoardSpec::parse(link), BoardSpec::Seeded { .. }) && Link::parse(link).is_some();
        let pieces = others.filter(|&(later, _)| later > at && !is_seeded).map(|(_, line)| line);
        let rest: String = pieces.take_while(|line| !line.contains(' ')).collect();
        Ok(vec![Self::linked(puzzles, &format!("{link}{rest}"))?])
    }

    /// The lines of a text, if each is an ID, as `--generate` prints them. They do not name their game.
    pub(crate) fn ids_in(puzzle: &'static dyn AnyGame, text: &str) -> Vec<Self> {
        let board = |(_, line): (usize, &str)| {
            let spec = Some(line).filter(|line| !line.contains([' ', '"', '(', '{'])).map(BoardSpec::parse)?;
            Some(Self { puzzle, spec, caption: Caption::default(), format: None })
                .filter(|it| it.description().is_some())
        };
        lines_of(text).map(board).collect::<Option<_>>().unwrap_or_default()
    }

    fn in_format(puzzles: Puzzles, text: &str) -> Fallible<Vec<Self>> {
        let mut importers = puzzles.iter().filter_map(|&puzzle| Some((puzzle, puzzle.extras().importer?)));
        let Some((puzzle, importer)) = importers.find(|(_, it)| (it.recognises)(text)) else { return Ok(Vec::new()) };
        let boards = (importer.read)(text).map_err(|why| resembles(importer.name, why))?;
        Ok(boards.into_iter().map(|board| Self::imported(puzzle, importer.name, board)).collect())
    }

    fn linked(puzzles: Puzzles, text: &str) -> Fallible<Self> {
        if text.len() > LONGEST_LINK {
            return Err(error!("the link is longer than the limit of {} KiB", LONGEST_LINK >> 10));
        }
        if let Some((kind, rest)) = PuzzLink::split(text) {
            return Self::of_puzz_link(puzzles, &kind, &rest);
        }
        let page = Link::parse(text).map_or("", |link| link.page);
        let unknown = |_| error!("the link is to {}, which is not played here", quoted(page));
        let puzzle = find_puzzle(puzzles, page).map_err(unknown)?;
        Ok(Self { puzzle, spec: own_spec(puzzle, text)?, caption: Caption::default(), format: None })
    }

    fn of_puzz_link(puzzles: Puzzles, kind: &str, rest: &str) -> Fallible<Self> {
        const FORMAT: &str = "a puzz.link link";
        let mut readers = puzzles.iter().filter_map(|&puzzle| Some((puzzle, puzzle.extras().puzz_links?)));
        let unknown = || error!("the link is to a puzzle of the kind {}, which is not played here", quoted(kind));
        let (puzzle, reader) = readers.find(|(_, reader)| reader.kinds.contains(&kind)).ok_or_else(unknown)?;
        let id = PuzzLink::new(kind, rest).and_then(|link| (reader.read)(&link));
        let id = id.map_err(|why| resembles(&format!("{FORMAT} for {}", puzzle.about().title), why))?;
        Ok(Self::imported(puzzle, FORMAT, Import { id, caption: Caption::default() }))
    }
}

/// The lines that are not blank or comments, with their numbers.
fn lines_of(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty() && !line.starts_with('#'))
}

/// Whether a line is by itself a game ID, or a puzzle in another program's format.
fn is_board(puzzles: Puzzles, line: &str) -> bool {
    let is_size = |params: &str| params.contains('x') && params.starts_with(|sign: char| sign.is_ascii_digit());
    let is_id = !line.contains(' ') && line.split_once(':').is_some_and(|(params, _)| is_size(params));
    is_id || Brought::in_format(puzzles, line).is_ok_and(|boards| !boards.is_empty())
}

fn is_bullet(words: &str) -> bool {
    words.len() <= LONGEST_BULLET && !words.contains(|sign: char| sign.is_alphabetic() || sign == '"')
}

/// What comes before a line's link, such as a bullet or a name, and the rest.
fn link_in<'a>(puzzles: Puzzles, line: &'a str) -> Option<(&'a str, &'a str)> {
    let mut starts =
        [0].into_iter().chain(line.match_indices([' ', '\t']).map(|(at, _)| at + 1)).take(MOST_WORDS_BEFORE);
    starts.find(|&start| is_link(puzzles, &line[start..])).map(|start| line.split_at(start))
}

/// Whether it is a link that names a game. Any other is left to the importers, and then to the game in play.
fn is_link(puzzles: Puzzles, line: &str) -> bool {
    let names_game = |link: Link| link.names_game || link.id.is_some() && find_puzzle(puzzles, link.page).is_ok();
    let has_words_first =
        || unwrapped(line).split(['#', '?']).next().is_some_and(|start| start.contains([' ', '\t', '"']));
    (PuzzLink::split(line).is_some() || Link::parse(line).is_some_and(names_game)) && !has_words_first()
}

/// PARAMS or an ID for that game. One of Tatham's seeds would silently give another board than it gives him.
pub(crate) fn own_spec(puzzle: &dyn AnyGame, text: &str) -> Fallible<BoardSpec> {
    if Link::parse(text).is_some_and(|link| link.id.is_none()) {
        return Err(error!("the link has no game ID in it, and links are never fetched"));
    }
    let (spec, about) = (BoardSpec::parse(text), puzzle.about());
    let is_tathams = about.alias.is_none() && about.scoring != Scoring::Levels;
    match &spec {
        BoardSpec::Seeded { params, seed }
            if is_tathams && seed.len() == TATHAMS_SEED_DIGITS && seed.bytes().all(|byte| byte.is_ascii_digit()) =>
        {
            Err(error!(
                "{seed} is a seed of Tatham's, and only his generator makes its board: take the board's own ID from \
                 Game > Specific in his program, from \"by game ID\" on his page, or from sgt-{} --generate 1 '{}#{seed}'",
                about.name,
                one_line(&shortened(params, 40))
            ))
        }
        _ => Ok(spec),
    }
}

/// What a text asks of a tool that works on one game.
pub fn spec_for(puzzles: Puzzles, puzzle: &dyn AnyGame, text: &str) -> Fallible<BoardSpec> {
    let Some(board) = Brought::in_text(puzzles, text)?.into_iter().next() else { return own_spec(puzzle, text) };
    match [board.puzzle.about().name, puzzle.about().name] {
        [its, named] if its != named => Err(error!("this is a board of {its}, not of {named}")),
        _ => Ok(board.spec),
    }
}

/// Such a tool's input with an ID for each word: the puzzles of another program's file, or else all but its comments.
pub fn ids_for(puzzles: Puzzles, puzzle: &dyn AnyGame, text: &str) -> Fallible<String> {
    let is_id = |word: &str| word.trim_end_matches(':').contains([':', '#', '?']);
    let has_ids = lines_of(text).any(|(_, line)| line.split_whitespace().next().is_some_and(is_id));
    let importer = puzzle.extras().importer.filter(|importer| !has_ids && (importer.recognises)(text));
    let Some(importer) = importer else {
        let id_in = |line| {
            link_in(puzzles, line)
                .filter(|(before, _)| is_bullet(before) && !is_id(before))
                .map_or(line, |(_, link)| link)
        };
        return Ok(lines_of(text).flat_map(|(_, line)| [id_in(line), "\n"]).collect());
    };
    Ok((importer.read)(text).map_err(|why| resembles(importer.name, why))?.into_iter().map(|it| it.id + "\n").collect())
}
