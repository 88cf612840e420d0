//! The Barrel from right to left, with the plunger to the right. Each search follows only the beads placed so far.
//!
//! The cap and the last column come first. If the right drum then turns only while the plunger is to the right, no
//! bead leaves them, and the closed rows get their third beads. The left drum and the plunger alone can bring the other
//! 13 into any order of the same parity.

use std::array::from_fn;

use kit::prelude::*;

use super::meet::{Graph, meet};
use super::plan::{NEAR, Plan, UNSOLVABLE, VERY_NEAR, hint};
use crate::common;
use crate::cylinders::barrel::rules::{BLACK, COLUMNS, Drum, GRID, HOME, Move, ROWS, colour, make};
use crate::cylinders::lesson::{Lesson, Step};

type Cells = [i8; COLUMNS * ROWS];

const MOST_POSITIONS: usize = 3_000_000;
/// What a search holds where it does not care.
const ANY: i8 = 0;

struct Stage {
    name: &'static str,
    /// The columns that it fills in the closed rows and in the plunger's.
    columns: [&'static [usize]; 2],
    /// Whether the right drum may turn while the plunger is to the left, and to the right.
    right_drum: [bool; 2],
    advice: &'static str,
}

const STAGES: [Stage; 4] = [
    Stage { name: "Black beads", columns: [&[], &[5]], right_drum: [true, true], advice: "" },
    Stage {
        name: "Last column",
        columns: [&[4], &[4]],
        right_drum: [true, true],
        advice: " The black beads may leave the cap on the way.",
    },
    Stage {
        name: "Closed rows",
        columns: [&[3], &[]],
        right_drum: [false, true],
        advice: " Turn c4 and c5 only while the black beads are in the cap.",
    },
    Stage {
        name: "Left drum",
        columns: [&[1, 2], &[1, 2, 3]],
        right_drum: [false, false],
        advice: " Leave c4 and c5 alone.",
    },
];

fn is_left(cells: &[i8]) -> bool {
    cells.chunks(COLUMNS).any(|row| row[COLUMNS - 1] < 0)
}

fn is_odd(cells: &Cells) -> bool {
    let beads: Vec<i8> = cells.iter().copied().filter(|&number| colour(number).is_some()).collect();
    common::is_odd(&beads)
}

impl Drum {
    /// Equal for beads that may take each other's place. All prongs are alike, and so are the closed ends.
    fn kind(&self, number: i8) -> i8 {
        match colour(number) {
            Some(_) if self.params.orient => number,
            Some(colour) => colour as i8 + 1,
            None => number.signum().min(ANY),
        }
    }

    /// The cells with the plunger to the right.
    fn settled(&self) -> Cells {
        let mut cells = self.cells;
        if self.plunges_right() {
            make(&mut cells, self.params, self.plunge());
        }
        cells
    }

    /// The kinds in each solved position that can be reached, with the plunger to the right.
    fn goals(&self) -> Vec<Cells> {
        let (cells, mut goals) = (self.settled(), Vec::new());
        for code in 0..ROWS.pow(ROWS as u32) {
            let colours: [usize; ROWS] = from_fn(|row| code / ROWS.pow(row as u32) % ROWS);
            let fits = |row: usize| !self.params.orient || (cells[row * COLUMNS] < 0) == colours[row].is_multiple_of(2);
            if (0..ROWS).all(|row| colours.contains(&row) && fits(row)) {
                let black = |colour: usize| (4 * BLACK + 1 + colour / 2) as i8;
                goals.push(from_fn(|cell| match (colour(cells[cell]), colours[cell / COLUMNS], cell % COLUMNS) {
                    (None, ..) => cells[cell],
                    (_, colour, 5) => black(colour),
                    (_, colour, column) => HOME[colour * COLUMNS + column],
                }));
            }
        }
        // Every turn is of five beads, and so is even.
        goals.retain(|goal| !self.params.orient || is_odd(goal) == is_odd(&cells));
        goals.into_iter().map(|goal| goal.map(|number| self.kind(number))).collect()
    }

    /// The cells of a stage, row by row, and the closed rows first.
    fn rows(&self, stage: &Stage) -> Vec<Vec<usize>> {
        let cells = self.settled();
        let rows = (0..ROWS).map(|row| (usize::from(cells[row * COLUMNS] < 0), row));
        let mut rows: Vec<_> = rows.filter(|&(sort, _)| !stage.columns[sort].is_empty()).collect();
        rows.sort_unstable();
        rows.iter().map(|&(sort, row)| stage.columns[sort].iter().map(|it| row * COLUMNS + it).collect()).collect()
    }

    fn search(
        &self,
        start: Cells,
        goals: Vec<Cells>,
        stage: &Stage,
        most: usize,
        job: &Job,
    ) -> Fallible<Option<Vec<Move>>> {
        let turns = |column| [false, true].map(|down| Move::Turn { column, down });
        let turns = self.params.blocks().flat_map(|block| turns(block.start));
        let moves: Vec<Move> = turns.chain([false, true].map(|right| Move::Slide { right })).collect();
        let try_move = |cells: &mut [i8], step: Move| {
            let is_allowed = match step {
                Move::Slide { right } => right == is_left(cells),
                Move::Turn { column: 3.., .. } => stage.right_drum[usize::from(!is_left(cells))],
                _ => true,
            };
            is_allowed.then(|| make(cells, self.params, step)).is_some()
        };
        let graph = Graph { moves: &moves, make: &try_move, canonical: &|_| {} };
        meet(graph, start.into(), goals.into_iter().map(Vec::from).collect(), most, job)
    }

