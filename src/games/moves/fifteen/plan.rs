//! The way to finish a tray, as a person would: row by row, and the last two rows column by column.
//!
//! A plan depends on the position alone, and every route in it is a shortest one. So wherever the player leaves
//! off along a plan, the next one carries on from there and nothing goes round in circles.

use std::collections::{HashMap, VecDeque};
use std::hash::Hash;

use super::rules::Tray;

/// What a plan does. A tile is named by its home cell.
pub enum Aim {
    /// Moves a tile one step towards its home.
    Home(usize),
    /// Moves the first of a line's last two tiles one step towards the second's home.
    Corner([usize; 2]),
    /// Brings the second, or the gap, near that corner.
    Gather([usize; 2]),
    /// Turns these tiles into their homes together.
    Turn(Vec<usize>),
}

impl Aim {
    pub fn homes(&self) -> &[usize] {
        match self {
            Self::Home(home) => std::slice::from_ref(home),
            Self::Corner(homes) | Self::Gather(homes) => homes,
            Self::Turn(homes) => homes,
        }
    }
}

pub struct Plan {
    pub aim: Aim,
    /// The cells that the gap visits, a step at a time.
    pub route: Vec<usize>,
}

/// The states after `start` on a shortest way to a goal.
fn shortest<S: Clone + Eq + Hash, I: Iterator<Item = S>>(
    start: S,
    onward: impl Fn(&S) -> I,
    is_goal: impl Fn(&S) -> bool,
) -> Option<Vec<S>> {
    let (mut came_from, mut queue) = (HashMap::from([(start.clone(), None)]), VecDeque::from([start]));
    while let Some(state) = queue.pop_front() {
        if is_goal(&state) {
            let mut way: Vec<S> = std::iter::successors(Some(state), |state| came_from[state].clone()).collect();
            way.pop();
            way.reverse();
            return Some(way);
        }
        for next in onward(&state) {
            came_from.entry(next.clone()).or_insert_with(|| {
                queue.push_back(next);
                Some(state.clone())
            });
        }
    }
    None
}

/// Takes the gap to a goal through open cells.
fn walk(tray: &Tray, open: impl Fn(usize) -> bool, is_goal: impl Fn(usize) -> bool) -> Option<Vec<usize>> {
    shortest(tray.gap, |&cell| tray.grid.neighbours(cell).filter(|&next| open(next)), |&cell| is_goal(cell))
}

/// Takes the gap round the tile in `cell` and moves that one step nearer `goal`.
fn push(tray: &Tray, cell: usize, goal: usize, open: impl Fn(usize) -> bool) -> Option<Vec<usize>> {
    let is_ahead = |gap| tray.distance(gap, cell) == 1 && tray.distance(gap, goal) < tray.distance(cell, goal);
    let mut route = walk(tray, |next| next != cell && open(next), is_ahead)?;
    route.push(cell);
    Some(route)
}

/// Brings tiles home without leaving a window of at most six cells.
fn turn(tray: &Tray, homes: Vec<usize>, window: &[usize]) -> Option<Plan> {
    let onward = |(gap, cells): &(usize, Vec<usize>)| {
        let step = |next| (next, cells.iter().map(|&cell| if cell == next { *gap } else { cell }).collect());
        tray.grid.neighbours(*gap).filter(|next| window.contains(next)).map(step).collect::<Vec<_>>().into_iter()
    };
    let start = (tray.gap, homes.iter().map(|&home| tray.bound_for(home)).collect());
    let route = shortest(start, onward, |(_, cells)| *cells == homes)?.into_iter().map(|(gap, _)| gap).collect();
    Some(Plan { aim: Aim::Turn(homes), route })
}

/// The last two tiles of a line cannot go in one after the other. `depth` is the step from that line into the
/// open part of the tray.
fn pair(tray: &Tray, homes: [usize; 2], depth: usize, open: impl Fn(usize) -> bool) -> Option<Plan> {
    let window: Vec<usize> = (0..3).flat_map(|steps| homes.map(|home| home + steps * depth)).collect();
    let ([first, second], corner) = (homes.map(|home| tray.bound_for(home)), homes[1]);
    if [first, second, tray.gap].iter().all(|cell| window.contains(cell)) {
        return turn(tray, homes.into(), &window);
    }
    if first != corner {
        return Some(Plan { aim: Aim::Corner(homes), route: push(tray, first, corner, open)? });
    }
    let open = |cell| cell != corner && open(cell);
    let route = if window.contains(&second) {
        walk(tray, |cell| cell != second && open(cell), |cell| window.contains(&cell))
    } else {
        push(tray, second, corner + depth, open)
    };
    Some(Plan { aim: Aim::Gather(homes), route: route? })
}

/// Nothing if the tray is solved, or if only an impossible exchange is left.
pub fn plan(tray: &Tray) -> Option<Plan> {
    let (width, area) = (tray.grid.width, tray.grid.area());
    let (stray, last_rows) = ((0..area - 1).find(|&cell| !tray.is_home(cell))?, area - 2 * width);
    if stray < last_rows && stray % width + 2 < width {
        let route = push(tray, tray.bound_for(stray), stray, |cell| cell >= stray)?;
        return Some(Plan { aim: Aim::Home(stray), route });
    }
    if stray < last_rows {
        let first = stray - stray % width + width - 2;
        return pair(tray, [first, first + 1], width, |cell| cell >= first);
    }
    let column = |x: usize| [last_rows + x, last_rows + width + x];
    let left = (0..width).find(|&x| !column(x).iter().all(|&cell| tray.is_home(cell)))?;
    if left + 3 < width {
        return pair(tray, column(left), 1, |cell| cell >= last_rows && cell % width >= left);
    }
    let window: Vec<usize> = (last_rows..area).filter(|cell| cell % width + 3 >= width).collect();
    turn(tray, window[..window.len() - 1].into(), &window)
}
