//! The next step of the ladder.

use kit::prelude::*;

use super::ladder::{LADDER, Rule, Sheet, Stop};
use super::rules::{Position, new_entries};
use super::wording::Teller;

impl Deductions for Position {
    type Sheet<'a> = Sheet<'a>;
    type Rule = Rule;

    fn ladder() -> impl IntoIterator<Item = Technique<Rule>> {
        LADDER
    }

    fn sheet(&self) -> Fallible<Sheet<'_>> {
        let mut sheet = Sheet::with(&self.clues, &self.cells).ok_or("the diagonals form a loop")?;
        sheet.explaining = true;
        Ok(sheet)
    }

    fn explain(&self, sheet: &mut Sheet, rule: Rule, _: &Job) -> Fallible<Finding<Self::Move>> {
        Ok(match sheet.deduce(rule) {
            Ok(true) => Finding::Unseen,
            Err(Stop::Explained(reason)) => {
                let (mut teller, entries) = (Teller::new(self, &sheet.ties), new_entries(&self.cells, &sheet.cells));
                let reason = teller.reason(reason, &entries);
                Finding::Step(teller.hint(&entries, &reason))
            }
            Ok(false) | Err(Stop::Broken(_)) => Finding::Nothing,
        })
    }
}
