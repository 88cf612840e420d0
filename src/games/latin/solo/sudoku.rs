//! Sudoku as people pass it round: lines of 81 cells (`.sdm`), grids of nine rows (`.sdk`, `.ss`) and `?bd=` links.

use std::borrow::Cow;
use std::iter::repeat;

use engine::{Caption, Export, Import, Importer};

use super::rules::Plan;
use super::sudoku_line::{CELLS, Line, SIDE, digit};
use crate::prelude::*;

/// A text with fewer cells is not even a broken Sudoku, unless it is a band of whole rows.
const FEWEST_CELLS: usize = 40;
const MOST_TITLES: usize = 3;

pub const IMPORTER: Importer = Importer { name: "a Sudoku", recognises, read };

/// The cells of the first `?bd=` link.
fn linked_cells(text: &str) -> Option<&str> {
    let (_, rest) = ["?bd=", "&bd="].into_iter().find_map(|key| text.split_once(key))?;
    rest.split(['&', '#']).next()
}

/// The part that holds the cells. A text with links keeps only its lines that hold a puzzle, each in its place.
fn cells_of(text: &str) -> Cow<'_, str> {
    if linked_cells(text).is_none() {
        return unless_id(text).unwrap_or_default().into();
    }
    let is_grid = |line: &Line| matches!(line, Line::Cells(signs) if signs.len() == CELLS);
    let kept = |line| linked_cells(line).or_else(|| Line::of(line).iter().any(is_grid).then_some(line));
    joined(text.lines().map(|line| kept(line).unwrap_or_default()), "\n").into()
}

/// The text without a leading `3x3:`, unless it is an ordinary game ID.
fn unless_id(text: &str) -> Option<&str> {
    let Some((params, rest)) = text.split_once(':') else { return Some(text) };
    let is_word = params.trim().chars().all(|sign| sign.is_alphanumeric() || ".-%".contains(sign));
    let is_title = || {
        let is_whole = |line: &Line| matches!(line, Line::Cells(signs) if [SIDE, CELLS].contains(&signs.len()));
        rest.starts_with(char::is_whitespace)
            && rest.lines().skip(1).take(1000).flat_map(Line::of).any(|it| is_whole(&it))
    };
    match params.trim() {
        "3x3" => Some(rest).filter(|rest| !rest.contains(|sign: char| sign == '_' || sign.is_alphabetic())),
        params if is_word && (params.contains(|sign: char| sign.is_ascii_digit()) || !rest.starts_with(' ')) => {
            is_title().then_some(text)
        }
        _ => Some(text),
    }
}

fn recognises(text: &str) -> bool {
    let (mut rows, mut cells, mut titles, mut has_digit) = (0, 0, 0, false);
    for line in cells_of(text).lines().take(1000).flat_map(Line::of) {
        match line {
            Line::Cells(signs) => {
                (rows, cells) = (rows + 1, cells + signs.len());
                has_digit |= signs.contains(|sign: char| sign.is_ascii_digit());
            }
            Line::Title(_) => titles += 1,
            Line::Nothing | Line::Comment(_) | Line::EmptyRow => {}
        }
    }
    let is_enough = cells >= FEWEST_CELLS || (rows >= 3 && cells == rows * SIDE);
    has_digit && is_enough && titles <= rows.max(MOST_TITLES)
}

