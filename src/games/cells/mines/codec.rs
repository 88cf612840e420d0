//! Mines as text: descriptions, moves, the board and its broken rules.

use std::sync::Arc;

use base::error::{Fallible, error};
use base::words::{counted, quoted};
use engine::{Report, Stage, fingerprint};
use kit::phrases::{joined, some_of};
use kit::{Grid, Scanner};

use super::bitmap;
use super::params::Params;
use super::rules::{Field, Layout, Position, Promise, Square};

/// Tatham's random state is a key and 20 bytes drawn from it, 60 in all, and then how many of those are used.
const STATE_BYTES: usize = 60;
const ALL_USED: u8 = 20;

/// The seed stands where Tatham's program keeps its random state, so that his can open the save.
pub fn promise(params: &Params, seed: &str) -> String {
    let mut state = seed.as_bytes().to_vec();
    if state.len() <= STATE_BYTES {
        state.resize(STATE_BYTES, 0);
        // Otherwise he would lay his first mines by those zeros.
        state.push(ALL_USED);
    }
    format!("r{},{},{}", params.mines, if params.guessing { 'a' } else { 'u' }, bitmap::hexadecimal(&state))
}

fn read_promise(grid: Grid, mut scanner: Scanner) -> Fallible<Promise> {
    let (mines, guessing) = (scanner.number(), scanner.eat_word(",a,"));
    let mines = mines.filter(|_| guessing || scanner.eat_word(",u,"));
    let mines = mines.ok_or("a board whose mines are not yet laid is described as rMINES,u,SEED")?;
    let own = bitmap::bytes(scanner.rest()).ok().and_then(|bytes| String::from_utf8(bytes).ok());
    let own = own.map(|state| state.trim_end_matches(['\0', ALL_USED.into()]).to_owned());
    let own = own.filter(|seed| !seed.contains(char::is_control));
    let seed = own.unwrap_or_else(|| fingerprint(scanner.rest()).to_string());
    Ok(Promise::new(Params { grid, mines, guessing }.checked()?, seed))
}

pub fn start(grid: Grid, description: &str) -> Fallible<Position> {
    let mut scanner = Scanner::new(description);
    if scanner.eat('r') {
        return Ok(Position::covered(grid, Field::Promised(Arc::new(read_promise(grid, scanner)?))));
    }
    let first = description.starts_with(|first: char| first.is_ascii_digit()).then(|| {
        let cell = grid.read_cell(&mut scanner).filter(|_| scanner.eat(','));
        cell.ok_or_else(|| error!("the description's first square must be x,y, with {}", ranges(grid)))
    });
    let first = first.transpose()?;
    let masked = !scanner.eat('u') && scanner.eat('m');
    let mines = bitmap::read(scanner.rest(), grid.area(), masked)?;
    let mut position = Position::covered(grid, Field::Laid(Arc::new(Layout { mines, first })));
    first.map_or(Ok(()), |cell| position.open(cell))?;
    if position.is_lost() {
        return Err(error!("the description's first square holds a mine"));
    }
    Ok(position)
}

pub fn describe(grid: Grid, mines: &[bool], first: Option<usize>) -> String {
    format!("{}m{}", first.map(|cell| grid.notation(cell) + ",").unwrap_or_default(), bitmap::write_masked(mines))
}

pub fn stage(position: &Position) -> Stage {
    match &position.field {
        Field::Promised(promise) => Stage::Promised { seed: promise.seed.clone() },
        Field::Laid(layout) => Stage::Made { description: describe(position.grid, &layout.mines, layout.first) },
    }
}

pub fn unplay(position: &mut Position) -> String {
    *position = Position::covered(position.grid, position.field.clone());
    match &position.field {
        Field::Promised(waiting) => promise(&waiting.params, &waiting.seed),
        Field::Laid(layout) => describe(position.grid, &layout.mines, None),
    }
}

fn ranges(grid: Grid) -> String {
    format!("x from 0 to {}, y from 0 to {}", grid.width - 1, grid.height - 1)
}

#[derive(Clone, Copy, PartialEq)]
pub enum Act {
    Open,
    Flag,
    /// Opens the unflagged squares round a number.
    Clear,
}

