//! The next deduction, put into words. It rests on the open numbers alone: a flag counts only once it is proved.

use base::error::{Error, Fallible};
use base::words::counted;
use engine::{Hint, Job};
use kit::phrases::some_of;

use super::codec::{Act, after_loss};
use super::ladder::{Known, Ladder, Reason, Step};
use super::rules::{Field, Position, Square, around};
use super::survey::survey;

fn opening(position: &Position, cell: usize, why: &str) -> Hint {
    let name = position.grid.name(cell);
    let moves = vec![Act::Open.on(position.grid, &[cell])];
    Hint { text: format!("{name} is safe: {why}."), focus: vec![name], support: Vec::new(), moves }
}

/// Whatever the ladder finds that the player has not flagged already.
fn news(position: &Position, ladder: &mut Ladder, job: &Job) -> Fallible<Option<Step>> {
    while let Some(step) = ladder.next_step().map_or_else(|| survey(ladder, job), |step| Ok(Some(step)))? {
        if !step.safe.is_empty() || step.mines.iter().any(|&cell| position.squares[cell] == Square::Covered) {
            return Ok(Some(step));
        }
        step.mines.into_iter().for_each(|cell| ladder.mark(cell));
    }
    Ok(None)
}

fn clue(position: &Position, cell: usize) -> String {
    match position.squares[cell] {
        Square::Open(number @ 1..) => format!("the {number} at {}", position.grid.name(cell)),
        _ => format!("the blank at {}", position.grid.name(cell)),
    }
}

/// The reason in words, and the squares that it rests on.
fn explain(position: &Position, ladder: &Ladder, step: &Step) -> (String, Vec<usize>) {
    let clue = |cell| clue(position, cell);
    let needs = |cell| {
        let is_begun = position.squares[cell] != Square::Open(ladder.need(cell) as u8);
        format!("{} needs {}", clue(cell), counted(ladder.need(cell), if is_begun { "more mine" } else { "mine" }))
    };
    let left = counted(ladder.mines_left, "mine");
    match &step.reason {
        &Reason::Met(cell) if position.squares[cell] == Square::Open(0) => {
            (format!("no mine touches {}", clue(cell)), vec![cell])
        }
        // With a wrong flag beside it, the player cannot tell which of them are meant.
        &Reason::Met(cell) if step.safe.iter().any(|&safe| position.squares[safe] == Square::Flagged) => {
            let mines: Vec<usize> = around(position.grid, cell).filter(|&at| ladder.known(at) == Known::Mine).collect();
            let names = some_of(position.grid.names(mines.clone()));
            (format!("{} has all its mines, since the numbers prove {names}", clue(cell)), [mines, vec![cell]].concat())
        }
        &Reason::Met(cell) => (format!("{} has all its mines", clue(cell)), vec![cell]),
        &Reason::Starved(cell) => (format!("{} and has no other place", needs(cell)), vec![cell]),
        &Reason::Overlap { more, fewer } => {
            let shared: Vec<usize> = ladder.unknown_around(more).filter(|cell| !step.mines.contains(cell)).collect();
            let (names, held) = (some_of(position.grid.names(shared.clone())), ladder.need(fewer));
            let words = match (step.mines.is_empty(), step.safe.is_empty()) {
                (true, _) => format!("{} among {names}, which is all that {} can take", needs(more), clue(fewer)),
                (_, true) => format!("{}, and {} allows only {held} among {names}", needs(more), clue(fewer)),
                _ => {
                    format!("{}, and {} allows only {held} among {names}, and then no other", needs(more), clue(fewer))
                }
            };
            (words, [shared, vec![more, fewer]].concat())
        }
        Reason::Count if step.mines.is_empty() => ("every mine on the board is found".to_owned(), Vec::new()),
        Reason::Count => (format!("the board has {left} left and no other place"), Vec::new()),
        Reason::Survey { numbers, counting } => {
            let count = if *counting { format!(", with {left} left on the board") } else { String::new() };
            let clues = some_of(numbers.iter().map(|&cell| clue(cell)));
            (format!("that holds in every way to meet {clues}{count}"), numbers.clone())
        }
    }
}

fn worded(position: &Position, ladder: &Ladder, step: &Step) -> Hint {
    let grid = position.grid;
    let claim = |cells: &[usize], one: &str, many: &str| {
        let verb = if cells.len() == 1 { one } else { many };
        (!cells.is_empty()).then(|| format!("{} {verb}", some_of(grid.names(cells.iter().copied()))))
    };
    let showing = |cells: &[usize], square| -> Vec<usize> {
        cells.iter().copied().filter(|&cell| position.squares[cell] == square).collect()
    };
    let claims = [claim(&step.mines, "is a mine", "are mines"), claim(&step.safe, "is safe", "are safe")];
    let (unflagged, misflagged) = (showing(&step.mines, Square::Covered), showing(&step.safe, Square::Flagged));
    let mistake = claim(&misflagged, "is wrongly flagged.", "are wrongly flagged.");
    let (why, support) = explain(position, ladder, step);
    let claims = claims.into_iter().flatten().collect::<Vec<_>>().join(", and ");
    let acts = [Act::Flag.on(grid, &[unflagged, misflagged].concat()), Act::Open.on(grid, &step.safe)];
    Hint {
        text: format!("{claims}: {why}.{}", mistake.map(|words| format!(" So {words}")).unwrap_or_default()),
        focus: grid.names(step.mines.iter().chain(&step.safe).copied()),
        support: grid.names(support),
        moves: vec![acts.into_iter().filter(|act| !act.is_empty()).collect::<Vec<_>>().join(";")],
    }
}

pub fn hint(position: &Position, job: &Job) -> Fallible<Hint> {
    if position.is_lost() {
        return Err(Error::new(after_loss(position)));
    }
    let first = match &position.field {
        Field::Laid(layout) => layout.first.filter(|&cell| position.squares[cell].is_closed()),
        Field::Promised(promise) => {
            promise.layout(position.centre(), job)?;
            return Ok(opening(position, position.centre(), "the first square that you open never holds a mine"));
        }
    };
    if let Some(cell) = first {
        return Ok(opening(position, cell, "it is the square from which this board begins"));
    }
    let mut ladder = Ladder::new(position.grid, position.mine_count);
    for (cell, &square) in position.squares.iter().enumerate().rev() {
        if let Square::Open(number) = square {
            ladder.open(cell, number);
        }
    }
    let text = "No deduction proves any square safe: this board needs a guess here.".to_owned();
    let step = news(position, &mut ladder, job)?;
    Ok(step.map_or(Hint { text, ..Hint::default() }, |step| worded(position, &ladder, &step)))
}
