//! The next plan as slides, and in words.

use base::error::Fallible;
use engine::Hint;
use kit::phrases::{all_of, joined};

use super::codec::{UNSOLVABLE, sliding};
use super::plan::{Aim, plan};
use super::rules::Tray;

/// More slides than this are too many to keep in mind; the next hint goes on from there.
const MOST_SLIDES: usize = 6;

/// The route with each straight stretch as one slide.
fn slides(gap: usize, route: &[usize]) -> Vec<usize> {
    let before = |index: usize| if index == 0 { gap } else { route[index - 1] };
    let turns = |&index: &usize| route.get(index + 1).is_none_or(|&next| before(index) + next != 2 * route[index]);
    (0..route.len()).filter(turns).map(|index| route[index]).collect()
}

/// The reason for a plan, and the homes of the tiles that it is about.
fn reason(tray: &Tray, aim: Aim, whole: bool) -> (String, Vec<usize>) {
    let name = |cell| tray.grid.name(cell);
    let together = |[first, second]: [usize; 2]| {
        let line = if second == first + 1 { "row" } else { "column" };
        format!("tiles {} and {} end their {line}, so they must go in together", first + 1, second + 1)
    };
    match aim {
        Aim::Home(home) => {
            let how =
                if tray.distance(tray.bound_for(home), home) == 1 { "takes it home to" } else { "brings it nearer" };
            (format!("the next tile to place is {}, and this {how} {}", home + 1, name(home)), vec![home])
        }
        Aim::Corner(homes @ [first, second]) => {
            (format!("{}; first {} goes towards {} to wait", together(homes), first + 1, name(second)), homes.into())
        }
        Aim::Gather(homes @ [first, second]) => {
            let (first, second, corner) = (first + 1, second + 1, name(second));
            (
                format!("{}; {first} waits at {corner} while {second} and the gap come near", together(homes)),
                homes.into(),
            )
        }
        Aim::Turn(homes) => {
            let (tiles, how) = (all_of(homes.iter().map(|home| home + 1)), if whole { "is" } else { "begins" });
            (format!("this {how} the shortest way to turn {tiles} into place within their corner"), homes)
        }
    }
}

pub fn hint(tray: &Tray) -> Fallible<Hint> {
    let plan = plan(tray).filter(|_| tray.is_solvable()).ok_or(UNSOLVABLE)?;
    let mut cells = slides(tray.gap, &plan.route);
    let (words, homes) = reason(tray, plan.aim, cells.len() <= MOST_SLIDES);
    cells.truncate(MOST_SLIDES);
    let (mut after, first) = (tray.clone(), tray.grid.name(*cells.first().ok_or(UNSOLVABLE)?));
    let slide = |&cell: &usize| {
        let tile = after.tiles[cell];
        after.slide(cell);
        tile
    };
    let tiles: Vec<u16> = cells.iter().map(slide).collect();
    let then = if tiles.len() > 1 { format!(", then {}", joined(&tiles[1..], ", ")) } else { String::new() };
    let places = homes.iter().map(|&home| tray.bound_for(home)).filter(|&cell| cell != cells[0]);
    Ok(Hint {
        text: format!("Slide {} at {first}{then}: {words}.", tiles[0]),
        focus: vec![first],
        support: tray.grid.names(places),
        moves: cells.iter().map(|&cell| sliding(tray.grid, cell)).collect(),
    })
}
