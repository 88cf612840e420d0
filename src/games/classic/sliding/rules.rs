//! A sliding puzzle's position. A move is the direction in which a tile goes.

use std::sync::Arc;

use engine::Position;
use kit::prelude::*;

use super::geometry::{Geometry, Outline};
use super::graph::Graph;
use super::placing::Aim;
use super::tiles::Tiles;
use super::{labelled, placing, shorter, wording};
use crate::common::{Layout, Numbers, Puzzle, Spacing, Variant};

/// A board of a few cells may have no unsolved position.
const MOST_SHUFFLES: usize = 100;

pub trait Shape: Variant {
    const FILE: &'static str;
    const LAYOUTS: &'static [Layout<Tray<Self>>] = &[Layout::CURRENT];

    fn geometry(&self) -> Geometry;

    /// How many cells each line of a save has.
    fn lines(&self) -> Vec<usize>;

    /// The set task's numbers. They may still be an exchange of the two highest away from solvable.
    fn home(&self) -> Vec<i32>;
}

#[derive(Clone, PartialEq)]
pub struct Tray<S: Shape> {
    params: S,
    pub tiles: Tiles,
    memory: Memory<Self, Aim>,
}

fn graph(params: &impl Shape) -> Arc<Graph> {
    Arc::new(Graph::new(params.geometry()))
}

fn home(graph: Arc<Graph>, numbers: &[i32]) -> Tiles {
    let tiles = Tiles::new(graph.clone(), numbers).unwrap_or_else(|| Tiles::solved(graph));
    let (mut exchanged, count) = (tiles.clone(), tiles.graph.tiles());
    exchanged.cells.swap(tiles.bound_for(count.saturating_sub(1)), tiles.bound_for(count.saturating_sub(2)));
    if tiles.obstacle().is_some() && exchanged.obstacle().is_none() { exchanged } else { tiles }
}

fn scrambled(graph: Arc<Graph>, random: &mut Random) -> Tiles {
    let mut shuffles = (0..MOST_SHUFFLES).map(|_| Tiles::random(graph.clone(), random));
    shuffles.find(|tiles| !tiles.is_solved()).unwrap_or_else(|| Tiles::solved(graph.clone()))
}

fn read(graph: Arc<Graph>, numbers: &Numbers) -> Fallible<Tiles> {
    numbers.rearrange(&Tiles::solved(graph.clone()).cells.into_iter().map(i32::from).collect::<Vec<_>>())?;
    let space = numbers.iter().position(|&number| number == 0).unwrap_or(0);
    if graph.geometry.cells[space].outline == Outline::PointDown {
        return Err(numbers.blame(space, error!("space 0 must be in a cell that points up")));
    }
    Tiles::new(graph, numbers).ok_or_else(|| numbers.blame(space, error!("the spaces 0 and -1 must share an edge")))
}

fn solvable(tiles: &Tiles) -> Fallible<&Tiles> {
    tiles.obstacle().map_or(Ok(tiles), |why| Err(error!("this position cannot be solved: {why}")))
}

impl<S: Shape> Tray<S> {
    fn new(params: S, tiles: Tiles) -> Self {
        Self { params, tiles, memory: Memory::default() }
    }
}

impl<S: Shape> Position for Tray<S> {
    type Move = usize;

    fn apply(&mut self, &direction: &usize) -> Fallible<()> {
        let graph = &self.tiles.graph;
        let blocked = || error!("no tile can slide {}", graph.geometry.directions[direction].1);
        self.tiles.make(graph.slide(self.tiles.gap, direction).ok_or_else(blocked)?);
        Ok(())
    }

    fn is_solved(&self) -> bool {
        self.tiles.is_solved()
    }

    fn touched(&self, before: &Self) -> Vec<TargetId> {
        let cells = (0..self.tiles.cells.len()).filter(|&cell| self.tiles.cells[cell] != before.tiles.cells[cell]);
        cells.map(|cell| self.tiles.name(cell)).collect()
    }
}

impl<S: Shape> Puzzle for Tray<S> {
    type Params = S;

    const FILE: &'static str = S::FILE;
    const COLUMNS: &'static [&'static str] = &["direction"];
    const SPACING: Spacing = Spacing::Columns;
    const LAYOUTS: &'static [Layout<Self>] = S::LAYOUTS;

    fn params(&self) -> &S {
        &self.params
    }

    fn home(params: &S) -> Self {
        Self::new(*params, home(graph(params), &params.home()))
    }

    fn scrambled(params: &S, random: &mut Random, _: &Job) -> Fallible<Self> {
        Ok(Self::new(*params, scrambled(graph(params), random)))
    }

    fn lines(params: &S) -> Vec<usize> {
        params.lines()
    }

    fn numbers(&self) -> Vec<i32> {
        self.tiles.cells.iter().map(|&tile| tile.into()).collect()
    }

    fn from_numbers(params: &S, numbers: &Numbers) -> Fallible<Self> {
        Ok(Self::new(*params, read(graph(params), numbers)?))
    }

    fn read_record(&self, fields: &[i32]) -> Fallible<usize> {
        let count = self.tiles.graph.geometry.directions.len();
        let direction = usize::try_from(fields[0]).ok().filter(|&direction| direction < count);
        direction.ok_or_else(|| error!("{} is not a direction from 0 to {}", fields[0], count - 1))
    }

    fn write_record(&self, &direction: &usize) -> Vec<i32> {
        vec![direction as i32]
    }
}

impl<S: Shape> Labelled for Tray<S> {
    fn board(&self) -> String {
        labelled::board(&self.tiles)
    }

    fn holding(&self, target: &TargetId) -> Option<Holding<usize>> {
        let cell = self.tiles.graph.geometry.cells.iter().position(|cell| cell.name() == *target)?;
        Some(Holding::fixed(self.tiles.cells[cell]))
    }

    fn spoken(&self, target: &TargetId) -> Option<String> {
        Some(self.holding(target)?.in_words(&[("0", "gap"), ("-1", "gap")]))
    }

    fn actions(&self) -> Vec<String> {
        self.tiles.graph.slides[self.tiles.gap].iter().map(|slide| labelled::command(&self.tiles, slide)).collect()
    }

    fn commands(&self, &direction: &usize) -> Option<Vec<String>> {
        Some(vec![labelled::command(&self.tiles, &self.tiles.graph.slide(self.tiles.gap, direction)?)])
    }
}

/// Hints place a tile at a time, as a person would. Solve looks for something shorter too.
impl<S: Shape> Planner for Tray<S> {
    type Aim = Aim;

    fn plan(&self, job: &Job) -> Fallible<(Vec<usize>, Aim)> {
        let (slides, aim) = placing::next(solvable(&self.tiles)?, job)?;
        Ok((slides.iter().map(|slide| slide.direction).collect(), aim))
    }

    fn explain(&self, moves: &[usize], aim: &Aim) -> Fallible<Hint<usize>> {
        wording::hint(&self.tiles, moves, aim)
    }

    fn solution(&self, job: &Job) -> Fallible<Vec<usize>> {
        let by_stages = placing::all(solvable(&self.tiles)?.clone(), job)?;
        Ok(shorter::solve(&self.tiles, by_stages.len(), job)?.unwrap_or(by_stages))
    }

    fn memory(&self) -> Option<&Memory<Self, Aim>> {
        Some(&self.memory)
    }

    fn canonical(&self) -> Self {
        Self::new(self.params, self.tiles.clone())
    }
}
