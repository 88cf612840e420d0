//! A winning line in an order that a person can follow, and in words.

use kit::prelude::*;

use super::backwards::{Backwards, is_large};
use super::rows::{Rows, site};
use super::rules::{Board, Jump};
use super::search::{GLANCE, Outcome, THOROUGH, search};
use crate::lost::{Losable, Past, Prospect, Retreat};

impl Outcome {
    fn prospect(&self) -> Prospect {
        match self {
            Self::Won(_) => Prospect::Winnable,
            Self::Lost => Prospect::Lost,
            Self::GaveUp => Prospect::Unknown,
        }
    }
}

impl Board {
    /// The rest of the game that made a large board, if the pegs stand as they did in it.
    fn retraced(&self, pegs: &Rows) -> Option<Vec<Jump>> {
        let grid = Some(self.grid).filter(|&grid| is_large(grid) && self.holes.has(site(grid, grid.middle())))?;
        let mut game = Backwards::by_rule(grid, &self.holes);
        let mut jumps = in_order(grid, game.jumps(grid));
        let made = jumps.drain(..game.pegs.count().checked_sub(pegs.count().max(1))?);
        made.flat_map(|jump| jump.cells()).for_each(|cell| game.pegs.flip(site(grid, cell)));
        (game.pegs == *pegs).then_some(jumps)
    }

    fn outcome(&self, pegs: &Rows, budget: usize, job: &Job) -> Fallible<Outcome> {
        let found = self.retraced(pegs).map(|jumps| Ok(Outcome::Won(jumps)));
        found.unwrap_or_else(|| search(self.grid, &self.holes, pegs, budget, job))
    }
}

impl Losable for Board {
    type Earlier = Rows;

    fn past(&self) -> &Past<Rows> {
        &self.past
    }

    fn prospect(&self, job: &Job) -> Fallible<Prospect> {
        Ok(self.outcome(&self.pegs, THOROUGH, job)?.prospect())
    }

    fn retreat(&self, now: Prospect, job: &Job) -> Fallible<Retreat> {
        self.past.retreat(now, |pegs| Ok(self.outcome(pegs, GLANCE, job)?.prospect()))
    }
}

impl Planner for Board {
    type Aim = ();

    fn plan(&self, job: &Job) -> Fallible<(Vec<Jump>, ())> {
        let now = match self.outcome(&self.pegs, THOROUGH, job)? {
            Outcome::Won(jumps) => return Ok((in_order(self.grid, jumps), ())),
            outcome => outcome.prospect(),
        };
        let loss = if self.jumps().is_empty() { "no peg can jump" } else { "every line of play leaves several pegs" };
        Err(self.retreat(now, job)?.refusal((now == Prospect::Lost).then_some(loss)))
    }

    /// A hint is all the jumps that one peg makes in a row.
    fn explain(&self, jumps: &[Jump], (): &()) -> Fallible<Hint<Jump>> {
        let count = 1 + jumps.windows(2).take_while(|pair| pair[0].to == pair[1].from).count();
        let (run, later) = jumps.split_at_checked(count).ok_or("the board is solved")?;
        let [from, over, to] = run[0].cells().map(|cell| self.grid.name(cell));
        let onward = Text::join(run[1..].iter().map(|jump| text!(", then to {}", self.grid.name(jump.to))), "");
        let text = text!("Jump {from} over {over} to {to}{onward}: {}.", reason(self.grid, run, later));
        let focus = self.grid.names([run[0].from, run[count - 1].to]);
        let passed = self.grid.names(run.iter().flat_map(|jump| jump.cells()));
        let sketch = Sketch { also: passed.clone(), ..Sketch::of(run.into()) };
        Ok(Hint::new(text, focus, run.into()).resting_on_others(passed).sketched(sketch))
    }

    fn memory(&self) -> Option<&Memory<Self>> {
        Some(&self.memory)
    }

    fn canonical(&self) -> Self {
        Self::new(self.grid, self.holes, self.pegs)
    }
}

/// The search flits about the board. Jumps that share no cell can be made in either order, so stay near the last.
fn in_order(grid: Grid, mut waiting: Vec<Jump>) -> Vec<Jump> {
    let mut ordered: Vec<Jump> = Vec::new();
    while let Some(first) = waiting.first() {
        let (x, y) = grid.place(ordered.last().map_or(first.from, |last| last.to));
        let (mut is_needed, mut best) = (vec![false; grid.area()], (usize::MAX, 0));
        for (index, jump) in waiting.iter().enumerate() {
            let (from_x, from_y) = grid.place(jump.from);
            if !jump.cells().map(|cell| std::mem::replace(&mut is_needed[cell], true)).contains(&true) {
                best = best.min((from_x.abs_diff(x) + from_y.abs_diff(y), index));
            }
        }
        ordered.push(waiting.remove(best.1));
    }
    ordered
}

/// What the run does for the jumps that come later.
fn reason(grid: Grid, run: &[Jump], later: &[Jump]) -> Text {
    let mut cells: Vec<usize> = run.iter().flat_map(|jump| jump.cells()).collect();
    let Some(next) = later.iter().find(|jump| jump.cells().iter().any(|cell| cells.contains(cell))) else {
        return "this leaves a single peg".into();
    };
    let ([from, over, to], landing) = (next.cells().map(|cell| grid.name(cell)), run[run.len() - 1].to);
    let service = if next.from == landing {
        text!("brings the peg to where it can later jump {over}")
    } else if next.over() == landing {
        text!("sets the peg where one from {from} can jump it")
    } else {
        text!("makes room at {to} for a jump from {from}")
    };
    cells.retain(|&cell| cell != landing && later.iter().all(|jump| !jump.cells().contains(&cell)));
    cells.sort_unstable();
    cells.dedup();
    match some_of(grid.names(cells)) {
        finished if finished.is_empty() => text!("this {service}"),
        finished => text!("this empties {finished} for good, and {service}"),
    }
}
