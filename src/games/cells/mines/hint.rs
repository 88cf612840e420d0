//! The next deduction, put into words. It rests on the open numbers alone: a flag counts only once it is proved.

use kit::prelude::*;

use super::ladder::{Known, Ladder, Reason, Step};
use super::rules::{Act, Move, Position, Square};
use super::survey::survey;

fn clue(position: &Position, cell: usize) -> Text {
    match position.squares[cell] {
        Square::Open(number @ 1..) => text!("the {number} at {}", position.grid.name(cell)),
        _ => text!("the blank at {}", position.grid.name(cell)),
    }
}

/// The reason in words, and the squares that it rests on.
fn reason(position: &Position, ladder: &Ladder, step: &Step) -> (Text, Vec<usize>) {
    let clue = |cell| clue(position, cell);
    let needs = |cell| {
        let is_begun = position.squares[cell] != Square::Open(ladder.need(cell) as u8);
        text!("{} needs {}", clue(cell), counted(ladder.need(cell), if is_begun { "more mine" } else { "mine" }))
    };
    let left = counted(ladder.mines_left, "mine");
    match &step.reason {
        &Reason::Met(cell) if position.squares[cell] == Square::Open(0) => {
            (text!("no mine touches {}", clue(cell)), vec![cell])
        }
        // With a wrong flag beside it, the player cannot tell which of them are meant.
        &Reason::Met(cell) if step.safe.iter().any(|&safe| position.squares[safe] == Square::Flagged) => {
            let mines: Vec<usize> = position.grid.around(cell).filter(|&at| ladder.known(at) == Known::Mine).collect();
            let names = some_of(position.grid.names(mines.clone()));
            (text!("{} has all its mines, since the numbers prove {names}", clue(cell)), [mines, vec![cell]].concat())
        }
        &Reason::Met(cell) => (text!("{} has all its mines", clue(cell)), vec![cell]),
        &Reason::Starved(cell) => (text!("{} and has no other place", needs(cell)), vec![cell]),
        &Reason::Overlap { more, fewer } => {
            let shared: Vec<usize> = ladder.unknown_around(more).filter(|cell| !step.mines.contains(cell)).collect();
            let (names, held) = (some_of(position.grid.names(shared.clone())), ladder.need(fewer));
            let words = if step.mines.is_empty() {
                text!("{} among {names}, which is all that {} can take", needs(more), clue(fewer))
            } else {
                let rest = if step.safe.is_empty() { "" } else { ", and then no other" };
                text!("{}, and {} allows only {held} among {names}{rest}", needs(more), clue(fewer))
            };
            (words, [shared, vec![more, fewer]].concat())
        }
        Reason::Count if step.mines.is_empty() => (text!("every mine on the board is found"), Vec::new()),
        Reason::Count => (text!("the board has {left} left and no other place"), Vec::new()),
        Reason::Survey { numbers, counting } => {
            let count = if *counting { text!(", with {left} left on the board") } else { Text::default() };
            let clues = some_of(numbers.iter().map(|&cell| clue(cell)));
            (text!("that holds in every way to meet {clues}{count}"), numbers.clone())
        }
    }
}

fn worded(position: &Position, ladder: &Ladder, step: &Step) -> Hint<Move> {
    let grid = position.grid;
    let claim = |cells: &[usize], one: &str, many: &str| {
        let verb = if cells.len() == 1 { one } else { many };
        (!cells.is_empty()).then(|| text!("{} {verb}", some_of(grid.names(cells.iter().copied()))))
    };
    let showing = |cells: &[usize], square| -> Vec<usize> {
        cells.iter().copied().filter(|&cell| position.squares[cell] == square).collect()
    };
    let claims = [claim(&step.mines, "is a mine", "are mines"), claim(&step.safe, "is safe", "are safe")];
    let (unflagged, misflagged) = (showing(&step.mines, Square::Covered), showing(&step.safe, Square::Flagged));
    let mistake = claim(&misflagged, "is wrongly flagged.", "are wrongly flagged.");
    let (why, support) = reason(position, ladder, step);
    let claims = Text::join(claims.into_iter().flatten(), ", and ");
    let text = text!("{claims}: {why}.{}", mistake.map(|words| text!(" So {words}")).unwrap_or_default());
    // The ghost opens nothing, as that would show numbers that the player has not earned.
    let covered = unflagged.iter().copied().chain(showing(&step.safe, Square::Covered));
    let flag = |cell| Move::of(Act::Flag, [cell]);
    let erasures = step.safe.iter().copied().map(flag).collect();
    let sketch = Sketch { erasures, ..Sketch::of(covered.map(flag).collect()) };
    let flags = unflagged.into_iter().chain(misflagged).map(|cell| (cell, Act::Flag));
    let acts = flags.chain(step.safe.iter().map(|&cell| (cell, Act::Open))).collect();
    Hint::new(text, grid.names(step.mines.iter().chain(&step.safe).copied()), vec![Move::Acts(acts)])
        .resting_on(grid.names(support))
        .sketched(sketch)
        .striking(step.safe.iter().map(|&cell| Claim::new(grid.name(cell), Square::Flagged.sign())))
}

impl Deductions for Position {
    type Sheet<'a> = Ladder;
    type Rule = fn(&mut Ladder, &Job) -> Fallible<Option<Step>>;

    fn ladder() -> impl IntoIterator<Item = Technique<Self::Rule>> {
        [
            Technique::<Self::Rule>::new("One number", 0, |ladder, _| Ok(ladder.single())),
            Technique::new("Two numbers", 0, |ladder, _| Ok(ladder.overlap())),
            Technique::new("Mines left", 0, |ladder, _| Ok(ladder.count())),
            Technique::new("Every arrangement", 0, |ladder, job| survey(ladder, false, job)),
            Technique::new("Every arrangement of the mines left", 0, |ladder, job| survey(ladder, true, job)),
        ]
    }

    fn sheet(&self) -> Fallible<Ladder> {
        let mut ladder = Ladder::new(self.grid, self.mine_count);
        for (cell, &square) in self.squares.iter().enumerate().rev() {
            if let Square::Open(number) = square {
                ladder.open(cell, number);
            }
        }
        self.loss().map_or(Ok(ladder), |loss| Err(Error::new(loss)))
    }

    /// Mines that the player has flagged already are no news.
    fn explain(&self, ladder: &mut Ladder, rule: Self::Rule, job: &Job) -> Fallible<Finding<Move>> {
        let Some(step) = rule(ladder, job)? else { return Ok(Finding::Nothing) };
        if !step.safe.is_empty() || step.mines.iter().any(|&cell| self.squares[cell] == Square::Covered) {
            return Ok(Finding::Step(worded(self, ladder, &step)));
        }
        step.mines.into_iter().for_each(|cell| ladder.mark(cell));
        Ok(Finding::Unseen)
    }
}