impl Act {
    const LETTERS: [(Self, char); 3] = [(Self::Open, 'O'), (Self::Flag, 'F'), (Self::Clear, 'C')];

    /// One move that does this to each of the cells.
    pub fn on(self, grid: Grid, cells: &[usize]) -> String {
        joined(cells.iter().map(|&cell| format!("{}{}", Self::LETTERS[self as usize].1, grid.notation(cell))), ";")
    }
}

fn acts(grid: Grid, notation: &str) -> impl Iterator<Item = Fallible<(Act, usize)>> {
    notation.strip_suffix(';').unwrap_or(notation).split(';').map(move |part| {
        let mut scanner = Scanner::new(part);
        let act = Act::LETTERS.into_iter().find(|&(_, letter)| scanner.eat(letter)).map(|(act, _)| act);
        act.zip(grid.read_cell(&mut scanner))
            .filter(|_| scanner.is_done())
            .ok_or_else(|| error!("{} is not a move: write Ox,y or Fx,y or Cx,y with {}", quoted(part), ranges(grid)))
    })
}

fn perform(position: &mut Position, act: Act, cell: usize) -> Fallible<()> {
    match act {
        Act::Open => return position.open(cell),
        Act::Flag => position.toggle_flag(cell),
        Act::Clear => {
            let covered: Vec<usize> = position.beside(cell, Square::Covered).collect();
            covered.into_iter().try_for_each(|cell| position.open(cell))?;
        }
    }
    Ok(())
}

pub fn apply(position: &mut Position, notation: &str) -> Fallible<()> {
    if notation == "S" {
        return position.reveal();
    }
    let acts: Vec<(Act, usize)> = acts(position.grid, notation).collect::<Fallible<_>>()?;
    acts.into_iter().try_for_each(|(act, cell)| perform(position, act, cell))
}

pub fn after_loss(position: &Position) -> String {
    format!("a mine went off at {}: undo to play on", some_of(position.grid.names(position.all(Square::Exploded))))
}

/// Judged on what the player sees before the move, so that a refusal tells nothing.
pub fn objection(position: &Position, notation: &str) -> Option<String> {
    if notation == "S" {
        return None;
    } else if position.is_lost() {
        return Some(after_loss(position));
    } else if position.is_solved() {
        return Some("every safe square is open already".to_owned());
    }
    let mut flagged = position.clone();
    acts(position.grid, notation).map_while(Result::ok).find_map(|(act, cell)| {
        let fault = match act {
            Act::Clear if !flagged.is_met(cell) => "is not a number with that many flags round it",
            Act::Flag if !flagged.squares[cell].is_closed() => "is open, so it takes no flag",
            Act::Flag => {
                flagged.toggle_flag(cell);
                return None;
            }
            _ => return None,
        };
        Some(format!("{} {fault}", position.grid.name(cell)))
    })
}

fn sign(square: Square) -> char {
    match square {
        Square::Covered => '?',
        Square::Flagged => '*',
        Square::Exploded => '!',
        Square::Open(number) => char::from(b'0' + number),
    }
}

pub fn text(position: &Position) -> String {
    let rows = position.squares.chunks(position.grid.width);
    rows.flat_map(|row| row.iter().copied().map(sign).chain(['\n'])).collect::<String>().replace('0', "-")
}

pub fn report(position: &Position) -> Report {
    let Position { grid, squares, mine_count, .. } = position;
    let mut errors = Vec::from_iter(position.is_lost().then(|| after_loss(position)));
    errors.extend((0..grid.area()).filter(|&cell| position.has_too_many_flags(cell)).map(|cell| {
        let flags = grid.names(position.beside(cell, Square::Flagged));
        let count = counted(flags.len(), "flag");
        format!("the {} at {} has {count}, on {}", sign(squares[cell]), grid.name(cell), some_of(flags))
    }));
    let flags = position.all(Square::Flagged).count();
    if flags > *mine_count {
        errors.push(format!("the board has {} for {}", counted(flags, "flag"), counted(*mine_count, "mine")));
    }
    Report { cells: joined(squares.iter().copied().map(sign), ","), marks: String::new(), errors }
}
