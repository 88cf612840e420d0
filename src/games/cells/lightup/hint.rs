//! The next step of the ladder, or else a trial, put into words.

use kit::prelude::*;

use super::ladder::{Fault, Sheet, Step};
use super::params::{EASY, TRICKY};
use super::rules::{Entry, Move, Position};

/// A cell, and whether it holds a lamp.
type Choice = (usize, bool);

fn claim(position: &Position, (cell, is_lamp): Choice) -> Claim {
    Claim::new(position.plan().grid.name(cell), if is_lamp { 'L' } else { 'x' })
}

fn supposed(position: &Position, (cell, is_lamp): Choice) -> (Claim, Move) {
    (claim(position, (cell, is_lamp)), (cell, if is_lamp { Entry::Lamp } else { Entry::Mark }).into())
}

fn entering(position: &Position, cells: &[usize], entry: Entry, text: Text, support: &[usize]) -> Hint<Move> {
    let names = |cells: &[usize]| position.plan().grid.names(cells.iter().copied());
    let struck = cells.iter().filter(|_| entry == Entry::Mark).map(|&cell| claim(position, (cell, true)));
    let moves = cells.iter().map(|&cell| (cell, entry).into()).collect();
    Hint::new(text, names(cells), moves).resting_on(names(support)).striking(struck)
}

/// The fault in words, and its place.
fn fault_text(position: &Position, fault: Fault) -> (Text, usize) {
    match fault {
        Fault::Dark(cell) => (text!("nothing could light {}", position.plan().grid.name(cell)), cell),
        Fault::TooFew(wall) => (text!("{} could not get enough lamps", position.clue(wall)), wall),
        Fault::TooMany(wall) => (text!("{} would have too many lamps", position.clue(wall)), wall),
    }
}

fn deduction(position: &Position, sheet: &Sheet, step: Step) -> Hint<Move> {
    let (plan, grid) = (position.plan(), position.plan().grid);
    match step {
        Step::Needs(wall) | Step::Full(wall) => {
            let cells: Vec<usize> = sheet.free_beside(wall).collect();
            let (names, clue) = (all_of(grid.names(cells.iter().copied())), position.clue(wall));
            let lamps = if cells.len() == 1 { "a lamp" } else { "lamps" };
            let (entry, verb, why) = match (step, position.clues.numbers[wall]) {
                (Step::Needs(_), _) => (Entry::Lamp, "must", "has no other way to get enough"),
                (_, Some(0)) => (Entry::Mark, "cannot", "allows none"),
                _ => (Entry::Mark, "cannot", "has enough already"),
            };
            entering(position, &cells, entry, text!("{names} {verb} hold {lamps}: {clue} {why}."), &[wall])
        }
        Step::OnlyLight { dark, lamp } => {
            let support = (dark != lamp).then_some(dark);
            let lit = support.map_or(text!("it"), |dark| Text::of(grid.name(dark)));
            let text = text!("{} must hold a lamp: no other cell is left that could light {lit}.", grid.name(lamp));
            entering(position, &[lamp], Entry::Lamp, text, support.as_slice())
        }
        Step::Spoils(cell, fault) => {
            let (outcome, place) = fault_text(position, fault);
            let mut tried = sheet.clone();
            tried.place(cell);
            let filled = plan.beside(cell).filter(|&wall| position.clues.numbers[wall].is_some());
            let filled: Vec<usize> = filled.filter(|&wall| tried.count(wall) == Ok(Some(Step::Full(wall)))).collect();
            let is_struck = |&c: &usize| !tried.free[c] || plan.beside(c).any(|wall| filled.contains(&wall));
            let mut lost: Vec<usize> = match fault {
                Fault::Dark(dark) => plan.seen_from(dark).chain([dark]).collect(),
                _ => plan.beside(place).collect(),
            };
            lost.retain(|c| *c != cell && sheet.free[*c] && is_struck(c));
            let (name, names) = (grid.name(cell), all_of(grid.names(lost.iter().copied())));
            let text = text!("{name} cannot hold a lamp: that would rule out {names}, and then {outcome}.");
            let steps = [(cell, true)].into_iter().chain(lost.iter().map(|&lost| (lost, false)));
            entering(position, &[cell], Entry::Mark, text, &[&lost[..], &[place]].concat())
                .supposing(steps.map(|choice| supposed(position, choice)))
        }
    }
}

/// The first wall that gives a step of that kind.
fn wall_step(sheet: &Sheet, kind: fn(usize) -> Step) -> Option<Step> {
    sheet.unfinished.iter().find_map(|&wall| sheet.count(wall).ok()?.filter(|&step| step == kind(wall)))
}

