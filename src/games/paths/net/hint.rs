//! The next tile that can be locked, by deduction or by trying its other ways.

use std::fmt::Display;

use kit::prelude::*;

use super::ladder::{Objection, Sheet, each_way};
use super::rules::{Arms, DOWN, LEFT, Move, Position, RIGHT, SIDE_NAMES, UP, has, quarters_to};

/// A tile and a way for it to lie.
type Way = (usize, Arms);

pub struct Notes<'a> {
    sheet: Sheet<'a>,
    /// For each tile, the ways ruled out so far and why.
    objections: Vec<Vec<(Arms, Objection)>>,
}

/// A wrong way that was tried: the tiles that it decided, in order, and the one that it left no way to lie.
pub struct Failure {
    arms: Arms,
    forced: Vec<Way>,
    stuck: usize,
}

fn pointing(arms: Arms) -> Text {
    all_of([UP, DOWN, LEFT, RIGHT].into_iter().filter(|&side| has(arms, side)).map(|side| SIDE_NAMES[side]))
}

fn claim(position: &Position, (cell, arms): Way) -> Claim {
    Claim::new(position.plan.grid.name(cell), arms)
}

/// `verb` is "must" or "can".
fn step(position: &Position, (cell, arms): Way, verb: &str, why: impl Display) -> Hint<Move> {
    let actions =
        ["It already does, so", "Turn it anticlockwise and", "Give it a half turn and", "Turn it clockwise and"];
    let (name, action) = (position.plan.grid.name(cell), actions[usize::from(quarters_to(position.tiles[cell], arms))]);
    let text = text!("{name} {verb} point {}: {why}. {action} lock it.", pointing(arms));
    Hint::new(text, vec![name], position.fixing(cell, arms).map(Parts::from).collect())
}

fn deduction(position: &Position, cell: usize, arms: Arms, objections: &[(Arms, Objection)]) -> Hint<Move> {
    let plan = &position.plan;
    let (mut walls, mut reasons, mut support) = (Vec::new(), Vec::new(), Vec::new());
    for &(_, objection) in objections {
        let reason = match objection {
            Objection::Shut(side) if has(plan.walls[cell], side) => {
                let place = ["on its right", "above it", "on its left", "below it"][side];
                walls.extend(Some(place).filter(|place| !walls.contains(place)));
                continue;
            }
            Objection::Shut(side) | Objection::Missed(side) => {
                let next = plan.next[cell][side];
                let fact = match (objection, position.locked[next]) {
                    (Objection::Shut(_), true) => "is locked away from it",
                    (Objection::Shut(_), false) => "has no way left to point at it",
                    (_, true) => "is locked pointing at it",
                    (_, false) => "points at it in every way that it can still lie",
                };
                support.push(next);
                text!("{} {fact}", plan.grid.name(next))
            }
            Objection::Loop => text!("another way would close a loop"),
            Objection::CutOff(2) => text!("pointing at another end would cut the two off"),
            Objection::CutOff(_) => text!("another way would cut a group of tiles off from the rest"),
        };
        reasons.extend(Some(reason).filter(|reason| !reasons.contains(reason)));
    }
    if !walls.is_empty() {
        let count = if walls.len() == 1 { "is a wall" } else { "are walls" };
        reasons.insert(0, text!("there {count} {}", all_of(walls)));
    }
    let technique = objections.iter().find_map(|(_, objection)| match objection {
        Objection::Loop => Some("No loops"),
        Objection::CutOff(_) => Some("One network"),
        Objection::Shut(_) | Objection::Missed(_) => None,
    });
    step(position, (cell, arms), "must", Text::join(reasons, "; "))
        .by(technique.unwrap_or_default())
        .resting_on(plan.grid.names(support))
        .striking(objections.iter().map(|&(arms, _)| claim(position, (cell, arms))))
}

impl Deductions for Position {
    type Sheet<'a> = Notes<'a>;
    type Rule = ();

    fn ladder() -> impl IntoIterator<Item = Technique<()>> {
        [Technique::new("Matching sides", 0, ())]
    }

