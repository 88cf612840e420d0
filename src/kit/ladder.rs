//! A game's named deductions, easiest first: climbing them to solve, and to find a hint.

use base::error::Fallible;
use engine::{Hint, Job, Position};

#[derive(Clone, Copy)]
pub struct Technique<R> {
    pub name: &'static str,
    /// The lowest difficulty that calls for it.
    pub level: usize,
    /// Whatever tells the game which deduction to make.
    pub rule: R,
}

impl<R> Technique<R> {
    pub const fn new(name: &'static str, level: usize, rule: R) -> Self {
        Self { name, level, rule }
    }
}

/// Deduces all that the level allows, going back to the easiest technique whenever `deduce` says that it got further.
#[inline]
pub fn climb<R: Copy, E>(
    ladder: &[Technique<R>],
    level: usize,
    mut deduce: impl FnMut(R) -> Result<bool, E>,
) -> Result<(), E> {
    let mut rung = 0;
    while let Some(technique) = ladder.get(rung).filter(|technique| technique.level <= level) {
        rung = if deduce(technique.rule)? { 0 } else { rung + 1 };
    }
    Ok(())
}

/// What a technique makes of the player's board.
pub enum Finding<M> {
    Nothing,
    /// Something that the board cannot show, or shows already. The sheet now holds it.
    Unseen,
    Step(Hint<M>),
}

impl<M> From<Option<Hint<M>>> for Finding<M> {
    fn from(hint: Option<Hint<M>>) -> Self {
        hint.map_or(Self::Nothing, Self::Step)
    }
}

/// The deductions that explain a position's next step.
pub trait Deductions: Position {
    /// What is known while reasoning.
    type Sheet<'a>;
    type Rule: Copy;

    /// In the order in which hints try them.
    fn ladder() -> impl IntoIterator<Item = Technique<Self::Rule>>;

    /// The clues and the player's entries, of which none is a mistake.
    fn sheet(&self) -> Fallible<Self::Sheet<'_>>;

    /// Makes a rule's first deduction, with its reason. A hint without a technique's name gets the ladder's.
    fn explain(&self, sheet: &mut Self::Sheet<'_>, rule: Self::Rule, job: &Job) -> Fallible<Finding<Self::Move>>;

    /// The easiest step that shows on the board.
    fn easiest(&self, sheet: &mut Self::Sheet<'_>, job: &Job) -> Fallible<Option<Hint<Self::Move>>> {
        'ladder: loop {
            for Technique { name, rule, .. } in Self::ladder() {
                job.check()?;
                match self.explain(sheet, rule, job)? {
                    Finding::Nothing => {}
                    Finding::Unseen => continue 'ladder,
                    Finding::Step(hint) => return Ok(Some(hint.by(name))),
                }
            }
            return Ok(None);
        }
    }
}
