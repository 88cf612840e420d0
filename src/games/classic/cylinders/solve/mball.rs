//! The Masterball from its equator to its poles, one band and its mirror at a time.
//!
//! Hints use `swaps` alone. So does Solve with orient or with many wedges; otherwise it searches, first to stack the
//! two bands' colours in pairs and then to bring those over the finished bands. A flip keeps a finished wedge whole.

use kit::prelude::*;

use super::meet::{Graph, meet};
use super::plan::{NEAR, Plan, UNSOLVABLE, VERY_NEAR, hint};
use super::swaps::{Swaps, distance, turn};
use crate::cylinders::lesson::{Lesson, Step};
use crate::cylinders::mball::labelled::button;
use crate::cylinders::mball::rules::{Ball, MOST_WEDGES, Move, Params, Piece, make};

const MOST_POSITIONS: usize = 200_000;
/// The most wedges that one search can bring over the finished bands, and that two can.
const MOST_DIRECT: usize = 6;
const MOST_SEARCHED: usize = 8;

/// The solved rows, with a colour and a way up for each wedge.
fn solved_rows(wedges: usize) -> impl Iterator<Item = Vec<Piece>> {
    let row = move |first: usize, flipped: bool| -> Vec<Piece> {
        let colours = (0..wedges).map(|wedge| (first + if flipped { wedges - wedge } else { wedge }) % wedges);
        colours.map(|colour| Piece { colour: colour as u8, flipped }).collect()
    };
    [false, true].into_iter().flat_map(move |flipped| (0..wedges).map(move |first| row(first, flipped)))
}

/// Without orient, the colours are renamed in the order that they come. A lone band is turned to put colour 0 first.
fn canonical(params: Params, cells: &mut [Piece]) {
    if !params.orient {
        let (mut names, mut unused) = ([None; MOST_WEDGES], 0..);
        for piece in cells {
            let name = names[usize::from(piece.colour)].get_or_insert_with(|| unused.next().unwrap_or(0));
            *piece = Piece { colour: *name, flipped: false };
        }
    } else if params.bands == 1 {
        if cells.iter().any(|piece| piece.colour == 0 && piece.flipped) {
            make(cells, params, Move::Flip { first: 0, whole: true });
        }
        let first = cells.iter().position(|piece| piece.colour == 0).unwrap_or(0);
        cells.rotate_left(first);
    }
}

/// Moves of a ball that has only those bands, as moves of the whole one.
fn on_bands(moves: &[Move], bands: &[usize]) -> Vec<Move> {
    let placed = |&step| if let Move::Turn { band, forward, .. } = step { turn(bands[band], forward) } else { step };
    moves.iter().map(placed).collect()
}

impl Ball {
    fn band(&self, band: usize) -> &[Piece] {
        &self.cells[band * self.params.wedges..][..self.params.wedges]
    }

    /// Solves those bands as if there were no others, by flips and by turning each set in `turning` as one.
    fn search(&self, bands: &[usize], turning: &[&[usize]], most: usize, job: &Job) -> Fallible<Option<Vec<Move>>> {
        let params = Params { bands: bands.len(), ..self.params };
        let turns = |set: &[usize]| [true, false].map(|forward| set.iter().map(|&band| turn(band, forward)).collect());
        let flips = (0..params.wedges).map(|first| vec![Move::Flip { first, whole: false }]);
        let moves: Vec<Vec<Move>> = flips.chain(turning.iter().flat_map(|set| turns(set))).collect();
        let make_all = |cells: &mut [Piece], moves: &[Move]| {
            moves.iter().for_each(|&step| make(cells, params, step));
            true
        };
        let moves: Vec<&[Move]> = moves.iter().map(Vec::as_slice).collect();
        let graph = Graph { moves: &moves, make: &make_all, canonical: &|cells| canonical(params, cells) };
        let start = bands.iter().flat_map(|&band| self.band(band)).copied().collect();
        let goals = solved_rows(params.wedges).map(|row| row.repeat(bands.len())).collect();
        Ok(meet(graph, start, goals, most, job)?.map(|moves| on_bands(&moves.concat(), bands)))
    }

