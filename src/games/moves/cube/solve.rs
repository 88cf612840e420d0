//! Plans one after another, and in words.

use kit::prelude::*;

use super::plan::plan;
use super::rules::{Position, word};

/// More rolls than this are too many to keep in mind; the next hint goes on from there.
const MOST_ROLLS: usize = 6;

impl Planner for Position {
    type Aim = usize;

    fn plan(&self, job: &Job) -> Fallible<(Vec<Direction>, usize)> {
        let ((mut rolls, mut aim), mut after) = (plan(self, job)?, self.clone());
        // The last face may be painted on the way.
        for (index, roll) in rolls.iter().enumerate() {
            after.apply(roll)?;
            if after.is_solved() {
                rolls.truncate(index + 1);
                aim = after.cell;
                break;
            }
        }
        Ok((rolls, aim))
    }

    fn explain(&self, rolls: &[Direction], &aim: &usize) -> Fallible<Hint<Direction>> {
        let (grid, shown) = (self.floor.grid(), &rolls[..rolls.len().min(MOST_ROLLS)]);
        let (mut after, mut passed, mut drops_paint) = (self.clone(), Vec::new(), false);
        for roll in shown {
            let blank = after.blank_faces();
            after.apply(roll)?;
            passed.push(after.cell);
            drops_paint |= after.blank_faces() > blank;
        }
        let (end, goal) = (grid.name(after.cell), grid.name(aim));
        let why = match after.blank_faces() {
            _ if shown.len() < rolls.len() => text!("this is the way to bring a blank face onto {goal}"),
            0 => "the last blank face picks up its paint there".into(),
            left => text!("a blank face picks up the paint there, which leaves {} to paint", counted(left, "face")),
        };
        let aside = if drops_paint { " Paint that comes off on the way is picked up by rolling back." } else { "" };
        let runs = shown.chunk_by(|one, next| one == next).map(|run| match run.len() {
            1 => word(run[0]).to_owned(),
            2 => format!("{} twice", word(run[0])),
            times => format!("{} {times} times", word(run[0])),
        });
        let text = text!("Roll {} to {end}: {why}.{aside}", joined(runs, ", then "));
        passed.push(aim);
        Ok(Hint::new(text, vec![end], shown.into())
            .resting_on_others(grid.names(passed))
            .sketched(Sketch::of(Vec::new())))
    }

    fn solution(&self, job: &Job) -> Fallible<Vec<Direction>> {
        let (mut position, mut all) = (self.clone(), Vec::new());
        while !position.is_solved() {
            let (rolls, _) = position.plan(job)?;
            rolls.iter().try_for_each(|roll| position.apply(roll))?;
            all.extend(rolls);
        }
        Ok(all)
    }

    fn memory(&self) -> Option<&Memory<Self, usize>> {
        Some(&self.memory)
    }

    fn canonical(&self) -> Self {
        Self { memory: Memory::default(), ..self.clone() }
    }
}
