//! New boards. A random one is a game played backwards from one peg, which Solve is sure to win.

use kit::prelude::*;

use super::backwards::{Backwards, is_large};
use super::params::{Outline, Params};
use super::rows::{Rows, site};
use super::rules::Board;
use super::search::{Outcome, search};

const MOST_TRIES: usize = 100_000;
/// With any other cell empty, the colours of the diagonals rule out a single last peg.
const OCTAGON_STARTS: [usize; 16] = [2, 4, 10, 14, 17, 20, 22, 23, 25, 26, 28, 31, 34, 38, 44, 46];

pub fn generate(&mut Params { grid, outline }: &mut Params, random: &mut Random, job: &Job) -> Fallible<String> {
    // How far each cell is from the middle, across and down.
    let Grid { width, height } = grid;
    let offsets = (0..height).flat_map(|y| (0..width).map(move |x| (x.abs_diff(width / 2), y.abs_diff(height / 2))));
    let empty = match outline {
        Outline::Cross => grid.middle(),
        Outline::Octagon => OCTAGON_STARTS[random.below(OCTAGON_STARTS.len())],
        Outline::Random => return at_random(grid, random, job).map(|board| board.description()),
    };
    let mut description = String::with_capacity(grid.area());
    offsets.for_each(|(x, y)| {
        let is_hole = if matches!(outline, Outline::Cross) { x.min(y) <= 1 } else { x + y <= 4 };
        description.push(match is_hole {
            false => 'O',
            true if description.len() == empty => 'H',
            true => 'P',
        });
    });
    Ok(description)
}

fn at_random(grid: Grid, random: &mut Random, job: &Job) -> Fallible<Board> {
    let all = Rows::of(grid, |_| true);
    let sides = Direction::ALL.map(|side| Rows::of(grid, |cell| grid.step(cell, side).is_none()));
    let fills = |game: &Backwards| sides.iter().all(|side| side.without(&game.holes) != *side);
    // A few boards need a far wider beam than the rest, and dealing another is quicker.
    let budget = grid.area().pow(2).max(grid.area().pow(3) / 64);
    for _ in 0..MOST_TRIES {
        job.check()?;
        let game = match is_large(grid) {
            true => Backwards::by_rule(grid, &with_gaps(grid, all, random)),
            false => Backwards::new(grid, &all, |lines, _| lines.get(random.below(lines.len())).copied()),
        };
        if fills(&game)
            && (is_large(grid) || matches!(search(grid, &game.holes, &game.pegs, budget, job)?, Outcome::Won(_)))
        {
            return Ok(Board::new(grid, game.holes, game.pegs));
        }
    }
    Err(error!("no board of this size was found in {MOST_TRIES} tries"))
}

/// All that sets one large board apart from the next. Each gap sends the rest of the game another way.
fn with_gaps(grid: Grid, mut room: Rows, random: &mut Random) -> Rows {
    for _ in 0..2 + grid.area() / 40 {
        let cell = random.below(grid.area());
        if cell != grid.middle() && room.has(site(grid, cell)) {
            room.flip(site(grid, cell));
        }
    }
    room
}