fn light_step(sheet: &mut Sheet) -> Option<Step> {
    sheet.dark.iter().find_map(|&cell| sheet.only_light(cell).ok()?)
}

fn spoiling_step(sheet: &mut Sheet) -> Option<Step> {
    let mut struck = Vec::new();
    (0..sheet.free.len()).find_map(|cell| sheet.free[cell].then(|| sheet.spoils(cell, &mut struck))?)
}

impl Deductions for Position {
    type Sheet<'a> = Sheet<'a>;
    type Rule = fn(&mut Sheet) -> Option<Step>;

    /// Lamps come before marks, since they get further.
    fn ladder() -> impl IntoIterator<Item = Technique<Self::Rule>> {
        [
            Technique::<Self::Rule>::new("Number needs all", EASY, |sheet| wall_step(sheet, Step::Needs)),
            Technique::new("Only light", EASY, light_step),
            Technique::new("Number met", EASY, |sheet| wall_step(sheet, Step::Full)),
            Technique::new("Lamp breaks a rule", TRICKY, spoiling_step),
        ]
    }

    fn sheet(&self) -> Fallible<Sheet<'_>> {
        Ok(Sheet::with_entries(self).ok_or("two lamps light each other")?)
    }

    fn explain(&self, sheet: &mut Sheet, rule: Self::Rule, _: &Job) -> Fallible<Finding<Move>> {
        Ok(rule(sheet).map(|step| deduction(self, sheet, step)).into())
    }
}

impl Suppositions for Position {
    type Guess = Choice;
    /// The guess and all that it decided, in order.
    type Refutation = (Vec<Choice>, Fault);

    const MOST_TRIALS: usize = 300;
    /// A pass is a level.
    const PASSES: usize = TRICKY + 1;

    fn wrong_guesses(&self, sheet: &mut Sheet, lamps: &Vec<bool>) -> Vec<Choice> {
        (0..lamps.len()).filter(|&cell| sheet.free[cell]).map(|cell| (cell, !lamps[cell])).collect()
    }

    /// A trial is as long as the lamps that it forces.
    fn refute(&self, sheet: &Sheet, guess: Choice, depth: Depth, _: &Job) -> Fallible<Refuted<Self>> {
        let Depth::Pass(level) = depth else { return Ok(None) };
        let mut tried = sheet.clone();
        tried.trail = Some(Vec::new());
        tried.assume(guess.0, guess.1);
        let failure = tried.climb(level).err().zip(tried.trail);
        Ok(failure.map(|(fault, trail)| (forced_lamps(&trail).len(), (trail, fault))))
    }

    fn last_resort(&self, _: &Sheet, guesses: &[Choice]) -> Fallible<Choice> {
        Ok(*guesses.iter().find(|&&(_, is_lamp)| !is_lamp).ok_or("no lamp is left to place")?)
    }

    fn tell(&self, _: &Sheet, _: &Vec<bool>, guess: Choice, outcome: Trial<Self::Refutation>) -> Hint<Move> {
        let (grid, (cell, is_lamp)) = (self.plan().grid, guess);
        let (entry, verb) = if is_lamp { (Entry::Mark, "hold") } else { (Entry::Lamp, "go without") };
        let (name, hint) = (grid.name(cell), |text, support: &[usize]| entering(self, &[cell], entry, text, support));
        match outcome {
            Trial::Short((trail, fault)) => {
                let ((outcome, place), forced) = (fault_text(self, fault), forced_lamps(&trail));
                let why = if forced.is_empty() {
                    text!("trying it rules out more cells until {outcome}")
                } else {
                    trial(forced.iter().map(|&lamp| text!("a lamp at {}", grid.name(lamp))), outcome)
                };
                hint(text!("{name} cannot {verb} a lamp: {why}."), &[forced, vec![place]].concat())
                    .supposing(trail.into_iter().map(|choice| supposed(self, choice)))
            }
            Trial::Deep(_) | Trial::Searched => {
                let why = "doing without calls for more guesses, and every line of them fails";
                hint(text!("{name} must hold a lamp: {why}."), &[]).supposing([supposed(self, guess)])
            }
            Trial::Free => hint(free_choice(name, "a lamp"), &[]),
        }
    }
}

/// The lamps of a trial after its guess, row by row.
fn forced_lamps(trail: &[Choice]) -> Vec<usize> {
    let mut lamps: Vec<usize> = trail.iter().skip(1).filter_map(|&(cell, is_lamp)| is_lamp.then_some(cell)).collect();
    lamps.sort_unstable();
    lamps
}
