//! Guess in its targets' names.

use engine::Drafting;
use kit::prelude::*;

use super::code::{BLANK, Code};
use super::codec::{read_row, write_row};
use super::params::Params;
use super::rules::{Move, Position, Row, colour_name, fault};
use super::view::View;

/// Enough for every guess of every preset.
const MOST_ACTIONS: usize = 32_768;

pub const DRAFTING: Drafting<Position, View> = Drafting {
    get: |view, position| write_row(position.seen.params, &view.row(position)),
    put: |view, position, draft| *view.edit(position) = position.drafted(draft),
    with: with_peg,
    board: |position, draft| position.board_with(position.drafted(draft).code),
};

fn draft_sign(colour: u8) -> String {
    if colour == BLANK { ".".to_owned() } else { colour.to_string() }
}

fn with_peg(position: &Position, draft: &str, target: &TargetId, value: &str) -> Option<Fallible<String>> {
    let (&TargetId::Cell(row, place), Some(open_row)) = (target, position.open_row()) else { return None };
    let (colours, mut draft) = (0..=position.seen.params.colours as u8, position.drafted(draft));
    let is_named = |&colour: &u8| {
        value == draft_sign(colour) || value == colour.to_string() || value.eq_ignore_ascii_case(colour_name(colour))
    };
    Some(match colours.clone().find(is_named) {
        _ if position.peg_sign(row, place) == value && row != open_row => return None,
        _ if row != open_row => Err(error!("{target} cannot be set; the next guess fills r{}", open_row + 1)),
        None => Err(error!(
            "{target} cannot hold {}; its values are {}",
            quoted(value),
            joined(colours.map(draft_sign), " ")
        )),
        Some(colour) => {
            draft.code.set(place, colour);
            Ok(write_row(position.seen.params, &draft))
        }
    })
}

impl Position {
    fn drafted(&self, draft: &str) -> Row {
        read_row(self.seen.params, draft).unwrap_or_default()
    }

    fn peg_sign(&self, row: usize, place: usize) -> String {
        self.seen.scored.get(row).map_or(".".to_owned(), |(code, _)| code.peg(place).to_string())
    }

    fn score_sign(&self, row: usize) -> String {
        self.seen.scored.get(row).map_or(".".to_owned(), |(_, score)| score.to_string())
    }

    fn board_with(&self, draft: Code) -> String {
        let Params { colours, pegs, rows, blanks, repeats } = self.seen.params;
        let legend = format!(
            "Colours: {}{}. {}\n\
             Each row is a guess, or . while it is unused. Its score A+B says that A pegs have the right colour in \
             the right place, and B more have a right colour in a wrong place.\n\
             The last line of the grid is the code, with ? for a hidden peg. {}",
            joined((1..=colours as u8).map(|colour| format!("{colour} {}", colour_name(colour))), ", "),
            if blanks { "; in a guess, 0 is a blank" } else { "" },
            if repeats { "A colour may be repeated." } else { "No colour may be repeated." },
            self.open_row().map_or("The game is over.".to_owned(), |row| format!(
                "The next guess fills r{}: set its pegs, then click submit.",
                row + 1
            )),
        );
        let chart = Chart::new(Grid { width: pegs, height: rows }, |cell| match (cell / pegs, cell % pegs) {
            (row, place) if Some(row) == self.open_row() => draft_sign(draft.peg(place)),
            (row, place) => self.peg_sign(row, place),
        });
        let chart = chart.margin(Direction::Right, |row| self.score_sign(row));
        chart.margin(Direction::Down, |place| self.secret_sign(place)).with_legend(&legend)
    }

    fn secret_sign(&self, place: usize) -> String {
        self.shown_secret().map_or("?".to_owned(), |code| code.peg(place).to_string())
    }
}

/// Adds the guesses that begin with the first `place` pegs of `code`, in order.
fn list_guesses(params: Params, mut code: Code, place: usize, found: &mut Vec<String>) {
    if place == params.pegs {
        return found
            .extend(fault(params, &code).is_none().then(|| format!("move G{}", joined(code.first(place), ","))));
    }
    for colour in u8::from(!params.blanks)..=params.colours as u8 {
        code.set(place, colour);
        if found.len() < MOST_ACTIONS && (params.repeats || code.count(colour) <= 1) {
            list_guesses(params, code, place + 1, found);
        }
    }
}

impl Labelled for Position {
    fn board(&self) -> String {
        self.board_with(self.carried_over().code)
    }

    fn holding(&self, target: &TargetId) -> Option<Holding<Move>> {
        Some(Holding::fixed(match *target {
            TargetId::Cell(row, place) => self.peg_sign(row, place),
            TargetId::Numbered("score", row) => self.score_sign(row),
            TargetId::Numbered("code", place) => self.secret_sign(place),
            TargetId::Numbered(_, colour) => (colour + 1).to_string(),
            _ => return None,
        }))
    }

    fn spoken(&self, target: &TargetId) -> Option<String> {
        Some(self.holding(target)?.in_words(&[("?", "hidden")]))
    }

    /// A single peg is no move, so these are whole guesses.
    fn actions(&self) -> Vec<String> {
        let mut found = Vec::new();
        if self.open_row().is_some() {
            list_guesses(self.seen.params, Code::default(), 0, &mut found);
        }
        found
    }
}