    fn shortcut(&self, most: usize, job: &Job) -> Fallible<Option<Plan<Self>>> {
        let moves = self.search(self.cells.map(|number| self.kind(number)), self.goals(), &STAGES[0], most, job)?;
        moves.map(|moves| Plan::finishing(self, &moves)).transpose()
    }

    /// For each of those cells, a bead that belongs there: the one that is there already, if it will do.
    fn beads_for(&self, wanted: &[usize], goal: &Cells) -> Vec<i8> {
        let (cells, mut beads) = (self.settled(), Vec::new());
        let is_right = |cell: usize| self.kind(cells[cell]) == goal[cell];
        for &cell in wanted {
            let is_free =
                |&other: &usize| !(beads.contains(&cells[other]) || wanted.contains(&other) && is_right(other));
            let mut others = (0..cells.len()).filter(is_free).filter(|&other| self.kind(cells[other]) == goal[cell]);
            let from = if is_right(cell) { cell } else { others.next().unwrap_or(cell) };
            beads.push(cells[from]);
        }
        beads
    }

    /// The stages in turn, each in one search or row by row, towards the goal that is furthest on.
    fn staged(&self, by_rows: bool, job: &Job) -> Fallible<Plan<Self>> {
        let (cells, order) = (self.settled(), STAGES.iter().flat_map(|stage| self.rows(stage).concat()));
        let order: Vec<usize> = order.collect();
        let rights = |goal: &Cells| order.iter().map(|&it| self.kind(cells[it]) == goal[it]).collect::<Vec<_>>();
        let goal = self.goals().into_iter().max_by_key(rights).ok_or(UNSOLVABLE)?;
        let (mut plan, mut wanted) = (Plan::new(self), Vec::new());
        for stage in &STAGES {
            for part in
                if by_rows || stage.name == "Last column" { self.rows(stage) } else { vec![self.rows(stage).concat()] }
            {
                wanted.extend(&part);
                let (now, beads) = (plan.position.cells, plan.position.beads_for(&wanted, &goal));
                let start =
                    now.map(|number| if number < 0 || beads.contains(&number) { self.kind(number) } else { ANY });
                let end = from_fn(|cell| if goal[cell] < 0 || wanted.contains(&cell) { goal[cell] } else { ANY });
                let moves = self.search(start, vec![end], stage, MOST_POSITIONS, job)?.ok_or(UNSOLVABLE)?;
                let new_beads = &beads[beads.len() - part.len()..];
                let from = GRID.names(new_beads.iter().filter_map(|bead| now.iter().position(|it| it == bead)));
                let (noun, to) = (if part.len() == 1 { "bead" } else { "beads" }, all_of(GRID.names(part)));
                let task = text!("Bring the {noun} at {} to {to}.{}", all_of(&from), stage.advice);
                plan.add(stage.name, task, from, &moves)?;
            }
        }
        Ok(plan)
    }
}

impl Planner for Drum {
    type Aim = Vec<Step>;

    fn plan(&self, job: &Job) -> Fallible<(Vec<Move>, Vec<Step>)> {
        let plan = self.shortcut(VERY_NEAR, job)?.map_or_else(|| self.staged(true, job), Ok)?;
        Ok((plan.moves, plan.steps))
    }

    fn solution(&self, job: &Job) -> Fallible<Vec<Move>> {
        let mut moves = Vec::new();
        for step in self.shortcut(NEAR, job)?.map_or_else(|| self.staged(false, job), Ok)?.moves {
            match (moves.last(), step) {
                (Some(Move::Slide { .. }), Move::Slide { .. }) => _ = moves.pop(),
                _ => moves.push(step),
            }
        }
        Ok(moves)
    }

    fn explain(&self, moves: &[Move], steps: &Vec<Step>) -> Fallible<Hint<Move>> {
        let (told, moved): (Text, Vec<usize>) = match moves.first() {
            Some(&Move::Turn { column, down }) => {
                let (block, way) = (self.params.block(column), if down { "down" } else { "up" });
                let columns = all_of(block.clone().map(|column| format!("c{}", column + 1)));
                (text!("turn {columns} {way}"), (0..GRID.area()).filter(|it| block.contains(&(it % COLUMNS))).collect())
            }
            _ => {
                let way = if self.plunges_right() { "right" } else { "left" };
                (text!("push the plunger {way}"), (0..GRID.area()).filter(|&cell| self.cells[cell] < 0).collect())
            }
        };
        hint(moves, steps, told, GRID.names(moved))
    }

    fn memory(&self) -> Option<&Lesson<Self>> {
        Some(&self.lesson)
    }

    fn canonical(&self) -> Self {
        Self::new(self.params, self.cells)
    }
}
