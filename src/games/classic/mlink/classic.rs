//! xmlink's save file, in the classic layout and in version 7's.
//!
//! Version 7 adds a `practice` line, and names a sliding tile by its cell where the classic layout writes 0.

use std::fmt::Write;
use std::iter::Peekable;

use engine::{History, Legacy, MOST_STEPS, Step, StepKind, Transcript, Tree};
use kit::prelude::*;

use super::codec::place_tile;
use super::params::size;
use super::rules::{Board, MOST_FACES, MOST_TILES, Move, Params};
use super::scores;
use super::settings::{SAVE_FORMAT, SCORE_FILE, VERSION_7};

pub const LEGACY: Legacy = Legacy {
    quick_save: "mlink.log",
    recognises,
    read,
    write,
    score_file: SCORE_FILE,
    read_scores: scores::read,
    title: scores::title,
};

const LABELS: [&str; 7] = ["tiles", "faces", "middle", "orient", "practice", "moves", "startingPosition"];

#[derive(Clone, Copy)]
struct Word<'a> {
    text: &'a str,
    line: u32,
    /// A colon follows it.
    is_label: bool,
}

impl Word<'_> {
    fn blame(&self, why: Error) -> Error {
        why.at_line(self.line as usize)
    }

    /// Which of `LABELS` it is.
    fn label_index(&self) -> Option<usize> {
        LABELS.iter().position(|known| self.is_label && known.eq_ignore_ascii_case(self.text))
    }
}

/// Any white space separates words, as it does for xmlink.
fn words(text: &str) -> impl Iterator<Item = Word<'_>> {
    let lines = (1..).zip(text.lines()).filter(|(_, text)| !text.trim_start().starts_with('#'));
    lines.flat_map(|(line, text)| {
        text.split_inclusive(':').flat_map(move |piece| {
            let mut words = piece.trim_end_matches(':').split_whitespace().peekable();
            std::iter::from_fn(move || {
                let text = words.next()?;
                Some(Word { text, line, is_label: piece.ends_with(':') && words.peek().is_none() })
            })
        })
    })
}

struct Reader<'a, I: Iterator<Item = Word<'a>>> {
    words: Peekable<I>,
    /// The line of the last word taken.
    line: u32,
}

impl<'a, I: Iterator<Item = Word<'a>>> Reader<'a, I> {
    fn next_if(&mut self, wanted: impl FnOnce(&Word) -> bool) -> Option<Word<'a>> {
        self.words.next_if(wanted).inspect(|word| self.line = word.line)
    }

    fn value(&mut self, what: impl FnOnce() -> String) -> Fallible<Word<'a>> {
        self.next_if(|word| !word.is_label).ok_or_else(|| error!("line {}: {} is missing", self.line, what()))
    }

    /// The parameters, the number of moves, and whether the layout is version 7's.
    fn header(&mut self) -> Fallible<(Params, usize, bool)> {
        let mut values: [Option<Word>; 6] = [None; 6];
        loop {
            let ended = error!("line {}: the file ends before its startingPosition", self.line);
            let label = self.next_if(|_| true).ok_or(ended)?;
            let unknown =
                || error!("{} is not a label of an xmlink save{}", quoted(label.text), suggestion(label.text, LABELS));
            let Some(slot) = values.get_mut(label.label_index().ok_or_else(|| label.blame(unknown()))?) else { break };
            if slot.replace(self.value(|| format!("the value of {}", label.text))?).is_some() {
                return Err(label.blame(error!("{} is given twice", label.text)));
            }
        }
        let line = self.line;
        let given = |index: usize| values[index].ok_or(error!("line {line}: {} is not given before it", LABELS[index]));
        let count = |index: usize, most| {
            given(index).and_then(|word| size(LABELS[index], word.text, most).map_err(|why| word.blame(why)))
        };
        let mode = |index: usize| {
            let word = given(index)?;
            match word.text.to_ascii_lowercase().as_str() {
                "0" | "false" => Ok(false),
                "1" | "true" => Ok(true),
                _ => Err(word.blame(error!("{} must be 0 or 1, not {}", LABELS[index], quoted(word.text)))),
            }
        };
        let (tiles, faces, version_7) = (count(0, MOST_TILES)?, count(1, MOST_FACES)?, values[4].is_some());
        let params = Params { tiles, faces, middle: mode(2)?, orient: mode(3)?, practice: version_7 && mode(4)? };
        let moves = given(5)?;
        let too_many = || moves.blame(error!("moves must be from 0 to {MOST_STEPS}, not {}", quoted(moves.text)));
        Ok((params, moves.text.parse().ok().filter(|&count| count <= MOST_STEPS).ok_or_else(too_many)?, version_7))
    }

    fn position(&mut self, params: Params) -> Fallible<Board> {
        let mut cells = Vec::new();
        for place in 1..=params.cells() {
            let missing =
                |line| format!("line {line}: the position ends after {} of its {} numbers", place - 1, params.cells());
            let is_heading = |word: &Word| word.text.to_ascii_lowercase().starts_with("move");
            let word = self.next_if(|word| !word.is_label && !is_heading(word)).ok_or_else(|| missing(self.line))?;
            place_tile(&mut cells, word.text, &params).map_err(|why| word.blame(why))?;
        }
        Ok(Board::new(params, cells))
    }

    /// Passes the heading of the moves or the man page's word "move", and takes the label of the next move.
    fn move_label(&mut self) -> Fallible<Option<Word<'a>>> {
        while self.next_if(|word| !word.is_label && word.text.parse::<i64>().is_err()).is_some() {}
        match self.next_if(|_| true) {
            Some(word) if !word.is_label => Err(word.blame(error!("the number {} is one too many", quoted(word.text)))),
            label => Ok(label),
        }
    }
}

