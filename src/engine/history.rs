//! The line of play that undo and redo follow, and the branches: lines that were undone and then replaced.
//!
//! A step of the person's is never dropped. Branches that only a program made are, once they are many.

use base::error::{Fallible, error};

use crate::tree::{Author, MOST_STEPS, Player, Step, Tree};

/// With `MOST_STEPS`, this keeps a game small enough for its save to be read again.
const MOST_NOTATION_MIB: usize = 96;
/// How many of the newest branches are kept whoever made them.
const NEWEST_BRANCHES: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Branch {
    pub key: usize,
    /// How many steps it has in all, and how many of them it shares with the present line.
    pub length: usize,
    pub shared: usize,
    /// The person, if any step after the shared ones is theirs.
    pub by: Author,
}

#[derive(Clone, Debug, Default)]
pub struct History {
    tree: Tree,
    /// The numbers of the steps that are made, and then of those that can be redone.
    line: Vec<u32>,
    position: usize,
    /// How many of the steps made are the person's and joined to the one before.
    grouped: usize,
    /// The number of each `Player`'s step to come back to.
    checkpoints: [Option<usize>; 2],
    /// No step up to this one has changed since `take_unchanged`.
    unchanged: usize,
    /// The last `extend` ended by adding to the tree.
    has_grown: bool,
    branches_since_pruning: usize,
    /// Pruning renumbers the steps. Added to a number, this gives a key that never comes to mean another branch.
    key_offset: usize,
}

impl History {
    /// With the line that ends at step `end`, and at most `position` of its steps made.
    pub fn new(tree: Tree, end: usize, position: usize) -> Self {
        let mut line: Vec<u32> = tree.ancestry(end).map(|number| number as u32).collect();
        line.reverse();
        let mut history = Self { unchanged: tree.newest(), tree, line, ..Self::default() };
        history.move_to(position.min(history.length()));
        history
    }

    fn move_to(&mut self, position: usize) {
        let passed = self.steps_from(position.min(self.position)).take(position.abs_diff(self.position));
        let count = passed.filter(|step| step.joined && step.by == Author::Human).count();
        self.grouped = if position > self.position { self.grouped + count } else { self.grouped - count };
        self.position = position;
    }

    /// As `position`, but what the person did at one stroke, such as making a hint, counts once.
    pub fn strokes(&self) -> usize {
        self.position - self.grouped
    }

    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    /// How many steps are made.
    pub fn position(&self) -> usize {
        self.position
    }

    /// How many steps are made or can be redone.
    pub fn length(&self) -> usize {
        self.line.len()
    }

    /// The number of the step that leads to a position of the line.
    pub fn number_at(&self, position: usize) -> usize {
        position.checked_sub(1).map_or(0, |index| self.line[index] as usize)
    }

    /// The position that a step leads to, unless it lies in a branch.
    pub fn position_of(&self, number: usize) -> Option<usize> {
        if number == 0 { Some(0) } else { self.line.binary_search(&(number as u32)).ok().map(|index| index + 1) }
    }

