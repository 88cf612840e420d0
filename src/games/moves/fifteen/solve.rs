//! The next plan as slides, and in words.

use kit::prelude::*;

use super::plan::{Aim, Plan, plan};
use super::rules::{Move, Tray, UNSOLVABLE};

/// More slides than this are too many to keep in mind; the next hint goes on from there.
const MOST_SLIDES: usize = 6;

impl Planner for Tray {
    type Aim = Aim;

    /// Each straight stretch of the gap's route is one slide.
    fn plan(&self, _: &Job) -> Fallible<(Vec<Move>, Aim)> {
        let Plan { aim, route } = plan(self).filter(|_| self.is_solvable()).ok_or(UNSOLVABLE)?;
        let before = |index: usize| if index == 0 { self.gap } else { route[index - 1] };
        let turns = |&index: &usize| route.get(index + 1).is_none_or(|&next| before(index) + next != 2 * route[index]);
        Ok(((0..route.len()).filter(turns).map(|index| Move::Slide(route[index])).collect(), aim))
    }

    fn explain(&self, moves: &[Move], aim: &Aim) -> Fallible<Hint<Move>> {
        let shown = &moves[..moves.len().min(MOST_SLIDES)];
        let Some(Move::Slide(first)) = shown.first() else { return Err(UNSOLVABLE.into()) };
        let (mut tray, mut tiles) = (self.clone(), Vec::new());
        for step in shown {
            if let Move::Slide(cell) = *step {
                tiles.push(tray.tiles[cell]);
            }
            tray.apply(step)?;
        }
        let then = if tiles.len() > 1 { format!(", then {}", joined(&tiles[1..], ", ")) } else { String::new() };
        let (place, why) = (self.grid.name(*first), reason(self, aim, shown.len() == moves.len()));
        let text = text!("Slide {} at {place}{then}: {why}.", tiles[0]);
        let support = aim.homes().iter().map(|&home| self.bound_for(home)).filter(|cell| cell != first);
        let sketch = Sketch { also: self.grid.names([self.gap]), ..Sketch::of(shown[..1].into()) };
        Ok(Hint::new(text, vec![place], shown.into()).resting_on(self.grid.names(support)).sketched(sketch))
    }

    /// A plan places only a few tiles, and a large tray needs a great many plans.
    fn solution(&self, _: &Job) -> Fallible<Vec<Move>> {
        if self.is_solvable() { Ok(vec![Move::Solve]) } else { Err(UNSOLVABLE.into()) }
    }
}

/// `is_whole` says that the hint holds every slide of the plan.
fn reason(tray: &Tray, aim: &Aim, is_whole: bool) -> Text {
    match *aim {
        Aim::Home(home) => {
            let is_near = tray.distance(tray.bound_for(home), home) == 1;
            let how = if is_near { "takes it home to" } else { "brings it nearer" };
            text!("the next tile to place is {}, and this {how} {}", home + 1, tray.grid.name(home))
        }
        Aim::Corner(homes) | Aim::Gather(homes) => {
            let ([first, second], corner) = (homes.map(|home| home + 1), tray.grid.name(homes[1]));
            let line = if second == first + 1 { "row" } else { "column" };
            let how = match aim {
                Aim::Corner(_) => text!("first {first} goes towards {corner} to wait"),
                _ => text!("{first} waits at {corner} while {second} and the gap come near"),
            };
            text!("tiles {first} and {second} end their {line}, so they must go in together; {how}")
        }
        Aim::Turn(ref homes) => {
            let (tiles, how) = (all_of(homes.iter().map(|home| home + 1)), if is_whole { "is" } else { "begins" });
            text!("this {how} the shortest way to turn {tiles} into place within their corner")
        }
    }
}