    fn sheet(&self) -> Fallible<Notes<'_>> {
        let mut sheet = Sheet::with_locks(self);
        for cell in self.locked_cells() {
            sheet.pass_on(cell);
        }
        Ok(Notes { sheet, objections: vec![Vec::new(); self.tiles.len()] })
    }

    /// One round at a time, so that the tile found rests on the shortest reasoning.
    fn explain(&self, Notes { sheet, objections }: &mut Notes, (): (), _: &Job) -> Fallible<Finding<Move>> {
        let free = (0..self.tiles.len()).filter(|&cell| !self.locked[cell]);
        for cell in free.clone() {
            for arms in each_way(sheet.ways[cell]) {
                if let Some(objection) = sheet.objection(cell, arms) {
                    objections[cell].push((arms, objection));
                    sheet.assume((cell, arms), false);
                }
            }
        }
        // A blank or a cross is decided without any objection, and needs no hint.
        let decided = free.clone().filter(|&cell| sheet.ways[cell].is_power_of_two() && !objections[cell].is_empty());
        let decided = decided.map(|cell| (cell, sheet.first_way(cell)));
        Ok(match decided.min_by_key(|&(cell, arms)| self.tiles[cell] == arms) {
            Some((cell, arms)) => Finding::Step(deduction(self, cell, arms, &objections[cell])),
            None if free.filter(|&cell| sheet.pass_on(cell)).count() > 0 => Finding::Unseen,
            None => Finding::Nothing,
        })
    }
}

impl Suppositions for Position {
    /// That the tile lies in any other way.
    type Guess = Way;
    type Refutation = Vec<Failure>;

    const MOST_TRIALS: usize = 200;

    fn wrong_guesses(&self, notes: &mut Notes, filling: &Vec<Arms>) -> Vec<Way> {
        notes.sheet.settle();
        notes.sheet.open.iter().map(|&cell| (cell, filling[cell])).collect()
    }

    /// All trials count as equally short, so the first is told.
    fn refute(&self, notes: &Notes, (cell, right): Way, depth: Depth, _: &Job) -> Fallible<Refuted<Self>> {
        if depth == Depth::Guessing {
            return Ok(None);
        }
        let failure = |arms| {
            let (mut tried, mut forced) = (notes.sheet.clone(), Vec::new());
            tried.assume((cell, arms), true);
            let stuck = tried.climb(|cell, arms| forced.push((cell, arms))).err()?;
            Some(Failure { arms, forced, stuck })
        };
        let failures: Option<_> = each_way(notes.sheet.ways[cell]).filter(|&arms| arms != right).map(failure).collect();
        Ok(failures.map(|failures| (0, failures)))
    }

    fn last_resort(&self, notes: &Notes, guesses: &[Way]) -> Fallible<Way> {
        let (cell, _) = notes.sheet.question().unzip();
        Ok(*guesses.iter().find(|guess| Some(guess.0) == cell).ok_or("no tile is left to turn")?)
    }

    fn tell(&self, _: &Notes, _: &Vec<Arms>, way: Way, trial: Trial<Vec<Failure>>) -> Hint<Move> {
        let failures = match trial {
            Trial::Short(failures) => failures,
            Trial::Free => {
                return step(self, way, "can", "no deduction settles it, as the board seems to have several solutions");
            }
            _ => return step(self, way, "must", "any other way calls for more guesses, and every line of them fails"),
        };
        let (grid, wrong) = (self.plan.grid, |failure: &Failure| (way.0, failure.arms));
        let reason = |&Failure { arms, stuck, .. }: &Failure| {
            text!("pointing {} would in the end leave {} no way to lie", pointing(arms), grid.name(stuck))
        };
        // A hint holds one supposition, so the first wrong way stands for them all.
        let first = failures.iter().take(1).flat_map(|it| [wrong(it)].into_iter().chain(it.forced.iter().copied()));
        step(self, way, "must", Text::join(failures.iter().map(reason), "; "))
            .resting_on(grid.names(failures.iter().map(|failure| failure.stuck)))
            .striking(failures.iter().map(|failure| claim(self, wrong(failure))))
            .supposing(first.map(|way| (claim(self, way), self.fixing(way.0, way.1).collect())))
    }
}