    pub fn steps(&self) -> impl DoubleEndedIterator<Item = Step<'_>> + ExactSizeIterator {
        self.steps_from(0)
    }

    /// The line's steps after that position.
    pub fn steps_from(&self, position: usize) -> impl DoubleEndedIterator<Item = Step<'_>> + ExactSizeIterator {
        self.line[position..].iter().map(|&number| self.tree.step(number as usize))
    }

    /// Where an undo would lead.
    pub fn before(&self) -> usize {
        self.line[..self.position].iter().rposition(|&number| !self.tree.step(number as usize).joined).unwrap_or(0)
    }

    /// Where a redo would lead.
    pub fn after(&self) -> usize {
        let next = (self.position + 1).min(self.length());
        next + self.steps_from(next).take_while(|step| step.joined).count()
    }

    pub fn checkpoint(&self, player: Player) -> Option<usize> {
        self.checkpoints[player as usize]
    }

    pub fn set_checkpoint(&mut self, player: Player, number: Option<usize>) {
        self.checkpoints[player as usize] = number;
    }

    /// Makes one undo step of each run of a script's steps between that position and the present one.
    pub fn join_script_steps(&mut self, position: usize) {
        for pair in self.line[position.min(self.position)..self.position].windows(2) {
            if pair.iter().all(|&number| self.tree.step(number as usize).by == Author::Script) {
                self.tree.join(pair[1] as usize);
                self.unchanged = self.unchanged.min(pair[1] as usize - 1);
            }
        }
    }

    /// The number up to which no step has changed since the last call, so that a journal need not repeat those.
    pub fn take_unchanged(&mut self) -> usize {
        std::mem::replace(&mut self.unchanged, self.tree.newest())
    }

    pub fn has_branches(&self) -> bool {
        self.tree.newest() > self.length()
    }

    /// The newest first.
    pub fn branches(&self) -> Vec<Branch> {
        let mut lines = vec![Branch { key: 0, length: 0, shared: 0, by: Author::Script }];
        for number in 1..=self.tree.newest() {
            let (parent, by) = (lines[self.tree.parent(number)], self.tree.step(number).by);
            let (key, length) = (self.key_offset + number, parent.length + 1);
            let shared = if self.line.get(parent.length) == Some(&(number as u32)) { length } else { parent.shared };
            let is_persons = parent.shared < parent.length && parent.by == Author::Human;
            lines.push(Branch { key, length, shared, by: if is_persons { Author::Human } else { by } });
        }
        let leaves = self.tree.leaves().into_iter().zip(lines).rev();
        leaves.filter_map(|(is_leaf, line)| (is_leaf && line.shared < line.length).then_some(line)).collect()
    }

    /// The number of the last step of the branch with that key.
    pub fn end_of_branch(&self, key: usize) -> Option<usize> {
        self.branches().iter().any(|branch| branch.key == key).then(|| key - self.key_offset)
    }

    /// The position at which the way to a step leaves the line, and the numbers of the steps from there on.
    pub fn way_to(&self, number: usize) -> (usize, Vec<usize>) {
        let mut way: Vec<usize> = self.tree.ancestry(number).take_while(|&on| self.position_of(on).is_none()).collect();
        way.reverse();
        let fork = way.first().map_or(number, |&first| self.tree.parent(first));
        (self.position_of(fork).unwrap_or(0), way)
    }

    /// If the step lies in a branch, its newest line becomes the present one.
    pub(crate) fn go_to(&mut self, number: usize) {
        if self.position_of(number).is_none() {
            let (fork, way) = self.way_to(self.tree.newest_after(number));
            self.move_to(fork);
            self.line.truncate(fork);
            self.line.extend(way.into_iter().map(|number| number as u32));
        }
        self.move_to(self.position_of(number).unwrap_or(0));
        self.has_grown = false;
    }

    /// Makes all the steps or none. What could be redone becomes a branch.
    pub(crate) fn extend(&mut self, steps: &[Step]) -> Fallible<()> {
        let repeated = self.steps_from(self.position).zip(steps).take_while(|(old, new)| old == *new).count();
        let (kept, fresh) = (self.position + repeated, &steps[repeated..]);
        if room_for(&self.tree, fresh).is_err() {
            let pruned = self.pruned(kept, 0);
            room_for(&pruned.tree, fresh)?;
            *self = pruned;
        }
        self.branches_since_pruning += usize::from(kept < self.length());
        self.line.truncate(kept);
        for &step in fresh {
            let number = self.tree.add(self.number_at(self.length()), step);
            self.line.push(number as u32);
        }
        // In a long game pruning waits longer, so that it never costs more than the moves did.
        if self.branches_since_pruning > NEWEST_BRANCHES.max(self.tree.newest() / 16) {
            *self = self.pruned(self.length(), NEWEST_BRANCHES);
        }
        self.move_to(self.length());
        self.has_grown = !fresh.is_empty();
        Ok(())
    }

    /// Goes back before the step just made and forgets it, for a draft that another is to replace.
    pub(crate) fn retract(&mut self) {
        self.move_to(self.position.saturating_sub(1));
        if std::mem::take(&mut self.has_grown) {
            self.line.pop();
            self.tree.truncate(self.tree.newest() - 1);
            self.unchanged = self.unchanged.min(self.tree.newest());
        }
    }

    /// With only the line's first `length` steps, the person's steps, the checkpoints and the `newest` branches.
    fn pruned(&self, length: usize, newest: usize) -> Self {
        let numbers = 0..=self.tree.newest();
        let is_persons = |number: usize| number > 0 && self.tree.step(number).by == Author::Human;
        let (mut wanted, leaves): (Vec<bool>, _) = (numbers.clone().map(is_persons).collect(), self.tree.leaves());
        let ends = numbers.rev().filter(|&number| leaves[number]).take(newest);
        for number in ends.chain([self.number_at(length)]).chain(self.checkpoints.into_iter().flatten()) {
            wanted[number] = true;
        }
        let (tree, numbers) = self.tree.pruned(wanted);
        let is_same = tree.newest() == self.tree.newest();
        let first_dropped = (1..numbers.len()).find(|&number| numbers[number] == 0).unwrap_or(numbers.len());
        Self {
            checkpoints: self.checkpoints.map(|number| number.map(|number| numbers[number] as usize)),
            unchanged: self.unchanged.min(first_dropped - 1),
            key_offset: self.key_offset + if is_same { 0 } else { self.tree.newest() },
            ..Self::new(tree, numbers[self.number_at(length)] as usize, self.position)
        }
    }
}

