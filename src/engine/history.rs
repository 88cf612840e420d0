//! Undo and redo for any game. Only every 64th position is kept; the others are replayed from it.

use base::error::{Error, Fallible, error};

use super::{Game, MOST_STEPS, Step, StepKind};

const STRIDE: usize = 64;
/// With `MOST_STEPS`, this keeps a game small enough for its save to be read again.
const MOST_NOTATION_MIB: usize = 96;

fn bytes(steps: &[Step]) -> usize {
    steps.iter().map(|step| step.notation.len()).sum()
}

pub(super) struct History<G: Game> {
    steps: Vec<Step>,
    /// Of all the steps' notations.
    bytes: usize,
    position: usize,
    /// The position after `STRIDE` times the index steps.
    snapshots: Vec<G::State>,
    state: G::State,
    /// Where a restart leads.
    restart: G::State,
}

impl<G: Game> History<G> {
    pub fn new(start: G::State, restart: G::State) -> Self {
        Self { steps: Vec::new(), bytes: 0, position: 0, snapshots: vec![start.clone()], state: start, restart }
    }

    pub fn state(&self) -> &G::State {
        &self.state
    }

    /// For a change that no move depends on.
    pub fn state_mut(&mut self) -> &mut G::State {
        &mut self.state
    }

    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    pub fn position(&self) -> usize {
        self.position
    }

    fn make(&self, state: &mut G::State, step: &Step) -> Fallible<()> {
        match step.kind {
            StepKind::Restart => state.clone_from(&self.restart),
            StepKind::Move | StepKind::Solve => G::apply(state, &step.notation)?,
        }
        Ok(())
    }

    fn bytes_with(&self, steps: &[Step]) -> usize {
        self.bytes - bytes(&self.steps[self.position..]) + bytes(steps)
    }

    /// As `extend`, for steps that are made in play and not read from a save.
    pub fn play(&mut self, steps: Vec<Step>) -> Fallible<G::State> {
        if self.bytes_with(&steps) > MOST_NOTATION_MIB << 20 {
            return Err(error!("the history is at its limit of {MOST_NOTATION_MIB} MiB of moves"));
        }
        self.extend(steps).map_err(|(_, why)| why)
    }

    /// Makes all the steps or none, dropping what could be redone. Returns the position before them,
    /// or the index of the step that failed and why.
    pub fn extend(&mut self, steps: Vec<Step>) -> Result<G::State, (usize, Error)> {
        if self.position + steps.len() > MOST_STEPS {
            return Err((0, error!("the history is at its limit of {MOST_STEPS} steps")));
        }
        let mut state = self.state.clone();
        let mut snapshots = Vec::new();
        for (index, step) in steps.iter().enumerate() {
            self.make(&mut state, step).map_err(|why| (index, why))?;
            if (self.position + index + 1).is_multiple_of(STRIDE) {
                snapshots.push(state.clone());
            }
        }
        self.snapshots.truncate(self.position / STRIDE + 1);
        self.snapshots.extend(snapshots);
        self.bytes = self.bytes_with(&steps);
        self.steps.truncate(self.position);
        self.steps.extend(steps);
        self.position = self.steps.len();
        Ok(std::mem::replace(&mut self.state, state))
    }

    /// Moves to another point of the history and returns the position before, or nothing if it stays put.
    pub fn go_to(&mut self, position: usize) -> Option<G::State> {
        if position == self.position || position > self.steps.len() {
            return None;
        }
        let snapshot = position / STRIDE;
        let (mut state, from) = if (snapshot * STRIDE..position).contains(&self.position) {
            (self.state.clone(), self.position)
        } else {
            (self.snapshots[snapshot].clone(), snapshot * STRIDE)
        };
        for step in &self.steps[from..position] {
            self.make(&mut state, step).ok()?;
        }
        self.position = position;
        Some(std::mem::replace(&mut self.state, state))
    }

    pub fn join_from(&mut self, position: usize) {
        self.steps[..self.position].iter_mut().skip(position + 1).for_each(|step| step.joined = true);
    }

    /// Where an undo would lead.
    pub fn before(&self) -> usize {
        self.steps[..self.position].iter().rposition(|step| !step.joined).unwrap_or(0)
    }

    /// Where a redo would lead.
    pub fn after(&self) -> usize {
        let joined = self.steps.iter().skip(self.position + 1).take_while(|step| step.joined).count();
        (self.position + 1 + joined).min(self.steps.len())
    }
}