fn read(text: &str) -> Fallible<Vec<Import>> {
    let (mut boards, mut givens, mut caption) = (Vec::new(), Vec::new(), Caption::default());
    let (text, mut is_state, mut has_just_ended) = (cells_of(text), false, false);
    let short = |givens: &[u8]| error!("the grid ends after {} of its {SIDE} rows", givens.len() / SIDE);
    let lines = text.lines().zip(1..).flat_map(|(line, number)| Line::of(line).into_iter().zip(repeat(number)));
    for (line, number) in lines {
        match line {
            // What follows is someone's work on the puzzle, up to the next one.
            Line::Title("[State]") => is_state = true,
            Line::Title("[Puzzle]") if is_state && givens.is_empty() => is_state = false,
            _ if is_state => {}
            Line::Title(words) if !givens.is_empty() => {
                return Err(error!("line {number} is {}, not a row of {SIDE} cells", quoted(words)));
            }
            Line::Nothing | Line::Title("[Puzzle]") => {}
            Line::Title(words) => words.clone_into(&mut caption.title),
            Line::Comment(comment) => match comment.split_at_checked(1) {
                // The first letter of a word is no tag.
                Some((_, words)) if words.starts_with(char::is_lowercase) => {}
                Some(("D", words)) => words.clone_into(&mut caption.title),
                Some(("A", words)) if !words.trim().is_empty() => caption.credit = format!("By {}", words.trim()),
                _ => {}
            },
            Line::EmptyRow if has_just_ended => {}
            Line::EmptyRow => givens.extend([0; SIDE]),
            Line::Cells(signs) => {
                let wrong =
                    |sign: char| error!("line {number} has {}, not a digit or a dot", quoted(&sign.to_string()));
                let cells: Vec<u8> =
                    signs.chars().map(|sign| digit(sign).ok_or_else(|| wrong(sign))).collect::<Fallible<_>>()?;
                let wanted = if givens.is_empty() && cells.len() > 2 * SIDE { CELLS } else { SIDE };
                if cells.len() != wanted {
                    return Err(error!("line {number} has {} cells, not {wanted}", cells.len()));
                }
                givens.extend(cells);
            }
        }
        has_just_ended = givens.len() == CELLS;
        if has_just_ended {
            let id = format!("3x3:{}", runs::write_digits(&std::mem::take(&mut givens)));
            boards.push(Import { id, caption: std::mem::take(&mut caption) });
        }
    }
    if givens.is_empty() && !boards.is_empty() { Ok(boards) } else { Err(short(&givens)) }
}

pub fn export(Position { clues, entries, .. }: &Position<Plan>) -> Option<Export> {
    let sign = |&given: &u8| if given == 0 { '.' } else { char::from(b'0' + given) };
    let text = entries.givens.iter().map(sign).collect();
    let has_givens = entries.givens.iter().any(|&given| given != 0);
    (clues.params.is_plain() && entries.size() == SIDE && has_givens)
        .then_some(Export { name: "Sudoku's 81 characters", text })
}

#[cfg(test)]
mod tests {
    use super::*;

    const ROWS: [&str; 9] = [
        "2..5.....",
        ".........",
        "..3....9.",
        "....1....",
        "4.......7",
        ".........",
        ".6.......",
        "......8..",
        "1........",
    ];
    const ID: &str = "3x3:2b5p3d9e1d4g7j6m8b1h";

    fn boards(text: &str) -> Vec<Import> {
        assert!(recognises(text), "{text}");
        read(text).unwrap()
    }

    #[test]
    fn every_layout_gives_the_same_board() {
        let (line, grid) = (ROWS.concat(), ROWS.join("\n"));
        let barred = ROWS.map(|row| format!("  |{}|{}|{}|\r\n", &row[..3], &row[3..6], &row[6..]));
        let framed =
            format!("*-----------*\n{}*-----------*", joined(barred.chunks(3).map(<[_]>::concat), "|---+---+---|\n"));
        for text in [
            line.replace('.', "0"),
            line.replace('.', "-"),
            format!("{} 2.5", line.replace('.', "*")),
            format!("3x3:{line}"),
            format!("https://example.org/sudoku.htm?x=1&bd={line}&y=2"),
            format!("quiz,solution\n{line},{}", "1".repeat(81)),
            format!("solution,quiz\n{},{line}", "1".repeat(81)),
            format!("1st: easy\n{line}"),
            line.replace("...", "…"),
            joined(ROWS.map(|row| joined(row.chars(), ",").replace('.', "")), "\n"),
            joined(ROWS.map(|row| joined(row.chars(), "\t").replace('.', "")), "\r\n"),
            format!(
                "[{}]",
                joined(ROWS.map(|row| format!("[{}]", joined(row.chars(), ", ").replace('.', "0"))), ",\n ")
            ),
            format!("┌───┐\n{}└───┘", barred.concat().replace('|', "│")),
            grid.replace("2..5.....", "2 - - 5 - - - - -"),
            grid.replace('.', "*"),
            barred.concat().replace('.', "*"),
            format!("00af3c {line}  2.5"),
            format!("[Puzzle]\n{grid}\n[State]\n{grid}"),
            joined(ROWS.map(|row| joined(row.chars(), " ")), " \n\n"),
            framed.replace('\n', " "),
            framed,
            line,
        ] {
            assert_eq!(Vec::from_iter(boards(&text).iter().map(|board| &*board.id)), [ID], "{text}");
        }
    }