/// In version 7 the cell decides the slide, and one farther off moves the whole run.
fn slides_from_cell(board: &Board, cell: &str) -> Fallible<Vec<Move>> {
    let (tiles, space) = (board.params.tiles, board.space());
    match cell.parse::<usize>() {
        Ok(cell) if cell / tiles == space / tiles && cell != space => Ok(board.slides_to(cell % tiles).collect()),
        _ => Err(error!("the tile in cell {} cannot slide into the space, which is cell {space}", quoted(cell))),
    }
}

fn recognises(text: &str) -> bool {
    words(text).next().is_some_and(|word| word.label_index().is_some())
}

fn read(text: &str) -> Fallible<Transcript> {
    let mut reader = Reader { words: words(text).peekable(), line: 1 };
    let (params, count, version_7) = reader.header()?;
    let mut board = reader.position(params)?;
    let mut game = Transcript { params: params.text(Form::Full), description: board.cells(), ..Default::default() };
    game.stats.dialect = version_7.then(|| VERSION_7.to_owned());
    let mut steps = Tree::default();
    for number in 1..=count {
        let ended = |line| error!("line {line}: the file ends after {} of its {count} moves", number - 1);
        let label = reader.move_label()?.ok_or_else(|| ended(reader.line))?;
        let mut next = |what: &str| reader.value(|| format!("the {what} of move {number}")).map(|word| word.text);
        let numbers = [next("direction")?, next("tile")?, next("shift")?];
        let blame = |why: Error| label.blame(why.at(format!("move {number}")));
        let moves = match Move::from_words(numbers).map_err(blame)? {
            Move::Slide { .. } if version_7 => slides_from_cell(&board, numbers[1]).map_err(blame)?,
            step => vec![step],
        };
        for (index, step) in moves.into_iter().enumerate() {
            board.apply(&step).map_err(blame)?;
            let notation = board.write_move(&step);
            steps.add(steps.newest(), Step { joined: index > 0, ..Step::new(StepKind::Move, &notation) });
        }
        if steps.newest() > MOST_STEPS {
            return Err(blame(error!("the history is over its limit of {MOST_STEPS} steps")));
        }
    }
    if let Some(extra) = reader.move_label()? {
        return Err(extra.blame(error!("there are more moves than the {count} that the file announces")));
    }
    let end = steps.newest();
    game.history = History::new(steps, end, end);
    Ok(game)
}

/// The format has neither redo nor restart: it holds the moves from the last restart to the present position.
fn write(game: &Transcript, replaced: Option<&str>, settings: &Settings) -> Fallible<String> {
    let replaces_7 = |text: &str| words(text).take(16).any(|word| word.label_index() == Some(4));
    let version_7 = [game.stats.dialect.as_deref(), settings.text(&SAVE_FORMAT)].contains(&Some(VERSION_7))
        || replaced.is_some_and(replaces_7);
    let mut board = Board::start(&Params::parse(&game.params)?, &game.description)?;
    let made = || game.history.steps().take(game.history.position());
    let since_restart = made().skip(made().rposition(|step| step.kind == StepKind::Restart).map_or(0, |at| at + 1));
    let mut moves: Vec<Move> = since_restart.map(|step| board.read_move(step.notation)).collect::<Fallible<_>>()?;
    moves.retain(|&step| step != Move::Zero);

    let Params { tiles, faces, middle, orient, practice } = board.params;
    let [middle, orient, practice] = [middle, orient, practice].map(u8::from);
    let mut text = format!("tiles: {tiles}\nfaces: {faces}\nmiddle: {middle}\norient: {orient}\n");
    if version_7 {
        let _ = writeln!(text, "practice: {practice}");
    }
    let _ = write!(text, "moves: {}\n\nstartingPosition:\n", moves.len());
    for row in board.cells.chunks(tiles) {
        text.extend(row.iter().map(|tile| format!("{tile:3} ")));
        text.push('\n');
    }
    text += "\nmoves\tdir\ttile\tshift\n";
    for (number, step) in (1..).zip(moves) {
        let [direction, column, shift] = step.numbers().unwrap_or_default();
        let tile = match step {
            Move::Slide { right } if version_7 => board.slider(right).unwrap_or(0),
            _ => column,
        };
        board.apply(&step)?;
        let _ = writeln!(text, "{number}:\t{direction}\t{tile}\t{shift}");
    }
    Ok(text)
}