    fn shortcut(&self, most: usize, job: &Job) -> Fallible<Option<Plan<Self>>> {
        let bands: Vec<usize> = (0..self.params.bands).collect();
        let moves = self.search(&bands, &bands.chunks(1).collect::<Vec<_>>(), most, job)?;
        moves.map(|moves| Plan::finishing(self, &moves)).transpose()
    }

    /// Nothing if a search fails.
    fn searched(&self, job: &Job) -> Fallible<Option<Vec<Move>>> {
        let (Params { wedges, bands, .. }, mut ball, mut all) = (self.params, self.clone(), Vec::new());
        for upper in (0..bands / 2).rev() {
            let lower = bands - 1 - upper;
            let (pair, with_finished) = (vec![upper, lower], vec![upper, upper + 1, lower]);
            let searches: Vec<(Vec<usize>, &[&[usize]])> = match lower - upper {
                1 => vec![(pair, &[&[0], &[1]])],
                _ if wedges <= MOST_DIRECT => vec![(with_finished, &[&[0], &[2]])],
                _ => vec![(pair, &[&[0], &[1]]), (with_finished, &[&[0, 2]])],
            };
            for (bands, turning) in searches {
                let Some(moves) = ball.search(&bands, turning, MOST_POSITIONS, job)? else { return Ok(None) };
                moves.iter().for_each(|&step| ball.make(step));
                all.extend(moves);
            }
        }
        Ok(Some(all))
    }

    /// The row that every band is to become: the middle band, or what is nearest to those beside the equator.
    fn model_row(&self) -> Vec<Piece> {
        let Params { wedges, bands, orient, .. } = self.params;
        let inner = [(bands - 1) / 2, bands / 2].map(|band| self.band(band));
        if orient {
            let rights =
                |row: &Vec<Piece>| inner.iter().flat_map(|it| it.iter().zip(row)).filter(|(a, b)| a == b).count();
            return solved_rows(wedges).max_by_key(rights).unwrap_or_default();
        }
        let mut colours: Vec<Option<u8>> = vec![None; wedges];
        let stacked = (0..wedges).filter(|&wedge| inner[0][wedge].colour == inner[1][wedge].colour);
        let present = stacked.chain(0..wedges).flat_map(|wedge| inner.map(|band| (wedge, band[wedge].colour)));
        for (wedge, colour) in present.chain((0..wedges * wedges).map(|it| (it / wedges, (it % wedges) as u8))) {
            if colours[wedge].is_none() && !colours.contains(&Some(colour)) {
                colours[wedge] = Some(colour);
            }
        }
        colours.into_iter().flatten().map(|colour| Piece { colour, flipped: false }).collect()
    }

    /// Where each piece of a band and its mirror belongs among their places.
    fn homes(&self, bands: [usize; 2], model: &[Piece]) -> Option<Vec<usize>> {
        let (pieces, wedges) = (bands.map(|band| self.band(band)).concat(), self.params.wedges);
        // A piece turns over whenever it changes its band.
        let fits = |place: usize, home: usize| {
            let (piece, wanted) = (pieces[place], model[home % wedges]);
            let is_upright = (piece.flipped == wanted.flipped) == (place / wedges == home / wedges);
            piece.colour == wanted.colour && (is_upright || !self.params.orient)
        };
        let mut free: Vec<usize> = (0..pieces.len()).filter(|&place| !fits(place, place)).collect();
        let home = |place: usize| match fits(place, place) {
            true => Some(place),
            false => free.iter().position(|&home| fits(place, home)).map(|index| free.remove(index)),
        };
        (0..pieces.len()).map(home).collect()
    }

    fn staged(&self, job: &Job) -> Fallible<Plan<Self>> {
        let (Params { bands, orient, .. }, mut plan) = (self.params, Plan::new(self));
        if orient && bands % 2 == 1 {
            let moves = self.search(&[bands / 2], &[], MOST_POSITIONS, job)?.ok_or(UNSOLVABLE)?;
            let task = text!("Put the colours of r{} in order and one way up, by flips alone.", bands / 2 + 1);
            plan.add("Middle band", task, Vec::new(), &moves)?;
        }
        let (model, swaps) = (plan.position.model_row(), Swaps::new(self.params));
        for upper in (0..bands / 2).rev() {
            job.check()?;
            solve_bands(&mut plan, [upper, bands - 1 - upper], &model, &swaps)?;
        }
        if plan.position.is_solved() { Ok(plan) } else { Err(UNSOLVABLE.into()) }
    }
}