    #[test]
    fn each_board_has_the_words_above_it() {
        let grid = ROWS.join("\n");
        let read = boards(&format!("#AAda\n#DFirst: 1\n#LEasy\n{grid}\n2026-01-02\n{grid}\n{}", ROWS.concat()));
        let captions: Vec<_> = read.iter().map(|board| (&*board.caption.title, &*board.caption.credit)).collect();
        assert_eq!(captions, [("First: 1", "By Ada"), ("2026-01-02", ""), ("", "")]);
    }

    #[test]
    fn a_spreadsheets_empty_row_parts_two_grids() {
        let grid = joined(ROWS.map(|row| joined(row.chars(), ",").replace('.', "")), "\n");
        let read = boards(&format!("#Daily\n{}", format!("{grid}\n,,,,,,,,\n").repeat(10)));
        assert!(read.len() == 10 && read.iter().all(|board| board.id == ID && board.caption.title.is_empty()));
    }

    #[test]
    fn a_line_may_hold_several() {
        assert_eq!(boards(&format!("[\"{0}\", \"{0}\"]", ROWS.concat())).len(), 2);
    }

    #[test]
    fn no_puzzle_is_lost_after_a_link_or_a_state() {
        let (line, grid) = (ROWS.concat(), ROWS.join("\n"));
        for text in [
            format!("https://example.org/s?bd={line}\n").repeat(3),
            format!("{line}\nTwo more:\n{0}\n{0}", format_args!("https://example.org/s?bd={line}&y=2")),
            format!("[Puzzle]\n{grid}\n[State]\n{grid}\n").repeat(3),
        ] {
            assert_eq!(Vec::from_iter(boards(&text).iter().map(|board| &*board.id)), [ID; 3], "{text}");
        }
    }

    #[test]
    fn a_broken_one_is_told_its_fault() {
        let (line, grid) = (ROWS.concat(), ROWS.join("\n"));
        for (text, why) in [
            (format!("{line}\n{}", &line[1..]), "line 2 has 80 cells, not 81"),
            (
                format!("{}\n{line}", format_args!("{}{}", "?".repeat(50), &line[50..])),
                "line 1 has \"?\", not a digit or a dot",
            ),
            (grid.replace("4....", "4....."), "line 5 has 10 cells, not 9"),
            (grid.replace('6', "b"), "line 7 has \"b\", not a digit or a dot"),
            (grid.replace("4.......7", "4..7"), "line 5 is \"4..7\", not a row of 9 cells"),
            (ROWS[..3].join("\n"), "the grid ends after 3 of its 9 rows"),
        ] {
            assert!(recognises(&text), "{text}");
            assert_eq!(read(&text).unwrap_err().to_string(), why);
        }
    }

    #[test]
    fn game_ids_and_rna_targets_are_left_alone() {
        let digits = "123456789".repeat(9);
        for text in [
            ID.to_owned(),
            format!("c12x12:{digits},4"),
            format!("9x9: {digits}"),
            format!("3x3:{}", joined(digits.chars(), "_")),
            ".".repeat(81),
        ] {
            assert!(!recognises(&text), "{text}");
        }
    }
}