fn room_for(tree: &Tree, steps: &[Step]) -> Fallible<()> {
    if tree.newest() + steps.len() > MOST_STEPS {
        Err(error!("the history is at its limit of {MOST_STEPS} steps"))
    } else if tree.bytes() + steps.iter().map(|step| step.notation.len()).sum::<usize>() > MOST_NOTATION_MIB << 20 {
        Err(error!("the history is at its limit of {MOST_NOTATION_MIB} MiB of moves"))
    } else {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tree::StepKind;

    fn play(history: &mut History, by: Author, notations: &str) {
        for notation in notations.split(' ') {
            history.extend(&[Step { by, ..Step::new(StepKind::Move, notation) }]).unwrap();
        }
    }

    fn undo_to(history: &mut History, position: usize) {
        history.go_to(history.number_at(position));
    }

    fn line(history: &History) -> String {
        history.steps().map(|step| step.notation).collect()
    }

    #[test]
    fn a_replaced_line_is_a_branch_and_so_is_the_line_that_is_left_for_it() {
        let mut history = History::default();
        play(&mut history, Author::Human, "a b c");
        undo_to(&mut history, 1);
        play(&mut history, Author::Companion, "x");
        assert_eq!(history.branches(), [Branch { key: 3, length: 3, shared: 1, by: Author::Human }]);
        history.go_to(history.end_of_branch(3).unwrap());
        assert_eq!((line(&history), history.position()), ("abc".to_owned(), 3));
        assert_eq!(history.branches(), [Branch { key: 4, length: 2, shared: 1, by: Author::Companion }]);
        assert_eq!([2, 3, 9].map(|key| history.end_of_branch(key)), [None; 3]);
    }

    #[test]
    fn a_move_that_is_made_again_and_a_retracted_one_leave_no_branch() {
        let mut history = History::default();
        play(&mut history, Author::Human, "a b");
        undo_to(&mut history, 1);
        play(&mut history, Author::Human, "b c");
        history.retract();
        play(&mut history, Author::Human, "d");
        assert!(line(&history) == "abd" && !history.has_branches());
    }

    #[test]
    fn a_programs_old_branches_are_pruned_and_the_persons_never() {
        let mut history = History::default();
        play(&mut history, Author::Companion, "a");
        play(&mut history, Author::Human, "b");
        undo_to(&mut history, 0);
        play(&mut history, Author::Companion, "k l");
        history.set_checkpoint(Player::Human, Some(history.number_at(1)));
        for round in 0..5 * NEWEST_BRANCHES {
            undo_to(&mut history, 0);
            play(&mut history, Author::Script, &round.to_string());
        }
        let branches = history.branches();
        assert!((NEWEST_BRANCHES..=2 * NEWEST_BRANCHES + 2).contains(&branches.len()));
        assert_eq!(history.end_of_branch(2), None, "a key from before the pruning names nothing");
        history.go_to(history.end_of_branch(branches.last().unwrap().key).unwrap());
        assert_eq!(line(&history), "ab");
        history.go_to(history.checkpoint(Player::Human).unwrap());
        assert_eq!(line(&history), "k");
    }

    #[test]
    fn joining_a_scripts_steps_leaves_the_persons_apart() {
        let mut history = History::default();
        play(&mut history, Author::Human, "a b");
        play(&mut history, Author::Script, "c d e");
        history.join_script_steps(0);
        assert_eq!(history.steps().map(|step| step.joined).collect::<Vec<_>>(), [false, false, false, true, true]);
    }
}