fn solve_bands(plan: &mut Plan<Ball>, bands: [usize; 2], model: &[Piece], swaps: &Swaps) -> Fallible<()> {
    let (params, [upper, lower]) = (plan.position.params, bands.map(|band| band + 1));
    let stage = if upper == 1 { "Polar bands" } else { "Inner bands" };
    let mut homes = plan.position.homes(bands, model).ok_or(UNSOLVABLE)?;
    if swaps.are_even() && distance(&homes) % 2 == 1 {
        if params.orient {
            let task =
                text!("r{upper} and r{lower} need an odd number of swaps, and one turn of a band makes it even.");
            plan.add(stage, task, Vec::new(), &[turn(bands[0], true)])?;
            homes = plan.position.homes(bands, model).ok_or(UNSOLVABLE)?;
        } else if let Some((_, &home)) = homes.iter().enumerate().find(|(place, home)| place != *home) {
            // Two pieces of one colour may trade their homes.
            let twins = homes.iter_mut().filter(|other| **other % params.wedges == home % params.wedges);
            twins.for_each(|home| *home = (*home + params.wedges) % (2 * params.wedges));
        }
    }
    let name = |place: usize| params.grid().name(bands[place / params.wedges] * params.wedges + place % params.wedges);
    while let Some(swap) = swaps.next(&mut homes) {
        let pairs = all_of(swap.pairs.iter().map(|&[one, other]| text!("{} with {}", name(one), name(other))));
        let sequence = match swaps.are_even() {
            true => format!("turn r{upper} right and r{lower} left, flip from c1, turn both back and flip again"),
            false => format!("turn r{upper}"),
        };
        let task = match swap.setup {
            0 => text!("Swap {pairs}: {sequence}."),
            setup => text!("Swap {pairs}: set up with {}, {sequence}, then undo the set-up.", counted(setup, "move")),
        };
        let focus = swap.pairs.concat().into_iter().map(name).collect();
        plan.add(stage, task, focus, &on_bands(&swap.moves, &bands))?;
    }
    Ok(())
}

impl Planner for Ball {
    type Aim = Vec<Step>;

    fn plan(&self, job: &Job) -> Fallible<(Vec<Move>, Vec<Step>)> {
        let plan = self.shortcut(VERY_NEAR, job)?.map_or_else(|| self.staged(job), Ok)?;
        Ok((plan.moves, plan.steps))
    }

    fn solution(&self, job: &Job) -> Fallible<Vec<Move>> {
        if let Some(plan) = self.shortcut(NEAR, job)? {
            return Ok(plan.moves);
        }
        let staged = self.staged(job)?.moves;
        let is_small = !self.params.orient && self.params.wedges <= MOST_SEARCHED;
        let searched = if is_small { self.searched(job)? } else { None };
        Ok(Plan::finishing(self, &searched.filter(|moves| moves.len() < staged.len()).unwrap_or(staged))?.moves)
    }

    fn explain(&self, moves: &[Move], steps: &Vec<Step>) -> Fallible<Hint<Move>> {
        let (params, &step) = (self.params, moves.first().ok_or(UNSOLVABLE)?);
        let told = match step {
            Move::Turn { band, forward, .. } => {
                format!("turn r{} {}", band + 1, if forward { "right" } else { "left" })
            }
            Move::Flip { first, .. } => format!("flip the half from c{}", first + 1),
        };
        let is_moved = |&cell: &usize| match step {
            Move::Turn { band, .. } => cell / params.wedges == band,
            Move::Flip { first, .. } => params.half_holds(first, cell % params.wedges),
        };
        let moved = params.grid().names((0..self.cells.len()).filter(is_moved));
        let told = button(step).map_or_else(|| text!("{told}"), |button| text!("{told} ({button})"));
        hint(moves, steps, told, moved)
    }

    fn memory(&self) -> Option<&Lesson<Self>> {
        Some(&self.lesson)
    }

    fn canonical(&self) -> Self {
        Self::new(self.params, self.cells.clone())
    }
}
